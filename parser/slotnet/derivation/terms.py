"""Formulas, made ready to be worked out. `grammar/formulas.py` describes how they are stored."""

from __future__ import annotations

from decimal import Decimal
from typing import Any

from slotnet.derivation.layout import (
    CHECK,
    CONSTANT,
    EACH,
    FUNCTION,
    FUNCTION_OF_TODAY,
    LISTED,
    NOW,
    OR,
    OTHER_SLOT,
    PART,
    TEXT,
    TODAY,
)
from slotnet.network.tables import NONE
from slotnet.values.functions import FUNCTIONS

NOTHING = Ellipsis
"""The value of a formula that says `None`. `None` itself means that nothing was said."""

_KINDS = {"part": PART, "each": EACH, "text": TEXT, "today": TODAY, "now": NOW, "listed": LISTED}
_KINDS["slot"] = OTHER_SLOT
_KINDS_OF_CALL = {"date": FUNCTION_OF_TODAY, "on_weekday": CHECK}


class Term:
    """A formula, or a part of one."""

    def __init__(self, formula: list[Any], rule_numbers: dict[str, int]) -> None:
        kind, *rest = formula
        self.kind = _KINDS.get(kind, CONSTANT)
        self.subject: Any = rest[0] if rest else None
        self.arguments: list[Term] = []
        self.takes_unsaid = kind == "call" and rest[0] in ("+", "*", "sum")
        """Whether its function makes do without its first argument."""
        self.rule = NONE
        if kind in ("part", "each") and rest[0]:
            self.rule = rule_numbers.setdefault(rest[0], len(rule_numbers))
        elif kind == "decimal":
            self.subject = Decimal(rest[0])
        elif kind == "nothing":
            self.subject = NOTHING
        elif kind == "or":
            self.kind, self.subject = OR, None
            self.arguments = [Term(choice, rule_numbers) for choice in rest]
        elif kind == "call":
            self.kind = _KINDS_OF_CALL.get(rest[0], FUNCTION)
            self.subject = FUNCTIONS[rest[0]]
            self.arguments = [Term(argument, rule_numbers) for argument in rest[1:]]
        self.by_text: dict[str, Any] | None = None
        """For a call that depends on the words alone: its values so far."""
        kinds = [argument.kind for argument in self.arguments]
        if self.kind == FUNCTION and TEXT in kinds and set(kinds) <= {TEXT, CONSTANT}:
            self.by_text = {}
