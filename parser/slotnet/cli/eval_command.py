"""`slotnet eval`."""

from __future__ import annotations

import click

import slotnet
from slotnet.cli.formats import json_lines
from slotnet.cli.options import now_option, use_option
from slotnet.cli.terminal import complain, tracked, write_output

_SHOWN_MISTAKES = 20


@click.command("eval")
@click.argument("domain")
@click.argument("file")
@click.option(
    "--format",
    "-f",
    "output_format",
    type=click.Choice(["table", "json"], case_sensitive=False),
    default="table",
    show_default=True,
)
@click.option(
    "--mistakes",
    metavar="N",
    type=click.IntRange(min=0),
    help=f"Show at most N wrong sentences.  [default: {_SHOWN_MISTAKES} in a table, all in JSON]",
)
@use_option
@now_option
def eval_command(
    domain: str, file: str, output_format: str, mistakes: int | None, use: str, now: str | None
) -> None:
    """Score a domain against labelled sentences.

    FILE holds JSON lines or CoNLL columns, or is a folder with seq.in, seq.out and label.
    """
    from slotnet.evaluation import evaluate, read_corpus

    parser = slotnet.load(domain)
    with tracked(file, read_corpus(file)) as examples:
        report = evaluate(parser, examples, use=use, now=now)
    refused = [mistake for mistake in report.mistakes if mistake.error]
    for mistake in refused:
        complain(f"{mistake.expected.place}: error: {mistake.error}")
    if output_format == "json":
        result = report.to_dict()
        write_output(json_lines([result | {"mistakes": result["mistakes"][:mistakes]}]))
    else:
        from slotnet.cli.report import draw_report

        draw_report(report, _SHOWN_MISTAKES if mistakes is None else mistakes)
    if refused:
        raise SystemExit(1)
