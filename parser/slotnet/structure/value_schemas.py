"""The JSON Schema of one value, in the forms that `values/forms.py` gives."""

from __future__ import annotations

from copy import deepcopy
from typing import Any

from slotnet.values.forms import with_currency
from slotnet.values.value_types import ANY, LISTED, RANGES, RESOLVED, Type, Types

Schema = dict[str, Any]

MOST_IN_ENUM = 100

# The formats "time", "date-time" and "duration" are RFC 3339's, which needs seconds and an offset,
# and has no negative duration.
_CLOCK = r"\d\d:\d\d(:[\d.]+)?([-+][\d:.]+|\[.+\])?"
_DURATION = {
    "type": "string",
    "pattern": r"^-?P[\dYMDTHS.]+$",
    "description": "An ISO 8601 duration, like PT1H30M",
}
_OPEN_TIME: Schema = {
    "hour": {"type": "integer", "minimum": 1, "maximum": 12},
    "minute": {"type": "integer", "minimum": 0, "maximum": 59},
    "half": {"type": "null"},
}
_NUMERAL = r"^-?\d[\d.]*(E[-+]\d+)?$"
"""A number is text if JSON cannot hold it exactly."""
_NUMBER = {"type": ["number", "string"], "pattern": _NUMERAL}
_DATE = {"type": "string", "format": "date"}


def object_schema(properties: Schema, required: list[str], description: str = "") -> Schema:
    schema: Schema = {"type": "object"} | ({"description": description} if description else {})
    schema |= {"properties": properties} | ({"required": required} if required else {})
    return schema | {"additionalProperties": False}


def _open(properties: Schema) -> Schema:
    description = "Neither am nor pm was said"
    return object_schema(properties | {"zone": {"type": "string"}}, [*properties], description)


_BY_KIND: dict[str, Schema] = {
    "text": {"type": "string"},
    "truth": {"type": "boolean"},
    "integer": {"type": ["integer", "string"], "pattern": r"^-?\d{19,}$"},
    "decimal": _NUMBER,
    "money": object_schema(
        {"amount": _NUMBER, "currency": {"type": ["string", "null"]}}, ["amount", "currency"]
    ),
    "date": _DATE,
    "time": {"type": "string", "pattern": f"^{_CLOCK}$", "description": "A time, like 17:30"},
    "moment": {
        "type": "string",
        "pattern": rf"^\d{{4}}-\d\d-\d\dT{_CLOCK}$",
        "description": "A date and time, like 2031-05-09T17:30",
    },
    "open time": _open(_OPEN_TIME),
    "open moment": _open({"date": _DATE} | _OPEN_TIME),
    "duration": _DURATION,
    "months": _DURATION,
}


def value_choices(types: Types) -> list[Schema]:
    """A value fits one of these. Entries of lists must be among the types as constants."""
    if any(one == ANY or one.kind in RESOLVED for one in types):
        return [{}]
    kinds = {one.kind for one in types if one.constant is None}
    kinds |= {"integer"} if "decimal" in kinds else set()
    kinds |= {"truth"} if {Type("truth", False), Type("truth", True)} <= types else set()
    constants = [one for one in types if one.kind not in (*kinds, LISTED)]
    if len(constants) > MOST_IN_ENUM:
        kinds, constants = kinds | {one.kind for one in constants}, []
    kinds -= {"integer"} if "decimal" in kinds else set()
    choices = [deepcopy(_BY_KIND[kind]) for kind in _BY_KIND if kind in kinds]
    choices += [_enum(constants)] if constants else []
    ranges = [one for one in types if one.kind in RANGES]
    choices += [_range(ranges)] if ranges else []
    return choices + [{"type": "null"}] * (not kinds.isdisjoint({"null", "unsaid"}))


def one_of(choices: list[Schema]) -> Schema:
    """A schema that any of them satisfies. Null joins a lone other."""
    choices = [one for index, one in enumerate(choices) if one not in choices[:index]]
    if {} in choices or not choices:
        return {} if choices else {"not": {}}
    if len(choices) == 2 and choices[1] == {"type": "null"} and "type" in choices[0]:
        only, kinds = choices[0], choices[0]["type"]
        only = only | {"type": [*([kinds] if isinstance(kinds, str) else kinds), "null"]}
        return only | {"enum": [*only["enum"], None]} if "enum" in only else only
    return choices[0] if len(choices) == 1 else {"anyOf": choices}


def _enum(constants: list[Type]) -> Schema:
    names = {str: "string", bool: "boolean", int: "integer", float: "number"}
    values = [with_currency(one.constant) for one in constants]
    typed: set[tuple[str, Any]] = {(names[type(value)], value) for value in values}
    kinds = sorted({kind for kind, _ in typed})
    kinds = [kind for kind in kinds if kind != "integer" or "number" not in kinds]
    enum = [value for _, value in sorted(typed)]
    return {"type": kinds[0] if len(kinds) == 1 else kinds, "enum": enum}


def _range(ranges: list[Type]) -> Schema:
    ends = {
        key: one_of(value_choices(frozenset(one.ends[side] for one in ranges)))
        for side, key in enumerate(("start", "end"))
    }
    if any(one.kind != "range" for one in ranges):
        ends["strict"] = {"type": "boolean", "description": "True if the ends are excluded"}
    return object_schema(ends, ["start", "end"])
