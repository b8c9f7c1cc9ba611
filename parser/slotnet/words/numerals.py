"""Other ways to write the numbers in a phrase: "route 66" is also "route sixty six".

A language lists single words that stand for digits, and patterns that take a longer numeral apart.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import chain, combinations, islice, product
from typing import Any

from slotnet.errors import LimitError
from slotnet.limits import LOAD_STEPS

_MOST_VARIANTS = 32
_MOST_DIGITS = 4
_LONGEST_SPELLING = 6
_DIGITS = "0123456789"
_DEEPEST = 20
_FREE_STEPS_PER_WORD = 200
"""Far more than a language needs, so that no list is refused for being full of numbers."""


class Numerals:
    """The ways to say a numeral in one language."""

    def __init__(self, spellings: dict[str, str], patterns: dict[str, list[str]]) -> None:
        self._spellings = spellings
        self._patterns = patterns
        self._steps_left = LOAD_STEPS
        self._free_steps = 0
        self._words = {word for word, first in spellings.items() if first[0] in _DIGITS}
        for way in (way for ways in patterns.values() for way in ways):
            self._words.update(word for word in way.split() if word.isalpha())
        self._spelt: dict[str, list[tuple[str, ...]]] = {}
        self._respellings: dict[str, set[tuple[str, ...]]] = {}

    @cached_property
    def _matchers(self) -> list[tuple[Callable[[str], Any], list[str]]]:
        # A parse from the cache must not wait for the analysis of patterns.
        from slotnet.words.bounded_pattern import BoundedPattern
        from slotnet.words.matchers import Stopwatch

        stopwatch = Stopwatch()
        return [
            (BoundedPattern(regex, 0, stopwatch, 2 * _MOST_DIGITS).fullmatch, ways)
            for regex, ways in self._patterns.items()
        ]

    def spend(self, steps: int) -> None:
        """Count work beyond what a language needs, and refuse too much of it."""
        self._steps_left -= steps
        if self._steps_left < 0:
            raise LimitError("the numerals of the domain give too many ways to say these numbers")

    def _count(self, steps: int) -> None:
        self._free_steps -= steps
        if self._free_steps < 0:
            self.spend(-self._free_steps)
            self._free_steps = 0

    def variants(self, keys: list[str]) -> list[list[str]]:
        """Each other spelling of a phrase."""
        if not self._patterns or (self._words.isdisjoint(keys) and min(keys, default="a") > ":"):
            return []
        self._free_steps = _FREE_STEPS_PER_WORD * len(keys)
        choices = []
        start = 0
        while start < len(keys):
            end, numeral = self._numeral_at(keys, start)
            said = tuple(keys[start:end])
            ways = self._ways(numeral)
            self._count(len(ways) // 8)
            choices.append(list(dict.fromkeys([said, *ways])))
            start = end
        return [list(keys) for keys in self._joined(choices)[1:]]

    def _joined(self, choices: list[list[tuple[str, ...]]]) -> list[tuple[str, ...]]:
        """The first few ways to take one of each choice."""
        joined = []
        self._count(sum(map(len, choices)) // 8)
        for choice in islice(product(*choices), _MOST_VARIANTS):
            self._count(1 + sum(map(len, choice)))
            joined.append(tuple(chain.from_iterable(choice)))
        return joined

    def _ways(self, numeral: str, depth: int = 0) -> list[tuple[str, ...]]:
        """The numeral itself, and each way to take it apart."""
        if numeral[0] not in _DIGITS or len(numeral) > 2 * _MOST_DIGITS or depth > _DEEPEST:
            return [(numeral,)]
        if numeral not in self._spelt:
            ways = self._spelt[numeral] = [(numeral,)]
            self._count(1 + len(self._patterns) // 2)
            for matches, templates in self._matchers:
                found = matches(numeral)
                for template in templates if found else []:
                    self._count(2 + len(template) // 8)
                    parts = found.expand(template).split()
                    ways += self._joined([self._ways(part, depth + 1) for part in parts])
        return self._spelt[numeral]

    def _numeral_at(self, keys: list[str], start: int) -> tuple[int, str]:
        """The end and the digits of the longest numeral in words here; or else of one word."""
        end = start
        while end < min(len(keys), start + _LONGEST_SPELLING) and keys[end] in self._words:
            end += 1
        for stop in range(end, start + 1, -1):
            said = tuple([self._spellings.get(key, key) for key in keys[start:stop]])
            for numeral in _candidates(said):
                if numeral not in self._respellings:
                    self._respellings[numeral] = set(map(self._respelt, self._ways(numeral)))
                if said in self._respellings[numeral]:
                    return stop, numeral
        return start + 1, keys[start]

    def _respelt(self, keys: tuple[str, ...]) -> tuple[str, ...]:
        return tuple([self._spellings.get(key, key) for key in keys])


def _candidates(said: tuple[str, ...]) -> Iterator[str]:
    """The numerals with the same digits but for zeros, and the same ending, such as "st"."""
    digits = [digit for word in said for digit in word if digit in _DIGITS[1:]] or ["1"]
    ending = said[-1].lstrip(_DIGITS) if said[-1][0] in _DIGITS else ""
    for length in range(len(digits), _MOST_DIGITS + 1):
        for places in combinations(range(1, length), len(digits) - 1):
            placed = dict(zip((0, *places), digits, strict=True))
            yield "".join([placed.get(place, "0") for place in range(length)]) + ending
