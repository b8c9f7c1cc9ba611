"""Find for each net some words, of which the utterance must have one for the net to match.

An arc *needs* the words that it reads, or those that its callee or the cue of its condition needs.
A net needs those of a set of arcs that every path through it crosses, and the rarer the better.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from math import inf

from slotnet.network.tables import ACCEPT, BRANCH, CALL, CONDITION, NONE, WORD, Tables

_COMMON_WORD = 30
"""How many uses in the grammar a word is taken to have more, if it is common or a pattern."""

Need = tuple[float, frozenset[int]]
"""How often its classes of words are used, and those classes."""
_NO_NEED: Need = inf, frozenset()


class Needs:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._of_net: dict[int, Need] = {}
        read = [
            label
            for kind, label in zip(tables.arc_kind, tables.arc_label, strict=False)
            if kind == WORD
        ]
        self._uses = Counter(map(tables.symbol_class.__getitem__, [*read, *tables.branch_symbol]))
        common = set(tables.common_words)
        for symbol, word in enumerate(tables.words):
            if not word or word in common:
                self._uses[tables.symbol_class[symbol]] += _COMMON_WORD

    def of_entries(self, nets_in_order: Iterable[int]) -> list[frozenset[int] | None]:
        """Their classes, or `None` if they need none. A net must come after those it uses."""
        for net in nets_in_order:
            self._of_net[net] = self._need_of(net)
        needs = map(self._of_net.__getitem__, self._tables.entry_net)
        return [None if uses == inf else classes for uses, classes in needs]

    def _need(self, classes: Iterable[int]) -> Need:
        distinct = frozenset(classes)
        return sum(map(self._uses.__getitem__, distinct)), distinct

    def _ways(self, state: int) -> Iterator[tuple[Need, int]]:
        """What each way out of a state needs, and its next state or `NONE`."""
        tables = self._tables
        for arc in range(tables.state_arcs[state], tables.state_arcs[state + 1]):
            kind, label, target = (
                tables.arc_kind[arc],
                tables.arc_label[arc],
                tables.arc_target[arc],
            )
            if kind in (WORD, BRANCH):
                symbols = [label] if kind == WORD else tables.branch_symbol[label:target]
                targets = [target] if kind == WORD else tables.branch_target[label:target]
                for symbol, following in zip(symbols, targets, strict=True):
                    word_class = tables.symbol_class[symbol]
                    yield (self._uses[word_class], frozenset([word_class])), following
            elif kind == CALL:
                yield self._of_net.get(label, _NO_NEED), target
            elif kind == CONDITION and not tables.condition_negated[label]:
                cue = tables.condition_cue[label]
                yield (
                    self._of_net.get(tables.entry_net[cue], _NO_NEED) if cue != NONE else _NO_NEED,
                    target,
                )
            else:
                yield _NO_NEED, NONE if kind == ACCEPT else target

    def _need_of(self, net: int) -> Need:
        """It goes the commonest way to the end, and cuts the net at the rarest arc on that way."""
        ways: dict[int, list[tuple[Need, int]]] = {}
        waiting = [(-inf, self._tables.net_start[net])]
        rarest, reached = inf, 0
        while waiting and NONE not in ways:
            uses, state = heappop(waiting)
            if state not in ways:
                if -uses < rarest:
                    rarest, reached = -uses, len(ways)
                ways[state] = [] if state == NONE else list(self._ways(state))
                for need, target in ways[state]:
                    heappush(waiting, (-need[0], target))
        if rarest == inf:
            return _NO_NEED
        before = set(list(ways)[:reached])
        crossing = [way for state in before for way in ways[state] if way[1] not in before]
        onward = self._leading_to_end({target for _, target in crossing}, before)
        return self._need(one for need, target in crossing if target in onward for one in need[1])

    def _leading_to_end(self, states: set[int], avoided: set[int]) -> set[int]:
        """Of the states and those after them: the ones that can accept without the avoided."""
        sources: dict[int, list[int]] = {state: [] for state in {NONE, *states}}
        pending = list(states - {NONE})
        for state in pending:
            for _, target in self._ways(state):
                if target not in avoided:
                    if target not in sources:
                        pending.append(target)
                    sources.setdefault(target, []).append(state)
        onward, pending = {NONE}, [NONE]
        for state in pending:
            new = set(sources[state]) - onward
            onward |= new
            pending += new
        return onward
