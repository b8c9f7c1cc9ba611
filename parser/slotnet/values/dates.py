"""Dates, for formulas."""

from __future__ import annotations

from contextlib import suppress
from datetime import date, timedelta
from typing import Any, NamedTuple

from slotnet.values.kinds import Range

_MOST_YEARS_BETWEEN_LEAP_DAYS = 8


class OpenDate(NamedTuple):
    """A date said without its year. It stays so until it is used, since a range may move it."""

    since: date
    month: int | None
    day: int | None
    weekday: int | None

    def resolved(self) -> date:
        """The first day that fits, from `since` on."""
        if self.day is None and self.month is None:
            return _on_weekday(self.since, self.weekday)
        for year in range(self.since.year, self.since.year + _MOST_YEARS_BETWEEN_LEAP_DAYS + 1):
            for month in range(1, 13) if self.month is None else [self.month]:
                with suppress(ValueError):
                    day = _on_weekday(date(year, month, self.day or 1), self.weekday)
                    is_ahead = day >= (self.since if self.day else self.since.replace(day=1))
                    if is_ahead and (self.month is not None or day.day == self.day):
                        return day
        raise ValueError("there is no such date")


def _on_weekday(day: date, weekday: int | None) -> date:
    return day if weekday is None else day + timedelta(days=(weekday - day.isoweekday()) % 7)


def resolved(value: Any) -> Any:
    return value.resolved() if type(value) is OpenDate else value


def calendar_date(
    year: Any = None, month: Any = None, day: Any = None, weekday: Any = None, *, today: date
) -> OpenDate | date:
    """`weekday` counts from 1 for Monday. With a month, it moves the date on to such a day."""
    year = year.year if isinstance(year, date) else year
    month = month.month if isinstance(month, date) else month
    for part in year, month, day, weekday:
        if part is not None and not isinstance(part, int):
            raise ValueError(f"'{part}' is not a whole number")
    if day == 0:
        raise ValueError("there is no such date")
    if year is None:
        return OpenDate(today, month, day, weekday)
    found = OpenDate(date(year, 1, 1), month, day, weekday).resolved()
    if found.year != year:
        raise ValueError("there is no such date")
    return found


def since(day: Any, start: Any = None) -> Any:
    """The first such day from `start` on. A full date stays as it is."""
    if type(day) is OpenDate and start is not None:
        return day._replace(since=resolved(start)).resolved()
    return day


def date_range(start: Any, end: Any) -> Range:
    """The end follows the start. A start that says less than the end comes just before it."""
    if type(start) is OpenDate and start.day and not start.month and _has_month(end):
        end = resolved(end)
        return Range(since(start, end + months(-1) + timedelta(days=1)), end)
    if type(start) is OpenDate and start.month and type(end) is date:
        return Range(since(start, end + months(-12) + timedelta(days=1)), end)
    start = resolved(start)
    if type(end) is OpenDate and not (end.month or end.weekday) and end.day >= start.day:
        return Range(start, calendar_date(start.year, start.month, end.day, today=start))
    return Range(start, since(end, start))


def _has_month(day: Any) -> bool:
    return type(day) is not OpenDate or day.month is not None


def week_of(day: Any) -> Range:
    monday = resolved(day) - timedelta(days=resolved(day).weekday())
    return Range(monday, monday + timedelta(days=6))


def month_of(day: Any) -> Range:
    first = resolved(day).replace(day=1)
    return Range(first, first + months(1) - timedelta(days=1))


def months(count: Any) -> Any:
    from dateutil.relativedelta import relativedelta  # Few utterances need it.

    return relativedelta(months=count)


def easter(start: Any) -> date:
    """The first Western Easter Sunday from `start` on."""
    from dateutil.easter import easter as easter_of

    first: date = resolved(start)
    return min(day for day in map(easter_of, (first.year, first.year + 1)) if day >= first)
