"""The records of a derivation. Its nodes are in prefix order: each frame, and then its trees."""

from __future__ import annotations

from slotnet.support.records import Record, record

# Added to the style that a node has from its label.
UNDER_VALUE = 1 << 16  # It has a value of its own, or lies below a node that has.
IS_FRAME = 1 << 17  # Its label is a frame, and its span that of the evoking phrase or `NONE`.
HOLDS_FILLER = 1 << 18  # It is a filler, or has one below it.
HOLDS_CANONICAL = 1 << 19
HOLDS_FORMULA = 1 << 20
HOLDINGS = HOLDS_FILLER | HOLDS_CANONICAL | HOLDS_FORMULA

# The kind of a term of a formula, and what its subject is then.
CONSTANT = 0  # Its value.
PART = 1  # Nothing, but it has a `rule`.
EACH = 2  # The same; or no `rule`, for any part that has a value.
OR = 3
FUNCTION = 4  # The function.
FUNCTION_OF_TODAY = 5  # A function that needs the reference date too.
TEXT, TODAY, NOW = 6, 7, 8
LISTED = 9  # The symbol by which the lattice holds an entry of a list.
CHECK = 10  # A function that also says whether its arguments agree.
OTHER_SLOT = 11  # The path of the slot whose value it is.

# The marks of a word, added up.
IN_STUMBLE = 1  # It may be a filler, the first copy of a repeat, or a cut-off.
IN_EDIT = 2
IN_EVOCATION = 4
IS_TIED = 8  # Another slot or frame would read it as well.
IN_CUE = 16  # A match of the parse needed it as a cue behind it.

SHEET_NODES = 1024
SHEET_WORDS = 2048


@record
class Said(Record):
    """A word of the utterance."""

    start: int
    end: int
    """In characters."""
    traits: int
    marks: int
    hit_end: int
    """Where the shortest hit ends that starts with it, or 0."""


@record
class Node(Record):
    label: int
    style: int
    value: int
    """Its canonical value or formula, or `NONE`."""
    start: int
    end: int
    """Both are positions."""
    parent: int
    """`NONE` at the top of a tree."""
    after: int
    """The node after its last descendant."""
    parts: int
    """How many named parts a path can go on to."""
    listing: int
    """Of the top of a tree. Any other node has its depth here."""


@record
class Pending(Record):
    """A match that is still to be copied, with the node above it."""

    match: int
    parent: int
