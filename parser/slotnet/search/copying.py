"""Copy a parse out of the chart, whose memory the next utterance uses again."""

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
from slotnet.search.columns import column, grown
from slotnet.search.derivation import Derivation, Legend, Sheet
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
from slotnet.search.memo import Memo
from slotnet.search.survey import Survey

SHEET_SIZE = 4096


class Copier:
    """Lays derivations out as `layout` says."""

    def __init__(
        self, tables: Tables, legend: Legend, lattice: Lattice, memo: Memo, survey: Survey
    ) -> None:
        self._legend = legend
        self._lattice = lattice
        self._memo = memo
        self._survey = survey
        self._sheet = Sheet(column(SHEET_SIZE))
        self._label_style = tables.label_style
        self._arc_label = tables.arc_label
        self._arc_target = tables.arc_target
        self._filler_arc = tables.filler_arc
        self._hesitations = {CUT_OFF, *tables.hesitations}
        self._pending_match = column()
        self._pending_parent = column()
        """The matches still to copy, each with the node above it. `NONE` ends that node."""
        self._pending_count = 0

    def copy(self, text: str, last: Hypothesis) -> Derivation:
        """The parse that ends in a hypothesis."""
        if self._sheet.used > SHEET_SIZE - (SHEET_SIZE >> 3):
            self._sheet = Sheet(column(SHEET_SIZE))
        derivation = Derivation.__new__(Derivation)
        derivation.legend = self._legend
        derivation.text = text
        derivation.verdict = None
        derivation.sheet = self._sheet
        derivation.separators = self._survey.separators if self._survey.edits else None
        derivation.edits = self._survey.edits or None
        derivation.first_word = self._sheet.reserve(2 * self._lattice.size)
        for index in range(2 * self._lattice.size):
            self._sheet.numbers[derivation.first_word + index] = self._lattice.offsets[index]
        derivation.words_read = last.words
        derivation.first_choice = self._sheet.reserve(last.depth * CHOICE_SIZE)
        derivation.first_node = self._sheet.used
        while last.depth:
            self._copy_choice(last, derivation.first_choice + (last.depth - 1) * CHOICE_SIZE)
            last = last.parent
        derivation.nodes_end = self._sheet.used
        return derivation

    def _copy_choice(self, hypothesis: Hypothesis, choice: int) -> None:
        sheet, survey, evocation = self._sheet, self._survey, hypothesis.evocation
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
