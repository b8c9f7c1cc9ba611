"""Say how much of an utterance a grammar reads, and how it may go on.

A match *gains* a little for each letter that it reads, and a sentence gains more than a slot. The
ways to go on are ranked by their gain, so a value that is half said outranks the start of another.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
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
from slotnet.partial.open_chart import COST_OF_A_MATCH, Lead, OpenChart, Unfinished
from slotnet.partial.wordbook import Source, Wordbook
from slotnet.search.options import name_at_head

SLOT_RATE, ANSWER_RATE, SENTENCE_RATE = 10, 13, 15
MOST_WAYS = 6
MOST_CHARACTERS = 600
"""Only the end of a longer text is read, so that the time does not grow with it."""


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
        with self._reading(text) as (chart, spellings):
            likeliest = _likeliest(chart, leads, chart.weigh(leads.all, True)[1])
            likeliest = [one for one in likeliest if may_start or one[2] < chart.lattice.size]
            ways = _ways(chart, leads, likeliest, spellings, len(likeliest))
        sources = [source for way in ways for source in way.sources]
        return list(dict.fromkeys(w for one in sources for w in self.wordbook.choices(one).words))

    def gain(self, text: str, leads: Leads) -> int:
        """Of an utterance that has ended."""
        with self._reading(text) as (chart, _):
            return chart.weigh(leads.all, False)[0]

    def outlook(self, text: str, leads: Leads) -> Outlook:
        with self._reading(text) as (chart, spellings):
            settled, unfinished = chart.weigh(leads.all, True)
            useful = [one for one in unfinished if one[0] >= settled - COST_OF_A_MATCH]
            return Outlook(settled, _ways(chart, leads, useful, spellings, MOST_WAYS))

    def ending(self, text: str, leads: Leads) -> Ending:
        """A phrase is under way if it reads words that the finished matches leave out."""
        with self._reading(text) as (chart, _):
            closed = chart.weigh(leads.all, False)[0]
            likeliest = _likeliest(chart, leads, chart.weigh(leads.all, True)[1])
            best = max((gain for gain, _, _ in likeliest), default=0)
            in_values = [
                self._is_inside_value(chart, leads.all[lead], start)
                for gain, lead, start in likeliest
                if gain == best and start < chart.lattice.size
            ]
        is_inside_phrase = best > closed + COST_OF_A_MATCH and bool(in_values)
        return Ending(is_inside_phrase, is_inside_phrase and all(in_values), any(in_values))

    def _is_inside_value(self, chart: OpenChart, lead: Lead, start: int) -> bool:
        net, root, _ = lead
        has_values = root == NONE or self.tables.root_role[root] in (SLOT, SENTENCE)
        return has_values and any(map(self._is_value, chart.nets_under_way(net, start)))

    @contextmanager
    def _reading(self, text: str) -> Iterator[tuple[OpenChart, dict[tuple[int, int], Source]]]:
        if len(text) > MOST_CHARACTERS:
            cut, _, rest = text[-MOST_CHARACTERS:].partition(" ")
            text = rest if len(cut) < len(rest) else text[-MOST_CHARACTERS:]
        with self._lock:
            chart, self._chart = self._chart or OpenChart(self.tables), None
            chart.read(text, self._lists)
            spellings: dict[tuple[int, int], Source] = {}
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


def _likeliest(chart: OpenChart, leads: Leads, unfinished: list[Unfinished]) -> list[Unfinished]:
    """The best matches, and unless those are sentences, all that leave no more words unread."""
    size = chart.lattice.size
    offered = [one for one in unfinished if one[2] < size or leads.are_offered[one[1]]]
    best, lead, start = max(offered, default=(0, 0, 0))
    is_sentence = bool(offered) and leads.all[lead][2] == SENTENCE_RATE
    latest = NONE if is_sentence else max(start, chart.settled_end)
    least = best - COST_OF_A_MATCH
    return [one for one in offered if one[0] >= least or (one[2] <= latest and one[2] < size)]


def _ways(
    chart: OpenChart,
    leads: Leads,
    unfinished: list[Unfinished],
    spellings: dict[tuple[int, int], Source],
    most: int,
) -> list[Way]:
    groups: dict[tuple[int, int], list[tuple[int, int]]] = {}
    for gain, lead, start in unfinished:
        net, _, rate = leads.all[lead]
        groups.setdefault((gain, rate), []).append((net, start))
    ways = []
    for key in sorted(groups, reverse=True)[:most]:
        states, entries = chart.frontier(groups[key])
        ways.append(Way(*key, (*(spellings[one] for one in entries), *states)))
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
