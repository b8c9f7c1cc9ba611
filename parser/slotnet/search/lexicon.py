"""Look a chunk of text up: its words, and the symbols that each can be read as."""

from __future__ import annotations

import re
import warnings
from collections.abc import Callable
from string import ascii_lowercase, digits
from zlib import crc32

from slotnet import phoenix_text
from slotnet.limits import MAX_PATTERN_WORD
from slotnet.network.tables import (
    COMMON,
    CUT_OFF,
    IN_NO_PHRASE,
    LIKELY_FRAGMENT,
    NONE,
    UNKNOWN,
    UNKNOWN_PART,
    Tables,
)
from slotnet.search.planes import Planes
from slotnet.search.topics import WordTopics
from slotnet.text import is_mark, is_plain, key_of, loose_key, split_chunk

WORD_WORTH = 16
"""What a word adds to a parse. Skipping it costs as much; an inexact reading of it costs 1."""

BUCKETS = 1 << 14
LONGEST_CHAIN = 4
WORDS_BEFORE_JOINING = 2000
_GROUP_REFERENCE = re.compile(r"\\[1-9]|\(\?[P(]")
_CUT_OFF_END = re.compile(r"\w[-\u2010\u2011][,.\"')\u201d]*")
_OPENING = "\"'([{<\u00bf\u00a1\u201c\u2018\u00ab"
_CLOSING = "\"')]}>.,;:!?\u201d\u2019\u00bb\u2026"

Matcher = Callable[[str], object]


class Reading:
    """One way to read the text that starts at a word."""

    def __init__(self, symbol: int, cost: int, length: int) -> None:
        self.symbol = symbol
        self.cost = cost
        self.length = length
        """In words: a pattern may read all the words of a chunk as one."""
        self.start = self.end = NONE
        """Set in the first reading of a word only: its offsets from the start of the chunk."""
        self.spelling = symbol
        """Also in the first: a number that two words share if they are spelt alike."""
        self.topic = COMMON
        """Also in the first: what the word tells of the topic."""
        self.row = NONE
        """Also in the first: a row of the planes that stands for all the word's readings."""
        self.next: Reading | None = None
        """The readings of a chunk form one chain, word by word."""


class Word:
    """A word of a chunk, while it is being looked up."""

    def __init__(self, start: int, end: int, readings: list[Reading]) -> None:
        self.start = start
        self.end = end
        self.readings = readings
        self.topic = COMMON


class Chunk:
    """A chunk that has been looked up before."""

    def __init__(self, text: str, checksum: int, first: Reading | None, next: Chunk | None) -> None:
        self.text = text
        self.checksum = checksum
        self.first = first
        self.next = next


class Lexicon:
    """The words and patterns of a domain."""

    def __init__(self, tables: Tables) -> None:
        self._symbols = dict(zip(tables.words, range(len(tables.words)), strict=True))
        self._symbols.pop("")
        self._loose_words = tables.loose_words
        self._same_words = tables.same_words
        self._reads_stumbles = tables.reads_stumbles
        self._hesitations = {tables.words[symbol] for symbol in tables.hesitations}
        self._usual_fragments = set(tables.usual_fragments)
        self._endings = tables.endings
        self._topics = WordTopics(tables) if tables.rejects else None
        self.planes = Planes(tables)
        self._words_of = tables.words
        self._function_words = set(tables.function_words)
        self.is_phoenix = tables.reads_as_phoenix
        self.first_word = self._end_word(phoenix_text.START)
        self.last_word = self._end_word(phoenix_text.END)
        """Words with no text at the two ends of every utterance, if a rule reads them."""
        self._regexes = tables.patterns
        self._patterns = [(_matcher(regex), symbol) for regex, symbol in tables.patterns.items()]
        self._word_patterns = set(tables.word_patterns)
        self._all_patterns: Matcher | None = None
        self._words_tested = 0
        names = [key for key, first in tables.spellings.items() if first in list(digits)]
        self.digits = {self.spelling_of(key) for key in [*digits, *names]}
        self.letters = {self.spelling_of(key) for key in ascii_lowercase}
        self._remembered: list[Chunk | None] = [None] * BUCKETS
        """A hash table that is probed with a stretch of text, to spare making a string."""

    def look_up(self, text: str, start: int, end: int, checksum: int) -> Reading | None:
        """The readings of the short chunk `text[start:end]`. An unknown word has one too."""
        bucket = checksum & (BUCKETS - 1)
        known = self._remembered[bucket]
        chain_length = 0
        while known is not None:
            if (
                known.checksum == checksum
                and len(known.text) == end - start
                and text.startswith(known.text, start)
            ):
                return known.first
            known = known.next
            chain_length += 1
        chunk = text[start:end]
        first = _chained(self._words(chunk))
        rest = self._remembered[bucket] if chain_length < LONGEST_CHAIN else None
        self._remembered[bucket] = Chunk(chunk, checksum, first, rest)
        return first

    def look_up_long(self, chunk: str) -> list[Reading | None]:
        """A chain for each word, since freeing one long chain would overflow the stack."""
        return [_chained([word]) for word in self._words(chunk)]

    def knows(self, key: str) -> bool:
        """Whether a phrase or a list has the word, in any spelling, or a pattern its stem."""
        return self._is_known(
            self._readings(key, phoenix_text.key_of(key) if self.is_phoenix else key)
        )

    def spelling_of(self, key: str) -> int:
        """The `spelling` of a word that has a reading."""
        if key in self._symbols:
            return self._symbols[key]
        return crc32(key.encode(errors="replace")) >> 2 | IN_NO_PHRASE

    def _may_fit_pattern(self, piece: str, key: str) -> bool:
        """Most words fit none, which one joined pattern can tell. A short run does without it."""
        if self._all_patterns is None:
            self._words_tested += 1
            joined = "|".join(self._regexes) if self._words_tested == WORDS_BEFORE_JOINING else ""
            if joined and not _GROUP_REFERENCE.search(joined):  # Joining would renumber groups.
                self._all_patterns = _matcher(joined)
            return True
        return bool(self._all_patterns(piece) or (key != piece and self._all_patterns(key)))

    def _words(self, chunk: str) -> list[Word]:
        return self._analyse_as_phoenix(chunk) if self.is_phoenix else self._analyse(chunk)

    def _analyse(self, chunk: str) -> list[Word]:
        words = []
        for start, end in split_chunk(chunk):
            piece = chunk[start:end]
            key = key_of(piece)
            if not is_mark(piece) or key in self._symbols:
                word = Word(start, end, self._readings(piece, key))
                if self._topics is not None:
                    word.topic = self._topics.of_word(key, self._is_known(word.readings))
                words.append(word)
        if words and not is_plain(chunk):
            last = words[len(words) - 1]
            if self._reads_stumbles and _CUT_OFF_END.fullmatch(chunk, last.end - 1):
                last.readings[:] = [Reading(CUT_OFF, 0, 1)]
                last.topic = COMMON
            self._read_as_one(chunk, words)
        unknown = UNKNOWN
        for word in words:
            if not word.readings:
                word.readings.append(self._unknown(chunk, unknown, len(words) == 1))
            elif len(word.readings) > 1 and self.planes.has_room:
                self._share_row(word.readings)
            unknown = UNKNOWN_PART
        return words

    def _share_row(self, readings: list[Reading]) -> None:
        symbols = [reading.symbol for reading in readings if reading.length == 1]
        if len(symbols) == len(readings):
            first = readings[0]
            first.row = self.planes.row_for(symbols)

    def _is_known(self, readings: list[Reading]) -> bool:
        for reading in readings:
            if self._words_of[reading.symbol] or reading.symbol in self._word_patterns:
                return True
        return False

    def _unknown(self, chunk: str, symbol: int, is_alone: bool) -> Reading:
        reading = Reading(symbol, 0, 1)
        if is_alone and len(chunk) < 8 and chunk.rstrip(",").lower() in self._usual_fragments:
            reading.spelling = LIKELY_FRAGMENT
        return reading

    def _analyse_as_phoenix(self, chunk: str) -> list[Word]:
        """Unknown words are left out."""
        words = []
        for start, end in [(0, len(chunk))] if is_plain(chunk) else phoenix_text.pieces(chunk):
            if phoenix_text.is_speech(chunk[start:end]):
                word = self._phoenix_word(chunk, start, end)
                if not word.readings and not is_plain(chunk):
                    start, end = phoenix_text.without_punctuation(chunk, start, end)
                    word = self._phoenix_word(chunk, start, end)
                if word.readings and start < end:
                    words.append(word)
        return words

    def _phoenix_word(self, chunk: str, start: int, end: int) -> Word:
        return Word(
            start, end, self._readings(chunk[start:end], phoenix_text.key_of(chunk[start:end]))
        )

    def _end_word(self, key: str) -> Reading | None:
        is_read = self.is_phoenix and key in self._symbols
        return _chained([Word(0, 0, self._spellings(key))]) if is_read else None

    def _readings(self, piece: str, key: str) -> list[Reading]:
        readings = self._spellings(key)
        if key in self._hesitations:
            return readings
        for symbol in self._same_words.get(key, ()):
            readings.append(Reading(symbol, 1, 1))
        for ending in self._endings:
            if key not in self._symbols and key.endswith(ending):
                for stem in self._spellings(key.removesuffix(ending)):
                    readings.append(Reading(stem.symbol, 1, 1))
        if len(piece) <= MAX_PATTERN_WORD and self._may_fit_pattern(piece, key):
            for matches, symbol in self._patterns:
                if matches(piece) or (key != piece and matches(key)):
                    readings.append(Reading(symbol, 0, 1))
        if readings and key not in self._symbols:
            first = readings[0]
            first.spelling = self.spelling_of(key)
            if key in self._usual_fragments:
                first.spelling = LIKELY_FRAGMENT - first.spelling
        return _without_repeats(readings) if len(readings) > 1 else readings

    def _spellings(self, key: str) -> list[Reading]:
        """The word that is spelt so, or else those that are but for accents and apostrophes."""
        if key in self._symbols:
            symbol = self._symbols[key]
            return [Reading(symbol, WORD_WORTH if symbol in self._function_words else 0, 1)]
        if self.is_phoenix:
            return []
        loose = loose_key(key)
        readings = [Reading(self._symbols[loose], 1, 1)] if loose in self._symbols else []
        for symbol in self._loose_words.get(loose, ()):
            readings.append(Reading(symbol, 1, 1))
        return readings

    def _read_as_one(self, chunk: str, words: list[Word]) -> None:
        """Let patterns see what splitting takes apart, such as "dc-10" or an e-mail address."""
        if len(chunk) > MAX_PATTERN_WORD:
            return
        core = chunk.lstrip(_OPENING).rstrip(_CLOSING)
        core_start = len(chunk) - len(chunk.lstrip(_OPENING))
        inside = [word for word in words if core_start <= word.start < core_start + len(core)]
        for matches, symbol in self._patterns if inside else ():
            is_new = len(inside) > 1 or symbol not in [one.symbol for one in inside[0].readings]
            if is_new and (matches(core) or matches(chunk)):
                inside[0].readings.append(Reading(symbol, 0, len(inside)))


def _matcher(regex: str) -> Matcher:
    with warnings.catch_warnings(action="ignore"):
        return re.compile(regex, re.IGNORECASE).fullmatch


def _without_repeats(readings: list[Reading]) -> list[Reading]:
    by_symbol: dict[int, Reading] = {}
    for reading in readings:
        by_symbol.setdefault(reading.symbol, reading)
    return list(by_symbol.values())


def _chained(words: list[Word]) -> Reading | None:
    first = None
    for word in reversed(words):
        for reading in reversed(word.readings):
            reading.next = first
            first = reading
        if first is not None:
            first.start, first.end, first.topic = word.start, word.end, word.topic
    return first
