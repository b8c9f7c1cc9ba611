"""The phrases that are under way at the end of an utterance, and where they stop."""

from __future__ import annotations

from operator import itemgetter
from typing import NamedTuple

from slotnet.network.tables import EDITING, NONE, SENTENCE, SEPARATOR
from slotnet.partial.leads import Leads
from slotnet.partial.open_chart import COST_OF_A_MATCH, OpenChart, Unfinished
from slotnet.partial.wordbook import Wordbook

# Where a phrase stops.
ELSEWHERE, BEFORE_A_VALUE, INSIDE_A_VALUE = range(3)


class Ending(NamedTuple):
    """Whether an utterance stops in the middle of something."""

    is_inside_phrase: bool = False
    is_inside_value: bool = False
    """Whether every best way to go on is with a value that has begun."""
    needs_more: bool = False
    """Whether the phrase is more than a common word, which may have been said for its own sake."""
    may_extend_value: bool = False
    """Whether the last value could be longer, be it whole or not."""


class OpenPhrases:
    """The matches from the position `first` on. It holds until the chart is weighed again."""

    def __init__(self, chart: OpenChart, leads: Leads, wordbook: Wordbook, first: int = 0) -> None:
        self.chart, self.leads, self.wordbook = chart, leads, wordbook
        self.closed = chart.weigh(leads.all, False, first)[0]
        self.settled, unfinished = chart.weigh(leads.all, True, first)
        """What the finished matches gain if the utterance has ended, and if it has not."""
        self.read = chart.leads_read()
        """The leads of the latter, the last first."""
        self.unfinished = sorted(unfinished, key=itemgetter(0), reverse=True)
        self._begun = [one for one in self.unfinished if one[2] < chart.lattice.size]
        self.best = [one for one in self._begun if one[0] == self._begun[0][0]]
        """Of the unfinished matches that have read a word, those that gain most."""
        self.is_inside_phrase = bool(self.best) and self.best[0][0] > self.closed + COST_OF_A_MATCH
        """Whether they read words that the finished matches leave out."""

    def ending(self) -> Ending:
        chart, roles = self.chart, self.leads.roles
        if not self.is_inside_phrase:
            rivals = [one for one in self._begun if one[0] >= self.closed - COST_OF_A_MATCH]
            may_extend = INSIDE_A_VALUE in self.places(rivals)
            ends_in_link = len(self.read) > 1 and roles[self.read[0]] in (SEPARATOR, EDITING)
            return Ending(needs_more=ends_in_link, may_extend_value=may_extend and not ends_in_link)
        places, (_, lead, start) = self.places(self.best), self.best[0]
        has_words = start < chart.last_word()
        is_led_in = has_words and INSIDE_A_VALUE in places
        needs_more = (
            is_led_in
            or BEFORE_A_VALUE in places
            or (roles[lead] == SENTENCE and (has_words or not self.read))
            or chart.unread_before(start) < chart.unread_before(chart.lattice.size)
        )
        may_extend = is_led_in or (INSIDE_A_VALUE in places and chart.ends_in_telling_word())
        return Ending(True, places == {INSIDE_A_VALUE}, needs_more, may_extend)

    def places(self, matches: list[Unfinished]) -> set[int]:
        """Where these stop."""
        leads = self.leads
        starts = [(leads.all[n][0], start) for _, n, start in matches if leads.has_values(n)]
        states, entries = self.chart.frontier(starts)
        runs = {run for state, run in states if any(self.wordbook.choices(state))}
        places = {self.place(run) for run in runs - {NONE}}
        places.update([INSIDE_A_VALUE] if entries else [])
        return places if len(starts) == len(matches) else places | {ELSEWHERE}

    def place(self, run: int) -> int:
        """Where a run of the last frontier stops."""
        start, last = (
            self.chart.outermost_start(run, self.wordbook.values.has),
            self.chart.last_word(),
        )
        if start > last:
            return BEFORE_A_VALUE
        # An article by itself seldom starts a value, though "a" does start "a hundred".
        is_outside = start == NONE or (start == last and self.chart.ends_in_article())
        return ELSEWHERE if is_outside else INSIDE_A_VALUE
