"""Learn the alternatives of one slot.

A *candidate* is a stretch of words that the slot might read. A *pattern* is a set of *tests*, all
of which a candidate must pass; each test asks for, or rules out, any of some phrases at one *side*
of it. Patterns are added while they pay, and each is improved one test at a time.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

import numpy as np

from slotnet.learning.phrases import Array, Table


class Side(Enum):
    BEFORE = "before"
    AFTER = "after"
    SOURCE = "source"
    """The list or the wildcard that reads the value."""
    FIRST = "first"
    LAST = "last"
    """The value's own first and last words."""
    EARLIER = "earlier"
    LATER = "later"
    FRAME = "frame"


Test = tuple[Side, bool]
"""A side, and whether the phrases are wanted there."""
Pattern = dict[Test, list[int]]

_SEEDS = {Side.BEFORE: 3, Side.AFTER: 2, Side.FIRST: 1, Side.LAST: 1, Side.SOURCE: 8}
_FINALISTS = 3
_MOST_PATTERNS = 8
_MOST_SWEEPS = 3
_PRICE_OF_A_TEST = 1
_PRICE_OF_A_PATTERN = 0.5
"""As multiples of the price of a phrase."""


@dataclass
class Candidates:
    count: int
    tests: dict[Test, tuple[Table, Array]]
    """For each test that a pattern may make: its table, and each candidate's row in it."""
    price: float
    """How many examples a phrase must put right to be worth its place."""

    def passing(self, test: Test, phrases: list[int]) -> Array:
        table, rows = self.tests[test]
        return np.asarray(table.having(phrases)[rows] == test[1])

    def matching(self, patterns: list[Pattern]) -> Array:
        matches = np.zeros(self.count, bool)
        for pattern in patterns:
            matches |= _Draft(self, pattern).matches()
        return matches

    def price_of(self, test: Test, phrases: list[int]) -> float:
        costs = self.tests[test][0].costs
        return self.price * (_PRICE_OF_A_TEST + float(costs[phrases].sum()))


class _Draft:
    """A pattern that is being improved."""

    def __init__(self, candidates: Candidates, pattern: Pattern) -> None:
        self._candidates = candidates
        self.pattern = dict(pattern)
        self._passes = {test: candidates.passing(test, them) for test, them in pattern.items()}

    def matches(self, without: Test | None = None) -> Array:
        matches = np.ones(self._candidates.count, bool)
        for test, passes in self._passes.items():
            if test != without:
                matches &= passes
        return matches

    def profit(self, worths: Array) -> float:
        prices = sum(self._candidates.price_of(*one) for one in self.pattern.items())
        prices += _PRICE_OF_A_PATTERN * self._candidates.price
        return float(worths[self.matches()].sum()) - prices

    def refit(self, test: Test, worths: Array) -> bool:
        """Choose the test's phrases afresh, or drop it. Returns whether that was better."""
        candidates = self._candidates
        table, rows = candidates.tests[test]
        reached = np.flatnonzero(self.matches(without=test) & (worths != 0))
        worths = worths[reached]
        best = untested = float(worths.sum())
        phrases: list[int] = []
        if worths[worths < 0].sum() < -candidates.price:
            found, gain = table.cover(
                rows[reached], worths if test[1] else -worths, candidates.price
            )
            gain += (0 if test[1] else untested) - _PRICE_OF_A_TEST * candidates.price
            if found and gain > best:
                phrases, best = found, gain
        present = untested
        if test in self.pattern:
            present = float(worths[self._passes[test][reached]].sum())
            present -= candidates.price_of(test, self.pattern[test])
        if best <= present + 1e-6:
            return False
        if phrases:
            self.pattern[test], self._passes[test] = phrases, candidates.passing(test, phrases)
        else:
            del self.pattern[test], self._passes[test]
        return True

    def improve(self, worths: Array, sweeps: int = _MOST_SWEEPS) -> None:
        tests = list(self._candidates.tests)
        unchanged = 0
        for test in tests * sweeps:
            unchanged = 0 if self.refit(test, worths) else unchanged + 1
            if unchanged == len(tests):
                return


def learn_patterns(candidates: Candidates, worths: Array, known: list[Pattern]) -> list[Pattern]:
    """Improve the known patterns, and add more. `worths` has the gain from each candidate."""
    drafts = [_Draft(candidates, pattern) for pattern in known]

    def worths_beside(others: list[_Draft]) -> Array:
        left = worths.copy()
        for other in others:
            left[other.matches() & (worths > 0)] = 0
        return left

    for draft in list(drafts):
        left = worths_beside([other for other in drafts if other is not draft])
        draft.improve(left, 1)
        if draft.profit(left) <= 0:
            drafts.remove(draft)
    while len(drafts) < _MOST_PATTERNS and (new := _best(candidates, worths_beside(drafts))):
        drafts.append(new)
    return [draft.pattern for draft in drafts]


def _best(candidates: Candidates, worths: Array) -> _Draft | None:
    wanted = np.flatnonzero(worths > 0)
    if worths[wanted].sum() <= _PRICE_OF_A_PATTERN * candidates.price:
        return None
    wanted = wanted[worths[wanted] >= worths[wanted].max() / 2]
    starts: list[tuple[Pattern, list[Test]]] = []
    if (Side.SOURCE, True) in candidates.tests:
        starts += [({}, [test]) for test in candidates.tests]
    for side, count in _SEEDS.items():
        if (side, True) in candidates.tests:
            table, rows = candidates.tests[side, True]
            order = [(Side.BEFORE, True), (Side.AFTER, True)]
            order = order[::-1] if side in (Side.BEFORE, Side.FIRST) else order
            for phrase in table.commonest(rows[wanted], count):
                starts.append(({(side, True): [phrase]}, order))
                if side == Side.SOURCE:
                    starts.append(({(side, True): [phrase]}, [(Side.EARLIER, False)]))
    drafts = {}
    for pattern, tests in starts:
        draft = _Draft(candidates, pattern)
        for test in tests:
            draft.refit(test, worths)
        drafts[draft.matches().tobytes()] = draft
    finalists = sorted(drafts.values(), key=lambda draft: -draft.profit(worths))[:_FINALISTS]
    for draft in finalists:
        draft.improve(worths)
    paying = [draft for draft in finalists if draft.profit(worths) > 0]
    return max(paying, key=lambda draft: draft.profit(worths), default=None)
