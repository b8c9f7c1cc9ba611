"""Other ways to write the numbers in a phrase: "route 66" is also "route sixty six".

A language lists single words that stand for digits, and patterns that take a longer numeral apart.
"""

import re
from collections.abc import Iterator
from itertools import combinations, islice, product

_MOST_VARIANTS = 32
_MOST_DIGITS = 4
_LONGEST_SPELLING = 6
_DIGITS = "0123456789"


class Numerals:
    """The ways to say a numeral in one language."""

    def __init__(self, spellings: dict[str, str], patterns: dict[str, list[str]]) -> None:
        self._spellings = spellings
        self._patterns = [(re.compile(regex).fullmatch, ways) for regex, ways in patterns.items()]
        self._words = {word for word, first in spellings.items() if first[0] in _DIGITS}
        for way in (way for ways in patterns.values() for way in ways):
            self._words.update(word for word in way.split() if word.isalpha())
        self._spelt: dict[str, list[tuple[str, ...]]] = {}

    def variants(self, keys: list[str]) -> list[list[str]]:
        """Each other spelling of a phrase."""
        if not self._patterns or (self._words.isdisjoint(keys) and min(keys, default="a") > ":"):
            return []
        choices = []
        start = 0
        while start < len(keys):
            end, numeral = self._numeral_at(keys, start)
            said = tuple(keys[start:end])
            choices.append(list(dict.fromkeys([said, *self._ways(numeral)])))
            start = end
        chosen = islice(product(*choices), 1, _MOST_VARIANTS)
        return [[key for words in choice for key in words] for choice in chosen]

    def _ways(self, numeral: str) -> list[tuple[str, ...]]:
        """The numeral itself, and each way to take it apart."""
        if numeral[0] not in _DIGITS or len(numeral) > 2 * _MOST_DIGITS:
            return [(numeral,)]
        if numeral not in self._spelt:
            ways = self._spelt[numeral] = [(numeral,)]
            for matches, templates in self._patterns:
                found = matches(numeral)
                for parts in [found.expand(one).split() for one in templates] if found else []:
                    choices = islice(product(*map(self._ways, parts)), _MOST_VARIANTS)
                    ways += [sum(choice, ()) for choice in choices]
        return self._spelt[numeral]

    def _numeral_at(self, keys: list[str], start: int) -> tuple[int, str]:
        """The end and the digits of the longest numeral in words here; or else of one word."""
        end = start
        while end < min(len(keys), start + _LONGEST_SPELLING) and keys[end] in self._words:
            end += 1
        for stop in range(end, start + 1, -1):
            said = tuple([self._spellings.get(key, key) for key in keys[start:stop]])
            for numeral in _candidates(said):
                if any(said == self._respelt(way) for way in self._ways(numeral)):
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
