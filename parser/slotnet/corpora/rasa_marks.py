"""The marks of entities in an example of Rasa's: [words](name:value), or [words] and then JSON."""

from __future__ import annotations

import json
import re
from typing import Any, NamedTuple

from slotnet.errors import InputError

_MARK = re.compile(r"\[([^\[\]]+)\](?:\(([^():]*)(?::([^)]*))?\)|(?=\{|\[\s*\{))")
_decode_start = json.JSONDecoder().raw_decode
_EXAMPLE = 'write it like [Reno](city) or [Reno]{"entity": "city", "role": "origin"}'


class Entity(NamedTuple):
    name: str
    role: str
    group: str
    value: str
    """It is empty if the mark gives none."""
    text: str
    start: int

    @property
    def path(self) -> str:
        """A role names a slot, whose part the entity is."""
        return f"{self.role}.{self.name}" if self.role else self.name


def without_marks(example: str) -> tuple[str, list[Entity]]:
    text, entities, at = "", [], 0
    while found := _MARK.search(example, at):
        text += example[at : found.start()]
        described: Any = {"entity": found[2], "value": found[3]}
        at = found.end()
        if found[2] is None:
            try:
                described, at = _decode_start(example, at)
            except (ValueError, RecursionError):
                raise InputError(f"the mark of '{found[1]}' is not JSON; {_EXAMPLE}") from None
        for one in described if isinstance(described, list) else [described]:
            entities.append(_entity(one, found[1], len(text)))
        text += found[1]
    return text + example[at:], entities


def _entity(described: Any, text: str, start: int) -> Entity:
    fields = described if isinstance(described, dict) else {}
    given = [fields.get(key) for key in ("entity", "role", "group", "value")]
    if any(isinstance(one, dict | list) for one in given):
        raise InputError(f"the mark of '{text}' may hold only texts and numbers")
    name, role, group, value = ("" if one is None else str(one).strip() for one in given)
    if not name:
        raise InputError(f"the mark of '{text}' names no entity; {_EXAMPLE}")
    return Entity(name, role, group, value, text, start)
