"""What every method gives a model, and what it learns from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from slotnet.domains.lexicon import Sense, Words


class Evidence(NamedTuple):
    scores: Sequence[float]
    """From 0 to 1, in the order of the model's domains."""
    senses: tuple[Sense, ...] = ()
    coherence: float | None = None
    objection: str | None = None
    """Why it is in no domain, whatever its scores."""


class Scorer(Protocol):
    def judge(self, words: Words) -> Evidence: ...

    def to_data(self) -> dict[str, Any]:
        """For a model file. Its class's `from_data` is the inverse."""


class Lesson(NamedTuple):
    """Labelled sentences, ready to learn from."""

    sentences: list[Words]
    labels: list[int | None]
    """The index of each one's domain, or `None`."""
    domain_count: int

    def part(self, indexes: Sequence[int]) -> Lesson:
        sentences = [self.sentences[index] for index in indexes]
        return Lesson(sentences, [self.labels[index] for index in indexes], self.domain_count)


class Majority(NamedTuple):
    """The baseline: each domain scores its share of the training sentences."""

    shares: list[float]

    @classmethod
    def train(cls, lesson: Lesson) -> Majority:
        counts = [lesson.labels.count(domain) for domain in range(lesson.domain_count)]
        return cls([count / sum(counts) for count in counts])

    def judge(self, words: Words) -> Evidence:
        return Evidence(self.shares)

    def to_data(self) -> dict[str, Any]:
        return {"shares": self.shares}

    @classmethod
    def from_data(cls, data: dict[str, Any], domain_count: int) -> Majority:
        return cls(stored_shares(data["shares"], domain_count))


def stored_shares(values: Any, count: int) -> list[float]:
    if len(values) != count or not all(0 <= value <= 1 for value in values):
        raise ValueError(f"expected {count} numbers from 0 to 1")
    return list(map(float, values))
