"""The loop of the commands that print a record for each line of input."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import NoReturn

import click

from slotnet.cli.formats import json_lines
from slotnet.cli.lines import batches_of
from slotnet.cli.terminal import complain, write_output
from slotnet.corpora.entries import Entry, Record

lines_format_option = click.option(
    "--format",
    "-f",
    "output_format",
    type=click.Choice(["text", "json"], case_sensitive=False),
    callback=lambda _, __, chosen: chosen or ("text" if sys.stdout.isatty() else "json"),
    help="[default: text on a terminal, else json]",
)


def answer_lines(
    text: tuple[str, ...],
    path: str | None,
    input_format: str | None,
    answer: Callable[[list[Entry]], list[Record]],
    as_text: Callable[[Record], str] | None,
) -> NoReturn:
    """Print as JSON unless given `as_text`. A record with an "error" makes the exit status 1."""
    has_failed = False
    with batches_of(text, path, input_format) as batches:
        for batch in batches:
            records = answer(batch.entries())
            write_output(
                "".join(map(as_text, records)).encode() if as_text else json_lines(records)
            )
            for number, record in zip(batch.numbers, records, strict=True):
                if "error" in record:
                    has_failed = True
                    complain(f"{path or '<input>'}:{number}: error: {record['error']}")
    sys.exit(1 if has_failed else 0)
