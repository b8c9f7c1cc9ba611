"""One utterance from text to derivations, with all the working memory that it takes."""

from datetime import datetime

from slotnet.network.tables import (
    CUT_OFF,
    FILLER,
    KEPT,
    LEAF,
    NONE,
    REPLACED,
    SPLICED,
    WILD,
    Tables,
)
from slotnet.search import repeats
from slotnet.search.chart import Chart
from slotnet.search.columns import column, grown
from slotnet.search.corrections import Corrections
from slotnet.search.derivation import Derivation, Legend, Sheet
from slotnet.search.expecting import Expectation
from slotnet.search.hypotheses import Hypothesis
from slotnet.search.lattice import Lattice
from slotnet.search.layout import (
    AFTER,
    CHOICE_SIZE,
    END,
    EVOKED_END,
    EVOKED_START,
    FRAME,
    LABEL,
    LISTING,
    NODE_SIZE,
    PARENT,
    PARTS,
    START,
    STYLE,
    TOP,
    UNDER_VALUE,
    VALUE,
)
from slotnet.search.lexicon import Lexicon
from slotnet.search.live_lists import Found, LiveLists
from slotnet.search.search import Search
from slotnet.search.survey import Survey
from slotnet.text import key_of

SHEET_SIZE = 4096
NEAR_COST = 4


class Engine:
    """Serves one thread at a time. After an exception it must not be used again."""

    def __init__(self, tables: Tables, lexicon: Lexicon, legend: Legend) -> None:
        self._legend = legend
        self._sheet = Sheet(column(SHEET_SIZE))
        self._label_style = tables.label_style
        self._arc_label = tables.arc_label
        self._arc_target = tables.arc_target
        self._lattice = Lattice(tables, lexicon)
        self.chart = Chart(tables, self._lattice)
        self._memo = self.chart.memo
        self.survey = Survey(tables, self._lattice, self.chart)
        self.search = Search(tables, self.survey)
        self._corrections = Corrections(tables, self._lattice, self.chart, self.survey)
        self._expectation = Expectation(tables, self._lattice, self.chart, self.survey)
        self._entries: Found | None = None
        self._spellings = tables.spellings
        self._filler_arc = tables.filler_arc
        self._hesitations = {CUT_OFF, *tables.hesitations}
        self._pending_match = column()
        self._pending_parent = column()
        """The matches still to copy, each with the node above it. `NONE` ends that node."""
        self._pending_count = 0
        self.now: datetime | float = 0
        self.lists: LiveLists | None = None
        self.expected: list[list[int]] | None = None
        """The roots of each slot that was asked for. The caller sets these three."""

    def parse(self, text: str, wanted: int) -> int:
        """Search for the best parses, and return how many there are."""
        self._search(text, wanted, None)
        if self.chart.has_stumbles:
            self._try_without_repeats(text, wanted)
        return self.search.beam.leader_count

    def _try_without_repeats(self, text: str, wanted: int) -> None:
        """Leave their first copies out. One that is not surely a stumble stays to fill a slot."""
        doubtful = repeats.doubtful_repeats(self.survey, self.chart.stumbles)
        firsts = [first for first in doubtful if not self._is_symbol(text, first)]
        if firsts:
            slots = self.search.leader(0).slots
            self._search(text, wanted, firsts)
            sure = [first for first in firsts if doubtful[first]]
            if self.search.leader(0).slots < slots and sure != firsts:
                self._search(text, wanted, sure)

    def _is_symbol(self, text: str, position: int) -> bool:
        """Numbers and letters are often said twice on purpose."""
        offsets = self._lattice.offsets
        key = key_of(text[offsets[2 * position] : offsets[2 * position + 1]])
        return len(key) == 1 or self._spellings.get(key, key)[0].isdigit()

    def _search(self, text: str, wanted: int, left_out: list[int] | None) -> None:
        self._lattice.read(text)
        if left_out:
            for position in left_out:
                self._lattice.cut_off(position)
        self._entries = None
        if self.lists is None:
            self._look()
        else:
            self._look_with_lists(text, self.lists)
        if self.survey.edits:
            self._corrections.apply()
        if self.expected is not None:
            self._expectation.apply(self.expected)
        self.search.run(self._lattice.size, wanted)

    def _look(self) -> None:
        self.chart.begin()
        self.survey.make()

    def _look_with_lists(self, text: str, lists: LiveLists) -> None:
        words = self._lattice.words(text)
        exact = lists.find_exact(words) if lists.lists else {}
        if exact:
            self._lattice.add_readings(list(exact), 0)
        self._look()
        near = self._find_near(words, lists, exact) if lists.near else {}
        if near:
            self._lattice.add_readings(list(near), NEAR_COST)
            self._look()
        self._entries = exact | near

    def _find_near(self, words: list[str], lists: LiveLists, exact: Found) -> Found:
        """Only where no exact match has the words, so that one always wins."""
        is_free = self.survey.free_words()
        for _, start, end in exact:
            is_free[start:end] = bytes(end - start)
        is_unknown = bytearray(len(words))
        for position in range(len(words)):
            if self._lattice.spelling[position] < CUT_OFF:
                is_unknown[position] = 1
        return lists.find_near(words, is_free, is_unknown)

    def derive(self, text: str, rank: int) -> Derivation:
        """Copy one of the best parses out. Past the last of them comes the empty parse."""
        if self._sheet.used > SHEET_SIZE - (SHEET_SIZE >> 3):
            self._sheet = Sheet(column(SHEET_SIZE))
        derivation = Derivation.__new__(Derivation)
        derivation.legend = self._legend
        derivation.text = text
        derivation.sheet = self._sheet
        derivation.separators = self.survey.separators if self.survey.edits else None
        derivation.edits = self.survey.edits or None
        derivation.now = self.now
        derivation.entries = self._entries
        derivation.first_word = self._sheet.reserve(2 * self._lattice.size)
        for index in range(2 * self._lattice.size):
            self._sheet.numbers[derivation.first_word + index] = self._lattice.offsets[index]
        last = self.search.leader(rank)
        derivation.words_read = last.words
        derivation.first_choice = self._sheet.reserve(last.depth * CHOICE_SIZE)
        derivation.first_node = self._sheet.used
        while last.depth:
            self._copy_choice(last, derivation.first_choice + (last.depth - 1) * CHOICE_SIZE)
            last = last.parent
        derivation.nodes_end = self._sheet.used
        return derivation

    def _copy_choice(self, hypothesis: Hypothesis, choice: int) -> None:
        sheet, survey, evocation = self._sheet, self.survey, hypothesis.evocation
        if hypothesis.hit != NONE:
            sheet.numbers[choice + FRAME] = NONE
            sheet.numbers[choice + LISTING] = hypothesis.listing
            sheet.numbers[choice + TOP] = sheet.used
            self._copy_tree(survey.hit_match[hypothesis.hit])
            return
        is_evoked = (
            evocation != NONE
            and survey.evocation_start[evocation] < survey.evocation_end[evocation]
        )
        sheet.numbers[choice + FRAME] = hypothesis.frame
        sheet.numbers[choice + EVOKED_START] = (
            survey.evocation_start[evocation] if is_evoked else NONE
        )
        sheet.numbers[choice + EVOKED_END] = survey.evocation_end[evocation] if is_evoked else NONE

    def _copy_tree(self, top: int) -> None:
        self._copy_match(top, NONE)
        while self._pending_count:
            self._pending_count -= 1
            match = self._pending_match[self._pending_count]
            parent = self._pending_parent[self._pending_count]
            if match == NONE:
                self._sheet.numbers[parent + AFTER] = self._sheet.used
            else:
                self._copy_match(match, parent)

    def _copy_match(self, match: int, parent: int) -> None:
        arc = self._memo.match_arc[match]
        style = self._label_style[self._arc_label[arc]]
        link = NONE if style & (FILLER | REPLACED) == FILLER else self._memo.match_trail[match]
        if style & WILD:
            link = self._hesitations_in(match)
        has_value = self._arc_target[arc] != NONE
        is_node = parent == NONE or has_value or style & (FILLER | LEAF) or not style & SPLICED
        if is_node or (style & KEPT and self._sheet.numbers[parent + STYLE] & UNDER_VALUE):
            parent = self._add_node(match, parent)
            if link != NONE:
                self._push(NONE, parent)
        while link != NONE:
            self._push(self._memo.link_match[link], parent)
            link = self._memo.link_previous[link]

    def _hesitations_in(self, wildcard: int) -> int:
        """A trail of them, as fillers."""
        memo = self._memo
        trail = NONE
        for position in range(memo.match_start[wildcard], memo.match_end[wildcard]):
            if self._lattice.reads_any(position, self._hesitations):
                filler = memo.add_skip(position, position + 1, self._filler_arc)
                trail = memo.extend_trail(trail, filler)
        return trail

    def _add_node(self, match: int, parent: int) -> int:
        sheet, arc = self._sheet, self._memo.match_arc[match]
        style = self._label_style[self._arc_label[arc]]
        if self._arc_target[arc] != NONE:
            style |= UNDER_VALUE
        elif parent != NONE:
            style |= sheet.numbers[parent + STYLE] & UNDER_VALUE
        node = sheet.reserve(NODE_SIZE)
        sheet.numbers[node + LABEL] = self._arc_label[arc]
        sheet.numbers[node + STYLE] = style
        sheet.numbers[node + VALUE] = self._arc_target[arc]
        sheet.numbers[node + START] = self._memo.match_start[match]
        sheet.numbers[node + END] = self._memo.match_end[match]
        sheet.numbers[node + PARENT] = parent
        sheet.numbers[node + AFTER] = sheet.used
        sheet.numbers[node + PARTS] = 0
        if parent != NONE and not style & SPLICED and not self._stops_paths(parent):
            sheet.numbers[parent + PARTS] += 1
        return node

    def _stops_paths(self, node: int) -> bool:
        return (
            self._sheet.numbers[node + STYLE] & LEAF != 0
            or self._sheet.numbers[node + VALUE] != NONE
        )

    def _push(self, match: int, parent: int) -> None:
        if self._pending_count == len(self._pending_match):
            self._grow_pending()
        self._pending_match[self._pending_count] = match
        self._pending_parent[self._pending_count] = parent
        self._pending_count += 1

    def _grow_pending(self) -> None:
        self._pending_match = grown(self._pending_match)
        self._pending_parent = grown(self._pending_parent)
