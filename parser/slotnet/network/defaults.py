"""Read each default as a value of its slot, in the form that `frame.values` gives."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from slotnet.errors import GrammarError, did_you_mean
from slotnet.grammar.budget import Budget
from slotnet.grammar.yaml_nodes import Item
from slotnet.network.slot_types import Endings, Holding, SlotTypes
from slotnet.network.tables import Tables
from slotnet.values.forms import plain
from slotnet.values.lengths import iso_length
from slotnet.values.value_types import ANY, LISTED, RANGES, UNSAID, Type, Types, is_unfilled

_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,17})(\.[0-9]{1,18})?")
_MOST_VALUES_SHOWN = 8


class Defaults:
    def __init__(self, tables: Tables, budget: Budget) -> None:
        self._budget = budget
        self._types = SlotTypes(tables, self._spend)

    def read(self, number: int, name: str, item: Item) -> list[Any]:
        """The values of a default in the form with this number."""
        types, self._place = self._types, item.place
        form = types.forms[number]
        keys = types.keys(form)
        if name not in keys:
            advice = f"give a default to one of: {', '.join(keys)}" if keys else "leave it out"
            raise item.error(f"'{form.name}' never has a value named '{name}'", advice)
        is_list = types.shapes.keys[number].get(name, False)
        values = _values(types, name, keys[name], is_list, item)
        if len(values) > form.at_most.get(name, len(values)):
            advice = "give fewer, or raise at_most"
            raise item.error(f"'{name}' has at most {form.at_most[name]} values", advice)
        return values

    def _spend(self, steps: int) -> None:
        self._budget.spend(
            steps // 4, self._place, "let the slot have a simpler rule, or no default"
        )


def _values(types: SlotTypes, name: str, endings: Endings, is_list: bool, item: Item) -> list[Any]:
    """A list of one needs no brackets."""
    is_one = item.is_text or item.is_mapping
    if not (is_one or is_list):
        advice = "give one value without brackets, or let it repeat"
        raise item.error(f"'{name}' has one value, so its default is no list", advice)
    holding = types.holding(endings)
    return [_read(types, name, holding, one) for one in ([item] if is_one else item.items())]


def _read(types: SlotTypes, name: str, holding: Holding, item: Item) -> Any:
    keys = {key.text for key, _ in item.pairs()} if item.is_mapping else set()
    is_value = keys.isdisjoint(holding.parts) and any(
        one.kind in _MAPPINGS for one in holding.types
    )
    if not holding.parts or (not item.is_mapping and holding.types) or is_value:
        return _value(name, holding.types, item)
    if not keys:
        example = ", ".join(f"{part}: ..." for part in holding.required or [*holding.parts][:1])
        raise item.error(f"'{name}' has named parts", f"write its default like {{{example}}}")
    parts = {}
    for key, member in item.pairs():
        part = key.one_of(holding.parts, "part")
        is_list = part in types.shapes.part_lists.get(name, ())
        values = _values(types, part, holding.parts[part], is_list, member)
        if values:
            parts[part] = values if is_list else values[0]
    for part in holding.required:
        if part not in parts:
            raise item.error(f"'{name}' always has its '{part}'", "give that a value too")
    return parts


def _value(name: str, types: Types, item: Item) -> Any:
    """A closed list comes first and free text last, so 12 is a number if the slot has numbers."""
    kinds = {one.kind for one in types if one.constant is None}
    kinds |= {"decimal", "truth", "text"} if ANY in types else set()
    if item.is_mapping:
        for kind, read_mapping in _MAPPINGS.items():
            if kind in kinds:
                return read_mapping(name, types, item)
    elif item.is_text:
        if Type("text", item.text) in types:
            return item.text
        for kind, (read, _) in _SCALARS.items():
            with suppress(ValueError, OverflowError):
                value = read(item.text)
                if kind in kinds or Type(kind, value) in types:
                    return (
                        {"amount": plain(value), "currency": None}
                        if kind == "money"
                        else plain(value)
                    )
        if is_unfilled(types):
            return item.text
    raise _refusal(name, types, kinds, item)


def _refusal(name: str, types: Types, kinds: set[str], item: Item) -> GrammarError:
    shown = f"'{item.text}'" if item.is_text else "this"
    forms = [form for kind, (_, form) in _SCALARS.items() if kind in kinds]
    forms = forms[1:] if {"integer", "decimal"} <= kinds else forms
    forms += ["a range, like {start: ..., end: ...}"] * (not kinds.isdisjoint(RANGES))
    forms += ["an open time, like {hour: 5, minute: 30}"] * ("open time" in kinds and not forms)
    constants = [one for one in types if one.constant is not None and one.kind != LISTED]
    values = sorted({_written(one.constant) for one in constants})
    listing = ", ".join(values[:_MOST_VALUES_SHOWN]) + ", ..." * (len(values) > _MOST_VALUES_SHOWN)
    advice = f"use one of: {listing}" if values else "leave the default out"
    advice = f"write {' or '.join(dict.fromkeys(forms))}" if forms else advice
    hint = did_you_mean(item.text, values, advice) if item.is_text and not forms else advice
    return item.error(f"{shown} is not a value of '{name}'", hint)


def _written(constant: Any) -> str:
    return str(constant).lower() if type(constant) is bool else str(plain(constant))


def _matched(pattern: re.Pattern[str], text: str) -> re.Match[str]:
    found = pattern.fullmatch(text)
    if found is None:
        raise ValueError(text)
    return found


def _number(text: str) -> Decimal:
    return Decimal(_matched(_NUMBER, text)[0])


def _truth(text: str) -> bool:
    return bool(["false", "true"].index(text))


def _date(text: str) -> date:
    return date.fromisoformat(_matched(re.compile(r"\d{4}-\d\d-\d\d"), text)[0])


def _time(text: str) -> time:
    return time.fromisoformat(_matched(re.compile(r"\d\d:.*"), text.zfill(5))[0])


def _moment(text: str) -> datetime:
    return datetime.fromisoformat(_matched(re.compile(r"\d{4}-\d\d-\d\d[T ].*"), text)[0])


def _money(name: str, types: Types, item: Item) -> dict[str, Any]:
    fields = _fields(item, ["amount"], ["currency"])
    currency = fields["currency"].text if "currency" in fields else None
    amount = _value(name, frozenset({Type("decimal")}), fields["amount"])
    return {"amount": amount, "currency": currency}


def _range(name: str, types: Types, item: Item) -> dict[str, Any]:
    fields = _fields(item, [], ["start", "end", "strict"])
    truths = frozenset({Type("truth")})
    is_strict = "strict" in fields and _value("strict", truths, fields["strict"])
    ranges = [one for one in types if one.kind in RANGES]
    if is_strict and all(one.kind == "range" for one in ranges):
        raise fields["strict"].error(f"'{name}' is never strict", "leave this key out")
    found: dict[str, Any] = {}
    for side, key in enumerate(("start", "end")):
        ends = frozenset(one.ends[side] for one in ranges)
        is_said = key in fields and fields[key].node.value != "null"
        if not is_said and UNSAID not in ends:
            raise item.error(f"'{name}' always has its '{key}'", "give that a value too")
        found[key] = _value(name, ends, fields[key]) if is_said else None
    return found | {"strict": True} if is_strict else found


def _open_time(name: str, types: Types, item: Item) -> dict[str, Any]:
    fields, found = _fields(item, ["hour"], ["minute"]), {"hour": 0, "minute": 0}
    for key, counts in ("hour", range(1, 13)), ("minute", range(60)):
        if key in fields:
            found[key] = _value(key, frozenset(Type("integer", n) for n in counts), fields[key])
    return {**found, "half": None}


def _fields(item: Item, required: list[str], others: list[str]) -> dict[str, Item]:
    fields = item.fields(required + others)
    for key in required:
        if key not in fields:
            raise item.error(f"this default has no '{key}'", "give that a value too")
    return fields


_SCALARS: dict[str, tuple[Callable[[str], Any], str]] = {
    "truth": (_truth, "true or false"),
    "integer": (lambda text: int(_matched(_NUMBER, text)[0]), "a whole number"),
    "decimal": (_number, "a number"),
    "money": (_number, "money, like {amount: 5, currency: euro}"),
    "date": (_date, "a date, like 2031-05-06"),
    "time": (_time, "a time, like 17:30"),
    "moment": (_moment, "a moment, like 2031-05-06T17:30"),
    "duration": (iso_length, "a duration, like P1DT2H30M"),
    "months": (lambda text: iso_length(text, True), "a duration, like P1DT2H30M"),
    "text": (str, "text"),
}
"""By kind: what reads it or raises ValueError, and what to write."""
_MAPPINGS: dict[str, Callable[[str, Types, Item], dict[str, Any]]] = {
    **dict.fromkeys(RANGES, _range),
    "money": _money,
    "open time": _open_time,
}
