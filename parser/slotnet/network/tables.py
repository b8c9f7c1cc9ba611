"""The compiled form of a domain: flat arrays of integers, and the strings that they index.

Arrays that share a prefix are columns of one table: `arc_kind[a]`, `arc_label[a]` and
`arc_target[a]` describe arc `a`. An array named `x_ys` holds ranges: the ys of `x` are the rows
from `x_ys[x]` up to `x_ys[x + 1]`.

A *symbol* is a word's key or a pattern. Looking ahead sees only its *class*.
A *root* is a net that is tried at every position: a slot, a frame's evoking phrases, the
separators, the editing phrases, weighted cues, or by the precise parser a frame's sentences. An
*entry* is any net that is run from outside: first the roots, then the fillers, then the *cues* that
conditions look for. A *listing* is a request's use of a slot, be it through an inner frame.
"""

from __future__ import annotations

import json
import sys
import zlib
from array import array
from dataclasses import dataclass, field, fields
from functools import partial
from typing import Any

NONE = -1

UNKNOWN = 0
"""The symbol that no arc reads. Its class is that of every unknown word."""

# What a word tells of the topic: nothing, that it is the domain's, or that it is another.
COMMON, OWN, FOREIGN = range(3)

# The kind of a state.
PLAIN = 0  # One word leads to it, from one state.
JOIN = 1  # Paths may meet in it.
FINAL = 2  # All that it does is accept.

# The kind of an arc, and what its label and target are then.
WORD = 0  # The symbol that it reads; the next state.
BRANCH = 1  # The first of its branches; the end of its branches.
CALL = 2  # The net that it calls; the next state.
CONDITION = 3  # The condition that it tests; the next state.
ACCEPT = 4  # The label of the match; its value, or NONE.
WILDCARD = 5  # 1 for a gap, else 0; the next state.

# The kind of a condition.
FOLLOWED_BY, PRECEDED_BY, LAST_CUE, NEXT_CUE, AT_START, AT_END = range(6)

# The role of a root.
SLOT, EVOKING, SEPARATOR, EDITING, SENTENCE, CUE = range(6)

# The style of a label: any of these, added up.
SPLICED = 1  # `_rule`: it leaves no node.
LEAF = 2  # `!rule`: the path stops at it.
COLLAPSING = 4  # `?rule`: a lone named part takes its place.
FILLER = 8  # Words that were skipped.
KEPT = 16  # A formula names it, so under one it leaves a node even if it is spliced.
REPLACED = 32  # A filler that holds what the speaker went on to correct.
MOVED = 64  # Added to REPLACED if the correction was said only after the parts that follow.
WILD = 128  # A wildcard.
GAP = 256  # A filler whose words were meant.

BLOCK = 64
"""Bits in a block. The chart divides by it as `>> 6`, and takes the remainder as `& 63`."""
NEIGHBOUR_BLOCKS = 4

_column = partial(array, "i")
_bits = partial(array, "Q")


@dataclass(repr=False, eq=False)  # Making those methods would slow every start.
class Tables:
    """One domain, ready for the search."""

    words: list[str] = field(default_factory=list)
    """The key of each symbol, or "" for a symbol that is no word."""
    patterns: dict[str, int] = field(default_factory=dict)
    """The symbol of each regular expression."""
    risky_patterns: list[int] = field(default_factory=list)
    """Those that may backtrack for long, and so are timed."""
    pattern_shapes: list[Any] = field(default_factory=list)
    """For each pattern in turn, its `Shape`."""
    word_patterns: list[int] = field(default_factory=list)
    """Those that spell out a stem, so that their words are the domain's own."""
    loose_words: dict[str, list[int]] = field(default_factory=dict)
    """The symbols that a key reads when accents and apostrophes are left out of them."""
    same_words: dict[str, list[int]] = field(default_factory=dict)
    """Other symbols that a key also reads."""
    contractions: list[str] = field(default_factory=list)
    """Common words that keep their apostrophe, so that "we'd" is no day of the week."""
    endings: list[str] = field(default_factory=list)
    spellings: dict[str, str] = field(default_factory=dict)
    numerals: dict[str, list[str]] = field(default_factory=dict)
    """Both as in a `Domain`, for lists that are set at run time."""
    list_symbols: dict[str, int] = field(default_factory=dict)
    """By the name of a list: the symbol that stands for an entry found at run time."""
    list_names: dict[str, list[str]] = field(default_factory=dict)
    """By a name that `with_lists` takes: the lists that it may stand for, used by a slot or not."""
    entries: dict[str, list[Any]] = field(default_factory=dict)
    context: dict[str, Any] = field(default_factory=dict)
    """Both as in a `Domain`."""
    id_lists: list[str] = field(default_factory=list)
    near_lists: dict[str, list[Any]] = field(default_factory=dict)
    """By the name of a list: its kind of nearness, its phrases, and their values."""
    hesitations: list[int] = field(default_factory=list)
    marks: list[int] = field(default_factory=list)
    articles: list[int] = field(default_factory=list)
    part_kinds: list[list[int]] = field(default_factory=list)
    """Each symbol that can be a part of a word, with its kind. `words.parts` explains that."""
    plain_part_kinds: list[list[int]] = field(default_factory=list)
    """The same, for a word that has no apostrophe."""
    reads_stumbles: bool = False
    fragment_model: list[str] = field(default_factory=list)
    """Its path, from the bundled grammars, and its fingerprint; if fragments are looked for."""
    usual_fragments: list[str] = field(default_factory=list)
    rejects: bool = False
    common_words: list[str] = field(default_factory=list)
    related_words: list[str] = field(default_factory=list)
    """Both are keys, as in a `Domain`."""
    function_words: list[int] = field(default_factory=list)
    """The symbols that add nothing to a parse's score."""
    reads_as_phoenix: bool = False
    reads_exactly: bool = False
    language: str = ""
    symbol_class: array[int] = field(default_factory=_column)

    net_start: array[int] = field(default_factory=_column)
    net_states: array[int] = field(default_factory=_column)
    net_group: array[int] = field(default_factory=_column)
    """Nets that can reach each other before reading a word share a group. Others have NONE."""
    entry_net: array[int] = field(default_factory=_column)
    filler_entry: int = NONE
    filler_arc: int = NONE
    replaced_arc: int = NONE
    moved_arc: int = NONE
    substituted_arc: int = NONE
    """Accepting arcs of no state, which label the matches that no net makes."""

    block_count: int = 0
    entry_blocks: int = 0
    viable: array[int] = field(default_factory=_bits)
    """A row of `block_count` blocks for each class, and a last in which all bits are set.

    A block is three numbers: the bits for which a word of the class is enough, can come first, and
    can come second. The first `entry_blocks` have a bit for each entry. In as many more, a word is
    enough if it is one of those that the entry needs somewhere. In `NEIGHBOUR_BLOCKS` more, some
    bit is viable for any two words that one match can read in a row. The bits of arcs follow.
    """

    state_kind: array[int] = field(default_factory=_column)
    state_bit: array[int] = field(default_factory=_column)
    """The bit of its first arc, which the others follow. NONE if they are not filtered."""
    state_arcs: array[int] = field(default_factory=_column)
    """A state's arcs are in the order of preference, which is the order of the grammar file."""
    arc_kind: array[int] = field(default_factory=_column)
    arc_label: array[int] = field(default_factory=_column)
    arc_target: array[int] = field(default_factory=_column)
    branch_symbol: array[int] = field(default_factory=_column)
    """Sorted within the branches of an arc."""
    branch_target: array[int] = field(default_factory=_column)

    condition_kind: array[int] = field(default_factory=_column)
    condition_negated: array[int] = field(default_factory=_column)
    condition_cue: array[int] = field(default_factory=_column)
    condition_rival: array[int] = field(default_factory=_column)
    """Both are entries, or NONE."""

    label_name: list[str] = field(default_factory=list)
    label_style: array[int] = field(default_factory=_column)
    label_rules: list[list[str]] = field(default_factory=list)
    """The names by which a formula knows a match with the label."""
    values: list[Any] = field(default_factory=list)
    """Canonical values, which are text, and formulas."""
    has_formulas: bool = False

    root_role: array[int] = field(default_factory=_column)
    root_frame: array[int] = field(default_factory=_column)
    """The frame of an evoking phrase or a sentence."""
    root_identity: array[int] = field(default_factory=_column)
    """Slots that are reported under one name are one slot: this is the first such root."""
    root_name: list[str] = field(default_factory=list)
    root_answer: array[int] = field(default_factory=_column)
    """The net of a slot without its carriers."""
    root_counts: array[int] = field(default_factory=_column)
    """0 for a slot that is only ever a fallback."""
    root_is_open: array[int] = field(default_factory=_column)
    """Whether a match of it may hold a wildcard."""
    root_priority: list[int] = field(default_factory=list)
    """A slot's place among the priority levels in use, from 0 for the least preferred."""
    root_listings: array[int] = field(default_factory=_column)
    """Sorted by frame."""
    root_shadows: array[int] = field(default_factory=_bits)
    """For each slot, a block for each 64 roots: those whose match inside one of its own is of no
    use in any frame. It is empty if there are very many slots."""

    listing_frame: array[int] = field(default_factory=_column)
    listing_order: array[int] = field(default_factory=_column)
    """The slot's place in its frame, for ties."""
    listing_counts: array[int] = field(default_factory=_column)
    """0 for a fallback slot."""
    listing_repeats: array[int] = field(default_factory=_column)
    listing_rank: array[int] = field(default_factory=_column)
    """The slots of a frame that have one priority, and all count or all do not, share a rank."""

    frame_names: list[str] = field(default_factory=list)
    """Those of the requests. Inner frames have only a form."""
    forms: list[dict[str, Any]] = field(default_factory=list)
    """The fields of each `Form`."""
    columns: dict[str, dict[str, dict[str, str]]] = field(default_factory=dict)
    """By the reported name of a rule, and then by its value: the cells that go with that."""
    has_one_request: bool = False
    has_gaps: bool = False
    cue_weights: list[Any] = field(default_factory=list)
    """For each weighted cue: the index of its value, and each frame with its weight there."""
    frame_slots: list[list[str]] = field(default_factory=list)
    frame_required: list[list[str]] = field(default_factory=list)
    frame_negated_by: list[list[str]] = field(default_factory=list)
    any_slot: list[str] = field(default_factory=list)
    """All four hold reported names too."""
    frame_has_slots: array[int] = field(default_factory=_column)
    default_frame: int = NONE
    needs_evoking: bool = False
    ranks_by_words: bool = False
    nbest: dict[str, Any] = field(default_factory=dict)
    has_sentences: bool = False
    is_one_sentence: bool = False
    """Whether it ranks as hassil does."""
    symbol_ending: array[int] = field(default_factory=_column)
    ending_roots: array[int] = field(default_factory=_bits)
    """If so: where each symbol's row starts; and rows with a bit for each root that can end so."""
    best_slot: str = ""
    provisos: list[dict[str, Any]] = field(default_factory=list)
    root_proviso: array[int] = field(default_factory=_column)
    frame_proviso: array[int] = field(default_factory=_column)
    """Both may be NONE."""
    net_attributes: list[Any] = field(default_factory=list)
    """Each net that has attributes, with them."""
    precise: dict[str, float] = field(default_factory=dict)
    negations: list[str] = field(default_factory=list)
    number_words: list[str] = field(default_factory=list)
    word_roles: dict[str, int] = field(default_factory=dict)
    symbol_roles: array[int] = field(default_factory=_column)
    """Both hold the bits of `words.roles`. The first is by a loose key."""
    value_checksums: array[int] = field(default_factory=_column)
    """Of the entries, and of the phrases of named rules, that have several words. In order."""
    scope_phrases: dict[str, list[str]] = field(default_factory=dict)
    whole_classes: dict[str, list[str]] = field(default_factory=dict)
    wholes: dict[str, dict[str, list[list[list[str]]]]] = field(default_factory=dict)
    """All three are as in a `Domain`."""
    confusions: dict[str, list[int]] = field(default_factory=dict)
    """By the key that was heard: the symbols that may have been said."""

    def arcs_of(self, net: int) -> range:
        first, end = self.net_states[net], self.net_states[net + 1]
        return range(self.state_arcs[first], self.state_arcs[end])

    def to_bytes(self) -> bytes:
        """A checksum, a line of JSON with all but the arrays, then the arrays."""
        contents = {column.name: getattr(self, column.name) for column in fields(self)}
        arrays = {name: value for name, value in contents.items() if isinstance(value, array)}
        contents.update({name: len(value) * value.itemsize for name, value in arrays.items()})
        header = json.dumps([sys.byteorder, contents], separators=(",", ":")).encode()
        body = b"".join([header, b"\n", *(value.tobytes() for value in arrays.values())])
        return zlib.crc32(body).to_bytes(4) + body

    @classmethod
    def from_bytes(cls, data: bytes) -> Tables:
        """The inverse of `to_bytes`. Raises ValueError if the data is damaged."""
        view = memoryview(data)
        if zlib.crc32(view[4:]).to_bytes(4) != data[:4]:
            raise ValueError("wrong checksum")
        offset = data.index(b"\n", 4) + 1
        contents: dict[str, Any]
        byteorder, contents = json.loads(data[4:offset])
        tables = cls()
        if byteorder != sys.byteorder or list(contents) != [column.name for column in fields(cls)]:
            raise ValueError("another layout")
        for name, value in contents.items():
            column = getattr(tables, name)
            if isinstance(column, array):
                column.frombytes(view[offset : offset + value])
                offset += value
            else:
                setattr(tables, name, value)
        return tables
