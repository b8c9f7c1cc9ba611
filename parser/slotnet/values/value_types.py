"""The types that a formula can give, found by trying its functions on examples of each type.

So no table says what a function gives, but for the few that only pass on or join their arguments.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import lru_cache
from itertools import product
from math import prod
from typing import Any, NamedTuple

from slotnet.values.dates import OpenDate
from slotnet.values.functions import FAULTS, FUNCTIONS
from slotnet.values.kinds import Money, OpenDateTime, OpenTime, Range, StrictRange
from slotnet.values.lengths import months


class Type(NamedTuple):
    """All the values of one kind, or just one of them."""

    kind: str
    constant: Any = None
    ends: tuple[Type, ...] = ()
    """For a range: the types of its start and its end."""


Types = frozenset[Type]

UNSAID = Type("unsaid")
NULL = Type("null")
TEXT = Type("text")
ANY = Type("any")
LISTED = "listed"
"""The kind of the entries that a list gets at run time. Its constant is the list's symbol."""
RANGES: dict[str, type[Range]] = {"range": Range, "strict range": StrictRange}

_MOST_CONSTANTS_TRIED = 8
_MOST_TRIALS = 20_000
"""A call that would need more may give anything."""
_KINDS_OF_CONSTANTS = ("text", "truth", "integer", "decimal", "duration", "months")
_TODAY = date(2031, 5, 6)
# Each list rises, so that its pairs make ranges, and takes every branch that gives another type.
_EXAMPLES: dict[str, list[Any]] = {
    "unsaid": [None],
    "null": [None],
    "truth": [False, True],
    "integer": [-1, 0, 1, 2, 15],
    "decimal": [Decimal(1) / 7, Decimal("0.5"), Decimal(2)],
    "money": [Money("0.5"), Money(2, "unit")],
    "text": ["1.5", "5", "5:30", "05:30", "1 2 3 4 5 6 7 8 9", "UTC", "<", "<=", ">", ">="],
    "date": [date(2031, 1, 1), _TODAY, date(2031, 6, 2), date(2032, 12, 31)],
    "time": [time(9, 30), time(17)],
    "moment": [datetime(2031, 5, 6, 9, 30), datetime(2032, 6, 1, 17)],
    "open time": [OpenTime(5, 0), OpenTime(9, 30)],
    "open moment": [OpenDateTime(day, OpenTime(5, 0)) for day in (_TODAY, date(2032, 6, 1))],
    "open day": [OpenDate(_TODAY, None, None, 5), OpenDate(_TODAY, 6, 1, None)],
    "open period": [OpenDate(_TODAY, 6, 1, None, None, months(1))],
    "duration": [timedelta(-1), timedelta(0), timedelta(hours=1), timedelta(1), timedelta(7)],
    "months": [months(-1), months(1)],
}
_EXAMPLES["text"] += [_EXAMPLES[kind][0].isoformat() for kind in ("date", "moment")]
_KINDS = {type(examples[0]): kind for kind, examples in _EXAMPLES.items()} | {type(None): "unsaid"}
RESOLVED = {"open day": Type("date"), "open period": Type("range", None, (Type("date"),) * 2)}


def formula_types(
    formula: Any,
    look_up: Callable[[str, str], Types],
    spend: Callable[[int], None],
    key: str = "part",
) -> Types:
    """`look_up` gives the types of a "part", a "slot", or the "sum" or "join" of parts.

    Its "forms" are texts that stand for all that the rule reads but for the digits, or `UNSAID`.
    `spend` is told how many trials a call needs, even if it is remembered.
    """
    match formula:
        case "constant" | "truth", constant:
            return frozenset({type_of(constant, True)})
        case "decimal", digits:
            return frozenset({type_of(Decimal(digits), True)})
        case "call", "number" | "iso" | "by_letters" as function, ("text",), *others:
            arguments = [formula_types(one, look_up, spend) for one in others]
            return _of_text(function, look_up("forms", ""), *arguments)
        case "part" | "slot" as kind, name:
            return look_up(kind, name)
        case "each", name:
            return look_up(key, name)
        case "or", *choices:
            found = frozenset({UNSAID})
            for choice in choices:
                if UNSAID in found:
                    found = found - {UNSAID} | formula_types(choice, look_up, spend)
            return found
        case "call", function, *arguments:
            types = [formula_types(one, look_up, spend, function) for one in arguments]
            spend(trial_count(types))
            return call_types(function, *types)
    kinds = {"today": "date", "now": "moment", "nothing": "null"}
    return frozenset({Type(kinds.get(formula[0], formula[0]))})


def names_in(formula: Any, key: str = "part") -> set[tuple[str, str]]:
    """All that `formula_types` may look up."""
    match formula:
        case "part" | "slot" | "each" as kind, name:
            return {(key if kind == "each" else kind, name)}
        case "or", *choices:
            return {name for one in choices for name in names_in(one)}
        case "call", function, *arguments:
            return {name for one in arguments for name in names_in(one, function)}
    return set()


def resolved_types(types: Iterable[Type]) -> Types:
    """As a slot gives them: an open date is settled by then."""
    return frozenset(RESOLVED.get(one.kind, one) for one in types)


def is_unfilled(types: Types) -> bool:
    """Whether they are those of a list that gets all its entries at run time."""
    kinds = {one.kind for one in types}
    return LISTED in kinds and TEXT.kind not in kinds


@lru_cache(maxsize=4096)
def call_types(function: str, *arguments: Types) -> Types:
    """A trial that fails adds nothing: its slot would have no value."""
    if not all(arguments):
        return frozenset()
    if function == "sum":
        total = arguments[0] if arguments else frozenset({UNSAID})
        for term in arguments[1:]:
            total = call_types("+", total, term)
        return total
    arguments = tuple(one - {NULL} | {UNSAID} if NULL in one else one for one in arguments)
    if function in ("choose", "by_letters", "join"):
        return _passed_on(function, arguments)
    if function in ("+", "*") and {UNSAID} in arguments:
        return arguments[arguments[0] == {UNSAID}]
    if trial_count(arguments) > _MOST_TRIALS:
        return frozenset({ANY, UNSAID})
    trials = product(*map(_few, arguments))
    return frozenset(found for types in trials for found in _tried(function, types))


def trial_count(arguments: Iterable[Types]) -> int:
    return min(
        _MOST_TRIALS + 1, prod(sum(len(_examples(t)) for t in _few(one)) for one in arguments)
    )


@lru_cache(maxsize=1024)
def _of_text(function: str, forms: Types, *others: Types) -> Types:
    """The rule's own patterns tell whether a numeral can have a point, or a date a time."""
    found: set[Type] = set()
    keys = [key.constant for one in others[::2] for key in one]
    if function != "by_letters":
        for form in forms - {UNSAID}:
            found |= {
                one._replace(constant=None)
                for one in call_types(function, frozenset({form}), *others)
            }
    elif UNSAID not in forms and len(keys) == len(others[1::2]) and {*map(type, keys)} == {str}:
        pairs = [one for pair in zip(keys, others[1::2], strict=True) for one in pair]
        for form in forms:
            found |= FUNCTIONS[function](form.constant, *pairs) or {UNSAID}
    return frozenset(found) or call_types(function, frozenset({TEXT}), *others)


def _passed_on(function: str, arguments: tuple[Types, ...]) -> Types:
    found = {UNSAID} if not arguments or UNSAID in arguments[0] else set()
    if function == "join":
        return frozenset(found | {TEXT})
    if function == "by_letters":
        found.add(UNSAID)
    if arguments[0] != {UNSAID}:
        found.update(*arguments[1:] if function == "choose" else arguments[2::2])
    return frozenset(found)


def _few(types: Types) -> set[Type]:
    """Many constants of a kind give way to the kind."""
    counts = Counter(one.kind for one in types)
    few = set()
    for one in types:
        whole = one._replace(constant=None)
        is_many = counts[one.kind] > _MOST_CONSTANTS_TRIED or whole in types
        few.add(TEXT if one.kind == LISTED else whole if is_many else one)
    return few


@lru_cache(maxsize=16384)
def _tried(function: str, types: tuple[Type, ...]) -> Types:
    needed = types if function in ("+", "*", "date") else types[:1]
    if set(needed) == {UNSAID}:
        return frozenset({UNSAID})
    if function == "+" and UNSAID in types:
        return frozenset(types) - {UNSAID}
    has_nested_range = len(types) > 1 and any(end.ends for one in types for end in one.ends)
    if has_nested_range or any(ANY in (one, *one.ends) for one in types):  # They would multiply.
        return frozenset({ANY, UNSAID})
    is_constant = all(one.constant is not None or one == UNSAID for one in types)
    keywords = {"today": _TODAY} if function == "date" else {}
    found = set()
    for values in product(*map(_examples, types)):
        try:
            value = FUNCTIONS[function](*values, **keywords)
        except FAULTS:
            continue
        found.add(type_of(value[0] if function == "on_weekday" else value, is_constant))
    return frozenset(found)


def _examples(of: Type) -> list[Any]:
    if of.constant is not None:
        return [of.constant]
    if of.kind not in RANGES:
        return _EXAMPLES.get(of.kind, [None])
    starts, ends = map(_examples, of.ends)
    return [RANGES[of.kind](start, ends[-1]) for start in starts[:3]]


def type_of(value: Any, is_constant: bool = False) -> Type:
    if isinstance(value, Range):
        ends = tuple(map(type_of, value))
        return Type("strict range" if value.is_strict else "range", None, ends)
    if isinstance(value, OpenDate):
        return Type("open day" if value.length is None else "open period")
    kind = next((_KINDS[one] for one in type(value).__mro__ if one in _KINDS), ANY.kind)
    return Type(kind, value if is_constant and kind in _KINDS_OF_CONSTANTS else None)
