"""What SRGS asks of a grammar in either of its forms."""

from __future__ import annotations

import re

from slotnet.errors import GrammarError, Place
from slotnet.formats.standards.documents import DTMF, VOICE, Document
from slotnet.formats.standards.expansions import Expansion, Repeat, Sequence, Token

_COUNT = re.compile(r"\s*(\d{1,9})\s*(?:(-)\s*(\d{1,9})?\s*)?")
_KEY_NAMES = {"star": "*", "pound": "#"}
_KEYS = re.compile("[0-9*#A-Da-d]+")


def token(text: str, document: Document, place: Place) -> Expansion:
    """For a keypad, each key is a word of its own."""
    if document.mode != DTMF:
        return Token(" ".join(text.split()))
    keys = "".join(_KEY_NAMES.get(word, word) for word in text.split())
    if not _KEYS.fullmatch(keys):
        raise GrammarError(place, f"'{text}' is no key of a telephone", "use 0-9, *, # and A-D")
    return Sequence(tuple(map(Token, keys)))


def repeated(item: Expansion, count: str, place: Place) -> Repeat:
    found = _COUNT.fullmatch(count)
    if found is None or (found[3] and int(found[3]) < int(found[1])):
        raise GrammarError(place, f"'{count}' is no count of repeats", "write it like 3, 0-1 or 2-")
    least = int(found[1])
    return Repeat(item, least, int(found[3]) if found[3] else None if found[2] else least)


def set_mode(document: Document, mode: str, place: Place) -> None:
    if mode not in (VOICE, DTMF):
        raise GrammarError(place, f"unknown mode '{mode}'", f"use {VOICE} or {DTMF}")
    document.mode = mode


def check_language(document: Document, language: str | None, example: str, place: Place) -> None:
    if document.mode == VOICE and not language:
        raise GrammarError(place, "a grammar for speech must name its language", f"add {example}")
