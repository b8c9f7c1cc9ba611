"""The values that a frame has though they were not said in it, so that its trees lack them."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from slotnet.network.tables import NONE, Tables
from slotnet.results import Frame
from slotnet.spans import Node, Slot
from slotnet.values.forms import with_currency

Place = tuple[str, int, int] | None
"""Tells one inner frame of a request from the others. The request itself is `None`."""


class UnsaidValue(NamedTuple):
    key: str
    """Its path within its frame."""
    value: str
    source: str
    """One of "default", "shared", "column", "set" or "context"."""
    start: int = NONE
    """Where a shared one was said."""


def place_of(node: Node) -> Place:
    return node.name, node.start, node.end


class Unsaid:
    def __init__(self, tables: Tables) -> None:
        self._inner = {form["name"] for form in tables.forms[len(tables.frame_names) :]}
        self._defaults = {form["name"]: form.get("defaults", {}) for form in tables.forms}
        self._columns = tables.columns
        self._provisos: dict[str, list[dict[str, Any]]] = {}
        """By request: its own, and those of its sentences."""
        roots = zip(tables.root_frame, tables.root_proviso, strict=False)
        for frame, number in dict.fromkeys([*enumerate(tables.frame_proviso), *roots]):
            if number != NONE:
                name = tables.frame_names[frame]
                self._provisos.setdefault(name, []).append(tables.provisos[number])
        has_defaults = any(self._defaults.values())
        self._has_any = bool(self._inner or self._columns or self._provisos or has_defaults)

    def of_frame(self, frame: Frame) -> dict[Place, list[UnsaidValue]]:
        """If the domain can have any, it has an entry for the request and each inner frame."""
        if not self._has_any:
            return {}
        holders = [_Holder(None, frame.plain_name, "", frame.trees, frame.values)]
        for holder in holders:
            holders += [
                _Holder(place_of(n), n.name, f"{holder.prefix}{n.name}.", n.children, n.value)
                for n in holder.trees
                if n.name in self._inner and not n.holds_value
            ]
        said = {holder.place: self._leaves(holder) for holder in holders}
        in_place = Counter((path, node.start) for own in said.values() for path, node in own)
        copies = []
        for slot in frame.slots:
            in_place[slot.name, slot.start] -= 1
            copies += [slot] if in_place[slot.name, slot.start] < 0 else []
        return {one.place: self._of_holder(one, said[one.place], copies) for one in holders}

    def _leaves(self, holder: _Holder) -> list[tuple[str, Node]]:
        pending = [(holder.prefix + n.name, n) for n in holder.trees if n.name not in self._inner]
        for path, node in pending:
            pending += [] if node.holds_value else [(f"{path}.{n.name}", n) for n in node.children]
        return [(path, node) for path, node in pending if node.holds_value]

    def _of_holder(
        self, holder: _Holder, said: list[tuple[str, Node]], copies: list[Slot]
    ) -> list[UnsaidValue]:
        """`copies` are the shared slots. Each is taken out once its frame is found."""
        found = []
        own = [(path.removeprefix(holder.prefix), with_currency(n.value)) for path, n in said]
        for slot in list(copies):
            path, value = slot.name.removeprefix(holder.prefix), with_currency(slot.value)
            is_here = slot.name.startswith(holder.prefix) and path.split(".")[0] not in self._inner
            if is_here and _at(holder.values, path).count(value) > own.count((path, value)):
                found.append(UnsaidValue(path, _text(value), "shared", slot.start))
                own.append((path, value))
                copies.remove(slot)
        keys = {path.partition(".")[0] for path, _ in own}
        given = [one for one in self._given(holder) if one.key not in keys]
        found += given
        keys.update(one.key for one in given)
        for key in self._defaults[holder.name]:
            values = [] if key in keys else _at(holder.values, key)
            found += [UnsaidValue(key, _text(value), "default") for value in values]
        paths = {path for path, _ in own}
        for path, value in own:
            above, dot, name = path.rpartition(".")
            cells = self._columns.get(name, {}).get(value, {}) if isinstance(value, str) else {}
            for key, cell in cells.items() if _at(holder.values, path) else ():
                if above + dot + key not in paths:
                    found.append(UnsaidValue(above + dot + key, cell, "column"))
        return found

    def _given(self, holder: _Holder) -> Iterator[UnsaidValue]:
        """The values that `sets` or `from_context` can have given to a request."""
        provisos = self._provisos.get(holder.name, []) if holder.place is None else []
        for key, value in holder.values.items() if provisos else ():
            if any((key, value) in one.get("sets", {}).items() for one in provisos):
                yield UnsaidValue(key, _text(value), "set")
            elif any(key in one.get("from_context", ()) for one in provisos) and (
                _at(holder.values, key) != self._defaults[holder.name].get(key)
            ):
                yield UnsaidValue(key, _text(value), "context")


class _Holder(NamedTuple):
    """A request or an inner frame."""

    place: Place
    name: str
    prefix: str
    trees: list[Node]
    values: dict[str, Any]


def _at(values: dict[str, Any], path: str) -> list[Any]:
    found: list[Any] = [values]
    for key in path.split("."):
        held = [one[key] for one in found if isinstance(one, dict) and key in one]
        found = [one for value in held for one in (value if isinstance(value, list) else [value])]
    return found


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
