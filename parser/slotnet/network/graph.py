"""What the rule graph says about the nets: their order, and which are recursive."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from itertools import compress, count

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
        self._callees: list[list[int]] = [[] for _ in nets.rules]
        for arc in compress(count(), map({CALL, CONDITION}.__contains__, tables.arc_kind)):
            net, label = bisect_right(net_arcs, arc) - 1, tables.arc_label[arc]
            if tables.arc_kind[arc] == CALL:
                self._callees[net].append(label)
            else:
                self._callees[net] += conditions[label].nets
                self._tests[net] += [(cue, label) for cue in conditions[label].nets]
        self.groups = _components(self._callees)
        """The nets that reach each other, each group after all that it reaches."""

    def check_conditions(self) -> None:
        """Refuse a condition that depends on its own outcome, or on too long a chain of others."""
        depths: dict[int, int] = {}
        for group in self.groups if self._tests else []:
            below = (depths.get(other, 0) for net in group for other in self._callees[net])
            depth = max(below, default=0)
            for cue, condition in (test for net in sorted(group) for test in self._tests[net]):
                place = self._nets.condition_references[condition].place
                if cue not in depths:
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
        found = {net for net, rule in enumerate(self._nets.rules) if rule.is_wildcard}
        for group in self.groups if found else []:
            if not all(found.isdisjoint(self._callees[net]) for net in group):
                found.update(group)
        return found

    def left_recursive_groups(self, can_be_empty: list[bool]) -> list[int]:
        """By net: a number shared by those that call each other before any word, or `NONE`."""
        net_group = [NONE] * len(can_be_empty)
        recursive = [net for group in _cycles(self.groups, self._callees) for net in group]
        places = {net: place for place, net in enumerate(recursive)}
        corners = [
            [places[callee] for callee in self._first_calls(net, can_be_empty) if callee in places]
            for net in recursive
        ]
        for index, group in enumerate(_cycles(_components(corners), corners)):
            for place in group:
                net_group[recursive[place]] = index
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


def _cycles(groups: list[list[int]], edges: list[list[int]]) -> list[list[int]]:
    return [group for group in groups if len(group) > 1 or group[0] in edges[group[0]]]


def _components(edges: list[list[int]]) -> list[list[int]]:
    """The strongly connected components by Tarjan's method, each after all that it reaches.

    Importing networkx for this would take longer than compiling most domains.
    """
    components = []
    done = len(edges) + 1
    # By node: 0 before its visit, then the least height in `stack` that it reaches, then `done`.
    lowest = [0] * len(edges)
    stack: list[int] = []
    for root in range(len(edges)):
        if lowest[root]:
            continue
        stack.append(root)
        lowest[root] = 1
        path = [(root, 1, iter(edges[root]))]
        while path:
            node, height, targets = path[-1]
            for target in targets:
                if not lowest[target]:
                    stack.append(target)
                    lowest[target] = len(stack)
                    path.append((target, len(stack), iter(edges[target])))
                    break
                if lowest[target] < lowest[node]:
                    lowest[node] = lowest[target]
            else:
                path.pop()
                if lowest[node] < height:
                    lowest[path[-1][0]] = min(lowest[path[-1][0]], lowest[node])
                    continue
                components.append(stack[height - 1 :][::-1])
                del stack[height - 1 :]
                for member in components[-1]:
                    lowest[member] = done
    return components
