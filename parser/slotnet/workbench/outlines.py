"""A parse as its frames, slots and values alone, for comparing."""

from __future__ import annotations

from collections import Counter

from slotnet.results import Parse
from slotnet.values.forms import shown

Outline = list[tuple[str, dict[str, list[str]]]]
"""Each frame, with the values of each path as text."""


def outline(parse: Parse, with_words: bool = False) -> Outline:
    frames: Outline = [(f"error: {parse.error}", {})] if parse.error else []
    for frame in parse.frames:
        slots: dict[str, list[str]] = {}
        for slot in frame.slots:
            words = f' ("{slot.text}")' if with_words else ""
            slots.setdefault(slot.name, []).append(shown(slot.value) + words)
        frames.append((frame.name, slots))
    return frames


def differences(old: Outline, new: Outline) -> tuple[list[str], list[str]]:
    """The lines that only the one has, and those that only the other has."""
    if old == new:
        return [], []
    for has_owner in False, True:
        before, after = Counter(_lines(old, has_owner)), Counter(_lines(new, has_owner))
        if before != after:
            return list((before - after).elements()), list((after - before).elements())
    return _lines(old, True), _lines(new, True)  # Only the order differs.


def _lines(frames: Outline, has_owner: bool) -> list[str]:
    lines = []
    for number, (name, slots) in enumerate(frames, start=1):
        owner = f"{name} {number}: " if has_owner else ""
        lines.append(f"frame {name}")
        for path, values in slots.items():
            lines += [f"{owner}{path} = {value}" if value else owner + path for value in values]
    return lines
