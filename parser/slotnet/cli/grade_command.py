"""`slotnet grade`: sheets for graders, their results, and automatic measures."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import click

import slotnet
from slotnet.cli.formats import json_lines
from slotnet.cli.options import use_option
from slotnet.cli.showing.page import columns, counted, say
from slotnet.cli.terminal import complain, tracked, write_output
from slotnet.cli.training import check_output
from slotnet.cli.translate_command import source_option, target_option
from slotnet.cli.workspace import format_option
from slotnet.translation import Translator, measure, read_samples, summarise, write_sheet


@click.group("grade")
def grade_command() -> None:
    """Judge translations by each parser and by their combination.

    FILE has an utterance a line. A JSON line, or a row of a table, has a 'text' and perhaps a
    'reference'; a JSON line may have an 'nbest'.
    """


@grade_command.command("export")
@click.argument("domain")
@click.argument("file")
@source_option
@target_option
@use_option
@click.option("--out", "-o", metavar="SHEET", required=True, help="The CSV file to write.")
@click.option("--overwrite", is_flag=True, help="Replace SHEET if it exists.")
def export_command(
    domain: str,
    file: str,
    source: str | None,
    target: str | None,
    use: str,
    out: str,
    overwrite: bool,
) -> None:
    """Write a sheet for graders to fill in."""
    check_output(out, overwrite, file)
    translator = Translator(domain, source, target)
    samples = read_samples(file, translator.source, translator.target, use)
    with tracked("translating", samples) as each_sample:
        rows = write_sheet(translator, each_sample, out, overwrite)
    complain(f"Wrote {counted(rows, 'row')} to {out}.")
    complain(
        "Grade each Perfect, OK, Bad or Recognition Error; set in_domain to no where it is not."
    )


@grade_command.command("report")
@click.argument("sheets", metavar="SHEET...", nargs=-1, required=True)
@format_option
def report_command(sheets: tuple[str, ...], output_format: str) -> None:
    """Give the share of each grade, as the mean of the graders' sheets."""
    summary = summarise(sheets)
    if output_format == "json":
        shares = [one._asdict() for one in summary.shares]
        write_output(json_lines([summary._asdict() | {"shares": shares}]))
        return
    _table(
        summary.shares, "Scope, Method, Sentences, Perfect, OK, Bad, Recognition Error, Acceptable"
    )
    if summary.agreement is not None:
        graders = counted(summary.graders, "grader")
        say(f"{graders}, who agree on what is acceptable {summary.agreement:.1f}% of the time.")


@grade_command.command("measure")
@click.argument("domain")
@click.argument("file")
@source_option
@target_option
@use_option
@format_option
def measure_command(
    domain: str, file: str, source: str | None, target: str | None, use: str, output_format: str
) -> None:
    """Compare with reference translations: agreement of frames, and chrF."""
    translator = Translator(domain, source, target)
    samples = read_samples(file, translator.source, translator.target, use)
    rows = measure(translator, slotnet.load(domain, language=translator.target), samples)
    if output_format == "json":
        write_output(json_lines([row._asdict() for row in rows]))
    else:
        _table(rows, "Method, Utterances, Translated, Same frames, Same slots, Slot F1, chrF")


def _table(rows: Sequence[Any], headings: str) -> None:
    def cell(name: str, value: object) -> str:
        is_share = isinstance(value, float) and name != "sentences"
        return value if isinstance(value, str) else f"{value:.1f}" if is_share else f"{value:g}"

    columns([map(cell, row._fields, row) for row in rows], headings.split(", "))
