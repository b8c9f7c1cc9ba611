"""What surrounds a position: the fillers there, and the cues that conditions look for.

Both are found by running nets, which the chart, a subclass, knows how to do.
"""

from slotnet.network.tables import (
    AT_END,
    AT_START,
    BLOCK,
    FOLLOWED_BY,
    LAST_CUE,
    NONE,
    PRECEDED_BY,
    Tables,
)
from slotnet.search import stumbles
from slotnet.search.columns import bits, column, grown
from slotnet.search.lattice import Lattice
from slotnet.search.lexicon import WORD_WORTH
from slotnet.search.memo import Memo


class Context:
    """Holds for the utterance that the lattice held at the last `begin`."""

    def __init__(self, tables: Tables, lattice: Lattice) -> None:
        self._lattice = lattice
        self.memo = Memo(tables.ranks_by_words)
        self._entry_net = tables.entry_net
        self._filler_entry = tables.filler_entry
        self._condition_kind = tables.condition_kind
        self._condition_negated = tables.condition_negated
        self._condition_cue = tables.condition_cue
        self._condition_rival = tables.condition_rival

        self.entry_blocks = (len(tables.entry_net) + BLOCK - 1) // BLOCK
        self.entry_bits = bits()
        """By position, `entry_blocks` blocks: the entries that are viable there."""
        self._viable_anywhere = bits(self.entry_blocks + 1)

        self._reads_stumbles = tables.reads_stumbles
        self._filler_arc = tables.filler_arc
        self.has_stumbles = self._forgets_past = False
        self.stumbles: list[tuple[int, int]] = []
        """The start and the end of each, if `has_stumbles`."""
        self._has_fillers = False
        self._filler_match = column()
        """By position: the longest filler that starts there."""
        self._before_fillers = column()
        """By position: where the run of fillers that ends there starts."""

        self._first_cue = len(tables.root_role)
        self._cue_row = column(len(tables.entry_net))
        """Where a cue's row starts in the next two, which have a number for each position."""
        self._last_cue_end = column()
        self._next_cue_start = column()
        self._cue_entries = 0

    def matches(self, net: int, position: int) -> int:
        """The list of the net's matches that start at the position."""
        raise NotImplementedError

    def matches_without_past(self, net: int, position: int) -> int:
        """Those that it would have if no cue had come before."""
        self.memo.forget_runs()
        self._forgets_past = True
        matches = self.matches(net, position)
        self._forgets_past = False
        self.memo.forget_runs()
        return matches

    def _find_viable_entries(self, is_update: bool) -> None:
        raise NotImplementedError

    def _find_context(self) -> None:
        self.has_stumbles = self._has_fillers = False
        self._look_afresh(False)
        if self._may_occur(self._filler_entry) or (
            self._reads_stumbles and stumbles.may_stumble(self._lattice)
        ):
            self._find_fillers()

    def _look_afresh(self, is_update: bool) -> None:
        blocks = (self._lattice.size + 1) * self.entry_blocks
        if blocks > len(self.entry_bits):
            self.entry_bits = bits(2 * blocks)
        self._find_viable_entries(is_update)
        self._cue_entries = 0
        for cue in range(self._first_cue, len(self._cue_row)):
            self._cue_row[cue] = NONE

    # Fillers

    def _find_fillers(self) -> None:
        self._clear_fillers()
        found = False
        for position in range(self._lattice.size if self._may_occur(self._filler_entry) else 0):
            match = self.memo.longest(self.entry_matches(self._filler_entry, position))
            if match != NONE and self.memo.match_end[match] > position:
                found = True
                self._filler_match[position] = match
        if self._reads_stumbles and (found or stumbles.may_stumble(self._lattice)):
            self._find_stumbles()
        if found or self.has_stumbles:
            self._start_skipping()

    def _clear_fillers(self) -> None:
        positions = self._lattice.size + 1
        if positions > len(self._filler_match):
            self._filler_match = column(2 * positions)
            self._before_fillers = column(2 * positions)
        for position in range(positions):
            self._filler_match[position] = NONE
            self._before_fillers[position] = position

    def _find_stumbles(self) -> None:
        ends = [NONE] * (self._lattice.size + 1)
        for position in range(self._lattice.size):
            if self._filler_match[position] != NONE:
                ends[position] = self.memo.match_end[self._filler_match[position]]
        self.stumbles = stumbles.find_stumbles(self._lattice, ends)
        for start, end in self.stumbles:
            self._filler_match[start] = self.memo.add_skip(start, end, self._filler_arc)
            self.has_stumbles = True

    def _start_skipping(self) -> None:
        for start in range(self._lattice.size):
            match = self._filler_match[start]
            if match != NONE:
                end = self.memo.match_end[match]
                self._lattice.sole_row[start] = NONE
                self.memo.match_cost[match] = WORD_WORTH * (end - start)
                self._before_fillers[end] = min(
                    self._before_fillers[end], self._before_fillers[start]
                )
        self.memo.forget_runs()  # What ran so far could not skip.
        self._has_fillers = True
        self._look_afresh(True)

    def before_fillers(self, position: int) -> int:
        return self._before_fillers[position] if self._has_fillers else position

    def after_filler(self, position: int) -> int:
        if not self._has_fillers or self._filler_match[position] == NONE:
            return NONE
        return self.memo.match_end[self._filler_match[position]]

    # Conditions

    def _holds(self, condition: int, position: int) -> bool:
        kind = self._condition_kind[condition]
        cue, rival = self._condition_cue[condition], self._condition_rival[condition]
        before = self.before_fillers(position)
        if kind in (FOLLOWED_BY, AT_END):
            found = self._follows(cue, position)
        elif kind == AT_START:
            found = before == 0
        elif self._forgets_past and kind in (PRECEDED_BY, LAST_CUE):
            found = False
        elif kind == PRECEDED_BY:
            found = self._last_end(cue, position) >= before
        elif kind == LAST_CUE:
            found = self._last_end(cue, position) >= max(0, self._last_end(rival, position))
        else:
            nearest = min(self._lattice.size, self._next_start(rival, position))
            found = self._next_start(cue, position) <= nearest
        return found != self._condition_negated[condition]

    def _follows(self, cue: int, position: int) -> bool:
        """Whether the cue, or with no cue the end, comes next."""
        while position != NONE:
            if cue == NONE:
                if position == self._lattice.size:
                    return True
            elif self.entry_matches(cue, position) != NONE:
                return True
            position = self.after_filler(position)
        return False

    def entry_matches(self, entry: int, position: int) -> int:
        if self.entry_bits[position * self.entry_blocks + (entry >> 5)] >> (entry & 31) & 1:
            return self.matches(self._entry_net[entry], position)
        return NONE

    def _may_occur(self, cue: int) -> bool:
        return cue != NONE and self._viable_anywhere[cue >> 5] >> (cue & 31) & 1 == 1

    def _last_end(self, cue: int, position: int) -> int:
        """The latest end of the cue up to the position, or `NONE`."""
        if not self._may_occur(cue):
            return NONE
        row = self._scan(cue)
        return self._last_cue_end[row + position]

    def _next_start(self, cue: int, position: int) -> int:
        """The earliest start of the cue from the position on, or a position past the last."""
        if not self._may_occur(cue):
            return self._lattice.size + 1
        row = self._scan(cue)
        return self._next_cue_start[row + position]

    def _scan(self, cue: int) -> int:
        """Look for the cue everywhere, once. Returns its row."""
        if self._cue_row[cue] != NONE:
            return self._cue_row[cue]
        row, positions = self._cue_entries, self._lattice.size + 1
        self._cue_row[cue] = row
        self._cue_entries += positions
        if self._cue_entries > len(self._last_cue_end):
            self._last_cue_end = grown(self._last_cue_end, self._cue_entries)
            self._next_cue_start = grown(self._next_cue_start, self._cue_entries)
        next_start = positions
        block, bit = positions * self.entry_blocks + (cue >> 5), cue & 31
        for position in range(positions - 1, -1, -1):
            self._last_cue_end[row + position] = NONE
            block -= self.entry_blocks
            if self.entry_bits[block] >> bit & 1:
                match = self.matches(self._entry_net[cue], position)
                if match != NONE:
                    next_start = position
                    self._note_ends(match, row)
            self._next_cue_start[row + position] = next_start
        last_end = NONE
        for entry in range(row + next_start, row + positions):
            last_end = max(last_end, self._last_cue_end[entry])
            self._last_cue_end[entry] = last_end
        return row

    def _note_ends(self, match: int, row: int) -> None:
        while match != NONE:
            self._last_cue_end[row + self.memo.match_end[match]] = self.memo.match_end[match]
            match = self.memo.match_next[match]
