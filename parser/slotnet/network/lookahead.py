"""Work out which arcs are worth trying before which two words.

An *opening* says how the paths from somewhere to the end of its net can begin, as sets of word
classes. An arc is *viable* before words of the classes a and b if it needs no words, or a alone is
enough for it, or it can begin with a and can have b second.
"""

import sys
from bisect import bisect_left
from collections import deque
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from slotnet.network.graph import RuleGraph
from slotnet.network.nets import NetBuilder
from slotnet.network.tables import (
    ACCEPT,
    BLOCK,
    BRANCH,
    CALL,
    CONDITION,
    WILDCARD,
    WORD,
    Tables,
)

# Past this many bits in each of the three planes, words share classes. That costs some fruitless
# steps, and changes no result.
_PLANE_BITS = 1 << 24
_FEWEST_CLASSES = 64
_LONG_LIST = 1000
_MOST_LIST_CLASSES = 32
_MOST_UNFILTERED_ARCS = 2


class _Opening(NamedTuple):
    is_empty: bool
    """Whether some path reads no words."""
    enough: int
    first: int
    second: int


_NOTHING = _Opening(False, 0, 0, 0)
_EMPTY = _Opening(True, 0, 0, 0)


def pack_lookahead(
    nets: NetBuilder, graph: RuleGraph, net_states: list[int], tables: Tables
) -> list[bool]:
    """Fill in the classes, and what is viable before each. Returns which nets can be empty."""
    filtered = _assign_bits(tables)
    class_count = _assign_classes(nets, tables)
    openings = _Openings(tables, net_states, filtered, class_count)
    for group in graph.groups:
        openings.settle(group, graph)
    rows = [_NOTHING] * (BLOCK * tables.block_count)
    for entry, net in enumerate(tables.entry_net):
        opening = openings.of_state(tables.net_start[net])
        rows[BLOCK + entry] = (
            opening._replace(is_empty=False) if entry < len(tables.root_role) else opening
        )
    for state in filtered:
        arcs = range(tables.state_arcs[state], tables.state_arcs[state + 1])
        bit = tables.state_bit[state]
        rows[bit : bit + len(arcs)] = [openings.arcs[arc] for arc in reversed(arcs)]
    _pack_planes(rows, class_count, tables)
    return [openings.of_state(start).is_empty for start in tables.net_start]


def _assign_bits(tables: Tables) -> list[int]:
    """Give a bit to each arc that is worth filtering, and return their states."""
    bit = BLOCK + len(tables.entry_net)
    bit += -bit % BLOCK
    filtered = []
    state_bit = [0] * len(tables.state_kind)
    state_arcs, kinds = tables.state_arcs.tolist(), tables.arc_kind.tolist()
    for state in range(len(state_bit)):
        first, end = state_arcs[state], state_arcs[state + 1]
        if (
            end - first > _MOST_UNFILTERED_ARCS
            or CALL in kinds[first:end]
            or CONDITION in kinds[first:end]
        ):
            if bit % BLOCK + end - first > BLOCK:
                bit += -bit % BLOCK
            state_bit[state] = bit
            bit += end - first
            filtered.append(state)
    tables.state_bit.fromlist(state_bit)
    tables.block_count = -(-bit // BLOCK)
    return filtered


def _assign_classes(nets: NetBuilder, tables: Tables) -> int:
    """Unknown words are one class, so are the words of a long list, and other words one each."""
    long_lists = [symbols for symbols in nets.list_symbols if len(symbols) > _LONG_LIST]
    list_classes = min(len(long_lists), _MOST_LIST_CLASSES)
    word_classes = max(_FEWEST_CLASSES, _PLANE_BITS // (BLOCK * tables.block_count))
    classes = [0] * nets.symbol_count
    for index, symbols in enumerate(long_lists):
        classes[symbols.start : symbols.stop] = [1 + index % list_classes] * len(symbols)
    short_lists = (symbols for symbols in nets.list_symbols if len(symbols) <= _LONG_LIST)
    others = dict.fromkeys(chain(nets.rule_symbols, *short_lists))
    for index, symbol in enumerate(others):
        classes[symbol] = 1 + list_classes + index % word_classes
    tables.symbol_class.fromlist(classes)
    return 1 + list_classes + min(len(others), word_classes)


def _pack_planes(rows: list[_Opening], class_count: int, tables: Tables) -> None:
    """Turn a set of classes for each bit into a set of bits for each class."""
    anything = (1 << class_count) - 1
    planes = (
        [anything if row.is_empty else row.enough for row in rows],
        [row.first for row in rows],
        [row.second for row in rows],
    )
    for plane, table in zip(
        planes, (tables.viable_enough, tables.viable_first, tables.viable_second), strict=True
    ):
        spellings = {bits: f"{bits:0{class_count}b}" for bits in set(plane)}
        matrix = "".join([spellings[bits] for bits in reversed(plane)])
        for column in reversed(range(class_count)):
            table.frombytes(int(matrix[column::class_count], 2).to_bytes(len(rows) // 8, "little"))
        if sys.byteorder == "big":
            table.byteswap()


class _Openings:
    """The least solution of the equations that define openings."""

    def __init__(
        self, tables: Tables, net_states: list[int], filtered: list[int], class_count: int
    ) -> None:
        anything = (1 << class_count) - 1
        self._any_words = _Opening(False, anything, anything, anything)
        self._tables = tables
        self._net_states = net_states
        self._solved = sorted({*filtered, *tables.net_start})
        """The other states only read words or accept, so their openings follow from these."""
        self._states = dict.fromkeys(self._solved, _NOTHING)
        self.arcs: dict[int, _Opening] = {}
        self._first_words: dict[int, _Opening] = {}
        self._branches: dict[int, _Opening] = {}

    def settle(self, group: set[int], graph: RuleGraph) -> None:
        """Solve for nets that call each other, once all else that they call is solved."""
        pending = deque(sorted(group, reverse=True))
        is_pending = set(group)
        while pending:
            net = pending.popleft()
            is_pending.remove(net)
            start = self._tables.net_start[net]
            before = self._states[start]
            low, high = (bisect_left(self._solved, end) for end in self._net_states[net : net + 2])
            while self._sweep(self._solved[low:high][::-1]):
                pass
            if len(group) > 1 and self._states[start] != before:
                callers = [
                    c for c in graph.edges.predecessors(net) if c in group and c not in is_pending
                ]
                pending += callers
                is_pending.update(callers)

    def of_state(self, state: int) -> _Opening:
        return self._states.get(state) or self._work_out(state)

    def _sweep(self, states: list[int]) -> bool:
        """Work each state out again. Returns whether any changed."""
        self._branches.clear()
        changed = False
        for state in states:
            opening = self._work_out(state)
            if opening != self._states[state]:
                self._states[state] = opening
                changed = True
        return changed

    def _work_out(self, state: int) -> _Opening:
        is_empty, enough, first, second = _NOTHING
        for arc in range(self._tables.state_arcs[state], self._tables.state_arcs[state + 1]):
            opening = self.arcs[arc] = self._of_arc(arc)
            is_empty |= opening[0]
            enough |= opening[1]
            first |= opening[2]
            second |= opening[3]
        return _Opening(is_empty, enough, first, second)

    def _of_arc(self, arc: int) -> _Opening:
        tables = self._tables
        kind, label, target = tables.arc_kind[arc], tables.arc_label[arc], tables.arc_target[arc]
        if kind == WORD:
            return self._of_words([(tables.symbol_class[label], target)])
        if kind == BRANCH:
            if label not in self._branches:
                targets = tables.branch_target[label:target]
                self._branches[label] = self._of_words(
                    zip(self._classes(arc), targets, strict=True)
                )
            return self._branches[label]
        if kind == CALL:
            return _sequence(self._states[tables.net_start[label]], self.of_state(target))
        if kind == WILDCARD:
            return self._any_words
        return _EMPTY if kind == ACCEPT else self.of_state(target)

    def _of_words(self, classes_and_targets: Iterable[tuple[int, int]]) -> _Opening:
        enough = first = second = 0
        for word_class, target in classes_and_targets:
            rest = self._states.get(target) or self._first_word(target)
            first |= 1 << word_class
            enough |= rest.is_empty << word_class
            second |= rest.first
        return _Opening(False, enough, first, second)

    def _first_word(self, state: int) -> _Opening:
        """`is_empty` and `first` alone, of a state that only reads words or accepts."""
        if state not in self._first_words:
            is_empty, first = False, 0
            for arc in range(self._tables.state_arcs[state], self._tables.state_arcs[state + 1]):
                if self._tables.arc_kind[arc] == ACCEPT:
                    is_empty = True
                else:
                    first |= sum([1 << word_class for word_class in set(self._classes(arc))])
            self._first_words[state] = _Opening(is_empty, 0, first, 0)
        return self._first_words[state]

    def _classes(self, arc: int) -> Iterable[int]:
        tables = self._tables
        label, end = tables.arc_label[arc], tables.arc_target[arc]
        symbols = [label] if tables.arc_kind[arc] == WORD else tables.branch_symbol[label:end]
        return map(tables.symbol_class.__getitem__, symbols)


def _sequence(a: _Opening, b: _Opening) -> _Opening:
    enough = a.enough if b.is_empty else 0
    second = a.second | b.first if a.enough else a.second
    if a.is_empty:
        return _Opening(b.is_empty, enough | b.enough, a.first | b.first, second | b.second)
    return _Opening(False, enough, a.first, second)
