"""`slotnet parse`."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, closing
from typing import Any

import click

import slotnet
from slotnet.cli.formats import FORMATTERS, csv_header
from slotnet.cli.graph_input import graph_batches, is_graph_file
from slotnet.cli.job import Job, Outcome
from slotnet.cli.lines import batches_of
from slotnet.cli.options import (
    expect_option,
    frame_option,
    input_option,
    language_option,
    method_option,
    now_option,
    router_option,
    use_option,
)
from slotnet.cli.terminal import complain, write_output
from slotnet.corpora.formats import BY_NAME
from slotnet.corpora.streaming import Batch
from slotnet.limits import MAX_RUNNERS_UP
from slotnet.support.collecting import collect_seldom

_MOST_JOBS = 256


@click.command("parse")
@click.argument("domain")
@click.argument("text", nargs=-1)
@language_option
@router_option
@input_option
@click.option(
    "--input-format",
    type=click.Choice([*BY_NAME, "htk"], case_sensitive=False),
    help="jsonl: each line has a 'text', an 'nbest', a 'graph' or 'words'. htk: one word graph."
    "  [default: by its ending and first lines]",
)
@click.option(
    "--format",
    "-f",
    "output_format",
    type=click.Choice(["tree", *FORMATTERS], case_sensitive=False),
    help="[default: tree on a terminal, else json]",
)
@frame_option
@expect_option
@use_option
@now_option
@method_option
@click.option(
    "--runners-up",
    metavar="N",
    type=click.IntRange(0, MAX_RUNNERS_UP),
    default=0,
    help="Also give up to N next best parses.",
)
@click.option(
    "--jobs",
    "-j",
    metavar="N",
    type=click.IntRange(1, _MOST_JOBS),
    default=1,
    help="Parse in N processes. The order of lines is kept.",
)
def parse_command(
    domain: str,
    text: tuple[str, ...],
    language: str | None,
    router: str | None,
    input_path: str | None,
    input_format: str | None,
    output_format: str | None,
    frames: tuple[str, ...],
    expect: tuple[str, ...],
    use: str,
    now: str | None,
    method: str | None,
    runners_up: int,
    jobs: int,
) -> None:
    """Parse TEXT, or each line of a file or of standard input.

    A file of HTK's Standard Lattice Format, as PocketSphinx writes, is one utterance.

    DOMAIN may be several, as in atis,restaurant: each line is parsed in the one that it is about.

    A bad line is reported in its place and the rest are still parsed; the exit status is then 1.
    """
    output_format = output_format or ("tree" if sys.stdout.isatty() and jobs == 1 else "json")
    if output_format == "tree" and jobs > 1:
        raise click.UsageError("trees are drawn by one process; with --jobs, use another format")
    if runners_up and output_format in ("csv", "iob"):
        raise click.UsageError(f"--format {output_format} has no place for runners-up; use json")
    parser = slotnet.load(domain, language=language, router=router)
    options: dict[str, Any] = {
        "frames": list(frames) or None,
        "expect": list(expect),
        "now": now,
        "method": method,
        "runners_up": runners_up,
    }
    parser.parse("", **options)  # A wrong option is refused before any input is read.
    source = input_path or "<input>"
    job = Job(parser, source, use, options, output_format)
    collect_seldom()
    opened: AbstractContextManager[Iterable[Batch]]
    if input_format == "htk" or (input_format is None and is_graph_file(input_path)):
        opened = graph_batches(text, input_path)
    else:
        opened = batches_of(text, input_path, input_format)
    with opened as batches:
        if output_format == "csv":
            write_output(csv_header(isinstance(parser, slotnet.Router)))
        if output_format == "tree":
            failures = _print(_draw(job, batches))
        elif jobs == 1:
            failures = _print(map(job.run, batches))
        else:
            from slotnet.cli.workers import run_in_parallel

            with closing(run_in_parallel(job, batches, jobs)) as outcomes:
                failures = _print(outcomes)
    sys.exit(1 if failures else 0)


def _draw(job: Job, batches: Iterable[Batch]) -> Iterator[Outcome]:
    from slotnet.cli.drawing import draw_parses

    for batch in batches:
        parses = job.parse(batch)
        draw_parses(parses, job.parser)
        yield Outcome(b"", job.complaints(parses, batch))


def _print(outcomes: Iterable[Outcome]) -> int:
    """Returns the number of bad lines."""
    failures = 0
    for output, complaints in outcomes:
        write_output(output)
        failures += len(complaints)
        for complaint in complaints:
            complain(complaint)
    return failures
