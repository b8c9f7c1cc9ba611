"""Work out which symbols can be neighbours inside one word.

Each arc that reads a joint has a bit. The bits flow along the arcs that read nothing, forwards to
the symbols that can follow it, and backwards to those that can precede it.
"""

from collections import defaultdict

from slotnet.network.tables import ACCEPT, BRANCH, CALL, CONDITION, UNKNOWN, WILDCARD, WORD, Tables
from slotnet.words.text import ELISION, JOINT

MOST_KINDS = 4096
"""Beyond this, kinds share a bit. That cuts some words in vain, and changes no result."""
Edges = dict[int, list[int]]
Read = tuple[int, int, int]
"""A state, a symbol and a target. A wildcard counts as a reading of `UNKNOWN`."""


def pack_part_kinds(symbols: dict[str, int], tables: Tables) -> None:
    joints = {symbols[key] for key in (JOINT, ELISION) if key in symbols}
    if joints:
        reads, onward = _arcs(tables)
        joins = [one for one in reads if one[1] in joints]
        reads = [one for one in reads if one[1] not in joints]
        tables.part_kinds = tables.plain_part_kinds = _kinds(reads, joins, onward)
        if ELISION in symbols:
            plain = [one for one in joins if one[1] != symbols[ELISION]]
            tables.plain_part_kinds = _kinds(reads, plain, onward)


def _kinds(reads: list[Read], joins: list[Read], onward: Edges) -> list[list[int]]:
    backward: Edges = defaultdict(list)
    for state, targets in onward.items():
        for target in targets:
            backward[target].append(state)
    bits: dict[int, int] = {}
    just_read, up_next = defaultdict[int, int](int), defaultdict[int, int](int)
    for state, _, target in joins:
        bit = bits.setdefault(target, 1 << len(bits))
        just_read[target] |= bit
        up_next[state] |= bit
    _spread(just_read, onward)
    _spread(up_next, backward)
    precedes, follows = defaultdict[int, int](int), defaultdict[int, int](int)
    for state, symbol, target in reads:
        precedes[symbol] |= up_next.get(target, 0)
        follows[symbol] |= just_read.get(state, 0)
    distinct = dict.fromkeys(filter(None, precedes.values()))
    kinds = {ahead: 1 << number % MOST_KINDS for number, ahead in enumerate(distinct)}
    accepted = {behind: _kinds_before(behind, kinds) for behind in set(follows.values())}
    return [
        [symbol, kinds.get(precedes[symbol], 0), accepted[follows[symbol]]]
        for symbol in precedes
        if precedes[symbol] or accepted[follows[symbol]]
    ]


def _kinds_before(joins: int, kinds: dict[int, int]) -> int:
    return sum({bit for before, bit in kinds.items() if before & joins})


def _arcs(tables: Tables) -> tuple[list[Read], Edges]:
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


def _spread(bits: dict[int, int], edges: Edges) -> None:
    pending = dict.fromkeys(bits)
    while pending:
        changed, pending = pending, {}
        for node in changed:
            for other in edges.get(node, ()):
                if bits[node] & ~bits[other]:
                    bits[other] |= bits[node]
                    pending[other] = None
