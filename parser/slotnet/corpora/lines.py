"""Bytes to lines: all of a file at once, or whatever has arrived of a stream."""

from __future__ import annotations

import codecs
import io
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from slotnet.errors import InputError
from slotnet.limits import MAX_CHARACTERS
from slotnet.support.writing import note_input

LONGEST_LINE = 8 * MAX_CHARACTERS  # JSON may spell one character with several.
_BLOCK_SIZE = 1 << 16


class Block(NamedTuple):
    numbers: range
    text: str
    """Whole lines, without the last line's end."""


def read_lines(path: Path) -> list[str]:
    """The lines of a file, without the blank ones at its end."""
    note_input(path)
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{path}: this file is not UTF-8; save it as UTF-8") from None
    except OSError as error:
        raise InputError(f"cannot read '{path}': {error.strerror}") from None
    if "\0" in text:
        raise InputError(f"{path}: this file has a NUL, as UTF-16 has; save it as UTF-8")
    lines = text.split("\n")
    while lines and not lines[-1].strip():
        lines.pop()
    return lines


def read_blocks(descriptor: int, on_read: Callable[[int], None]) -> Iterator[Block]:
    """The lines of a file or pipe. It never waits for more input while it holds a whole line."""
    decoder = io.IncrementalNewlineDecoder(
        codecs.getincrementaldecoder("utf-8-sig")("surrogateescape"), translate=True
    )
    unfinished = ""
    line = 1
    while content := os.read(descriptor, _BLOCK_SIZE):
        on_read(len(content))
        whole, line_end, rest = decoder.decode(content).rpartition("\n")
        if line_end:
            end = line + 1 + whole.count("\n")
            yield Block(range(line, end), unfinished + whole)
            line, unfinished = end, rest
        elif len(unfinished) <= LONGEST_LINE:  # Past that it is refused, so the rest is not kept.
            unfinished += rest
    unfinished += decoder.decode(b"", final=True)
    if unfinished:
        yield Block(range(line, line + 1), unfinished.removesuffix("\n"))
