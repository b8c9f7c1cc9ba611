"""Write parses for other programs to read."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import orjson

from slotnet.formats.iob import tags_of
from slotnet.phoenix.output import format_parses
from slotnet.results import Parse
from slotnet.support.spreadsheets import inert_cell
from slotnet.values.forms import shown

Formatter = Callable[[list[Parse], Sequence[int]], bytes]
"""Takes parses, and the number of each one's line."""

_CSV_COLUMNS = "utterance,frame_number,frame,slot,value,text,start,end,error"
_LONGEST_REPEATED = 1000
# JSON allows these raw, but terminals obey them, and some readers end a line at them.
_UNSAFE_IN_JSON = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def json_lines(records: Iterable[object]) -> bytes:
    lines = bytearray()  # A list for `join` would keep each line's oversized buffer alive.
    for record in records:
        lines += orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE)
    if lines.isascii() and b"\x7f" not in lines:
        return bytes(lines)
    return _UNSAFE_IN_JSON.sub(lambda unsafe: f"\\u{ord(unsafe[0]):04x}", lines.decode()).encode()


def format_json(parses: list[Parse], numbers: Sequence[int]) -> bytes:
    return json_lines(map(Parse.to_dict, parses))


def format_values(parses: list[Parse], numbers: Sequence[int]) -> bytes:
    return json_lines(map(_values_record, parses))


def _values_record(parse: Parse) -> dict[str, object]:
    record: dict[str, object] = {
        "text": parse.text,
        "frames": [{"name": frame.name, "values": frame.values} for frame in parse.frames],
        "doubts": [doubt.to_dict() for doubt in parse.doubts],
    }
    if parse.domain is not None:
        record["domain"] = parse.domain
    if parse.error is not None:
        record["error"] = parse.error
    return record


RECORDS: dict[str, Callable[[Parse], dict[str, Any]]] = {
    "json": Parse.to_dict,
    "values": _values_record,
}


def csv_header(is_routed: bool, place: str = "line") -> bytes:
    return f"{place},{_CSV_COLUMNS}{',domain' * is_routed}\r\n".encode()


def format_csv(parses: list[Parse], places: Sequence[int | str]) -> bytes:
    output = io.StringIO()
    writer = csv.writer(output)
    for line, parse in zip(places, parses, strict=True):
        rows = _csv_rows(line, parse)
        writer.writerows(
            [(*row, inert_cell(parse.domain or "")) for row in rows] if parse.scores else rows
        )
    return output.getvalue().encode()


def _csv_rows(line: int | str, parse: Parse) -> Iterator[tuple[object, ...]]:
    """A row for each slot; or for a frame with no slots; or for a line with no frames."""
    utterance = inert_cell(parse.text)
    if not parse.frames:
        yield line, utterance, "", "", "", "", "", "", "", inert_cell(parse.error or "")
    for number, frame in enumerate(parse.frames, start=1):
        name = inert_cell(frame.name)
        if not frame.slots:
            yield line, utterance, number, name, "", "", "", "", "", ""
        for slot in frame.slots:
            cells = inert_cell(slot.name), inert_cell(shown(slot.value)), inert_cell(slot.text)
            error = inert_cell(slot.error or "")
            yield line, utterance, number, name, *cells, slot.start, slot.end, error
            if len(utterance) > _LONGEST_REPEATED:  # Else the output would be quadratic.
                utterance = ""


def format_iob(parses: list[Parse], numbers: Sequence[int]) -> bytes:
    lines = []
    for parse in parses:
        lines.append(f"# intent = {'#'.join([frame.name for frame in parse.frames])}")
        if parse.domain is not None:
            lines.append(f"# domain = {parse.domain}")
        if parse.rejection is not None:
            lines.append(f"# rejection = {parse.rejection.reason}")
        if parse.error:
            lines.append(f"# error = {parse.error}")
        else:
            lines += map("\t".join, zip(parse.text.split(), tags_of(parse), strict=True))
        lines.append("")
    return ("\n".join(lines) + "\n").encode()


FORMATTERS: dict[str, Formatter] = {
    "json": format_json,
    "values": format_values,
    "csv": format_csv,
    "iob": format_iob,
    "phoenix": lambda parses, _: format_parses(parses).encode(),
    "phoenix-extract": lambda parses, _: format_parses(parses, extract=True).encode(),
}
