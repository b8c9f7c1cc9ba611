"""One utterance from text to derivations, with all the working memory that it takes."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from slotnet.chart.chart import Chart
from slotnet.chart.detours import Detours
from slotnet.derivation.copying import Copier
from slotnet.derivation.derivation import Derivation, Legend
from slotnet.lattice.lattice import Lattice
from slotnet.lattice.layout import HAS_DETOUR, IS_FOREIGN, NEAR
from slotnet.lattice.live_lists import Found, LiveLists
from slotnet.network.tables import NONE, Tables
from slotnet.search.answers import Answers
from slotnet.search.hearings import Hearings
from slotnet.search.hits import Hits
from slotnet.search.marking import Marker
from slotnet.search.most_slots import MostSlots
from slotnet.search.nests import Nests
from slotnet.search.one_sentence import OneSentence
from slotnet.search.policy import MostWords, Policy
from slotnet.search.ranking import WORDS
from slotnet.search.relevance import Relevance
from slotnet.search.search import Search
from slotnet.search.sentence_slots import SentenceNesting, SentenceSlots
from slotnet.search.sentences import WholeSentences
from slotnet.support.budget import Budget


class Engine:
    """Serves one thread at a time. After an exception it must not be used again.

    `read` builds the lattice, once. The hits and the sentences are found on it when first needed,
    by one chart, and one search chooses among either.
    """

    def __init__(self, tables: Tables, legend: Legend) -> None:
        self.budget = Budget()
        self.lattice = Lattice(tables, self.budget)
        self.chart = Chart(tables, self.lattice)
        self.detours = Detours(tables, self.chart)
        self.hits = Hits(tables, self.chart)
        self._hearings = Hearings(tables, self.hits)
        self._answers = Answers(tables, self.hits)
        self._relevance = Relevance(tables, self.hits)
        self._robust: Policy = (MostWords if tables.ranks_by_words else MostSlots)(
            tables, self.hits
        )
        is_nested = len(tables.forms) > len(tables.frame_names)
        nests = Nests(tables, self.budget) if is_nested else None
        self.search = Search(tables, self._robust, nests)
        kind = OneSentence if tables.is_one_sentence else WholeSentences
        self._precise = kind(tables, self.hits) if tables.has_sentences else None
        self.sentence_slots: SentenceSlots | None = None
        self._nesting: SentenceNesting | None = None
        if self._precise is not None:
            self.sentence_slots = SentenceSlots(tables, self.search, self._precise)
            if is_nested:
                self._nesting = SentenceNesting(
                    tables, self.search, self._precise, self.sentence_slots
                )
        self._copier = Copier(legend, self.lattice, self.chart.forest)
        self._marker = Marker(tables, self.hits, self.search, self.detours)
        self._ranks_by_slots = not tables.ranks_by_words
        self._entries: Found | None = None
        self._rejects, self._has_hits = tables.rejects, False
        self.now: datetime | float = 0
        self.context: dict[str, Any] | None = None
        self.lists: LiveLists | None = None
        self.expected: list[list[int]] | None = None
        """The roots of each slot that was asked for. The caller sets these four."""

    def read(self, text: str) -> None:
        self.lattice.stems = None if self.lists is None else self.lists.stems
        self.lattice.read(text)
        self._entries = None if self.lists is None else self.lists.add_readings(self.lattice)
        self.detours.add_all()
        self._has_hits = False
        if self.search.nests is not None:
            self.search.nests.begin()
        if self._robust.provisos is not None:
            self._brief_provisos()

    def _brief_provisos(self) -> None:
        for policy in self._robust, self._precise or self._robust:
            assert policy.provisos is not None
            policy.provisos.entries, policy.provisos.context = self._entries, self.context

    def guess_names(self) -> bool:
        """Add the readings of unknown words as names, and return whether there are any."""
        if self.lists is None:
            return False
        self._entries = self._entries or {}
        if not self.lists.add_guesses(self.lattice, self._entries):
            return False
        self.chart.begin()
        if self._robust.provisos is not None:
            self._brief_provisos()
        return True

    def find_hits(self) -> None:
        if not self._has_hits:
            self._has_hits = True
            self.hits.find(self.expected, self.detours.edits)
            if self.lattice.traits & HAS_DETOUR or self.hits.flags & NEAR:
                self._hearings.settle(self.detours.edits)
            if self.expected is not None:
                self._answers.choose(self.expected)

    def foreign_words(self) -> list[int] | None:
        """The positions of those that put the utterance out of domain, if any do."""
        self.find_hits()
        may_be_foreign = self._rejects and self.lattice.traits & IS_FOREIGN
        return self._relevance.foreign_words() if may_be_foreign else None

    def search_slots(self, wanted: int) -> int:
        """Search for the best robust parses, and return how many there are."""
        self.find_hits()
        return self.search.run(self._robust, wanted)

    def derive(self, rank: int) -> Derivation:
        """One of those. Past the last of them comes the empty parse."""
        self.search.choose(rank)
        derivation = self._copy()
        if self._robust.provisos is not None:
            self._grant(derivation, None)
        derivation.words_read = self.search.total(rank, WORDS)
        if self._ranks_by_slots:
            self._marker.mark_hits(derivation)
            self._marker.mark_cues(derivation)
            self._marker.mark_ties(derivation)
        self._note_edits(derivation)
        return derivation

    def _note_edits(self, derivation: Derivation) -> None:
        edits = self.detours.edits
        if edits is not None or derivation.placements is not None:
            derivation.separators = self.hits.separators or []
        if edits is not None:
            derivation.edits = list(edits)
            derivation.first_correction = self.detours.past_edit(derivation.edits[0])

    def derive_sentences(
        self, may_skip: bytearray | None, most_in_sentence: int, most_in_all: int
    ) -> Derivation | None:
        """The best precise parse within these bounds. `sentence_slots` then has its edits."""
        assert self._precise is not None and self.sentence_slots is not None
        self._precise.allow(may_skip, most_in_sentence, most_in_all)
        if not self.search.run(self._precise, 1):
            return None
        self.search.choose(0)
        self.sentence_slots.expand()
        if self._nesting is not None and self._nesting.is_needed():
            self.find_hits()
            self._nesting.place_all()
        derivation = self._copy()
        if derivation.placements is not None:
            self._note_edits(derivation)
        if self._robust.provisos is not None:
            self._grant(derivation, self.sentence_slots.provisos)
        return derivation

    def derive_nothing(self) -> Derivation:
        self.search.choice_count = 0
        return self._copy()

    def _grant(self, derivation: Derivation, of_sentences: list[int] | None) -> None:
        """Give each frame of the choices what its provisos, or those of its sentence, set."""
        provisos = self._robust.provisos
        matches: list[list[int]] = []
        assert provisos is not None
        for number in range(self.search.choice_count):
            choice = self.search.choices[number]
            if choice.frame != NONE:
                matches.append([])
            if choice.match != NONE:
                matches[len(matches) - 1].append(choice.match)
        for index, node in enumerate(derivation.frames()):
            own = provisos.of_frame[derivation.sheet.nodes[node].label]
            proviso = own if of_sentences is None else of_sentences[index]
            sentence = NONE
            if of_sentences is not None and self.sentence_slots is not None:
                sentence = self.sentence_slots.matches[index]
            provisos.grant(proviso, matches[index], sentence, derivation, node)

    def _copy(self) -> Derivation:
        search, copier = self.search, self._copier
        derivation = copier.begin()
        for number in range(search.choice_count):
            choice = search.choices[number]
            if choice.frame != NONE:
                copier.open_frame(choice.frame, choice.evoked_start, choice.evoked_end)
            if choice.match != NONE:
                top = copier.copy_tree(choice.match, choice.listing)
                if choice.move != NONE:
                    placed = self.hits.all[choice.hit].root, search.nests.placements[choice.move]
                    derivation.placements = derivation.placements or {}
                    derivation.placements[top] = placed
        copier.finish(derivation)
        derivation.now, derivation.entries = self.now, self._entries
        derivation.context = self.context
        if self.lattice.traits & HAS_DETOUR or self.detours.edits is not None:
            self._marker.mark_detours(derivation, self._has_hits)
        return derivation

    def trace(
        self, net: int, start: int, waived: tuple[int, int] | None
    ) -> tuple[list[tuple[int, ...]], list[int]]:
        """Run a net afresh, with no looking ahead. Returns the chart's log, and the match ends.

        `waived` is a condition and a position at which it is taken to hold.
        """
        log: list[tuple[int, ...]] = []
        self.budget.begin()
        self.chart.start_log(log, waived)
        match = self.chart.matches(net, start)
        self.chart.end_mode()
        ends = []
        while match != NONE:
            ends.append(self.chart.forest.matches[match].end)
            match = self.chart.forest.matches[match].next
        return log, ends
