"""What a compiled phrasing works on, and the pieces of one that need no words of a language."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from slotnet.translation.meanings import Parts, taken_apart
from slotnet.translation.templates import Claim, Test
from slotnet.values.forms import shown


class Scope:
    """A frame or a value while it is being said."""

    __slots__ = ("before", "frame", "parts", "positions", "previous", "said", "value")

    def __init__(self, parts: Parts, value: Any, frame: str, before: str) -> None:
        self.parts = parts
        self.value = value
        self.frame = frame
        self.before = before
        """The name of the slot that was said just before this value."""
        self.previous = ""
        """That of its own part that was said last."""
        self.said = 0
        """A bit for each part."""
        self.positions: dict[str, list[int]] = {}
        for position, (name, _) in enumerate(parts):
            self.positions.setdefault(name, []).append(position)

    def context(self, name: str) -> Any:
        return self.value if name == "$value" else self.frame if name == "$frame" else self.before


Sayer = Callable[[Scope], str | None]
"""Gives `None` where it does not fit, and may then leave the scope changed."""
Choice = tuple[str | None, Sayer]
"""A phrasing, after a slot without which it cannot fit. Most are ruled out by that alone."""


def in_turn(pieces: list[str | Sayer]) -> Sayer:
    steps: list[tuple[str, Sayer]] = []
    words = ""
    for piece in pieces:
        if isinstance(piece, str):
            words += piece
        else:
            steps.append((words, piece))
            words = ""

    def say(scope: Scope) -> str | None:
        sentence = ""
        for before, step in steps:
            text = step(scope)
            if text is None:
                return None
            sentence += before + text
        return sentence + words

    return steps[0][1] if len(steps) == len(pieces) == 1 else say


def first_that_fits(choices: list[Choice], otherwise: str | None) -> Sayer:
    def say(scope: Scope) -> str | None:
        for needed, choice in choices:
            if needed is None or needed in scope.positions:
                said, previous = scope.said, scope.previous
                text = choice(scope)
                if text is not None:
                    return text
                scope.said, scope.previous = said, previous
        return otherwise

    return say


def claiming(claim: Claim) -> Sayer:
    name, values = claim.name, claim.values
    if name.startswith("$"):
        return testing(Test(claim.place, (name,), values, True))

    def say(scope: Scope) -> str | None:
        text = None
        for position in scope.positions.get(name, ()):
            if shown(scope.parts[position][1]) in values:
                scope.said |= 1 << position
                text = ""
        return text

    return say


def testing(test: Test) -> Sayer:
    (name, *inner), values = test.path, test.values
    if_true, if_false = ("", None) if test.expected else (None, "")
    is_context = name.startswith("$")

    def say(scope: Scope) -> str | None:
        if is_context:
            found = [scope.context(name)] if scope.context(name) != "" else []
        elif name in scope.positions:
            found = [scope.parts[position][1] for position in scope.positions[name]]
        else:
            return if_false
        for step in inner:
            found = [one for whole in found for part, one in taken_apart(whole)[1] if part == step]
        for value in found:
            if values is None or shown(value) in values:
                return if_true
        return if_false

    return say
