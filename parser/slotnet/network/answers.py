"""Derive from a slot the rule for its bare answers: "boston" for `origin: "from" city`.

In that rule the carriers round the named parts are optional, and so is a leading condition that
asks for something.
"""

from __future__ import annotations

from dataclasses import replace

from slotnet.grammar.domain import Domain
from slotnet.grammar.rules import (
    Alias,
    Choice,
    Expression,
    Phrase,
    Reference,
    Repeat,
    Rule,
    Sequence,
    WordList,
    parts,
)

_DEEPEST = 8
"""Carriers more rules down than this stay required."""


class AnswerRules:
    """Makes each derived rule once."""

    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._slots = {slot for frame in domain.frames.values() for slot in frame.slots}
        self._derived: dict[tuple[Rule, bool, bool], Rule] = {}
        self._holders: dict[Rule, bool] = {}

    def of_slot(self, slot: Rule) -> Rule:
        """The slot itself if it has no carriers, or if they alone set it apart from a slot that
        it wraps, as "not" does in `excluded: "not" destination`."""
        for part in self._named_parts(slot):
            if part in self._slots and part is not slot and self._named_parts(part):
                return slot
        return self._derive(slot, True, True, 0)

    def _named_parts(self, rule: Rule) -> list[Rule]:
        named = []
        opened = {rule}
        pending = [] if self._is_whole(rule) else list(rule.alternatives)
        while pending:
            expression = pending.pop()
            used = expression.rule if isinstance(expression, Reference) else None
            if used is None or not used.is_condition:
                pending += parts(expression)
            if used is not None and not used.is_condition and used not in opened:
                opened.add(used)
                if not used.is_spliced:
                    named.append(used)
                elif not self._is_whole(used):
                    pending += used.alternatives
        return named

    def _derive(self, rule: Rule, leads: bool, trails: bool, depth: int) -> Rule:
        key = rule, leads, trails
        if key not in self._derived and not rule.is_terminal:
            self._derived[key] = rule
            is_fixed = rule in self._domain.values or "!" in rule.modifiers
            alternatives = [
                _without_cue(one)
                if depth == 0 and (is_fixed or not self._holds_value(one, 0))
                else self._loosened(one, leads, trails, depth)
                for one in rule.alternatives
            ]
            if any(
                new is not old for new, old in zip(alternatives, rule.alternatives, strict=True)
            ):
                derived = self._derived[key] = replace(rule, alternatives=alternatives)
                for by_rule in self._domain.names, self._domain.values:
                    if rule in by_rule:
                        by_rule[derived] = by_rule[rule]
        return self._derived.get(key, rule)

    def _loosened(self, old: Expression, leads: bool, trails: bool, depth: int) -> Expression:
        """`leads` and `trails` say whether it is at the start and the end of the slot."""
        if isinstance(old, Reference):
            if old.rule is None or depth > _DEEPEST or self._is_whole(old.rule):
                return old
            if old.arguments and not any(self._holds_value(one, 0) for one in old.arguments):
                return old
            rule = self._derive(old.rule, leads, trails, depth + 1)
            return old if rule is old.rule else replace(old, rule=rule)
        if isinstance(old, Alias | Repeat):
            item = self._loosened(old.item, leads, trails, depth)
            return old if item is old.item else replace(old, item=item)
        if isinstance(old, Choice):
            return _with_items(
                old, [self._loosened(one, leads, trails, depth) for one in old.items]
            )
        if isinstance(old, Sequence):
            return _with_items(old, self._loosened_items(old.items, leads, trails, depth))
        return old

    def _loosened_items(
        self, items: list[Expression], leads: bool, trails: bool, depth: int
    ) -> list[Expression]:
        holders = [index for index, item in enumerate(items) if self._holds_value(item, 0)]
        needed = [index for index in holders if _optional(items[index]) is not items[index]]
        first, last = min(needed or holders[-1:] or [0]), max(needed or holders[:1] or [0])
        loosened = list(items)
        for index, item in enumerate(items) if holders else []:
            at_start, at_end = leads and index <= first, trails and index >= last
            if index in holders:
                if at_start or at_end:
                    loosened[index] = self._loosened(item, at_start, at_end, depth)
            elif (at_start and _is_cue(item)) or ((at_start or at_end) and not _is_condition(item)):
                loosened[index] = _optional(item)
        return loosened

    def _is_whole(self, rule: Rule) -> bool:
        """Whether its words are all a value, so that none of them is a carrier."""
        has_value = rule.formula is not None or rule in self._domain.values
        return has_value or "!" in rule.modifiers or rule.is_terminal

    def _holds_value(self, expression: Expression, depth: int) -> bool:
        if isinstance(expression, Phrase | WordList):
            return isinstance(expression, WordList)
        if not isinstance(expression, Reference):
            return any(self._holds_value(part, depth) for part in parts(expression))
        rule = expression.rule
        if rule is None or rule.is_condition:
            return rule is None
        if expression.arguments and rule.is_spliced:
            return any(self._holds_value(one, depth) for one in expression.arguments)
        if rule not in self._holders:
            is_value = not rule.is_spliced or rule.is_wildcard or rule.is_in_formula
            is_value = is_value or rule.formula is not None or rule in self._domain.values
            self._holders[rule] = is_value or depth > _DEEPEST
            if not self._holders[rule]:
                inside = (self._holds_value(one, depth + 1) for one in rule.alternatives)
                self._holders[rule] = any(inside)
        return self._holders[rule]


def _without_cue(old: Expression) -> Expression:
    """For a slot that is itself the value: all of its words stay."""
    if not isinstance(old, Sequence) or not old.items or not _is_cue(old.items[0]):
        return old
    return replace(old, items=old.items[1:])


def _with_items(old: Choice | Sequence, items: list[Expression]) -> Expression:
    is_same = all(new is item for new, item in zip(items, old.items, strict=True))
    return old if is_same else replace(old, items=items)


def _is_condition(item: Expression) -> bool:
    return isinstance(item, Reference) and item.rule is not None and item.rule.is_condition


def _is_cue(item: Expression) -> bool:
    """Whether it is a condition that asks for something, as opposed to ruling it out."""
    rule = item.rule if isinstance(item, Reference) else None
    return rule is not None and rule.is_condition and not rule.name.startswith("not_")


def _optional(item: Expression) -> Expression:
    return item if isinstance(item, Repeat) and not item.least else Repeat(item.place, item, 0, 1)
