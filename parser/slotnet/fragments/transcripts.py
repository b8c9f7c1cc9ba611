"""Read transcripts in which fragments are marked: JSON lines, or text with hyphens."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any, NamedTuple

from slotnet.corpora import json_lines
from slotnet.corpora.entries import BadLine
from slotnet.corpora.lines import read_lines
from slotnet.errors import InputError
from slotnet.words.tokens import is_marked_as_cut_off, word_of

_LINES_A_DIALOGUE = 50


class Sentence(NamedTuple):
    dialogue: str
    tokens: list[str]
    """In lower case, with no hyphen or other punctuation round them."""
    fragment: list[int]
    """1 for each token that was cut off."""


def read_transcripts(path: str | os.PathLike[str]) -> list[Sentence]:
    """In plain text, each run of fifty lines stands for a dialogue."""
    path = Path(path)
    lines = [line.strip() for line in read_lines(path)]
    first = next(filter(None, lines), "")
    if path.suffix.lower() in (".jsonl", ".json") or first.startswith('{"'):
        records = enumerate(json_lines.entries(lines))
        sentences = [_from_record(index, f"{path}:{line}", one) for index, (line, one) in records]
    else:
        sentences = [_from_text(index, line) for index, line in enumerate(filter(None, lines))]
    if not any(1 in sentence.fragment for sentence in sentences):
        raise InputError(
            f"{path}: no fragments are marked; end each in a hyphen, or give 1 for it in 'fragment'"
        )
    return sentences


def _from_text(index: int, line: str) -> Sentence:
    tokens = line.split()
    marks = [int(is_marked_as_cut_off(token)) for token in tokens]
    return Sentence(str(index // _LINES_A_DIALOGUE), list(map(word_of, tokens)), marks)


def _from_record(index: int, place: str, record: Any) -> Sentence:
    if isinstance(record, BadLine):
        raise InputError(f"{place}: {record.error}")
    tokens, marks = (
        record.get(key) if isinstance(record, dict) else None for key in Sentence._fields[1:]
    )
    if not isinstance(tokens, list) or not all(isinstance(token, str) for token in tokens):
        raise InputError(f"{place}: expected an object with a list of 'tokens'")
    if (
        not isinstance(marks, list)
        or len(marks) != len(tokens)
        or not all(m in (0, 1) for m in marks)
    ):
        raise InputError(
            f"{place}: 'fragment' must have a 0 or a 1 for each of the {len(tokens)} tokens"
        )
    dialogue = str(record.get("dialogue", index // _LINES_A_DIALOGUE))
    return Sentence(dialogue, list(map(word_of, tokens)), list(map(int, marks)))
