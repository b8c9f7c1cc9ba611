"""Run nets over the lattice: a depth-first chart parser, memoised by net and position.

The work still to do is a stack of *steps*, so no input can overflow the call stack. A state
pushes its arcs last first, which explores paths in the order of the grammar file; of two paths to
one end, the cheaper wins, and then the first.

A call finishes the callee's run before it goes on. A left-recursive call cannot, so it *waits*
on the run instead, and is handed each match as it is found.
"""

from slotnet.errors import LimitError
from slotnet.limits import MAX_CHART_STEPS
from slotnet.network.tables import (
    ACCEPT,
    AT_END,
    AT_START,
    BRANCH,
    CALL,
    FOLLOWED_BY,
    LAST_CUE,
    NONE,
    PRECEDED_BY,
    WORD,
    Tables,
)
from slotnet.search.columns import column, grown
from slotnet.search.lattice import Lattice
from slotnet.search.lexicon import WORD_WORTH
from slotnet.search.memo import Memo
from slotnet.search.phoenix_trees import PhoenixTrees

# The kind of a step, and what its subject is then.
ENTER = 0  # A state.
TAKE = 1  # An arc that is a call, a condition or an accept.
RESUME = 2  # A call whose run has just ended.


class Chart:
    """The matches of any net at any position of the lattice, found when first asked for."""

    def __init__(self, tables: Tables, lattice: Lattice) -> None:
        self._lattice = lattice
        self.memo = Memo(tables.ranks_by_words)
        self._phoenix = PhoenixTrees(tables, self.memo) if tables.ranks_by_words else None
        self._net_start = tables.net_start
        self._net_group = tables.net_group
        self._net_first = tables.net_first
        self._first_bytes = tables.first_bytes
        self._filler_net = tables.filler_net
        self._state_arcs = tables.state_arcs
        self._arc_kind = tables.arc_kind
        self._arc_label = tables.arc_label
        self._arc_target = tables.arc_target
        self._branch_symbol = tables.branch_symbol
        self._branch_target = tables.branch_target
        self._condition_kind = tables.condition_kind
        self._condition_negated = tables.condition_negated
        self._condition_cue = tables.condition_cue
        self._condition_rival = tables.condition_rival
        self._cue_net = tables.cue_net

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

        self._has_fillers = False
        self._filler_match = column()
        """By position: the longest filler that starts there."""
        self._before_fillers = column()
        """By position: where the run of fillers that ends there starts."""

        self._cue_row = column(len(tables.cue_net))
        """Where a cue's row starts in the next two, which have an entry for each position."""
        self._last_cue_end = column()
        self._next_cue_start = column()
        self._cue_entries = 0

    def begin(self) -> None:
        """Start on the utterance that the lattice now holds."""
        self.memo.clear(self._lattice.size + 1)
        self.steps_taken = self._step_count = 0
        self._has_fillers = False
        self._forget()
        if self._filler_net != NONE:
            self._find_fillers()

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

    def _forget(self) -> None:
        self._cue_entries = 0
        for cue in range(len(self._cue_row)):
            self._cue_row[cue] = NONE
        if self._waiting:
            self._waiting = {}

    def _may_start(self, net: int, position: int) -> bool:
        readings = self._lattice.position_readings[position]
        for reading in range(readings, self._lattice.position_readings[position + 1]):
            bit = self._lattice.reading_class[reading]
            if self._net_first[net * self._first_bytes + (bit >> 3)] >> (bit & 7) & 1:
                return True
        return False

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
            callee = self.memo.find_run(self._arc_label[subject], position)
            self.memo.forget_visits(self.memo.run_first_visit[callee])
            self._return(callee, self._arc_target[subject], run, cost, trail)
        elif self._arc_kind[subject] == CALL:
            self._call(subject, run, position, cost, trail)
        elif self._arc_kind[subject] == ACCEPT:
            self._accept(subject, run, position, cost, trail)
        elif self._holds(self._arc_label[subject], position):
            self._enter(self._arc_target[subject], run, position, cost, trail)

    def _start_run(self, net: int, position: int) -> int:
        run = self.memo.add_run(net, position)
        self._push_arcs(self._net_start[net], run, position, 0, NONE, False)
        return run

    def _enter(self, state: int, run: int, position: int, cost: int, trail: int) -> None:
        must_read = self._has_fillers and self._just_skipped(trail, position)
        visit = self.memo.visit(run, -2 - state if must_read else state, position)
        if not self._improves(visit, cost, trail):
            return
        if self._has_fillers and position > self.memo.run_start[run]:
            self._skip_filler(state, run, position, cost, trail)
        self._push_arcs(state, run, position, cost, trail, must_read)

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
        for arc in range(self._state_arcs[state + 1] - 1, self._state_arcs[state] - 1, -1):
            kind = self._arc_kind[arc]
            if kind <= BRANCH:
                self._read_word(arc, run, position, cost, trail)
            elif self._may_start(self._arc_label[arc], position) if kind == CALL else not must_read:
                self._push(TAKE, arc, run, position, cost, trail)

    def _read_word(self, arc: int, run: int, position: int, cost: int, trail: int) -> None:
        readings = self._lattice.position_readings[position]
        for reading in range(readings, self._lattice.position_readings[position + 1]):
            state = self._state_after(arc, self._lattice.reading_symbol[reading])
            if state != NONE:
                end = self._lattice.reading_end[reading]
                self._push(
                    ENTER, state, run, end, cost + self._lattice.reading_cost[reading], trail
                )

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
        if self._is_left_recursive(net, run, position):
            if callee == NONE:
                callee = self._start_run(net, position)
            self._waiting.setdefault(callee, []).append((run, self._arc_target[arc], trail))
        elif callee == NONE:
            self._push(RESUME, arc, run, position, cost, trail)
            self._start_run(net, position)
            return
        self._return(callee, self._arc_target[arc], run, cost, trail)

    def _is_left_recursive(self, net: int, run: int, position: int) -> bool:
        group = self._net_group[net]
        return (
            group != NONE
            and position == self.memo.run_start[run]
            and group == self._net_group[self.memo.run_net[run]]
        )

    def _return(self, callee: int, state: int, run: int, cost: int, trail: int) -> None:
        match = self.memo.run_matches[callee]
        while match != NONE:
            self._go_past(match, state, run, cost, trail)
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

    # Fillers

    def _find_fillers(self) -> None:
        positions = self._lattice.size + 1
        if positions > len(self._filler_match):
            self._filler_match = column(2 * positions)
            self._before_fillers = column(2 * positions)
        for position in range(positions):
            self._before_fillers[position] = position
        found = False
        for position in range(positions):
            self._filler_match[position] = NONE
            if self._may_start(self._filler_net, position):
                match = self.memo.longest(self.matches(self._filler_net, position))
                if match != NONE and self.memo.match_end[match] > position:
                    found = True
                    self._keep_filler(match, position)
        if found:  # What ran so far could not skip.
            self.memo.forget_runs(positions)
            self._forget()
            self._has_fillers = True

    def _keep_filler(self, match: int, position: int) -> None:
        end = self.memo.match_end[match]
        self._filler_match[position] = match
        self.memo.match_cost[match] = WORD_WORTH * (end - position)
        self._before_fillers[end] = min(self._before_fillers[end], self._before_fillers[position])

    def _skip_filler(self, state: int, run: int, position: int, cost: int, trail: int) -> None:
        if self._filler_match[position] != NONE:
            self._go_past(self._filler_match[position], state, run, cost, trail)

    def _just_skipped(self, trail: int, position: int) -> bool:
        """Whether the path ends in a skipped filler, where no match may end."""
        if trail == NONE:
            return False
        match = self.memo.link_match[trail]
        is_filler = self._filler_match[self.memo.match_start[match]] == match
        return is_filler and self.memo.match_end[match] == position

    def _after_filler(self, position: int) -> int:
        if not self._has_fillers or self._filler_match[position] == NONE:
            return NONE
        return self.memo.match_end[self._filler_match[position]]

    # Conditions

    def _holds(self, condition: int, position: int) -> bool:
        kind = self._condition_kind[condition]
        cue, rival = self._condition_cue[condition], self._condition_rival[condition]
        before = self._before_fillers[position] if self._has_fillers else position
        if kind in (FOLLOWED_BY, AT_END):
            found = self._follows(cue, position)
        elif kind == AT_START:
            found = before == 0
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
            elif self._cue_matches(cue, position) != NONE:
                return True
            position = self._after_filler(position)
        return False

    def _cue_matches(self, cue: int, position: int) -> int:
        net = self._cue_net[cue]
        return self.matches(net, position) if self._may_start(net, position) else NONE

    def _last_end(self, cue: int, position: int) -> int:
        """The latest end of the cue up to the position, or `NONE`."""
        if cue == NONE:
            return NONE
        row = self._scan(cue)
        return self._last_cue_end[row + position]

    def _next_start(self, cue: int, position: int) -> int:
        """The earliest start of the cue from the position on, or a position past the last."""
        if cue == NONE:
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
        for entry in range(row, row + positions):
            self._last_cue_end[entry] = NONE
        next_start = positions
        for position in range(positions - 1, -1, -1):
            match = self._cue_matches(cue, position)
            if match != NONE:
                next_start = position
            self._next_cue_start[row + position] = next_start
            while match != NONE:
                self._last_cue_end[row + self.memo.match_end[match]] = self.memo.match_end[match]
                match = self.memo.match_next[match]
        for entry in range(row + 1, row + positions):
            self._last_cue_end[entry] = max(
                self._last_cue_end[entry], self._last_cue_end[entry - 1]
            )
        return row
