"""Find the values that were said once for several inner frames."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from slotnet.derivation import reasons
from slotnet.network.forms import IS_SHARED
from slotnet.structure.instances import Instance, Instances


class Held(NamedTuple):
    """A slot of an instance, with the first name of its path there."""

    key: str
    slot: Any
    root: int
    start: int
    end: int
    """Both are those of its match."""


class Sharing:
    def __init__(
        self, instances: Instances, held: dict[Instance, list[Held]], keys: list[dict[str, bool]]
    ) -> None:
        self._instances, self._held, self._keys = instances, held, keys
        self.copies: list[tuple[Any, Instance]] = []
        """Each slot that an inner frame gets too."""
        self.handed_down: list[Any] = []
        """Those that then leave the frame that read them."""

    def share(self, own_roots: set[int]) -> None:
        for instance in self._instances.all:
            inner = [one for one in instance.inner if not one.fate]
            self._complete(inner, own_roots)
            flags, reached = instance.form.slots, dict[str, int]()
            shared = [
                one for one in self._held.get(instance, []) if flags.get(one.root, 0) & IS_SHARED
            ]
            starts = [one.start for one in inner]
            for _, alike in groupby(shared, key=attrgetter("start")):
                values = list(alike)
                end = bisect_left(starts, values[0].start) or len(inner)
                for key in dict.fromkeys(one.key for one in values):
                    parts = [one for one in values if one.key == key]
                    self._hand_down(parts, inner[reached.get(key, 0) : end])
                reached |= {one.key: end for one in values}

    def _complete(self, inner: list[Instance], own_roots: set[int]) -> None:
        """In "one large and two small cokes", the first takes from the next what only that has."""
        model = None
        for instance in reversed(inner):
            if instance.is_told:
                model = instance
            elif model is not None and model.number == instance.number:
                for one in self._held.get(model, []):
                    if one.root in own_roots:
                        self._give(one, instance)
            else:
                self._instances.doubts.append((reasons.NO_ROLE, instance.start, instance.end))

    def _hand_down(self, parts: list[Held], inner: list[Instance]) -> None:
        """`parts` are the slots of one key in one match. `inner` has the frames since the last
        such value, or if none came before it, all."""
        key, _, _, start, end = parts[0]
        takers = [one for one in inner if key in self._keys[one.number]]
        for instance in takers:
            values = list(self._values(instance, key))
            if not values or self._keys[instance.number][key]:
                for one in parts:
                    self._give(one, instance)
            elif values != [one.slot.value for one in parts]:
                self._instances.doubts.append((reasons.CONTRADICTION, start, end))
        if takers:
            self.handed_down += [one.slot for one in parts]
        else:
            self._instances.doubts.append((reasons.NO_ROLE, start, end))

    def _values(self, instance: Instance, key: str) -> Iterator[Any]:
        return (one.slot.value for one in self._held.get(instance, []) if one.key == key)

    def _give(self, held: Held, instance: Instance) -> None:
        self.copies.append((held.slot, instance))
        self._held.setdefault(instance, []).append(held)
