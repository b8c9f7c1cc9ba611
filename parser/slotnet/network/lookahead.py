"""Work out which arcs are worth trying before which two words.

An arc is *viable* before words of the classes a and b if by its opening it needs no words, or a
alone is enough for it, or it can begin with a and can have b second.
"""

import sys
from itertools import accumulate, chain, pairwise

from slotnet.network.bit_matrices import transposed
from slotnet.network.graph import RuleGraph
from slotnet.network.nets import NetBuilder
from slotnet.network.openings import NOTHING, Opening, Openings
from slotnet.network.tables import BLOCK, CALL, CONDITION, Tables

# Past this many bits in each of the three planes, words share classes. That costs some fruitless
# steps, and changes no result.
_PLANE_BITS = 1 << 24
_FEWEST_CLASSES = 64
_MOST_CLASSES = 8192
_LONG_LIST = 1000
_MOST_LIST_CLASSES = 32
_MOST_UNFILTERED_ARCS = 2


def pack_lookahead(
    nets: NetBuilder, graph: RuleGraph, net_states: list[int], tables: Tables
) -> list[bool]:
    """Fill in the classes, and what is viable before each. Returns which nets can be empty."""
    filtered = _filtered_states(tables)
    _assign_bits(filtered, tables)
    class_count = _assign_classes(nets, tables)
    openings = Openings(nets, tables, filtered, class_count)
    for group in graph.groups:
        openings.settle(group, net_states)
    _pack_planes(_opening_of_each_bit(openings, filtered, tables), class_count, tables)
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
    """Give a bit to each entry, and to each arc of the filtered states."""
    bit = BLOCK + len(tables.entry_net)
    bit += -bit % BLOCK
    state_bit = [0] * len(tables.state_kind)
    for state in filtered:
        count = tables.state_arcs[state + 1] - tables.state_arcs[state]
        if bit % BLOCK + count > BLOCK:
            bit += -bit % BLOCK
        state_bit[state] = bit
        bit += count
    tables.state_bit.fromlist(state_bit)
    tables.block_count = -(-bit // BLOCK)


def _opening_of_each_bit(openings: Openings, filtered: list[int], tables: Tables) -> list[Opening]:
    """A state's arcs go backwards from its bit. An empty match is of no use to a root."""
    rows: list[Opening] = [NOTHING] * (BLOCK * tables.block_count)
    for entry, net in enumerate(tables.entry_net):
        is_empty, enough, first, second = openings.of_net(net)
        rows[BLOCK + entry] = is_empty and entry >= len(tables.root_role), enough, first, second
    for state in filtered:
        arcs = openings.arcs[tables.state_arcs[state] : tables.state_arcs[state + 1]]
        bit = tables.state_bit[state]
        rows[bit : bit + len(arcs)] = arcs[::-1]
    return rows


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


def _pack_planes(rows: list[Opening], class_count: int, tables: Tables) -> None:
    """Turn a set of classes for each bit into a set of bits for each class."""
    anything = (1 << class_count) - 1
    for table, plane in (
        (tables.viable_enough, [anything if row[0] else row[1] for row in rows]),
        (tables.viable_first, [row[2] for row in rows]),
        (tables.viable_second, [row[3] for row in rows]),
    ):
        table.frombytes(b"".join(transposed(plane, class_count)))
        if sys.byteorder == "big":
            table.byteswap()
