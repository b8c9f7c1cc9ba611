"""One utterance from text to derivations, with all the working memory that it takes."""

from __future__ import annotations

from bisect import bisect_left
from datetime import datetime

from slotnet.network.tables import (
    CUT_OFF,
    Tables,
)
from slotnet.search import repeats
from slotnet.search.chart import Chart
from slotnet.search.copying import Copier
from slotnet.search.corrections import Corrections
from slotnet.search.derivation import Derivation, Legend
from slotnet.search.expecting import Expectation
from slotnet.search.fragments import FragmentFinder
from slotnet.search.gist import Gist
from slotnet.search.hypotheses import Hypothesis
from slotnet.search.lattice import Lattice
from slotnet.search.lexicon import Lexicon
from slotnet.search.live_lists import Found, LiveLists
from slotnet.search.passages import LONGEST_PASSAGE, passages_around
from slotnet.search.relevance import Relevance
from slotnet.search.search import Search
from slotnet.search.sentences import SentenceSearch
from slotnet.search.survey import Survey


class Engine:
    """Serves one thread at a time. After an exception it must not be used again."""

    def __init__(self, tables: Tables, lexicon: Lexicon, legend: Legend) -> None:
        self._parts = tables, lexicon, legend
        self._scout: Engine | None = None
        self._may_scout = not tables.reads_as_phoenix
        self.lattice = Lattice(tables, lexicon)
        self.chart = Chart(tables, self.lattice)
        self.survey = Survey(tables, self.lattice, self.chart)
        self.search = Search(tables, self.survey)
        self._corrections = Corrections(tables, self.lattice, self.chart, self.survey)
        self._expectation = Expectation(tables, self.lattice, self.chart, self.survey)
        self._entries: Found | None = None
        self._sure: list[int] = []
        self._doubtful: list[int] | None = None
        """The first copies of repeats that surely are stumbles, and of those that may be."""
        self._finder = (
            FragmentFinder(tables, self.lattice, self.chart.memo, self.survey)
            if tables.fragment_model
            else None
        )
        self._fragments: list[int] | None = None
        self._spellings = tables.spellings
        self._copier = Copier(tables, legend, self.lattice, self.chart.memo, self.survey)
        self._gist = Gist(self.lattice, self.survey)
        self._relevance = Relevance(tables, self.lattice, self.survey)
        self.sentences = (
            SentenceSearch(tables, self.lattice, self.chart, self.survey)
            if tables.has_sentences
            else None
        )
        self.now: datetime | float = 0
        self.lists: LiveLists | None = None
        self.expected: list[list[int]] | None = None
        """The roots of each slot that was asked for. The caller sets these three."""

    def look(self, text: str) -> None:
        """Find what there is to choose from in an utterance."""
        self._fragments = self._doubtful = None
        self.lattice.read(text)
        if self.lattice.size > LONGEST_PASSAGE and self._may_scout:
            self._look_once(text)
            return
        self._find_hits(text)
        if self._finder is not None:
            suspects = self._finder.suspects(text)
            if suspects:
                self._leave_out_fragments(text, self._finder, suspects)
        if self.chart.has_stumbles:
            self._leave_out_repeats(text)

    def gist(self) -> int:
        """A number that two utterances share only if they get the same frames and values; or 0."""
        is_plain = not (self._doubtful or self.survey.edits or self._entries)
        return self._gist.of_survey() if is_plain else 0

    def foreign_words(self) -> list[int] | None:
        """After `look`: the positions of those that put the utterance out of domain, if any do."""
        if not self.lattice.has_foreign_words:
            return None
        return self._relevance.foreign_words()

    def word_count(self) -> int:
        return self.lattice.size

    def choose(self, text: str, wanted: int) -> int:
        """After `look`: search for the best parses, and return how many there are."""
        self.search.run(self.lattice.size, wanted)
        if self._doubtful:
            self._try_without_doubtful(text, wanted, self._doubtful)
        return self.search.beam.leader_count

    def begin_chart(self, text: str, more_readings: Found | None) -> None:
        """For the words in the lattice, with no survey and no second look."""
        self._sure, self._doubtful, self._entries = [], None, None
        if self.lists is not None and self.lists.lists:
            self._entries = self.lists.find_exact(self.lattice.words(text))
        if self._entries or more_readings:
            found = (self._entries or {}) | (more_readings or {})
            self.lattice.add_readings(found, self.lattice.words(text))
        self.chart.begin()

    def _look_once(self, text: str) -> None:
        """Each second look would read it all again, so a scout takes them in short passages."""
        self.begin_chart(text, None)
        places = self._corrections.edit_positions()
        places += self._finder.candidates(text) if self._finder is not None else []
        for start, end in self.chart.stumbles if self.chart.has_stumbles else ():
            if end - start == 1 and self.lattice.spelling[start] != CUT_OFF:
                places.append(start)
        self._sure, self._fragments = [], []
        self._corrections.start_adopting()
        for start, middle, end in passages_around(places, self.lattice.size):
            self._send_scout(text, start, middle, end, self._fragments)
        self._look_without(text, self._sure)
        self._corrections.adopted_edits = None

    def scout(self) -> Engine:
        """A second engine with the same settings, whose work leaves this one's chart as it is."""
        if self._scout is None:
            self._scout = Engine(*self._parts)
        scout = self._scout
        scout.lists, scout.now, scout._may_scout = self.lists, self.now, False
        scout.survey.activate(self.survey.active_frames)
        return scout

    def _send_scout(
        self, text: str, start: int, middle: range, end: int, fragments: list[int]
    ) -> None:
        scout = self.scout()
        offsets = self.lattice.offsets
        passage = text[offsets[2 * start] : offsets[2 * end - 1]]
        scout.look(passage)
        if scout._doubtful:
            scout.choose(passage, 1)
        starts = [scout.lattice.offsets[2 * word] for word in range(scout.lattice.size)]
        first = middle.start
        shift = first - bisect_left(starts, offsets[2 * first] - offsets[2 * start])
        for word in range(scout.lattice.size):
            is_new = word + shift in middle and self.lattice.spelling[word + shift] != CUT_OFF
            if is_new and scout.lattice.spelling[word] == CUT_OFF:
                (fragments if word in (scout._fragments or ()) else self._sure).append(word + shift)
        self._corrections.adopt(scout._corrections, shift, middle)

    def _leave_out_fragments(self, text: str, finder: FragmentFinder, suspects: list[int]) -> None:
        self._fragments = suspects
        self._look_without(text, None)
        self._fragments = finder.confirmed(suspects)
        if self._fragments != suspects:
            self._look_without(text, None)

    def _leave_out_repeats(self, text: str) -> None:
        found = repeats.doubtful_repeats(self.survey, self.chart.stumbles)
        self._sure, self._doubtful = [], []
        for first, is_sure in found.items():
            if not self._is_number(text, first):
                (self._sure if is_sure else self._doubtful).append(first)
        if self._sure:
            self._look_without(text, self._sure)

    def _try_without_doubtful(self, text: str, wanted: int, doubtful: list[int]) -> None:
        """Such a copy stays only if it fills one more slot."""
        slots = self.search.leader(0).slots
        self._look_without(text, self._sure + doubtful)
        self.search.run(self.lattice.size, wanted)
        if self.search.leader(0).slots < slots:
            self._look_without(text, self._sure)
            self.search.run(self.lattice.size, wanted)

    def _is_number(self, text: str, position: int) -> bool:
        """A number is often said twice on purpose."""
        key = self.lattice.key(text, position)
        return self._spellings.get(key, key)[0].isdigit()

    def _look_without(self, text: str, left_out: list[int] | None) -> None:
        self.lattice.read(text)
        if left_out or self._fragments:
            for position in (left_out or []) + (self._fragments or []):
                self.lattice.cut_off(position)
        self._find_hits(text)

    def _find_hits(self, text: str) -> None:
        self._entries = None
        if self.lists is None:
            self._survey()
        else:
            self._survey_with_lists(text, self.lists)
        if self.survey.edits:
            self._corrections.apply()
        if self.expected is not None:
            self._expectation.apply(self.expected)

    def _survey(self) -> None:
        self.chart.begin()
        if self._corrections.adopted_edits:
            self._corrections.allow(self._corrections.adopted_edits)
        self.survey.make()

    def _survey_with_lists(self, text: str, lists: LiveLists) -> None:
        words = self.lattice.words(text)
        exact = lists.find_exact(words) if lists.lists else {}
        if exact:
            self.lattice.add_readings(exact, words)
        self._survey()
        near = self._find_near(words, lists, exact) if lists.near else {}
        if near:
            self.lattice.add_readings(near, words)
            self._survey()
        self._entries = exact | near

    def _find_near(self, words: list[str], lists: LiveLists, exact: Found) -> Found:
        """Only where no exact match has the words, so that one always wins."""
        is_free = self.survey.free_words()
        for _, start, end in exact:
            is_free[start:end] = bytes(end - start)
        is_unknown = bytearray(len(words))
        for position in range(len(words)):
            if self.lattice.spelling[position] < CUT_OFF:
                is_unknown[position] = 1
        return lists.find_near(words, is_free, is_unknown)

    def derive(self, text: str, rank: int) -> Derivation:
        """One of the best parses. Past the last of them comes the empty parse."""
        return self.derive_from(text, self.search.leader(rank))

    def derive_from(self, text: str, last: Hypothesis) -> Derivation:
        derivation = self._copier.copy(text, last)
        derivation.now = self.now
        derivation.first_correction = self._corrections.first_correction
        derivation.fragments = self._all_fragments() if self.chart.has_stumbles else None
        derivation.entries = self._entries
        return derivation

    def _all_fragments(self) -> list[int]:
        """Those that were marked too, but not the first copies of repeats."""
        copies = {*self._sure, *(self._doubtful or [])}
        fragments = []
        for position in range(self.lattice.size):
            if self.lattice.spelling[position] == CUT_OFF and position not in copies:
                fragments.append(position)
        return fragments
