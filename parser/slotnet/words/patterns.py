"""Tell which of a domain's patterns a word fits."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from slotnet.limits import MAX_PATTERN_WORD
from slotnet.words.character_bits import FOLD_TO_ASCII, bit_of
from slotnet.words.matchers import Stopwatch, plain_matcher

_LONG = 16
"""Words of this length or more share their candidates."""

_Candidates = list[tuple[Callable[[str], object], int]]


class Patterns:
    """The patterns of a domain, each compiled when a word first comes that might fit it.

    Give `tables.pattern_shapes` as `shapes`: without them, the first word waits while every
    pattern is analysed.
    """

    def __init__(
        self, regexes: dict[str, int], risky: list[int], shapes: list[Any] | None = None
    ) -> None:
        self._regexes = regexes
        self._risky = risky
        self._shapes = shapes
        self._stopwatch = Stopwatch()
        self._matchers: dict[str, Callable[[str], object]] = {}
        self._is_indexed = False
        self._places: dict[int, int] = {}
        self._listed: dict[str, list[int]] = {}
        """By word: the symbols of the patterns that fit so few words that they are listed."""
        self._unlisted: list[tuple[str, int, int, int, bool]] = []
        self._for_letters: list[dict[str, _Candidates]] = [{} for _ in range(_LONG + 1)]
        self._for_others: list[dict[str, _Candidates]] = [{} for _ in range(_LONG + 1)]
        """By length and first character: the unlisted patterns that such a word might fit."""

    def begin(self) -> None:
        """Give the risky patterns their time for one more utterance."""
        self._stopwatch.reset()

    def fitting(self, piece: str, key: str) -> list[int]:
        """The symbols, in order, of the patterns that match all of either string in any case.

        Raises LimitError once the risky patterns have used up their time.
        """
        length = len(piece)
        if length > MAX_PATTERN_WORD:
            return []
        if piece != key:
            return self._in_order({*self.fitting(piece, piece), *self.fitting(key, key)})
        is_ascii = piece.isascii()
        if not is_ascii and not FOLD_TO_ASCII.keys().isdisjoint(piece):
            return [symbol for regex, symbol in self._regexes.items() if self._fits(regex, piece)]
        is_letters = is_ascii and piece.isalpha()
        by_length = self._for_letters if is_letters else self._for_others
        by_initial = by_length[length if length < _LONG else _LONG]
        initial = piece[:1] if is_ascii else chr(bit_of(piece[0]))
        candidates = by_initial.get(initial)
        if candidates is None:
            candidates = by_initial[initial] = self._candidates(initial, length, is_letters)
        found = []
        for matches, symbol in candidates:
            if matches(piece):
                found.append(symbol)
        listed = self._listed.get(piece.lower())
        return found if listed is None else self._in_order({*found, *listed})

    def _in_order(self, symbols: set[int]) -> list[int]:
        self._index()
        return sorted(symbols, key=self._places.__getitem__)

    def _fits(self, regex: str, word: str) -> bool:
        return bool(self._matcher(regex)(word))

    def _candidates(self, initial: str, length: int, is_letters: bool) -> _Candidates:
        self._index()
        length = min(length, _LONG)
        bit = ord(initial.lower() if initial.isascii() else initial) if initial else None
        return [
            (self._matcher(regex), self._regexes[regex])
            for regex, initials, shortest, longest, may_be_letters in self._unlisted
            if (bit is None or initials >> bit & 1)
            and min(shortest, _LONG) <= length <= longest
            and (may_be_letters or not is_letters)
        ]

    def _index(self) -> None:
        if self._is_indexed:
            return
        if self._shapes is None:
            from slotnet.words.pattern_shapes import shape_of

            self._shapes = [shape_of(regex) for regex in self._regexes]
        for (regex, symbol), shape in zip(self._regexes.items(), self._shapes, strict=True):
            words, initials, shortest, longest, may_be_letters = shape
            self._places[symbol] = len(self._places)
            for word in words or ():
                self._listed.setdefault(word, []).append(symbol)
            if words is None:
                self._unlisted.append((regex, initials, shortest, longest, may_be_letters))
        self._is_indexed = True

    def _matcher(self, regex: str) -> Callable[[str], object]:
        if regex not in self._matchers:
            is_risky = self._regexes[regex] in self._risky
            self._matchers[regex] = (self._stopwatch.matcher if is_risky else plain_matcher)(regex)
        return self._matchers[regex]
