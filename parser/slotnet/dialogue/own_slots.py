"""The slots of the request itself, and how a turn replaces, corrects and refuses their values."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from datetime import date
from itertools import chain, groupby
from typing import TypeVar

from slotnet.dialogue.held import Held, held_of
from slotnet.dialogue.reading import Reader
from slotnet.spans import Slot

T = TypeVar("T")


class OwnSlots:
    def __init__(self) -> None:
        self.filled: dict[str, list[Held]] = {}
        """By the slot at the head of their paths, the latest last."""
        self.refusing: set[str] = set()
        """The slots that hold what the speaker has ruled out."""

    def held(self, names: Iterable[str] | None = None) -> list[Held]:
        wanted = set(self.filled if names is None else names)
        return [one for name, held in self.filled.items() if name in wanted for one in held]

    def taken_back(self, refusals: list[Slot]) -> list[Held]:
        """The held values that are refused. "Not April 21" leaves April 20 standing."""
        held = self.held(self.filled.keys() - self.refusing)
        taken_back: list[Held] = []
        for refused in _grouped(list(map(held_of, refusals)), _whole_value):
            matches = [
                wanted
                for wanted in _grouped(held, lambda one: one.steps[0])
                if all(is_in(one, wanted) for one in refused)
            ]
            role = refused[0].steps[:2][-1].name
            in_role = [wanted for wanted in matches if wanted[0].key == role]
            taken_back += chain.from_iterable(in_role or matches)
        return taken_back

    def drop(self, unwanted: list[Held]) -> None:
        kept = {
            name: [one for one in held if one not in unwanted] for name, held in self.filled.items()
        }
        self.filled = {name: held for name, held in kept.items() if held}

    def take(
        self,
        slots: list[Slot],
        asked: list[str],
        correction: str | None,
        refusals: list[Slot],
        reader: Reader,
    ) -> None:
        said: dict[str, list[Held]] = {}
        for slot in slots:
            if slot.tree.name not in reader.parser.tables.any_slot:
                said.setdefault(slot.tree.name, []).append(held_of(slot))
            elif asked:
                said.setdefault(asked[0], []).append(held_of(slot, under=asked[0]))
        # A correction of several values at once lasts only while each of them corrects one.
        together = words_of([one for name in said for one in self.filled.get(name, [])])
        for name, new in said.items():
            old = self.filled.pop(name, [])
            if new[0].slot in refusals:
                self.refusing.add(name)
                self.filled[name] = old + new
                continue
            if correction and old and said.keys() - {name} and _is_list(name, reader):
                merged = _corrected(name, together, correction, reader) or new
            else:
                merged = _merged(name, old, new, correction, reader)
            if all(one.slot is None or one.slot.error is None for one in merged):
                self.refusing.discard(name)
                self.filled[name] = merged
                self._lift_refusals(new)
                for other in self.filled.keys() - said.keys() - self.refusing:
                    if _displaces(new[0], self.filled[other][-1], reader):
                        del self.filled[other]

    def _lift_refusals(self, wanted: list[Held]) -> None:
        """A value that is asked for after all is refused no more."""
        for refused in _grouped(self.held(self.refusing), _whole_value):
            if all(is_in(one, wanted) for one in refused):
                self.drop(refused)


def _displaces(new: Held, old: Held, reader: Reader) -> bool:
    """Whether the grammar lets one slot correct the other, as "economy" does "first class"."""
    editing = reader.schema.editing_word()
    if editing is None or reader.schema.open.intersection([old.key, new.key]):
        return False
    frames = reader.parse(f"{old.said} {editing} {new.said}").frames
    kept = {slot.name for frame in frames for slot in frame.slots}
    replaced = {slot.name for frame in frames for slot in frame.replaced}
    return new.name in kept - replaced and old.name in replaced - kept


def _is_list(name: str, reader: Reader) -> bool:
    return name not in reader.schema.open and reader.schema.keys(reader.frame).get(name, False)


def _merged(
    name: str, old: list[Held], new: list[Held], correction: str | None, reader: Reader
) -> list[Held]:
    """What a slot holds once it has been said again."""
    if not old or name in reader.schema.open:
        return new
    if len(old) == len(new) == 1:
        slots = reader.in_month_of(old[0].value, new[0].value, new[0].said, name)
        if [slot.tree.name for slot in slots] == [name]:
            return list(map(held_of, slots))
        if type(old[0].value) is type(new[0].value) is date:  # That month's day may be past.
            return new
    editing = reader.schema.editing_word()
    if correction is None and editing is not None and _may_be_a_part(old, new):
        correction = f"{editing} {new[0].said}"
    return new if correction is None else _corrected(name, words_of(old), correction, reader) or new


def _may_be_a_part(old: list[Held], new: list[Held]) -> bool:
    """A lone number, date or time may change just a part, as in "how about the 21st"."""
    is_lone = len(new) == 1 and not isinstance(new[0].value, str)
    return is_lone and len({one.steps[0] for one in old}) == 1


def _corrected(name: str, said: str, correction: str, reader: Reader) -> list[Held]:
    """Parse the two as one, so that "no, the sixth" keeps the month of "june fifth"."""
    parse = reader.parse(f"{said} {correction}", [name])
    slots = [slot for frame in parse.frames for slot in frame.slots if slot.tree.name == name]
    return list(map(held_of, slots)) if any(slot.end > len(said) for slot in slots) else []


def words_of(held: list[Held]) -> str:
    return " ".join(dict.fromkeys(one.said for one in held))


def _whole_value(held: Held) -> Hashable:
    """The part of its match that holds it: each day of "not june fifth or friday"."""
    return tuple(held.steps[:2])


def _grouped(members: list[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    return [list(group) for _, group in groupby(members, key)]


def is_in(one: Held | Slot, others: list[Held]) -> bool:
    return one.value is not None and any(one.value == other.value for other in others)
