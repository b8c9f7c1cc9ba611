"""Check values from outside against what the domain's slots can give."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache
from threading import Lock
from typing import Any

from slotnet.dialogue import stored
from slotnet.dialogue.held import Parts
from slotnet.errors import InputError, did_you_mean, shortened
from slotnet.network.rule_phrases import phrases_of
from slotnet.network.slot_types import Endings, Holding, SlotTypes
from slotnet.network.tables import Tables
from slotnet.parser import Parser
from slotnet.values.forms import shown
from slotnet.values.value_types import ANY, LISTED, NULL, TEXT, Type, Types, type_of
from slotnet.words.text import loose_key, phrase_keys


def misfit(place: str, message: str, hint: str = "") -> InputError:
    """For a part of a state, or of the values given in advance, that the domain cannot hold."""
    return InputError(f"{place}: {message}{'; ' * bool(hint)}{hint}")


def unknown(place: str, kind: str, name: object, known: Iterable[str]) -> InputError:
    names = list(known)
    listing = f"the {kind}s are: {', '.join(names)}" if names else ""
    return misfit(place, f"no {kind} named {brief(name)}", did_you_mean(str(name), names, listing))


def brief(value: object) -> str:
    return shortened(repr(value) if isinstance(value, str | dict | list | None) else shown(value))


class _DomainTypes:
    """They are worked out as they are asked for, and all dialogues of a domain share them."""

    def __init__(self, tables: Tables) -> None:
        self._types, self._lock = SlotTypes(tables), Lock()
        self._keys: dict[str, dict[str, Endings]] = {}
        self._holdings: dict[Endings, Holding] = {}
        self.part_lists = self._types.shapes.part_lists

    def keys(self, frame: str) -> dict[str, Endings]:
        with self._lock:
            if frame not in self._keys:
                form = next(one for one in self._types.forms if one.name == frame)
                self._keys[frame] = self._types.keys(form)
            return self._keys[frame]

    def holding(self, endings: Endings) -> Holding:
        with self._lock:
            if endings not in self._holdings:
                self._holdings[endings] = self._types.holding(endings)
            return self._holdings[endings]


_domain_types = lru_cache(maxsize=8)(_DomainTypes)


class Fitter:
    def __init__(self, parser: Parser, *, is_plain: bool) -> None:
        """With `is_plain`, values may be as in `Frame.values`. Otherwise they are as stored."""
        self._parser, self._tables, self._is_plain = parser, parser.tables, is_plain
        self._types = _domain_types(parser.tables)
        lists, converters = parser.live_lists, parser.converters
        self._lists = {} if lists is None else lists.lists
        converted = () if converters is None else converters.functions
        self._converted = {name.rpartition(".")[2] for name in converted}

    def keys(self, frames: Iterable[str]) -> dict[str, Endings]:
        """The slots that any of the frames has."""
        keys: dict[str, Endings] = {}
        for frame in frames:
            for key, endings in self._types.keys(frame).items():
                keys[key] = keys.get(key, endings) | endings
        return keys

    def match(self, path: list[str], endings: Endings, data: Any, place: str) -> Any:
        """The typed value, or the `Parts`, of one match at the end of the path."""
        holding = self._types.holding(endings)
        is_parts = isinstance(data, Mapping) and not stored.is_tagged(data)
        if (
            is_parts
            and holding.parts
            and not (holding.types and data.keys().isdisjoint(holding.parts))
        ):
            return self._parts(path, holding, data, place)
        if not holding.types:
            message = f"'{path[-1]}' has named parts, so it cannot be {brief(data)}"
            raise misfit(place, message, f"its parts are: {', '.join(holding.parts)}")
        try:
            values = list(stored.meanings(data)) if self._is_plain else [stored.restored(data)]
        except stored.FAULTS:
            raise misfit(place, f"{brief(data)} is no well-formed value") from None
        if self._converted.intersection(path):
            return values[0] if values else data
        for value in values:
            if self._fits(value, holding.types) and self._can_be_said(value, path[0], endings):
                return value
        raise misfit(
            place, f"{brief(data)} is not a value of '{path[-1]}'", self._hint(data, holding)
        )

    def _parts(self, path: list[str], holding: Holding, data: Any, place: str) -> Parts:
        parts, columns = Parts(), self.columns(data)
        for name, part in data.items():
            if name in holding.parts:
                is_list = name in self._types.part_lists.get(path[-1], ())
                found = self.matches([*path, name], holding.parts[name], part, f"{place}.{name}")
                if len(found) > 1 and not is_list:
                    raise misfit(f"{place}.{name}", f"'{name}' has one value, and not a list")
                parts[name] = found if is_list else found[0]
            elif name not in columns:
                raise unknown(place, "part", name, holding.parts)
        if not parts:
            raise misfit(place, "it has no parts", f"they are: {', '.join(holding.parts)}")
        return parts

    def matches(self, path: list[str], endings: Endings, data: Any, place: str) -> list[Any]:
        """A list of one needs no brackets."""
        if type(data) is not list:
            return [self.match(path, endings, data, place)]
        if not data:
            raise misfit(place, "the list is empty", "leave it out")
        return [self.match(path, endings, one, f"{place}[{n}]") for n, one in enumerate(data)]

    def columns(self, names: Iterable[str]) -> set[str]:
        """The keys that come from a list's other columns, and so are looked up again."""
        rows = [row for name in names for row in self._tables.columns.get(name, {}).values()]
        return {key for row in rows for key in row}

    def _fits(self, value: Any, types: Types) -> bool:
        found = NULL if value is None else type_of(value)
        kind = found.kind
        if ANY in types or found in types:
            return True
        if found.ends:
            alike = [one for one in types if one.kind == kind]
            return any(ANY in one.ends or _end_kinds(one) == _end_kinds(found) for one in alike)
        if found == ANY:
            return False
        if kind == "integer" and Type("decimal") in types:
            return True
        return Type(kind, value) in types or (kind == "text" and value in self._entries(types))

    def _entries(self, types: Types) -> set[str]:
        lists = [self._lists.get(one.constant) for one in types if one.kind == LISTED]
        return {value for live in lists if live is not None for _, value, _ in live.entries}

    def _can_be_said(self, value: Any, slot: str, endings: Endings) -> bool:
        """A rule with no canonical values gives its words, which it must still read."""
        types = self._types.holding(endings).types
        if type(value) is not str or TEXT not in types or Type(TEXT.kind, value) in types:
            return True
        phrases = [phrases_of(self._tables, ending) for ending in endings]
        known = [_loose(phrase) for some in phrases for phrase in some or ()]
        if None in phrases or _loose(value) in known or value in self._entries(types):
            return True
        expect = [slot] * (slot in self._tables.root_name)  # It may be said as "2" for "two".
        frames = self._parser.parse(value, expect=expect).frames
        return any(one.value == value and slot in one.name for f in frames for one in f.slots)

    def _hint(self, data: Any, holding: Holding) -> str:
        texts = {one.constant for one in holding.types if one.kind == TEXT.kind and one.constant}
        kinds = {one.kind for one in holding.types} - {LISTED, "null", "unsaid"}
        takes = (
            ""
            if kinds <= {"text"} and type(data) is str
            else f"it takes: {', '.join(sorted(kinds))}"
        )
        return did_you_mean(brief(data).strip("'"), texts | self._entries(holding.types), takes)


def _end_kinds(of: Type) -> list[str]:
    widened = {"unsaid": "null", "integer": "decimal"}
    return [widened.get(end.kind, end.kind) for end in of.ends]


def _loose(text: str) -> list[str]:
    return list(map(loose_key, phrase_keys(text)))
