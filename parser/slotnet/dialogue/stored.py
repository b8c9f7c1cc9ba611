"""Typed values as JSON. One that it has no type for is an object with one key, as `$date`."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from decimal import Decimal
from typing import Any

from slotnet.values.forms import plain
from slotnet.values.kinds import Money, OpenDateTime, OpenTime, Range, StrictRange, open_time
from slotnet.values.lengths import has_months, iso_length

FAULTS = (ValueError, TypeError, ArithmeticError, LookupError, AttributeError, OSError)
"""What reading a damaged value may raise."""


def stored(value: Any) -> Any:
    """Raises TypeError for an object that only a converter could have given."""
    if value is None or type(value) in (str, bool, int):
        return value
    if type(value) is float and math.isfinite(value):
        return value
    if type(value) is Money:
        return {"$money": [str(value), value.currency]}
    if type(value) is Decimal:
        return {"$decimal": str(value)}
    if type(value) in (date, time, datetime):
        return {f"${type(value).__name__}": value.isoformat() + _zone_suffix(value)}
    if type(value) is timedelta or has_months(value):
        return {"$months" if has_months(value) else "$duration": plain(value)}
    if isinstance(value, OpenTime):
        return {"$open_time": stored(value.am)["$time"]}
    if isinstance(value, OpenDateTime):
        return {"$open_datetime": stored(value.am)["$datetime"]}
    if isinstance(value, Range):
        return {"$strict_range" if value.is_strict else "$range": list(map(stored, value))}
    if type(value) in (list, tuple):
        return {f"${type(value).__name__}": list(map(stored, value))}
    if type(value) is dict:
        return {"$dict": [list(map(stored, pair)) for pair in value.items()]}
    raise TypeError(type(value).__name__)


def is_tagged(data: Any) -> bool:
    return isinstance(data, dict) and len(data) == 1 and next(iter(data)) in _READERS


def restored(data: Any) -> Any:
    """The inverse of `stored`. Raises one of `FAULTS`."""
    if is_tagged(data):
        [(tag, content)] = data.items()
        return _READERS[tag](content)
    if isinstance(data, dict | list):
        raise TypeError(data)
    return data


def meanings(data: Any) -> Iterator[Any]:
    """A plain value, and then each typed one that `Frame.values` would give in that form."""
    if not isinstance(data, dict):
        yield data
    readers: list[Callable[[Any], Any]] = [_number, _money]
    if isinstance(data, str):
        readers = [date.fromisoformat, _time, _moment, iso_length, _months]
    elif isinstance(data, dict):
        readers = [lambda one: _money(**one), _plain_open_time]
        if data.keys() - {"strict"} == {"start", "end"}:
            kind = StrictRange if data.get("strict") else Range
            yield from (kind(a, b) for a in meanings(data["start"]) for b in meanings(data["end"]))
    for read in readers:
        with suppress(*FAULTS):
            yield read(data)


def _zone_suffix(value: Any) -> str:
    """An offset alone would not follow the zone when its clocks change."""
    key = getattr(getattr(value, "tzinfo", None), "key", None)
    return "" if key is None else f"[{key}]"


def _zone(name: str) -> tzinfo:
    from zoneinfo import ZoneInfo  # Few states need it.

    return ZoneInfo(name)


def _time(text: str) -> time:
    clock, _, zone = text.removesuffix("]").partition("[")
    if ":" not in clock:
        raise ValueError(text)
    value = time.fromisoformat(clock)
    return value.replace(tzinfo=_zone(zone)) if zone else value


def _moment(text: str) -> datetime:
    moment, _, zone = text.removesuffix("]").partition("[")
    value = datetime.fromisoformat(moment)
    if not zone:
        return value
    local = value.replace(tzinfo=_zone(zone))
    return local if local.utcoffset() == value.utcoffset() else local.replace(fold=1)


def _number(digits: Any) -> Decimal:
    number = Decimal(str(digits))
    if not number.is_finite():
        raise ValueError(digits)
    return number


def _money(amount: Any, currency: str | None = None) -> Money:
    if not isinstance(currency, str | None):
        raise TypeError(currency)
    return Money(_number(amount), currency)


def _months(text: str) -> Any:
    return iso_length(text, takes_months=True)


def _opened(clock: time | datetime) -> OpenTime:
    return open_time(clock.hour % 12 or 12, clock.minute, clock.tzinfo)


def _open_moment(moment: datetime) -> OpenDateTime:
    return OpenDateTime(moment.date(), _opened(moment))


def _plain_open_time(form: dict[str, Any]) -> OpenTime | OpenDateTime:
    zone = form.get("zone")
    if zone is not None and re.fullmatch(r"UTC[-+]\d\d:\d\d", zone):
        zone = timezone(_time(f"00:00{zone[3:]}").utcoffset() or timedelta())
    clock = time(form["hour"], form["minute"], tzinfo=_zone(zone) if type(zone) is str else zone)
    opened = _opened(clock)
    return OpenDateTime(date.fromisoformat(form["date"]), opened) if "date" in form else opened


def _members(content: Any) -> list[Any]:
    if type(content) is not list:
        raise TypeError(content)
    return list(map(restored, content))


_READERS: dict[str, Callable[[Any], Any]] = {
    "$money": lambda content: _money(*_members(content)),
    "$decimal": _number,
    "$date": date.fromisoformat,
    "$time": _time,
    "$datetime": _moment,
    "$duration": iso_length,
    "$months": _months,
    "$open_time": lambda content: _opened(_time(content)),
    "$open_datetime": lambda content: _open_moment(_moment(content)),
    "$range": lambda content: Range(*_members(content)),
    "$strict_range": lambda content: StrictRange(*_members(content)),
    "$list": _members,
    "$tuple": lambda content: tuple(_members(content)),
    "$dict": lambda content: dict(map(_members, content)),
}
