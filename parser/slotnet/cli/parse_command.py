"""`slotnet parse`."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import cast

import click

import slotnet
from slotnet.cli.lines import BadLine, Batch, read_batches, utterances_of
from slotnet.cli.terminal import complain, progress, write_output
from slotnet.limits import MAX_RUNNERS_UP

_LONG_FILE_BYTES = 1 << 20


@dataclass
class _Job:
    """What to do with each batch of lines."""

    parser: slotnet.Parser
    source: str
    is_json: bool
    frames: list[str] | None
    runners_up: int

    def parse(self, utterances: list[str | BadLine]) -> list[slotnet.Parse]:
        texts = [utterance for utterance in utterances if isinstance(utterance, str)]
        parses = self.parser.parse_many(texts, frames=self.frames, runners_up=self.runners_up)
        return [
            next(parses) if isinstance(utterance, str) else self.parser.refusal(*utterance)
            for utterance in utterances
        ]


@click.command("parse")
@click.argument("domain")
@click.argument("text", nargs=-1)
@click.option(
    "--input",
    "-i",
    "input_path",
    metavar="FILE",
    type=click.Path(dir_okay=False, allow_dash=True, readable=False),
    help="Read utterances from a file, one a line.",
)
@click.option(
    "--input-format",
    type=click.Choice(["text", "jsonl"], case_sensitive=False),
    help="jsonl: each line is an object with a 'text'.  [default: by the file's ending]",
)
@click.option(
    "--format",
    "-f",
    "output_format",
    type=click.Choice(["tree", "json", "csv", "iob", "phoenix", "phoenix-extract"], case_sensitive=False),
    help="[default: tree on a terminal, else json]",
)
@click.option(
    "--frame",
    "frames",
    metavar="NAME",
    multiple=True,
    help="Look only for this frame; may be repeated.",
)
@click.option(
    "--runners-up",
    metavar="N",
    type=click.IntRange(0, MAX_RUNNERS_UP),
    default=0,
    help="Also give up to N next best parses.",
)
def parse_command(
    domain: str,
    text: tuple[str, ...],
    input_path: str | None,
    input_format: str | None,
    output_format: str | None,
    frames: tuple[str, ...],
    runners_up: int,
) -> None:
    """Parse TEXT, or each line of a file or of standard input.

    A bad line is reported in its place and the rest are still parsed; the exit status is then 1.
    """
    if text and input_path:
        raise click.UsageError("give either TEXT or --input, not both")
    output_format = output_format or ("tree" if sys.stdout.isatty() else "json")
    if runners_up and output_format in ("csv", "iob"):
        raise click.UsageError(f"--format {output_format} has no place for runners-up; use json")
    is_json = input_format == "jsonl" if input_format else _ends_in_jsonl(input_path)
    job = _Job(
        slotnet.load(domain), input_path or "<input>", is_json, list(frames) or None, runners_up
    )
    job.parse([])  # An unknown frame is refused before any input is read.
    with _batches(text, input_path) as batches:
        failures = _run(job, batches, output_format)
    sys.exit(1 if failures else 0)


def _ends_in_jsonl(path: str | None) -> bool:
    return Path(path or "").suffix.lower() in (".jsonl", ".ndjson")


@contextmanager
def _batches(text: tuple[str, ...], path: str | None) -> Iterator[Iterable[Batch]]:
    if text:
        yield [Batch(1, " ".join(text).replace("\n", " "))]
        return
    with click.open_file(path or "-", "rb") as stream:
        size = os.fstat(stream.fileno()).st_size
        is_long = size > _LONG_FILE_BYTES and not sys.stdout.isatty()
        with progress(path or "parsing", size, is_long) as advance:
            yield read_batches(cast(io.BufferedIOBase, stream), advance)


def _run(job: _Job, batches: Iterable[Batch], output_format: str) -> int:
    """Parse and print each batch. Returns the number of bad lines."""
    from slotnet.cli import formats

    if output_format == "csv":
        write_output(formats.CSV_HEADER)
    failures = 0
    for batch in batches:
        parses = job.parse(utterances_of(batch, job.is_json))
        for line, parse in enumerate(parses, start=batch.first_line):
            if parse.error:
                failures += 1
                complain(f"{job.source}:{line}: error: {parse.error}")
        if output_format == "tree":
            from slotnet.cli.drawing import draw_parses

            draw_parses(parses)
        else:
            write_output(formats.FORMATTERS[output_format](parses, batch.first_line))
    return failures
