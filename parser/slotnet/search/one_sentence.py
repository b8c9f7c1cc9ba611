"""The policy of hassil: the utterance is one sentence, and of those that fit it the best wins.

Each template is a root of its own. docs/hassil.md states the order, which `_rank` gives.
"""

from __future__ import annotations

from slotnet.lattice.layout import (
    CORRECTED,
    DOUBTED,
    HALF_A_REPEAT,
    HAS_DETOUR,
    HAS_LONG_READING,
    IS_NOISE,
    NEAR,
    OPEN,
    REPEATED,
    WORD_WORTH,
)
from slotnet.network.tables import NONE, REPLACED, UNKNOWN, WILD, Tables
from slotnet.search.hits import Hits
from slotnet.search.sentences import WholeSentences
from slotnet.support.records import POSITIONS, rows

Rank = tuple[int, ...]
"""Lower is better."""


class OneSentence(WholeSentences):
    def __init__(self, tables: Tables, hits: Hits) -> None:
        super().__init__(tables, hits)
        self._is_best_slot = [name == tables.best_slot for name in tables.root_name]
        places = {name: place for place, name in enumerate(sorted(tables.frame_names))}
        self._alphabetical = [places[name] for name in tables.frame_names]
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

    def advance(self) -> None:
        lattice, start = self._lattice, 0
        self._empty()
        self._best, self._fitting = None, []
        self._find_roots()
        while start != NONE and start < lattice.size:
            self._offer_sentences(start)
            word = lattice.words[start]
            start = NONE if word.skip_flags & DOUBTED else word.skip_end
        if self._best is not None:
            for position in range(lattice.size):
                self.worth[position] = WORD_WORTH
            self._offer_sentence(self._best_root, self._best_match, -1)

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
        while number != NONE:
            match = forest.matches[number]
            if match.end > end and self._ends_utterance(match.end):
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
            word = self._lattice.words[end]
            end = NONE if word.skip_flags & DOUBTED else word.skip_end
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
