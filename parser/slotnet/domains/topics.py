"""The mean of two ridge regressions: that of `ngrams`, and one on nearness to each domain's topics.

A *topic* is the centre of a cluster of one domain's sentences, as the encoder places them. The
encoder knows words that the training sentences lack, and the n-grams know the domain's own wording.
"""

from __future__ import annotations

import warnings
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from slotnet.domains.arrays import Array, as_stored, packed, ridge_weights, shares, unpacked
from slotnet.domains.encoder import SIZE, shared_encoder
from slotnet.domains.lexicon import Words
from slotnet.domains.ngrams import NGrams
from slotnet.domains.scorer import Evidence, Lesson
from slotnet.errors import InputError

_SENTENCES_A_TOPIC = 5
_MOST_TOPICS_A_DOMAIN = 60
_MOST_TOPICS = 1000
_PENALTY = 0.1


class Topics(NamedTuple):
    ngrams: NGrams
    centres: Array
    weights: Array
    encode: Callable[[Words], Array]

    @classmethod
    def train(cls, lesson: Lesson, encode: Callable[[Words], Array]) -> Topics:
        vectors, labels = np.array(list(map(encode, lesson.sentences))), np.array(lesson.labels)
        groups = [vectors[labels == label] for label in dict.fromkeys(lesson.labels)]
        most = min(_MOST_TOPICS_A_DOMAIN, _MOST_TOPICS // len(groups))
        centres = as_stored(np.vstack([_centres(group, most) for group in groups]))
        weights = ridge_weights(_nearness(vectors, centres), lesson, _PENALTY)
        return cls(NGrams.train(lesson), centres, weights, encode)

    def judge(self, words: Words) -> Evidence:
        estimates = self.ngrams.estimate(words)
        if words:
            estimates = (estimates + _nearness(self.encode(words), self.centres) @ self.weights) / 2
        return Evidence(shares(estimates))

    def to_data(self) -> dict[str, Any]:
        return {
            "encoder": shared_encoder().fingerprint,
            "ngrams": self.ngrams.to_data(),
            "centres": packed(self.centres),
            "weights": packed(self.weights),
        }

    @classmethod
    def from_data(cls, data: dict[str, Any], domain_count: int) -> Topics:
        centres = unpacked(data["centres"], -1, SIZE)
        weights = unpacked(data["weights"], len(centres), domain_count)
        if data["encoder"] != shared_encoder().fingerprint:
            raise InputError("this model was trained with another encoder; train it again")
        return cls(NGrams.from_data(data["ngrams"], domain_count), centres, weights, encoded)


def encoded(words: Words) -> Array:
    return shared_encoder().encode(words)


def _centres(vectors: Array, most: int) -> Array:
    from sklearn.cluster import KMeans
    from sklearn.exceptions import ConvergenceWarning

    count = max(1, min(most, len(vectors) // _SENTENCES_A_TOPIC))
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # Repeated lines.
        clusters = KMeans(count, init="random", n_init=1, max_iter=10, random_state=0).fit(vectors)
    sizes = np.bincount(clusters.labels_, minlength=count)
    centres = clusters.cluster_centers_[sizes >= min(2, sizes.max())]  # One would be a sentence.
    unit: Array = centres / np.linalg.norm(centres, axis=1, keepdims=True)
    return unit


def _nearness(vectors: Array, centres: Array) -> Array:
    """The cube leaves little of all but the nearest topics."""
    cosines = np.maximum(vectors @ centres.T, 0)
    cubes: Array = cosines * cosines * cosines
    return cubes
