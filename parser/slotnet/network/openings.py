"""Work out how the paths from each state and each arc can begin.

An *opening* has four parts: whether some path to the end of the net reads no words; and, as sets of
word classes, the words that are enough alone, that can come first, and that can come second.
"""

from collections import defaultdict, deque
from functools import reduce
from itertools import compress
from operator import or_

from slotnet.network.nets import NetBuilder
from slotnet.network.tables import ACCEPT, BRANCH, CALL, CONDITION, FINAL, JOIN, WORD, Tables

Opening = tuple[bool, int, int, int]

NOTHING = False, 0, 0, 0
_EMPTY = True, 0, 0, 0
_EXACT_ROUNDS = 8
_EXACT_ARCS = 20_000
"""Arcs are worked out again this many times over, and this many more, before openings widen."""


class Openings:
    """The least solution of the equations that define openings, or else a wider one.

    Only some states are *solved*. Any other follows one word and only reads words or accepts, so
    its own arcs tell all that is needed of it.
    """

    def __init__(
        self, nets: NetBuilder, tables: Tables, filtered: list[int], class_count: int
    ) -> None:
        self._nets = nets
        self._tables = tables
        self._anything = (1 << class_count) - 1
        class_bits = [1 << word_class for word_class in range(class_count)]
        self._symbol_bits = list(map(class_bits.__getitem__, tables.symbol_class))
        self._state_arcs = tables.state_arcs.tolist()
        self._kinds = tables.arc_kind.tolist()
        self._labels = tables.arc_label.tolist()
        self._targets = tables.arc_target.tolist()
        self._starts = tables.net_start.tolist()
        self.arcs: list[Opening] = [NOTHING] * len(self._kinds)
        """Those of the arcs of solved states."""
        by_kind: dict[int, Opening] = {JOIN: NOTHING, FINAL: _EMPTY}
        self._states = list(map(by_kind.get, tables.state_kind))
        after_conditions = compress(self._targets, map(CONDITION.__eq__, self._kinds))
        for state in *filtered, *self._starts, *after_conditions:
            self._states[state] = self._states[state] or NOTHING
        self._may_change = [opening is NOTHING for opening in self._states]
        self._awaited: list[int] = []
        """The states that may still change, of those that the state at hand depends on."""
        self._net = 0
        self._exact_left = _EXACT_ARCS
        self._branches: dict[int, Opening] = {}
        self._branch_words: dict[int, int] = {}

    def of_net(self, net: int) -> Opening:
        return self._states[self._starts[net]] or NOTHING

    def of_state(self, state: int) -> Opening:
        """Once its net is settled. Only its first and third parts are sure to be known."""
        return self._states[state] or self._first_word(state)

    def settle(self, group: list[int], net_states: list[int]) -> None:
        """Solve for nets that call each other, once all else that they call is solved.

        Most states are worked out once, since a state mostly leads to later ones.
        """
        may_change, awaited = self._may_change, self._awaited
        readers: dict[int, list[int]] = defaultdict(list)
        unsettled = []
        stale: dict[int, None] = {}
        for net in group:
            self._net = net
            for state in range(net_states[net + 1] - 1, net_states[net] - 1, -1):
                if may_change[state]:
                    self._states[state] = self._work_out(state)
                    if awaited:
                        for other in set(awaited):
                            readers[other].append(state)
                        awaited.clear()
                        unsettled.append(state)
                    else:
                        may_change[state] = False
                    if state in readers:
                        stale.update(dict.fromkeys(readers[state]))
        if unsettled:
            self._revise(stale, readers, unsettled)

    def _revise(
        self, stale: dict[int, None], readers: dict[int, list[int]], unsettled: list[int]
    ) -> None:
        """Work states out again until none changes.

        That can take a round for each of them. So after a few rounds, a state that changes is said
        to begin with any words, which costs the chart some fruitless steps and changes no result.
        """
        arcs = self._state_arcs
        self._exact_left += _EXACT_ROUNDS * sum([arcs[one + 1] - arcs[one] for one in unsettled])
        is_widened = False
        queue = deque(stale)
        while queue:
            state = queue.popleft()
            del stale[state]
            opening = self._work_out(state)
            self._awaited.clear()
            if self._exact_left > 0:
                self._exact_left -= arcs[state + 1] - arcs[state]
            else:
                self._spend((arcs[state + 1] - arcs[state]) // 4)
                is_widened = True
            if is_widened and opening != self._states[state]:
                opening = opening[0], self._anything, self._anything, self._anything
            if opening != self._states[state]:
                self._states[state] = opening
                for reader in readers.get(state, ()):
                    if reader not in stale:
                        stale[reader] = None
                        queue.append(reader)
        for state in unsettled:
            self._may_change[state] = False

    def _spend(self, steps: int) -> None:
        advice = "give the rule fewer loops and optional parts"
        self._nets.budget.spend(steps, self._nets.rules[self._net].place, advice)

    def _work_out(self, state: int) -> Opening:
        kinds, labels, targets = self._kinds, self._labels, self._targets
        states, may_change = self._states, self._may_change
        whole: Opening = NOTHING
        for arc in range(self._state_arcs[state], self._state_arcs[state + 1]):
            kind, target = kinds[arc], targets[arc]
            if kind == ACCEPT:
                opening: Opening = _EMPTY
            elif kind == BRANCH:
                opening = self._branches.get(labels[arc]) or self._of_branches(labels[arc], target)
            else:
                rest = states[target] or self._first_word(target)
                if may_change[target]:
                    self._awaited.append(target)
                if kind == WORD:
                    word = self._symbol_bits[labels[arc]]
                    opening = False, word if rest[0] else 0, word, rest[2]
                elif kind == CALL:
                    start = self._starts[labels[arc]]
                    if may_change[start]:
                        self._awaited.append(start)
                    opening = _sequence(states[start] or NOTHING, rest)
                elif kind == CONDITION:
                    opening = rest
                else:
                    opening = False, self._anything, self._anything, self._anything
            self.arcs[arc] = opening
            if whole is NOTHING:
                whole = opening
            else:
                is_empty, enough, first, second = opening
                whole = whole[0] | is_empty, whole[1] | enough, whole[2] | first, whole[3] | second
        return whole

    def _of_branches(self, start: int, end: int) -> Opening:
        tables, states, may_change = self._tables, self._states, self._may_change
        words = map(self._symbol_bits.__getitem__, tables.branch_symbol[start:end])
        enough = first = second = 0
        is_settled = True
        for word, target in zip(words, tables.branch_target[start:end], strict=True):
            rest = states[target] or self._first_word(target)
            if may_change[target]:
                self._awaited.append(target)
                is_settled = False
            first |= word
            second |= rest[2]
            if rest[0]:
                enough |= word
        if is_settled:
            self._branches[start] = False, enough, first, second
        else:
            self._spend((end - start) // 16)
        return False, enough, first, second

    def _first_word(self, state: int) -> Opening:
        """Of a state that is not solved: only whether it accepts, and what can come first."""
        is_empty, first = False, 0
        for arc in range(self._state_arcs[state], self._state_arcs[state + 1]):
            kind, label = self._kinds[arc], self._labels[arc]
            if kind == WORD:
                first |= self._symbol_bits[label]
            elif kind == ACCEPT:
                is_empty = True
            else:
                if label not in self._branch_words:
                    symbols = self._tables.branch_symbol[label : self._targets[arc]]
                    words = map(self._symbol_bits.__getitem__, symbols)
                    self._branch_words[label] = reduce(or_, words)
                first |= self._branch_words[label]
        return is_empty, 0, first, 0


def _sequence(head: Opening, rest: Opening) -> Opening:
    is_empty, enough, first, second = head
    if enough:
        second |= rest[2]
    if not rest[0]:
        enough = 0
    if is_empty:
        return rest[0], enough | rest[1], first | rest[2], second | rest[3]
    return False, enough, first, second
