"""Plain text: an utterance a line."""

from __future__ import annotations

from collections.abc import Iterable

from slotnet.corpora.entries import TOO_LONG, Entries, Entry, not_text
from slotnet.limits import MAX_CHARACTERS


def entries(lines: Iterable[str]) -> Entries:
    return ((number, line.strip()) for number, line in enumerate(lines, start=1) if line.strip())


def of_each_line(text: str) -> list[Entry]:
    lines = text.split("\n")
    if text.isascii() and "\0" not in text and len(text) < MAX_CHARACTERS:
        return list(lines)
    return [TOO_LONG if len(line) > MAX_CHARACTERS else not_text(line) or line for line in lines]
