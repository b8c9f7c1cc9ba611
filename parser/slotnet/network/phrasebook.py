"""The phrases of a language by which parses are judged, made ready to look up when first needed."""

from __future__ import annotations

import re
from bisect import bisect_left
from datetime import date, datetime, time
from decimal import Decimal
from functools import cached_property
from typing import Any

from slotnet.network.tables import Tables
from slotnet.values.kinds import Money, OpenDateTime, OpenTime, Range
from slotnet.words.roles import checksum
from slotnet.words.text import phrase_keys

Trie = dict[str, Any]
"""By a word, a `<class>`, "," or "$": what may follow. The key "" ends a phrase."""

_DIGIT = re.compile(r"\d")
_NUMERAL = re.compile(r"[-+]?[.,]?\d([.,]?\d)*")


class Phrasebook:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._tries: dict[tuple[type, int, bool], Trie] = {}

    def is_value(self, words: str) -> bool:
        """Whether several words are an entry of a list, or a phrase of a named rule."""
        known, own = self._tables.value_checksums, checksum(phrase_keys(words))
        index = bisect_left(known, own)
        return index < len(known) and known[index] == own

    @cached_property
    def scope_phrases(self) -> Trie:
        """Each phrase ends in the name of its list."""
        trie: Trie = {}
        for name in "negators", "retractions", "idioms":
            for phrase in self._tables.scope_phrases.get(name, []):
                _add(trie, [[word] for word in phrase.split()], name)
        return trie

    @cached_property
    def scope_words(self) -> frozenset[str]:
        return frozenset(self._tables.scope_phrases.get("scope_words", []))

    @cached_property
    def scope_joiners(self) -> frozenset[str]:
        return frozenset(self._tables.scope_phrases.get("scope_joiners", []))

    @cached_property
    def classes(self) -> dict[str, list[str]]:
        """By a word or the shape of a numeral: itself, and then its classes."""
        classes: dict[str, list[str]] = {}
        for name, keys in self._tables.whole_classes.items():
            for key in keys:
                classes.setdefault(key, [key]).append(name)
        return classes

    def classes_of_numeral(self, key: str) -> list[str]:
        """A "#" stands for each digit, or else for each number. Other shapes count as "#"."""
        exact = self.classes.get(_DIGIT.sub("#", key), [key])
        return exact + (self.classes.get(_NUMERAL.sub("#", key)) or self.classes.get("#", [key]))

    def beside(self, value: object, step: int, ends_in_number: bool) -> Trie:
        """The phrases that may stand before (-1) or after (1) a value, read outward from it."""
        while isinstance(value, Range):
            value = value.start if value.end is None or (step < 0 and value.start) else value.end
        trie = self._tries.get((type(value), step, ends_in_number))
        if trie is None:
            trie = self._tries[type(value), step, ends_in_number] = {}
            for kind in _kinds_of(value, ends_in_number):
                self._add_phrases(trie, kind, "after" if step > 0 else "before", step)
        return trie

    @cached_property
    def stand_ins(self) -> dict[str, object]:
        """By class: a value of the kind that a text is a part of, if it ends in such a word."""
        examples = {"date": date.min, "time": time.min, "number": 0, "money": Money(0)}
        return {
            name: examples.get(kind, date.resolution)
            for kind, sides in self._tables.wholes.items()
            for places in sides.get("words", [])
            for name in places[0]
        }

    def _add_phrases(self, trie: Trie, kind: str, side: str, step: int) -> None:
        for places in self._tables.wholes.get(kind, {}).get(side, []):
            _add(trie, places[::step], kind)


def _add(trie: Trie, places: list[list[str]], meaning: str) -> None:
    if not places:
        trie[""] = meaning
        return
    for choice in places[0]:
        _add(trie.setdefault(choice, {}) if choice else trie, places[1:], meaning)


def _kinds_of(value: object, ends_in_number: bool) -> list[str]:
    if isinstance(value, bool | str | None):
        return []
    if isinstance(value, int | Decimal):
        return ["money"] + ["number"] * ends_in_number if isinstance(value, Money) else ["number"]
    if isinstance(value, datetime | OpenDateTime):
        return ["date", "time", "duration"]
    if isinstance(value, date):
        return ["date"]
    return ["time"] if isinstance(value, time | OpenTime) else ["duration"]
