"""A dialogue's state as versioned JSON, and the values that an application gives in advance."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import Any

from slotnet.dialogue.fitting import Fitter, brief, misfit, unknown
from slotnet.dialogue.held import Held, Parts, Values, held_in, held_of, leaves, listed, values_of
from slotnet.dialogue.items import Basket, Item
from slotnet.dialogue.own_slots import OwnSlots, words_of
from slotnet.dialogue.reading import Reader, unrejected
from slotnet.dialogue.stored import stored
from slotnet.errors import InputError
from slotnet.network.forms import excluded_key
from slotnet.network.schema import Schema
from slotnet.network.slot_types import Endings
from slotnet.parser import Parser
from slotnet.values.forms import shown

VERSION = 1
_DEEPEST = 100

_STATE = {"version": int, "frame": str, "slots": list, "basket": list, "new": bool, "pending": str}
_SLOT = {"name": str, "value": object, "said": str, "refused": bool}
_ITEM = {"frame": str, "values": dict, "excluded": dict, "basket": list, "focus": bool}
_TYPE_NAMES = {int: "a whole number", str: "text", list: "a list", bool: "true or false"}


def saved(frame: str | None, own: OwnSlots, basket: Basket, schema: Schema) -> str:
    """Slots and items are in lists, since their order matters and some stores sort keys."""
    slots = []
    for name, held in own.filled.items():
        value = _stored(values_of(held, schema)[name], name)
        slot = {"name": name, "value": value, "said": words_of(held)}
        slots.append(slot | {"refused": True} if name in own.refusing else slot)
    state = {
        "version": VERSION,
        "frame": frame,
        "slots": slots,
        "basket": [_saved_item(item, basket) for item in basket.root.inner],
        "new": basket.focus_is_new and bool(basket.focus),
        "pending": basket.pending,
    }
    return json.dumps(_without_empty(state), separators=(",", ":"))


def _saved_item(item: Item, basket: Basket) -> dict[str, Any]:
    def values(held: Values) -> dict[str, Any]:
        return {key: _stored(many, f"{item.name}.{key}") for key, many in held.items() if many}

    fields = {
        "frame": item.name,
        "values": values(item.values),
        "excluded": values(item.excluded),
        "basket": [_saved_item(inner, basket) for inner in item.inner],
        "focus": item in basket.focus,
    }
    return _without_empty(fields)


def _stored(matches: list[Any], path: str) -> Any:
    """A list of one has no brackets."""
    found = []
    for value in matches:
        if type(value) is Parts:
            found.append({key: _stored(listed(one), f"{path}.{key}") for key, one in value.items()})
            continue
        try:
            found.append(stored(value))
        except TypeError as fault:
            raise InputError(
                f"cannot save '{path}': JSON cannot hold the {fault} that its converter gave"
            ) from None
    return found[0] if len(found) == 1 else found


def _without_empty(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value}


class Loader:
    """It makes nothing but values. The error for one that does not fit names its place."""

    def __init__(self, parser: Parser, schema: Schema, frame: str | None) -> None:
        self._parser, self._schema, self._frame = parser, schema, frame
        self._requests = parser.frame_names if frame is None else [frame]
        self._focus: list[Item] = []

    def restored(self, text: str | bytes) -> tuple[str | None, OwnSlots, Basket]:
        state = _decoded(text)
        self._fitter = Fitter(self._parser, is_plain=False)
        frame = state.get("frame", self._frame)
        if frame is not None and frame not in self._requests:
            raise unknown("state.frame", "frame", frame, self._requests)
        own, basket = OwnSlots(), Basket()
        keys = self._fitter.keys(self._requests if frame is None else [frame])
        for index, slot in enumerate(state.get("slots", [])):
            self._restore_slot(own, keys, slot, f"state.slots[{index}]")
        allowed = {one: self._holder_of(one, frame) for one in self._outermost()}
        basket.root.inner = self._restored_items(state, allowed, "state", 0)
        basket.focus, basket.focus_is_new = self._focus, state.get("new", False)
        basket.pending = state.get("pending")
        return frame, own, basket

    def _restore_slot(self, own: OwnSlots, keys: dict[str, Endings], slot: Any, place: str) -> None:
        name = _checked(slot, _SLOT, place, "name", "value")["name"]
        if name not in keys:
            raise unknown(f"{place}.name", "slot", name, keys)
        anything = self._fitter.keys(self._requests) if self._parser.tables.any_slot else {}
        endings = keys[name].union(*(anything.get(one, ()) for one in self._parser.tables.any_slot))
        matches = self._fitter.matches([name], endings, slot["value"], f"{place}.value")
        own.filled[name] = _held(name, matches, slot.get("said"))
        if slot.get("refused"):
            own.refusing.add(name)

    def _restored_items(
        self, holder: dict[str, Any], allowed: dict[str, str], above: str, depth: int
    ) -> list[Item]:
        """`allowed` has the frames that may stand here, each with the frame that holds it."""
        items: list[Item] = []
        for index, fields in enumerate(holder.get("basket", [])):
            place = f"{above}.basket[{index}]"
            name = _checked(fields, _ITEM, place, "frame")["frame"]
            if name not in allowed:
                raise unknown(f"{place}.frame", "inner frame", name, allowed)
            if depth > _DEEPEST:
                raise misfit(above[: above.index("]") + 1], "its frames are nested too deeply")
            item = Item(name, self._values(name, fields.get("values", {}), f"{place}.values"))
            item.excluded = self._values(
                name, fields.get("excluded", {}), f"{place}.excluded", True
            )
            inner = dict.fromkeys(self._schema.inner_names(name), name)
            item.inner = self._restored_items(fields, inner, place, depth + 1)
            items.append(item)
            self._check_count(allowed[name], name, sum(one.name == name for one in items), place)
            self._focus += [item] * fields.get("focus", False)
        return items

    def _values(self, frame: str, data: Any, place: str, are_lists: bool = False) -> Values:
        keys, values = self._fitter.keys([frame]), {}
        for key, given in _mapping(data, place).items():
            if key not in keys:
                raise unknown(place, "slot", key, keys)
            values[key] = self._fitter.matches([key], keys[key], given, f"{place}.{key}")
            if not are_lists:
                self._check_count(frame, key, len(values[key]), f"{place}.{key}")
        return values

    def _check_count(self, frame: str, key: str, count: int, place: str) -> None:
        most = self._schema.form(frame).at_most.get(key, count)
        most = most if self._schema.keys(frame).get(key) else 1
        if count > most:
            raise misfit(place, f"'{frame}' may have at most {most} of '{key}'")

    def _outermost(self) -> list[str]:
        return [one for request in self._requests for one in self._schema.inner_names(request)]

    def _holder_of(self, inner: str, frame: str | None) -> str:
        requests = [frame] * (frame is not None) + self._requests
        return next(one for one in requests if one and inner in self._schema.inner_names(one))

    def given(
        self, values: Any, reader_for: Callable[[str], Reader]
    ) -> tuple[dict[str, list[Held]], list[Item], str | None]:
        """The slots and the items in plain values, and the request that holds those items."""
        self._fitter = Fitter(self._parser, is_plain=True)
        keys, filled, items, holder = self._fitter.keys(self._requests), {}, [], None
        for name, value in _mapping(values, "values").items():
            place = f"values.{name}"
            if name in self._outermost():
                holder = self._holder_of(name, self._frame)
                items += self._given_items(holder, name, value, place, 0)
            elif name in keys:
                filled[name] = self._given_slot(name, keys[name], value, place, reader_for)
            elif name not in self._fitter.columns(values):
                raise unknown("values", "slot", name, [*keys, *self._outermost()])
        return filled, items, holder

    def _given_slot(
        self,
        name: str,
        endings: Endings,
        value: Any,
        place: str,
        reader_for: Callable[[str], Reader],
    ) -> list[Held]:
        """Text that is no value of the slot is read as an answer to a question for it."""
        frame = next(one for one in self._requests if name in self._schema.keys(one))
        try:
            matches = self._fitter.matches([name], endings, value, place)
        except InputError:
            if not isinstance(value, str):
                raise
            parse = unrejected(reader_for(frame).parse(value, [name]))
            slots = [slot for one in parse.frames for slot in one.slots]
            if not parse.is_good or {slot.tree.name for slot in slots} != {name}:
                raise misfit(place, f"{brief(value)} is not a value of '{name}'") from None
            return list(map(held_of, slots))
        self._check_count(frame, name, len(matches), place)
        return _held(name, matches, None)

    def _given_items(self, holder: str, name: str, data: Any, place: str, depth: int) -> list[Item]:
        if depth > _DEEPEST:
            raise misfit(place[:_DEEPEST], "its frames are nested too deeply")
        items, inner = [], self._schema.inner_names(name)
        excluded = excluded_key(self._schema.keys(name))
        self._check_count(holder, name, len(listed(data)), place)
        for index, given in enumerate(listed(data)):
            at = f"{place}[{index}]" if type(data) is list else place
            others = {*inner, excluded} | self._fitter.columns(_mapping(given, at))
            others -= self._fitter.keys([name]).keys()
            item = Item(
                name, self._values(name, {k: given[k] for k in given if k not in others}, at)
            )
            if excluded in given:
                item.excluded = self._values(name, given[excluded], f"{at}.{excluded}", True)
            for key in [key for key in given if key in inner]:
                item.inner += self._given_items(name, key, given[key], f"{at}.{key}", depth + 1)
            items.append(item)
        return items


def _held(name: str, matches: list[Any], said: str | None) -> list[Held]:
    """A value that nobody said is corrected as if its plain form had been."""
    said = said or " ".join(shown(leaf) for value in matches for leaf in leaves(value))
    return [held for value in matches for held in held_in(name, value, said)]


def _decoded(text: object) -> dict[str, Any]:
    if not isinstance(text, str | bytes | bytearray):
        raise InputError(f"a state is the text that save gave, not {type(text).__name__}")
    try:
        state = json.loads(text)
    except json.JSONDecodeError as fault:
        place = f"state, line {fault.lineno}, column {fault.colno}"
        raise misfit(place, f"it is not JSON ({fault.msg.removesuffix(' at').lower()})") from None
    except (ValueError, RecursionError):
        raise misfit("state", "it is not JSON that can be read") from None
    version = _mapping(state, "state").get("version")
    if type(version) is int and version != VERSION:
        hint = "upgrade slotnet" if version > VERSION else ""
        raise misfit("state.version", f"it is {brief(version)}, and only {VERSION} is known", hint)
    return _checked(state, _STATE, "state", "version")


def _mapping(data: Any, place: str) -> Mapping[str, Any]:
    if not isinstance(data, Mapping):
        raise misfit(place, f"expected a mapping, not {brief(data)}")
    return data


def _checked(data: Any, types: dict[str, type], place: str, *required: str) -> dict[str, Any]:
    for key, value in _mapping(data, place).items():
        if key not in types:
            raise unknown(place, "key", key, types)
        if types[key] not in (object, type(value)):
            wanted = _TYPE_NAMES.get(types[key], "a mapping")
            raise misfit(f"{place}.{key}", f"expected {wanted}, not {brief(value)}")
    for key in required:
        if key not in data:
            raise misfit(place, f"it has no '{key}'")
    return dict(data)
