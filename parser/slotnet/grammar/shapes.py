"""The notation in which the keys of YAML files are defined: what may stand where, and its meaning.

The readers take their keys, choices and patterns from such a definition. The JSON Schema is
written from it, and an editor finds names and completes keys by it.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from slotnet.grammar.yaml_nodes import Item


class Role(Enum):
    """What a scalar names."""

    RULE = auto()
    RULE_OR_ALIAS = auto()
    LIST = auto()
    """A rule, where `name` may also stand for `_NAME`."""
    SLOT = auto()
    """A rule, a set of slots or an inner frame."""
    FRAME = auto()
    NEW_FRAME = auto()
    NEW_SET = auto()
    PHRASE = auto()
    """Words, or a rule written as <name>."""
    FORMULA = auto()
    PATH = auto()
    """A slot as results report it, with dots before its parts."""
    REPORTED = auto()
    """A key that a rule gives in results, which another rule may give under its own name."""
    FRAME_PATH = auto()
    """A frame as results report it, perhaps with a dot and a path."""
    GRAMMAR_FILE = auto()
    FRAMES_FILE = auto()
    LANGUAGE_FILE = auto()
    LIST_FILE = auto()
    OTHER_FILE = auto()


@dataclass(frozen=True, eq=False)
class Text:
    """A scalar."""

    role: Role | None = None
    choices: tuple[str, ...] = ()
    pattern: str = ""
    bounds: tuple[float | None, float | None] = (None, None)
    """The pattern of a number as bounds, for validators that see no text in a number."""
    examples: tuple[str, ...] = ()
    may_be_empty: bool = False

    def fits(self, item: Item) -> bool:
        return re.fullmatch(self.pattern, item.text) is not None


@dataclass(frozen=True, eq=False)
class Many:
    """A list. A lone scalar is a list of one."""

    member: Shape


@dataclass(frozen=True, eq=False)
class Table:
    """A mapping whose keys its author chooses."""

    key: Text
    value: Shape


class Key(NamedTuple):
    shape: Shape
    description: str


@dataclass(frozen=True, eq=False)
class Fields:
    """A mapping with fixed keys."""

    keys: dict[str, Key]
    required: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Data:
    """Scalars, lists and mappings, to any depth."""

    key: Text = field(default_factory=Text)


class Either:
    """The first of several shapes that is of the kind of a node."""

    def __init__(self, *shapes: Shape) -> None:
        self.shapes = shapes


Shape = Text | Many | Table | Fields | Data | Either

_SCALARS = ["string", "number", "boolean"]
_TRUTHS = {"yes": True, "no": False, "true": True, "false": False}
"""Other readers of YAML may take these words for truths."""


def json_schema(shape: Shape) -> dict[str, Any]:
    """The schema of a shape, in the keywords of draft 7, which editors know best."""
    match shape:
        case Text():
            return _text_schema(shape)
        case Many(member):
            many = {"type": ["array", "null"], "items": json_schema(member)}
            return {"anyOf": [many, *map(_text_schema, lone_texts(member))]}
        case Table(_, value):
            return {"type": ["object", "null"], "additionalProperties": json_schema(value)}
        case Fields(keys, required):
            return {
                "type": "object" if required else ["object", "null"],
                "properties": {
                    name: {"description": key.description, **json_schema(key.shape)}
                    for name, key in keys.items()
                },
                "additionalProperties": False,
            } | ({"required": list(required)} if required else {})
        case Either():
            return {"anyOf": list(map(json_schema, shape.shapes))}
    return {}


def lone_texts(shape: Shape) -> list[Text]:
    """What a scalar may be where the shape is wanted."""
    if isinstance(shape, Either):
        return [text for one in shape.shapes for text in lone_texts(one)]
    if isinstance(shape, Many):
        return lone_texts(shape.member)
    return [shape] if isinstance(shape, Text) else []


def _text_schema(text: Text) -> dict[str, Any]:
    if text.choices:
        truths = dict.fromkeys(_TRUTHS[one] for one in text.choices if one in _TRUTHS)
        return {"enum": [*text.choices, *truths]}
    if text.pattern:
        bounds = zip(("minimum", "maximum"), text.bounds, strict=True)
        number = {"type": ["number", "string"], "pattern": f"^(?:{text.pattern})$"}
        return number | {name: bound for name, bound in bounds if bound is not None}
    examples = {"examples": list(text.examples)} if text.examples else {}
    return {"type": [*_SCALARS, *["null"] * text.may_be_empty], **examples}
