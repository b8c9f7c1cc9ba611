"""Train the compact detector by logistic regression."""

from __future__ import annotations

import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from slotnet.errors import InputError
from slotnet.fragments.transcripts import Sentence
from slotnet.words.fragment_model import MARGIN, LinearDetector, WordCounts, padded

PARTS = 8
_STRENGTH = 0.4
_LEAST_WEIGHT = 0.06
_ITERATIONS = 100


class Candidate(NamedTuple):
    sentence: int
    words: list[str]
    """Padded."""
    place: int


def count_words(sentences: Sequence[Sentence]) -> WordCounts:
    pairs = Counter(
        pair for one in sentences for pair in zip(one.tokens, one.fragment, strict=True)
    )
    whole, cut = (
        {word: n for (word, mark), n in sorted(pairs.items()) if mark == m} for m in (0, 1)
    )
    return WordCounts(whole, cut)


def candidates(sentences: Sequence[list[str]], counts: WordCounts) -> list[Candidate]:
    return [
        Candidate(number, words, place)
        for number, words in enumerate(map(padded, sentences))
        for place in range(MARGIN, len(words) - MARGIN)
        if counts.may_be_fragment(words[place], words[place + 1])
    ]


def parts(sentences: Sequence[Sentence]) -> Iterator[tuple[list[Sentence], list[Sentence]]]:
    """Each run of sentences, after all the others.

    A run's features use the others' counts, so that training meets new words as tagging will.
    """
    for part in range(PARTS):
        first, end = (len(sentences) * index // PARTS for index in (part, part + 1))
        yield [*sentences[:first], *sentences[end:]], list(sentences[first:end])


class Examples:
    """The candidates of the training sentences, as a matrix of features."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self.counts = count_words(sentences)
        rows, labels, part_of = [], [], []
        for part, (others, run) in enumerate(parts(sentences)):
            counts = count_words(others)
            for one in candidates([sentence.tokens for sentence in run], counts):
                rows.append(counts.features(one.words, one.place))
                labels.append(run[one.sentence].fragment[one.place - MARGIN])
                part_of.append(part)
        if len(set(labels)) < 2:
            raise InputError("the data needs both fragments and whole words like them")
        self.labels, self.part = np.array(labels), np.array(part_of)
        self._columns = CountVectorizer(analyzer=list, min_df=min(2, len(rows)), dtype=np.float64)
        self.matrix = self._columns.fit_transform(rows)

    def fit(self, chosen: Any) -> Any:
        learner = LogisticRegression(
            C=_STRENGTH, solver="liblinear", dual=True, max_iter=_ITERATIONS, random_state=0
        )
        with warnings.catch_warnings(action="ignore"):  # More iterations gain nothing.
            return learner.fit(self.matrix[chosen], self.labels[chosen])

    def detector(self) -> LinearDetector:
        """Small weights are dropped, and the rest rounded."""
        fitted = self.fit(slice(None))
        named = zip(self._columns.get_feature_names_out(), fitted.coef_[0].tolist(), strict=True)
        weights = {
            str(name): round(weight, 2) for name, weight in named if abs(weight) >= _LEAST_WEIGHT
        }
        return LinearDetector(self.counts, weights, round(float(fitted.intercept_[0]), 2))


def train_linear(sentences: Sequence[Sentence]) -> LinearDetector:
    return Examples(sentences).detector()
