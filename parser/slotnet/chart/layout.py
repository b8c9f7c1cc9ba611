"""The records of the chart.

A *run* is one net started at one position. A *match* is a run's best way to reach one end. A *path*
is a way through a net so far, and its *trail* lists, last first, the matches that it has used: its
*links*. A *visit* records that a run has been in a state at a position. Chains end in `NONE`.
"""

from __future__ import annotations

from slotnet.support.records import Bits, Long, Record, record

# The kind of a step, and what its subject is then.
ENTER = 0  # A state.
TRY = 1  # An arc, from which `viable` counts those that are still to be tried.
RESUME = 2  # A call. Its `detail` is the run that it started, which has ended now.
RETURN = 3  # A call. Its `detail` is the next match of the callee to go past.
REPLACE = 4  # An accepting arc. Its `detail` says which part a correction is to replace.

# Flags of a path that hold only until it reads on. Its others are those of `lattice.layout`.
JUST_SKIPPED = 256  # No match may end here.
CUT_SHORT = 512  # The last call had a longer match too.
JUST_CORRECTED = 2048  # A further correction is left to this run, and not to the next callee.
PASSING_FLAGS = JUST_SKIPPED | CUT_SHORT | JUST_CORRECTED

# An entry of the log is its kind, a run, a position, and one or two more numbers.
VISITED = 0  # The state.
CALLED = 1  # The net, and the callee's run.
MATCHED = 2  # The accepting arc.
TESTED = 3  # The condition, and whether it holds.

BUCKETS = 1 << 20
"""Of each hash table. Neighbouring keys get neighbouring buckets, so few pages are ever used."""


@record
class State(Record):
    kind: int
    bit: int
    first_arc: int
    count: int


@record
class Arc(Record):
    kind: int
    label: int
    target: int


@record
class Condition(Record):
    kind: int
    is_negated: int
    cue: int
    rival: int


@record
class Step(Record):
    """A path that is still to be followed."""

    viable: Bits
    kind: int
    subject: int
    detail: int
    run: int
    position: int
    cost: int
    trail: int
    flags: int


@record
class Run(Record):
    net: int
    mode: int
    start: int
    first_match: int
    last_match: int
    """Its matches are chained in the order of preference."""
    nearest_end: int
    furthest_end: int
    bucket: int
    next: int


@record
class Match(Record):
    run: int
    """`NONE` if no net made it. For a substituted word, `trail` is `NONE` and `next` its symbol."""
    start: int
    end: int
    cost: int
    flags: int
    arc: int
    """The arc that accepted it, which holds its label and value."""
    trail: int
    next: int


@record
class Link(Record):
    match: int
    previous: int
    call: int
    """The arc that made it, or `NONE`."""


@record
class Visit(Record):
    run: int
    state: int
    position: int
    cost: int
    trail: int
    revisits: int
    bucket: int
    next: int


@record
class LookBack(Record):
    """A run has found a cue behind a position."""

    run: int
    position: int
    cue: int


@record
class CueSearch(Record):
    """How far a cue has been looked for."""

    origin: Long
    """The number that stands for position 0 in its row of last ends."""
    scanned: int
    """The row has the ends of all matches that start before this position."""
    carried: int
    """Up to this position, each place in the row has the latest end so far."""
    asked: int
    found: int
    """From `asked` on, the cue first starts at `found`."""
