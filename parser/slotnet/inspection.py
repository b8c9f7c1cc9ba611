"""Look into the engine after a parse. All that it gives is plain data, for the workbench."""

from __future__ import annotations

from typing import Any, NamedTuple

from slotnet import results
from slotnet.network.tables import NONE, SLOT, UNKNOWN_PART
from slotnet.parser import Parser
from slotnet.results import Parse
from slotnet.search.engine import Engine
from slotnet.search.lexicon import WORD_WORTH


class Word(NamedTuple):
    text: str
    start: int
    end: int
    symbols: frozenset[int]
    """Those that it can be read as. Empty for an unknown word."""


class Hit(NamedTuple):
    """A match of a slot, between two positions."""

    root: int
    start: int
    end: int
    cost: int
    is_open: bool


class Evocation(NamedTuple):
    frame: int
    start: int
    end: int


class Score(NamedTuple):
    """What a parse is ranked by. `search/hypotheses.py` explains each."""

    slots: int
    frames: int
    lateness: int
    words: float
    matches: int
    priority: int
    end: int


class Ranked(NamedTuple):
    parse: Parse
    score: Score
    taken: list[tuple[int, Hit]]
    """Its hits, each with its frame."""
    evocations: list[Evocation]


class Inspector:
    """Holds one utterance at a time."""

    def __init__(self, parser: Parser) -> None:
        self._parser = parser
        self._engine = self._parser._new_engine()
        self._tracer: Engine | None = None
        self._text = ""
        self._options = self._parser._defaults
        self.ranked: list[Ranked] = []
        """The best parses, best first. There is always one, though it may be empty."""

    def read(
        self, text: str, frames: Any = None, expect: Any = None, now: Any = None, wanted: int = 1
    ) -> None:
        self._text, self._tracer = text, None
        self._options = self._parser._options(frames, wanted - 1, expect, now, "robust")
        engine = self._engine
        try:
            count = self._search(engine)
        except BaseException:
            self._engine = self._parser._new_engine()
            raise
        exact = engine.search.beam.is_exact
        self.ranked = [
            self._ranked(results.new_parse(engine.derive(text, rank), exact), rank)
            for rank in range(max(count, 1))
        ]

    def _search(self, engine: Engine) -> int:
        self._parser._prepare(engine, self._options)
        engine.look(self._text)
        return engine.choose(self._text, 1 + self._options.runners_up)

    def _ranked(self, parse: Parse, rank: int) -> Ranked:
        last = self._engine.search.leader(rank)
        words = last.words / WORD_WORTH
        score = Score(
            last.slots, last.frames, last.lateness, words, last.matches, last.priority, last.end
        )
        taken, evocations = [], []
        while last.depth:
            if last.hit != NONE:
                taken.append((last.frame, self._hit(last.hit)))
            elif last.evocation != NONE:
                evocations.append(self._evocation(last.evocation))
            last = last.parent
        return Ranked(parse, score, taken[::-1], evocations[::-1])

    def _hit(self, hit: int) -> Hit:
        survey = self._engine.survey
        start, end = survey.hit_start[hit], survey.hit_end[hit]
        is_open = survey.hit_is_open[hit] != 0
        return Hit(survey.hit_root[hit], start, end, survey.hit_cost[hit], is_open)

    def _evocation(self, one: int) -> Evocation:
        survey = self._engine.survey
        start, end = survey.evocation_start[one], survey.evocation_end[one]
        return Evocation(survey.evocation_frame[one], start, end)

    def hits(self) -> list[Hit]:
        return [self._hit(hit) for hit in range(self._engine.survey.hit_count)]

    def evocations(self) -> list[Evocation]:
        """Those that have words."""
        every = [self._evocation(one) for one in range(self._engine.survey.evocation_count)]
        return [one for one in every if one.start < one.end]

    def separators(self) -> list[int]:
        return list(self._engine.survey.separators)

    def edits(self) -> list[int]:
        return list(self._engine.survey.edits)

    def fillers(self) -> list[tuple[int, int]]:
        """The start and end of all that may be skipped inside a match."""
        spans = []
        for start in range(self._engine.lattice.size):
            end = self._engine.chart.after_filler(start)
            if end != NONE:
                spans.append((start, end))
        return spans

    def words(self) -> list[Word]:
        lattice = self._engine.lattice
        words = []
        for position in range(lattice.size):
            symbols = set()
            first, last = (
                lattice.position_readings[position],
                lattice.position_readings[position + 1],
            )
            for reading in range(first, last):
                if lattice.reading_symbol[reading] > UNKNOWN_PART:
                    symbols.add(lattice.reading_symbol[reading])
            start, end = lattice.offsets[2 * position], lattice.offsets[2 * position + 1]
            words.append(Word(self._text[start:end], start, end, frozenset(symbols)))
        return words

    def labels_used(self) -> set[int]:
        """In the best parse's matches, and in those of any evoking phrase, separator or cue."""
        engine, tables = self._engine, self._parser.tables
        memo = engine.chart.memo
        pending = []
        last = engine.search.leader(0)
        while last.depth:
            if last.hit != NONE:
                pending.append(engine.survey.hit_match[last.hit])
            last = last.parent
        cues = set(tables.entry_net[tables.root_role.count(SLOT) :])
        for run in range(memo.run_count):
            match = memo.run_matches[run] if memo.run_net[run] in cues else NONE
            while match != NONE:
                pending.append(match)
                match = memo.match_next[match]
        seen = set(pending)
        labels = set()
        while pending:
            match = pending.pop()
            labels.add(tables.arc_label[memo.match_arc[match]])
            parts = set(memo.matches_of(memo.match_trail[match])) - seen
            seen |= parts
            pending += parts
        return labels

    def trace(
        self, net: int, start: int, waived: tuple[int, int] | None = None
    ) -> tuple[list[tuple[int, ...]], list[int]]:
        """Run a net afresh, with no looking ahead. Returns the chart's log, and the match ends.

        `waived` is a condition and a position at which it is taken to hold.
        """
        if self._tracer is None:
            self._tracer = self._parser._new_engine()
            self._search(self._tracer)
        tracer, self._tracer = self._tracer, None  # In case this fails.
        chart = tracer.chart
        log: list[tuple[int, ...]] = []
        chart.start_log(log, self._engine.chart, waived)
        match = chart.matches(net, start)
        ends = []
        while match != NONE:
            ends.append(chart.memo.match_end[match])
            match = chart.memo.match_next[match]
        self._tracer = tracer
        return log, ends
