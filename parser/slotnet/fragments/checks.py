"""Refuse settings and stored values that a learner could not use."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any, TypeVar

from slotnet.fragments.window import GROUPS

_Item = TypeVar("_Item")
_LARGEST = 2**31 - 1


def whole_number(name: str, value: object, least: int, most: int = _LARGEST) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"{name} must be a whole number from {least} to {most}")
    return value


def one_of(name: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise ValueError(f"{name} must be one of: {', '.join(choices)}")


def list_of(name: str, value: Any, kind: type[_Item]) -> list[_Item]:
    if not isinstance(value, list) or not all(isinstance(item, kind) for item in value):
        raise TypeError(f"{name} must be a list of {kind.__name__}")
    return value


def feature_groups(groups: Collection[str]) -> tuple[str, ...]:
    """In the usual order, so that equal settings compare equal."""
    for group in groups:
        one_of("a feature group", group, GROUPS)
    if not groups:
        raise ValueError("at least one feature group is needed")
    return tuple(group for group in GROUPS if group in groups)
