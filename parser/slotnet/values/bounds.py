"""Keep what formulas make small, since formulas of formulas can square a value again and again."""

from decimal import Decimal
from typing import Any

from slotnet.limits import MAX_RANGE_ENDS, MAX_VALUE_CHARACTERS, MAX_VALUE_DIGITS
from slotnet.values.kinds import Range

TOO_LARGE: int = 10**MAX_VALUE_DIGITS


def bounded(value: Any) -> Any:
    """The value itself. Raises ValueError if it is past a limit."""
    if isinstance(value, int):
        is_long = not -TOO_LARGE < value < TOO_LARGE
    elif isinstance(value, Decimal):
        is_long = not -MAX_VALUE_DIGITS <= value.adjusted() < MAX_VALUE_DIGITS
    elif isinstance(value, Range):
        is_long = False
        if _count_ends(value) > MAX_RANGE_ENDS:
            raise ValueError(f"the ranges in this range have more than {MAX_RANGE_ENDS} ends")
    else:  # A count of months holds a number.
        is_long = abs(getattr(value, "years", 0)) >= TOO_LARGE
    if is_long:
        raise ValueError(f"the number has more than {MAX_VALUE_DIGITS:,} digits")
    return value


def check_length(characters: int) -> None:
    """Raise ValueError before a text is made that would be too long."""
    if characters > MAX_VALUE_CHARACTERS:
        raise ValueError(f"the text has more than {MAX_VALUE_CHARACTERS:,} characters")


def _count_ends(value: Any) -> int:
    return _count_ends(value.start) + _count_ends(value.end) if isinstance(value, Range) else 1
