"""Look again at an utterance with an editing phrase, for corrections of a part of a slot.

A correction that says the whole slot again needs none of this: `replacing` finds it.
"""

from __future__ import annotations

from slotnet.network.tables import EDITING, NONE, Tables
from slotnet.search.chart import Chart
from slotnet.search.lattice import Lattice
from slotnet.search.lexicon import WORD_WORTH
from slotnet.search.survey import Survey

MOST_PHRASES_IN_EDIT = 8
MOST_PARTS_TRIED = 32


class Corrections:
    """Changes the hits of a survey."""

    def __init__(self, tables: Tables, lattice: Lattice, chart: Chart, survey: Survey) -> None:
        self._lattice = lattice
        self._chart = chart
        self._memo = chart.memo
        self._survey = survey
        self._tables = tables
        self._articles = set(tables.articles)
        roles = tables.root_role.tolist()
        self._editing_entry = roles.index(EDITING) if EDITING in roles else NONE
        self.first_correction = 0
        """The position after the first run of editing phrases."""
        self._reach: dict[int, int] = {}
        """By position: the furthest end of the hits that start there, without corrections."""
        self._first_start: dict[int, int] = {}
        """By position: the first start of those that end there."""
        self._slots_from: set[tuple[int, int]] = set()
        """The start and the slot of each of those hits."""
        self._free_edits: list[int] = []
        self.adopted_edits: list[int] | None = None
        """In a long utterance: the free edits that a scout found, ahead of the survey."""

    def apply(self) -> None:
        self.first_correction = self._past_edit(self._survey.edits[0])
        if self.adopted_edits is None and self._survey.edits != [0]:
            self._note_hits()
            is_free = self._survey.free_words()  # The "no" of "no stops" corrects nothing.
            self._free_edits = [edit for edit in self._survey.edits if is_free[edit]]
            self.allow(self._free_edits)
            if self._chart.may_restart:
                self._survey.make()
        for hit in range(self._survey.hit_count if self._chart.may_restart else 0):
            if self._chart.restarts.is_correction(self._survey.hit_end[hit]):
                self._substitute(hit)

    def allow(self, edits: list[int]) -> None:
        """Let the chart back up at these editing phrases."""
        self._chart.restarts.clear()
        for edit in edits:
            self._note_edit(edit)
        if self._chart.restarts.corrections:
            self._chart.allow_restarts()

    def edit_positions(self) -> list[int]:
        """Where editing phrases start. It needs no survey."""
        positions = []
        for position in range(0 if self._editing_entry == NONE else self._lattice.size):
            if self._chart.entry_matches(self._editing_entry, position) != NONE:
                positions.append(position)
        return positions

    def start_adopting(self) -> None:
        self._reach, self._first_start, self._slots_from = {}, {}, set()
        self.adopted_edits = []

    def adopt(self, scout: Corrections, shift: int, middle: range) -> None:
        """Take over what a scout knows of the edits in the middle of its passage."""
        edits = [edit + shift for edit in scout._free_edits if edit + shift in middle]
        scout._free_edits = []
        if edits and self.adopted_edits is not None:
            self.adopted_edits += edits
            for start, end in scout._reach.items():
                self._reach[start + shift] = max(end + shift, self._reach.get(start + shift, 0))
            for end, start in scout._first_start.items():
                self._first_start.setdefault(end + shift, start + shift)
            self._slots_from.update([(start + shift, slot) for start, slot in scout._slots_from])

    def _note_hits(self) -> None:
        survey = self._survey
        self._reach, self._first_start, self._slots_from = {}, {}, set()
        for hit in range(survey.hit_count):
            if not survey.hit_is_open[hit]:
                start, end = survey.hit_start[hit], survey.hit_end[hit]
                self._reach[start] = max(end, self._reach.get(start, 0))
                self._first_start.setdefault(end, start)
                self._slots_from.add((start, self._tables.root_identity[survey.hit_root[hit]]))

    def _note_edit(self, edit: int) -> None:
        restarts = self._chart.restarts
        before, start = self._chart.before_fillers(edit), self._past_edit(edit)
        if before == 0 or start == self._lattice.size or before in restarts.corrections:
            return
        starts = [start, start + 1] if self._lattice.reads_any(start, self._articles) else [start]
        restarts.corrections[before] = starts
        if start not in self._reach:
            restarts.may_retrace.add(before)
        for inside in range(self._first_start.get(before, before) + 1, before):
            restarts.false_starts[inside] = before
        for start in starts:
            for end in range(start + 1, self._reach.get(start, 0)):
                restarts.false_ends[end] = start

    def _past_edit(self, position: int) -> int:
        """The position after a run of editing phrases and fillers."""
        for _ in range(MOST_PHRASES_IN_EDIT):
            match = self._memo.longest(self._chart.entry_matches(self._editing_entry, position))
            end = self._chart.after_filler(position)
            end = max(end, NONE if match == NONE else self._memo.match_end[match])
            if end <= position:
                break
            position = end
        return position

    def _substitute(self, hit: int) -> None:
        """In "two adults no three", put the correction in the place of a part before the end."""
        survey = self._survey
        slot = self._tables.root_identity[survey.hit_root[hit]]
        for start in self._chart.restarts.corrections[survey.hit_end[hit]]:
            if survey.hit_is_open[hit] or (start, slot) in self._slots_from:
                return
            for path in self._paths_to_parts(survey.hit_match[hit]):
                net = self._tables.arc_label[self._chart.restarts.link_call[path[len(path) - 1]]]
                correction = self._memo.longest(self._chart.matches(net, start))
                end = NONE if correction == NONE else self._memo.match_end[correction]
                if end >= self._reach.get(start, start + 1):
                    survey.hit_cost[hit] += WORD_WORTH * (start - survey.hit_end[hit])
                    survey.hit_match[hit] = self._rebuilt(survey.hit_match[hit], path, correction)
                    self._memo.match_cost[survey.hit_match[hit]] = survey.hit_cost[hit]
                    survey.hit_end[hit] = end
                    return

    def _paths_to_parts(self, top: int) -> list[list[int]]:
        """The links that lead down to each named part, the last part first."""
        memo, restarts = self._memo, self._chart.restarts
        paths = []
        pending = [[memo.match_trail[top]]]
        for _ in range(MOST_PARTS_TRIED):
            if not pending:
                break
            *above, link = pending.pop()
            if link != NONE:
                pending.append([*above, memo.link_previous[link]])
                if link in restarts.link_call:
                    pending.append([*above, link, memo.match_trail[memo.link_match[link]]])
                    if restarts.is_part(memo.link_match[link]):
                        paths.append([*above, link])
        return paths

    def _rebuilt(self, top: int, path: list[int], correction: int) -> int:
        """A copy of the match in which the correction follows the part at the end of the path."""
        memo = self._memo
        matches = [top]
        for link in path:
            matches.append(memo.link_match[link])
        old = matches.pop()
        reparandum = memo.add_skip(
            memo.match_start[old], memo.match_end[old], self._tables.moved_arc
        )
        memo.match_trail[reparandum] = memo.extend_trail(NONE, old)
        new = [reparandum, correction]
        edit = memo.add_skip(
            memo.match_end[top], memo.match_start[correction], self._tables.filler_arc
        )
        is_last_found = False
        while matches:
            parent = matches.pop()
            parts = memo.matches_of(memo.match_trail[parent])
            index = parts.index(old)
            parts[index : index + 1] = new
            end = memo.match_end[parent]
            if end == memo.match_end[top]:
                end = memo.match_end[correction]
                parts += [] if is_last_found else [edit]
                is_last_found = True
            copy = memo.add_skip(memo.match_start[parent], end, memo.match_arc[parent])
            memo.match_trail[copy] = memo.new_trail(parts)
            old, new = parent, [copy]
        return new[0]
