"""The *form* of a frame: what it lists itself, and how its values are put together.

Forms are numbered as the requests are, and those of the inner frames follow.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

# What a slot is to a frame, added up.
COUNTS = 1
REPEATS = 2
STARTS = 4
IS_PHRASE = 8  # It stands for the frame's evoking or starting phrases, and is not reported.
IS_SHARED = 16

# What comes just before a match, added up.
AFTER_SEPARATOR = 1
AFTER_EDIT = 2

Placement = tuple[int, tuple[int, ...]]
"""Where a match goes: to the open frame at a depth, and from there into these new inner ones."""


@dataclass(repr=False, eq=False)
class Form:
    """Slots are known by their roots, and values by their reported names."""

    name: str
    roots: list[int] = field(default_factory=list)
    flags: list[int] = field(default_factory=list)
    """For each of those."""
    inner: list[int] = field(default_factory=list)
    repeatable: list[str] = field(default_factory=list)
    all_repeatable: bool = False
    at_most: dict[str, int] = field(default_factory=dict)
    defaults: dict[str, Any] = field(default_factory=dict)
    required: list[str] = field(default_factory=list)
    negated_by: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.slots = dict(zip(self.roots, self.flags, strict=True))

    def repeats(self, name: str) -> bool:
        return self.all_repeatable or name in self.repeatable


def forms_within(forms: list[Form], number: int) -> list[int]:
    """The frames inside one, at any depth, the nearest first."""
    reached, seen = list(forms[number].inner), set(forms[number].inner)
    for one in reached:
        reached += [inner for inner in forms[one].inner if inner not in seen]
        seen.update(forms[one].inner)
    return reached


def phrase_roots(forms: list[dict[str, Any]]) -> list[int]:
    """Those that stand for the phrases of inner frames, given the fields of each form."""
    slots = [slot for fields in forms for slot in Form(**fields).slots.items()]
    return sorted({root for root, flags in slots if flags & IS_PHRASE})


def own_evidence(forms: list[Form], request: int) -> tuple[set[int], set[int]]:
    """The roots, and the inner frames, that just one frame within a request lists."""
    reached = dict.fromkeys([request, *forms_within(forms, request)])
    roots = [root for number in reached for root in forms[number].roots]
    inner = [one for number in reached for one in forms[number].inner]
    return _said_once(roots), _said_once(inner)


def _said_once(numbers: list[int]) -> set[int]:
    return {number for number, count in Counter(numbers).items() if count == 1}


def excluded_key(keys: dict[str, bool]) -> str:
    """That of the values which are ruled out. A slot may have the usual name."""
    return "excluded_" if "excluded" in keys else "excluded"
