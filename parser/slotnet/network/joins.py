"""Work out which symbols can be neighbours inside one word.

Each arc that reads a joint has a bit. The bits flow along the arcs that read nothing, forwards to
the symbols that can follow it, and backwards to those that can precede it.
"""

from collections import defaultdict

from slotnet.network.silent_ways import Edges, Read, reads_and_edges, reversed_edges, spread
from slotnet.network.tables import Tables
from slotnet.words.text import ELISION, JOINT

MOST_KINDS = 4096
"""Beyond this, kinds share a bit. That cuts some words in vain, and changes no result."""


def pack_part_kinds(symbols: dict[str, int], tables: Tables) -> None:
    joints = {symbols[key] for key in (JOINT, ELISION) if key in symbols}
    if joints:
        reads, onward = reads_and_edges(tables)
        joins = [one for one in reads if one[1] in joints]
        reads = [one for one in reads if one[1] not in joints]
        tables.part_kinds = tables.plain_part_kinds = _kinds(reads, joins, onward)
        if ELISION in symbols:
            plain = [one for one in joins if one[1] != symbols[ELISION]]
            tables.plain_part_kinds = _kinds(reads, plain, onward)


def _kinds(reads: list[Read], joins: list[Read], onward: Edges) -> list[list[int]]:
    bits: dict[int, int] = {}
    just_read, up_next = defaultdict[int, int](int), defaultdict[int, int](int)
    for state, _, target in joins:
        bit = bits.setdefault(target, 1 << len(bits))
        just_read[target] |= bit
        up_next[state] |= bit
    spread(just_read, onward)
    spread(up_next, reversed_edges(onward))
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
