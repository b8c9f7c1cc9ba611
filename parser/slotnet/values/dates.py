"""Dates, for formulas."""

from __future__ import annotations

from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from slotnet.values.kinds import OpenDateTime, Range
from slotnet.values.lengths import DAY, DAYS_IN_EVERY_MONTH, last_day, moved, scaled

_MOST_YEARS_BETWEEN_LEAP_DAYS = 8
_DAYS_TO_LOOK_BACK = 7, 62, 400, 366 * _MOST_YEARS_BETWEEN_LEAP_DAYS
_MONTHS = range(1, 13)
_MOST_YEARS_AHEAD = 20
"""How far in the future a year of two digits may lie."""


class OpenDate(NamedTuple):
    """A day or a period that comes again and again, as "friday", "easter" and "june" do.

    It stays open until it is used, since the words around it may say which one is meant.
    """

    since: date
    month: int | None
    day: int | None
    weekday: int | None
    easter: int | None = None
    """Days from Easter Sunday."""
    length: Any = None
    """For a period. The other fields then give its first day."""

    def resolved(self) -> Any:
        """The first that is not over by `since`."""
        if self.length is not None:
            return self.starting(self.first_start(moved(self.since, scaled(self.length, -1)) + DAY))
        is_month = self.month is not None and self.day is None
        return self.first_start(self.since.replace(day=1) if is_month else self.since)

    def starting(self, start: date) -> Any:
        return start if self.length is None else Range(start, last_day(start, self.length))

    def first_start(self, earliest: date) -> date:
        if self.easter is not None:
            return easter(earliest - timedelta(self.easter)) + timedelta(self.easter)
        if self.day is None and self.month is None:
            return _moved_to_weekday(earliest, self.weekday)
        is_in_every_year = self.month in _MONTHS and 0 < (self.day or 1) <= DAYS_IN_EVERY_MONTH
        if is_in_every_year and self.month and self.weekday is None:
            day = date(earliest.year, self.month, self.day or 1)
            return day if day >= earliest else day.replace(earliest.year + 1)
        for year in range(earliest.year, earliest.year + _MOST_YEARS_BETWEEN_LEAP_DAYS + 1):
            first_month = earliest.month if year == earliest.year else 1
            for month in range(first_month, 13) if self.month is None else [self.month]:
                try:
                    day = _moved_to_weekday(date(year, month, self.day or 1), self.weekday)
                except ValueError:
                    continue
                if day >= earliest and (self.month is not None or day.day == self.day):
                    return day
        raise ValueError("there is no such date")

    def last_start(self, latest: date) -> date:
        for back in _DAYS_TO_LOOK_BACK:
            found = self.first_start(latest - timedelta(back - 1))
            if found <= latest:
                while (following := self.first_start(found + DAY)) <= latest:
                    found = following
                return found
        raise ValueError("there is no such date")


def _moved_to_weekday(day: date, weekday: int | None) -> date:
    return day if weekday is None else day + timedelta((weekday - day.isoweekday()) % 7)


def resolved(value: Any) -> Any:
    return value.resolved() if type(value) is OpenDate else value


def calendar_date(
    year: Any = None,
    month: Any = None,
    day: Any = None,
    weekday: Any = None,
    easter: Any = None,
    *,
    today: date,
) -> Any:
    """`weekday` counts from 1 for Monday. With a month, it moves the date on to such a day."""
    year = year.year if isinstance(year, date) else year
    month = month.month if isinstance(month, date) else month
    for part in year, month, day, weekday, easter:
        if part is not None and type(part) is not int:
            raise ValueError(f"'{part}' is not a whole number")
    if day == 0:
        raise ValueError("there is no such date")
    if year is None:
        return OpenDate(today, month, day, weekday, easter)
    found = OpenDate(date(year, 1, 1), month, day, weekday, easter).resolved()
    if found.year != year:
        raise ValueError("there is no such date")
    return found


def iso(text: str) -> date:
    """A date or a moment as ISO 8601 writes it."""
    text = text.upper()
    try:
        return datetime.fromisoformat(text) if "T" in text else date.fromisoformat(text)
    except ValueError:
        raise ValueError("there is no such date") from None


def full_year(year: int, reference: date) -> int:
    """The year that ends in these two digits, and is at most twenty years ahead."""
    latest = reference.year + _MOST_YEARS_AHEAD
    return year if year >= 100 else latest - (latest - year) % 100


def since(day: Any, start: Any = None) -> Any:
    """The first such day from `start` on. A full date stays as it is."""
    if type(day) is OpenDate and start is not None:
        return day._replace(since=_day_of(resolved(start))).resolved()
    return day


def in_place_of(day: OpenDate, earlier: Any) -> Any:
    """A correction, in the year, the month or the week of the date that it takes back.

    It keeps only what the earlier date says and it does not, and it moves no day into the past.
    """
    if day.length is not None:
        return day.resolved()
    is_yearly = day.month is not None or day.easter is not None
    if type(earlier) is OpenDate and earlier.month is not None and day.day and not is_yearly:
        earlier = earlier.resolved()
    if type(earlier) is not date:
        return day.resolved()
    if is_yearly:
        start = earlier.replace(month=1, day=1)
    else:
        start = earlier.replace(day=1) if day.day else earlier - DAY * earlier.weekday()
    is_past = (earlier.year, earlier.month) < (day.since.year, day.since.month)
    return since(day, start if is_past else max(start, day.since))


def _day_of(start: Any) -> Any:
    if isinstance(start, datetime):
        return start.date()
    return start.date if isinstance(start, OpenDateTime) else start


def recent(day: Any) -> Any:
    """The last such day or period that has begun. A full date stays as it is."""
    return day.starting(day.last_start(day.since)) if type(day) is OpenDate else day


def easter(start: Any) -> date:
    """The first Western Easter Sunday from `start` on."""
    from dateutil.easter import easter as easter_of

    first: date = resolved(start)
    return min(day for day in map(easter_of, (first.year, first.year + 1)) if day >= first)
