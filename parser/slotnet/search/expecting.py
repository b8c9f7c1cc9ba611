"""Give the slots that were just asked for the words that answer them.

An *answer* is a match of a slot without its carriers. It takes its words from another slot only
if that slot has no better claim: no longer match, and no cue before it.
"""

from itertools import pairwise

from slotnet.network.tables import NONE, Tables
from slotnet.search.chart import Chart
from slotnet.search.lattice import Lattice
from slotnet.search.survey import Survey

MOST_FURTHER_ANSWERS = 8

Hit = tuple[int, int, int, int]
"""Start, end, root and match."""


class Expectation:
    """Changes the hits of a survey."""

    def __init__(self, tables: Tables, lattice: Lattice, chart: Chart, survey: Survey) -> None:
        self._lattice = lattice
        self._chart = chart
        self._memo = chart.memo
        self._survey = survey
        self._root_net = tables.entry_net
        self._root_answer = tables.root_answer
        self._root_counts = tables.root_counts
        self._repeats = [
            any(tables.listing_repeats[first:end]) for first, end in pairwise(tables.root_listings)
        ]
        self._answers_any = [name in tables.any_slot for name in tables.root_name]
        self._claims: dict[tuple[int, int], list[int]] = {}
        """By start and end: the roots of the slots that match there, and in no longer match."""
        self._reach: list[int] = []
        """By position: the furthest end of those that start there or before."""
        self._taken: list[Hit] = []

    def apply(self, slots: list[list[int]]) -> None:
        """Each slot is given as its roots."""
        self._find_claims()
        self._taken = []
        answers = [[] if self._is_answered(roots) else self._answers(roots) for roots in slots]
        ends = []
        for index in range(len(slots)):
            ends.append(self._take(answers[index], slots[index], NONE))
        for index in range(len(slots)):  # "boston or denver"
            end = ends[index] if self._repeats[slots[index][0]] else NONE
            for _ in range(MOST_FURTHER_ANSWERS):
                end = end if end == NONE else self._take(answers[index], slots[index], end)
        if self._taken:
            self._survey.prefer(self._taken)
        for hit in range(self._survey.hit_count):
            root = self._survey.hit_root[hit]
            for roots in slots:
                self._survey.has_answer |= root in roots or self._answers_any[root]

    def _find_claims(self) -> None:
        survey = self._survey
        spans: dict[tuple[int, int], list[int]] = {}
        for hit in range(survey.hit_count):
            if self._root_counts[survey.hit_root[hit]] and not survey.hit_is_open[hit]:
                span = survey.hit_start[hit], -survey.hit_end[hit]
                spans.setdefault(span, []).append(survey.hit_root[hit])
        self._claims = {}
        self._reach = [0] * (self._lattice.size + 1)
        reach = 0
        for start, negative_end in sorted(spans):
            if -negative_end > reach:
                reach = self._reach[start] = -negative_end
                self._claims[start, reach] = spans[start, negative_end]
        for position in range(self._lattice.size):
            self._reach[position + 1] = max(self._reach[position + 1], self._reach[position])

    def _is_answered(self, roots: list[int]) -> bool:
        """Whether the slot has a match, carriers and all, that no other slot contests."""
        for claimants in self._claims.values():
            if set(claimants).issubset(roots):
                return True
        for hit in range(self._survey.hit_count):
            if self._survey.hit_is_open[hit] and self._survey.hit_root[hit] in roots:
                return True
        return False

    def _answers(self, roots: list[int]) -> list[Hit]:
        """Those that lie in no longer match, in order. A wildcard gives all from the first word."""
        memo = self._memo
        answers = []
        for start in range(self._lattice.size):
            has_open = False
            for root in roots:
                matches = self._chart.matches(self._root_answer[root], start)
                for match in self._survey.usable_matches(root, matches):
                    end = memo.match_end[match]
                    if end > max(start, self._reach[start]) or (start, end) in self._claims:
                        answers.append((start, end, root, match))
                        has_open = has_open or self._survey.holds_wildcard(root, match)
            if has_open:
                break
        return answers

    def _take(self, answers: list[Hit], roots: list[int], start: int) -> int:
        """Take the first answer that is free: with a `start`, one that is at most a word from it.

        Returns its end, or `NONE`. All the ends of a wildcard count as one answer.
        """
        taken_before = list(self._taken)
        start_taken = end_taken = NONE
        for answer in answers:
            if start_taken not in (NONE, answer[0]):
                break
            is_free = start == NONE or start <= answer[0] <= start + 1
            for other in taken_before if is_free else ():
                is_free = is_free and (answer[1] <= other[0] or other[1] <= answer[0])
            if is_free and not self._is_cued_elsewhere(answer[0], answer[1], roots):
                self._taken.append(answer)
                start_taken, end_taken = answer[0], max(answer[1], end_taken)
        return end_taken

    def _is_cued_elsewhere(self, start: int, end: int, roots: list[int]) -> bool:
        """Whether another slot matches these words only thanks to what comes before them."""
        for rival in self._claims.get((start, end), ()):
            if rival not in roots:
                match = self._chart.matches_without_past(self._root_net[rival], start)
                while match != NONE and self._memo.match_end[match] != end:
                    match = self._memo.match_next[match]
                if match == NONE:
                    return True
        return False
