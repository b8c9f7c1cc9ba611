"""Read one phrasing: text with `{slots}`, `{tests}`, `<phrases>` and `[optional | parts]`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from slotnet.errors import GrammarError, Place
from slotnet.grammar.yaml_nodes import Item
from slotnet.limits import MAX_NESTING

_TOKEN = re.compile(r"\\.|\{[^{}]*\}|<[^<>]*>|[^\\{}<>\[\]|]+|.", re.DOTALL)
_INSIDE_BRACES = re.compile(
    r"\s*(?:(?P<keyword>if|unless|first)\s+)?(?P<name>[^\s:=]+)\s*"
    r"(?::\s*(?P<phrase>[^\s:=]+)\s*|=(?P<values>.*))?"
)


@dataclass(frozen=True)
class Insert:
    """`{slot}`, `{slot:phrase}` or `{first slot}`."""

    place: Place
    name: str
    phrase: str | None
    only_first: bool


@dataclass(frozen=True)
class Claim:
    """`{slot=value}`: the words around it say that value."""

    place: Place
    name: str
    values: frozenset[str]


@dataclass(frozen=True)
class Test:
    """`{if slot}`, `{if slot.part=a,b}` or `{unless ...}`. It says nothing."""

    place: Place
    path: tuple[str, ...]
    values: frozenset[str] | None
    expected: bool


@dataclass(frozen=True)
class Call:
    """`<phrase>`."""

    place: Place
    phrase: str


@dataclass(frozen=True)
class Option:
    """`[one | another]`: the first that fits, or nothing."""

    choices: list[Template]


Piece = str | Insert | Claim | Test | Call | Option
Template = list[Piece]


def read_template(item: Item) -> Template:
    if item.is_text and item.is_empty:
        return []
    if not item.is_text:
        raise item.error("expected a phrasing here", "quote one that starts with { or [")
    open_options: list[tuple[Place, list[Template]]] = [(item.place, [[]])]
    for token in _TOKEN.finditer(item.text):
        text, place = token[0], _place_of(item, token)
        choices = open_options[-1][1]
        if text == "[" and len(open_options) > MAX_NESTING:
            raise GrammarError(place, "brackets nest too deep", "move a part to a phrase")
        if text == "[":
            open_options.append((place, [[]]))
        elif text == "|" and len(open_options) > 1:
            choices.append([])
        elif text == "]" and len(open_options) > 1:
            open_options.pop()
            open_options[-1][1][-1].append(Option(choices))
        else:
            choices[-1].append(_piece(text, place))
    if len(open_options) > 1:
        raise GrammarError(open_options[-1][0], "this [ is never closed", "add a ]")
    return open_options[0][1][0]


def _piece(text: str, place: Place) -> Piece:
    if text in "{}<>]|\\":
        raise GrammarError(place, f"this {text} has no partner", f"for the sign, write \\{text}")
    if text[0] == "<":
        return Call(place, text[1:-1].strip())
    if text[0] != "{":
        return text.removeprefix("\\")
    found = _INSIDE_BRACES.fullmatch(text[1:-1])
    keyword, name, phrase, listed = found.groups() if found else (None,) * 4
    values = None if listed is None else frozenset(map(str.strip, listed.split(",")))
    if name and keyword in ("if", "unless") and not phrase:
        return Test(place, tuple(name.split(".")), values, keyword == "if")
    if name and values is not None and not keyword:
        return Claim(place, name, values)
    if name and values is None and keyword in (None, "first"):
        return Insert(place, name, phrase, keyword == "first")
    forms = "{slot}, {slot:phrase}, {first slot}, {slot=value}, {if slot} or {unless slot}"
    raise GrammarError(place, f"cannot read {text}", f"write {forms}")


def _place_of(item: Item, token: re.Match[str]) -> Place:
    """YAML may have folded or unescaped the text, so the token is looked for in the file."""
    start, end = item.node.start_mark.index, item.node.end_mark.index
    source = item.source.text
    index = start
    for _ in range(token.string.count(token[0], 0, token.start()) + 1):
        index = source.find(token[0], index, end) + 1
        if not index:
            return item.place
    line_start = source.rfind("\n", start, index)
    line = item.place.line + source.count("\n", start, index)
    column = index - 1 - line_start if line_start >= 0 else item.place.column + index - 1 - start
    return Place(item.source, line, column, len(token[0]))


def pieces_of(template: Template) -> Iterator[Piece]:
    """Every piece, those inside brackets too."""
    for piece in template:
        yield piece
        if isinstance(piece, Option):
            for choice in piece.choices:
                yield from pieces_of(choice)
