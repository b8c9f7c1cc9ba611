"""Tell the nets whose words make one value from those that hold values, or none."""

from __future__ import annotations

from collections.abc import Iterator

from slotnet.network.tables import ACCEPT, CALL, LEAF, NONE, SPLICED, Tables


class ValueNets:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._are_values: dict[int, bool] = {}

    def has(self, net: int) -> bool:
        """Whether a net is a leaf, has a formula or a list, or has a name and no named parts."""
        if net not in self._are_values:
            tables = self._tables
            ends = [arc for arc in tables.arcs_of(net) if tables.arc_kind[arc] == ACCEPT]
            self._are_values[net] = any(
                tables.arc_target[arc] != NONE or tables.label_style[tables.arc_label[arc]] & LEAF
                for arc in ends
            ) or (self._is_named(net) and not self._has_named_part(net))
        return self._are_values[net]

    def _is_named(self, net: int) -> bool:
        tables = self._tables
        labels = [tables.arc_label[a] for a in tables.arcs_of(net) if tables.arc_kind[a] == ACCEPT]
        return any(not tables.label_style[label] & SPLICED for label in labels)

    def _has_named_part(self, net: int) -> bool:
        tables = self._tables
        calls = (arc for arc in arcs_under(tables, [net]) if tables.arc_kind[arc] == CALL)
        return any(self._is_named(tables.arc_label[arc]) for arc in calls)


def arcs_under(tables: Tables, nets: list[int]) -> Iterator[int]:
    """Those of the nets, and of all the nets that they call."""
    seen, pending = set(nets), list(nets)
    while pending:
        for arc in tables.arcs_of(pending.pop()):
            yield arc
            if tables.arc_kind[arc] == CALL and tables.arc_label[arc] not in seen:
                seen.add(tables.arc_label[arc])
                pending.append(tables.arc_label[arc])
