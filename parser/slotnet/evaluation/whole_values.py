"""Compare nested values, with lists in any order."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from itertools import product
from typing import Any, NamedTuple

from slotnet.corpora.wanted import Values, as_list

_MOST_PAIRS = 10_000
"""Lists that differ in more members than make this many pairs are not compared in detail."""


class Part(NamedTuple):
    """A part is a value that only one side of a comparison has."""

    path: tuple[str | int, ...]
    """The keys that lead to it, and the place in each list of several, from 1."""
    value: Any

    @property
    def place(self) -> str:
        steps = [f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.path]
        return "".join(steps).removeprefix(".")

    def __str__(self) -> str:
        return f"{self.place} = {brief(self.value)}"

    def keys(self) -> Counter[str]:
        """How many simple values it holds under each path, such as `pizza.size`."""
        path = ".".join([step for step in self.path if isinstance(step, str)])
        return Counter(path for path, _ in _leaves(self.value, path))


def brief(value: Any) -> str:
    """JSON, with no quotation marks around keys."""
    if isinstance(value, dict):
        return "{" + ", ".join([f"{key}: {brief(one)}" for key, one in value.items()]) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(brief, value))}]"
    return json.dumps(value, ensure_ascii=False)


class ScoredKeys:
    """The keys that a corpus uses, at any depth."""

    def __init__(self, corpus: Iterable[Values]) -> None:
        self._keys: set[str] = set()
        self._holders: set[str] = set()
        """Those that hold keys in turn. A dict under any other, such as a range, is one value."""
        pending = list(corpus)
        while pending:
            for key, value in pending.pop().items():
                self._keys.add(key)
                if inner := [one for one in as_list(value) if isinstance(one, dict)]:
                    self._holders.add(key)
                    pending += inner

    def part_of(self, values: Values) -> Values:
        """What is scored of these values. An empty list or dict says nothing."""
        scored = {
            key: self._within(value) if key in self._holders else value
            for key, value in values.items()
            if key in self._keys
        }
        return {key: value for key, value in scored.items() if value not in ({}, [])}

    def _within(self, value: Any) -> Any:
        if isinstance(value, list):
            return list(map(self._within, value))
        return self.part_of(value) if isinstance(value, dict) else value


def unshared(expected: Values, actual: Values) -> tuple[list[Part], list[Part]]:
    """The smallest parts that only the one has, and those that only the other has."""
    comparison = _Comparison()
    comparison.compare(Part((), expected), Part((), actual))
    return comparison.missing, comparison.extra


class _Comparison:
    def __init__(self) -> None:
        self.missing: list[Part] = []
        self.extra: list[Part] = []

    def compare(self, expected: Part, actual: Part) -> None:
        if isinstance(expected.value, dict) and isinstance(actual.value, dict):
            self._compare_dicts(expected, actual)
        elif isinstance(expected.value, list) and isinstance(actual.value, list):
            self._compare_lists(expected, actual)
        elif _unordered(expected.value) != _unordered(actual.value):
            self.missing.append(expected)
            self.extra.append(actual)

    def _compare_dicts(self, expected: Part, actual: Part) -> None:
        for key in expected.value | actual.value:
            wanted = Part((*expected.path, key), expected.value.get(key))
            found = Part((*actual.path, key), actual.value.get(key))
            if key not in actual.value:
                self.missing.append(wanted)
            elif key not in expected.value:
                self.extra.append(found)
            else:
                self.compare(wanted, found)

    def _compare_lists(self, expected: Part, actual: Part) -> None:
        """Equal members cancel. Of the rest, the dicts that share most are compared in turn."""
        wanted, found = _unmatched(expected, actual), _unmatched(actual, expected)
        for one, other in _likest_first(wanted, found):
            if one in wanted and other in found:
                self.compare(wanted.pop(one), found.pop(other))
        self.missing += wanted.values()
        self.extra += found.values()


def _unmatched(members: Part, others: Part) -> dict[int, Part]:
    spare, unmatched = Counter(map(_unordered, others.value)), {}
    for number, member in enumerate(members.value, start=1):
        form = _unordered(member)
        spare[form] -= 1
        if spare[form] < 0:
            path = (*members.path, number) if len(members.value) > 1 else members.path
            unmatched[number] = Part(path, member)
    return unmatched


def _likest_first(wanted: dict[int, Part], found: dict[int, Part]) -> list[tuple[int, int]]:
    if len(wanted) * len(found) > _MOST_PAIRS:
        return []
    ours, theirs = (
        {number: Counter(_leaves(part.value, "")) for number, part in side.items()}
        for side in (wanted, found)
    )
    shared = {pair: (ours[pair[0]] & theirs[pair[1]]).total() for pair in product(ours, theirs)}
    return sorted(filter(shared.__getitem__, shared), key=lambda pair: -shared[pair])


def _leaves(value: Any, path: str) -> Iterator[tuple[str, Hashable]]:
    if isinstance(value, dict) and value:
        for key, member in value.items():
            yield from _leaves(member, f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        for member in value:
            yield from _leaves(member, path)
    elif path:
        yield path, _unordered(value)


def _unordered(value: Any) -> Hashable:
    """Equal for values that differ only in the order of their lists."""
    if isinstance(value, dict):
        return dict, frozenset([(key, _unordered(member)) for key, member in value.items()])
    if isinstance(value, list):
        return list, frozenset(Counter(map(_unordered, value)).items())
    return isinstance(value, bool), value
