"""Search for the best parse: dynamic programming over positions, left to right.

Each frame in play keeps its *live* hypotheses. At each position:

1. hypotheses whose last hit ends there join the live ones;
2. frames are opened, if a new one may start there;
3. each live hypothesis is extended by each candidate that starts there.

A slot counts once, so a hypothesis that is behind may still win by filling what the leader has
filled already. It is dropped only if another is ahead even after losing a slot for each such chance.
"""

from slotnet.limits import MAX_HYPOTHESES, MAX_WORDS
from slotnet.network.tables import NONE, Tables
from slotnet.search import hypotheses
from slotnet.search.clause import Clause
from slotnet.search.columns import column
from slotnet.search.hypotheses import Hypothesis, Pool
from slotnet.search.lexicon import WORD_WORTH
from slotnet.search.memo import Memo
from slotnet.search.survey import Survey


class Search:
    """Chooses among the hits and evocations of a survey."""

    def __init__(self, tables: Tables, memo: Memo, survey: Survey) -> None:
        self._memo = memo
        self._survey = survey
        self._clause = Clause(tables, survey)
        self._pool = Pool()
        self._by_words = tables.ranks_by_words
        self._frame_has_slots = tables.frame_has_slots
        self._root_identity = tables.root_identity
        self._listing_frame = tables.listing_frame
        self._listing_order = tables.listing_order
        self._listing_counts = tables.listing_counts
        digits = [pow(WORD_WORTH * MAX_WORDS + 1, level) for level in tables.root_priority]
        self._priority_digit = digits if any(tables.root_priority) else None

        self.is_exact = True
        self._wanted = 1
        self._live: list[list[Hypothesis]] = [[] for _ in tables.frame_names]
        self._arriving: list[Hypothesis | None] = []
        """By position: a chain of the hypotheses whose last hit ends there."""
        self._next_candidate = self._next_evocation = 0
        self._slot_last_start = column(len(tables.root_identity))
        self._slot_bit = column(len(tables.root_identity))
        self._bit_count = 0
        self._open_bits = 0
        """Those of the slots that still have a candidate to come."""

    def run(self, size: int, wanted: int) -> list[Hypothesis]:
        """The best parses of `size` words, best first. None of them is empty."""
        self._begin(size, wanted)
        self._open_clause([self._pool.root])
        for position in range(size + 1):
            self._admit_arrivals(position)
            if position == self._clause.end:
                self._open_clause(self._leaders(False))
            if self._clause.frame_count > 1 and self._survey.evocation_count:
                self._open_for_next_evocation(position)
            self._take_candidates(position)
        return self._leaders(self._by_words)

    def _begin(self, size: int, wanted: int) -> None:
        self._wanted = wanted
        self.is_exact = True
        self._next_evocation = 0
        self._pool.clear()
        self._clause.rewind()
        while len(self._arriving) <= size:
            self._arriving.append(None)

    def _leaders(self, by_end: bool) -> list[Hypothesis]:
        """The best live hypotheses whose current frame is evoked or has a hit."""
        leaders: list[Hypothesis] = []
        for index in range(self._clause.frame_count):
            for hypothesis in self._live[self._clause.frames[index]]:
                if hypothesis.hit != NONE or hypothesis.evocation != NONE:
                    self._rank(hypothesis, leaders, by_end)
        return leaders

    def _rank(self, hypothesis: Hypothesis, ranked: list[Hypothesis], by_end: bool) -> None:
        """Put it in its place in a list that is best first, and holds no more than are wanted."""
        place = len(ranked)
        while place and self._comes_before(hypothesis, ranked[place - 1], by_end):
            place -= 1
        if place < self._wanted:
            ranked.insert(place, hypothesis)
            if len(ranked) > self._wanted:
                ranked.pop()

    def _comes_before(self, a: Hypothesis, b: Hypothesis, by_end: bool) -> bool:
        if by_end and a.end != b.end and not hypotheses.lead(a, b, True, 0):
            return a.end < b.end
        return hypotheses.outranks(a, b, self._by_words, 0)

    # Opening frames

    def _open_clause(self, parents: list[Hypothesis]) -> None:
        clause = self._clause
        clause.advance()
        self._next_candidate = self._bit_count = 0
        self._open_bits = 0
        for candidate in range(0 if self._by_words else clause.candidate_count):
            hit = clause.candidate_hit[candidate]
            slot = self._root_identity[self._survey.hit_root[hit]]
            self._slot_last_start[slot] = self._survey.hit_start[hit]
            self._slot_bit[slot] = NONE
        for index in range(clause.frame_count):
            frame = clause.frames[index]
            self._live[frame].clear()
            for parent in parents:
                self._open(parent, frame, clause.frame_evocation[frame], 0, 0)

    def _open_for_next_evocation(self, position: int) -> None:
        """With no separator, a different frame may start anywhere since the evocation before."""
        survey, end = self._survey, self._clause.evocations_end
        while (
            self._next_evocation < end and survey.evocation_start[self._next_evocation] < position
        ):
            self._next_evocation += 1
        if self._next_evocation == end:
            return
        start = survey.evocation_start[self._next_evocation]
        for parent in self._take_ready_parents(position, start):
            evocation = self._next_evocation
            while evocation < end and survey.evocation_start[evocation] == start:
                frame = survey.evocation_frame[evocation]
                if frame != parent.frame:
                    rivals = self._frame_has_slots[frame] and self._frame_has_slots[parent.frame]
                    self._open(parent, frame, evocation, -1 if rivals else 1, position)
                evocation += 1

    def _take_ready_parents(self, position: int, evocation_start: int) -> list[Hypothesis]:
        """The live hypotheses that could end here, and have not yet been tried with the evocation."""
        parents = []
        for index in range(self._clause.frame_count):
            for parent in self._live[self._clause.frames[index]]:
                if parent.opened_for != evocation_start and self._evoked_at(parent) < position:
                    parent.opened_for = evocation_start
                    parents.append(parent)
        return parents

    def _open_for_candidates(self, first: int, end: int) -> None:
        """When ranking by words, any frame may start at any of its hits."""
        for parent in self._leaders(False):
            for candidate in range(first, end):
                frame = self._listing_frame[self._clause.candidate_listing[candidate]]
                if frame != parent.frame and not self._has_opened(parent, frame):
                    self._open(parent, frame, NONE, -1, 0)

    def _has_opened(self, parent: Hypothesis, frame: int) -> bool:
        for hypothesis in self._live[frame]:
            if hypothesis.parent is parent:
                return True
        return False

    def _open(
        self, parent: Hypothesis, frame: int, evocation: int, gain: int, position: int
    ) -> None:
        opened = self._pool.child_of(parent)
        opened.frame = opened.order = frame
        opened.evocation = evocation
        opened.hit = NONE
        opened.start = opened.end = 0
        opened.filled = 0
        opened.frames += gain
        opened.lateness += self._evoked_at(opened)
        self._admit(opened, position)

    def _evoked_at(self, hypothesis: Hypothesis) -> int:
        evocation = hypothesis.evocation
        return 0 if evocation == NONE else self._survey.evocation_start[evocation]

    # Taking hits

    def _take_candidates(self, position: int) -> None:
        clause = self._clause
        first = end = self._next_candidate
        while end < clause.candidate_count:
            if self._survey.hit_start[clause.candidate_hit[end]] > position:
                break
            end += 1
        self._next_candidate = end
        if self._by_words and end > first and clause.frame_count > 1:
            self._open_for_candidates(first, end)
        for candidate in range(first, end):
            hit, listing = clause.candidate_hit[candidate], clause.candidate_listing[candidate]
            bit = 0 if self._by_words else self._bit_of(hit)
            for parent in self._live[self._listing_frame[listing]]:
                self._extend(parent, hit, listing, bit)

    def _bit_of(self, hit: int) -> int:
        """The bit of the hit's slot. A slot that can be filled at one position only needs none."""
        slot = self._root_identity[self._survey.hit_root[hit]]
        is_last = self._slot_last_start[slot] == self._survey.hit_start[hit]
        if self._slot_bit[slot] == NONE:
            if is_last:
                return 0
            self._slot_bit[slot] = self._bit_count
            self._bit_count += 1
        one = 1
        bit = one << self._slot_bit[slot]
        self._open_bits = self._open_bits & ~bit if is_last else self._open_bits | bit
        return bit

    def _extend(self, parent: Hypothesis, hit: int, listing: int, bit: int) -> None:
        child = self._pool.child_of(parent)
        child.hit = hit
        child.listing = listing
        child.start = self._survey.hit_start[hit]
        child.end = self._survey.hit_end[hit]
        child.order = self._listing_order[listing]
        child.matches += 1
        cost = self._memo.match_cost[self._survey.hit_match[hit]]
        words = WORD_WORTH * (child.end - child.start) - cost
        child.words += words
        if self._priority_digit is not None:
            child.priority += words * self._priority_digit[self._survey.hit_root[hit]]
        if self._listing_counts[listing] and not (bit and parent.filled & bit):
            child.slots += 1
            if bit:
                child.filled = parent.filled | bit
        child.next = self._arriving[child.end]
        self._arriving[child.end] = child

    # Pruning

    def _admit_arrivals(self, position: int) -> None:
        arrival = self._arriving[position]
        self._arriving[position] = None
        while arrival is not None:
            following = arrival.next
            self._admit(arrival, position)
            arrival = following

    def _admit(self, new: Hypothesis, position: int) -> None:
        """Make it live, unless enough others are sure to do better. Drop those that it beats so."""
        live = self._live[new.frame]
        for rival in live:
            if self._dominates(rival, new, position):
                new.beaten += 1
                if new.beaten == self._wanted:
                    self._pool.give_back(new)
                    return
        kept = 0
        for rival in live:
            if self._dominates(new, rival, position):
                rival.beaten += 1
            if rival.beaten < self._wanted:
                live[kept] = rival
                kept += 1
        if kept < len(live):
            live[kept] = new
            while len(live) > kept + 1:
                live.pop()
        else:
            live.append(new)
        if len(live) > MAX_HYPOTHESES + self._wanted:
            self._drop_worst(live)

    def _dominates(self, a: Hypothesis, b: Hypothesis, position: int) -> bool:
        if a.evocation != b.evocation and self._evoked_at(a) >= max(
            position, self._evoked_at(b) + 1
        ):
            return False  # `b` may end its frame sooner.
        if not hypotheses.outranks(a, b, self._by_words, 0):
            return False
        if self._by_words:  # If neither goes on, the earlier end settles a tie.
            return b.hit == NONE or a.end <= b.end or hypotheses.lead(a, b, True, 0) > 0
        if a.filled is b.filled:
            return True
        chances = (a.filled & self._open_bits & ~b.filled).bit_count()
        return hypotheses.outranks(a, b, self._by_words, chances)

    def _drop_worst(self, live: list[Hypothesis]) -> None:
        self.is_exact = False
        worst = 0
        for index in range(1, len(live)):
            if hypotheses.outranks(live[worst], live[index], self._by_words, 0):
                worst = index
        del live[worst]
