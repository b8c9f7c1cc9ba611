"""Find the word list that each name stands for, when an application adds entries at run time."""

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
)


def list_names(domain: Domain) -> dict[str, list[str]]:
    """By the name of a rule: its own list, or else the nearest lists whose entries it reads."""
    found = {rule: lists for rule in domain.all_rules if (lists := _nearest_lists(rule))}
    names = {name: [name] for lists in found.values() for name in lists}
    for rule, lists in found.items():
        names.setdefault(rule.name, lists)
    for rule, lists in found.items():
        names.setdefault(domain.reported_name(rule), lists)
    return names


def _nearest_lists(rule: Rule) -> list[str]:
    """Of lists that are equally near, any that is an alternative all by itself is preferred."""
    seen = {rule}
    unconditional: set[str] = set()
    level = list(rule.alternatives)
    while level:
        alone = [part for expression in level for part in _read_alone(expression)]
        if names := [one.name for one in alone if isinstance(one, WordList) and one.name]:
            return list(dict.fromkeys([one for one in names if one in unconditional] or names))
        unconditional = {one.name for one in level if isinstance(one, Reference)}
        level = []
        for one in alone:
            if isinstance(one, Reference) and one.rule and one.rule not in seen:
                seen.add(one.rule)
                level += one.arguments if one.rule.parameters else one.rule.alternatives
    return []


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
    return not (
        isinstance(expression, Reference) and expression.rule and expression.rule.is_condition
    )
