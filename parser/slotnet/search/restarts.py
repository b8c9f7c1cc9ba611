"""Let a path through a net back up after an editing phrase: "from boston no denver".

The speaker goes back to the start of a named part, and goes on from there. What lies between
becomes one skipped match, the *reparandum*, which keeps the parts that it held.
"""

from bisect import bisect_right

from slotnet.network.tables import CALL, NONE, SPLICED, Tables
from slotnet.search import stumbles
from slotnet.search.columns import column
from slotnet.search.lattice import Lattice
from slotnet.search.lexicon import WORD_WORTH
from slotnet.search.memo import Memo

MOST_LINKS_BACK = 6
MOST_WORDS_RETRACED = 3
MOST_WORDS_COUNTED = 5
MOST_WORDS_BACK = 40
"""A match that is longer than this so far is not corrected, which keeps long chains linear."""


class Restarts:
    """Holds for one utterance."""

    def __init__(self, tables: Tables, lattice: Lattice, memo: Memo) -> None:
        self._lattice = lattice
        self._memo = memo
        self._state_arcs = tables.state_arcs
        self._arc_kind = tables.arc_kind
        self._arc_label = tables.arc_label
        self._arc_target = tables.arc_target
        self._values = tables.values
        self._label_style = tables.label_style
        self._replaced_arc = tables.replaced_arc
        self.corrections: dict[int, list[int]] = {}
        """By the position before an editing phrase: where its correction may start."""
        self.may_retrace: set[int] = set()
        """Those positions after which the correction may first say some carriers again."""
        self.false_ends: dict[int, int] = {}
        """Where a correction would end inside another slot's match, with the start of that."""
        self.false_starts: dict[int, int] = {}
        """Where what is corrected would start inside another's match, with the end of that."""
        self.link_call: dict[int, int] = {}
        """The arc that made each link."""
        self._distance = column()
        """By position: how many words on the next of `corrections` is."""

    def clear(self) -> None:
        self.corrections = {}
        self.may_retrace = set()
        self.false_ends = {}
        self.false_starts = {}
        self.link_call = {}

    def measure_distances(self) -> None:
        """Call it once `corrections` is complete."""
        self._distance = column(self._lattice.size + 2, MOST_WORDS_BACK + 1)
        for position in self.corrections:
            self._distance[position] = 0
            self._lattice.sole_row[position] = NONE
        for position in range(self._lattice.size, -1, -1):
            if self._distance[position]:
                self._distance[position] = self._distance[position + 1] + 1

    def is_correction(self, position: int) -> bool:
        return self._distance[position] == 0

    def may_be_corrected(self, match: int) -> bool:
        end = self._memo.match_end[match]
        return end > self._memo.match_start[match] and self._distance[end] <= MOST_WORDS_BACK

    def splits_other_match(self, start: int, end: int) -> bool:
        """In "at five no six adults", the six is no time, and the five no count of adults."""
        return start < self.false_ends.get(end, 0) or end > self.false_starts.get(start, end)

    def is_part(self, match: int) -> bool:
        """Whether a speaker may correct it by itself: it is named, or has a canonical value."""
        index = self._arc_target[self._memo.match_arc[match]]
        if index == NONE or self._is_named(match):
            return self._is_named(match)
        return type(self._values[index]) is str or self._values[index][0] == "listed"

    def _is_named(self, match: int) -> bool:
        return not self._label_style[self._arc_label[self._memo.match_arc[match]]] & SPLICED

    def find(self, run: int, position: int, trail: int) -> list[tuple[int, int, int, int]]:
        """The arc, position, added cost and trail of each way to go on, the nearest first."""
        memo = self._memo
        restarts = []
        dropped: list[int] = []
        if position - memo.run_start[run] > MOST_WORDS_BACK:
            return []
        while trail != NONE and len(dropped) < MOST_LINKS_BACK:
            match = memo.link_match[trail]
            dropped.append(match)
            if self.is_part(match) and trail in self.link_call:
                start = memo.match_start[match]
                for end in self._correction_starts(position, start, memo.run_start[run]):
                    reparandum = memo.add_skip(start, end, self._replaced_arc)
                    memo.match_trail[reparandum] = memo.new_trail(dropped[::-1])
                    shorter = memo.extend_trail(memo.link_previous[trail], reparandum)
                    for arc in self._calls_beside(self.link_call[trail]):
                        cost = self._cost(match, position, arc == self.link_call[trail])
                        restarts.append((arc, end, cost, shorter))
            trail = memo.link_previous[trail]
        return restarts

    def _cost(self, part: int, position: int, is_same_kind: bool) -> int:
        """The editing phrase is skipped. Less than half a word more settles what is replaced:
        the fewest words, a named part, and by one of its own kind."""
        words = min(position - self._memo.match_start[part], MOST_WORDS_COUNTED)
        doubt = words + (0 if self._is_named(part) else 1)
        skipped = WORD_WORTH * (self.corrections[position][0] - position)
        return skipped + (doubt if is_same_kind else MOST_WORDS_COUNTED + 2)

    def _calls_beside(self, call: int) -> list[int]:
        """The calls that the path could have made in its place, and itself."""
        state = bisect_right(self._state_arcs, call) - 1
        calls = []
        for arc in range(self._state_arcs[state], self._state_arcs[state + 1]):
            if self._arc_kind[arc] == CALL:
                calls.append(arc)
        return calls

    def _correction_starts(self, position: int, part_start: int, run_start: int) -> list[int]:
        starts = list(self.corrections[position])
        if position in self.may_retrace:
            for length in range(1, min(MOST_WORDS_RETRACED, part_start - run_start) + 1):
                if stumbles.is_repeat(self._lattice, part_start - length, starts[0], length):
                    starts.append(starts[0] + length)
        return starts
