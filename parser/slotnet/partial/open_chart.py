"""The chart on an utterance that may go on.

A path that is at the end of the words, and could read another, goes to the position *beyond* them.
There every net accepts, so a root has an *unfinished* match just if more words could continue it.
The states from which paths went beyond are the *frontier*, and their arcs give the next words.
"""

from __future__ import annotations

from collections.abc import Callable

from slotnet.chart.chart import Chart
from slotnet.chart.detours import Detours
from slotnet.chart.layout import JUST_SKIPPED
from slotnet.lattice.lattice import Lattice
from slotnet.lattice.layout import (
    CUED,
    DOUBTED,
    IS_MARK,
    IS_MEETING,
    IS_NOISE,
    IS_NUMBER,
    OPEN,
    SKIPS,
    WORD_WORTH,
)
from slotnet.lattice.live_lists import LiveLists
from slotnet.limits import MAX_GAP_WORDS, MAX_WILDCARD_WORDS
from slotnet.network.tables import (
    ACCEPT,
    AT_END,
    BRANCH,
    COMMON,
    FILLER,
    FOLLOWED_BY,
    NEXT_CUE,
    NONE,
    REPLACED,
    WILD,
    WILDCARD,
    WORD,
    Tables,
)
from slotnet.support.budget import Budget
from slotnet.support.records import POSITIONS, rows
from slotnet.words.roles import IS_ARTICLE, IS_CUE, IS_QUANTITY

COST_OF_A_MATCH = 2
"""Of two ways to read the same words, that with fewer matches gains more."""
LETTERS_OF_A_DIGIT, MOST_LETTERS = 4, 24
LONGEST_PAUSE = 6

Lead = tuple[int, int, int]
"""A net that may start anywhere; its entry, or `NONE`; and what it gains by each letter."""
Unfinished = tuple[int, int, int]
"""The gain up to the end of an unfinished match, the index of its lead, and its start."""
Frontier = tuple[list[tuple[int, int]], list[tuple[int, int]]]
"""Each state with its run; and the symbol and start of each run-time entry that is under way.

The run is `NONE` if only a wildcard leads to the state, and the same words can be read without one.
"""


class OpenChart(Chart):
    """It serves one thread at a time, and after an exception must not be used again."""

    def __init__(self, tables: Tables) -> None:
        super().__init__(tables, Lattice(tables, Budget()))
        self._detours = Detours(tables, self)
        self._accepting = rows(int, len(tables.net_start))
        """By net: an arc that labels its unfinished matches."""
        self._reach = rows(int, len(tables.state_kind))
        """By state: it can read past the end from fewer than so many words before it."""
        for net in range(len(tables.net_start)):
            self._study(net, tables.net_states[net], tables.net_states[net + 1])
        self._letters, self._gains = rows(int, POSITIONS), rows(int, POSITIONS)
        """By position: the letters before it, and the most that finished matches gain of them."""
        self._last_leads, self._last_starts = rows(int, POSITIONS), rows(int, POSITIONS)
        """By position: the lead and the start of the match that ends there with that gain."""
        self._telling, self._unread = rows(int, POSITIONS), rows(int, POSITIONS)
        """By position: 1 for a word that must not be passed over, and how many before it are."""
        self._related = set(tables.related_words)
        self._open_mode = self._pause = NONE
        self.awaits_correction = False
        self._entry_starts: dict[int, list[int]] = {}
        self._states_found: list[tuple[int, int]] = []
        self._entries_found: list[tuple[int, int]] = []
        self._callers: dict[int, list[int]] | None = None
        """While a frontier is sought: the runs that called each run."""
        self._literal_calls: dict[int, set[int]] = {}
        """The runs that each called before any wildcard had read a word."""
        self._wild_finds: set[int] = set()
        """The indexes of the states that were found in a wildcard, or after one."""
        self._has_wildcards = WILDCARD in tables.arc_kind

    def _study(self, net: int, first: int, end: int) -> None:
        for state in range(end - 1, first - 1, -1):
            first_arc = self._states[state].first_arc
            for arc in range(first_arc, first_arc + self._states[state].count):
                kind, reach = self._arcs[arc].kind, 0
                if kind == ACCEPT:
                    self._accepting[net] = arc
                elif kind == WILDCARD:
                    reach = MAX_GAP_WORDS if self._arcs[arc].label else MAX_WILDCARD_WORDS
                elif kind in (WORD, BRANCH):
                    reach = 1
                self._reach[state] = max(self._reach[state], reach)

    def read(self, text: str, lists: LiveLists | None) -> None:
        lattice = self.lattice
        self.budget.begin()
        lattice.stems = None if lists is None else lists.stems
        lattice.read(text)
        if lattice.last_word != NONE:
            self._open_phoenix_end()
        size = lattice.size
        if lists is not None:
            lists.add_readings(lattice)
        lattice.words[size].row = lattice.words[size].next_row = lattice.blind_row
        lattice.words[max(0, size - 1)].next_row = lattice.blind_row
        lattice.words[size].traits |= IS_MEETING
        lattice.words[size + 1] = lattice.words[size]
        self._open_mode, self._entry_starts, self.awaits_correction = NONE, {}, False
        self._detours.add_all()
        for position in range(size):
            key = lattice.key(position)
            letters = len(key.encode(errors="replace")) if key[:1].isalnum() else 0
            if key[:1].isdigit():
                letters += (LETTERS_OF_A_DIGIT - 1) * sum(map(str.isdigit, key))
            self._letters[position + 1] = self._letters[position] + min(letters, MOST_LETTERS)
            word = lattice.words[position]
            is_slight = word.traits & (IS_NOISE | IS_MARK | IS_CUE) != 0 or word.topic == COMMON
            is_number = word.traits & (IS_NUMBER | IS_QUANTITY) != 0
            self._telling[position] = is_number or not (is_slight or key in self._related)
        self._letters[size + 1] = self._letters[size]

    def _open_phoenix_end(self) -> None:
        """The mark after the last word is read in no time, so that words may come in its place."""
        lattice = self.lattice
        size = lattice.size = lattice.size - 1
        symbol = lattice.readings[lattice.words[size].reading].symbol
        lattice.words[size] = lattice.words[size + 1]
        lattice.words[size].before_skips = lattice.words[size].before_fillers = size
        lattice.add_reading(symbol, size, size, 0, 0)

    def await_correction(self) -> None:
        """If the last words are an editing phrase, let the next ones replace what went before."""
        lattice = self.lattice
        for edit in self._detours.edits or ():
            start = lattice.words[edit].before_fillers
            is_last = self._detours.past_edit(edit) == lattice.size
            if is_last and start and lattice.words[start].correction == NONE:
                lattice.add_correction(start, lattice.size)
                self.awaits_correction = True

    def last_keys(self, most: int) -> list[tuple[int, str]]:
        """Each with its position, the last first, but none that an entry of a list passes over."""
        keys: list[tuple[int, str]] = []
        position = self.lattice.size
        while position and len(keys) < most:
            position -= 1
            if not self.lattice.words[position].traits & (IS_NOISE | IS_MARK):
                keys.append((position, self.lattice.key(position)))
        return keys

    def ends_in_article(self) -> bool:
        return self.lattice.words[self.last_word()].traits & IS_ARTICLE != 0

    def ends_in_telling_word(self) -> bool:
        return self.lattice.size > 0 and self._telling[self.last_word()] != 0

    def last_word(self) -> int:
        """The position before the last word that is no filler."""
        return max(0, self.lattice.words[self.lattice.size].before_fillers - 1)

    def add_entry_start(self, symbol: int, start: int) -> None:
        """The words from the position on are the first of an entry in a run-time list."""
        self.lattice.add_reading(symbol, start, self.lattice.size + 1, 0, 0)
        self._entry_starts.setdefault(start, []).append(symbol)

    def weigh(
        self, leads: list[Lead], is_open: bool, first: int = 0
    ) -> tuple[int, list[Unfinished]]:
        """The most that finished matches gain; and in an open utterance, each unfinished one.

        No match starts before the position `first`.
        """
        size = self.lattice.size
        self.begin()
        self._open_mode = NONE
        if is_open:
            self._find_pause()
            self._begin_open_mode()
        for position in range(size + 1):
            self._gains[position], self._last_leads[position] = 0, NONE
            self._unread[position] = max(0, position - first)
        unfinished: list[Unfinished] = []
        for start in range(first, size + 1):
            self._pass_over(start)
            may_start = (is_open or start < size) and not self.lattice.is_inside_word(start)
            for index in range(len(leads) if may_start else 0):
                net, entry, rate = leads[index]
                if entry == NONE or self._is_viable(entry, start):
                    self._weigh_matches(self.matches(net, start), index, rate, unfinished)
        self.end_mode()
        return self._gains[size], unfinished

    def _pass_over(self, position: int) -> None:
        """Come to the position past an unread word, if that is best; and go on past a filler."""
        if position:
            if self._gains[position - 1] > self._gains[position]:
                self._gains[position], self._last_leads[position] = self._gains[position - 1], NONE
            unread = self._unread[position - 1] + self._telling[position - 1]
            self._unread[position] = min(self._unread[position], unread)
        end = self.lattice.words[position].skip_end
        if end != NONE and not self.lattice.words[position].skip_flags & DOUBTED:
            self._unread[end] = min(self._unread[end], self._unread[position])

    def _weigh_matches(self, number: int, lead: int, rate: int, found: list[Unfinished]) -> None:
        while number != NONE:
            match = self.forest.matches[number]
            gain = self._gains[match.start] + rate * self._letters_read(number) - COST_OF_A_MATCH
            if match.end > self.lattice.size:
                found.append((gain + (match.flags & CUED != 0), lead, match.start))
            elif not self.lattice.is_inside_word(match.end):
                self._unread[match.end] = min(self._unread[match.end], self._unread[match.start])
                if gain > self._gains[match.end]:
                    self._gains[match.end] = gain
                    self._last_leads[match.end], self._last_starts[match.end] = lead, match.start
            number = match.next

    def _letters_read(self, number: int) -> int:
        """Those that a wildcard or a skip passed over are left out."""
        forest, letters = self.forest, self._letters
        match = forest.matches[number]
        count = letters[match.end] - letters[match.start]
        is_plain = match.cost < WORD_WORTH and not match.flags & (SKIPS | OPEN)
        for index in range(0 if is_plain else forest.unfold(number, False)):
            style = forest.style(forest.unfolded[index])
            if style & WILD or style & (FILLER | REPLACED) == FILLER:
                match = forest.matches[forest.unfolded[index]]
                count -= letters[match.end] - letters[match.start]
        return max(0, count)

    def unread_before(self, position: int) -> int:
        """The fewest telling words before the position that finished matches leave out."""
        return self._unread[position]

    def leads_read(self) -> list[int]:
        """The leads of the finished matches that together gain most."""
        leads, position = [], self.lattice.size
        while position:
            if self._last_leads[position] == NONE:
                position -= 1
            else:
                leads.append(self._last_leads[position])
                position = self._last_starts[position]
        return leads

    def position_at(self, offset: int) -> int:
        """The position before the word that has, or follows, an offset in the text."""
        position = 0
        while position < self.lattice.size and self.lattice.words[position].end <= offset:
            position += 1
        return position

    def frontier(self, starts: list[tuple[int, int]]) -> Frontier:
        """That of these nets from these positions."""
        self._begin_open_mode()
        self._callers, self._literal_calls, self._wild_finds = {}, {}, set()
        is_literal, roots = True, []
        for net, start in starts:
            longest = self.forest.longest(self.matches(net, start))
            if longest != NONE:
                is_literal = is_literal and not self.forest.matches[longest].flags & OPEN
                roots.append(self.forest.matches[longest].run)
        self.end_mode()
        if is_literal and self._has_wildcards:
            self._disown_wild_states(roots)
        return self._states_found, self._entries_found

    def _disown_wild_states(self, roots: list[int]) -> None:
        assert self._callers is not None
        runs = {*self._literal_calls, *[run for _, run in self._states_found]}
        pending = roots + list(runs - self._callers.keys())  # No call starts the run of a cue.
        literal = set(pending)
        while pending:
            callees = self._literal_calls.get(pending.pop(), set()) - literal
            literal |= callees
            pending += callees
        for index, (state, run) in enumerate(self._states_found):
            if run not in literal or index in self._wild_finds:
                self._states_found[index] = state, NONE

    def outermost_start(self, run: int, is_wanted: Callable[[int], bool]) -> int:
        """Where the earliest wanted net starts, of a run in the last frontier and its callers."""
        assert self._callers is not None
        seen, pending, earliest = {run}, [run], NONE
        while pending:
            run = pending.pop()
            start = self._runs[run].start
            if (earliest == NONE or start < earliest) and is_wanted(self._runs[run].net):
                earliest = start
            for caller in self._callers.get(run, ()):
                if caller not in seen:
                    seen.add(caller)
                    pending.append(caller)
        return earliest

    def _begin_open_mode(self) -> None:
        """Runs are shared within a mode, so only a new one shows their whole frontier."""
        self._mode = self._open_mode = self.new_mode()
        self._states_found, self._entries_found, self._callers = [], [], None

    def _find_pause(self) -> None:
        """After the start of a filler or an editing phrase, what was under way may still go on."""
        detours, size = self._detours, self.lattice.size
        self._pause = NONE
        self._begin_open_mode()
        for start in range(size - 1, max(0, size - LONGEST_PAUSE), -1):
            for entry in detours.filler_entry, detours.editing_entry:
                end = self.longest_end(self.entry_matches(entry, start))
                is_edit = entry == detours.editing_entry and end > start
                if end > size or (is_edit and (end >= size or end == self._pause)):
                    self._pause = start
        if self._pause != NONE:
            self.lattice.words[self._pause - 1].next_row = self.lattice.blind_row
            self.begin()

    # What it adds to the chart

    def _enter_among_edges(self, state: int) -> None:
        is_open = self._mode == self._open_mode
        if self._position <= self.lattice.size:
            if is_open:
                self._push_beyond(state)
            Chart._enter_among_edges(self, state)
        elif is_open:
            self._flags &= ~JUST_SKIPPED
            self._accept(self._accepting[self._runs[self._run].net])

    def _push_beyond(self, state: int) -> None:
        position, size = self._position, self.lattice.size
        if size - position < self._reach[state]:
            if self._callers is not None and (position < size or self._flags & OPEN):
                self._wild_finds.add(len(self._states_found))
            self._states_found.append((state, self._run))
            self._push_further(state, size + 1, 0, OPEN * (position < size), self._trail)
        elif self._runs[self._run].start < position == self._pause:
            if self._reach[state]:
                self._states_found.append((state, self._run))
            self._push_skip(state, size + 1, WORD_WORTH * (size - position), SKIPS)
        if self._entry_starts:
            self._note_entries(state)

    def _note_call(self, net: int, callee: int) -> None:
        if self._callers is not None:
            self._callers.setdefault(callee, []).append(self._run)
            if self._has_wildcards and not self._flags & OPEN:
                self._literal_calls.setdefault(self._run, set()).add(callee)

    def _note_entries(self, state: int) -> None:
        first = self._states[state].first_arc
        for symbol in self._entry_starts.get(self._position, ()):
            for arc in range(first, first + self._states[state].count):
                if (
                    self._arcs[arc].kind in (WORD, BRANCH)
                    and self._state_after(arc, symbol) != NONE
                ):
                    self._entries_found.append((symbol, self._position))

    def _holds_as_said(self, condition: int, place: int) -> bool:
        """A condition also holds if words that are still to come could meet it."""
        if Chart._holds_as_said(self, condition, place):
            return True
        tested = self._conditions[condition]
        if tested.kind == AT_END:
            return tested.is_negated != 0
        if tested.is_negated or tested.kind != FOLLOWED_BY:
            return tested.kind == NEXT_CUE and not tested.is_negated
        while place != NONE and self.entry_matches(tested.cue, place) == NONE:
            place = self.lattice.words[place].skip_end
        if place != NONE:  # The match waits for its cue, so it is unfinished too.
            self._push_further(self._net_start[0], self.lattice.size + 1, 0, 0, self._trail)
        return False
