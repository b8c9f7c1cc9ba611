# cython: auto_pickle=True
"""Word lists that are looked up at run time: those that an application sets, and near matches.

Each list has a symbol that its net reads. An entry that is found becomes a reading of that symbol.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any
from zlib import crc32

from slotnet.lattice.lattice import Lattice
from slotnet.lattice.layout import (
    CONTINUES,
    IS_CUT_OFF,
    IS_FOREIGN,
    IS_JOINT,
    IS_MARK,
    IS_NOISE,
    NEAR,
    NEAR_COST,
)
from slotnet.network.tables import NONE, OWN, Tables
from slotnet.words import text
from slotnet.words.numerals import Numerals
from slotnet.words.respelling import respellings
from slotnet.words.text import loose_key, phrase_keys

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
CODES, FIRST_LETTERS, ALL_LISTS = 16384, 4, 255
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
        words = [spelling for spelling in self.by_spelling if " " not in spelling]
        starts = {word[:end] for word in words for end in range(1, FIRST_LETTERS + 1)}
        pairs = [one for one in self.by_spelling if _is_character(one) and one.count(" ") == 1]
        self.codes = {*map(_code_of, words + pairs), *(_code_of(f" {start}") for start in starts)}
        if any(_is_character(word) and self.by_spelling[word] for word in words):
            self.codes = set(range(CODES))

    def spellings(self) -> list[str]:
        return [spelling for spelling, namesakes in self.by_spelling.items() if namesakes]


def _is_character(key: str) -> bool:
    return bool(key) and text.is_unspaced(key[0])


def _code_of(letters: str) -> int:
    return crc32(letters.encode(errors="replace")) % CODES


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
        self._symbols = [symbol for symbol, live in lists.items() if live.entries]
        self._starts = bytearray(CODES)
        """By the code of a word: a bit for the lists that may have an entry that starts so."""
        self._starts[0] = ALL_LISTS
        for index, symbol in enumerate(self._symbols):
            for code in lists[symbol].codes:
                self._starts[code] |= 1 << (index & 7)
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
            code = lattice.list_codes[lattice.words[start].known]
            if code == NONE:
                code = lattice.list_codes[lattice.words[start].known] = self._code(lattice, start)
            lists = ALL_LISTS if self.lemmas is not None else self._starts[code]
            for index in range(len(self._symbols) if lists else 0):
                if lists >> (index & 7) & 1:
                    self._find_from(lattice, (self._symbols[index], start), start, "", "", found)
        has_new_words = self.lemmas is not None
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
                    has_new_words = True
        if has_new_words:
            _know_copies(lattice)
        return found or None

    def _code(self, lattice: Lattice, position: int) -> int:
        """Its place in `_starts`. A word that may go on is known by its first letters, and
        a character of a script with no spaces by itself and the next."""
        key, traits = lattice.key(position), lattice.words[position].traits
        if key.endswith(self._endings):
            return 0
        if traits & CONTINUES and _is_character(key) and _is_character(lattice.key(position + 1)):
            return _code_of(f"{self._plain(key)} {self._plain(lattice.key(position + 1))}")
        is_cut = lattice.words[position + 1].traits & IS_JOINT and traits & CONTINUES
        if is_cut or _may_go_on(lattice, position, key):
            return _code_of(f" {self._plain(key)[:FIRST_LETTERS]}")
        return _code_of(self._plain(key))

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
                if namesakes := live.by_spelling.get(spelling + self._plain(key)):
                    found[symbol, start, position] = _closest(namesakes, said + key)
                key += lattice.key(position) + lattice.key(position + 1)
                position += 2
            longer = spelling + self._plain(key)
            for ending in self._endings if self._endings and longer not in live.by_spelling else ():
                if key.endswith(ending):
                    key = key.removesuffix(ending)
                    longer = spelling + self._plain(key)
            if self.lemmas is not None and longer not in live.by_spelling:
                for lemma in self.lemmas.of(key):
                    if spelling + self._plain(lemma) in live.by_spelling:
                        longer = spelling + self._plain(lemma)
                        break
            if longer in live.by_spelling:
                if namesakes := live.by_spelling[longer]:
                    found[symbol, start, position] = _closest(namesakes, said + key)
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
        scale = CHARACTERS_OF_A_WORD if _is_character(lattice.key(first)) else 1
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
    if lattice.words[position].spelling == NONE and not lattice.words[position].traits & IS_CUT_OFF:
        lattice.words[position].spelling = lattice.lexicon.spelling_of(lattice.key(position))


def _know_copies(lattice: Lattice) -> None:
    """A copy of a word that has become known may be a repeat."""
    for position in range(lattice.size):
        if lattice.words[position].spelling == NONE:
            reach = lattice.longest_repeat(position)
            for other in range(max(0, position - reach), min(lattice.size, position + reach + 1)):
                word = lattice.words[other]
                is_alike = word.spelling != NONE and word.initial == lattice.words[position].initial
                if is_alike and lattice.key(other) == lattice.key(position):
                    _make_known(lattice, position)
    lattice.mark_possible_stumbles()


def _is_said_twice(lattice: Lattice, position: int) -> bool:
    copy = lattice.word_after(position)
    if copy == lattice.size or lattice.words[position].initial != lattice.words[copy].initial:
        return False
    return lattice.word_after(copy) == 2 * copy - position and lattice.key(position) == lattice.key(
        copy
    )


def _may_go_on(lattice: Lattice, position: int, key: str) -> bool:
    word, following = lattice.words[position], lattice.words[position + 1]
    is_hyphenated = following.start > word.end or following.traits & IS_MARK != 0
    is_short = word.traits & CONTINUES != 0 and len(key) < LONGEST_JOINED
    return is_short and is_hyphenated and key.isalpha()


def _closest(namesakes: Entries, said: str) -> tuple[str, int, Entries]:
    """Of entries that differ only in accents, those that are spelt as it was said win."""
    exact = [one for one in namesakes if one[0] == said]
    return (exact or namesakes)[0][1], 0 if exact else 1, exact or namesakes
