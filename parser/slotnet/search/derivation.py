"""A parse, copied out of the chart as numbers. Results are built from it when they are read."""

from __future__ import annotations

from array import array
from datetime import datetime
from typing import Any

from slotnet.network.tables import COLLAPSING, NONE, REPLACED, SPLICED, Tables
from slotnet.search.columns import column, grown
from slotnet.search.layout import AFTER, END, LABEL, NODE_SIZE, PARENT, PARTS, START, STYLE, VALUE
from slotnet.search.live_lists import NEAR_COST
from slotnet.search.terms import LISTED, Term
from slotnet.search.verdicts import Verdict

_LEGEND_FIELDS = (
    *("label_name", "label_rules", "values", "has_formulas", "frame_names"),
    *("frame_repeatable", "listing_repeats", "reads_as_phoenix", "ranks_by_words", "has_sentences"),
)


class Legend:
    """What the numbers in a derivation stand for."""

    def __init__(self, tables: Tables) -> None:
        self._source = Tables(**{name: getattr(tables, name) for name in _LEGEND_FIELDS})
        """All that a pickled parse needs of its domain."""
        self.label_name = tables.label_name
        numbers: dict[str, int] = {}
        self.values: list[Any] = [
            one if type(one) is str else Term(one, numbers) for one in tables.values
        ]
        names = [name for rules in tables.label_rules for name in [*rules, "", ""][:2]]
        self.label_rules = array("i", [numbers.get(name, NONE) for name in names])
        """By label: the numbers by which terms know its rule and its alias."""
        self.has_formulas = tables.has_formulas
        self.has_sentences = tables.has_sentences
        self.frame_names = tables.frame_names
        self.frame_repeatable = tables.frame_repeatable
        self.listing_repeats = tables.listing_repeats
        self.drops_words = tables.reads_as_phoenix
        self.replaces = not tables.ranks_by_words

    def __reduce__(self) -> tuple[Any, ...]:
        return Legend, (self._source,)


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
    fragments: list[int] | None
    """The positions of the words that were cut off."""
    first_correction: int
    """The position after the first editing phrases, if there are any."""
    entries: dict[tuple[int, int, int], tuple[str, int]] | None
    """By symbol, start and end: the entries of lists that were looked up at run time."""
    verdict: Verdict | None
    """Set in a precise parse."""
    now: datetime | float
    """The reference time, or until it is needed the time stamp of the parse."""

    def __reduce__(self) -> tuple[Any, ...]:
        # The rest of the sheet tells of other utterances, and must not travel with this one.
        own = [self.sheet.numbers[index] for index in range(self.first_word, self.nodes_end)]
        bounds = self.first_word, self.first_choice, self.first_node, self.nodes_end
        state = self.legend, self.text, self.words_read, self.separators, self.edits, self.verdict
        return (
            Derivation,
            (),
            (own, bounds, state, self.entries, self.now, self.first_correction, self.fragments),
        )

    def __setstate__(self, pickled: tuple[Any, ...]) -> None:
        own, bounds, state, self.entries, self.now, self.first_correction, self.fragments = pickled
        self.first_word, self.first_choice, self.first_node, self.nodes_end = bounds
        self.legend, self.text, self.words_read, self.separators, self.edits = state[:5]
        self.verdict = state[5]
        self.sheet = Sheet(column(self.first_word) + array("i", own))

    def without_frames(self) -> Derivation:
        empty = Derivation.__new__(Derivation)
        empty.legend, empty.text, empty.sheet = self.legend, self.text, self.sheet
        empty.first_word, empty.words_read, empty.now = self.first_word, 0, self.now
        empty.first_choice = empty.first_node = empty.nodes_end = self.first_choice
        empty.separators = empty.edits = empty.entries = None
        empty.verdict = self.verdict
        empty.fragments, empty.first_correction = self.fragments, 0
        return empty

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

    def is_of_rule(self, node: int, rule: int) -> bool:
        first = 2 * self.field(node, LABEL)
        return self.legend.label_rules[first] == rule or self.legend.label_rules[first + 1] == rule

    def style(self, node: int) -> int:
        return self.field(node, STYLE)

    def named_parts(self, node: int) -> list[int]:
        parts = []
        part = node + NODE_SIZE
        while part < self.field(node, AFTER):
            if not self.style(part) & SPLICED or self.is_replaced_group(part):
                parts.append(part)
            part = self.field(part, AFTER)
        return parts

    def is_group(self, node: int) -> bool:
        """Whether it is a `_slot` with named parts."""
        return self.style(node) & SPLICED != 0 and self.field(node, PARTS) > 0

    def is_replaced_group(self, node: int) -> bool:
        """Whether it holds named parts that the speaker went on to correct."""
        return self.style(node) & REPLACED != 0 and self.field(node, PARTS) > 0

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

    def canonical(self, node: int) -> str | None:
        """The node's own canonical value, if it has one and no formula."""
        index = self.field(node, VALUE)
        if index == NONE:
            return None
        value = self.legend.values[index]
        if type(value) is str:
            return value
        entry = self.entry(node)
        return None if entry is None else entry[0]

    def entry(self, node: int) -> tuple[str, int] | None:
        """The value of the entry that the node read from a list at run time, and its cost."""
        index = self.field(node, VALUE)
        if self.entries is None or index == NONE or type(self.legend.values[index]) is str:
            return None
        term = self.legend.values[index]
        if term.kind != LISTED:
            return None
        return self.entries[term.subject, self.field(node, START), self.field(node, END)]

    def is_near(self, top: int) -> bool:
        """Whether the node read an entry that is only near to its words."""
        if self.entries is not None:
            for node in range(top, self.field(top, AFTER), NODE_SIZE):
                entry = self.entry(node)
                if entry is not None and entry[1] == NEAR_COST:
                    return True
        return False

    def reference_time(self) -> datetime:
        if not isinstance(self.now, datetime):
            self.now = datetime.fromtimestamp(self.now).replace(microsecond=0)
        return self.now

    def words(self, start: int, end: int) -> str:
        """The text between two positions."""
        return self.text[self.word_start(start) : self.word_end(end)] if start < end else ""
