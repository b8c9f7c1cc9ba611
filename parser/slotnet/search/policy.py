"""A *policy* says which parses there are and how they rank. The search is the same for all.

It offers the utterance one *clause* at a time: the frames in play there, and their candidates.
"""

from __future__ import annotations

from array import array

from slotnet.lattice.layout import WORD_WORTH
from slotnet.network.tables import NONE, Tables
from slotnet.search import layout, ranking
from slotnet.search.hits import Hits
from slotnet.search.layout import LIVE, Candidate
from slotnet.search.provisos import Provisos
from slotnet.search.ranking import END, PRIORITY, SUMMED_CRITERIA, UNUSED_PLACE, Criterion
from slotnet.support.records import rows


class Policy:
    """By itself it offers one clause, with no frames in play."""

    def __init__(self, tables: Tables, hits: Hits, order: tuple[Criterion, ...]) -> None:
        self.hits = hits
        self.budget = hits.chart.budget
        self.order = order
        self._name = type(self).__name__
        self.place = array("i", [UNUSED_PLACE]) * SUMMED_CRITERIA
        self.sign = rows(int, SUMMED_CRITERIA)
        """By criterion: its place among a hypothesis's totals, and which way it counts there."""
        summed = [one for one in order if one.total < SUMMED_CRITERIA]
        for place, criterion in enumerate(summed):
            self.place[criterion.total], self.sign[criterion.total] = place, criterion.sign
        self.place_count = len(summed)
        self.ranks_by_end = END in [one.total for one in order]
        is_used = PRIORITY in [one.total for one in order] and any(tables.root_priority)
        self.root_priority = tables.root_priority if is_used else None

        self._root_listings = tables.root_listings
        self._listing_frame = tables.listing_frame
        self._listing_order = tables.listing_order
        self._listing_counts = tables.listing_counts
        self.provisos = Provisos(tables, hits.chart.forest) if tables.provisos else None

        frames = len(tables.frame_names)
        self.opens_anywhere = True
        """Whether a frame opens with a candidate. If not, it opens at a clause or an evocation."""
        self.end = NONE
        """Where the clause ends, or `NONE` for the last."""
        self.evocations_end = 0
        self.frames = rows(int, frames)
        self.frame_evocation = rows(int, frames)
        """By frame: its first evocation in the clause, or `NONE`."""
        self._is_in_play = rows(int, frames)
        self.candidates = self.budget.store.new(self._name, Candidate)
        """In order of their start."""
        self.frame_count = self.candidate_count = 0
        self.must_take: set[int] | None = None
        """The starts of the candidates that no parse may pass over."""
        self.wanted = 1
        """How many parses the search is to find."""
        self.is_exact = True
        """Whether neither it nor the search has had to cut a corner."""

    def rewind(self) -> None:
        """Go to the start of the utterance."""

    def advance(self) -> None:
        """Move on to the next clause."""

    def marks_before(self, start: int) -> int:
        """Whether the candidates that start here are after a separator or an editing phrase."""
        return self.hits.marks_before(start)

    def _empty(self) -> None:
        for index in range(self.frame_count):
            self._is_in_play[self.frames[index]] = False
        self.frame_count = self.candidate_count = 0
        self.end = NONE

    def _play(self, frame: int, evocation: int) -> None:
        if not self._is_in_play[frame]:
            self._is_in_play[frame] = True
            self.frames[self.frame_count] = frame
            self.frame_count += 1
            self.frame_evocation[frame] = evocation

    def _add_candidate(self, candidate: Candidate) -> None:
        if self.candidate_count == len(self.candidates):
            self.candidates = self.budget.store.grown(self._name)
        self.candidates[self.candidate_count] = candidate
        self.candidate_count += 1
        self.budget.left -= 1

    def _offer_hit(self, number: int) -> None:
        """Add a candidate for each frame in play that lists the slot."""
        root = self.hits.all[number].root
        if self.frame_count == 1:
            self._offer(number, self.listing_of(root, self.frames[0]), NONE)
        else:
            for listing in range(self._root_listings[root], self._root_listings[root + 1]):
                if self._is_in_play[self._listing_frame[listing]]:
                    self._offer(number, listing, NONE)

    def listing_of(self, root: int, frame: int) -> int:
        """The frame's listing of a slot, or `NONE`."""
        low = self._root_listings[root]
        count = self._root_listings[root + 1] - low
        while count > 1 and self._listing_frame[low] != frame:
            half = count >> 1
            low = low + half if self._listing_frame[low + half] <= frame else low
            count -= half
        return low if self._listing_frame[low] == frame else NONE

    def _is_admitted_hit(self, number: int, listing: int) -> bool:
        assert self.provisos is not None
        proviso = self.provisos.of_frame[self._listing_frame[listing]]
        return self.provisos.admits(proviso, self.hits.all[number].match, False)

    def _offer(self, number: int, listing: int, opening: int) -> None:
        if listing != NONE and (self.provisos is None or self._is_admitted_hit(number, listing)):
            hit = self.hits.all[number]
            self._add_candidate(
                layout.Candidate(
                    hit=number,
                    match=hit.match,
                    listing=listing,
                    frame=self._listing_frame[listing],
                    start=hit.start,
                    end=hit.end,
                    words=WORD_WORTH * (hit.end - hit.start) - hit.cost,
                    order=self._listing_order[listing],
                    opening=opening,
                    counts=self._listing_counts[listing],
                    bit=NONE,
                    is_last=False,
                )
            )


class MostWords(Policy):
    """The original Phoenix's order. Any frame may start at any of its hits."""

    def __init__(self, tables: Tables, hits: Hits) -> None:
        super().__init__(tables, hits, ranking.MOST_WORDS)
        self._gain = self.budget.store.new("gain", "Long")
        """By hit: the most that it and those after it can add, by words and then matches."""
        self._is_reached = self.budget.store.new("is_reached", int)

    def advance(self) -> None:
        """A change of frame costs less than a word or a match. So if one parse is wanted, only the
        hits of the parses that are best by those are of any use."""
        hits = self.hits
        self._empty()
        self._find_gains()
        for number in range(hits.count):
            is_reached, gain = self._is_reached[number], self._gain[number]
            self._is_reached[number + 1] |= is_reached & (self._gain[number + 1] == gain)
            is_best = is_reached and self._gain_of(number) == gain
            if hits.all[number].fate == LIVE and (is_best or self.wanted > 1):
                self._is_reached[hits.first_from[hits.all[number].end]] = True
                self._offer_to_all(number)

    def _gain_of(self, number: int) -> int:
        hit = self.hits.all[number]
        words = WORD_WORTH * (hit.end - hit.start) - hit.cost
        return (words << 20) - 1 + self._gain[self.hits.first_from[hit.end]]

    def _find_gains(self) -> None:
        count = self.hits.count
        if count >= len(self._gain):
            self._gain = self.budget.store.grown("gain", count + 1)
            self._is_reached = self.budget.store.grown("is_reached", count + 1)
        most = self._gain[count] = 0
        for hit in range(count - 1, -1, -1):
            if self.hits.all[hit].fate == LIVE:
                most = max(most, self._gain_of(hit))
            self._gain[hit], self._is_reached[hit] = most, hit == 0

    def _offer_to_all(self, hit: int) -> None:
        root = self.hits.all[hit].root
        self.hits.all[hit].was_offered = True
        for listing in range(self._root_listings[root], self._root_listings[root + 1]):
            frame = self._listing_frame[listing]
            if self.hits.frame_is_active[frame]:
                self._play(frame, NONE)
                self._offer(hit, listing, frame)
