"""The policy of hassil: the utterance is one sentence, and of those that fit it the best wins.

Each template is a root of its own. docs/reference/search.md states the order, which `_rank` gives.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from slotnet.chart.layout import CALLED, MATCHED
from slotnet.lattice.layout import (
    CORRECTED,
    DOUBTED,
    HALF_A_REPEAT,
    HAS_CORRECTION,
    HAS_DETOUR,
    HAS_LONG_READING,
    IS_NOISE,
    LONGEST_REPEAT,
    NEAR,
    OPEN,
    REPEATED,
    WORD_WORTH,
)
from slotnet.network.tables import NONE, REPLACED, UNKNOWN, WILD, Tables
from slotnet.search.hits import Hits
from slotnet.search.sentences import WholeSentences
from slotnet.support.records import POSITIONS, rows

if TYPE_CHECKING:
    from slotnet.search.repairs import Edge, Fit

Rank = tuple[int, ...]
"""Lower is better."""


class OneSentence(WholeSentences):
    def __init__(self, tables: Tables, hits: Hits) -> None:
        super().__init__(tables, hits)
        self._is_best_slot = [name == tables.best_slot for name in tables.root_name]
        places = {name: place for place, name in enumerate(sorted(tables.frame_names))}
        self._alphabetical = [places[name] for name in tables.frame_names]
        self._tables = tables
        self._symbol_ending, self._ending_roots = tables.symbol_ending, tables.ending_roots
        self._all_roots = rows("Bits", len(self._roots))
        for block in range(len(self._roots)):
            self._all_roots[block] = self._roots[block]
        self._is_own = rows(int, POSITIONS)
        """By position: whether the template that is being ranked reads the word by its own text."""
        self._best: Rank | None = None
        self._best_root = self._best_match = NONE
        self._fitting: list[int] = []
        """The roots that have fitted. One that starts later, past a filler, adds nothing."""
        self._trial: Edge | None = None
        """A skip that every sentence must take."""

    def advance(self) -> None:
        lattice = self._lattice
        self._empty()
        self._find_best()
        if lattice.traits & HAS_CORRECTION:
            self._repair()
        if self._best is not None:
            for position in range(lattice.size):
                self.worth[position] = WORD_WORTH
            self._offer_sentence(self._best_root, self._best_match, -1)

    def _find_best(self) -> None:
        self._best, self._fitting = None, []
        self._find_roots()
        start = 0
        while start != NONE and start < self._lattice.size:
            self._offer_sentences(start)
            start = self._next_start(start)

    def _next_start(self, start: int) -> int:
        word = self._lattice.words[start]
        return NONE if word.skip_flags & DOUBTED else word.skip_end

    def _find_roots(self) -> None:
        """Only those are tried that can end with the last word, unless that may be skipped."""
        lattice, size = self._lattice, self._lattice.size
        has_detour = lattice.traits & HAS_DETOUR
        for block in range(len(self._roots)):
            by_wildcard = self._ending_roots[self._symbol_ending[UNKNOWN] + block]
            self._roots[block] = self._all_roots[block] if has_detour else by_wildcard
        for position in range(0 if lattice.traits & HAS_LONG_READING else max(0, size - 1), size):
            number = lattice.words[position].reading
            while number != NONE:
                reading = lattice.readings[number]
                for block in range(len(self._roots) if position + reading.length == size else 0):
                    row = self._symbol_ending[reading.symbol]
                    self._roots[block] |= self._ending_roots[row + block]
                number = reading.next

    def _offer_matches(self, root: int, position: int, may_edit: bool) -> None:
        """Of a template's matches, only the longest that leaves nothing but skips is ranked."""
        forest, lattice = self._chart.forest, self._lattice
        number, longest = self._chart.matches(self._chart.entry_net[root], position), NONE
        end = max(position, lattice.words[lattice.size].before_skips - 1)
        end = end if self._trial is None else position
        while number != NONE:
            match = forest.matches[number]
            if match.end > end and self._ends_utterance(match.end) and self._takes_trial(number):
                longest, end = number, match.end
            number = match.next
        if longest == NONE or root in self._fitting or not self._is_admitted(root, longest):
            return
        if forest.matches[longest].cost < HALF_A_REPEAT:
            self._fitting.append(root)
        rank = self._rank(root, longest)
        if self._best is None or rank < self._best:
            self._best, self._best_root, self._best_match = rank, root, longest

    def _ends_utterance(self, end: int) -> bool:
        while end != NONE and end < self._lattice.size:
            end = self._next_start(end)
        return end != NONE

    def _rank(self, root: int, top: int) -> Rank:
        forest, whole = self._chart.forest, self._chart.forest.matches[top]
        best_slot = wildcards = wild_letters = 0
        inexact = whole.cost
        for position in range(whole.start, whole.end):
            self._is_own[position] = True
        if self._lattice.words[0].skip_flags & REPEATED:
            inexact += WORD_WORTH * whole.start
        for index in range(forest.unfold(top, False)):
            match = forest.matches[forest.unfolded[index]]
            style, slot = forest.label_style[forest.arc_label[match.arc]], self.slot_of(match.arc)
            if slot != NONE or match.run == NONE:
                for position in range(match.start, match.end):
                    self._is_own[position] = False
                if slot != NONE and self._is_best_slot[slot] and not match.flags & OPEN:
                    best_slot = self._letters(match.start, match.end)
            if match.run == NONE:
                is_filler = not (style & REPLACED or match.flags & (REPEATED | CORRECTED))
                is_filler = is_filler and not self._lattice.words[match.start].traits & IS_NOISE
                inexact -= match.cost * is_filler
            elif style & WILD:
                wildcards, inexact = wildcards + 1, inexact - (match.end - match.start)
                wild_letters += self._letters(match.start, match.end)
        own_letters = 0
        for position in range(whole.start, whole.end):
            own_letters += self._is_own[position] * self._letters(position, position + 1)
        is_preferred = self.provisos is not None and self.provisos.is_preferred(
            self.provisos.of_root[root]
        )
        return (
            inexact if whole.flags & NEAR else 0,
            not is_preferred,
            -best_slot,
            wildcards,
            inexact,
            -own_letters,
            wild_letters,
            self._alphabetical[self._root_frame[root]],
            root,
        )

    def _letters(self, start: int, end: int) -> int:
        """Without the spaces."""
        count = 0
        for position in range(start, end):
            count += self._lattice.words[position].end - self._lattice.words[position].start
        return count

    # Trials for `Repairs`

    def _repair(self) -> None:
        """The edge that mends the utterance, if any does, stays in the lattice."""
        from slotnet.search.repairs import Repairs  # Few starts need it.

        lattice = self._lattice
        plain = None if self._best is None else self._best_fit()
        starts = [one for one in range(lattice.size + 1) if not lattice.is_inside_word(one)]
        keys = [lattice.words[one].spelling for one in range(lattice.size)]
        edits = [(one, lattice.words[one].correction) for one in starts[: len(starts) - 1]]
        repairs = Repairs(self, starts, keys, lattice.longest_repeat(0) == LONGEST_REPEAT)
        edge = repairs.find([edit for edit in edits if edit[1] != NONE], plain)
        if edge is not None:
            self._lay(*edge)
            self._find_best_with(edge)
        elif plain is None or repairs.is_ambiguous:
            self._best = None
        elif repairs.has_tried:  # The chart has begun afresh.
            self._find_best()

    def _find_best_with(self, edge: Edge) -> None:
        self._trial = edge if edge.is_skip else None
        self._find_best()
        self._trial = None

    def _takes_trial(self, top: int) -> bool:
        forest = self._chart.forest
        if self._trial is None:
            return True
        start, end = self._trial.start, self._trial.end
        for index in range(forest.unfold(top, False)):
            match = forest.matches[forest.unfolded[index]]
            if match.run == NONE and match.start == start and match.end == end:
                return True
        return forest.matches[top].end <= start or forest.matches[top].start >= end

    def _lay(self, start: int, end: int, is_skip: bool) -> tuple[int, int, int]:
        """Returns what the edge takes the place of."""
        word = self._lattice.words[start]
        old = word.skip_end, word.skip_flags, word.correction
        if is_skip:
            self._lattice.add_skip(start, end, CORRECTED)
        else:
            self._lattice.add_correction(start, end)
        self._chart.begin()
        return old

    def _lift(self, start: int, old: tuple[int, int, int]) -> None:
        lattice = self._lattice
        lattice.words[start].skip_end, lattice.words[start].skip_flags = old[0], old[1]
        lattice.words[start].correction = old[2]
        self._chart.begin()

    def fit(self, edge: Edge) -> Fit | None:
        """The best sentence, if the lattice had one more edge."""
        old = self._lay(*edge)
        self._find_best_with(edge)
        found = None if self._best is None else self._best_fit()
        self._lift(edge.start, old)
        return found

    def _best_fit(self) -> Fit:
        from slotnet.search import repairs

        forest, root, slots, wildcards = self._chart.forest, self._best_root, [], []
        for index in range(forest.unfold(self._best_match, False)):
            match = forest.matches[forest.unfolded[index]]
            slot = self.slot_of(match.arc)
            if slot != NONE:
                slots.append((slot, self._tables.root_name[slot], match.start, match.end))
            if forest.style(forest.unfolded[index]) & WILD:
                wildcards.append((match.start, match.end))
        proviso = self._tables.root_proviso[root]
        sets = {} if proviso == NONE else self._tables.provisos[proviso].get("sets", {})
        is_corrected = forest.matches[self._best_match].flags & CORRECTED != 0
        return repairs.Fit(root, self._root_frame[root], sets, slots, wildcards, is_corrected)

    def carries(self, edge: Edge, root: int, slot: int, position: int) -> bool:
        """Whether the template, past a skip, reads its own words up to a call of the slot."""
        chart, start = self._chart, 0
        log: list[tuple[int, ...]] = []
        old = self._lay(*edge)
        chart.start_log(log, None)
        while start != NONE and start < position:
            chart.matches(chart.entry_net[root], start)
            start = self._next_start(start)
        chart.end_mode()
        self._lift(edge.start, old)
        is_called = False
        for kind, _, place, subject, *_ in log:
            if kind == MATCHED and edge.end < place <= position and self._is_value(subject):
                return False
            is_called |= kind == CALLED and place == position and subject == chart.entry_net[slot]
        return is_called

    def _is_value(self, arc: int) -> bool:
        forest = self._chart.forest
        return self.slot_of(arc) != NONE or forest.label_style[forest.arc_label[arc]] & WILD != 0
