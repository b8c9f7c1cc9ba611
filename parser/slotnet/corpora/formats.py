"""The formats of a file, and which of them a file is in.

To add one, write a module with `fits` and `entries`, and list it in `_RECOGNISED`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import islice
from typing import NamedTuple

from slotnet.corpora import columns, json_lines, plain, rasa, tables
from slotnet.corpora.entries import Entries, Entry

_HEAD_LINES = 100


class Format(NamedTuple):
    fits: Callable[[str, list[str]], bool]
    """Takes a file's ending in lower case, and its first lines that are not blank, stripped."""
    entries: Callable[[Iterable[str]], Entries]
    """Takes all of a file's lines."""
    of_each_line: Callable[[str], list[Entry]] | None = None
    """A format whose lines stand alone can be read from a pipe, and by several processes.

    This takes any run of its lines, and gives an entry for each, blank ones too.
    """


PLAIN = Format(lambda suffix, head: True, plain.entries, plain.of_each_line)
JSON_LINES = Format(json_lines.fits, json_lines.entries, json_lines.of_each_line)
COLUMNS = Format(columns.fits, columns.entries)
TABLE = Format(tables.fits, tables.entries)
RASA = Format(rasa.fits, rasa.entries)
BY_NAME = {"text": PLAIN, "jsonl": JSON_LINES}
"""The formats that a user can name."""
_RECOGNISED = (JSON_LINES, RASA, TABLE, COLUMNS)


def format_of_file(suffix: str, lines: Iterable[str], otherwise: Format = PLAIN) -> Format:
    head = _head(lines, _HEAD_LINES)
    return next((one for one in _RECOGNISED if one.fits(suffix.lower(), head)), otherwise)


def format_of_pipe(suffix: str, lines: Iterable[str]) -> Format:
    """Only the first line counts, since the second may wait for the answer to it."""
    head = _head(lines, 1)
    possible = (one for one in _RECOGNISED if one.of_each_line)
    return next((one for one in possible if one.fits(suffix.lower(), head)), PLAIN)


def _head(lines: Iterable[str], count: int) -> list[str]:
    return list(islice(filter(None, map(str.strip, lines)), count))
