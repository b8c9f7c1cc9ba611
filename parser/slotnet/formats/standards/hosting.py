"""Give each rule with attributes words to stand over, since a match of no words leaves no trace.

An expansion that matches no words may still set attributes, as `{out.size = "medium"}` does. They
go to a rule around its neighbour, in an alternative where the expansion itself is left out.
"""

from __future__ import annotations

from functools import reduce

from slotnet.formats.standards.expansions import (
    NULL,
    Alternatives,
    Expansion,
    Repeat,
    RuleRef,
    Sequence,
    Token,
    alternatives,
    repeat,
    sequence,
)
from slotnet.formats.standards.scripts import Constant
from slotnet.formats.standards.slot_rules import RuleRole, SlotRules

_Attributes = dict[str, Constant]


def host_attributes(rules: SlotRules) -> None:
    if any(role.attributes for role in rules.roles.values()):
        hosts = _Hosts(rules)
        rules.bodies.update({name: hosts.hosted(body) for name, body in [*rules.bodies.items()]})


class _Hosts:
    def __init__(self, rules: SlotRules) -> None:
        self._rules = rules
        self._tags = {name for name, role in rules.roles.items() if role.attributes}
        self._if_empty = {name: rules.roles[name].attributes for name in self._tags}
        """Each rule that may match no words is here, with what it then sets."""
        for _ in rules.bodies:  # The bound stops a cycle of rules that undo each other.
            earlier = dict(self._if_empty)
            for name, body in reversed(rules.bodies.items()):
                if name not in self._tags and (own := self._set_if_empty(body)) is not None:
                    self._if_empty[name] = own
            if self._if_empty == earlier:
                break

    def hosted(self, expansion: Expansion) -> Expansion:
        match expansion:
            case Sequence(items) if items:
                return self._in_a_row(items)
            case Alternatives(items):
                return alternatives(map(self.hosted, items))
            case Repeat(item, least, most):
                return repeat(self.hosted(item), least, most)
            case RuleRef(name) if name in self._tags:
                return NULL
        return expansion

    def _set_if_empty(self, expansion: Expansion) -> _Attributes | None:
        """It gives `None` for an expansion that needs words."""
        match expansion:
            case RuleRef(name):
                return self._if_empty.get(name)
            case Sequence(items):
                return reduce(_both, [{}, *map(self._set_if_empty, items)])
            case Alternatives(items):
                # Of several ways to say nothing, one that gives a default is the one that is meant.
                empty = [one for one in map(self._set_if_empty, items) if one is not None]
                return max(empty, key=bool, default=None)
            case Repeat(item, least, _):
                once = self._set_if_empty(item)
                return once if least else once or {}
        return None

    def _in_a_row(self, items: tuple[Expansion, ...]) -> Expansion:
        """It works from the end, so that what is said later lies inside, and wins."""
        rest, of_rest = self.hosted(items[-1]), self._set_if_empty(items[-1])
        for item in reversed(items[:-1]):
            first, of_first = self.hosted(item), self._set_if_empty(item)
            if NULL not in (first, rest):
                first, rest = self._shared(first, of_rest), self._shared(rest, of_first)
            choices = [self._around(first, of_rest), self._around(rest, of_first)]
            choices = [one for one in choices if one != NULL]
            if not choices or NULL not in (first, rest):
                choices.append(sequence([first, rest]))
            rest, of_rest = alternatives(choices), _both(of_first, of_rest)
        return rest

    def _around(self, host: Expansion, attributes: _Attributes | None) -> Expansion:
        if host == NULL or not attributes:
            return NULL
        hint = " ".join(f"{key} {value}" for key, value in attributes.items())
        return self._rules.add(host, RuleRole(hint, True, attributes=attributes))

    def _shared(self, expansion: Expansion, is_copied: object) -> Expansion:
        if not is_copied or isinstance(expansion, Token | RuleRef):
            return expansion
        return self._rules.add(expansion, RuleRole("part", True))


def _both(first: _Attributes | None, second: _Attributes | None) -> _Attributes | None:
    return None if first is None or second is None else first | second
