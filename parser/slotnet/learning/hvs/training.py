"""Expectation maximisation, from labels that have no positions.

A sentence may pass only through the stacks that its labels allow. Where it holds a label's value
as it is spelt, that label may take only those words. Sentences of one length go through the
forward-backward algorithm together.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache

import numpy as np

from slotnet.learning.hvs.stacks import DUMMY, FRAME, Moves, Stack, pushes, top_numbers
from slotnet.learning.phrases import Array
from slotnet.learning.sentences import Sentence, Value
from slotnet.words.text import phrase_keys

ROUNDS = 8
_FLAT_ROUNDS = 2
"""At first only words are learnt, and moves stay flat: that finds a better optimum."""
Progress = Callable[[int, int], None]
_MOST_CELLS = 1 << 20
_DISCOUNT = 0.5
"""Taken off each count, so that a rare value cannot explain its sentence by heart."""


@dataclass
class _Batch:
    """Arrays are by sentence, then word, then state. Values come first among the states."""

    sentences: list[Sentence]
    goals: Array
    stacks: Array
    emissions: Array
    """Indexes into the pairs of an emitter and a word. 0 stands for one that is not allowed."""


class Trainer:
    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self.goals = sorted({sentence.frames for sentence in sentences})
        self.stacks = sorted({stack for sentence in sentences for stack in _stacks_of(sentence)})
        self.tops = top_numbers(self.stacks)
        self._pairs: dict[tuple[Hashable, str], int] = {(None, ""): 0}
        self._hints = [0.0]
        self._batches = list(self._batched(sentences))
        emitters: dict[Hashable, int] = {}
        self._emitter = np.array(
            [emitters.setdefault(one, len(emitters)) for one, _ in self._pairs]
        )
        self.counts = Moves.none(len(self.stacks), len(self.goals))
        self._moves = self.counts.probabilities(self.tops)
        self._word_counts = np.zeros(len(self._pairs))
        self._chances = np.minimum(np.arange(len(self._pairs)), 1) * (
            1 + 10 * np.array(self._hints)
        )

    def _batched(self, sentences: Sequence[Sentence]) -> Iterator[_Batch]:
        stacks = {stack: number for number, stack in enumerate(self.stacks)}
        goals = {goal: number for number, goal in enumerate(self.goals)}
        alike: dict[tuple[int, int], list[Sentence]] = defaultdict(list)
        for sentence in sentences:
            alike[len(sentence.words), len(_stacks_of(sentence))].append(sentence)
        for (words, states), group in sorted(alike.items()):
            size = max(1, _MOST_CELLS // (states * max(words, states)))
            for part in (group[at : at + size] for at in range(0, len(group), size)):
                yield _Batch(
                    part,
                    np.array([goals[one.frames] for one in part]),
                    np.array([[stacks[stack] for stack in _stacks_of(one)] for one in part]),
                    np.array(list(map(self._emissions, part))).transpose(0, 2, 1),
                )

    def _emissions(self, sentence: Sentence) -> list[list[int]]:
        everywhere = set(range(len(sentence.words)))
        own = [{at for span in one.options for at in range(*span)} for one in sentence.values]
        sure = (
            them for one, them in zip(sentence.values, own, strict=True) if len(one.options) == 1
        )
        free = everywhere.difference(*sure)
        emitters: list[tuple[Value | Stack, set[int]]] = [
            (value, them or free) for value, them in zip(sentence.values, own, strict=True)
        ]
        emitters += [(stack, free) for stack in _stacks_of(sentence)[len(own) :]]
        return [
            [
                self._pair(one, word) if at in allowed else 0
                for at, word in enumerate(sentence.words)
            ]
            for one, allowed in emitters
        ]

    def _pair(self, emitter: Value | Stack, word: str) -> int:
        key = emitter.meaning if isinstance(emitter, Value) else emitter, word
        if key not in self._pairs:
            self._pairs[key] = len(self._pairs)
            is_hint = isinstance(emitter, Value) and resembles(word, emitter.value or emitter.name)
            self._hints.append(float(is_hint))
        return self._pairs[key]

    def train(self, on_progress: Progress | None) -> None:
        for done in range(ROUNDS):
            self.counts = Moves.none(len(self.stacks), len(self.goals))
            self._word_counts = np.zeros(len(self._pairs))
            for batch in self._batches:
                np.add.at(self._word_counts, batch.emissions, self._expect(batch, self.counts))
            if done >= _FLAT_ROUNDS:
                self._moves = self.counts.probabilities(self.tops)
            counts = self._word_counts + self._hints
            kept = np.maximum(counts - _DISCOUNT, 0.01 * counts) + 1e-9
            self._chances = kept / (np.bincount(self._emitter, counts)[self._emitter] + 1)
            self._chances[0] = 0
            if on_progress:
                on_progress(done + 1, ROUNDS)

    def _expect(self, batch: _Batch, counts: Moves | None) -> Array:
        """The chance of each state at each word. The expected moves are added to `counts`."""
        moves, goals, stacks = self._moves, batch.goals, batch.stacks
        source, target = stacks[:, :, None], stacks[:, None, :]
        opening = pushes(moves, self.tops, goals[:, None], np.array(-1), stacks)
        kept = moves.keep[source, target]
        left = pushes(moves, self.tops, goals[:, None, None], self.tops[source], target)
        left *= moves.leave[source]
        steps, words = kept + left, self._chances[batch.emissions]
        forward, scales = np.empty_like(words), np.empty((*words.shape[:2], 1))
        for at in range(words.shape[1]):
            arriving = np.einsum("bs,bst->bt", forward[:, at - 1], steps) if at else opening
            scales[:, at] = (arriving * words[:, at]).sum(axis=1, keepdims=True)
            forward[:, at] = arriving * words[:, at] / scales[:, at]
        backward = np.ones_like(words)
        words /= scales
        for at in range(words.shape[1] - 1, 0, -1):
            backward[:, at - 1] = np.einsum("bst,bt->bs", steps, words[:, at] * backward[:, at])
        chances = np.asarray(forward * backward)
        if counts:
            pairs = forward[:, :-1].transpose(0, 2, 1) @ (words * backward)[:, 1:]
            np.add.at(counts.keep, (source, target), pairs * kept)
            left *= pairs
            entered = left.sum(axis=1) + chances[:, 0]
            np.add.at(counts.leave, stacks, left.sum(axis=2))
            np.add.at(counts.push, (goals[:, None], self.tops[stacks]), entered)
            np.add.at(counts.follow, (self.tops[source], self.tops[target]), left)
            np.add.at(counts.follow[-1], self.tops[stacks], chances[:, 0])
            np.add.at(counts.enter, stacks, entered)
        return chances

    def beliefs(self) -> Iterator[tuple[Sentence, Array]]:
        """Each sentence, with the chance that each of its values is being said at each word."""
        for batch in self._batches:
            for sentence, chances in zip(batch.sentences, self._expect(batch, None), strict=True):
                yield sentence, chances.T[: len(sentence.values)]

    def carrier_words(self) -> dict[Stack, dict[str, float]]:
        """How often each stack that holds no value is expected to emit each word."""
        words: dict[Stack, dict[str, float]] = defaultdict(dict)
        for (emitter, word), count in zip(self._pairs, self._word_counts.tolist(), strict=True):
            if isinstance(emitter, Stack) and count >= 0.01:
                words[emitter][word] = round(count, 2)
        return words


def _stacks_of(sentence: Sentence) -> list[Stack]:
    values = list(map(Stack.of, sentence.values))
    carriers = dict.fromkeys(stack.carrier for stack in values)
    return [*values, *carriers, *(Stack(FRAME, frame) for frame in sentence.frames), Stack(DUMMY)]


@lru_cache(1 << 16)
def resembles(word: str, label: str) -> bool:
    """Whether the word is spelt much like one in the label, or like a good part of one."""
    for key in phrase_keys(label.replace("_", " ")):
        shorter, longer = sorted((word, key), key=len)
        if word == key or (len(shorter) > 3 and shorter in longer):
            return True
        if (
            len(shorter) > 3
            and word[0] == key[0]
            and SequenceMatcher(None, word, key).ratio() > 0.75
        ):
            return True
    return False
