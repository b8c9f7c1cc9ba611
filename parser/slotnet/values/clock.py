"""Times of day, their zones, and a time on a date, for formulas."""

import re
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from typing import Any

from slotnet.values.dates import resolved
from slotnet.values.kinds import OpenDateTime, OpenTime, Range, open_time
from slotnet.values.lengths import DAY

_DIGITS = re.compile(r"(\d\d??)\D?(\d\d)?(?::(\d\d))?(?!\d)")
_NOON = 12


def time_of_day(hour: Any, minute: Any = None, half: Any = None) -> time | OpenTime:
    """`hour` is a number, digits such as "5:30", or a time. `half` is the hour at which the
    twelve hours that are meant begin."""
    if isinstance(hour, datetime):
        return hour.timetz().replace(second=0, microsecond=0)
    is_open, second, zone = True, 0, None
    if isinstance(hour, str):
        found = _DIGITS.search(hour)
        if found is None:
            raise ValueError(f"'{hour}' is no time")
        is_open, second = not (found[1].startswith("0") or found[3]), int(found[3] or 0)
        hour, minute = int(found[1]), int(found[2]) if found[2] else minute
    elif isinstance(hour, time | OpenTime):
        if minute is None and half is None and type(hour) is OpenTime:
            return hour
        is_open, second, zone = isinstance(hour, OpenTime), getattr(hour, "second", 0), hour.tzinfo
        hour, minute = hour.hour, minute or hour.minute
    minute = minute or 0
    if not (0 <= hour <= 24 and 0 <= minute < 60 and second < 60):
        raise ValueError("there is no such time")
    said = time(hour % 24, minute, second, 0, zone)
    if half is not None and 1 <= hour <= 12:
        return time((half + (hour - half) % 12) % 24, minute, second, 0, zone)
    return open_time(hour, minute, zone) if is_open and 1 <= hour <= 12 else said


def shifted(start: time | OpenTime, length: timedelta) -> time | OpenTime:
    if isinstance(start, OpenTime):
        moved = shifted(start.am, length)
        return open_time(moved.hour % 12 or 12, moved.minute, start.tzinfo)
    return (datetime.combine(date.min, start) + length % DAY).timetz()


def in_zone(value: Any, zone: Any = None) -> Any:
    """The same reading of the clock in a zone, given by its IANA name or its offset from UTC."""
    if zone is None or value is None:
        return value
    if isinstance(value, Range):
        return type(value)(in_zone(value.start, zone), in_zone(value.end, zone))
    if isinstance(value, OpenDateTime):
        return OpenDateTime(value.date, in_zone(value.time, zone))
    if isinstance(value, OpenTime):
        return open_time(value.hour, value.minute, _zone(zone))
    return value.replace(tzinfo=_zone(zone))


def _zone(zone: Any) -> tzinfo:
    if isinstance(zone, tzinfo):
        return zone
    if isinstance(zone, timedelta):
        if abs(zone) >= DAY:
            raise ValueError("there is no such time zone")
        return timezone(zone)
    from zoneinfo import ZoneInfo  # Few utterances need it.

    try:
        return ZoneInfo(zone)
    except (KeyError, OSError):
        raise ValueError(f"this system knows no time zone named '{zone}'") from None


def time_range(start: time | OpenTime, end: time | OpenTime) -> Range:
    """An open end takes the half of the day that makes the range shortest."""
    start, end = (
        in_zone(start, start.tzinfo or end.tzinfo),
        in_zone(end, end.tzinfo or start.tzinfo),
    )
    if isinstance(start, OpenTime) and isinstance(end, time):
        return Range(min(start.am, start.pm, key=lambda one: _minutes_between(one, end)), end)
    if isinstance(end, OpenTime) and isinstance(start, time):
        return Range(start, min(end.am, end.pm, key=lambda one: _minutes_between(start, one)))
    return Range(start, end)


def _minutes_between(start: time, end: time) -> int:
    return (60 * (end.hour - start.hour) + end.minute - start.minute - 1) % (24 * 60)


def on_day(clock: Any, day: Any = None, half: Any = None) -> Any:
    """A time or a range of times on a date. If `half` is a night, its small hours are a day on."""
    if day is None or clock is None:
        return clock
    day = resolved(day)
    if isinstance(clock, Range):
        start, end = on_day(clock.start, day, half), on_day(clock.end, day, half)
        if isinstance(start, datetime) and isinstance(end, datetime) and end <= start:
            end += DAY
        return type(clock)(start, end)
    if isinstance(clock, OpenTime) and half is not None:
        clock = time_of_day(clock, half=half)
    if isinstance(clock, OpenTime):
        return OpenDateTime(day, clock)
    is_past_midnight = half is not None and clock.hour < half - _NOON
    return datetime.combine(day + DAY if is_past_midnight else day, clock)


def moment_range(start: Any, end: Any) -> Range:
    """An end that is only a time is on the day of the other."""
    (first_day, first), (last_day, last) = _day_and_time(start), _day_and_time(end)
    if first is None or last is None:
        return Range(start, end)
    times = time_range(first, last)
    if first_day is None or last_day is None or first_day == last_day:
        found: Range = on_day(times, first_day or last_day)
        return found
    if last_day < first_day:
        raise ValueError("the range ends before it starts")
    zone = times.end.tzinfo
    first, last = in_zone(first, first.tzinfo or zone), in_zone(last, zone)
    return Range(on_day(first, first_day), on_day(last, last_day))


def _day_and_time(value: Any) -> tuple[Any, Any]:
    if isinstance(value, datetime):
        return value.date(), value.timetz()
    if isinstance(value, OpenDateTime):
        return value
    return (None, value) if isinstance(value, time | OpenTime) else (value, None)
