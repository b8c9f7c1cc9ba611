"""JSON lines: an object a line."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable

from slotnet.choosing.sources import HEARD_KEYS
from slotnet.corpora.entries import TOO_LONG, BadLine, Entries, Entry, Record, not_text
from slotnet.corpora.lines import LONGEST_LINE

NO_WORDS = "expected an object with a 'text' or an 'nbest'"
_SUFFIXES = (".jsonl", ".ndjson", ".json")
_START = re.compile(r'(\[\s*)?\{\s*"')  # A transcript may start with {noise} or [noise].
_decode_start = json.JSONDecoder().raw_decode  # `loads` adds half as much time again.


def fits(suffix: str, head: list[str]) -> bool:
    objects = sum(line.startswith('{"') for line in head)
    return suffix in _SUFFIXES or bool(_START.match("".join(head[:3]))) or 2 * objects > len(head)


def entries(lines: Iterable[str]) -> Entries:
    numbered = enumerate(map(str.strip, lines), start=1)
    return ((number, _decoded(line)) for number, line in numbered if line)


def of_each_line(text: str) -> list[Entry]:
    is_clean = text.isascii() and "\0" not in text
    return [_utterance(line, is_clean) for line in text.split("\n")]


def has_words(record: Record) -> bool:
    text = record.get("text")
    return isinstance(text, str) or (text is None and not record.keys().isdisjoint(HEARD_KEYS))


def _utterance(line: str, is_clean: bool) -> Entry:
    if len(line) > LONGEST_LINE:
        return TOO_LONG
    if not line.strip():
        return line
    entry = _decoded(line) if is_clean else not_text(line) or _decoded(line.strip())
    return entry if isinstance(entry, BadLine) or has_words(entry) else BadLine(line, NO_WORDS)


def _decoded(line: str) -> Record | BadLine:
    stripped = line.strip()
    try:
        record, end = _decode_start(stripped)
    except (ValueError, RecursionError):
        record, end = None, 0
    if isinstance(record, dict) and end == len(stripped):
        return ("\\u" in line and not_text(_texts_of(record))) or record
    if stripped.startswith("["):
        return BadLine(line, "expected an object, not a JSON array; put each on a line of its own")
    return BadLine(line, "not JSON; each line must hold one whole object")


def _texts_of(record: Record) -> str:
    texts, nbest = [record.get("text")], record.get("nbest")
    for one in nbest if isinstance(nbest, list) else ():
        if isinstance(one, dict):
            texts.append(one.get("text"))
        elif isinstance(one, list):
            texts += one
    return " ".join([text for text in texts if isinstance(text, str)])
