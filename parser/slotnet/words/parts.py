"""Cut a word into the parts that a grammar can join.

A part's *kind* is two sets of bits: what it is to a part that follows it, and what it may follow.
Words are compared without accents and apostrophes here, so a cut is only ever a possibility.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator

from slotnet.words.text import APOSTROPHES, INVISIBLE_JOINERS, is_plain, key_of, loose_key

Kind = tuple[int, int]
Span = tuple[int, int]
Stems = tuple[tuple[str, int], ...]
"""Words of run-time lists that lie inside a word, each with the symbol of its list."""
LONGEST_WORD = 160
MOST_CACHED_CHUNKS = 32768
_NUMERAL = re.compile(r"(?:^-)?\d+(?:[.,:]\d+)*")
_NO_KIND = 0, 0
_BETWEEN_PARTS = APOSTROPHES + INVISIBLE_JOINERS


def folded(word: str) -> tuple[str, list[int]]:
    """Its letters as they are compared, and where each starts in the word."""
    if is_plain(word):
        return word.lower(), list(range(len(word)))
    letters = [loose_key(key_of(one)) * (one not in INVISIBLE_JOINERS) for one in word]
    return "".join(letters), [index for index, own in enumerate(letters) for _ in own]


class Cutter:
    def __init__(self, words: list[str], kinds: list[list[int]]) -> None:
        """`kinds` has each symbol with its kind. Symbol 0 stands for a wildcard."""
        self._by_symbol = {symbol: (own, follows) for symbol, own, follows in kinds}
        self._any = self._by_symbol.get(0, _NO_KIND)
        self._kinds: dict[str, Kind] = {}
        """By spelling. The mere start of a part has no kind."""
        for symbol, kind in self._by_symbol.items():
            spelling = folded(words[symbol])[0]
            for end in range(1, len(spelling)):
                self._kinds.setdefault(spelling[:end], _NO_KIND)
            self._kinds[spelling] = _merged([self._kinds.get(spelling, _NO_KIND), kind])

    def spans(
        self, word: str, stems: Stems, patterns: Callable[[str, str], Iterable[int]] | None
    ) -> tuple[list[Span], bool]:
        """The parts that are in some way to cut the whole word; and whether one of those ways
        needs no wildcard. An apostrophe between two parts belongs to neither."""
        letters, starts = folded(word[: LONGEST_WORD + 1])
        size = len(letters)
        if not 1 < size <= LONGEST_WORD:
            return [], False
        others = [
            (start, start + len(stem), self._by_symbol.get(symbol, _NO_KIND))
            for stem, symbol in stems
            for start in range(size)
            if letters.startswith(stem, start)
        ]
        for numeral in _NUMERAL.finditer(letters) if patterns else ():
            symbols = patterns(numeral[0], numeral[0]) if patterns else ()
            kind = _merged(self._by_symbol.get(symbol, _NO_KIND) for symbol in symbols)
            others.append((*numeral.span(), kind))
        found = self._fitting(letters, others)
        is_known = bool(found)
        if self._any != _NO_KIND:
            others += [(0, end, (self._any[0], 0)) for end in range(1, size) if self._any[0]]
            others += [(one, size, (0, self._any[1])) for one in range(1, size) if self._any[1]]
            found = self._fitting(letters, others)
        starts.append(len(word))
        spans = [
            (starts[a] if a else 0, len(word[: starts[b]].rstrip(_BETWEEN_PARTS))) for a, b in found
        ]
        return [(start, end) for start, end in spans if start < end], is_known

    def _fitting(self, letters: str, others: list[tuple[int, int, Kind]]) -> set[Span]:
        size, reached = len(letters), []
        before, after = [0] * (size + 1), [0] * (size + 1)
        """By position: the kinds of the parts that end there, and those that may."""
        for start in range(size):
            if start and (not before[start] or letters[start - 1 : start + 1].isdigit()):
                continue
            for end, (own, follows) in self._parts_from(letters, start, others):
                if follows & before[start] if start else end < size:
                    before[end] |= own
                    reached.append((start, end, own, follows))
        spans = set()
        for start, end, own, follows in reversed(reached):
            if end == size or own & after[end]:
                after[start] |= follows
                spans.add((start, end))
        return spans

    def _parts_from(
        self, letters: str, start: int, others: list[tuple[int, int, Kind]]
    ) -> Iterator[tuple[int, Kind]]:
        for end in range(start + 1, len(letters) + 1):
            kind = self._kinds.get(letters[start:end])
            if kind is None:
                break
            yield end, kind
        yield from ((end, kind) for first, end, kind in others if first == start)


def _merged(kinds: Iterable[Kind]) -> Kind:
    own = follows = 0
    for one, other in kinds:
        own, follows = own | one, follows | other
    return own, follows


class StemIndex:
    """The first and the last words of the entries of run-time lists, where those can be joined."""

    def __init__(self, spellings: dict[int, Iterable[str]]) -> None:
        """`spellings` has those of each list, by its symbol."""
        self._symbols: dict[str, dict[int, None]] = {}
        for symbol, phrases in spellings.items():
            for phrase in phrases:
                for word in phrase.partition(" ")[0], phrase.rpartition(" ")[2]:
                    self._symbols.setdefault(word, {})[symbol] = None
        self._lengths = sorted(set(map(len, self._symbols)))
        self.known: dict[str, Stems] = {}
        """By chunk."""

    def find(self, chunk: str) -> Stems:
        letters = folded(chunk[: 2 * LONGEST_WORD])[0]
        inside = {
            letters[start : start + length]: None
            for length in self._lengths
            for start in range(len(letters) - length + 1 if length < len(letters) else 0)
        }
        stems = tuple((word, one) for word in inside for one in self._symbols.get(word, ()))
        if len(self.known) == MOST_CACHED_CHUNKS:
            self.known.clear()
        self.known[chunk[: 2 * LONGEST_WORD]] = stems
        return stems
