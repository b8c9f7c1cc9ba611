"""Check the entries that an application gives for word lists, and index them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from slotnet.errors import InputError, did_you_mean
from slotnet.network.tables import Tables
from slotnet.search.live_lists import Entries, LiveList, LiveLists

if TYPE_CHECKING:
    from slotnet.search.near import NearIndex


def initial_lists(tables: Tables) -> LiveLists | None:
    """`None` for a domain that looks nothing up at run time."""
    near = {tables.list_symbols[name]: _near_index(tables, name, []) for name in tables.near_lists}
    return LiveLists(tables, {}, near) if near else None


def changed_lists(tables: Tables, old: LiveLists | None, changes: Mapping[str, Any]) -> LiveLists:
    if not isinstance(changes, Mapping):
        raise InputError("with_lists takes a mapping from the names of lists to their entries")
    lists, near = (dict(old.lists), dict(old.near)) if old else ({}, {})
    for given, members in changes.items():
        name = _list_name(tables, given)
        entries = list(_entries(name, members))
        lists[tables.list_symbols[name]] = LiveList(tables, entries)
        if name in tables.near_lists:
            near[tables.list_symbols[name]] = _near_index(tables, name, entries)
    return LiveLists(tables, lists, near)


def _near_index(tables: Tables, name: str, added: Entries) -> NearIndex:
    from slotnet.search.near import NearIndex  # It needs an extra.

    nearness, phrases, values = tables.near_lists[name]
    return NearIndex([*zip(phrases, values, strict=True), *added], nearness == "sound")


def _list_name(tables: Tables, given: object) -> str:
    """`_CITY` may be given as `city`."""
    if given in tables.list_symbols:
        return str(given)
    by_plain_name = {name.strip("_").lower(): name for name in tables.list_symbols}
    plain = str(given).strip("_").lower()
    if plain not in by_plain_name:
        known = f"the lists are: {', '.join(by_plain_name)}"
        hint = did_you_mean(plain, by_plain_name, known if by_plain_name else "%declare one")
        raise InputError(f"no word list named '{given}'; {hint}")
    return by_plain_name[plain]


def _entries(name: str, members: Any) -> Iterator[tuple[str, str]]:
    if isinstance(members, str | bytes) or not isinstance(members, Iterable):
        raise InputError(f"the entries of '{name}' must be a list, or a mapping to other phrases")
    for member in members:
        others = members[member] or [] if isinstance(members, Mapping) else []
        others = [others] if isinstance(others, str) or not isinstance(others, Iterable) else others
        phrases = [] if member is None else [member, *others]
        for phrase in phrases:
            if not isinstance(phrase, str):
                raise InputError(f"an entry of '{name}' must be text, not {phrase!r}")
        if phrases and (value := " ".join(member.split())):
            yield from (("".join(phrase), value) for phrase in phrases)
