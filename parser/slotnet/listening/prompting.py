"""Write what is supposed to have been said before, so that Whisper expects the domain's words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from random import Random

from slotnet.partial.predicting import Leads, Predictor
from slotnet.words.text import joined

MOST_BYTES = 450
"""Whisper takes about 200 tokens, and each costs time for every recording."""
_WALKS = 120
_LONGEST_PHRASE = 24


def prompt_for(domains: list[tuple[Predictor, Leads]]) -> str:
    """Phrases of each domain that between them have as many of its words as there is room for."""
    phrases: list[list[str]] = []
    for predictor, leads in domains:
        rng, uses = Random(0), Counter[str]()
        walks = [_walk(predictor, leads, uses, rng) for _ in range(_WALKS)]
        phrases += _cover([one for one in walks if one], MOST_BYTES // len(domains))
    return " ".join(f"{joined(words)}." for words in reversed(phrases))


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


def _walk(predictor: Predictor, leads: Leads, uses: Counter[str], rng: Random) -> list[str]:
    """A whole phrase, by the words that have been tried least; or no words."""
    words: list[str] = []
    while len(words) < _LONGEST_PHRASE:
        text = joined(words)
        is_whole = bool(words) and not predictor.ending(text, leads).is_inside_phrase
        choices = predictor.next_words(text, leads, may_start=not words)
        choices = [one for one in choices if not one[0].isdigit()]
        if not choices or (is_whole and rng.random() < 1 / 3):
            return words if is_whole else []
        words.append(min(choices, key=lambda one: (uses[one], rng.random())))
        uses[words[-1]] += 1
    return []
