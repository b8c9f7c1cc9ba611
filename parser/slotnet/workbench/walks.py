"""The phrases that nets match: the shortest, and one for each word."""

from __future__ import annotations

import heapq
import random
from collections import defaultdict
from collections.abc import Container, Iterator

from slotnet.network.tables import ACCEPT, CALL, CONDITION, WORD
from slotnet.words.text import ELISION, JOINT, joined
from slotnet.workbench.nets import Arc, Nets
from slotnet.workbench.pattern_examples import pattern_examples

LONGEST_PHRASE = 200
ANY_WORD = -1
"""Stands among symbols for a word that a wildcard reads."""


class Shortest:
    """Knuth's generalisation of Dijkstra's algorithm. Conditions are taken to hold."""

    def __init__(self, nets: Nets, filled: Container[int] = ()) -> None:
        """`filled` has the symbols of the run-time lists that are taken to have entries."""
        self._nets = nets
        self._filled = filled
        self.length: dict[int, int] = {}
        """By state: the fewest words to the end of its net, if it can get there."""
        self.arc: dict[int, Arc] = {}
        """The first arc on that way."""
        waiting: dict[int, list[tuple[int, Arc]]] = defaultdict(list)
        heap: list[tuple[int, int, Arc]] = []
        for state in range(len(nets.tables.state_kind)):
            for arc in nets.arcs(state):
                if arc[0] == ACCEPT:
                    heap.append((0, state, arc))
                for needed in set(self._needs(arc)):
                    waiting[needed].append((state, arc))
        heapq.heapify(heap)
        while heap:
            length, state, arc = heapq.heappop(heap)
            if state not in self.length:
                self.length[state], self.arc[state] = length, arc
                for earlier, way in waiting.pop(state, []):
                    if earlier not in self.length and (total := self.through(way)) is not None:
                        heapq.heappush(heap, (total, earlier, way))

    def _needs(self, arc: Arc) -> tuple[int, ...]:
        kind, label, target = arc
        if kind == CALL:
            return self._nets.tables.net_start[label], target
        return () if kind == ACCEPT else (target,)

    def through(self, arc: Arc) -> int | None:
        """The fewest words to the end by way of an arc, if it leads there."""
        if arc[0] == WORD and not (arc[1] in self._filled or self._nets.word(arc[1])):
            return None
        total = 0 if arc[0] in (ACCEPT, CALL, CONDITION) else 1
        for needed in self._needs(arc):
            if needed not in self.length:
                return None
            total += self.length[needed]
        return total

    def of_net(self, net: int) -> int | None:
        return self.length.get(self._nets.tables.net_start[net])

    def symbols(self, states: list[int]) -> list[int]:
        """The shortest way through each state to its end, the last state first."""
        symbols = []
        pending = list(states)
        while pending:
            state = pending.pop()
            if self.length[state]:
                symbols += _read_by(self.arc[state])
                pending += self._needs(self.arc[state])[::-1]
        return symbols

    def one_for_each_word(self, net: int) -> Iterator[list[int]]:
        """Short phrases that between them take each word arc that the net can reach."""
        start = self._nets.tables.net_start[net]
        heap: list[tuple[int, int, tuple[int, ...], tuple[int, ...]]] = [(0, start, (), ())]
        seen = set()
        while heap:
            _, state, before, returns = heapq.heappop(heap)
            if state in seen:
                continue
            seen.add(state)
            outside = len(before) + sum(self.length[one] for one in returns)
            for arc in self._nets.arcs(state):
                kind, label, target = arc
                rest = self.through(arc)
                if kind == ACCEPT or rest is None or outside + rest > LONGEST_PHRASE:
                    continue
                read = _read_by(arc)
                if kind == CALL:
                    callee = self._nets.tables.net_start[label]
                    heapq.heappush(heap, (outside + rest, callee, before, (*returns, target)))
                    read = self.symbols([callee])
                elif read:
                    yield [*before, *read, *self.symbols([*returns, target])]
                heapq.heappush(heap, (outside + rest, target, (*before, *read), returns))


def _read_by(arc: Arc) -> list[int]:
    if arc[0] in (ACCEPT, CALL, CONDITION):
        return []
    return [arc[1] if arc[0] == WORD else ANY_WORD]


def spelt(nets: Nets, symbol: int, rng: random.Random) -> str:
    """A word for a symbol. For a wildcard it is made up."""
    if symbol == ANY_WORD:
        return "".join(rng.choice("bdklmnrst") + rng.choice("aeiou") for _ in range(3))
    if symbol in nets.regexes:
        return next(pattern_examples(nets.regexes[symbol], rng), "")
    return nets.tables.words[symbol]


def spoken(words: list[str]) -> str:
    """The words of a walk as text, with those around a joint as one."""
    pieces, is_joined = [""], False
    for word in words:
        if word in (JOINT, ELISION) or is_joined:
            pieces[-1] += {JOINT: "", ELISION: "'"}.get(word, word)
        else:
            pieces.append(word)
        is_joined = word in (JOINT, ELISION)
    return joined(pieces)
