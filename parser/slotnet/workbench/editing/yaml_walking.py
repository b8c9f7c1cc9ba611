"""Go through YAML that may be broken, by the definition of its keys."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import yaml

from slotnet.errors import GrammarError, Place, Source
from slotnet.grammar.budget import Budget
from slotnet.grammar.shapes import Data, Either, Fields, Many, Shape, Table, Text
from slotnet.grammar.yaml_composer import QUICK_LOADER, compose_quickly
from slotnet.grammar.yaml_nodes import Item


class Readable(NamedTuple):
    """A YAML text with blanks in place of what cannot be read, so that all else keeps its place."""

    text: str
    top: yaml.Node | None
    broken_at: Place | None


def readable(source: Source, most_faults: int = 12) -> Readable:
    text, broken_at = source.text, None
    for _ in range(most_faults + 1):
        try:
            return Readable(text, compose_quickly(Source(source.name, text), Budget()), broken_at)
        except yaml.MarkedYAMLError as error:
            # A block starts far above its fault, while a bracket or quote is itself the fault.
            is_in_block = "block" in (error.context or "")
            mark = (None if is_in_block else error.context_mark) or error.problem_mark
        except (yaml.YAMLError, GrammarError, UnicodeError):
            break
        if mark is None:
            break
        broken_at = broken_at or Place(source, mark.line + 1, mark.column + 1)
        start = mark.index
        if not text[start:].strip() and (brackets := open_brackets(text)):
            start = brackets[-1]  # The text ends where this one awaits a value.
        end = (text + "\n").index("\n", min(start, len(text)))
        if not text[start:end].strip():
            break
        text = text[:start] + " " * (end - start) + text[end:]
    return Readable(text, None, broken_at or Place(source, 1, 1))


def open_brackets(text: str) -> list[int]:
    """The offsets of the brackets that are never closed, the outermost first."""
    offsets: list[int] = []
    try:
        for token in yaml.scan(text, QUICK_LOADER):
            is_opening = isinstance(token, yaml.FlowSequenceStartToken | yaml.FlowMappingStartToken)
            if is_opening and token.start_mark:
                offsets.append(token.start_mark.index)
            elif isinstance(token, yaml.FlowSequenceEndToken | yaml.FlowMappingEndToken):
                del offsets[-1:]
    except (yaml.YAMLError, UnicodeError):
        return []
    return offsets


class Step(NamedTuple):
    """A key that its author chose, with the shape that it has."""

    name: str
    shape: Text


class Spot(NamedTuple):
    """A scalar, with all that its position tells about it."""

    item: Item
    shape: Shape
    """For a fixed key, the `Fields` that it is a key of."""
    key: str
    """The nearest fixed key above it."""
    steps: tuple[Step, ...]
    value: yaml.Node | None = None
    """If it is a key: its value, and all the keys of its mapping."""
    siblings: tuple[str, ...] = ()


def spots(item: Item, shape: Shape, key: str = "", steps: tuple[Step, ...] = ()) -> Iterator[Spot]:
    """The scalars in file order. Unlike a reader, this passes over what has a wrong shape."""
    if item.is_text:
        yield Spot(item, shape, key, steps)
        return
    kinds = (Fields, Table, Data) if item.is_mapping else (Many, Data)
    own = next((one for one in options_of(shape) if isinstance(one, kinds)), None)
    if isinstance(own, Many) or (own and not item.is_mapping):
        for node in item.node.value:
            member = own.member if isinstance(own, Many) else own
            yield from spots(Item(item.source, node), member, key, steps)
    elif own:
        pairs = [pair for pair in item.node.value if isinstance(pair[0], yaml.ScalarNode)]
        names = tuple(name.value for name, _ in pairs)
        for name, node in pairs:
            name_item, value = Item(item.source, name), Item(item.source, node)
            if isinstance(own, Fields):
                yield Spot(name_item, own, key, steps, node, names)
                if name.value in own.keys:
                    yield from spots(value, own.keys[name.value].shape, name.value, steps)
            elif isinstance(own, Table | Data):
                yield Spot(name_item, own.key, key, steps, node, names)
                inner = own.value if isinstance(own, Table) else own
                yield from spots(value, inner, key, (*steps, Step(name.value, own.key)))


def options_of(shape: Shape) -> list[Shape]:
    return list(shape.shapes) if isinstance(shape, Either) else [shape]
