"""Lendvai's two baselines."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from slotnet.fragments.transcripts import Sentence


class LexiconBaseline:
    """A fragment is a token that was never said whole in training."""

    def __init__(self, words: set[str]) -> None:
        self._words = words

    @classmethod
    def train(cls, sentences: Sequence[Sentence]) -> LexiconBaseline:
        pairs = (zip(one.tokens, one.fragment, strict=True) for one in sentences)
        return cls({token for pair in pairs for token, is_cut in pair if not is_cut})

    def tag(self, sentences: Sequence[list[str]]) -> list[list[int]]:
        return [[int(token not in self._words) for token in tokens] for tokens in sentences]

    def to_data(self) -> dict[str, Any]:
        return {"words": sorted(self._words)}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> LexiconBaseline:
        return cls(set(data["words"]))


class OneLetterBaseline:
    """A fragment is a token of one letter."""

    def tag(self, sentences: Sequence[list[str]]) -> list[list[int]]:
        return [[int(len(token) == 1) for token in tokens] for tokens in sentences]

    def to_data(self) -> dict[str, Any]:
        return {}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> OneLetterBaseline:
        return cls()
