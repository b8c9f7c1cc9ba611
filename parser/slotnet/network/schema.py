"""What a domain's frames list, by the names under which slots are reported."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from slotnet.errors import InputError, did_you_mean
from slotnet.network.tables import ACCEPT, BRANCH, EDITING, WORD, Tables


class Schema:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self.roots: dict[str | None, dict[str, set[int]]] = {None: {}}
        """By frame and slot: its rules. Two frames may mean different rules by one name."""
        self.roots.update({frame: {} for frame in tables.frame_names})
        for root, name in enumerate(tables.root_name):
            for listing in range(tables.root_listings[root], tables.root_listings[root + 1]):
                frame = tables.frame_names[tables.listing_frame[listing]]
                self.roots[frame].setdefault(name, set()).add(root)
        self.names = set(tables.root_name)
        self.counting = {
            name for root, name in enumerate(tables.root_name) if tables.root_counts[root]
        }
        """Those that are more than a fallback."""
        self.open = {
            name for root, name in enumerate(tables.root_name) if tables.root_is_open[root]
        }
        """Those that may hold a wildcard."""

    def editing_word(self) -> str | None:
        """A word that is a whole editing phrase, if the domain has one."""
        tables = self._tables
        if EDITING not in tables.root_role:
            return None
        start = tables.net_start[tables.entry_net[tables.root_role.index(EDITING)]]
        for symbol, state in self._word_arcs(start):
            kinds = tables.arc_kind[tables.state_arcs[state] : tables.state_arcs[state + 1]]
            if ACCEPT in kinds and tables.words[symbol]:
                return tables.words[symbol]
        return None

    def _word_arcs(self, state: int) -> Iterator[tuple[int, int]]:
        """Each symbol that the state reads, with the state that it leads to."""
        tables = self._tables
        for arc in range(tables.state_arcs[state], tables.state_arcs[state + 1]):
            label, target = tables.arc_label[arc], tables.arc_target[arc]
            if tables.arc_kind[arc] == WORD:
                yield label, target
            elif tables.arc_kind[arc] == BRANCH:
                for branch in range(label, target):
                    yield tables.branch_symbol[branch], tables.branch_target[branch]

    def required(self, frame: str | None, instead: list[str] | None) -> list[str]:
        """A name in `instead` counts in the frames that list the first rule of that name."""
        tables = self._tables
        if instead is None:
            return [] if frame is None else tables.frame_required[tables.frame_names.index(frame)]
        listed = self.roots[frame]
        return [name for name in instead if tables.root_name.index(name) in listed.get(name, ())]

    def checked(self, names: Iterable[str]) -> list[str]:
        known = self._tables.root_name
        listed = [names] if isinstance(names, str) or not isinstance(names, Iterable) else [*names]
        for name in listed:
            if name not in known:
                advice = f"the slots are: {', '.join(dict.fromkeys(known))}"
                raise InputError(
                    f"no slot named '{name}'; {did_you_mean(str(name), known, advice)}"
                )
        return listed
