"""Look a chunk of text up: its words, and the symbols that each can be read as."""

from __future__ import annotations

import re
from string import ascii_lowercase
from typing import Any
from zlib import crc32

from slotnet.lattice.layout import (
    IN_NO_PHRASE,
    IS_CHARACTER,
    IS_CUT_OFF,
    IS_FOREIGN,
    IS_JOINT,
    IS_MARK,
    IS_NOISE,
    IS_NUMBER,
    IS_OWN,
    IS_SYLLABLE,
    LATER_PIECE,
    OFTEN_CUT_OFF,
    SUBSTITUTED,
    SUBSTITUTION_COST,
    WORD_WORTH,
)
from slotnet.lattice.topics import WordTopics
from slotnet.limits import MAX_PATTERN_WORD, MAX_WORDS
from slotnet.network.tables import COMMON, FOREIGN, NONE, OWN, Tables
from slotnet.words import phoenix_text, text
from slotnet.words.patterns import Patterns
from slotnet.words.roles import IS_KNOWN, IS_QUANTITY, IS_VALUE

_CUT_OFF_END = re.compile(r"\w[-\u2010\u2011][,.\"')\u201d]*")
_HYPHEN = re.compile("[-\u2010\u2011]")
_HYPHENATED = re.compile(r"\b[^\W\d]+(?:[-\u2010\u2011]\w+)+")
_OPENING = "\"'([{<\u00bf\u00a1\u201c\u2018\u00ab"
_CLOSING = "\"')]}>.,;:!?\u201d\u2019\u00bb\u2026"


class Entry:
    """What the lexicon knows of one word of a chunk. The fields are those of a `layout.Word`."""

    key: str
    start: int
    end: int
    spelling: int
    topic: int
    traits: int
    readings: list[tuple[int, int, int, int]]
    """The symbol, length, cost and flags of each."""


class Lexicon:
    """The words and patterns of a domain. It serves one thread."""

    def __init__(self, tables: Tables) -> None:
        self.is_phoenix = tables.reads_as_phoenix
        self._is_exact = tables.reads_exactly
        self._symbols = dict(zip(tables.words, range(len(tables.words)), strict=True))
        self._symbols.pop("")
        self._words = tables.words
        self._loose_words = tables.loose_words
        self._same_words = tables.same_words
        self._confusions = tables.confusions if tables.has_sentences else {}
        self._endings, self._contractions = tables.endings, set(tables.contractions)
        self._function_words = set(tables.function_words)
        self._reads_stumbles = tables.reads_stumbles
        self._traits = _traits_by_key(tables)
        self._word_roles = tables.word_roles
        self._symbol_roles = tables.symbol_roles
        self.topics = WordTopics(tables)
        self._word_patterns = set(tables.word_patterns)
        self.patterns = None
        if tables.patterns:
            self.patterns = Patterns(tables.patterns, tables.risky_patterns, tables.pattern_shapes)
        self._cutter = self._plain_cutter = None
        if tables.part_kinds and not self.is_phoenix:
            from slotnet.words.parts import Cutter  # Few domains need it.

            self._cutter = self._plain_cutter = Cutter(tables.words, tables.part_kinds)
            if tables.plain_part_kinds != tables.part_kinds:
                self._plain_cutter = Cutter(tables.words, tables.plain_part_kinds)

    def entries(self, chunk: str, stems: Any) -> list[Entry]:
        """One for each word of the chunk. Phoenix leaves unknown words out."""
        if text.is_plain(chunk):
            key = chunk.lower()
            if self.is_phoenix and self.patterns is None and key not in self._symbols:
                return []
            entry = self._entry(chunk, key, 0, len(chunk))
            if self._cutter is not None:
                return self._pieces(chunk, entry, stems)
            return [entry] if entry.readings or not self.is_phoenix else []
        return self._split_as_phoenix(chunk) if self.is_phoenix else self._split(chunk, stems)

    def boundary(self, key: str) -> list[Entry]:
        """The word with no text at one end of every Phoenix utterance, if a rule reads it."""
        return [self._entry("", key, 0, 0)] if self.is_phoenix and key in self._symbols else []

    def knows(self, key: str) -> bool:
        """Whether a phrase or a list has the word, in any spelling, or a pattern its stem."""
        if self.patterns is not None:
            self.patterns.begin()
        own_key = phoenix_text.key_of(key) if self.is_phoenix else key
        return self._is_known(self._readings(key, own_key, self._traits.get(own_key, 0)))

    def spelling_of(self, key: str) -> int:
        """The `spelling` of a word that has a reading."""
        symbol = self._symbols.get(key)
        if symbol is not None:
            return symbol
        return crc32(key.encode(errors="replace")) >> 2 | IN_NO_PHRASE

    def _entry(self, piece: str, key: str, start: int, end: int) -> Entry:
        entry = Entry.__new__(Entry)
        entry.key, entry.start, entry.end, entry.topic = key, start, end, COMMON
        entry.traits = self._traits.get(key, 0) if self._traits else 0
        entry.readings = self._readings(piece, key, entry.traits)
        entry.spelling = self.spelling_of(key) if entry.readings else NONE
        if entry.traits & OFTEN_CUT_OFF and key in self._symbols:
            entry.traits = entry.traits & ~OFTEN_CUT_OFF | (IS_SYLLABLE if len(key) < 3 else 0)
        if "0" <= key[0] <= "9":
            entry.traits |= IS_NUMBER
        if not self.is_phoenix:
            entry.topic = self.topics.of_word(key, self._is_known(entry.readings))
            entry.traits |= self._roles(entry)
        for symbol in self._confusions.get(key, ()) if self._confusions else ():
            entry.readings.append((symbol, 1, SUBSTITUTION_COST, SUBSTITUTED))
        return entry

    def _roles(self, entry: Entry) -> int:
        """A common word is no value just for being in a list, as "me" is in one of states."""
        roles = IS_OWN * (entry.topic == OWN) | IS_FOREIGN * (entry.topic == FOREIGN)
        for reading in entry.readings:
            roles |= self._symbol_roles[reading[0]] if self._words[reading[0]] else 0
        if entry.topic == OWN and not self.topics.is_related(entry.key):
            roles |= IS_KNOWN
        else:
            roles &= ~(IS_VALUE | IS_KNOWN * (entry.topic == OWN))
        if "0" <= entry.key[len(entry.key) > 1 and entry.key[0] in "+-."] <= "9":
            roles |= IS_QUANTITY
        return roles | self._word_roles.get(text.loose_key(entry.key), 0)

    def _split(self, chunk: str, stems: Any) -> list[Entry]:
        entries = []
        for start, end in text.split_chunk(chunk):
            piece = chunk[start:end]
            key = text.key_of(piece)
            if not text.is_mark(piece) or key in self._symbols:
                entries.append(self._entry(piece, key, start, end))
                if len(entries) > MAX_WORDS:  # The lattice refuses so many.
                    break
        if entries and self._reads_stumbles:
            count = len(entries)  # A hyphen is an entry too, if a rule reads it.
            last = entries[count - 1]
            while count > 1 and text.is_mark(chunk[last.start]):
                count -= 1
                last = entries[count - 1]
            if _CUT_OFF_END.fullmatch(chunk, last.end - 1):
                del entries[count:]
                last.readings, last.spelling, last.topic = [], NONE, COMMON
                last.traits = IS_NOISE | IS_CUT_OFF
        if self._cutter is not None:
            words, entries = entries, []
            for last in words:
                entries += self._pieces(chunk, last, stems)
        if len(entries) > 1 and (hyphenated := _HYPHENATED.search(chunk, 0, MAX_PATTERN_WORD)):
            self._read_joined(hyphenated.group(), hyphenated.start(), entries)
        if self.patterns is not None and len(chunk) <= MAX_PATTERN_WORD:
            self._read_as_one(chunk, entries, self.patterns)
        return entries

    def _pieces(self, chunk: str, whole: Entry, stems: Any) -> list[Entry]:
        """The word's pieces, with a joint between each two; or if it has no parts, itself."""
        cutter = self._cutter if "'" in whole.key else self._plain_cutter
        assert cutter is not None
        word = chunk[whole.start : whole.end]
        fitting = None if self.patterns is None else self.patterns.fitting
        spans, is_known = cutter.spans(word, stems, fitting)
        starts, ends = sorted({one[0] for one in spans}), sorted({one[1] for one in spans})
        if len(starts) < 2 or len(starts) != len(ends) or whole.traits & IS_NOISE:
            return [whole]
        pieces: list[Entry] = []
        for index in range(2 * len(starts) - 1):
            start = ends[index >> 1] if index & 1 else starts[index >> 1]
            end = starts[(index >> 1) + 1] if index & 1 else ends[index >> 1]
            piece = Entry.__new__(Entry)
            piece.key = text.key_of(word[start:end]).strip(text.INVISIBLE_JOINERS)
            piece.start, piece.end = whole.start + start, whole.start + end
            piece.spelling, piece.topic = LATER_PIECE, COMMON
            piece.traits = IS_MARK | IS_JOINT if index & 1 else 0
            piece.readings = self._joint_readings(piece.key) if index & 1 else []
            pieces.append(piece)
        first = pieces[0]
        first.readings = [(one[0], len(pieces), one[2], one[3]) for one in whole.readings]
        first.spelling, first.topic = whole.spelling, whole.topic
        first.traits = whole.traits & ~OFTEN_CUT_OFF
        if is_known:
            first.spelling = self.spelling_of(whole.key)
            first.topic = self.topics.of_word(whole.key, True)
            first.traits = first.traits & ~IS_FOREIGN | IS_OWN * (first.topic == OWN)
        for start, end in sorted(spans, reverse=True):
            piece = self._entry(word[start:end], text.key_of(word[start:end]), 0, 0)
            index, length = starts.index(start), 2 * (ends.index(end) - starts.index(start)) + 1
            first.traits |= piece.traits & IS_QUANTITY * is_known
            readings = [(one[0], length, one[2], one[3]) for one in piece.readings]
            piece = pieces[2 * index]
            piece.readings += readings
        return pieces

    def _joint_readings(self, between: str) -> list[tuple[int, int, int, int]]:
        keys = [text.JOINT, text.ELISION] if between else [text.JOINT]
        return [(self._symbols[key], 1, 0, 0) for key in keys if key in self._symbols]

    def _read_joined(self, word: str, start: int, entries: list[Entry]) -> None:
        """Read "wi-fi" as a known "wifi"."""
        parts = [entry for entry in entries if 0 <= entry.start - start < len(word)]
        symbol = self._symbols.get(text.key_of(_HYPHEN.sub("", word)))
        if symbol is not None and len(parts) > 1 and not self._is_exact:
            entry = parts[0]
            entry.readings.append((symbol, len(parts), 1, 0))
            for entry in parts:
                entry.topic = OWN if entry.topic == FOREIGN else entry.topic
                entry.traits &= ~IS_FOREIGN

    def _read_as_one(self, chunk: str, entries: list[Entry], patterns: Patterns) -> None:
        """Let patterns see what splitting takes apart, such as "dc-10" or an e-mail address."""
        core = chunk.lstrip(_OPENING).rstrip(_CLOSING)
        core_start = len(chunk) - len(chunk.lstrip(_OPENING))
        inside = [entry for entry in entries if 0 <= entry.start - core_start < len(core)]
        for symbol in patterns.fitting(core, chunk) if inside else ():
            entry = inside[0]
            if len(inside) > 1 or symbol not in [reading[0] for reading in entry.readings]:
                entry.readings.append((symbol, len(inside), 0, 0))

    def _split_as_phoenix(self, chunk: str) -> list[Entry]:
        entries: list[Entry] = []
        for start, end in phoenix_text.pieces(chunk):
            if len(entries) > MAX_WORDS:
                break
            is_speech = phoenix_text.is_speech(chunk[start:end])
            for first, last in (start, end), phoenix_text.without_punctuation(chunk, start, end):
                key = phoenix_text.key_of(chunk[first:last]) if is_speech else ""
                entry = self._entry(chunk[first:last], key, first, last) if key else None
                if entry is not None and entry.readings:
                    entries.append(entry)
                    break
        return entries

    def _is_known(self, readings: list[tuple[int, int, int, int]]) -> bool:
        for reading in readings:
            is_word = self._words[reading[0]] and self._symbol_roles[reading[0]] & IS_KNOWN
            if is_word or reading[0] in self._word_patterns:
                return True
        return False

    def _readings(self, piece: str, key: str, traits: int) -> list[tuple[int, int, int, int]]:
        costs = self.symbols_of(key)
        if not traits & IS_NOISE:
            for symbol in self._same_words.get(key, ()) if self._same_words else ():
                costs.setdefault(symbol, 1)
            for ending in self._endings:
                if key.endswith(ending) and key not in self._symbols:
                    for symbol in self.symbols_of(key.removesuffix(ending)):
                        costs.setdefault(symbol, 1)
            if self.patterns is not None and len(piece) <= MAX_PATTERN_WORD:
                for symbol in self.patterns.fitting(piece, key):
                    costs[symbol] = 0
        return [(symbol, 1, cost, 0) for symbol, cost in costs.items()]

    def symbols_of(self, key: str) -> dict[int, int]:
        """The word that is spelt so, or else those that are but for accents and apostrophes.

        Each symbol comes with the cost of reading it.
        """
        symbol = self._symbols.get(key)
        if symbol is not None:
            return {symbol: WORD_WORTH if symbol in self._function_words else 0}
        if self.is_phoenix or self._is_exact or key in self._contractions:
            return {}
        loose = text.loose_key(key)
        costs = {self._symbols[loose]: 1} if loose in self._symbols else {}
        for symbol in self._loose_words.get(loose, ()):
            costs[symbol] = 1
        return costs


def _traits_by_key(tables: Tables) -> dict[str, int]:
    words, numbers = tables.words, tables.spellings.items()
    digits = list("0123456789")
    kinds = {
        IS_NOISE: [words[symbol] for symbol in tables.hesitations],
        IS_MARK: [words[symbol] for symbol in tables.marks],
        IS_NUMBER: [key for key, first in numbers if first[0] in digits],
        IS_CHARACTER: [*digits, *ascii_lowercase, *(key for key, one in numbers if one in digits)],
        OFTEN_CUT_OFF: tables.usual_fragments,
    }
    traits: dict[str, int] = {}
    for trait, keys in kinds.items():
        for key in keys:
            traits[key] = traits.get(key, 0) | trait
    return traits
