"""Search for the best parse: dynamic programming over positions, left to right.

At each position:

1. hypotheses whose last hit ends there *arrive*, and may join the live ones in the beam;
2. frames are opened, if a new one may start there;
3. each live hypothesis is extended by each candidate that starts there.
"""

from slotnet.limits import MAX_WORDS
from slotnet.network.tables import NONE, Tables
from slotnet.search.beam import Beam
from slotnet.search.clause import Clause
from slotnet.search.columns import column
from slotnet.search.hypotheses import Hypothesis, Pool
from slotnet.search.lexicon import WORD_WORTH
from slotnet.search.survey import Survey


class Search:
    """Chooses among the hits and evocations of a survey."""

    def __init__(self, tables: Tables, survey: Survey) -> None:
        self._survey = survey
        self._clause = Clause(tables, survey)
        self._pool = Pool()
        self.beam = Beam(tables, self._clause, self._pool)
        self._by_words = tables.ranks_by_words
        self._frame_has_slots = tables.frame_has_slots
        self._root_identity = tables.root_identity
        self._listing_frame = tables.listing_frame
        self._listing_order = tables.listing_order
        self._listing_counts = tables.listing_counts
        digits = [pow(WORD_WORTH * MAX_WORDS + 1, level) for level in tables.root_priority]
        self._priority_digit = digits if any(tables.root_priority) else None

        self._arriving: list[Hypothesis | None] = []
        """By position: a chain of the hypotheses whose last hit ends there."""
        self._next_candidate = self._next_evocation = 0
        self._keeps_only_fullest = False
        self._fullest = self._pool.root
        """Ranking by words, a change of frame costs less than a word or a match. So if one parse is
        wanted, only the hypotheses that tie with this one on those are of any use, in any frame."""
        self._slot_last_start = column(len(tables.root_identity))
        self._slot_bit = column(len(tables.root_identity))
        self._bit_count = 0

    def run(self, size: int, wanted: int) -> None:
        """Make the best parses of `size` words the leaders of the beam. None of them is empty."""
        self._begin(size, wanted)
        self._open_clause()
        for position in range(size + 1):
            if self._arriving[position] is not None:
                self._admit_arrivals(position)
            if position == self._clause.end:
                self.beam.find_leaders(False)
                self._open_clause()
            if self._survey.evocation_count and self._clause.frame_count > 1:
                self._open_for_next_evocation(position)
            if self._clause.candidate_start[self._next_candidate] == position:
                self._take_candidates(position)
        self.beam.find_leaders(self._by_words)

    def leader(self, rank: int) -> Hypothesis:
        """One of the best parses. Past the last of them comes the empty parse."""
        return self.beam.leaders[rank] if rank < self.beam.leader_count else self._pool.root

    def _begin(self, size: int, wanted: int) -> None:
        self._next_evocation = 0
        self._keeps_only_fullest = self._by_words and wanted == 1
        self._fullest = self._pool.root
        self._pool.clear()
        self._clause.rewind()
        self.beam.begin(wanted)
        while len(self._arriving) <= size:
            self._arriving.append(None)

    def _admit_arrivals(self, position: int) -> None:
        arrival = self._arriving[position]
        self._arriving[position] = None
        if self._keeps_only_fullest and arrival is not None:
            margin = _fuller_by(arrival.words, arrival.matches, self._fullest)
            if margin < 0:
                return
            if margin > 0:
                self._fullest = arrival
                self.beam.clear()
        while arrival is not None:
            following = arrival.next
            self.beam.admit(arrival, position)
            arrival = following

    # Opening frames

    def _open_clause(self) -> None:
        """Open each frame of the next clause after each leader."""
        clause = self._clause
        clause.advance()
        self._next_candidate = 0
        if not self._by_words:
            self._find_last_candidates()
        self.beam.clear()
        for index in range(clause.frame_count):
            frame = clause.frames[index]
            for rank in range(self.beam.leader_count):
                self._open(self.beam.leaders[rank], frame, clause.frame_evocation[frame], 0, 0)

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
        """The live hypotheses that could end here, and were not yet tried with the evocation."""
        parents = []
        for index in range(self._clause.frame_count):
            parent = self.beam.live[self._clause.frames[index]]
            while parent is not None:
                if parent.opened_for != evocation_start and parent.evoked_at < position:
                    parent.opened_for = evocation_start
                    parents.append(parent)
                parent = parent.next
        return parents

    def _open_for_candidates(self, first: int, end: int) -> None:
        """When ranking by words, any frame may start at any of its hits."""
        self.beam.find_leaders(False)
        for rank in range(self.beam.leader_count):
            parent = self.beam.leaders[rank]
            for candidate in range(first, end):
                frame = self._listing_frame[self._clause.candidate_listing[candidate]]
                if frame != parent.frame and not self._has_opened(parent, frame):
                    self._open(parent, frame, NONE, -1, 0)

    def _has_opened(self, parent: Hypothesis, frame: int) -> bool:
        hypothesis = self.beam.live[frame]
        while hypothesis is not None and hypothesis.parent is not parent:
            hypothesis = hypothesis.next
        return hypothesis is not None

    def _open(
        self, parent: Hypothesis, frame: int, evocation: int, gain: int, position: int
    ) -> None:
        opened = self._pool.child_of(parent)
        opened.frame = opened.order = frame
        opened.evocation = evocation
        opened.evoked_at = 0 if evocation == NONE else self._survey.evocation_start[evocation]
        opened.hit = NONE
        opened.start = opened.end = 0
        opened.filled = 0
        opened.frames += gain
        opened.lateness += opened.evoked_at
        self.beam.admit(opened, position)

    # Taking hits

    def _find_last_candidates(self) -> None:
        self._bit_count = 0
        self.beam.open_bits = 0
        for candidate in range(self._clause.candidate_count):
            slot = self._root_identity[self._survey.hit_root[self._clause.candidate_hit[candidate]]]
            self._slot_last_start[slot] = self._clause.candidate_start[candidate]
            self._slot_bit[slot] = NONE

    def _take_candidates(self, position: int) -> None:
        clause = self._clause
        first = end = self._next_candidate
        while clause.candidate_start[end] == position:
            end += 1
        self._next_candidate = end
        if self._by_words and clause.frame_count > 1:
            self._open_for_candidates(first, end)
        for candidate in range(first, end):
            hit, listing = clause.candidate_hit[candidate], clause.candidate_listing[candidate]
            bit = None if self._by_words else self._bit_of(hit)
            parent = self.beam.live[self._listing_frame[listing]]
            while parent is not None:
                self._extend(parent, hit, listing, bit)
                parent = parent.next

    def _bit_of(self, hit: int) -> int | None:
        """The bit of the hit's slot. A slot that can be filled at one position only needs none."""
        slot = self._root_identity[self._survey.hit_root[hit]]
        is_last = self._slot_last_start[slot] == self._survey.hit_start[hit]
        if self._slot_bit[slot] == NONE:
            if is_last:
                return None
            self._slot_bit[slot] = self._bit_count
            self._bit_count += 1
        bit = 1
        bit <<= self._slot_bit[slot]
        self.beam.open_bits = self.beam.open_bits & ~bit if is_last else self.beam.open_bits | bit
        return bit

    def _extend(self, parent: Hypothesis, hit: int, listing: int, bit: int | None) -> None:
        start, end = self._survey.hit_start[hit], self._survey.hit_end[hit]
        words = WORD_WORTH * (end - start) - self._survey.hit_cost[hit]
        others = self._arriving[end]
        if self._keeps_only_fullest and others is not None:
            margin = _fuller_by(parent.words + words, parent.matches + 1, others)
            if margin < 0:
                return
            if margin > 0:
                others = None
        child = self._pool.child_of(parent)
        child.hit = hit
        child.listing = listing
        child.start = start
        child.end = end
        child.order = self._listing_order[listing]
        child.matches += 1
        child.words += words
        if self._priority_digit is not None:
            child.priority += words * self._priority_digit[self._survey.hit_root[hit]]
        if self._listing_counts[listing] and (bit is None or not parent.filled & bit):
            child.slots += 1
            if bit is not None:
                child.filled = parent.filled | bit
        child.next = others
        self._arriving[end] = child


def _fuller_by(words: int, matches: int, other: Hypothesis) -> int:
    return words - other.words or other.matches - matches
