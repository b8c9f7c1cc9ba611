"""CoNLL columns: a word a row, with its tag last, and a blank line between sentences."""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice, pairwise
from typing import NamedTuple

from slotnet.corpora.entries import BadLine, Entries, Entry
from slotnet.formats.iob import OUTSIDE, is_tag

_SUFFIXES = (".conll", ".iob")
_DOCUMENT_START = "-DOCSTART-"
_INTENT_COMMENT = re.compile(r"#\s*intent\s*[=:]\s*(.*)", re.IGNORECASE)
_KEYED_COMMENT = re.compile(r"#( +[\w.-]+\s*[=:]|[\w.-]+ *(=|: ))")
_MEANT_AS_TAG = re.compile(r"[O0]|[BIES][-_.:\u2010-\u2015][^\W\d]\S*", re.IGNORECASE)
"""A tag, even if mistyped. Its name starts with a letter, unlike the end of "vitamin B-12"."""
_SAVED_TAG = re.compile(rf'(?:([,;])"?|(\t)")(?:{_MEANT_AS_TAG.pattern})"?\s*$', re.IGNORECASE)
"""The end of a row that a spreadsheet has saved with commas, semicolons or quotation marks."""
_SAMPLED_LINES = 100


class _Row(NamedTuple):
    number: int
    line: str
    cells: list[str]


class _Sentence(NamedTuple):
    rows: list[_Row]
    intent: str | None


def fits(suffix: str, head: list[str]) -> bool:
    """Half the rows must be of one width and end in a tag, so a slip leaves a file in columns."""
    if suffix in _SUFFIXES:
        return True
    head = [line for line in _with_tabs(head) if line]
    rows = [_row(0, line) for line in head if not line.startswith(("#", _DOCUMENT_START))]
    tagged = [row for row in rows if len(row.cells) > 1 and _ends_in_tag(row)]
    if not tagged:
        return False
    ((width, count),) = Counter(len(row.cells) for row in tagged).most_common(1)
    tags = [row.cells[-1] for row in tagged if len(row.cells) == width]
    starts_chunk = any(tag[:2] in ("B-", "S-") for tag in tags)
    has_outside = any(tag.upper() == OUTSIDE for tag in tags)
    if "\t" in tagged[0].line or _INTENT_COMMENT.match(head[0]):
        is_likely = any(map(is_tag, tags)) or len(rows) < len(head)
    else:  # A sentence too may end in "e-mail" or "type O".
        is_likely = (starts_chunk or has_outside) and (count > 1 or width == 2)
    return is_likely and 2 * count >= len(rows) - _intent_lines(rows, count)


def _intent_lines(rows: list[_Row], tagged: int) -> int:
    """How many single words follow a tag, where there are enough tags to tell."""
    after_tags = (row for before, row in pairwise(rows) if is_tag(before.cells[-1]))
    return sum(len(row.cells) == 1 for row in after_tags) if tagged > 1 else 0


def entries(lines: Iterable[str]) -> Entries:
    """A sentence that does not show whether it is numbered goes by its neighbour."""
    undecided: list[_Sentence] = []
    numbered_widths: dict[int, bool] = {}
    for sentence in _sentences(_with_tabs(lines)):
        is_numbered = _is_numbered(sentence.rows)
        if is_numbered is not None:
            numbered_widths[len(sentence.rows[0].cells)] = is_numbered
        undecided.append(sentence)
        if numbered_widths:
            yield from (_entry(one, numbered_widths) for one in undecided)
            undecided.clear()
    yield from (_entry(one, numbered_widths) for one in undecided)


def _with_tabs(lines: Iterable[str]) -> Iterator[str]:
    """The lines, stripped, and with plain tabs if a spreadsheet has saved them as CSV."""
    lines = map(str.strip, lines)
    top = list(islice(lines, _SAMPLED_LINES))
    rows = [line for line in top if line.strip(',;"\t') and not line.startswith(("#", '"#'))]
    ends = [end[1] or end[2] for row in rows if (end := _SAVED_TAG.search(row[-200:]))]
    is_saved = len(ends) > 1 and 2 * len(ends) > len(rows)
    for line in chain(top, lines):
        if is_saved and len(line) < csv.field_size_limit():
            line = "\t".join(next(csv.reader([line], delimiter=ends[0]))).strip()
        yield line


def _row(number: int, line: str) -> _Row:
    cells = [cell.strip() for cell in line.split("\t")] if "\t" in line else line.split()
    return _Row(number, line, cells)


def _ends_in_tag(row: _Row) -> bool:
    return bool(_MEANT_AS_TAG.fullmatch(row.cells[-1]))


def _sentences(lines: Iterable[str]) -> Iterator[_Sentence]:
    every_row = (_row(number, line) for number, line in enumerate(lines, start=1))
    usual: list[_Row] = []
    for has_text, group in groupby(every_row, key=lambda row: bool(row.line)):
        block = [row for row in group if has_text and row.cells[0] != _DOCUMENT_START]
        usual = [row for row in block if row.line[0] != "#" and len(row.cells) > 1] or usual
        rows, intent = [], None
        for row in block:
            if row.line[0] != "#" or _is_token(row, usual):
                rows.append(row)
            elif comment := _INTENT_COMMENT.match(row.line):
                intent = comment[1]
        if intent is None and len(rows) > 1 and len(rows[-1].cells) == 1:
            intent = rows.pop().line
        if rows:
            yield _Sentence(rows, intent)


def _is_token(row: _Row, usual: list[_Row]) -> bool:
    """A row that starts with # is a token if it looks like the usual rows, and else a comment."""
    if len(row.cells) < 2 or _KEYED_COMMENT.match(row.line) or row.cells[0].startswith("# "):
        return False
    if "\t" in row.line or row.cells[:2] == ["#", "#"]:
        return is_tag(row.cells[-1]) or _ends_in_tag(row)
    if not _ends_in_tag(row):
        return False
    if len(row.cells) > 2 and usual and all(len(one.cells) != len(row.cells) for one in usual):
        return False
    return _lower_case(row) <= {part for one in usual for part in _lower_case(one)}


def _lower_case(row: _Row) -> set[str]:
    """The parts after the word that start in lower case, as those of a comment do."""
    parts = {"tag": row.cells[-1:], "middle": row.cells[1:-1]}
    return {part for part, cells in parts.items() if any(cell[:1].islower() for cell in cells)}


def _is_numbered(rows: list[_Row]) -> bool | None:
    """`None` for rows such as `1 CD O`, which may be the word "1" with its part of speech."""
    if not all(len(row.cells) > 2 and re.fullmatch("[0-9]{1,9}", row.cells[0]) for row in rows):
        return False
    numbers = [int(row.cells[0]) for row in rows]
    steps = {after - before for before, after in pairwise(numbers)}
    if min(steps, default=1) < 1:
        return False
    if len({row.cells[1] for row in rows}) > 1:
        return numbers[0] <= 1 or steps == {1}
    return None if numbers[0] <= 1 else False


def _entry(sentence: _Sentence, numbered_widths: dict[int, bool]) -> tuple[int, Entry]:
    rows = sentence.rows
    is_numbered = _is_numbered(rows)
    if is_numbered is None:
        counts_from_one = all(row.cells[0] == str(n) for n, row in enumerate(rows, start=1))
        is_numbered = numbered_widths.get(len(rows[0].cells), counts_from_one)
    tokens, tags = [], []
    for row in rows:
        words, tag = row.cells[int(is_numbered)].split(), row.cells[-1]
        is_pair = len(row.cells) > 1 and bool(words)
        if not (is_pair and is_tag(tag)):
            found = f"'{tag:.40}'" if is_pair else f"just '{row.line:.40}'"
            fault = f"expected a word, white space, and a tag like O or B-name, not {found}"
            return row.number, BadLine(row.line, fault)
        tokens += words
        tags += _spread(tag, len(words))
    return rows[0].number, {"text": " ".join(tokens), "tags": tags, "intent": sentence.intent}


def _spread(tag: str, count: int) -> list[str]:
    """The tags for the words of one cell, since between tabs "new york" may be a token."""
    if count == 1 or tag.upper() == OUTSIDE:
        return [tag] * count
    first = "B" if tag[0].upper() in "BS" else "I"
    return [first + tag[1:], *["I" + tag[1:]] * (count - 1)]
