"""Say how much of an utterance a grammar reads, and how it may go on.

A match *gains* a little for each letter that it reads, and a sentence gains more than a slot. The
ways to go on are ranked by their gain, so a value that is half said outranks the start of another.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter
from threading import Lock
from typing import NamedTuple

from slotnet.lattice.live_lists import LiveLists
from slotnet.network.tables import (
    ACCEPT,
    CALL,
    EVOKING,
    LEAF,
    NONE,
    SENTENCE,
    SLOT,
    SPLICED,
    Tables,
)
from slotnet.partial.forecasts import Forecast, Prospect, ranked_words, share_a_word
from slotnet.partial.open_chart import COST_OF_A_MATCH, Lead, OpenChart, Unfinished
from slotnet.partial.wordbook import Source, Wordbook
from slotnet.search.options import name_at_head

SLOT_RATE, ANSWER_RATE, SENTENCE_RATE = 10, 13, 15
MOST_WAYS = 6
WEIGHT_OF_A_FILLED_SLOT = 0.01
MOST_CHARACTERS = 600
"""Only the end of a longer text is read, so that the time does not grow with it."""

Spellings = dict[tuple[int, int], Source]
"""By the symbol of a run-time list and a position: the start of an entry that was said there."""


class Leads(NamedTuple):
    """The nets that are looked for."""

    all: list[Lead]
    are_offered: list[bool]
    """Whether the first words of each are worth suggesting. Those of a separator are not."""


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


class Ending(NamedTuple):
    """Where an utterance stops in the middle of a phrase."""

    is_inside_phrase: bool
    is_inside_value: bool
    may_extend_value: bool
    """Whether the last value could be longer, be it whole or not."""


class Predictor:
    """It can be shared between threads."""

    def __init__(self, tables: Tables, lists: LiveLists | None) -> None:
        self.tables, self._lists = tables, lists
        self.wordbook = Wordbook(tables, lists)
        self._chart: OpenChart | None = None
        self._lock = Lock()
        self._leads: dict[object, Leads] = {}
        self._are_values: dict[int, bool] = {}

    def leads(self, frames: list[str] | None, expect: list[str] | None) -> Leads:
        key = None if frames is None else frozenset(frames), frozenset(expect or ())
        if key not in self._leads:
            self._leads[key] = _leads_of(self.tables, *key)
        return self._leads[key]

    def next_words(self, text: str, leads: Leads, may_start: bool = True) -> list[str]:
        """Those that continue a phrase come before those that start one."""
        return ranked_words([self.forecast(text, leads, may_start)])

    def forecast(self, text: str, leads: Leads, may_start: bool = True) -> Forecast:
        """The ways to go on that waste no more words than the best one does."""
        with self._reading(text) as (chart, spellings):
            chart.await_correction()
            closed = chart.weigh(leads.all, False)[0]
            settled, unfinished = chart.weigh(leads.all, True)
            likeliest, size = self._likeliest(chart, leads, unfinished), chart.lattice.size
            best, _, best_start = likeliest[0] if likeliest else (closed, NONE, size)
            filled = {self._slot_name(leads.all[lead]) for lead in chart.leads_read()} - {""}
            under_way: list[Prospect] = []
            fresh: list[Prospect] = []
            is_due = best > closed + COST_OF_A_MATCH and best_start < size
            if is_due and self._is_value_due(chart, leads, likeliest):
                likeliest, may_start = [one for one in likeliest if one[2] <= best_start], False
            for gain, lead, start in likeliest:
                lead_in = leads.all[lead]
                if start < size or may_start:
                    is_again = start == size and self._slot_name(lead_in) in filled
                    found = self._prospects(chart, lead_in, start, spellings)
                    (under_way if start < size else fresh).extend(
                        Prospect(
                            max(-1, gain - settled + COST_OF_A_MATCH) // (2 * COST_OF_A_MATCH),
                            is_in_value or (lead_in[2] == ANSWER_RATE and not is_again),
                            WEIGHT_OF_A_FILLED_SLOT if is_again else 1.0,
                            words,
                        )
                        for is_in_value, words in found
                    )
            unread = chart.unread_before(best_start)
        if is_due and not share_a_word(under_way, fresh):
            fresh = []  # The last words are the only way to what follows, so they were meant so.
        return Forecast(unread, best, is_due and not fresh, under_way + fresh)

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
        """A phrase is under way if it reads words that the finished matches leave out.

        Phrases that start before the offset `since` are not looked for.
        """
        with self._reading(text) as (chart, _):
            first = chart.position_at(since - len(text) + len(chart.lattice.text))
            closed = chart.weigh(leads.all, False, first)[0]
            unfinished, size = chart.weigh(leads.all, True, first)[1], chart.lattice.size
            begun = [one for one in unfinished if one[2] < size]
            best = max(begun)[0] if begun else closed
            is_inside_phrase = best > closed + COST_OF_A_MATCH
            least = best if is_inside_phrase else closed - COST_OF_A_MATCH
            in_values = self._are_in_values(chart, leads, [one for one in begun if one[0] >= least])
            is_inside_value = is_inside_phrase and all(in_values) and not chart.ends_in_article()
        return Ending(is_inside_phrase, is_inside_value, any(in_values))

    def _likeliest(
        self, chart: OpenChart, leads: Leads, unfinished: list[Unfinished]
    ) -> list[Unfinished]:
        """The best first. Beside a sentence that is under way, only other sentences count."""
        size = chart.lattice.size
        may_start = not (self.tables.is_one_sentence and chart.leads_read())
        offered = [
            one for one in unfinished if one[2] < size or (may_start and leads.are_offered[one[1]])
        ]
        if not offered:
            return []
        offered.sort(key=itemgetter(0), reverse=True)
        best, lead, start = offered[0]
        if leads.all[lead][2] == SENTENCE_RATE and start < size:
            return [
                one
                for one in offered
                if one[0] >= best - COST_OF_A_MATCH
                or (leads.all[one[1]][2] == SENTENCE_RATE and one[2] <= start)
            ]
        most_unread = chart.unread_before(start)
        return [one for one in offered if chart.unread_before(one[2]) <= most_unread]

    def _is_value_due(self, chart: OpenChart, leads: Leads, likeliest: list[Unfinished]) -> bool:
        """Whether a phrase has led into a value. A common word alone, like "new", may be none."""
        best, _, start = likeliest[0]
        if start >= chart.lattice.size - 1 or chart.ends_in_article():
            return False
        return all(self._are_in_values(chart, leads, [one for one in likeliest if one[0] == best]))

    def _are_in_values(self, chart: OpenChart, leads: Leads, ways: list[Unfinished]) -> list[bool]:
        """For each place from which the matches can go on: whether it lies inside a value."""
        starts = [(leads.all[lead], start) for _, lead, start in ways]
        with_values = [(lead[0], start) for lead, start in starts if self._has_values(lead)]
        states, entries = chart.frontier(with_values)
        runs = {run for _, run in states}
        found = [chart.is_within(run, self._is_value) for run in runs] + [True] * len(entries)
        return found + [False] * (len(starts) - len(with_values))

    def _prospects(
        self, chart: OpenChart, lead: Lead, start: int, spellings: Spellings
    ) -> list[tuple[bool, tuple[str, ...]]]:
        """The next words of one match: those that go on with a value, and the others."""
        states, entries = chart.frontier([(lead[0], start)])
        inside: list[Source] = [spellings[one] for one in entries]
        outside: list[Source] = []
        may_be_inside = start < chart.lattice.size and self._has_values(lead)
        for state, run in states:
            is_inside = may_be_inside and chart.is_within(run, self._is_value)
            (inside if is_inside else outside).append(state)
        return [(True, self.wordbook.words(inside)), (False, self.wordbook.words(outside))]

    def _has_values(self, lead: Lead) -> bool:
        return lead[1] == NONE or self.tables.root_role[lead[1]] in (SLOT, SENTENCE)

    def _slot_name(self, lead: Lead) -> str:
        is_slot = lead[1] != NONE and self.tables.root_role[lead[1]] == SLOT
        return self.tables.root_name[lead[1]] if is_slot else ""

    @contextmanager
    def _reading(self, text: str) -> Iterator[tuple[OpenChart, Spellings]]:
        if len(text) > MOST_CHARACTERS:
            cut, _, rest = text[-MOST_CHARACTERS:].partition(" ")
            text = rest if len(cut) < len(rest) else text[-MOST_CHARACTERS:]
        with self._lock:
            chart, self._chart = self._chart or OpenChart(self.tables), None
            chart.read(text, self._lists)
            spellings: Spellings = {}
            for symbol, start, spelling in self.wordbook.entry_starts(chart.lattice):
                chart.add_entry_start(symbol, start)
                spellings[symbol, start] = symbol, spelling
            yield chart, spellings
            self._chart = chart  # After an exception it is not kept.

    def _is_value(self, net: int) -> bool:
        """Whether all its words make one value: it is a leaf, has a formula, or no named parts."""
        if net not in self._are_values:
            tables = self.tables
            ends = [arc for arc in tables.arcs_of(net) if tables.arc_kind[arc] == ACCEPT]
            self._are_values[net] = any(
                tables.arc_target[arc] != NONE or tables.label_style[tables.arc_label[arc]] & LEAF
                for arc in ends
            ) or (self._is_named(net) and not self._has_named_part(net))
        return self._are_values[net]

    def _is_named(self, net: int) -> bool:
        tables = self.tables
        labels = [tables.arc_label[a] for a in tables.arcs_of(net) if tables.arc_kind[a] == ACCEPT]
        return any(not tables.label_style[label] & SPLICED for label in labels)

    def _has_named_part(self, net: int) -> bool:
        tables, seen, pending = self.tables, {net}, [net]
        while pending:
            for arc in tables.arcs_of(pending.pop()):
                callee = tables.arc_label[arc]
                if tables.arc_kind[arc] == CALL and callee not in seen:
                    if self._is_named(callee):
                        return True
                    seen.add(callee)
                    pending.append(callee)
        return False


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


def _leads_of(tables: Tables, frames: frozenset[str] | None, expect: frozenset[str]) -> Leads:
    active = {n for n, name in enumerate(tables.frame_names) if frames is None or name in frames}
    roles = list(enumerate(tables.root_role))
    without_sentences = active - {
        tables.root_frame[root] for root, role in roles if role == SENTENCE
    }
    asked = {name_at_head(path, tables.root_name) for path in expect}
    leads = Leads([], [])
    for root, role in roles:
        listings = slice(tables.root_listings[root], tables.root_listings[root + 1])
        owners = {tables.root_frame[root]} if role in (EVOKING, SENTENCE) else set()
        owners.update(tables.listing_frame[listings])
        if role == SLOT and tables.root_name[root] in asked:
            leads.all.append((tables.root_answer[root], NONE, ANSWER_RATE))
            leads.are_offered.append(True)
        if owners & active or role not in (SLOT, EVOKING, SENTENCE):
            rate = SENTENCE_RATE if role == SENTENCE else SLOT_RATE
            leads.all.append((tables.entry_net[root], root, rate))
            leads.are_offered.append(role == SENTENCE or bool(owners & without_sentences))
    return leads
