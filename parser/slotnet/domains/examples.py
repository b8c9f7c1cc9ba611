"""Read sentences that are labelled with their domains: JSON lines, or a table with a header."""

from __future__ import annotations

import csv
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from slotnet.domains.hypotheses import ranked
from slotnet.errors import InputError
from slotnet.evaluation.corpus import json_records, read_lines

_SEPARATORS = ",;\t|"


class Example(NamedTuple):
    text: str
    domain: str | None
    """`None` if it is out of domain."""


Labelled = Example | tuple[str, str | None]


def checked(example: Labelled) -> Example:
    if not isinstance(example, tuple | list) or len(example) != 2:
        raise InputError("an example is a pair of a text and a domain")
    text, domain = example
    if domain is not None and not (domain and isinstance(domain, str)):
        raise InputError("a domain is a name, or None for a sentence that is in no domain")
    return Example(text, domain)


def read_examples(path: str | os.PathLike[str]) -> list[Example]:
    """Domains that differ only in letter case are one, spelt as the first is."""
    path = Path(path)
    lines = read_lines(path)
    first = next(filter(None, lines), "")
    is_json = path.suffix.lower() in (".jsonl", ".json") or first.startswith("{")
    spellings: dict[str, str | None] = {"": None, "null": None}
    examples = []
    for place, record in json_records(path, lines) if is_json else _rows(path):
        text, domain = _fields(place, record)
        examples.append(Example(text, spellings.setdefault(label_key(domain), domain)))
    if not examples:
        raise InputError(f"{path}: no labelled sentences")
    return examples


def label_key(domain: str) -> str:
    return normalize("NFKC", domain).casefold().removesuffix(".")


def _fields(place: str, record: Any) -> tuple[str, str]:
    fields = record if isinstance(record, dict) else {}
    text, domain = fields.get("text"), fields.get("domain", False)
    if text is None and "nbest" in fields:
        try:
            nbest = ranked(fields["nbest"])
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
        text = nbest[0][0] if nbest else ""
    if not isinstance(text, str):
        raise InputError(f"{place}: expected an object with a 'text' and a 'domain'")
    if domain is not None and type(domain) not in (str, int):
        raise InputError(f"{place}: expected a 'domain' with a name, or null if it is in none")
    name = "" if domain is None else " ".join(str(domain).split())
    if any("\ud800" <= character <= "\udfff" for character in name):
        raise InputError(f"{place}: the domain's name holds half of a character")
    return text, name


def _rows(path: Path) -> Iterator[tuple[str, dict[str, str]]]:
    """Lines above the header are passed over."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        header_line, separator, header = _header(path, file)
        rows = csv.reader(file, delimiter=separator, **_quoting(separator))
        try:
            for row in rows:
                place = f"{path}:{header_line + rows.line_num}"
                if any(map(str.strip, row[len(header) :])):
                    advice = f"put text that holds '{separator}' in double quotes"
                    raise InputError(f"{place}: more cells than the header has; {advice}")
                if not any(map(str.strip, row)) or _headings(row) == header:
                    continue
                record = dict(zip(header, map(_unquoted, row), strict=False))
                if not record.get("text") or "domain" not in record:
                    raise InputError(f"{place}: expected a text, and a cell for its domain")
                yield place, record
        except csv.Error as error:
            place = f"{path}:{header_line + rows.line_num}"
            raise InputError(f"{place}: {error}; check the double quotes up to here") from None


def _quoting(separator: str) -> dict[str, Any]:
    """Between tabs, a quotation mark is text. Elsewhere one left open would swallow rows."""
    if separator == "\t":
        return {"quoting": csv.QUOTE_NONE}
    return {"strict": True, "skipinitialspace": True}


def _unquoted(cell: str) -> str:
    return cell.strip().strip('"')


def _headings(row: list[str]) -> list[str]:
    return [_unquoted(cell).casefold() for cell in row]


def _header(path: Path, lines: Iterator[str]) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines, start=1):
        for separator in _SEPARATORS:
            header = _headings(line.split(separator))
            if "text" in header and "domain" in header:
                return number, separator, header
    raise InputError(f"{path}: expected JSON lines, or a table with the headings text and domain")
