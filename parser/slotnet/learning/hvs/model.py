"""A trained Hidden Vector State model: decoding, and its file."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, fields
from typing import Any, NamedTuple

import numpy as np

from slotnet.corpora.examples import Example
from slotnet.errors import InputError, LimitError
from slotnet.evaluation.reading import Reading, ReadSlot
from slotnet.learning.frame_slots import slots_of_frames
from slotnet.learning.hvs.emitting import Emitter, class_of
from slotnet.learning.hvs.goals import GoalPicker, features
from slotnet.learning.hvs.stacks import ASKED, Moves, Stack, pushes, top_numbers
from slotnet.learning.hvs.training import Trainer
from slotnet.learning.phrases import Array
from slotnet.learning.sentences import Misfit, Sentence, Words, split
from slotnet.limits import MAX_WORDS
from slotnet.support.model_files import read_model, write_model

KIND = "frames"
_METHOD = "hvs"


class _Segment(NamedTuple):
    start: int
    end: int
    stack: Stack


class Model:
    """Get one from `train` or `load`."""

    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data
        self.misfits: list[Misfit] = []
        """The labels that did not fit, if it has just been trained."""
        self._goals = [tuple(map(str, goal)) for goal in data["goals"]]
        self.frame_names = sorted({frame for goal in self._goals for frame in goal})
        self._pauses = frozenset(data["pauses"])
        self._stacks = [Stack(*map(str, stack)) for stack in data["stacks"]]
        self._tops = top_numbers(self._stacks)
        self._owners = {one: set(map(tuple, data["slots"][one])) for one in self.frame_names}
        counts = Moves.none(len(self._stacks), len(self._goals))
        for one in fields(Moves):
            getattr(counts, one.name)[...] = data["moves"][one.name]
        # A value is emitted whole, so its stack does not loop.
        counts.keep[np.diag([bool(stack.label) for stack in self._stacks])] = 0
        self._moves = counts.probabilities(self._tops)
        self._emitter = Emitter(self._stacks, data["words"], data["classes"])
        self._by_words, self._by_concepts = map(GoalPicker, data["features"])
        self._steps: dict[int, tuple[Array, Array]] = {}
        if {len(one) for one in data["features"]} != {len(self._goals)}:
            raise ValueError
        self.decode("0")

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        write_model(path, KIND, _METHOD, self._data, overwrite)

    def decode(self, text: str) -> Reading:
        """The likeliest frames and slots of an utterance."""
        if not isinstance(text, str):
            raise InputError(f"an utterance must be text, not {type(text).__name__}")
        sentence = split(Example("", text), self._pauses)
        if len(sentence.words) > MAX_WORDS:
            raise LimitError(f"an utterance may have at most {MAX_WORDS:,} words")
        if not sentence.words:
            return Reading(text, {})
        values = self._viterbi(sentence.words, self._by_words.pick(features(sentence.words)))
        goal = self._goals[self._by_concepts.pick(_concept_features(sentence.words, values))]
        frames: dict[str, list[ReadSlot]] = {frame: [] for frame in goal}
        for start, end, stack in values if goal else ():
            key = stack.top, stack.kind != ASKED
            owner = next((frame for frame in goal if key in self._owners[frame]), None)
            if owner is not None:
                frames[owner].append(self._slot(sentence, start, end, stack))
        return Reading(text, frames)

    def _slot(self, sentence: Sentence, start: int, end: int, stack: Stack) -> ReadSlot:
        phrases = self._data["classes"].get(class_of(stack), {})
        _, value, _ = phrases.get(" ".join(sentence.words[start:end]), (0, None, True))
        value = None if stack.kind == ASKED else value or sentence.said(start, end)
        return sentence.slot(stack.label, value, start, end)

    def _steps_for(self, goal: int) -> tuple[Array, Array]:
        """The log chances of the first stack, and of each after each."""
        if goal not in self._steps:
            moves, each = self._moves, np.arange(len(self._stacks))
            opening = pushes(moves, self._tops, np.array(goal), np.array(-1), each)
            left = pushes(moves, self._tops, np.array(goal), self._tops[:, None], each)
            self._steps[goal] = np.log(opening), np.log(moves.keep + moves.leave[:, None] * left)
        return self._steps[goal]

    def _viterbi(self, words: Words, goal: int) -> list[_Segment]:
        opening, steps = self._steps_for(goal)
        each = np.arange(len(self._stacks))
        arriving, came_from, sizes = [opening], [each], [each]
        for chances in self._emitter.ending_at(words):
            with np.errstate(divide="ignore"):
                scores = np.log(chances) + arriving[: -len(chances) - 1 : -1]
            sizes.append(scores.argmax(axis=0) + 1)
            best = scores.max(axis=0)
            onward = best[:, None] + steps
            came_from.append(onward.argmax(axis=0))
            arriving.append(onward[came_from[-1], each])
        segments = []
        end, state = len(words), int(best.argmax())
        while end:
            start = end - int(sizes[end][state])
            segments.append(_Segment(start, end, self._stacks[state]))
            end, state = start, int(came_from[start][state])
        return [segment for segment in reversed(segments) if segment.stack.label]


def _concept_features(words: Words, values: Sequence[_Segment]) -> list[str]:
    symbols = list(words)
    for start, end, stack in reversed(values):
        symbols[start:end] = [f"<{class_of(stack)}>"]
    return list(dict.fromkeys([*features(symbols), *words]))


def load(path: str | os.PathLike[str]) -> Model:
    with read_model(path, KIND) as (_, data):
        return Model(data)


def model_of(trainer: Trainer, sentences: Sequence[Sentence], pauses: frozenset[str]) -> Model:
    """`sentences` are those that it was trained on, with their values placed."""
    said: dict[str, Counter[tuple[str, str | None, bool]]] = defaultdict(Counter)
    by_words, by_concepts = [], []
    goals = {goal: number for number, goal in enumerate(trainer.goals)}
    for sentence in sentences:
        values = []
        for start, end, value in sentence.placed():
            values.append(_Segment(start, end, Stack.of(value)))
            is_spelt = value.meaning[1] == sentence.said(start, end).casefold()
            canonical = value.value if value.frame else None
            phrase = " ".join(sentence.words[start:end]), canonical, is_spelt
            said[class_of(values[-1].stack)][phrase] += 1
        by_words.append((goals[sentence.frames], features(sentence.words)))
        by_concepts.append((goals[sentence.frames], _concept_features(sentence.words, values)))
    words = trainer.carrier_words()
    return Model(
        {
            "goals": trainer.goals,
            "pauses": sorted(pauses),
            "stacks": trainer.stacks,
            "slots": slots_of_frames(sentences),
            "moves": {name: one.round(2).tolist() for name, one in asdict(trainer.counts).items()},
            "words": [words.get(stack, {}) for stack in trainer.stacks],
            "classes": {
                name: {phrase: (count, *rest) for (phrase, *rest), count in own.most_common()[::-1]}
                for name, own in said.items()
            },
            "features": [GoalPicker.train(one, len(goals)) for one in (by_words, by_concepts)],
        }
    )
