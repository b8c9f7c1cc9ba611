"""Open the input of a command that answers each utterance as it comes."""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from slotnet.cli.terminal import progress
from slotnet.corpora.formats import BY_NAME
from slotnet.corpora.lines import Block, read_blocks
from slotnet.corpora.streaming import Batch, batches_in, batches_in_folder
from slotnet.errors import InputError

__all__ = ["Batch", "batches_of"]

_LONG_FILE_BYTES = 1 << 20


@contextmanager
def batches_of(
    text: tuple[str, ...], path: str | None, input_format: str | None
) -> Iterator[Iterable[Batch]]:
    """The batches of the words on the command line, else of the file, else of standard input."""
    if text and path:
        raise click.UsageError("give either TEXT or --input, not both")
    if text:
        typed = os.fsencode(" ".join(text)).decode(errors="surrogateescape")
        block = Block(range(1, 2), typed.replace("\n", " "))
        yield batches_in([block], "", True, BY_NAME[input_format or "text"])
        return
    path = path or "-"
    if path == "-" and sys.stdin is None:
        raise click.UsageError("standard input is closed; give TEXT or --input")
    if path != "-" and os.path.isdir(path):  # noqa: PTH112  It never raises.
        yield batches_in_folder(Path(path))
        return
    with click.open_file(path, "rb") as stream:
        status = os.fstat(stream.fileno())
        is_file = stat.S_ISREG(status.st_mode)
        if is_file and os.path.samestat(status, os.fstat(sys.stdout.fileno())):
            raise InputError("the output goes to the input file; send it to another")
        is_long = status.st_size > _LONG_FILE_BYTES and not sys.stdout.isatty()
        with progress("reading" if path == "-" else path, status.st_size, is_long) as advance:
            blocks = read_blocks(stream.fileno(), advance)
            form = BY_NAME[input_format] if input_format else None
            yield batches_in(blocks, Path(path).suffix, path == "-" or not is_file, form)
