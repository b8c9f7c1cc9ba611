"""Open a file that holds one word graph, as the input of `slotnet parse`."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import click

from slotnet.corpora.streaming import Batch

_SUFFIXES = (".slf", ".lat", ".htk")
_HEADER = re.compile(rb"(\xef\xbb\xbf)?\s*(#.*\n\s*)*VERSION=\d")
_HEADER_BYTES = 1000


def is_graph_file(path: str | None) -> bool:
    """By its ending, or else by its first lines. A pipe cannot be read twice, so it is none."""
    if path is None or os.path.isdir(path):  # noqa: PTH112  It never raises.
        return False
    if path.lower().removesuffix(".gz").endswith(_SUFFIXES):
        return True
    if not os.path.isfile(path):  # noqa: PTH113
        return False
    with Path(path).open("rb") as file:
        return _HEADER.match(file.read(_HEADER_BYTES)) is not None


@contextmanager
def graph_batches(text: tuple[str, ...], path: str | None) -> Iterator[list[Batch]]:
    from slotnet.choosing.htk import graph_in_stream

    if text or (path in (None, "-") and sys.stdin is None):
        raise click.UsageError("a word graph is read from --input or standard input, with no TEXT")
    with click.open_file(path or "-", "rb") as stream:
        graph = graph_in_stream(stream, path or "<input>")
    yield [Batch([1], partial(list, [{"graph": graph}]))]
