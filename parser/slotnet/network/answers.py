"""Derive from a slot the rule for its bare answers: "boston" for `origin: "from" city`.

In that rule the carriers round the named parts are optional, and so is a leading condition that
asks for something.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from slotnet.grammar.budget import Budget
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
    is_condition,
    is_optional,
    parts,
)

_DEEPEST = 8
"""Carriers more rules down than this stay required."""


class AnswerRules:
    """Makes each derived rule once."""

    def __init__(self, domain: Domain, budget: Budget) -> None:
        self._domain = domain
        self._budget = budget
        self._slots = {slot for frame in domain.frames.values() for slot in frame.slots}
        self._derived: dict[tuple[Rule, bool, bool], Rule] = {}
        self._holders: dict[Rule, bool] = {}
        self._uses: dict[Rule, list[Rule]] = {}

    def of_slot(self, slot: Rule) -> Rule:
        """The slot itself if it has no carriers, or if they alone set it apart from a slot that
        it wraps, as "not" does in `excluded: "not" destination`."""
        for part in self._named_parts(slot):
            if part in self._slots and any(self._named_parts(part)):
                return slot
        try:
            return self._derive(slot, True, True, 0)
        except RecursionError:  # Many rules in turn, each with dozens of brackets in brackets.
            return slot

    def _named_parts(self, rule: Rule) -> Iterator[Rule]:
        opened = {rule}
        pending = [rule]
        while pending:
            uses = self._used_by(pending.pop())
            advice = "let fewer slots share so many rules that start with _"
            self._budget.spend(1 + len(uses) // 8, rule.place, advice)
            for used in uses:
                if used not in opened:
                    opened.add(used)
                    if used.is_spliced:
                        pending.append(used)
                    else:
                        yield used

    def _used_by(self, rule: Rule) -> list[Rule]:
        """The rules that it names outside conditions; none, if its words are all a value."""
        if rule not in self._uses:
            uses: dict[Rule | None, None] = {}
            pending = [] if self._is_whole(rule) else list(rule.alternatives)
            while pending:
                expression = pending.pop()
                used = expression.rule if isinstance(expression, Reference) else None
                if used is None or not used.is_condition:
                    pending += parts(expression)
                    uses[used] = None
            self._uses[rule] = list(filter(None, uses))
        return self._uses[rule]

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
            if alternatives != rule.alternatives:
                derived = self._derived[key] = rule.with_alternatives(alternatives)
                for by_rule in self._domain.names, self._domain.values:
                    if rule in by_rule:
                        by_rule[derived] = by_rule[rule]
        return self._derived.get(key, rule)

    def _loosened(self, old: Expression, leads: bool, trails: bool, depth: int) -> Expression:
        """`leads` and `trails` say whether it is at the start and the end of the slot."""
        if type(old) is Sequence:
            items = self._loosened_items(old.items, leads, trails, depth)
            return old if items == old.items else Sequence(old.place, items)
        if type(old) is Reference:
            if old.rule is None or depth > _DEEPEST or self._is_whole(old.rule):
                return old
            if old.arguments and not any(self._holds_value(one, 0) for one in old.arguments):
                return old
            rule = self._derive(old.rule, leads, trails, depth + 1)
            return old if rule is old.rule else Reference(old.place, old.name, old.arguments, rule)
        if type(old) is Repeat:
            item = self._loosened(old.item, leads, trails, depth)
            return old if item is old.item else Repeat(old.place, item, old.least, old.most)
        if type(old) is Alias:
            item = self._loosened(old.item, leads, trails, depth)
            return old if item is old.item else replace(old, item=item)
        if type(old) is Choice:
            items = [self._loosened(one, leads, trails, depth) for one in old.items]
            return old if items == old.items else Choice(old.place, items)
        return old

    def _loosened_items(
        self, items: list[Expression], leads: bool, trails: bool, depth: int
    ) -> list[Expression]:
        holders = [
            index
            for index, item in enumerate(items)
            if type(item) is not Phrase and self._holds_value(item, 0)
        ]
        if not holders:
            return items
        needed = [index for index in holders if not is_optional(items[index])]
        first, last = (needed[0], needed[-1]) if needed else (holders[-1], holders[0])
        loosened = list(items)
        holding = set(holders)
        for index, item in enumerate(items):
            at_start, at_end = leads and index <= first, trails and index >= last
            if not (at_start or at_end):
                continue
            if index in holding:
                loosened[index] = self._loosened(item, at_start, at_end, depth)
            elif not is_optional(item) and (not is_condition(item) or (at_start and _is_cue(item))):
                loosened[index] = Repeat(item.place, item, 0, 1)
        return loosened

    def _is_whole(self, rule: Rule) -> bool:
        """Whether its words are all a value, so that none of them is a carrier."""
        has_value = rule.formula is not None or rule in self._domain.values
        return has_value or "!" in rule.modifiers or rule.is_terminal

    def _holds_value(self, expression: Expression, depth: int) -> bool:
        while type(expression) is Repeat:
            expression = expression.item
        if type(expression) is not Reference:
            if isinstance(expression, (Phrase, WordList)):
                return type(expression) is WordList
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


def _is_cue(item: Expression) -> bool:
    """Whether it is a condition that asks for something, as opposed to ruling it out."""
    rule = item.rule if isinstance(item, Reference) else None
    return rule is not None and rule.is_condition and not rule.name.startswith("not_")
