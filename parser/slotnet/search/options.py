"""Check the options of a parse, and turn the names in them into numbers."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from datetime import date, datetime
from typing import Any

from slotnet.errors import InputError, did_you_mean
from slotnet.limits import MAX_RUNNERS_UP
from slotnet.network.tables import Tables

METHODS = ("combined", "precise", "robust")


class Options:
    """What the engine is told besides the text."""

    def __init__(self) -> None:
        self.frames: list[int] | None = None
        self.runners_up = 0
        self.method: str | None = None
        self.expected: list[list[int]] | None = None
        self.now: datetime | None = None
        self.context: Any = None
        self.frame_names: list[str] | None = None
        self.slot_names: list[str] | None = None
        """What `frames` and `expected` were made from."""
        self.by_domain: list[Options | None] | None = None
        """Of a router: those of each domain, or `None` for one that has none of the frames."""


class Names:
    """The frames and slots of a domain."""

    def __init__(self, tables: Tables) -> None:
        self._frames = {name: index for index, name in enumerate(tables.frame_names)}
        self._slots: dict[str, list[int]] = {}
        for root, name in enumerate(tables.root_name):
            self._slots.setdefault(name, []).append(root)

    def frame_indexes(self, frames: list[Any]) -> list[int]:
        for name in frames:
            if not isinstance(name, str) or name not in self._frames:
                raise _unknown("frame", name, self._frames)
        return [self._frames[name] for name in frames]

    def slot_roots(self, slots: list[Any]) -> list[list[int]] | None:
        """The roots of each slot. A dotted path stands for the slot with which it begins."""
        roots = []
        for path in slots:
            name = self.slot_at_head(path)
            if not name:
                raise _unknown("slot", path, self._slots)
            roots.append(self._slots[name])
        return roots or None

    def slot_at_head(self, path: object) -> str:
        """The slot with which a dotted path begins, or ""."""
        return name_at_head(path if isinstance(path, str) else "", self._slots)


def name_at_head(path: str, names: Container[str]) -> str:
    """The longest of the names with which a dotted path begins, or ""."""
    while path and path not in names:
        path = path.rpartition(".")[0] if "." in path else ""
    return path


def listed(names: Any) -> list[Any]:
    if type(names) is list:
        return names
    return list(names) if isinstance(names, Iterable) and not isinstance(names, str) else [names]


def _unknown(kind: str, name: object, known: Iterable[str]) -> InputError:
    hint = did_you_mean(str(name), known, f"the {kind}s are: {', '.join(known)}")
    return InputError(f"no {kind} named '{name}'; {hint}")


def checked_runners_up(runners_up: object) -> int:
    if not isinstance(runners_up, int) or not 0 <= runners_up <= MAX_RUNNERS_UP:
        raise InputError(f"runners_up must be a number from 0 to {MAX_RUNNERS_UP}")
    return runners_up


def checked_context(context: object) -> dict[str, Any]:
    if type(context) is not dict and not isinstance(context, Mapping):
        raise InputError("context must be a mapping from the names of slots to their values")
    return dict(context)


def checked_method(method: object) -> str | None:
    if method is None or (isinstance(method, str) and method in METHODS):
        return method
    raise _unknown("method", method, METHODS)


def reference_time(now: object) -> datetime:
    """From a datetime, a date, or either in ISO form."""
    if isinstance(now, datetime):
        return now
    if isinstance(now, date):
        return datetime(now.year, now.month, now.day)
    try:
        return datetime.fromisoformat(now if isinstance(now, str) else "")
    except ValueError:
        raise InputError(f"now must be a date or time like 2031-05-06T09:30, not '{now}'") from None
