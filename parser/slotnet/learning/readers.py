"""What a slot is read with: its sources of values, and the patterns round them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from slotnet.learning.patterns import Candidates, Pattern, Side
from slotnet.learning.phrases import Array
from slotnet.learning.word_classes import (
    Path,
    SlotKey,
    WordClass,
)

LISTED, WORD_LIKE, ANY = "listed", "word-like", "any"


class Source(NamedTuple):
    """One way to read a value."""

    path: Path
    word_class: WordClass
    part: str


@dataclass
class Reader:
    """The patterns of a slot that read lists, or those that read one wildcard."""

    slot: SlotKey
    sources: list[Source]
    candidates: Candidates
    start: Array
    end: Array
    source: Array
    truth: Array
    """The value that each candidate rightly reads, or -1."""
    is_fair: Array
    """Whether it would be a candidate, had its sentence not been seen."""
    harm: Array
    patterns: list[Pattern] = field(default_factory=list)

    @property
    def is_open(self) -> bool:
        return self.sources[0].part == ANY

    def rightly_read(self, pattern: Pattern) -> Array:
        return np.asarray(self.candidates.matching([pattern]) & (self.truth >= 0))

    def sources_of(self, pattern: Pattern) -> list[Source]:
        """Those that the pattern reads. A word-like one must have been right in it."""
        numbers = pattern.get((Side.SOURCE, True), range(len(self.sources)))
        right = set(self.source[self.rightly_read(pattern)].tolist())
        kept = [
            one
            for number, one in enumerate(self.sources)
            if number in numbers
            and (one.part != WORD_LIKE or (number in right and one.word_class.word_like))
        ]
        return sorted(kept, key=lambda one: (one.part, one.path))
