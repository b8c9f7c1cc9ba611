"""The types of value that Python has none for."""

from __future__ import annotations

import datetime
from datetime import time
from decimal import Decimal
from typing import Any, NamedTuple


class OpenTime(NamedTuple):
    """A time on the twelve-hour clock, said without its half of the day."""

    hour: int
    """From 1 to 12."""
    minute: int

    @property
    def tzinfo(self) -> datetime.tzinfo | None:
        return None

    @property
    def am(self) -> time:
        return time(self.hour % 12, self.minute, tzinfo=self.tzinfo)

    @property
    def pm(self) -> time:
        return time(self.hour % 12 + 12, self.minute, tzinfo=self.tzinfo)

    def __str__(self) -> str:
        return f"{self.hour}:{self.minute:02}?"


class _ZonedOpenTime(OpenTime):
    """The zone is no field, so that every `OpenTime` unpacks to an hour and a minute."""

    zone: datetime.tzinfo

    @property
    def tzinfo(self) -> datetime.tzinfo:
        return self.zone

    def __eq__(self, other: object) -> bool:
        return super().__eq__(other) is True and self.zone == getattr(other, "tzinfo", None)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return super().__hash__()

    def __repr__(self) -> str:
        return f"OpenTime(hour={self.hour}, minute={self.minute}, tzinfo={self.zone!r})"


def open_time(hour: int, minute: int, zone: datetime.tzinfo | None) -> OpenTime:
    if zone is None:
        return OpenTime(hour, minute)
    zoned = _ZonedOpenTime(hour, minute)
    zoned.zone = zone
    return zoned


class OpenDateTime(NamedTuple):
    """A date, with a time that was said without its half of the day."""

    date: datetime.date
    time: OpenTime

    @property
    def am(self) -> datetime.datetime:
        return datetime.datetime.combine(self.date, self.time.am)

    @property
    def pm(self) -> datetime.datetime:
        return datetime.datetime.combine(self.date, self.time.pm)

    @property
    def tzinfo(self) -> datetime.tzinfo | None:
        return self.time.tzinfo

    def __str__(self) -> str:
        return f"{self.date}T{self.time}"


class Range(NamedTuple):
    """Two values, and all between them. An end that is `None` sets no limit."""

    start: Any
    end: Any

    @property
    def is_strict(self) -> bool:
        """Whether its ends are themselves excluded, as in "under 400"."""
        return False


class StrictRange(Range):
    """A range whose ends are excluded."""

    __slots__ = ()

    @property
    def is_strict(self) -> bool:
        return True


class Money(Decimal):
    """An amount that knows its currency, if that was said."""

    currency: str | None

    def __new__(cls, amount: Decimal | int | str, currency: str | None = None) -> Money:
        money = super().__new__(cls, amount)
        money.currency = currency
        return money

    def __reduce__(self) -> tuple[Any, ...]:
        return Money, (str(self), self.currency)

    def __repr__(self) -> str:
        return f"Money({str(self)!r}, {self.currency!r})"
