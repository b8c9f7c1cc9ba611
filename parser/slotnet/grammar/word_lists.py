"""Read word lists: from a frames file itself, from plain text, or from CSV."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from slotnet.errors import GrammarError, Place, Source
from slotnet.grammar.files import Files
from slotnet.grammar.keys import ENTRY
from slotnet.grammar.provisos import data_of
from slotnet.grammar.rules import Formula, WordList
from slotnet.grammar.yaml_nodes import Item
from slotnet.support.suffixes import TABLE_SUFFIXES

_DELIMITERS = ",;\t"
VALUE_HEADINGS = ("value", "name")
SYNONYM_HEADING = "synonym"
_TITLE_ROWS = 20


def read_word_list(name: str, item: Item, folder: Path, files: Files) -> WordList:
    """The list that a frames file gives for the rule `name`."""
    entries = WordList(item.place, [], [], name)
    if not item.is_text:
        _add_inline(entries, item)
        return entries
    path = folder / item.text
    if not path.suffix and not files.exists(path):
        raise item.error(f"no file named '{item.text}'", f"for one entry, write [{item.text}]")
    source = files.read(path, item.place)
    entries.place = Place(source, 1, 1)
    if "\0" in source.text:
        line = source.text.partition("\0")[0].count("\n") + 1
        place = Place(source, line, 1)
        raise GrammarError(place, "this line has a NUL, as UTF-16 has", "save it as UTF-8")
    if path.suffix.lower() in TABLE_SUFFIXES:
        _add_table(entries, source, (*VALUE_HEADINGS, plain_name(name)))
    else:
        _add_lines(entries, source)
    return entries


def plain_name(name: str) -> str:
    """The name of a list as a heading or an application may spell it: `_CITY` is city."""
    return name.strip("_").lower()


def read_entries(members: Item) -> Iterator[tuple[str, str, Any]]:
    """Each phrase under the key `entries`, with its value and its attributes."""
    for member in members.items():
        keys = member.fields(ENTRY.keys) if member.is_mapping else {"text": member}
        if "text" not in keys:
            raise member.error("this entry has no text", "write it like {text: Lamp, value: l1}")
        value = " ".join(keys.get("value", keys["text"]).text.split())
        pairs = keys["context"].pairs() if "context" in keys else []
        attributes = {key.text: data_of(one) for key, one in pairs}
        for phrase in keys["text"], *(keys["synonyms"].items() if "synonyms" in keys else ()):
            yield phrase.text, value, attributes or None


def drop_ids(entries: WordList) -> None:
    """Let no entry that has other phrases be said as its value. Each starts with that phrase."""
    pairs = list(zip(entries.phrases, entries.values, strict=True))
    kept: list[tuple[str, str | Formula]] = []
    for _, alike in groupby(pairs, key=itemgetter(1)):
        own, *others = alike
        kept += [pair for pair in others if pair[0]] or [own]
    entries.phrases, entries.values = [pair[0] for pair in kept], [pair[1] for pair in kept]


def _add(entries: WordList, value: str, synonyms: list[str]) -> None:
    value = " ".join(value.split())
    if value:
        entries.phrases.append(value)
        entries.values.append(value)
        for synonym in synonyms:
            entries.phrases.append(synonym.strip())
            entries.values.append(value)


def _add_inline(entries: WordList, item: Item) -> None:
    for member in [item] if item.is_mapping else item.items():
        if member.is_mapping:
            for value, synonyms in member.pairs():
                _add(entries, value.text, [synonym.text for synonym in synonyms.items()])
        elif not member.is_empty:
            _add(entries, member.text, [])


def split_phrases(text: str) -> list[str]:
    """Those of a line or a cell. A backslash makes the `|` or `#` after it a part of a phrase."""
    if "\\" not in text:
        return text.split("|")
    return [re.sub(r"\\([|#])", r"\1", one) for one in re.split(r"(?<!\\)\|", text)]


def escaped(phrase: str) -> str:
    """The phrase as `split_phrases` reads it, and so that it starts no comment."""
    return re.sub(r"\||^#(?= |$)|(?<=\\)#", r"\\\g<0>", phrase)


def _add_lines(entries: WordList, source: Source) -> None:
    for line in source.text.split("\n"):
        if line[:2] not in ("#", "# "):
            value, *synonyms = split_phrases(line)
            _add(entries, value, synonyms)


def _rows(source: Source, text: str, delimiter: str, strict: bool) -> list[list[str]]:
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    rows = []
    line = 1
    try:
        for row in reader:
            rows.append(row)
            line = reader.line_num + 1
    except csv.Error as error:
        place = Place(source, line, 1)
        raise GrammarError(place, f"bad CSV: {error}", "check the quotes in this row") from None
    return rows


def find_header(source: Source, headings: tuple[str, ...]) -> tuple[int, str]:
    """The header's row and delimiter. The widest wins, since a title may look like a heading."""
    top = "\n".join(source.text.split("\n", _TITLE_ROWS)[:_TITLE_ROWS])
    headers = [
        (-sum(bool(cell.strip()) for cell in row), index, delimiter)
        for delimiter in _DELIMITERS
        for index, row in enumerate(_rows(source, top, delimiter, strict=False))
        if any(cell.strip().lower() in headings for cell in row)
    ]
    if not headers:
        raise GrammarError(
            Place(source, 1, 1),
            "no header says which column holds the entries",
            "head that column 'name'; or, for one entry a line, end the file's name in .txt",
        )
    return min(headers, key=lambda header: header[:2])[1:]


def _add_table(entries: WordList, source: Source, headings: tuple[str, ...]) -> None:
    header_row, delimiter = find_header(source, headings)
    rows = _rows(source, source.text, delimiter, strict=True)
    header = [cell.strip().lower() for cell in rows[header_row]]
    entries.header = header
    value_column, *rivals = [column for column, cell in enumerate(header) if cell in headings]
    if rivals:
        first, second = (rows[header_row][column].strip() for column in (value_column, rivals[0]))
        raise GrammarError(
            Place(source, header_row + 1, 1),
            f"both '{first}' and '{second}' could be the column of entries",
            "give the one that does not hold them another heading",
        )
    synonym_columns = [i for i, cell in enumerate(header) if cell.startswith(SYNONYM_HEADING)]
    for line, row in enumerate(rows[header_row + 1 :], start=header_row + 2):
        if len(row) > len(header) and any(cell.strip() for cell in row[len(header) :]):
            raise GrammarError(
                Place(source, line, 1),
                "this row has more cells than the header",
                f"put a cell that holds {delimiter!r} in double quotes",
            )
        if len(row) > value_column:
            cells = [row[column] for column in synonym_columns if column < len(row)]
            _add(entries, row[value_column], [one for cell in cells for one in split_phrases(cell)])
            entries.rows.append((" ".join(row[value_column].split()), row))
