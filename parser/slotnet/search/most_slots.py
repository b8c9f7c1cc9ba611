"""The default policy: steps 1 to 5 of docs/reference/search.md.

A separator between two evocations is a *cut*, and cuts divide the utterance into clauses.
"""

from __future__ import annotations

from bisect import bisect_left

from slotnet.lattice.layout import CORRECTED, DOUBTED, OPEN, REPEATED, WORD_WORTH
from slotnet.network.tables import NONE, Tables
from slotnet.search import layout, ranking
from slotnet.search.hits import Hits
from slotnet.search.layout import LIVE, Standing
from slotnet.search.policy import Policy
from slotnet.support.records import rows
from slotnet.words.roles import IS_NEGATION

# The passes over the pairs of candidates that overlap.
FIND_WHOLE, FIND_CROSSINGS, FIND_ROOM = range(3)


def _last_before(separators: list[int], position: int) -> int:
    count = bisect_left(separators, position)
    return separators[count - 1] if count else NONE


class MostSlots(Policy):
    def __init__(self, tables: Tables, hits: Hits) -> None:
        super().__init__(tables, hits, ranking.MOST_SLOTS)
        self.opens_anywhere = False
        self._default_frame = tables.default_frame
        self._needs_evoking = tables.needs_evoking
        self._has_one_request = tables.has_one_request
        self._listing_repeats = tables.listing_repeats
        self._first_hit_start = 0
        self._standings = self.budget.store.new(f"{self._name} standings", Standing)
        self._outer_start = rows(int, 2 * len(tables.frame_names))
        self._outer_end = rows(int, 2 * len(tables.frame_names))
        """By frame, for its fallback and then its counting slots: the hit that reaches furthest."""
        self._slot_last_start = rows(int, len(tables.root_identity))
        self._slot_bit = rows(int, len(tables.root_identity))

    # Frames in play

    def rewind(self) -> None:
        self.evocations_end, self.end = 0, NONE
        end = self._end_of_unevoked_request() if self.hits.evocation_count else NONE
        if end != NONE:  # Its frames count as evoked at its first hit.
            self._empty()
            self._play_unevoked_frames(self.hits.first_from[end])
            if not self._leads_up_to_own_frame():
                start = self._first_hit_start
                for index in range(self.frame_count):
                    self.hits.insert_evocation(self.frames[index], start, start)

    def _leads_up_to_own_frame(self) -> bool:
        """Whether a frame in play is that of the first request, as in "to reno and fly monday"."""
        first_start = NONE
        for number in range(self.hits.evocation_count):
            evocation = self.hits.evocations[number]
            if not self.hits.is_set_phrase(number) and first_start in (NONE, evocation.start):
                first_start = evocation.start
                if self._is_in_play[evocation.frame]:
                    return True
        return False

    def _end_of_unevoked_request(self) -> int:
        """One is not shut out by set phrases, nor by a request that a separator leads up to."""
        hits, evocation = self.hits, 0
        if hits.evocation_count == hits.set_phrase_count:
            return hits.lattice.size
        if hits.separators is None or self._has_one_request:
            return NONE
        while hits.is_set_phrase(evocation):
            evocation += 1
        start = hits.evocations[evocation].start
        end = _last_before(hits.separators, start)
        is_request = end != NONE and self._has_value(0, end) and not self._has_value(end, start)
        return end if is_request else NONE

    def _has_value(self, start: int, end: int) -> bool:
        """Whether a value lies between two positions."""
        for number in range(self.hits.first_from[start], self.hits.first_from[end]):
            if self.hits.is_value(number) and self.hits.all[number].end <= end:
                return True
        return False

    def advance(self) -> None:
        hits, start = self.hits, max(0, self.end)
        self._empty()
        if hits.evocation_count:
            self._play_evoked_frames()
        else:
            self._play_unevoked_frames(hits.count)
        end = hits.lattice.size if self.end == NONE else self.end
        for hit in range(hits.first_from[start], hits.first_from[end]):
            if hits.all[hit].fate == LIVE and hits.all[hit].end <= end:
                self._offer_hit(hit)
        self._drop_inner_candidates()
        self._give_bits()

    def _play_evoked_frames(self) -> None:
        hits, evocation = self.hits, self.evocations_end
        if hits.separators is not None and hits.evocation_count - evocation > 1:
            self.end = self._next_cut(hits.separators)
        while evocation < hits.evocation_count:
            if self.end != NONE and hits.evocations[evocation].start >= self.end:
                break
            self._play(hits.evocations[evocation].frame, evocation)
            evocation += 1
        self.evocations_end = evocation

    def _next_cut(self, separators: list[int]) -> int:
        """The last separator between the next two evocations with any, set phrases aside."""
        previous_start = NONE
        for evocation in range(self.evocations_end, self.hits.evocation_count):
            if not self.hits.is_set_phrase(evocation):
                start = self.hits.evocations[evocation].start
                cut = NONE if previous_start == NONE else _last_before(separators, start)
                if cut > previous_start:
                    return cut
                previous_start = start
        return NONE

    def _play_unevoked_frames(self, hit_count: int) -> None:
        """By the first so many hits."""
        if self.hits.has_answer or self.hits.active_frames is not None or not self._needs_evoking:
            self._play_frames_with_hits(self._default_frame, hit_count)
            if not self.frame_count and self._default_frame != NONE:
                self._play_frames_with_hits(NONE, hit_count)

    def _play_frames_with_hits(self, only: int, hit_count: int) -> None:
        hits = self.hits
        for number in range(hit_count):
            hit = hits.all[number]
            for listing in range(self._root_listings[hit.root], self._root_listings[hit.root + 1]):
                frame = self._listing_frame[listing]
                if hit.fate == LIVE and hits.frame_is_active[frame] and only in (NONE, frame):
                    if not self.frame_count:
                        self._first_hit_start = hit.start
                    self._play(frame, NONE)

    # Step 1

    def _drop_inner_candidates(self) -> None:
        if self.candidate_count > len(self._standings):
            self._standings = self.budget.store.grown(
                f"{self._name} standings", self.candidate_count
            )
        if self._mark_inner_candidates():
            self._spare_where_outer_gives_way()
        count, kept = self.candidate_count, 0
        for number in range(count):
            if not self._standings[number].is_inner:
                self.candidates[kept] = self.candidates[number]
                self.hits.all[self.candidates[kept].hit].was_offered = True
                kept += 1
        self.candidate_count = kept

    def _flags(self, candidate: int) -> int:
        return self.hits.all[self.candidates[candidate].hit].flags

    def _mark_inner_candidates(self) -> bool:
        """In one pass. Returns whether any of the others overlap, so that one may give way."""
        for index in range(self.frame_count):
            outer = 2 * self.frames[index]
            self._outer_end[outer] = self._outer_end[outer + 1] = 0
        first = reach = 0
        overlaps = False
        while first < self.candidate_count:
            start, end, earlier_reach = self.candidates[first].start, first, reach
            while end < self.candidate_count and self.candidates[end].start == start:
                if not self._flags(end) & OPEN:
                    self._note_outer(end)
                end += 1
            for number in range(first, end):
                candidate = self.candidates[number]
                outer = 2 * candidate.frame + candidate.counts
                margin = candidate.end - self._outer_end[outer]
                is_inner = margin < 0 or (margin == 0 and self._outer_start[outer] < start)
                self._standings[number].is_inner = is_inner
                if not is_inner and not self._flags(number) & OPEN:
                    overlaps, reach = overlaps or start < earlier_reach, max(reach, candidate.end)
            first = end
        return overlaps

    def _note_outer(self, number: int) -> None:
        """A fallback hit drops only its own kind."""
        candidate = self.candidates[number]
        for outer in range(2 * candidate.frame, 2 * candidate.frame + candidate.counts + 1):
            if candidate.end > self._outer_end[outer]:
                self._outer_start[outer], self._outer_end[outer] = candidate.start, candidate.end

    def _spare_where_outer_gives_way(self) -> None:
        """One stays if each around it is crossed by a whole one for which it leaves room."""
        for number in range(self.candidate_count):
            self._standings[number] = layout.Standing(
                is_inner=False,
                is_whole=self.candidates[number].counts and not self._flags(number) & OPEN,
                is_firm=self._reads_negation(number),
                left=NONE,
                right=NONE,
                gives_way_at=NONE,
                starts_late=False,
            )
        for task in range(FIND_ROOM + 1):
            for first in range(self.candidate_count):
                end, second = self.candidates[first].end, first + 1
                if self._flags(first) & OPEN:  # It matters only inside one that starts with it.
                    end = self.candidates[first].start + 1
                while second < self.candidate_count and self.candidates[second].start < end:
                    if not self._flags(first) & self._flags(second) & OPEN:
                        self._relate(first, second, task)
                        self._relate(second, first, task)
                    second += 1
                self.budget.spend(second - first)
        for number in range(self.candidate_count):
            standing = self._standings[number]
            if standing.gives_way_at != NONE:  # It has read the words that lead to the next one.
                between = standing.gives_way_at - self.candidates[number].end
                self.candidates[number].words += WORD_WORTH * between
            self.candidates[number].words -= standing.starts_late

    def _reads_negation(self, number: int) -> bool:
        """What such a match gave up would turn from denied to asked for."""
        candidate, lattice = self.candidates[number], self.hits.lattice
        if lattice.traits & IS_NEGATION and not self._flags(number) & OPEN:
            self.budget.spend(candidate.end - candidate.start >> 2)
            for position in range(candidate.start, candidate.end):
                is_edit = position > candidate.start and lattice.words[position].correction != NONE
                if is_edit and self._flags(number) & CORRECTED:
                    break
                if lattice.words[position].traits & IS_NEGATION:
                    return True
        return False

    def _relate(self, outer: int, other: int, task: int) -> None:
        a, b = self.candidates[outer], self.candidates[other]
        if task == FIND_CROSSINGS:
            is_in_one_parse = a.frame == b.frame or (
                self.hits.evocation_count > 0 and not self._has_one_request
            )
            is_other_slot = a.listing != b.listing or self._listing_repeats[b.listing]
            is_rival = is_in_one_parse and is_other_slot and self._standings[other].is_whole
            if is_rival and not (self._standings[outer].is_firm or self._standings[other].is_firm):
                self._note_crossing(outer, b.start, b.end)
        elif a.frame == b.frame and a.counts >= b.counts and not self._flags(outer) & OPEN:
            is_around = a.start <= b.start and b.end <= a.end and a.end - a.start > b.end - b.start
            if is_around and task == FIND_ROOM:
                self._find_room(outer, other)
            elif is_around and not self._flags(outer) & (REPEATED | DOUBTED | CORRECTED):
                self._standings[other].is_whole = False

    def _note_crossing(self, number: int, start: int, end: int) -> None:
        candidate, standing = self.candidates[number], self._standings[number]
        if candidate.start < start < candidate.end < end:
            self._standings[number].right = max(standing.right, start)
        elif start < candidate.start < end < candidate.end and not 0 <= standing.left < end:
            self._standings[number].left = end

    def _find_room(self, outer: int, inner: int) -> None:
        a, b, room = self.candidates[outer], self.candidates[inner], self._standings[outer]
        if b.end > room.right and not 0 <= room.left <= b.start:
            self._standings[inner].is_inner = True
        elif b.start > a.start:
            self._standings[inner].starts_late = True
        elif a.listing == b.listing and not 0 <= self._standings[inner].gives_way_at < room.right:
            self._standings[inner].gives_way_at = room.right

    # Counting each slot once

    def _slot_of(self, candidate: int) -> int:
        return self.hits.root_identity[self.hits.all[self.candidates[candidate].hit].root]

    def _give_bits(self) -> None:
        """A slot that can be filled at one position only needs none."""
        for number in range(self.candidate_count):
            slot = self._slot_of(number)
            self._slot_last_start[slot], self._slot_bit[slot] = self.candidates[number].start, NONE
        bits = 0
        for number in range(self.candidate_count):
            slot = self._slot_of(number)
            is_last = self._slot_last_start[slot] == self.candidates[number].start
            if self._slot_bit[slot] == NONE and not is_last:
                self._slot_bit[slot] = bits & 63
                self.is_exact = self.is_exact and bits < 64
                bits += 1
            self.candidates[number].bit = self._slot_bit[slot]
            self.candidates[number].is_last = is_last


class GivenHits(MostSlots):
    """One request, with the hits that its sentence has. All that is left is to place them."""

    def __init__(self, tables: Tables, hits: Hits) -> None:
        super().__init__(tables, hits)
        self.provisos = None  # The sentence has met them.
        self._request = self._first_hit = self._hits_end = 0

    def give(self, request: int, first_hit: int, hits_end: int) -> None:
        """The hits are in order of their start."""
        self._request, self._first_hit, self._hits_end = request, first_hit, hits_end

    def rewind(self) -> None:
        """It has only one clause."""

    def advance(self) -> None:
        self._empty()
        self._play(self._request, NONE)
        for hit in range(self._first_hit, self._hits_end):
            self._offer_hit(hit)
        self._drop_inner_candidates()
        self._give_bits()

    def marks_before(self, start: int) -> int:
        """A slot with a substituted word is among the given hits, but not among the live ones."""
        first = 0
        for hit in range(self._first_hit, self._hits_end):
            if self.hits.all[hit].start < start:
                first = self.hits.all[hit].start + 1
        return self.hits.marks_before(start) & self.hits.marks_between(first, start)
