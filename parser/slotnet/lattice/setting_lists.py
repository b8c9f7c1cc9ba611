"""Check the entries that an application gives for word lists, and index them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from slotnet.errors import InputError, did_you_mean
from slotnet.lattice.live_lists import Entries, LiveList, LiveLists
from slotnet.network.tables import Tables

if TYPE_CHECKING:
    from slotnet.lattice.near import NearIndex


def initial_lists(tables: Tables) -> LiveLists | None:
    """`None` for a domain that looks nothing up at run time."""
    near = {tables.list_symbols[name]: _near_index(tables, name, []) for name in tables.near_lists}
    return LiveLists(tables, {}, near) if near else None


def changed_lists(tables: Tables, old: LiveLists | None, changes: Mapping[str, Any]) -> LiveLists:
    if not isinstance(changes, Mapping):
        raise InputError("with_lists takes a mapping from the names of lists to their entries")
    lists, near = (dict(old.lists), dict(old.near)) if old else ({}, {})
    by_list: dict[str, Entries] = {}
    for given, members in changes.items():
        name = _list_name(tables, given)
        by_list.setdefault(name, []).extend(_entries(name, members, name in tables.id_lists))
    for name, entries in by_list.items():
        if name not in tables.list_symbols:  # No slot reads it.
            continue
        lists[tables.list_symbols[name]] = LiveList(tables, entries)
        if name in tables.near_lists:
            near[tables.list_symbols[name]] = _near_index(tables, name, entries)
    return LiveLists(tables, lists, near)


def _near_index(tables: Tables, name: str, added: Entries) -> NearIndex:
    from slotnet.lattice.near import NearIndex  # It needs an extra.

    nearness, phrases, values = tables.near_lists[name]
    return NearIndex([*zip(phrases, values, strict=True), *added], nearness == "sound")


def _list_name(tables: Tables, given: object) -> str:
    """`_CITY` may be given as `city`, or by the rule `city_name` that reads it."""
    names, plain = tables.list_names, _plain(str(given))
    own = {_plain(name): lists for name, lists in names.items() if name in lists}
    if given in names.get(str(given), ()):
        return str(given)
    alike = (lists for name, lists in names.items() if _plain(name) == plain)
    found = own.get(plain) or names.get(str(given)) or next(alike, None)
    if found is None:
        known = f"the lists are: {', '.join(own)}" if own else "%declare one"
        advice = f"{known}; `lists: {{{given}: []}}` in the frames file makes any rule one"
        raise InputError(f"no word list named '{given}'; {did_you_mean(plain, own, advice)}")
    if len(found) > 1:
        choices = ", ".join(map(_plain, found))
        raise InputError(f"'{given}' reads several word lists; name one of: {choices}")
    return found[0]


def _plain(name: str) -> str:
    return name.strip("_").lower()


def _entries(name: str, members: Any, are_ids: bool) -> Iterator[tuple[str, str]]:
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
            said = phrases[1:] if are_ids and any(phrases[1:]) else phrases
            yield from (("".join(phrase), value) for phrase in said)
