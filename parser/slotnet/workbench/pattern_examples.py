"""Make up words that fit a pattern."""

from __future__ import annotations

import random
import re
import string
from collections.abc import Iterator
from typing import Any

from rstr.xeger import Xeger

from slotnet.errors import LimitError
from slotnet.limits import MAX_PATTERN_WORD
from slotnet.words.bounded_pattern import BoundedPattern

_TRIES = 100
_USUAL_REPEATS = 3
_MOST_EXTRA_REPEATS = 12
_PLAIN = frozenset(string.ascii_lowercase + string.digits)
_WANTS_CONTEXT = re.compile(r"(?<!\\)(\(\?<?)=")
_BEYOND_CHANCE = re.compile(r"\(\?<?[=!]|\(\?\(|\\[bB]|\[\^")


class _Draws(random.Random):
    """The draws that Xeger makes for one word, steered to a short word that can be said."""

    def __init__(self, rng: random.Random, prefers_plain: bool) -> None:
        super().__init__(0)
        self._rng, self._prefers_plain = rng, prefers_plain
        self._repeats = 0

    def randint(self, least: int, most: int) -> int:
        """For `{4,}`, Xeger gives the bound of `*` as `most`, though it is below the least."""
        most = least + 2 if most < least else min(most, least + _MOST_EXTRA_REPEATS)
        count = self._rng.randint(least, most)
        self._repeats += count
        if self._repeats > 16 * MAX_PATTERN_WORD:
            raise ValueError("the word would be too long to fit any pattern")
        return count

    def choice(self, options: Any) -> Any:
        """Characters are sorted because they may come from a set, whose order no seed fixes."""
        if all(isinstance(one, str) for one in options):
            plain = _PLAIN.intersection(options) if self._prefers_plain else None
            options = sorted(plain or options)
        return self._rng.choice(options)


def pattern_examples(regex: str, rng: random.Random) -> Iterator[str]:
    """The examples are single words, the plainest first."""
    # Xeger would add to the word what a pattern looks around for. It passes over the negation.
    model = _WANTS_CONTEXT.sub(r"\1!", regex)
    pattern = BoundedPattern(regex)
    odd = []
    for attempt in range(_TRIES):
        maker = Xeger(_Draws(rng, attempt % 2 == 0), star_plus_limit=_USUAL_REPEATS)
        try:
            word = maker.xeger(model).strip()
        except (KeyError, IndexError, ValueError, re.error):  # It knows only most of the syntax.
            continue
        is_one_word = len(word.split()) == 1 and len(word) <= MAX_PATTERN_WORD
        if is_one_word and pattern.fullmatch(word):
            if _PLAIN.issuperset(word):
                yield word
            else:
                odd.append(word)
    yield from sorted(odd, key=lambda word: sum(not one.isalnum() for one in word))


def fits_no_word(regex: str) -> bool:
    """A pattern gets the benefit of the doubt if it asks for what random examples may miss."""
    try:
        return not (_BEYOND_CHANCE.search(regex) or any(pattern_examples(regex, random.Random(0))))
    except LimitError:
        return False
