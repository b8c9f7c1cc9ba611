"""Set the rejection threshold from the training sentences, by cross-validation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from statistics import median

from slotnet.domains.scorer import Lesson, Scorer

FOLDS = 5
LOSS = 0.025
"""The share of right answers that rejection may cost."""
HIGHEST = 0.5
"""A domain that is more likely than not is never rejected."""
LEAST_OF_MEDIAN = 0.25
"""Few sentences say little about the low end, and would let nearly everything in."""
_LONGEST_RUN = 20
_LEAST_RUNS_A_FOLD = 4

Progress = Callable[[int, int], None]


def folds(labels: Sequence[Hashable], count: int) -> Iterator[tuple[list[int], list[int]]]:
    """The indexes to train on and to test on, with each domain spread over the folds.

    Sentences that were written in a row are often alike. Runs of them are held out together, or
    the held-out ones would be easier than new ones are.
    """
    sizes = Counter(labels)
    seen: Counter[Hashable] = Counter()
    fold_of = []
    for label in labels:
        run = max(1, min(_LONGEST_RUN, sizes[label] // (count * _LEAST_RUNS_A_FOLD)))
        is_needed = sizes[label] == 1 and label is not None
        fold_of.append(None if is_needed else seen[label] // run % count)
        seen[label] += 1
    for fold in range(count):
        if test := [index for index, own in enumerate(fold_of) if own == fold]:
            yield [index for index, own in enumerate(fold_of) if own != fold], test


def fit_threshold(learn: Callable[[Lesson], Scorer], lesson: Lesson, report: Progress) -> float:
    """That which costs `LOSS`. It is lowered if many out-of-domain sentences all lie below it."""
    right: list[float] = []
    strangers: list[float] = []
    for done, (training, test) in enumerate(folds(lesson.labels, FOLDS), start=1):
        scorer = learn(lesson.part(training))
        for index in test:
            evidence, label = scorer.judge(lesson.sentences[index]), lesson.labels[index]
            top = max(evidence.scores)
            if label is None:
                strangers.append(0.0 if evidence.objection else top)
            elif evidence.scores.index(top) == label and top > 0 and not evidence.objection:
                right.append(top)
        report(done, FOLDS + 1)
    threshold = min(HIGHEST, max(_low_end(right), LEAST_OF_MEDIAN * median(right or [0.0])))
    if len(strangers) >= 1 / LOSS:
        threshold = min(threshold, (threshold + max(strangers)) / 2)
    return round(threshold, 4)


def _low_end(scores: list[float]) -> float:
    """What a new score falls below with a chance of `LOSS`. Few scores put it below them all."""
    ranked = [0.0, *sorted(scores)]
    rank, fraction = divmod(LOSS * len(ranked), 1)
    below, above = ranked[int(rank)], ranked[min(int(rank) + 1, len(scores))]
    return below + fraction * (above - below)
