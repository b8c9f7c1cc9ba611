"""Add, change and remove the items of a basket, and keep account of what was done."""

from __future__ import annotations

from copy import deepcopy
from typing import Any

from slotnet.dialogue.held import Values, leaves
from slotnet.dialogue.items import Basket, Item, describes
from slotnet.dialogue.reading import Reader, Said
from slotnet.dialogue.references import Meant


class Editor:
    def __init__(self, basket: Basket, reader: Reader) -> None:
        self._basket, self._reader, self._schema = basket, reader, reader.schema
        self.added: list[Item] = []
        self.changed: list[Item] = []
        self.removed: list[Item] = []
        """They stay in the basket until `finish`, so that no position shifts within a turn."""

    def finish(self) -> None:
        basket = self._basket
        for holder in [basket.root, *basket.root.within()]:
            holder.inner = [item for item in holder.inner if item not in self.removed]
        basket.focus = [one for one in basket.root.within() if one in self.added + self.changed]
        basket.focus_is_new = not (self.changed or self.removed)

    def can_take(self, item: Item, said: Said) -> bool:
        if said.is_named and said.name != item.name:
            return False
        return said.keys <= self._schema.keys(item.name).keys()

    def can_hold(self, item: Item, said: Said) -> bool:
        return said.name in self._schema.inner_names(item.name)

    def add(self, said: Item, holder: Item) -> Item:
        """A frame that may come only once is the same one again."""
        same = [one for one in holder.inner if one.name == said.name and one not in self.removed]
        if same and not self._schema.keys(holder.name)[said.name]:
            self.merge(same[0], said)
            return same[0]
        item = _copy_of(said)
        holder.inner.append(item)
        self.added.append(item)
        return item

    def replace(self, item: Item, said: Said) -> Item:
        """The new item takes the place of the old, and its count if it has none."""
        holder, new = self._basket.holder_of(item), _copy_of(said)
        holder.inner.insert(holder.inner.index(item), new)
        counted = self._schema.count_slot(new.name)
        if counted is not None and counted not in new.values and item.count(self._schema) > 1:
            new.values[counted] = [item.count(self._schema)]
        self.added.append(new)
        self.removed.append(item)
        return new

    def remove(self, meant: Meant) -> None:
        left = meant.item.count(self._schema) - (meant.portion or 0)
        if meant.portion is None or left <= 0:
            self.removed.append(meant.item)
        else:
            self.set_count(meant.item, left)

    def set_apart(self, meant: Meant) -> Item:
        """An item that stands for just the things that are meant."""
        item, count = meant.item, meant.item.count(self._schema)
        if meant.portion is None or meant.portion >= count:
            return item
        holder, part = self._basket.holder_of(item), _copy_of(item)
        holder.inner.insert(holder.inner.index(item) + (not meant.is_first), part)
        self.added.append(part)
        self.set_count(item, count - meant.portion)
        self.set_count(part, meant.portion)
        return part

    def set_count(self, item: Item, count: int) -> None:
        counted = self._schema.count_slot(item.name)
        if counted is not None:
            item.values[counted] = [count]
            self._note(item)

    def merge(self, item: Item, said: Item, *, replaces: bool = False) -> None:
        """With `replaces`, a plain value displaces those of its list: "make it thick crust"."""
        lists = self._schema.keys(item.name)
        self.take_out(item, said.excluded)
        for key, values in said.excluded.items():
            item.excluded[key] = self._joined(item.excluded.get(key, []), values)
        for key, values in said.values.items():
            old = item.values.get(key, [])
            for value in values:
                is_refusal = self._settle_opposites(item, key, value)
                if replaces and not is_refusal and len(leaves(value)) == 1:
                    old = [one for one in old if not self._are_of_one_list(one, value)]
            item.values[key] = self._joined(old, values) if lists[key] else values[-1:]
        for inner in said.inner:
            self.add(inner, item)
        item.values = {key: values for key, values in item.values.items() if values}
        self._note(item)

    def take_out(self, item: Item, unwanted: Values) -> None:
        for key, values in unwanted.items():
            held = item.values.get(key, [])
            kept = [one for one in held if not any(describes(value, one) for value in values)]
            if kept:
                item.values[key] = kept
            else:
                item.values.pop(key, None)
        self._note(item)

    def _joined(self, old: list[Any], new: list[Any]) -> list[Any]:
        """A value takes the place of the same thing in another amount."""
        joined = list(old)
        for value in new:
            same = [n for n, one in enumerate(joined) if self._reader.is_same_thing(one, value)]
            joined[same[0] if same else len(joined) : same[0] + 1 if same else None] = [value]
        return joined

    def _settle_opposites(self, item: Item, key: str, value: Any) -> bool:
        """No value is both wanted and refused. Returns whether this one is a refusal."""
        refusing = self._reader.refusing_keys(value)
        if key in refusing:
            self.take_out(item, {one: [value] for one in item.values.keys() - refusing})
            return True
        for values, keys in (item.values, refusing), (item.excluded, {key}):
            for other in keys & values.keys():
                values[other] = [one for one in values[other] if not describes(one, value)]
        item.excluded = {name: values for name, values in item.excluded.items() if values}
        return False

    def _are_of_one_list(self, one: Any, other: Any) -> bool:
        """A crust replaces a crust, though its slot holds styles too."""
        ours, theirs = (
            {rule for leaf in leaves(value) for rule in self._schema.rules_with(leaf)}
            for value in (one, other)
        )
        return bool(ours & theirs) or not (ours and theirs)

    def _note(self, item: Item) -> None:
        if item not in self.added + self.changed:
            self.changed.append(item)


def _copy_of(said: Item) -> Item:
    item = Item(said.name, deepcopy(said.values))
    item.excluded, item.inner = deepcopy(said.excluded), list(map(_copy_of, said.inner))
    return item
