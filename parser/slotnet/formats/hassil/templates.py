"""Templates as trees, and where their parts join into words.

Hassil matches characters, so two parts with no space between them are one word. A part leaves
its word *open* if it may end in a letter.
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
from slotnet.words.text import APOSTROPHES, is_unspaced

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


class Seam(NamedTuple):
    joins: bool
    """Whether the part may go on with the open word before it."""
    leaves_open: bool
    may_be_nothing: bool
    """Not even a space."""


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
    ends = any(
        one[-1:].strip() if is_sign else _leaves_open(one, False) or is_elided(one) for one in first
    )
    return ends and any(_starts_in_word(one) for one in second)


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


def _is_in_word(character: str) -> bool:
    """Whether slotnet would take it and a letter beside it for one word."""
    return unicodedata.category(character)[0] in "LNM" and not is_unspaced(character)


def is_elided(text: str) -> bool:
    return text.endswith(tuple(APOSTROPHES))


def _starts_in_word(text: str) -> bool:
    start = text.lstrip(APOSTROPHES)
    return bool(start) and _is_in_word(start[0])


def _leaves_open(text: str, was_open: bool) -> bool:
    letters = [one for one in text if unicodedata.category(one)[0] != "M"] or text
    return not is_elided(text) and _is_in_word(letters[-1]) if text else was_open


class Seams:
    """Follows open words through templates, and through the rules of one scope.

    Hassil needs no space after an apostrophe, or after a list that is no wildcard. Each of those
    is written with a join of its own after it, and so leaves nothing open.
    """

    def __init__(self, resolve: Resolve) -> None:
        self._resolve = resolve
        self._rules: dict[tuple[str, bool], Seam] = {}

    def of(self, node: Node, is_open: bool) -> Seam:
        if isinstance(node, str):
            return Seam(is_open and _starts_in_word(node), _leaves_open(node, is_open), not node)
        if isinstance(node, Use):
            body = self._resolve(node)
            if isinstance(body, bool):
                return Seam(is_open, body, False)
            if (node.name, is_open) not in self._rules:
                self._rules[node.name, is_open] = Seam(is_open, True, False)  # It may use itself.
                self._rules[node.name, is_open] = self.of(body, is_open)
            return self._rules[node.name, is_open]
        if node.kind == "orders":
            return Seam(False, False, False)
        if node.kind == "choice":
            return Seam(*map(any, zip(*(self.of(one, is_open) for one in node.items), strict=True)))
        whole = Seam(False, is_open, True)
        for item in node.items:
            own = self.of(item, whole.leaves_open)
            joins = whole.joins or (is_open and whole.may_be_nothing and own.joins)
            whole = Seam(joins, own.leaves_open, whole.may_be_nothing and own.may_be_nothing)
        return whole
