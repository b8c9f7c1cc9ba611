"""DOMSCORE (Rüggenmann and Gurevych, 2004): a domain's mean weight over a reading's concepts."""

from __future__ import annotations

from collections import Counter, defaultdict
from math import fsum, log
from typing import Any, NamedTuple

from slotnet.domains.concepts import Concepts, Reading
from slotnet.domains.lexicon import Lexicon, Words
from slotnet.domains.scorer import Evidence, Lesson, stored_shares

WORDS_A_CONCEPT = 3


class DomScore(NamedTuple):
    concepts: Concepts
    weights: dict[str, list[float]]
    """Of each concept in each domain. A concept that is left out has none."""
    domain_count: int

    @classmethod
    def train(cls, lesson: Lesson, concepts: Concepts | None = None) -> DomScore:
        """By tf*idf. Each domain is a document, and so is all that is out of domain."""
        concepts = concepts or _a_concept_a_word(lesson)
        counts: dict[str, Counter[int | None]] = defaultdict(Counter)
        for words, label in zip(lesson.sentences, lesson.labels, strict=True):
            for sense in concepts.readings(words)[0].senses:
                counts[sense.concept][label] += 1
        documents = len(set(lesson.labels))
        domains = range(lesson.domain_count)
        weights = {
            concept: [_tf_idf(count[domain], len(count), documents) for domain in domains]
            for concept, count in counts.items()
        }
        highest = [max(column) or 1.0 for column in zip(*weights.values(), strict=True)]
        for row in weights.values():
            row[:] = [round(weight / most, 6) for weight, most in zip(row, highest, strict=True)]
        return cls(concepts, weights, lesson.domain_count)

    def judge(self, words: Words) -> Evidence:
        """Of equally coherent readings, one with a single top domain is preferred to a tie."""
        weighed = [self._weigh(reading) for reading in self.concepts.readings(words)]
        best = max(weighed, key=_clearness)
        rivals = [one.scores for one in weighed if _clearness(one) == _clearness(best)]
        if len(rivals) > 1:  # Nothing chooses between them, so each domain has its best.
            return best._replace(scores=list(map(max, *rivals)))
        return best

    def _weigh(self, reading: Reading) -> Evidence:
        count = len(reading.senses)
        rows = [row for sense in reading.senses if (row := self.weights.get(sense.concept))]
        scores = [fsum(column) / count for column in zip(*rows, strict=True)]
        scores = scores or [0.0] * self.domain_count
        return Evidence(scores, reading.senses, reading.coherence, objection_to(reading))

    def to_data(self) -> dict[str, Any]:
        return {"concepts": self.concepts.to_data(), "weights": self.weights}

    @classmethod
    def from_data(cls, data: dict[str, Any], domain_count: int) -> DomScore:
        weights = {name: stored_shares(row, domain_count) for name, row in data["weights"].items()}
        return cls(Concepts.from_data(data["concepts"]), weights, domain_count)


def objection_to(reading: Reading) -> str | None:
    """A reading with too few concepts for its words is in no domain."""
    count = len(reading.senses)
    is_sparse = count * WORDS_A_CONCEPT < count + reading.other_words
    return f"fewer than one concept for {WORDS_A_CONCEPT} words" if is_sparse else None


def _clearness(evidence: Evidence) -> tuple[bool, float]:
    top = max(evidence.scores)
    return top > 0 and evidence.scores.count(top) == 1, top


def _tf_idf(count: int, documents_with: int, documents: int) -> float:
    """The added document keeps a concept that all domains use from counting for nothing."""
    return (1 + log(count)) * log((documents + 1) / documents_with) if count else 0.0


def _a_concept_a_word(lesson: Lesson) -> Concepts:
    lexicon = Lexicon()
    for word in sorted({word for words in lesson.sentences for word in words}):
        lexicon.add((word,), [word])
    return Concepts(lexicon)
