"""Lay out IB1's instances as the trie that `neighbours` searches."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotnet.fragments.checks import feature_groups, one_of, whole_number
from slotnet.fragments.neighbours import VOTES, Search
from slotnet.fragments.weights import WEIGHTS, binned
from slotnet.fragments.window import FEATURES, GROUPS, Codes, Flags, features_in

_ROUNDING = 1e-14
"""Distances that differ by less than this share of the greatest are the same distance."""
_UNSEEN = -2.0
METRICS = ("overlap", "mvdm")


@dataclass(frozen=True)
class IB1Settings:
    """The defaults are TiMBL's."""

    k: int = 1
    """How many distinct distances vote, with all the instances at each."""
    vote: str = "equal"
    weights: str = "gain_ratio"
    metric: str = "overlap"
    """For words and flags. Numbers always differ by |x - y| / range."""
    mvdm_threshold: int = 1
    """A value seen fewer times than this is compared by overlap."""
    groups: tuple[str, ...] = GROUPS

    def __post_init__(self) -> None:
        whole_number("k", self.k, 1, 1000)
        one_of("vote", self.vote, VOTES)
        one_of("weights", self.weights, WEIGHTS)
        one_of("metric", self.metric, METRICS)
        whole_number("mvdm_threshold", self.mvdm_threshold, 1)
        object.__setattr__(self, "groups", feature_groups(self.groups))


class _Axis(NamedTuple):
    """A feature as a line on which each value has a place."""

    feature: int
    weight: float
    scale: float
    cap: float
    places: NDArray[np.float64]
    """By code. The last stands for all greater codes, unless they are numbers."""

    def locate(self, codes: Codes) -> NDArray[np.float64]:
        if FEATURES[self.feature].kind == "number":
            return np.asarray(codes[self.feature], np.float64)
        return np.asarray(self.places.take(codes[self.feature], mode="clip"))


class Memory:
    def __init__(self, codes: Codes, labels: Flags, settings: IB1Settings) -> None:
        self._settings = settings
        self._mostly_fragments = bool(2 * labels.sum() > len(labels))
        features = features_in(settings.groups) if 0 < labels.sum() < len(labels) else []
        axes = (_axis(feature, codes[feature], labels, settings) for feature in features)
        # Heavy features go first, as a mismatch there rules out the most.
        self._axes = sorted(filter(None, axes), key=lambda axis: -axis.weight)
        self._trie = _trie(self._axes, codes, labels) if self._axes else None

    def predict(self, codes: Codes) -> Flags:
        if self._trie is None:
            return np.full(codes.shape[1], self._mostly_fragments)
        search = Search(
            *self._trie,
            np.array([axis.scale for axis in self._axes]),
            np.array([axis.cap for axis in self._axes]),
            _ROUNDING * sum(axis.weight for axis in self._axes),
        )
        queries = np.stack([axis.locate(codes) for axis in self._axes], axis=1)
        k, vote = self._settings.k, self._settings.vote
        return np.asarray(search.classify(queries, k, vote, self._mostly_fragments), np.bool_)


def _axis(feature: int, values: Codes, labels: Flags, settings: IB1Settings) -> _Axis | None:
    """None for a feature that tells nothing."""
    size = int(values.max()) + 2
    table = np.bincount(2 * values + labels, minlength=2 * size).reshape(size, 2).astype(float)
    totals = table[:, 0] + table[:, 1]
    seen = np.flatnonzero(totals)
    if len(seen) < 2:
        return None
    is_number = FEATURES[feature].kind == "number"
    weight = WEIGHTS[settings.weights](binned(table[seen]) if is_number else table[seen])
    if not weight:
        return None
    places = np.arange(size, dtype=float)
    if is_number:
        return _Axis(feature, weight, weight / float(seen[-1] - seen[0]), math.inf, places)
    places = np.where(totals > 0, places + 2, _UNSEEN)  # Each is at least the cap from any other.
    if settings.metric == "mvdm":
        # With two classes, MVDM is the difference between two values' shares of fragments.
        frequent = totals >= settings.mvdm_threshold
        places[frequent] = table[frequent, 1] / totals[frequent]
    return _Axis(feature, weight, weight, 1.0, places)


def _trie(
    axes: Sequence[_Axis], codes: Codes, labels: Flags
) -> tuple[NDArray[np.float64], NDArray[np.int32], NDArray[np.float64]]:
    """Level by level: each node's place, each inner node's first child, and each leaf's count."""
    order = _sorting_order(axes, codes, labels)
    is_start = np.ones(len(order), np.bool_)
    is_start[1:] = np.diff(labels[order])
    starts = np.flatnonzero(is_start)
    places, children, nodes = [np.zeros(len(starts))], [], len(starts)
    for axis in axes:
        column = axis.locate(codes)[order]
        was_start = is_start.copy()
        is_start[1:] |= column[1:] != column[:-1]
        starts = np.flatnonzero(is_start)
        children.append(nodes + np.flatnonzero(was_start[starts]))
        places.append(column[starts])
        nodes += len(starts)
    return (
        np.concatenate(places),
        np.concatenate([*children, np.array([nodes])], dtype=np.int32),
        np.diff(starts, append=len(order)).astype(float),
    )


def _sorting_order(axes: Sequence[_Axis], codes: Codes, labels: Flags) -> NDArray[np.intp]:
    """Features are packed into few keys, since each key costs a sort."""
    keys, span = [labels.astype(np.int64)], 2
    for axis in axes:
        distinct, ranks = np.unique(axis.places, return_inverse=True)
        if span * len(distinct) >= 2**63:
            keys.append(np.zeros(len(labels), np.int64))
            span = 1
        keys[-1] = keys[-1] * len(distinct) + ranks[codes[axis.feature]]
        span *= len(distinct)
    return np.lexsort(keys[::-1])
