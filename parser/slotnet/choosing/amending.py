"""Put other words in the place of some of a hypothesis's, and keep track of where they stand."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

MOST_ALIGNED_WORDS = 200
_WORD = re.compile(r"\S*[^\s.,;:!?]|\S+")
"""The punctuation after a word is aligned apart from it."""


class Amendment(NamedTuple):
    """The words that are read in the place of a stretch of a text. Either may be empty."""

    start: int
    end: int
    """In characters."""
    said: str


def amended(text: str, amendments: Iterable[Amendment]) -> str:
    """The text with amendments, which must be in order and apart."""
    pieces: list[str] = []
    position = 0
    for start, end, said in amendments:
        pieces += text[position:start].strip(), said
        position = end
    pieces.append(text[position:].strip())
    return " ".join(filter(None, pieces))


def differences(text: str, other: str) -> list[Amendment]:
    """The amendments that give one text the words of another."""
    words, others = _WORD.findall(text), _WORD.findall(other)
    places = word_places(text, words)
    amendments = []
    for start, end, other_start, other_end in differing_runs(words, others):
        last = places[end - 1][1] if end else 0
        first = places[start][0] if start < end else last
        amendments.append(Amendment(first, last, " ".join(others[other_start:other_end])))
    return amendments


def differing_runs(words: list[str], others: list[str]) -> list[tuple[int, int, int, int]]:
    """The start and end, in each list, of each run of words in which the two differ."""
    start, end, other_end = 0, len(words), len(others)
    while start < end and start < other_end and words[start] == others[start]:
        start += 1
    while start < end and start < other_end and words[end - 1] == others[other_end - 1]:
        end, other_end = end - 1, other_end - 1
    words, others = words[start:end], others[start:other_end]
    if set(words).isdisjoint(others) or len(words) + len(others) > 2 * MOST_ALIGNED_WORDS:
        return [(start, end, start, other_end)] if words or others else []
    from difflib import SequenceMatcher  # Few starts need it.

    steps = SequenceMatcher(None, words, others, autojunk=False).get_opcodes()
    return [
        (start + a, start + b, start + c, start + d)
        for kind, a, b, c, d in steps
        if kind != "equal"
    ]


def word_places(text: str, words: list[str]) -> list[tuple[int, int]]:
    """The start and end of each of the text's words."""
    places, end = [], 0
    for word in words:
        start = text.index(word, end)
        end = start + len(word)
        places.append((start, end))
    return places


def heard_offsets(text: str, amendments: list[Amendment]) -> tuple[list[int], list[int]]:
    """By offset in the amended text: where in `text` a span starts, and ends, that does so there.

    The words of an amendment share out those that they stand for.
    """
    starts: list[int] = []
    ends: list[int] = []
    position = 0
    for start, end, said in [*amendments, (len(text), len(text), "")]:
        kept = text[position:start]
        if kept.strip():
            offsets = range(start - len(kept.lstrip()), position + len(kept.rstrip()) + 1)
            starts += offsets
            ends += offsets
        heard, words = text[start:end], said.split()
        places = word_places(heard, _WORD.findall(heard)) or [(0, 0)]
        for number, word in enumerate(words):
            first = number * len(places) // len(words)
            last = max(first, (number + 1) * len(places) // len(words) - 1)
            starts += [start + places[first][0]] * (len(word) + 1)
            ends += [start + places[last][1]] * (len(word) + 1)
        position = end
    return starts or [0], ends or [0]
