"""A table: a header with a column `text`, then an utterance a row. Headings are a record's keys."""

from __future__ import annotations

import csv
from collections.abc import Iterable
from itertools import chain, islice
from typing import Any, NamedTuple

from slotnet.corpora import columns
from slotnet.corpora.entries import BadLine, Entries, Entry
from slotnet.formats.iob import is_tag
from slotnet.support.suffixes import TABLE_SUFFIXES

_SEPARATORS = ",;\t|"
_LABEL_HEADINGS = {"domain", "intent", "tags", "reference"}
_TITLE_LINES = 100
_NO_HEADER = "expected JSON lines, or a table with the headings text and domain"


class _Header(NamedTuple):
    line: int
    separator: str
    headings: list[str]

    @property
    def has_labels(self) -> bool:
        return not _LABEL_HEADINGS.isdisjoint(self.headings)


def fits(suffix: str, head: list[str]) -> bool:
    """Under another ending a label's heading is needed too, since "text, please" is a sentence."""
    header = _header(head)
    if header is None or (header.separator == "\t" and columns.fits(suffix, head)):
        return False  # Under such a header a row is a word, not a sentence.
    return suffix in TABLE_SUFFIXES or header.has_labels


def entries(lines: Iterable[str]) -> Entries:
    """Lines above the header are passed over."""
    lines = iter(lines)
    top = list(islice(lines, _TITLE_LINES))
    header = _header(top)
    if header is None:
        if any(map(str.strip, top)):
            yield 1, BadLine("", _NO_HEADER)
        return
    for heading in "text", *sorted(_LABEL_HEADINGS):
        if header.headings.count(heading) > 1:
            yield header.line, BadLine("", f"two columns are headed {heading}; keep one")
            return
    below = (f"{line}\n" for line in chain(top[header.line :], lines))
    rows = csv.reader(below, delimiter=header.separator, **_quoting(header.separator))
    while True:
        number = header.line + rows.line_num + 1
        try:
            row = next(rows)
        except StopIteration:
            return
        except csv.Error as error:
            yield number, BadLine("", f"{error}; check the double quotes from here on")
            continue
        if any(map(str.strip, row)) and _headings(row) != header.headings:
            yield number, _entry(row, header)


def _entry(row: list[str], header: _Header) -> Entry:
    line, cells = header.separator.join(row), [_unquoted(cell) for cell in row]
    if any(cells[len(header.headings) :]):
        advice = f"put text that holds '{header.separator}' in double quotes"
        return BadLine(line, f"more cells than the header has; {advice}")
    pairs = zip(header.headings, cells, strict=False)
    # An empty cell says nothing, except that an empty domain is no domain.
    record = {heading: cell for heading, cell in pairs if cell or heading == "domain"}
    return record if "text" in record else BadLine(line, "expected a text in this row")


def _quoting(separator: str) -> dict[str, Any]:
    """Between tabs, a quotation mark is text. Elsewhere one left open would swallow rows."""
    if separator == "\t":
        return {"quoting": csv.QUOTE_NONE}
    return {"strict": True, "skipinitialspace": True}


def _unquoted(cell: str) -> str:
    return cell.strip().strip('"')


def _headings(row: list[str]) -> list[str]:
    return [_unquoted(cell).casefold() for cell in row]


def _header(lines: list[str]) -> _Header | None:
    """The row with labels wins, and then the widest, since a title too may hold the word "text"."""
    first = next((number for number, line in enumerate(lines, start=1) if line.strip()), 0)
    headers = [
        _Header(number, separator, headings)
        for number, line in enumerate(lines, start=1)
        if "text" in line.casefold()
        for separator in _SEPARATORS
        if "text" in (headings := _headings(line.split(separator)))
        and not (len(headings) == 2 and is_tag(headings[1]))  # That is a word and its tag.
        and (len(headings) > 1 or number == first)
    ]
    return max(headers, key=lambda one: (one.has_labels, len(one.headings)), default=None)
