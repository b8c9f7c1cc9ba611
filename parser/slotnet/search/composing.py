"""Work out the value of a node: from its formula, else from its parts, else from its words."""

from __future__ import annotations

from typing import Any

from slotnet.network.tables import FILLER, LEAF, NONE
from slotnet.search import wording
from slotnet.search.derivation import Derivation
from slotnet.search.layout import AFTER, LABEL, NODE_SIZE, PARTS, VALUE
from slotnet.search.terms import CALL, CONSTANT, EACH, NOTHING, NOW, OR, PART, TEXT, TODAY, Term
from slotnet.values.dates import OpenDate

FAULTS = (ValueError, TypeError, ArithmeticError, AttributeError)
"""What a formula raises if the words have no value, as with a date that does not exist."""


def value_of(derivation: Derivation, top: int, text: str) -> object:
    """The value of a node where a path stops, given its text. May raise one of `FAULTS`."""
    if not _holds_formula(derivation, top):
        return wording.text_value(derivation, top, text)
    composer = Composer.__new__(Composer)
    composer.derivation = derivation
    composer.values = {}
    value = composer.compose(top)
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
    values: dict[int, Any]
    """By node. `None` for one that has only its words."""

    def compose(self, top: int) -> Any:
        derivation = self.derivation
        nodes = []
        node = top
        while node < derivation.field(top, AFTER):
            if derivation.style(node) & FILLER:
                node = derivation.field(node, AFTER)
            else:
                nodes.append(node)
                node += NODE_SIZE
        while nodes:
            node = nodes.pop()
            self.values[node] = self._own_value(node)
        return self.values[top]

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
            if self.values.get(part) is not None:
                if only != NONE:
                    return None
                only = part
            part = derivation.field(part, AFTER)
        if only == NONE or derivation.field(node, PARTS) > 1:
            return None
        if derivation.style(node) & LEAF and not wording.is_all_of(derivation, only, node):
            return None
        return self.values[only]

    def _work_out(self, term: Term, node: int) -> Any:
        kind = term.kind
        if kind == CONSTANT:
            return term.subject
        if kind == PART:
            parts = self._parts(node, term.subject)
            return parts[0] if parts else None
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
        return self._call(term, node)

    def _call(self, term: Term, node: int) -> Any:
        """A call gives nothing if its first argument was not said; a date, if none was."""
        arguments: list[Any] = []
        for argument in term.arguments:
            if argument.kind == EACH:
                arguments += self._parts(node, argument.subject)
            else:
                arguments.append(self._work_out(argument, node))
        if term.kind != CALL:
            if arguments.count(None) == len(arguments):
                return None
            return term.subject(*arguments, today=self.derivation.reference_time().date())
        if not arguments or (arguments[0] is None and not term.takes_unsaid):
            return None
        return term.subject(*arguments)

    def _parts(self, node: int, name: str) -> list[Any]:
        """The values of the node's parts of that name. Those within a part that has a formula
        or a canonical value belong to it."""
        derivation, legend = self.derivation, self.derivation.legend
        found = []
        part, end = node + NODE_SIZE, derivation.field(node, AFTER)
        while part < end:
            is_valued = derivation.field(part, VALUE) != NONE
            if derivation.style(part) & FILLER:
                part = derivation.field(part, AFTER)
            elif name in legend.label_rules[derivation.field(part, LABEL)] if name else is_valued:
                value = self.values[part]
                if value is None and name:
                    value = wording.text_value(derivation, part, None)
                found.append(value)
                part = derivation.field(part, AFTER)
            else:
                part = derivation.field(part, AFTER) if is_valued else part + NODE_SIZE
        return found
