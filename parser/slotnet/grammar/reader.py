"""Read the text of one .lark file into statements, with Lark's LALR parser."""

from __future__ import annotations

import re
import threading
import warnings
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal

from lark import Lark, Token, Transformer, UnexpectedInput

from slotnet.errors import GrammarError, Place, Source
from slotnet.grammar.rules import (
    Alias,
    Choice,
    Expression,
    Pattern,
    Phrase,
    Reference,
    Repeat,
    Rule,
    Sequence,
    WordList,
)
from slotnet.grammar.syntax_errors import explain_syntax_error

_ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5}|.)")
_ESCAPED_CHARACTERS = {"n": "\n", "t": "\t", "r": "\r", "f": "\f", '"': '"', "\\": "\\"}
_LEADING_FLAGS = re.compile(r"\(\?([imsux]+)\)")
_OPERATORS = {"?": (0, 1), "*": (0, None), "+": (1, None)}


@dataclass
class Change:
    """`%extend` or `%override`."""

    kind: Literal["extend", "override"]
    rule: Rule


@dataclass
class Ignore:
    """`%ignore`, as a terminal with no name of its own."""

    rule: Rule


@dataclass
class ImportedName:
    place: Place
    name: str
    local_name: str


@dataclass
class Import:
    place: Place
    module: list[str]
    is_relative: bool
    names: list[ImportedName]


Statement = Rule | Change | Ignore | Import


def _unescape(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPED_CHARACTERS.get(code, escape[0])


class _Statements(Transformer[Token, list[Statement]]):
    """Builds nodes as the parser reduces. Each method is named for its production in meta.lark."""

    source: Source

    def _place(self, token: Token) -> Place:
        return Place(self.source, token.line or 1, token.column or 1, len(token))

    def _string(self, token: Token) -> str:
        text = token[1 : token.rindex('"')]
        if not text:
            raise GrammarError(
                self._place(token), "an empty string", "to make something optional, put ? after it"
            )
        return _ESCAPE.sub(_unescape, text) if "\\" in text else text

    def _number(self, token: Token) -> int:
        if len(token) > 9:
            raise GrammarError(self._place(token), "this number is too large", "use a smaller one")
        return int(token)

    def start(self, children: list[Any]) -> list[Statement]:
        groups = (child if isinstance(child, list) else [child] for child in children)
        return [statement for group in groups for statement in group]

    def rule(self, children: list[Any]) -> Rule:
        modifiers, name, parameters, priority, alternatives = children
        place = self._place(name)
        for alternative in alternatives:
            if alternative.place.line == 0:
                alternative.place = place
        rank = self._number(priority) if priority else 0
        return Rule(place, str(name), alternatives, parameters or (), str(modifiers or ""), rank)

    def terminal(self, children: list[Any]) -> Rule:
        name, priority, alternatives = children
        return replace(self.rule([None, name, None, priority, alternatives]), is_terminal=True)

    def parameters(self, names: list[Token]) -> tuple[str, ...]:
        for index, name in enumerate(names):
            if name in names[:index]:
                raise GrammarError(
                    self._place(name), f"two parameters are named '{name}'", "rename one"
                )
        return tuple(map(str, names))

    def override(self, children: list[Rule]) -> Change:
        return Change("override", children[0])

    def extend(self, children: list[Rule]) -> Change:
        return Change("extend", children[0])

    def ignore(self, children: list[Any]) -> Ignore:
        return Ignore(Rule(self._place(children[0]), "_IGNORED", children[1], is_terminal=True))

    def declare(self, names: list[Token]) -> list[Rule]:
        rules = []
        for name in names:
            unfilled = WordList(self._place(name), [], [], str(name))
            is_terminal = name.type == "TERMINAL"
            rules.append(Rule(unfilled.place, str(name), [unfilled], is_terminal=is_terminal))
        return rules

    def import_one(self, children: list[Any]) -> Import:
        (dot, *module, name), alias = children
        if not module:
            raise GrammarError(
                self._place(name),
                f"nothing is imported from '{name}'",
                f"name the rules: %import {dot or ''}{name} (one, another)",
            )
        imported = ImportedName(self._place(name), str(name), str(alias or name))
        return self._import(dot, module, [imported])

    def import_many(self, children: list[Any]) -> Import:
        (dot, *module), *names = children
        imported = [ImportedName(self._place(name), str(name), str(name)) for name in names]
        return self._import(dot, module, imported)

    def _import(self, dot: Token | None, module: list[Token], names: list[ImportedName]) -> Import:
        place = self._place(module[0])._replace(width=len(".".join(module)))
        return Import(place, list(map(str, module)), dot is not None, names)

    def path(self, children: list[Any]) -> list[Any]:
        return children

    def alternatives(self, children: list[Expression]) -> list[Expression]:
        return children

    def alias(self, children: list[Any]) -> Alias:
        return Alias(self._place(children[1]), children[0], str(children[1]))

    def sequence(self, items: list[Expression]) -> Expression:
        if len(items) == 1:
            return items[0]
        # An empty alternative has no token to stand at; `rule` gives it the rule's place.
        return Sequence(items[0].place if items else Place(self.source, 0, 0), items)

    def operator(self, children: list[Any]) -> Repeat:
        return Repeat(children[0].place, children[0], *_OPERATORS[children[1]])

    def times(self, children: list[Any]) -> Repeat:
        item, first, last = children
        least, most = self._number(first), self._number(last or first)
        if not 0 <= least <= most:
            raise GrammarError(
                self._place(first), "this range of repeats is empty", "write it like ~1..3"
            )
        return Repeat(self._place(first), item, least, most)

    def group(self, children: list[Any]) -> Choice:
        return Choice(self._place(children[0]), children[1])

    def maybe(self, children: list[Any]) -> Repeat:
        return Repeat(self._place(children[0]), self.group(children), 0, 1)

    def reference(self, children: list[Any]) -> Reference:
        return Reference(self._place(children[0]), str(children[0]), children[1:])

    def phrase(self, children: list[Token]) -> Phrase:
        return Phrase(self._place(children[0]), self._string(children[0]))

    def pattern(self, children: list[Token]) -> Pattern:
        place = self._place(children[0])
        regex, _, flags = children[0][1:].rpartition("/")
        if "\n" in regex and "x" not in flags:
            raise GrammarError(place, "this pattern does not end on its line", "close it with /")
        if leading := _LEADING_FLAGS.match(regex):
            regex, flags = regex[leading.end() :], flags + leading[1]
        # Patterns always ignore case, and always are Unicode.
        scoped = "".join(flag for flag in "msx" if flag in flags)
        regex = f"(?{scoped}:{regex}\n)" if "x" in flags else f"(?{scoped}:{regex})"
        try:
            with warnings.catch_warnings(action="ignore"):
                re.compile(regex)
        except (re.error, OverflowError, RecursionError) as error:
            reason = getattr(error, "msg", error)
            raise GrammarError(
                place, f"bad pattern: {reason}", "patterns use the syntax of Python's re module"
            ) from None
        return Pattern(place, regex)

    def range(self, children: list[Token]) -> Pattern:
        first, last = map(self._string, children)
        place = self._place(children[0])
        if len(first) != 1 or len(last) != 1 or first > last:
            raise GrammarError(
                place, "a range goes from one character to a later one", 'write it like "a".."z"'
            )
        return Pattern(place, f"[{re.escape(first)}-{re.escape(last)}]")


_STATEMENTS = _Statements()
_READING = threading.Lock()


@cache
def _lark() -> Lark:
    meta_grammar = Path(__file__).with_name("meta.lark").read_text(encoding="utf-8")
    return Lark(meta_grammar, parser="lalr", lexer="basic", transformer=_STATEMENTS)


def read_statements(source: Source) -> list[Statement]:
    """The statements of a grammar, in file order."""
    with _READING:
        _STATEMENTS.source = source
        try:
            statements: Any = _lark().parse(source.text + "\n")
        except UnexpectedInput as error:
            raise explain_syntax_error(source, error) from None
    return list(statements)
