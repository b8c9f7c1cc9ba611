"""Which entries are viable where, and whether the cues that conditions look for are there.

A cue is found by running its net, which the chart, a subclass, knows how to do. Every test looks
past skips.
"""

from __future__ import annotations

from slotnet.chart import layout
from slotnet.chart.forest import Forest
from slotnet.chart.layout import Condition, CueSearch, LookBack
from slotnet.lattice.lattice import Lattice
from slotnet.lattice.layout import DOUBTED, LONGEST_REPEAT
from slotnet.network.tables import (
    AT_END,
    AT_START,
    FOLLOWED_BY,
    LAST_CUE,
    NONE,
    PRECEDED_BY,
    Tables,
)
from slotnet.support.records import interleaved, rows

LONGEST_CUE = 12


class Conditions:
    """Holds for the lattice as it was at the last `begin`."""

    def __init__(self, tables: Tables, lattice: Lattice) -> None:
        self.lattice = lattice
        self.budget = lattice.budget
        self.forest = Forest(tables, lattice.budget)
        self.entry_net = tables.entry_net
        self._conditions = interleaved(
            Condition,
            tables.condition_kind,
            tables.condition_negated,
            tables.condition_cue,
            tables.condition_rival,
        )
        self.entry_blocks = tables.entry_blocks
        self.entry_bits = self.budget.store.new("entry_bits", "Bits")
        """By position, `entry_blocks` blocks: the entries that are viable there, if `possible`."""
        self.possible = rows("Bits", self.entry_blocks)
        """The entries for which the utterance has the words that they need."""
        self._anywhere = rows("Bits", self.entry_blocks)
        self._searches = rows(CueSearch, len(tables.entry_net))
        self._last_ends = self.budget.store.new("last_ends", "Long")
        """For each cue that has been looked for, a row with its latest end up to each position."""
        self._first_origin = self._next_origin = 1
        """Each row numbers its positions on from the last, even that of an earlier utterance. So
        none needs clearing: what is left in it lies before its origin."""
        self.look_backs = self.budget.store.new("look_backs", LookBack)
        self.look_back_count = 0
        self.looked_past: set[int] | None = None
        """The positions of the suspects that a condition had to look past."""

    def matches(self, net: int, position: int) -> int:
        """The first in the chain of the net's matches that start at the position."""
        raise NotImplementedError

    def _find_viable_entries(self) -> None:
        lattice, blocks = self.lattice, self.entry_blocks
        positions = lattice.size + 1
        self._first_origin = self._next_origin
        self.budget.left -= positions * blocks >> 2
        if positions * blocks > len(self.entry_bits):
            self.entry_bits = self.budget.store.grown("entry_bits", positions * blocks)
        for block in range(blocks):
            possible = anywhere = 0
            for position in range(positions):
                row, next_row = lattice.words[position].row, lattice.words[position].next_row
                here, second = lattice.viable[row + block], lattice.viable[next_row + block].second
                viable = here.enough | here.first & second
                self.entry_bits[position * blocks + block] = viable
                anywhere |= viable
                possible |= lattice.viable[row + blocks + block].enough
            self.possible[block], self._anywhere[block] = possible, anywhere & possible

    def may_occur(self, entry: int) -> bool:
        return entry != NONE and self._anywhere[entry >> 6] >> (entry & 63) & 1 == 1

    def _is_viable(self, entry: int, position: int) -> bool:
        return self.entry_bits[position * self.entry_blocks + (entry >> 6)] >> (entry & 63) & 1 == 1

    def entry_matches(self, entry: int, position: int) -> int:
        if self.may_occur(entry) and self._is_viable(entry, position):
            return self.matches(self.entry_net[entry], position)
        return NONE

    def longest_end(self, match: int) -> int:
        """The furthest end in a chain that is not inside a word, or `NONE`."""
        end = NONE
        while match != NONE:
            if not self.lattice.is_inside_word(self.forest.matches[match].end):
                end = max(end, self.forest.matches[match].end)
            match = self.forest.matches[match].next
        return end

    def holds(self, number: int, position: int) -> bool:
        condition = self._conditions[number]
        kind, cue, rival = condition.kind, condition.cue, condition.rival
        if kind == AT_END:
            found = self._follows(NONE, position)
        elif kind == AT_START:
            found = self.lattice.words[position].before_skips == 0
        elif not self.may_occur(cue):
            found = False
        elif kind == FOLLOWED_BY:
            found = self._follows(cue, position)
        elif kind == PRECEDED_BY:
            found = self._precedes(cue, position) or (
                condition.is_negated != 0 and self._is_among_skips(cue, position)
            )
        elif kind == LAST_CUE:
            end = self._last_end(cue, position)
            found = end != NONE and not (
                self.may_occur(rival) and self._last_end(rival, position) > end
            )
        else:
            start = self._next_start(cue, position)
            found = start <= self.lattice.size and not (
                self.may_occur(rival) and self._next_start(rival, position) < start
            )
        return found != condition.is_negated

    def _note_look_back(self, run: int, position: int, cue: int) -> None:
        if self.look_back_count == len(self.look_backs):
            self.look_backs = self.budget.store.grown("look_backs")
        self.look_backs[self.look_back_count] = layout.LookBack(run, position, cue)
        self.look_back_count += 1

    def last_match(self, cue: int, position: int) -> int:
        """The longest of those that end last up to the position, or `NONE`."""
        end = self._last_end(cue, position)
        for start in range(max(0, end - LONGEST_CUE), end):
            match = self.entry_matches(cue, start)
            while match != NONE:
                if self.forest.matches[match].end == end:
                    return match
                match = self.forest.matches[match].next
        return NONE

    def _follows(self, cue: int, position: int) -> bool:
        """Whether the cue, or with no cue the end, comes next."""
        while position != NONE:
            is_end = cue == NONE and position == self.lattice.size
            if is_end or self.entry_matches(cue, position) != NONE:
                return True
            position = self.lattice.words[position].skip_end
        return False

    def _precedes(self, cue: int, position: int) -> bool:
        if self.lattice.words[position].before_skips == position:
            return self._ends_at(cue, position)
        end = self._last_end(cue, position)
        if end < self.lattice.words[position].before_skips:
            return False
        if end < position and self.lattice.words[end].skip_flags & DOUBTED:
            self.looked_past = self.looked_past or set()
            self.looked_past.add(end)
        return True

    def _is_among_skips(self, cue: int, position: int) -> bool:
        """The first copy of a repeat allows nothing after it, but may forbid something."""
        first = max(self.lattice.words[position].before_skips, position - 2 * LONGEST_REPEAT)
        for start in range(first, position):
            match = self.entry_matches(cue, start)
            while match != NONE:
                if self.forest.matches[match].end <= position:
                    return True
                match = self.forest.matches[match].next
        return False

    def _search_for(self, cue: int) -> CueSearch:
        if self._searches[cue].origin < self._first_origin:
            self._begin_search(cue)
        return self._searches[cue]

    def _begin_search(self, cue: int) -> None:
        self._searches[cue] = layout.CueSearch(
            self._next_origin, scanned=0, carried=0, asked=0, found=NONE
        )
        self._next_origin += self.lattice.size + 2
        room = self._next_origin - self._first_origin
        if room > len(self._last_ends):
            self._last_ends = self.budget.store.grown("last_ends", room)
        self.budget.left -= self.lattice.size >> 2

    def _last_end(self, cue: int, position: int) -> int:
        """The latest end of the cue up to the position, or `NONE`."""
        origin = self._scan(cue, position)
        row, carried = origin - self._first_origin, self._searches[cue].carried
        for here in range(row + carried, row + position):
            self._last_ends[here + 1] = max(self._last_ends[here + 1], self._last_ends[here])
        self._searches[cue].carried = max(carried, position)
        return max(NONE, self._last_ends[row + position] - origin)

    def _ends_at(self, cue: int, position: int) -> bool:
        """Most conditions ask only this, so that no end has to be carried along their rows."""
        end = self._scan(cue, position) + position
        return self._last_ends[end - self._first_origin] == end

    def _scan(self, cue: int, position: int) -> int:
        """Put each end of the cue up to the position in its row. Returns the row's origin."""
        search, blocks = self._search_for(cue), self.entry_blocks
        # A cue that is viable after the last word may match no words, and so end where it starts.
        stop = position + self._is_viable(cue, self.lattice.size)
        index, shift = search.scanned * blocks + (cue >> 6), cue & 63
        for start in range(search.scanned, stop):
            if self.entry_bits[index] >> shift & 1:
                self._note_ends(cue, start, search.origin)
            index += blocks
        self._searches[cue].scanned = max(search.scanned, stop)
        return search.origin

    def _note_ends(self, cue: int, start: int, origin: int) -> None:
        match = self.matches(self.entry_net[cue], start)
        while match != NONE:
            end, match = self.forest.matches[match].end, self.forest.matches[match].next
            if not self.lattice.is_said_again(start, end):
                self._last_ends[origin + end - self._first_origin] = origin + end
            self.budget.left -= 1

    def _next_start(self, cue: int, position: int) -> int:
        """The earliest start of the cue from the position on, or a position past the last."""
        search, start = self._search_for(cue), position
        if search.asked <= position <= search.found:
            return search.found
        stop = search.asked if position < search.asked else self.lattice.size + 1
        while start < stop and self.entry_matches(cue, start) == NONE:
            start += 1
        self.budget.left -= start - position >> 1
        start = search.found if start == search.asked > position else start
        self._searches[cue].asked, self._searches[cue].found = position, start
        return start
