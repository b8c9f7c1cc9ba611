"""All that a formula can call. docs/values.md describes each."""

from collections.abc import Callable
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any

from slotnet.values import clock, dates, numbers
from slotnet.values.bounds import TOO_LARGE, bounded
from slotnet.values.dates import OpenDate, resolved
from slotnet.values.kinds import Money, OpenTime, Range
from slotnet.values.numbers import numeric, tidy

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
    if isinstance(left, str | tuple):
        raise ValueError(f"cannot add to '{left}'")
    return _in_currency(bounded(left + right), left, right)


def subtract(left: Any, right: Any) -> Any:
    return left if left is None or right is None else _plus(resolved(left), -right)


def multiply(left: Any, right: Any) -> Any:
    if left is None or right is None:
        return right if left is None else left
    if isinstance(left, Range):
        return Range(multiply(left.start, right), multiply(left.end, right))
    if isinstance(left, timedelta):
        return left * float(numeric(right))
    if isinstance(right, timedelta):
        return multiply(right, left)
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
    if isinstance(start, time | OpenTime) and isinstance(end, time | OpenTime):
        return clock.time_range(start, end)
    if isinstance(start, date | OpenDate) and isinstance(end, date | OpenDate):
        return dates.date_range(start, end)
    if isinstance(start, int | Decimal) and isinstance(end, Money) and type(start) is not Money:
        start = Money(start, end.currency)
    ends = Range(resolved(start), _in_currency(end, end, start) if end is not None else None)
    bounded(ends)
    return ends


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "+": add,
    "-": subtract,
    "*": multiply,
    "/": divide,
    "sum": add,
    "join": numbers.join,
    "number": numbers.number,
    "digits": numbers.digits,
    "money": numbers.money,
    "choose": numbers.choose,
    "words": numbers.words,
    "time": clock.time_of_day,
    "seconds": clock.seconds,
    "minutes": clock.minutes,
    "hours": clock.hours,
    "days": clock.days,
    "weeks": clock.weeks,
    "months": dates.months,
    "date": dates.calendar_date,
    "since": dates.since,
    "easter": dates.easter,
    "week_of": dates.week_of,
    "month_of": dates.month_of,
    "range": span,
}
