"""What a wrong match would cost, given how the search ranks parses.

A rule need not rule out a match that would lose anyway: `"by" _any_words` may run on over the
next slot, since the search prefers to fill both.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from slotnet.learning.phrases import Array
from slotnet.search.ranking import MOST_SLOTS, SLOTS, WORDS, deciding

_SPLITS_A_VALUE = 0.3
_CUTS_ITSELF_SHORT = 0.1
_LOSES_NARROWLY = 0.1


@dataclass
class Truth:
    """The values of the whole corpus, in order of position."""

    start: Array
    end: Array
    slot: Array
    path: Array
    is_listed: Array
    """Whether a list or a form would read it, had this sentence not been seen."""
    is_read: Array
    """Whether a pattern learnt so far reads it."""
    sentence_at: Array

    def index_of(self, start: Array, end: Array) -> Array:
        """Of the value with just these words, or -1."""
        index = np.minimum(np.searchsorted(self.start, start), len(self.start) - 1)
        return np.where((self.start[index] == start) & (self.end[index] == end), index, -1)

    def harm(self, start: Array, end: Array, slot: int, is_open: bool) -> Array:
        """From 0 to 1: how likely a wrong match of the slot is to get into the best parse."""
        first = np.searchsorted(self.end, start, "right")
        last = np.searchsorted(self.start, end, "left")

        def overlapped(amounts: Array) -> Array:
            totals = np.concatenate([[0], np.cumsum(amounts)])
            return np.asarray(totals[last] - totals[first])

        is_own = self.slot == slot
        own = overlapped(is_own)
        filled = np.bincount(self.sentence_at[self.start[is_own]], None, self.sentence_at[-1] + 1)
        slots_won = (filled[self.sentence_at[start]] == own) - (last - first)
        words_won = end - start - overlapped(self.end - self.start)
        rival = np.minimum(first, len(self.start) - 1)
        is_within = (last > first) & (self.start[rival] <= start) & (end <= self.end[rival])
        is_beaten = is_open & (self.is_listed[rival] | self.is_read[rival])
        step = deciding(MOST_SLOTS, {SLOTS: slots_won, WORDS: words_won})
        loses_by_slots = step == deciding(MOST_SLOTS, {SLOTS: -1})
        cases = [
            (is_within & (words_won < 0) & self.is_listed[rival], 0),
            ((words_won >= 0) & (not is_open), 1),
            (step > 0, 1),
            (loses_by_slots & is_within, _LOSES_NARROWLY),
            (loses_by_slots, 0 if is_open else _SPLITS_A_VALUE),
            ((step == 0) & is_beaten, _LOSES_NARROWLY),
            (step == 0, 1),
            (own > 0, _CUTS_ITSELF_SHORT),
        ]
        return np.select([when for when, _ in cases], [harm for _, harm in cases], _SPLITS_A_VALUE)
