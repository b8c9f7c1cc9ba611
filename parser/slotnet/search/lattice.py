"""The words of one utterance, with the readings of each.

A *position* is a gap between words: 0 before the first, `size` after the last. A reading leads
from the position before a word to a later one. The last position has one, as `UNKNOWN`.
"""

from slotnet import phoenix_text
from slotnet.errors import LimitError
from slotnet.limits import MAX_CHARACTERS, MAX_PATTERN_WORD, MAX_WORDS
from slotnet.network.tables import COMMON, CUT_OFF, FOREIGN, NONE, OWN, UNKNOWN, Tables
from slotnet.search.columns import column, grown
from slotnet.search.lexicon import Lexicon, Reading
from slotnet.search.live_lists import Found
from slotnet.text import key_of

FIRST_ROOM = 64


class Lattice:
    """Holds one utterance at a time."""

    def __init__(self, tables: Tables, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.planes = self._lexicon.planes
        self._symbol_class = tables.symbol_class
        self._block_count = tables.block_count
        self.size = 0
        self.offsets = column(2 * FIRST_ROOM)
        """The start and the end of each word, in characters."""
        self.spelling = column(FIRST_ROOM)
        self.topic = column(FIRST_ROOM)
        self.has_foreign_words = False
        self.position_readings = column(FIRST_ROOM)
        self.sole_row = column(FIRST_ROOM)
        """By position: one row for all its readings, if they are of one word and no path can get
        round it; else `NONE`."""
        self.reading_symbol = column()
        self.reading_row = column()
        """Where the row of its class starts in the tables of what is viable."""
        self.reading_end = column()
        self.reading_cost = column()
        self._reading_count = 0
        self.has_long_readings = False

    def read(self, text: str) -> None:
        """Take in an utterance."""
        if len(text) > MAX_CHARACTERS:
            raise LimitError(f"the utterance has more than {MAX_CHARACTERS:,} characters; split it")
        self.size = 0
        self.has_long_readings = self.has_foreign_words = False
        self._reading_count = 0
        if self._lexicon.is_phoenix:
            self._read_as_phoenix(text)
        else:
            self._read_words(text)
        self._close()

    def add_readings(self, found: Found, words: list[str]) -> None:
        """Let the words of each entry be read as its list's symbol too."""
        by_start: list[list[tuple[int, int, int]]] = [[] for _ in range(self.size)]
        for position in range(self.size):
            first, last = self.position_readings[position], self.position_readings[position + 1]
            for reading in range(first, last):
                length = self.reading_end[reading] - position
                by_start[position].append(
                    (self.reading_symbol[reading], self.reading_cost[reading], length)
                )
        for (symbol, start, end), (_, cost) in found.items():
            by_start[start].append((symbol, cost, end - start))
            for position in range(start, end):  # Known now, they can be seen to be repeated.
                self.topic[position] = OWN
                if self.spelling[position] < CUT_OFF and not cost:
                    self.spelling[position] = self._lexicon.spelling_of(key_of(words[position]))
        self.size = self._reading_count = 0
        for of_word in by_start:
            self.position_readings[self.size] = self._reading_count
            for symbol, own_cost, length in of_word:
                self._add_reading(symbol, own_cost, length)
            self.size += 1
        self._close()

    def cut_off(self, position: int) -> None:
        """Let nothing read the word after the position."""
        self.spelling[position] = CUT_OFF
        self.topic[position] = COMMON
        for reading in range(
            self.position_readings[position], self.position_readings[position + 1]
        ):
            self.reading_symbol[reading] = CUT_OFF

    def words(self, text: str) -> list[str]:
        """The text of each word, or "" for a cut-off."""
        words = []
        for word in range(self.size):
            end = self.offsets[2 * word + 1] if self.spelling[word] != CUT_OFF else 0
            words.append(text[self.offsets[2 * word] : end])
        return words

    def key(self, text: str, position: int) -> str:
        """That of the word after the position."""
        return key_of(text[self.offsets[2 * position] : self.offsets[2 * position + 1]])

    def reads_any(self, position: int, symbols: set[int]) -> bool:
        """Whether the word after the position is spelt as one of the symbols."""
        return position < self.size and self.spelling[position] in symbols

    def is_in_code(self, start: int, end: int) -> bool:
        """Whether the words are single letters, or digits beside more digits or letters."""
        has_digit = False
        for position in range(start, end):
            if self.spelling[position] not in self._lexicon.letters:
                has_digit = True
                if self.spelling[position] not in self._lexicon.digits:
                    return False
        return not has_digit or end - start > 2 or self._is_sign(start - 1) or self._is_sign(end)

    def _is_sign(self, position: int) -> bool:
        return position >= 0 and (
            self.reads_any(position, self._lexicon.digits)
            or self.reads_any(position, self._lexicon.letters)
        )

    def _close(self) -> None:
        self.position_readings[self.size] = self._reading_count
        self._add_reading(UNKNOWN, 0, 0)
        self.position_readings[self.size + 1] = self._reading_count
        self.sole_row[self.size + 1] = self.sole_row[self.size]

    def _read_as_phoenix(self, text: str) -> None:
        if self._lexicon.first_word is not None:
            self._add_chunk(self._lexicon.first_word, 0)
        self._read_words(phoenix_text.without_comments(text) if "#" in text else text)
        if self._lexicon.first_word is not None and self.size > 1:
            self.offsets[0] = self.offsets[1] = self.offsets[2]
        if self._lexicon.last_word is not None:
            self._add_chunk(
                self._lexicon.last_word, self.offsets[2 * self.size - 1] if self.size else 0
            )

    def _read_words(self, text: str) -> None:
        length = len(text)
        end = 0
        while end < length:
            start, checksum = end, 0
            while end < length and not (character := text[end]).isspace():
                checksum = (checksum * 31 + ord(character)) & 0xFFFFFF
                end += 1
            if end - start > MAX_PATTERN_WORD:
                for first in self._lexicon.look_up_long(text[start:end]):
                    self._add_chunk(first, start)
            elif start < end:
                self._add_chunk(self._lexicon.look_up(text, start, end, checksum), start)
            end += 1

    def is_unknown(self, position: int) -> bool:
        """Whether no net can read on from the position."""
        return self.reading_symbol[self.position_readings[position]] == UNKNOWN and (
            self.position_readings[position + 1] == self.position_readings[position] + 1
        )

    def _add_chunk(self, reading: Reading | None, chunk_start: int) -> None:
        while reading is not None:
            if self.size == MAX_WORDS:
                raise LimitError(f"the utterance has more than {MAX_WORDS:,} words; split it")
            if self.size + 3 > len(self.position_readings):
                self._grow_positions()
            self.position_readings[self.size] = self._reading_count
            self.offsets[2 * self.size] = chunk_start + reading.start
            self.offsets[2 * self.size + 1] = chunk_start + reading.end
            self.spelling[self.size] = reading.spelling
            self.topic[self.size] = reading.topic
            self.has_foreign_words |= reading.topic == FOREIGN
            self._add_reading(reading.symbol, reading.cost, reading.length)
            shared_row = reading.row
            reading = reading.next
            while reading is not None and reading.start == NONE:
                self._add_reading(reading.symbol, reading.cost, reading.length)
                reading = reading.next
                self.sole_row[self.size] = shared_row
            self.size += 1

    def _grow_positions(self) -> None:
        self.position_readings = grown(self.position_readings)
        self.spelling = grown(self.spelling)
        self.topic = grown(self.topic)
        self.sole_row = grown(self.sole_row)
        self.offsets = grown(self.offsets)

    def _add_reading(self, symbol: int, cost: int, length: int) -> None:
        reading = self._reading_count
        if reading == len(self.reading_symbol):
            self._grow_readings()
        self.reading_symbol[reading] = symbol
        self.reading_row[reading] = self._symbol_class[symbol] * self._block_count
        self.reading_end[reading] = self.size + length
        self.reading_cost[reading] = cost
        is_first = reading == self.position_readings[self.size]
        self.sole_row[self.size] = self.reading_row[reading] if is_first and length <= 1 else NONE
        self._reading_count += 1
        if length > 1:
            self.has_long_readings = True

    def _grow_readings(self) -> None:
        self.reading_symbol = grown(self.reading_symbol)
        self.reading_row = grown(self.reading_row)
        self.reading_end = grown(self.reading_end)
        self.reading_cost = grown(self.reading_cost)
