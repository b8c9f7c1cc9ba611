"""Convert between slotnet's places and the protocol's positions.

A place counts characters from 1, in a text with no byte order mark. A position counts from 0, in
the units that the editor has chosen. pygls's own documents are not used, since they end a line
at form feeds and other characters where the protocol does not.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from itertools import accumulate

from lsprotocol import types
from pygls.workspace import PositionCodec

from slotnet.errors import Place

_BOM = "\ufeff"
_LINE_END = re.compile(r"\r\n|\r|\n")


class Lines:
    """A text as the editor has it."""

    def __init__(self, text: str, codec: PositionCodec) -> None:
        self._text, self._codec = text, codec
        self._lines = _LINE_END.split(text)

    def place(self, position: types.Position) -> tuple[int, int]:
        """The line and the column."""
        row, index = self._locate(position)
        return row + 1, max(index - self._hidden(row), 0) + 1

    def range(self, place: Place) -> types.Range:
        row = min(place.line, len(self._lines)) - 1
        line, start = self._lines[row], place.column - 1 + self._hidden(row)
        ends = (self._codec.client_num_units(line[:end]) for end in (start, start + place.width))
        return types.Range(*(types.Position(row, end) for end in ends))

    def replaced(self, stretch: types.Range, text: str) -> str:
        starts = [0, *(found.end() for found in _LINE_END.finditer(self._text))]
        ends = map(self._locate, (stretch.start, stretch.end))
        start, end = (starts[row] + index for row, index in ends)
        return self._text[:start] + text + self._text[end:]

    def _hidden(self, row: int) -> int:
        return int(row == 0 and self._text.startswith(_BOM))

    def _locate(self, position: types.Position) -> tuple[int, int]:
        """A position past the end of its line, or of the text, is at that end."""
        if position.line >= len(self._lines):
            return len(self._lines) - 1, len(self._lines[-1])
        units = accumulate(map(self._codec.client_num_units, self._lines[position.line]))
        return position.line, bisect_right(list(units), position.character)


def as_opened(text: str) -> str:
    """An editor that opens a file takes its byte order mark off."""
    return text.removeprefix(_BOM)
