"""The matches that the chart has found, and the links that join them into trees."""

from __future__ import annotations

from slotnet.chart import layout
from slotnet.chart.layout import Link, Match
from slotnet.network.tables import NONE, SPLICED, Tables
from slotnet.support.budget import Budget


class Forest:
    """Emptied for each utterance; its arrays are kept."""

    def __init__(self, tables: Tables, budget: Budget) -> None:
        self.budget = budget
        self.matches = budget.store.new("matches", Match)
        self.links = budget.store.new("links", Link)
        self.unfolded = budget.store.new("unfolded", int)
        self.match_count = self.link_count = 0
        self.arc_label = tables.arc_label
        self.arc_value = tables.arc_target
        self.label_style = tables.label_style

    def new_match(self, run: int, start: int, end: int, arc: int, trail: int) -> int:
        """It has no cost and no flags yet."""
        match = self.match_count
        if match == len(self.matches):
            self.matches = self.budget.store.grown("matches")
        self.match_count = match + 1
        self.matches[match] = layout.Match(run, start, end, 0, 0, arc, trail, next=NONE)
        return match

    def extended(self, trail: int, match: int, call: int) -> int:
        """A trail with one more link."""
        link = self.link_count
        if link == len(self.links):
            self.links = self.budget.store.grown("links")
        self.link_count = link + 1
        self.links[link] = layout.Link(match, trail, call)
        return link

    def longest(self, match: int) -> int:
        """The match in a chain that ends last."""
        best = match
        while match != NONE:
            if self.matches[match].end > self.matches[best].end:
                best = match
            match = self.matches[match].next
        return best

    def style(self, match: int) -> int:
        return self.label_style[self.arc_label[self.matches[match].arc]]

    def is_named(self, match: int) -> bool:
        return not self.style(match) & SPLICED

    def unfold(self, top: int, has_replaced: bool) -> int:
        """Put the match and all below it in `unfolded`, each after the one that holds it, and
        return their count. The parts that a correction took back may be left out."""
        self.unfolded[0], count, index = top, 1, 0
        while index < count:
            match = self.matches[self.unfolded[index]]
            link = match.trail if has_replaced or match.run != NONE else NONE
            while link != NONE:
                if count == len(self.unfolded):
                    self.unfolded = self.budget.store.grown("unfolded")
                self.unfolded[count] = self.links[link].match
                count, link = count + 1, self.links[link].previous
            index += 1
        self.budget.spend(4 * count)
        return count

    def tree_of(self, top: int) -> list[int]:
        return [self.unfolded[index] for index in range(self.unfold(top, True))]
