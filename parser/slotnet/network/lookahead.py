"""Work out which arcs are worth trying before which two words.

An arc is *viable* before words of the classes a and b if by its opening it needs no words, or a
alone is enough for it, or it can begin with a and can have b second.
"""

from __future__ import annotations

import sys
from array import array
from itertools import accumulate, chain, pairwise

from slotnet.network.bit_matrices import transposed
from slotnet.network.graph import RuleGraph
from slotnet.network.needs import Needs
from slotnet.network.neighbours import followers
from slotnet.network.nets import NetBuilder
from slotnet.network.openings import NOTHING, Opening, Openings
from slotnet.network.tables import BLOCK, CALL, CONDITION, NEIGHBOUR_BLOCKS, NONE, Tables

# Past this many bits in each of the three planes, words share classes. That costs some fruitless
# steps, and changes no result.
_PLANE_BITS = 1 << 26
_FEWEST_CLASSES = 64
_MOST_CLASSES = 8192
_LONG_LIST = 1000
_MOST_LIST_CLASSES = 32
_MOST_UNFILTERED_ARCS = 2
# Needs and neighbours save little with fewer entries, and take too long to find with more arcs.
_FEWEST_ENTRIES = 6
_MOST_ARCS = 40_000
_MOST_ARCS_OF_TEMPLATES = 400_000
"""With a root for each template, needs save the most."""


def pack_lookahead(
    nets: NetBuilder, graph: RuleGraph, net_states: list[int], tables: Tables
) -> list[bool]:
    """Fill in the classes, and what is viable before each. Returns which nets can be empty."""
    most_arcs = _MOST_ARCS_OF_TEMPLATES if tables.is_one_sentence else _MOST_ARCS
    filtered = _filtered_states(tables)
    _assign_bits(filtered, tables)
    class_count = _assign_classes(nets, tables)
    openings = Openings(nets, tables, filtered, class_count)
    for group in graph.groups:
        openings.settle(group, net_states)
    rows = _opening_of_each_bit(openings, filtered, tables)
    first_need = BLOCK * tables.entry_blocks
    needs: list[frozenset[int] | None] = [None] * len(tables.entry_net)
    following = [(1 << class_count) - 1] * class_count
    if len(tables.entry_net) >= _FEWEST_ENTRIES and len(tables.arc_kind) <= most_arcs:
        needs = Needs(tables).of_entries(chain.from_iterable(graph.groups))
        following = followers(tables, openings, graph.groups, class_count)
    for bit, need in enumerate(needs, first_need):
        rows[bit] = need is None, sum([1 << one for one in need or ()]), 0, 0
    _add_neighbours(following, rows, 2 * first_need)
    _pack_rows(rows, class_count, tables)
    return [openings.of_net(net)[0] for net in range(len(tables.net_start))]


def _filtered_states(tables: Tables) -> list[int]:
    """The states whose arcs are worth filtering: they have many, or one that runs a net."""
    runs_before = list(accumulate(map({CALL, CONDITION}.__contains__, tables.arc_kind), initial=0))
    return [
        state
        for state, (first, end) in enumerate(pairwise(tables.state_arcs))
        if end - first > _MOST_UNFILTERED_ARCS or runs_before[first] != runs_before[end]
    ]


def _assign_bits(filtered: list[int], tables: Tables) -> None:
    """Give two bits to each entry, and one to each arc of the filtered states."""
    tables.entry_blocks = max(1, -(-len(tables.entry_net) // BLOCK))
    bit = BLOCK * (2 * tables.entry_blocks + NEIGHBOUR_BLOCKS)
    state_bit = [NONE] * len(tables.state_kind)
    for state in filtered:
        count = tables.state_arcs[state + 1] - tables.state_arcs[state]
        if bit % BLOCK + count > BLOCK:
            bit += -bit % BLOCK
        state_bit[state] = bit
        bit += count
    tables.state_bit.fromlist(state_bit)
    tables.block_count = -(-bit // BLOCK)


def _opening_of_each_bit(openings: Openings, filtered: list[int], tables: Tables) -> list[Opening]:
    """An empty match is of no use to a root."""
    rows: list[Opening] = [NOTHING] * (BLOCK * tables.block_count)
    for entry, net in enumerate(tables.entry_net):
        is_empty, enough, first, second = openings.of_net(net)
        rows[entry] = is_empty and entry >= len(tables.root_role), enough, first, second
    for state in filtered:
        arcs = openings.arcs[tables.state_arcs[state] : tables.state_arcs[state + 1]]
        bit = tables.state_bit[state]
        rows[bit : bit + len(arcs)] = arcs
    return rows


def _add_neighbours(following: list[int], rows: list[Opening], first_bit: int) -> None:
    """Classes with the same followers share a bit, and if the bits run out, so do others."""
    numbers: dict[int, int] = {}
    for word, after in enumerate(following):
        bit = first_bit + numbers.setdefault(after, len(numbers)) % (BLOCK * NEIGHBOUR_BLOCKS)
        rows[bit] = False, 0, rows[bit][2] | 1 << word, rows[bit][3] | after


def _assign_classes(nets: NetBuilder, tables: Tables) -> int:
    """Unknown words are one class, so are the words of a long list, and other words one each."""
    long_lists = [symbols for symbols in nets.list_symbols if len(symbols) > _LONG_LIST]
    list_classes = min(len(long_lists), _MOST_LIST_CLASSES)
    word_classes = max(_FEWEST_CLASSES, _PLANE_BITS // (BLOCK * tables.block_count))
    word_classes = min(word_classes, _MOST_CLASSES)
    classes = [0] * nets.symbol_count
    for index, symbols in enumerate(long_lists):
        classes[symbols.start : symbols.stop] = [1 + index % list_classes] * len(symbols)
    short_lists = (symbols for symbols in nets.list_symbols if len(symbols) <= _LONG_LIST)
    others = dict.fromkeys(chain(nets.rule_symbols, *short_lists))
    for index, symbol in enumerate(others):
        classes[symbol] = 1 + list_classes + index % word_classes
    tables.symbol_class.fromlist(classes)
    return 1 + list_classes + min(len(others), word_classes)


def _pack_rows(rows: list[Opening], class_count: int, tables: Tables) -> None:
    """Turn a set of classes for each bit into a set of bits for each class.

    Classes that no bit tells apart become one, so that more rows stay in the processor's cache.
    """
    anything = (1 << class_count) - 1
    planes = (
        transposed([anything if row[0] else row[1] for row in rows], class_count),
        transposed([row[2] for row in rows], class_count),
        transposed([row[3] for row in rows], class_count),
    )
    distinct: dict[tuple[bytes, ...], int] = {}
    merged = [distinct.setdefault(row, len(distinct)) for row in zip(*planes, strict=True)]
    tables.symbol_class = array("i", map(merged.__getitem__, tables.symbol_class))
    tables.viable = array("Q", [(1 << BLOCK) - 1]) * (3 * (len(distinct) + 1) * tables.block_count)
    for index, plane in enumerate(zip(*distinct, strict=True)):
        blocks = array("Q", b"".join(plane))
        if sys.byteorder == "big":
            blocks.byteswap()
        tables.viable[index : 3 * len(blocks) : 3] = blocks
