"""The values of a request as plain nested data."""

from __future__ import annotations

from copy import deepcopy
from operator import attrgetter
from typing import Any

from slotnet import spans
from slotnet.derivation.derivation import Derivation
from slotnet.network.forms import IS_PHRASE, excluded_key
from slotnet.network.tables import NONE
from slotnet.spans import Node, Slot
from slotnet.structure.filling import Filled
from slotnet.structure.instances import EXCLUDED, KEPT
from slotnet.values.forms import with_currency


def values_of(frame: Filled) -> dict[str, Any]:
    return _builder(frame).build(frame)


def _builder(frame: Filled) -> Builder:
    builder = Builder.__new__(Builder)
    builder.derivation = frame._derivation
    shapes = frame._derivation.legend.shapes()
    builder.keys, builder.part_lists = shapes.keys, shapes.part_lists
    builder.request = frame._derivation.sheet.nodes[frame._node].label
    return builder


def trees_of(frame: Filled) -> list[Node]:
    derivation, slots = frame._derivation, {}
    for slot in frame.slots:
        slots[slot._node] = slot
    if frame._instances is None:
        return spans.new_trees(derivation, derivation.children(frame._node), slots)
    builder = _builder(frame)
    builder.build(frame)
    trees: dict[Any, list[Node]] = {}
    for instance in reversed(frame._instances.all):
        flags = instance.form.slots
        tops = [match.node for match in instance.matches if not flags[match.root] & IS_PHRASE]
        nodes = spans.new_trees(derivation, tops, slots) + trees.pop(instance, [])
        nodes.sort(key=attrgetter("start"))
        if instance.parent is not None:
            name, values = instance.form.name, builder._frames.get(instance, {})
            tree = spans.new_inner_tree(
                derivation, name, instance.start, instance.end, nodes, values
            )
            trees.setdefault(instance.parent, []).append(tree)
    return nodes


def is_structured(frame: Filled) -> bool:
    """Whether its slots alone do not show which of them belong together, or all its values."""
    if frame._derivation.given is not None and frame._node in frame._derivation.given:
        return True
    if frame._instances is not None:
        return len(frame._instances.all) > 1
    derivation = frame._derivation
    holders: dict[str, int] = {}
    for slot in frame.slots:
        node = derivation.sheet.nodes[slot._node].parent
        while node != NONE:
            is_holder = not derivation.gives_way(node)
            if is_holder and holders.setdefault(derivation.path(node), node) != node:
                return True
            node = derivation.sheet.nodes[node].parent
    return False


class Builder:
    derivation: Derivation
    request: int
    keys: list[dict[str, bool]]
    part_lists: dict[str, list[str]]
    _all_are_lists: bool
    _frames: dict[Any, dict[str, Any]]
    """The values of each instance so far. A request with no inner frames is `None`."""
    _parts: dict[tuple[Any, int], dict[str, Any]]

    def build(self, frame: Filled) -> dict[str, Any]:
        values: dict[str, Any] = {}
        self._frames, self._parts, self._all_are_lists = {None: values}, {}, False
        instances = () if frame._instances is None else frame._instances.all
        for instance in instances:
            if instance.parent is None:
                self._frames = {instance: values}
            elif instance.fate == KEPT:
                self._values_of(instance)
        for slot in frame.slots:
            self._add(slot)
        if self.derivation.given is not None:
            for name, value in self.derivation.given.get(frame._node, {}).items():
                if name not in values:
                    values[name] = value if type(value) is str else deepcopy(value)
        for instance in self._frames:
            self._add_defaults(instance)
        if frame._excluded is not None or instances:
            self._add_excluded(frame._excluded or [], instances)
        return values

    def _add_excluded(self, slots: list[Slot], instances: Any) -> None:
        """Every slot is a list there, since none replaces another."""
        kept = self._frames
        self._frames, self._parts, self._all_are_lists = {}, {}, True
        for instance in kept:
            self._frames[instance] = {}
        for instance in instances:
            if instance.fate == EXCLUDED:
                self._values_of(instance)
        for slot in slots:
            self._add(slot)
        for instance in kept:
            if self._frames[instance]:
                keys = self.keys[self.request if instance is None else instance.number]
                kept[instance][excluded_key(keys)] = self._frames[instance]
        self._frames.update(kept)

    def _values_of(self, instance: Any) -> dict[str, Any]:
        if instance not in self._frames:
            chain = [instance]
            while chain[len(chain) - 1].parent not in self._frames:
                chain.append(chain[len(chain) - 1].parent)
            for one in reversed(chain):
                is_list = self._all_are_lists or self.keys[one.parent.number][one.form.name]
                self._frames[one] = {}
                spans.put(self._frames[one.parent], one.form.name, self._frames[one], is_list)
        return self._frames[instance]

    def _add(self, slot: Slot) -> None:
        derivation, owner = self.derivation, slot._owner
        holder, name = self._values_of(owner), ""
        for node in derivation.steps(slot._node):
            above, name = name, derivation.name(node)
            if above:
                is_list = name in self.part_lists.get(above, ())
            else:
                keys = self.keys[self.request if owner is None else owner.number]
                is_list = self._all_are_lists or keys.get(name, False)
            if node == slot._node:
                spans.put(holder, name, with_currency(slot.value), is_list)
            elif (owner, node) in self._parts:
                holder = self._parts[owner, node]
            else:
                self._parts[owner, node] = {}
                spans.put(holder, name, self._parts[owner, node], is_list)
                holder = self._parts[owner, node]
        if name in derivation.legend.columns and type(slot.value) is str:
            for key, cell in derivation.legend.columns[name].get(slot.value, {}).items():
                holder.setdefault(key, cell)

    def _add_defaults(self, instance: Any) -> None:
        number = self.request if instance is None else instance.number
        for name, default in self.derivation.legend.forms[number].defaults.items():
            if name not in self._frames[instance]:
                for value in default:
                    own = deepcopy(value) if type(value) is dict else value
                    spans.put(self._frames[instance], name, own, self.keys[number].get(name, False))
