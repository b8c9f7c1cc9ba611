"""Find where rules and entries were written, and which rules a domain uses."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

import lark

from slotnet.errors import Place
from slotnet.grammar.domain import Domain
from slotnet.grammar.rules import (
    Expression,
    Reference,
    Rule,
    WordList,
    walk,
)
from slotnet.support.bundled import FRAMES, GRAMMARS, path_within
from slotnet.workbench.written_frames import phrases_of, written_frames

_LARK = Path(lark.__file__).parent


def entry_place(entries: WordList, phrase: str) -> Place:
    """The first line from the list's own on that has the phrase as a whole entry."""
    source, first = entries.place.source, entries.place.line
    whole = re.compile(rf"(?:^|[|,;\t\[\"':-]) *({re.escape(phrase)}) *(?:$|[|,;\t\]\"':}}])")
    for number, line in enumerate(source.text.split("\n")[first - 1 :], start=first):
        if phrase in line and (found := whole.search(line)):
            return Place(source, number, found.start(1) + 1, len(phrase))
    return entries.place


def own_rules(domain: Domain) -> list[Rule]:
    """Those that the domain's author keeps: not a library's, and each under one name only."""
    is_bundled = path_within(FRAMES, domain.place.source.name) is not None
    shared = [GRAMMARS / "common", GRAMMARS / "scopes.lark"] if is_bundled else [GRAMMARS]
    libraries = [_LARK, *shared]
    files = {rule.place.source.name for rule in domain.all_rules}
    own_files = {name for name in files if not any(path_within(one, name) for one in libraries)}
    rules: dict[int, Rule] = {}
    for rule in sorted(domain.all_rules, key=lambda rule: not _is_as_defined(rule)):
        is_built_in = rule.is_condition or rule.is_primitive or rule.is_stand_in
        if rule.place.source.name in own_files and not is_built_in:
            rules.setdefault(identity(rule), rule)
    return sorted(rules.values(), key=lambda rule: (rule.place.source.name, rule.place.line))


def _is_as_defined(rule: Rule) -> bool:
    return rule.place.width == len(rule.name)


def identity(rule: Rule) -> int:
    """The same for a rule and for its imports under other names."""
    return id(rule.alternatives)


def used_by(expressions: Iterable[Expression]) -> list[Rule]:
    """The rules that the expressions name."""
    named = (one.rule for one, _ in walk(list(expressions)) if isinstance(one, Reference))
    return list(dict.fromkeys(rule for rule in named if rule is not None))


def reachable(domain: Domain) -> set[int]:
    """The identities of the rules that a parse can use."""
    phrases = [*domain.fillers, *domain.editing, *domain.separators]
    pending = [*used_by(phrases), *domain.ignored]
    for frame in written_frames(domain).values():
        pending += [*frame.slots, *frame.fallback]
        pending += used_by(one for own in phrases_of(frame).values() for one in own)
    reached: set[int] = set()
    while pending:
        rule = pending.pop()
        if identity(rule) not in reached:
            reached.add(identity(rule))
            pending += used_by(rule.alternatives)
    return reached
