"""Work out the value of a node: from its formula, else from its parts, else from its words."""

from __future__ import annotations

from typing import Any

from slotnet.network.tables import FILLER, LEAF, NONE, WILD
from slotnet.search import wording
from slotnet.search.derivation import Derivation
from slotnet.search.layout import AFTER, NODE_SIZE, PARTS, VALUE
from slotnet.search.terms import CALL, CONSTANT, EACH, NOTHING, NOW, OR, PART, TEXT, TODAY, Term
from slotnet.values.dates import OpenDate

FAULTS = (ValueError, TypeError, ArithmeticError, AttributeError)
"""What a formula raises if the words have no value, as with a date that does not exist."""


MOST_REMEMBERED = 1024
LONGEST_REMEMBERED = 40


def value_of(derivation: Derivation, top: int, text: str) -> object:
    """The value of a node where a path stops, given its text. May raise one of `FAULTS`."""
    if not _holds_formula(derivation, top):
        return wording.text_value(derivation, top, text)
    composer = Composer.__new__(Composer)
    composer.derivation = derivation
    composer.top = top
    composer.text = text
    value = composer.compose()
    if value is None:
        return wording.text_value(derivation, top, text)
    if type(value) is OpenDate:
        return value.resolved()
    return None if value is NOTHING else value


def _holds_formula(derivation: Derivation, top: int) -> bool:
    node, end = top, derivation.field(top, AFTER)
    while node < end:
        if derivation.field(node, VALUE) != NONE and derivation.canonical(node) is None:
            return True
        node += NODE_SIZE
    return False


class Composer:
    """Works through a tree from its leaves up, so that no input can overflow the call stack."""

    derivation: Derivation
    top: int
    text: str
    _values: list[Any]
    """For each node from `top` on. `None` for one that has only its words."""

    def compose(self) -> Any:
        count = (self.derivation.field(self.top, AFTER) - self.top) // NODE_SIZE
        if count > 1:
            self._values = [None] * count
            self._work_out_parts(count)
        return self._own_value(self.top)

    def _work_out_parts(self, count: int) -> None:
        """Those that were replaced are left out, since they may have no value."""
        node = self.top + NODE_SIZE
        while node < self.top + count * NODE_SIZE:
            is_skipped = self.derivation.style(node) & FILLER != 0
            self._values[(node - self.top) // NODE_SIZE] = None if is_skipped else True
            node = self.derivation.field(node, AFTER) if is_skipped else node + NODE_SIZE
        for index in range(count - 1, 0, -1):
            if self._values[index] is not None:
                self._values[index] = self._own_value(self.top + index * NODE_SIZE)

    def _value(self, node: int) -> Any:
        return self._values[(node - self.top) // NODE_SIZE]

    def _own_value(self, node: int) -> Any:
        derivation = self.derivation
        if derivation.field(node, VALUE) == NONE:
            return self._inherited_value(node)
        canonical = derivation.canonical(node)
        if canonical is not None:
            return canonical
        return self._work_out(derivation.legend.values[derivation.field(node, VALUE)], node)

    def _inherited_value(self, node: int) -> Any:
        """That of its only part with a value. In a leaf, the part must be all of its words."""
        derivation = self.derivation
        only = NONE
        part = node + NODE_SIZE
        while part < derivation.field(node, AFTER):
            if self._value(part) is not None:
                if only != NONE:
                    return None
                only = part
            part = derivation.field(part, AFTER)
        if only == NONE or derivation.field(node, PARTS) > 1:
            return None
        if derivation.style(node) & LEAF and not wording.is_all_of(derivation, only, node):
            return None
        return self._value(only)

    def _work_out(self, term: Term, node: int) -> Any:
        kind = term.kind
        if kind == CONSTANT:
            return term.subject
        if kind == PART:
            part = self._next_part(node + NODE_SIZE, node, term.rule)
            return None if part == NONE else self._value_or_text(part)
        if kind == OR:
            for choice in term.arguments:
                value = self._work_out(choice, node)
                if value is not None:
                    return value
            return None
        if kind == TEXT:
            return self._text(node)
        if kind in (TODAY, NOW):
            now = self.derivation.reference_time()
            return now if kind == NOW else now.date()
        if term.by_text is None:
            return self._call(term, node)
        return self._remembered_call(term, term.by_text, node)

    def _text(self, node: int) -> str:
        is_whole = node == self.top and self.derivation.field(node, AFTER) == node + NODE_SIZE
        if is_whole and not (
            self.derivation.legend.drops_words or self.derivation.style(node) & WILD
        ):
            return self.text
        return wording.said_text(self.derivation, node)

    def _remembered_call(self, term: Term, by_text: dict[str, Any], node: int) -> Any:
        text = self._text(node)
        value = by_text.get(text)
        if value is None:
            value = self._call(term, node)
            if len(by_text) < MOST_REMEMBERED and len(text) <= LONGEST_REMEMBERED:
                by_text[text] = value
        return value

    def _call(self, term: Term, node: int) -> Any:
        """A call gives nothing if its first argument was not said; a date, if none was."""
        arguments: list[Any] = []
        for argument in term.arguments:
            if argument.kind != EACH:
                value = self._work_out(argument, node)
                arguments.append(None if value is NOTHING else value)
                continue
            part = self._next_part(node + NODE_SIZE, node, argument.rule)
            while part != NONE:
                value = self._value(part) if argument.rule == NONE else self._value_or_text(part)
                arguments.append(value)
                part = self._next_part(self.derivation.field(part, AFTER), node, argument.rule)
        if term.kind != CALL:
            if arguments.count(None) == len(arguments):
                return None
            return term.subject(*arguments, today=self.derivation.reference_time().date())
        if not arguments or (arguments[0] is None and not term.takes_unsaid):
            return None
        if term.takes_unsaid and len(arguments) == 1:  # Most sums have one term.
            return arguments[0]
        return term.subject(*arguments)

    def _next_part(self, part: int, node: int, rule: int) -> int:
        """The first from `part` on that is of the rule, or with no rule that has a value.

        What lies within a part with a formula or a canonical value belongs to that part.
        """
        derivation = self.derivation
        end = derivation.field(node, AFTER)
        while part < end:
            is_valued = derivation.field(part, VALUE) != NONE
            if derivation.style(part) & FILLER:
                part = derivation.field(part, AFTER)
            elif is_valued if rule == NONE else derivation.is_of_rule(part, rule):
                return part
            else:
                part = derivation.field(part, AFTER) if is_valued else part + NODE_SIZE
        return NONE

    def _value_or_text(self, part: int) -> Any:
        value = self._value(part)
        return wording.text_value(self.derivation, part, None) if value is None else value
