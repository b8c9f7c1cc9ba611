"""Periods of the calendar, and how to find one day or period from another.

A *period* is a `Range` of dates, or one date. A *series* is what can be counted along the calendar:
a *unit*, which is a length such as `weeks(1)` or `months(3)`, or an `OpenDate` such as "friday".
"""

from datetime import date, datetime, timedelta
from typing import Any

from slotnet.values.clock import shifted
from slotnet.values.dates import OpenDate, resolved
from slotnet.values.kinds import Range
from slotnet.values.lengths import DAY, beside_months, elapsed, months, months_in, moved

_WEEK = timedelta(7)
_MOST_STEPS = 1000


def start_of(period: Any) -> Any:
    period = resolved(period)
    return period.start if isinstance(period, Range) else period


def end_of(period: Any) -> Any:
    period = resolved(period)
    return period.end if isinstance(period, Range) else period


def lasting(start: Any, length: Any) -> Any:
    """The period from `start` on. With a negative length, it is the one that leads up to it."""
    is_negative = (months_in(length) or beside_months(length).days) < 0
    if type(start) is OpenDate and not is_negative:
        return OpenDate(*start[:-1], length)
    start = start_of(start)
    other: Any = moved(start, length) if isinstance(start, date) else shifted(start, length)
    first, last = (other, start) if is_negative else (start, other)
    if type(start) is not date:
        return Range(first, last)
    if first == last:
        raise ValueError("a period of dates needs whole days")
    return Range(first, last - DAY)


def step(series: Any, count: Any, origin: Any) -> Any:
    """The one of the series that is `count` after the origin, or before it. 0 is the one at it."""
    if isinstance(series, date):  # One that has its year is the only one of its kind.
        return series
    count = _whole(count or 0)
    origin = end_of(origin) if count > 0 else start_of(origin)
    if type(series) is not OpenDate:
        return _unit_at(series, origin, count)
    if abs(count) > _MOST_STEPS:
        raise OverflowError
    day = origin.date() if isinstance(origin, datetime) else origin
    if count == 0:
        return series._replace(since=day).resolved()
    if count < 0:  # One that is still going on is not the last.
        day = min(day, start_of(series._replace(since=day)))
    for _ in range(abs(count)):
        day = series.first_start(day + DAY) if count > 0 else series.last_start(day - DAY)
    return series.starting(day)


def _unit_at(unit: Any, origin: Any, count: int) -> Any:
    if size := months_in(unit):
        first = ((12 * origin.year + origin.month - 1) // size + count) * size
        return Range(_month_start(first), _month_start(first + size) - DAY)
    if unit < DAY:
        midnight = origin.replace(hour=0, minute=0, second=0, microsecond=0)
        start = elapsed(origin, unit * count - (origin - midnight) % unit)
        return Range(start, elapsed(start, unit))
    day = origin.date() if isinstance(origin, datetime) else origin
    if unit == DAY:
        return day + unit * count
    monday = day - timedelta(day.weekday()) + unit * count
    return Range(monday, monday + unit - DAY)


def _month_start(months_since_year_zero: int) -> date:
    return date(months_since_year_zero // 12, months_since_year_zero % 12 + 1, 1)


def nth(series: Any, index: Any = None, period: Any = None, count: Any = None) -> Any:
    """The nth of the series within the period, or `count` of them. -1 is the last."""
    if period is None:
        return series
    index = 1 if index is None else _whole(index)
    found = _nth_within(series, index, resolved(period), count)
    if type(period) is OpenDate and end_of(found) < period.since:
        return _nth_within(series, index, step(period, 1, period.since), count)
    return found


def _nth_within(series: Any, index: int, period: Any, count: Any) -> Any:
    first, last = start_of(period), end_of(period)
    if series == _WEEK:  # As in ISO 8601, a week belongs where its Thursday is.
        thursdays = _nth_within(OpenDate(first, None, None, 4), index, period, count)
        return Range(start_of(thursdays) - 3 * DAY, end_of(thursdays) + 3 * DAY)
    if count is not None:
        other = index + (_whole(count) - 1) * (1 if index > 0 else -1)
        ends = [_nth_within(series, one, period, None) for one in sorted((index, other))]
        return Range(start_of(ends[0]), end_of(ends[1]))
    if isinstance(series, date | Range):
        found = series
    elif index > 0:
        found = step(series, index, first - DAY)
    elif type(series) is OpenDate:
        found = step(series, index + 1, series.last_start(last))
    else:
        found = step(series, index + 1, last)
    if index == 0 or not first <= start_of(found) <= last:
        raise ValueError("there is no such date")
    return found


def portion(period: Any, index: Any, count: Any) -> Any:
    """The nth of `count` equal parts of a period: whole months if they divide so, else days."""
    if index is None:
        return period
    first, after = start_of(period), end_of(period) + DAY
    month_count = 12 * (after.year - first.year) + after.month - first.month
    if not 1 <= _whole(index) <= _whole(count) <= (after - first).days:
        raise ValueError("there is no such part")
    if first.day == after.day and month_count % count == 0:
        cuts = [first + months(month_count // count * n) for n in (index - 1, index)]
    else:
        cuts = [first + DAY * round((after - first).days * n / count) for n in (index - 1, index)]
    return Range(cuts[0], cuts[1] - DAY)


def week_of(day: Any) -> Any:
    return _unit_at(_WEEK, start_of(day), 0)


def weekend_of(day: Any) -> Range:
    """The nearest Saturday and Sunday, and the day itself if it is a Friday or a Monday."""
    day = start_of(day)
    first = OpenDate(day - 3 * DAY, None, None, 6).resolved()
    last = first + DAY
    return Range(day if day == first - DAY else first, day if day == last + DAY else last)


def month_of(day: Any) -> Any:
    return _unit_at(months(1), start_of(day), 0)


def _whole(count: Any) -> int:
    if not isinstance(count, int):
        raise ValueError(f"'{count}' is not a whole number")
    return count
