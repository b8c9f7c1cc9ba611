"""Lendvai's 22 features of a token and the two tokens on each side of it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate, chain, pairwise
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotnet.fragments.transcripts import Sentence

Codes = NDArray[np.int32]
"""A row for each of `FEATURES`, and a column for each token."""
Flags = NDArray[np.bool_]

GROUPS = ("words", "overlap", "lengths", "context")
BOUNDARY = 0
"""The code of the word before a sentence's first, or after its last."""


class Feature(NamedTuple):
    name: str
    group: str
    kind: Literal["word", "flag", "number"]
    wording: str
    """For a rule. The braces take a word, a bound, or for a flag "is" or "is not"."""


FEATURES = (
    Feature("left2", "words", "word", "the word two back is {}"),
    Feature("left1", "words", "word", "the previous word is {}"),
    Feature("focus", "words", "word", "the word is {}"),
    Feature("right1", "words", "word", "the next word is {}"),
    Feature("right2", "words", "word", "the word after next is {}"),
    Feature("left1_is_right1", "overlap", "flag", "the previous word {} the same as the next"),
    Feature(
        "left1_is_right2", "overlap", "flag", "the previous word {} the same as the one after next"
    ),
    Feature("initial_left1", "overlap", "flag", "its first letter {} that of the previous word"),
    Feature("initial_right1", "overlap", "flag", "its first letter {} that of the next word"),
    Feature("initial_right2", "overlap", "flag", "its first letter {} that of the word after next"),
    Feature("prefix_of_right1", "overlap", "flag", "it {} a prefix of the next word"),
    Feature("sentence_length", "lengths", "number", "the sentence's length in words is {}"),
    Feature("position", "lengths", "number", "it comes {}% of the way through the sentence"),
    Feature("tokens_left", "lengths", "number", "the number of words before it is {}"),
    Feature("tokens_right", "lengths", "number", "the number of words after it is {}"),
    Feature("focus_length", "lengths", "number", "its length in letters is {}"),
    Feature("left1_pause", "context", "flag", "the previous word {} a filled pause"),
    Feature("left1_noise", "context", "flag", "the previous token {} a noise"),
    Feature("left1_boundary", "context", "flag", "it {} first in the sentence"),
    Feature("right1_pause", "context", "flag", "the next word {} a filled pause"),
    Feature("right1_noise", "context", "flag", "the next token {} a noise"),
    Feature("right1_boundary", "context", "flag", "it {} last in the sentence"),
)


class Window:
    """Codes tokens as numbers. The known words count from 1, and all others share the next code."""

    def __init__(self, words: Iterable[str], pauses: Collection[str]) -> None:
        self.words = list(dict.fromkeys(words))
        self.pauses = frozenset(pauses)
        self.code_of = {word: code for code, word in enumerate(self.words, 1)}

    def codes(self, sentences: Sequence[list[str]]) -> Codes:
        # Words are compared as they are spelt, so two unknown words are not taken for the same.
        tokens = list(chain.from_iterable(sentences))
        index_of = {word: index for index, word in enumerate(dict.fromkeys(tokens), 1)}
        focus = np.fromiter(map(index_of.__getitem__, tokens), np.int32, len(tokens))

        def table(values: Iterable[int], at_boundary: int = 0) -> Codes:
            return np.array([at_boundary, *values], np.int32)

        unknown = len(self.words) + 1
        code = table((self.code_of.get(word, unknown) for word in index_of), BOUNDARY)
        initial = table((ord(word[0]) if word else -1 for word in index_of), -1)
        letters = table(map(len, index_of))
        is_pause = table(word in self.pauses for word in index_of)
        is_noise = table(not any(map(str.isalnum, word)) for word in index_of)

        lengths = np.fromiter(map(len, sentences), np.int64, len(sentences))
        length = np.repeat(lengths, lengths)
        before = np.arange(len(tokens)) - np.repeat(np.cumsum(lengths) - lengths, lengths)
        after = length - 1 - before
        left2, left1 = (np.where(before >= step, np.roll(focus, step), 0) for step in (2, 1))
        right1, right2 = (np.where(after >= step, np.roll(focus, -step), 0) for step in (1, 2))

        first = initial[focus]
        alike = [(initial[other] == first) & (first >= 0) for other in (left1, right1, right2)]
        is_prefix = alike[1].copy()
        is_prefix[alike[1]] = [
            tokens[at + 1].startswith(tokens[at]) for at in np.flatnonzero(alike[1]).tolist()
        ]
        rows = [
            *(code[word] for word in (left2, left1, focus, right1, right2)),
            *((left1 == other) & (before > 0) for other in (right1, right2)),
            *alike,
            is_prefix,
            *(length, 100 * before // np.maximum(length - 1, 1), before, after, letters[focus]),
            *(is_pause[left1], is_noise[left1], before == 0),
            *(is_pause[right1], is_noise[right1], after == 0),
        ]
        return np.array(rows, np.int32)


def instances(
    sentences: Sequence[Sentence], pauses: Collection[str]
) -> tuple[Window, Codes, Flags]:
    """A window that knows the words of the sentences, their features, and which are fragments."""
    tokens = [sentence.tokens for sentence in sentences]
    window = Window(chain.from_iterable(tokens), pauses)
    labels = np.fromiter(chain.from_iterable(one.fragment for one in sentences), np.bool_)
    return window, window.codes(tokens), labels


def features_in(groups: Collection[str]) -> list[int]:
    return [index for index, feature in enumerate(FEATURES) if feature.group in groups]


def by_sentence(flags: Flags, sentences: Sequence[list[str]]) -> list[list[int]]:
    tags = flags.astype(int).tolist()
    return [tags[start:end] for start, end in pairwise(accumulate(map(len, sentences), initial=0))]
