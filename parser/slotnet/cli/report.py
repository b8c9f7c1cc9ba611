"""Draw the report of an evaluation. The totals come last, where a terminal leaves them in view."""

from __future__ import annotations

from itertools import zip_longest
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from slotnet.cli.terminal import printable
from slotnet.evaluation import Counts, Example, Mistake, Report
from slotnet.evaluation.metrics import in_order
from slotnet.evaluation.whole_values import unshared


def draw_report(report: Report, most_mistakes: int) -> None:
    console = Console(highlight=False)
    for mistake in report.mistakes[:most_mistakes]:
        console.print(Text(printable(mistake.expected.place), "dim"), soft_wrap=True)
        console.print(Text(printable(mistake.error or mistake.expected.text), "bold"))
        console.print(_differences(mistake), "")
    if len(report.mistakes) > most_mistakes:
        more = len(report.mistakes) - most_mistakes
        console.print(
            Text(f"{more} more wrong; --mistakes {len(report.mistakes)} shows all\n", "italic")
        )
    unit = "slot" if report.with_values is None else "key"
    for kind, counts in (unit, report.per_slot), ("frame", report.per_frame):
        if counts:
            console.print(_counts_table(kind, counts), "")
    if report.calibration:
        for kind, calibration in report.calibration.to_dict().items():
            console.print(_calibration_table(kind, calibration), "")
    if report.with_values is None:
        console.print(_totals(report))
    else:
        console.print(_totals_of_values(report, report.with_values))


def _table(*headings: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    return table


def _differences(mistake: Mistake) -> Table:
    table = _table("expected", "actual")
    sides = _only_in(mistake.expected, mistake.actual), _only_in(mistake.actual, mistake.expected)
    parts = unshared(mistake.expected.values or {}, mistake.actual.values or {})
    for lines, own in zip(sides, parts, strict=True):
        lines += map(str, own)
    for expected, actual in zip_longest(*sides, fillvalue="-"):
        table.add_row(Text(printable(expected), "green"), Text(printable(actual), "red"))
    return table


def _only_in(example: Example, other: Example) -> list[str]:
    lines = []
    if example.frames is not None and other.frames not in (None, example.frames):
        lines.append(f"frames: {', '.join(sorted(example.frames)) or 'none'}")
    for label in in_order(example.labels - other.labels):
        frame = f"{label.frame}: " if label.frame else ""
        lines.append(f"{frame}{label.name} = {label.value}" if label.name else str(label.frame))
    return lines


def _percent(share: float) -> str:
    return f"{100 * share:.2f}"


def _counts_table(kind: str, counts: dict[str, Counts]) -> Table:
    table = _table(kind, "expected", "found", "precision", "recall", "F1")
    for column in table.columns[1:]:
        column.justify = "right"
    for name, row in sorted(counts.items()):
        scores = map(_percent, (row.precision, row.recall, row.f1))
        table.add_row(Text(printable(name)), str(row.expected), str(row.found), *scores)
    return table


def _calibration_table(kind: str, calibration: dict[str, Any]) -> Table:
    table = _table(f"confidence of {kind}", "found", "mean", "right")
    for column in table.columns[1:]:
        column.justify = "right"
    for band in calibration["bands"]:
        shares = _percent(band["confidence"]), _percent(band["accuracy"])
        table.add_row(f"from {band['from']:.0%}", str(band["count"]), *shares)
    table.add_row("calibration error", "", _percent(calibration["error"]), "")
    return table


def _totals(report: Report) -> Table:
    table = _table(f"{report.sentences} sentences, {report.slots.expected} slots", "%", "")
    table.columns[1].justify = "right"
    errors = (
        f"{report.insertions} inserted, {report.deletions} deleted, "
        f"{report.substitutions} substituted"
    )
    notes = {"slot error rate": errors, "SLSA": "sentences wholly right"}
    notes["Good"] = "parses with frames and no doubts"
    for name, rate in _rates(report).items():
        table.add_row(name, _percent(rate), notes.get(name))
    return table


def _totals_of_values(report: Report, some: Report) -> Table:
    table = _table("%", f"all {report.sentences} lines", f"{some.sentences} with a value")
    for column in table.columns[1:]:
        column.justify = "right"
    of_some = _rates(some, "value", "exact match")
    for name, rate in _rates(report, "value", "exact match").items():
        table.add_row(name, _percent(rate), _percent(of_some[name]) if name in of_some else "")
    return table


def _rates(report: Report, unit: str = "slot", whole: str = "SLSA") -> dict[str, float]:
    rates = {
        f"{unit} precision": report.slots.precision,
        f"{unit} recall": report.slots.recall,
        f"{unit} F1": report.slots.f1,
        f"{unit} error rate": report.slot_error_rate,
        "frame accuracy": report.frame_accuracy,
        whole: report.slsa,
    }
    judgement = report.judgement()
    if judgement is not None:
        rates["Good"] = judgement["good"]
        rates["right, of the Good"] = judgement["right_among_good"]
        rates["Good, of the right"] = judgement["good_among_right"]
    return {name: rate for name, rate in rates.items() if rate is not None}


def draw_comparison(reports: dict[str, Report]) -> None:
    """The totals of several reports on one corpus."""
    rates = [
        _rates(one) if one.with_values is None else _rates(one, "value", "exact match")
        for one in reports.values()
    ]
    table = _table("%")
    for name in reports:
        table.add_column(Text(printable(name)), justify="right", overflow="fold")
    for name in [name for name in rates[0] if all(name in one for one in rates)]:
        table.add_row(name, *(_percent(one[name]) for one in rates))
    Console(highlight=False).print(table)
