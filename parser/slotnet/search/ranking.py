"""The order among parses, as docs/reference/search.md states it, for the search, `why` and `learn`.

A parse has a total for each criterion. Of two parses, the first criterion of the order in which
they differ decides. If none does, the first choice in which they differ decides, from the left.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

SLOTS, FRAMES, LATENESS, WORDS, MATCHES, END, PRIORITY = range(7)
SUMMED_CRITERIA = END
"""Those before it are sums over a parse's choices. The others are worked out only for a tie."""
UNUSED_PLACE = SUMMED_CRITERIA
TOTALS = UNUSED_PLACE + 1


class Criterion(NamedTuple):
    total: int
    sign: int
    """1 if more is better, and -1 if less is."""
    step: int
    """Its number in the docs."""
    loss: str
    """Why a parse lost by it, given the totals of that and of the winner."""


_FEWER_WORDS = "it covers fewer words: {lost:g} against {won:g}"
_MORE_MATCHES = "it takes more matches for the same words: {lost} against {won}"
_MORE_FRAMES = "it has {lost} frames against {won}"

MOST_SLOTS = (
    Criterion(SLOTS, 1, 6, "it fills fewer slots: {lost} against {won}"),
    Criterion(FRAMES, -1, 7, _MORE_FRAMES + ", and fills no more slots"),
    Criterion(LATENESS, -1, 8, "it fills as many slots, but is evoked later"),
    Criterion(WORDS, 1, 9, _FEWER_WORDS),
    Criterion(MATCHES, -1, 10, _MORE_MATCHES),
)
MOST_WORDS = (
    Criterion(WORDS, 1, 1, _FEWER_WORDS),
    Criterion(MATCHES, -1, 2, _MORE_MATCHES),
    Criterion(FRAMES, -1, 3, _MORE_FRAMES),
    Criterion(END, -1, 4, "its last match ends later"),
    Criterion(PRIORITY, 1, 5, "its slots have a lower priority"),
)
LOWEST_PENALTY = (Criterion(WORDS, 1, 1, "its penalty is higher"),)
"""For whole sentences. A word is worth the penalty that skipping it would have."""


def deciding(order: tuple[Criterion, ...], lead: Mapping[int, Any]) -> Any:
    """The step at which one parse is ahead of another; negative if it is behind, and 0 for a tie.

    `lead` has its totals less the other's, for any of the criteria. They may be arrays.
    """
    step = 0
    for criterion in reversed(order):
        margin = criterion.sign * lead.get(criterion.total, 0)
        step = criterion.step * (margin > 0) - criterion.step * (margin < 0) + step * (margin == 0)
    return step
