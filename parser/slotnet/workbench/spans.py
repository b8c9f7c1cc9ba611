"""From positions between words to stretches of the text."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass
from operator import attrgetter

from slotnet.workbench.inspection import Word


@dataclass(frozen=True)
class Stretch:
    text: str
    start: int
    end: int

    def __str__(self) -> str:
        return f'"{self.text}"'


class Sentence:
    def __init__(self, text: str, words: list[Word]) -> None:
        self.text = text
        self.words = words

    def between(self, start: int, end: int) -> Stretch:
        """With no words, it is the place before the next one."""
        first = self.words[start].start if start < len(self.words) else len(self.text)
        last = self.words[end - 1].end if end > start else first
        return Stretch(self.text[first:last], first, last)

    def positions(self, start: int, end: int) -> tuple[int, int]:
        """Those before and after the words that start between two offsets into the text."""
        key = attrgetter("start")
        return bisect_left(self.words, start, key=key), bisect_left(self.words, end, key=key)

    def whole_word(self, position: int) -> Stretch:
        """The word after a position, with any further parts that it has."""
        end = position + 1
        while end < len(self.words) and (self.words[end].is_joint or self.words[end - 1].is_joint):
            end += 1
        return self.between(position, end)

    def at(self, position: int) -> str:
        """How to name the place before a word."""
        return (
            str(self.between(position, position + 1)) if position < len(self.words) else "the end"
        )
