"""Give the slots that were just asked for the words that answer them.

An *answer* is a match of a slot without its carriers. It takes its words from another slot only
if that slot has no better claim: no longer match, and no cue before it. A *claim* is a hit that
counts and lies in no longer one.
"""

from __future__ import annotations

from slotnet.lattice.layout import CUED, OPEN
from slotnet.network.forms import REPEATS, Form
from slotnet.network.tables import NONE, Tables
from slotnet.search.hits import Hits
from slotnet.search.layout import ANSWER, GAVE_WAY, LIVE, UNASKED
from slotnet.support.records import POSITIONS, rows

MOST_FURTHER_ANSWERS = 8


class Answers:
    """Sets the fate of the answers among the hits, and of the hits that they displace."""

    def __init__(self, tables: Tables, hits: Hits) -> None:
        self._hits = hits
        self._budget = hits.chart.budget
        self._repeatable = {
            root
            for form in tables.forms
            for root, flags in Form(**form).slots.items()
            if flags & REPEATS
        }
        self._answers_any = [name in tables.any_slot for name in tables.root_name]
        self._reach = rows(int, POSITIONS)
        """By position: the furthest end of the claims that start before it."""
        self._taken: list[int] = []

    def choose(self, slots: list[list[int]]) -> None:
        """Each slot is given as its roots."""
        hits = self._hits
        self._find_reach()
        self._taken = []
        ends = [NONE if self._is_answered(roots) else self._take(roots, NONE) for roots in slots]
        for index, roots in enumerate(slots):  # "boston or denver"
            end = ends[index] if roots[0] in self._repeatable else NONE
            for _ in range(MOST_FURTHER_ANSWERS):
                end = end if end == NONE else self._take(roots, end)
        for hit in range(hits.count):
            if hits.all[hit].flags & ANSWER and hits.all[hit].fate == LIVE:
                hits.all[hit].fate = UNASKED
        for answer in self._taken:
            hits.all[answer].fate = LIVE
            for rival in [] if hits.all[answer].flags & OPEN else self._rivals(answer):
                if hits.all[rival].fate == LIVE:
                    hits.all[rival].fate = GAVE_WAY
        for hit in range(hits.count):
            if hits.all[hit].fate == LIVE and not hits.has_answer:
                root = hits.all[hit].root
                for roots in slots:
                    hits.has_answer = hits.has_answer or root in roots or self._answers_any[root]

    def _may_claim(self, number: int) -> bool:
        return self._hits.is_value(number) and not self._hits.all[number].flags & ANSWER

    def _find_reach(self) -> None:
        hits, reach = self._hits, 0
        for position in range(hits.lattice.size):
            for hit in range(hits.first_from[position], hits.first_from[position + 1]):
                reach = max(reach, hits.all[hit].end if self._may_claim(hit) else 0)
            self._reach[position + 1] = reach

    def _is_claimed_span(self, number: int) -> bool:
        hit = self._hits.all[number]
        return self._reach[hit.start] < hit.end == self._reach[hit.start + 1]

    def _rivals(self, number: int) -> list[int]:
        """The hits that are no answers and have the same words as this one."""
        hits, hit = self._hits, self._hits.all[number]
        rivals = []
        for other in range(hits.first_from[hit.start], hits.first_from[hit.start + 1]):
            if hits.all[other].end == hit.end and not hits.all[other].flags & ANSWER:
                rivals.append(other)
            self._budget.spend(1)
        return rivals

    def _is_contested(self, number: int, roots: list[int], flags: int) -> bool:
        """Whether another slot claims the same words, by a hit that has all the flags."""
        for rival in self._rivals(number) if self._is_claimed_span(number) else []:
            hit = self._hits.all[rival]
            if self._may_claim(rival) and hit.flags & flags == flags and hit.root not in roots:
                return True
        return False

    def _is_answered(self, roots: list[int]) -> bool:
        """Whether the slot has a match, carriers and all, that no other slot contests."""
        for number in range(self._hits.count):
            hit = self._hits.all[number]
            if hit.fate == LIVE and not hit.flags & ANSWER and hit.root in roots:
                is_claim = self._may_claim(number) and self._is_claimed_span(number)
                if hit.flags & OPEN or (is_claim and not self._is_contested(number, roots, 0)):
                    return True
        return False

    def _take(self, roots: list[int], start: int) -> int:
        """Take the first answer that is free: with a `start`, one that is at most a word from it.

        Returns its end, or `NONE`. All that start at one word count as one answer.
        """
        taken_before = self._taken[:]
        start_taken = end_taken = NONE
        for number in range(self._hits.count):
            hit = self._hits.all[number]
            if start_taken not in (NONE, hit.start):
                break
            is_near = start == NONE or start <= hit.start <= start + 1
            is_answer = is_near and hit.flags & ANSWER and hit.fate == LIVE and hit.root in roots
            if is_answer and self._is_free(number, roots, taken_before):
                self._taken.append(number)
                start_taken, end_taken = hit.start, max(hit.end, end_taken)
        return end_taken

    def _is_free(self, number: int, roots: list[int], taken: list[int]) -> bool:
        hit = self._hits.all[number]
        if hit.end <= self._reach[hit.start + 1] and not self._is_claimed_span(number):
            return False
        self._budget.spend(len(taken))
        for other in taken:
            if hit.start < self._hits.all[other].end and self._hits.all[other].start < hit.end:
                return False
        return not self._is_contested(number, roots, CUED)
