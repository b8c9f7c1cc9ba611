"""The states of the Hidden Vector State model, and the moves between them.

A state is a stack of concepts. At its bottom is the sentence's *goal*, its set of frames. On that
lies a *top* concept: a slot, a frame, or the dummy. On a slot may lie the concept of a value:

    i want      flights         to             boston
    GOAL DUMMY  GOAL flight     GOAL toloc     GOAL toloc city_name

A move pops some concepts, pushes some, and emits a word. Either it keeps the top concept, or it
pops down to the goal and pushes another. What lies above the goal is tied across goals.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from slotnet.learning.phrases import Array
from slotnet.learning.sentences import Value
from slotnet.learning.word_classes import Path

DUMMY, FRAME, SLOT, ASKED = "dummy", "frame", "slot", "asked"


class Stack(NamedTuple):
    """A state without its goal."""

    kind: str
    top: str = ""
    label: str = ""
    """The whole name of the label, if a value is being said."""

    @staticmethod
    def of(value: Value) -> Stack:
        return Stack(SLOT if value.value else ASKED, Path.of(value).slot, value.name)

    @property
    def carrier(self) -> Stack:
        return Stack(self.kind, self.top)


def top_numbers(stacks: list[Stack]) -> Array:
    """For each stack, the index of the one that has just its top concept."""
    numbers = {stack: number for number, stack in enumerate(stacks)}
    return np.array([numbers[stack.carrier] for stack in stacks])


@dataclass
class Moves:
    """Counts of moves, or their probabilities. Stacks and top concepts are indexed alike."""

    keep: Array
    """From one stack to another with the same top concept."""
    leave: Array
    """From a stack down to the goal."""
    push: Array
    """Of a top concept, by goal."""
    follow: Array
    """Of a top concept, by the one that was popped. The last row is for the first word."""
    enter: Array
    """Of a stack, once its top concept is pushed."""

    @staticmethod
    def none(stacks: int, goals: int) -> Moves:
        shapes = [stacks, stacks], [stacks], [goals, stacks], [stacks + 1, stacks], [stacks]
        return Moves(*(np.zeros(shape) for shape in shapes))

    def probabilities(self, tops: Array) -> Moves:
        """Smoothed, so that no counts at all give a flat start."""
        is_top = tops == np.arange(len(tops))
        enter = self.enter + 0.05
        keep = self.keep + 0.5 * (tops[:, None] == tops) * _shares(enter + self.keep.sum(0), tops)
        leave = self.leave + 0.5
        totals = keep.sum(axis=1) + leave
        overall = (self.push.sum(axis=0) + 0.1) * is_top
        overall /= overall.sum()
        return Moves(
            keep / totals[:, None],
            leave / totals,
            _backed_off(self.push, overall),
            _backed_off(self.follow, overall) / np.where(is_top, overall, 1),
            _shares(enter, tops),
        )


def _shares(amounts: Array, groups: Array) -> Array:
    return np.asarray(amounts / np.bincount(groups, amounts)[groups])


def _backed_off(counts: Array, overall: Array, weight: float = 50) -> Array:
    return np.asarray((counts + weight * overall) / (counts.sum(axis=1, keepdims=True) + weight))


def pushes(moves: Moves, tops: Array, goals: Array, popped: Array, stacks: Array) -> Array:
    """The chance of each of `stacks` after popping to the goal. The arrays are broadcast."""
    top = tops[stacks]
    total = (moves.push @ moves.follow.T)[goals, popped]
    chance = moves.push[goals, top] * moves.follow[popped, top] / total
    return np.asarray(chance * moves.enter[stacks])
