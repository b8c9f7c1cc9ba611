"""What the rule graph says about the nets: how each can begin, and which are recursive."""

from collections import defaultdict
from dataclasses import dataclass

import networkx as nx

from slotnet.errors import GrammarError
from slotnet.limits import MAX_NESTING
from slotnet.network.nets import NetBuilder
from slotnet.network.tables import ACCEPT, BRANCH, CALL, CONDITION, NONE, WORD, Tables

# Past this size classes share bits, which costs some fruitless calls and changes no result.
_FIRST_TABLE_BITS = 1 << 25
_FEWEST_CLASSES = 256


@dataclass
class _Corners:
    """What the nets can do before they have read a word."""

    nets_by_symbol: dict[int, list[int]]
    calls: list[tuple[int, int]]
    nullable: set[int]


def pack_beginnings(tables: Tables) -> None:
    """Fill in the classes, the classes that begin each net and root, and the recursive groups."""
    corners = _left_corners(tables)
    net_count = len(tables.net_start)
    most_classes = max(_FEWEST_CLASSES, _FIRST_TABLE_BITS // max(net_count, 1))
    classes: dict[tuple[int, ...], int] = {(): 0}
    first = [0] * net_count
    symbol_class = [0] * len(tables.words)
    for symbol, nets in corners.nets_by_symbol.items():
        begun = tuple(nets)
        if begun not in classes:
            classes[begun] = 1 + (len(classes) - 1) % (most_classes - 1)
            for net in nets:
                first[net] |= 1 << classes[begun]
        symbol_class[symbol] = classes[begun]
    tables.symbol_class.fromlist(symbol_class)
    _spread_through_calls(corners.calls, first, tables)
    class_count = min(len(classes), most_classes)
    _pack_openers([first[net] for net in tables.root_net], class_count, tables)
    tables.first_bytes = (class_count + 7) // 8
    anything = (1 << class_count) - 1
    for net, bits in enumerate(first):
        row = anything if net in corners.nullable else bits
        tables.net_first.frombytes(row.to_bytes(tables.first_bytes, "little"))


def _left_corners(tables: Tables) -> _Corners:
    corners = _Corners(defaultdict(list), [], set())
    if_nullable: dict[int, list[tuple[int, int]]] = defaultdict(list)
    pending = list(enumerate(tables.net_start))
    seen = set()
    while pending:
        net, state = pending.pop()
        if state in seen:
            continue
        seen.add(state)
        for arc in range(tables.state_arcs[state], tables.state_arcs[state + 1]):
            kind, label, target = (
                tables.arc_kind[arc],
                tables.arc_label[arc],
                tables.arc_target[arc],
            )
            if kind == WORD:
                corners.nets_by_symbol[label].append(net)
            elif kind == BRANCH:
                for symbol in tables.branch_symbol[label:target]:
                    corners.nets_by_symbol[symbol].append(net)
            elif kind == CALL:
                corners.calls.append((net, label))
                (pending if label in corners.nullable else if_nullable[label]).append((net, target))
            elif kind == CONDITION:
                pending.append((net, target))
            elif kind == ACCEPT:
                corners.nullable.add(net)
                pending += if_nullable.pop(net, [])
    return corners


def _callees_first(graph: "nx.DiGraph[int]") -> list[set[int]]:
    """The groups of nets that call each other, each after all the groups that it calls."""
    groups = nx.condensation(graph)
    return [groups.nodes[group]["members"] for group in nx.topological_sort(groups)][::-1]


def _spread_through_calls(calls: list[tuple[int, int]], first: list[int], tables: Tables) -> None:
    graph: nx.DiGraph[int] = nx.DiGraph(calls)
    net_group = [NONE] * len(first)
    for index, group in enumerate(_callees_first(graph)):
        bits = 0
        is_recursive = False
        for net in group:
            bits |= first[net]
            for callee in graph.successors(net):
                bits |= first[callee]
                is_recursive = is_recursive or callee in group
        for net in group:
            first[net] = bits
            net_group[net] = index if is_recursive else NONE
    tables.net_group.fromlist(net_group)


def _pack_openers(root_first: list[int], class_count: int, tables: Tables) -> None:
    openers: list[list[int]] = [[] for _ in range(class_count)]
    for root, bits in enumerate(root_first):
        while bits:
            highest = bits.bit_length() - 1
            openers[highest].append(root)
            bits ^= 1 << highest
    tables.class_openers.append(0)
    for roots in openers:
        tables.opener_root.fromlist(roots)
        tables.class_openers.append(len(tables.opener_root))


def check_conditions(nets: NetBuilder, net_states: list[int], tables: Tables) -> None:
    """Refuse a condition that depends on its own outcome, or on too long a chain of others."""
    if not nets.conditions:
        return
    conditions = list(nets.conditions)
    graph: nx.DiGraph[int] = nx.DiGraph()
    tests = defaultdict(list)
    for net in range(len(nets.rules)):
        first_arc, end_arc = (tables.state_arcs[state] for state in net_states[net : net + 2])
        for arc in range(first_arc, end_arc):
            label = tables.arc_label[arc]
            if tables.arc_kind[arc] == CALL:
                graph.add_edge(net, label)
            elif tables.arc_kind[arc] == CONDITION:
                for cue in conditions[label].nets:
                    graph.add_edge(net, cue)
                    tests[net].append((cue, nets.condition_places[label]))
    depths: dict[int, int] = {}
    for group in _callees_first(graph):
        depth = max([depths.get(callee, 0) for net in group for callee in graph[net]], default=0)
        for cue, place in (test for net in sorted(group) for test in tests[net]):
            if cue in group:
                raise GrammarError(
                    place,
                    "this condition depends on its own outcome",
                    "test for a rule that does not lead back here",
                )
            depth = max(depth, depths[cue] + 1)
            if depth > MAX_NESTING:
                raise GrammarError(
                    place, f"conditions nest more than {MAX_NESTING} deep", "test for plainer rules"
                )
        depths.update(dict.fromkeys(group, depth))
