"""Weigh the cues that choose the one request: a sparse multinomial logistic regression.

A *cue* is a phrase together with a frame that it speaks for. No weight is negative, so each frame
gets a plain list of its telling words. Having no frame is one more outcome, whose score is 0.
A cue is penalised less the more telling it is by naive Bayes, which helps with few examples.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from slotnet.learning.phrases import Array, Phrases, ranges
from slotnet.learning.sentences import Sentence, Words

_PRICE = 0.02
"""Of a unit of weight (L1), with 100 sentences. It makes most weights 0, and grows with more."""
_PRICE_GROWTH = 0.7
_SPREAD = 0.6
"""The penalty on squares (L2). It keeps a second word that says what the first one does."""
_SMOOTHING = 0.5
_BENEFIT_OF_DOUBT = 0.5
_LEAST_WEIGHT = 0.2
_HANDICAP = 0.5
"""In training, a rare frame starts behind by this share of its log odds against the commonest.

The commonest would otherwise gather everyday words, and drown the few cues of the others.
"""
_STEPS = 60
_ROUNDS = 3
"""Light cues are dropped after each, and the rest make up for them."""


def weigh_cues(
    sentences: Sequence[Sentence], phrases: Phrases, frames: Sequence[str], costs: Array
) -> dict[str, dict[Words, float]]:
    """Each frame's cues, the heaviest first. `costs` has a row for each frame, by phrase."""
    wanted = np.array([[frame in one.frames for frame in frames] for one in sentences], float)
    wanted /= np.maximum(wanted.sum(axis=1, keepdims=True), 1)
    model = _Model(phrases, wanted, costs)
    for done in range(1, _ROUNDS + 1):
        model.descend()
        model.drop_lighter_than(_LEAST_WEIGHT * done / _ROUNDS)
    cues: dict[str, dict[Words, float]] = {frame: {} for frame in frames}
    weights = model.weights.round(1)
    for cue in np.argsort(-weights, kind="stable"):
        cues[frames[model.frame[cue]]][phrases.symbols[model.phrase[cue]]] = float(weights[cue])
    return cues


class _Model:
    def __init__(self, phrases: Phrases, wanted: Array, costs: Array) -> None:
        """`wanted` has each frame's share of each sentence."""
        self._wanted, height = wanted, len(wanted)
        cells = np.unique(phrases.phrase * height + phrases.sentence_at[phrases.start])
        phrase, self._sentences = np.divmod(cells, height)
        counts = np.bincount(phrase, minlength=len(phrases.symbols))
        self._first = np.concatenate([[0], np.cumsum(counts)])
        """Where each phrase's run of `_sentences` starts."""
        together = np.array([np.bincount(phrase, own[self._sentences]) for own in wanted.T])
        sizes = wanted.sum(axis=0)[:, None]
        self._handicaps = _HANDICAP * np.log(np.maximum(sizes, 1) / max(sizes.max(), 1))
        prior = _SMOOTHING * sizes / height
        inside = (together + prior) / (sizes + prior)
        outside = (counts - together + _SMOOTHING - prior + 1e-3) / (height - sizes + 1)
        telling = np.log(inside / outside) + _BENEFIT_OF_DOUBT
        prices = costs * _PRICE * (height / 100) ** _PRICE_GROWTH
        self.frame, self.phrase = cues = np.nonzero(together * telling > 2 * prices)
        self._prices = prices[cues] / telling[cues]
        self._spreads = _SPREAD * costs[cues] ** 3 / telling[cues] ** 2
        self.weights = np.zeros(len(self.frame))

    def descend(self) -> None:
        """Resilient propagation: each weight's step grows while its slope keeps its sign."""
        sizes = np.diff(self._first)[self.phrase]
        cue = np.repeat(np.arange(len(sizes)), sizes)
        sentence = self._sentences[ranges(self._first[self.phrase], sizes)]
        cell = self.frame[cue] * len(self._wanted) + sentence
        wanted = self._wanted.T
        steps, last = np.full(len(sizes), 0.05), np.zeros(len(sizes))
        for _ in range(_STEPS):
            scores = np.bincount(cell, self.weights[cue], wanted.size).reshape(wanted.shape)
            scores = scores + self._handicaps
            highest = scores.max(axis=0)
            odds = np.exp(scores - highest)
            errors = odds / (odds.sum(axis=0) + np.exp(-highest)) - wanted
            slopes = np.bincount(cue, errors.ravel()[cell], len(sizes))
            slopes = slopes + self._prices + self._spreads * self.weights
            signs = np.sign(slopes.round(6)) * ((self.weights > 0) | (slopes < 0))
            turns = signs * last
            steps = np.minimum(steps * np.where(turns > 0, 1.2, np.where(turns < 0, 0.5, 1)), 0.5)
            last = signs * (turns >= 0)
            self.weights = np.maximum(self.weights - steps * last, 0)

    def drop_lighter_than(self, least: float) -> None:
        """However rare a frame is, it keeps its heaviest cue."""
        heaviest = np.zeros(self._wanted.shape[1])
        np.maximum.at(heaviest, self.frame, self.weights)
        kept = self.weights >= np.clip(heaviest[self.frame], 0.06, least)
        self.frame, self.phrase = self.frame[kept], self.phrase[kept]
        self._spreads = self._spreads[kept]
        self.weights, self._prices = self.weights[kept], self._prices[kept]
