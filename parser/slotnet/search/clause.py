"""What the search may choose from in one clause: the frames in play, and their candidates.

A separator between two evocations is a *cut*, and cuts divide the utterance into *clauses*.
A *candidate* is a hit together with a listing of its slot, so a hit as one frame would use it.
"""

from bisect import bisect_left

from slotnet.network.tables import NONE, Tables
from slotnet.search.columns import column, grown
from slotnet.search.survey import Survey


class Clause:
    """Moves through the clauses of a survey. An utterance with no cuts is one clause."""

    def __init__(self, tables: Tables, survey: Survey) -> None:
        self._survey = survey
        self._by_words = tables.ranks_by_words
        self._default_frame = NONE if tables.ranks_by_words else tables.default_frame
        self._needs_evoking = tables.needs_evoking
        self._root_listings = tables.root_listings
        self._listing_frame = tables.listing_frame
        self._listing_counts = tables.listing_counts
        frames = len(tables.frame_names)

        self.end = NONE
        """The cut that ends the clause, or `NONE` for the last."""
        self.evocations_end = self._hits_end = 0
        self.frame_count = self._first_hit_start = 0
        self.frames = column(frames)
        """Those in play."""
        self.frame_evocation = column(frames)
        """By frame: its first evocation in the clause, or `NONE`."""
        self._is_in_play = column(frames)
        self._outer_start = column(2 * frames)
        self._outer_end = column(2 * frames)
        """By frame, for its fallback and then its counting slots: the hit that reaches furthest."""
        self.candidate_count = 0
        self.candidate_hit = column()
        self.candidate_listing = column()
        self.candidate_start = column()
        """With `NONE` after the last."""

    def rewind(self) -> None:
        """Go to the start of a new survey."""
        self.evocations_end = self._hits_end = 0
        if 0 < self._survey.evocation_count == self._survey.set_phrase_count():
            self._evoke_by_hits()

    def advance(self) -> None:
        """Move on to the next clause."""
        self._empty()
        if self._survey.evocation_count:
            self._play_evoked_frames()
        else:
            self._play_unevoked_frames()
        self._find_candidates()

    def _empty(self) -> None:
        for index in range(self.frame_count):
            self._is_in_play[self.frames[index]] = False
        self.frame_count = self.candidate_count = 0
        self.end = NONE

    def _evoke_by_hits(self) -> None:
        """Set phrases must not shut out a request, so its frames are evoked at its first hit."""
        self._empty()
        self._play_unevoked_frames()
        for index in range(self.frame_count):
            self._survey.insert_evocation(
                self.frames[index], self._first_hit_start, self._first_hit_start
            )

    def _play_evoked_frames(self) -> None:
        survey, evocation = self._survey, self.evocations_end
        if survey.separators:
            self.end = self._next_cut()
        while evocation < survey.evocation_count:
            if self.end != NONE and survey.evocation_start[evocation] >= self.end:
                break
            self._play(survey.evocation_frame[evocation], evocation)
            evocation += 1
        self.evocations_end = evocation

    def _next_cut(self) -> int:
        """The last separator between the next two evocations with any, set phrases aside."""
        survey = self._survey
        previous_start = NONE
        for evocation in range(self.evocations_end, survey.evocation_count):
            if not survey.is_set_phrase(evocation):
                start = survey.evocation_start[evocation]
                before = bisect_left(survey.separators, start) if previous_start != NONE else 0
                if before and survey.separators[before - 1] > previous_start:
                    return survey.separators[before - 1]
                previous_start = start
        return NONE

    def _play_unevoked_frames(self) -> None:
        survey = self._survey
        if self._needs_evoking and not survey.has_answer and survey.active_frames is None:
            return
        self._play_frames_with_hits(self._default_frame)
        if not self.frame_count and self._default_frame != NONE:
            self._play_frames_with_hits(NONE)

    def _play_frames_with_hits(self, only: int) -> None:
        for hit in range(self._survey.hit_count):
            root = self._survey.hit_root[hit]
            for listing in range(self._root_listings[root], self._root_listings[root + 1]):
                frame = self._listing_frame[listing]
                if self._survey.frame_is_active[frame] and only in (NONE, frame):
                    if not self.frame_count:
                        self._first_hit_start = self._survey.hit_start[hit]
                    self._play(frame, NONE)

    def _play(self, frame: int, evocation: int) -> None:
        if not self._is_in_play[frame]:
            self._is_in_play[frame] = True
            self.frames[self.frame_count] = frame
            self.frame_count += 1
            self.frame_evocation[frame] = evocation
            self._outer_end[2 * frame] = self._outer_end[2 * frame + 1] = 0

    def _find_candidates(self) -> None:
        survey = self._survey
        hit = self._hits_end
        while hit < survey.hit_count and (self.end == NONE or survey.hit_start[hit] < self.end):
            first_candidate, start = self.candidate_count, survey.hit_start[hit]
            while hit < survey.hit_count and survey.hit_start[hit] == start:
                root = survey.hit_root[hit]
                fits = self.end == NONE or survey.hit_end[hit] <= self.end
                for listing in range(self._root_listings[root], self._root_listings[root + 1]):
                    if fits and self._is_in_play[self._listing_frame[listing]]:
                        self._add_candidate(hit, listing)
                hit += 1
            if not self._by_words:
                self._drop_inner_candidates(first_candidate, start)
        self._hits_end = hit
        self.candidate_start[self.candidate_count] = NONE

    def _add_candidate(self, hit: int, listing: int) -> None:
        if self.candidate_count + 1 == len(self.candidate_hit):
            self._grow_candidates()
        self.candidate_hit[self.candidate_count] = hit
        self.candidate_listing[self.candidate_count] = listing
        self.candidate_start[self.candidate_count] = self._survey.hit_start[hit]
        self.candidate_count += 1

    def _grow_candidates(self) -> None:
        self.candidate_hit = grown(self.candidate_hit)
        self.candidate_listing = grown(self.candidate_listing)
        self.candidate_start = grown(self.candidate_start)

    def _drop_inner_candidates(self, first: int, start: int) -> None:
        """Drop those strictly inside a hit of their frame. A fallback hit drops only its kind."""
        for candidate in range(first, self.candidate_count):
            if self._survey.hit_is_open[self.candidate_hit[candidate]]:
                continue
            end = self._survey.hit_end[self.candidate_hit[candidate]]
            listing = self.candidate_listing[candidate]
            for outer in range(2 * self._listing_frame[listing], self._outer_of(listing) + 1):
                if end > self._outer_end[outer]:
                    self._outer_start[outer] = start
                    self._outer_end[outer] = end
        count = self.candidate_count
        self.candidate_count = first
        for candidate in range(first, count):
            hit, listing = self.candidate_hit[candidate], self.candidate_listing[candidate]
            outer = self._outer_of(listing)
            margin = self._survey.hit_end[hit] - self._outer_end[outer]
            if margin > 0 or (margin == 0 and self._outer_start[outer] == start):
                self._add_candidate(hit, listing)

    def _outer_of(self, listing: int) -> int:
        return 2 * self._listing_frame[listing] + self._listing_counts[listing]
