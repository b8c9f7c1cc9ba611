"""Search for the best parses under a policy: dynamic programming over positions, left to right.

At each position:

1. hypotheses whose last match ends there *arrive*, and may join the *live* ones of their frame;
2. frames are opened, if a new one may start there;
3. each live hypothesis is extended by each candidate that starts there.

A slot counts once, so a hypothesis that is behind may still win by filling what the leader has
filled already. It is dropped only when another is ahead even after losing a slot for each such
chance: that one *dominates* it.
"""

from __future__ import annotations

from typing import Any

from slotnet.lattice.layout import WORD_WORTH
from slotnet.limits import MAX_HYPOTHESES, MAX_RUNNERS_UP, MAX_WORDS
from slotnet.network.tables import NONE, Tables
from slotnet.search import layout
from slotnet.search.layout import BY_REQUEST, EMPTY, FLAT, Candidate, Choice, Hypothesis
from slotnet.search.policy import Policy
from slotnet.search.ranking import FRAMES, LATENESS, MATCHES, SLOTS, TOTALS, WORDS
from slotnet.support.records import POSITIONS, rows

FIRST_BIT = 1


class Search:
    def __init__(self, tables: Tables, policy: Policy, nests: Any) -> None:
        """`nests` is `None` if no frame has inner frames."""
        self.policy, self.nests = policy, nests
        self._hits, self._budget, store = policy.hits, policy.budget, policy.budget.store
        self._hypotheses = store.new("hypotheses", Hypothesis)
        self._totals = store.new("totals", int, TOTALS * len(self._hypotheses))
        """For each hypothesis, in the policy's places, and signed so that more is better."""
        self._arriving = rows(int, POSITIONS)
        """By position: a chain of the hypotheses whose last match ends there, or `EMPTY`."""
        self._live = rows(int, len(tables.frame_names))
        """By frame: such a chain."""
        self._leaders = rows(int, MAX_RUNNERS_UP + 2)
        self.leader_count = self._count = 0
        self._next_candidate = self._next_evocation = 0
        self._open_bits = 0
        """Those of the slots that still have a candidate to come."""
        self.is_exact = True
        self.choices = store.new("choices", Choice, 2 * POSITIONS)
        """At each position a parse opens one frame and takes one match, at most."""
        self.choice_count = 0
        self._hypotheses[EMPTY].frame = self._hypotheses[EMPTY].evocation = NONE
        self._hypotheses[EMPTY].taken.hit = self._hypotheses[EMPTY].taken.match = NONE

    def run(self, policy: Policy, wanted: int) -> int:
        """Find the best parses, and return how many there are. None of them is empty."""
        self.policy, policy.wanted, policy.is_exact = policy, wanted, True
        self._count, self._next_evocation = EMPTY + 1, 0
        self._leaders[0], self.leader_count = EMPTY, 1
        policy.rewind()
        self._open_clause()
        for position in range(self._hits.lattice.size + 1):
            self._admit_arrivals(position)
            if position == policy.end:
                self._find_leaders(False)
                self._open_clause()
            if self._next_evocation < policy.evocations_end and policy.frame_count > 1:
                self._open_for_next_evocation(position)
            if self._has_candidate_at(position):
                self._take_candidates(position)
                if policy.must_take is not None and position in policy.must_take:
                    self._live[policy.frames[0]] = EMPTY
        self._find_leaders(True)
        self.is_exact = policy.is_exact
        return self.leader_count

    def choose(self, rank: int) -> None:
        """Set out the `choices` of one of the best parses."""
        number = self._leader(rank)
        self.choice_count = self._hypotheses[number].depth
        while number != EMPTY:
            last = self._hypotheses[number]
            frame, start, end = NONE if last.opening == NONE else last.frame, NONE, NONE
            if frame != NONE and last.evocation != NONE:
                evocation = self._hits.evocations[last.evocation]
                if evocation.start < evocation.end:
                    start, end = evocation.start, evocation.end
            self.choices[last.depth - 1] = layout.Choice(
                frame, start, end, last.taken.hit, last.taken.match, last.taken.listing, last.move
            )
            number = last.parent

    def add_choice(self, frame: int, start: int, end: int, match: int, listing: int) -> None:
        self.choices[self.choice_count] = layout.Choice(
            frame, start, end, NONE, match, listing, NONE
        )
        self.choice_count += 1

    def total(self, rank: int, criterion: int) -> int:
        """Of one of the best parses, for a criterion that is a sum."""
        place = self._leader(rank) * TOTALS + self.policy.place[criterion]
        return self.policy.sign[criterion] * self._totals[place]

    def _leader(self, rank: int) -> int:
        """Past the last of the best parses comes the empty one."""
        return self._leaders[rank] if rank < self.leader_count else EMPTY

    # Making hypotheses

    def _child_of(self, parent: int, frame: int, opening: int, taken: Candidate) -> int:
        """A hypothesis with the parent's totals, filled slots and evocation."""
        child, old = self._count, self._hypotheses[parent]
        if child == len(self._hypotheses):
            self._hypotheses = self._budget.store.grown("hypotheses")
            self._totals = self._budget.store.grown("totals")
        self._count = child + 1
        self._hypotheses[child] = layout.Hypothesis(
            filled=old.filled,
            parent=parent,
            depth=old.depth + 1,
            next=EMPTY,
            beaten=0,
            frame=frame,
            evocation=old.evocation,
            evoked_at=old.evoked_at,
            opened_for=NONE,
            opening=opening,
            nest=old.nest,
            move=NONE,
            taken=taken,
        )
        for place in range(self.policy.place_count):
            self._totals[child * TOTALS + place] = self._totals[parent * TOTALS + place]
        return child

    def _add(self, number: int, criterion: int, amount: int) -> None:
        place = self.policy.place[criterion]
        self._totals[number * TOTALS + place] += self.policy.sign[criterion] * amount

    def _open_clause(self) -> None:
        """Open each frame of the next clause after each leader."""
        policy = self.policy
        policy.advance()
        self._next_candidate = self._open_bits = 0
        for index in range(policy.frame_count):
            frame = policy.frames[index]
            self._live[frame] = EMPTY
            for rank in range(0 if policy.opens_anywhere else self.leader_count):
                self._open(self._leaders[rank], frame, policy.frame_evocation[frame], 0, 0)

    def _open_for_next_evocation(self, position: int) -> None:
        """With no separator, a different frame may start anywhere since the evocation before."""
        hits, end = self._hits, self.policy.evocations_end
        while self._next_evocation < end and hits.evocations[self._next_evocation].start < position:
            self._next_evocation += 1
        first = self._next_evocation
        for parent in self._take_ready_parents(position) if first < end else []:
            old, evocation = self._hypotheses[parent].frame, first
            while (
                evocation < end and hits.evocations[evocation].start == hits.evocations[first].start
            ):
                frame = hits.evocations[evocation].frame
                if frame != old:
                    are_rivals = hits.frame_has_slots[frame] and hits.frame_has_slots[old]
                    self._open(parent, frame, evocation, 1 if are_rivals else -1, position)
                evocation += 1

    def _take_ready_parents(self, position: int) -> list[int]:
        """The live hypotheses that could end here, and were not yet tried with the evocation."""
        start = self._hits.evocations[self._next_evocation].start
        parents = []
        for index in range(self.policy.frame_count):
            number = self._live[self.policy.frames[index]]
            while number != EMPTY:
                parent = self._hypotheses[number]
                if parent.opened_for != start and parent.evoked_at < position:
                    self._hypotheses[number].opened_for = start
                    parents.append(number)
                number = parent.next
                self._budget.left -= 1
        return parents

    def _open(self, parent: int, frame: int, evocation: int, cost: int, position: int) -> None:
        child = self._child_of(parent, frame, frame, self._hypotheses[EMPTY].taken)
        evoked_at = 0 if evocation == NONE else self._hits.evocations[evocation].start
        self._hypotheses[child].filled = 0
        self._hypotheses[child].nest = FLAT if self.nests is None else self.nests.first[frame]
        self._hypotheses[child].evocation, self._hypotheses[child].evoked_at = evocation, evoked_at
        self._add(child, FRAMES, cost)
        self._add(child, LATENESS, evoked_at)
        self._admit(child, position)

    def _has_candidate_at(self, position: int) -> bool:
        return (
            self._next_candidate < self.policy.candidate_count
            and self.policy.candidates[self._next_candidate].start == position
        )

    def _take_candidates(self, position: int) -> None:
        if self.policy.opens_anywhere:
            self._find_leaders(False)
            if self.leader_count < self.policy.wanted:
                self._rank(EMPTY, False)
        while self._has_candidate_at(position):
            candidate = self.policy.candidates[self._next_candidate]
            self._next_candidate += 1
            bit = 0 if candidate.bit == NONE else FIRST_BIT << candidate.bit
            self._open_bits = self._open_bits & ~bit if candidate.is_last else self._open_bits | bit
            parent = EMPTY if candidate.hit == NONE else self._live[candidate.frame]
            while parent != EMPTY:
                if self._hypotheses[parent].nest == FLAT:
                    self._fill(self._extend(parent, NONE, candidate), bit)
                else:
                    self._extend_within(parent, candidate, bit)
                parent = self._hypotheses[parent].next
            for rank in range(0 if candidate.opening == NONE else self.leader_count):
                parent = self._leaders[rank]
                if candidate.hit == NONE or self._hypotheses[parent].frame != candidate.frame:
                    child = self._extend(parent, candidate.opening, candidate)
                    self._fill(child, bit)
                    self._add(child, FRAMES, 1)

    def _extend(self, parent: int, opening: int, candidate: Candidate) -> int:
        child = self._child_of(parent, candidate.frame, opening, candidate)
        self._add(child, WORDS, candidate.words)
        self._add(child, MATCHES, 1)
        self._hypotheses[child].next = self._arriving[candidate.end]
        self._arriving[candidate.end] = child
        return child

    def _fill(self, child: int, bit: int) -> None:
        if self._hypotheses[child].taken.counts and not self._hypotheses[child].filled & bit:
            self._hypotheses[child].filled |= bit
            self._add(child, SLOTS, 1)

    def _extend_within(self, parent: int, candidate: Candidate, bit: int) -> None:
        """Once for each way to place the match among the inner frames."""
        root, before = self._hits.all[candidate.hit].root, self.policy.marks_before(candidate.start)
        key = self._hypotheses[parent].nest, root, before
        moves = self.nests.moves.get(key)
        for nest, move, gain, opened, cost in (
            self.nests.find_moves(*key) if moves is None else moves
        ):
            child = self._extend(parent, NONE, candidate)
            if gain == BY_REQUEST:
                self._fill(child, bit)
            self._hypotheses[child].nest, self._hypotheses[child].move = nest, move
            self._add(child, SLOTS, 0 if gain == BY_REQUEST else gain)
            self._add(child, FRAMES, opened)
            self._add(child, WORDS, -cost)

    # The beam

    def _admit_arrivals(self, position: int) -> None:
        while self._arriving[position] != EMPTY:
            arrival = self._arriving[position]
            self._arriving[position] = self._hypotheses[arrival].next
            self._admit(arrival, position)

    def _admit(self, new: int, position: int) -> None:
        """Make it live, unless as many as are wanted dominate it. Drop those that it so beats."""
        frame, wanted = self._hypotheses[new].frame, self.policy.wanted
        rival, beaten = self._live[frame], 0
        self._budget.spend(4)
        while rival != EMPTY and beaten < wanted:
            beaten += self._dominates(rival, new, position)
            rival = self._hypotheses[rival].next
        if beaten < wanted:
            self._hypotheses[new].beaten = beaten
            count, last, rival = 1, new, self._live[frame]
            while rival != EMPTY:
                self._hypotheses[rival].beaten += self._dominates(new, rival, position)
                if self._hypotheses[rival].beaten < wanted:
                    self._hypotheses[last].next = rival
                    count, last = count + 1, rival
                rival = self._hypotheses[rival].next
            self._hypotheses[last].next = EMPTY
            self._live[frame] = new
            if count > MAX_HYPOTHESES + wanted:
                self._drop_worst(frame)

    def _dominates(self, first: int, second: int, position: int) -> bool:
        a, b = self._hypotheses[first], self._hypotheses[second]
        self._budget.left -= 1
        if a.evoked_at >= position and a.evoked_at > b.evoked_at:
            return False  # The second may end its frame sooner.
        chances, bits = 0, a.filled & self._open_bits & ~b.filled
        if a.nest != b.nest:
            known = self.nests.chances.get((a.nest, b.nest))
            chances = self.nests.find_chances(a.nest, b.nest) if known is None else known
            if chances == NONE:
                return False
        while bits:
            chances, bits = chances + 1, bits & (bits - 1)
        lead = self._lead(first, second, chances)
        if lead or (self.policy.ranks_by_end and a.taken.end > b.taken.end):  # Neither may go on.
            return lead > 0
        return self._wins_tie(first, second)

    def _drop_worst(self, frame: int) -> None:
        self.policy.is_exact = False
        worst = last = self._live[frame]
        before_worst = EMPTY
        while self._hypotheses[last].next != EMPTY:
            following = self._hypotheses[last].next
            if self._comes_before(worst, following, False):
                before_worst, worst = last, following
            last = following
        if before_worst == EMPTY:
            self._live[frame] = self._hypotheses[worst].next
        else:
            self._hypotheses[before_worst].next = self._hypotheses[worst].next

    # The order

    def _find_leaders(self, is_final: bool) -> None:
        """Rank the live hypotheses whose current frame is evoked or has a match."""
        self.leader_count = 0
        for index in range(self.policy.frame_count):
            number = self._live[self.policy.frames[index]]
            while number != EMPTY:
                hypothesis = self._hypotheses[number]
                if hypothesis.taken.match != NONE or hypothesis.evocation != NONE:
                    self._rank(number, is_final and self.policy.ranks_by_end)
                number = hypothesis.next

    def _rank(self, number: int, by_end: bool) -> None:
        place = self.leader_count
        while place and self._comes_before(number, self._leaders[place - 1], by_end):
            self._leaders[place] = self._leaders[place - 1]
            place -= 1
        self._leaders[place] = number
        self.leader_count = min(self.leader_count + 1, self.policy.wanted)

    def _comes_before(self, first: int, second: int, by_end: bool) -> bool:
        lead = self._lead(first, second, 0)
        self._budget.left -= 1
        if by_end and not lead:
            lead = self._hypotheses[second].taken.end - self._hypotheses[first].taken.end
        return lead > 0 if lead else self._wins_tie(first, second)

    def _lead(self, first: int, second: int, slots_lost: int) -> int:
        """Above 0 if the first has better totals even after losing some slots; below if worse."""
        for place in range(self.policy.place_count):
            lead = self._totals[first * TOTALS + place] - self._totals[second * TOTALS + place]
            if slots_lost and place == self.policy.place[SLOTS]:
                lead -= slots_lost
            if lead:
                return lead
        return 0

    def _wins_tie(self, first: int, second: int) -> bool:
        """By priority, and then by the first choice that differs: a match before a new frame; then
        the earlier, the longer, and the first in the frames file."""
        ours, theirs = first, second
        while self._hypotheses[first].depth > self._hypotheses[second].depth:
            first = self._hypotheses[first].parent
        while self._hypotheses[second].depth > self._hypotheses[first].depth:
            second = self._hypotheses[second].parent
        while self._hypotheses[first].parent != self._hypotheses[second].parent:
            first, second = self._hypotheses[first].parent, self._hypotheses[second].parent
        a, b = self._hypotheses[first], self._hypotheses[second]
        self._budget.left -= (
            self._hypotheses[ours].depth + self._hypotheses[theirs].depth - 2 * a.depth
        )
        if self.policy.root_priority is not None:
            lead = self.priority(ours, a.parent) - self.priority(theirs, a.parent)
            if lead:
                return bool(lead > 0)
        by_span = a.taken.start - b.taken.start or b.taken.end - a.taken.end
        by_order = a.taken.order - b.taken.order or a.move - b.move
        return (a.opening - b.opening or by_span or by_order) < 0

    def priority(self, number: int, since: int) -> int:
        """The words at each level since an ancestor, as digits of a number, best level first."""
        total = 0
        while number != since and self.policy.root_priority is not None:
            last = self._hypotheses[number]
            level = self.policy.root_priority[self._hits.all[last.taken.hit].root]
            total += last.taken.words * pow(WORD_WORTH * MAX_WORDS + 1, level)
            number = last.parent
        return total

    def priority_of(self, rank: int) -> int:
        return self.priority(self._leader(rank), EMPTY)
