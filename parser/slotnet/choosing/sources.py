"""Choose what to parse from a record that has both a text and what a recogniser heard."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from slotnet.choosing.nbest import in_record
from slotnet.errors import InputError

USES = ("text", "nbest", "1best")
HEARD_KEYS = ("nbest", "graph", "words")
"""The keys under which a record may have what a recogniser heard."""


def chosen(record: Mapping[str, Any], use: str) -> Mapping[str, Any]:
    """The record, for `Parser.parse_many`. One that lacks what is to be used gives the other."""
    if use not in USES:
        raise InputError(f"use must be one of: {', '.join(USES)}")
    if use == "text" or all(record.get(key) is None for key in HEARD_KEYS):
        return record
    if use == "1best":
        with suppress(InputError):  # The parser refuses a malformed list in its place.
            return {**record, "text": None, "nbest": in_record(record).ranked()[:1]}
    return {**record, "text": None}


def best_text(record: Mapping[str, Any]) -> str:
    """Its text or, failing that, its best hypothesis, for what cannot weigh a whole list."""
    if record.get("text") is not None:
        return str(record["text"])
    ranked = [] if record.keys().isdisjoint(HEARD_KEYS) else in_record(record).ranked()
    return ranked[0][0] if ranked else ""
