"""Make an example of a record, whatever format the record came from.

Each function checks one kind of label, so a command never fails on a key that it has no use for.
Its `InputError` is given the record's place by the reader.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from slotnet.corpora.entries import NOT_TEXT, Record
from slotnet.corpora.examples import Example, Label, unaligned_labels
from slotnet.corpora.json_lines import NO_WORDS, has_words
from slotnet.errors import InputError
from slotnet.iob import chunks_of, is_tag
from slotnet.records import best_text

_PARSER_KEYS = ("text", "nbest", "expect", "now")


def unlabelled(place: str, record: Record) -> Example:
    if not has_words(record):
        raise InputError(NO_WORDS)
    given = {key: record[key] for key in _PARSER_KEYS if key in record}
    return Example(place, record.get("text") or "", record=given if [*given] != ["text"] else {})


def with_any_slots(place: str, record: Record) -> Example:
    """The example has frames and slots if the record has them."""
    return (with_slots if {"tags", "frames"} & record.keys() else unlabelled)(place, record)


def with_slots(place: str, record: Record) -> Example:
    return (_tagged if "tags" in record else _framed)(unlabelled(place, record), record)


def _tagged(example: Example, record: Record) -> Example:
    tokens, tags, intent = example.text.split(), record["tags"], record.get("intent")
    tags = tags.split() if isinstance(tags, str) else tags
    if not isinstance(tags, list) or not all(isinstance(tag, str) for tag in tags):
        raise InputError("'tags' must be a list of tags")
    if not isinstance(intent, str | None):
        raise InputError("'intent' must be text, with several joined by #")
    if len(tokens) != len(tags):
        raise InputError(f"{len(tokens)} words but {len(tags)} tags")
    for tag in tags:
        if not is_tag(tag):
            raise InputError(f"'{tag}' is not a tag like O, B-name or I-name")
    labels = frozenset(
        Label(name, " ".join(tokens[start:end]), (start, end))
        for name, start, end in chunks_of(tags)
    )
    frames = None if intent is None else frozenset(filter(None, map(str.strip, intent.split("#"))))
    return Example(example.place, " ".join(tokens), frames, labels, True, example.record)


def _framed(example: Example, record: Record) -> Example:
    try:
        frames = frozenset(str(frame["name"]) for frame in record["frames"])
        written: dict[Label, Mapping[str, Any]] = {}
        for frame in record["frames"]:
            slots = frame.get("slots", [])
            pairs = [(slot["name"], slot["value"]) for slot in slots]
            labels = unaligned_labels(str(frame["name"]), pairs)
            written.update(zip(labels, slots or [{}], strict=True))
    except (KeyError, TypeError, AttributeError):
        raise InputError(
            "expected 'tags', or 'frames' with names, whose slots have a name and a value"
        ) from None
    return replace(example, frames=frames, labels=frozenset(written), written=written)


def with_domain(place: str, record: Record) -> Example:
    """Of an n-best list with no text, the example's text is the best hypothesis."""
    example, domain = unlabelled(place, record), record.get("domain", False)
    if domain is not None and type(domain) not in (str, int):
        raise InputError("expected a 'domain' with a name, or null if it is in none")
    name = "" if domain is None else " ".join(str(domain).split())
    if NOT_TEXT.search(name):
        raise InputError("the domain's name holds half of a character")
    return replace(example, text=best_text(record), domain=name or None)


def with_reference(source: str, target: str, place: str, record: Record) -> Example:
    """The codes of the two languages may stand for `text` and `reference`."""
    text = record.get("text", record.get(source))
    reference = record.get("reference", record.get(target) if target != source else None)
    if text is None and "nbest" not in record:
        raise InputError(f"expected an object with a 'text', an '{source}' or an 'nbest'")
    if not isinstance(text, str | None) or not isinstance(reference, str | None):
        raise InputError("the utterance and its reference must be text")
    return replace(unlabelled(place, {**record, "text": text}), reference=reference)
