"""The original Phoenix's choice between two trees for the same words."""

from slotnet.chart.forest import Forest
from slotnet.network.tables import NONE


def supersedes(forest: Forest, later: int, earlier: int) -> bool:
    """A later trail wins if it has another number of sub-nets, or differs after the first."""
    if later == earlier:
        return False
    ours, theirs = _sub_nets(forest, later), _sub_nets(forest, earlier)
    forest.budget.spend(len(ours) + len(theirs))
    return len(ours) != len(theirs) or ours[: len(ours) - 1] != theirs[: len(theirs) - 1]


def _sub_nets(forest: Forest, trail: int) -> list[int]:
    """The matches along a trail, last first, with each macro replaced by its own."""
    sub_nets = []
    trails: list[int] = []
    while trail != NONE or trails:
        if trail == NONE:
            trail = trails.pop()
            continue
        match, trail = forest.links[trail].match, forest.links[trail].previous
        if forest.is_named(match):
            sub_nets.append(match)
        elif forest.matches[match].trail != NONE:
            trails.append(trail)
            trail = forest.matches[match].trail
    return sub_nets
