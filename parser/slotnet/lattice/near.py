"""Find list entries that are spelt or sound nearly like a stretch of words."""

from __future__ import annotations

from collections import defaultdict

from slotnet.errors import SlotnetError
from slotnet.words.text import loose_key, phrase_keys

try:
    from jellyfish import metaphone
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extractOne
except ImportError:
    raise SlotnetError("near matching needs an extra: pip install 'slotnet[near]'") from None

_FEWEST_LETTERS = 4
_MOST_WORDS = 6
_LEAST_BY_SPELLING = 0.8
_LEAST_BY_SOUND = 0.5
"""Words that sound alike must share this much spelling too, since the code for sounds is coarse."""


class NearIndex:
    """Spaces are left out on both sides, since a recogniser often puts them in the wrong place."""

    def __init__(self, entries: list[tuple[str, str]], by_sound: bool) -> None:
        self._values: dict[str, str] = {}
        self._most_words = 1
        for phrase, value in entries:
            keys = phrase_keys(phrase)
            self._values.setdefault("".join(map(loose_key, keys)), value)
            self._most_words = min(_MOST_WORDS, max(self._most_words, len(keys) + 1))
        self._spellings = [one for one in self._values if len(one) >= _FEWEST_LETTERS]
        self.size = len(self._spellings)
        self._by_sound = defaultdict(list)
        for spelling in self._spellings if by_sound else []:
            self._by_sound[metaphone(spelling)].append(spelling)
        self._by_sound.pop("", None)

    def find(
        self, keys: list[str], is_free: bytearray, is_unknown: bytearray
    ) -> list[tuple[int, int, str]]:
        """The start, end and value of each match. Of those that overlap, the nearest wins."""
        scored = []
        for start in range(len(keys)):
            for end in range(start + 1, min(len(keys), start + self._most_words) + 1):
                if not is_free[end - 1]:
                    break
                nearest = any(is_unknown[start:end]) and self._nearest("".join(keys[start:end]))
                if nearest:
                    scored.append((-nearest[1], start - end, start, end, nearest[0]))
        is_taken = bytearray(len(keys))
        found = []
        for _, _, start, end, spelling in sorted(scored):
            if not any(is_taken[start:end]):
                is_taken[start:end] = b"\1" * (end - start)
                found.append((start, end, self._values[spelling]))
        return found

    def _nearest(self, said: str) -> tuple[str, float, int] | None:
        if len(said) < _FEWEST_LETTERS:
            return None
        nearest = _closest(said, self._spellings, _LEAST_BY_SPELLING)
        if nearest is None and self._by_sound:
            return _closest(said, self._by_sound.get(metaphone(said), []), _LEAST_BY_SOUND)
        return nearest


def _closest(said: str, spellings: list[str], least: float) -> tuple[str, float, int] | None:
    # Rounding would otherwise turn away a score of exactly `least`.
    return extractOne(said, spellings, scorer=OSA.normalized_similarity, score_cutoff=least - 1e-6)
