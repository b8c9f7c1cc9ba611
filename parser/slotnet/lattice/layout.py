"""The records of a lattice.

A *position* is a point between words: 0 before the first, and `size` after the last. Three kinds of
edge lead from a position to a later one. A *reading* lets a net read a symbol. A *skip* passes over
words that may not have been meant. A *correction* passes over an editing phrase.

A word that may have parts is cut wherever one could end. Each piece counts as a word here, and so
does the *joint* between two pieces, which only a `_join` reads. The first has the word's traits.
"""

from __future__ import annotations

from slotnet.support.records import Bits, Record, record

WORD_WORTH = 16
"""What a word adds to a parse. Skipping it costs as much, and an inexact reading costs 1."""
NEAR_COST = 4
HALF_A_REPEAT = 4096
"""In hassil's order, the cost of a wildcard that has only some of the words of a repeat."""
PENALTY = 100_000
"""The cost of a penalty of 1 in a precise parse. Beside it, the other costs only settle ties."""
SUBSTITUTION_COST = 90_000

# How words were heard. An edge has some of these flags, and a match has those of all its edges.
SKIPS = 1  # Words were skipped.
REPEATED = 2  # They were the first copy of a repeat.
DOUBTED = 4  # They were a word of the grammar that may be a cut-off.
CORRECTED = 8  # A part was corrected.
NEAR = 16  # Words were read as an entry that they are only near to.
SUBSTITUTED = 32  # A word was read as one that it is often mistaken for.
OPEN = 64  # A wildcard read words.
CUED = 128  # A condition needed a cue that came earlier.

# The traits of a word, added up. Its roles, from `words.roles`, are among them.
CONTINUES = 1  # The next word is of the same chunk.
IS_NOISE = 2  # A hesitation or a marked cut-off, which no wildcard keeps.
IS_MARK = 4
IS_NUMBER = 8
IS_JOINT = 16  # It stands between two parts of a word, and is a mark too.
IS_CHARACTER = 32  # A letter or a digit.
IS_OWN = 64  # It tells of the domain's topic, as a foreign word tells of another.
IS_FOREIGN = 128
IS_CUT_OFF = 256  # It is marked so, or it is a suspect that nothing reads.
OFTEN_CUT_OFF = 512  # It is in no phrase, and the detector knows it as a fragment.
IS_SYLLABLE = 1024  # It is in a phrase, but has two letters and is known as a fragment too.
HAS_LONG_READING = 2048
HAS_DETOUR = 4096  # A skip or a correction starts before it.
IS_MEETING = 8192  # An edge that is not one word long ends before it.
HAS_CORRECTION = 16384
MAY_STUMBLE = 32768  # It comes again within three words, or the next begins as it does.

IN_NO_PHRASE = 1 << 30
"""A word that is read only inexactly or by a pattern has this spelling, or a higher one."""

LATER_PIECE = IN_NO_PHRASE - 1
"""The spelling of a joint, and of the piece after it."""

BLANK = 0
"""The known word that is copied to the last position."""
CACHE_SLOTS = 65521
"""Of the hash table of chunks. It is a prime."""
MOST_CACHED_WORDS = 32768
LONGEST_REPEAT = 3
LONGEST_UNSPACED_REPEAT = 40
"""In a script with no spaces, each character is a word."""
MOST_PIECES_OF_A_REPEAT = 7
"""For each of its words, with the joints, if its first copy is to evoke and cue nothing."""
MOST_SKIPS_IN_A_ROW = 4
"""A skip into a longer run leads to this many before its end, so that no path walks it all."""


@record
class Word(Record):
    """The word after a position, and the edges that start there. The last position has a blank."""

    start: int
    end: int
    """In characters."""
    row: int
    next_row: int
    """Where the rows of lookahead start that stand for this word, and for what may come next."""
    traits: int
    reading: int
    """The first of a chain, or `NONE`."""
    skip_end: int
    skip_flags: int
    correction: int
    """Where the words after an editing phrase start. It and `skip_end` may be `NONE`."""
    before_skips: int
    """Where the run of skips starts that ends here."""
    before_fillers: int
    """The same, without those that are `DOUBTED` or `REPEATED`."""
    spelling: int
    """A number that two known words share if they are spelt alike; `NONE` for an unknown word."""
    topic: int
    known: int
    """Its index among the words that have been looked up."""
    initial: int
    second: int
    """The codes of its first two characters without case, or 0 for one that it lacks."""


@record
class Reading(Record):
    symbol: int
    length: int
    """In words."""
    cost: int
    flags: int
    next: int


@record
class CachedChunk(Record):
    """A short ASCII chunk that has been looked up. An empty slot has no `head`."""

    head: Bits
    tail: Bits
    """Its first and its next nine characters, at seven bits each."""
    word: int
    """The index of its first word, or `NONE`."""


@record
class Lookahead(Record):
    """A block of a row of `Tables.viable`."""

    enough: Bits
    first: Bits
    second: Bits
