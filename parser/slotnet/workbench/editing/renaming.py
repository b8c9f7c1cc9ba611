"""Rename a rule, an alias, a parameter, a frame or a set in all the files that mention it."""

from __future__ import annotations

import keyword
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from slotnet.errors import InputError, Place
from slotnet.grammar.shapes import Role
from slotnet.grammar.word_lists import plain_name
from slotnet.results import NEGATED_PREFIX
from slotnet.workbench.editing.mentions import Mention, Written
from slotnet.workbench.editing.project import Project
from slotnet.workbench.editing.symbols import Found, Symbol, Symbols

_RULE_NAME = re.compile(r"_?[a-z][_a-z0-9]*")
_TERMINAL_NAME = re.compile(r"_?[A-Z][_A-Z0-9]*")
_FRAME_NAME = re.compile(r"\w[\w-]*")
_RESERVED = {"repeatable": "all", "default": "none"}
"""Under these keys, these words name nothing."""


class Edit(NamedTuple):
    place: Place
    text: str


class _Group(NamedTuple):
    """Symbols that must keep one name, since some mention names several, with their mentions."""

    symbols: list[Symbol]
    found: list[Found]


def check_renamable(symbols: Symbols, path: Path, mention: Mention) -> str:
    """Return the name of what a mention names. Raises `InputError` if it cannot be renamed."""
    return _renamable(symbols, Found(path, mention)).symbols[0].name


def rename(symbols: Symbols, path: Path, mention: Mention, new: str) -> list[Edit]:
    """Raises `InputError` rather than give edits after which any name means something else."""
    group = _renamable(symbols, Found(path, mention))
    old = group.symbols[0].name
    if new == old:
        return []
    _check_name(group, new)
    edits = [Edit(one.place, _respelt(one, old, new)) for _, one in group.found]
    for file, heading in _headings(symbols, group):
        _check_editable(symbols.project, file, old)
        edits.append(Edit(heading.place, plain_name(new)))
    edits = list(dict.fromkeys(edits))
    _check_meanings(symbols, group, edits, new)
    return edits


def _spelt_by(symbols: Symbols, found: Found) -> list[Symbol]:
    """A test may name a rule by its text under `names`. That text is not the rule's name."""
    if found.mention.role is not Role.PATH:
        return symbols.named_by(*found)
    spelt = []
    for domain in symbols.domains_for(*found):
        named, reported = symbols.on_path(domain, found.mention)[0], symbols.reported_names(domain)
        spelt += [one for one in named if one not in reported]
        if others := [one for one in named if reported.get(one) == found.mention.name]:
            spelt += symbols.beside(domain, others, found.mention.name)
    return spelt


def _group(symbols: Symbols, start: Found) -> _Group:
    members = dict.fromkeys(_spelt_by(symbols, start))
    if not members:
        return _Group([], [])
    name = next(iter(members)).name
    others = [(one, _spelt_by(symbols, one)) for one in symbols.mentions_like(name)]
    while True:
        joined = [(one, named) for one, named in others if not members.keys().isdisjoint(named)]
        more = {symbol: None for _, named in joined for symbol in named if symbol not in members}
        if not more:
            return _Group(list(members), [one for one, _ in joined])
        members |= more


def _renamable(symbols: Symbols, start: Found) -> _Group:
    project, group = symbols.project, _group(symbols, start)
    if not group.found:
        raise InputError(f"'{start.mention.name}' is no rule, frame or set that a file defines")
    name = group.symbols[0].name
    for symbol in group.symbols:
        if symbol.name != name:
            raise InputError(f"one key stands for both '{name}' and '{symbol.name}'")
        _check_editable(project, symbol.path, name)
    for path, _ in group.found:
        _check_editable(project, path, name)
    paths = {path for path, _ in group.found}
    related = [one for one in project.domains if not paths.isdisjoint(one.files)]
    paths.update(path for one in related for path in one.files)
    paths.update(path for path, domain in project.suites.items() if domain in related)
    for path in sorted(paths):
        broken = project.mentions(path).broken_at
        if broken and name in broken.source.text:
            raise InputError(f"mend {broken} first: a mention of '{name}' may be hidden there")
    return group


def _check_editable(project: Project, path: Path, name: str) -> None:
    if not project.may_edit(path):
        raise InputError(
            f"'{name}' is in {path}, which is installed or outside the workspace; "
            "to give a rule another name here, %import it with -> or list it under names"
        )


def _check_name(group: _Group, new: str) -> None:
    symbol = group.symbols[0]
    if symbol.kind in ("frame", "set"):
        pattern, form = _FRAME_NAME, "letters, digits, _ and -"
    elif symbol.name.isupper():
        pattern, form = _TERMINAL_NAME, "UPPER_CASE, in ASCII"
    else:
        pattern, form = _RULE_NAME, "lower_case, in ASCII"
    if not pattern.fullmatch(new):
        raise InputError(f"'{new}' cannot stand for '{symbol.name}'; write it in {form}")
    for _, one in group.found:
        is_in_formula = one.key == "compose" and one.role is not Role.RULE_OR_ALIAS
        if (is_in_formula and keyword.iskeyword(new)) or _RESERVED.get(one.key) == new:
            raise InputError(f"'{new}' has a meaning of its own at {one.place}")


def _respelt(mention: Mention, old: str, new: str) -> str:
    if mention.name == NEGATED_PREFIX + old:
        return NEGATED_PREFIX + new
    is_plain = mention.name != old and new == f"_{plain_name(new).upper()}"
    return plain_name(new) if is_plain else new


def _headings(symbols: Symbols, group: _Group) -> Iterator[Found]:
    """A CSV list has a heading with the name of its own rule, or one that `columns` names."""
    project = symbols.project
    for path, mention in group.found:
        lists = []
        if (mention.key, mention.role) == ("lists", Role.RULE):
            lists = [Found(path, one) for one in project.mentions(path).within(mention.name)]
        elif (mention.key, mention.role) == ("columns", Role.REPORTED):
            lists = list(_lists_read_by(symbols, path, mention.owner))
        for layer, one in lists:
            table = project.file_of(layer, one) if one.role is Role.LIST_FILE else None
            if table and (heading := project.heading(table, one.owner, plain_name(mention.name))):
                yield Found(table, heading)


def _lists_read_by(symbols: Symbols, path: Path, rule: str) -> Iterator[Found]:
    for domain in symbols.project.domains_of(path):
        rules = symbols.rules(domain, path, rule)
        reached = {*rules, *symbols.reached_from(domain, rules)}
        for layer in domain.layers:
            for one in symbols.project.mentions(layer).having(Role.LIST_FILE):
                if not reached.isdisjoint(symbols.rules(domain, layer, one.owner)):
                    yield Found(layer, one)


def _check_meanings(before: Symbols, group: _Group, edits: list[Edit], new: str) -> None:
    """Make the edits on a copy. Just the edited mentions must then name what is renamed.

    Edited tests are left out: they follow the rule, and show for themselves if it is now a `_rule`.
    """
    suites = before.project.suites
    texts = _edited([one for one in edits if Path(one.place.source.name) not in suites])
    after = Symbols(before.project.with_texts(texts))
    edited = {id(one) for _, one in group.found}
    renamed = {symbol._replace(name=new) for symbol in group.symbols}
    for path, mention in after.mentions_like(new):
        index = after.project.mentions(path).all.index(mention)
        old = before.project.mentions(path).all[index]
        if id(old) in edited and mention.role in (Role.PATH, Role.REPORTED):
            continue
        named = set(_spelt_by(after, Found(path, mention)))
        if mention.role is Written.IMPORT and mention.value == new:
            named.update(filter(None, [after.rule(path, new)]))  # The file may have the name too.
        if not (named and named <= renamed if id(old) in edited else named.isdisjoint(renamed)):
            raise InputError(
                f"the name '{new}' would mean two things at {old.place}; choose another"
            )


def _edited(edits: list[Edit]) -> dict[Path, str]:
    sources = {edit.place.source for edit in edits}
    lines = {source: source.text.split("\n") for source in sources}
    for (source, line, column, width), text in sorted(edits, key=lambda e: -e.place.column):
        old = lines[source][line - 1]
        lines[source][line - 1] = old[: column - 1] + text + old[column - 1 + width :]
    return {Path(source.name): "\n".join(own) for source, own in lines.items()}
