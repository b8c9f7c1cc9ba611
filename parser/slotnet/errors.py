"""Every error that slotnet raises, under one root."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

EXCERPT_WIDTH = 100


class SlotnetError(Exception):
    """The root of all slotnet's errors. Its message is fit to show to a user."""


class InputError(SlotnetError):
    """An utterance, an option or a data file that cannot be used."""


class LimitError(InputError):
    """An utterance past one of the limits in `slotnet.limits`."""


class ConversionError(InputError):
    """A converter raised an exception, which is this one's cause."""


class Source(NamedTuple):
    """The text of a file, under the name that messages give it."""

    name: str
    text: str

    def __repr__(self) -> str:
        return f"Source({self.name!r})"


class Place(NamedTuple):
    """A stretch of one line of a source. Lines and columns count from 1."""

    source: Source
    line: int
    column: int
    width: int = 1

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"


class GrammarError(SlotnetError):
    """A fault in a grammar, a frames file or a word list."""

    def __init__(self, place: Place, message: str, suggestion: str = "") -> None:
        super().__init__(place, message, suggestion)
        self.place = place
        self.file = place.source.name
        self.line = place.line
        self.column = place.column
        self.message = message
        self.suggestion = suggestion

    def __str__(self) -> str:
        return f"{self.place}: error: {self.message}\n{excerpt(self.place, self.suggestion)}"


def excerpt(place: Place, note: str = "") -> str:
    """The line of the source, and under it carets and the note."""
    lines = place.source.text.split("\n")
    line = lines[place.line - 1].replace("\t", " ") if place.line <= len(lines) else ""
    cut = max(0, place.column - EXCERPT_WIDTH + 20) if len(line) > EXCERPT_WIDTH else 0
    shown = line[cut : cut + EXCERPT_WIDTH]
    indent = place.column - 1 - cut
    carets = "^" * max(1, min(place.width, len(shown) - indent))
    return f"{place.line:>5} | {shown}\n      | {' ' * indent}{carets} {note}".rstrip()


def shortened(text: str, longest: int = 60) -> str:
    """Cut a text that a message quotes."""
    return text if len(text) <= longest else f"{text[:longest]}..."


def did_you_mean(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """Suggest the known name that is closest to a misspelt one."""
    meant = closest(name, known)
    return otherwise if meant is None else f"did you mean '{meant}'?"


def closest(name: str, known: Iterable[str]) -> str | None:
    """The known name that is most like this one, if any is much like it."""
    import difflib  # Only errors pay for it.

    by_lower_case = {candidate.lower(): candidate for candidate in known}
    found = difflib.get_close_matches(name.lower(), by_lower_case, n=1, cutoff=0.7)
    return by_lower_case[found[0]] if found else None
