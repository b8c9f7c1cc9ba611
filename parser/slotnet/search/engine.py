"""One utterance from text to derivations, with all the working memory that it takes."""

from slotnet.network.tables import FILLER, LEAF, NONE, SPLICED, Tables
from slotnet.search.chart import Chart
from slotnet.search.columns import column, grown
from slotnet.search.derivation import Derivation, Legend
from slotnet.search.hypotheses import Hypothesis
from slotnet.search.lattice import Lattice
from slotnet.search.layout import AFTER
from slotnet.search.lexicon import Lexicon
from slotnet.search.search import Search
from slotnet.search.survey import Survey


class Engine:
    """Serves one thread at a time. After an exception it must not be used again."""

    def __init__(self, tables: Tables, lexicon: Lexicon, legend: Legend) -> None:
        self._legend = legend
        self._arc_label = tables.arc_label
        self._arc_target = tables.arc_target
        self._lattice = Lattice(tables, lexicon)
        self.chart = Chart(tables, self._lattice)
        self._memo = self.chart.memo
        self.survey = Survey(tables, self._lattice, self.chart)
        self.search = Search(tables, self._memo, self.survey)
        self._pending_match = column()
        self._pending_parent = column()
        """The matches still to copy, each with the node above it. `NONE` ends that node."""
        self._pending_count = 0

    def best(self, text: str, wanted: int) -> list[Hypothesis]:
        """The best parses. They are good until the next call."""
        self._lattice.read(text)
        self.chart.begin()
        self.survey.make()
        return self.search.run(self._lattice.size, wanted)

    def derive(self, text: str, last: Hypothesis | None) -> Derivation:
        """Copy one of the best parses out, or with `None` the empty parse."""
        derivation = Derivation(self._legend, text, self._lattice.offsets)
        if self.survey.edits:
            derivation.separators = self.survey.separators
            derivation.edits = self.survey.edits
        if last is None:
            return derivation
        derivation.words_read = last.words
        last.next = None
        first = last
        while first.depth > 1:
            first.parent.next = first
            first = first.parent
        choice: Hypothesis | None = first
        while choice is not None:
            self._copy_choice(choice, derivation)
            choice = choice.next
        return derivation

    def _copy_choice(self, choice: Hypothesis, derivation: Derivation) -> None:
        outline, evocation = derivation.outline, choice.evocation
        if choice.hit == NONE:
            outline.append(choice.frame)
            outline.append(NONE if evocation == NONE else self.survey.evocation_start[evocation])
            outline.append(NONE if evocation == NONE else self.survey.evocation_end[evocation])
        else:
            outline.append(NONE)
            outline.append(choice.listing)
            outline.append(len(derivation.nodes))
            self._copy_tree(self.survey.hit_match[choice.hit], derivation.nodes)

    def _copy_tree(self, top: int, nodes: list[int]) -> None:
        self._push(top, NONE)
        while self._pending_count:
            self._pending_count -= 1
            match = self._pending_match[self._pending_count]
            parent = self._pending_parent[self._pending_count]
            if match == NONE:
                nodes[parent + AFTER] = len(nodes)
            else:
                self._copy_match(match, parent, nodes)

    def _copy_match(self, match: int, parent: int, nodes: list[int]) -> None:
        arc = self._memo.match_arc[match]
        label, value = self._arc_label[arc], self._arc_target[arc]
        style = self._legend.label_style[label]
        if parent == NONE or value != NONE or style & (FILLER | LEAF) or not style & SPLICED:
            node = len(nodes)
            nodes.append(label)
            nodes.append(value)
            nodes.append(self._memo.match_start[match])
            nodes.append(self._memo.match_end[match])
            nodes.append(parent)
            nodes.append(NONE)
            self._push(NONE, node)
            parent = node
        link = NONE if style & FILLER else self._memo.match_trail[match]
        while link != NONE:
            self._push(self._memo.link_match[link], parent)
            link = self._memo.link_previous[link]

    def _push(self, match: int, parent: int) -> None:
        if self._pending_count == len(self._pending_match):
            self._pending_match = grown(self._pending_match)
            self._pending_parent = grown(self._pending_parent)
        self._pending_match[self._pending_count] = match
        self._pending_parent[self._pending_count] = parent
        self._pending_count += 1
