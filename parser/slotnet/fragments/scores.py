"""What every detector does, and how well."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from slotnet.evaluation import Counts
from slotnet.fragments.transcripts import Sentence


class Detector(Protocol):
    def tag(self, sentences: Sequence[list[str]]) -> list[list[int]]:
        """1 for each fragment among the tokens of each sentence, and else 0."""

    def to_data(self) -> dict[str, Any]:
        """For a model file. Its class's `from_data` is the inverse."""


@dataclass
class Scores(Counts):
    """Of the class of fragments."""

    tokens: int = 0

    @property
    def accuracy(self) -> float:
        errors = self.expected + self.found - 2 * self.correct
        return 1 - errors / self.tokens if self.tokens else 0.0

    def count(self, detector: Detector, sentences: Sequence[Sentence]) -> Scores:
        """Add how the detector does on more sentences."""
        for sentence, tags in zip(
            sentences, detector.tag([s.tokens for s in sentences]), strict=True
        ):
            self.tokens += len(tags)
            self.expected += sum(sentence.fragment)
            self.found += sum(tags)
            self.correct += sum(map(min, sentence.fragment, tags))
        return self

    def to_dict(self) -> dict[str, float]:
        return {"accuracy": self.accuracy, **super().to_dict()}


def folds(
    sentences: Sequence[Sentence], count: int
) -> Iterator[tuple[list[Sentence], list[Sentence]]]:
    """The sentences to train on and to test on. No dialogue is in both."""
    dialogues = {
        name: index for index, name in enumerate(dict.fromkeys(s.dialogue for s in sentences))
    }
    for fold in range(min(count, len(dialogues))):
        training = [one for one in sentences if dialogues[one.dialogue] % count != fold]
        yield training, [one for one in sentences if dialogues[one.dialogue] % count == fold]
