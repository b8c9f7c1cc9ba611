"""Look into the engine after a parse. All that it gives is plain data, for the workbench."""

from __future__ import annotations

from typing import Any, NamedTuple

from slotnet import results
from slotnet.lattice.layout import (
    DOUBTED,
    IS_CUT_OFF,
    IS_FOREIGN,
    IS_JOINT,
    OPEN,
    REPEATED,
    SUBSTITUTED,
    WORD_WORTH,
)
from slotnet.network.forms import Placement
from slotnet.network.tables import CUE, EVOKING, NONE, SLOT
from slotnet.parser import Parser
from slotnet.results import Parse
from slotnet.search import ranking
from slotnet.search.engine import Engine
from slotnet.search.layout import LIVE, UNASKED


class Word(NamedTuple):
    text: str
    start: int
    end: int
    symbols: frozenset[int]
    """Those that it can be read as. Empty for an unknown word."""
    is_joint: bool
    """Whether it only stands between two parts of a word."""
    is_foreign: bool
    """Whether it is unknown, and neither a common word nor one that is related to the domain."""


class Hit(NamedTuple):
    """A match of a slot, between two positions."""

    root: int
    start: int
    end: int
    cost: int
    is_open: bool
    fate: int
    """One of those in `search.layout`."""
    was_offered: bool
    """Whether the search could choose it."""


class Evocation(NamedTuple):
    frame: int
    start: int
    end: int


class Placing(NamedTuple):
    """Where a hit went among the inner frames of its request."""

    request: int
    hit: Hit
    placement: Placement
    before: int
    """`AFTER_SEPARATOR` and `AFTER_EDIT`."""


class Ranked(NamedTuple):
    parse: Parse
    totals: dict[int, float]
    """By the criteria of `search.ranking`."""
    taken: list[tuple[int, Hit]]
    """Its hits, each with its frame."""
    evocations: list[Evocation]
    placings: list[list[Placing]]
    """For each of its requests that has inner frames."""


class Inspector:
    """Holds one utterance at a time."""

    def __init__(self, parser: Parser) -> None:
        self._parser = parser
        self._engine: Engine | None = None
        self.ranked: list[Ranked] = []
        """The best parses, best first. There is always one, though it may be empty."""

    @property
    def engine(self) -> Engine:
        assert self._engine is not None, "an utterance has been read"
        return self._engine

    def read(
        self, text: str, frames: Any = None, expect: Any = None, now: Any = None, wanted: int = 1
    ) -> None:
        options = self._parser._options(frames, wanted - 1, expect, now, "robust", None)
        if self._engine is not None:
            self._parser._give_back(self._engine)
        self._engine = None  # In case this fails.
        engine = self._parser._take_engine(options)
        engine.hits.is_thorough = True
        engine.read(text)
        count = engine.search_slots(wanted)
        self._engine = engine
        moves = {} if engine.search.nests is None else engine.search.nests.moves
        befores = {move[1]: before for (_, _, before), own in moves.items() for move in own}
        self.ranked = [self._ranked(rank, befores) for rank in range(max(count, 1))]
        engine.derive(0)

    def _records(self, name: str) -> Any:
        return self.engine.budget.store.arrays[name]

    def _ranked(self, rank: int, befores: dict[int, int]) -> Ranked:
        """`befores` has, for each move, what came before its match."""
        search = self.engine.search
        parse = results.new_parse(self.engine.derive(rank), search.is_exact)
        taken, evocations, frame = [], [], NONE
        placings: list[list[Placing]] = []
        for choice in self._records("choices")[: search.choice_count]:
            frame = frame if choice.frame == NONE else choice.frame
            placings += [] if choice.frame == NONE else [[]]
            if choice.hit != NONE:
                taken.append((frame, _hit(self._records("hits")[choice.hit])))
                if choice.move != NONE:
                    placement = search.nests.placements[choice.move]
                    placings[-1].append(Placing(*taken[-1], placement, befores[choice.move]))
            elif choice.evoked_start != NONE:
                evocations.append(Evocation(frame, choice.evoked_start, choice.evoked_end))
        totals: dict[int, float] = {
            total: search.total(rank, total) for total in range(ranking.SUMMED_CRITERIA)
        }
        totals[ranking.WORDS] /= WORD_WORTH
        totals[ranking.END] = taken[-1][1].end if taken else 0
        totals[ranking.PRIORITY] = search.priority_of(rank)
        return Ranked(parse, totals, taken, evocations, list(filter(None, placings)))

    def hits(self) -> list[Hit]:
        """Those that the search was given, or that lie inside one of them."""
        return [hit for hit in self.all_hits() if hit.fate == LIVE]

    def all_hits(self) -> list[Hit]:
        every = map(_hit, self._records("hits")[: self.engine.hits.count])
        return [hit for hit in every if hit.fate != UNASKED]

    def evocations(self) -> list[Evocation]:
        """Those that have words."""
        every = self._records("evocations")[: self.engine.hits.evocation_count]
        return [Evocation(one.frame, one.start, one.end) for one in every if one.start < one.end]

    def cues(self) -> tuple[list[Evocation], list[tuple[int, int, int]]]:
        """All that was weighed: the evoking phrases of requests, and each cue with its span."""
        tables, evoking, cued = self._parser.tables, [], []
        for root, role in enumerate(tables.root_role) if tables.has_one_request else ():
            matches = self._matches_of({tables.entry_net[root]}) if role in (EVOKING, CUE) else []
            for match in map(self._records("matches").__getitem__, matches):
                if match.start < match.end and role == CUE:
                    cued.append((tables.arc_target[match.arc], match.start, match.end))
                elif match.start < match.end:
                    evoking.append(Evocation(tables.root_frame[root], match.start, match.end))
        evoked, outer = [], (0, 0)
        for one in sorted(evoking, key=lambda one: (one.start, -one.end)):
            outer = one[1:] if one.end > outer[1] else outer
            evoked += [one] if one[1:] == outer and tables.frame_has_slots[one.frame] else []
        return evoked, sorted(cued, key=lambda one: (one[1], -one[2]))

    def _matches_of(self, nets: set[int]) -> list[int]:
        found, matches = [], self._records("matches")
        for run in self._records("runs")[: self.engine.chart.run_count]:
            match = run.first_match if run.net in nets else NONE
            while match != NONE:
                found.append(match)
                match = matches[match].next
        return found

    def separators(self) -> list[int]:
        return list(self.engine.hits.separators or [])

    def edits(self) -> dict[int, int]:
        """The end of each editing phrase, by its start."""
        return dict(self.engine.detours.edits or {})

    def is_repeated(self, position: int) -> bool:
        """Whether the first copy of a repeat starts there."""
        return bool(self._records("words")[position].skip_flags & REPEATED)

    def fillers(self) -> list[tuple[int, int]]:
        """The start and end of each skip, but for those of words that may be meant."""
        cut_off = {word.start for word in self.ranked[0].parse.fragments}
        return [
            (start, word.skip_end)
            for start, word in enumerate(self._records("words")[: self.engine.lattice.size])
            if word.skip_end != NONE and (word.start in cut_off or not word.skip_flags & DOUBTED)
        ]

    def kind_of_skip(self, start: int) -> str:
        """That of the skip which starts there: "filler", "repeat" or "cut-off"."""
        word = self._records("words")[start]
        if word.skip_flags & REPEATED:
            return "repeat"
        return "cut-off" if word.skip_flags & DOUBTED or word.traits & IS_CUT_OFF else "filler"

    def words(self) -> list[Word]:
        text, readings = self.engine.lattice.text, self._records("readings")
        words = []
        for word in self._records("words")[: self.engine.lattice.size]:
            symbols, reading = set(), word.reading
            while reading != NONE:
                if not readings[reading].flags & SUBSTITUTED:
                    symbols.add(readings[reading].symbol)
                reading = readings[reading].next
            said, is_joint = text[word.start : word.end], word.traits & IS_JOINT != 0
            is_foreign = word.traits & IS_FOREIGN != 0
            words.append(Word(said, word.start, word.end, frozenset(symbols), is_joint, is_foreign))
        return words

    def labels_used(self) -> set[int]:
        """In the best parse's matches, and in those of any evoking phrase, separator or cue."""
        engine, tables = self.engine, self._parser.tables
        choices = self._records("choices")[: engine.search.choice_count]
        tops = [choice.match for choice in choices if choice.match != NONE]
        cues = set(tables.entry_net[tables.root_role.count(SLOT) :])
        for entry in engine.detours.filler_entry, engine.detours.editing_entry:
            engine.detours.phrases(entry)  # The chart has begun afresh since it ran these.
        matches = self._records("matches")
        tops += self._matches_of(cues)
        used = {part for top in set(tops) for part in engine.chart.forest.tree_of(top)}
        return {tables.arc_label[matches[part].arc] for part in used}

    def trace(
        self, net: int, start: int, waived: tuple[int, int] | None = None
    ) -> tuple[list[tuple[int, ...]], list[int]]:
        """As `Engine.trace`."""
        engine, self._engine = self.engine, None  # In case this fails.
        traced = engine.trace(net, start, waived)
        self._engine = engine
        return traced


def _hit(hit: Any) -> Hit:
    is_open = hit.flags & OPEN != 0
    return Hit(hit.root, hit.start, hit.end, hit.cost, is_open, hit.fate, hit.was_offered != 0)
