"""Find the patterns on which `re` might take long, from an upper bound on its backtracking.

The bound is worked out from the end of the pattern to its start. At each point it is a list of
*steps*: for each class of characters, the most that it takes to try the rest in every
way, if the next character is of that class. Alternatives add up, but one that cannot read the next
character costs a single step. So `\\d+\\.\\d+` comes out linear, and `\\d+\\d+` quadratic.
"""

from __future__ import annotations

from functools import lru_cache
from math import inf
from operator import add
from typing import Any

from slotnet.limits import MAX_CHARACTERS, MAX_PATTERN_WORD, MAX_WORDS
from slotnet.words.character_bits import bit_of
from slotnet.words.pattern_shapes import listed_words, shape_of
from slotnet.words.pattern_trees import (
    ANYTHING,
    LEAVES,
    LOOKS,
    REPEATS,
    Tree,
    characters_of,
    nodes,
    subtrees,
    tree_of,
)

_SAFE_STEPS = 50
"""For one pattern, and each character of a word."""
_SAFE_STEPS_OF_ALL = 800
"""For all the patterns that are tried on one word."""
_LENGTHS = MAX_PATTERN_WORD, 64, MAX_CHARACTERS // MAX_WORDS
"""An utterance can hold more short words than long ones, so they must be quicker."""
_MOST_VISITS = 3000
_MOST_VISITS_OF_ALL = 50_000
"""A pattern that would take more work to analyse is timed instead."""
_MOST_WORDS = 100

Steps = list[int]


class _TooMany(Exception):
    """The bound is past what is safe, or is itself too much work."""


def risky_patterns(regexes: dict[str, int]) -> list[int]:
    """The symbols of the patterns that must be timed, so that the rest together are quick."""
    shapes = {regex: shape_of(regex) for regex in regexes}
    unlisted = [regex for regex, shape in shapes.items() if shape.words is None]
    totals = [0.0] * ANYTHING.bit_length()
    risky = []
    visits_left = _MOST_VISITS_OF_ALL
    costs = []
    for regex in unlisted:
        steps, visits = _analysed(regex, _LENGTHS) if visits_left > 0 else (inf, 0)
        visits_left += len(regex) - visits
        costs.append((steps, regex))
    for steps, regex in sorted(costs):
        initials = shapes[regex].initials
        bits = [bit for bit in range(initials.bit_length()) if initials >> bit & 1]
        if steps > _SAFE_STEPS or any(totals[bit] + steps > _SAFE_STEPS_OF_ALL for bit in bits):
            risky.append(regexes[regex])
        else:
            for bit in bits:
                totals[bit] += steps
    return sorted(risky)


def is_risky(regex: str, longest: int = MAX_PATTERN_WORD) -> bool:
    """Whether a pattern must be timed on texts up to that length, even if it is the only one."""
    lengths = _LENGTHS if longest > _LENGTHS[-1] else _LENGTHS[-1:]
    return _analysed(regex, lengths)[0] > _SAFE_STEPS


@lru_cache(maxsize=1024)
def _analysed(regex: str, lengths: tuple[int, ...]) -> tuple[float, int]:
    """The most steps for each character of a word, and the visits that it took to find that."""
    tree = tree_of(regex)
    bound = _Bound(_classes(tree))
    most = 0.0
    try:
        for length in lengths:
            steps = bound.up_to(length, tree)
            if steps <= _SAFE_STEPS * lengths[-1] and tree.getwidth()[1] <= length:
                return steps / lengths[-1], bound.visits
            most = max(most, steps / length)
    except (_TooMany, RecursionError):
        return inf, bound.visits
    return most, bound.visits


def _classes(tree: Tree) -> list[int]:
    """The largest sets of characters that no leaf tells apart."""
    classes = [ANYTHING]
    for leaf in {characters_of(name, argument) for name, argument in nodes(tree) if name in LEAVES}:
        classes = [part for one in classes for part in (one & leaf, one & ~leaf) if part]
    return classes


class _Bound:
    """The steps that a pattern takes on words up to some length."""

    def __init__(self, classes: list[int]) -> None:
        self._classes = classes
        self._length = 0
        self._at_end = [1] * len(classes)
        self.visits = 0

    def up_to(self, length: int, tree: Tree) -> int:
        self._length = length
        return max(self.of_tree(tree, self._at_end))

    def of_tree(self, tree: Tree, then: Steps) -> Steps:
        self.visits += 1 + len(tree)
        if self.visits > _MOST_VISITS:
            raise _TooMany
        for operator, argument in reversed(list(tree)):
            then = self._of_node(operator.name, argument, then)
            if max(then) > _SAFE_STEPS * self._length:
                raise _TooMany
        return then

    def _of_node(self, name: str, argument: Any, then: Steps) -> Steps:
        if name in LEAVES:
            characters, onward = characters_of(name, argument), 1 + max(then)
            return [onward if one & characters else 1 for one in self._classes]
        if name in REPEATS:
            return self._of_repeat(argument[0], argument[1], argument[2], then)
        if name in LOOKS:
            looking = max(self.of_tree(argument[1], self._at_end))
            return [looking + steps for steps in then]
        if name == "GROUPREF":
            return [self._length + max(then)] * len(then)
        if name == "BRANCH" and (steps := self._of_words(argument[1], then)):
            return steps
        inner = [self.of_tree(one, then) for one in subtrees(name, argument)]
        if name == "SUBPATTERN" and argument[0] is None:
            return inner[0]
        return [1 + sum(column) for column in zip(*(inner or [then]), strict=True)]

    def _of_words(self, trees: list[Tree], then: Steps) -> Steps | None:
        """Of several fixed words, only those that are the start of one another can all be read."""
        lists = [listed_words(tree) for tree in trees]
        words = [word for words in lists for word in words or ()]
        self.visits += len(words)
        if None in lists or "" in words or len(words) > _MOST_WORDS:
            return None
        together = max(sum(map(word.startswith, words)) for word in words)
        onward = sum(map(len, words)) + together * max(then)
        initials = sum({1 << bit_of(word[0]) for word in words})
        return [onward if one & initials else len(words) for one in self._classes]

    def _of_repeat(self, least: int, most: int, body: Tree, then: Steps) -> Steps:
        width = body.getwidth()[0]
        most = min(most, self._length // width + 1 if width else least + self._length + 1)
        least = min(least, most)
        if len(body) == 1 and body[0][0].name in LEAVES and most > 1:
            return self._of_run(characters_of(body[0][0].name, body[0][1]), least, most, then)
        steps = then
        for copy in reversed(range(most)):
            steps = self.of_tree(body, steps)
            if copy >= least:
                steps = list(map(add, steps, then))
        return steps

    def _of_run(self, characters: int, least: int, most: int, then: Steps) -> Steps:
        """A run of one leaf can stop short only before a character that the leaf reads."""
        pairs = list(zip(self._classes, then, strict=True))
        short = max([steps for one, steps in pairs if one & characters], default=0)
        onward = most + (most - least) * short + max(then)
        return [onward if one & characters else 1 + (0 if least else steps) for one, steps in pairs]
