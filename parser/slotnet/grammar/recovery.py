"""Read on past the statements of a grammar that cannot be read."""

import re

from slotnet.errors import GrammarError, Place, Source
from slotnet.grammar.budget import Budget
from slotnet.grammar.faults import Faults
from slotnet.grammar.reader import Statement, read_statements
from slotnet.grammar.rules import stand_in

_MOST_BAD_STATEMENTS = 50
_STATEMENT_START = re.compile(r"\s*(?:%|[?!]*(\w+)\s*(?:\{[\w\s,]*\})?(?:\.-?\d+)?\s*:)|[?!]*(\w+)")


def read_all_statements(source: Source, faults: Faults, budget: Budget) -> list[Statement]:
    """A rule that cannot be read leaves a stand-in, so that its uses are no faults too."""
    budget.count_text(Place(source, 1, 1))
    lines = source.text.split("\n")
    stand_ins: list[Statement] = []
    readable = source
    for _ in range(_MOST_BAD_STATEMENTS):
        try:
            return read_statements(readable, budget) + stand_ins
        except GrammarError as error:
            place = error.place._replace(source=source)
            fault = GrammarError(place, error.message, error.suggestion)
        first, end = statement_lines(lines, min(fault.line, len(lines)) - 1)
        if not "".join(lines[first:end]):
            break
        faults.note(fault)
        faults.has_lost_rules = True
        start = _STATEMENT_START.match(lines[first])
        if start and (name := start[1] or start[2]):
            stand_ins.append(stand_in(name, place))
        lines[first:end] = [""] * (end - first)
        readable = Source(source.name, "\n".join(lines))
    raise fault


def statement_lines(lines: list[str], index: int) -> tuple[int, int]:
    """The index of the first line of the statement that holds a line, and of the line after it."""
    first, end = index, index + 1
    while first and not _STATEMENT_START.match(lines[first]):
        first -= 1
    while end < len(lines) and not _STATEMENT_START.match(lines[end]):
        end += 1
    return first, end
