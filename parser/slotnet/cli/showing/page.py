"""Lines and columns of styled text, in which users' words stay text."""

from __future__ import annotations

import os
from collections.abc import Iterable
from itertools import zip_longest

from rich.console import Console
from rich.table import Table
from rich.text import Text

from slotnet.cli.terminal import printable
from slotnet.errors import Place
from slotnet.support.bundled import GRAMMARS

_WIDEST_PLACE = 45

Piece = str | tuple[str, str]
"""Text, perhaps with its style."""


def text(*pieces: Piece) -> Text:
    styled = [(piece, "") if isinstance(piece, str) else piece for piece in pieces]
    return Text.assemble(*[(printable(words), style) for words, style in styled])


def say(*pieces: Piece, indent: int = 0) -> None:
    """A paragraph, wrapped to the terminal."""
    console = Console(highlight=False)
    for line in text(*pieces).wrap(console, max(20, console.width - indent)):
        line.rstrip()
        console.print(Text(" " * indent) + line, soft_wrap=True)


def say_whole(*pieces: Piece) -> None:
    """A line that is never wrapped, for editors to read."""
    Console(highlight=False).print(text(*pieces), soft_wrap=True)


def columns(rows: Iterable[Iterable[Text | str | Place]], headings: Iterable[str] = ()) -> None:
    """A column of places is not wrapped, so that a terminal can open them."""
    headings, cells = list(headings), [list(row) for row in rows]
    if not cells:
        return
    table = Table(box=None, show_header=bool(headings), pad_edge=False, header_style="bold")
    for heading, cell in zip_longest(headings, cells[0], fillvalue=""):
        is_place = isinstance(cell, Place) and len(where(cell)) <= _WIDEST_PLACE
        table.add_column(heading, overflow="fold", no_wrap=is_place)
    for row in cells:
        table.add_row(*map(_cell, row))
    console = Console(highlight=False)
    for segments in console.render_lines(table, pad=False):
        line = Text.assemble(*[(one.text, one.style or "") for one in segments])
        line.rstrip()
        console.print(line, soft_wrap=True)


def _cell(cell: Text | str | Place) -> Text:
    if isinstance(cell, Place):
        return text((where(cell), "dim"))
    return text(cell) if isinstance(cell, str) else cell


def where(place: Place) -> str:
    """A file and a line. A bundled file is named from the folder that holds them all."""
    name = os.path.normpath(place.source.name)
    if name.startswith(str(GRAMMARS.parent) + os.sep) and os.path.isabs(name):  # noqa: PTH117
        name = os.path.relpath(name, GRAMMARS.parent)
    return f"{name}:{place.line}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
