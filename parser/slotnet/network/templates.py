"""Put a template's arguments in the place of its parameters."""

from collections.abc import Hashable

from slotnet.errors import GrammarError
from slotnet.grammar.rules import Expression, Pattern, Phrase, Reference
from slotnet.limits import MAX_NESTING

Bindings = dict[str, Expression]


def substitute(expression: Expression, bindings: Bindings) -> Expression:
    """The expression, with no parameters left in it or in its arguments."""
    if not bindings or not isinstance(expression, Reference):
        return expression
    arguments = [substitute(argument, bindings) for argument in expression.arguments]
    if expression.rule is not None:
        return Reference(expression.place, expression.name, arguments, expression.rule)
    bound = bindings[expression.name]
    if not arguments:
        return bound
    if not isinstance(bound, Reference) or bound.arguments:
        raise GrammarError(bound.place, "a template's name is needed here", "leave out any { }")
    return Reference(expression.place, bound.name, arguments, bound.rule)


def identity(expression: Expression) -> Hashable:
    """A key that is equal for two expressions that can share a net."""
    if isinstance(expression, Reference) and not expression.arguments:
        return expression.rule
    key: list[Hashable] = []
    pending = [expression]
    while pending:
        part = pending.pop()
        if isinstance(part, Reference):
            key.append((part.rule, len(part.arguments)))
            pending += part.arguments
        elif isinstance(part, Phrase):
            key.append(part.text)
        else:
            key.append((part.regex,) if isinstance(part, Pattern) else part)
        if len(key) > 4 * MAX_NESTING:
            raise GrammarError(
                expression.place,
                "this template's arguments grow without end",
                "let a template that uses itself pass its arguments on unchanged",
            )
    return tuple(key)
