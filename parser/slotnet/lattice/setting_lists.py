"""Check the entries that an application gives for word lists, and index them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from slotnet.errors import InputError, did_you_mean
from slotnet.lattice.lemmas import Lemmas, Lemmatiser
from slotnet.lattice.live_lists import Entries, LiveList, LiveLists
from slotnet.network.tables import Tables

if TYPE_CHECKING:
    from slotnet.lattice.near import NearIndex


class Entry(NamedTuple):
    """An entry for `Parser.with_lists` that has more than a phrase."""

    text: str
    context: Mapping[str, Any] | None = None
    """Its attributes, which a frame or a sentence may require or exclude."""
    value: str | None = None
    """What a slot gives for it, if that is not its text."""
    synonyms: Sequence[str] = ()


def initial_lists(tables: Tables) -> LiveLists | None:
    """`None` for a domain that looks nothing up at run time."""
    near = {tables.list_symbols[name]: _near_index(tables, name, []) for name in tables.near_lists}
    lists = LiveLists(tables, {}, near, None) if near else None
    return _with_entries(tables, lists, tables.entries) if tables.entries else lists


def changed_lists(tables: Tables, old: LiveLists | None, changes: Mapping[str, Any]) -> LiveLists:
    if not isinstance(changes, Mapping):
        raise InputError("with_lists takes a mapping from the names of lists to their entries")
    by_list: dict[str, Entries] = {}
    for given, members in changes.items():
        name = _list_name(tables, given)
        by_list.setdefault(name, []).extend(_entries(name, members, name in tables.id_lists))
    return _with_entries(tables, old, by_list)


def _with_entries(tables: Tables, old: LiveLists | None, by_list: dict[str, Entries]) -> LiveLists:
    lists, near = (dict(old.lists), dict(old.near)) if old else ({}, {})
    for name, entries in by_list.items():
        if name not in tables.list_symbols:  # No slot reads it.
            continue
        lists[tables.list_symbols[name]] = LiveList(tables, entries)
        if name in tables.near_lists:
            near[tables.list_symbols[name]] = _near_index(tables, name, entries)
    return LiveLists(tables, lists, near, old.lemmas if old else None)


def with_lemmatiser(tables: Tables, old: LiveLists | None, lemmatiser: Lemmatiser) -> LiveLists:
    return LiveLists(tables, old.lists if old else {}, old.near if old else {}, Lemmas(lemmatiser))


def _near_index(tables: Tables, name: str, added: Entries) -> NearIndex:
    from slotnet.lattice.near import NearIndex  # It needs an extra.

    nearness, phrases, values = tables.near_lists[name]
    return NearIndex(
        [*zip(phrases, values, strict=True), *(one[:2] for one in added)], nearness == "sound"
    )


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


def _entries(name: str, members: Any, are_ids: bool) -> Iterator[tuple[str, str, Any]]:
    if isinstance(members, str | bytes | Entry) or not isinstance(members, Iterable):
        raise InputError(f"the entries of '{name}' must be a list, or a mapping to other phrases")
    synonyms = members if isinstance(members, Mapping) else None
    for member in members:
        others = [] if synonyms is None else synonyms[member] or []
        attributes = value = None
        if type(member) is Entry:
            member, attributes, value, others = _checked(name, member)
        others = [others] if isinstance(others, str) or not isinstance(others, Iterable) else others
        phrases = [] if member is None else [member, *others]
        for phrase in phrases:
            if not isinstance(phrase, str):
                raise InputError(f"an entry of '{name}' must be text, not {phrase!r}")
        if phrases and (text := " ".join(member.split())):
            said = phrases[1:] if are_ids and value is None and any(phrases[1:]) else phrases
            yield from (("".join(phrase), value or text, attributes) for phrase in said)


def _checked(name: str, entry: Entry) -> tuple[str, dict[str, Any] | None, str | None, Any]:
    if not isinstance(entry.context, Mapping | None):
        raise InputError(f"the context of {entry.text!r} in '{name}' must be a mapping")
    if not isinstance(entry.value, str | None):
        raise InputError(f"the value of {entry.text!r} in '{name}' must be text")
    return entry.text, dict(entry.context) if entry.context else None, entry.value, entry.synonyms
