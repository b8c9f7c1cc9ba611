"""Find the names in a frames file, a file of formulas or a test suite."""

from __future__ import annotations

import re
from collections.abc import Iterator

from slotnet.errors import Place, Source
from slotnet.grammar.shapes import Fields, Role, Shape, lone_texts
from slotnet.grammar.yaml_nodes import Item
from slotnet.workbench.editing.mentions import Mention, Mentions, Written
from slotnet.workbench.editing.yaml_walking import Spot, readable, spots

_IN_FORMULA = re.compile(
    r"""
      '[^']*' | "[^"]*" | \#.*
    | \b slot \s* \( \s* (?P<path> [\w.]+ )
    | \b (?P<part> [^\W\d]\w*+ ) (?! \s* [(=] )     # It is no function, and no keyword of one.
    """,
    re.VERBOSE,
)
_PART_OF_PATH = re.compile(r"[^.]+")


def yaml_mentions(source: Source, shape: Shape) -> Mentions:
    _, top, broken_at = readable(source)
    found = spots(Item(source, top), shape) if top else ()
    return Mentions([one for spot in found for one in mentions_at(spot)], broken_at)


def mentions_at(spot: Spot) -> Iterator[Mention]:
    text = spot.item.node.value
    if isinstance(spot.shape, Fields) and spot.value is not None:
        if text in spot.shape.keys:
            description = spot.shape.keys[text].description
            yield Mention(spot.item.place, text, Written.KEY, key=spot.key, value=description)
        return
    role = next((one.role for one in lone_texts(spot.shape)), None)
    if role is None or not text:
        return
    owner, above = _owner(spot)
    if role is Role.FORMULA:
        for found in _IN_FORMULA.finditer(text):
            if found["path"]:
                yield from _path(spot, *found.span("path"), "", ())
            elif found["part"]:
                yield Mention(_place(spot.item, *found.span()), found[0], role, owner, spot.key)
    elif role is Role.PATH:
        yield from _path(spot, 0, len(text), owner, above)
    elif role is Role.FRAME_PATH:
        frame = text.partition(".")[0] if spot.key == "priors" else text
        yield Mention(_place(spot.item, 0, len(frame)), frame, role, key=spot.key)
        yield from _path(spot, len(frame), len(text), frame, ())
    elif role is Role.PHRASE:
        if len(text) > 2 and text[0] + text[-1] == "<>":
            place = _place(spot.item, 1, len(text) - 1)
            yield Mention(place, text[1:-1], Role.RULE, owner, spot.key)
    else:
        value = spot.value.value if spot.value and isinstance(spot.value.value, str) else ""
        yield Mention(_place(spot.item, 0, len(text)), text, role, owner, spot.key, value=value)


def _owner(spot: Spot) -> tuple[str, tuple[str, ...]]:
    """The frame, set or rule under which a scalar stands, and the path from there."""
    steps = spot.steps
    has_owner = bool(steps) and steps[0].shape.role is not Role.PATH
    path = [part for step in steps[has_owner:] for part in step.name.split(".")]
    return steps[0].name if has_owner else "", tuple(path)


def _path(
    spot: Spot, start: int, end: int, frame: str, above: tuple[str, ...]
) -> Iterator[Mention]:
    text = spot.item.node.value
    for part in _PART_OF_PATH.finditer(text, start, end):
        place, rest = _place(spot.item, *part.span()), text[part.end() + 1 : end]
        yield Mention(place, part[0], Role.PATH, frame, spot.key, above, rest)
        above = (*above, part[0])


def _place(item: Item, start: int, end: int) -> Place:
    """Where a piece of a scalar's text is written, whatever its quotes, anchor and line breaks."""
    node = item.node
    piece, written = (
        node.value[start:end],
        item.source.text[node.start_mark.index : node.end_mark.index],
    )
    offset = len(written)
    for _ in range(node.value.count(piece, start) if piece else 1):
        offset = written.rfind(piece, 0, offset)
        if offset < 0:
            return item.place  # It is spelt with escapes.
    lines = written[:offset].split("\n")
    column = len(lines[-1]) + (node.start_mark.column if len(lines) == 1 else 0)
    return Place(item.source, node.start_mark.line + len(lines), column + 1, len(piece))
