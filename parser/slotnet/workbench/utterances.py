"""Read a corpus whose sentences may or may not have labels."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from slotnet.errors import InputError
from slotnet.evaluation.corpus import Example, example_of, json_records, read_corpus, read_lines

Utterance = str | dict[str, Any] | Example


def read_utterances(path: str | os.PathLike[str]) -> list[Utterance]:
    """All that `eval` reads, JSON lines with no labels, or a sentence a line."""
    path = Path(path)
    if os.path.isdir(path) or path.suffix.lower() in (".conll", ".iob", ".in"):  # noqa: PTH112
        return [*read_corpus(path)]
    lines = read_lines(path)
    if path.suffix.lower() in (".jsonl", ".ndjson", ".json"):
        records = list(json_records(path, lines))
        for place, record in records:
            if not isinstance(record, dict) or not {"text", "nbest"} & record.keys():
                raise InputError(f"{place}: expected an object with a 'text' or an 'nbest'")
        return [
            example_of(place, record) if {"frames", "tags"} & record.keys() else record
            for place, record in records
        ]
    with suppress(InputError):
        return [*read_corpus(path)]
    return [line for line in lines if line]


def to_parse(utterance: Utterance) -> Any:
    """What `Parser.parse_many` takes for it."""
    return (utterance.record or utterance.text) if isinstance(utterance, Example) else utterance
