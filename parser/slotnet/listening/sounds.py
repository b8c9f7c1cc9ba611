"""How alike two spellings sound, roughly, in a language that is written in an alphabet."""

from __future__ import annotations

import re
from collections.abc import Iterable

from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import extract

from slotnet.words.text import loose_key

_ALIKE = "aeiouy", "kcqg", "szx", "td", "pb", "fvw", "nm"
_FOLDED = {ord(letter): group[0] for group in _ALIKE for letter in group} | {ord("h"): ""}
_DOUBLE = re.compile(r"(.)\1+")
_WEIGHT_OF_SPELLING = 0.4
_LEAST_SIMILARITY, _MOST_FOUND = 0.5, 40


def letters_of(keys: Iterable[str]) -> str:
    """With no spaces, since a recogniser often puts them in the wrong place."""
    return "".join(filter(str.isalnum, "".join(map(loose_key, keys))))


def _sound(letters: str) -> str:
    return _DOUBLE.sub(r"\1", letters.translate(_FOLDED))


def distance(letters: str, others: str) -> float:
    """In edits. To change a letter for one that sounds alike counts for less."""
    by_sound = Levenshtein.distance(_sound(letters), _sound(others))
    return by_sound + _WEIGHT_OF_SPELLING * (Levenshtein.distance(letters, others) - by_sound)


class SoundIndex:
    def __init__(self, keys: Iterable[str]) -> None:
        self._keys = sorted(keys)
        self._letters = [letters_of([key]) for key in self._keys]
        self._sounds = list(map(_sound, self._letters))

    def like(self, letters: str) -> list[tuple[str, float]]:
        """The nearest keys, each with its distance."""
        found = extract(
            _sound(letters),
            self._sounds,
            scorer=Levenshtein.normalized_similarity,
            score_cutoff=_LEAST_SIMILARITY,
            limit=_MOST_FOUND,
        )
        return [(self._keys[one], distance(letters, self._letters[one])) for _, _, one in found]
