"""Choose a learner's settings by iterative deepening: many on little data, and few on much."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from itertools import combinations, product
from typing import Literal, TypeVar, overload

import numpy as np

from slotnet.evaluation import Counts
from slotnet.fragments.checks import one_of
from slotnet.fragments.conditions import matches
from slotnet.fragments.induction import RipperSettings, induce
from slotnet.fragments.memory import IB1Settings, Memory
from slotnet.fragments.scores import folds
from slotnet.fragments.transcripts import Sentence
from slotnet.fragments.weights import WEIGHTS
from slotnet.fragments.window import GROUPS, Codes, Flags, instances

Progress = Callable[[int, int], object]
_Settings = TypeVar("_Settings", IB1Settings, RipperSettings)

_FIRST_SIZE = 2000
_LEAST_SAMPLE = 1000
_GROUP_SETS = [chosen for size in (4, 3, 2, 1) for chosen in combinations(GROUPS, size)]
# In both grids the defaults come first, and so win a tie. With k = 1, all votes are the same.
_IB1_GRID = [
    IB1Settings(k, vote, weights, metric, threshold, groups)
    for groups, (k, vote), weights, (metric, threshold) in product(
        _GROUP_SETS,
        [(1, "equal"), *product((3, 7), ("equal", "inverse_distance", "inverse_linear"))],
        WEIGHTS,
        [("overlap", 1), ("mvdm", 1), ("mvdm", 5)],
    )
    if threshold == 1 or "words" in groups  # Only words are ever rare.
]
_RIPPER_GRID = [
    RipperSettings(rounds, min_cover, loss_ratio, groups)
    for groups, rounds, min_cover, loss_ratio in product(
        _GROUP_SETS, (2, 1, 3), (2, 1, 5), (1.0, 0.5, 2.0)
    )
]


@overload
def deepen(
    method: Literal["ib1"],
    sentences: Sequence[Sentence],
    pauses: Collection[str],
    on_progress: Progress | None = None,
) -> IB1Settings: ...
@overload
def deepen(
    method: Literal["ripper"],
    sentences: Sequence[Sentence],
    pauses: Collection[str],
    on_progress: Progress | None = None,
) -> RipperSettings: ...
@overload
def deepen(
    method: str,
    sentences: Sequence[Sentence],
    pauses: Collection[str],
    on_progress: Progress | None = None,
) -> IB1Settings | RipperSettings: ...
def deepen(
    method: str,
    sentences: Sequence[Sentence],
    pauses: Collection[str],
    on_progress: Progress | None = None,
) -> IB1Settings | RipperSettings:
    """`on_progress(done, total)` counts the instances trained on, which is roughly the time."""
    one_of("method", method, ("ib1", "ripper"))
    contest = _Contest(sentences, pauses, on_progress)
    if method == "ib1":
        return contest.winner(_IB1_GRID, _ib1_tags)
    return contest.winner(_RIPPER_GRID, _ripper_tags)


def _ib1_tags(codes: Codes, labels: Flags, settings: IB1Settings, asked: Codes) -> Flags:
    return Memory(codes, labels, settings).predict(asked)


def _ripper_tags(codes: Codes, labels: Flags, settings: RipperSettings, asked: Codes) -> Flags:
    return matches(induce(codes, labels, settings), asked)


class _Contest:
    def __init__(
        self, sentences: Sequence[Sentence], pauses: Collection[str], on_progress: Progress | None
    ) -> None:
        training, held_out = _hold_out(sentences)
        _, codes, labels = instances([*training, *held_out], pauses)
        size = sum(len(sentence.tokens) for sentence in training)
        # Shuffled, so that the first few of either part come from all of its dialogues.
        random = np.random.default_rng(0)
        order = random.permutation(size)
        self._codes, self._labels = codes.take(order, axis=1), labels[order]
        order = size + random.permutation(len(labels) - size)
        self._held_fragments = codes.take(order[labels[order]], axis=1)
        self._held_words = codes.take(order[~labels[order]], axis=1)
        self._on_progress = on_progress or (lambda done, total: None)

    def winner(
        self, grid: list[_Settings], tags: Callable[[Codes, Flags, _Settings, Codes], Flags]
    ) -> _Settings:
        rounds = _rounds(len(grid), len(self._labels))
        done, total = 0, sum(count * size for count, size in rounds)
        self._on_progress(done, total)
        for count, size in rounds:
            codes, labels = self._codes[:, :size], self._labels[:size]
            # While many settings are left they are scored on a sample, rich in fragments.
            sample = max(_LEAST_SAMPLE, size // 4)
            fragments = self._held_fragments[:, : sample // 5]
            asked = np.hstack([fragments, self._held_words[:, :sample]])
            scores = {}
            for settings in grid[:count]:
                found = tags(codes, labels, settings, asked)
                scores[settings] = self._f1(*np.split(found, [fragments.shape[1]]))
                done += size
                self._on_progress(done, total)
            grid = sorted(scores, key=scores.__getitem__, reverse=True)
        return grid[0]

    def _f1(self, on_fragments: Flags, on_words: Flags) -> float:
        """Scaled up from the sample to all that is held out."""
        expected, words = self._held_fragments.shape[1], self._held_words.shape[1]
        correct = int(on_fragments.sum()) * expected // max(1, len(on_fragments))
        mistaken = int(on_words.sum()) * words // max(1, len(on_words))
        return Counts(expected, correct + mistaken, correct).f1


def _hold_out(sentences: Sequence[Sentence]) -> tuple[Sequence[Sentence], Sequence[Sentence]]:
    """Every tenth dialogue, or the last tenth of the only one."""
    if len({sentence.dialogue for sentence in sentences}) > 1:
        return next(folds(sentences, 10))
    cut = len(sentences) * 9 // 10
    return sentences[:cut], sentences[cut:]


def _rounds(count: int, available: int) -> list[tuple[int, int]]:
    """How many settings each round tries, and on how many instances."""
    rounds = [(count, min(_FIRST_SIZE, available))]
    while rounds[-1][0] > 2 and rounds[-1][1] < available:
        count, size = rounds[-1]
        rounds.append(((count + 1) // 2, min(2 * size, available)))
    return rounds
