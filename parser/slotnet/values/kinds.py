"""The types of value that Python has none for."""

from __future__ import annotations

from datetime import time
from decimal import Decimal
from typing import Any, NamedTuple


class OpenTime(NamedTuple):
    """A time on the twelve-hour clock, said without its half of the day."""

    hour: int
    """From 1 to 12."""
    minute: int

    @property
    def am(self) -> time:
        return time(self.hour % 12, self.minute)

    @property
    def pm(self) -> time:
        return time(self.hour % 12 + 12, self.minute)

    def __str__(self) -> str:
        return f"{self.hour}:{self.minute:02}?"


class Range(NamedTuple):
    """Two values, and all between them."""

    start: Any
    end: Any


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
