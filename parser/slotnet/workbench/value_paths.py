"""Look for a path of keys in a frame's nested values."""

from __future__ import annotations

from typing import Any

from slotnet.corpora.wanted import as_list


def holds(values: dict[str, Any], names: list[str]) -> bool:
    """Whether these keys lead to a value, from the top or from further in."""
    pending = [(values, 0)]
    for holder, depth in pending:
        for key, value in holder.items():
            depths = [0] * (depth == 0 and not key.startswith("excluded"))
            depths += [depth + 1] * (key == names[depth])
            if len(names) in depths:
                return True
            pending += [(one, d) for one in as_list(value) if isinstance(one, dict) for d in depths]
    return False
