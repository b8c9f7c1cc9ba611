"""A parse, copied out of the chart as records. Results are built from it when they are read."""

from __future__ import annotations

from array import array
from datetime import datetime
from operator import attrgetter
from typing import Any

from slotnet.derivation import layout
from slotnet.derivation.layout import HOLDS_CANONICAL, HOLDS_FORMULA, LISTED
from slotnet.derivation.terms import Term
from slotnet.lattice.layout import NEAR_COST
from slotnet.network.forms import Form, own_evidence
from slotnet.network.phrasebook import Phrasebook
from slotnet.network.tables import COLLAPSING, NONE, REPLACED, SPLICED, Tables
from slotnet.support.records import Rows, rows

_LEGEND_FIELDS = (
    *("label_name", "label_rules", "values", "has_formulas", "frame_names"),
    *(
        "forms",
        "columns",
        "has_gaps",
        "listing_repeats",
        "reads_as_phoenix",
        "ranks_by_words",
        "has_sentences",
        "is_one_sentence",
    ),
    *("frame_required", "frame_negated_by", "listing_counts", "root_is_open", "negations"),
    *("scope_phrases", "whole_classes", "wholes", "value_checksums"),
)
MOST_PATHS = 4096


class Legend:
    """What the numbers in a derivation stand for."""

    def __init__(self, tables: Tables, shapes: Any = None) -> None:
        self._source = Tables(**{name: getattr(tables, name) for name in _LEGEND_FIELDS})
        """All that a pickled parse needs of its domain."""
        self.label_name = tables.label_name
        self.filler_label = tables.arc_label[tables.filler_arc] if tables.arc_label else NONE
        numbers: dict[str, int] = {}
        self.values: list[Any] = [
            one if type(one) is str else Term(one, numbers) for one in tables.values
        ]
        self.value_holding = array("i", [HOLDS_CANONICAL]) * len(self.values)
        for index, value in enumerate(tables.values if tables.has_formulas else []):
            if type(value) is not str and value[0] != "listed":
                self.value_holding[index] = HOLDS_FORMULA
        names = [name for rules in tables.label_rules for name in [*rules, "", ""][:2]]
        self.label_rules = array("i", [numbers.get(name, NONE) for name in names])
        """By label: the numbers by which terms know its rule and its alias."""
        self.has_formulas = tables.has_formulas
        self.has_sentences, self.is_one_sentence = tables.has_sentences, tables.is_one_sentence
        self.frame_names = tables.frame_names
        self.forms = [Form(**fields) for fields in tables.forms]
        self.has_limits = any(map(attrgetter("at_most"), self.forms))
        self.has_gaps, self.columns = tables.has_gaps, tables.columns
        self._tables, self._shapes = tables, shapes
        self._own_roots: dict[int, set[int]] = {}
        self.listing_repeats = tables.listing_repeats
        self.frame_required = tables.frame_required
        self.frame_negated_by = tables.frame_negated_by
        self.listing_counts = tables.listing_counts
        self.has_wildcards = any(tables.root_is_open)
        self.knows_negations = bool(tables.negations) and not tables.reads_as_phoenix
        self.phrasebook = Phrasebook(self._source)
        self.drops_words = tables.reads_as_phoenix
        self.replaces = not tables.ranks_by_words
        self.paths: dict[int, str] = {}
        """By the labels along a short path, as digits of one number: its dotted names."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Legend, (self._source, self.shapes())

    def shapes(self) -> Any:
        if self._shapes is None:
            from slotnet.network.shapes import Shapes  # Few starts need it.

            self._shapes = Shapes(self._tables, self.forms)
        return self._shapes

    def own_roots(self, request: int) -> set[int]:
        if request not in self._own_roots:
            self._own_roots[request] = own_evidence(self.forms, request)[0]
        return self._own_roots[request]


class Sheet:
    """Arrays that successive derivations share, since making them for each would be slow."""

    def __init__(self, nodes: int, words: int) -> None:
        self.node_rows: Any = rows(layout.Node, nodes)
        self.nodes: Rows[layout.Node] = self.node_rows
        self.word_rows: Any = rows(layout.Said, words)
        self.words: Rows[layout.Said] = self.word_rows
        self.node_count = self.word_count = 0

    def grow(self) -> None:
        self.node_rows = rows(layout.Node, 2 * len(self.nodes), self.node_rows)
        self.nodes = self.node_rows


class Derivation:
    """One parse of one utterance, laid out on a sheet. A `Copier` makes it."""

    legend: Legend
    text: str
    is_tidy: bool
    """Whether all the white space in the text is single plain spaces."""
    sheet: Sheet
    first_word: int
    word_count: int
    traits: int
    marks: int
    """Both are those that any of its words has."""
    first_node: int
    nodes_end: int
    words_read: int
    """The score of the words that its matches cover."""
    separators: list[int] | None
    edits: list[int] | None
    """Where separators and editing phrases start, if there is any of the latter."""
    first_correction: int
    """The position after the first editing phrases."""
    suspects: list[int] | None
    """The positions of the words that were cut off, unless the parse reads them."""
    entries: dict[tuple[int, int, int], tuple[str, int, Any]] | None
    """By symbol, start and end: the entries of lists that were looked up at run time."""
    contradictions: set[int] | None
    """The nodes of the values so far whose parts disagree."""
    given: dict[int, dict[str, Any]] | None
    """By the node of a frame: the values that its provisos give."""
    placements: dict[int, Any] | None
    """By the node of a match in a request that has inner frames: its root and its placement."""
    context: Any
    """The caller's mapping, or `None`."""
    askers: set[int] | None
    """The nodes of the values so far whose formulas ask for another slot."""
    others: dict[str, Any] | None
    """While such a value is worked out again: those of the other slots."""
    verdict: Any
    """The `Verdict` of a precise parse, or `None`."""
    now: datetime | float
    """The reference time, or until it is needed the time stamp of the parse."""

    def __reduce__(self) -> tuple[Any, ...]:
        # The rest of the sheet tells of other utterances, and must not travel with this one.
        nodes = b"".join(map(bytes, self.sheet.node_rows[self.first_node : self.nodes_end]))
        words = b"".join(
            map(bytes, self.sheet.word_rows[self.first_word : self.first_word + self.word_count])
        )
        places = self.first_node, self.nodes_end, self.word_count, self.first_correction
        totals = self.words_read, self.traits, self.marks
        lists = self.separators, self.edits, self.suspects, self.entries, self.contradictions
        rest: tuple[Any, ...] = self.legend, self.text, self.is_tidy, self.verdict, self.now
        rest += self.placements, self.context, self.given
        return Derivation, (), (nodes, words, places, totals, lists, rest)

    def __setstate__(self, pickled: tuple[Any, ...]) -> None:
        nodes, words, places, totals, lists, rest = pickled
        self.first_node, self.nodes_end, self.word_count, self.first_correction = places
        self.words_read, self.traits, self.marks = totals
        self.separators, self.edits, self.suspects, self.entries, self.contradictions = lists
        self.legend, self.text, self.is_tidy, self.verdict, self.now = rest[:5]
        self.placements, self.context, self.given = rest[5:]
        self.askers = self.others = None
        self.first_word, self.sheet = 0, Sheet(self.nodes_end, self.word_count)
        memoryview(self.sheet.word_rows).cast("B")[: len(words)] = words
        room = memoryview(self.sheet.node_rows).cast("B")
        room[len(room) - len(nodes) :] = nodes

    def without_frames(self) -> Derivation:
        empty = Derivation.__new__(Derivation)
        empty.legend, empty.text, empty.sheet = self.legend, self.text, self.sheet
        empty.first_word, empty.word_count = self.first_word, self.word_count
        empty.first_node = empty.nodes_end = self.first_node
        empty.words_read = empty.first_correction = empty.traits = empty.marks = 0
        empty.separators = empty.edits = empty.entries = empty.contradictions = empty.given = None
        empty.placements = empty.context = empty.askers = empty.others = None
        empty.verdict, empty.suspects = self.verdict, self.suspects
        empty.now, empty.is_tidy = self.now, self.is_tidy
        return empty

    def word(self, position: int) -> layout.Said:
        """The word after a position."""
        return self.sheet.words[self.first_word + position]

    def mark(self, start: int, end: int, mark: int) -> None:
        self.marks |= mark
        for index in range(self.first_word + start, self.first_word + end):
            self.sheet.words[index].marks |= mark

    def note_hit(self, start: int, end: int) -> None:
        if not 0 < self.word(start).hit_end < end:
            self.sheet.words[self.first_word + start].hit_end = end

    def word_start(self, position: int) -> int:
        """Where the word after a position starts, in characters."""
        return self.sheet.words[self.first_word + position].start

    def word_end(self, position: int) -> int:
        """Where the word before a position ends."""
        return self.sheet.words[self.first_word + position - 1].end

    def words(self, start: int, end: int) -> str:
        """The text between two positions, with one plain space for any white space."""
        words = self.text[self.word_start(start) : self.word_end(end)] if start < end else ""
        return words if self.is_tidy else " ".join(words.split())

    def name(self, node: int) -> str:
        return self.legend.label_name[self.sheet.nodes[node].label]

    def frames(self) -> list[int]:
        frames = []
        node = self.first_node
        while node < self.nodes_end:
            frames.append(node)
            node = self.sheet.nodes[node].after
        return frames

    def top_of(self, node: int) -> int:
        """The top of the tree that has the node."""
        while self.sheet.nodes[node].parent != NONE:
            node = self.sheet.nodes[node].parent
        return node

    def children(self, node: int) -> list[int]:
        """Of a frame, these are the tops of its trees."""
        children = []
        child = node + 1
        while child < self.sheet.nodes[node].after:
            children.append(child)
            child = self.sheet.nodes[child].after
        return children

    def named_parts(self, node: int) -> list[int]:
        parts = []
        for part in self.children(node):
            if not self.sheet.nodes[part].style & SPLICED or self.is_replaced_group(part):
                parts.append(part)
        return parts

    def is_group(self, node: int) -> bool:
        """Whether it is a `_slot` with named parts."""
        return self.sheet.nodes[node].style & SPLICED != 0 and self.sheet.nodes[node].parts > 0

    def is_replaced_group(self, node: int) -> bool:
        """Whether it holds named parts that the speaker went on to correct."""
        return self.sheet.nodes[node].style & REPLACED != 0 and self.sheet.nodes[node].parts > 0

    def gives_way(self, node: int) -> bool:
        """Whether its named parts stand in its place: a group, or a `?rule` with one part."""
        if self.sheet.nodes[node].style & COLLAPSING and self.sheet.nodes[node].parts == 1:
            return True
        return self.is_group(node)

    def path(self, node: int) -> str:
        """The dotted names of the node and of those above it."""
        base = len(self.legend.label_name) + 1
        digits, above = self.sheet.nodes[node].label + 1, self.sheet.nodes[node].parent
        while above != NONE and not digits >> 40:
            if not self.gives_way(above):
                digits = digits * base + self.sheet.nodes[above].label + 1
            above = self.sheet.nodes[above].parent
        if digits < base:
            return self.name(node)
        path = self.legend.paths.get(digits) if above == NONE else None
        if path is None:
            path = self._spelt_path(node)
            if above == NONE and len(self.legend.paths) < MOST_PATHS:
                self.legend.paths[digits] = path
        return path

    def _spelt_path(self, node: int) -> str:
        return ".".join([self.name(step) for step in self.steps(node)])

    def steps(self, node: int) -> list[int]:
        """The nodes whose names make its path."""
        steps = [node]
        node = self.sheet.nodes[node].parent
        while node != NONE:
            if not self.gives_way(node):
                steps.append(node)
            node = self.sheet.nodes[node].parent
        steps.reverse()
        return steps

    def other_value(self, asker: int, path: str) -> Any:
        self.askers = self.askers or set()
        self.askers.add(asker)
        return None if self.others is None else self.others.get(path)

    def canonical(self, node: int) -> str | None:
        """The node's own canonical value, if it has one and no formula."""
        index = self.sheet.nodes[node].value
        if index == NONE:
            return None
        value = self.legend.values[index]
        if type(value) is str:
            return value
        entry = self._entry(node)
        return None if entry is None else entry[0]

    def _entry(self, number: int) -> tuple[str, int, Any] | None:
        """The value of the entry that the node read from a list at run time, and its cost."""
        node = self.sheet.nodes[number]
        if (
            self.entries is None
            or node.value == NONE
            or type(self.legend.values[node.value]) is str
        ):
            return None
        term = self.legend.values[node.value]
        return self.entries[term.subject, node.start, node.end] if term.kind == LISTED else None

    def is_near(self, top: int) -> bool:
        """Whether the node read an entry that is only near to its words."""
        for node in range(top, top if self.entries is None else self.sheet.nodes[top].after):
            entry = self._entry(node)
            if entry is not None and entry[1] == NEAR_COST:
                return True
        return False

    def reference_time(self) -> datetime:
        if not isinstance(self.now, datetime):
            self.now = datetime.fromtimestamp(self.now).replace(microsecond=0)
        return self.now
