"""Find the next words, and put them in order.

A grammar has no frequencies, so its shape stands in for them. Words that read more of what was said
come first, and then those of a value that is due. Among equals, each phrase shares out a vote.
"""

from __future__ import annotations

from typing import NamedTuple

from slotnet.network.tables import NONE, SENTENCE
from slotnet.partial.leads import ANSWER_RATE, SLOT_RATE
from slotnet.partial.open_chart import COST_OF_A_MATCH, Unfinished
from slotnet.partial.phrases import BEFORE_A_VALUE, ELSEWHERE, INSIDE_A_VALUE, OpenPhrases
from slotnet.partial.wordbook import Source, Spellings

WEIGHT_OF_A_FILLED_SLOT, WEIGHT_OF_A_CUED_PHRASE = 0.01, 4.0
_LAST_RANK = -1, ELSEWHERE, 0


class Prospect(NamedTuple):
    """The next words of one phrase."""

    rank: tuple[int, int, int]
    """The letters that it reads beyond the finished matches; its place in a value; its slot."""
    weight: float
    words: dict[str, float]
    """Each with its share of the phrase's vote."""


class Forecast(NamedTuple):
    """How an utterance may go on in one domain."""

    unread: int
    """How many telling words the best way to go on leaves out."""
    gain: int
    must_go_on: bool
    """Whether the last phrase has to be finished before another starts."""
    prospects: list[Prospect]


class Forecaster:
    """Makes the forecast for one utterance."""

    def __init__(self, phrases: OpenPhrases, spellings: Spellings) -> None:
        self._phrases, self._wordbook, self._spellings = phrases, phrases.wordbook, spellings
        self._chart, self._leads = phrases.chart, phrases.leads
        self._size = phrases.chart.lattice.size
        self._filled = {self._leads.slot_names[lead] for lead in phrases.read} - {""}

    def forecast(self, may_start: bool) -> Forecast:
        """Unless it `may_start` a phrase, the next word goes on with one."""
        phrases, matches = self._phrases, self._likeliest(may_start)
        best, _, start = matches[0] if matches else (phrases.closed, 0, self._size)
        unread = self._chart.unread_before(start)
        begun = [new for one in matches if one[2] < self._size for new in self._continuations(one)]
        fresh = [self._opening(one) for one in matches if one[2] == self._size]
        # A common word may be skipped, unless it is the only way to the words that it leads to.
        must_go_on = phrases.is_inside_phrase and not _share_a_word(begun, fresh)
        others = [*fresh, self._links()] if may_start and not must_go_on else []
        return Forecast(unread, best, must_go_on, begun + others)

    def _likeliest(self, may_start: bool) -> list[Unfinished]:
        """The unfinished matches that waste no more words than the best one, which is first."""
        chart, leads, phrases = self._chart, self._leads, self._phrases
        matches = [
            one
            for one in phrases.unfinished
            if one[2] < self._size or (may_start and leads.are_offered[one[1]])
        ]
        if not matches:
            return []
        best, lead, start = matches[0]
        if leads.roles[lead] == SENTENCE and start < self._size:
            return [
                one
                for one in matches
                if one[0] >= best - COST_OF_A_MATCH
                or (leads.roles[one[1]] == SENTENCE and one[2] <= start)
            ]
        # A common word by itself, such as "new", may start no value. After "to" it does.
        is_led_in = phrases.is_inside_phrase and start < chart.last_word()
        if is_led_in and phrases.places(phrases.best) == {INSIDE_A_VALUE}:
            matches = [one for one in matches if one[2] < chart.last_word()]
        most_unread = chart.unread_before(start)
        return [one for one in matches if chart.unread_before(one[2]) <= most_unread]

    def _continuations(self, match: Unfinished) -> list[Prospect]:
        """Where a match cannot end yet, the words of values come before the links between them."""
        (gain, lead, start), chart, wordbook = match, self._chart, self._wordbook
        has_words = start < chart.last_word()
        advantage = round((gain - self._phrases.settled) / SLOT_RATE)
        furthest = INSIDE_A_VALUE if has_words or chart.ends_in_telling_word() else BEFORE_A_VALUE
        if chart.awaits_correction and has_words:
            advantage, furthest = max(advantage, 1), BEFORE_A_VALUE
        if advantage <= 0 or not self._leads.has_values(lead):
            furthest = ELSEWHERE
        states, entries = chart.frontier([(self._leads.all[lead][0], start)])
        sources: dict[int, list[Source]] = {furthest: [self._spellings[one] for one in entries]}
        for state, run in states:
            if run != NONE:
                place = furthest and min(furthest, self._phrases.place(run))
                sources.setdefault(place, []).append(state)
        wild = wordbook.shares([state for state, run in states if run == NONE])
        # Where one word leads to the values of several slots, the frames file puts them in order.
        order = 0 if self._leads.roles[lead] == SENTENCE else -lead
        return [Prospect(_LAST_RANK, 1.0, wild)] + [
            Prospect((advantage, ELSEWHERE, 0), 1.0, wordbook.shares(own))
            if place == ELSEWHERE
            else Prospect(
                (advantage, place, order),
                1.0,
                wordbook.shares_in_value(own, place == INSIDE_A_VALUE),
            )
            for place, own in sources.items()
        ]

    def _opening(self, match: Unfinished) -> Prospect:
        """An expected slot comes before the others, and one that is filled already after them."""
        gain, lead, start = match
        net, _, rate = self._leads.all[lead]
        states = [state for state, _ in self._chart.frontier([(net, start)])[0]]
        is_filled = self._leads.slot_names[lead] in self._filled
        if rate == ANSWER_RATE and not is_filled:
            shares = self._wordbook.shares_in_value(states, has_begun=False)
            return Prospect((0, BEFORE_A_VALUE, 0), 1.0, shares)
        weight = WEIGHT_OF_A_FILLED_SLOT if is_filled else 1.0
        if gain > self._phrases.settled - COST_OF_A_MATCH:
            weight *= WEIGHT_OF_A_CUED_PHRASE
        return Prospect((0, ELSEWHERE, 0), weight, self._wordbook.shares(states))

    def _links(self) -> Prospect:
        """The words of cues, and after a slot those of separators. It weighs the chart anew."""
        links = self._leads.cues + (self._leads.separators if self._filled else [])
        starts = [(links[lead][0], start) for _, lead, start in self._chart.weigh(links, True)[1]]
        states = [state for state, _ in self._chart.frontier(starts)[0]]
        return Prospect((0, ELSEWHERE, 0), 1.0, self._wordbook.shares(states))


def _share_a_word(some: list[Prospect], others: list[Prospect]) -> bool:
    words = {word for prospect in some for word in prospect.words}
    return any(not words.isdisjoint(prospect.words) for prospect in others)


def ranked_words(forecasts: list[Forecast]) -> list[str]:
    """The words of the domains that leave the fewest words out, the likelier first."""
    fewest = min((one.unread for one in forecasts), default=0)
    rivals = [one for one in forecasts if one.unread == fewest]
    least = max((one.gain for one in rivals if one.must_go_on), default=None)
    votes: dict[tuple[int, int, int], dict[str, float]] = {}
    for forecast in rivals:
        is_behind = least is not None and forecast.gain < least
        for rank, weight, words in () if is_behind else forecast.prospects:
            tally = votes.setdefault(rank, {})
            for word, share in words.items():
                tally[word] = tally.get(word, 0.0) + weight * share
    tallies = [votes[rank] for rank in sorted(votes, reverse=True)]
    ranked = (word for one in tallies for word in sorted(one, key=one.__getitem__, reverse=True))
    return list(dict.fromkeys(ranked))
