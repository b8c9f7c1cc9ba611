"""Copy a parse out of the chart, whose memory the next utterance uses again."""

from __future__ import annotations

from slotnet.chart.forest import Forest
from slotnet.derivation import layout
from slotnet.derivation.derivation import Derivation, Legend, Sheet
from slotnet.derivation.layout import (
    HOLDINGS,
    HOLDS_FILLER,
    IS_FRAME,
    SHEET_NODES,
    SHEET_WORDS,
    UNDER_VALUE,
)
from slotnet.lattice.lattice import Lattice
from slotnet.lattice.layout import IS_NOISE
from slotnet.network.tables import FILLER, KEPT, LEAF, NONE, SPLICED, WILD


class Copier:
    """Its methods are called in their order here, the middle two for each choice of a parse."""

    def __init__(self, legend: Legend, lattice: Lattice, forest: Forest) -> None:
        self._legend = legend
        self._lattice = lattice
        self._forest = forest
        self._store = forest.budget.store
        self._sheet = Sheet(SHEET_NODES, SHEET_WORDS)
        self._pending = self._store.new("pending", layout.Pending)
        self._pending_count = 0
        self._frame = NONE

    def begin(self) -> Derivation:
        lattice, sheet = self._lattice, self._sheet
        is_full = sheet.word_count + lattice.size > len(sheet.words)
        if is_full or sheet.node_count > SHEET_NODES - (SHEET_NODES >> 4):
            sheet = self._sheet = Sheet(SHEET_NODES, max(SHEET_WORDS, lattice.size))
        derivation = Derivation.__new__(Derivation)
        derivation.legend, derivation.sheet = self._legend, sheet
        derivation.text, derivation.is_tidy = lattice.text, lattice.is_tidy
        derivation.verdict = derivation.edits = derivation.separators = derivation.suspects = None
        derivation.contradictions = derivation.given = None
        derivation.placements = derivation.askers = derivation.others = None
        derivation.traits = lattice.traits
        derivation.words_read = derivation.first_correction = derivation.marks = 0
        first = derivation.first_word = sheet.word_count
        for position in range(lattice.size):
            sheet.words[first + position].start = lattice.words[position].start
            sheet.words[first + position].end = lattice.words[position].end
            sheet.words[first + position].traits = lattice.words[position].traits
        sheet.word_count += lattice.size
        derivation.word_count, derivation.first_node = lattice.size, sheet.node_count
        return derivation

    def open_frame(self, frame: int, evoked_start: int, evoked_end: int) -> None:
        self._frame = self._new_node(frame, IS_FRAME, evoked_start, evoked_end, NONE)

    def copy_tree(self, top: int, listing: int) -> int:
        """Returns the node of its top."""
        sheet, first = self._sheet, self._sheet.node_count
        self._copy_match(top, NONE)
        while self._pending_count:
            self._pending_count -= 1
            pending = self._pending[self._pending_count]
            self._copy_match(pending.match, pending.parent)
        for number in range(sheet.node_count - 1, first, -1):
            node = sheet.nodes[number]
            sheet.nodes[node.parent].after = max(node.after, sheet.nodes[node.parent].after)
            sheet.nodes[node.parent].style |= node.style & HOLDINGS
        sheet.nodes[first].listing = listing
        sheet.nodes[self._frame].after = sheet.node_count
        return first

    def finish(self, derivation: Derivation) -> None:
        derivation.nodes_end = self._sheet.node_count

    def _copy_match(self, number: int, parent: int) -> None:
        forest, match = self._forest, self._forest.matches[number]
        style, value = forest.label_style[forest.arc_label[match.arc]], forest.arc_value[match.arc]
        above = 0 if parent == NONE else self._sheet.nodes[parent].style
        is_node = parent == NONE or value != NONE or style & (FILLER | LEAF) or not style & SPLICED
        if is_node or (style & KEPT and above & UNDER_VALUE):
            style |= above & UNDER_VALUE | (HOLDS_FILLER if style & FILLER else 0)
            if value != NONE:
                style |= UNDER_VALUE | self._legend.value_holding[value]
            parent = self._new_node(
                forest.arc_label[match.arc], style, match.start, match.end, parent
            )
            self._sheet.nodes[parent].value = value
        if style & WILD:
            self._add_hesitations(match.start, match.end, parent)
        link = match.trail
        while link != NONE:
            if self._pending_count == len(self._pending):
                self._pending = self._store.grown("pending")
            self._pending[self._pending_count].match = forest.links[link].match
            self._pending[self._pending_count].parent = parent
            self._pending_count += 1
            link = forest.links[link].previous

    def _add_hesitations(self, start: int, end: int, parent: int) -> None:
        """Those among the words of a wildcard, as fillers."""
        style = FILLER | SPLICED | HOLDS_FILLER
        for position in range(start, end):
            if self._lattice.words[position].traits & IS_NOISE:
                self._new_node(self._legend.filler_label, style, position, position + 1, parent)

    def _new_node(self, label: int, style: int, start: int, end: int, parent: int) -> int:
        sheet, node, depth = self._sheet, self._sheet.node_count, 0
        if node == len(sheet.nodes):
            sheet.grow()
        sheet.node_count = node + 1
        if parent != NONE:
            above = sheet.nodes[parent]
            depth = above.listing + 1
            if not (style & SPLICED or above.style & LEAF) and above.value == NONE:
                sheet.nodes[parent].parts += 1
        sheet.nodes[node].label, sheet.nodes[node].style = label, style
        sheet.nodes[node].start, sheet.nodes[node].end = start, end
        sheet.nodes[node].parent, sheet.nodes[node].after = parent, node + 1
        sheet.nodes[node].value, sheet.nodes[node].listing = NONE, depth
        # The results that are built from a node are as long as its path.
        budget = self._forest.budget
        budget.left -= 8 + depth
        if budget.left < 0:
            budget.renew()
        return node
