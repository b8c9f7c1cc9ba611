"""Rules and the expressions in them, as read from a grammar."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any

from slotnet.errors import Place

Formula = tuple[Any, ...]
"""See `formulas`."""


@dataclass(slots=True, eq=False)
class Phrase:
    """Literal words."""

    place: Place
    text: str


@dataclass(slots=True, eq=False)
class Pattern:
    """A regular expression for one whole word."""

    place: Place
    regex: str


@dataclass(slots=True, eq=False)
class Reference:
    """A use of a rule, a template or a template's parameter."""

    place: Place
    name: str
    arguments: list[Expression] = field(default_factory=list)
    rule: Rule | None = None
    """Set by the linker, except for a parameter."""


@dataclass(slots=True, eq=False)
class Sequence:
    """Expressions one after another. With no items, it matches no words."""

    place: Place
    items: list[Expression]


@dataclass(slots=True, eq=False)
class Choice:
    """Alternatives, in the order of preference."""

    place: Place
    items: list[Expression]


@dataclass(slots=True, eq=False)
class Repeat:
    """`?`, `*`, `+`, `~` or `[...]`."""

    place: Place
    item: Expression
    least: int
    most: int | None


@dataclass(slots=True, eq=False)
class Alias:
    """An alternative of a rule that is reported under a name of its own."""

    place: Place
    item: Expression
    name: str
    formula: Formula | None = None
    is_in_formula: bool = False


@dataclass(slots=True, eq=False)
class WordList:
    """The entries of a word list: each phrase, and the value that it stands for."""

    place: Place
    phrases: list[str]
    values: list[str | Formula]
    name: str | None = None
    """That of its rule, if applications can add to it."""
    header: list[str] = field(default_factory=list)
    rows: list[tuple[str, list[str]]] = field(default_factory=list)
    """Of a CSV file: each value with all its cells."""


Expression = Phrase | Pattern | Reference | Sequence | Choice | Repeat | Alias | WordList


@dataclass(slots=True, eq=False)
class Rule:
    """A rule, a terminal or a template."""

    place: Place
    name: str
    alternatives: list[Expression]
    parameters: tuple[str, ...] = ()
    modifiers: str = ""
    """Lark's `?` and `!`."""
    priority: int = 0
    is_condition: bool = False
    """One of the templates in conditions.lark, whose meaning is built in."""
    is_wildcard: bool = False
    """`_any_words` in wildcards.lark, whose meaning is built in too."""
    is_terminal: bool = False
    formula: Formula | None = None
    is_in_formula: bool = False
    """Whether the formula of another rule names it."""
    is_stand_in: bool = False
    """It takes the place of one that is missing or cannot be read."""
    is_gap: bool = False
    """The other rule in wildcards.lark."""
    is_join: bool = False
    """The rule in parts.lark."""

    @property
    def is_spliced(self) -> bool:
        return self.name.startswith("_")

    @property
    def is_primitive(self) -> bool:
        """Whether it is a wildcard, a gap or a join: the engine reads those by arcs of its own."""
        return self.is_wildcard or self.is_gap or self.is_join

    def with_alternatives(self, alternatives: list[Expression]) -> Rule:
        """A copy, as `dataclasses.replace` would make it in four times the time."""
        copy = Rule(*_fields_of_rule(self))
        copy.alternatives = alternatives
        return copy


_fields_of_rule = attrgetter(*(one.name for one in fields(Rule)))


def stand_in(name: str, place: Place) -> Rule:
    is_terminal = name.lstrip("_")[:1].isupper()
    return Rule(place, name, [Phrase(place, name)], is_terminal=is_terminal, is_stand_in=True)


def parts(expression: Expression) -> list[Expression]:
    """The expressions directly inside one."""
    if isinstance(expression, (Sequence, Choice)):
        return expression.items
    if isinstance(expression, Reference):
        return expression.arguments
    if isinstance(expression, (Repeat, Alias)):
        return [expression.item]
    return []


def is_optional(expression: Expression) -> bool:
    return isinstance(expression, Repeat) and expression.least == 0


def is_condition(expression: Expression) -> bool:
    rule = expression.rule if isinstance(expression, Reference) else None
    return rule is not None and rule.is_condition


def walk(expressions: list[Expression]) -> Iterator[tuple[Expression, int]]:
    """The expressions and all inside them, in file order, each with its depth."""
    stack = [(expression, 0) for expression in reversed(expressions)]
    while stack:
        expression, depth = stack.pop()
        yield expression, depth
        if not isinstance(expression, Phrase):
            stack.extend([(part, depth + 1) for part in reversed(parts(expression))])
