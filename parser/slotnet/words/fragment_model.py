"""The compact detector of cut-off words: a linear model, which needs no library to run.

The parser uses it, so it lies below the public interface. `fragments/` trains it.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import log
from typing import Any

from slotnet.errors import InputError
from slotnet.support.model_files import read_model

KIND = "fragments"
MARGIN = 4
"""How many words to each side a feature may look."""
START, END = " ^", " $"
"""What lies outside a sentence. No token has a space."""
COMMON = 8
"""A word that was said whole this often is surely a word."""
LEAST_RATE = 0.004
"""A common word that is a fragment less often is looked at only if the next word begins with it."""


def padded(tokens: list[str]) -> list[str]:
    return [START] * MARGIN + tokens + [END] * MARGIN


class WordCounts:
    """How often each word was said whole, and how often as a fragment."""

    def __init__(self, whole: dict[str, int], cut: dict[str, int]) -> None:
        self.whole = whole
        self.cut = cut
        self._in_order = sorted(whole)
        self._totals = [0, *accumulate([whole[word] for word in self._in_order])]
        if min([*whole.values(), *cut.values()], default=0) < 0:
            raise ValueError("a count is negative")

    def longer(self, word: str) -> int:
        """How often a longer word that begins so was said."""
        first = bisect_left(self._in_order, word + "\0")
        return self._totals[bisect_left(self._in_order, word + "\U0010ffff")] - self._totals[first]

    def may_be_fragment(self, word: str, following: str) -> bool:
        whole = self.whole.get(word, 0)
        if whole < COMMON or self.cut.get(word, 0) >= LEAST_RATE * whole:
            return word != ""
        return len(following) > len(word) and following.startswith(word)

    def kind(self, word: str) -> str:
        if word in (START, END) or (len(word) == 1 and self.whole.get(word, 0) > 5000):
            return word
        whole = self.whole.get(word, 0)
        if len(word) == 1:
            return "letter"
        return "cut" if self.cut.get(word, 0) > whole else "word" if whole else "new"

    def features(self, words: list[str], index: int) -> list[str]:
        """Of one of the padded words. Each pairs the word, or its class, with one thing near it."""
        word, left, left2 = words[index], words[index - 1], words[index - 2]
        right, right2, right3 = words[index + 1], words[index + 2], words[index + 3]
        whole, cut = self.whole.get(word, 0), self.cut.get(word, 0)
        rate, size = round(log((cut + 0.2) / (whole + 0.2))), min(len(word), 7)
        group = "1" if size == 1 else "u" if not whole else "r" if whole < COMMON else "w"
        next1, next2 = overlap(word, right), overlap(word, right2)
        repeats = (
            (left == right) + 2 * (left == right2) + 4 * (left2 == right) + 8 * (left == right3)
        )
        kinds = f"{self.kind(left)} {self.kind(right)}"
        often, longer = _bits(whole), _bits(self.longer(word))
        return [
            f"t {word}",
            f"l {word} {left}",
            f"r {word} {right}",
            f"ll {word} {left2}",
            f"rr {word} {right2}",
            f"L {group} {left}",
            f"R {group} {right}",
            f"LL {group} {left2}",
            f"RR {group} {right2}",
            f"rate {rate}",
            f"counts {often} {_bits(cut)}",
            f"longer {often // 2} {longer} {cut > 0}",
            f"size {group} {size}",
            f"sized {often // 2} {longer > 0} {size}",
            f"n1 {group} {next1}",
            f"n1s {next1} {size}",
            f"n1t {word} {next1}",
            f"n1r {next1} {rate}",
            f"n2 {group} {next2} {repeats % 2}",
            f"n2t {word} {next2}",
            f"n12 {group} {next1} {next2}",
            f"n3 {group} {overlap(word, right3)}",
            f"n4 {group} {overlap(word, words[index + 4])}",
            f"p1 {group} {overlap(word, left)}",
            f"p2 {group} {overlap(word, left2)}",
            f"rep {group} {repeats}",
            f"rept {word} {repeats}",
            f"k {group} {kinds}",
            f"kt {word} {kinds}",
            f"k4 {group} {self.kind(left2)} {kinds} {self.kind(right2)}",
            f"e1 {group} {word[len(word) - 1 :]}",
            f"e2 {group} {word[max(0, len(word) - 2) :]}",
            f"e3 {group} {word[max(0, len(word) - 3) :]}",
            f"r1 {word} {right[:1]}",
            f"r2 {word} {right[:2]}",
            f"re {word} {right[len(right) - 1 :]}",
            f"rest {group} {right[len(word) : len(word) + 3] if next1 > 4 else ''}",
        ]


def _bits(count: int) -> int:
    return min(count.bit_length(), 9)


def overlap(word: str, other: str) -> int:
    """Shared first letters, up to 3; 4 if equal; 5 or 6 if `other` goes on by one, or more."""
    if other.startswith(word):
        return 4 + min(len(other) - len(word), 2)
    shared = 0
    while shared < min(3, len(word), len(other)) and word[shared] == other[shared]:
        shared += 1
    return shared


class LinearDetector:
    def __init__(self, counts: WordCounts, weights: dict[str, float], bias: float) -> None:
        self.counts = counts
        self._weights = weights
        self._bias = bias

    def log_odds(self, words: list[str], index: int) -> float:
        """That one of the padded words is a fragment."""
        total = self._bias
        for feature in self.counts.features(words, index):
            weight = self._weights.get(feature)
            if weight is not None:
                total += weight
        return total

    def tag(self, sentences: Sequence[list[str]]) -> list[list[int]]:
        return [self._tags(padded(tokens)) for tokens in sentences]

    def _tags(self, words: list[str]) -> list[int]:
        tags = []
        for index in range(MARGIN, len(words) - MARGIN):
            is_candidate = self.counts.may_be_fragment(words[index], words[index + 1])
            tags.append(1 if is_candidate and self.log_odds(words, index) > 0 else 0)
        return tags

    def usual_fragments(self) -> list[str]:
        """Words cut off at least once in ten times. No letters, which may be part of a code."""
        whole = self.counts.whole
        usual = [word for word, cut in self.counts.cut.items() if 9 * cut >= whole.get(word, 0)]
        return [word for word in usual if len(word) > 1]

    def to_data(self) -> dict[str, Any]:
        counts = self.counts
        return {
            "whole": counts.whole,
            "cut": counts.cut,
            "weights": self._weights,
            "bias": self._bias,
        }

    @staticmethod
    def from_data(data: dict[str, Any]) -> LinearDetector:
        whole, cut = ({word: int(n) for word, n in data[key].items()} for key in ("whole", "cut"))
        weights = {feature: float(weight) for feature, weight in data["weights"].items()}
        return LinearDetector(WordCounts(whole, cut), weights, float(data["bias"]))


@lru_cache(maxsize=4)
def linear_detector(path: str, fingerprint: str) -> LinearDetector:
    """`fingerprint` keeps a model that has changed from being taken for the one before."""
    with read_model(path, KIND) as (method, data):
        if method != "linear":
            raise InputError(f"'{path}' is a {method} model; the parser takes --method linear")
        return LinearDetector.from_data(data)
