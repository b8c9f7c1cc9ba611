"""Lengths of time, for formulas. One that holds months is a `relativedelta`."""

from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import Any

from slotnet.values.numbers import numeric

DAY = timedelta(days=1)
_DAYS_IN_A_MONTH = 30
_WORKDAYS_IN_A_WEEK = 5


def seconds(count: Any) -> timedelta:
    return timedelta(0, float(numeric(count)))


def minutes(count: Any) -> timedelta:
    return timedelta(0, float(numeric(count) * 60))


def hours(count: Any) -> timedelta:
    return timedelta(0, float(numeric(count) * 3600))


def days(count: Any) -> timedelta:
    return timedelta(0, float(numeric(count) * 86400))


def weeks(count: Any) -> timedelta:
    return days(numeric(count) * 7)


def months(count: Any) -> Any:
    """A part of a month is counted in days, thirty to the month."""
    from dateutil.relativedelta import relativedelta  # Few utterances need it.

    if type(count) is int:
        return relativedelta(months=count)
    whole, days_over = divmod(Decimal(round(numeric(count) * _DAYS_IN_A_MONTH)), _DAYS_IN_A_MONTH)
    return relativedelta(months=int(whole), days=int(days_over))


def has_months(length: Any) -> bool:
    """Whether it is a `relativedelta`, found out without importing the class."""
    return hasattr(length, "leapdays")


def months_in(length: Any) -> int:
    return 12 * length.years + length.months if has_months(length) else 0


def beside_months(length: Any) -> timedelta:
    """What a length holds apart from its months."""
    if isinstance(length, timedelta):
        return length
    clock = 3600 * length.hours + 60 * length.minutes + length.seconds
    return timedelta(length.days, clock, length.microseconds)


def scaled(length: Any, factor: Any) -> Any:
    if isinstance(length, timedelta):
        return length * float(numeric(factor))
    return months(months_in(length) * numeric(factor)) + beside_months(length) * float(factor)


def moved(start: date, length: Any) -> Any:
    """Months and whole days keep the time on the clock. What is left over is real time."""
    if not isinstance(start, datetime) or start.tzinfo is None or isinstance(length, date):
        return start + length
    rest = beside_months(length)
    whole_days = timedelta(int(rest / DAY))
    if has_months(length):
        start += months(months_in(length))
    return elapsed(start + whole_days, rest - whole_days)


def elapsed(start: datetime, length: timedelta) -> datetime:
    """The moment when that much real time has passed, even if the clocks change meanwhile."""
    if start.tzinfo is None:
        return start + length
    return (start.astimezone(UTC) + length).astimezone(start.tzinfo)


def workdays(count: Any, start: date) -> date:
    """The day that many Mondays to Fridays after `start`, or before it."""
    if not isinstance(count, int):
        raise ValueError(f"'{count}' is not a whole number")
    direction = 1 if count > 0 else -1
    whole_weeks, left = divmod(abs(count) - 1, _WORKDAYS_IN_A_WEEK)
    day = start + timedelta(7 * whole_weeks * direction)
    for _ in range(left + 1):
        day += DAY * direction
        while day.weekday() >= _WORKDAYS_IN_A_WEEK:
            day += DAY * direction
    return day if count else start
