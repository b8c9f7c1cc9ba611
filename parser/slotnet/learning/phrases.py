"""Short phrases that rules may name, where each occurs, and how to choose a few that pay.

A *phrase* is one to three symbols. A *symbol* is a word, a word class, or an end of the sentence.
A *position* is a gap between words, numbered on through the whole corpus.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any

import numpy as np
from numpy.typing import NDArray

from slotnet.learning.sentences import Sentence, Words, value_words

Array = NDArray[Any]
START, END = "<^>", "<$>"
LONGEST = 3
_MOST_CELLS = 4_000_000
_COST_OF_A_WORD = 0.3
"""A longer phrase is less likely to be met again."""


def class_symbol(number: int) -> str:
    """No word is spelt so, since `<` is a word by itself."""
    return f"<{number}>"


def is_word(symbol: str) -> bool:
    return len(symbol) == 1 or symbol[0] != "<"


def price_for(examples: int, rate: float) -> float:
    """How many examples a phrase must put right. With few, a single one is worth a rule."""
    return max(0.3, rate * float(np.log10(examples)))


def ranges(starts: Array, sizes: Array) -> Array:
    """The numbers of each range, one range after another."""
    before = np.cumsum(sizes) - sizes
    return np.asarray(np.arange(sizes.sum()) + np.repeat(starts - before, sizes))


class Table:
    """Which features each row has."""

    def __init__(self, rows: Array, features: Array, height: int, costs: Array) -> None:
        self.height = height
        self.costs = costs
        """Of naming each feature in a rule, in units of one example."""
        width = max(len(costs), 1)
        usable = np.isfinite(costs[features])
        cells = np.sort(rows[usable].astype(np.int64) * width + features[usable])
        rows, self._features = np.divmod(cells[np.diff(cells, prepend=-1) > 0], width)
        self._row_starts = np.searchsorted(rows, np.arange(height + 1))
        by_feature = np.argsort(self._features, kind="stable")
        self._rows = rows[by_feature]
        self._feature_starts = np.searchsorted(self._features[by_feature], np.arange(width + 1))

    def dearer(self, factor: float) -> Table:
        table = copy(self)
        table.costs = factor * self.costs
        return table

    def having(self, features: Iterable[int]) -> Array:
        """For each row, whether it has any of the features."""
        has = np.zeros(self.height, bool)
        for one in features:
            has[self._rows[self._feature_starts[one] : self._feature_starts[one + 1]]] = True
        return has

    def _cells(self, rows: Array) -> tuple[Array, Array]:
        """For each feature of these rows: the index of its row among them, and the feature."""
        sizes = self._row_starts[rows + 1] - self._row_starts[rows]
        features = self._features[ranges(self._row_starts[rows], sizes)]
        return np.repeat(np.arange(len(rows)), sizes), features

    def commonest(self, rows: Array, count: int) -> list[int]:
        features, counts = np.unique(self._cells(rows)[1], return_counts=True)
        order = np.argsort(self.costs[features] - counts, kind="stable")
        return list(map(int, features[order[:count]]))

    def cover(self, rows: Array, worths: Array, price: float) -> tuple[list[int], float]:
        """Greedily, the features whose rows are worth the most; and that worth less their price."""
        if len(rows) * 20 < self.height:
            rows, merged = np.unique(rows, return_inverse=True)
            worths = np.bincount(merged, worths, len(rows))
        else:
            worths = np.bincount(rows, worths)
            rows = np.flatnonzero(worths)
            worths = worths[rows]
        owners, features = self._cells(rows)
        is_gain = worths[owners] > 0
        hopeful, merged = np.unique(features[is_gain], return_inverse=True)
        hopes = np.bincount(merged, worths[owners[is_gain]], len(hopeful))
        hopeful = hopeful[hopes > price * self.costs[hopeful]]
        if not len(hopeful):
            return [], 0.0
        numbers = np.zeros(len(self.costs), np.int32)
        numbers[hopeful] = np.arange(1, len(hopeful) + 1)
        features = numbers[features]
        owners, features = owners[features > 0], features[features > 0] - 1
        chosen, gain = _cover(owners, features, worths, price * self.costs[hopeful])
        return list(map(int, hopeful[chosen])), gain


def _cover(rows: Array, features: Array, worths: Array, prices: Array) -> tuple[list[int], float]:
    """Take the feature that gains most, again and again. Then give up any that others made idle."""
    reach: dict[int, Array] = {}
    takers = np.zeros(len(worths), int)
    open_rows, open_features = rows, features
    while True:
        gains = np.bincount(open_features, worths[open_rows], len(prices)) - prices
        best = int(gains.argmax())
        if gains[best] <= 1e-9:
            break
        reach[best] = rows[features == best]
        takers[reach[best]] += 1
        is_open = takers[open_rows] == 0
        open_rows, open_features = open_rows[is_open], open_features[is_open]
    for feature, own in list(reach.items()):
        if worths[own[takers[own] == 1]].sum() <= prices[feature]:
            takers[reach.pop(feature)] -= 1
    return list(reach), float(worths[takers > 0].sum() - prices[list(reach)].sum())


class Phrases:
    """Every occurrence of every phrase."""

    def __init__(
        self,
        sentences: Sequence[Sentence],
        classes: Sequence[Sequence[tuple[int, int, str]]],
        longest: int = LONGEST,
    ) -> None:
        """`classes` has for each sentence the start, end and symbol of each class's matches."""
        sizes = np.array([len(sentence.words) + 1 for sentence in sentences])
        self.first_position = np.concatenate([[0], np.cumsum(sizes)])
        self.sentence_at = np.repeat(np.arange(len(sentences)), sizes)
        numbers: dict[Words, int] = {}
        found: list[int] = []
        for sentence, matches, first in zip(
            sentences, classes, self.first_position.tolist(), strict=False
        ):
            for phrase, start, end in _phrases_of(sentence.words, matches, longest):
                found += numbers.setdefault(phrase, len(numbers)), first + start, first + end
        self._numbers = numbers
        self.symbols = list(numbers)
        self.phrase, self.start, self.end = np.array(found, np.int64).reshape(-1, 3).T
        self.costs = np.array([_cost(phrase) for phrase in self.symbols])
        """Of naming each phrase. It is infinite for one that no rule can spell."""
        self.is_single = np.array([len(one) == 1 and one[0] not in (START, END) for one in numbers])
        self.is_plain = np.array(
            [all(is_word(symbol) or symbol in (START, END) for symbol in one) for one in numbers]
        )
        """Whether it names no word class."""
        names = value_words(sentences, 0.9)
        has_name = [not names.isdisjoint(phrase) for phrase in self.symbols]
        self.carrier_costs = np.where(has_name, np.inf, self.costs)
        """Infinite also for a phrase with a word that belongs in values."""

    def table(self, positions: Array, costs: Array) -> Table:
        return Table(positions, self.phrase, len(self.sentence_at), costs)

    def beside(self, starts: Array, ends: Array, is_chosen: Array) -> tuple[Array, Array]:
        """Of stretches in order: the phrases in the gaps before the chosen ones, and after them."""
        first = self.first_position[self.sentence_at[starts]]
        last = self.first_position[self.sentence_at[starts] + 1] - 1
        earliest = np.maximum(first, np.append(0, ends[:-1]))
        latest = np.minimum(last, np.append(starts[1:], last[-1]))

        def within(low: Array, high: Array) -> Array:
            positions = ranges(low[is_chosen], np.maximum(0, high - low)[is_chosen])
            return np.unique(self.phrase[np.isin(self.start, positions)])

        return within(earliest, starts), within(ends, latest)

    def containing(self, parts: Sequence[Words]) -> Array:
        """The phrases that mostly cover all the words of one of these."""
        is_part = np.isin(self.phrase, [self._numbers.get(part, -1) for part in parts])
        nearest_end = np.full(len(self.sentence_at), len(self.sentence_at))
        np.minimum.at(nearest_end, self.start[is_part], self.end[is_part])
        nearest_end = np.minimum.accumulate(nearest_end[::-1])[::-1]
        covers = nearest_end[self.start] <= self.end
        return np.flatnonzero(2 * np.bincount(self.phrase, covers) > np.bincount(self.phrase))

    def distant(self, is_earlier: bool) -> Table:
        """For each position, the single symbols anywhere before it, or anywhere after."""
        kept = (self.is_single & np.isfinite(self.carrier_costs))[self.phrase]
        sentence = self.sentence_at[self.start[kept]]
        low = self.end[kept] if is_earlier else self.first_position[sentence]
        high = self.first_position[sentence + 1] if is_earlier else self.start[kept] + 1
        # Long sentences would need much memory. The commonest words take most, and tell least.
        cells = np.bincount(self.phrase[kept], high - low, len(self.symbols))
        order = np.argsort(cells, kind="stable")
        sizes = (high - low) * np.isin(
            self.phrase[kept], order[np.cumsum(cells[order]) < _MOST_CELLS]
        )
        features = np.repeat(self.phrase[kept], sizes)
        return Table(ranges(low, sizes), features, len(self.sentence_at), 2 * self.costs)


def _phrases_of(
    words: Words, matches: Sequence[tuple[int, int, str]], longest: int
) -> list[tuple[Words, int, int]]:
    steps = defaultdict(list, {at: [(word, at + 1)] for at, word in enumerate(words)})
    steps[len(words)].append((END, len(words)))
    for start, end, symbol in matches:
        steps[start].append((symbol, end))
    layer: list[tuple[Words, int, int]] = [((START,), 0, 0)]
    layer += [((symbol,), at, end) for at, edges in steps.items() for symbol, end in edges]
    phrases = list(layer)
    for _ in range(longest - 1):
        layer = [
            ((*phrase, symbol), start, further)
            for phrase, start, end in layer
            if phrase[-1] != END
            for symbol, further in steps[end]
        ]
        phrases += layer
    return phrases


def _cost(phrase: Words) -> float:
    cost = 1 - _COST_OF_A_WORD
    for symbol in phrase:
        if "_" in symbol or not symbol.isprintable():
            return np.inf
        cost += _COST_OF_A_WORD * (1 if is_word(symbol) else 1.1)
    return cost
