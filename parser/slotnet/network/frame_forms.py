"""Pack the form of each frame, its defaults, and the other columns of word lists."""

from __future__ import annotations

from typing import Any

from slotnet.errors import did_you_mean
from slotnet.grammar.domain import Domain, FrameDefinition
from slotnet.grammar.rules import Rule
from slotnet.network.forms import COUNTS, IS_PHRASE, IS_SHARED, REPEATS, STARTS
from slotnet.network.nets import NetBuilder
from slotnet.network.tables import Tables


def pack_forms(domain: Domain, root_of: dict[Rule, int], tables: Tables) -> None:
    numbers = {name: len(domain.frames) + place for place, name in enumerate(domain.nested)}
    tables.forms += [_form(domain, frame, root_of, numbers) for frame in _frames(domain)]


def _frames(domain: Domain) -> list[FrameDefinition]:
    return [*(frame.own or frame for frame in domain.frames.values()), *domain.nested.values()]


def _form(
    domain: Domain, frame: FrameDefinition, root_of: dict[Rule, int], numbers: dict[str, int]
) -> dict[str, Any]:
    name_of = domain.reported_name
    many = [name for name, most in frame.at_most.items() if most > 1]
    repeatable = sorted(set(map(name_of, [*frame.repeatable, *domain.repeatable, *many])))
    all_repeatable = frame.all_repeatable or domain.all_repeatable
    flags = dict.fromkeys(frame.fallback, 0) | dict.fromkeys(frame.slots, COUNTS)
    direct = {*map(name_of, flags), *frame.inner}
    has_repeatable_parts = not direct.issuperset(map(name_of, frame.repeatable))
    for slot in flags:
        repeats = all_repeatable or name_of(slot) in repeatable or slot in frame.shared
        if slot in frame.phrase_slots:
            flags[slot] |= IS_PHRASE
        elif repeats or (slot.is_spliced and has_repeatable_parts):
            flags[slot] |= REPEATS
        flags[slot] |= STARTS * (slot in frame.starters) | IS_SHARED * (slot in frame.shared)
    form = {
        "name": frame.name,
        "roots": [root_of[slot] for slot in flags],
        "flags": list(flags.values()),
        "inner": [numbers[name] for name in frame.inner],
        "repeatable": repeatable,
        "all_repeatable": all_repeatable,
        "at_most": {name_of(slot): most for slot, most in frame.at_most.items()},
        "required": list(dict.fromkeys(map(name_of, frame.required))),
        "negated_by": list(map(name_of, frame.negated_by)),
    }
    return {key: value for key, value in form.items() if value or key == "name"}


def pack_defaults(domain: Domain, nets: NetBuilder, tables: Tables) -> None:
    """The tables must be complete, since the types of the slots are read off them."""
    frames = _frames(domain)
    if not any(frame.defaults for frame in frames):
        return
    if any(rule.is_stand_in for rule in nets.rules):  # `check` reads on after a broken rule.
        return
    from slotnet.network.defaults import Defaults  # Few domains need it.

    defaults = Defaults(tables, nets.budget)
    for number, frame in enumerate(frames):
        for slot, item in frame.defaults.items():
            name = domain.reported_name(slot)
            if values := defaults.read(number, name, item):
                tables.forms[number].setdefault("defaults", {})[name] = values


def pack_columns(domain: Domain, nets: NetBuilder, tables: Tables) -> None:
    for rule, headings in domain.columns.items():
        names = tables.list_names.get(rule.name, [])
        sheets = [one for one in nets.named_lists if one.name in names and one.rows]
        by_value = tables.columns.setdefault(domain.reported_name(rule), {})
        for heading in headings:
            key = heading.text.strip().lower()
            having = [one for one in sheets if key in one.header]
            if not having:
                known = [cell for one in sheets for cell in one.header]
                hint = did_you_mean(key, known, "name a rule that reads a list from a CSV file")
                raise heading.error(f"no list of '{rule.name}' has a column '{key}'", hint)
            for entries in having:
                column = entries.header.index(key)
                for value, row in entries.rows:
                    if column < len(row) and row[column].strip():
                        by_value.setdefault(value, {}).setdefault(heading.text, row[column].strip())
