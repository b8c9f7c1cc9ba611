"""What the rule graph says about the nets: their order, and which are recursive."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict

import networkx as nx

from slotnet.errors import GrammarError
from slotnet.limits import MAX_NESTING
from slotnet.network.nets import NetBuilder
from slotnet.network.tables import CALL, CONDITION, NONE, Tables


class RuleGraph:
    """An edge leads from each net to those that it calls, and to the cues of its conditions."""

    def __init__(self, nets: NetBuilder, net_states: list[int], tables: Tables) -> None:
        self._nets = nets
        self._tables = tables
        self._tests: dict[int, list[tuple[int, int]]] = defaultdict(list)
        """By net: each cue that it tests for, with the condition."""
        conditions = list(nets.conditions)
        net_arcs = [tables.state_arcs[state] for state in net_states]
        edges = []
        for arc in (arc for arc, kind in enumerate(tables.arc_kind) if kind in (CALL, CONDITION)):
            net, label = bisect_right(net_arcs, arc) - 1, tables.arc_label[arc]
            if tables.arc_kind[arc] == CALL:
                edges.append((net, label))
            else:
                edges += [(net, cue) for cue in conditions[label].nets]
                self._tests[net] += [(cue, label) for cue in conditions[label].nets]
        self.edges: nx.DiGraph[int] = nx.DiGraph()
        self.edges.add_nodes_from(range(len(nets.rules)))
        self.edges.add_edges_from(dict.fromkeys(edges))
        condensed = nx.condensation(self.edges)
        self.groups: list[set[int]] = [
            condensed.nodes[group]["members"] for group in nx.topological_sort(condensed)
        ][::-1]
        """The nets that reach each other, each group after all that it reaches."""

    def check_conditions(self) -> None:
        """Refuse a condition that depends on its own outcome, or on too long a chain of others."""
        depths: dict[int, int] = {}
        for group in self.groups if self._tests else []:
            below = (depths.get(other, 0) for net in group for other in self.edges[net])
            depth = max(below, default=0)
            for cue, condition in (test for net in sorted(group) for test in self._tests[net]):
                place = self._nets.condition_references[condition].place
                if cue in group:
                    raise GrammarError(
                        place,
                        "this condition depends on its own outcome",
                        "test for a rule that does not lead back here",
                    )
                depth = max(depth, depths[cue] + 1)
                if depth > MAX_NESTING:
                    raise GrammarError(
                        place,
                        f"conditions nest more than {MAX_NESTING} deep",
                        "test for plainer rules",
                    )
            depths.update(dict.fromkeys(group, depth))

    def open_nets(self) -> set[int]:
        """The nets from which a wildcard can be reached."""
        wildcards = {net for net, rule in enumerate(self._nets.rules) if rule.is_wildcard}
        return wildcards.union(*[nx.ancestors(self.edges, net) for net in wildcards])

    def left_recursive_groups(self, can_be_empty: list[bool]) -> list[int]:
        """By net: a number shared by those that call each other before any word, or `NONE`."""
        recursive = [
            net
            for group in self.groups
            for net in group
            if len(group) > 1 or net in self.edges[net]
        ]
        corners: nx.DiGraph[int] = nx.DiGraph(
            (net, callee) for net in recursive for callee in self._first_calls(net, can_be_empty)
        )
        net_group = [NONE] * len(can_be_empty)
        for index, group in enumerate(nx.strongly_connected_components(corners)):
            for net in group:
                if len(group) > 1 or net in corners[net]:
                    net_group[net] = index
        return net_group

    def _first_calls(self, net: int, can_be_empty: list[bool]) -> list[int]:
        tables = self._tables
        callees = []
        pending = [tables.net_start[net]]
        seen = set(pending)
        while pending:
            state = pending.pop()
            for arc in range(tables.state_arcs[state], tables.state_arcs[state + 1]):
                kind, label, target = (
                    tables.arc_kind[arc],
                    tables.arc_label[arc],
                    tables.arc_target[arc],
                )
                if kind == CALL:
                    callees.append(label)
                if (
                    kind == CONDITION or (kind == CALL and can_be_empty[label])
                ) and target not in seen:
                    seen.add(target)
                    pending.append(target)
        return callees
