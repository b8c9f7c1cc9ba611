"""The values that an utterance asks for, as a corpus gives them: those of all its frames."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from slotnet.results import NEGATED_PREFIX, Parse

Values = dict[str, Any]


def wanted_by(parse: Parse) -> Values:
    """The values of a negated frame are not wanted."""
    return together(frame.values for frame in parse.frames if frame.name == frame.plain_name)


def wanted_in(frames: list[dict[str, Any]]) -> Values:
    """The same, of frames as `parse --format values` writes them."""
    return together(one["values"] for one in frames if not one["name"].startswith(NEGATED_PREFIX))


def together(several: Iterable[Values]) -> Values:
    """Lists are joined and dicts are merged. Values that disagree make a list, so none is lost."""
    merged: Values = {}
    for values in several:
        for key, value in values.items():
            merged[key] = _both(merged[key], value) if key in merged else value
    return merged


def _both(first: Any, second: Any) -> Any:
    if isinstance(first, dict) and isinstance(second, dict):
        return together([first, second])
    if first == second and not isinstance(first, list):
        return first
    return [*as_list(first), *as_list(second)]


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
