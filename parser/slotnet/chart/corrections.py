"""How a path that comes to an editing phrase takes the correction after it.

The correction stands for one of the path's last *parts*. The path may go back to that part and on
from there, as in "from boston no denver". Or the part alone is replaced, as in "two adults no
three". What is taken back becomes one skipped match, the *reparandum*, which keeps its parts.
"""

from __future__ import annotations

from bisect import bisect_right

from slotnet.chart.forest import Forest
from slotnet.lattice import stumbles
from slotnet.lattice.lattice import Lattice
from slotnet.lattice.layout import OPEN, WORD_WORTH
from slotnet.network.tables import CALL, MOVED, NONE, Tables

MOST_LINKS_BACK = 6
MOST_PARTS_TRIED = 32
MOST_STARTS = 6
MOST_WORDS_RETRACED = 3
MOST_WORDS_COUNTED = 5
MOST_WORDS_BACK = 40
"""A match that is longer than this so far is not corrected."""
CHAIN_WORDS, CHAIN_CORRECTIONS = 12, 4
"""Nor is one that starts right after so many corrections in so many words."""
STEPS_OF_A_WAY = 12

Way = tuple[int, int, int, int]
"""A way to go on: an arc, a position, an added cost and a trail."""


class Corrections:
    def __init__(self, tables: Tables, lattice: Lattice, forest: Forest) -> None:
        self._tables = tables
        self._lattice = lattice
        self._forest = forest
        self._articles = set(tables.articles)
        self._is_strict = tables.is_one_sentence
        """Whether a part is corrected only by its own kind, and a wildcard never."""

    def ways_back(self, run_start: int, position: int, trail: int) -> list[Way]:
        """Each call that could read the correction in the place of a part, the nearest first."""
        forest = self._forest
        ways: list[Way] = []
        last = trail
        for _ in range(MOST_LINKS_BACK if self._may_correct(run_start, position) else 0):
            if trail == NONE:
                break
            link = forest.links[trail]
            if self._is_strict and forest.matches[link.match].flags & OPEN:
                break
            start = forest.matches[link.match].start
            for end in self._starts(position, start, run_start) if self._is_part(trail) else []:
                taken_back = self._relinked(NONE, last, link.previous)
                reparandum = forest.new_match(
                    NONE, start, end, self._tables.replaced_arc, taken_back
                )
                shorter = forest.extended(link.previous, reparandum, NONE)
                # Less than half a word settles what is replaced: the fewest words, a named part,
                # and by one of its own kind.
                doubt = min(position - start, MOST_WORDS_COUNTED) + 1 - forest.is_named(link.match)
                for call in [link.call] if self._is_strict else self._calls_beside(link.call):
                    cost = doubt if call == link.call else MOST_WORDS_COUNTED + 2
                    ways.append((call, end, self._cost_up_to(position, end) + cost, shorter))
            trail = link.previous
        forest.budget.spend(STEPS_OF_A_WAY * (1 + len(ways)))
        return ways

    def replaceable(self, run_start: int, position: int, trail: int) -> list[tuple[int, list[int]]]:
        """Where a correction may start, with the links down to a part that words follow."""
        forest = self._forest
        found = []
        pending = [[trail]] if self._may_correct(run_start, position) else []
        for _ in range(MOST_PARTS_TRIED):
            if not pending:
                break
            forest.budget.spend(STEPS_OF_A_WAY)
            *above, link = pending.pop()
            if link != NONE:
                pending.append([*above, forest.links[link].previous])
                match = forest.matches[forest.links[link].match]
                is_followed = match.end < position or link != trail
                if forest.links[link].call != NONE and is_followed:
                    pending.append([*above, link, match.trail])
                    for start in self._starts(position, 0, 0) if self._is_part(link) else []:
                        found.append((start, [*above, link]))
        return found

    def _may_correct(self, run_start: int, position: int) -> bool:
        corrections = 0
        for earlier in range(max(0, run_start - CHAIN_WORDS), run_start):
            corrections += self._lattice.words[earlier].correction != NONE
        return position - run_start <= MOST_WORDS_BACK and corrections < CHAIN_CORRECTIONS

    def cost_of_replacing(self, position: int, start: int) -> int:
        """It is more than that of any way back."""
        return self._cost_up_to(position, start) + MOST_WORDS_COUNTED + 3

    def replaced(self, trail: int, links: list[int], correction: int, position: int) -> int:
        """A copy of the trail in which the correction follows the part that the links lead to."""
        forest = self._forest
        link = links[len(links) - 1]
        old = forest.matches[forest.links[link].match]
        rebuilt = self._with_correction(trail, links, 0, correction)
        start, end = position, forest.matches[correction].start
        if old.end == position:  # It is a correction itself, and so lies among the editing phrases.
            start = old.start
        phrase = forest.new_match(NONE, start, end, self._tables.filler_arc, NONE)
        return forest.extended(rebuilt, phrase, NONE)

    def _with_correction(self, trail: int, links: list[int], depth: int, correction: int) -> int:
        forest, link = self._forest, self._forest.links[links[depth]]
        part, before = forest.matches[link.match], link.previous
        start, end = part.start, part.end
        if depth + 1 < len(links):
            inner = self._with_correction(part.trail, links, depth + 1, correction)
            correction = forest.new_match(part.run, start, end, part.arc, inner)
        else:
            taken_back = NONE
            if before != NONE and forest.style(forest.links[before].match) & MOVED:
                earlier = forest.matches[forest.links[before].match]
                start, end, taken_back = earlier.start, earlier.end, earlier.trail
                before = forest.links[before].previous
            taken_back = forest.extended(taken_back, link.match, NONE)
            reparandum = forest.new_match(NONE, start, end, self._tables.moved_arc, taken_back)
            before = forest.extended(before, reparandum, NONE)
        return self._relinked(forest.extended(before, correction, link.call), trail, links[depth])

    def _relinked(self, onto: int, trail: int, stop: int) -> int:
        """A trail that goes on with the links which another has after `stop`."""
        links = []
        while trail != stop:
            links.append(trail)
            trail = self._forest.links[trail].previous
        for link in reversed(links):
            match, call = self._forest.links[link].match, self._forest.links[link].call
            onto = self._forest.extended(onto, match, call)
        return onto

    def _is_part(self, link: int) -> bool:
        """Whether a speaker may correct it by itself: it is named, or has a canonical value."""
        forest, match = self._forest, self._forest.links[link].match
        if forest.links[link].call == NONE:
            return False
        if self._is_strict and forest.matches[match].flags & OPEN:
            return False
        index = forest.arc_value[forest.matches[match].arc]
        if index == NONE or forest.is_named(match):
            return forest.is_named(match)
        value = self._tables.values[index]
        return type(value) is str or value[0] == "listed"

    def _cost_up_to(self, position: int, start: int) -> int:
        """Of the editing phrase, and of the stumbles between it and a correction's start."""
        end = self._lattice.words[position].correction
        while 0 <= self._lattice.words[end].skip_end <= start:
            end = self._lattice.words[end].skip_end
        return WORD_WORTH * (end - position)

    def _calls_beside(self, call: int) -> list[int]:
        """The calls that the path could have made in its place, and itself."""
        state_arcs, kinds = self._tables.state_arcs, self._tables.arc_kind
        state = bisect_right(state_arcs, call) - 1
        return [
            arc for arc in range(state_arcs[state], state_arcs[state + 1]) if kinds[arc] == CALL
        ]

    def _starts(self, position: int, part_start: int, run_start: int) -> list[int]:
        """A correction may follow stumbles; and then an article, or its carriers said again."""
        start = self._lattice.words[position].correction
        starts: list[int] = []
        while start != NONE and len(starts) < MOST_STARTS:
            starts.append(start)
            if self._lattice.words[start].spelling in self._articles:
                starts.append(start + 1)
            for length in range(1, min(MOST_WORDS_RETRACED, part_start - run_start) + 1):
                if stumbles.is_repeat(self._lattice, part_start - length, start, length):
                    starts.append(start + length)
            start = self._lattice.words[start].skip_end
        return starts
