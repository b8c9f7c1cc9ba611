"""What a recogniser's phrase tells of what was said."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

START, END = "<s>", "</s>"
"""They stand for the ends of the utterance."""
LONGEST_PHRASE = 8


class Confusion(NamedTuple):
    heard: tuple[str, ...]
    """The keys of its words, perhaps with `START` and `END`."""
    said: str
    weight: float
    """It multiplies the odds of what is said. docs/reference/search.md has the arithmetic."""


def without_ends(heard: Sequence[str]) -> str:
    return " ".join([key for key in heard if key not in (START, END)])
