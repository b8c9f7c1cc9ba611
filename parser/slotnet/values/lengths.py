"""Lengths of time, for formulas. One that holds months is a `relativedelta`."""

import re
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from functools import lru_cache
from typing import Any

from slotnet.values.numbers import numeric

DAY = timedelta(days=1)
_DAYS_IN_A_MONTH = 30
_WORKDAYS_IN_A_WEEK = 5
DAYS_IN_EVERY_MONTH = 28
_ISO_LENGTH = (
    r"(-?)P(?=.)(?:(N)Y)?(?:(N)M)?(?:(N)W)?(?:(N)D)?"
    r"(?:T(?=.)(?:(N)H)?(?:(N)M)?(?:(N(?:\.N)?)S)?)?"
).replace("N", "[0-9]{1,9}")

# Formulas ask for the same few units again and again.
_remembered = lru_cache(maxsize=64, typed=True)


@_remembered
def seconds(count: Any) -> timedelta:
    return timedelta(0, float(numeric(count)))


@_remembered
def minutes(count: Any) -> timedelta:
    return timedelta(0, float(numeric(count) * 60))


@_remembered
def hours(count: Any) -> timedelta:
    return timedelta(0, float(numeric(count) * 3600))


@_remembered
def days(count: Any) -> timedelta:
    return timedelta(0, float(numeric(count) * 86400))


@_remembered
def weeks(count: Any) -> timedelta:
    return days(numeric(count) * 7)


@_remembered
def months(count: Any) -> Any:
    """A part of a month is counted in days, thirty to the month."""
    from dateutil.relativedelta import relativedelta  # Few utterances need it.

    if type(count) is int:
        return relativedelta(months=count)
    whole, days_over = divmod(Decimal(round(numeric(count) * _DAYS_IN_A_MONTH)), _DAYS_IN_A_MONTH)
    return relativedelta(months=int(whole), days=int(days_over))


def iso_length(text: str, takes_months: bool = False) -> Any:
    """Read a duration of ISO 8601, such as P1DT2H30M. With `takes_months`, it is a `relativedelta`.

    Raises ValueError or OverflowError.
    """
    found = re.fullmatch(_ISO_LENGTH, text)
    if found is None:
        raise ValueError(text)
    sign, *counts, last = found.groups("0")
    year_count, month_count, week_count, day_count, hour_count, minute_count = map(int, counts)
    length = timedelta(7 * week_count + day_count, float(last), 0, 0, minute_count, hour_count)
    if takes_months:
        length += months(12 * year_count + month_count)
    elif year_count or month_count:
        raise ValueError(text)
    return -length if sign else length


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
    whole, rest = months(months_in(length) * numeric(factor)), beside_months(length)
    return whole + rest * float(factor) if rest else whole


def moved(start: Any, length: Any) -> Any:
    """Months and whole days keep the time on the clock. What is left over is real time."""
    if has_months(length):
        start, length = _months_later(start, months_in(length)), beside_months(length)
    if type(start) is date:
        if length.seconds:
            raise ValueError("a date can only move by whole days")
        return start + length
    whole_days = timedelta(int(length / DAY))
    return elapsed(start + whole_days, length - whole_days)


def _months_later(start: Any, count: int) -> Any:
    if start.day > DAYS_IN_EVERY_MONTH:
        return start + months(count)
    year, month = divmod(12 * start.year + start.month - 1 + count, 12)
    return start.replace(year, month + 1)  # It is several times as fast as `relativedelta`.


def last_day(start: date, length: Any) -> date:
    """The last day of the period of that length."""
    after: date = moved(start, length)
    return after - DAY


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
