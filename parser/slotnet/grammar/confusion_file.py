"""Read and write a table of weighted confusions: what a recogniser hears, and what was said."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable

from slotnet.errors import GrammarError, Place, Source
from slotnet.grammar.word_lists import find_header
from slotnet.words.confusions import END, LONGEST_PHRASE, START, Confusion
from slotnet.words.text import phrase_keys

HEADINGS = ("heard", "said", "weight")
_NUMBER = re.compile(r"([0-9]{1,6}([.,][0-9]{1,20})?|[.,][0-9]{1,20})([eE][-+]?[0-9]{1,2})?")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")
_MOST_WEIGHT = 1e6


def read_confusions(source: Source) -> list[Confusion]:
    """Its columns may come in any order, beside others that are not read."""
    try:
        header_row, delimiter = find_header(source, HEADINGS)
    except GrammarError:
        raise _no_header(Place(source, 1, 1)) from None
    reader = csv.reader(
        io.StringIO(source.text), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    confusions: dict[tuple[object, str], tuple[Confusion, int]] = {}
    columns: list[int] = []
    try:
        for number, row in enumerate(reader):
            place = Place(source, reader.line_num, 1)
            if number == header_row:
                columns = _columns(row, place)
            elif columns and "".join(row).strip() and not row[0].startswith("#"):
                if len(row) > max(columns) + 1 and _is_split_number(row, columns[2]):
                    raise GrammarError(place, "this row has too many cells", "write 0.5, not 0,5")
                heard, said, weight = (row[at] if at < len(row) else "" for at in columns)
                one = _confusion(heard, said, _weight(weight.strip(), delimiter, place), place)
                first = confusions.setdefault((one.heard, one.said), (one, place.line))[1]
                if first != place.line:
                    advice = f"keep it or the one on line {first}"
                    raise GrammarError(place, "this confusion is given twice", advice)
    except csv.Error as error:
        place = Place(source, reader.line_num, 1)
        raise GrammarError(place, f"bad CSV: {error}", "check the quotes in this row") from None
    return [confusion for confusion, _ in confusions.values()]


def confusions_text(confusions: Iterable[Confusion]) -> str:
    """The text of a file with these rows."""
    text = io.StringIO()
    rows = [(" ".join(one.heard), one.said, f"{one.weight:g}") for one in confusions]
    csv.writer(text, lineterminator="\n").writerows([HEADINGS, *rows])
    return text.getvalue()


def _no_header(place: Place) -> GrammarError:
    advice = f"start the file with the line {','.join(HEADINGS)}"
    return GrammarError(place, "no header names the three columns of confusions", advice)


def _columns(row: list[str], place: Place) -> list[int]:
    headings = [cell.strip().lower() for cell in row]
    if not set(HEADINGS) <= set(headings):
        raise _no_header(place)
    return [headings.index(heading) for heading in HEADINGS]


def _is_split_number(row: list[str], column: int) -> bool:
    return row[column].strip().isdigit() and row[column + 1].strip().isdigit()


def _weight(text: str, delimiter: str, place: Place) -> float:
    """Spreadsheets that part cells with semicolons also group thousands with points."""
    grouped = _THOUSANDS.fullmatch(text)
    if grouped and (grouped[1] == "," or delimiter == ";"):
        advice = f"write {text.replace(grouped[1], '')}, or else {text}0"
        raise GrammarError(place, f"the weight '{text}' can be read in two ways", advice)
    weight = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else 0
    if not 0 < weight < _MOST_WEIGHT:
        message = f"the weight '{text[:40]}' is no number above 0 and under a million"
        raise GrammarError(place, message, "write it like 0.5 or 1200")
    return weight


def _confusion(heard: str, said: str, weight: float, place: Place) -> Confusion:
    chunks = heard.lower().split()
    before, after = [START] * (chunks[:1] == [START]), [END] * (chunks[-1:] == [END])
    inner = chunks[len(before) : len(chunks) - len(after)]
    if not {START, END}.isdisjoint([*inner, *said.lower().split()]):
        advice = f"{START} may only start what is heard, and {END} may only end it"
        raise GrammarError(place, "a boundary is out of place", advice)
    keys = phrase_keys(" ".join(inner))
    if not 0 < len(keys) <= LONGEST_PHRASE:
        advice = f"give from 1 to {LONGEST_PHRASE} words"
        raise GrammarError(place, f"what is heard has {len(keys)} words", advice)
    said = " ".join(keys if phrase_keys(said) == keys else said.split())
    return Confusion((*before, *keys, *after), said, weight)
