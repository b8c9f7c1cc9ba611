"""Learn the words that tell apart slots of one kind: a negation, or another carrier.

Of such slots the commonest needs none. A carrier stands before a value or after it, perhaps with
*links* between, and reaches over a *run* of values with *joiners* between them.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from slotnet.learning.common_rules import language_words
from slotnet.learning.nested.shapes import Key
from slotnet.learning.nested.structure import Structure, plain_words
from slotnet.learning.sentences import Words
from slotnet.words.text import phrase_keys

_REACH = 6
_LONGEST = 3


@dataclass
class Marking:
    """What marks these slots. All negated slots share one."""

    keys: list[Key]
    is_negation: bool = False
    is_after: bool = False
    carriers: list[Words] = field(default_factory=list)
    """For a negation, those that the language lacks."""
    links: list[str] = field(default_factory=list)
    joiners: list[Words] = field(default_factory=list)
    """The empty one means that values may follow each other directly."""
    share: float = 0
    """Of the runs, those that have a carrier."""


class _Side(NamedTuple):
    """The free words on one side of a value, the nearest first, and the slot beyond them."""

    key: Key
    words: Words
    beyond: Key | None


def find_markings(structure: Structure, language: str) -> list[Marking]:
    return _Marker(structure, language).markings()


class _Marker:
    def __init__(self, structure: Structure, language: str) -> None:
        def phrases(*keys: str) -> list[Words]:
            return sorted(tuple(phrase_keys(one)) for one in language_words(language, *keys))

        self._structure, self._plain = structure, plain_words(language)
        self._negators = [one[::-1] for one in phrases("negators")]
        self._joiners = [*phrases("scope_joiners"), *phrases("separators"), ()]
        self._sides: dict[bool, list[_Side]] = {False: [], True: []}
        slots = set(structure.slots)
        for top in structure.shapes.tops:
            words = top.sentence.words
            said = [
                (*span, one.key) for one in top.walk() if one.key in slots and (span := one.extent)
            ]
            row = [(0, 0, None), *sorted(said, key=lambda one: one[:2]), (len(words), 0, None)]
            for before, (start, end, key), after in zip(row, row[1:], row[2:], strict=False):
                assert key
                self._sides[False].append(_Side(key, words[before[1] : start][::-1], before[2]))
                self._sides[True].append(_Side(key, words[end : after[0]], after[2]))

    def markings(self) -> list[Marking]:
        slots = self._structure.slots
        negated = [key for key in slots if self._is_negated(key)]
        rest = sorted((key for key in slots if key not in negated), key=lambda key: -len(key.uses))
        found = [self._learn(Marking(negated, True), rest, self._negators)] if negated else []
        for at, key in enumerate(rest):
            rivals = [one for one in rest if self._are_alike(one, key) and one.name != key.name]
            commoner = [one for one in rivals if one in rest[:at]]
            tried = (self._learn(Marking([key], False, side), rivals) for side in (False, True))
            best = max(
                (one for one in tried if commoner and one.share), key=self._merit, default=None
            )
            shares_frame = any(one.owner == key.owner for one in commoner)
            if best and (shares_frame or best.share > 0.7):
                found.append(best)
        return found

    def _are_alike(self, first: Key, second: Key) -> bool:
        """Whether the same words could fill both. Any number could, whichever were seen."""
        kinds = {self._structure.main_kind(key) for key in (first, second)}
        return len(kinds) == 1 or all(one.keys[0].is_said_in_numbers for one in kinds)

    def _merit(self, marking: Marking) -> float:
        """Few carriers and links are better, and so are telling words."""
        size = len(marking.carriers) + len(marking.links) / 2
        is_plain = all(map(self._plain.issuperset, marking.carriers))
        return marking.share - size / len(marking.keys[0].uses) - 0.1 * is_plain

    def _heads(self, keys: Sequence[Key], is_after: bool) -> list[Words]:
        """The words beside each run of these slots."""
        return [
            one.words[:_REACH]
            for one in self._sides[is_after]
            if one.key in keys and not (one.beyond in keys and self._joins(one.words, is_after))
        ]

    def _joins(self, words: Words, is_after: bool) -> bool:
        is_plain = len(words) < _LONGEST and self._plain.issuperset(words)
        is_listed = (words if is_after else words[::-1]) in self._joiners
        return (is_plain or is_listed) and _nearest(words, self._negators) is None

    def _is_negated(self, key: Key) -> bool:
        heads = self._heads([key], False)
        negated = sum(_nearest(words, self._negators) is not None for words in heads)
        return negated > 0 and negated >= 0.35 * len(heads)

    def _learn(self, marking: Marking, rivals: list[Key], known: Sequence[Words] = ()) -> Marking:
        sides, is_after = self._sides[marking.is_after], marking.is_after
        heads = self._heads(marking.keys, is_after)
        misses = Counter(
            phrase for one in sides if one.key in rivals for phrase in _phrases(one.words[:_REACH])
        )
        carriers = list(known)
        while bare := [words for words in heads if _nearest(words, carriers) is None]:
            hits = Counter(phrase for words in bare for phrase in _phrases(words))
            merits = {
                one: hits[one] * (0.6 if self._plain.issuperset(one) else 1)
                - 0.7 * misses[one]
                - 0.1 * len(one)
                for one in hits
                if hits[one] > 1 or not self._plain.issuperset(one)
            }
            best = max(merits, key=merits.__getitem__, default=None)
            if best is None or merits[best] <= 0:
                break
            carriers.append(best)
        reaches = [(words, _nearest(words, carriers)) for words in heads]
        step = 1 if is_after else -1
        marking.carriers = [one[::step] for one in carriers[len(known) :]]
        marking.links = sorted({word for words, at in reaches for word in words[: at or 0]})
        marking.share = sum(at is not None for _, at in reaches) / max(len(heads), 1)
        # A joiner is kept unless it more often ends a run than carries it on.
        votes = Counter[Words](dict.fromkeys(self._joiners, 0))
        kinds = set(map(self._structure.main_kind, marking.keys))
        for key, words, beyond in sides:
            is_like = self._structure.main_kind(key) in kinds
            if beyond in marking.keys and is_like and self._joins(words, is_after):
                votes[words[::step]] += 1 if key in marking.keys else -1
        is_list = any(key.is_list for key in marking.keys)
        marking.joiners = [one for one, vote in votes.items() if is_list and vote >= (len(one) > 1)]
        return marking


def _phrases(words: Words) -> list[Words]:
    spans = ((at, at + n) for at in range(len(words)) for n in range(1, _LONGEST + 1))
    return list(dict.fromkeys(words[start:end] for start, end in spans if end <= len(words)))


def _nearest(words: Words, phrases: Iterable[Words]) -> int | None:
    """How many words come before the first of these phrases."""
    places = (at for one in phrases for at in range(len(words)) if words[at : at + len(one)] == one)
    return min(places, default=None)
