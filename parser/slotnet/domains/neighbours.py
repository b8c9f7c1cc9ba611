"""k nearest neighbours, by the cosine of idf-weighted bags of words or of concepts."""

from __future__ import annotations

from collections import defaultdict
from math import log, sqrt
from typing import Any

import numpy as np

from slotnet.domains.concepts import Concepts
from slotnet.domains.lexicon import Words
from slotnet.domains.scorer import Evidence, Lesson

K = 7


class Neighbours:
    """It keeps the words or the concepts of every training sentence."""

    def __init__(self, bags: Lesson, concepts: Concepts | None) -> None:
        self._bags, self._concepts = bags, concepts
        holders: dict[str, list[int]] = defaultdict(list)
        for index, bag in enumerate(bags.sentences):
            for term in bag:
                holders[term].append(index)
        self._holders = {term: np.array(indexes) for term, indexes in holders.items()}
        self._lengths = np.array([self._length(bag) for bag in bags.sentences])

    @classmethod
    def train(cls, lesson: Lesson, concepts: Concepts | None = None) -> Neighbours:
        bags = [_bag(words, concepts)[0] for words in lesson.sentences]
        return cls(lesson._replace(sentences=bags), concepts)

    def _idf(self, term: str) -> float:
        return 1 + log((1 + len(self._bags.labels)) / (1 + len(self._holders.get(term, ()))))

    def _length(self, bag: Words) -> float:
        return sqrt(sum(self._idf(term) ** 2 for term in bag)) or 1.0

    def judge(self, words: Words) -> Evidence:
        """A domain scores the similarities of its neighbours, over the number of neighbours."""
        bag, evidence = _bag(words, self._concepts)
        similarity = np.zeros(len(self._lengths))
        for term in bag:
            if term in self._holders:
                similarity[self._holders[term]] += self._idf(term) ** 2
        similarity /= self._lengths * self._length(bag)
        count = min(K, len(similarity))
        least = np.partition(similarity, -count)[-count]
        near = np.flatnonzero(similarity >= max(least, 1e-9))  # All that tie for last place vote.
        scores = [0.0] * self._bags.domain_count
        for index, cosine in zip(near.tolist(), similarity[near].tolist(), strict=True):
            if (label := self._bags.labels[index]) is not None:
                scores[label] = min(1.0, scores[label] + cosine / max(count, len(near)))
        return evidence._replace(scores=scores)

    def to_data(self) -> dict[str, Any]:
        concepts = self._concepts and self._concepts.to_data()
        return {"bags": self._bags.sentences, "labels": self._bags.labels, "concepts": concepts}

    @classmethod
    def from_data(cls, data: dict[str, Any], domain_count: int) -> Neighbours:
        pairs = list(zip(data["bags"], data["labels"], strict=True))
        if not pairs:
            raise ValueError("no sentences")
        domains = range(domain_count)
        labels = [None if label is None else domains.index(label) for _, label in pairs]
        bags = Lesson([tuple(bag) for bag, _ in pairs], labels, domain_count)
        return cls(bags, None if data["concepts"] is None else Concepts.from_data(data["concepts"]))


def _bag(words: Words, concepts: Concepts | None) -> tuple[Words, Evidence]:
    if concepts is None:
        return tuple(sorted(set(words))), Evidence(())
    reading = concepts.readings(words)[0]
    bag = tuple(sorted({sense.concept for sense in reading.senses}))
    return bag, Evidence((), reading.senses, reading.coherence)
