"""Choose the `_rules` that are copied into their users, which spares the chart a call."""

from slotnet.grammar.domain import Domain
from slotnet.grammar.rules import Choice, Expression, Reference, Repeat, Rule, WordList, parts

_LARGEST_COPY = 60


class Inliner:
    """Only a small rule that leaves no trace in a tree is copied."""

    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        frames = [frame for frame in domain.frames.values() if frame.sentences]
        self._slots_of_sentences = {slot for one in frames for slot in one.slots + one.fallback}
        """The precise parser finds them by their calls."""
        self._bodies: dict[Rule | None, Expression | None] = {}

    def body(self, rule: Rule | None) -> Expression | None:
        """What to put in the place of a call, or `None` to keep the call."""
        if rule not in self._bodies:
            is_copied = rule is not None and self._is_traceless(rule) and self._is_small(rule)
            self._bodies[rule] = (
                Choice(rule.place, rule.alternatives) if rule and is_copied else None
            )
        return self._bodies[rule]

    def _is_traceless(self, rule: Rule) -> bool:
        return (
            rule.is_spliced
            and not (
                rule.is_terminal or rule.is_primitive or rule.parameters or "!" in rule.modifiers
            )
            and rule not in self._slots_of_sentences
            and rule not in self._domain.attributes
            and not (rule in self._domain.values or rule.formula or rule.is_in_formula)
        )

    def _is_small(self, rule: Rule) -> bool:
        """Counting all that could be copied with it. So a recursive rule is never small."""
        room = _LARGEST_COPY
        pending = rule.alternatives[: room + 1]
        while pending and room:
            room -= 1
            expression = pending.pop()
            if isinstance(expression, WordList) or (
                isinstance(expression, Repeat) and (expression.most or 1) > 1
            ):
                return False
            if not isinstance(expression, Reference):
                pending += parts(expression)[: room + 1]
            elif expression.rule and self._is_traceless(expression.rule):
                pending += expression.rule.alternatives[: room + 1]
        return not pending
