"""Find the words of an utterance that were cut off, though nothing marks them.

Few words could be: one with which the next word begins, and one in no phrase that is often a
fragment. The second kind goes to the detector. A word that a rule reads is taken for a fragment
only if a longer match closes over it, as in "from bos boston", or if no value goes with it.
"""

from __future__ import annotations

from array import array
from bisect import bisect_left

from slotnet.bundled import GRAMMARS
from slotnet.network.tables import CUT_OFF, IN_NO_PHRASE, LIKELY_FRAGMENT, NONE, SPLICED, Tables
from slotnet.search.lattice import Lattice
from slotnet.search.lexicon import WORD_WORTH
from slotnet.search.memo import Memo
from slotnet.search.survey import Survey

MOST_WORDS_BACK = 64
# What becomes of a suspect that the grammar knows.
DROPPED, IF_CLOSED_OVER, SPARED = range(3)
ANY_SLOT = -1
_FIXED = ("constant", "decimal", "truth")


class FragmentFinder:
    def __init__(self, tables: Tables, lattice: Lattice, memo: Memo, survey: Survey) -> None:
        self._model = tables.fragment_model
        self._lattice = lattice
        self._memo = memo
        self._survey = survey
        self._arc_label = tables.arc_label
        self._label_name = tables.label_name
        self._label_style = tables.label_style
        self._arc_target = tables.arc_target
        self._values_are_fixed = [type(one) is str or one[0] in _FIXED for one in tables.values]
        self._root_counts = tables.root_counts
        self._hesitations = set(tables.hesitations)
        self._usual_fragments = set(tables.usual_fragments)
        self._claims: dict[int, tuple[int, set[int]]] = {}
        """For each suspect that is a fragment only if a match closes over it: how far a match
        reads from it into the next word or beyond, and the slots that it alone fills."""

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

    def candidates(self, text: str) -> list[int]:
        """The positions that could be among the suspects. It needs no survey."""
        found = []
        for position in range(self._lattice.size):
            if self._is_completed(text, position) or (
                self._lattice.spelling[position] <= LIKELY_FRAGMENT
                and self._log_odds(text, position) > 0
            ):
                found.append(position)
        return found

    def confirmed(self, suspects: list[int]) -> list[int]:
        """Those that are fragments, after a survey without them all."""
        fragments = []
        for position in suspects:
            claim = self._claims.get(position)
            if claim is None or self._is_closed_over(position, claim[0], claim[1]):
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
        if self._lattice.is_unknown(position):
            return True
        fate = IF_CLOSED_OVER
        slots: set[int] = set()
        if is_completed and not reach:
            fate = self._fate_by_values(text, position, slots)
        if fate == IF_CLOSED_OVER:
            self._claims[position] = reach, slots
        return fate != SPARED

    def _fate_by_values(self, text: str, position: int, slots: set[int]) -> int:
        """For a known word that the next completes, where no match reads both.

        It adds to `slots` those that this word fills and the next does not, or if neither
        fills one, `ANY_SLOT`.
        """
        survey = self._survey
        own, following, counting = set(), set(), set()
        has_match = False
        for hit in self._hits_near(position):  # Those of the next word come last.
            root, start = survey.hit_root[hit], survey.hit_start[hit]
            if start > position:
                reading = self._reading(survey.hit_match[hit], start)
                following.add(reading)
                if not survey.has_answer:  # A bare answer is any word that could fill the slot.
                    slots.discard(root)
                if self._root_counts[root]:
                    counting.add(reading[0])
            elif survey.hit_end[hit] > position:
                has_match = True
                if self._root_counts[root]:
                    own.add(self._reading(survey.hit_match[hit], position))
                    slots.add(root)
        if not own and not counting:
            slots.add(ANY_SLOT)
        if not has_match:
            return DROPPED if following and self._is_idle(text, position) else IF_CLOSED_OVER
        if following and own <= following:
            return DROPPED
        # "with pepper pepperoni" names two of a kind, and "from bos boston" does not.
        return SPARED if counting & {kind for kind, _ in own} else IF_CLOSED_OVER

    def _is_idle(self, text: str, position: int) -> bool:
        """A word of a phrase stays for the conditions, unless it is a letter or mostly cut off."""
        lattice = self._lattice
        if not LIKELY_FRAGMENT < lattice.spelling[position] < IN_NO_PHRASE:
            return True
        key = lattice.key(text, position)
        return self._log_odds(text, position) > 0 if len(key) == 1 else key in self._usual_fragments

    def _reading(self, top: int, position: int) -> tuple[str, object]:
        """The name of the innermost named match over a word, and the fixed values that it has.

        With no such value, the word's position stands for it.
        """
        memo = self._memo
        name, values = "", []
        for match in memo.tree_of(top):
            if memo.match_start[match] <= position < memo.match_end[match]:
                label = self._arc_label[memo.match_arc[match]]
                value = self._arc_target[memo.match_arc[match]]
                if not self._label_style[label] & SPLICED:
                    name = self._label_name[label]
                if value != NONE and self._values_are_fixed[value]:
                    values.append(value)
        return name, tuple(values) or position

    def _is_closed_over(self, position: int, reach: int, slots: set[int]) -> bool:
        """Whether a match now reads past the word and further, or the next word has its slot."""
        survey = self._survey
        for hit in self._hits_near(position):
            start, end = survey.hit_start[hit], survey.hit_end[hit]
            if start < position < end - 1 and end > reach:
                return True
            root = survey.hit_root[hit]
            if start > position and (
                root in slots or (ANY_SLOT in slots and self._root_counts[root])
            ):
                return True
        return False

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
        return self._is_spelt_on(text, position, start, end, following)

    def _is_spelt_on(self, text: str, position: int, start: int, end: int, following: int) -> bool:
        lattice = self._lattice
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
