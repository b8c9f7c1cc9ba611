"""Which skipped words would fill a slot, if the grammar read them.

Labels say so outright. Without them, a word is judged by its company: it probably fills a slot if
it stands where the corpus has that slot's values, or where the slot's net is waiting for one.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby, product
from math import sqrt
from typing import NamedTuple

from slotnet.evaluation import Mistake
from slotnet.evaluation.whole_values import unshared
from slotnet.words.text import phrase_keys

_LIKENESS = 0.7
"""Of a value's spelling, and words that say it in another form."""
_SHARE_OF_A_COMMON_WORD = 0.1
_CHANCE_IF_AWAITED = 0.7
_LEAST_CHANCE = 0.05
"""For a word that is in no known company, so that it still comes before the common ones."""


class Token(NamedTuple):
    """A token is a word of a sentence, without its fillers and punctuation."""

    key: str
    start: int
    is_skipped: bool
    is_known: bool
    is_foreign: bool
    slot: str | None
    """The path of the value that it is a part of."""
    awaited_by: str | None = None
    """The slot that read the skipped words before it, and then stopped."""

    @property
    def symbol(self) -> str:
        return f"<{self.slot}>" if self.slot else self.key

    @property
    def is_new(self) -> bool:
        return self.is_skipped and self.is_foreign


class Prospect(NamedTuple):
    slot: str | None
    chance: float


_Value = tuple[str, str]
"""A slot's path, and its value."""


class Lacks(NamedTuple):
    """The values of a sentence's labels that its parse lacks."""

    spelt: dict[int, Prospect]
    """By the index of each word that is to blame for a value which the sentence spells."""
    unspelt: list[_Value]


class Company:
    """The neighbours of each slot's values in a corpus."""

    def __init__(self) -> None:
        self._uses: Counter[tuple[int, str]] = Counter()
        self._slots: dict[tuple[int, str], Counter[str]] = defaultdict(Counter)
        """By side and neighbour: how often a value of each slot stands there."""

    def add(self, tokens: list[Token]) -> None:
        for start, _, sides in _units(tokens):
            if not tokens[start].is_new:
                self._uses.update(sides)
            if slot := tokens[start].slot:
                for side in sides:
                    self._slots[side][slot] += 1

    def prospects(self, tokens: list[Token]) -> dict[int, Prospect]:
        """By the index of each skipped word that the grammar does not know."""
        found: dict[int, Prospect] = {}
        for start, end, sides in _units(tokens):
            first = tokens[start]
            if first.is_skipped and (first.is_foreign or not first.is_known):
                best = self._likeliest(sides, first.awaited_by)
                if not first.is_foreign:
                    best = Prospect(best.slot, best.chance * _SHARE_OF_A_COMMON_WORD)
                elif best.chance < _LEAST_CHANCE:
                    best = Prospect(None, _LEAST_CHANCE)
                found |= dict.fromkeys(range(start, end), best)
        return found

    def _likeliest(self, sides: list[tuple[int, str]], awaited_by: str | None) -> Prospect:
        """A slot must suit both sides. A neighbour that is seen seldom tells little."""

        def chance(slot: str) -> float:
            left, right = ((self._slots[one][slot] + 0.1) / (self._uses[one] + 1) for one in sides)
            return sqrt(left * right)

        slots = dict.fromkeys(slot for side in sides for slot in self._slots[side])
        found = [Prospect(slot, chance(slot)) for slot in slots]
        if awaited_by is not None:
            own = [one for one in found if awaited_by in str(one.slot).split(".")]
            slot = max(own, key=lambda one: one.chance).slot if own else awaited_by
            # A carrier such as "to" mostly leads to other words, and then tells little.
            share = (self._slots[sides[0]].total() + 1) / (self._uses[sides[0]] + 1)
            found.append(Prospect(slot, _CHANCE_IF_AWAITED * share))
        return max(found, key=lambda one: one.chance, default=Prospect(None, 0.0))


def _units(tokens: list[Token]) -> Iterator[tuple[int, int, list[tuple[int, str]]]]:
    """Each value, run of new words or other word, with its start, its end and its neighbours."""
    symbols, start = ["", *(one.symbol for one in tokens), ""], 0
    kinds = ["new" if one.is_new else one.slot or at for at, one in enumerate(tokens)]
    for _, run in groupby(kinds):
        end = start + len(list(run))
        yield start, end, [(0, symbols[start]), (1, symbols[end + 1])]
        start = end


class Labels:
    """What the labels of a corpus say about its skipped words."""

    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()
        self._lacking: Counter[tuple[str, _Value]] = Counter()
        """How many sentences skip each word; and how many of those lack each unspelt value."""

    def add(self, tokens: list[Token], text: str, mistake: Mistake | None) -> Lacks:
        lacks = _lacks(tokens, text, mistake) if mistake else Lacks({}, [])
        keys = {one.key for one in tokens if one.is_skipped}
        self._uses.update(keys)
        self._lacking.update(product(keys, set(lacks.unspelt)))
        return lacks

    def prospects(self, tokens: list[Token], lacks: Lacks) -> dict[int, Prospect]:
        """By the index of each skipped word that says a missing value, or else leads up to one."""
        found = dict(lacks.spelt)
        for value in lacks.unspelt:
            left = [at for at, one in enumerate(tokens) if one.is_skipped and not one.is_known]
            merits = {at: self._merit(tokens, at, value) for at in left if at not in found}
            best = [at for at, merit in merits.items() if merit == max(merits.values())]
            if len({tokens[at].key for at in best}) == 1 and merits[best[0]][0]:
                found[best[0]] = Prospect(value[0], 1.0)
        return found

    def _merit(self, tokens: list[Token], at: int, value: _Value) -> tuple[float, bool, bool]:
        """A synonym comes with its value more often than not, and a common word must do so twice.
        Among equals, it leads up to another part of the same thing."""
        token = tokens[at]
        together, uses = self._lacking[token.key, value], self._uses[token.key]
        is_likely = token.is_foreign or (together > 1 and 2 * together > uses)
        after = next((one.slot for one in tokens[at:] if not one.is_skipped), None) or ""
        is_beside = after.rpartition(".")[0] == value[0].rpartition(".")[0] and bool(after)
        return is_likely * together / (uses + 1), token.is_foreign, is_beside


def _lacks(tokens: list[Token], text: str, mistake: Mistake) -> Lacks:
    missing = [
        (slot, value, _places(tokens, value, offsets))
        for slot, value, offsets in _missing(text, mistake)
    ]
    unspelt = [(slot, value) for slot, value, places in missing if value and not places]
    found: dict[int, Prospect] = {}
    # Unknown words come first. "Extra" in "extra tuna" is lost with them, and needs no carrier.
    for slot, _, places in sorted(missing, key=lambda one: not _has_unknown(tokens, one[2][:1])):
        for place in places:
            is_beside = not found.keys().isdisjoint((place[0] - 1, place[-1] + 1))
            if is_beside and not _has_unknown(tokens, [place]) and tokens[place[0]].is_skipped:
                break
            words = _blamed(tokens, place) if tokens[place[0]].slot != slot else []
            if words and found.keys().isdisjoint(words):
                found |= dict.fromkeys(words, Prospect(slot, 1.0))
                break
    return Lacks(found, unspelt)


def _has_unknown(tokens: list[Token], places: list[list[int]]) -> bool:
    return any(tokens[at].is_skipped and not tokens[at].is_known for one in places for at in one)


def _missing(text: str, mistake: Mistake) -> Iterator[tuple[str, str | None, range | None]]:
    """The path of each, its text if it has one, and the offsets of its words if they are marked."""
    expected, actual = mistake.expected, mistake.actual
    chunks = list(re.finditer(r"\S+", text))
    for label in sorted(expected.labels - actual.labels, key=repr):
        marked = chunks[slice(*label.tokens)] if label.tokens else []
        offsets = range(marked[0].start(), marked[-1].end()) if marked else None
        if label.name:
            yield label.name, label.value or None, offsets
    for part in unshared(expected.values or {}, actual.values or {})[0]:
        pending = [(".".join(step for step in part.path if isinstance(step, str)), part.value)]
        for path, value in pending:
            if isinstance(value, dict):
                pending += [(f"{path}.{key}", one) for key, one in value.items()]
            elif isinstance(value, list):
                pending += [(path, one) for one in value]
            elif isinstance(value, str):
                yield path, value, None


def _places(tokens: list[Token], value: str | None, offsets: range | None) -> list[list[int]]:
    """The words that may say the value, the likeliest first."""
    if offsets is not None:
        marked = [at for at, one in enumerate(tokens) if one.start in offsets]
        return [marked] if marked else []
    keys = phrase_keys(value or "")
    likeness, rated = SequenceMatcher(None, "", " ".join(keys)), []
    for start in range(len(tokens) - len(keys) + 1) if keys else ():
        words = tokens[start : start + len(keys)]
        likeness.set_seq1(" ".join(one.key for one in words))
        if likeness.quick_ratio() >= _LIKENESS and (ratio := likeness.ratio()) >= _LIKENESS:
            rated.append((-ratio, not any(one.is_skipped for one in words), start))
    return [list(range(start, start + len(keys))) for *_, start in sorted(rated)]


def _blamed(tokens: list[Token], place: list[int]) -> list[int]:
    """The words that the grammar lacks: those of the value itself, or else its carrier."""
    skipped = [at for at in place if tokens[at].is_skipped]
    if unknown := [at for at in skipped if not tokens[at].is_known]:
        return unknown
    start = place[0]
    while start and tokens[start - 1].is_skipped and place[0] - start < 3:
        start -= 1
    before = list(range(start, place[0]))
    return [at for at in before if tokens[at].is_foreign][-1:] or before[-1:] or skipped
