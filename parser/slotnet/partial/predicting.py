"""Say how much of an utterance a grammar reads, and how it may go on."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import NamedTuple

from slotnet.lattice.live_lists import LiveLists
from slotnet.network.tables import Tables
from slotnet.partial.forecasts import Forecast, Forecaster, ranked_words
from slotnet.partial.leads import Leads
from slotnet.partial.open_chart import COST_OF_A_MATCH, OpenChart, Unfinished
from slotnet.partial.phrases import Ending, OpenPhrases
from slotnet.partial.wordbook import Source, Spellings, Wordbook

__all__ = ["Leads", "Outlook", "Predictor", "Way"]

MOST_WAYS = 6
MOST_CHARACTERS = 600
"""Only the end of a longer text is read, so that the time does not grow with it."""


class Way(NamedTuple):
    """Some ways to go on that have gained alike."""

    gain: int
    rate: int
    """What each further letter gains."""
    sources: tuple[Source, ...]


class Outlook(NamedTuple):
    settled: int
    """What the finished matches gain."""
    ways: list[Way]
    """The best first."""


class Predictor:
    """It can be shared between threads."""

    def __init__(self, tables: Tables, lists: LiveLists | None) -> None:
        self.tables, self._lists = tables, lists
        self.wordbook = Wordbook(tables, lists)
        self._chart: OpenChart | None = None
        self._lock = Lock()
        self._leads: dict[object, Leads] = {}

    def leads(self, frames: list[str] | None, expect: list[str] | None) -> Leads:
        key = None if frames is None else frozenset(frames), frozenset(expect or ())
        if key not in self._leads:
            self._leads[key] = Leads(self.tables, *key)
        return self._leads[key]

    def next_words(self, text: str, leads: Leads, may_start: bool = True) -> list[str]:
        """Those that continue a phrase come before those that start one."""
        return ranked_words([self.forecast(text, leads, may_start)])

    def forecast(self, text: str, leads: Leads, may_start: bool = True) -> Forecast:
        with self._reading(text) as (chart, spellings):
            chart.await_correction()
            phrases = OpenPhrases(chart, leads, self.wordbook)
            is_only_sentence = self.tables.is_one_sentence and bool(phrases.read)
            forecaster = Forecaster(phrases, spellings)
            return forecaster.forecast(may_start and not is_only_sentence)

    def gain(self, text: str, leads: Leads) -> int:
        """Of an utterance that has ended."""
        with self._reading(text) as (chart, _):
            return chart.weigh(leads.all, False)[0]

    def outlook(self, text: str, leads: Leads) -> Outlook:
        with self._reading(text) as (chart, spellings):
            settled, unfinished = chart.weigh(leads.all, True)
            useful = [one for one in unfinished if one[0] >= settled - COST_OF_A_MATCH]
            return Outlook(settled, _ways(chart, leads, useful, spellings))

    def ending(self, text: str, leads: Leads, since: int = 0) -> Ending:
        """Phrases that start before the offset `since` are not looked for."""
        with self._reading(text) as (chart, _):
            first = chart.position_at(since - len(text) + len(chart.lattice.text))
            return OpenPhrases(chart, leads, self.wordbook, first).ending()

    @contextmanager
    def _reading(self, text: str) -> Iterator[tuple[OpenChart, Spellings]]:
        if len(text) > MOST_CHARACTERS:
            cut, _, rest = text[-MOST_CHARACTERS:].partition(" ")
            text = rest if len(cut) < len(rest) else text[-MOST_CHARACTERS:]
        with self._lock:
            chart, self._chart = self._chart or OpenChart(self.tables), None
            chart.read(text, self._lists)
            spellings: Spellings = {}
            for symbol, start, spelling in self.wordbook.entry_starts(chart):
                chart.add_entry_start(symbol, start)
                spellings[symbol, start] = symbol, spelling
            yield chart, spellings
            self._chart = chart  # After an exception it is not kept.


def _ways(
    chart: OpenChart, leads: Leads, unfinished: list[Unfinished], spellings: Spellings
) -> list[Way]:
    groups: dict[tuple[int, int], list[tuple[int, int]]] = {}
    for gain, lead, start in unfinished:
        net, _, rate = leads.all[lead]
        groups.setdefault((gain, rate), []).append((net, start))
    ways = []
    for key in sorted(groups, reverse=True)[:MOST_WAYS]:
        states, entries = chart.frontier(groups[key])
        sources = *(spellings[one] for one in entries), *(state for state, _ in states)
        ways.append(Way(*key, sources))
    return ways
