"""Run nets over the lattice: a depth-first chart parser, memoised by net and position.

The work still to do is a stack of *steps*, so no input can overflow the call stack. A state
pushes its arcs last first, which explores paths in the order of the grammar file; of two paths to
one end, the cheaper wins, and then the first.

A call finishes the callee's run before it goes on. A left-recursive call cannot, so it *waits*
on the run instead, and is handed each match as it is found.
"""

from slotnet.errors import LimitError
from slotnet.limits import MAX_CHART_STEPS, MAX_TRACE_STEPS, MAX_WILDCARD_WORDS
from slotnet.network.tables import (
    ACCEPT,
    BLOCK,
    BRANCH,
    CALL,
    CUT_OFF,
    FINAL,
    JOIN,
    NONE,
    WILDCARD,
    WORD,
    Tables,
)
from slotnet.search.columns import column, grown
from slotnet.search.context import Context
from slotnet.search.lattice import Lattice
from slotnet.search.phoenix_trees import PhoenixTrees
from slotnet.search.restarts import Restarts

# The kind of a step, and what its subject is then.
ENTER = 0  # A state.
TAKE = 1  # An arc that is a call, a condition, a wildcard or an accept.
RESUME = 2  # A call whose run has just ended. That run stands in the place of the position.

# An entry of the log is its kind, a run, a position, and one or two more numbers.
VISITED = 0  # The state.
CALLED = 1  # The net, and the callee's run.
MATCHED = 2  # The accepting arc.
TESTED = 3  # The condition, and whether it holds.

ALL_BITS = 0xFFFFFFFF
ANY_COST = 1 << 30


class Chart(Context):
    """The matches of any net at any position of the lattice, found when first asked for."""

    def __init__(self, tables: Tables, lattice: Lattice) -> None:
        super().__init__(tables, lattice)
        self._phoenix = PhoenixTrees(tables, self.memo) if tables.ranks_by_words else None
        self.restarts = Restarts(tables, lattice, self.memo)
        self.may_restart = False
        self._word_skips: list[int] | None = None
        """For the precise parser, by position: a match that skips the word, at a cost."""
        self._substitutes: dict[int, int] = {}
        """By reading: a match of no words that marks a path which has substituted it."""
        self._most_cost = ANY_COST
        self._replaced_arc = tables.replaced_arc
        self._noises = {CUT_OFF, *tables.hesitations, *tables.marks}
        self._net_start = tables.net_start
        self._net_group = tables.net_group
        self._viable_enough = self._lattice.planes.enough
        self._viable_first = self._lattice.planes.first
        self._viable_second = self._lattice.planes.second
        self._bit_number = column(37)
        """Which bit a power of two is, by its remainder: those in a block all differ modulo 37."""
        remainder = 1
        for number in range(BLOCK):
            self._bit_number[remainder] = number
            remainder = 2 * remainder % 37
        self._state_kind = tables.state_kind
        self._state_bit = tables.state_bit
        self._state_arcs = tables.state_arcs
        self._arc_kind = tables.arc_kind
        self._arc_label = tables.arc_label
        self._arc_target = tables.arc_target
        self._branch_symbol = tables.branch_symbol
        self._branch_target = tables.branch_target

        self._log: list[tuple[int, ...]] | None = None
        self._judge: Context | None = None
        self._waived: tuple[int, int] | None = None

        self.steps_taken = 0
        self._step_count = 0
        self._step_kind = column()
        self._step_subject = column()
        self._step_run = column()
        self._step_position = column()
        self._step_cost = column()
        self._step_trail = column()
        self._waiting: dict[int, list[tuple[int, int, int]]] = {}
        """By run: the run, next state and trail of each left-recursive call to it."""

    def begin(self) -> None:
        """Start on the utterance that the lattice now holds."""
        self.memo.clear()
        self.steps_taken = self._step_count = 0
        if self._waiting:
            self._waiting = {}
        self.may_restart = False
        if self._word_skips is not None:
            self._word_skips = self._judge = None
            self._substitutes, self._most_cost = {}, ANY_COST
        self._find_context()

    def allow_skips(
        self, skips: list[int], substitutes: dict[int, int], most_cost: int, judge: Context
    ) -> None:
        """Let paths skip any word, up to a cost. `judge` tests conditions on all that was said."""
        if not self._has_fillers:
            self._clear_fillers()
        self._word_skips, self._substitutes = skips, substitutes
        self._most_cost, self._judge = most_cost, judge
        for position in range(self._lattice.size):
            self._lattice.sole_row[position] = NONE
        self._start_skipping()

    def allow_restarts(self) -> None:
        """Match afresh, and let paths back up at the editing phrases in `restarts`."""
        if not self._has_fillers:
            self._clear_fillers()
        self.may_restart = True
        self.restarts.measure_distances()
        self._start_skipping()

    def start_log(
        self, log: list[tuple[int, ...]], judge: Context, waived: tuple[int, int] | None
    ) -> None:
        """Run nets afresh, and log each step. Another chart, `judge`, tests the conditions."""
        self.memo.forget_runs()
        self.steps_taken = 0
        self._log, self._judge, self._waived = log, judge, waived
        log.append((CALLED, NONE, NONE, NONE, self.memo.run_count))

    def matches(self, net: int, position: int) -> int:
        """The list of the net's matches that start at the position."""
        run = self.memo.find_run(net, position)
        if run == NONE:
            floor = self._step_count
            run = self._start_run(net, position)
            while self._step_count > floor:
                self._step()
            self.memo.forget_visits(self.memo.run_first_visit[run])
        return self.memo.run_matches[run]

    # Looking ahead

    def _viable(self, block: int, position: int) -> int:
        """The bits of a block whose arcs or entries could read the two words after the position."""
        lattice = self._lattice
        row, next_row = lattice.sole_row[position], lattice.sole_row[position + 1]
        if row | next_row >= 0:  # The usual case, with no loop.
            return self._viable_by_rows(row + block, next_row + block)
        return self._viable_by_readings(block, position)

    def _viable_by_rows(self, first: int, second: int) -> int:
        return self._viable_enough[first] | (
            self._viable_first[first] & self._viable_second[second]
        )

    def _viable_by_readings(self, block: int, position: int) -> int:
        lattice = self._lattice
        viable = first = 0  # Of the readings of one word, which share what comes second.
        for reading in range(
            lattice.position_readings[position], lattice.position_readings[position + 1]
        ):
            row = lattice.reading_row[reading] + block
            viable |= self._viable_enough[row]
            end = lattice.reading_end[reading]
            if end == position + 1:
                first |= self._viable_first[row]
            elif self._viable_first[row]:
                viable |= self._viable_first[row] & self._viable_as_second(block, end)
        if first & ~viable:
            viable |= first & self._viable_as_second(block, position + 1)
        return viable

    def _viable_as_second(self, block: int, position: int) -> int:
        if self._has_fillers and self._filler_match[position] != NONE:
            return ALL_BITS
        if self._word_skips is not None:
            return ALL_BITS
        if self.may_restart and self.restarts.is_correction(position):
            return ALL_BITS
        lattice = self._lattice
        viable = 0
        for reading in range(
            lattice.position_readings[position], lattice.position_readings[position + 1]
        ):
            viable |= self._viable_second[lattice.reading_row[reading] + block]
        return viable

    def _find_viable_entries(self, is_update: bool) -> None:
        """Letting paths skip or back up changes nothing at the usual positions."""
        blocks = self.entry_blocks
        for block in range(0 if is_update else blocks):
            self._viable_anywhere[block] = 0
        for position in range(self._lattice.size + 1):
            row, next_row = self._lattice.sole_row[position], self._lattice.sole_row[position + 1]
            is_usual = row | next_row >= 0
            for block in range(0 if is_update and is_usual else blocks):
                if is_usual:
                    viable = self._viable_by_rows(row + 1 + block, next_row + 1 + block)
                else:
                    viable = self._viable_by_readings(1 + block, position)
                self.entry_bits[position * blocks + block] = viable
                self._viable_anywhere[block] |= viable

    def lowest_bit(self, bits: int) -> int:
        """The number of the lowest bit that is set."""
        return self._bit_number[(bits & ~(bits - 1)) % 37]

    # Steps

    def _push(
        self, kind: int, subject: int, run: int, position: int, cost: int, trail: int
    ) -> None:
        step = self._step_count
        if step == len(self._step_kind):
            self._grow_steps()
        self._step_kind[step] = kind
        self._step_subject[step] = subject
        self._step_run[step] = run
        self._step_position[step] = position
        self._step_cost[step] = cost
        self._step_trail[step] = trail
        self._step_count += 1

    def _grow_steps(self) -> None:
        self._step_kind = grown(self._step_kind)
        self._step_subject = grown(self._step_subject)
        self._step_run = grown(self._step_run)
        self._step_position = grown(self._step_position)
        self._step_cost = grown(self._step_cost)
        self._step_trail = grown(self._step_trail)

    def _step(self) -> None:
        self.steps_taken += 1
        if self.steps_taken > MAX_CHART_STEPS:
            raise LimitError(
                f"matching the utterance takes more than {MAX_CHART_STEPS:,} steps; "
                "split it, or bound the rule that repeats"
            )
        self._step_count -= 1
        step = self._step_count
        kind, subject, run = self._step_kind[step], self._step_subject[step], self._step_run[step]
        position, cost, trail = (
            self._step_position[step],
            self._step_cost[step],
            self._step_trail[step],
        )
        if kind == ENTER:
            self._enter(subject, run, position, cost, trail)
        elif kind == RESUME:
            self.memo.forget_visits(self.memo.run_first_visit[position])
            self._return(position, subject, run, cost, trail)
        elif self._arc_kind[subject] == CALL:
            self._call(subject, run, position, cost, trail)
        elif self._arc_kind[subject] == ACCEPT:
            self._accept(subject, run, position, cost, trail)
        elif self._arc_kind[subject] == WILDCARD:
            self._read_any_words(self._arc_target[subject], run, position, cost, trail)
        else:
            self._test(subject, run, position, cost, trail)

    def _test(self, arc: int, run: int, position: int, cost: int, trail: int) -> None:
        """A path cannot get round a condition by skipping what it looks for."""
        has_skipped = self._has_fillers and self._just_skipped(trail, position)
        place = self.before_fillers(position) if has_skipped else position
        condition = self._arc_label[arc]
        if self._judge is None:
            holds = self._holds(condition, place)
        else:
            holds = self._judge._holds(condition, place) or self._waived == (condition, position)
        if self._log is not None:
            self._note(self._log, (TESTED, run, position, condition, holds))
        if holds:
            self._enter(self._arc_target[arc], run, position, cost, trail)

    def _note(self, log: list[tuple[int, ...]], entry: tuple[int, ...]) -> None:
        if len(log) == MAX_TRACE_STEPS:
            raise LimitError(f"the trace has more than {MAX_TRACE_STEPS:,} steps; say less")
        log.append(entry)

    def _start_run(self, net: int, position: int) -> int:
        run = self.memo.add_run(net, position)
        self._push_arcs(self._net_start[net], run, position, 0, NONE, False)
        return run

    def _enter(self, state: int, run: int, position: int, cost: int, trail: int) -> None:
        if cost > self._most_cost:
            return
        must_read = self._has_fillers and self._just_skipped(trail, position)
        if self.may_restart and not must_read and self.restarts.is_correction(position):
            self._restart(state, run, position, cost, trail)
        kind = self._state_kind[state]
        if kind == FINAL:
            if not must_read:
                self._accept(self._state_arcs[state], run, position, cost, trail)
            return
        if kind == JOIN or self._has_fillers or self._lattice.has_long_readings:
            visit = self.memo.visit(run, -2 - state if must_read else state, position)
            if not self._improves(visit, cost, trail):
                return
        if (
            self._word_skips is not None
            and self.memo.run_start[run] < position < self._lattice.size
        ):
            self._go_past(self._word_skips[position], state, run, cost, trail)
        self._push_arcs(state, run, position, cost, trail, must_read)
        # Skipping comes first, so that after it the alternatives keep their order.
        if self._has_fillers and position > self.memo.run_start[run]:
            self._skip_filler(state, run, position, cost, trail)

    def _restart(self, state: int, run: int, position: int, cost: int, trail: int) -> None:
        visit = self.memo.visit(run, state + len(self._state_kind), position)
        if self._improves(visit, cost, trail):
            for arc, start, more, shorter in self.restarts.find(run, position, trail)[::-1]:
                self._push(TAKE, arc, run, start, cost + more, shorter)

    def _improves(self, visit: int, cost: int, trail: int) -> bool:
        """Whether this path is better than any before it to the same visit. If so, note it."""
        best = self.memo.visit_cost[visit]
        if cost > best:
            return False
        if cost == best and (self._phoenix is None or not self._phoenix.supersedes(trail, visit)):
            return False
        self.memo.visit_cost[visit] = cost
        self.memo.visit_trail[visit] = trail
        return True

    def _push_arcs(
        self, state: int, run: int, position: int, cost: int, trail: int, must_read: bool
    ) -> None:
        last_arc, bit = self._state_arcs[state + 1] - 1, self._state_bit[state]
        if self._log is not None:
            self._note(self._log, (VISITED, run, position, state))
            bit = 0
        arcs_left = last_arc + 1 - self._state_arcs[state]
        # After a condition, a filler here may still be skipped, and then other words come next.
        is_blind = bit == 0 or (self._has_fillers and self._filler_match[position] != NONE)
        while arcs_left > 0:
            viable = ALL_BITS if is_blind else self._viable(bit >> 5, position) >> (bit & 31)
            if arcs_left < BLOCK:
                viable &= ALL_BITS >> (BLOCK - arcs_left)
            while viable:
                arc = last_arc - self.lowest_bit(viable)
                viable &= viable - 1
                kind = self._arc_kind[arc]
                if kind <= BRANCH:
                    self._read_word(arc, run, position, cost, trail)
                elif kind != ACCEPT or not must_read:
                    self._push(TAKE, arc, run, position, cost, trail)
            last_arc -= BLOCK
            arcs_left -= BLOCK
            bit += BLOCK

    def _read_word(self, arc: int, run: int, position: int, cost: int, trail: int) -> None:
        readings = self._lattice.position_readings[position]
        for reading in range(readings, self._lattice.position_readings[position + 1]):
            state = self._state_after(arc, self._lattice.reading_symbol[reading])
            if state != NONE:
                end, more = self._lattice.reading_end[reading], self._lattice.reading_cost[reading]
                if more and self._word_skips is not None and reading in self._substitutes:
                    marked = self.memo.extend_trail(trail, self._substitutes[reading])
                    self._push(ENTER, state, run, end, cost + more, marked)
                else:
                    self._push(ENTER, state, run, end, cost + more, trail)

    def _read_any_words(self, state: int, run: int, start: int, cost: int, trail: int) -> None:
        """The shortest stretch is tried first. Each word costs a little, so that rules win."""
        if self._lattice.reads_any(start, self._noises):
            return
        last = self.before_fillers(self._lattice.size)
        if last > start + MAX_WILDCARD_WORDS:
            self._push(ENTER, state, run, last, cost + last - start, trail)
        for end in range(min(last, start + MAX_WILDCARD_WORDS), start, -1):
            if self.before_fillers(end) == end:
                self._push(ENTER, state, run, end, cost + end - start, trail)

    def _state_after(self, arc: int, symbol: int) -> int:
        if self._arc_kind[arc] == WORD:
            return self._arc_target[arc] if self._arc_label[arc] == symbol else NONE
        low, high = self._arc_label[arc], self._arc_target[arc]
        while high - low > 1:
            middle = (low + high) >> 1
            if self._branch_symbol[middle] <= symbol:
                low = middle
            else:
                high = middle
        return self._branch_target[low] if self._branch_symbol[low] == symbol else NONE

    def _call(self, arc: int, run: int, position: int, cost: int, trail: int) -> None:
        net = self._arc_label[arc]
        callee = self.memo.find_run(net, position)
        if self._log is not None:
            number = self.memo.run_count if callee == NONE else callee
            self._note(self._log, (CALLED, run, position, net, number))
        if self._is_left_recursive(net, run, position):
            if callee == NONE:
                callee = self._start_run(net, position)
            self._waiting.setdefault(callee, []).append((run, self._arc_target[arc], trail))
        elif callee == NONE:
            self._push(RESUME, arc, run, self.memo.run_count, cost, trail)
            self._start_run(net, position)
            return
        self._return(callee, arc, run, cost, trail)

    def _is_left_recursive(self, net: int, run: int, position: int) -> bool:
        group = self._net_group[net]
        return (
            group != NONE
            and position == self.memo.run_start[run]
            and group == self._net_group[self.memo.run_net[run]]
        )

    def _return(self, callee: int, arc: int, run: int, cost: int, trail: int) -> None:
        match = self.memo.run_matches[callee]
        while match != NONE:
            self._go_past(match, self._arc_target[arc], run, cost, trail)
            if self.may_restart and self.restarts.may_be_corrected(match):
                self.restarts.link_call[self.memo.link_count - 1] = arc
            match = self.memo.match_next[match]

    def _go_past(self, match: int, state: int, run: int, cost: int, trail: int) -> None:
        end = self.memo.match_end[match]
        if end > self.memo.match_start[match]:
            trail = self.memo.extend_trail(trail, match)
        self._push(ENTER, state, run, end, cost + self.memo.match_cost[match], trail)

    def _accept(self, arc: int, run: int, position: int, cost: int, trail: int) -> None:
        visit = self.memo.visit(run, NONE, position)
        if not self._improves(visit, cost, trail):
            return
        if self._log is not None:
            self._note(self._log, (MATCHED, run, position, arc))
        match = self.memo.visit_match[visit]
        if match == NONE:
            match = self.memo.add_match(run, position)
            self.memo.visit_match[visit] = match
        self.memo.match_cost[match] = cost
        self.memo.match_trail[match] = trail
        self.memo.match_arc[match] = arc
        if self._waiting and run in self._waiting:
            for caller, state, caller_trail in self._waiting[run][::-1]:
                self._go_past(match, state, caller, 0, caller_trail)

    def _skip_filler(self, state: int, run: int, position: int, cost: int, trail: int) -> None:
        if self._filler_match[position] != NONE:
            self._go_past(self._filler_match[position], state, run, cost, trail)

    def _just_skipped(self, trail: int, position: int) -> bool:
        """Whether the path ends in a skipped filler, where no match may end."""
        if trail == NONE:
            return False
        match = self.memo.link_match[trail]
        is_filler = self._filler_match[self.memo.match_start[match]] == match
        arc = self.memo.match_arc[match]
        is_filler = is_filler or arc in (self._replaced_arc, self._filler_arc)
        return is_filler and self.memo.match_end[match] == position
