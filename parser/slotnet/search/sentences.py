"""The precise parser: read an utterance as whole sentences, at the lowest penalty of GLR*.

A *step* leads from one position to a later one: a sentence, a fragment (a slot of the sentence
before it), a filler or separator, or a skipped word. docs/precise.md has the penalties.
"""

from __future__ import annotations

from slotnet.network.tables import (
    ACCEPT,
    FILLER,
    NONE,
    SENTENCE,
    SEPARATOR,
    SLOT,
    SPLICED,
    Tables,
)
from slotnet.search.chart import Chart
from slotnet.search.hypotheses import Hypothesis, Pool
from slotnet.search.lattice import Lattice
from slotnet.search.lexicon import WORD_WORTH
from slotnet.search.survey import Survey

UNIT = 100_000
"""The cost of a penalty of 1. Beside it, the chart's other costs only settle ties."""
FIRST_SKIP, LAST_SKIP, SUBSTITUTION, FRAGMENT = 95_000, 105_000, 90_000, 110_000


class Step:
    """The last of the cheapest steps to a position."""

    previous: Step | None
    cost: int
    frame: int
    """That of the latest sentence."""
    root: int
    match: int
    """`NONE` for a separator."""


class Edits:
    """What a parse changed in order to read the utterance."""

    def __init__(self) -> None:
        self.skipped: list[int] = []
        self.skipped_in_slot = NONE
        self.fillers: list[int] = []
        self.strays: list[int] = []
        """The start of each named match that is in no slot and holds none, so is not reported."""
        self.substituted: dict[int, int] = {}
        """By position: the symbol that was read."""
        self.cost = 0
        """Of those, and of its fragments."""


class SentenceSearch:
    def __init__(self, tables: Tables, lattice: Lattice, chart: Chart, survey: Survey) -> None:
        self._tables = tables
        self._lattice = lattice
        self._chart = chart
        self._memo = chart.memo
        self._survey = survey
        self._root_frame = tables.root_frame
        self._arc_label = tables.arc_label
        self._label_style = tables.label_style
        self._substituted_arc = tables.substituted_arc
        roles = tables.root_role.tolist()
        self._first_sentence, self._sentences_end = roles.index(SENTENCE), len(roles)
        self._separator = roles.index(SEPARATOR) if SEPARATOR in roles else NONE
        self._listings: list[dict[int, int]] = [{} for _ in tables.frame_names]
        """By frame and by root."""
        self._slot_of_arc: dict[int, int] = {}
        for root in range(roles.count(SLOT)):
            self._learn_slot(root)
        self._pool = Pool()
        self._steps: list[Step | None] = []
        self._skips: list[int] | None = None
        self._substitutes: dict[int, int] = {}
        """By the match that marks it: the symbol."""
        self._most_cost = 0
        self.edits = Edits()

    def _learn_slot(self, root: int) -> None:
        tables = self._tables
        for listing in range(tables.root_listings[root], tables.root_listings[root + 1]):
            self._listings[tables.listing_frame[listing]][root] = listing
        net = tables.entry_net[root]
        first, end = tables.net_states[net], tables.net_states[net + 1]
        for arc in range(tables.state_arcs[first], tables.state_arcs[end]):
            if tables.arc_kind[arc] == ACCEPT:
                self._slot_of_arc[arc] = root

    def read_exactly(self) -> Hypothesis | None:
        """After the chart has begun: the parse that changes nothing, if there is one."""
        self._skips, self._most_cost = None, UNIT
        return self._search()

    def read_with_edits(self, most_cost: int, most_in_all: int, judge: Chart) -> Hypothesis | None:
        """`most_cost` bounds a sentence. The lattice must have the readings to substitute."""
        lattice, memo = self._lattice, self._memo
        self._skips, self._substitutes, self._most_cost = [], {}, most_in_all
        marks = {}
        for position in range(lattice.size):
            skip = memo.add_skip(position, position + 1, self._tables.filler_arc)
            memo.match_cost[skip] = skip_cost(position, lattice.size)
            self._skips.append(skip)
            first, end = (
                lattice.position_readings[position],
                lattice.position_readings[position + 1],
            )
            for reading in range(first, end):
                if lattice.reading_cost[reading] == SUBSTITUTION:
                    marks[reading] = memo.add_skip(position, position, self._substituted_arc)
                    self._substitutes[marks[reading]] = lattice.reading_symbol[reading]
        self._chart.allow_skips(self._skips, marks, most_cost, judge)
        return self._search()

    def _search(self) -> Hypothesis | None:
        size = self._lattice.size
        start = Step.__new__(Step)
        start.previous, start.cost, start.frame = None, 0, NONE
        self._steps = [start] + [None] * size
        self.edits = Edits()
        for position in range(size):
            step, best = self._steps[position], self._steps[size]
            if step is not None and (best is None or step.cost < best.cost):
                self._step_from(position, step)
        step = self._steps[size]
        return None if step is None or step.frame == NONE else self._hypothesis(step)

    def _step_from(self, position: int, last: Step) -> None:
        chart, memo = self._chart, self._memo
        for root in range(self._first_sentence, self._sentences_end):
            if self._survey.frame_is_active[self._root_frame[root]]:
                self._offer_all(last, root, chart.entry_matches(root, position), 1)
        end = chart.after_filler(position)
        if end != NONE:
            filler = memo.add_skip(position, end, self._tables.filler_arc)
            self._offer(last, NONE, filler, end, WORD_WORTH * (end - position))
        match = NONE if self._separator == NONE else chart.entry_matches(self._separator, position)
        while match != NONE:
            if memo.match_cost[match] < SUBSTITUTION:
                self._offer(last, NONE, NONE, memo.match_end[match], 1)
            match = memo.match_next[match]
        if self._skips is not None:
            skip = self._skips[position]
            self._offer(last, NONE, skip, position + 1, memo.match_cost[skip])
            if last.frame != NONE and last.cost + FRAGMENT <= self._most_cost:
                for root in self._listings[last.frame]:
                    if not self._tables.root_is_open[root]:  # A wildcard would take any words.
                        self._offer_all(last, root, chart.entry_matches(root, position), FRAGMENT)

    def _offer_all(self, last: Step, root: int, match: int, cost: int) -> None:
        memo = self._memo
        while match != NONE:
            if memo.match_end[match] > memo.match_start[match]:
                self._offer(last, root, match, memo.match_end[match], cost + memo.match_cost[match])
            match = memo.match_next[match]

    def _offer(self, last: Step, root: int, match: int, end: int, cost: int) -> None:
        rival = self._steps[end]
        cost += last.cost
        # Of equals the later boundary wins, so that a sentence takes all that it can.
        is_better = rival is None or cost < rival.cost + (rival.previous is not last)
        if is_better and cost <= self._most_cost:
            step = Step.__new__(Step)
            step.previous, step.cost, step.root, step.match = last, cost, root, match
            step.frame = self._root_frame[root] if root >= self._first_sentence else last.frame
            self._steps[end] = step

    def _hypothesis(self, last: Step) -> Hypothesis:
        """It puts what the steps hold into the survey, from which a parse is copied."""
        steps = []
        while last.previous is not None:
            steps.append(last)
            last = last.previous
        self._survey.clear()
        self._pool.clear()
        hypothesis = self._pool.root
        for step in steps[::-1]:
            if step.root >= self._first_sentence:
                hypothesis = self._pool.child_of(hypothesis)
                hypothesis.hit, hypothesis.frame = NONE, step.frame
                hypothesis.evocation = self._survey.evocation_count
                start, end = self._memo.match_start[step.match], self._memo.match_end[step.match]
                self._survey.insert_evocation(step.frame, start, end)
            elif step.root != NONE:
                self.edits.cost += FRAGMENT
            if step.match != NONE:
                hypothesis = self._take_slots(hypothesis, step.match)
        return hypothesis

    def _take_slots(self, hypothesis: Hypothesis, top: int) -> Hypothesis:
        """The outermost matches of the frame's slots, in order. It notes the edits on the way."""
        memo = self._memo
        pending = [top]
        named: list[int] = []
        slots_end = 0
        while pending:
            match = pending.pop()
            if self._is_edit(match, slots_end):
                continue
            root = self._slot_of_arc.get(memo.match_arc[match], NONE)
            listing = self._listings[hypothesis.frame].get(root, NONE)
            is_outside = memo.match_start[match] >= slots_end
            if is_outside and listing == NONE and match != top and self._is_named(match):
                named.append(match)
            elif is_outside and listing != NONE:
                slots_end = memo.match_end[match]
                named = self._ending_before(named, slots_end)
                hypothesis = self._pool.child_of(hypothesis)
                hypothesis.hit, hypothesis.listing = self._survey.hit_count, listing
                self._survey.add_hit(root, match, memo.match_start[match])
            link = memo.match_trail[match]
            while link != NONE:
                pending.append(memo.link_match[link])
                link = memo.link_previous[link]
        for match in named:
            self.edits.strays.append(memo.match_start[match])
        return hypothesis

    def _ending_before(self, matches: list[int], end: int) -> list[int]:
        return (
            [match for match in matches if self._memo.match_end[match] < end]
            if matches
            else matches
        )

    def _is_named(self, match: int) -> bool:
        return not self._label_style[self._arc_label[self._memo.match_arc[match]]] & SPLICED

    def _is_edit(self, match: int, slots_end: int) -> bool:
        memo, edits = self._memo, self.edits
        start, arc = memo.match_start[match], memo.match_arc[match]
        if arc == self._substituted_arc:
            edits.substituted[start] = self._substitutes[match]
            edits.cost += SUBSTITUTION
        elif self._skips is not None and self._skips[start] == match:
            edits.skipped.append(start)
            if start < slots_end:
                edits.skipped_in_slot = start
            edits.cost += memo.match_cost[match]
        elif self._label_style[self._arc_label[arc]] & FILLER:
            edits.fillers += range(start, memo.match_end[match])
        else:
            return False
        return True


def skip_cost(position: int, size: int) -> int:
    """It rises along the utterance, so that a false start goes before what corrects it."""
    return FIRST_SKIP + (LAST_SKIP - FIRST_SKIP) * position // max(1, size - 1)
