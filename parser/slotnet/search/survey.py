"""Try every root at every position, and gather what the search chooses from.

A *hit* is a match of a slot. An *evocation* is a match of an evoking phrase. Both are kept in order
of start. A *set phrase* is an evocation of a frame that has no slots, such as "thank you".
An *open* hit holds a wildcard. Each of its ends is a hit, and it shuts no other hit out.
"""

from slotnet.errors import LimitError
from slotnet.limits import MAX_HITS
from slotnet.network.tables import BLOCK, EVOKING, NONE, SENTENCE, SEPARATOR, SLOT, WILD, Tables
from slotnet.search.chart import Chart
from slotnet.search.columns import bits, column, grown
from slotnet.search.lattice import Lattice
from slotnet.search.lexicon import WORD_WORTH


class Survey:
    """The hits, evocations and cuts of one utterance."""

    def __init__(self, tables: Tables, lattice: Lattice, chart: Chart) -> None:
        self._lattice = lattice
        self._chart = chart
        self._memo = chart.memo
        self._ranks_by_words = tables.ranks_by_words
        self._root_net = tables.entry_net
        self._root_role = tables.root_role
        self._root_is_open = tables.root_is_open
        self._arc_label = tables.arc_label
        self._label_style = tables.label_style
        self._root_frame = tables.root_frame
        self._root_listings = tables.root_listings
        self._frame_has_slots = tables.frame_has_slots
        self._listing_frame = tables.listing_frame
        self.active_frames: list[int] | None = None
        self.frame_is_active = column(len(tables.frame_names), 1)
        self._active_roots = bits(len(tables.root_role) // BLOCK + 1)
        self._root_reach = column(len(tables.root_role), NONE)
        """The furthest end of the root's matches, counted on from `_origin`."""
        self._origin = 0

        self.hit_count = self.evocation_count = 0
        self.hit_root = column()
        self.hit_match = column()
        self.hit_start = column()
        self.hit_end = column()
        self.hit_cost = column()
        self.hit_is_open = column()
        self.evocation_frame = column()
        self.evocation_start = column()
        self.evocation_end = column()
        self.separators: list[int] = []
        self.edits: list[int] = []
        """Where separators and editing phrases start."""
        self.has_answer = False
        """Whether a hit is of a slot that was asked for."""
        self._covered = 0
        self._edit_end = NONE
        self._find_active_roots()

    def activate(self, frames: list[int] | None) -> None:
        """Look only for these frames from now on, or with `None` for all."""
        if frames is self.active_frames or frames == self.active_frames:
            return
        self.active_frames = frames
        for frame in range(len(self.frame_is_active)):
            self.frame_is_active[frame] = frames is None or frame in frames
        self._find_active_roots()

    def _find_active_roots(self) -> None:
        for root in range(len(self._root_role)):
            bit = 1
            bit <<= root & 31
            self._active_roots[root >> 5] &= ~bit
            if self._serves_active_frame(root):
                self._active_roots[root >> 5] |= bit

    def _serves_active_frame(self, root: int) -> bool:
        if self._root_role[root] == EVOKING:
            return self.frame_is_active[self._root_frame[root]] == 1
        for listing in range(self._root_listings[root], self._root_listings[root + 1]):
            if self.frame_is_active[self._listing_frame[listing]]:
                return True
        return self._root_role[root] not in (SLOT, SENTENCE)

    def make(self) -> None:
        """Survey the utterance that the lattice now holds."""
        self.clear()
        for position in range(self._lattice.size):
            is_separator = self._try_viable_roots(position)
            # The comma of "no, to denver" separates nothing.
            if is_separator and self._covered <= position != self._edit_end:
                self.separators.append(position)
        if self.set_phrase_count():
            self._drop_hits_in_set_phrases()

    def free_words(self) -> bytearray:
        """1 for each word that no hit reads, open ones aside."""
        is_free = bytearray(b"\1") * self._lattice.size
        covered = 0
        for hit in range(self.hit_count):
            if not self.hit_is_open[hit]:
                for position in range(max(self.hit_start[hit], covered), self.hit_end[hit]):
                    is_free[position] = 0
                covered = max(covered, self.hit_end[hit])
        return is_free

    def is_set_phrase(self, evocation: int) -> bool:
        return not self._frame_has_slots[self.evocation_frame[evocation]]

    def set_phrase_count(self) -> int:
        count = 0
        for evocation in range(self.evocation_count):
            count += self.is_set_phrase(evocation)
        return count

    def _drop_hits_in_set_phrases(self) -> None:
        """The "morning" of "good morning" is no time of day."""
        count, self.hit_count = self.hit_count, 0
        evocation = reach = 0
        for hit in range(count):
            start = self.hit_start[hit]
            while evocation < self.evocation_count and self.evocation_start[evocation] <= start:
                if self.is_set_phrase(evocation):
                    reach = max(reach, self.evocation_end[evocation])
                evocation += 1
            if self.hit_end[hit] > reach:
                self.add_hit(self.hit_root[hit], self.hit_match[hit], start)

    def prefer(self, answers: list[tuple[int, int, int, int]]) -> None:
        """Add hits, each a start, end, root and match. They drop those of their own words."""
        hits = list(answers)
        spans = {
            (start, end) for start, end, root, m in answers if not self.holds_wildcard(root, m)
        }
        for hit in range(self.hit_count):
            start, end = self.hit_start[hit], self.hit_end[hit]
            if (start, end) not in spans:
                hits.append((start, end, self.hit_root[hit], self.hit_match[hit]))
        self.hit_count = 0
        for start, _, root, match in sorted(hits):
            self.add_hit(root, match, start)
        self._drop_hits_in_set_phrases()

    def clear(self) -> None:
        self.hit_count = self.evocation_count = self._covered = 0
        self._edit_end = NONE
        self.has_answer = False
        if self.separators or self.edits:  # A parse may still hold the old lists.
            self.separators = []
            self.edits = []
        # Moving the origin spares clearing a column for every root.
        self._origin += 1 << 16
        if self._origin > 1 << 30:
            self._origin = 0
            self._root_reach = column(len(self._root_role), NONE)

    def _try_viable_roots(self, position: int) -> bool:
        """Returns whether a separator matched."""
        chart = self._chart
        is_separator = False
        for block in range(min(len(self._active_roots), chart.entry_blocks)):
            viable = (
                chart.entry_bits[position * chart.entry_blocks + block] & self._active_roots[block]
            )
            while viable:
                is_separator |= self._try((block << 5) + chart.lowest_bit(viable), position)
                viable &= viable - 1
        return is_separator

    def _try(self, root: int, position: int) -> bool:
        """Note the root's matches at the position. Returns whether a separator matched."""
        chart, role = self._chart, self._root_role[root]
        if role == SLOT and self._ranks_by_words:
            match = self._chart.matches(self._root_net[root], position)
            while match != NONE:
                self.add_hit(root, match, position)
                match = self._memo.match_next[match]
            return False
        if role == SLOT and self._is_inside_earlier_match(root, position):
            return False
        match = chart.matches(self._root_net[root], position)
        if match == NONE:
            return False
        if role == SLOT and (self._root_is_open[root] or self._may_prefer_shorter(match)):
            for usable in self.usable_matches(root, match):
                self.add_hit(root, usable, position)
            return False
        match = self._memo.longest(match)
        if self._memo.match_end[match] == position:
            return False
        if role == SLOT:
            self.add_hit(root, match, position)
        elif role == EVOKING:
            self._add_evocation(self._root_frame[root], position, self._memo.match_end[match])
        elif role != SEPARATOR:
            self.edits.append(position)
            self._edit_end = self._memo.match_end[match]
        return role == SEPARATOR

    def _may_prefer_shorter(self, matches: int) -> bool:
        if not self._chart.has_stumbles and not self._chart.may_restart:
            return False
        longest = self._memo.longest(matches)
        return self._memo.match_cost[longest] >= WORD_WORTH // 2 or self._splits_other_match(
            self._memo.match_start[longest], self._memo.match_end[longest]
        )

    def usable_matches(self, root: int, match: int) -> list[int]:
        """Of a slot's list of matches: those with a wildcard, and the other that reads the most.

        That is not always the longest. In "for two two nights", "for two" gains nothing by
        skipping a repeat.
        """
        memo = self._memo
        usable = []
        best, most = NONE, 0
        while match != NONE:
            start, end = memo.match_start[match], memo.match_end[match]
            words = WORD_WORTH * (end - start) - memo.match_cost[match]
            words = 1 + (words + WORD_WORTH // 2) // WORD_WORTH
            if self.holds_wildcard(root, match):
                usable.append(match)
            elif not self._splits_other_match(start, end) and (
                words > most or (words == most and end < memo.match_end[best])
            ):
                best, most = match, words
            match = memo.match_next[match]
        return usable if best == NONE else [*usable, best]

    def _splits_other_match(self, start: int, end: int) -> bool:
        return self._chart.may_restart and self._chart.restarts.splits_other_match(start, end)

    def holds_wildcard(self, root: int, match: int) -> bool:
        if not self._root_is_open[root]:
            return False
        for part in self._memo.tree_of(match):
            if self._label_style[self._arc_label[self._memo.match_arc[part]]] & WILD:
                return True
        return False

    def _is_inside_earlier_match(self, root: int, position: int) -> bool:
        """Whether all that the slot could match here would be dropped. This keeps `x+` linear."""
        reach = self._root_reach[root] - self._origin
        return reach > position and self._lattice.is_unknown(reach) and not self._root_is_open[root]

    def add_hit(self, root: int, match: int, start: int) -> None:
        end = self._memo.match_end[match]
        if end == start:
            return
        hit = self.hit_count
        if hit == len(self.hit_root):
            self._grow_hits()
        self.hit_root[hit] = root
        self.hit_match[hit] = match
        self.hit_start[hit] = start
        self.hit_end[hit] = end
        self.hit_cost[hit] = self._memo.match_cost[match]
        self.hit_is_open[hit] = self._root_is_open[root] and self.holds_wildcard(root, match)
        self.hit_count += 1
        if self.hit_is_open[hit]:
            self.hit_cost[hit] = 1  # So one long match beats two short ones of the same slot.
            return
        self._root_reach[root] = max(self._root_reach[root], self._origin + end)
        self._covered = max(self._covered, end)

    def _grow_hits(self) -> None:
        if self.hit_count > MAX_HITS and any(self._root_is_open):
            raise LimitError(f"wildcards match in more than {MAX_HITS:,} ways; split the utterance")
        self.hit_root = grown(self.hit_root)
        self.hit_match = grown(self.hit_match)
        self.hit_start = grown(self.hit_start)
        self.hit_end = grown(self.hit_end)
        self.hit_cost = grown(self.hit_cost)
        self.hit_is_open = grown(self.hit_is_open)

    def _add_evocation(self, frame: int, start: int, end: int) -> None:
        """Add it, unless it lies inside a longer one. Drop those that lie inside it."""
        while self.evocation_count:
            last = self.evocation_count - 1
            if self.evocation_start[last] == start and self.evocation_end[last] == end:
                break
            if self.evocation_end[last] >= end:
                return
            if self.evocation_start[last] < start:
                break
            self.evocation_count = last
        self.insert_evocation(frame, start, end)
        self._covered = max(self._covered, end)

    def insert_evocation(self, frame: int, start: int, end: int) -> None:
        evocation = self.evocation_count
        if evocation == len(self.evocation_frame):
            self.evocation_frame = grown(self.evocation_frame)
            self.evocation_start = grown(self.evocation_start)
            self.evocation_end = grown(self.evocation_end)
        while evocation and self.evocation_start[evocation - 1] > start:
            self.evocation_frame[evocation] = self.evocation_frame[evocation - 1]
            self.evocation_start[evocation] = self.evocation_start[evocation - 1]
            self.evocation_end[evocation] = self.evocation_end[evocation - 1]
            evocation -= 1
        self.evocation_frame[evocation] = frame
        self.evocation_start[evocation] = start
        self.evocation_end[evocation] = end
        self.evocation_count += 1
