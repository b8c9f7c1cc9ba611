"""A folder of seq.in, seq.out and perhaps label, each with a line for every sentence."""

from __future__ import annotations

from pathlib import Path

from slotnet.corpora.entries import Entries
from slotnet.corpora.lines import read_lines
from slotnet.errors import InputError

TEXTS, TAGS, INTENTS = "seq.in", "seq.out", "label"


def entries(folder: Path) -> Entries:
    names = {"text": TEXTS, "tags": TAGS}
    if (folder / INTENTS).exists():
        names["intent"] = INTENTS
    columns = {key: read_lines(folder / name) for key, name in names.items()}
    count = len(columns["text"])
    for key, lines in columns.items():
        if len(lines) != count:
            raise InputError(
                f"{folder}: {TEXTS} has {count} lines but {names[key]} has {len(lines)}"
            )
    for index in range(count):
        record = {key: lines[index].strip() for key, lines in columns.items()}
        if record["text"] or record["tags"]:
            yield index + 1, record
