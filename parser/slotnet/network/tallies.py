"""Sum up what all the paths through a net hold, though nets call each other in cycles.

A *tally* has a set of possibilities under each of its keys, such as the types of each part that a
formula names. A key is missing if no path has it, and holds `UNSAID` if only some do.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from heapq import heappop, heappush
from typing import Any, NamedTuple

from slotnet.network.tables import ACCEPT, BRANCH, CALL, CONDITION, NONE, Tables
from slotnet.values.value_types import LISTED, UNSAID, Type, Types

Tally = dict[Hashable, frozenset[Any]]
Tallies = dict[frozenset[Hashable] | None, Tally]
"""Paths that have the same keys share a tally. If there are too many, all share that of `None`."""
Both = Callable[[Any, frozenset[Any], frozenset[Any]], frozenset[Any]]
"""What a key holds on a path that has it twice, from what it holds each time."""

CANONICAL = -2
MOST_TALLIES = 256
ONLY_UNSAID = frozenset({UNSAID})


class Ending(NamedTuple):
    """The matches of a net that have one label, and one formula, `CANONICAL` values, or `NONE`."""

    net: int
    label: int
    value: int


def tallies_of(*tallies: Tally) -> Tallies:
    found: Tallies = {}
    for tally in tallies:
        found = either(found, {frozenset(tally): tally})
    return found


def either(old: Tallies, new: Tallies) -> Tallies:
    """The tallies of the paths of both. It is `old` itself if nothing is new."""
    if old is new or not new:
        return old
    if not old:
        return new
    found = dict(old)
    for keys, tally in new.items():
        found[keys] = merged([found[keys], tally]) if keys in found else tally
    if None in found or len(found) > MOST_TALLIES:
        found = {None: merged(found.values())}
    return old if found == old else found


def merged(tallies: Iterable[Tally]) -> Tally:
    first, *others = tallies
    if all(one is first for one in others):
        return first
    keys = dict.fromkeys(key for one in (first, *others) for key in one)
    return {
        key: first.get(key, ONLY_UNSAID).union(*[one.get(key, ONLY_UNSAID) for one in others])
        for key in keys
    }


def followed(first: Tallies, second: Tallies, both: Both) -> Tallies:
    """The tallies of a path of the first and then one of the second."""
    if len(second) == 1 and {} in second.values():
        return first
    grouped = defaultdict(list)
    for keys, left in first.items():
        for other_keys, right in second.items():
            tally = left | right
            for key in left.keys() & right.keys():
                one, other = left[key] - ONLY_UNSAID, right[key] - ONLY_UNSAID
                tally[key] = both(key, one, other) if one and other else frozenset()
                tally[key] |= left[key] if UNSAID in right[key] and UNSAID in left[key] else set()
                tally[key] |= one if UNSAID in right[key] else set()
                tally[key] |= other if UNSAID in left[key] else set()
            if all(tally.values()):
                grouped[None if None in (keys, other_keys) else frozenset(tally)].append(tally)
    found: Tallies = {keys: merged(alike) for keys, alike in grouped.items()}
    is_many = None in found or len(found) > MOST_TALLIES
    return {None: merged(found.values())} if is_many else found


class Net:
    """One net, with its endings and the nets that it calls."""

    def __init__(self, tables: Tables, number: int) -> None:
        self._tables, self._number = tables, number
        arcs = tables.arcs_of(number)
        self.size = len(arcs)
        kinds, labels = tables.arc_kind, tables.arc_label
        self.callees = list(dict.fromkeys(labels[arc] for arc in arcs if kinds[arc] == CALL))
        self._ending_of: dict[int, Ending] = {}
        self.endings: dict[Ending, set[Type]] = {}
        """Each with its canonical values."""
        for arc in arcs:
            if kinds[arc] == ACCEPT:
                index = tables.arc_target[arc]
                values = frozenset() if index == NONE else _canonical(tables.values[index])
                ending = Ending(number, labels[arc], CANONICAL if values else index)
                self._ending_of[arc] = ending
                self.endings.setdefault(ending, set()).update(values)

    def follow(
        self, added: dict[int, Tallies], both: Both, word: Tallies | None = None
    ) -> dict[Ending, Tallies]:
        """The tallies of each ending, from what each callee adds, and what a word does."""
        tables, start = self._tables, self._tables.net_start[self._number]
        found: dict[Ending, Tallies] = {}
        reached, pending, is_pending = {start: tallies_of({})}, [start], {start}
        while pending:
            state = heappop(pending)
            is_pending.remove(state)
            before, after_word = reached[state], None
            for arc in range(tables.state_arcs[state], tables.state_arcs[state + 1]):
                kind, label = tables.arc_kind[arc], tables.arc_label[arc]
                target, after = tables.arc_target[arc], before
                if kind == ACCEPT:
                    ending = self._ending_of[arc]
                    found[ending] = either(found.get(ending, {}), before)
                    continue
                if kind == CALL:
                    after = followed(before, added[label], both)
                elif kind != CONDITION and word is not None:
                    after = after_word = after_word or followed(before, word, both)
                if not after:
                    continue
                for one in tables.branch_target[label:target] if kind == BRANCH else [target]:
                    old = reached.get(one, {})
                    reached[one] = either(old, after)
                    if reached[one] is not old and one not in is_pending:
                        is_pending.add(one)
                        heappush(pending, one)
        return found


def _canonical(value: Any) -> Types:
    if type(value) is str:
        return frozenset({Type("text", value)})
    return frozenset({Type(LISTED, value[1])} if value[0] == "listed" else ())


Task = tuple[Any, ...]
"""A function that gives `Tallies`, and its arguments."""


class _UnbegunError(Exception):
    """A task needs others, which are its arguments, and is run again after them."""


class Solver:
    """Runs tasks that ask for each other's results, until none has more. It does not recurse."""

    def __init__(self) -> None:
        self._results: dict[Task, Tallies] = {}
        self._askers: dict[Task, dict[Task, None]] = defaultdict(dict)
        self._running: Task | None = None

    def results(self, tasks: list[Task]) -> list[Tallies]:
        """Within a task, they are those so far."""
        new = [task for task in tasks if task not in self._results]
        if self._running is None:
            self._solve(new)
        elif new:
            raise _UnbegunError(*new)
        else:
            for task in tasks:
                self._askers[task][self._running] = None
        return [self._results[task] for task in tasks]

    def _solve(self, tasks: list[Task]) -> None:
        pending, stale = dict.fromkeys(tasks), dict[Task, None]()
        while pending or stale:
            task = self._running = (pending or stale).popitem()[0]
            old = self._results.setdefault(task, {})
            try:
                self._results[task] = either(old, task[0](*task[1:]))
            except _UnbegunError as unbegun:
                for one in task, *unbegun.args:
                    pending.pop(one, None)
                    pending[one] = None
            finally:
                self._running = None
            if self._results[task] is not old:
                stale |= self._askers[task]
