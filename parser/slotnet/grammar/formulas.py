"""Read the formulas under `compose`, and give them to their rules.

Python's parser reads a formula, but nothing runs it: it becomes nested tuples, which the tables
store. Each starts with its kind:

    ("constant", number or text)   ("decimal", digits)   ("truth", True or False)   ("nothing",)
    ("part", name)   ("each", name, or "" for all)   ("text",)   ("today",)   ("now",)
    ("or", formula, ...)   ("call", function, formula, ...)   ("unsaid",)   ("slot", name)
"""

from __future__ import annotations

import ast
import inspect
import warnings
from collections import Counter, deque
from collections.abc import Callable

from slotnet.errors import Place, did_you_mean
from slotnet.grammar.budget import Budget
from slotnet.grammar.files import Files
from slotnet.grammar.rules import Alias, Expression, Formula, Reference, Rule, WordList, walk
from slotnet.grammar.yaml_nodes import Item
from slotnet.limits import MAX_NESTING
from slotnet.values.bounds import TOO_LARGE
from slotnet.values.functions import FUNCTIONS

_OPERATORS: dict[type, str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
_TAKE_EACH = ("sum", "join")
BUILT_IN_NAMES = ("text", "today", "now")
_TRUTHS = {"true": True, "false": False}
_ALL_PARTS = "parts"
_EXAMPLE = "write it like count * 12, or date(month=5, day=day_number)"

_Read = Callable[[Item, list[Expression]], Formula]
"""It reads a formula, given the expressions whose parts it may name."""


def read_compose(
    item: Item, find: Callable[[Item], list[Rule | Alias]], name_counts: Counter[str], files: Files
) -> None:
    """Each key names a rule. It has a formula, or formulas with the phrases that stand for them."""

    def read(formula: Item, inside: list[Expression]) -> Formula:
        return _Reader(formula, _Parts(inside, name_counts, files.budget, formula.place)).read()

    for name, body in item.pairs():
        with files.faults.noted():
            for named in find(name):
                advice = "give so long a formula to a rule, not to each use of an alias"
                files.budget.spend_on_reuse(body.node, len(body.node.value), name.place, advice)
                _compose(named, name, body, read)


def _compose(named: Rule | Alias, name: Item, body: Item, read: _Read) -> None:
    if isinstance(named, Alias):
        if body.is_mapping:
            raise name.error("an alias cannot have phrases", "give it one formula")
        named.formula = read(body, [named.item])
    elif body.is_mapping:
        _add_phrases(named, body, read)
    elif not named.is_stand_in:
        named.formula = read(body, named.alternatives)


def _add_phrases(rule: Rule, table: Item, read: _Read) -> None:
    entries = WordList(table.place, [], [])
    for formula, phrases in table.pairs():
        meaning = read(formula, [])
        for phrase in phrases.items():
            entries.phrases.append(phrase.text)
            entries.values.append(meaning)
    add_table(rule, entries)


def add_table(rule: Rule, entries: WordList) -> None:
    """A declared name that stands for typed phrases is no list for applications to fill."""
    rule.alternatives[:] = [entries, *(one for one in rule.alternatives if not _is_unfilled(one))]


def _is_unfilled(alternative: Expression) -> bool:
    return isinstance(alternative, WordList) and not alternative.phrases


class _Parts:
    """The rules and aliases that a match of some expressions may hold.

    They are searched nearest first, and only until all that have the wanted name are found.
    """

    def __init__(
        self, inside: list[Expression], name_counts: Counter[str], budget: Budget, place: Place
    ) -> None:
        self._name_counts = name_counts
        self._budget = budget
        self._place = place
        self._pending = deque([inside])
        self._found: dict[str, dict[Rule | Alias, None]] = {}

    def named(self, name: str) -> list[Rule | Alias]:
        while self._pending and len(self._found.get(name, ())) < self._name_counts[name]:
            self._search(self._pending.popleft())
        return list(self._found.get(name, ()))

    def names(self) -> list[str]:
        while self._pending:
            self._search(self._pending.popleft())
        return list(self._found)

    def _search(self, expressions: list[Expression]) -> None:
        visited = list(walk(expressions))
        advice = "give the parts that formulas use names that no other rule has"
        self._budget.spend(2 + len(visited) // 3, self._place, advice)
        for expression, _ in visited:
            if isinstance(expression, Alias):
                self._found.setdefault(expression.name, {})[expression] = None
            elif isinstance(expression, Reference) and expression.rule:
                namesakes = self._found.setdefault(expression.rule.name, {})
                if expression.rule not in namesakes:
                    namesakes[expression.rule] = None
                    self._pending.append(expression.rule.alternatives)


class _Reader:
    def __init__(self, item: Item, parts: _Parts) -> None:
        self._item = item
        self._text = f"({item.text}\n)"
        self._parts = parts

    def read(self) -> Formula:
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(self._text, mode="eval")
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise self._item.error(
                "this is no formula", f"{_EXAMPLE}; inside {{ }}, quote one with a comma"
            ) from None
        return self._formula(tree.body, 0)

    def _formula(self, node: ast.expr, depth: int) -> Formula:
        if depth > MAX_NESTING:
            raise self._item.error(
                "this formula nests too deep", "give a part of it to a rule of its own"
            )
        match node:
            case (
                ast.Constant(value=int(big)) | ast.UnaryOp(operand=ast.Constant(value=int(big)))
            ) if big >= TOO_LARGE:
                raise self._item.error("this number is too large", "use a smaller one")
            case ast.Constant(value=None):
                return ("nothing",)
            case ast.Constant(value=bool(truth)):
                return "truth", truth
            case ast.Constant(value=int(constant) | str(constant)):
                return "constant", constant
            case ast.Constant(value=float(fraction)):
                return "decimal", repr(fraction)
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int(constant))):
                return "constant", -constant
            case ast.Name(id=name):
                return self._name(name)
            case ast.BoolOp(op=ast.Or(), values=choices):
                return "or", *(self._formula(choice, depth + 1) for choice in choices)
            case ast.BinOp(left=left, op=operator, right=right) if type(operator) in _OPERATORS:
                sides = self._formula(left, depth + 1), self._formula(right, depth + 1)
                return "call", _OPERATORS[type(operator)], *sides
            case ast.Call(func=ast.Name(id="slot"), args=[ast.Name() | ast.Attribute() as path]):
                return "slot", ast.unparse(path)
            case ast.Call(func=ast.Name(id=function)):
                return self._call(function, node, depth + 1)
        written = ast.get_source_segment(self._text, node)
        raise self._item.error(f"a formula cannot hold '{written}'", _EXAMPLE)

    def _name(self, name: str) -> Formula:
        if parts := self._parts.named(name):
            for part in parts:
                part.is_in_formula = True
            return "part", name
        if name in BUILT_IN_NAMES:
            return (name,)
        if name in _TRUTHS:
            return "truth", _TRUTHS[name]
        advice = f"use a rule inside it, or for text write \"'{name}'\""
        known = [*self._parts.names(), *BUILT_IN_NAMES]
        raise self._item.error(
            f"the rule has no part named '{name}'", did_you_mean(name, known, advice)
        )

    def _call(self, name: str, call: ast.Call, depth: int) -> Formula:
        if name not in FUNCTIONS:
            known = [function for function in FUNCTIONS if function.isidentifier()]
            advice = f"use one of: {', '.join(known)}"
            raise self._item.error(f"no function named '{name}'", did_you_mean(name, known, advice))
        signature = inspect.signature(FUNCTIONS[name])
        signature = signature.replace(
            parameters=[one for one in signature.parameters.values() if one.name != "today"]
        )
        read = self._each if name in _TAKE_EACH else self._formula
        arguments = [read(argument, depth) for argument in call.args]
        keywords = {str(keyword.arg): read(keyword.value, depth) for keyword in call.keywords}
        try:
            bound = signature.bind(*arguments, **keywords)
        except TypeError as error:
            raise self._item.error(
                f"{name}: {error}", f"it takes: {', '.join(signature.parameters)}"
            ) from None
        bound.apply_defaults()
        return "call", name, *(argument or ("unsaid",) for argument in bound.args)

    def _each(self, node: ast.expr, depth: int) -> Formula:
        if isinstance(node, ast.Name) and node.id == _ALL_PARTS and not self._parts.named(node.id):
            return "each", ""
        formula = self._formula(node, depth)
        return ("each", formula[1]) if formula[0] == "part" else formula
