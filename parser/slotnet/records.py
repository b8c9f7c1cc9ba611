"""Choose what to parse from a record that has both a text and an n-best list."""

from collections.abc import Mapping
from typing import Any

from slotnet.errors import InputError

USES = ("text", "nbest", "1best")


def chosen(record: Mapping[str, Any], use: str) -> Mapping[str, Any]:
    """The record, for `Parser.parse_many`. One that lacks what is to be used gives the other."""
    if use not in USES:
        raise InputError(f"use must be one of: {', '.join(USES)}")
    nbest = record.get("nbest")
    if use == "text" or nbest is None:
        return record
    if use == "1best" and isinstance(nbest, list) and all(map(_is_scored, nbest)):
        nbest = sorted(nbest, key=lambda hypothesis: -hypothesis["score"])[:1]
    return {**record, "text": None, "nbest": nbest}


def _is_scored(hypothesis: object) -> bool:
    return isinstance(hypothesis, dict) and isinstance(hypothesis.get("score"), int | float)


def best_text(record: Mapping[str, Any]) -> str:
    """Its text or, failing that, its best hypothesis, for what cannot weigh a whole list."""
    nbest = chosen(record, "1best").get("nbest") if record.get("text") is None else [record]
    best = nbest[0] if isinstance(nbest, list) and nbest else None
    return best["text"] if isinstance(best, Mapping) and isinstance(best.get("text"), str) else ""
