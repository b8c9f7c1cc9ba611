"""Find the slots inside the sentences of a precise parse, and what it changed in order to read.

The slots of a request that has inner frames go through the search again, which places them.
"""

from __future__ import annotations

from slotnet.lattice.layout import (
    CORRECTED,
    DOUBTED,
    NEAR,
    SKIPS,
    SUBSTITUTED,
    SUBSTITUTION_COST,
    WORD_WORTH,
)
from slotnet.network.forms import phrase_roots
from slotnet.network.tables import NONE, Tables
from slotnet.search import sentences
from slotnet.search.layout import FLAT, LONE_SLOT, SEPARATOR_WORTH, Choice
from slotnet.search.most_slots import GivenHits
from slotnet.search.search import Search
from slotnet.search.sentences import WholeSentences
from slotnet.support.records import POSITIONS, rows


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
        self.matches: list[int] = []
        """If the domain has provisos: that of each sentence, and the sentence's match."""
        self.edits: Edits | None = None
        """`None` if the parse read every word as it was said."""

    def expand(self) -> None:
        search = self._search
        count, position, self.edits = search.choice_count, 0, None
        provisos = self._policy.provisos
        if provisos is not None:
            self.provisos, self.matches = [], []
        for number in range(count):  # The new choices go after the old, and then take their place.
            frame, top = search.choices[number].frame, search.choices[number].match
            start, end = self._forest.matches[top].start, self._forest.matches[top].end
            self._note_gap(position, start)
            position = end
            if frame == NONE:
                edits = self.changes()
                edits.cost += LONE_SLOT
            else:
                self._frame = frame
                search.add_choice(frame, start, end, NONE, NONE)
                if provisos is not None:
                    self.provisos.append(provisos.of_root[self._policy.roots[frame, top]])
                    self.matches.append(top)
            self._take_slots(top)
        self._note_gap(position, self._policy.hits.lattice.size)
        search.choice_count -= count
        for number in range(search.choice_count):
            search.choices[number] = search.choices[number + count]

    def changes(self) -> Edits:
        if self.edits is None:
            self.edits = Edits()
        return self.edits

    def _note_gap(self, start: int, end: int) -> None:
        for position in range(start, end):
            worth = self._policy.worth[position]
            if worth == WORD_WORTH:
                self.changes().fillers.append(position)
            elif worth != SEPARATOR_WORTH:
                edits = self.changes()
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
            self.changes().strays.append(forest.matches[number].start)

    def _listing_of(self, arc: int) -> int:
        root = self._policy.slot_of(arc)
        return NONE if root == NONE else self._policy.listing_of(root, self._frame)

    def _note_edit(self, number: int, slots_end: int) -> None:
        match, edits = self._forest.matches[number], self.changes()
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


class SentenceNesting:
    """Places the slots that `SentenceSlots` has chosen among the inner frames of their requests."""

    def __init__(
        self, tables: Tables, search: Search, policy: WholeSentences, slots: SentenceSlots
    ) -> None:
        self._search, self._policy, self._slots = search, policy, slots
        self._hits, self._forest = policy.hits, policy.hits.chart.forest
        self._given = GivenHits(tables, policy.hits)
        self._phrase_roots = phrase_roots(tables.forms)
        self._substituted_arc = tables.substituted_arc
        self._kept = rows(Choice, 4 * POSITIONS)
        """The choices that were to be placed, and after them the placed ones so far."""
        self._hits_end = self._kept_count = 0
        self._is_exact = True

    def is_needed(self) -> bool:
        for number in range(self._search.choice_count):
            frame = self._search.choices[number].frame
            if frame != NONE and self._search.nests.first[frame] != FLAT:
                return True
        return False

    def place_all(self) -> None:
        """The hits must have been found, since they say where the separators are."""
        search, count, first = self._search, self._search.choice_count, 0
        self._hits_end, self._is_exact, self._kept_count = self._hits.count, True, 0
        self._keep(0)
        for end in range(1, count + 1):
            if end == count or self._kept[end].frame != NONE:
                is_flat = search.nests.first[self._kept[first].frame] == FLAT
                for number in range(first, end if is_flat else first + 1):
                    self._kept[self._kept_count] = self._kept[number]
                    self._kept_count += 1
                if not is_flat:
                    self._place(first, [self._kept[one].match for one in range(first + 1, end)])
                first = end
        search.choice_count, search.is_exact = self._kept_count - count, self._is_exact
        for number in range(search.choice_count):
            search.choices[number] = self._kept[count + number]

    def _keep(self, first: int) -> None:
        """Keep the choices of the search from one on."""
        for number in range(first, self._search.choice_count):
            self._kept[self._kept_count] = self._search.choices[number]
            self._kept_count += 1

    def _place(self, opening: int, tops: list[int]) -> None:
        """Every slot of the sentence is taken if that can be. One that is not counts as skipped."""
        search, given, first_hit = self._search, self._given, self._hits_end
        sentence = self._kept[opening]
        frame, start, end = sentence.frame, sentence.evoked_start, sentence.evoked_end
        given.must_take = set()
        for top in tops:
            match = self._forest.matches[top]
            self._add_phrases(frame, start, min(end, match.start))
            self._add_hit(self._policy.slot_of(match.arc), top)
            given.must_take.add(match.start)
            start = match.end
        self._add_phrases(frame, start, end)
        given.give(frame, first_hit, self._hits_end)
        if not search.run(given, 1):
            given.must_take = None
            search.run(given, 1)
        self._is_exact = self._is_exact and search.is_exact
        search.choose(0)
        self._keep(1)
        taken = {search.choices[one].match for one in range(1, search.choice_count)}
        for top in tops:
            if top not in taken:
                self._note_unplaced(top)
        for top in taken.difference(tops):
            self._excuse_strays(top)

    def _add_hit(self, root: int, match: int) -> None:
        self._hits.put_unlisted(self._hits_end, root, match)
        self._hits_end += 1

    def _add_phrases(self, frame: int, start: int, end: int) -> None:
        """The evoking and starting phrases of inner frames are slots that no sentence can call, so
        they are looked for among its other words."""
        edits, lattice = self._slots.edits, self._hits.lattice
        for position in range(start, end):
            if lattice.is_inside_word(position) or (edits and position in edits.fillers):
                continue
            for root in self._phrase_roots:
                is_listed = self._policy.listing_of(root, frame) != NONE
                number = self._policy.matches(root, position) if is_listed else NONE
                while number != NONE:
                    match = self._forest.matches[number]
                    is_whole = position < match.end <= end and not lattice.is_inside_word(match.end)
                    if is_whole and self._is_heard_alike(number):
                        self._add_hit(root, number)
                    number = match.next

    def _is_heard_alike(self, number: int) -> bool:
        """Whether a match skips and substitutes just the words that the sentence does."""
        whole, edits = self._forest.matches[number], self._slots.edits or Edits()
        changes = {}
        for part in self._forest.tree_of(number):
            match = self._forest.matches[part]
            if match.arc == self._substituted_arc:
                changes[match.start] = match.next
            elif match.run == NONE and match.cost > SUBSTITUTION_COST:
                changes[match.start] = NONE
        for position in range(whole.start, whole.end):
            change = NONE if position in edits.skipped else edits.substituted.get(position)
            if changes.get(position) != change:
                return False
        return not whole.flags & (CORRECTED | NEAR)

    def _note_unplaced(self, top: int) -> None:
        match, edits = self._forest.matches[top], self._slots.changes()
        edits.skipped_in_slot = match.start
        for position in range(match.start, match.end):
            edits.skipped.append(position)
            edits.cost += sentences.skip_cost(position, self._hits.lattice.size)

    def _excuse_strays(self, phrase: int) -> None:
        """A named rule that says a phrase of an inner frame loses no value."""
        match, edits = self._forest.matches[phrase], self._slots.edits
        if edits is not None:
            edits.strays = [one for one in edits.strays if not match.start <= one < match.end]
