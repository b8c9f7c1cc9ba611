"""The syntax tree that `re` makes of a pattern, and the characters that its leaves may read."""

from __future__ import annotations

import re
import string
import warnings
from collections.abc import Iterable, Iterator
from functools import lru_cache
from re import _parser
from typing import Any

from slotnet.limits import MAX_NESTING, MAX_PATTERN_LENGTH, MAX_PATTERN_WORD
from slotnet.words.character_bits import FOLD_TO_ASCII, OTHER_BITS, OTHER_DIGIT, bit_of
from slotnet.words.matchers import plain_matcher

Tree = Any
"""A sequence of nodes, each an operator and its argument. It has `getwidth()`."""

LEAVES = frozenset({"LITERAL", "NOT_LITERAL", "ANY", "IN"})
REPEATS = frozenset({"MAX_REPEAT", "MIN_REPEAT", "POSSESSIVE_REPEAT"})
LOOKS = frozenset({"ASSERT", "ASSERT_NOT"})


def _bits(characters: Iterable[str]) -> int:
    return sum({1 << ord(character) for character in characters})


LETTERS = _bits(string.ascii_lowercase)
_CAPITALS = _bits(string.ascii_uppercase)
_ASCII = (1 << 128) - 1
_OTHERS = (2 << OTHER_BITS) - 1 << OTHER_DIGIT
ANYTHING = _ASCII & ~_CAPITALS | _OTHERS
_DIGITS = _bits(string.digits)
_WORD = LETTERS | _CAPITALS | _DIGITS | _bits("_")
_SPACES = _bits(string.whitespace)
_FOLDED = _bits(FOLD_TO_ASCII.values())

# For each category, the characters that it surely has, and those that it has under some flags.
_CATEGORIES = {
    "CATEGORY_DIGIT": (_DIGITS, 1 << OTHER_DIGIT),
    "CATEGORY_NOT_DIGIT": (_ASCII & ~_DIGITS, _OTHERS),
    "CATEGORY_WORD": (_WORD, _OTHERS),
    "CATEGORY_NOT_WORD": (_ASCII & ~_WORD, _OTHERS),
    "CATEGORY_SPACE": (_SPACES, _bits("\x1c\x1d\x1e\x1f") | _OTHERS),
    "CATEGORY_NOT_SPACE": (_ASCII & ~_SPACES & ~_bits("\x1c\x1d\x1e\x1f"), ANYTHING & ~_SPACES),
}


@lru_cache(maxsize=1024)
def tree_of(regex: str) -> Tree:
    """The tree of a pattern. Raises `re.error` if it is not well formed."""
    with warnings.catch_warnings(action="ignore"):
        return _parser.parse(regex, re.IGNORECASE)


def fault_of(regex: str, longest: int = MAX_PATTERN_WORD) -> str:
    """Why a pattern cannot be used on texts up to that length, or "".

    Parsing finds most faults, at less cost than compiling.
    """
    try:
        tree = tree_of(regex)
        is_large = _unrolled_size(tree, 0) > MAX_PATTERN_LENGTH + len(regex)
        if is_large and tree.getwidth()[0] <= longest:  # Else it is never compiled.
            return "its repeats make it too large"
        if "(?<" in regex:
            plain_matcher(regex, 0)
    except (re.error, OverflowError) as error:
        return str(getattr(error, "msg", error))
    except RecursionError:
        return "it nests too deep"
    return ""


def _unrolled_size(tree: Tree, depth: int) -> int:
    """The nodes that `regex` makes of a tree: it writes out each repeat that is required."""
    if depth > 3 * MAX_NESTING:
        raise RecursionError
    size = 0
    for operator, argument in tree:
        size += 1
        if operator is not _parser.LITERAL:
            inner = sum(
                [_unrolled_size(one, depth + 1) for one in subtrees(operator.name, argument)]
            )
            size += inner * max(1, argument[0]) if operator.name in REPEATS else inner
    return size


def subtrees(name: str, argument: Any) -> list[Tree]:
    """The trees that a node holds."""
    if name == "BRANCH":
        return list(argument[1])
    if name == "GROUPREF_EXISTS":
        return [argument[1], argument[2] or []]
    if name == "SUBPATTERN" or name in REPEATS or name in LOOKS:
        return [argument[-1]]
    return [argument] if name == "ATOMIC_GROUP" else []


def nodes(tree: Tree) -> Iterator[tuple[str, Any]]:
    """The name and the argument of every node, at any depth."""
    trees = [tree]
    while trees:
        for operator, argument in trees.pop():
            yield operator.name, argument
            trees += subtrees(operator.name, argument)


def characters_of(name: str, argument: Any) -> int:
    """The set holds at least the characters that a leaf reads, whatever the flags are."""
    if name == "ANY":
        return ANYTHING
    if name == "LITERAL":
        return 1 << bit_of(chr(argument))
    is_negated = name == "NOT_LITERAL"
    members = [(op.name, one) for op, one in argument] if name == "IN" else [("LITERAL", argument)]
    surely = perhaps = 0
    for kind, member in members:
        if kind == "NEGATE":
            is_negated = True
        else:
            bounds = (member, member) if kind == "LITERAL" else member
            sure, unsure = _CATEGORIES[member.name] if kind == "CATEGORY" else _range(*bounds)
            surely, perhaps = surely | sure, perhaps | unsure
    found = _ASCII & ~surely | _OTHERS | _FOLDED if is_negated else surely | perhaps
    return found & ~_CAPITALS | (found & _CAPITALS) << 32


def _range(low: int, high: int) -> tuple[int, int]:
    if high < 128:
        return (2 << high) - (1 << low), 0
    others = _OTHERS | _FOLDED
    if high - low < 300:
        others = sum({1 << bit_of(chr(code)) for code in range(max(low, 128), high + 1)})
    return _ASCII & -(1 << min(low, 128)), others
