"""Read utterances, a line each, in batches of whatever has arrived."""

from __future__ import annotations

import codecs
import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import click

from slotnet.cli.terminal import progress
from slotnet.limits import MAX_CHARACTERS

_LONG_FILE_BYTES = 1 << 20
_BLOCK_SIZE = 1 << 16
_LONGEST_LINE = 8 * MAX_CHARACTERS  # JSON may spell one character with several.
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")

Record = dict[str, Any]


class BadLine(NamedTuple):
    """Stands in a batch for a line that holds no utterance."""

    text: str
    error: str


class Batch(NamedTuple):
    first_line: int
    text: str
    """Whole lines, without the last line's end."""


@contextmanager
def batches_of(text: tuple[str, ...], path: str | None) -> Iterator[Iterable[Batch]]:
    """Of the words on the command line, else of the file, else of standard input."""
    if text and path:
        raise click.UsageError("give either TEXT or --input, not both")
    if text:
        typed = os.fsencode(" ".join(text)).decode(errors="surrogateescape")
        yield [Batch(1, typed.replace("\n", " "))]
        return
    if path in (None, "-") and sys.stdin is None:
        raise click.UsageError("standard input is closed; give TEXT or --input")
    with click.open_file(path or "-", "rb") as stream:
        size = os.fstat(stream.fileno()).st_size
        is_long = size > _LONG_FILE_BYTES and not sys.stdout.isatty()
        with progress(path or "reading", size, is_long) as advance:
            yield read_batches(stream.fileno(), advance)


def read_batches(descriptor: int, on_read: Callable[[int], None]) -> Iterator[Batch]:
    """The lines of a file or pipe. It never waits for more input while it holds a whole line."""
    decoder = io.IncrementalNewlineDecoder(
        codecs.getincrementaldecoder("utf-8-sig")("surrogateescape"), translate=True
    )
    unfinished = ""
    line = 1
    while block := os.read(descriptor, _BLOCK_SIZE):
        on_read(len(block))
        whole, line_end, rest = decoder.decode(block).rpartition("\n")
        if line_end:
            yield Batch(line, unfinished + whole)
            line += 1 + whole.count("\n")
            unfinished = rest
        elif len(unfinished) <= _LONGEST_LINE:  # Past that it is refused, so the rest is not kept.
            unfinished += rest
    unfinished += decoder.decode(b"", final=True)
    if unfinished:
        yield Batch(line, unfinished.removesuffix("\n"))


def utterances_of(batch: Batch, is_json: bool) -> list[str | Record | BadLine]:
    """An utterance, or the reason why there is none, for each line."""
    lines = batch.text.split("\n")
    is_clean = batch.text.isascii() and "\0" not in batch.text and len(batch.text) < MAX_CHARACTERS
    if is_clean and not is_json:
        return list(lines)
    return [_utterance(line, is_json) for line in lines]


def _utterance(line: str, is_json: bool) -> str | Record | BadLine:
    if len(line) > (_LONGEST_LINE if is_json else MAX_CHARACTERS):
        return BadLine("", f"the line has more than {MAX_CHARACTERS:,} characters; split it")
    if is_json and line.strip() and not _NOT_TEXT.search(line):
        try:
            record = json.loads(line)
        except (ValueError, RecursionError):
            return BadLine(line, "the line is not one whole JSON object")
        if not isinstance(record, dict) or not (
            isinstance(record.get("text"), str) or "nbest" in record
        ):
            return BadLine(line, "expected a JSON object with a 'text' or an 'nbest'")
        if "\\u" not in line or not _NOT_TEXT.search(said := _texts_of(record)):
            return record
        line = said
    if _NOT_TEXT.search(line):
        fault = "has a NUL, as UTF-16 has" if "\0" in line else "is not UTF-8 text"
        return BadLine(_NOT_TEXT.sub("\ufffd", line), f"the line {fault}; save it as UTF-8")
    return line


def _texts_of(record: Record) -> str:
    nbest = record.get("nbest")
    said = [record, *nbest] if isinstance(nbest, list) else [record]
    return " ".join(
        [one["text"] for one in said if isinstance(one, dict) and type(one.get("text")) is str]
    )
