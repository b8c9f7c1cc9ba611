"""Drop the hits that rest on the less likely way to hear a word.

A word that a hit reads as it was said is no editing phrase, no near match and no cut-off. A word
that would fill a slot only because the speaker stumbled over it fills none.
"""

from __future__ import annotations

from typing import Any

from slotnet.lattice.layout import (
    CORRECTED,
    DOUBTED,
    IS_NUMBER,
    IS_SYLLABLE,
    NEAR,
    OPEN,
    REPEATED,
)
from slotnet.network.tables import NONE, Tables
from slotnet.search.hits import Hits
from slotnet.search.layout import ANSWER, LIVE, MISHEARD, STUMBLE


class Hearings:
    """Sets the fate of hits, in an utterance that can be heard in several ways."""

    def __init__(self, tables: Tables, hits: Hits) -> None:
        self._hits = hits
        self._lattice = hits.lattice
        self._forest = hits.chart.forest
        self._values = tables.values

    def settle(self, edits: dict[int, int] | None) -> None:
        hits = self._hits
        may_override = hits.flags & (CORRECTED | NEAR)
        is_read = hits.read_words(OPEN | CORRECTED | NEAR | ANSWER) if may_override else bytearray()
        for hit in range(hits.count):
            if self._overrides_read_word(hit, is_read, edits) or self._skips_real_word(hit):
                hits.all[hit].fate = MISHEARD
            elif hits.all[hit].fate == LIVE and self._is_stumble(hit):
                hits.all[hit].fate = STUMBLE

    def _overrides_read_word(
        self, number: int, is_read: bytearray, edits: dict[int, int] | None
    ) -> bool:
        """The "no" of "no stops" corrects nothing, and an exact match wins over a near one."""
        hit = self._hits.all[number]
        if hit.flags & CORRECTED and edits is not None:
            self._forest.budget.spend(hit.end - hit.start)
            for position in range(hit.start, hit.end):
                if is_read[position] and position in edits:
                    return True
        for part in self._forest.tree_of(hit.match) if hit.flags & NEAR else ():
            match = self._forest.matches[part]
            if match.flags & NEAR and match.trail == NONE and any(is_read[match.start : match.end]):
                return True
        return False

    def _skips_real_word(self, number: int) -> bool:
        hit = self._hits.all[number]
        for part in self._forest.tree_of(hit.match) if hit.flags & DOUBTED else ():
            skip = self._forest.matches[part]
            if skip.run == NONE and skip.flags & DOUBTED and self._is_word(skip.start, number):
                return True
        return False

    def _is_word(self, position: int, closer: int) -> bool:
        """For a suspect that a hit skips. It is a word if another hit reads on from it as far, as
        in "leaving to toronto", or has it as a value like the next: "with pepper pepperoni"."""
        hits = self._hits
        for number in range(hits.first_from[hits.all[closer].start], hits.first_from[position + 1]):
            other = hits.all[number]
            if other.start == position and other.end >= hits.all[closer].end:
                if not other.flags & OPEN:
                    return True
            elif other.end == position + 1 and self._are_two_of_a_kind(number, closer):
                return True
            self._forest.budget.left -= 1
        return False

    def _is_stumble(self, number: int) -> bool:
        hits, hit = self._hits, self._hits.all[number]
        word = self._lattice.words[hit.start]
        if (
            hit.end != self._lattice.word_after(hit.start)
            or word.skip_end != hit.end
            or hit.end == self._lattice.size
            or hit.flags & OPEN
        ):
            return False
        if word.skip_flags & REPEATED:  # A number is often said twice on purpose.
            return not word.traits & IS_NUMBER and self._has_hit_at_next_copy(hit.start)
        if not word.skip_flags & DOUBTED:
            return False
        is_stumble = False
        for later in range(hits.first_from[hit.end], hits.first_from[hit.end + 1]):
            following = hits.all[later]
            self._forest.budget.left -= 1
            if not following.flags & OPEN:
                if self._are_two_of_a_kind(number, later):
                    return False
                is_same_slot = hits.root_identity[following.root] == hits.root_identity[hit.root]
                is_stumble = is_stumble or is_same_slot or not hits.root_counts[hit.root]
        return is_stumble

    def _has_hit_at_next_copy(self, first: int) -> bool:
        hits, lattice, start = self._hits, self._lattice, self._lattice.word_after(first)
        spelling = lattice.words[first].spelling
        while lattice.words[start].spelling != spelling and lattice.words[start].skip_end != NONE:
            start = lattice.words[start].skip_end
        for later in range(hits.first_from[start], hits.first_from[min(start + 1, lattice.size)]):
            self._forest.budget.left -= 1
            if not hits.all[later].flags & OPEN:
                return True
        return False

    def _are_two_of_a_kind(self, first: int, second: int) -> bool:
        """Whether one rule reads the last word of a hit and the next word, as different values."""
        forest, position = self._forest, self._hits.all[first].end - 1
        traits = self._lattice.words[position].traits
        if self._hits.all[first].flags & OPEN or traits & (IS_NUMBER | IS_SYLLABLE):
            return False
        label, value, start, has_parts = self._reader(self._hits.all[first].match, position)
        other_label, other_value, other_start, _ = self._reader(
            self._hits.all[second].match, position + 1
        )
        forest.budget.left -= 8
        is_same = value == other_value != NONE and _is_fixed(self._values[value])
        is_own_value = other_start == position + 1 or (other_start == start and not has_parts)
        return label == other_label != NONE and is_own_value and not is_same

    def _reader(self, number: int, position: int) -> tuple[int, int, int, bool]:
        """Of the matches over a word: the innermost name and value; and of the inner of those
        two, where it starts and whether it has parts."""
        forest = self._forest
        label = value = start = trail = NONE
        while number != NONE:
            match = forest.matches[number]
            if forest.is_named(number):
                label, start, trail = forest.arc_label[match.arc], match.start, match.trail
            if forest.arc_value[match.arc] != NONE:
                value, start, trail = forest.arc_value[match.arc], match.start, match.trail
            number, link = NONE, match.trail
            while link != NONE:
                part = forest.matches[forest.links[link].match]
                if part.start <= position < part.end:
                    number = forest.links[link].match
                link = forest.links[link].previous
                forest.budget.left -= 1
        return label, value, start, trail != NONE


def _is_fixed(value: Any) -> bool:
    """Whether a canonical value or a formula is the same for any words."""
    return type(value) is str or value[0] in ("constant", "decimal", "truth")
