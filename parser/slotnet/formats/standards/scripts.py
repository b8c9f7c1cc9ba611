"""Read what a tag assigns, as in SISR 1.0. No script is ever run.

A *plain assignment* gives the rule's value, or a property of it, a constant, the value of a rule
that it uses, the words of either rule, or an object of those.
"""

from __future__ import annotations

import json
import re
from typing import NamedTuple

from slotnet.formats.standards.documents import Document

Path = tuple[str, ...]
Constant = str | int | float | bool | None


class Lookup(NamedTuple):
    """It stands for the value or the words of a rule."""

    rule: str
    """It is a rule's name, `LATEST` or `CURRENT`."""
    path: Path | None
    """It leads to a property of the value. For the rule's words it is `None`."""


class Assignment(NamedTuple):
    path: Path
    value: Constant | Lookup


class Script(NamedTuple):
    assignments: list[Assignment]
    unread: list[str]
    """These statements are no plain assignments."""
    spoilt: list[Path]
    """Those statements may change these parts of the rule's value."""


LATEST, CURRENT = "latest()", "current()"
_SCRIPT_FORMAT, _LITERAL_FORMAT = "semantics/1.0", "semantics/1.0-literals"
_DEEPEST_OBJECT = 8

_STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_NUMBER = r"-?(?:0|[1-9]\d{0,14})(?:\.\d{1,15})?(?![\w.])"
_NAME = r"(?!\d)\w+"
_DOTTED = re.compile(rf"{_NAME}(?:\.{_NAME})*")
_PROPERTY = rf"\s*\.\s*({_NAME})|\s*\[\s*({_STRING})\s*\]"
_PATH = rf"(?P<path>(?:{_PROPERTY})*)"
_OUT = re.compile(rf"(?<![\w.$])(?:out|\$)(?![\w$]){_PATH}")
_BARE_TARGET = re.compile(rf"(?<![\w.$])({_DOTTED.pattern})\s*(?:[-+*/%]?=(?!=)|\+\+|--)")
_LOOKUP = re.compile(
    rf"meta\.(?P<said>{_NAME}|latest\(\)|current\(\))\.text"
    rf"|(?:rules\.(?P<latest>latest\(\))|(?P<last>\$\$)|rules(?=[.\[])|\$(?P<rule>{_NAME})){_PATH}"
)
_PIECE = re.compile(rf"{_STRING}|//[^\n]*|/\*[\s\S]*?\*/|[\s\S]")
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")
_EMPTY_OBJECT = re.compile(r"new\s+Object\s*(\(\s*\))?")
_SCRIPT_MARKS = re.compile(r"""[=;()$"]|\+\+|--""")
_CONTINUATION = re.compile(r"[ \t]*(?:[-+*?:.|&=]|/(?![/*]))")
_CONTROL = re.compile(r"(if|else|for|while|do|switch|try|function)\b")
"""The statements after one of these may be its branches, so none of them is read."""
_KEYWORDS = ("true", "false", "null")
_OWN_VALUE = "_value"
"""Microsoft's grammars keep a rule's value under this property."""
_OWN_WORDS = ("SWI_literal",)
"""Nuance's grammars keep a rule's words under this path."""


def read_tag(text: str, document: Document) -> Script:
    """Unless the grammar says which, a tag is a script only if it has the marks of one."""
    text, tag_format = text.strip(), document.tag_format
    is_sisr = tag_format.startswith(_SCRIPT_FORMAT)
    if tag_format.startswith(_LITERAL_FORMAT) or not (is_sisr or _SCRIPT_MARKS.search(text)):
        return Script([Assignment((), " ".join(text.split()))] * bool(text), [], [])
    if not is_sisr and re.fullmatch(_STRING, text):
        return Script([Assignment((), _unquoted(text))], [], [])
    script, is_governed = Script([], [], []), False
    for statement in _split(text, ";\n"):
        is_governed = is_governed or bool(_CONTROL.match(statement))
        assignments = None if is_governed else _assignments(statement, document)
        if assignments is None:
            script.unread.append(statement)
            script.spoilt.extend(_changed_by(statement, is_sisr))
        script.assignments.extend(assignments or ())
    return script


def _split(text: str, separators: str) -> list[str]:
    """It drops comments, and cuts only outside strings and brackets."""
    parts: list[list[str]] = [[]]
    depth, last = 0, ""
    for found in _PIECE.finditer(text):
        piece = found[0]
        depth += (piece in ("(", "[", "{")) - (piece in (")", "]", "}"))
        is_wrapped = piece == "\n" and (
            last in tuple("=+-*/?:.,|&") or _CONTINUATION.match(text, found.end())
        )
        if len(piece) == 1 and piece in separators and not depth and not is_wrapped:
            parts.append([])
        elif not piece.startswith(("//", "/*")):
            parts[-1].append(piece)
            last = piece.strip() or last
    return [joined for part in parts if (joined := "".join(part).strip())]


def _assignments(statement: str, document: Document) -> list[Assignment] | None:
    """Outside SISR a bare name is a property. Where no format is named, a bare word is text."""
    left, equals, right = (part.strip() for part in statement.partition("="))
    if out := _OUT.fullmatch(left):
        return _flattened(_path(out), right) if equals else None
    if document.tag_format.startswith(_SCRIPT_FORMAT) or not (equals and _DOTTED.fullmatch(left)):
        return None
    path, (rule, *inner) = tuple(left.split(".")), right.split(".")
    if (flattened := _flattened(path, right)) is not None:
        return flattened
    if inner and _DOTTED.fullmatch(right) and _names_rule(rule, document):
        return [Assignment(path, Lookup(rule, None if (*inner,) == _OWN_WORDS else (*inner,)))]
    is_text = not document.tag_format and re.fullmatch(r"[\w -]+", right)
    return [Assignment(path, right)] if is_text else None


def _names_rule(name: str, document: Document) -> bool:
    links = document.links.values()
    return name in document.rules or any(link.uri.endswith(f"#{name}") for link in links)


def _flattened(path: Path, text: str) -> list[Assignment] | None:
    """An object gives an assignment for each of its properties."""
    if re.fullmatch(_STRING, text):
        return [Assignment(path, _unquoted(text))]
    if re.fullmatch(_NUMBER, text) or text in _KEYWORDS:
        return [Assignment(path, json.loads(text))]
    if found := _LOOKUP.fullmatch(text):
        return [Assignment(path, _lookup(found))]
    if _EMPTY_OBJECT.fullmatch(text):
        return []
    if text[:1] + text[-1:] != "{}" or len(path) > _DEEPEST_OBJECT:
        return None
    assignments = []
    for member in _split(text[1:-1], ","):
        pair = re.fullmatch(rf"({_NAME}|{_STRING})\s*:\s*([\s\S]+)", member)
        inner = pair and _flattened((*path, _unquoted(pair[1])), pair[2])
        if inner is None:
            return None
        assignments += inner
    return assignments


def _lookup(found: re.Match[str]) -> Lookup:
    if found["said"]:
        return Lookup(found["said"], None)
    path = _path(found)
    if found["latest"] or found["last"] or found["rule"] or not path:
        return Lookup(found["rule"] or LATEST, path)
    return Lookup(path[0], path[1:])


def _changed_by(statement: str, is_sisr: bool) -> list[Path]:
    """A call such as `out.names.push(x)` may change what stands before the function's name."""
    code = "".join(piece[0] for piece in _PIECE.findall(statement))  # A string leaves its quote.
    bare = [] if is_sisr else [tuple(name.split(".")) for name in _BARE_TARGET.findall(code)]
    return bare + [
        _path(found)[: -1 if code[found.end() :].lstrip().startswith("(") else None]
        for found in _OUT.finditer(code)
    ]


def _path(found: re.Match[str]) -> Path:
    names = (name or _unquoted(quoted) for name, quoted in re.findall(_PROPERTY, found["path"]))
    return tuple(name for name in names if name != _OWN_VALUE)


def _unquoted(text: str) -> str:
    def unescaped(found: re.Match[str]) -> str:
        code = found[1]
        return chr(int(code[1:], 16)) if code[1:] else {"n": "\n", "t": "\t"}.get(code, code)

    if text[0] not in "\"'":
        return text
    units = _ESCAPE.sub(unescaped, text[1:-1]).encode("utf-16", "surrogatepass")
    return units.decode("utf-16", "replace")
