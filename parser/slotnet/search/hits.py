"""Try every root at every position, and gather the hits, evocations and separators."""

from __future__ import annotations

from bisect import bisect_left

from slotnet.chart.chart import Chart
from slotnet.lattice.layout import (
    CUED,
    HAS_DETOUR,
    HAS_LONG_READING,
    IS_MEETING,
    OPEN,
    SUBSTITUTION_COST,
)
from slotnet.network.forms import AFTER_EDIT, AFTER_SEPARATOR
from slotnet.network.tables import CUE, EVOKING, NEIGHBOUR_BLOCKS, NONE, SEPARATOR, SLOT, Tables
from slotnet.search import layout
from slotnet.search.cues import Cues
from slotnet.search.layout import ANSWER, IN_SET_PHRASE, LIVE, Evocation, Hit
from slotnet.support.records import POSITIONS, rows

LONG_MATCH = 32


class Hits:
    """Those of one utterance. Hits and evocations are in order of their start."""

    def __init__(self, tables: Tables, chart: Chart) -> None:
        self.chart = chart
        self.lattice = chart.lattice
        self._forest = chart.forest
        self._tables = tables
        self._has_parts = bool(tables.part_kinds)
        self._drops_inner = not tables.ranks_by_words
        self._root_role = tables.root_role
        self._root_frame = tables.root_frame
        self._root_answer = tables.root_answer
        self._root_is_open = tables.root_is_open
        self.root_counts, self.root_identity = tables.root_counts, tables.root_identity
        self.frame_has_slots = tables.frame_has_slots
        self.active_frames: list[int] | None = None
        self.frame_is_active = rows(int, len(tables.frame_names))

        self.all = chart.budget.store.new("hits", Hit)
        self.evocations = chart.budget.store.new("evocations", Evocation)
        self.first_from = rows(int, POSITIONS)
        """By position: the first hit that starts there or later."""
        self.count = self.evocation_count = self.set_phrase_count = 0
        self.flags = 0
        """Those that any hit has."""
        self.separators: list[int] | None = None
        """Where each starts that no hit or evocation reads."""
        self.has_answer = False
        """Whether a hit is of a slot that was asked for."""
        self.is_thorough = False
        """Whether to find even the hits that cannot be in the best parse."""
        self._covered = self._reach = self._reach_before = 0
        """The furthest end of a closed hit or an evocation; of any hit; and of an earlier hit."""
        self._root_shadows = tables.root_shadows
        self._shadow_root = self._shadow_start = self._shadow_end = NONE
        self._may_shadow = self._is_shadow_closed = False
        self._long_hits: dict[int, int] = {}
        """By root: its last hit that is longer than `LONG_MATCH`."""
        self.cues = Cues(tables) if tables.has_one_request else None
        self._edits: dict[int, int] | None = None
        self._marked_start = self._marks = NONE
        self._find_active_roots()

    def activate(self, frames: list[int] | None) -> None:
        """Look only for these frames from now on, or with `None` for all."""
        if frames is not self.active_frames and frames != self.active_frames:
            self.active_frames = frames
            self._find_active_roots()

    def _find_active_roots(self) -> None:
        tables, frames = self._tables, self.active_frames
        active = set(range(len(tables.frame_names)) if frames is None else frames)
        for frame in range(len(tables.frame_names)):
            self.frame_is_active[frame] = frame in active
        self._active_roots = rows("Bits", (len(tables.root_role) + 63) >> 6)
        for root, role in enumerate(tables.root_role):
            owners = tables.listing_frame[
                tables.root_listings[root] : tables.root_listings[root + 1]
            ]
            is_evoking = role == EVOKING and tables.root_frame[root] in active
            if role in (SEPARATOR, CUE) or is_evoking or not active.isdisjoint(owners):
                self._active_roots[root >> 6] |= pow(2, root & 63)

    def find(self, expected: list[list[int]] | None, edits: dict[int, int] | None) -> None:
        """`expected` has the roots of each slot that was asked for."""
        self.count = self.evocation_count = self.set_phrase_count = self.flags = 0
        self._covered = self._reach = self._shadow_end = 0
        self._may_shadow = len(self._root_shadows) > 0 and not (self.is_thorough or expected)
        self.separators, self.has_answer = None, False
        self._long_hits.clear()
        self._edits, self._marked_start = edits, NONE
        if self.cues is not None:
            self.cues.begin()
        edit_end, size = NONE, self.lattice.size
        for position in range(size):
            self.first_from[position] = self.count
            if self._has_parts and self.lattice.is_inside_word(position):
                continue
            is_separator = self._try_viable_roots(position)
            # The comma of "no, to denver" separates nothing.
            if is_separator and self._covered <= position != edit_end:
                self.separators = self.separators or []
                self.separators.append(position)
            if edits is not None:
                edit_end = edits.get(position, edit_end)
            if expected is not None:
                self._try_answers(expected, position)
        self.first_from[size] = self.count
        if self.cues is not None:
            self._keep_one_request()
        for evocation in range(self.evocation_count):
            self.set_phrase_count += self.is_set_phrase(evocation)
        if self.set_phrase_count:
            self._drop_hits_in_set_phrases()

    def _try_viable_roots(self, position: int) -> bool:
        """Returns whether a separator matched."""
        chart = self.chart
        is_separator = False
        self._reach_before = self._reach
        for block in range(len(self._active_roots)):
            viable = chart.entry_bits[position * chart.entry_blocks + block]
            viable &= self._active_roots[block] & chart.possible[block]
            if viable and self._shadow_start < position < self._shadow_end:
                viable &= ~self._shadowed(position, block)
            while viable:
                root = (block << 6) + chart.lowest_bit(viable)
                viable &= viable - 1
                if self._long_hits and self._is_deep_inside_own_hit(root, position):
                    continue
                match = chart.matches(chart.entry_net[root], position)
                if match != NONE:
                    is_separator |= self._note(root, match)
        return is_separator

    def _shadowed(self, position: int, block: int) -> int:
        """Inside a hit whose start nothing crosses: the slots that could not read past its end,
        and so would be dropped or lose."""
        shadows = self._root_shadows[self._shadow_root * len(self._active_roots) + block]
        if self._is_shadow_closed:
            return shadows
        word = self.lattice.words[position]
        if position + 1 < self._shadow_end or word.traits & (HAS_DETOUR | IS_MEETING):
            return 0
        return shadows & ~self._may_read_on(position, block)

    def _may_read_on(self, position: int, block: int) -> int:
        word = self.lattice.words[position]
        first = self.lattice.viable[word.row + block].first
        return first & self.lattice.viable[word.next_row + block].second

    def _is_break(self, position: int) -> bool:
        """Whether no match has words on both sides of it."""
        if self.lattice.traits & (HAS_DETOUR | HAS_LONG_READING):
            return False
        first = 2 * self.chart.entry_blocks
        joins = 0
        for block in range(first, first + NEIGHBOUR_BLOCKS):
            joins |= self._may_read_on(position - 1, block)
        return not joins or position == self.lattice.size

    def _note(self, root: int, match: int) -> bool:
        role = self._root_role[root]
        if role == SLOT:
            self._add_hits(root, match, 0)
            return False
        if role == CUE:
            self._note_cues(match)
            return False
        start, end = self._forest.matches[match].start, self.chart.longest_end(match)
        if end > start and role == EVOKING and not self.lattice.is_said_again(start, end):
            self._add_evocation(self._root_frame[root], start, end)
        return end > start and role == SEPARATOR

    def _note_cues(self, number: int) -> None:
        assert self.cues is not None
        while number != NONE:
            match = self._forest.matches[number]
            if match.end > match.start and not self.lattice.is_inside_word(match.end):
                self.cues.cued.append((self._forest.arc_value[match.arc], match.start, match.end))
                self.chart.budget.spend(40)
            number = match.next

    def _keep_one_request(self) -> None:
        """Only the frames whose cues weigh most stay evoked."""
        assert self.cues is not None
        cues, count, self.evocation_count = self.cues, self.evocation_count, 0
        for number in range(count):
            one = self.evocations[number]
            if self.frame_has_slots[one.frame]:
                cues.evoked.append((one.frame, one.start, one.end))
            else:
                self.insert_evocation(one.frame, one.start, one.end)
        cues.weigh(self.frame_is_active)
        for frame in range(len(self.frame_is_active)):
            if cues.wins(frame):
                self.insert_evocation(frame, cues.start, cues.end)

    def marks_before(self, start: int) -> int:
        """Whether a separator or an editing phrase has come since the last live hit started."""
        if start != self._marked_start:
            number, self._marked_start = self.first_from[start], start
            while number and self.all[number - 1].fate != LIVE:
                number -= 1
            first = self.all[number - 1].start + 1 if number else 0
            self.chart.budget.spend(start - first + self.first_from[start] - number)
            self._marks = self.marks_between(first, start)
        return self._marks

    def marks_between(self, first: int, end: int) -> int:
        marks, separators = 0, self.separators or []
        for position in range(first, end if self._edits is not None else 0):
            marks |= AFTER_EDIT * (position in (self._edits or ()))
        if bisect_left(separators, first) < bisect_left(separators, end):
            marks |= AFTER_SEPARATOR
        return marks

    def put_unlisted(self, hit: int, root: int, number: int) -> None:
        """Make a hit of a match that a sentence has. It lies past `count`, so is no other's."""
        match = self._forest.matches[number]
        if hit >= len(self.all):
            self.all = self.chart.budget.store.grown("hits", hit + 1)
        cost = 1 if match.flags & OPEN or match.cost >= SUBSTITUTION_COST else match.cost
        self.all[hit] = layout.Hit(
            root, number, match.start, match.end, cost, match.flags, LIVE, False
        )

    def _try_answers(self, expected: list[list[int]], position: int) -> None:
        for roots in expected:
            for root in roots:
                self._add_hits(root, self.chart.matches(self._root_answer[root], position), ANSWER)

    def _is_deep_inside_own_hit(self, root: int, position: int) -> bool:
        """Whether all that the slot could match here would be dropped. This keeps `x+` linear."""
        if root not in self._long_hits or self._root_is_open[root]:
            return False
        number = self._long_hits[root]
        outer = self.all[number]
        is_at_dead_end = self.lattice.words[outer.end].reading == NONE
        return outer.start + LONG_MATCH < position < outer.end and is_at_dead_end

    def _add_hits(self, root: int, number: int, flags: int) -> None:
        """One for each match of a chain."""
        while number != NONE:
            match, hit = self._forest.matches[number], self.count
            is_cut = self._has_parts and self.lattice.is_inside_word(match.end)
            if match.end > match.start and not is_cut:
                if hit == len(self.all):
                    self.all = self.chart.budget.store.grown("hits")
                self.count = hit + 1
                # At a cost of 1, one long match of a wildcard beats two short ones.
                cost = 1 if match.flags & OPEN else match.cost
                self.all[hit] = layout.Hit(
                    root, number, match.start, match.end, cost, match.flags | flags, LIVE, False
                )
                self.flags |= match.flags
                self._reach = max(self._reach, match.end)
                if not (match.flags & OPEN or flags):
                    self._cover(hit)
            number = match.next

    def _cover(self, number: int) -> None:
        hit = self.all[number]
        self._covered = max(self._covered, hit.end)
        is_plain = not (hit.cost or hit.flags & ~CUED) and hit.start >= self._reach_before
        if is_plain and self._may_shadow and hit.end > max(self._shadow_end, hit.start + 1):
            self._shadow_root, self._shadow_start, self._shadow_end = hit.root, hit.start, hit.end
            self._is_shadow_closed = self._is_break(hit.end)
        if hit.end - hit.start > LONG_MATCH and self._drops_inner:
            self.chart.budget.spend(4)
            if hit.root not in self._long_hits or self.all[self._long_hits[hit.root]].end < hit.end:
                self._long_hits[hit.root] = number

    def _add_evocation(self, frame: int, start: int, end: int) -> None:
        """Add it, unless it lies inside a longer one. Drop those that lie inside it."""
        is_inside = False
        while self.evocation_count:
            last = self.evocations[self.evocation_count - 1]
            is_same = last.start == start and last.end == end
            is_inside = last.end >= end and not is_same
            if is_inside or is_same or last.start < start:
                break
            self.evocation_count -= 1
        if not is_inside:
            self.insert_evocation(frame, start, end)
            self._covered = max(self._covered, end)

    def insert_evocation(self, frame: int, start: int, end: int) -> None:
        place = self.evocation_count
        if place == len(self.evocations):
            self.evocations = self.chart.budget.store.grown("evocations")
        while place and self.evocations[place - 1].start > start:
            self.evocations[place] = self.evocations[place - 1]
            place -= 1
        self.evocations[place] = layout.Evocation(frame, start, end)
        self.evocation_count += 1

    def is_value(self, number: int) -> bool:
        """Whether the hit is live, counts, and has no wildcard."""
        hit = self.all[number]
        return hit.fate == LIVE and self.root_counts[hit.root] != 0 and not hit.flags & OPEN

    def is_set_phrase(self, evocation: int) -> bool:
        return not self.frame_has_slots[self.evocations[evocation].frame]

    def _drop_hits_in_set_phrases(self) -> None:
        """The "morning" of "good morning" is no time of day."""
        evocation = reach = 0
        for hit in range(self.count):
            start = self.all[hit].start
            while evocation < self.evocation_count and self.evocations[evocation].start <= start:
                if self.is_set_phrase(evocation):
                    reach = max(reach, self.evocations[evocation].end)
                evocation += 1
            if self.all[hit].end <= reach:
                self.all[hit].fate = IN_SET_PHRASE

    def read_words(self, unless: int) -> bytearray:
        """1 for each word that a live hit reads, of those with none of the flags in `unless`."""
        is_read = bytearray(self.lattice.size)
        covered = 0
        for number in range(self.count):
            hit = self.all[number]
            if hit.fate == LIVE and not hit.flags & unless:
                for position in range(max(hit.start, covered), hit.end):
                    is_read[position] = 1
                covered = max(covered, hit.end)
        return is_read
