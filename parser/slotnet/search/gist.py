"""Sum a survey up in one number, so that hypotheses with the same matches are searched once."""

from slotnet.search.columns import column
from slotnet.search.lattice import Lattice
from slotnet.search.survey import Survey

MULTIPLIER = 1_099_511_628_211
LOW_BITS = (1 << 62) - 1


class Gist:
    """A hash of the hits, evocations and separators, once the words between them are taken out."""

    def __init__(self, lattice: Lattice, survey: Survey) -> None:
        self._lattice = lattice
        self._survey = survey
        self._place = column()
        """By position: how many words before it are in something."""
        self._hash = 0

    def of_survey(self) -> int:
        """0 if a hit holds a wildcard, whose unknown words cannot be told apart."""
        survey = self._survey
        self._hash = 1
        self._number_words()
        for hit in range(survey.hit_count):
            if survey.hit_is_open[hit]:
                return 0
            self._add(survey.hit_root[hit], survey.hit_start[hit], survey.hit_end[hit])
            self._mix(survey.hit_cost[hit])
        for one in range(survey.evocation_count):
            frame = survey.evocation_frame[one]
            self._add(-2 - frame, survey.evocation_start[one], survey.evocation_end[one])
        for separator in survey.separators:
            self._add(-1, separator, separator + 1)
        return self._hash | 1

    def _number_words(self) -> None:
        survey, size = self._survey, self._lattice.size
        if size >= len(self._place):
            self._place = column(2 * size + 1)
        for position in range(size + 1):  # For now: the furthest end of what starts here.
            self._place[position] = 0
        for hit in range(survey.hit_count):
            self._reach(survey.hit_start[hit], survey.hit_end[hit])
        for one in range(survey.evocation_count):
            self._reach(survey.evocation_start[one], survey.evocation_end[one])
        for separator in survey.separators:
            self._reach(separator, separator + 1)
        count = reach = 0
        for position in range(size + 1):
            reach = max(reach, self._place[position])
            self._place[position] = count
            if position < reach:
                count += 1
                self._mix(self._lattice.spelling[position])

    def _reach(self, start: int, end: int) -> None:
        self._place[start] = max(self._place[start], end)

    def _add(self, kind: int, start: int, end: int) -> None:
        self._mix(kind)
        self._mix(self._place[start])
        self._mix(self._place[end])

    def _mix(self, number: int) -> None:
        self._hash = ((self._hash + number) * MULTIPLIER) & LOW_BITS
