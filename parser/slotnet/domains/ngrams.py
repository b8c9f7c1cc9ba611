"""Ridge regression on words, their letters, their neighbours, and the pairs that they make.

Each kind of feature is weighted by idf and scaled to a length of its own. Unknown features count in
that length, so the more of a sentence is new, the lower all its scores.
"""

from __future__ import annotations

from array import array
from functools import lru_cache
from itertools import chain, combinations, repeat, starmap
from operator import add
from typing import Any
from zlib import crc32

import numpy as np

from slotnet.domains.arrays import KEY, Array, as_stored, packed, ridge_weights, shares, unpacked
from slotnet.domains.lexicon import Words
from slotnet.domains.scorer import Evidence, Lesson
from slotnet.errors import InputError

_LENGTHS = np.array([0.3, 0.35, 0.5, 0.75])
"""Of words, neighbours, letters and pairs."""
_WORD, _NEIGHBOURS, _LETTERS, _PAIR = (kind << 40 for kind in range(len(_LENGTHS)))
_LETTER_RUNS = (3, 4, 5)
_LONGEST_WORD = 30
_STEM_LETTERS = 5
_PAIR_WINDOW = 32
_MANY_SENTENCES = 2000
"""With more, a pair that is seen once is dropped: the model is a third the size, and as good."""
_PENALTY = 0.2
MAX_WEIGHTS = 100_000_000


def _hash(text: str) -> int:
    return crc32(text.encode(errors="replace"))


@lru_cache(maxsize=1 << 15)
def _keys_of_word(word: str) -> tuple[int, int, list[int]]:
    """Its own key, half the key of any pair that it is in, and the keys of its letters."""
    padded = f" {word} "
    runs = [padded[at : at + run] for run in _LETTER_RUNS for at in range(len(padded) - run + 1)]
    half = _PAIR // 2 + _hash(word[:_STEM_LETTERS])
    return _WORD + _hash(word), half, [_LETTERS + _hash(run) for run in runs]


def features_of(words: Words) -> list[set[int]]:
    """Of each kind. They are hashes, so a model holds no text. None is empty if there are words."""
    own, halves, letters = zip(
        *[_keys_of_word(word[:_LONGEST_WORD]) for word in words], strict=True
    )
    neighbours = {_NEIGHBOURS + 31 * a + b for a, b in zip((0, *own), (*own, 0), strict=True)}
    pairs: set[int] = set()
    for start in range(0, len(words), _PAIR_WINDOW):
        stems = set(halves[start : start + _PAIR_WINDOW])
        pairs.update(starmap(add, combinations(stems, 2)) if len(stems) > 1 else [2 * min(stems)])
    return [set(own), neighbours, set().union(*letters), pairs]


class NGrams:
    def __init__(self, keys: Array, idf: Array, weights: Array) -> None:
        """`idf` and `weights` have a last row for all unknown features."""
        self._keys, self._idf, self._weights = keys, idf, weights
        self._row_of = dict(zip(keys.tolist(), range(len(keys)), strict=True))
        self._table = np.column_stack([weights * idf[:, None], idf * idf])

    @classmethod
    def train(cls, lesson: Lesson) -> NGrams:
        from scipy.sparse import csr_matrix

        count = len(lesson.sentences)
        found, sizes = array("q"), []
        for group in chain.from_iterable(map(features_of, lesson.sentences)):
            found.fromlist(list(group))
            sizes.append(len(group))
        group_of = np.repeat(np.arange(len(sizes)), sizes)
        keys, column, seen = np.unique(found, return_inverse=True, return_counts=True)
        is_kept = (keys < _PAIR) | (seen > 1) | (count < _MANY_SENTENCES)
        if is_kept.sum() * lesson.domain_count > MAX_WEIGHTS:
            raise InputError(
                f"the model would have over {MAX_WEIGHTS:,} weights; join some domains"
            )
        idf = as_stored(1 + np.log((1 + count) / (1 + np.append(seen * is_kept, 0))))
        scales = np.tile(_LENGTHS, count) / np.sqrt(np.bincount(group_of, idf[column] ** 2))
        values = (idf[column] * scales[group_of]).astype(np.float32)
        matrix = csr_matrix((values, (group_of // len(_LENGTHS), column)))[:, is_kept]
        weights = np.pad(ridge_weights(matrix, lesson, _PENALTY), [(0, 1), (0, 0)])
        return cls(keys[is_kept], idf[np.append(is_kept, True)], weights)

    def estimate(self, words: Words) -> Array:
        if not words:
            return np.zeros(self._weights.shape[1])
        rows: list[int] = []
        starts = []
        for group in features_of(words):
            starts.append(len(rows))
            rows += map(self._row_of.get, group, repeat(len(self._keys)))
        sums = np.add.reduceat(self._table.take(rows, axis=0), starts)
        estimates: Array = (_LENGTHS / np.sqrt(sums[:, -1])) @ sums[:, :-1]
        return estimates

    def judge(self, words: Words) -> Evidence:
        return Evidence(shares(self.estimate(words)))

    def to_data(self) -> dict[str, Any]:
        arrays = {"idf": packed(self._idf), "weights": packed(self._weights)}
        return {"keys": packed(self._keys, KEY), **arrays}

    @classmethod
    def from_data(cls, data: dict[str, Any], domain_count: int) -> NGrams:
        keys = unpacked(data["keys"], -1, kind=KEY)
        idf = unpacked(data["idf"], len(keys) + 1)
        if idf.min() <= 0:
            raise ValueError("idf must be positive")
        return cls(keys, idf, unpacked(data["weights"], len(idf), domain_count))
