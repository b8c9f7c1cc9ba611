"""Which entries are viable where, and whether the cues that conditions look for are there.

A cue is found by running its net, which the chart, a subclass, knows how to do. Every test looks
past skips.
"""

from __future__ import annotations

from slotnet.chart import layout
from slotnet.chart.forest import Forest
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


class Conditions:
    """Holds for the lattice as it was at the last `begin`."""

    def __init__(self, tables: Tables, lattice: Lattice) -> None:
        self.lattice = lattice
        self.budget = lattice.budget
        self.forest = Forest(tables, lattice.budget)
        self._store = lattice.budget.store
        self.entry_net = tables.entry_net
        self._conditions = interleaved(
            layout.Condition,
            tables.condition_kind,
            tables.condition_negated,
            tables.condition_cue,
            tables.condition_rival,
        )
        self.entry_blocks = tables.entry_blocks
        self.entry_bits = self._store.new("entry_bits", "Bits")
        """By position, `entry_blocks` blocks: the entries that are viable there, if `possible`."""
        self.possible = rows("Bits", self.entry_blocks)
        """The entries for which the utterance has the words that they need."""
        self._anywhere = rows("Bits", self.entry_blocks)
        self._utterance = 0
        self._searches = rows(layout.CueSearch, len(tables.entry_net))
        self._ends = self._store.new("cue_ends", int)
        self._end_count = 0
        self.looked_past: set[int] | None = None
        """The positions of the suspects that a condition had to look past."""

    def matches(self, net: int, position: int) -> int:
        """The first in the chain of the net's matches that start at the position."""
        raise NotImplementedError

    def _find_viable_entries(self) -> None:
        lattice, blocks = self.lattice, self.entry_blocks
        positions = lattice.size + 1
        self._utterance += 1
        self._end_count = 0
        self.budget.left -= positions * blocks >> 2
        if positions * blocks > len(self.entry_bits):
            self.entry_bits = self._store.grown("entry_bits", positions * blocks)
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
        if self._is_viable(entry, position) and self.may_occur(entry):
            return self.matches(self.entry_net[entry], position)
        return NONE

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

    def _follows(self, cue: int, position: int) -> bool:
        """Whether the cue, or with no cue the end, comes next."""
        while position != NONE:
            if cue == NONE:
                if position == self.lattice.size:
                    return True
            elif self.entry_matches(cue, position) != NONE:
                return True
            position = self.lattice.words[position].skip_end
        return False

    def _precedes(self, cue: int, position: int) -> bool:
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

    def _begin_search(self, cue: int) -> None:
        self._searches[cue].utterance = self._utterance
        self._searches[cue].first_end = self._searches[cue].found = NONE

    def _last_end(self, cue: int, position: int) -> int:
        """The latest end of the cue up to the position, or `NONE`."""
        if self._searches[cue].utterance != self._utterance:
            self._begin_search(cue)
        if self._searches[cue].first_end == NONE:
            self._make_room_for_ends(cue)
        # A cue that is viable after the last word may match no words, and so end where it starts.
        stop = position + self._is_viable(cue, self.lattice.size)
        if self._searches[cue].scanned < stop:
            self._scan(cue, stop)
        search = self._searches[cue]
        cursor = search.cursor
        while cursor < search.ends_end and self._ends[cursor] <= position:
            cursor += 1
        while self._ends[cursor - 1] > position:
            cursor -= 1
        self.budget.left -= abs(cursor - search.cursor) >> 3
        self._searches[cue].cursor = cursor
        return self._ends[cursor - 1]

    def _make_room_for_ends(self, cue: int) -> None:
        """They begin with `NONE`."""
        first = self._end_count
        self._end_count += self.lattice.size + 2
        if self._end_count > len(self._ends):
            self._ends = self._store.grown("cue_ends", self._end_count)
        self._ends[first] = NONE
        self._searches[cue].first_end, self._searches[cue].scanned = first, 0
        self._searches[cue].ends_end = self._searches[cue].cursor = first + 1

    def _scan(self, cue: int, stop: int) -> None:
        start = self._next_viable(cue, self._searches[cue].scanned, stop)
        while start < stop:
            match = self.matches(self.entry_net[cue], start)
            while match != NONE:
                if not self.lattice.is_said_again(start, self.forest.matches[match].end):
                    self._add_end(cue, self.forest.matches[match].end)
                match = self.forest.matches[match].next
            start = self._next_viable(cue, start + 1, stop)
        self._searches[cue].scanned = stop

    def _add_end(self, cue: int, end: int) -> None:
        place = last = self._searches[cue].ends_end
        while self._ends[place - 1] > end:
            place -= 1
        self.budget.spend(1 + (last - place >> 2))
        if self._ends[place - 1] != end:
            for later in range(last, place, -1):
                self._ends[later] = self._ends[later - 1]
            self._ends[place], self._searches[cue].ends_end = end, last + 1

    def _next_viable(self, cue: int, position: int, stop: int) -> int:
        """The first position from this one on at which the cue is viable, or else `stop`."""
        first, index, bit = position, position * self.entry_blocks + (cue >> 6), cue & 63
        while position < stop and not self.entry_bits[index] >> bit & 1:
            position, index = position + 1, index + self.entry_blocks
        self.budget.left -= position - first >> 3
        return position

    def _next_start(self, cue: int, position: int) -> int:
        """The earliest start of the cue from the position on, or a position past the last."""
        if self._searches[cue].utterance != self._utterance:
            self._begin_search(cue)
        asked, found = self._searches[cue].asked, self._searches[cue].found
        if asked <= position <= found:
            return found
        stop = asked if position < asked <= found else self.lattice.size + 1
        start = self._next_viable(cue, position, stop)
        while start < stop and self.matches(self.entry_net[cue], start) == NONE:
            start = self._next_viable(cue, start + 1, stop)
            self.budget.left -= 1
        start = found if start == asked <= found else start
        self._searches[cue].asked, self._searches[cue].found = position, start
        return start
