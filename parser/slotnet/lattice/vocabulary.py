"""The words that have been looked up, kept as records that a lattice only has to copy."""

from __future__ import annotations

from slotnet.lattice import layout
from slotnet.lattice.layout import (
    CACHE_SLOTS,
    CONTINUES,
    HAS_LONG_READING,
    IS_FOREIGN,
    MOST_CACHED_WORDS,
)
from slotnet.lattice.lexicon import Entry, Lexicon
from slotnet.network.tables import FOREIGN, NONE, Tables
from slotnet.support.budget import Budget
from slotnet.support.records import rows, viewed

LONGEST_CACHED_CHUNK = 64
MOST_UNION_BLOCKS = 1 << 18
STEPS_OF_A_NEW_WORD = 64


class Vocabulary:
    """It forgets all its words when it is full, so that its memory does not grow with the input."""

    def __init__(self, tables: Tables, budget: Budget) -> None:
        self.budget = budget
        self.lexicon = Lexicon(tables)
        self._store = budget.store
        self._symbol_class = tables.symbol_class
        self._block_count = tables.block_count
        self._rows = viewed(layout.Lookahead, tables.viable)
        self.viable = self._rows
        """The rows of the classes, and after them rows for words that have several readings."""
        self._free_row = len(self.viable)
        self.blind_row = self._free_row - self._block_count
        self._unions: dict[frozenset[int], int] = {}
        self.known = self._store.new("known", layout.Word)
        self.readings = self._store.new("readings", layout.Reading)
        self.has_new_words = False
        self.forget()

    def forget(self) -> None:
        self.cache = rows(layout.CachedChunk, CACHE_SLOTS)
        self._long_chunks: dict[str, int] = {}
        self.keys: list[str] = []
        """Of each known word."""
        self.known_count = self.cached_count = self.kept_readings = self.reading_count = 0

    def cache_short(self, chunk: str, slot: int, head: int, tail: int) -> int:
        """Look a chunk up, and note it in an empty slot. Returns its first word, or `NONE`."""
        first = self.learn(self.look_up(chunk), chunk)
        self.cached_count += 1
        if self.cached_count <= MOST_CACHED_WORDS:
            self.cache[slot].head, self.cache[slot].tail = head, tail
            self.cache[slot].word = first + 1
        return first

    def first_word_of_long(self, chunk: str) -> int:
        """For a chunk that does not fit in a slot."""
        first = self._long_chunks.get(chunk)
        if first is None:
            first = self.learn(self.look_up(chunk), chunk)
            self.cached_count += 1
            if len(chunk) <= LONGEST_CACHED_CHUNK:
                self._long_chunks[chunk] = first
        return first

    def look_up(self, chunk: str) -> list[Entry]:
        if not self.has_new_words and self.lexicon.patterns is not None:
            self.lexicon.patterns.begin()
        self.has_new_words = True
        self.budget.spend(len(chunk))
        entries = self.lexicon.entries(chunk)
        self.budget.spend(STEPS_OF_A_NEW_WORD * (1 + len(entries)))
        return entries

    def learn(self, entries: list[Entry], chunk: str) -> int:
        """Keep the words of a chunk one after another. Returns the first, or `NONE`."""
        first = self.known_count
        for index in range(len(entries)):
            entry = entries[index]
            self._keep(entry, CONTINUES if index + 1 < len(entries) else 0)
            initial = ord(chunk[entry.start]) | 32 if entry.end else 0
            second = ord(chunk[entry.start + 1]) | 32 if entry.end > entry.start + 1 else 0
            self.known[first + index].initial, self.known[first + index].second = initial, second
        self.kept_readings = self.reading_count
        return first if entries else NONE

    def _keep(self, entry: Entry, traits: int) -> None:
        word = self.known_count
        if word == len(self.known):
            self.known = self._store.grown("known")
        self.known_count += 1
        first = NONE
        for symbol, length, cost, flags in reversed(entry.readings):
            first = self.new_reading(symbol, length, cost, flags, first)
            traits |= HAS_LONG_READING if length > 1 else 0
        self.known[word].start, self.known[word].end = entry.start, entry.end
        self.known[word].traits = entry.traits | traits | (IS_FOREIGN * (entry.topic == FOREIGN))
        self.known[word].spelling, self.known[word].topic = entry.spelling, entry.topic
        self.known[word].reading, self.known[word].known = first, word
        self.keys.append(entry.key)
        self.known[word].row = self.row_of(first)
        self.known[word].skip_end = self.known[word].correction = NONE

    def new_reading(self, symbol: int, length: int, cost: int, flags: int, following: int) -> int:
        """Unless `learn` keeps it, it lasts for one utterance."""
        reading = self.reading_count
        if reading == len(self.readings):
            self.readings = self._store.grown("readings")
        self.reading_count += 1
        self.readings[reading].symbol, self.readings[reading].length = symbol, length
        self.readings[reading].cost, self.readings[reading].flags = cost, flags
        self.readings[reading].next = following
        return reading

    def row_of(self, reading: int) -> int:
        """Where the row of lookahead starts that stands for a whole chain of readings."""
        if reading == NONE:
            return self._symbol_class[0] * self._block_count
        if self.readings[reading].next == NONE:
            return self._symbol_class[self.readings[reading].symbol] * self._block_count
        classes = set()
        while reading != NONE:
            classes.add(self._symbol_class[self.readings[reading].symbol])
            reading = self.readings[reading].next
        key = frozenset(classes)
        row = self._unions.get(key)
        return self._new_union(key) if row is None else row

    def _new_union(self, classes: frozenset[int]) -> int:
        row, blocks = self._free_row, self._block_count
        if row == len(self.viable):
            extra = row - self.blind_row
            if extra > MOST_UNION_BLOCKS:
                return self.blind_row
            larger = rows(layout.Lookahead, row + extra + 128 * blocks, self._rows)
            self.viable = larger
            self._rows = larger
        for one in classes:
            source = one * blocks
            for block in range(blocks):
                self.viable[row + block].enough |= self.viable[source + block].enough
                self.viable[row + block].first |= self.viable[source + block].first
                self.viable[row + block].second |= self.viable[source + block].second
        self._free_row += blocks
        self._unions[classes] = row
        return row
