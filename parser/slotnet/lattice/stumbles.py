"""Add a skip for each place where the speaker may have stumbled: a repeat, or a cut-off.

A word is *suspect* if it may be a cut-off though nothing marks it: the next word begins with it, or
it is in no phrase and the detector of fragments says so. A suspect can still be read.
"""

from __future__ import annotations

from slotnet.lattice.lattice import Lattice
from slotnet.lattice.layout import (
    DOUBTED,
    HAS_DETOUR,
    IS_CHARACTER,
    IS_CUT_OFF,
    IS_NOISE,
    IS_NUMBER,
    LATER_PIECE,
    MAY_STUMBLE,
    OFTEN_CUT_OFF,
    REPEATED,
)
from slotnet.network.tables import COMMON, NONE, Tables
from slotnet.support.bundled import GRAMMARS
from slotnet.words.roles import IS_NEGATION
from slotnet.words.tokens import word_of

MOST_COPIES = 4
"""More copies in a row are no stumble."""
MOST_FILLERS_BETWEEN = 3
STEPS_OF_THE_DETECTOR = 400


class Stumbles:
    """Adds its skips to a lattice that has those of the fillers already."""

    def __init__(self, tables: Tables, lattice: Lattice) -> None:
        self._lattice = lattice
        self._model = tables.fragment_model

    def add_skips(self) -> None:
        """It goes from the right, so that a repeat can look past a cut-off between its copies."""
        lattice = self._lattice
        for position in range(lattice.size - 1, -1, -1):
            word = lattice.words[position]
            is_possible = word.traits & (MAY_STUMBLE | IS_CUT_OFF | OFTEN_CUT_OFF)
            if word.skip_end != NONE or not (is_possible or lattice.traits & HAS_DETOUR):
                continue
            if word.spelling == LATER_PIECE:
                continue
            if self._model and self._is_suspect(position):
                self._add_suspect(position)
            elif word.traits & IS_CUT_OFF:
                lattice.add_skip(position, position + 1, 0)
            elif word.spelling != NONE:
                self._add_repeat(position)

    def _add_repeat(self, position: int) -> None:
        length = 0
        for _ in range(self._lattice.longest_repeat(position)):
            length = self._lattice.word_after(position + length) - position
            if length == 1 and self._lattice.is_letter(position):
                continue
            copy, copies = self._next_copy(position, length), 1
            while copy != NONE and copies <= MOST_COPIES:
                copy, copies = self._next_copy(copy, length), copies + 1
            if 1 < copies <= MOST_COPIES:
                self._lattice.add_skip(position, position + length, REPEATED)
            if copies > 1 or position + 2 * length >= self._lattice.size:
                break

    def _next_copy(self, first: int, length: int) -> int:
        lattice, second = self._lattice, first + length
        for _ in range(MOST_FILLERS_BETWEEN + 1):
            if second == NONE or second + length > lattice.size:
                break
            if is_repeat(lattice, first, second, length):
                return second
            is_filler = not lattice.words[second].skip_flags & REPEATED
            second = lattice.words[second].skip_end if is_filler else NONE
        return NONE

    def _add_suspect(self, position: int) -> None:
        lattice = self._lattice
        is_known = lattice.words[position].reading != NONE
        lattice.add_skip(position, position + 1, DOUBTED if is_known else 0)
        if not is_known:
            lattice.words[position].traits |= IS_CUT_OFF
            lattice.words[position].topic = COMMON

    def _is_suspect(self, position: int) -> bool:
        traits = self._lattice.words[position].traits
        # The "no" of "with no noodles" is meant.
        is_meant = traits & IS_NEGATION and self._lattice.words[position + 1].topic != COMMON
        if traits & IS_NOISE or is_meant or self._lattice.is_inside_word(position + 1):
            return False
        return self._is_completed(position) or (
            traits & OFTEN_CUT_OFF != 0 and self._log_odds(position) > 0
        )

    def _is_completed(self, position: int) -> bool:
        """Whether a longer word that begins with its letters comes next, after a space."""
        word, following = self._lattice.words[position], self._lattice.words[position + 1]
        length, text = word.end - word.start, self._lattice.text
        begins_alike = word.initial == following.initial and word.second in (0, following.second)
        if not begins_alike or following.end - following.start <= length:
            return False
        letters = text[word.start : word.end]
        return (
            letters[0].isalpha()
            and letters.lower() == text[following.start : following.start + length].lower()
            and not text[word.end : following.start].replace(",", "").strip()
            and not following.traits & IS_NOISE
        )

    def _log_odds(self, position: int) -> float:
        from slotnet.words import fragment_model  # Most runs never need it.

        lattice = self._lattice
        lattice.budget.spend(STEPS_OF_THE_DETECTOR)
        first = max(0, position - fragment_model.MARGIN)
        end = min(lattice.size, position + fragment_model.MARGIN + 1)
        tokens = [word_of(lattice.word(near)) for near in range(first, end)]
        detector = fragment_model.linear_detector(str(GRAMMARS / self._model[0]), self._model[1])
        index = fragment_model.MARGIN + position - first
        return detector.log_odds(fragment_model.padded(tokens), index)


def is_repeat(lattice: Lattice, first: int, second: int, length: int) -> bool:
    """Whether the same known words start at two positions, and are no part of a code."""
    if second + length > lattice.size:
        return False
    for offset in range(length):
        spelling = lattice.words[first + offset].spelling
        if spelling == NONE or spelling != lattice.words[second + offset].spelling:
            return False
    return not (lattice.may_have_codes and _is_code(lattice, first, second + length))


def _is_code(lattice: Lattice, start: int, end: int) -> bool:
    """Whether the words are single letters, or digits beside more digits or letters."""
    traits = 0
    for position in range(start, end):
        if not lattice.words[position].traits & IS_CHARACTER:
            return False
        traits |= lattice.words[position].traits
    beside = lattice.words[end].traits | (lattice.words[start - 1].traits if start else 0)
    return not traits & IS_NUMBER or end - start > 2 or beside & IS_CHARACTER != 0
