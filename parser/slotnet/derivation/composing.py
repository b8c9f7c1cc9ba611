"""Work out the value of a node: from its formula, else from its parts, else from its words."""

from __future__ import annotations

from typing import Any

from slotnet.derivation import wording
from slotnet.derivation.derivation import Derivation
from slotnet.derivation.layout import (
    CHECK,
    CONSTANT,
    EACH,
    FUNCTION_OF_TODAY,
    NOW,
    OR,
    OTHER_SLOT,
    PART,
    TEXT,
    TODAY,
)
from slotnet.derivation.terms import NOTHING, Term
from slotnet.network.tables import FILLER, LEAF, NONE, REPLACED
from slotnet.values.dates import OpenDate, in_place_of
from slotnet.values.functions import FAULTS

MOST_REMEMBERED = 1024
LONGEST_REMEMBERED = 40


def value_of(derivation: Derivation, top: int) -> object:
    """The value of a node that holds a formula, where a path stops. May raise one of `FAULTS`."""
    value = new_composer(derivation, top).compose()
    if value is None:
        return wording.text_value(derivation, top)
    if type(value) is OpenDate:
        return value.resolved()
    return None if value is NOTHING else value


def new_composer(derivation: Derivation, top: int) -> Composer:
    composer = Composer.__new__(Composer)
    composer.derivation = derivation
    composer.top = top
    return composer


class Composer:
    """Works through a tree from its leaves up, so that no input can overflow the call stack."""

    derivation: Derivation
    top: int
    _values: list[Any]
    """For each node from `top` on. `None` for one that has only its words."""

    def compose(self) -> Any:
        count = self.derivation.sheet.nodes[self.top].after - self.top
        if count > 1:
            self._values = [None] * count
            self._work_out_parts(count)
        return self._own_value(self.top)

    def _work_out_parts(self, count: int) -> None:
        """Those that were replaced are left out, since they may have no value."""
        node = self.top + 1
        while node < self.top + count:
            is_skipped = self.derivation.sheet.nodes[node].style & FILLER != 0
            self._values[node - self.top] = None if is_skipped else True
            node = self.derivation.sheet.nodes[node].after if is_skipped else node + 1
        for index in range(count - 1, 0, -1):
            if self._values[index] is not None:
                self._values[index] = self._own_value(self.top + index)

    def _value(self, node: int) -> Any:
        return self._values[node - self.top]

    def _own_value(self, node: int) -> Any:
        derivation = self.derivation
        if derivation.sheet.nodes[node].value == NONE:
            return self._inherited_value(node)
        canonical = derivation.canonical(node)
        if canonical is not None:
            return canonical
        return self._work_out(derivation.legend.values[derivation.sheet.nodes[node].value], node)

    def _inherited_value(self, node: int) -> Any:
        """That of its only part with a value. In a leaf, the part must be all of its words."""
        derivation = self.derivation
        only = NONE
        part = node + 1
        while part < derivation.sheet.nodes[node].after:
            if self._value(part) is not None:
                if only != NONE:
                    return None
                only = part
            part = derivation.sheet.nodes[part].after
        if only == NONE or derivation.sheet.nodes[node].parts > 1:
            return None
        if derivation.sheet.nodes[node].style & LEAF and not wording.is_all_of(
            derivation, only, node
        ):
            return None
        return self._value(only)

    def _work_out(self, term: Term, node: int) -> Any:
        kind = term.kind
        if kind == CONSTANT:
            return term.subject
        if kind == PART:
            part = self._next_part(node + 1, node, term.rule)
            return None if part == NONE else self._value_or_text(part)
        if kind == OR:
            for choice in term.arguments:
                value = self._work_out(choice, node)
                if value is not None:
                    return value
            return None
        if kind == TEXT:
            return wording.said_text(self.derivation, node)
        if kind in (TODAY, NOW):
            now = self.derivation.reference_time()
            return now if kind == NOW else now.date()
        if kind == OTHER_SLOT:
            return self.derivation.other_value(self.top, term.subject)
        if term.by_text is None:
            return self._call(term, node)
        return self._remembered_call(term, term.by_text, node)

    def _remembered_call(self, term: Term, by_text: dict[str, Any], node: int) -> Any:
        text = wording.said_text(self.derivation, node)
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
            part = self._next_part(node + 1, node, argument.rule)
            while part != NONE:
                value = self._value(part) if argument.rule == NONE else self._value_or_text(part)
                arguments.append(value)
                part = self._next_part(self.derivation.sheet.nodes[part].after, node, argument.rule)
        if term.kind == FUNCTION_OF_TODAY:
            if arguments.count(None) == len(arguments):
                return None
            day = term.subject(*arguments, today=self.derivation.reference_time().date())
            return day if self.derivation.edits is None else self._with_its_year(day, term, node)
        if not arguments or (arguments[0] is None and not term.takes_unsaid):
            return None
        if term.takes_unsaid and len(arguments) == 1:  # Most sums have one term.
            return arguments[0]
        if term.kind != CHECK:
            return term.subject(*arguments)
        value, agrees = term.subject(*arguments)
        if not agrees:
            self.derivation.contradictions = self.derivation.contradictions or set()
            self.derivation.contradictions.add(self.top)
        return value

    def _with_its_year(self, day: Any, term: Term, node: int) -> Any:
        """A date keeps a year that was said before a correction: "june 9 2032, no, the 10th"."""
        if type(day) is not OpenDate or len(term.arguments) < 2:
            return day
        derivation, kept = self.derivation, day
        for part in range(node + 1, derivation.sheet.nodes[node].after):
            if derivation.sheet.nodes[part].style & REPLACED:
                taken_back = new_composer(derivation, part)
                count = derivation.sheet.nodes[part].after - part
                taken_back._values = [None] * count
                try:
                    taken_back._work_out_parts(count)
                except FAULTS:  # What is taken back need have no value.
                    continue
                year = taken_back._work_out(term.arguments[0], part)
                if year is not None and year is not NOTHING:
                    month = taken_back._work_out(term.arguments[1], part) or day.month
                    kept = in_place_of(day, term.subject(year, month, today=day.since))
        return kept

    def _next_part(self, part: int, node: int, rule: int) -> int:
        """The first from `part` on that is of the rule, or with no rule that has a value.

        What lies within a part with a formula or a canonical value belongs to that part.
        """
        derivation = self.derivation
        end = derivation.sheet.nodes[node].after
        while part < end:
            is_valued = derivation.sheet.nodes[part].value != NONE
            if derivation.sheet.nodes[part].style & FILLER:
                part = derivation.sheet.nodes[part].after
            elif is_valued if rule == NONE else self._is_of_rule(part, rule):
                return part
            else:
                part = derivation.sheet.nodes[part].after if is_valued else part + 1
        return NONE

    def _is_of_rule(self, node: int, rule: int) -> bool:
        legend, first = self.derivation.legend, 2 * self.derivation.sheet.nodes[node].label
        return legend.label_rules[first] == rule or legend.label_rules[first + 1] == rule

    def _value_or_text(self, part: int) -> Any:
        value = self._value(part)
        return wording.text_value(self.derivation, part) if value is None else value
