"""A value as plain data for JSON, and as text for people."""

from datetime import date, datetime, time, timedelta
from decimal import Decimal

from slotnet.values.kinds import OpenTime, Range

_LARGEST_JSON_INTEGER = 2**63 - 1


def plain(value: object) -> object:
    """The value in JSON's types. A number that they cannot hold exactly becomes text."""
    if value is None or isinstance(value, str | bool | float):
        return value
    if isinstance(value, int):
        return value if abs(value) <= _LARGEST_JSON_INTEGER else str(value)
    if isinstance(value, Decimal):
        return _plain_number(value)
    if isinstance(value, time | datetime):
        return value.isoformat(timespec="auto" if value.second or value.microsecond else "minutes")
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, timedelta):
        return _iso_duration(value)
    if isinstance(value, OpenTime):
        return {"hour": value.hour, "minute": value.minute, "half": None}
    if isinstance(value, Range):
        return {"start": plain(value.start), "end": plain(value.end)}
    if isinstance(value, list | tuple):
        return [plain(member) for member in value]
    if isinstance(value, dict):
        return {str(key): plain(member) for key, member in value.items()}
    return str(value)


def shown(value: object) -> str:
    """The value as one piece of text."""
    if isinstance(value, str | OpenTime):
        return str(value)
    if isinstance(value, Range):
        return f"{shown(value.start)}/{shown(value.end)}"
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(plain(value))


def _plain_number(number: Decimal) -> object:
    if number.is_finite() and number == int(number):
        return plain(int(number))
    return float(number) if Decimal(repr(float(number))) == number else str(number)


def _iso_duration(length: timedelta) -> str:
    sign, length = "-" if length.days < 0 else "", abs(length)
    minutes, seconds = divmod(length.seconds, 60)
    exact_seconds = f"{seconds}.{length.microseconds:06}".rstrip("0").rstrip(".")
    counts = str(minutes // 60), str(minutes % 60), exact_seconds
    clock = "".join([n + unit for n, unit in zip(counts, "HMS", strict=True) if n != "0"])
    if not length.days:
        return f"{sign}PT{clock or '0S'}"
    return f"{sign}P{length.days}D{'T' if clock else ''}{clock}"
