"""Find the word list that each name stands for, when an application adds entries at run time."""

from collections import defaultdict

from slotnet.grammar.budget import Budget
from slotnet.grammar.domain import Domain
from slotnet.grammar.rules import (
    Alias,
    Choice,
    Expression,
    Reference,
    Repeat,
    Rule,
    Sequence,
    WordList,
    is_condition,
)

_Reader = Rule | Reference
"""A rule, or the use of a template, which reads what its arguments do."""


def list_names(domain: Domain, budget: Budget) -> dict[str, list[str]]:
    """By the name of a rule: its own list, or else the nearest lists whose entries it reads."""
    nearest = _nearest_lists(domain.all_rules, budget)
    found = {rule: nearest[rule] for rule in domain.all_rules if rule in nearest}
    names = {name: [name] for lists in found.values() for name in lists}
    for rule, lists in found.items():
        names.setdefault(rule.name, lists)
    for rule, lists in found.items():
        names.setdefault(domain.reported_name(rule), lists)
    return names


def _nearest_lists(rules: list[Rule], budget: Budget) -> dict[_Reader, list[str]]:
    """Of lists that are equally near, any that is an alternative all by itself is preferred.

    The search goes outwards from the lists, so that a chain of rules is followed once.
    """
    level: dict[_Reader, list[str]] = {}
    for rule in rules:
        if names := [one.name for one in rule.alternatives if type(one) is WordList and one.name]:
            level[rule] = list(dict.fromkeys(names))
    sources = _sources(rules) if level else {}
    users = defaultdict(list)
    for reader, its_sources in sources.items():
        for source in its_sources:
            users[source].append(reader)
    lists, nearest = level, dict(level)
    direct: set[_Reader] = set()  # Those whose lists are, somewhere, an alternative all alone.
    while level:
        outer = dict.fromkeys(user for one in level for user in users[one] if user not in nearest)
        inner, level = level, {}
        for reader in outer:
            near = [source for source in sources[reader] if source in inner]
            alone = {one.rule for one in _choices(reader) if type(one) is Reference}
            best = [one for one in near if one in direct or (one in alone and one in lists)]
            if best:
                direct.add(reader)
            names = [name for source in best or near for name in inner[source]]
            budget.spend(len(names) // 8, reader.place, "let fewer rules read so many lists")
            level[reader] = list(dict.fromkeys(names))
        nearest |= level
    return nearest


def _sources(rules: list[Rule]) -> dict[_Reader, list[_Reader]]:
    """For each reader, those that can be all that it reads."""
    sources: dict[_Reader, list[_Reader]] = {}
    pending: list[_Reader] = list(rules)
    while pending:
        reader = pending.pop()
        if reader not in sources:
            found = sources[reader] = [
                one if one.rule.parameters else one.rule
                for expression in _choices(reader)
                for one in _read_alone(expression)
                if type(one) is Reference and one.rule
            ]
            pending += found
    return sources


def _choices(reader: _Reader) -> list[Expression]:
    return reader.alternatives if isinstance(reader, Rule) else reader.arguments


def _read_alone(expression: Expression) -> list[Expression]:
    """The parts of an expression that can be all that it reads."""
    inner: list[Expression]
    if isinstance(expression, Choice):
        inner = expression.items
    elif isinstance(expression, Alias | Repeat):
        inner = [expression.item]
    elif isinstance(expression, Sequence):
        needed = [item for item in expression.items if _needs_words(item)]
        inner = needed if len(needed) == 1 else []
    else:
        return [expression] if _needs_words(expression) else []
    return [part for item in inner for part in _read_alone(item)]


def _needs_words(expression: Expression) -> bool:
    if isinstance(expression, Repeat):
        return expression.least > 0
    if isinstance(expression, Choice):
        return all(map(_needs_words, expression.items))
    if isinstance(expression, Sequence):
        return any(map(_needs_words, expression.items))
    return not is_condition(expression)
