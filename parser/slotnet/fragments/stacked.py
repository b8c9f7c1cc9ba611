"""The best detector: boosted trees over the linear one's scores, and over counts of word pairs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import log
from typing import Any
from zlib import crc32

import lightgbm
import numpy as np

from slotnet.fragments.linear import Candidate, Examples, candidates, count_words, parts
from slotnet.fragments.transcripts import Sentence
from slotnet.words.fragment_model import END, MARGIN, START, LinearDetector, WordCounts, overlap

_HOPELESS = -7.0
"""A word that the linear model scores lower is not looked at again."""
_NO_SCORE = -15.0
_SCORE_FOLDS = 4
_LONGEST_START = 4
_ROUNDS = 300
_SETTINGS = {
    **{"objective": "binary", "learning_rate": 0.04, "num_leaves": 24, "min_data_in_leaf": 40},
    **{"lambda_l2": 5, "feature_fraction": 0.4, "seed": 0, "verbose": -1},
    **{"deterministic": True, "force_row_wise": True, "num_threads": 1},
}


def count_pairs(sentences: Sequence[Sentence]) -> dict[str, int]:
    """Of whole words that follow each other once the fragments are left out, joined by a tab."""
    pairs: Counter[str] = Counter()
    for one in sentences:
        whole = [
            token for token, is_cut in zip(one.tokens, one.fragment, strict=True) if not is_cut
        ]
        pairs.update(map("\t".join, pairwise([START, *whole, END])))
    return dict(sorted(pairs.items()))


class _Describer:
    """Turns candidates into rows of numbers."""

    def __init__(self, counts: WordCounts, pairs: dict[str, int]) -> None:
        self._counts = counts
        self._pairs = pairs
        self._starts: Counter[str] = Counter()
        """How often a word was followed by a longer one that begins so."""
        self._seen = dict(counts.whole)
        for pair, count in pairs.items():
            first, _, second = pair.partition("\t")
            for length in range(1, min(len(second), _LONGEST_START + 1)):
                self._starts[f"{first}\t{second[:length]}"] += count
            if first == START:
                self._seen[START] = self._seen[END] = self._seen.get(START, 0) + count
        self._total = sum(counts.whole.values()) or 1

    def rows(self, found: list[Candidate], scores: Any) -> tuple[list[int], list[list[float]]]:
        """The indexes of those that are not hopeless, and a row for each."""
        by_place = {
            (one.sentence, one.place): score for one, score in zip(found, scores, strict=True)
        }
        kept = [index for index, score in enumerate(scores) if score > _HOPELESS]
        rows = []
        for number, words, place in map(found.__getitem__, kept):
            near = [by_place.get((number, place + step), _NO_SCORE) for step in range(-2, 3)]
            rows.append(near + self._numbers(words, place))
        return kept, rows

    def _numbers(self, words: list[str], place: int) -> list[float]:
        left2, left, word, right, right2, right3 = words[place - 2 : place + 4]
        whole, cut = self._counts.whole, self._counts.cut
        said, begun = self._pairs.get(f"{left}\t{word}", 0), self._starts[f"{left}\t{word}"]
        near = words[max(0, place - 12) : place + 12]
        return [
            *(counts.get(one, 0) for counts in (whole, cut) for one in (left, word, right)),
            log((cut.get(word, 0) + 0.2) / (whole.get(word, 0) + 0.2)),
            self._counts.longer(word),
            *self._affinity(left, word),
            *self._affinity(word, right),
            *self._affinity(left, right),
            *(begun, log((begun + 0.3) / (said + 0.3))),
            *map(len, (left, word, right, right2)),
            *(overlap(word, other) for other in (left, right, right2, right3)),
            *(left == right, left == right2, left2 == right),
            *(place - MARGIN, len(words) - MARGIN - place),
            sum(self._is_letter(one) for one in near) - self._is_letter(word),
            near.count(word),
            sum(overlap(word, one) > 4 for one in words[place + 1 : place + 8]),
        ]

    def _is_letter(self, word: str) -> bool:
        """Unlike a word of one letter, which is far more common."""
        return len(word) == 1 and 200 * self._seen.get(word, 0) < self._total

    def _affinity(self, first: str, second: str) -> tuple[float, float]:
        """How often two words came together, and the log of that over what chance would give."""
        count = self._pairs.get(f"{first}\t{second}", 0)
        by_chance = self._seen.get(first, 0) * self._seen.get(second, 0) / self._total
        return count, log((count + 0.3) / (by_chance + 0.3))


class StackedDetector:
    def __init__(self, linear: LinearDetector, pairs: dict[str, int], trees: str) -> None:
        self._linear, self._pairs, self._trees = linear, pairs, trees
        self._describer = _Describer(linear.counts, pairs)
        self._booster = lightgbm.Booster(model_str=trees) if trees else None

    @classmethod
    def train(cls, sentences: Sequence[Sentence]) -> StackedDetector:
        """The trees learn from scores that the linear model gave to sentences it had not seen.

        Where too few fragments allow no such scores, the linear model stands alone.
        """
        examples = Examples(sentences)
        fold = examples.part % _SCORE_FOLDS
        if len(set(fold[examples.labels == 1])) < _SCORE_FOLDS or examples.labels.sum() < 200:
            return cls(examples.detector(), {}, "")
        scores = np.zeros(len(fold))
        for held in (fold == number for number in range(_SCORE_FOLDS)):
            scores[held] = examples.fit(~held).decision_function(examples.matrix[held])
        rows, labels = [], []
        for part, (others, run) in enumerate(parts(sentences)):
            counts, own = count_words(others), examples.part == part
            found = candidates([sentence.tokens for sentence in run], counts)
            kept, more = _Describer(counts, count_pairs(others)).rows(found, scores[own])
            rows += more
            labels += examples.labels[own][kept].tolist()
        booster = lightgbm.train(_SETTINGS, lightgbm.Dataset(np.array(rows), labels), _ROUNDS)
        return cls(examples.detector(), count_pairs(sentences), booster.model_to_string())

    def tag(self, sentences: Sequence[list[str]]) -> list[list[int]]:
        if self._booster is None:
            return self._linear.tag(sentences)
        found = candidates(sentences, self._linear.counts)
        scores = [self._linear.log_odds(one.words, one.place) for one in found]
        kept, rows = self._describer.rows(found, scores)
        tags = [[0] * len(tokens) for tokens in sentences]
        chances: Any = self._booster.predict(np.array(rows), num_threads=1) if rows else []
        for index, chance in zip(kept, chances, strict=True):
            tags[found[index].sentence][found[index].place - MARGIN] = int(chance > 0.5)
        return tags

    def to_data(self) -> dict[str, Any]:
        trees = {"trees": self._trees, "checksum": crc32(self._trees.encode())}
        return {"linear": self._linear.to_data(), "pairs": self._pairs, **trees}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> StackedDetector:
        if crc32(data["trees"].encode()) != data["checksum"]:  # LightGBM may crash on damage.
            raise ValueError("the trees have changed")
        pairs = {pair: abs(int(count)) for pair, count in data["pairs"].items()}
        return cls(LinearDetector.from_data(data["linear"]), pairs, data["trees"])
