"""Read graders' sheets, and work out the shares of each grade as the Janus papers did."""

from __future__ import annotations

import csv
import io
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from slotnet.errors import InputError
from slotnet.translation.samples import METHODS

GRADES = ("perfect", "ok", "bad", "recognition error")
_ACCEPTABLE = GRADES[:2]
_GRADE_SPELLINGS = {spelling: grade for grade in GRADES for spelling in (grade, grade[0])} | {
    "okay": "ok",
    "re": "recognition error",
}
_IS_IN_DOMAIN = dict.fromkeys(["yes", "y", "true", "1", "in", ""], True) | dict.fromkeys(
    ["no", "n", "false", "0", "out"], False
)
_COLUMNS = ("id", "translation", "in domain", "grade", "methods")
_TITLE_ROWS = 20


class Mark(NamedTuple):
    in_domain: bool
    grade: str


Sheet = dict[tuple[str, str], Mark]
"""By the sentence's id and the method."""


class Shares(NamedTuple):
    """Of the sentences in one scope, in percent, as the mean of the graders."""

    scope: str
    method: str
    sentences: float
    perfect: float
    ok: float
    bad: float
    recognition_error: float
    acceptable: float


class Summary(NamedTuple):
    graders: int
    agreement: float | None
    """How often two graders agree on whether a translation is acceptable, in percent."""
    shares: list[Shares]


def summarise(paths: Iterable[str | os.PathLike[str]]) -> Summary:
    """The sheets must be copies of one export, each filled in by a grader."""
    names = [Path(paths)] if isinstance(paths, str | os.PathLike) else list(map(Path, paths))
    sheets = [read_sheet(name) for name in names]
    if not sheets:
        raise InputError("give at least one sheet")
    for name, sheet in zip(names, sheets, strict=True):
        if odd := sheet.keys() ^ sheets[0].keys():
            raise InputError(
                f"'{name}' and '{names[0]}' grade different sentences: only one has {min(odd)[0]}"
            )
    same = [
        (one[key].grade in _ACCEPTABLE) == (other[key].grade in _ACCEPTABLE)
        for one, other in combinations(sheets, 2)
        for key in one
    ]
    return Summary(len(sheets), 100 * fmean(same) if same else None, list(_shares(sheets)))


def _shares(sheets: list[Sheet]) -> Iterator[Shares]:
    for scope, wanted in ("in domain", {True}), ("out of domain", {False}), ("all", {True, False}):
        for method in METHODS:
            tallies = [
                Counter(
                    mark.grade
                    for (_, by), mark in sheet.items()
                    if by == method and mark.in_domain in wanted
                )
                for sheet in sheets
            ]
            if any(tallies):
                shares = [
                    fmean([100 * tally[grade] / tally.total() for tally in tallies if tally])
                    for grade in GRADES
                ]
                count = fmean([tally.total() for tally in tallies])
                perfect, ok, bad, misheard = shares
                yield Shares(scope, method, count, perfect, ok, bad, misheard, perfect + ok)


def read_sheet(path: Path) -> Sheet:
    sheet: Sheet = {}
    outside = set()
    for place, cells in _rows(path):
        sentence = cells["id"]
        if not sentence or not cells["methods"]:
            raise InputError(f"{place}: this row has lost its id or its methods")
        if cells["in domain"] not in _IS_IN_DOMAIN:
            raise InputError(f"{place}: in_domain is '{cells['in domain']}'; write yes or no")
        if not _IS_IN_DOMAIN[cells["in domain"]]:
            outside.add(sentence)
        grade = _grade(place, cells)
        for method in cells["methods"].split():
            if method not in METHODS:
                raise InputError(
                    f"{place}: no method named '{method}'; leave that column as it was"
                )
            if sheet.setdefault((sentence, method), Mark(True, grade)).grade != grade:
                raise InputError(f"{place}: {sentence} has two grades for the method {method}")
    if not sheet:
        raise InputError(f"'{path}' has no rows under its header")
    for sentence, _ in sheet:
        if lacking := [method for method in METHODS if (sentence, method) not in sheet]:
            raise InputError(f"{path}: {sentence} has lost its row for the method {lacking[0]}")
    # A sentence may have several rows, and one that says it is out of domain speaks for all.
    return {key: _settled(mark.grade, key[0] not in outside) for key, mark in sheet.items()}


def _grade(place: str, cells: dict[str, str]) -> str:
    """Empty for an untranslated sentence that the grader left to the rule."""
    if not cells["grade"] and not cells["translation"]:
        return ""
    if cells["grade"] not in _GRADE_SPELLINGS:
        fault = f"'{cells['grade']}' is no grade" if cells["grade"] else "this row has no grade"
        raise InputError(f"{place}: {fault}; write Perfect, OK, Bad or Recognition Error")
    return _GRADE_SPELLINGS[cells["grade"]]


def _settled(grade: str, in_domain: bool) -> Mark:
    return Mark(in_domain, grade or ("bad" if in_domain else "ok"))


def _rows(path: Path) -> Iterator[tuple[str, dict[str, str]]]:
    try:
        # What is read back is ASCII, so a spreadsheet's own code page does no harm.
        text = path.read_bytes().decode("utf-8-sig", "replace")
    except OSError as error:
        raise InputError(f"cannot read '{path}': {error.strerror}") from None
    if "\0" in text:
        raise InputError(f"'{path}' is a workbook or UTF-16; save it as CSV UTF-8")
    top = text.splitlines()[:_TITLE_ROWS]
    for delimiter in ",;\t":
        if any(_is_header(_tidy(line.replace('"', "").split(delimiter))) for line in top):
            yield from _under_header(path, text, delimiter)
            return
    raise InputError(f"'{path}' is no grading sheet: no row has the headings {', '.join(_COLUMNS)}")


def _under_header(path: Path, text: str, delimiter: str) -> Iterator[tuple[str, dict[str, str]]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    header: list[str] = []
    try:
        for number, row in enumerate(map(_tidy, reader), start=1):
            if _is_header(row):
                header = row
                if twice := [name for name in _COLUMNS if header.count(name) > 1]:
                    raise InputError(f"{path}: two columns are headed {twice[0]}; keep one")
            elif header and any(row):
                cells = dict(zip(header, row, strict=False))
                yield f"{path}, row {number}", {name: cells.get(name, "") for name in _COLUMNS}
    except csv.Error as error:
        raise InputError(f"{path}:{reader.line_num}: bad CSV: {error}") from None


def _tidy(row: list[str]) -> list[str]:
    return [" ".join(cell.replace("_", " ").lower().split()).rstrip(".") for cell in row]


def _is_header(row: list[str]) -> bool:
    return set(_COLUMNS) <= set(row)
