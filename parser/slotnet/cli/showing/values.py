"""Print the values of a parse."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from rich.cells import cell_len
from rich.console import Console

from slotnet.cli.showing.page import say, say_whole
from slotnet.results import Parse


def show_values(parse: Parse) -> None:
    for frame in parse.frames:
        say((frame.name, "bold"))
        for line in _json_lines(frame.values, "", "", "", Console().width):
            say_whole(line)
    if not parse.frames:
        say(("no frames", "italic"))


def _json_lines(value: Any, indent: str, key: str, comma: str, width: int) -> Iterator[str]:
    """A list or a dict is broken up only if it does not fit on its line."""
    line = f"{indent}{key}{json.dumps(value, ensure_ascii=False)}{comma}"
    if cell_len(line) <= width or not isinstance(value, dict | list) or len(indent) > width // 2:
        yield line
        return
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    members = value.items() if isinstance(value, dict) else [(None, one) for one in value]
    yield indent + key + opening
    for number, (name, member) in enumerate(members, start=1):
        label = "" if name is None else f"{json.dumps(name, ensure_ascii=False)}: "
        yield from _json_lines(member, indent + "  ", label, "," * (number < len(value)), width)
    yield indent + closing + comma
