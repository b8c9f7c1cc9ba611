"""Functions for formulas that test one part of a value against another.

Each returns the value and whether the test holds. If it does not, the parse gets a doubt.
"""

from typing import Any

from slotnet.values.dates import resolved


def on_weekday(date: Any, weekday: Any = None, day: Any = None) -> tuple[Any, bool]:
    """`day` is a second name of the date, as in "tomorrow, the 7th"."""
    if weekday is None and day is None:
        return date, True
    meant = resolved(date)
    return date, weekday in (None, meant.isoweekday()) and resolved(day) in (None, meant)
