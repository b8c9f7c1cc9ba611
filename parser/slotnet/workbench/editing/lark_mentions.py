"""Find the names in a grammar. Only its tokens are read, so a statement need not be whole."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, takewhile
from typing import NamedTuple

from slotnet.errors import Place, Source
from slotnet.grammar.reader import is_line_break
from slotnet.grammar.tokens import STRAY, tokens_of
from slotnet.workbench.editing.mentions import Mention, Mentions, Written

_MOST_STRAYS = 20


class _Token(NamedTuple):
    text: str
    place: Place

    @property
    def is_name(self) -> bool:
        return self.text.isidentifier()


def lark_mentions(source: Source) -> Mentions:
    tokens, broken_at = _tokens(source)
    found = Mentions(broken_at=broken_at)
    for is_break, statement in groupby(tokens, key=lambda token: is_line_break(token.text)):
        if not is_break:
            found.all += _statement(list(statement))
    return found


def _tokens(source: Source) -> tuple[list[_Token], Place | None]:
    """A stray character is blanked, and an open string or pattern to the end of its line."""
    lines, broken_at = source.text.split("\n"), None
    for _ in range(_MOST_STRAYS):
        texts, places = tokens_of(Source(source.name, "\n".join(lines)))
        tokens = [
            _Token(text, Place(source, *at[1:])) for text, at in zip(texts, places, strict=True)
        ]
        stray = next((token.place for token in tokens if _is_stray(token.text)), None)
        if stray is None:
            return tokens[:-1], broken_at
        line = lines[stray.line - 1]
        before, after = line[: stray.column - 1], line[stray.column :]
        is_open = line[stray.column - 1] in '"/'
        broken_at = broken_at or (stray._replace(width=1) if is_open else None)
        lines[stray.line - 1] = before if is_open else f"{before} {after}"
    return tokens[:-1], broken_at or stray


def _is_stray(text: str) -> bool:
    """Only a pattern with the flag x may run over lines."""
    return text == STRAY or (text[0] == "/" and "\n" in text and "x" not in text.rpartition("/")[2])


def _statement(tokens: list[_Token]) -> Iterator[Mention]:
    directive = tokens[0].text
    if directive == "%import":
        yield from _import(tokens[1:])
    elif directive == "%declare":
        yield from (Mention(t.place, t.text, Written.DEFINITION) for t in tokens if t.is_name)
    elif directive == "%ignore":
        yield from _body(tokens, "", [])
    elif directive[0] == "%":
        yield from _rule(tokens[1:], Written.CHANGE)
    else:
        yield from _rule(tokens, Written.DEFINITION)


def _rule(tokens: list[_Token], role: Written) -> Iterator[Mention]:
    modifiers = tokens[0].text if tokens and tokens[0].text[0] in "?!" else ""
    tokens = tokens[bool(modifiers) :]
    head = list(takewhile(lambda token: token.text != ":", tokens))
    has_colon = len(head) < len(tokens)
    if not head or not head[0].is_name:
        yield from _body(tokens, "", [])
        return
    name, place = head[0]
    if not has_colon and role is Written.DEFINITION and place.column > 1:
        yield from _body(tokens, "", [])  # It is the rest of a rule, whose | is missing.
        return
    is_template = has_colon and any(token.text == "{" for token in head[1:2])
    parameters = [token for token in head[1:] if token.is_name and is_template]
    yield Mention(place, name, role, value=modifiers)
    yield from (Mention(one.place, one.text, Written.NEW_PARAMETER, name) for one in parameters)
    yield from _body(tokens[len(head) if is_template else 1 :], name, [t.text for t in parameters])


def _body(tokens: list[_Token], owner: str, parameters: list[str]) -> Iterator[Mention]:
    before = ""
    for token in tokens:
        if token.is_name:
            role = Written.PARAMETER if token.text in parameters else Written.USE
            yield Mention(token.place, token.text, Written.ALIAS if before == "->" else role, owner)
        before = token.text


def _import(tokens: list[_Token]) -> Iterator[Mention]:
    dotted = list(takewhile(lambda token: token.is_name or token.text == ".", tokens))
    path = [token for token in dotted if token.is_name]
    rest = tokens[len(dotted) :]
    names = [token for token in rest if token.is_name]
    new_name = None
    if len(path) > 1 and dotted[-1].is_name and not any(token.text == "(" for token in rest):
        new_name = next(iter(names), None)
        names = [path.pop()]
    if not path:
        return
    module = "." * (dotted[0].text == ".") + ".".join(token.text for token in path)
    first, last = dotted[0].place, path[-1].place
    width = last.column + last.width - first.column if last.line == first.line else first.width
    yield Mention(first._replace(width=width), module, Written.MODULE)
    for name, place in names:
        local = new_name.text if new_name else name
        yield Mention(place, name, Written.IMPORT, module, value=local)
        if new_name:
            yield Mention(new_name.place, local, Written.IMPORT_AS, name, module)
