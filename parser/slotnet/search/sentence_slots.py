"""Find the slots inside the sentences of a precise parse, and what it changed in order to read."""

from __future__ import annotations

from slotnet.lattice.layout import DOUBTED, SKIPS, SUBSTITUTED, SUBSTITUTION_COST, WORD_WORTH
from slotnet.network.tables import NONE, Tables
from slotnet.search.layout import LONE_SLOT, SEPARATOR_WORTH
from slotnet.search.search import Search
from slotnet.search.sentences import WholeSentences


class Edits:
    """What a precise parse changed. The lists hold positions."""

    def __init__(self) -> None:
        self.skipped: list[int] = []
        self.skipped_in_slot = NONE
        self.fillers: list[int] = []
        self.doubted: list[int] = []
        """The fillers that are words of the grammar, which it took for cut-offs."""
        self.strays: list[int] = []
        """The start of each named match that is in no slot and holds none, so is not reported."""
        self.substituted: dict[int, int] = {}
        """By position: the symbol that was read."""
        self.cost = 0
        """Of all those, and of its slots that stand alone."""


class SentenceSlots:
    """Turns the choices of a search, which take sentences, into choices that take slots."""

    def __init__(self, tables: Tables, search: Search, policy: WholeSentences) -> None:
        self._search, self._policy = search, policy
        self._forest = policy.hits.chart.forest
        self._substituted_arc = tables.substituted_arc
        self._moved_arc = tables.moved_arc
        self._frame = NONE
        self.provisos: list[int] = []
        """If the domain has any: that of each sentence."""
        self.edits: Edits | None = None
        """`None` if the parse read every word as it was said."""

    def expand(self) -> None:
        search = self._search
        count, position, self.edits = search.choice_count, 0, None
        provisos = self._policy.provisos
        if provisos is not None:
            self.provisos = []
        for number in range(count):  # The new choices go after the old, and then take their place.
            frame, top = search.choices[number].frame, search.choices[number].match
            start, end = self._forest.matches[top].start, self._forest.matches[top].end
            self._note_gap(position, start)
            position = end
            if frame == NONE:
                edits = self._changes()
                edits.cost += LONE_SLOT
            else:
                self._frame = frame
                search.add_choice(frame, start, end, NONE, NONE)
                if provisos is not None:
                    self.provisos.append(provisos.of_root[self._policy.roots[frame, top]])
            self._take_slots(top)
        self._note_gap(position, self._policy.hits.lattice.size)
        search.choice_count -= count
        for number in range(search.choice_count):
            search.choices[number] = search.choices[number + count]

    def _changes(self) -> Edits:
        if self.edits is None:
            self.edits = Edits()
        return self.edits

    def _note_gap(self, start: int, end: int) -> None:
        for position in range(start, end):
            worth = self._policy.worth[position]
            if worth == WORD_WORTH:
                self._changes().fillers.append(position)
            elif worth != SEPARATOR_WORTH:
                edits = self._changes()
                edits.skipped.append(position)
                edits.cost += worth

    def _take_slots(self, top: int) -> None:
        """Take the outermost matches of the frame's slots, in order."""
        forest = self._forest
        pending, slots_end, moved_end = [top], 0, NONE
        named: list[int] = []
        while pending:
            number = pending.pop()
            match = forest.matches[number]
            if match.run == NONE:
                self._note_edit(number, slots_end)
                moved_end = match.end if match.arc == self._moved_arc else NONE
                continue
            listing = NONE if match.start < slots_end else self._listing_of(match.arc)
            if listing != NONE:
                # A correction that was said after later slots stands in the place of its slot.
                slots_end = match.end if moved_end == NONE else moved_end
                if named:
                    named = [one for one in named if forest.matches[one].end < slots_end]
                self._search.add_choice(NONE, NONE, NONE, number, listing)
            elif match.start >= slots_end and number != top and forest.is_named(number):
                named.append(number)
            moved_end = NONE
            is_in_slot = listing != NONE or match.start < slots_end
            is_done = is_in_slot and not match.flags & (SKIPS | SUBSTITUTED)
            link = NONE if is_done else match.trail
            while link != NONE:
                pending.append(forest.links[link].match)
                link = forest.links[link].previous
        for number in named:
            self._changes().strays.append(forest.matches[number].start)

    def _listing_of(self, arc: int) -> int:
        root = self._policy.slot_of(arc)
        return NONE if root == NONE else self._policy.listing_of(root, self._frame)

    def _note_edit(self, number: int, slots_end: int) -> None:
        match, edits = self._forest.matches[number], self._changes()
        if match.arc == self._substituted_arc:
            edits.substituted[match.start] = match.next
            edits.cost += SUBSTITUTION_COST
        elif match.cost > SUBSTITUTION_COST:
            edits.skipped.append(match.start)
            edits.cost += match.cost
            if match.start < slots_end:
                edits.skipped_in_slot = match.start
        else:
            edits.fillers += range(match.start, match.end)
            if match.flags & DOUBTED:
                edits.doubted.append(match.start)
