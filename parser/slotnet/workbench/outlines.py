"""A parse as its frames and values alone, for comparing.

A frame is outlined in one of two forms. The *flat* one has the paths of its slots. The *nested* one
is shaped as `Frame.values`, and is used where paths would lose something.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

from slotnet.corpora.wanted import Values, as_list, together
from slotnet.evaluation.whole_values import Part, unshared
from slotnet.results import Frame, Parse
from slotnet.values.forms import shown

Texts = dict[str, list["str | Texts"]]
"""Values as text. Each key has a list, so that a list of one needs no brackets in a suite."""
Outline = list[tuple[str, Texts]]
"""Each frame, with its values."""


def outline(parse: Parse, like: Outline | None = None) -> Outline:
    """`like` is the outline that it will be compared with, whose forms it takes."""
    models = [texts for _, texts in like or []]
    return _error(parse) + [
        (frame.name, _in_form_of(models[index], frame) if index < len(models) else _whole(frame))
        for index, frame in enumerate(parse.frames)
    ]


def flat_outline(parse: Parse, with_words: bool = False) -> Outline:
    return _error(parse) + [(frame.name, _flat(frame, with_words)) for frame in parse.frames]


def nested_outline(parse: Parse) -> Outline:
    return _error(parse) + [(frame.name, as_texts(frame.values)) for frame in parse.frames]


def _error(parse: Parse) -> Outline:
    return [(f"error: {parse.error}", {})] if parse.error else []


def _whole(frame: Frame) -> Texts:
    return as_texts(frame.values) if needs_nesting(frame) else _flat(frame)


def _in_form_of(model: Texts, frame: Frame) -> Texts:
    """Values with no parts look alike in both forms, but only the nested one has the defaults."""
    flat, nested = _flat(frame), as_texts(frame.values)
    if model == nested or _is_nested(model):
        return nested
    return flat if model == flat or any("." in key for key in model) else _whole(frame)


def _flat(frame: Frame, with_words: bool = False) -> Texts:
    slots: Texts = {}
    for slot in frame.slots:
        words = f' ("{slot.text}")' if with_words else ""
        slots.setdefault(slot.name, []).append(shown(slot.value) + words)
    return slots


def as_texts(values: Values) -> Texts:
    return {
        key: [as_texts(one) if isinstance(one, dict) else shown(one) for one in as_list(value)]
        for key, value in values.items()
    }


def needs_nesting(frame: Frame) -> bool:
    """Whether its slots could be grouped in another way, or its values hold more than they do."""
    paths = [slot.name for slot in frame.slots]
    holders = [path.partition(".")[0] for path in paths if "." in path]
    return len(set(holders)) < len(holders) or sorted(paths) != sorted(
        _paths(frame.values, "", set(paths))
    )


def _paths(values: Values, prefix: str, ends: set[str]) -> Iterator[str]:
    for key, value in values.items():
        for one in as_list(value):
            if isinstance(one, dict) and one and prefix + key not in ends:
                yield from _paths(one, f"{prefix}{key}.", ends)
            else:
                yield prefix + key


def _is_nested(texts: Texts) -> bool:
    return any(isinstance(one, dict) for members in texts.values() for one in members)


def differences(old: Outline, new: Outline) -> tuple[list[str], list[str]]:
    """The lines that only the one has, and those that only the other has."""
    if old == new:
        return [], []
    if any(_is_nested(texts) for _, texts in old + new):
        parts = unshared(*(together(texts for _, texts in side) for side in (old, new)))
        before, after = (
            Counter([f"frame {name}" for name, _ in side if name] + _part_lines(own))
            for side, own in zip((old, new), parts, strict=True)
        )
        if before != after:
            return list((before - after).elements()), list((after - before).elements())
    for has_owner in False, True:
        before, after = Counter(_lines(old, has_owner)), Counter(_lines(new, has_owner))
        if before != after:
            return list((before - after).elements()), list((after - before).elements())
    return _lines(old, True), _lines(new, True)  # Only the order differs.


def _part_lines(parts: list[Part]) -> list[str]:
    return [_line(part.place, one) for part in parts for one in as_list(part.value)]


def _lines(frames: Outline, has_owner: bool) -> list[str]:
    """A frame with no name stands for the values of all frames together."""
    lines = []
    for number, (name, slots) in enumerate(frames, start=1):
        owner = f"{name} {number}: " if has_owner and name else ""
        lines += [f"frame {name}"] if name else []
        lines += [_line(owner + path, one) for path, values in slots.items() for one in values]
    return lines


def _line(path: str, value: str | Texts) -> str:
    return path if value == "" else f"{path} = {one_line(value)}"


def one_line(value: Any) -> str:
    """Texts, or one of their values, much as a suite has them."""
    if isinstance(value, dict):
        return "{" + ", ".join([f"{key}: {one_line(one)}" for key, one in value.items()]) + "}"
    if isinstance(value, list):
        return one_line(value[0]) if len(value) == 1 else f"[{', '.join(map(one_line, value))}]"
    return str(value)
