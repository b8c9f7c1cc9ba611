"""Give terminals their meaning in words.

Lark joins the items of a terminal character by character. So each alternative becomes either a
phrase, if it is fixed text, or a pattern for one word.
"""

import re
import string
from typing import NamedTuple

from slotnet.errors import GrammarError, LimitError
from slotnet.grammar.budget import Budget, BudgetError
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
    parts,
)
from slotnet.limits import MAX_NESTING, MAX_PATTERN_LENGTH
from slotnet.words.bounded_pattern import BoundedPattern
from slotnet.words.pattern_shapes import shape_of
from slotnet.words.pattern_trees import fault_of

# What cannot be a required space: a space that may be left out or is ruled out, a class that holds
# more than spaces, any other escape.
_NO_REQUIRED_SPACE = re.compile(
    r"(?:\\[s ]| |\[(?:\\[s ]| )+\])(?:[?*]|\{0)|\(\?<?![^()]*\)"
    r"|\[(?!(?:\\[s ]| )+\])(?:\\.|[^\]\\])*\]|\\[^s ]"
)
_SPACE = re.compile(r" |\\s")
_VISIBLE = string.ascii_letters + string.digits + string.punctuation + "\u00e9\u20ac"
_SPACES = " \t\n\r"
_SPACE_BITS = sum(1 << ord(space) for space in _SPACES)
_MOST_PHRASES = 1000


class _Within(NamedTuple):
    """The terminals that are being opened, the outermost first."""

    terminals: list[Rule]
    budget: Budget

    def and_then(self, inner: Rule) -> "_Within":
        return _Within([*self.terminals, inner], self.budget)

    def spend(self, steps: int) -> None:
        self.budget.spend(steps, self.terminals[0].place, "write the terminal as a rule")


def terminal_alternatives(terminal: Rule, budget: Budget | None = None) -> list[Expression]:
    """The phrases, patterns and word lists that a terminal matches."""
    if budget is None:
        budget = Budget()
        budget.earn(len(terminal.alternatives))
    return _flatten(terminal.alternatives, _Within([terminal], budget))


def is_white_space(expression: Expression) -> bool:
    """Whether a phrase or pattern stands for white space, as Lark's `WS` does."""
    if isinstance(expression, Pattern):
        shape = shape_of(expression.regex)
        may_be_space = shape.initials & _SPACE_BITS or any(map(str.isspace, shape.words or ()))
        if shape.shortest > 1 or not may_be_space:
            return False
        matches = BoundedPattern(expression.regex, 0, longest=1).fullmatch
        try:
            return any(map(matches, _SPACES)) and not any(map(matches, _VISIBLE))
        except LimitError as error:
            raise BudgetError(expression.place, str(error), "write it more simply") from None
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


def _flatten(alternatives: list[Expression], within: _Within) -> list[Expression]:
    within.spend(1 + len(alternatives) // 2)
    flat: list[Expression] = []
    for alternative in alternatives:
        if isinstance(alternative, Phrase | Pattern | WordList):
            flat.append(alternative)
        elif isinstance(alternative, Choice):
            flat += _flatten(alternative.items, within)
        elif isinstance(alternative, Reference):
            inner = _inner_terminal(alternative, within)
            flat += _flatten(inner.alternatives, within.and_then(inner))
        elif _is_phrases(texts := _fixed_texts(alternative, within)):
            place = alternative.place
            within.spend(3 * len(texts or ()))
            flat += [Phrase(place, text) if text else Sequence(place, []) for text in texts or []]
        else:
            flat.append(_pattern(alternative, within))
    return flat


def _is_phrases(texts: list[str] | None) -> bool:
    """Whether fixed texts are best as phrases: there is just one, or a pattern cannot do it."""
    return texts is not None and (len(texts) == 1 or any(len(text.split()) > 1 for text in texts))


def _fixed_texts(expression: Expression, within: _Within) -> list[str] | None:
    """Every text that the expression matches, if they are few and it holds no pattern."""
    within.spend(1)
    if isinstance(expression, Phrase):
        return [expression.text]
    if isinstance(expression, Reference):
        inner = _inner_terminal(expression, within)
        is_plain = all(isinstance(one, Phrase) for one in inner.alternatives)
        return _fixed_texts(Choice(inner.place, inner.alternatives), within) if is_plain else None
    if not (
        isinstance(expression, Choice | Sequence)
        or (isinstance(expression, Repeat) and expression.most == 1)
    ):
        return None
    texts = [""] if isinstance(expression, Sequence) else []
    for part in parts(expression):
        more = _fixed_texts(part, within)
        if more is None or len(texts) * len(more) > _MOST_PHRASES:
            return None
        if isinstance(expression, Sequence):
            characters = len(more) * sum(map(len, texts)) + len(texts) * sum(map(len, more))
            within.spend(len(texts) * len(more) // 4 + characters // 64)
        texts = (
            [a + b for a in texts for b in more]
            if isinstance(expression, Sequence)
            else texts + more
        )
    return [*texts, ""] if isinstance(expression, Repeat) and not expression.least else texts


def _pattern(expression: Expression, within: _Within) -> Pattern:
    regex = _regex(expression, within, 0)
    within.spend(len(regex))
    if fault := fault_of(regex):
        raise GrammarError(expression.place, f"bad pattern: {fault}", "write it as one /pattern/")
    return Pattern(expression.place, regex)


def _regex(expression: Expression, within: _Within, depth: int) -> str:
    _check_size(depth > 2 * MAX_NESTING, within.terminals[0])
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
        regex = _regex(Choice(inner.place, inner.alternatives), within.and_then(inner), depth + 1)
    else:
        raise GrammarError(
            within.terminals[0].place,
            "a word list cannot be part of a word",
            "use a rule, not a terminal",
        )
    _check_size(len(regex) > MAX_PATTERN_LENGTH, within.terminals[0])
    within.spend(1 + len(regex) // 256)
    return regex


def _inner_terminal(reference: Reference, within: _Within) -> Rule:
    inner = reference.rule
    advice = f"make '{within.terminals[-1].name}' a rule, with a name in lower case"
    if inner is None or not inner.is_terminal:
        raise GrammarError(reference.place, "a terminal cannot use a rule", advice)
    if inner in within.terminals:
        raise GrammarError(reference.place, f"the terminal '{inner.name}' uses itself", advice)
    _check_size(len(within.terminals) > MAX_NESTING, within.terminals[0])
    return inner


def _check_size(too_large: bool, terminal: Rule) -> None:
    if too_large:
        raise GrammarError(
            terminal.place, f"the terminal '{terminal.name}' is too large", "write it as a rule"
        )
