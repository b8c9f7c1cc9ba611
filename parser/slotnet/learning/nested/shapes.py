"""The keys of a corpus's nested values, and each place where one is used.

Dicts under one name are taken to be of one shape, wherever they stand. A *kind* is a set of keys
whose simple values come from one stock, as what is wanted and what is refused do.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from slotnet.learning.common_rules import FILE_OF
from slotnet.learning.sentences import Misfit, Sentence, Span, Value, members, simple_value

TOP = ""
"""The name of the outermost dict."""
_MOSTLY_SPELT = 0.6


@dataclass(eq=False)
class Key:
    owner: str
    """The name of the dicts that have it."""
    name: str
    is_dict: bool
    is_list: bool = False
    uses: list[Node] = field(default_factory=list)
    kind: Kind = field(init=False)
    default: Node | None = None
    """A use whose value the key has when nothing is said."""

    def __post_init__(self) -> None:
        self.kind = Kind([self])

    @cached_property
    def is_said_in_numbers(self) -> bool:
        """Whether it has numbers that are said as such, unlike a level that is "mild" for 1.

        It is known once the labels have their options. 0, 1 and the value of most uses tell
        nothing, since they often go unsaid.
        """
        if type(self.uses[0].data) not in (int, float):
            return False
        counts = Counter(node.data for node in self.uses)
        telling = {one for one in counts if 2 * counts[one] <= len(self.uses)} - {0, 1}
        spelt = [bool(node.label.options) for node in self.uses if node.data in telling]
        return sum(spelt) >= _MOSTLY_SPELT * len(spelt)


@dataclass(eq=False)
class Kind:
    keys: list[Key]

    @property
    def uses(self) -> list[Node]:
        return [node for key in self.keys for node in key.uses]

    @cached_property
    def common_rule(self) -> str | None:
        """The one that gives most of the values, in the labels' type. Align them before asking."""
        uses = self.uses
        counts = Counter(rule for node in uses for rule in node.label.computed_by)
        rule = max(FILE_OF, key=counts.__getitem__)
        if isinstance(uses[0].data, str):
            said = sum(bool(node.label.span) for node in uses)
            return rule if FILE_OF[rule] != "numbers" and 2 * counts[rule] > said else None
        return rule if counts[rule] and uses[0].key.is_said_in_numbers else None


@dataclass(eq=False)
class Node:
    """A dict or a simple value in the labels of one sentence."""

    sentence: Sentence
    key: Key
    parent: Node | None
    data: Any
    label: Value
    children: list[Node] = field(default_factory=list)

    @property
    def meaning(self) -> Meaning:
        return self.key.kind, self.label.value

    @property
    def extent(self) -> Span | None:
        """From the first word that says any of it to the last."""
        if not self.key.is_dict:
            return self.label.span
        spans = [span for child in self.children if (span := child.extent)]
        return (min(spans)[0], max(end for _, end in spans)) if spans else None

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()

    def said(self) -> list[tuple[int, int, Node]]:
        """Its children whose words are known, in order."""
        placed = [(*span, child) for child in self.children if (span := child.extent)]
        return sorted(placed, key=lambda one: one[:2])


Meaning = tuple[Kind, str]


class Shapes:
    def __init__(self, sentences: Sequence[Sentence], misfits: list[Misfit]) -> None:
        """Each sentence's `values` become the labels of its simple nodes."""
        self.keys: dict[tuple[str, str], Key] = {}
        self._misfits = misfits
        top = Key(TOP, TOP, True)
        self.tops = [Node(one, top, None, one.example.values, Value(TOP, "")) for one in sentences]
        for node in self.tops:
            self._grow(node)
            node.sentence.values = [one.label for one in node.walk() if not one.key.is_dict]
        self.simple = [key for key in self.keys.values() if not key.is_dict]
        self._merge_kinds()
        self.kinds = list(dict.fromkeys(key.kind for key in self.simple))

    def keys_of(self, owner: str) -> list[Key]:
        return [key for key in self.keys.values() if key.owner == owner]

    def dicts(self, name: str) -> list[Node]:
        named = [key for key in self.keys.values() if key.is_dict and key.name == name]
        return self.tops if name == TOP else [node for key in named for node in key.uses]

    def is_always_given(self, key: Key) -> bool:
        return not key.is_list and len(key.uses) >= 0.95 * len(self.dicts(key.owner))

    def _grow(self, parent: Node) -> None:
        owner, sentence = parent.key.name, parent.sentence
        for name, given in (parent.data or {}).items():
            path = f"{parent.label.name}.{name}" if parent.parent else name
            for data in members(given):
                is_dict = isinstance(data, dict)
                key = self.keys.setdefault((owner, name), Key(owner, name, is_dict))
                if key.is_dict != is_dict:
                    first = key.uses[0].sentence.example.place
                    message = f"{path} is left out, since it has another shape at {first}"
                    self._misfits.append(Misfit(sentence.example.place, message))
                    continue
                key.is_list |= isinstance(given, list)
                label = Value(path, "") if is_dict else simple_value(sentence, path, data)
                key.uses.append(node := Node(sentence, key, parent, data, label))
                parent.children.append(node)
                if is_dict:
                    self._grow(node)

    def _merge_kinds(self) -> None:
        stocks = {key: Counter(node.label.value for node in key.uses) for key in self.simple}
        keys = sorted(self.simple, key=lambda key: -len(key.uses))
        for at, key in enumerate(keys):
            for other in keys[:at]:
                shared = sum(n for value, n in stocks[key].items() if value in stocks[other])
                is_namesake = other.name in key.name or key.name in other.name
                types = {type(one.uses[0].data) for one in (key, other)}
                # Flags and small numbers are much the same in any key, whatever words say them.
                is_like = len(types) == 1 and (types == {str} or key.name == other.name)
                if is_like and shared >= (0.2 if is_namesake else 0.5) * len(key.uses):
                    key.kind = other.kind
                    other.kind.keys.append(key)
                    break
