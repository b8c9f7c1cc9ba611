"""Sum up the words that a pattern may fit, so that most words need not be matched against it."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from slotnet.limits import MAX_PATTERN_WORD
from slotnet.words.pattern_trees import (
    ANYTHING,
    LEAVES,
    LETTERS,
    LOOKS,
    REPEATS,
    Tree,
    characters_of,
    subtrees,
    tree_of,
)

_MOST_LISTED = 64
_MICRO = 0xB5
"""It is the one character of Latin-1 that `re` takes for another with a different lower case."""


class Shape(NamedTuple):
    """What all the words that fit a pattern have in common."""

    words: list[str] | None
    """All of them in lower case, if they are few and in Latin-1."""
    initials: int
    """A set of characters that holds the first of each."""
    shortest: int
    longest: int
    may_be_letters: bool
    """Whether one of them may be all ASCII letters."""


@lru_cache(maxsize=1024)
def shape_of(regex: str) -> Shape:
    """The shape of a well-formed pattern."""
    tree = tree_of(regex)
    shortest, longest = (min(int(width), MAX_PATTERN_WORD + 1) for width in tree.getwidth())
    words = [] if shortest > MAX_PATTERN_WORD else listed_words(tree)
    if words is not None:
        return Shape(sorted(set(words)), 0, shortest, longest, True)
    return Shape(None, _initials(tree)[0], shortest, longest, _may_be_letters(tree))


def listed_words(tree: Tree) -> list[str] | None:
    """A word for each path through the tree, if they are few and in Latin-1."""
    words = [""]
    for operator, argument in tree:
        name = operator.name
        endings: list[str] | None = None
        if name == "LITERAL":
            endings = [chr(argument).lower()] if argument < 256 and argument != _MICRO else None
        elif name == "IN" and all(kind.name == "LITERAL" for kind, _ in argument):
            endings = _either([[member] for member in argument])
        elif name == "BRANCH" or (name == "SUBPATTERN" and argument[1:3] == (0, 0)):
            endings = _either(subtrees(name, argument))
        elif name == "MAX_REPEAT" and argument[:2] == (0, 1):
            endings = _either([argument[2], []])
        if endings is None or len(words) * len(endings) > _MOST_LISTED:
            return None
        words = [word + ending for word in words for ending in endings]
    return words


def _either(trees: list[Tree]) -> list[str] | None:
    words: list[str] = []
    for tree in trees:
        more = listed_words(tree)
        if more is None or len(words) > _MOST_LISTED:
            return None
        words += more
    return words


def _initials(tree: Tree) -> tuple[int, bool]:
    """The characters that may come first, and whether the tree may read nothing."""
    initials = 0
    for operator, argument in tree:
        name = operator.name
        if name in LEAVES:
            return initials | characters_of(name, argument), False
        if name == "GROUPREF":
            initials = ANYTHING
        elif name not in LOOKS and (inner := [_initials(one) for one in subtrees(name, argument)]):
            for characters, _ in inner:
                initials |= characters
            if not (name in REPEATS and argument[0] == 0) and not any(one for _, one in inner):
                return initials, False
    return initials, True


def _may_be_letters(tree: Tree) -> bool:
    for operator, argument in tree:
        name = operator.name
        if name in LEAVES and not characters_of(name, argument) & LETTERS:
            return False
        is_optional = name in LOOKS or (name in REPEATS and argument[0] == 0)
        inner = [] if is_optional else subtrees(name, argument)
        if inner and not any(map(_may_be_letters, inner)):
            return False
    return True
