"""Find the commands that are aimed at the request's own slots, as "change denver to austin" is."""

from __future__ import annotations

from typing import NamedTuple

from slotnet.dialogue.commands import Phrase, commands_in
from slotnet.dialogue.held import held_in
from slotnet.dialogue.items import UNCLEAR, Item
from slotnet.dialogue.own_slots import OwnSlots, is_in
from slotnet.dialogue.reading import DENIALS, Reader, slots_in, unrejected
from slotnet.dialogue.references import Unresolved
from slotnet.results import Parse
from slotnet.spans import Span


class OwnChange(NamedTuple):
    command: Span
    words: str
    """Those of the new value."""
    slots: list[str]
    """The slots that may take it, if it is said with no carrier."""


def own_changes(parse: Parse, own: OwnSlots, items: list[Item], reader: Reader) -> list[OwnChange]:
    """Raises `Unresolved` if such a command is negated, or might be for an item as well."""
    later = [item for item in items if item.name in reader.schema.legs(reader.frame)]
    if not later and not _repeats_a_value(parse, own):
        return []
    commands, doubts = commands_in(parse.text, reader, set(reader.schema.slots_of(reader.frame)))
    changes = []
    for command in commands:
        words, slots = command.words("new", "details"), []
        if not words or len(command.targets) != 1 or command.has("source"):
            continue
        [target] = command.targets
        if (
            later
            and command.name != "again"
            and _is_first(target, later[0].name, own, items, reader)
        ):
            slots = [one for one in reversed(own.filled) if one in reader.schema.counting]
        elif command.name == "swap" and not target.is_singled_out:
            slots = _slots_holding(target, own, items, reader)
        if slots:
            changes.append(OwnChange(command.node, words, slots))
    if changes and any(doubt.reason in DENIALS for doubt in doubts):
        raise Unresolved(UNCLEAR, parse.text)
    return changes


def _repeats_a_value(parse: Parse, own: OwnSlots) -> bool:
    """Most turns do not, and so are spared the basket grammar."""
    held, text = own.held(), parse.text.casefold()
    said = slots_in(unrejected(parse))
    return any(is_in(one, held) for one in said) or any(one.text.casefold() in text for one in held)


def _is_first(target: Phrase, kind: str, own: OwnSlots, items: list[Item], reader: Reader) -> bool:
    """Whether it is "the first leg" or "the paris leg", which the request itself holds."""
    if target.value("kind") not in (None, kind) or not target.has("kind", "one"):
        return False
    if target.has("about"):
        return not target.has("position", "from_end") and bool(
            _slots_holding(target, own, items, reader)
        )
    return bool(target.value("position") == 1)


def _slots_holding(target: Phrase, own: OwnSlots, items: list[Item], reader: Reader) -> list[str]:
    words, names = target.words("about"), []
    for name in own.filled.keys() - own.refusing:
        said = slots_in(unrejected(reader.parse(words, [name])))
        if said and all(is_in(slot, own.filled[name]) for slot in said):
            names.append(name)
    matches = [value for item in items for values in item.values.values() for value in values]
    of_items = [one for value in matches for one in held_in("", value, "")]
    if len(names) > 1 or (names and all(is_in(one, of_items) for one in own.held(names))):
        raise Unresolved(UNCLEAR, target.text)
    return names
