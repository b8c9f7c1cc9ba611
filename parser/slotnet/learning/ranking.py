"""Climb to a set of ranked cues under which most sentences get their frame.

A *cue* is a phrase together with a frame that it was seen with. In a sentence each chosen cue makes
a *bid*: its rank, its place, and last its frame, as one number. The lowest bid decides.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence

import numpy as np

from slotnet.learning.phrases import Array, Phrases
from slotnet.learning.sentences import MOST_WORDS, Sentence

RANKS = 3
_WORTH_IF_UNEVOKED = 0.8
"""Of a sentence that gets the right frame from its slots alone."""
_CAUTIONS = (1, 0.3)
"""What a wrong frame costs in each round. Sure cues are found first."""
_PRICE_OF_DOUBT = 3
"""A phrase that is common in other frames may be a cue only by the luck of these examples."""
_OFFERS_AT_ONCE = 300
_FEW_SENTENCES = 500
_ENOUGH_CUES = 12


class Ranking:
    def __init__(
        self,
        sentences: Sequence[Sentence],
        phrases: Phrases,
        rivals: list[str],
        unevoked: Sequence[Collection[str]],
    ) -> None:
        self.ranks: dict[int, int] = {}
        """Of each chosen cue."""
        count = self._count = len(rivals)
        self._is_single = phrases.is_single
        self._rank_step = count * (MOST_WORDS + 1) ** 2
        self._no_bid = RANKS * self._rank_step
        wanted = [[rivals.index(one) for one in each.frames if one in rivals] for each in sentences]
        self._wanted = np.array([frames[0] if frames else -1 for frames in wanted])
        is_sound = np.array([all(value.span for value in one.values) for one in sentences])
        self._weight = is_sound * np.array([len(frames) < 2 for frames in wanted], float)
        pairs = zip(sentences, unevoked, strict=True)
        is_right = [
            set(one.frames).symmetric_difference(got).isdisjoint(rivals) for one, got in pairs
        ]
        self._unevoked = np.where(self._wanted < 0, 1, _WORTH_IF_UNEVOKED) * is_right

        # A cell is a phrase's first occurrence in a sentence. Of two at one start the longer wins.
        sentence = phrases.sentence_at[phrases.start]
        start = phrases.start - phrases.first_position[sentence]
        place = start * (MOST_WORDS + 1) + MOST_WORDS - (phrases.end - phrases.start)
        order = np.lexsort((place, sentence, phrases.phrase))
        order = order[np.diff((phrases.phrase * len(sentences) + sentence)[order], prepend=-1) > 0]
        self._cell_phrase, self._sentence = phrases.phrase[order], sentence[order]
        self._place = count * place[order]
        self._first = np.searchsorted(self._cell_phrase, np.arange(len(phrases.symbols) + 1))
        frames = self._wanted[self._sentence]
        cues, self._cell_cue = np.unique(
            self._cell_phrase * count + np.maximum(frames, 0), return_inverse=True
        )
        self._cell_weight = self._weight[self._sentence] * (frames >= 0)
        self.phrase, self.frame = np.divmod(cues, count)
        """Of each cue."""

    def _bids(self, cue: int, rank: int) -> tuple[Array, Array]:
        """The sentences that have the cue, and its bid in each."""
        cells = slice(self._first[self.phrase[cue]], self._first[self.phrase[cue] + 1])
        return self._sentence[cells], self._place[cells] + rank * self._rank_step + self.frame[cue]

    def _lowest_bids(self) -> Array:
        lowest = np.full(len(self._wanted), self._no_bid)
        for cue, rank in self.ranks.items():
            np.minimum.at(lowest, *self._bids(cue, rank))
        return lowest

    def decisions(self) -> Array:
        """The frame that each sentence gets, or -1."""
        lowest = self._lowest_bids()
        return np.where(lowest < self._no_bid, lowest % self._count, -1)

    def _scores(self, sentences: Array, bids: Array, caution: float) -> Array:
        evoked = np.where(bids % self._count == self._wanted[sentences], 1, -caution)
        scores = np.where(bids < self._no_bid, evoked, self._unevoked[sentences])
        return np.asarray(self._weight[sentences] * scores)

    def _gain(self, sentences: Array, bids: Array, others: Array, caution: float) -> float:
        after = self._scores(sentences, np.minimum(bids, others), caution)
        return round(float((after - self._scores(sentences, others, caution)).sum()), 6)

    def learn(self, prices: Array) -> None:
        """`prices` has that of each cue."""
        precision = (
            np.bincount(self._cell_cue, self._cell_weight) / np.diff(self._first)[self.phrase]
        )
        prices = np.where(precision > 0, prices * (1 + _PRICE_OF_DOUBT * (1 - precision)), np.inf)
        for caution in _CAUTIONS:
            while self._add(prices, caution, _OFFERS_AT_ONCE):
                pass
            self._revise(prices, caution)
        if len(self._wanted) < _FEW_SENTENCES:
            self._add_spares(prices, precision)
        # However rare a frame is, something should evoke it.
        for frame in sorted(set(range(self._count)) - set(self.frame[list(self.ranks)].tolist())):
            self._add(np.where(self.frame == frame, prices / 20, np.inf), 1, 1)

    def _add_spares(self, prices: Array, precision: Array) -> None:
        """Telling words that these examples do not need, for sentences that lack the others."""
        lowest = self._lowest_bids()
        counts = np.diff(self._first)[self.phrase]
        shares = np.bincount(self._wanted + 1, None, self._count + 1)[1:] / len(lowest)
        is_telling = (precision >= 0.8) & (shares[self.frame] ** counts < 0.05) & (counts > 1)
        spares = np.flatnonzero(is_telling & self._is_single[self.phrase] & np.isfinite(prices))
        room = np.full(self._count, _ENOUGH_CUES) - np.bincount(
            self.frame[list(self.ranks)], None, self._count
        )
        for cue in spares[np.argsort(prices[spares] / counts[spares], kind="stable")].tolist():
            sentences, bids = self._bids(cue, RANKS - 1)
            is_harmless = self._gain(sentences, bids, lowest[sentences], 1) >= 0
            if cue not in self.ranks and room[self.frame[cue]] > 0 and is_harmless:
                self.ranks[cue] = RANKS - 1
                room[self.frame[cue]] -= 1

    def _add(self, prices: Array, caution: float, most: int) -> bool:
        """All gains are counted at once, and each is checked when its turn comes."""
        lowest, count = self._lowest_bids(), len(self.ranks)
        gains = self._gains(lowest, caution) - prices
        gains[:, list(self.ranks)] = 0
        paying = np.flatnonzero(gains > 0.01)
        offers = paying[np.argsort(-gains.flat[paying], kind="stable")[:most]].tolist()
        for rank, cue in (divmod(offer, len(prices)) for offer in offers):
            sentences, bids = self._bids(cue, rank)
            gain = self._gain(sentences, bids, lowest[sentences], caution) - prices[cue]
            if cue not in self.ranks and gain > max(
                0.9 * gains[rank, cue], gains.flat[offers[0]] / 2
            ):
                self.ranks[cue] = rank
                np.minimum.at(lowest, sentences, bids)
        return len(self.ranks) > count

    def _gains(self, lowest: Array, caution: float) -> Array:
        """From adding each cue, at each rank."""
        at_stake = self._scores(np.arange(len(lowest)), lowest, caution) + caution * self._weight
        gains = np.zeros((RANKS, len(self.phrase)))
        cells = np.arange(len(self._place))
        for rank in range(RANKS):
            highest = self._place[cells] + rank * self._rank_step + self._count - 1
            cells = cells[highest < lowest[self._sentence[cells]]]
            won = np.bincount(self._cell_cue[cells], self._cell_weight[cells], len(self.phrase))
            lost = np.bincount(
                self._cell_phrase[cells], at_stake[self._sentence[cells]], len(self._first)
            )
            gains[rank] = np.where(won > 0, (1 + caution) * won - lost[self.phrase], 0)
        return gains

    def _revise(self, prices: Array, caution: float) -> None:
        """Drop each cue that no longer pays, or move it to the rank at which it does best."""
        made: list[dict[int, int]] = [{} for _ in self._wanted]
        """By sentence, the bid of each cue."""

        def enter(cue: int) -> None:
            for sentence, bid in zip(*self._bids(cue, self.ranks[cue]), strict=True):
                made[sentence][cue] = bid

        for cue in self.ranks:
            enter(cue)
        for cue, old in list(self.ranks.items())[::-1]:
            sentences = self._bids(cue, old)[0]
            for sentence in sentences:
                del made[sentence][cue]
            others = np.array([min(made[one].values(), default=self._no_bid) for one in sentences])
            gains = [self._gain(*self._bids(cue, rank), others, caution) for rank in range(RANKS)]
            if max(gains) > prices[cue]:
                self.ranks[cue] = old if gains[old] == max(gains) else gains.index(max(gains))
                enter(cue)
            else:
                del self.ranks[cue]
