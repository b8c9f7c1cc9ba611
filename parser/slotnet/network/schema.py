"""What a domain's frames list, by the names under which slots are reported."""

from __future__ import annotations

from collections.abc import Iterable

from slotnet.errors import InputError, did_you_mean
from slotnet.network.tables import Tables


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
