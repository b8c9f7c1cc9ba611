"""The ways through the nets that read no word, along which facts about neighbours flow."""

from collections import defaultdict

from slotnet.network.tables import ACCEPT, BRANCH, CALL, CONDITION, UNKNOWN, WILDCARD, WORD, Tables

Edges = dict[int, list[int]]
Read = tuple[int, int, int]
"""A state, a symbol and a target. A wildcard counts as a reading of `UNKNOWN`."""


def reads_and_edges(tables: Tables) -> tuple[list[Read], Edges]:
    """The arcs that read a symbol, and the edges that read nothing.

    A net is left through a node of its own, which is numbered below 0.
    """
    reads: list[Read] = []
    onward: Edges = defaultdict(list)
    for net, first in enumerate(tables.net_states[:-1]):
        for state in range(first, tables.net_states[net + 1]):
            for arc in range(tables.state_arcs[state], tables.state_arcs[state + 1]):
                kind, label = tables.arc_kind[arc], tables.arc_label[arc]
                target = tables.arc_target[arc]
                if kind in (WORD, WILDCARD):
                    reads.append((state, label if kind == WORD else UNKNOWN, target))
                elif kind == BRANCH:
                    symbols, targets = tables.branch_symbol, tables.branch_target
                    reads += [(state, symbols[one], targets[one]) for one in range(label, target)]
                elif kind == CALL:
                    onward[state].append(tables.net_start[label])
                    onward[~label].append(target)
                elif kind in (CONDITION, ACCEPT):
                    onward[state].append(target if kind == CONDITION else ~net)
    return reads, onward


def spread(bits: dict[int, int], edges: Edges) -> None:
    """Let each node have the bits of all that lead to it."""
    pending = dict.fromkeys(bits)
    while pending:
        changed, pending = pending, {}
        for node in changed:
            for other in edges.get(node, ()):
                if bits[node] & ~bits[other]:
                    bits[other] |= bits[node]
                    pending[other] = None


def reversed_edges(edges: Edges) -> Edges:
    backward: Edges = defaultdict(list)
    for state, targets in edges.items():
        for target in targets:
            backward[target].append(state)
    return backward
