"""The records of the search.

A *hit* is a match of a slot, and an *evocation* a match of an evoking phrase. A *set phrase* is an
evocation of a frame that has no slots, such as "thank you". A *candidate* is a match as one frame
would use it. A *hypothesis* is a parse of the words so far: its parent, and one more *choice*.
"""

from __future__ import annotations

from slotnet.support.records import Bits, Record, record

ANSWER = 1024
"""A flag of a hit, beside those of `lattice.layout`: it is of a slot without its carriers."""

# Costs in a precise parse, where `lattice.layout.PENALTY` is a penalty of 1.
FIRST_SKIP, LAST_SKIP, LONE_SLOT, UNSKIPPABLE = 95_000, 105_000, 110_000, 1_000_000
SEPARATOR_WORTH = 1

EMPTY = 0
"""The hypothesis with no choices. It also ends a chain of them."""

FLAT = 0
"""The nest of a request that has no inner frames."""
BY_REQUEST = -1_000_000
"""In place of the gain of a move: the request itself takes the match."""

# The fate of a hit. The search sees it only if it is `LIVE`.
LIVE = 0
IN_SET_PHRASE = 1
MISHEARD = 2  # It skips or respells a word that another hit reads.
STUMBLE = 3  # It is no more than a cut-off, or the first copy of a repeat.
GAVE_WAY = 4  # Its words went to the slot that was asked for.
UNASKED = 5  # It is an answer that was not taken.


@record
class Hit(Record):
    root: int
    match: int
    start: int
    end: int
    cost: int
    flags: int
    fate: int
    was_offered: int
    """Whether it has been a candidate of some frame, after those inside others were dropped."""


@record
class Evocation(Record):
    frame: int
    start: int
    end: int


@record
class Candidate(Record):
    hit: int
    """`NONE` for a sentence."""
    match: int
    listing: int
    frame: int
    start: int
    end: int
    words: int
    """What it adds to the total of words."""
    order: int
    """Its place in the frames file."""
    opening: int
    """The place in that file of the frame that it may open, or `NONE` if it may open none."""
    counts: int
    bit: int
    """That of its slot in `Hypothesis.filled`, or `NONE` if the slot has no other candidate."""
    is_last: int
    """Whether its slot has no later candidate."""


@record
class Standing(Record):
    """How a candidate lies among those that it overlaps."""

    is_inner: int
    is_whole: int
    is_firm: int
    left: int
    right: int
    """It may have to give up its words before `left`, or from `right` on. Both may be `NONE`."""
    gives_way_at: int
    starts_late: int


@record
class Hypothesis(Record):
    filled: Bits
    """A bit for each slot of the current frame that is filled and could be filled again."""
    parent: int
    depth: int
    next: int
    beaten: int
    """How many hypotheses are sure to do better."""
    frame: int
    evocation: int
    evoked_at: int
    """The current frame cannot end before its evocation."""
    opened_for: int
    """The start of the last evocation for which this was given a next frame."""
    opening: int
    """As in a candidate; `NONE` if the last choice opened no frame."""
    nest: int
    move: int
    """Both are as in `nests`. The move is that of the last choice, or `NONE`."""
    taken: Candidate
    """It has no hit and no match if the last choice only opened a frame."""


@record
class Choice(Record):
    """A step of a finished parse: it opens its `frame` and takes its `match`, if it has them."""

    frame: int
    evoked_start: int
    evoked_end: int
    hit: int
    match: int
    listing: int
    move: int
