"""The scores of domains, and the comparison of methods."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from slotnet.cli.showing.page import columns, say, say_whole
from slotnet.cli.terminal import printable

if TYPE_CHECKING:
    from slotnet.domains import Report

_NONE = "(none)"
_SHOWN_SCORES = 5


def score_lines(record: dict[str, Any]) -> str:
    ranked = sorted(record["scores"].items(), key=lambda item: -item[1])[:_SHOWN_SCORES]
    scores = ", ".join(f"{domain} {score:.2f}" for domain, score in ranked)
    lines = [f"{record['domain'] or _NONE}: {scores}"]
    if senses := record.get("concepts"):
        named = ", ".join(f"{sense['text']} = {sense['concept']}" for sense in senses)
        lines.append(f"  {named} (coherence {record['coherence']:.2f})")
    if "reason" in record:
        lines.append(f"  {record['reason']}")
    return printable("\n".join(lines)) + "\n"


def show_comparison(reports: dict[str, Report]) -> None:
    """The confusion table is that of the most accurate method."""
    best = max(reports, key=lambda name: reports[name].accuracy or 0)
    columns(
        (
            [name, *("-" if x is None else f"{100 * x:.2f}" for x in report.figures.values())]
            for name, report in reports.items()
        ),
        ["", *reports[best].figures],
    )
    say()
    say((best, "bold"), ": true domains in rows, and given ones in columns")
    _show_confusion(reports[best])


def _show_confusion(report: Report) -> None:
    """Columns are numbered and never wrapped, since a folded count would be misread."""
    names = sorted({name for pair in report.confusion for name in pair if name is not None})
    domains = [*names, None]
    labels = [*(f"{number} {name}" for number, name in enumerate(names, start=1)), _NONE]
    headings = [*map(str, range(1, len(domains))), _NONE]
    margin = max(map(len, labels))
    width = len(str(max(len(names), *report.confusion.values())))

    def line(label: str, cells: list[str]) -> str:
        padded = [
            cell.rjust(max(width, len(top))) for cell, top in zip(cells, headings, strict=True)
        ]
        return "  ".join([label.ljust(margin), *padded])

    say_whole((line("", headings), "bold"))
    for label, expected in zip(labels, domains, strict=True):
        say_whole(line(label, [str(report.confusion[expected, found] or ".") for found in domains]))
