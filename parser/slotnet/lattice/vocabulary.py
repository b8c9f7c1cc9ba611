"""The words that have been looked up, kept as records that a lattice only has to copy."""

from __future__ import annotations

from typing import Any

from slotnet.lattice import layout
from slotnet.lattice.layout import (
    CACHE_SLOTS,
    CONTINUES,
    HAS_LONG_READING,
    CachedChunk,
    Lookahead,
    Reading,
    Word,
)
from slotnet.lattice.lexicon import Entry, Lexicon
from slotnet.network.tables import COMMON, NONE, Tables
from slotnet.support.budget import Budget
from slotnet.support.records import rows
from slotnet.words import phoenix_text

LONGEST_CACHED_CHUNK = 64
MOST_UNION_BLOCKS = 1 << 18
STEPS_OF_A_NEW_WORD = 64


class Vocabulary:
    """It forgets all its words when it is full, so that its memory does not grow with the input."""

    def __init__(self, tables: Tables, budget: Budget) -> None:
        self.budget = budget
        self.lexicon = Lexicon(tables)
        self._symbol_class = tables.symbol_class
        self._block_count = tables.block_count
        self._free_row = len(tables.viable) // len(Lookahead._fields_)
        self.viable = rows(Lookahead, self._free_row + MOST_UNION_BLOCKS, tables.viable)
        """The rows of the classes, and after them rows for words that have several readings."""
        self.blind_row = self._free_row - self._block_count
        self._unions: dict[frozenset[int], int] = {}
        self.known = budget.store.new("known", Word)
        self.list_codes = budget.store.new("list_codes", int)
        """By known word: what run-time lists have worked out for it, or `NONE`."""
        self.readings = budget.store.new("readings", Reading)
        self.has_new_words = False
        self.stems: Any = None
        """The `StemIndex` of the run-time lists in use, if their entries can be parts of words."""
        self.forget()

    def forget(self) -> None:
        self.cache = rows(CachedChunk, CACHE_SLOTS)
        self._long_chunks: dict[object, int] = {}
        self._extended_rows: dict[int, int] = {}
        self.keys: list[str] = []
        """Of each known word."""
        self.cached_count = self.kept_readings = self.reading_count = 0
        blank = Entry.__new__(Entry)
        blank.key, blank.readings, blank.spelling, blank.topic = "", [], NONE, COMMON
        blank.start = blank.end = blank.traits = 0
        self.learn([blank], "")
        self.first_word = self.learn(self.lexicon.boundary(phoenix_text.START), "")
        self.last_word = self.learn(self.lexicon.boundary(phoenix_text.END), "")
        """Of every utterance, or `NONE`."""

    def first_word_of_long(self, chunk: str) -> int:
        """For a chunk that does not fit in a slot of the cache."""
        return self._first_word(chunk, chunk, ())

    def first_word_among_stems(self, chunk: str) -> int:
        """A chunk is cut alike under all lists that have the same words inside it."""
        stems = self.stems.known.get(chunk)
        if stems is None:
            self.budget.spend(STEPS_OF_A_NEW_WORD)
            stems = self.stems.find(chunk)
        return self._first_word((chunk, stems) if stems else chunk, chunk, stems)

    def _first_word(self, key: object, chunk: str, stems: Any) -> int:
        first = self._long_chunks.get(key)
        if first is None:
            first = self.look_up(chunk, stems)
            if len(chunk) <= LONGEST_CACHED_CHUNK:
                self._long_chunks[key] = first
        return first

    def look_up(self, chunk: str, stems: Any) -> int:
        """Learn the words of a new chunk. Returns the first, or `NONE`."""
        if not self.has_new_words and self.lexicon.patterns is not None:
            self.lexicon.patterns.begin()
        self.has_new_words = True
        self.cached_count += 1
        self.budget.spend(len(chunk))
        entries = self.lexicon.entries(chunk, stems)
        self.budget.spend(STEPS_OF_A_NEW_WORD * (1 + len(entries)))
        return self.learn(entries, chunk)

    def learn(self, entries: list[Entry], chunk: str) -> int:
        """Keep the words of a chunk one after another. Returns the first, or `NONE`."""
        for index, entry in enumerate(entries):
            self._keep(entry, chunk, CONTINUES if index + 1 < len(entries) else 0)
        self.kept_readings = self.reading_count
        return len(self.keys) - len(entries) if entries else NONE

    def _keep(self, entry: Entry, chunk: str, traits: int) -> None:
        if len(self.keys) == len(self.known):
            self.known = self.budget.store.grown("known")
        if len(self.keys) == len(self.list_codes):
            self.list_codes = self.budget.store.grown("list_codes")
        first = self.list_codes[len(self.keys)] = NONE
        for symbol, length, cost, flags in reversed(entry.readings):
            first = self.new_reading(symbol, length, cost, flags, first)
            traits |= HAS_LONG_READING if length > 1 else 0
        self.known[len(self.keys)] = layout.Word(
            start=entry.start,
            end=entry.end,
            row=self.row_of(first),
            next_row=self.row_of(NONE),
            traits=entry.traits | traits,
            reading=first,
            skip_end=NONE,
            skip_flags=0,
            correction=NONE,
            before_skips=0,
            before_fillers=0,
            spelling=entry.spelling,
            topic=entry.topic,
            known=len(self.keys),
            initial=ord(chunk[entry.start]) | 32 if entry.end > entry.start else 0,
            second=ord(chunk[entry.start + 1]) | 32 if entry.end > entry.start + 1 else 0,
        )
        self.keys.append(entry.key)

    def new_reading(self, symbol: int, length: int, cost: int, flags: int, following: int) -> int:
        """Unless `learn` keeps it, it lasts for one utterance."""
        if self.reading_count == len(self.readings):
            self.readings = self.budget.store.grown("readings")
        self.readings[self.reading_count] = layout.Reading(symbol, length, cost, flags, following)
        self.reading_count += 1
        return self.reading_count - 1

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

    def row_with(self, row: int, reading: int) -> int:
        """That of a chain whose rest has the row."""
        key = row * len(self._symbol_class) + self.readings[reading].symbol
        known = self._extended_rows.get(key)
        if known is None:
            known = self._extended_rows[key] = self.row_of(reading)
        return known

    def _new_union(self, classes: frozenset[int]) -> int:
        row, blocks = self._free_row, self._block_count
        if row + blocks > len(self.viable):
            return self.blind_row
        for one in classes:
            source = one * blocks
            for block in range(blocks):
                self.viable[row + block].enough |= self.viable[source + block].enough
                self.viable[row + block].first |= self.viable[source + block].first
                self.viable[row + block].second |= self.viable[source + block].second
        self._free_row += blocks
        self._unions[classes] = row
        return row
