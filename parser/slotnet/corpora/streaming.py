"""Read utterances in batches, in constant memory, for the commands that answer as they read."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from slotnet.corpora import folders
from slotnet.corpora.entries import BadLine, Entries, Entry, not_text
from slotnet.corpora.formats import PLAIN, Format, format_of_file, format_of_pipe
from slotnet.corpora.lines import Block

_BATCH_SIZE = 1000


class Batch(NamedTuple):
    numbers: Sequence[int]
    """The line of each entry."""
    entries: Callable[[], list[Entry]]
    """Decoding waits for this call, so that a worker process does it."""


def batches_in(
    blocks: Iterable[Block], suffix: str, is_pipe: bool, form: Format | None = None
) -> Iterator[Batch]:
    """Unless `form` is given, the first block that is not blank shows the format."""
    blocks = iter(blocks)
    blank: list[Block] = []
    for block in blocks:
        if form is None and block.text.strip():
            form = (format_of_pipe if is_pipe else format_of_file)(suffix, block.text.split("\n"))
        if form is None and not is_pipe:
            blank.append(block)
        elif of_each_line := (form or PLAIN).of_each_line:
            for one in *blank, block:
                yield Batch(one.numbers, partial(of_each_line, one.text))
            blank.clear()
        elif form:
            lines = (line for one in chain(blank, [block], blocks) for line in one.text.split("\n"))
            yield from _in_batches(form.entries(lines))
    if form is None:
        yield from batches_in(blank, suffix, is_pipe, PLAIN)


def batches_in_folder(folder: Path) -> Iterator[Batch]:
    return _in_batches(folders.entries(folder))


def _in_batches(entries: Entries) -> Iterator[Batch]:
    while some := list(islice(entries, _BATCH_SIZE)):
        yield Batch([number for number, _ in some], partial(_checked, [one for _, one in some]))


def _checked(entries: list[Entry]) -> list[Entry]:
    return [not_text(_text_of(entry)) or entry for entry in entries]


def _text_of(entry: Entry) -> str:
    if isinstance(entry, BadLine):
        return entry.text
    return entry if isinstance(entry, str) else entry.get("text", "")
