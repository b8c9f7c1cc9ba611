"""Make an example of a record, whatever format the record came from.

Each function checks one kind of label, so a command never fails on a key that it has no use for.
Its `InputError` is given the record's place by the reader.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from typing import Any

import orjson

from slotnet.choosing.sources import HEARD_KEYS, best_text
from slotnet.corpora.entries import NOT_TEXT, Record
from slotnet.corpora.examples import (
    KNOWN_PHRASES,
    Example,
    KnownPhrases,
    Label,
    aligned_labels,
    unaligned_labels,
)
from slotnet.corpora.json_lines import NO_WORDS, has_words
from slotnet.corpora.wanted import Values, wanted_in
from slotnet.errors import InputError
from slotnet.formats.iob import chunks_of

_NO_LIST_OF_TAGS = "'tags' must be a list of tags"
_BESIDES_TEXT = (*HEARD_KEYS, "expect", "now")
_DEEPEST_VALUES = 100


def unlabelled(place: str, record: Record) -> Example:
    given = _for_parser(record)
    return Example(place, record.get("text") or "", record=given)


def _for_parser(record: Record) -> Record:
    """It is empty if the parser needs only the text."""
    if not has_words(record):
        raise InputError(NO_WORDS)
    if record.keys().isdisjoint(_BESIDES_TEXT):
        return {}
    return {key: record[key] for key in ("text", *_BESIDES_TEXT) if key in record}


def with_any_slots(place: str, record: Record) -> Example:
    """The example has frames, slots or values if the record has them."""
    is_labelled = {"tags", "frames"} & record.keys() or isinstance(record.get("values"), dict)
    return (with_slots if is_labelled else unlabelled)(place, record)


def with_slots(place: str, record: Record) -> Example:
    if "tags" in record:
        return _tagged(place, record)
    is_valued = "frames" not in record and "values" in record
    example = (_valued if is_valued else _framed)(place, record)
    if isinstance(known := record.get(KNOWN_PHRASES), KnownPhrases):
        example.known_phrases = known
    return example


def _valued(place: str, record: Record) -> Example:
    values = _checked(record["values"])
    return replace(unlabelled(place, record), frames=_intents(record), values=values)


def _checked(values: Any) -> Values:
    if not isinstance(values, dict):
        raise InputError("'values' must be an object; write {} if the line has none")
    level: list[Any] = [values]
    for _ in range(_DEEPEST_VALUES):
        members = (one.values() if isinstance(one, dict) else one for one in level)
        level = [one for one in chain.from_iterable(members) if isinstance(one, dict | list)]
        if not level:
            break
    else:
        raise InputError(f"'values' is nested more than {_DEEPEST_VALUES} deep")
    try:
        orjson.dumps(values)  # A report of mistakes has to write them out again.
    except TypeError:
        raise InputError("'values' has half of a character, or a number over 64 bits") from None
    return values


def _tagged(place: str, record: Record) -> Example:
    given, tokens = _for_parser(record), (record.get("text") or "").split()
    tags = record["tags"]
    tags = tags.split() if isinstance(tags, str) else tags
    if not isinstance(tags, list):
        raise InputError(_NO_LIST_OF_TAGS)
    try:
        chunks = chunks_of(tags)
    except (TypeError, AttributeError):
        raise InputError(_NO_LIST_OF_TAGS) from None
    except ValueError as fault:
        raise InputError(str(fault)) from None
    frames = _intents(record)
    if len(tokens) != len(tags):
        raise InputError(f"{len(tokens)} words but {len(tags)} tags")
    return Example(place, " ".join(tokens), frames, aligned_labels(tokens, chunks), True, given)


def _intents(record: Record) -> frozenset[str] | None:
    intent = record.get("intent")
    if intent is not None and not isinstance(intent, str):
        raise InputError("'intent' must be text, with several joined by #")
    return None if intent is None else _frames_in(intent)


@lru_cache(maxsize=4096)
def _frames_in(intent: str) -> frozenset[str]:
    return frozenset(filter(None, map(str.strip, intent.split("#"))))


def _framed(place: str, record: Record) -> Example:
    given = _for_parser(record)
    try:
        frames = frozenset(str(frame["name"]) for frame in record["frames"])
        if frames and all("values" in one and "slots" not in one for one in record["frames"]):
            values = wanted_in(
                [one | {"values": _checked(one["values"])} for one in record["frames"]]
            )
            return replace(unlabelled(place, record), frames=frames, values=values)
        written: dict[Label, Mapping[str, Any]] = {}
        for frame in record["frames"]:
            slots = frame.get("slots", [])
            pairs = [(slot["name"], slot["value"]) for slot in slots]
            labels = unaligned_labels(str(frame["name"]), pairs)
            written.update(zip(labels, slots or [{}], strict=True))
    except (KeyError, TypeError, AttributeError):
        raise InputError(
            "expected 'tags', 'values', or 'frames' with names, whose slots have a name and a value"
        ) from None
    return Example(
        place, record.get("text") or "", frames, frozenset(written), False, given, written
    )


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
    if text is None and record.keys().isdisjoint(HEARD_KEYS):
        raise InputError(f"expected an object with a 'text', an '{source}' or an 'nbest'")
    if not isinstance(text, str | None) or not isinstance(reference, str | None):
        raise InputError("the utterance and its reference must be text")
    return replace(unlabelled(place, {**record, "text": text}), reference=reference)
