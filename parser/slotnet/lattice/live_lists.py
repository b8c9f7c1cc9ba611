# cython: auto_pickle=True
"""Word lists that are looked up at run time: those that an application sets, and near matches.

Each list has a symbol that its net reads. An entry that is found becomes a reading of that symbol.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from slotnet.lattice.lattice import Lattice
from slotnet.lattice.layout import (
    CONTINUES,
    IS_CUT_OFF,
    IS_FOREIGN,
    IS_JOINT,
    IS_MARK,
    IS_NOISE,
    LONGEST_REPEAT,
    LONGEST_UNSPACED_REPEAT,
    MAY_STUMBLE,
    NEAR,
    NEAR_COST,
)
from slotnet.network.tables import NONE, OWN, Tables
from slotnet.words.numerals import Numerals
from slotnet.words.respelling import respellings
from slotnet.words.text import is_unspaced, loose_key, phrase_keys

if TYPE_CHECKING:
    from slotnet.lattice.lemmas import Lemmas
    from slotnet.lattice.near import NearIndex

Entries = list[tuple[str, str, Any]]
"""Each phrase, with its value and its attributes, or `None` if it has none."""
Found = dict[tuple[int, int, int], tuple[str, int, Entries]]
"""By symbol, start and end: an entry's value, the cost of reading it, and all its namesakes."""
Origin = tuple[int, int]
"""The symbol of a list, and where an entry of it starts."""
LONGEST_JOINED = 24
MOST_CACHED_KEYS = 16384
LONGEST_GUESS, GUESS_MARGIN = 3, 1
CHARACTERS_OF_A_WORD = 3
STEPS_OF_A_LOOK_UP = 8
STEPS_OF_A_NEAR_SEARCH = 200


class LiveList:
    """The entries that an application gave for one list. It never changes."""

    def __init__(self, tables: Tables, entries: Entries) -> None:
        self.entries = entries
        self.by_spelling: dict[str, Entries | None] = {}
        """Each entry, with its exact keys for its phrase. A mere start of one has `None`."""
        numerals = Numerals(tables.spellings, tables.numerals)
        phrases = [(phrase_keys(entry[0]), entry) for entry in entries]
        phrases += [(keys, entry) for entry in entries for keys in respellings(entry[0])]
        phrases += [(other, entry) for keys, entry in phrases for other in numerals.variants(keys)]
        for keys, (_, value, attributes) in phrases:
            spelling = ""
            for key in keys:
                spelling += " " * bool(spelling) + _plainest(key, tables.spellings)
                self.by_spelling.setdefault(spelling, None)
            if keys:
                namesakes = self.by_spelling[spelling] = self.by_spelling[spelling] or []
                namesakes.append((" ".join(keys), value, attributes))

    def spellings(self) -> list[str]:
        return [spelling for spelling, namesakes in self.by_spelling.items() if namesakes]


def _plainest(key: str, spellings: dict[str, str]) -> str:
    return spellings.get(key) or loose_key(key)


class LiveLists:
    """All such lists of one parser."""

    def __init__(
        self,
        tables: Tables,
        lists: dict[int, LiveList],
        near: dict[int, NearIndex],
        lemmas: Lemmas | None,
    ) -> None:
        self.lists = lists
        self.near = near
        self.lemmas = lemmas
        self._spellings = tables.spellings
        self._endings = tuple(tables.endings)
        self._plain_keys: dict[str, str] = {}
        self.stems = None
        joined = [one[0] for one in tables.part_kinds if one[0] in lists and lists[one[0]].entries]
        if joined:
            from slotnet.words.parts import StemIndex  # Few domains need it.

            self.stems = StemIndex({one: lists[one].spellings() for one in joined})

    def _plain(self, key: str) -> str:
        plain = self._plain_keys.get(key)
        if plain is None:
            if len(self._plain_keys) == MOST_CACHED_KEYS:
                self._plain_keys.clear()
            plain = _plainest(key, self._spellings)
            if len(key) < LONGEST_JOINED:
                self._plain_keys[key] = plain
        return plain

    def add_readings(self, lattice: Lattice) -> Found | None:
        """Let the words of each entry be read as its list's symbol too."""
        found: Found = {}
        lattice.budget.spend(STEPS_OF_A_LOOK_UP * lattice.size * len(self.lists))
        for start in range(lattice.size if self.lists else 0):
            key, traits = lattice.key(start), lattice.words[start].traits
            is_cut = lattice.words[start + 1].traits & IS_MARK and traits & CONTINUES
            may_start = is_cut or _may_go_on(lattice, start, key) or key.endswith(self._endings)
            plain = self._plain(key)
            may_start = may_start or (self.lemmas is not None and not traits & IS_JOINT)
            for symbol, live in self.lists.items():
                if may_start or plain in live.by_spelling:
                    self._find_from(lattice, (symbol, start), start, "", "", found)
        if self.lemmas is not None:
            self._add_lemmas(lattice)
        if self.near:
            self._find_near(lattice, found)
        for (symbol, start, end), (_, cost, _) in found.items():
            lattice.add_reading(symbol, start, end, cost, NEAR if cost == NEAR_COST else 0)
            for position in range(start, end):
                lattice.words[position].topic = OWN
                lattice.words[position].traits &= ~IS_FOREIGN
                if lattice.words[position].spelling == NONE and not cost:
                    _make_known(lattice, position)
        return found or None

    def _add_lemmas(self, lattice: Lattice) -> None:
        """Let each word be read, inexactly, as those of the grammar that it is a form of."""
        assert self.lemmas is not None
        start = 0
        while start < lattice.size:
            end = lattice.word_after(start)
            word = lattice.text[lattice.words[start].start : lattice.words[end - 1].end]
            lattice.budget.spend(STEPS_OF_A_NEAR_SEARCH)
            for lemma in () if lattice.words[start].traits & IS_NOISE else self.lemmas.of(word):
                for symbol in lattice.lexicon.symbols_of(lemma):
                    lattice.add_reading(symbol, start, end, 1, 0)
                    if lattice.words[start].traits & IS_FOREIGN:
                        lattice.words[start].topic = OWN
                        lattice.words[start].traits &= ~IS_FOREIGN
                    _make_known(lattice, start)
            start = end

    def _find_from(
        self,
        lattice: Lattice,
        origin: Origin,
        position: int,
        spelling: str,
        said: str,
        found: Found,
    ) -> None:
        """Go on with an entry whose first words were `said`, and have that `spelling`."""
        symbol, start = origin
        live, first, joined = self.lists[symbol], position, ""
        """The last has the first parts of a word that is known only whole, as "wi-fi" may be."""
        while position < lattice.size and not lattice.words[position].traits & IS_JOINT:
            if said and first == start and _is_said_twice(lattice, position):
                self._find_from(
                    lattice, origin, lattice.word_after(position), spelling, said, found
                )
            lattice.budget.spend(STEPS_OF_A_LOOK_UP)
            traits = lattice.words[position].traits
            key = "" if traits & IS_CUT_OFF else lattice.key(position)
            key, joined = (joined, "") if joined and traits & IS_MARK else (joined + key, "")
            position += 1
            while lattice.words[position].traits & IS_JOINT:  # An entry may end inside a word.
                _note(
                    live, spelling + self._plain(key), said + key, (symbol, start, position), found
                )
                key += lattice.key(position) + lattice.key(position + 1)
                position += 2
            longer = spelling + self._plain(key)
            for ending in self._endings if longer not in live.by_spelling else ():
                if key.endswith(ending):
                    key = key.removesuffix(ending)
                    longer = spelling + self._plain(key)
            if self.lemmas is not None and longer not in live.by_spelling:
                for lemma in self.lemmas.of(key):
                    if spelling + self._plain(lemma) in live.by_spelling:
                        longer = spelling + self._plain(lemma)
                        break
            if longer in live.by_spelling:
                _note(live, longer, said + key, (symbol, start, position), found)
                spelling, said = longer + " ", said + key + " "
            elif _may_go_on(lattice, position - 1, key):
                joined = key
            elif not said or not traits & (IS_NOISE | IS_MARK):
                break

    def add_guesses(self, lattice: Lattice, found: Found) -> bool:
        """Let the unknown words, with a few around them, be read as an entry of any list that an
        application has set. Returns whether they lie close enough together for that."""
        first = last = NONE
        for position in range(lattice.size):
            word = lattice.words[position]
            if word.spelling == NONE and not word.traits & IS_NOISE:
                first, last = position if first == NONE else first, position
        if first == NONE or not self.lists:
            return False
        scale = CHARACTERS_OF_A_WORD if is_unspaced(lattice.key(first)[0]) else 1
        if last - first >= LONGEST_GUESS * scale:
            return False
        reach = GUESS_MARGIN * min(scale, 2)
        for start in range(max(0, first - reach), first + 1):
            for end in range(last + 1, min(lattice.size, last + 1 + reach) + 1):
                if not (lattice.is_inside_word(start) or lattice.is_inside_word(end)):
                    said = lattice.text[lattice.words[start].start : lattice.words[end - 1].end]
                    for symbol in self.lists:
                        found[symbol, start, end] = said, NEAR_COST, []
                        lattice.add_reading(symbol, start, end, NEAR_COST * (end - start), NEAR)
        return True

    def _find_near(self, lattice: Lattice, found: Found) -> None:
        """Among the words that are in no exact entry. Each must have an unknown word."""
        is_unknown = bytearray(lattice.size)
        is_free = bytearray(lattice.size)
        for position in range(lattice.size):
            is_noise = lattice.words[position].traits & IS_NOISE
            is_unknown[position] = lattice.words[position].spelling == NONE and not is_noise
            is_free[position] = not is_noise and lattice.key(position).isalnum()
        for _, start, end in found:
            is_free[start:end] = bytes(end - start)
        if any(is_unknown):
            keys = [loose_key(lattice.key(position)) for position in range(lattice.size)]
            for symbol, index in self.near.items():
                steps = STEPS_OF_A_NEAR_SEARCH + index.size
                lattice.budget.spend(steps * is_unknown.count(1))
                for start, end, value in index.find(keys, is_free, is_unknown):
                    found[symbol, start, end] = value, NEAR_COST, []


def _make_known(lattice: Lattice, position: int) -> None:
    """A word of an entry is known, and so is a copy of it nearby, which may be a repeat."""
    key = lattice.key(position)
    reach = LONGEST_UNSPACED_REPEAT if is_unspaced(key[:1] or " ") else LONGEST_REPEAT
    for other in range(max(0, position - reach), min(lattice.size, position + reach + 1)):
        if lattice.words[other].spelling == NONE and lattice.key(other) == key:
            if not lattice.words[other].traits & IS_CUT_OFF:
                lattice.words[other].spelling = lattice.lexicon.spelling_of(key)
            if other != position:
                lattice.words[min(other, position)].traits |= MAY_STUMBLE
                lattice.traits |= MAY_STUMBLE


def _is_said_twice(lattice: Lattice, position: int) -> bool:
    copy = lattice.word_after(position)
    if copy == lattice.size or lattice.words[position].initial != lattice.words[copy].initial:
        return False
    return lattice.word_after(copy) == 2 * copy - position and lattice.key(position) == lattice.key(
        copy
    )


def _may_go_on(lattice: Lattice, position: int, key: str) -> bool:
    is_hyphenated = lattice.words[position].traits & CONTINUES and not is_unspaced(key[:1] or " ")
    return is_hyphenated != 0 and key.isalpha() and len(key) < LONGEST_JOINED


def _note(
    live: LiveList, spelling: str, said: str, where: tuple[int, int, int], found: Found
) -> None:
    """Of entries that differ only in accents, the one that is spelt as it was said wins."""
    namesakes = live.by_spelling.get(spelling)
    if namesakes:
        exact = [one for one in namesakes if one[0] == said]
        found[where] = (exact or namesakes)[0][1], 0 if exact else 1, exact or namesakes
