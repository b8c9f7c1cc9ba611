"""Hypotheses, and the order among them that docs/best-parse.md states.

A *hypothesis* is a parse of the words so far. It is its parent and one more choice: to take a hit
into the current frame, or to open a new frame.
"""

from __future__ import annotations

from slotnet.network.tables import NONE


class Hypothesis:
    """Made by a `Pool`. The attributes from `slots` on are totals over all its choices."""

    def __init__(self) -> None:
        self.parent = self
        self.next: Hypothesis | None = None
        self.depth = 0
        self.frame = NONE
        self.evocation = NONE
        """That which evokes the current frame. The frame cannot end before it."""
        self.evoked_at = 0
        self.hit = NONE
        """`NONE` if the last choice opened the frame."""
        self.listing = NONE
        self.start = self.end = self.order = 0
        """The last choice's place in file order: see `_choice_order`."""
        self.opened_for = NONE
        """The start of the last evocation for which this was given a next frame."""
        self.beaten = 0
        """How many hypotheses are sure to do better."""
        self.filled = 0
        """A bit for each slot of the current frame that is filled and could be filled again."""
        self.slots = 0
        self.frames = 0
        """What the frames add to the rank: mostly -1 each."""
        self.lateness = 0
        """The sum of the positions of the frames' evocations."""
        self.words = 0
        self.matches = 0
        self.priority = 0
        """The words at each priority level, as digits of one number, the preferred level first."""


class Pool:
    """Hands out hypotheses, and uses them again for the next utterance."""

    def __init__(self) -> None:
        self.root = Hypothesis()
        self._made: list[Hypothesis] = []
        self._used = 0
        self._spare: Hypothesis | None = None

    def __del__(self) -> None:
        # Compiled objects free each other recursively, so a long chain would overflow the stack.
        for hypothesis in self._made or ():
            _unlink(hypothesis, self.root)

    def clear(self) -> None:
        self._used = 0
        self._spare = None

    def child_of(self, parent: Hypothesis) -> Hypothesis:
        """A hypothesis with the parent's frame and totals."""
        child = self._spare
        if child is not None:
            self._spare = child.next
        else:
            if self._used == len(self._made):
                self._made.append(Hypothesis())
            child = self._made[self._used]
            self._used += 1
        child.parent = parent
        child.depth = parent.depth + 1
        child.frame = parent.frame
        child.evocation = parent.evocation
        child.evoked_at = parent.evoked_at
        child.opened_for = NONE
        child.beaten = 0
        child.filled = parent.filled
        child.slots = parent.slots
        child.frames = parent.frames
        child.lateness = parent.lateness
        child.words = parent.words
        child.matches = parent.matches
        child.priority = parent.priority
        return child

    def give_back(self, childless: Hypothesis) -> None:
        childless.next = self._spare
        self._spare = childless


def _unlink(hypothesis: Hypothesis, root: Hypothesis) -> None:
    hypothesis.parent = root
    hypothesis.next = None


def lead(a: Hypothesis, b: Hypothesis, by_words: bool, slots_lost: int) -> int:
    """Above 0 if `a` scores more than `b` even after losing some slots, below 0 if less."""
    if by_words:
        return a.words - b.words or b.matches - a.matches or a.frames - b.frames
    return (
        a.slots - slots_lost - b.slots
        or a.frames - b.frames
        or b.lateness - a.lateness
        or a.words - b.words
        or b.matches - a.matches
    )


def outranks(a: Hypothesis, b: Hypothesis, by_words: bool, slots_lost: int) -> bool:
    """Whether `a` comes before `b`: by score, and then by the first choice in which they differ."""
    margin = lead(a, b, by_words, slots_lost)
    if margin:
        return margin > 0
    if a.priority is not b.priority and a.priority != b.priority:
        return a.priority > b.priority
    while a.depth > b.depth:
        a = a.parent
    while b.depth > a.depth:
        b = b.parent
    while a.parent is not b.parent:
        a = a.parent
        b = b.parent
    return _choice_order(a, b) < 0


def _choice_order(a: Hypothesis, b: Hypothesis) -> int:
    """A hit before a new frame; then the earlier, the longer, and the first in the frames file."""
    if (a.hit == NONE) != (b.hit == NONE):
        return 1 if a.hit == NONE else -1
    return a.start - b.start or b.end - a.end or a.order - b.order
