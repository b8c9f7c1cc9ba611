"""How likely each stack is to emit a word or, if it holds a value, a whole phrase."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from slotnet.learning.hvs.stacks import Stack
from slotnet.learning.phrases import Array
from slotnet.learning.sentences import Words

_LONGEST_NEW_VALUE = 8
_UNKNOWN_WORDS = 1000
"""How many the chance of a new word is spread over."""


def class_of(stack: Stack) -> str:
    """Values of one class are said alike, whichever slot they are in."""
    return f"{stack.kind} {stack.label.rpartition('.')[2]}"


def _shape(word: str) -> str:
    return "".join("0" if character.isdigit() else character for character in word)


class _Unigrams:
    """A distribution over words for each stack, smoothed after Witten and Bell."""

    def __init__(self, counts: Sequence[Mapping[str, float]]) -> None:
        self._counts: dict[str, list[tuple[int, float]]] = defaultdict(list)
        self._overall: Counter[str] = Counter()
        for column, own in enumerate(counts):
            for word, count in own.items():
                self._counts[_shape(word)].append((column, count))
                self._overall[_shape(word)] += count  # type: ignore[assignment]
        self._kinds = np.array([sum(min(count, 1) for count in own.values()) + 1 for own in counts])
        self._totals = np.array([sum(own.values()) for own in counts]) + self._kinds
        self._total = self._overall.total() + len(self._overall) + 1

    def chances(self, word: str) -> Array:
        word = _shape(word)
        overall = (self._overall[word] + (len(self._overall) + 1) / _UNKNOWN_WORDS) / self._total
        amounts = self._kinds * overall
        for column, count in self._counts.get(word, ()):
            amounts[column] += count
        return np.asarray(amounts / self._totals)


class Emitter:
    def __init__(
        self,
        stacks: Sequence[Stack],
        words: Sequence[Mapping[str, float]],
        classes: Mapping[str, Mapping[str, Any]],
    ) -> None:
        """`classes` has for each class its phrases, each with a count, a canonical value or `None`,
        and whether the phrase spells the value.
        """
        self._is_value = np.array([bool(stack.label) for stack in stacks])
        self._carriers = _Unigrams(words)
        phrases = [classes.get(class_of(stack), {}) if stack.label else {} for stack in stacks]
        spelt = [[one.split() for one, (*_, spells) in own.items() if spells] for own in phrases]
        self._parts = _Unigrams([Counter(word for one in own for word in one) for own in spelt])
        self._known: dict[Words, list[tuple[int, float]]] = defaultdict(list)
        self._lengths = np.zeros((_LONGEST_NEW_VALUE + 1, len(stacks)))
        """The chance of a new value of each length."""
        for column, own in enumerate(phrases):
            total = sum(count for count, *_ in own.values()) + 1
            for phrase, (count, *_) in own.items():
                self._known[tuple(phrase.split())].append((column, count / total))
            if spelt[column]:
                once = sum(count == 1 and spells for count, _, spells in own.values())
                sizes = [min(len(one), _LONGEST_NEW_VALUE) for one in spelt[column]]
                lengths = np.bincount(sizes, None, _LONGEST_NEW_VALUE + 1) + 0.05
                self._lengths[:, column] = (once + 0.1) / total * lengths / lengths.sum()
        self._longest = max([_LONGEST_NEW_VALUE, *map(len, self._known)])

    def ending_at(self, words: Words) -> Iterator[Array]:
        """For each end in turn, the chances of the stretches that end there, the shortest first."""
        parts = np.array([self._parts.chances(word) for word in words])
        for end in range(1, len(words) + 1):
            chances = np.zeros((min(end, self._longest), len(self._is_value)))
            new = np.cumprod(parts[max(end - _LONGEST_NEW_VALUE, 0) : end][::-1], axis=0)
            chances[: len(new)] = new * self._lengths[1 : len(new) + 1]
            for size in range(1, len(chances) + 1):
                for column, chance in self._known.get(words[end - size : end], ()):
                    chances[size - 1, column] += chance
            chances[0] += ~self._is_value * self._carriers.chances(words[end - 1])
            yield chances
