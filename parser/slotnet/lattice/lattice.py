"""The words of one utterance, and the edges between its positions. `layout` describes them."""

from __future__ import annotations

from slotnet.errors import LimitError
from slotnet.lattice import layout
from slotnet.lattice.layout import (
    BLANK,
    CACHE_SLOTS,
    CONTINUES,
    DOUBTED,
    HALF_A_REPEAT,
    HAS_CORRECTION,
    HAS_DETOUR,
    HAS_LONG_READING,
    IS_JOINT,
    IS_MEETING,
    IS_NOISE,
    IS_NUMBER,
    LATER_PIECE,
    LONGEST_REPEAT,
    LONGEST_UNSPACED_REPEAT,
    MAY_STUMBLE,
    MOST_CACHED_WORDS,
    MOST_PIECES_OF_A_REPEAT,
    MOST_SKIPS_IN_A_ROW,
    REPEATED,
    SKIPS,
    WORD_WORTH,
    Word,
)
from slotnet.lattice.vocabulary import Vocabulary
from slotnet.limits import MAX_CHARACTERS, MAX_WORDS
from slotnet.network.tables import NONE, Tables
from slotnet.support.budget import Budget
from slotnet.support.records import POSITIONS, rows
from slotnet.words import phoenix_text

FIRST_UNSPACED, END_OF_UNSPACED_LETTERS = 0xE00, 0x1800
PAIRS = 4096


class Lattice(Vocabulary):
    """Holds one utterance at a time. Edges are added to it, and none is ever taken away."""

    def __init__(self, tables: Tables, budget: Budget) -> None:
        super().__init__(tables, budget)
        self.text = ""
        self.size = 0
        self.words = budget.store.new("words", Word, POSITIONS)
        self.traits = 0
        """Those that any of its words has."""
        self.is_tidy = True
        """Whether all its white space is single plain spaces."""
        self._last_pairs = rows(int, PAIRS)
        """By a hash of two words: where they were last seen, perhaps in another utterance."""
        self._reads_stumbles = tables.reads_stumbles
        self.may_have_codes = not tables.is_one_sentence
        """If all words must be read, skipping a copy cannot shorten a code that a rule reads."""

    def read(self, text: str) -> None:
        """Take in an utterance, with the readings that the lexicon has for its words."""
        if len(text) > MAX_CHARACTERS:
            raise LimitError(f"the utterance has more than {MAX_CHARACTERS:,} characters; split it")
        if max(self.cached_count, len(self.keys)) >= MOST_CACHED_WORDS:
            self.forget()
        self.text, self.reading_count = text, self.kept_readings
        self.size = self.traits = 0
        self.is_tidy, self.has_new_words = True, False
        self._add_words(self.first_word, 0)
        if self.lexicon.is_phoenix and "#" in text:
            text = phoenix_text.without_comments(text)
        self._split(text)
        if self.first_word != NONE and self.size > 1:
            self.words[0].start = self.words[0].end = self.words[1].start
        self._add_words(self.last_word, self.words[self.size - 1].end if self.size else 0)
        self._link_words()
        self.budget.spend(self.size + (len(text) >> 3))

    def _split(self, text: str) -> None:
        """A short ASCII chunk is packed into two numbers as it is read, so it needs no string."""
        length = head = tail = end = 0
        is_packed = True
        for character in text:
            if " " < character < "\x7f":
                if length < 9:
                    head = head << 7 | ord(character)
                elif length < 18:
                    tail = tail << 7 | ord(character)
                else:
                    is_packed = False
                length += 1
            elif character == " " or character.isspace():
                if length:
                    self._add_chunk(text, end - length, end, head if is_packed else 0, tail)
                if character != " " or (end and not length):
                    self.is_tidy = False
                length = head = tail = 0
                is_packed = True
            else:
                is_packed = False
                length += 1
            end += 1
        if length:
            self._add_chunk(text, end - length, end, head if is_packed else 0, tail)

    def _add_chunk(self, text: str, start: int, end: int, head: int, tail: int) -> None:
        if self.stems is not None:
            first = self.first_word_among_stems(text[start:end])
        elif not head:
            first = self.first_word_of_long(text[start:end])
        else:
            slot = (head + tail) % CACHE_SLOTS
            while self.cache[slot].head and (
                self.cache[slot].head != head or self.cache[slot].tail != tail
            ):
                slot = (slot + 101) % CACHE_SLOTS
                self.budget.left -= 1
            if self.cache[slot].head:
                first = self.cache[slot].word
            else:
                first = self.look_up(text[start:end], ())
                if self.cached_count <= MOST_CACHED_WORDS:
                    self.cache[slot] = layout.CachedChunk(head, tail, first)
        self._add_words(first, start)

    def _add_words(self, known: int, chunk_start: int) -> None:
        while known != NONE:
            position = self.size
            if position == MAX_WORDS:
                raise LimitError(f"the utterance has more than {MAX_WORDS:,} words; split it")
            self.words[position] = self.known[known]
            self.words[position].start += chunk_start
            self.words[position].end += chunk_start
            self.traits |= self.known[known].traits
            self.size = position + 1
            known = known + 1 if self.known[known].traits & CONTINUES else NONE

    def _link_words(self) -> None:
        """Put a blank after the last word, and tell each word what comes next."""
        size = self.size
        self.words[size] = self.known[BLANK]
        self.words[size].start = self.words[size].end = len(self.text)
        for position in range(size):
            self.words[position].next_row = self.words[position + 1].row
            self.words[position].before_skips = self.words[position].before_fillers = position
        self.words[size].before_skips = self.words[size].before_fillers = size
        self.mark_possible_stumbles()
        for position in range(size if self.traits & HAS_LONG_READING else 0):
            self._note_long_readings(position)

    def mark_possible_stumbles(self) -> None:
        first = second = third = initial = next_second = NONE
        for position in range(self.size - 1 if self._reads_stumbles else -1, -1, -1):
            word = self.words[position]
            if word.spelling == LATER_PIECE:
                continue
            may_stumble = word.spelling != NONE and word.spelling in (first, second, third)
            may_stumble = may_stumble or (
                word.initial == initial and word.second in (0, next_second)
            )
            if max(word.initial, initial) >= FIRST_UNSPACED:
                may_stumble = self._comes_again(position) or (
                    may_stumble and not self.is_letter(position)
                )
            if may_stumble:
                self.words[position].traits |= MAY_STUMBLE
                self.traits |= MAY_STUMBLE
            first, second, third = word.spelling, first, second
            initial, next_second = word.initial, word.second

    def longest_repeat(self, position: int) -> int:
        """In words. It is longer where this word or the next is of a script with no spaces."""
        word = self.words[position]
        is_unspaced = max(word.initial, self.words[position + 1].initial) >= FIRST_UNSPACED
        return (
            LONGEST_UNSPACED_REPEAT if is_unspaced and word.traits & CONTINUES else LONGEST_REPEAT
        )

    def is_letter(self, position: int) -> bool:
        """In Thai and its like, a character is no syllable, and is often doubled."""
        word = self.words[position]
        return (
            FIRST_UNSPACED <= word.initial < END_OF_UNSPACED_LETTERS
            and word.traits & CONTINUES != 0
        )

    def _comes_again(self, position: int) -> bool:
        """Whether it and the next word do so. It is asked of each position, from the right."""
        first, second = self.words[position].spelling, self.words[position + 1].spelling
        pair = ((first & 0xFFFF) * 31 + (second & 0xFFFF)) & (PAIRS - 1)
        other, self._last_pairs[pair] = self._last_pairs[pair], position
        if first == NONE or not position + 1 < other < self.size:
            return False
        return self.words[other].spelling == first and self.words[other + 1].spelling == second

    def _note_long_readings(self, position: int) -> None:
        reading = self.words[position].reading
        while reading != NONE:
            if self.readings[reading].length > 1:
                self.traits |= HAS_LONG_READING
                self.words[position].next_row = self.blind_row
                self.words[position + self.readings[reading].length].traits |= IS_MEETING
            reading = self.readings[reading].next

    def add_reading(self, symbol: int, start: int, end: int, cost: int, flags: int) -> None:
        reading = self.new_reading(symbol, end - start, cost, flags, self.words[start].reading)
        self.words[start].reading = reading
        self.words[start].row = self.row_with(self.words[start].row, reading)
        if start and self.words[start - 1].next_row != self.blind_row:
            self.words[start - 1].next_row = self.words[start].row
        self._note_long_readings(start)

    def add_skip(self, start: int, end: int, flags: int) -> None:
        """A position has one skip at most. `join_skips` must follow the last of them."""
        self.words[start].skip_end, self.words[start].skip_flags = end, flags | SKIPS
        self._add_detour(start, end)

    def add_correction(self, start: int, end: int) -> None:
        self.words[start].correction = end
        self.traits |= HAS_CORRECTION
        self._add_detour(start, end)

    def _add_detour(self, start: int, end: int) -> None:
        self.traits |= HAS_DETOUR
        self.words[start].traits |= HAS_DETOUR
        self.words[end].traits |= IS_MEETING
        if start:
            self.words[start - 1].next_row = self.blind_row

    def join_skips(self) -> None:
        """Work out where each run of skips starts, and cut the way through a long run short."""
        for start in range(self.size):
            end = self.words[start].skip_end
            if end != NONE:
                first = min(self.words[end].before_skips, self.words[start].before_skips)
                self.words[end].before_skips = first
                if not self.words[start].skip_flags & (DOUBTED | REPEATED):
                    first = min(self.words[end].before_fillers, self.words[start].before_fillers)
                    self.words[end].before_fillers = first
        for start in range(self.size - 1, -1, -1):
            end = after = self.words[start].skip_end
            for _ in range(MOST_SKIPS_IN_A_ROW + 1):
                after = NONE if after == NONE else self.words[after].skip_end
            if after != NONE:
                self.words[start].skip_end = self.words[end].skip_end
                self.words[start].skip_flags |= self.words[end].skip_flags

    def is_said_again(self, start: int, end: int) -> bool:
        """Whether the words lie in the first copy of a repeat, and it is no number by itself."""
        if not self.traits & HAS_DETOUR or start == end:
            return False
        reach = LONGEST_REPEAT * (MOST_PIECES_OF_A_REPEAT if self.traits & IS_JOINT else 1)
        for position in range(max(0, end - reach), start + 1):
            word = self.words[position]
            if word.skip_flags & REPEATED and word.skip_end >= end:
                return word.skip_end > position + 1 or not word.traits & IS_NUMBER
        return False

    def cost_of_stumbles(self, start: int, end: int) -> int:
        """Where all words must be read, a wildcard over these pays what a way round each would.

        So the template's words take a stumble if they can, and the wildcard keeps it if not.
        """
        cost = 0
        for position in range(end):
            word = self.words[position]
            if position >= start and word.traits & IS_NOISE:
                cost += WORD_WORTH
            if position >= start and word.correction != NONE:
                cost += WORD_WORTH * (word.correction - position) + (WORD_WORTH >> 1)
            if word.skip_flags & REPEATED and not self.words[word.skip_end - 1].traits & CONTINUES:
                after_copies = 2 * word.skip_end - position
                if position < start < after_copies or end < after_copies:
                    cost += HALF_A_REPEAT
                elif position >= start:
                    cost += WORD_WORTH * (word.skip_end - position)
        return cost

    def is_inside_word(self, position: int) -> bool:
        """Whether the position lies between two parts of a word, where no root starts or ends."""
        return self.traits & IS_JOINT != 0 and self.words[position].spelling == LATER_PIECE

    def word_after(self, position: int) -> int:
        """Where the next word starts, past all the parts of this one."""
        position += 1
        while position < self.size and self.is_inside_word(position):
            position += 1
        return position

    def word(self, position: int) -> str:
        """The text of the word after the position."""
        return self.text[self.words[position].start : self.words[position].end]

    def key(self, position: int) -> str:
        return self.keys[self.words[position].known]
