"""The values that a dialogue holds. Unlike a `Slot`, they need no parse behind them."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from typing import Any, NamedTuple

from slotnet.network.schema import Schema
from slotnet.spans import Node, Slot
from slotnet.values.forms import shown, with_currency


class Parts(dict[str, Any]):
    """The value of a match with named parts. A part that may come again has a list."""


Values = dict[str, list[Any]]
"""By slot: the typed value or the `Parts` of each of its matches."""


class Step(NamedTuple):
    """A match on the way down to a value."""

    name: str
    identity: Hashable


class Held:
    """One value of a slot, at the end of its path."""

    error = None

    def __init__(self, steps: list[Step], value: Any, said: str, slot: Slot | None = None) -> None:
        self.steps, self.value, self.slot = steps, value, slot
        self.said = said
        """The words of its whole match, to which a later correction is joined."""
        self.key = steps[0].name
        self.name = ".".join(step.name for step in steps)
        self.text = shown(value) if slot is None else slot.text

    def __repr__(self) -> str:
        return f"Held(name={self.name!r}, value={self.value!r})"


def held_of(slot: Slot, under: str | None = None) -> Held:
    """With `under`, the value goes straight to the slot of that name."""
    nodes = [slot.tree]
    while under is None and (part := _part_with(slot, nodes[-1])) is not None:
        nodes.append(part)
    steps = [Step(under or node.name, (node.text, node.start)) for node in nodes]
    return Held(steps, slot.value, nodes[0].text, slot)


def _part_with(slot: Slot, node: Node) -> Node | None:
    parts = () if node.holds_value else node.children
    return next((one for one in parts if one.start <= slot.start and slot.end <= one.end), None)


def held_in(key: str, value: Any, said: str, above: Iterable[Step] = ()) -> Iterator[Held]:
    """The inverse of `values_of`, for one match."""
    steps = [*above, Step(key, object())]
    if type(value) is not Parts:
        yield Held(steps, value, said)
        return
    for name, part in value.items():
        for one in listed(part):
            yield from held_in(name, one, said, steps)


def values_of(held: Iterable[Held], schema: Schema) -> Values:
    values: Values = {}
    made: dict[tuple[Step, ...], Parts] = {}
    for one in held:
        holder = None
        for depth, step in enumerate(one.steps):
            way, is_end = tuple(one.steps[: depth + 1]), depth + 1 == len(one.steps)
            if is_end or way not in made:
                value = one.value if is_end else made.setdefault(way, Parts())
                if holder is None:
                    values.setdefault(step.name, []).append(value)
                elif step.name in schema.shapes.part_lists.get(way[-2].name, ()):
                    holder.setdefault(step.name, []).append(value)
                else:
                    holder[step.name] = value
            holder = made.get(way)
    return values


def listed(part: Any) -> list[Any]:
    return part if type(part) is list else [part]


def leaves(value: Any) -> list[Any]:
    """The values at the ends of a match's paths."""
    if type(value) is not Parts:
        return [value]
    return [leaf for part in value.values() for one in listed(part) for leaf in leaves(one)]


def plain_values(values: Values, lists: dict[str, bool], schema: Schema) -> dict[str, Any]:
    """As in `Frame.values`. `lists` says which keys are lists."""
    kept = {key: many if lists.get(key) else many[-1] for key, many in values.items() if many}
    return _plain_parts(kept, schema)


def plain_value(value: Any, schema: Schema) -> Any:
    if type(value) is list:
        return [plain_value(one, schema) for one in value]
    return _plain_parts(value, schema) if type(value) is Parts else with_currency(value)


def _plain_parts(parts: dict[str, Any], schema: Schema) -> dict[str, Any]:
    plain = {name: plain_value(part, schema) for name, part in parts.items()}
    for name in parts.keys() & schema.columns.keys():
        for value in listed(parts[name]):
            for key, cell in schema.columns[name].get(shown(value), {}).items():
                plain.setdefault(key, cell)
    return plain
