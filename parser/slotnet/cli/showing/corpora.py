"""Print the results of test suites, and what a corpus shows."""

from __future__ import annotations

from typing import Any

from slotnet.cli.showing.page import columns, counted, say, say_whole
from slotnet.errors import Place
from slotnet.workbench.comparing import Diff
from slotnet.workbench.covering import Coverage, Gap

_SHOWN_CHANGES = 200
_SHOWN_UNUSED = 40
_VERDICTS = {"better": "green", "worse": "red", "same": "", "changed": ""}


def _changes(removed: list[str], added: list[str]) -> None:
    for sign, lines, style in ("-", removed, "red"), ("+", added, "green"):
        for line in lines:
            say((f"{sign} {line}", style), indent=2)


def tests(result: dict[str, Any]) -> None:
    outcomes = [outcome for suite in result["suites"] for outcome in suite.outcomes]
    failures = [outcome for outcome in outcomes if outcome.status != "passed"]
    for one in failures:
        say_whole(f"{one.place}: {one.status}: ", (one.text, "bold"))
        _changes(one.missing, one.unexpected)
    left = len(failures) - result["accepted"]
    counts = [f"{len(outcomes) - len(failures):,} passed"]
    counts += [f"{result['accepted']:,} accepted"] * bool(result["accepted"])
    counts += [f"{left:,} failed"] * bool(left)
    say((", ".join(counts), "bold red" if left else "bold green"))
    if left and any(one.status != "error" for one in failures) and not result["accepted"]:
        say(("- is expected, and + is found. If + is right, add --accept.", "dim"))


def diff(result: Diff) -> None:
    order = list(_VERDICTS)
    worst_first = sorted(result.changes, key=lambda one: one.verdict != "worse")
    for change in worst_first[:_SHOWN_CHANGES]:
        say(
            f"{change.number} ",
            (change.verdict, _VERDICTS[change.verdict]),
            ": ",
            (change.text, "bold"),
        )
        _changes(change.removed, change.added)
    if len(result.changes) > _SHOWN_CHANGES:
        say(f"and {len(result.changes) - _SHOWN_CHANGES:,} more; --format json gives all")
    verdicts = [f"{result.counts[one]:,} {one}" for one in order[:3] if result.counts.get(one)]
    total = f"{len(result.changes):,} of {counted(result.sentences, 'sentence')} changed"
    say((": ".join(filter(None, [total, ", ".join(verdicts)])), "bold"))


def coverage(result: Coverage) -> None:
    """What to add comes last, where a terminal leaves it in view."""
    if result.unused:
        rows: list[list[str | Place]] = [
            [one.rule, one.alternative or "(the whole rule)", one.place]
            for one in result.unused[:_SHOWN_UNUSED]
        ]
        columns(rows, ["never used", "alternative", "place"])
        if len(result.unused) > _SHOWN_UNUSED:
            say(f"and {len(result.unused) - _SHOWN_UNUSED:,} more; --format json gives all")
        say()
    for heading, gaps in (
        ("skipped phrase", result.skipped_phrases),
        ("unknown word", result.unknown_words),
    ):
        if gaps:
            cells = [
                _gap(gap, result.labelled == result.sentences - result.refused) for gap in gaps
            ]
            columns(cells, [heading, "count", "would fill", "example"])
            say()
    covered = f"{result.share:.1%} of {counted(result.words, 'word')} covered"
    unparsed = f"{result.without_frames:,} of {counted(result.sentences, 'sentence')} with no frame"
    refused = f"; {result.refused:,} refused" if result.refused else ""
    say((f"{covered}; {unparsed}{refused}", "bold"))


def _gap(gap: Gap, is_exact: bool) -> list[str]:
    """Without labels, the slot is only a guess."""
    fills = f"{gap.slot} ({gap.fills:,.0f})" if is_exact else f"{gap.slot}?"
    return [gap.text, f"{gap.count:,}", fills if gap.slot else "", gap.example]
