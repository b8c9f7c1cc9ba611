"""The memory-based learner: a token is a fragment if most of its nearest neighbours are."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import asdict
from typing import Any

from slotnet.fragments.checks import list_of, whole_number
from slotnet.fragments.memory import IB1Settings, Memory
from slotnet.fragments.transcripts import Sentence
from slotnet.fragments.window import by_sentence, instances


class IB1:
    def __init__(
        self, sentences: Sequence[Sentence], settings: IB1Settings, pauses: Collection[str]
    ) -> None:
        self.settings = settings
        self._sentences = list(sentences)
        self._window, codes, labels = instances(sentences, pauses)
        self._memory = Memory(codes, labels, settings)

    @classmethod
    def train(
        cls, sentences: Sequence[Sentence], settings: IB1Settings, pauses: Collection[str]
    ) -> IB1:
        return cls(sentences, settings, pauses)

    def tag(self, sentences: Sequence[list[str]]) -> list[list[int]]:
        return by_sentence(self._memory.predict(self._window.codes(sentences)), sentences)

    def to_data(self) -> dict[str, Any]:
        """The sentences themselves, which are far smaller than their features."""
        return {
            "settings": asdict(self.settings) | {"groups": list(self.settings.groups)},
            "pauses": sorted(self._window.pauses),
            "sentences": [list(one.tokens) for one in self._sentences],
            "fragments": [
                [at for at, mark in enumerate(one.fragment) if mark] for one in self._sentences
            ],
        }

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> IB1:
        sentences = []
        for tokens, fragments in zip(
            list_of("sentences", data["sentences"], list),
            list_of("fragments", data["fragments"], list),
            strict=True,
        ):
            marks = [0] * len(list_of("a sentence", tokens, str))
            for at in fragments:
                marks[whole_number("a fragment's place", at, 0, len(tokens) - 1)] = 1
            sentences.append(Sentence("", tokens, marks))
        pauses = list_of("pauses", data["pauses"], str)
        return cls(sentences, IB1Settings(**data["settings"]), pauses)
