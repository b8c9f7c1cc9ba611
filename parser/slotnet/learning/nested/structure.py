"""Decide what each dict is, and what marks each key, from values whose words are known.

A dict is a *compound*, a rule with named parts, if its parts are always said together. Any other
is an inner frame. A *slot* here is a key of a frame that holds a simple value or a compound.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

from slotnet.grammar.lark_writer import LarkNames
from slotnet.learning.common_rules import bundled_names, language_words
from slotnet.learning.nested.aligning import are_alike, free_positions
from slotnet.learning.nested.shapes import TOP, Key, Kind, Node, Shapes
from slotnet.learning.sentences import Words
from slotnet.words.text import phrase_keys

_WIDEST_LINK = 3
_MOSTLY = 0.85


@dataclass(eq=False)
class InnerFrame:
    firsts: list[Key] = field(default_factory=list)
    """The slots that, when said with others, come first."""
    starters: list[Key] = field(default_factory=list)
    starting_words: list[str] = field(default_factory=list)
    nouns: list[str] = field(default_factory=list)


@dataclass
class Compound:
    orders: list[tuple[Key, ...]] = field(default_factory=list)
    """The parts that were said, in each order that was seen."""
    links: list[Words] = field(default_factory=list)
    """What was said between two parts."""


def plain_words(language: str) -> frozenset[str]:
    lines = language_words(language, "common_words")
    return frozenset(word for line in lines for word in phrase_keys(line))


class Structure:
    def __init__(self, shapes: Shapes, language: str) -> None:
        self.shapes = shapes
        names = dict.fromkeys(key.name for key in shapes.keys.values() if key.is_dict)
        common = filter(None, (kind.common_rule for kind in shapes.kinds))
        self._reserved = bundled_names(language, common)
        compounds = [name for name in names if self._is_compound(name)]
        self.frames = {name: InnerFrame() for name in names if name not in compounds}
        taken = LarkNames([*self._reserved, *names])
        self.frame_names = {
            name: taken.new(name, if_taken="_frame") if name in self._reserved else name
            for name in self.frames
        }
        """What each frame is called in the draft. A rule of the same name would hide it."""
        self.slots = [
            key
            for key in shapes.keys.values()
            if key.owner not in compounds and not (key.is_dict and key.name in self.frames)
        ]
        self.compounds: dict[Kind, Compound] = defaultdict(Compound)
        """By their main kind, so that keys which differ only by a carrier learn from each other."""
        for name in compounds:
            self._note_orders(name)
        for name, frame in self.frames.items():
            frame.firsts = self._firsts(name)
            # Any but a count may well come later in a new sentence, so it must prove its use.
            frame.starters = [key for key in frame.firsts if key.is_said_in_numbers]
        self._find_nouns(plain_words(language))

    def main_kind(self, key: Key) -> Kind:
        """That of its value, or of the commonest part of its compound."""
        return self._main_kind(key.name) if key.is_dict else key.kind

    def _main_kind(self, name: str) -> Kind:
        return self._main_part(name).kind

    def _main_part(self, name: str) -> Key:
        """It is given most often, and has the most values."""
        parts = self.shapes.keys_of(name)
        return max(parts, key=lambda key: (len(key.uses), len({n.meaning for n in key.kind.uses})))

    def _is_compound(self, name: str) -> bool:
        shapes = self.shapes
        parts, nodes = shapes.keys_of(name), shapes.dicts(name)
        if any(key.is_dict or key.is_list or key.default for key in parts):
            return False
        said = [node for node in nodes if node.extent]
        if not said or sum(map(_is_unbroken, said)) < _MOSTLY * len(said):
            return False
        # What is ordered or listed at the top is better a frame, unless only a carrier marks it.
        owners = {node.key.owner for node in nodes}
        twins = {key.owner for key in self._main_kind(name).keys} - {name, TOP}
        own, *others = ({key.name for key in shapes.keys_of(one)} for one in (name, *twins))
        has_twin = any(own <= theirs or theirs <= own for theirs in others)
        return TOP not in owners or has_twin or name in self._reserved

    def _note_orders(self, name: str) -> None:
        compound = self.compounds[self._main_kind(name)]
        # A part may be said alone if it is the main one, or as usual and of its own kind.
        main = self._main_part(name)
        compound.orders += [
            (key,)
            for key in self.shapes.keys_of(name)
            if key is main or (len(key.uses) == len(main.uses) and key.kind.keys == [key])
        ]
        for node in filter(_is_unbroken, self.shapes.dicts(name)):
            said = node.said()
            order = tuple(child.key for _, _, child in said)
            links = [node.sentence.words[a[1] : b[0]] for a, b in pairwise(said)]
            compound.orders += [order] * (bool(order) and order not in compound.orders)
            compound.links += [one for one in links if one and one not in compound.links]

    def _firsts(self, name: str) -> list[Key]:
        orders = [[one.key for _, _, one in node.said()] for node in self.shapes.dicts(name)]
        firsts = Counter(order[0] for order in orders if len(order) > 1)
        counts = Counter(key for order in orders if len(order) > 1 for key in order)
        return [
            key
            for key, count in firsts.items()
            if key in self.slots and not key.is_list and count >= _MOSTLY * counts[key]
        ]

    def _find_nouns(self, plain: frozenset[str]) -> None:
        """A noun is a free word in or next to the frames of one name, and each has only one."""
        counts: Counter[str] = Counter()
        homes: dict[tuple[str, str], list[Node]] = defaultdict(list)
        for top in self.shapes.tops:
            frames = [one for one in top.walk() if one.key.is_dict and one.key.name in self.frames]
            for at in sorted(free_positions(top.sentence)):
                word = top.sentence.words[at]
                counts[word] += 1
                for node in frames:
                    start, end = node.extent or (0, len(top.sentence.words))
                    is_near = start - 1 <= at <= end and word not in plain
                    if is_near or are_alike(word, node.key.name.casefold()):
                        homes[node.key.name, word] += [node] * is_near
        named: set[Node] = set()
        taken: set[str] = set()
        for name, word in sorted(homes, key=lambda one: (not are_alike(*one), -len(homes[one]))):
            nameless = set(homes[name, word]) - named
            nouns = [name.casefold(), *self.frames[name].nouns]
            is_like = any(are_alike(word, noun) for noun in nouns)
            is_telling = len(nameless) >= max(2, 0.7 * counts[word])
            if (is_like or is_telling) and word not in taken and word.isalpha():
                self.frames[name].nouns.append(word)
                named |= nameless
                taken.add(word)


def _is_unbroken(node: Node) -> bool:
    """Whether only a few words, and no other value, stand between its parts."""
    gaps = [range(a[1], b[0]) for a, b in pairwise(node.said())]
    free = free_positions(node.sentence) if any(gaps) else set()
    return all(len(gap) <= _WIDEST_LINK and free.issuperset(gap) for gap in gaps)
