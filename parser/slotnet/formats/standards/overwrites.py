"""Find the keys that one sentence may set more than once."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from slotnet.formats.standards.expansions import (
    Expansion,
    Repeat,
    RuleRef,
    Sequence,
    parts,
    reached,
)
from slotnet.formats.standards.slot_rules import SlotRules

SLOT, ATTRIBUTE, RULE = "slot", "attribute", "rule"
"""A key is set by a slot or an attribute, or is the name of a rule that gives its own value."""
_KINDS = (SLOT, ATTRIBUTE, RULE)


class _Found(NamedTuple):
    settings: set[tuple[str, str]]
    """Each has a kind and a key."""
    pairs: set[tuple[str, str, str]]
    """Each has the earlier kind, the later kind and the key."""


def keys_set_twice(rules: SlotRules, starts: list[str]) -> dict[tuple[str, str], set[str]]:
    """The keys are given by the kinds of the earlier and the later setting."""
    names = list(reached(rules.bodies, starts))[::-1]
    of_rules = {name: _Found(set(), set()) for name in names}
    has_changed = True
    while has_changed:
        has_changed = False
        for name in names:
            found, role = _found_in(rules.bodies[name], of_rules), rules.roles[name]
            own = {(ATTRIBUTE, key) for key in role.attributes}
            own |= {(SLOT, role.key)} if role.key else set()
            own |= {(RULE, role.hint)} if role.is_own_key else set()
            found = _Found(found.settings | own, found.pairs)
            has_changed, of_rules[name] = has_changed or found != of_rules[name], found
    keys = defaultdict(set)
    for earlier, later, key in (pair for start in starts for pair in of_rules[start].pairs):
        keys[earlier, later].add(key)
    return keys


def _found_in(expansion: Expansion, of_rules: dict[str, _Found]) -> _Found:
    if type(expansion) is RuleRef:
        return of_rules[expansion.name]
    inner = [_found_in(part, of_rules) for part in parts(expansion)]
    is_loop = type(expansion) is Repeat and expansion.most != 1
    found = _Found(set(), set())
    for settings, pairs in inner * (2 if is_loop else 1):
        for later, key in settings if is_loop or type(expansion) is Sequence else ():
            found.pairs.update((one, later, key) for one in _KINDS if (one, key) in found.settings)
        found.settings.update(settings)
        found.pairs.update(pairs)
    return found
