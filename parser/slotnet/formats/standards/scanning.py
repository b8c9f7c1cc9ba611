"""What the readers of ABNF and JSGF share: their comments, and the shape of an expansion."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from bisect import bisect_right

from slotnet.errors import GrammarError, Place
from slotnet.formats.standards.documents import Document
from slotnet.formats.standards.expansions import NULL, Alternatives, Expansion, Repeat, Sequence
from slotnet.limits import MAX_NESTING

MOST_BRACKETS = MAX_NESTING - 10
"""The rules that are written need a few brackets of their own."""
NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_SPACE = re.compile(r"(?:\s+|//[^\n]*|/\*[\s\S]*?\*/)*")
_WEIGHT = re.compile(rf"/\s*({NUMBER})[fFdD]?\s*/")
_END_OF_SEQUENCE = re.compile(r"[|)\];]|\Z")
_NEXT_WORD = re.compile(r"\w+|.?")


def too_deep(place: Place) -> GrammarError:
    message = f"this expansion nests more than {MOST_BRACKETS} deep"
    return GrammarError(place, message, "give a part of it a rule of its own")


class Scanner(ABC):
    def __init__(self, document: Document) -> None:
        self.document = document
        self._text = document.source.text
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", self._text))]
        self._at = self._start = 0
        self._depth = 0

    def take(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        """If the pattern comes next, after any space and comments, the scanner moves past it."""
        found = self.sees(pattern)
        if found:
            self._start, self._at = found.span()
        return found

    def sees(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        space = _SPACE.match(self._text, self._at)
        self._at = space.end() if space else self._at
        return re.compile(pattern).match(self._text, self._at)

    def need(self, pattern: str | re.Pattern[str], wanted: str, advice: str = "") -> re.Match[str]:
        found = self.take(pattern)
        if found is None:
            raise self.unexpected(wanted, advice)
        return found

    def unexpected(self, wanted: str, advice: str = "") -> GrammarError:
        if self.take(r"/\*"):
            return GrammarError(self.place(), "this comment never ends", "end it with */")
        found = self.take(_NEXT_WORD)
        seen = f"'{found[0]}'" if found and found[0] else "the end of the file"
        return GrammarError(self.place(), f"expected {wanted}, not {seen}", advice)

    def place(self) -> Place:
        """It is that of what was taken last."""
        line = bisect_right(self._line_starts, self._start)
        column = self._start - self._line_starts[line - 1] + 1
        return Place(self.document.source, line, column, self._at - self._start)

    def end_statement(self) -> None:
        self.need(";", "';'", "each rule and declaration ends with one")

    def alternatives(self) -> Expansion:
        """alternatives: weight? item+ ("|" weight? item+)*"""
        items: list[Expansion] = []
        weights: list[float] = []
        while not items or self.take(r"\|"):
            weight = self.take(_WEIGHT)
            weights.append(float(weight[1]) if weight else 1)
            run = [self._item()]
            while not self.sees(_END_OF_SEQUENCE):
                run.append(self._item())
            items.append(Sequence(tuple(run)))
        return self.choice(items, weights)

    def choice(self, items: list[Expansion], weights: list[float]) -> Expansion:
        return Alternatives(tuple(items), tuple(weights))

    def _item(self) -> Expansion:
        """item: ("(" alternatives? ")" | "[" alternatives? "]" | atom) operator*"""
        depth = self._depth
        if opening := self.take(r"[(\[]"):
            self._go_deeper()
            closing, advice = (
                ")" if opening[0] == "(" else "]",
                f"line {self.place().line} opens it",
            )
            item = NULL if self.sees(re.escape(closing)) else self.alternatives()
            self.need(re.escape(closing), f"'{closing}'", advice)
            item = item if closing == ")" else Repeat(item, 0, 1)
        else:
            item = self.atom()
        while (longer := self.with_operator(item)) is not None:
            if type(longer) is Repeat:
                self._go_deeper()
            item = longer
        self._depth = depth
        return item

    def _go_deeper(self) -> None:
        self._depth += 1
        if self._depth > MOST_BRACKETS:
            raise too_deep(self.place())

    @abstractmethod
    def atom(self) -> Expansion:
        """An atom is a token, a reference or a tag."""

    @abstractmethod
    def with_operator(self, item: Expansion) -> Expansion | None:
        """The item is given with the operator that comes next, if one does."""
