"""Write JSGF 1.0, in the forms that PocketSphinx reads too."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable

from slotnet.formats.standards.expansions import (
    NULL,
    Alternatives,
    Expansion,
    Repeat,
    RuleRef,
    Rules,
    Sequence,
    Token,
    alternatives,
)
from slotnet.grammar.lark_writer import WIDTH, comment, file_text

_BARE_TOKEN = re.compile(r'[^\s;=|*+<>()\[\]{}/"\\]+')
_INDENT = "    "


def jsgf_text(name: str, rules: Rules, comments: Iterable[str]) -> str:
    """Only the first rule is public, since PocketSphinx starts from any one that is."""
    lines = [line for text in comments for line in _wrapped(text, WIDTH - 3)]
    definitions = [
        _rule(f"{'' if number else 'public '}<{rule}> =", body)
        for number, (rule, body) in enumerate(rules.items())
    ]
    head = ["#JSGF V1.0 UTF-8;", "\n".join(map(comment, lines)), f"grammar {name};"]
    return file_text([*head, *definitions])


def _rule(head: str, body: Expansion) -> str:
    choices = _choices(body)
    if len(line := f"{head} {' | '.join(choices)};") <= WIDTH:
        return line
    lines = [head]
    for number, choice in enumerate(choices):
        text = f"| {choice}" if number else choice
        if number and "<" not in text + lines[-1] and len(lines[-1]) + len(text) < WIDTH - 1:
            lines[-1] += f" {text}"
        else:
            lines += [_INDENT + one for one in _wrapped(text, WIDTH - 1 - len(_INDENT))]
    return "\n".join(lines) + ";"


def _wrapped(text: str, width: int) -> list[str]:
    return textwrap.wrap(
        text, width, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
    )


def _choices(expansion: Expansion) -> list[str]:
    if type(expansion) is not Alternatives:
        return [_run(expansion)]
    if expansion.weights:
        pairs = zip(expansion.weights, expansion.items, strict=True)
        return [f"/{weight:g}/ {_run(item)}" for weight, item in pairs]
    if NULL in expansion.items:
        return [_run(Repeat(alternatives(one for one in expansion.items if one != NULL), 0, 1))]
    return list(map(_run, expansion.items)) or ["<VOID>"]


def _run(expansion: Expansion) -> str:
    """The text may stand in a sequence."""
    match expansion:
        case Sequence(items):
            return " ".join(map(_run, items)) or "<NULL>"
        case Repeat(item, least, None):
            return " ".join([_run(item)] * (least - 1) + [_unit(item) + ("+" if least else "*")])
        case Repeat(item, least, int(most)):
            optional = f"[{' | '.join(_choices(item))}]"
            return " ".join([_run(item) for _ in range(least)] + [optional] * (most - least))
        case Alternatives(items, ()) if NULL in items:
            return _choices(expansion)[0]
    return _unit(expansion)


def _unit(expansion: Expansion) -> str:
    """The text may stand before an operator."""
    match expansion:
        case Token(text):
            escaped = text.replace("\\", "\\\\").replace('"', '\\"')
            return text if _BARE_TOKEN.fullmatch(text) else f'"{escaped}"'
        case RuleRef(name):
            return f"<{name}>"
    return f"({' | '.join(_choices(expansion))})"
