"""The original Phoenix's choice between two trees for the same words."""

from slotnet.network.tables import NONE, SPLICED, Tables
from slotnet.search.memo import Memo

MOST_REVISITS = 4
"""Each revisit explores what follows once more. Rationing them keeps the chart polynomial."""


class PhoenixTrees:
    """A later path wins if it has another number of sub-nets, or differs in one after the first."""

    def __init__(self, tables: Tables, memo: Memo) -> None:
        self._memo = memo
        self._net_group = tables.net_group
        self._arc_label = tables.arc_label
        self._label_style = tables.label_style

    def supersedes(self, trail: int, visit: int) -> bool:
        """Whether the trail should replace that of an earlier visit at the same cost."""
        memo = self._memo
        if trail == memo.visit_trail[visit] or memo.visit_revisits[visit] == MOST_REVISITS:
            return False
        if self._net_group[memo.run_net[memo.visit_run[visit]]] != NONE:
            return False  # A left-recursive match could become a part of itself.
        later, earlier = self._sub_nets(trail), self._sub_nets(memo.visit_trail[visit])
        if len(later) == len(earlier) and (len(later) < 2 or later[1:] == earlier[1:]):
            return False
        memo.visit_revisits[visit] += 1
        return True

    def _sub_nets(self, trail: int) -> list[int]:
        """The matches along a trail, in order, with each macro replaced by its own."""
        sub_nets = []
        trails: list[int] = []
        while trail != NONE or trails:
            if trail == NONE:
                trail = trails.pop()
                continue
            match = self._memo.link_match[trail]
            trail = self._memo.link_previous[trail]
            style = self._label_style[self._arc_label[self._memo.match_arc[match]]]
            if not style & SPLICED:
                sub_nets.append(match)
            elif self._memo.match_trail[match] != NONE:
                trails.append(trail)
                trail = self._memo.match_trail[match]
        sub_nets.reverse()
        return sub_nets
