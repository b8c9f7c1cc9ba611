"""Write what is supposed to have been said before, so that Whisper expects the domain's words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from random import Random

from slotnet.partial.phrases import INSIDE_A_VALUE
from slotnet.partial.predicting import Leads, Predictor
from slotnet.words.roles import IS_QUANTITY, IS_WHOLE_PART
from slotnet.words.text import joined, loose_key

MOST_BYTES = 450
"""Whisper takes about 200 tokens, and each costs time for every recording."""
MOST_WORDS = 750
"""Of a larger grammar, a prompt could hold only a jumble, which does more harm than good."""
_WALKS, _TRIAL_WALKS = 150, 30
_LONGEST_PHRASE = 24
_MOST_NUMBERS, _FEW_NUMBERS = 12, 3


def prompt_for(domains: list[tuple[Predictor, Leads]]) -> str:
    """Phrases of each domain that between them have as many of its words as there is room for."""
    phrases: list[list[str]] = []
    for predictor, leads in domains:
        walker = _Walker(predictor, leads)
        if len(set(predictor.tables.words) - walker.numeric) > MOST_WORDS:
            return ""
        walks = [walker.walk() for _ in range(_WALKS)][_TRIAL_WALKS:]
        phrases += _cover([one for one in walks if one], MOST_BYTES // len(domains))
    return " ".join(f"{joined(words)}." for words in reversed(phrases))


class _Walker:
    """Whisper knows how to count, so where any number may stand, a walk takes one of a few."""

    def __init__(self, predictor: Predictor, leads: Leads) -> None:
        self._predictor, self._leads = predictor, leads
        self._rng, self._uses = Random(0), Counter[str]()
        tables = predictor.tables
        roles = {word: tables.word_roles.get(loose_key(word), 0) for word in tables.words}
        self.numeric = {word for word in roles if roles[word] & (IS_QUANTITY | IS_WHOLE_PART)}
        """It grows by the words with which the walks find that a number can go on."""

    def walk(self) -> list[str]:
        """A whole phrase, by the words that have been tried least; or no words."""
        words: list[str] = []
        while len(words) < _LONGEST_PHRASE:
            ending = self._predictor.ending(joined(words), self._leads)
            is_whole = bool(words) and not ending.is_inside_phrase
            choices = self._choices(words)
            if not choices or (is_whole and self._rng.random() < 1 / 3):
                return words if is_whole else []
            words.append(min(choices, key=lambda one: (self._uses[one], self._rng.random())))
            self._uses[words[-1]] += 1
        return []

    def _choices(self, said: list[str]) -> list[str]:
        prospects = self._predictor.forecast(joined(said), self._leads, not said).prospects
        words = [word for one in prospects for word in one.words if not word[0].isdigit()]
        is_after_number = bool(said) and said[-1] in self.numeric
        inside = {word for one in prospects if one.rank[1] == INSIDE_A_VALUE for word in one.words}
        if is_after_number and len(inside) > _MOST_NUMBERS:
            self.numeric |= inside
        numbers = [word for word in words if word in self.numeric]
        if len(numbers) <= _MOST_NUMBERS:
            return words
        others = [word for word in words if word not in self.numeric]
        return others if is_after_number else others + numbers[:_FEW_NUMBERS]


def _cover(walks: list[list[str]], room: int) -> Iterator[list[str]]:
    """Those with the most new words for their length, and after that the most new pairs."""
    said: set[tuple[str, ...]] = set()
    for size in 1, 2:
        while walks := [one for one in walks if _length(one) <= room]:
            best = max(walks, key=lambda one: len(_runs(one, size) - said) / _length(one))
            if _runs(best, size) <= said:
                break
            said |= _runs(best, 1) | _runs(best, 2)
            room -= _length(best)
            yield best


def _runs(words: list[str], size: int) -> set[tuple[str, ...]]:
    return {tuple(words[start : start + size]) for start in range(len(words) - size + 1)}


def _length(words: list[str]) -> int:
    return len(joined(words).encode(errors="replace")) + 2
