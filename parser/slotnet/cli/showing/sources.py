"""Print rules, their uses, and their faults."""

from __future__ import annotations

import sys

from slotnet.cli.showing.page import columns, counted, say, say_whole, where
from slotnet.errors import excerpt
from slotnet.workbench.finding import ShownRule, Use
from slotnet.workbench.findings import Finding

_SHOWN_USES = 40


def rules(found: list[ShownRule]) -> None:
    for rule in found:
        for part in rule.excerpts:
            say_whole((where(part.place), "dim"))
            say_whole(part.text)
        for heading, names in ("used by", rule.used_by), ("a slot of", rule.slot_of):
            if names:
                say((f"{heading} {', '.join(names)}", "dim"))


def uses(found: list[Use]) -> None:
    columns([use.rule, use.phrase, use.place] for use in found[:_SHOWN_USES])
    if len(found) > _SHOWN_USES:
        say(f"and {len(found) - _SHOWN_USES:,} more; --format json gives all")
    if not found:
        say("No rule has it.")


def findings(found: list[Finding]) -> None:
    """A line each. A terminal also gets the source, and a count."""
    is_terminal = sys.stdout.isatty()
    for one in found:
        if is_terminal:
            severity = one.severity, "red" if one.severity == "error" else "yellow"
            say_whole(f"{one.place}: ", severity, ": ", (one.message, "bold"))
            say_whole(excerpt(one.place))
            say(one.suggestion, indent=8)
        else:
            say_whole(str(one))
    if is_terminal:
        errors = sum(one.severity == "error" for one in found)
        counts = f"{counted(errors, 'error')}, {counted(len(found) - errors, 'warning')}"
        say(counts if found else "No faults.")
