"""Run nets over the lattice: a depth-first chart parser, memoised by net and position.

The chart follows one *current path* at a time. Where that forks, the other ways become *steps* on a
stack, so no input can overflow the call stack. Paths are followed in the order of the grammar
file; of two paths to one end, the cheaper wins, and then the first.

A call finishes the callee's run before it goes on. A left-recursive call cannot, so it *waits*
on the run instead, and is handed each match as it is found.
"""

from __future__ import annotations

from array import array
from operator import sub

from slotnet.chart import layout, phoenix_trees
from slotnet.chart.conditions import Conditions
from slotnet.chart.layout import (
    BUCKETS,
    CUT_SHORT,
    ENTER,
    JUST_CORRECTED,
    JUST_SKIPPED,
    PASSING_FLAGS,
    REPLACE,
    RESUME,
    RETURN,
    TRY,
    Arc,
    Run,
    State,
    Step,
    Visit,
)
from slotnet.lattice.lattice import Lattice
from slotnet.lattice.layout import (
    CORRECTED,
    CUED,
    HAS_CORRECTION,
    HAS_DETOUR,
    IS_JOINT,
    IS_MARK,
    IS_MEETING,
    IS_NOISE,
    OPEN,
    SUBSTITUTED,
    WORD_WORTH,
)
from slotnet.limits import MAX_GAP_WORDS, MAX_WILDCARD_WORDS, MAX_WORDS
from slotnet.network.tables import (
    ACCEPT,
    BLOCK,
    BRANCH,
    CALL,
    CONDITION,
    FINAL,
    JOIN,
    LAST_CUE,
    NONE,
    PRECEDED_BY,
    WORD,
    Tables,
)
from slotnet.support.records import interleaved, rows
from slotnet.words.roles import IS_NEGATION, IS_QUANTITY, IS_VALUE

ALL_BITS = (1 << 64) - 1
DE_BRUIJN = 0x03F79D71B4CB0A89
MOST_REVISITS = 4
"""Each revisit explores what follows once more. Rationing them keeps the chart polynomial."""


class NetRunner(Conditions):
    """Follows paths over plain words. Its subclass, the chart, takes over at any other edge."""

    def __init__(self, tables: Tables, lattice: Lattice) -> None:
        super().__init__(tables, lattice)
        counts = array("i", map(sub, tables.state_arcs[1:], tables.state_arcs))
        self._states = interleaved(
            State, tables.state_kind, tables.state_bit, tables.state_arcs, counts
        )
        self._arcs = interleaved(Arc, tables.arc_kind, tables.arc_label, tables.arc_target)
        self._branch_symbol, self._branch_target = tables.branch_symbol, tables.branch_target
        self._net_start, self._net_group = tables.net_start, tables.net_group
        self._filler_arc = tables.filler_arc
        self._as_phoenix, self._is_one_sentence = tables.ranks_by_words, tables.is_one_sentence
        self._bit_numbers = sorted(range(64), key=lambda bit: (DE_BRUIJN << bit & ALL_BITS) >> 58)

        self._steps = self.budget.store.new("steps", Step)
        self._runs = self.budget.store.new("runs", Run)
        self._visits = self.budget.store.new("visits", Visit)
        self._run_buckets, self._visit_buckets = rows(int, BUCKETS), rows(int, BUCKETS)
        """They are never cleared, so a bucket is empty unless the record in it claims it."""
        self._step_count = self.run_count = self._visit_count = 0
        self._waiting: dict[int, list[tuple[int, int, int]]] | None = None
        """By run: the run, arc and trail of each left-recursive call to it."""
        self._bucket = self._first_in_bucket = 0
        """Where the last run that was not found belongs."""

        self._run = self._position = self._cost = self._trail = self._flags = 0
        """The current path."""
        self._mode = 0
        """Runs share their matches only within a mode. It is 0 unless they edit or are logged."""

    # What the chart adds

    def _enter_among_edges(self, state: int) -> None:
        raise NotImplementedError

    def _push_substitution(self, state: int, symbol: int, cost: int) -> None:
        raise NotImplementedError

    def _holds_as_said(self, condition: int, place: int) -> bool:
        raise NotImplementedError

    def _note_call(self, net: int, callee: int) -> None:
        raise NotImplementedError

    def _announce(self, arc: int, match: int) -> None:
        raise NotImplementedError

    def _replace_part(self, arc: int, number: int) -> int:
        raise NotImplementedError

    # Following paths

    def matches(self, net: int, position: int) -> int:
        """The first in the chain of the net's matches that start at the position."""
        found = self._find_run(net, position)
        if found == NONE:
            run, place, cost = self._run, self._position, self._cost
            trail, flags, found = self._trail, self._flags, self.run_count
            self._position = position
            self._explore(self._start_run(net), self._step_count)
            self._run, self._position, self._cost = run, place, cost
            self._trail, self._flags = trail, flags
        return self._runs[found].first_match

    def _explore(self, state: int, floor: int) -> None:
        """Follow the current path from the state, and then each step above the floor."""
        budget, visits = self.budget, self._visit_count
        arc = viable = 0
        while state != NONE or self._step_count > floor:
            budget.left -= 1
            if budget.left < 0:
                budget.renew()
            if state != NONE:
                arc, viable = self._states[state].first_arc, self._enter(state)
            else:
                step = self._pop()
                arc, viable = self._steps[step].subject, self._steps[step].viable
                if not viable:
                    state = self._resume(self._steps[step].kind, arc, self._steps[step].detail)
                    continue
            state = self._take_first(arc, viable) if viable else NONE
        if not visits:
            self._visit_count = 0

    def _grow(self, name: str) -> None:
        """This is done apart, so that its callers stay small enough to be inlined."""
        self.budget.store.grown(name)
        arrays = self.budget.store.arrays
        self._steps, self._runs, self._visits = arrays["steps"], arrays["runs"], arrays["visits"]

    # Steps

    def _push(self, kind: int, subject: int, detail: int, viable: int) -> int:
        """Put a copy of the current path on the stack. Returns its place there."""
        step = self._step_count
        if step == len(self._steps):
            self._grow("steps")
        self._step_count = step + 1
        self._steps[step] = layout.Step(
            viable,
            kind,
            subject,
            detail,
            self._run,
            self._position,
            self._cost,
            self._trail,
            self._flags,
        )
        return step

    def _push_further(self, state: int, end: int, cost: int, flags: int, trail: int) -> int:
        """Push the path as it would enter a state after some more words."""
        step = self._push(ENTER, state, 0, 0)
        self._steps[step].position, self._steps[step].trail = end, trail
        self._steps[step].cost += cost
        self._steps[step].flags = self._flags & ~PASSING_FLAGS | flags
        return step

    def _pop(self) -> int:
        step = self._step_count - 1
        self._step_count = step
        self._run, self._position = self._steps[step].run, self._steps[step].position
        self._cost, self._trail = self._steps[step].cost, self._steps[step].trail
        self._flags = self._steps[step].flags
        return step

    def _resume(self, kind: int, subject: int, detail: int) -> int:
        """This and the methods for arcs return the state that the path enters next, or `NONE`."""
        if kind == ENTER:
            return subject
        if kind == REPLACE:
            return self._replace_part(subject, detail)
        return self._return(subject, self._runs[detail].first_match if kind == RESUME else detail)

    # States

    def _enter(self, state: int) -> int:
        """Returns the arcs to try, as bits that count from the first."""
        word, entered = self.lattice.words[self._position], self._states[state]
        if word.traits & (HAS_DETOUR | IS_MEETING) or self._mode or entered.count >= BLOCK:
            self._enter_among_edges(state)
            return 0
        if entered.kind == FINAL:
            self._accept(entered.first_arc)
            return 0
        viable = ALL_BITS >> 1 >> (BLOCK - 1 - entered.count)
        if entered.bit != NONE:
            viable &= self._viable(entered.bit, word.row, word.next_row)
        return 0 if viable and entered.kind == JOIN and not self._is_best_visit(state) else viable

    def _viable(self, bit: int, row: int, next_row: int) -> int:
        """From the bit to the end of its block: the arcs that could read the words of two rows."""
        here = self.lattice.viable[row + (bit >> 6)]
        second = self.lattice.viable[next_row + (bit >> 6)].second
        return (here.enough | here.first & second) >> (bit & 63)

    def _is_best_visit(self, state: int) -> bool:
        """Whether no path of the run has been here at so low a cost. If so, note this one."""
        state = 2 * state + (self._flags & JUST_SKIPPED != 0)
        run, position = self._run, self._position
        bucket = (state + run * 11 + position * 37) & (BUCKETS - 1)
        first = self._visit_buckets[bucket]
        if first >= self._visit_count or self._visits[first].bucket != bucket:
            first = NONE
        visit = first
        while visit != NONE:
            old = self._visits[visit]
            if old.run == run and old.state == state and old.position == position:
                return self._revisit(visit)
            visit = old.next
        new = self._visit_count
        if new == len(self._visits):
            self._grow("visits")
        self._visit_buckets[bucket], self._visit_count = new, new + 1
        self._visits[new] = layout.Visit(
            run, state, position, self._cost, self._trail, revisits=0, bucket=bucket, next=first
        )
        return True

    def _revisit(self, visit: int) -> bool:
        old = self._visits[visit]
        is_spent = self._cost == old.cost and old.revisits == MOST_REVISITS
        if is_spent or not self._is_better(old.cost, old.trail):
            return False
        self._visits[visit].revisits += self._cost == old.cost
        self._visits[visit].cost, self._visits[visit].trail = self._cost, self._trail
        return True

    def _is_better(self, cost: int, trail: int) -> bool:
        """Whether the current path is to take the place of an earlier one."""
        if self._cost != cost or not self._as_phoenix:
            return self._cost < cost
        # A left-recursive match could become a part of itself.
        is_recursive = self._net_group[self._runs[self._run].net] != NONE
        return not is_recursive and phoenix_trees.supersedes(self.forest, self._trail, trail)

    # Arcs

    def lowest_bit(self, bits: int) -> int:
        """The number of the lowest bit that is set."""
        return self._bit_numbers[((bits & ~(bits - 1)) * DE_BRUIJN & ALL_BITS) >> 58]

    def _take_first(self, first: int, viable: int) -> int:
        arc = first + self.lowest_bit(viable)
        if viable & (viable - 1):
            self._push(TRY, first, 0, viable & (viable - 1))
        kind = self._arcs[arc].kind
        if kind in (WORD, BRANCH):
            return self._read(arc)
        if kind == CALL:
            return self._call(arc)
        if kind == ACCEPT:
            return self._accept(arc)
        if kind == CONDITION:
            return self._test(arc)
        if self._arcs[arc].label:
            return self._skip_gap(self._arcs[arc].target)
        return self._read_any_words(self._arcs[arc].target)

    def _read(self, arc: int) -> int:
        index = self.lattice.words[self._position].reading
        while index != NONE:
            reading = self.lattice.readings[index]
            state, index = self._state_after(arc, reading.symbol), reading.next
            if state == NONE:
                continue
            end = self._position + reading.length
            if reading.flags & SUBSTITUTED:
                self._push_substitution(state, reading.symbol, reading.cost)
            elif index != NONE:
                self._push_further(state, end, reading.cost, reading.flags, self._trail)
            else:
                self._position, self._cost = end, self._cost + reading.cost
                self._flags = self._flags & ~PASSING_FLAGS | reading.flags
                return state
        return NONE

    def _state_after(self, arc: int, symbol: int) -> int:
        low, high = self._arcs[arc].label, self._arcs[arc].target
        if self._arcs[arc].kind == WORD:
            return high if self._arcs[arc].label == symbol else NONE
        count = high - low
        while count > 1:
            half = count >> 1
            low = low + half if self._branch_symbol[low + half] <= symbol else low
            count -= half
        return self._branch_target[low] if self._branch_symbol[low] == symbol else NONE

    def _read_any_words(self, state: int) -> int:
        """The shortest stretch is tried first. Each word costs a little, so that rules win."""
        lattice, start = self.lattice, self._position
        if not lattice.words[start].traits & (IS_NOISE | IS_MARK):
            last = lattice.words[lattice.size].before_fillers
            if self._is_one_sentence and start < lattice.size > last:
                self._push_wildcard(state, lattice.size)
            if last > start + MAX_WILDCARD_WORDS:
                self._push_wildcard(state, last)
            for end in range(min(last, start + MAX_WILDCARD_WORDS), start, -1):
                if lattice.words[end].before_fillers == end and not self._ends_in_joint(end):
                    self._push_wildcard(state, end)
        return NONE

    def _push_wildcard(self, state: int, end: int) -> None:
        cost = end - self._position
        if self._is_one_sentence and self.lattice.traits & HAS_DETOUR:
            self.budget.left -= end >> 2
            cost += self.lattice.cost_of_stumbles(self._position, end)
        self._push_further(state, end, cost, OPEN, self._trail)

    def _skip_gap(self, state: int) -> int:
        """The shortest is tried first. Its words count as skipped."""
        start = end = self._position
        while end < min(self.lattice.size, start + MAX_GAP_WORDS):
            if self.lattice.words[end].traits & (IS_VALUE | IS_QUANTITY | IS_NEGATION):
                break
            end += 1
        while end > start:
            if not self._ends_in_joint(end):
                self._push_further(state, end, WORD_WORTH * (end - start), 0, self._trail)
            end -= 1
        return NONE

    def _ends_in_joint(self, end: int) -> bool:
        return self.lattice.words[end - 1].traits & IS_JOINT != 0

    def _test(self, arc: int) -> int:
        condition, place, link = self._arcs[arc].label, self._position, self._trail
        if self._flags & JUST_SKIPPED:  # No path gets round a condition by skipping its cue.
            while link != NONE and self.forest.links[link].call == NONE:
                skip = self.forest.matches[self.forest.links[link].match]
                if skip.end != place or skip.arc != self._filler_arc:
                    break
                place, link = skip.start, self.forest.links[link].previous
        if not (
            self._holds_as_said(condition, place) if self._mode else self.holds(condition, place)
        ):
            return NONE
        tested = self._conditions[condition]
        if tested.kind in (PRECEDED_BY, LAST_CUE) and not tested.is_negated:
            self._flags |= CUED
            self._note_look_back(self._run, place, tested.cue)
        return self._arcs[arc].target

    # Calls

    def _find_run(self, net: int, position: int) -> int:
        bucket = (position * 101 + net + self._mode * 97) & (BUCKETS - 1)
        run = self._run_buckets[bucket]
        if run >= self.run_count or self._runs[run].bucket != bucket:
            run = NONE
        self._bucket, self._first_in_bucket = bucket, run
        while run != NONE:
            old = self._runs[run]
            if old.net == net and old.start == position and old.mode == self._mode:
                break
            run = old.next
        return run

    def _start_run(self, net: int) -> int:
        """Make the start of a run that was just not found the current path."""
        run = self.run_count
        if run == len(self._runs):
            self._grow("runs")
        self._run_buckets[self._bucket], self.run_count = run, run + 1
        self._runs[run] = layout.Run(
            net=net,
            mode=self._mode,
            start=self._position,
            first_match=NONE,
            last_match=NONE,
            nearest_end=MAX_WORDS,
            furthest_end=NONE,
            bucket=self._bucket,
            next=self._first_in_bucket,
        )
        self._run, self._cost, self._trail, self._flags = run, 0, NONE, 0
        return self._net_start[net]

    def _call(self, arc: int) -> int:
        net = self._arcs[arc].label
        callee = self._find_run(net, self._position)
        if self._mode:
            self._note_call(net, self.run_count if callee == NONE else callee)
        if self._net_group[net] != NONE and self._is_left_recursive(net):
            self._waiting = self._waiting or {}
            waiting = self._waiting.setdefault(self.run_count if callee == NONE else callee, [])
            waiting.append((self._run, arc, self._trail))
        elif callee == NONE:
            self._push(RESUME, arc, self.run_count, 0)
        if callee == NONE:
            return self._start_run(net)
        return self._return(arc, self._runs[callee].first_match)

    def _is_left_recursive(self, net: int) -> bool:
        caller = self._runs[self._run]
        return (
            self._position == caller.start and self._net_group[net] == self._net_group[caller.net]
        )

    def _return(self, arc: int, number: int) -> int:
        """Go past a match of the callee, and leave the rest of its chain for later."""
        if number == NONE:
            return NONE
        if self.forest.matches[number].next != NONE:
            self._push(RETURN, arc, self.forest.matches[number].next, 0)
        return self._go_past(arc, number)

    def _go_past(self, arc: int, number: int) -> int:
        match = self.forest.matches[number]
        self._cost += match.cost
        if match.end > match.start:
            if self._flags & JUST_CORRECTED and match.flags & CORRECTED:
                return NONE
            if self._flags & CUT_SHORT and not self._as_phoenix:
                self._cost += self._splits_match(arc, match.end)
            is_short = match.end < self._runs[match.run].furthest_end
            self._flags = self._flags & ~PASSING_FLAGS | (CUT_SHORT if is_short else 0)
            self._position, self._trail = match.end, self.forest.extended(self._trail, number, arc)
        self._flags |= match.flags
        return self._arcs[arc].target

    def _splits_match(self, arc: int, end: int) -> bool:
        """Whether the path reads as two values what one call could read as one: "ham", "hock"."""
        forest, link = self.forest, self._trail
        last = self._runs[forest.matches[forest.links[link].match].run]
        if last.net != self._arcs[arc].label or last.furthest_end < end:
            return False
        while link != NONE:
            number = forest.links[link].match
            match = forest.matches[number]
            if match.run == NONE or match.end != self._position:
                break
            is_value = forest.is_named(number) or forest.arc_value[match.arc] != NONE
            if is_value and self._runs[match.run].furthest_end > match.end:
                return True
            link = match.trail
        return False

    def _accept(self, arc: int) -> int:
        match = NONE if self._flags & JUST_SKIPPED else self._match_to_improve(arc)
        if match != NONE:
            self.forest.matches[match].arc, self.forest.matches[match].cost = arc, self._cost
            self.forest.matches[match].trail = self._trail
            self.forest.matches[match].flags = self._flags & ~PASSING_FLAGS
            if self._mode or self._waiting is not None or self.lattice.traits & HAS_CORRECTION:
                self._announce(arc, match)
        return NONE

    def _match_to_improve(self, arc: int) -> int:
        """The run's match that ends here, new if need be; `NONE` if the one it has is better."""
        forest, end, run = self.forest, self._position, self._runs[self._run]
        shorter = run.last_match if end > run.furthest_end else NONE
        match = run.first_match if run.nearest_end <= end <= run.furthest_end else NONE
        while match != NONE:
            old = forest.matches[match]
            if old.end == end:
                return match if self._is_better(old.cost, old.trail) else NONE
            shorter, match = match if old.end < end else shorter, old.next
            self.budget.left -= 1
        return self._add_match(arc, shorter if self._as_phoenix else run.last_match)

    def _add_match(self, arc: int, previous: int) -> int:
        """Phoenix prefers the shorter match, and a grammar the one that it finds first."""
        forest, run, end = self.forest, self._run, self._position
        match = forest.new_match(run, self._runs[run].start, end, arc, self._trail)
        if previous == NONE:
            following, self._runs[run].first_match = self._runs[run].first_match, match
        else:
            following, forest.matches[previous].next = forest.matches[previous].next, match
        if following == NONE:
            self._runs[run].last_match = match
        else:
            forest.matches[match].next = following
        self._runs[run].nearest_end = min(end, self._runs[run].nearest_end)
        self._runs[run].furthest_end = max(end, self._runs[run].furthest_end)
        return match
