"""The lines and JSON objects of a transcript, for `slotnet.fragments`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from slotnet.corpora import json_lines, lines
from slotnet.corpora.entries import BadLine, Entry
from slotnet.errors import InputError


def read_lines(path: Path) -> list[str]:
    return [line.strip() for line in lines.read_lines(path)]


def json_records(path: Path, lines: list[str]) -> Iterator[tuple[str, Entry]]:
    """The place and the content of each line."""
    for number, entry in json_lines.entries(lines):
        if isinstance(entry, BadLine):
            raise InputError(f"{path}:{number}: {entry.error}")
        yield f"{path}:{number}", entry
