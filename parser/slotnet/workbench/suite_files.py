"""Read and write test suites: YAML lists of sentences, each with its frames or values."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from slotnet.choosing.nbest import SCORE_KEYS
from slotnet.errors import Source
from slotnet.grammar.files import Files
from slotnet.grammar.shapes import Data, Either, Fields, Key, Many, Role, Table, Text
from slotnet.grammar.yaml_nodes import Item, node_end, read_yaml
from slotnet.grammar.yaml_writer import Rows, block, inline
from slotnet.support.writing import in_style_of, write_new
from slotnet.workbench.outlines import Outline, Texts

_VALUES = Data(Text(Role.PATH))
_FRAME = Text(Role.FRAME_PATH)
_FRAMES = Table(_FRAME, _VALUES)
_TEST = Fields(
    {
        "text": Key(Text(), "The sentence."),
        "nbest": Key(Data(), "Hypotheses in place of a text, each as [text, score]."),
        "expect": Key(Many(Text(Role.PATH)), "The slots that a dialogue has asked for."),
        "only": Key(Many(Text(Role.FRAME)), "The only frames to look for."),
        "now": Key(Text(), "The reference time, if not the fixed one."),
        "lists": Key(
            Table(Text(Role.LIST), Either(Table(Text(), Many(Text())), Many(Text()))),
            "For a word list, the entries that an application would give it at run time.",
        ),
        "frames": Key(
            Either(_FRAMES, Many(Either(_FRAME, _FRAMES))),
            "Each frame in order, with its values. [] expects none.",
        ),
        "values": Key(_VALUES, "The values of all frames together, except negated ones."),
    }
)
SUITE = Many(Either(Text(), _TEST))
_EXAMPLE = "write it like - text: to reno"


@dataclass
class Case:
    item: Item
    record: dict[str, Any]
    """For `Parser.parse_many`; and under `lists`, for `Parser.with_lists`."""
    only: list[str] | None
    """The frames to look for."""
    expected: Outline | None
    """`None` until its result has been accepted."""
    values: Texts | None = None
    """Those of all its frames together, which a test may give instead of them, or as well."""


def read_suite(path: Path) -> tuple[Source, list[Case]]:
    source = Files().read(path)
    return source, cases_of(source)


def cases_of(source: Source) -> list[Case]:
    if all(line.lstrip()[:1] in ("", "#") for line in source.text.split("\n")):
        return []
    top = read_yaml(source)
    if (top.is_mapping or top.is_text) and not top.is_empty:
        raise top.error("a suite is a list of tests", _EXAMPLE)
    return [_case(item) for item in top.items()]


def _case(item: Item) -> Case:
    if item.is_text:
        return Case(item, {"text": _text(item)}, None, None)
    fields = item.fields(_TEST.keys)
    if ("text" in fields) == ("nbest" in fields):
        raise item.error("a test needs either a text or an nbest", _EXAMPLE)
    record: dict[str, Any] = {key: _text(fields[key]) for key in ("text", "now") if key in fields}
    if "nbest" in fields:
        record["nbest"] = list(map(_hypothesis, fields["nbest"].items()))
    if "expect" in fields:
        record["expect"] = [one.text for one in fields["expect"].items()]
    if "lists" in fields:
        record["lists"] = {name.text: _entries(one) for name, one in fields["lists"].pairs()}
    only = [one.text for one in fields["only"].items()] if "only" in fields else None
    frames = _frames(fields["frames"]) if "frames" in fields else None
    values = _texts(fields["values"]) if "values" in fields else None
    return Case(item, record, only, frames, values)


def _text(item: Item) -> str:
    return "" if item.is_empty else item.text


def _entries(item: Item) -> list[str] | dict[str, list[str]]:
    if item.is_mapping:
        return {value.text: [one.text for one in others.items()] for value, others in item.pairs()}
    return [one.text for one in item.items()]


def _hypothesis(item: Item) -> tuple[str, float] | dict[str, Any]:
    try:
        if item.is_mapping:
            fields = item.fields(("text", *SCORE_KEYS)).items()
            return {key: _text(one) if key == "text" else float(one.text) for key, one in fields}
        text, score = item.items()
        return _text(text), float(score.text)
    except ValueError:
        raise item.error("expected a text and a score", "write it like [to reno, -1.5]") from None


def _frames(item: Item) -> Outline:
    frames: Outline = []
    for member in [item] if item.is_mapping else item.items():
        if not member.is_mapping:
            frames.append((member.text, {}))
        else:
            frames += [(name.text, _texts(slots)) for name, slots in member.pairs()]
    return frames


def _texts(item: Item) -> Texts:
    texts: Texts = {}
    for key, value in item.pairs():
        if members := [value] if value.is_text or value.is_mapping else value.items():
            texts[key.text] = [_texts(one) if one.is_mapping else _text(one) for one in members]
    return texts


def _as_data(frames: Outline) -> Rows:
    return Rows({name: _texts_as_data(slots)} if slots else name for name, slots in frames)


def _texts_as_data(texts: Texts) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, members in texts.items():
        own = [_texts_as_data(one) if isinstance(one, dict) else one for one in members]
        has_parts = any(isinstance(one, dict) for one in own)
        data[key] = own[0] if len(own) == 1 else Rows(own) if has_parts else own
    return data


def new_case(record: dict[str, Any], frames: Outline) -> str:
    """The text of a test, to go at the end of a suite."""
    hypotheses = {"nbest": Rows(record["nbest"])} if "nbest" in record else {}
    return block(Rows([record | hypotheses | {"frames": _as_data(frames)}])) + "\n"


def with_results(source: Source, changes: list[tuple[Case, Case]]) -> str:
    """The suite with each test's frames and values as in its new version. Comments move above."""
    edits = []
    for old, new in changes:
        if new.expected is not None and new.expected != old.expected:
            edits.append(_edit(source, old, "frames", _as_data(new.expected)))
        if new.values is not None and new.values != old.values:
            edits.append(_edit(source, old, "values", _texts_as_data(new.values)))
    pieces: list[str] = []
    position = 0
    for start, end, text in sorted(edits):
        pieces += source.text[position:start], text
        position = end
    return "".join(pieces) + source.text[position:]


def _edit(source: Source, case: Case, name: str, data: Any) -> tuple[int, int, str]:
    node = case.item.node
    start, column = node.start_mark.index, node.start_mark.column
    is_inline = getattr(node, "flow_style", False) or source.text.lstrip().startswith("[")
    if case.item.is_text:
        test = {**case.record, name: data}
        return start, node_end(source, node), inline(test) if is_inline else block(test, column)
    line_start = "\n" + " " * column
    text = inline({name: data})[1:-1] if is_inline else block({name: data}, column)
    for key, value in node.value:
        if key.value == name:
            end = node_end(source, value)
            comments = _comments(source, key.end_mark.index, end, value)
            return key.start_mark.index, end, line_start.join([*comments, text])
    end = node_end(source, node.value[-1][1])
    if not is_inline:
        end = (source.text + "\n").index("\n", end)
    return end, end, (", " if is_inline else line_start) + text


def _comments(source: Source, start: int, end: int, top: yaml.Node) -> list[str]:
    """Those between two offsets, outside the scalars under a node."""
    text = list(source.text[start:end])
    pending, seen = [top], set()
    while pending:
        node = pending.pop()
        if isinstance(node, yaml.ScalarNode):
            for index in range(max(start, node.start_mark.index), min(end, node.end_mark.index)):
                text[index - start] = "\0"
        elif id(node) not in seen:
            seen.add(id(node))
            is_mapping = isinstance(node, yaml.MappingNode)
            pending += [one for pair in node.value for one in pair] if is_mapping else node.value
    return re.findall("#.*", "".join(text))


def rewrite(path: Path, text: str) -> None:
    """Keep the file's line ends and byte order mark."""
    old = path.read_bytes() if path.exists() else b""
    write_new(path, in_style_of(old, text), overwrite=True)
