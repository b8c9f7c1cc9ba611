"""Choose a sense for each phrase so that ONTOSCORE is highest, by branch and bound.

A *group* is all the phrases that have the same senses. Some best reading gives them one sense,
since no concept is nearer to another than to itself. A reading's *cost* is the sum of the distances
of all pairs of phrases.
"""

from __future__ import annotations

from collections.abc import Mapping
from operator import add
from typing import NamedTuple

from slotnet.domains.ontology import NEAREST, Ontology, coherence

MAX_STEPS = 200_000
"""Sums over a group's senses. Past them, the best reading so far is taken."""
MAX_GROUPS = 100
"""Those of a longer utterance are taken this many at a time."""
MAX_TIES = 16

Senses = tuple[str, ...]


class Readings(NamedTuple):
    """The most coherent readings, which all tie."""

    choices: list[dict[Senses, str]]
    coherence: float
    is_exact: bool
    """False if a limit cut the search short."""


def best_readings(groups: Mapping[Senses, int], ontology: Ontology) -> Readings:
    """`groups` has the number of phrases with each set of senses."""
    ordered = list(groups.items())
    if len(ordered) <= MAX_GROUPS:
        return _Search(ordered, ontology).run()
    starts = range(0, len(ordered), MAX_GROUPS)
    parts = [_Search(ordered[start : start + MAX_GROUPS], ontology).run() for start in starts]
    choice = {senses: concept for part in parts for senses, concept in part.choices[0].items()}
    return Readings([choice], sum(part.coherence for part in parts) / len(parts), False)


class _Search:
    def __init__(self, groups: list[tuple[Senses, int]], ontology: Ontology) -> None:
        groups = sorted(groups, key=lambda group: len(group[0]))  # Sure ones guide the rest.
        self.groups = [senses for senses, _ in groups]
        self.counts = [count for _, count in groups]
        distance = ontology.distance
        self.costs = [
            [
                [
                    [count * times * distance(sense, other) for other in others]
                    for others, times in groups[index + 1 :]
                ]
                for sense in senses
            ]
            for index, (senses, count) in enumerate(groups)
        ]
        """By group, its sense, a later group, and that one's sense."""
        self.ahead = [[sum(map(min, later)) for later in group] for group in self.costs]
        """By group and sense: the least that it can cost with all later groups."""
        self.best: list[list[str]] = []
        self.least = 0
        self.steps = 0

    def run(self) -> Readings:
        within = sum(NEAREST * count * (count - 1) // 2 for count in self.counts)
        self._extend([], within, self.ahead)
        choices = [dict(zip(self.groups, chosen, strict=True)) for chosen in self.best]
        return Readings(choices, coherence(self.least, sum(self.counts)), self.steps <= MAX_STEPS)

    def _extend(self, chosen: list[str], cost: int, bounds: list[list[int]]) -> None:
        """`bounds` has, for each sense of each open group, its cost with `chosen` plus `ahead`."""
        if not bounds:
            if not self.best or cost < self.least:
                self.best, self.least = [], cost
            self.best.append(chosen)
            return
        group, own, later = len(chosen), bounds[0], bounds[1:]
        at_least = cost + sum(map(min, later))
        for sense in sorted(range(len(own)), key=own.__getitem__):
            if self._is_hopeless(at_least + own[sense]):
                return
            self.steps += len(bounds)
            added = zip(later, self.costs[group][sense], strict=True)
            self._extend(
                [*chosen, self.groups[group][sense]],
                cost + own[sense] - self.ahead[group][sense],
                [list(map(add, bound, more)) for bound, more in added],
            )

    def _is_hopeless(self, bound: int) -> bool:
        if not self.best:
            return False
        is_needless_tie = bound == self.least and len(self.best) >= MAX_TIES
        return bound > self.least or is_needless_tie or self.steps > MAX_STEPS
