"""Find the words of an utterance that were cut off, though nothing marks them.

Few words could be: one with which the next word begins, and one in no phrase that is often a
fragment. The second kind goes to the detector. A word that a rule reads is taken for a fragment
only if a longer match closes over it, as in "from bos boston", or if no value goes with it.
"""

from __future__ import annotations

from array import array
from bisect import bisect_left

from slotnet.bundled import GRAMMARS
from slotnet.network.tables import CUT_OFF, IN_NO_PHRASE, LIKELY_FRAGMENT, NONE, Tables
from slotnet.search.lattice import Lattice
from slotnet.search.lexicon import WORD_WORTH
from slotnet.search.memo import Memo
from slotnet.search.survey import Survey

MOST_WORDS_BACK = 64
_FIXED = ("constant", "decimal", "truth")


class FragmentFinder:
    def __init__(self, tables: Tables, lattice: Lattice, memo: Memo, survey: Survey) -> None:
        self._model = tables.fragment_model
        self._lattice = lattice
        self._memo = memo
        self._survey = survey
        self._arc_target = tables.arc_target
        self._values_are_fixed = [type(one) is str or one[0] in _FIXED for one in tables.values]
        self._root_counts = tables.root_counts
        self._hesitations = set(tables.hesitations)
        self._claims: dict[int, tuple[int, bool]] = {}
        """For each suspect that the grammar knows: how far a match reads from it into the next
        word or beyond, and whether it is spared unless a match closes over it."""

    def suspects(self, text: str) -> list[int] | None:
        """Their positions, after a survey in which they were ordinary words."""
        found = None
        for position in range(self._lattice.size):
            is_completed = self._is_completed(text, position)
            if is_completed or self._lattice.spelling[position] <= LIKELY_FRAGMENT:
                if found is None:
                    found, self._claims = [], {}
                if self._is_suspect(text, position, is_completed):
                    found.append(position)
        return found

    def confirmed(self, suspects: list[int]) -> list[int]:
        """Those that are fragments, after a survey without them all."""
        fragments = []
        for position in suspects:
            reach, is_spared = self._claims.get(position, (0, False))
            if not is_spared or self._reach_over(position) > reach:
                fragments.append(position)
        return fragments

    def _is_suspect(self, text: str, position: int, is_completed: bool) -> bool:
        survey = self._survey
        reach = from_next = 0
        is_inside = False
        for hit in self._hits_near(position):
            start, end = survey.hit_start[hit], survey.hit_end[hit]
            if start <= position < end and survey.hit_is_open[hit]:
                return False
            if start <= position < end - 1 and survey.hit_cost[hit] < WORD_WORTH:
                reach, is_inside = max(reach, end), is_inside or start < position
            elif start > position:
                from_next = max(from_next, end)
        if reach >= max(from_next, 1) and not is_inside:  # "to toronto"
            return False
        if not is_completed and self._log_odds(text, position) <= 0:
            return False
        if not self._lattice.is_unknown(position):
            is_free = (
                is_completed and not reach and from_next > 0 and self._is_no_loss(text, position)
            )
            self._claims[position] = reach, not is_free
        return True

    def _is_no_loss(self, text: str, position: int) -> bool:
        """Whether each of its matches is a fallback, or has the value of the next word's.

        With no match, a word of a phrase stays for the conditions, unless it is a stray letter.
        """
        survey = self._survey
        own, following = set(), set()
        has_match = False
        for hit in self._hits_near(position):
            root, start = survey.hit_root[hit], survey.hit_start[hit]
            if start > position:
                following.add((root, self._values(survey.hit_match[hit])))
            elif survey.hit_end[hit] > position:
                has_match = True
                if self._root_counts[root]:
                    own.add((root, self._values(survey.hit_match[hit]) or position))
        if has_match:
            return own <= following
        lattice = self._lattice
        if not LIKELY_FRAGMENT < lattice.spelling[position] < IN_NO_PHRASE:
            return True
        is_letter = lattice.offsets[2 * position + 1] == lattice.offsets[2 * position] + 1
        return is_letter and self._log_odds(text, position) > 0

    def _values(self, match: int) -> tuple[int, ...]:
        """The fixed ones in a match, which do not depend on how it is spelt."""
        values = []
        pending = [match]
        while pending:
            match = pending.pop()
            value = self._arc_target[self._memo.match_arc[match]]
            if value != NONE and self._values_are_fixed[value]:
                values.append(value)
            pending += self._memo.matches_of(self._memo.match_trail[match])
        return tuple(values)

    def _reach_over(self, position: int) -> int:
        """The furthest end of a match that has words on both sides of one."""
        survey = self._survey
        reach = 0
        for hit in self._hits_near(position):
            if survey.hit_start[hit] < position < survey.hit_end[hit] - 1:
                reach = max(reach, survey.hit_end[hit])
        return reach

    def _is_completed(self, text: str, position: int) -> bool:
        """Whether a longer word that begins with its letters comes next, after a space."""
        lattice = self._lattice
        if position + 1 == lattice.size:
            return False
        start, end = lattice.offsets[2 * position], lattice.offsets[2 * position + 1]
        following = lattice.offsets[2 * position + 2]
        if lattice.offsets[2 * position + 3] - following <= end - start:
            return False
        if ord(text[start]) | 32 != ord(text[following]) | 32:  # Most pairs end here.
            return False
        second = start + 1
        if second < end and ord(text[second]) | 32 != ord(text[following + 1]) | 32:
            return False
        return self._is_spelt_on(text, position)

    def _is_spelt_on(self, text: str, position: int) -> bool:
        lattice = self._lattice
        start, end = lattice.offsets[2 * position], lattice.offsets[2 * position + 1]
        following = lattice.offsets[2 * position + 2]
        word = text[start:end]
        return (
            word.isalpha()
            and word.lower() == text[following : following + end - start].lower()
            and not text[end:following].strip(" ,")
            and lattice.spelling[position] != CUT_OFF
            and lattice.spelling[position + 1] != CUT_OFF
            and not lattice.reads_any(position, self._hesitations)
        )

    def _log_odds(self, text: str, position: int) -> float:
        from slotnet import fragment_model  # Most runs never need it.

        detector = fragment_model.linear_detector(str(GRAMMARS / self._model[0]), self._model[1])
        lattice, margin = self._lattice, fragment_model.MARGIN
        words = []
        for near in range(position - margin, position + margin + 1):
            if 0 <= near < lattice.size:
                word = text[lattice.offsets[2 * near] : lattice.offsets[2 * near + 1]]
                words.append(fragment_model.plain_token(word))
            else:
                words.append(fragment_model.START if near < 0 else fragment_model.END)
        return detector.log_odds(words, margin)

    def _hits_near(self, position: int) -> range:
        starts, count = self._survey.hit_start, self._survey.hit_count
        first = _first_from(starts, count, position - MOST_WORDS_BACK)
        return range(first, _first_from(starts, count, position + 2))


def _first_from(starts: array[int], count: int, position: int) -> int:
    return bisect_left(starts, position, 0, count)
