"""What a rule can ask of a token, and which question gains the most."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotnet.fragments.tally import tally
from slotnet.fragments.window import FEATURES, Codes, Flags, features_in

Rows = NDArray[np.intp]
"""The numbers of some instances."""

RELATIONS = {"=": np.equal, "!=": np.not_equal, "<=": np.less_equal, ">=": np.greater_equal}


class Condition(NamedTuple):
    feature: int
    relation: str
    value: int

    def holds(self, values: Codes) -> Flags:
        return np.asarray(RELATIONS[self.relation](values, self.value))

    def among(self, codes: Codes, rows: Rows) -> Rows:
        return rows[self.holds(codes[self.feature][rows])]


Rule = tuple[Condition, ...]
"""A token that meets all its conditions is a fragment."""


def covered(rule: Rule, codes: Codes) -> Rows:
    rows = np.flatnonzero(rule[0].holds(codes[rule[0].feature]))
    for condition in rule[1:]:
        rows = condition.among(codes, rows)
    return rows


def simplified(rule: Rule, codes: Codes) -> Rule:
    """Without the conditions that the others imply on these instances."""
    size = len(covered(rule, codes))
    for condition in rule:
        rest = tuple(other for other in rule if other != condition)
        if rest and len(covered(rest, codes)) == size:
            rule = rest
    return rule


def matches(rules: Sequence[Rule], codes: Codes) -> Flags:
    flags = np.zeros(codes.shape[1], np.bool_)
    for rule in rules:
        flags[covered(rule, codes)] = True
    return flags


class Candidates:
    """Every condition that some fragment meets.

    Each value of each feature has a cell, and each condition holds inside or outside a run of
    cells. So one pass over the instances and a running sum count what every condition covers.
    """

    def __init__(self, codes: Codes, labels: Flags, groups: Collection[str]) -> None:
        self._conditions: list[Condition] = []
        self._size = 1  # Cell 0 stays empty, for the running sum to start from.
        columns, runs = [], []
        for feature in features_in(groups):
            values = codes[feature]
            wanted = np.unique(values[labels]).tolist()
            first = self._size
            if FEATURES[feature].kind == "number":
                columns.append(values + first)
                self._size += int(values.max()) + 1
                for value in wanted:
                    self._conditions += [Condition(feature, way, value) for way in ("<=", ">=")]
                    runs += [(first, first + value), (first + value, self._size - 1)]
            else:
                cells = range(first + 1, first + 1 + len(wanted))
                cell_of = np.full(values.max() + 1, first, np.int32)  # The unwanted share one.
                cell_of[wanted] = cells
                columns.append(cell_of[values])
                self._size = cells.stop
                self._conditions += [Condition(feature, "=", value) for value in wanted]
                runs += zip(cells, cells, strict=True)
                if FEATURES[feature].kind == "word":
                    # Without these, no rule could speak of all single letters but the real words.
                    self._conditions += [Condition(feature, "!=", value) for value in wanted]
                    runs += zip(cells, cells, strict=True)
        self._cells = np.ascontiguousarray(np.array(columns, np.int32).T)
        self._before, self._last = np.array([(first - 1, last) for first, last in runs]).T.copy()
        self._is_negated = np.array([one.relation == "!=" for one in self._conditions])

    def __len__(self) -> int:
        return len(self._conditions)

    def best(self, fragments: Rows, words: Rows, least: int, loss_ratio: float) -> Condition | None:
        """By FOIL gain, of those that keep `least` of the fragments. None if none gains."""
        kept = self._cover(fragments)
        able = np.flatnonzero(kept >= least)
        if not len(able):
            return None
        kept = kept[able]
        precision = kept / (kept + loss_ratio * self._cover(words)[able])
        so_far = len(fragments) / (len(fragments) + loss_ratio * len(words))
        gains = kept * np.log2(precision / so_far)
        return self._conditions[able[gains.argmax()]] if gains.max() > 0 else None

    def _cover(self, rows: Rows) -> NDArray[np.int64]:
        counts = np.zeros(self._size, np.int32)
        tally(self._cells, rows, counts)
        sums = counts.cumsum(dtype=np.int64)
        within = sums[self._last] - sums[self._before]
        return np.asarray(np.where(self._is_negated, len(rows) - within, within))
