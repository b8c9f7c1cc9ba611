"""The policy of the precise parser: whole sentences, at the lowest penalty of GLR*.

A sentence opens its frame, and a slot that stands alone may follow it. A word is worth the penalty
of skipping it, so the parse with the most words has the lowest penalty.
docs/reference/search.md lists the penalties.
"""

from __future__ import annotations

from slotnet.lattice.layout import (
    CORRECTED,
    DOUBTED,
    LONGEST_REPEAT,
    NEAR,
    OPEN,
    WORD_WORTH,
)
from slotnet.network.tables import ACCEPT, NONE, SENTENCE, SEPARATOR, SLOT, Tables
from slotnet.search import layout, ranking
from slotnet.search.hits import Hits
from slotnet.search.layout import (
    ANSWER,
    FIRST_SKIP,
    LAST_SKIP,
    LIVE,
    LONE_SLOT,
    SEPARATOR_WORTH,
    UNSKIPPABLE,
)
from slotnet.search.policy import Policy
from slotnet.support.records import POSITIONS, rows


class WholeSentences(Policy):
    def __init__(self, tables: Tables, hits: Hits) -> None:
        super().__init__(tables, hits, ranking.LOWEST_PENALTY)
        self._chart, self._lattice = hits.chart, hits.lattice
        self._root_frame = tables.root_frame
        roles = tables.root_role.tolist()
        self._separator = roles.index(SEPARATOR) if SEPARATOR in roles else NONE
        self._first_root = roles.index(SENTENCE)
        self._roots = rows("Bits", (len(roles) + 63) >> 6)
        for root in range(self._first_root, len(roles)):
            self._roots[root >> 6] |= pow(2, root & 63)
        self._slot_of_arc = rows(int, len(tables.arc_kind))
        """For an accepting arc: one more than the root of its slot, or 0."""
        for root in range(roles.count(SLOT)):
            for arc in tables.arcs_of(tables.entry_net[root]):
                self._slot_of_arc[arc] = (root + 1) * (tables.arc_kind[arc] == ACCEPT)
        self.roots: dict[tuple[int, int], int] = {}
        """If there are provisos: the root of each sentence on offer, by its frame and match."""
        self.worth = rows(int, POSITIONS)
        """By position: what it costs to leave the word outside every sentence."""
        self._cheapest = rows(int, POSITIONS)
        """By position: a lower bound on the cost of getting there, which spares running nets."""
        self._may_skip: bytearray | None = None
        self._most_in_sentence = self._most_in_all = self._mode = 0

    def allow(self, may_skip: bytearray | None, most_in_sentence: int, most_in_all: int) -> None:
        """Which words the next search may skip, and up to what cost. With `None` it edits none."""
        self._may_skip = may_skip
        self._most_in_sentence, self._most_in_all = most_in_sentence, most_in_all

    def slot_of(self, arc: int) -> int:
        """The root of the slot whose match the arc accepts, or `NONE`."""
        return self._slot_of_arc[arc] - 1

    def rewind(self) -> None:
        self.roots.clear()

    def advance(self) -> None:
        size = self._lattice.size
        self._empty()
        self._set_penalties(size)
        self._mode = self._chart.new_mode()
        for position in range(size):
            cost = self._cheapest[position]
            if cost <= self._most_in_all and cost < self._cheapest[size]:
                if not self._lattice.is_inside_word(position):
                    self._offer_sentences(position)
                self._pass_over(position)
                if self._may_skip is not None and cost + LONE_SLOT <= self._most_in_all:
                    self._offer_lone_slots(position)
        if self._cheapest[size] > self._most_in_all:
            self.candidate_count = 0
        for number in range(self.candidate_count):
            for position in range(self.candidates[number].start, self.candidates[number].end):
                self.candidates[number].words += self.worth[position]

    def _set_penalties(self, size: int) -> None:
        chart = self._chart
        for position in range(size + 1):
            may_skip = self._may_skip is not None and position < size and self._may_skip[position]
            # A word with parts is not skipped, since a path could skip just some of them.
            may_skip = may_skip and self._lattice.word_after(position) == position + 1
            may_skip = may_skip and not self._lattice.is_inside_word(position)
            chart.penalties[position] = skip_cost(position, size) if may_skip else 0
            self.worth[position] = chart.penalties[position] or UNSKIPPABLE
            self._cheapest[position] = UNSKIPPABLE * size if position else 0

    def _reach(self, start: int, end: int, cost: int) -> None:
        self._cheapest[end] = min(self._cheapest[end], self._cheapest[start] + cost)

    def _offer_sentences(self, position: int) -> None:
        chart, may_edit = self._chart, self._may_skip is not None
        for block in range(self._first_root >> 6, len(self._roots)):
            viable = chart.entry_bits[position * chart.entry_blocks + block]
            if may_edit and chart.penalties[position + 1]:
                viable |= self._lattice.viable[self._lattice.words[position].row + block].first
            viable &= self._roots[block] & chart.possible[block]
            while viable:
                root = (block << 6) + chart.lowest_bit(viable)
                viable &= viable - 1
                if self.hits.frame_is_active[self._root_frame[root]]:
                    self._offer_matches(root, position, may_edit)

    def matches(self, root: int, position: int) -> int:
        """The first in the chain of a root's matches, with the edits that are allowed."""
        chart = self._chart
        if self._may_skip is not None:
            chart.allow_edits(self._mode, self._most_in_sentence)
        number = chart.matches(chart.entry_net[root], position)
        if self._may_skip is not None:
            chart.end_mode()
        return number

    def _offer_matches(self, root: int, position: int, may_edit: bool) -> None:
        chart, number = self._chart, self.matches(root, position)
        while number != NONE:
            match = chart.forest.matches[number]
            # Only the hits can tell whether these were heard rightly.
            is_doubtful = match.flags & (CORRECTED | NEAR | DOUBTED * (not may_edit))
            is_restarted = self._lattice.is_said_again(position, match.end)
            is_whole = match.end > position and not self._lattice.is_inside_word(match.end)
            if is_whole and not (is_doubtful or is_restarted) and self._is_admitted(root, number):
                cost = 1 + match.cost
                if self._lattice.is_said_again(match.end - 1, match.end):
                    cost += LONGEST_REPEAT * WORD_WORTH  # Better one sentence with a stumble.
                self._offer_sentence(root, number, cost)
                self._reach(position, match.end, cost)
            number = match.next

    def _is_admitted(self, root: int, number: int) -> bool:
        provisos = self.provisos
        return provisos is None or provisos.admits(provisos.of_root[root], number, True)

    def _offer_sentence(self, root: int, number: int, cost: int) -> None:
        match, frame = self._chart.forest.matches[number], self._root_frame[root]
        self._play(frame, NONE)
        if self.provisos is not None:
            self.roots.setdefault((frame, number), root)
        self._add_candidate(
            layout.Candidate(
                hit=NONE,
                match=number,
                listing=NONE,
                frame=frame,
                start=match.start,
                end=match.end,
                words=-cost,
                order=frame,
                opening=0,
                counts=False,
                bit=NONE,
                is_last=False,
            )
        )

    def _pass_over(self, position: int) -> None:
        """Fillers, stumbles and separators may stand between sentences at no penalty."""
        word = self._lattice.words[position]
        if self._chart.penalties[position]:
            self._reach(position, position + 1, self._chart.penalties[position])
        if word.skip_end != NONE and not word.skip_flags & DOUBTED:
            self._make_cheap(position, word.skip_end, WORD_WORTH)
        number = self._chart.entry_matches(self._separator, position)
        while number != NONE:
            self._make_cheap(position, self._chart.forest.matches[number].end, SEPARATOR_WORTH)
            number = self._chart.forest.matches[number].next

    def _make_cheap(self, start: int, end: int, worth: int) -> None:
        self._reach(start, end, worth * (end - start))
        for position in range(start, end):
            self.worth[position] = min(worth, self.worth[position])

    def _offer_lone_slots(self, position: int) -> None:
        hits = self.hits
        for number in range(hits.first_from[position], hits.first_from[position + 1]):
            hit, first = hits.all[number], self.candidate_count
            is_plain = not hit.flags & (OPEN | CORRECTED | NEAR | ANSWER)
            if hit.fate == LIVE and is_plain:
                self._offer_hit(number)
            for new in range(first, self.candidate_count):
                self.candidates[new].words = -LONE_SLOT - hit.cost
                self._reach(position, hit.end, LONE_SLOT + hit.cost)


def skip_cost(position: int, size: int) -> int:
    """It rises along the utterance, so that a false start goes before what corrects it."""
    return FIRST_SKIP + (LAST_SKIP - FIRST_SKIP) * position // max(1, size - 1)
