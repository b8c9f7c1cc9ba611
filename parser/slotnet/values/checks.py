"""Functions for formulas that test one part of a value against another.

Each returns the value and whether the test holds. If it does not, the parse gets a doubt.
"""

from typing import Any

from slotnet.values.dates import resolved


def on_weekday(date: Any, weekday: Any = None) -> tuple[Any, bool]:
    return date, weekday is None or resolved(date).isoweekday() == weekday
