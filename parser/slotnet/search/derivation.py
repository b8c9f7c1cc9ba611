"""A parse, copied out of the chart as plain lists, from which results are built when they are read."""

from slotnet.network.tables import COLLAPSING, FILLER, LEAF, NONE, SPLICED, Tables
from slotnet.search.layout import AFTER, END, LABEL, NODE_SIZE, PARENT, START, VALUE


class Legend:
    """What the numbers in a derivation stand for."""

    def __init__(self, tables: Tables) -> None:
        self.label_name = tables.label_name
        self.label_style = tables.label_style
        self.values = tables.values
        self.frame_names = tables.frame_names
        self.frame_repeatable = tables.frame_repeatable
        self.listing_repeats = tables.listing_repeats.tolist()
        self.drops_words = tables.reads_as_phoenix
        self.replaces = not tables.ranks_by_words


class Derivation:
    """One parse of one utterance."""

    def __init__(self, legend: Legend, text: str, offsets: list[int]) -> None:
        self.legend = legend
        self.text = text
        self.offsets = offsets
        self.words_read = 0
        self.outline: list[int] = []
        self.nodes: list[int] = []
        self.separators: list[int] | None = None
        self.edits: list[int] | None = None

    def field(self, node: int, field: int) -> int:
        return self.nodes[node + field]

    def name(self, node: int) -> str:
        return self.legend.label_name[self.field(node, LABEL)]

    def style(self, node: int) -> int:
        return self.legend.label_style[self.field(node, LABEL)]

    def start(self, node: int) -> int:
        """In characters, as is `end`."""
        return self.offsets[2 * self.field(node, START)]

    def end(self, node: int) -> int:
        return self.offsets[2 * self.field(node, END) - 1]

    def named_parts(self, node: int) -> list[int]:
        parts = []
        part = node + NODE_SIZE
        while part < self.field(node, AFTER):
            if not self.style(part) & SPLICED:
                parts.append(part)
            part = self.field(part, AFTER)
        return parts

    def count_named_parts(self, node: int) -> int:
        """How many parts a path can go on to: 0, 1, or 2 for more."""
        if self.style(node) & LEAF or self.field(node, VALUE) != NONE:
            return 0
        count = 0
        part = node + NODE_SIZE
        while count < 2 and part < self.field(node, AFTER):
            count += not self.style(part) & SPLICED
            part = self.field(part, AFTER)
        return count

    def is_group(self, node: int) -> bool:
        """Whether it is a `_slot` with named parts."""
        return self.style(node) & SPLICED != 0 and self.count_named_parts(node) > 0

    def gives_way(self, node: int) -> bool:
        """Whether its named parts stand in its place: a group, or a `?rule` with one part."""
        if self.style(node) & COLLAPSING and self.count_named_parts(node) == 1:
            return True
        return self.is_group(node)

    def path(self, node: int) -> str:
        """The dotted names of the node and of those above it."""
        names = [self.name(node)]
        node = self.field(node, PARENT)
        while node != NONE:
            if not self.gives_way(node):
                names.append(self.name(node))
            node = self.field(node, PARENT)
        names.reverse()
        return ".".join(names)

    def value(self, node: int, text: str) -> str:
        """The value of a node where a path stops, given its text."""
        if self.field(node, VALUE) != NONE:
            return self.legend.values[self.field(node, VALUE)]
        marked = self._marked_parts(node)
        if marked is None:
            start, end = self.field(node, START), self.field(node, END)
            return self._known_words(start, end) if self._has_dropped_words(start, end) else text
        if not self.style(node) & LEAF:
            canonical = []
            for part in marked:
                if self.field(part, VALUE) != NONE:
                    canonical.append(self.legend.values[self.field(part, VALUE)])
            if canonical:
                return " ".join(canonical)
        return self._edited_text(node, marked)

    def _marked_parts(self, node: int) -> list[int] | None:
        """The outermost fillers and canonical values below the node, if it has any."""
        marked = None
        part = node + NODE_SIZE
        while part < self.field(node, AFTER):
            if self.style(part) & FILLER or self.field(part, VALUE) != NONE:
                if marked is None:
                    marked = []
                marked.append(part)
                part = self.field(part, AFTER)
            else:
                part += NODE_SIZE
        return marked

    def _edited_text(self, node: int, marked: list[int]) -> str:
        """The node's text without its fillers, and with canonical values for their words."""
        pieces = []
        position = self.field(node, START)
        for part in marked:
            pieces.append(self._known_words(position, self.field(part, START)))
            if self.field(part, VALUE) != NONE:
                pieces.append(self.legend.values[self.field(part, VALUE)])
            position = self.field(part, END)
        pieces.append(self._known_words(position, self.field(node, END)))
        return " ".join(filter(None, pieces))

    def _has_dropped_words(self, start: int, end: int) -> bool:
        if self.legend.drops_words:
            for position in range(start + 1, end):
                if self.offsets[2 * position] - self.offsets[2 * position - 1] > 1:
                    return True
        return False

    def _known_words(self, start: int, end: int) -> str:
        if not self._has_dropped_words(start, end):
            return self.words(start, end)
        return " ".join(filter(None, [self.words(word, word + 1) for word in range(start, end)]))

    def words(self, start: int, end: int) -> str:
        """The text between two positions."""
        return self.text[self.offsets[2 * start] : self.offsets[2 * end - 1]] if start < end else ""
