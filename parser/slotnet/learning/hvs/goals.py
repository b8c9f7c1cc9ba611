"""Naive Bayes, to pick a sentence's goal from its words and concepts."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from random import Random

import numpy as np

from slotnet.learning.phrases import END, START, Array

_SMOOTHING = 0.3
_PASSES = 4


def features(symbols: Sequence[str]) -> list[str]:
    """`symbols` are words and concepts."""
    pairs = (f"{a} {b}" for a, b in pairwise([START, *symbols, END]))
    return list(dict.fromkeys([*symbols, *pairs]))


class GoalPicker:
    def __init__(self, counts: Sequence[dict[str, float]]) -> None:
        """For each goal, the counts of its features. Every sentence has the empty feature."""
        self._rows = {one: row for row, one in enumerate(sorted({""}.union(*counts)))}
        self._counts = np.zeros((len(self._rows), len(counts)))
        for goal, own in enumerate(counts):
            self._counts[[self._rows[one] for one in own], goal] = list(own.values())
        self._totals = self._counts.sum(axis=0)

    def _scores(self, rows: list[int]) -> Array:
        sizes = np.log(self._totals + _SMOOTHING * len(self._rows))
        words = np.log(self._counts[rows] + _SMOOTHING).sum(axis=0) - len(rows) * sizes
        return np.asarray(np.log(self._counts[0] + _SMOOTHING) + words)

    def pick(self, own: list[str]) -> int:
        return int(self._scores([self._rows[one] for one in own if one in self._rows]).argmax())

    @staticmethod
    def train(examples: Sequence[tuple[int, list[str]]], goals: int) -> list[dict[str, float]]:
        """The counts. A sentence counts for as much as the model so far gets it wrong.

        Plain counts would let a common goal's words drown the few that mark a rare one.
        """
        names = sorted({""}.union(*(own for _, own in examples)))
        picker = GoalPicker([dict.fromkeys(names, 0.0), *[{}] * (goals - 1)])
        numbered = [(goal, [picker._rows[one] for one in own]) for goal, own in examples]
        for _ in range(_PASSES):
            for goal, rows in Random(0).sample(numbered, len(numbered)):
                scores = picker._scores(rows) / np.sqrt(len(rows))
                chances = np.exp(scores - scores.max())
                loss = 1 - chances[goal] / chances.sum()
                picker._counts[[0, *rows], goal] += loss
                picker._totals[goal] += loss * (len(rows) + 1)
        return [
            {names[row]: float(column[row]) for row in np.flatnonzero(column)}
            for column in picker._counts.round(3).T
        ]
