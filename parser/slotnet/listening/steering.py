"""Estimate what a grammar would gain by each token that a recogniser may write next."""

from __future__ import annotations

import re
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotnet.listening.sounds import SoundIndex
from slotnet.partial.open_chart import LETTERS_OF_A_DIGIT
from slotnet.partial.predicting import Leads, Predictor
from slotnet.partial.wordbook import Source
from slotnet.words.text import is_unspaced

Tokens = NDArray[np.intp]
_BREAKS = bytes(byte for byte in range(128) if not chr(byte).isalnum() and chr(byte) != "'")
_LAST_WORD = re.compile(b"[^%s]*$" % re.escape(_BREAKS))
_LONGEST_WORD = 32
_MOST_SETS = 512


def _text(spelling: bytes) -> str:
    """A character may be cut in two by the end of a token."""
    return spelling.decode(errors="surrogateescape")


def _lowered(text: str) -> bytes:
    return text.lower().encode(errors="surrogateescape")


def letters_in(spelling: bytes) -> int:
    """As the grammar's gain counts them."""
    letters = spelling.translate(None, _BREAKS)
    return len(letters) * (LETTERS_OF_A_DIGIT if letters.isdigit() else 1)


class TokenShapes:
    """How each token of a model adds to the words. Letters are counted in bytes."""

    def __init__(self, spellings: list[bytes]) -> None:
        stripped = [one.lstrip(_BREAKS) for one in spellings]
        self.starts_word = np.array(
            [len(a) < len(b) for a, b in zip(stripped, spellings, strict=True)]
        )
        bodies = [one.lower() if one.isascii() else _first_word(one) for one in stripped]
        self.bodies = np.array(bodies, f"S{_LONGEST_WORD}")
        self.is_number = np.strings.isdigit(self.bodies)
        self.letters = np.strings.str_len(self.bodies) * np.where(
            self.is_number, LETTERS_OF_A_DIGIT, 1
        )


def _first_word(spelling: bytes) -> bytes:
    text = _text(spelling)
    return _lowered(text[0] if text[0].isalpha() and is_unspaced(text[0]) else text)


class _Words(NamedTuple):
    sorted: NDArray[np.bytes_]
    has_pattern: bool
    has_wildcard: bool


class _Outlook(NamedTuple):
    settled: int
    ways: list[tuple[int, int, _Words]]
    """The gain, the rate and the next words of each."""


class Vocabulary:
    """The next words of one domain, in the form in which many tokens are tested at once."""

    def __init__(self, predictor: Predictor) -> None:
        self.predictor = predictor
        tables = predictor.tables
        self._others: dict[str, list[str]] = {}
        """By a word of the grammar: the others that are read as it."""
        for key, symbols in tables.same_words.items():
            for symbol in symbols:
                self._others.setdefault(tables.words[symbol], []).append(key)
        self._keys = {*tables.words, *tables.same_words, *predictor.wordbook.listed_words()} - {""}
        self._of_source: dict[Source, NDArray[np.bytes_]] = {}
        self.words = lru_cache(_MOST_SETS)(self._words)

    @cached_property
    def sounds(self) -> SoundIndex:
        return SoundIndex(key for key in self._keys if key[0].isalpha())

    def has(self, key: str) -> bool:
        return key in self._keys

    def read_as(self, key: str) -> list[str]:
        """The other words of the grammar that this one stands for, as "8" may for "eight"."""
        tables = self.predictor.tables
        return [tables.words[symbol] for symbol in tables.same_words.get(key, ())]

    def _words(self, sources: tuple[Source, ...]) -> _Words:
        choices = {source: self.predictor.wordbook.choices(source) for source in sources}
        for source in choices.keys() - self._of_source.keys():
            words = choices[source].words
            words += tuple(other for word in words for other in self._others.get(word, ()))
            spelt = [word.encode(errors="replace") for word in words]
            self._of_source[source] = np.sort(np.array(spelt, f"S{_LONGEST_WORD}"))
        last = np.array([b"\xff"], f"S{_LONGEST_WORD}")  # So that every search finds a place.
        every = np.concatenate([*(self._of_source[source] for source in choices), last])
        return _Words(
            np.sort(every, kind="stable"),
            any(one.has_pattern for one in choices.values()),
            any(one.has_wildcard for one in choices.values()),
        )


class Guide:
    """Steers one recording. Texts are in UTF-8, as the tokens spell them."""

    def __init__(self, shapes: TokenShapes, domains: list[tuple[Vocabulary, Leads]]) -> None:
        self._shapes, self._domains = shapes, domains
        self._outlooks: dict[str, _Outlook] = {}
        self.rate = max((lead[2] for _, leads in domains for lead in leads.all), default=0)
        """The most that a letter can gain."""

    def final_gain(self, text: bytes) -> int:
        said = text.decode(errors="ignore")
        return max((one.predictor.gain(said, leads) for one, leads in self._domains), default=0)

    def gain(self, text: bytes) -> int:
        """If its last word is whole, and more may follow."""
        outlook = self._outlook(text)
        return max([outlook.settled, *(way[0] for way in outlook.ways)])

    def gains_with(self, text: bytes, tokens: Tokens) -> NDArray[Any]:
        """A word that is begun gains by its letters for as long as the grammar has one like it."""
        begun = _begun_word(text)
        starts_word = self._shapes.starts_word[tokens] | (not begun)
        gains = np.empty(len(tokens))
        gains[starts_word] = self._gains(text, b"", tokens[starts_word])
        if begun:
            gains[~starts_word] = self._gains(text[: -len(begun)], begun, tokens[~starts_word])
        return gains

    def gains_with_words(self, text: bytes, keys: list[str]) -> list[int]:
        """With each as the next word."""
        outlook = self._outlook(text)
        spelt = np.array([key.encode(errors="replace") for key in keys], f"S{_LONGEST_WORD}")
        gains = np.full(len(keys), outlook.settled)
        for gain, rate, words in outlook.ways:
            fits = words.sorted[words.sorted.searchsorted(spelt)] == spelt
            gains = np.maximum(gains, fits * (gain + rate * np.strings.str_len(spelt)))
        return list(gains.tolist())

    def _gains(self, before: bytes, begun: bytes, tokens: Tokens) -> NDArray[Any]:
        if not len(tokens):
            return np.empty(0)
        shapes, outlook = self._shapes, self._outlook(before)
        starts, letters = shapes.bodies[tokens], shapes.letters[tokens]
        is_number = shapes.is_number[tokens]
        if begun:
            starts = np.strings.add(_lowered(_text(begun)), starts)
            letters = letters + len(begun) * (LETTERS_OF_A_DIGIT if begun[:1].isdigit() else 1)
            is_number = np.full(len(tokens), begun[:1].isdigit())
        gains = np.full(len(tokens), outlook.settled)
        for gain, rate, words in outlook.ways:
            places = np.minimum(words.sorted.searchsorted(starts), len(words.sorted) - 1)
            fits = np.strings.startswith(words.sorted[places], starts)
            fits |= is_number & words.has_pattern
            gains = np.maximum(
                gains, np.where(fits, gain + rate * letters, gain * words.has_wildcard)
            )
        return gains

    def _outlook(self, text: bytes) -> _Outlook:
        said = text.decode(errors="ignore").strip().lower()
        known = self._outlooks.get(said)
        if known is None:
            settled, ways = 0, []
            for vocabulary, leads in self._domains:
                own = vocabulary.predictor.outlook(said, leads)
                settled = max(settled, own.settled)
                ways += [(way.gain, way.rate, vocabulary.words(way.sources)) for way in own.ways]
            known = self._outlooks[said] = _Outlook(settled, ways)
        return known


def _begun_word(text: bytes) -> bytes:
    """In a script with no spaces, only a character that is cut in two is not a whole word."""
    found = _LAST_WORD.search(text, max(0, len(text) - 4 * _LONGEST_WORD))
    word = _text(found[0]) if found else ""
    for index in range(0 if word.isascii() else len(word), 0, -1):
        if word[index - 1].isalpha() and is_unspaced(word[index - 1]):
            return word[index:].encode(errors="surrogateescape")
    return word.encode(errors="surrogateescape")
