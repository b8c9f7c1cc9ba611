"""Lines and columns of styled text, in which users' words stay text."""

from __future__ import annotations

import os
from collections.abc import Iterable

from rich.console import Console
from rich.table import Table
from rich.text import Text

from slotnet.bundled import GRAMMARS
from slotnet.cli.terminal import printable
from slotnet.errors import Place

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


def columns(
    rows: Iterable[Iterable[Text | str]], headings: Iterable[str] = (), indent: int = 0
) -> None:
    headings = list(headings)
    table = Table(box=None, show_header=bool(headings), pad_edge=False, header_style="bold")
    cells = [[cell if isinstance(cell, Text) else text(cell) for cell in row] for row in rows]
    for heading in headings or [""] * len(cells[0] if cells else []):
        table.add_column(heading, overflow="fold")
    for row in cells:
        table.add_row(*row)
    console = Console(highlight=False)
    options = console.options.update(width=max(20, console.width - indent))
    for segments in console.render_lines(table, options, pad=False) if cells else []:
        line = Text.assemble(" " * indent, *[(one.text, one.style or "") for one in segments])
        line.rstrip()
        console.print(line, soft_wrap=True)


def where(place: Place) -> str:
    """A file and a line. A bundled file is named from the folder that holds them all."""
    name = os.path.normpath(place.source.name)
    if name.startswith(str(GRAMMARS.parent) + os.sep) and os.path.isabs(name):  # noqa: PTH117
        name = os.path.relpath(name, GRAMMARS.parent)
    return f"{name}:{place.line}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
