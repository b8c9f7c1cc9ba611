"""How much a feature tells about the class, as TiMBL measures it."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Table = NDArray[np.float64]
"""A row for each value that occurs: its count among whole words, and among fragments."""

_BINS = 20


def binned(table: Table) -> Table:
    """Numbers are weighed in bins that each hold as many distinct values."""
    if len(table) <= _BINS:
        return table
    size, larger = divmod(len(table), _BINS)
    bins = np.arange(_BINS)
    return np.add.reduceat(table, bins * size + np.minimum(bins, larger))


def _entropy(counts: Table) -> float:
    shares = counts[counts > 0] / counts.sum()
    return float(-(shares * np.log2(shares)).sum())


def information_gain(table: Table) -> float:
    return max(0.0, _entropy(table.sum(0)) + _entropy(table.sum(1)) - _entropy(table))


def gain_ratio(table: Table) -> float:
    return information_gain(table) / _entropy(table.sum(1))


def chi_squared(table: Table) -> float:
    expected = np.outer(table.sum(1), table.sum(0)) / table.sum()
    return float(((table - expected) ** 2 / expected).sum())


WEIGHTS: dict[str, Callable[[Table], float]] = {
    "gain_ratio": gain_ratio,
    "information_gain": information_gain,
    "chi_squared": chi_squared,
}
