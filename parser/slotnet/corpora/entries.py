"""What every format gives for an utterance, before any label is looked at."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from slotnet.limits import MAX_CHARACTERS

NOT_TEXT = re.compile("[\0\ud800-\udfff]")
"""A NUL, half a character, or what stands for a byte that is not UTF-8."""


class BadLine(NamedTuple):
    """Stands for a line that holds no utterance."""

    text: str
    error: str


TOO_LONG = BadLine("", f"the line has more than {MAX_CHARACTERS:,} characters; split it")

Record = dict[str, Any]
"""An utterance under the keys of a JSON line, such as `text`, `tags` and `intent`."""
Entry = str | Record | BadLine
Entries = Iterator[tuple[int, Entry]]
"""Each entry comes with the number of its line."""


def not_text(text: str) -> BadLine | None:
    """The bad line for a text that `NOT_TEXT` is found in."""
    if not NOT_TEXT.search(text):
        return None
    fault = "has a NUL, as UTF-16 has" if "\0" in text else "is not UTF-8 text"
    return BadLine(NOT_TEXT.sub("\ufffd", text), f"the line {fault}; save it as UTF-8")
