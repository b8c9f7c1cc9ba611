"""Templates as trees, and what each part of one does to the gap between words.

Hassil matches characters, so two parts with no space between them are one word.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from itertools import product
from math import prod
from typing import Any, NamedTuple

from slotnet.formats.hassil.sources import Sources
from slotnet.limits import MAX_NESTING
from slotnet.support.extras import needing_extra
from slotnet.words.text import APOSTROPHES, is_mark, is_unspaced, phrase_keys

# What the last part leaves for the next.
APART = 0
TOUCHING = 1  # The next is in the same word, unless it starts with a space.
ELIDED = 2  # The next may be in the same word, whatever spaces come first.

_MOST_SPELT_FORMS = 16
_BRACKETS = {"(": ")", "[": "]", "{": "}", "<": ">"}


class Group(NamedTuple):
    kind: str
    """It is "sequence", "choice" or "orders"."""
    items: tuple[Node, ...]


class Use(NamedTuple):
    """A use of a list, or with no `slot` of a rule. A capture has "" for its slot."""

    name: str
    slot: str | None
    template: str


Node = str | Group | Use
Resolve = Callable[[Use], Node | bool]
"""It gives the body of a rule; or for a list, whether that is a wildcard."""


def parsed(template: str, sources: Sources) -> Node:
    with needing_extra("hassil"):
        from hassil import parse_sentence

    _check_brackets(template, sources)
    try:
        return _node(parse_sentence(template).expression, template)
    except Exception:  # Its parser raises errors of many kinds, assertions among them.
        raise sources.fault(template, "hassil cannot read this", "check its brackets") from None


def _check_brackets(template: str, sources: Sources) -> None:
    opened: list[re.Match[str]] = []
    for mark in re.finditer(r"\\.|[][(){}<>]", template):
        if mark[0] in _BRACKETS:
            opened.append(mark)
            if len(opened) > MAX_NESTING // 2:
                raise sources.fault(template, "this nests too deep", "use a rule", mark.start())
        elif len(mark[0]) == 1 and opened:
            first = opened.pop()
            if _BRACKETS[first[0]] != mark[0]:
                message = f"this '{first[0]}' is closed by '{mark[0]}'"
                raise sources.fault(template, message, "match the brackets", first.start())
        elif mark[0] in ")]":
            raise sources.fault(
                template, f"this '{mark[0]}' closes nothing", "remove it", mark.start()
            )
    for first in opened:
        advice = f"add '{_BRACKETS[first[0]]}'"
        raise sources.fault(template, f"this '{first[0]}' is never closed", advice, first.start())


def _node(expression: Any, template: str) -> Node:
    kind = type(expression).__name__
    if kind == "TextChunk":
        return str(expression.text)
    if kind == "RuleReference":
        return Use(expression.rule_name, None, template)
    if kind == "ListReference":
        slot = "" if expression.is_capture else expression.slot_name
        return Use(expression.list_name, slot, template)
    items = tuple(_node(item, template) for item in expression.items)
    if kind == "Sequence":
        return _sequence(items)
    return Group("choice" if kind == "Alternative" else "orders", items)


def _sequence(items: tuple[Node, ...]) -> Node:
    """Parts of one word that are only text, and have few forms, are spelt out."""
    merged: list[Node] = []
    for item in items:
        for part in re.findall(r"\s+|\S+", item) if isinstance(item, str) else [item]:
            last = merged[-1] if merged else " "
            first, second = forms(last, _MOST_SPELT_FORMS), forms(part, _MOST_SPELT_FORMS)
            is_small = first and second and len(first) * len(second) <= _MOST_SPELT_FORMS
            if is_small and first and second and _may_touch(first, second):
                merged[-1] = Group("choice", tuple(a + b for a in first for b in second))
            else:
                merged.append(part)
    return merged[0] if len(merged) == 1 else Group("sequence", tuple(merged))


def _may_touch(first: list[str], second: list[str]) -> bool:
    """An accent or a vowel sign may follow a character of any script."""
    is_sign = any(one and unicodedata.category(one[0])[0] == "M" for one in second)
    ends = any(one[-1:].strip() if is_sign else _after_text(one, APART) for one in first)
    return ends and any(_text_joins(one, TOUCHING) for one in second)


def forms(node: Node, most: int) -> list[str] | None:
    """All the texts that it reads; or `None` if they are too many, or it uses a rule or a list."""
    if isinstance(node, str):
        return [node]
    if isinstance(node, Use) or node.kind == "orders":
        return None
    parts = []
    for item in node.items:
        own = forms(item, most)
        if own is None:
            return None
        parts.append(own)
    if node.kind == "choice":
        texts = list(dict.fromkeys(text for own in parts for text in own))
        return texts if len(texts) <= most else None
    return list(map("".join, product(*parts))) if prod(map(len, parts)) <= most else None


def has_words(text: str) -> bool:
    keys = phrase_keys(text)
    return bool(keys) and not is_mark(keys[0])


def _is_in_word(character: str) -> bool:
    """Whether slotnet would take it and a letter beside it for one word."""
    return unicodedata.category(character)[0] in "LNM" and not is_unspaced(character)


def _text_joins(text: str, gap: int) -> bool:
    start = (text.lstrip() if gap == ELIDED else text).lstrip(APOSTROPHES)
    return gap != APART and bool(start) and _is_in_word(start[0])


def _after_text(text: str, gap: int) -> int:
    if not text.strip():
        return gap if gap == ELIDED or not text else APART
    if text.rstrip()[-1] in APOSTROPHES:
        return ELIDED
    letters = [one for one in text if unicodedata.category(one)[0] != "M"] or [text[-1]]
    return TOUCHING if _is_in_word(letters[-1]) else APART


class Gaps:
    """Follows the gap through templates, and through the rules of one scope."""

    def __init__(self, resolve: Resolve) -> None:
        self._resolve = resolve
        self._rules: dict[tuple[str, int], tuple[bool, int]] = {}

    def through(self, node: Node, gap: int) -> tuple[bool, int]:
        """Whether its first word may join the last before it, and the gap that it leaves.

        A list that is no wildcard joins by itself whatever follows it.
        """
        if isinstance(node, str):
            return _text_joins(node, gap), _after_text(node, gap)
        if isinstance(node, Use):
            body = self._resolve(node)
            if isinstance(body, bool):
                return gap != APART, TOUCHING if body else APART
            if (node.name, gap) not in self._rules:
                self._rules[node.name, gap] = gap != APART, TOUCHING  # In case it uses itself.
                self._rules[node.name, gap] = self.through(body, gap)
            return self._rules[node.name, gap]
        if node.kind == "orders":
            return False, APART
        if node.kind == "choice":
            ways = [self.through(item, gap) for item in node.items]
            return any(one[0] for one in ways), max((one[1] for one in ways), default=gap)
        joins, first_gap = False, gap
        for item in node.items:
            joins = joins or self.through(item, first_gap)[0]
            first_gap = self._past_nothing(item, first_gap)
            gap = self.through(item, gap)[1]
        return joins, gap

    def _past_nothing(self, node: Node, gap: int, depth: int = 0) -> int:
        """The gap that is left where the part reads no word."""
        if gap == APART or depth > MAX_NESTING:
            return APART
        if isinstance(node, str):
            return APART if has_words(node) else _after_text(node, gap)
        if isinstance(node, Use):
            body = self._resolve(node)
            return APART if isinstance(body, bool) else self._past_nothing(body, gap, depth + 8)
        if node.kind == "choice":
            return max((self._past_nothing(one, gap, depth) for one in node.items), default=gap)
        for item in node.items:
            gap = self._past_nothing(item, gap, depth)
        return gap
