"""A value as plain data for JSON, and as text for people."""

from datetime import date, datetime, time, timedelta
from decimal import Decimal

from slotnet.values.kinds import Money, OpenDateTime, OpenTime, Range
from slotnet.values.lengths import beside_months, has_months, months_in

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
        return _iso_time(value)
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, timedelta):
        return _iso_duration(value)
    if isinstance(value, OpenTime):
        return _plain_open_time(value)
    if isinstance(value, OpenDateTime):
        return {"date": value.date.isoformat(), **_plain_open_time(value.time)}
    if isinstance(value, Range):
        ends = {"start": plain(value.start), "end": plain(value.end)}
        return {**ends, "strict": True} if value.is_strict else ends
    if isinstance(value, list | tuple):
        return [plain(member) for member in value]
    if isinstance(value, dict):
        return {str(key): plain(member) for key, member in value.items()}
    return _iso_months(value) if has_months(value) else str(value)


def with_currency(value: object) -> object:
    """As `plain`, but an amount of money says its currency."""
    if type(value) is str:
        return value
    if type(value) is Money:
        return {"amount": plain(value), "currency": value.currency}
    if isinstance(value, Range):
        ends = {"start": with_currency(value.start), "end": with_currency(value.end)}
        return {**ends, "strict": True} if value.is_strict else ends
    return plain(value)


def shown(value: object) -> str:
    """The value as one piece of text."""
    if isinstance(value, str):
        return value
    if isinstance(value, OpenTime | OpenDateTime):
        return str(value) if value.tzinfo is None else f"{value}[{value.tzinfo}]"
    if isinstance(value, Range) and value.is_strict:
        ends = zip("><", value, strict=True)
        return " ".join([sign + shown(end) for sign, end in ends if end is not None])
    if isinstance(value, Range):
        return f"{shown(value.start)}/{shown(value.end)}"
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(plain(value))


def _plain_number(number: Decimal) -> object:
    if number.is_finite() and number == int(number):
        return plain(int(number))
    return float(number) if Decimal(repr(float(number))) == number else str(number)


def _plain_open_time(clock: OpenTime) -> dict[str, object]:
    form: dict[str, object] = {"hour": clock.hour, "minute": clock.minute, "half": None}
    return form if clock.tzinfo is None else {**form, "zone": str(clock.tzinfo)}


def _iso_time(value: time | datetime) -> str:
    """With no date, a zone that changes its clocks has no offset, so it is named instead."""
    text = value.isoformat(timespec="auto" if value.second or value.microsecond else "minutes")
    has_no_offset = value.tzinfo is not None and value.utcoffset() is None
    return f"{text}[{value.tzinfo}]" if has_no_offset else text


def _iso_months(length: object) -> str:
    count, rest = months_in(length), beside_months(length)
    if not count:
        return _iso_duration(rest)
    calendar = "".join(
        [f"{n}{unit}" for n, unit in zip(divmod(abs(count), 12), "YM", strict=True) if n]
    )
    return f"{'-' if count < 0 else ''}P{calendar}{_iso_duration(abs(rest))[1:] if rest else ''}"


def _iso_duration(length: timedelta) -> str:
    sign, length = "-" if length.days < 0 else "", abs(length)
    minutes, seconds = divmod(length.seconds, 60)
    exact_seconds = f"{seconds}.{length.microseconds:06}".rstrip("0").rstrip(".")
    counts = str(minutes // 60), str(minutes % 60), exact_seconds
    clock = "".join([n + unit for n, unit in zip(counts, "HMS", strict=True) if n != "0"])
    if not length.days:
        return f"{sign}PT{clock or '0S'}"
    return f"{sign}P{length.days}D{'T' if clock else ''}{clock}"
