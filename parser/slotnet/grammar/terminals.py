"""Give terminals their meaning in words.

Lark joins the items of a terminal character by character. So each alternative becomes either a
phrase, if it is fixed text, or a pattern for one word.
"""

import re

from slotnet.errors import GrammarError
from slotnet.grammar.rules import (
    Choice,
    Expression,
    Pattern,
    Phrase,
    Reference,
    Repeat,
    Rule,
    Sequence,
    WordList,
)
from slotnet.limits import MAX_NESTING, MAX_PATTERN_LENGTH

# What cannot be a required space: a class, a space that may be left out, any other escape.
_NO_REQUIRED_SPACE = re.compile(r"\[(?:\\.|[^\]\\])*\]|(?:\\[s ]| )(?:[?*]|\{0)|\\[^s ]")
_SPACE = re.compile(r" |\\s")


def terminal_alternatives(terminal: Rule) -> list[Expression]:
    """The phrases, patterns and word lists that a terminal matches."""
    return _flatten(terminal.alternatives, [terminal])


def is_white_space(expression: Expression) -> bool:
    """Whether a phrase or pattern stands for white space, as Lark's `WS` does."""
    if isinstance(expression, Pattern):
        matches = re.compile(expression.regex).fullmatch
        return any(map(matches, " \t\n\r")) and not any(map(matches, "a1"))
    return isinstance(expression, Phrase) and expression.text.isspace()


def check_pattern(pattern: Pattern) -> None:
    """Refuse a pattern that asks for white space, which no word holds."""
    is_verbose = re.search(r"\(\?[ms]*x:", pattern.regex)
    has_space = _SPACE.search(_NO_REQUIRED_SPACE.sub("", pattern.regex))
    if is_white_space(pattern) or (has_space and not is_verbose):
        raise GrammarError(
            pattern.place,
            "this pattern asks for white space, but a pattern matches one word",
            "use a rule, with a pattern for each word",
        )


def _flatten(alternatives: list[Expression], within: list[Rule]) -> list[Expression]:
    flat: list[Expression] = []
    for alternative in alternatives:
        if isinstance(alternative, Phrase | Pattern | WordList):
            flat.append(alternative)
        elif isinstance(alternative, Choice):
            flat += _flatten(alternative.items, within)
        elif isinstance(alternative, Reference):
            inner = _inner_terminal(alternative, within)
            flat += _flatten(inner.alternatives, [*within, inner])
        elif (text := _fixed_text(alternative)) is not None:
            flat.append(Phrase(alternative.place, text) if text else alternative)
        else:
            flat.append(_pattern(alternative, within))
        _check_size(len(flat) > 10 * MAX_PATTERN_LENGTH, within[0])
    return flat


def _fixed_text(expression: Expression) -> str | None:
    if not isinstance(expression, Sequence):
        return None
    texts = [item.text for item in expression.items if isinstance(item, Phrase)]
    return "".join(texts) if len(texts) == len(expression.items) else None


def _pattern(expression: Expression, within: list[Rule]) -> Pattern:
    regex = _regex(expression, within, 0)
    try:
        re.compile(regex)
    except re.error as error:
        raise GrammarError(
            expression.place, f"bad pattern: {error.msg}", "write it as one /pattern/"
        ) from None
    return Pattern(expression.place, regex)


def _regex(expression: Expression, within: list[Rule], depth: int) -> str:
    _check_size(depth > 2 * MAX_NESTING, within[0])
    if isinstance(expression, Phrase):
        regex = re.escape(expression.text)
    elif isinstance(expression, Pattern):
        regex = expression.regex
    elif isinstance(expression, Sequence):
        regex = "".join([_regex(item, within, depth + 1) for item in expression.items])
    elif isinstance(expression, Choice):
        regex = f"(?:{'|'.join([_regex(item, within, depth + 1) for item in expression.items])})"
    elif isinstance(expression, Repeat):
        most = "" if expression.most is None else expression.most
        regex = f"(?:{_regex(expression.item, within, depth + 1)}){{{expression.least},{most}}}"
    elif isinstance(expression, Reference):
        inner = _inner_terminal(expression, within)
        regex = _regex(Choice(inner.place, inner.alternatives), [*within, inner], depth + 1)
    else:
        raise GrammarError(
            within[0].place, "a word list cannot be part of a word", "use a rule, not a terminal"
        )
    _check_size(len(regex) > MAX_PATTERN_LENGTH, within[0])
    return regex


def _inner_terminal(reference: Reference, within: list[Rule]) -> Rule:
    inner = reference.rule
    advice = f"make '{within[-1].name}' a rule, with a name in lower case"
    if inner is None or not inner.is_terminal:
        raise GrammarError(reference.place, "a terminal cannot use a rule", advice)
    if inner in within:
        raise GrammarError(reference.place, f"the terminal '{inner.name}' uses itself", advice)
    _check_size(len(within) > MAX_NESTING, within[0])
    return inner


def _check_size(too_large: bool, terminal: Rule) -> None:
    if too_large:
        raise GrammarError(
            terminal.place, f"the terminal '{terminal.name}' is too large", "write it as a rule"
        )
