"""Learn rules as Cohen's RIPPER does: grow, prune, stop by description length, and optimise."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from math import log2
from typing import NamedTuple

import numpy as np

from slotnet.fragments.checks import feature_groups, whole_number
from slotnet.fragments.conditions import Candidates, Rows, Rule, covered, simplified
from slotnet.fragments.window import GROUPS, Codes, Flags

_SLACK_BITS = 64
"""Rules are added until the description is this much longer than the shortest so far."""
_TRIES = 10
"""Or until this many in a row are mostly wrong."""
_REDUNDANCY = 0.5
"""Many conditions say nearly the same, so Cohen charges a rule half its bits."""


@dataclass(frozen=True)
class RipperSettings:
    rounds: int = 2
    """Of optimisation."""
    min_cover: int = 2
    """The fewest fragments that a rule must cover as it grows."""
    loss_ratio: float = 1.0
    """The cost of a false alarm over that of a miss. Below 1, it favours recall."""
    groups: tuple[str, ...] = GROUPS

    def __post_init__(self) -> None:
        whole_number("rounds", self.rounds, 0, 100)
        whole_number("min_cover", self.min_cover, 1)
        if not 0.001 <= self.loss_ratio <= 1000:
            raise ValueError("loss_ratio must be from 0.001 to 1000")
        object.__setattr__(self, "groups", feature_groups(self.groups))


class _Part(NamedTuple):
    fragments: Rows
    words: Rows

    def meeting(self, rule: Rule, codes: Codes) -> _Part:
        fragments, words = self
        for condition in rule:
            fragments, words = condition.among(codes, fragments), condition.among(codes, words)
        return _Part(fragments, words)


def induce(codes: Codes, labels: Flags, settings: RipperSettings) -> list[Rule]:
    return _Induction(codes, labels, settings).run() if labels.any() else []


class _Induction:
    """Throughout, a whole word weighs `loss_ratio` where a fragment weighs 1."""

    def __init__(self, codes: Codes, labels: Flags, settings: RipperSettings) -> None:
        self._codes, self._labels, self._settings = codes, labels, settings
        self._candidates = Candidates(codes, labels, settings.groups)
        self._random = np.random.default_rng(0)
        self._fragments = np.flatnonzero(labels)
        self._rules: list[Rule] = []
        self._covers: dict[Rule, Rows] = {}
        self._times_covered = np.zeros(len(labels), np.int32)
        self._found = self._mistaken = 0
        self._rule_bits = 0.0

    def run(self) -> list[Rule]:
        self._cover_the_rest()
        for _ in range(self._settings.rounds):
            for index in range(len(self._rules)):
                self._optimise(index)
            self._cover_the_rest()
        return [simplified(rule, self._codes) for rule in self._rules]

    def _cover_the_rest(self) -> None:
        shortest, failures = self._bits(), 0
        is_open = self._times_covered == 0
        while self._bits() <= shortest + _SLACK_BITS and failures < _TRIES:
            growing, pruning = self._split(is_open)
            rule = self._prune(self._grow((), growing), pruning, _purity)
            if not rule:
                break
            # Even if it is dropped, or the next rule would be grown towards the same fragments.
            is_open[self._cover(rule)] = False
            failures = 0 if self._pays(rule) else failures + 1
            if not failures:
                self._rules.append(rule)
                self._count(rule, 1)
                shortest = min(shortest, self._bits())
        for index in reversed(range(len(self._rules))):
            rule = self._rules[index]
            self._count(rule, -1)
            if self._pays(rule) and self._bits_with(rule) < self._bits():
                self._count(rule, 1)
            else:
                del self._rules[index]
        self._covers = {rule: self._covers[rule] for rule in self._rules}

    def _optimise(self, index: int) -> None:
        """Keep the best of the rule, a new one and a revision, given all the other rules."""
        rule = self._rules[index]
        self._count(rule, -1)
        growing, pruning = self._split(self._times_covered == 0)
        rivals = [self._prune(self._grow(stem, growing), pruning, _profit) for stem in ((), rule)]
        self._rules[index] = min(
            filter(self._pays, [rule, *rivals]), key=self._bits_with, default=rule
        )
        self._count(self._rules[index], 1)

    def _split(self, is_open: Flags) -> tuple[_Part, _Part]:
        """Two thirds of the open instances to grow a rule on, and a third to prune it on."""
        fragments = self._random.permutation(self._fragments[is_open[self._fragments]])
        third = len(fragments) // 3
        is_open = is_open & ~self._labels
        prunes = np.frombuffer(self._random.bytes(len(is_open)), np.uint8) < 256 // 3
        return (
            _Part(fragments[third:], np.flatnonzero(is_open & ~prunes)),
            _Part(fragments[:third], np.flatnonzero(is_open & prunes)),
        )

    def _grow(self, rule: Rule, part: _Part) -> Rule:
        part = part.meeting(rule, self._codes)
        least, loss_ratio = self._settings.min_cover, self._settings.loss_ratio
        while len(part.words) and (condition := self._candidates.best(*part, least, loss_ratio)):
            rule += (condition,)
            part = part.meeting((condition,), self._codes)
        return rule

    def _prune(self, rule: Rule, part: _Part, worth: Callable[[float, float], float]) -> Rule:
        """The shortest of the rule's best beginnings."""
        worths = []
        for condition in rule:
            part = part.meeting((condition,), self._codes)
            worths.append(worth(len(part.fragments), self._settings.loss_ratio * len(part.words)))
        return rule and rule[: worths.index(max(worths)) + 1]

    def _count(self, rule: Rule, sign: int) -> None:
        """Add a rule to the totals, or with a sign of -1 take it out."""
        rows = self._cover(rule)
        times = self._times_covered[rows]
        self._times_covered[rows] = times + sign
        its_own = self._labels[rows[times == (sign < 0)]]
        fragments = int(np.count_nonzero(its_own))
        self._found += sign * fragments
        self._mistaken += sign * (len(its_own) - fragments)
        choice = _subset_bits(len(self._candidates), len(rule), len(rule) / len(self._candidates))
        self._rule_bits += sign * _REDUNDANCY * (log2(len(rule) + 1) + choice)

    def _pays(self, rule: Rule) -> bool:
        """Whether it is right more often than wrong where no other rule applies.

        Fragments are so rare that a rule which is mostly wrong can still shorten the description.
        """
        if not rule:
            return False
        rows = self._cover(rule)
        its_own = self._labels[rows[self._times_covered[rows] == 0]]
        return bool(its_own.sum() > self._settings.loss_ratio * (~its_own).sum())

    def _cover(self, rule: Rule) -> Rows:
        if rule not in self._covers:
            self._covers[rule] = covered(rule, self._codes)
        return self._covers[rule]

    def _bits_with(self, rule: Rule) -> float:
        self._count(rule, 1)
        bits = self._bits()
        self._count(rule, -1)
        return round(bits, 6)  # Rounding errors in the totals must not break a tie.

    def _bits(self) -> float:
        """To send the rules and then their exceptions, in Quinlan's code."""
        loss_ratio, fragments = self._settings.loss_ratio, len(self._fragments)
        mistaken, missed = loss_ratio * self._mistaken, fragments - self._found
        inside = self._found + mistaken
        outside = missed + loss_ratio * (len(self._labels) - fragments - self._mistaken)
        (few, few_wrong), (many, many_wrong) = sorted([(inside, mistaken), (outside, missed)])
        return (
            self._rule_bits
            + _subset_bits(many, many_wrong, (mistaken + missed) / 2 / many)
            + (_subset_bits(few, few_wrong, few_wrong / few) if few else 0)
        )


def _subset_bits(total: float, chosen: float, chance: float) -> float:
    if not 0 < chance < 1:
        return 0.0
    return -chosen * log2(chance) - (total - chosen) * log2(1 - chance)


def _purity(fragments: float, words: float) -> float:
    return (fragments - words) / (fragments + words) if fragments + words else 0.0


def _profit(fragments: float, words: float) -> float:
    """How many fewer errors the whole set of rules makes with this one."""
    return fragments - words
