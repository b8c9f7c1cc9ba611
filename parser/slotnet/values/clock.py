"""Times of day and durations, for formulas."""

import re
from datetime import datetime, time, timedelta
from typing import Any

from slotnet.values.kinds import OpenTime, Range
from slotnet.values.numbers import numeric

_DIGITS = re.compile(r"(\d\d??)\D?(\d\d)?(?!\d)")
_DAY = timedelta(days=1)


def time_of_day(hour: Any, minute: Any = None, half: Any = None) -> time | OpenTime:
    """`hour` is a number, digits such as "5:30", or a time. `half` is the hour at which the
    twelve hours that are meant begin."""
    is_open = True
    if isinstance(hour, str):
        found = _DIGITS.search(hour)
        if found is None:
            raise ValueError(f"'{hour}' is no time")
        is_open = not found[1].startswith("0")
        hour, minute = int(found[1]), int(found[2]) if found[2] else minute
    elif isinstance(hour, time | OpenTime):
        is_open, hour, minute = isinstance(hour, OpenTime), hour.hour, minute or hour.minute
    if not (0 <= hour <= 24 and 0 <= (minute or 0) < 60):
        raise ValueError("there is no such time")
    said = time(0 if hour == 24 else hour, minute or 0)
    if half is not None and 1 <= hour <= 12:
        return time((half + (hour - half) % 12) % 24, said.minute)
    return OpenTime(hour, said.minute) if is_open and 1 <= hour <= 12 else said


def shifted(start: time | OpenTime, length: timedelta) -> time | OpenTime:
    moved = datetime(2000, 1, 1, start.hour, start.minute) + length % _DAY
    if isinstance(start, OpenTime):
        return OpenTime(moved.hour % 12 or 12, moved.minute)
    return moved.time()


def time_range(start: time | OpenTime, end: time | OpenTime) -> Range:
    """An open end takes the half of the day that makes the range shortest."""
    if isinstance(start, OpenTime) and isinstance(end, time):
        return Range(min(start.am, start.pm, key=lambda one: _minutes_between(one, end)), end)
    if isinstance(end, OpenTime) and isinstance(start, time):
        return Range(start, min(end.am, end.pm, key=lambda one: _minutes_between(start, one)))
    return Range(start, end)


def _minutes_between(start: time, end: time) -> int:
    return (60 * (end.hour - start.hour) + end.minute - start.minute - 1) % (24 * 60)


def seconds(count: Any) -> timedelta:
    return timedelta(seconds=float(numeric(count)))


def minutes(count: Any) -> timedelta:
    return seconds(numeric(count) * 60)


def hours(count: Any) -> timedelta:
    return seconds(numeric(count) * 3600)


def days(count: Any) -> timedelta:
    return seconds(numeric(count) * 86400)


def weeks(count: Any) -> timedelta:
    return days(numeric(count) * 7)
