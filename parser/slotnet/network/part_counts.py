"""Find which named parts one match can have several of. Their values are always lists."""

from __future__ import annotations

from collections import defaultdict

from slotnet.network.tables import (
    ACCEPT,
    BRANCH,
    CALL,
    COLLAPSING,
    LEAF,
    NONE,
    SPLICED,
    Tables,
)

Counts = dict[str, int]
"""By name: 1 for a part that comes at most once on a path, and 2 for one that may come again."""


class PartCounts:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self.of_label: dict[int, Counts] = defaultdict(dict)
        """The parts of a match with the label."""
        self.of_net: dict[int, Counts] = defaultdict(dict)
        """What a call of the net adds to the parts of its caller."""
        self._callers: dict[int, set[int]] = defaultdict(set)
        pending = dict.fromkeys(tables.entry_net[: len(tables.root_name)])
        pending |= dict.fromkeys(tables.root_answer)
        self._seen = set(pending)
        while pending:
            net = pending.popitem()[0]
            callees = self._new_callees(net)
            if callees:
                pending |= dict.fromkeys([net, *callees])
            elif self._follow(net):
                pending = dict.fromkeys(self._callers[net]) | pending

    def lists_by_name(self) -> dict[str, list[str]]:
        """Rules that are reported under one name give their parts in one shape."""
        lists: dict[str, set[str]] = defaultdict(set)
        for label, counts in self.of_label.items():
            if not self._tables.label_style[label] & SPLICED:
                lists[self._tables.label_name[label]].update(_several(counts))
        return {name: sorted(parts) for name, parts in lists.items() if parts}

    def names_of_root(self, root: int) -> Counts:
        """The keys that a slot may give its frame."""
        tables = self._tables
        counts = dict(self.of_net[tables.entry_net[root]])
        _widen(counts, self.of_net[tables.root_answer[root]])
        return counts or {tables.root_name[root]: 1}

    def _new_callees(self, net: int) -> list[int]:
        kinds, labels = self._tables.arc_kind, self._tables.arc_label
        callees = {labels[arc] for arc in self._tables.arcs_of(net) if kinds[arc] == CALL}
        for callee in callees:
            self._callers[callee].add(net)
        new = sorted(callees - self._seen)
        self._seen.update(new)
        return new

    def _follow(self, net: int) -> bool:
        """Carry the counts along every path. Returns whether what the net adds has grown."""
        tables, has_grown = self._tables, False
        reached: dict[int, Counts] = {tables.net_start[net]: {}}
        pending = list(reached)
        while pending:
            state = pending.pop()
            for arc in range(tables.state_arcs[state], tables.state_arcs[state + 1]):
                kind, label = tables.arc_kind[arc], tables.arc_label[arc]
                target, counts = tables.arc_target[arc], reached[state]
                if kind == ACCEPT:
                    has_grown |= self._accept(net, label, target, counts)
                    continue
                if kind == CALL and self.of_net[label]:
                    added = self.of_net[label].items()
                    counts = counts | {one: min(2, counts.get(one, 0) + n) for one, n in added}
                for one in tables.branch_target[label:target] if kind == BRANCH else [target]:
                    if one not in reached:
                        reached[one] = dict(counts)
                        pending.append(one)
                    elif _widen(reached[one], counts):
                        pending.append(one)
        return has_grown

    def _accept(self, net: int, label: int, value: int, counts: Counts) -> bool:
        style = self._tables.label_style[label]
        parts = {} if style & LEAF or value != NONE else counts
        if parts:
            _widen(self.of_label[label], parts)
        if style & SPLICED:
            return _widen(self.of_net[net], parts)
        added = dict.fromkeys(parts if style & COLLAPSING else (), 1)
        return _widen(self.of_net[net], added | {self._tables.label_name[label]: 1})


def _several(counts: Counts) -> list[str]:
    return [name for name, count in counts.items() if count > 1]


def _widen(counts: Counts, others: Counts) -> bool:
    """Returns whether any count has grown."""
    grown = {name: count for name, count in others.items() if count > counts.get(name, 0)}
    counts.update(grown)
    return bool(grown)
