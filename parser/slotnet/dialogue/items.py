"""An *item* is an inner frame that a dialogue holds, and the *basket* is all of them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from slotnet.dialogue.held import Values, leaves, plain_values
from slotnet.network.forms import excluded_key
from slotnet.network.schema import Schema

Place = tuple[str | int, ...]
"""The keys and indexes that lead to an item in `Dialogue.nested`."""


class Change(NamedTuple):
    """What a turn did to an item."""

    action: str
    """"added", "changed" or "removed"."""
    place: Place
    """Of a removed item, where it was before the turn."""
    values: dict[str, Any]


class Problem(NamedTuple):
    """Something in a turn that the application should ask about."""

    reason: str
    """One of those below, or that of a doubt."""
    text: str
    candidates: tuple[Place, ...] = ()


FITS_NONE, FITS_SEVERAL = "fits none", "fits several"
UNCLEAR, TOO_MANY = "unclear change", "too many"


class Item:
    def __init__(self, name: str, values: Values | None = None) -> None:
        self.name = name
        self.values: Values = values or {}
        """Only those that were said, so that a default never stands in for one."""
        self.excluded: Values = {}
        self.inner: list[Item] = []

    def within(self) -> Iterator[Item]:
        """The items inside it, at any depth, each before those that it holds."""
        for item in self.inner:
            yield item
            yield from item.within()

    def places(self, schema: Schema, above: Place = ()) -> dict[Item, Place]:
        """Those of the items inside it that its frame lists."""
        places: dict[Item, Place] = {}
        lists, counts = schema.keys(self.name), dict[str, int]()
        for item in self.inner:
            if item.name in lists:
                index = counts[item.name] = counts.get(item.name, -1) + 1
                places[item] = (*above, item.name, *[index] * lists[item.name])
                places |= item.places(schema, places[item])
        return places

    def plain(self, schema: Schema) -> dict[str, Any]:
        """As in `Frame.values`."""
        lists = schema.keys(self.name)
        plain = plain_values(self.values, lists, schema)
        for item in self.inner:
            if item.name in lists:
                put_value(plain, item.name, item.plain(schema), lists[item.name])
        for key, defaults in schema.form(self.name).defaults.items():
            for value in () if key in plain else defaults:
                put_value(plain, key, value, lists.get(key, False))
        if any(self.excluded.values()):
            every = dict.fromkeys(self.excluded, True)
            plain[excluded_key(lists)] = plain_values(self.excluded, every, schema)
        return plain

    def count(self, schema: Schema) -> int:
        """How many things it stands for."""
        counts = self.values_or_defaults(schema.count_slot(self.name) or "", schema)
        return counts[-1] if counts and type(counts[-1]) is int else 1

    def values_or_defaults(self, key: str, schema: Schema) -> list[Any]:
        return self.values.get(key) or schema.form(self.name).defaults.get(key, [])

    def has(self, key: str, described: Any, schema: Schema) -> bool:
        return any(describes(described, one) for one in self.values_or_defaults(key, schema))


def put_value(holder: dict[str, Any], key: str, value: Any, is_list: bool) -> None:
    holder[key] = [*holder.get(key, []), value] if is_list else value


def describes(described: Any, value: Any) -> bool:
    """Whether all that is said is true of the value: "cheese" describes extra cheese."""
    held = list(map(_folded, leaves(value)))
    return all(_folded(leaf) in held for leaf in leaves(described))


def _folded(leaf: Any) -> Any:
    return leaf.casefold() if isinstance(leaf, str) else leaf


class Basket:
    def __init__(self) -> None:
        self.root = Item("")
        """It stands for the open request, and has no values of its own."""
        self.focus: list[Item] = []
        """The items that were last spoken of, which "it" and "those" mean."""
        self.focus_is_new = False
        """Whether the last turn did nothing but add them."""
        self.pending: str | None = None
        """A turn whose reference fitted several items. The next turn may say which."""

    def holder_of(self, item: Item) -> Item:
        return next(one for one in [self.root, *self.root.within()] if item in one.inner)
