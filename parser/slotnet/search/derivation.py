"""A parse, copied out of the chart as numbers. Results are built from it when they are read."""

from __future__ import annotations

from array import array
from typing import Any

from slotnet.network.tables import COLLAPSING, FILLER, LEAF, NONE, SPLICED, Tables
from slotnet.search.columns import column, grown
from slotnet.search.layout import AFTER, END, LABEL, NODE_SIZE, PARENT, PARTS, START, STYLE, VALUE


class Legend:
    """What the numbers in a derivation stand for."""

    def __init__(self, tables: Tables) -> None:
        self.label_name = tables.label_name
        self.values = tables.values
        self.frame_names = tables.frame_names
        self.frame_repeatable = tables.frame_repeatable
        self.listing_repeats = tables.listing_repeats.tolist()
        self.drops_words = tables.reads_as_phoenix
        self.replaces = not tables.ranks_by_words


class Sheet:
    """Numbers that successive derivations share, since making an array for each would be slow."""

    def __init__(self, numbers: array[int]) -> None:
        self.numbers = numbers
        self.used = 0

    def reserve(self, count: int) -> int:
        """Make room for more numbers, and return the index of the first."""
        self.used += count
        if self.used > len(self.numbers):
            self.numbers = grown(self.numbers, self.used)
        return self.used - count


class Derivation:
    """One parse of one utterance, laid out on a sheet as `layout` says. An `Engine` makes it."""

    legend: Legend
    text: str
    sheet: Sheet
    first_word: int
    first_choice: int
    first_node: int
    nodes_end: int
    words_read: int
    """The score of the words that its matches cover."""
    separators: list[int] | None
    edits: list[int] | None

    def __reduce__(self) -> tuple[Any, ...]:
        # The rest of the sheet tells of other utterances, and must not travel with this one.
        own = [self.sheet.numbers[index] for index in range(self.first_word, self.nodes_end)]
        bounds = self.first_word, self.first_choice, self.first_node, self.nodes_end
        state = self.legend, self.text, self.words_read, self.separators, self.edits
        return Derivation, (), (own, bounds, state)

    def __setstate__(self, pickled: tuple[Any, ...]) -> None:
        own, bounds, state = pickled
        self.first_word, self.first_choice, self.first_node, self.nodes_end = bounds
        self.legend, self.text, self.words_read, self.separators, self.edits = state
        self.sheet = Sheet(column(self.first_word) + array("i", own))

    def field(self, row: int, field: int) -> int:
        """A number of a choice or a node."""
        return self.sheet.numbers[row + field]

    def word_count(self) -> int:
        return (self.first_choice - self.first_word) >> 1

    def word_start(self, position: int) -> int:
        """Where the word after a position starts, in characters."""
        return self.sheet.numbers[self.first_word + 2 * position]

    def word_end(self, position: int) -> int:
        """Where the word before a position ends."""
        return self.sheet.numbers[self.first_word + 2 * position - 1]

    def name(self, node: int) -> str:
        return self.legend.label_name[self.field(node, LABEL)]

    def style(self, node: int) -> int:
        return self.field(node, STYLE)

    def named_parts(self, node: int) -> list[int]:
        parts = []
        part = node + NODE_SIZE
        while part < self.field(node, AFTER):
            if not self.style(part) & SPLICED:
                parts.append(part)
            part = self.field(part, AFTER)
        return parts

    def is_group(self, node: int) -> bool:
        """Whether it is a `_slot` with named parts."""
        return self.style(node) & SPLICED != 0 and self.field(node, PARTS) > 0

    def gives_way(self, node: int) -> bool:
        """Whether its named parts stand in its place: a group, or a `?rule` with one part."""
        if self.style(node) & COLLAPSING and self.field(node, PARTS) == 1:
            return True
        return self.is_group(node)

    def path(self, node: int) -> str:
        """The dotted names of the node and of those above it."""
        parent = self.field(node, PARENT)
        if parent == NONE:
            return self.name(node)
        if self.field(parent, PARENT) == NONE and not self.gives_way(parent):
            return f"{self.name(parent)}.{self.name(node)}"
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
                if self.word_start(position) - self.word_end(position) > 1:
                    return True
        return False

    def _known_words(self, start: int, end: int) -> str:
        if not self._has_dropped_words(start, end):
            return self.words(start, end)
        return " ".join(filter(None, [self.words(word, word + 1) for word in range(start, end)]))

    def words(self, start: int, end: int) -> str:
        """The text between two positions."""
        return self.text[self.word_start(start) : self.word_end(end)] if start < end else ""
