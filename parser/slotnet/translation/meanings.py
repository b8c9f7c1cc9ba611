"""The interlingua: what a frame says, without its words or their places."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from slotnet.spans import Slot
from slotnet.values.kinds import Money, OpenTime, Range

MOST_REMEMBERED = 4096
"""Values recur, as sentences do not: there are few times and days."""
EXCLUDED = "excluded"
"""The slot under which a meaning has each value that a negation rules out."""
KINDS = ("$number", "$time", "$duration", "$date", "$moment", "$range", "$money", "$text")
VALUE_PARTS = (
    *("hour", "hour12", "minute", "half", "days", "hours", "minutes", "seconds"),
    *("year", "month", "day", "weekday", "date", "time", "start", "end", "amount", "currency"),
)


class Parts(tuple[tuple[str, Any], ...]):
    """Names and values in the order said. A name may repeat, and a value may be `Parts` again."""

    __slots__ = ()


class Meaning(NamedTuple):
    frame: str
    slots: Parts


class Unreadable:
    """Stands for words that have no value, such as the thirtieth of February."""


class Digits(str):
    """A number that keeps its leading zero."""

    __slots__ = ()


def parts(slots: Mapping[str, Any] | Iterable[tuple[str, Any]]) -> Parts:
    """From a mapping or a list of pairs, in which a value may be either again."""
    pairs = slots.items() if isinstance(slots, Mapping) else slots
    return Parts(
        (name, parts(value) if isinstance(value, Mapping | list) else value)
        for name, value in pairs
    )


def matches_of(slots: list[Slot], heads: Mapping[str, set[str]]) -> list[list[Slot]]:
    """A frame's slots, with those together that are parts of one value.

    A match that lacks all of its `heads` is carried on by the next of its name.
    """
    matches: list[list[Slot]] = []
    latest: dict[str, list[Slot]] = {}
    for slot in slots:
        name, dot, _ = slot.name.partition(".")
        match = latest.get(name) if dot else None
        if match is not None and (
            slot.start < match[-1].tree.end
            or (name in heads and heads[name].isdisjoint([part.name for part in match]))
        ):
            match.append(slot)
        else:
            matches.append([slot])
            latest[name] = matches[-1]
    return [_pieces_together(match, heads) if len(match) > 2 else match for match in matches]


def _pieces_together(match: list[Slot], heads: Mapping[str, set[str]]) -> list[Slot]:
    """A part of a slot may be interrupted as a slot may: the `item` of "except the 7 am alarm"."""
    ordered: list[Slot] = []
    open_ends: dict[str, int] = {}
    for slot in match:
        path = slot.name.partition(".")[2]
        name = path.partition(".")[0]
        if name not in heads:
            ordered.append(slot)
            continue
        place = open_ends.pop(name, len(ordered))
        ordered.insert(place, slot)
        if path not in heads[name]:
            open_ends[name] = place + 1
    return ordered


def part_of(match: list[Slot]) -> tuple[str, Any]:
    paths = tuple([(slot.name, Unreadable if slot.error else slot.value) for slot in match])
    try:
        return _nested(paths)[0]
    except TypeError:  # A converter gave a list or the like, which no phrasing can say.
        return paths[0][0].partition(".")[0], Unreadable


@lru_cache(MOST_REMEMBERED)
def _nested(paths: tuple[tuple[str, Any], ...]) -> Parts:
    """Neighbours that share the start of their dotted names become parts of one value."""
    runs: list[tuple[str, Any]] = []
    for path, value in paths:
        head, dot, rest = path.partition(".")
        if not dot:
            runs.append((head, value))
        elif runs and runs[-1][0] == head and type(runs[-1][1]) is _Run:
            runs[-1][1].append((rest, value))
        else:
            runs.append((head, _Run([(rest, value)])))
    return Parts([(name, _nested(tuple(one)) if type(one) is _Run else one) for name, one in runs])


class _Run(list[tuple[str, Any]]):
    pass


def taken_apart(value: Any) -> tuple[str, Parts]:
    """The kind of a value, and the parts that a phrase for it may use."""
    if isinstance(value, Parts):
        return "", value
    if isinstance(value, OpenTime):
        clock = {"hour": value.hour, "hour12": value.hour, "minute": Digits(f"{value.minute:02}")}
        return "$time", parts(clock)
    if isinstance(value, time):
        clock = {"hour": value.hour, "hour12": value.hour % 12 or 12}
        clock |= {"minute": Digits(f"{value.minute:02}"), "half": 1 + value.hour // 12}
        return "$time", parts(clock)
    if isinstance(value, datetime):
        return "$moment", parts({"date": value.date(), "time": value.time()})
    if isinstance(value, date):
        day = {"year": value.year, "month": value.month, "day": value.day}
        return "$date", parts(day | {"weekday": value.isoweekday()})
    if isinstance(value, timedelta):
        return "$duration", _units(value)
    if isinstance(value, Range):
        return "$range", parts(value._asdict())
    if isinstance(value, Money):
        currency = {} if value.currency is None else {"currency": value.currency}
        return "$money", parts({"amount": Decimal(str(value)), **currency})
    is_number = isinstance(value, int | Decimal | Digits) and not isinstance(value, bool)
    return "$number" if is_number else "$text" if isinstance(value, str) else "", Parts()


def _units(length: timedelta) -> Parts:
    if length <= timedelta():
        return parts({"seconds": Decimal(str(length.total_seconds())).normalize()})
    minutes, seconds = divmod(length.seconds, 60)
    exact_seconds = seconds + Decimal(length.microseconds) / 1_000_000
    counts = length.days, minutes // 60, minutes % 60, exact_seconds
    named = zip(("days", "hours", "minutes", "seconds"), counts, strict=True)
    return Parts([(unit, count) for unit, count in named if count])
