"""The chart: nets run over every kind of edge, in a mode that may allow edits or keep a log."""

from __future__ import annotations

from slotnet.chart.corrections import Corrections
from slotnet.chart.layout import (
    CALLED,
    ENTER,
    JUST_CORRECTED,
    JUST_SKIPPED,
    MATCHED,
    REPLACE,
    TESTED,
    TRY,
    VISITED,
)
from slotnet.chart.runner import NetRunner
from slotnet.errors import LimitError
from slotnet.lattice.lattice import Lattice
from slotnet.lattice.layout import CORRECTED, SKIPS, SUBSTITUTED, WORD_WORTH
from slotnet.limits import MAX_TRACE_STEPS
from slotnet.network.tables import BLOCK, FINAL, NONE, Tables
from slotnet.support.records import POSITIONS, rows

ALL_BITS = (1 << 64) - 1


class Chart(NetRunner):
    """The matches of any net at any position of the lattice, found when first asked for."""

    def __init__(self, tables: Tables, lattice: Lattice) -> None:
        super().__init__(tables, lattice)
        self._substituted_arc = tables.substituted_arc
        self._corrections = Corrections(tables, lattice, self.forest)
        self._replaceable: list[list[int]] = []
        """For each `REPLACE` step: where its correction starts, and the links down to its part."""
        self._mode_count = self._most_cost = 0
        self.penalties = rows(int, POSITIONS)
        """By position, while runs may edit: what skipping the word costs, or 0 if they may not."""
        self._log: list[tuple[int, ...]] | None = None
        self._waived: tuple[int, int] | None = None

    def begin(self) -> None:
        """Start afresh on the lattice as it is now."""
        self.run_count = self.forest.match_count = self.forest.link_count = 0
        self._mode = self._mode_count = self.look_back_count = 0
        self._waiting = self.looked_past = None
        if self._replaceable:
            self._replaceable = []
        self._find_viable_entries()

    def new_mode(self) -> int:
        self._mode_count += 1
        return self._mode_count

    def allow_edits(self, mode: int, most_cost: int) -> None:
        """Until `end_mode`, let paths skip at the `penalties` and substitute, up to a cost."""
        self._mode, self._most_cost = mode, most_cost

    def start_log(self, log: list[tuple[int, ...]], waived: tuple[int, int] | None) -> None:
        """Until `end_mode`, run nets afresh with no looking ahead, and log each step."""
        self._mode, self._log, self._waived = self.new_mode(), log, waived
        log.append((CALLED, NONE, NONE, NONE, self.run_count))

    def end_mode(self) -> None:
        self._mode, self._most_cost, self._log = 0, 0, None

    # Edges

    def _enter_among_edges(self, state: int) -> None:
        if not 0 < self._most_cost < self._cost and self._is_best_visit(state):
            self._push_ways_on(state)

    def _push_ways_on(self, state: int) -> None:
        """Skips are followed first, so that after them the alternatives keep their order."""
        position, word = self._position, self.lattice.words[self._position]
        is_under_way = position > self._runs[self._run].start
        may_skip = is_under_way and self._states[state].kind != FINAL
        if self._most_cost:
            if may_skip and self.penalties[position]:
                self._push_skip(state, position + 1, self.penalties[position], SKIPS)
        elif word.correction != NONE and is_under_way and not self._flags & JUST_SKIPPED:
            self._push_ways_back()
        if self._log is not None:
            self._note((VISITED, self._run, position, state))
        if self._push_arcs(state) and may_skip and word.skip_end != NONE:
            cost = WORD_WORTH * (word.skip_end - position)
            self._push_skip(state, word.skip_end, cost, word.skip_flags)

    def _push_arcs(self, state: int) -> bool:
        """Push all that are viable here or after the skips from here, however many they are.

        Returns whether any is viable after a skip.
        """
        lattice, first = self.lattice, self._states[state].first_arc
        bit, count = self._states[state].bit, self._states[state].count
        is_viable_later = bit == NONE
        for block in range((count + BLOCK - 1) >> 6, 0, -1):
            offset, position = (block - 1) << 6, self._position
            every = ALL_BITS >> max(0, BLOCK + offset - count)
            viable = every if bit == NONE else 0
            while position != NONE and bit != NONE:
                row, next_row = lattice.words[position].row, lattice.words[position].next_row
                if self._log is not None:
                    row = next_row = lattice.blind_row
                elif self._most_cost and position < lattice.size and self.penalties[position + 1]:
                    next_row = lattice.blind_row
                here = self._viable(bit + offset, row, next_row) & every
                viable |= here
                is_viable_later = is_viable_later or (here != 0 and position > self._position)
                may_skip = self._position > self._runs[self._run].start
                position = lattice.words[position].skip_end if may_skip else NONE
            if viable:
                self._push(TRY, first + offset, 0, viable)
        return is_viable_later

    def _push_skip(self, state: int, end: int, cost: int, flags: int) -> None:
        skip = self.forest.new_match(NONE, self._position, end, self._filler_arc, NONE)
        self.forest.matches[skip].cost, self.forest.matches[skip].flags = cost, flags
        trail = self.forest.extended(self._trail, skip, NONE)
        self._push_further(state, end, cost, flags | JUST_SKIPPED, trail)

    def _push_substitution(self, state: int, symbol: int, cost: int) -> None:
        """A match of no words marks it in the trail."""
        if self._most_cost:
            position = self._position
            mark = self.forest.new_match(NONE, position, position, self._substituted_arc, NONE)
            self.forest.matches[mark].next = symbol
            trail = self.forest.extended(self._trail, mark, NONE)
            self._push_further(state, position + 1, cost, SUBSTITUTED, trail)

    def _push_ways_back(self) -> None:
        ways = self._corrections.ways_back(self._runs[self._run].start, self._position, self._trail)
        flags = SKIPS | CORRECTED | JUST_SKIPPED | JUST_CORRECTED
        for call, start, cost, trail in reversed(ways):
            step = self._push_further(call, start, cost, flags, trail)
            self._steps[step].kind, self._steps[step].viable = TRY, 1

    def _replace_part(self, arc: int, number: int) -> int:
        start, *links = self._replaceable[number]
        net = self._arcs[self.forest.links[links[len(links) - 1]].call].label
        callee = self._find_run(net, start)
        if callee == NONE:
            self._push(REPLACE, arc, number, 0)
            self._position = start
            return self._start_run(net)
        correction = self.forest.longest(self._runs[callee].first_match)
        if correction == NONE or self.forest.matches[correction].end == start:
            return NONE
        position, match = self._position, self.forest.matches[correction]
        self._cost += match.cost + self._corrections.cost_of_replacing(position, start)
        self._flags |= match.flags | SKIPS | CORRECTED
        self._position = match.end
        self._trail = self._corrections.replaced(self._trail, links, correction, position)
        return self._accept(arc)

    def _announce(self, arc: int, match: int) -> None:
        """Tell the log and the waiting calls of a match, and try a correction that follows it."""
        run, position = self._run, self._position
        if self._log is not None:
            self._note((MATCHED, run, position, arc))
        if self.lattice.words[position].correction != NONE and not self._most_cost:
            parts = self._corrections.replaceable(self._runs[run].start, position, self._trail)
            for start, links in reversed(parts):
                self._push(REPLACE, arc, len(self._replaceable), 0)
                self._replaceable.append([start, *links])
        if self._waiting is not None and run in self._waiting:
            self._hand_over(run, match)

    def _hand_over(self, run: int, match: int) -> None:
        assert self._waiting is not None
        for caller, call, trail in reversed(self._waiting[run]):
            self._run, self._position, self._trail = caller, self._runs[run].start, trail
            self._cost = self._flags = 0
            self._push(ENTER, self._go_past(call, match), 0, 0)

    # Conditions and the log

    def _holds_as_said(self, condition: int, place: int) -> bool:
        """Cues are run with no edits and no log."""
        mode, most_cost, log = self._mode, self._most_cost, self._log
        self.end_mode()
        holds = self.holds(condition, place)
        self._mode, self._most_cost, self._log = mode, most_cost, log
        if log is not None:
            holds = holds or self._waived == (condition, self._position)
            self._note((TESTED, self._run, self._position, condition, holds))
        return holds

    def _note_call(self, net: int, callee: int) -> None:
        if self._log is not None:
            self._note((CALLED, self._run, self._position, net, callee))

    def _note(self, entry: tuple[int, ...]) -> None:
        assert self._log is not None
        if len(self._log) == MAX_TRACE_STEPS:
            raise LimitError(f"the trace has more than {MAX_TRACE_STEPS:,} steps; say less")
        self._log.append(entry)
