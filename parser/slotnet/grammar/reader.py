"""Read the text of one .lark file into statements, by recursive descent.

Lark's own parser takes six times as long. The tests hold this one to Lark's loader.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from string import ascii_letters, ascii_lowercase
from typing import Literal

from slotnet.errors import GrammarError, Place, Source
from slotnet.grammar.budget import Budget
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
from slotnet.grammar.syntax_errors import explain_character, explain_token
from slotnet.grammar.tokens import END, STRAY, tokens_of
from slotnet.limits import MAX_NESTING
from slotnet.words.pattern_trees import fault_of

_ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5}|.)")
_ESCAPED_CHARACTERS = {"n": "\n", "t": "\t", "r": "\r", "f": "\f", '"': '"', "\\": "\\"}
_LEADING_FLAGS = re.compile(r"\(\?([imsux]+)\)")
_OPERATORS = frozenset("?*+~")
_RULE_STARTS = frozenset(ascii_lowercase + "_")
_NAME_STARTS = frozenset(ascii_letters + "_")
_VALUE_STARTS = _NAME_STARTS | {'"', "/"}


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


class _Reader:
    """Each method reads the production at its head, from the next token on.

    In them NAME is RULE or TERMINAL, NL is a line break, and OR is `|` with or without one before.
    """

    def __init__(self, source: Source) -> None:
        self._texts, self._places = tokens_of(source)
        self._next = 0
        self._rule = "", self._places[0]
        """The name and place of the rule that is being read."""
        self._depth = 0

    @property
    def token_count(self) -> int:
        return len(self._texts)

    def statements(self) -> list[Statement]:
        """statements: (statement? NL)*"""
        statements: list[Statement] = []
        while self._texts[self._next] != END:
            if not is_line_break(self._texts[self._next]):
                statements += self._statement()
                if not is_line_break(self._texts[self._next]):
                    raise self._unexpected()
            self._next += 1
        return statements

    def _statement(self) -> list[Statement]:
        """statement: ["%override" | "%extend"] definition | "%ignore" alternatives
        | "%declare" NAME+ | "%import" import
        """
        directive, place = self._texts[self._next], self._places[self._next]
        if directive[0] != "%":
            return [self._definition()]
        self._next += 1
        if directive == "%import":
            return [self._import()]
        if directive == "%ignore":
            self._rule = "_IGNORED", place
            return [Ignore(Rule(place, "_IGNORED", self._alternatives(), is_terminal=True))]
        if directive != "%declare":
            return [Change("extend" if directive == "%extend" else "override", self._definition())]
        rules: list[Statement] = []
        while not rules or self._texts[self._next][0] in _NAME_STARTS:
            name, place = self._name()
            unfilled = WordList(place, [], [], name)
            rules.append(Rule(place, name, [unfilled], is_terminal=name.isupper()))
        return rules

    def _definition(self) -> Rule:
        """definition: ([MODIFIERS] RULE [parameters] | TERMINAL) ["." NUMBER] ":" alternatives"""
        modifiers = self._texts[self._next]
        if modifiers[0] in "!?" and self._is_modifiers():
            self._next += 1
        else:
            modifiers = ""
        name, place = self._rule = self._name(is_rule=bool(modifiers))
        is_terminal = name.isupper()
        parameters = self._parameters() if not is_terminal and self._takes("{") else ()
        priority = self._number() if self._takes(".") else 0
        self._expect(":")
        rule = Rule(place, name, self._alternatives(), parameters, modifiers, priority)
        rule.is_terminal = is_terminal
        return rule

    def _parameters(self) -> tuple[str, ...]:
        """parameters: "{" RULE ("," RULE)* "}" """
        names: dict[str, None] = {}
        while not names or self._takes(","):
            name, place = self._name(is_rule=True)
            if name in names:
                raise GrammarError(place, f"two parameters are named '{name}'", "rename one")
            names[name] = None
        self._expect("}")
        return tuple(names)

    def _import(self) -> Import:
        """import: ["."] NAME ("." NAME)* ["->" NAME | "(" NAME ("," NAME)* ")"]"""
        is_relative = self._takes(".")
        path = self._names(".")
        if self._takes("("):
            names = [ImportedName(place, name, name) for name, place in self._names(",")]
            self._expect(")")
        else:
            name, place = path.pop()
            names = [ImportedName(place, name, self._name()[0] if self._takes("->") else name)]
            if not path and is_line_break(self._texts[self._next]):
                raise GrammarError(
                    place,
                    f"nothing is imported from '{name}'",
                    f"name the rules: %import {'.' * is_relative}{name} (one, another)",
                )
            if not path:
                raise self._unexpected()
        module = [name for name, _ in path]
        return Import(path[0][1]._replace(width=len(".".join(module))), module, is_relative, names)

    def _alternatives(self) -> list[Expression]:
        """alternatives: item* ["->" RULE] (OR item* ["->" RULE])*"""
        texts = self._texts
        alternatives: list[Expression] = []
        while True:
            items = self._items()
            if len(items) == 1:
                alternative = items[0]
            else:  # An empty alternative has no token to stand at.
                alternative = Sequence(items[0].place if items else self._rule[1], items)
            if texts[self._next] == "->":
                self._next += 1
                name, place = self._name(is_rule=True)
                alternative = Alias(place, alternative, name)
            alternatives.append(alternative)
            if texts[self._next][-1] != "|":
                return alternatives
            self._next += 1

    def _items(self) -> list[Expression]:
        """item: (value | group) ["?" | "*" | "+" | "~" times]"""
        texts, places = self._texts, self._places
        items: list[Expression] = []
        item: Expression
        while True:
            index = self._next
            text = texts[index]
            first = text[0]
            # The two commonest values are read in place.
            if first == '"' and texts[index + 1] != ".." and len(text) > 3 and "\\" not in text:
                item = Phrase(places[index], text[1 : text.rindex('"')])
                self._next = index + 1
            elif first in _NAME_STARTS and texts[index + 1] != "{":
                item = Reference(places[index], text, [])
                self._next = index + 1
            elif first in _VALUE_STARTS:
                item = self._value()
            elif first in "([":
                item = self._group()
            else:
                return items
            operator = texts[self._next]
            if operator in _OPERATORS and not (operator == "?" and self._is_modifiers()):
                self._next += 1
                item = self._times(item) if operator == "~" else _repeat(item, operator)
            items.append(item)

    def _times(self, item: Expression) -> Repeat:
        """times: NUMBER [".." NUMBER]"""
        place = self._places[self._next]
        least = self._number()
        most = self._number() if self._takes("..") else least
        if not 0 <= least <= most:
            raise GrammarError(place, "this range of repeats is empty", "write it like ~1..3")
        return Repeat(place, item, least, most)

    def _group(self) -> Expression:
        """group: "(" alternatives ")" | "[" alternatives "]" """
        place = self._places[self._next]
        closer = ")" if self._texts[self._next] == "(" else "]"
        self._open()
        choice = Choice(place, self._alternatives())
        self._close(closer)
        return choice if closer == ")" else Repeat(place, choice, 0, 1)

    def _value(self) -> Expression:
        """value: NAME | RULE "{" value ("," value)* "}" | STRING [".." STRING] | PATTERN"""
        text, place = self._texts[self._next], self._places[self._next]
        if text[0] == "/":
            self._next += 1
            return _pattern(text, place)
        if text[0] == '"':
            first = self._string()
            return (
                _range(first, self._string(), place) if self._takes("..") else Phrase(place, first)
            )
        reference = Reference(place, self._name()[0], [])
        if self._texts[self._next] == "{" and not text.isupper():
            self._open()
            while not reference.arguments or self._takes(","):
                reference.arguments.append(self._value())
            self._close("}")
        return reference

    def _open(self) -> None:
        self._next += 1
        self._depth += 1
        if self._depth > 2 * MAX_NESTING:
            raise nests_too_deep(*self._rule)

    def _close(self, closer: str) -> None:
        self._depth -= 1
        self._expect(closer)

    def _names(self, separator: str) -> list[tuple[str, Place]]:
        names = [self._name()]
        while self._takes(separator):
            names.append(self._name())
        return names

    def _name(self, is_rule: bool = False) -> tuple[str, Place]:
        text = self._texts[self._next]
        if text[0] not in _NAME_STARTS or (is_rule and text.isupper()):
            raise self._unexpected()
        self._next += 1
        return text, self._places[self._next - 1]

    def _string(self) -> str:
        token, place = self._texts[self._next], self._places[self._next]
        if token[0] != '"':
            raise self._unexpected()
        text = token[1 : token.rindex('"')]
        if not text:
            advice = "to make something optional, put ? after it"
            raise GrammarError(place, "an empty string", advice)
        self._next += 1
        return _ESCAPE.sub(_unescape, text)

    def _number(self) -> int:
        text, place = self._texts[self._next], self._places[self._next]
        if not text.lstrip("+-").isdecimal():
            raise self._unexpected()
        if len(text) > 9:
            raise GrammarError(place, "this number is too large", "use a smaller one")
        self._next += 1
        return int(text)

    def _is_modifiers(self) -> bool:
        """A `?` that touches a name after it modifies that rule, and is no operator."""
        text = self._texts[self._next]
        if text != "?":
            return text[0] in "!?"
        mark, after = self._places[self._next], self._places[self._next + 1]
        name = self._texts[self._next + 1]
        touches = after.column == mark.column + 1 and after.line == mark.line
        return touches and name[0] in _RULE_STARTS

    def _takes(self, text: str) -> bool:
        is_next = self._texts[self._next] == text
        self._next += is_next
        return is_next

    def _expect(self, text: str) -> None:
        if not self._takes(text):
            raise self._unexpected(text)

    def _unexpected(self, wanted: str = "") -> GrammarError:
        token, place = self._texts[self._next], self._places[self._next]
        if token == STRAY:
            return explain_character(place)
        if token == END:
            return explain_token("\n", self._places[self._next - 1], wanted, False)
        return explain_token(token, place, wanted, self._is_modifiers())


def is_line_break(token: str) -> bool:
    return token[0] == "\n" and token[-1] != "|"


def _repeat(item: Expression, operator: str) -> Repeat:
    return Repeat(item.place, item, 1 if operator == "+" else 0, 1 if operator == "?" else None)


def _pattern(token: str, place: Place) -> Pattern:
    regex, _, flags = token[1:].rpartition("/")
    if "\n" in regex and "x" not in flags:
        raise GrammarError(place, "this pattern does not end on its line", "close it with /")
    if leading := _LEADING_FLAGS.match(regex):
        regex, flags = regex[leading.end() :], flags + leading[1]
    # Patterns always ignore case, and always are Unicode.
    scoped = "".join(flag for flag in "msx" if flag in flags)
    regex = f"(?{scoped}:{regex}\n)" if "x" in flags else f"(?{scoped}:{regex})"
    if fault := fault_of(regex):
        advice = "patterns use the syntax of Python's re module"
        raise GrammarError(place, f"bad pattern: {fault}", advice)
    return Pattern(place, regex)


def _range(first: str, last: str, place: Place) -> Pattern:
    if len(first) != 1 or len(last) != 1 or first > last:
        raise GrammarError(
            place, "a range goes from one character to a later one", 'write it like "a".."z"'
        )
    return Pattern(place, f"[{re.escape(first)}-{re.escape(last)}]")


def nests_too_deep(name: str, place: Place) -> GrammarError:
    """The refusal of a rule with too many brackets inside each other."""
    return GrammarError(place, f"'{name}' nests too deep", "give an inner part a rule of its own")


def read_statements(source: Source, budget: Budget | None = None) -> list[Statement]:
    """The statements of a grammar, in file order."""
    reader = _Reader(source)
    statements = reader.statements()
    if budget:
        budget.earn(reader.token_count)
    return statements
