"""Ranges between two values, and ranges with one end, for formulas."""

from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from slotnet.values import clock
from slotnet.values.bounds import bounded
from slotnet.values.dates import OpenDate, calendar_date, resolved, since
from slotnet.values.kinds import Money, OpenDateTime, OpenTime, Range, StrictRange
from slotnet.values.lengths import DAY
from slotnet.values.periods import end_of, start_of

_ON_THE_CLOCK = time, OpenTime, datetime, OpenDateTime


def between(start: Any, end: Any) -> Range:
    """Each end takes what it leaves unsaid from the other, such as a year or a currency."""
    if isinstance(start, Range) and isinstance(end, Range) and None in start and None in end:
        return _between_bounds(start, end)
    if isinstance(start, Range) and isinstance(start.start, _ON_THE_CLOCK):
        start = start.start
    if isinstance(end, Range) and isinstance(end.end, _ON_THE_CLOCK):
        end = end.end
    if isinstance(start, time | OpenTime) and isinstance(end, time | OpenTime):
        return clock.time_range(start, end)
    if isinstance(start, datetime | OpenDateTime) or isinstance(end, datetime | OpenDateTime):
        return clock.moment_range(resolved(start), resolved(end))
    if _is_period(start) and _is_period(end):
        return _date_range(start, end)
    if isinstance(start, int | Decimal) and isinstance(end, int | Decimal):
        start, end = _priced_like(start, end), _priced_like(end, start)
    ends = Range(resolved(start), end)
    bounded(ends)
    return ends


def _between_bounds(first: Range, second: Range) -> Range:
    """What two ranges with one end each have in common, as "over 5 but under 10" says."""
    lower, upper = (first, second) if first.end is None else (second, first)
    if lower.start is None or upper.end is None:
        raise ValueError("both limits are on the same side")
    if lower.is_strict != upper.is_strict:
        raise ValueError("one end of the range is included, and the other is not")
    return type(lower)(*between(lower.start, upper.end))


def _priced_like(amount: Any, other: Any) -> Any:
    if type(other) is Money and getattr(amount, "currency", None) is None:
        return Money(amount, other.currency)
    return amount


def _is_period(value: Any) -> bool:
    return isinstance(value.start if type(value) is Range else value, date | OpenDate)


def _date_range(start: Any, end: Any) -> Range:
    """The end follows the start. A start that says less than the end comes just before it."""
    if type(start) is OpenDate and _says_less(start, end):
        return Range(start.last_start(start_of(end)), end_of(end))
    first = start_of(start)
    if type(start) is type(end) is OpenDate and start.month and end.month:
        begun = start.last_start(start.since)  # "april to june" is not over in May.
        first = begun if end_of(since(end, begun)) >= start.since else first
    if (
        type(end) is OpenDate
        and end.day
        and not (end.month or end.weekday)
        and end.day >= first.day
    ):
        return Range(first, calendar_date(first.year, first.month, end.day, today=first))
    last = end_of(since(end, first))
    if last < first:
        raise ValueError("the range ends before it starts")
    return Range(first, last)


def _says_less(start: OpenDate, end: Any) -> bool:
    if type(end) is OpenDate:
        return bool(start.day and not start.month and end.month)
    return bool(start.day or start.month or start_of(start) > end_of(end))


def bound(value: Any, sign: Any = None) -> Any:
    """All that is "<", "<=", ">" or ">=" the value. An excluded day gives way to its neighbour."""
    if sign is None:
        return value
    if sign not in ("<", "<=", ">", ">="):
        raise ValueError(f"'{sign}' is none of <, <=, > and >=")
    end = start_of(value) if sign in ("<", ">=") else end_of(value)
    kind = Range if "=" in sign or type(end) is date else StrictRange
    if "=" not in sign and type(end) is date:
        end += DAY if sign == ">" else -DAY
    return kind(None, end) if "<" in sign else kind(end, None)
