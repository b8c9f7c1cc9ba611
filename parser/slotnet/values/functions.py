"""All that a formula can call. docs/reference/values.md describes each."""

from collections.abc import Callable
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any

from slotnet.values import checks, clock, dates, lengths, numbers, periods, ranges
from slotnet.values.bounds import TOO_LARGE, bounded
from slotnet.values.dates import resolved
from slotnet.values.kinds import Money, OpenDateTime, OpenTime, Range
from slotnet.values.numbers import numeric, tidy

FAULTS = (ValueError, TypeError, ArithmeticError, AttributeError)
"""What a formula raises if the words have no value, as with a date that does not exist."""

# In a formula, a part that was not said is `None`, and drops out of a sum or a product.


def add(*terms: Any) -> Any:
    total: Any = None
    for term in terms:
        if type(total) is int and type(term) is int:
            total += term
            if abs(total) >= TOO_LARGE:
                bounded(total)
        elif term is not None:
            total = term if total is None else _plus(resolved(total), resolved(term))
    return total


def _plus(left: Any, right: Any) -> Any:
    if isinstance(left, time | OpenTime):
        return clock.shifted(left, right)
    if isinstance(left, date) and not isinstance(right, date):
        return lengths.moved(left, right)
    if isinstance(left, OpenDateTime):
        if lengths.beside_months(right) % lengths.DAY:
            raise ValueError("the day depends on whether the time is am or pm")
        return OpenDateTime(left.date + right, left.time)
    if isinstance(left, Range):
        return type(left)(*[None if end is None else _plus(end, right) for end in left])
    if isinstance(left, str | tuple):
        raise ValueError(f"cannot add to '{left}'")
    return _in_currency(bounded(left + right), left, right)


def subtract(left: Any, right: Any) -> Any:
    return left if left is None or right is None else _plus(resolved(left), -right)


def multiply(left: Any, right: Any) -> Any:
    if left is None or right is None:
        return right if left is None else left
    if type(left) is int and type(right) is int:
        return tidy(left * right)
    if isinstance(left, Range):
        return type(left)(*[None if end is None else multiply(end, right) for end in left])
    if isinstance(left, timedelta) or lengths.has_months(left):
        return bounded(lengths.scaled(left, right))
    if isinstance(right, timedelta) or lengths.has_months(right):
        return bounded(lengths.scaled(right, left))
    return _in_currency(tidy(numeric(left) * numeric(right)), left, right)


def divide(left: Any, right: Any) -> Any:
    if left is None or right is None:
        return left
    if numeric(right) == 0:
        raise ValueError("division by zero")
    if isinstance(left, timedelta):
        return left / float(right)
    return _in_currency(tidy(Decimal(numeric(left)) / right), left, right)


def _in_currency(amount: Any, left: Any, right: Any) -> Any:
    priced = left if type(left) is Money and (left.currency or type(right) is not Money) else right
    return Money(amount, priced.currency) if type(priced) is Money else amount


def span(start: Any, end: Any, scale: Any = None) -> Range:
    """The start is multiplied by `scale` too, if it is still the smaller then."""
    if scale is not None and numeric(start) * numeric(scale) < numeric(end):
        start = multiply(start, scale)
    return ranges.between(start, end)


def as_list(*members: Any) -> list[Any]:
    return list(members)


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "+": add,
    "-": subtract,
    "*": multiply,
    "/": divide,
    "sum": add,
    "join": numbers.join,
    "number": numbers.number,
    "digits": numbers.digits,
    "whole": numbers.whole,
    "power": numbers.power,
    "by_letters": numbers.by_letters,
    "money": numbers.money,
    "choose": numbers.choose,
    "words": numbers.words,
    "upper": str.upper,
    "list": as_list,
    "time": clock.time_of_day,
    "in_zone": clock.in_zone,
    "on_day": clock.on_day,
    "seconds": lengths.seconds,
    "minutes": lengths.minutes,
    "hours": lengths.hours,
    "days": lengths.days,
    "weeks": lengths.weeks,
    "months": lengths.months,
    "elapsed": lengths.elapsed,
    "workdays": lengths.workdays,
    "date": dates.calendar_date,
    "iso": dates.iso,
    "full_year": dates.full_year,
    "recent": dates.recent,
    "on_weekday": checks.on_weekday,
    "since": dates.since,
    "easter": dates.easter,
    "week_of": periods.week_of,
    "weekend_of": periods.weekend_of,
    "month_of": periods.month_of,
    "lasting": periods.lasting,
    "step": periods.step,
    "nth": periods.nth,
    "portion": periods.portion,
    "start_of": periods.start_of,
    "end_of": periods.end_of,
    "range": span,
    "bound": ranges.bound,
}
