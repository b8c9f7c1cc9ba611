"""Complete a lattice with its skips and corrections.

Fillers and editing phrases may be rules, so the chart finds them. An utterance with none of them
and no stumble, as most are, costs three tests here.
"""

from __future__ import annotations

from slotnet.chart.chart import Chart
from slotnet.lattice.layout import (
    DOUBTED,
    HAS_DETOUR,
    IS_CUT_OFF,
    MAY_STUMBLE,
    OFTEN_CUT_OFF,
    REPEATED,
)
from slotnet.lattice.stumbles import Stumbles
from slotnet.network.tables import EDITING, NONE, Tables

MOST_PHRASES_IN_EDIT = 8


class Detours:
    def __init__(self, tables: Tables, chart: Chart) -> None:
        self._chart = chart
        self._lattice = chart.lattice
        self._stumbles = Stumbles(tables, chart.lattice) if tables.reads_stumbles else None
        self.filler_entry = tables.filler_entry
        roles = tables.root_role.tolist()
        self.editing_entry = roles.index(EDITING) if EDITING in roles else NONE
        self.edits: dict[int, int] | None = None
        """The end of each editing phrase by its start, in order; `None` if there is none."""

    def add_all(self) -> None:
        """It leaves the chart begun on the finished lattice."""
        chart, lattice = self._chart, self._lattice
        chart.begin()
        if chart.may_occur(self.filler_entry):
            for start, end in self.phrases(self.filler_entry).items():
                lattice.add_skip(start, end, 0)
        if self._stumbles is not None and lattice.traits & (
            HAS_DETOUR | IS_CUT_OFF | OFTEN_CUT_OFF | MAY_STUMBLE
        ):
            self._stumbles.add_skips()
        if lattice.traits & HAS_DETOUR:
            lattice.join_skips()
            chart.begin()
        self.edits = None
        if chart.may_occur(self.editing_entry) and (edits := self.phrases(self.editing_entry)):
            self.edits = edits
            self._add_corrections(edits)

    def phrases(self, entry: int) -> dict[int, int]:
        """The end of the longest match of an entry, by each position at which it has one."""
        ends = {}
        for start in range(self._lattice.size if self._chart.may_occur(entry) else 0):
            end = self._chart.longest_end(self._chart.entry_matches(entry, start))
            if end > start and not self._lattice.is_inside_word(start):
                ends[start] = end
        return ends

    def _add_corrections(self, edits: dict[int, int]) -> None:
        lattice = self._lattice
        for edit in edits:
            start, end = lattice.words[edit].before_fillers, self.past_edit(edit)
            if start and end < lattice.size and lattice.words[start].correction == NONE:
                lattice.add_correction(start, end)
        self._chart.begin()

    def past_edit(self, position: int) -> int:
        """The position after a run of editing phrases and fillers."""
        assert self.edits is not None
        for _ in range(MOST_PHRASES_IN_EDIT):
            word = self._lattice.words[position]
            filler_end = NONE if word.skip_flags & (DOUBTED | REPEATED) else word.skip_end
            end = max(self.edits.get(position, NONE), filler_end)
            if end <= position:
                break
            position = end
        return position
