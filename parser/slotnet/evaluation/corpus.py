"""Read labelled sentences: JSON lines, CoNLL columns, or a folder of seq.in, seq.out and label."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from slotnet.errors import InputError
from slotnet.iob import chunks_of, is_tag
from slotnet.values.forms import plain, shown

_INTENT_COMMENT = re.compile(r"#\s*intent\s*[=:]\s*(.*)", re.IGNORECASE)
_PARSER_KEYS = ("text", "nbest", "expect", "now")


class Label(NamedTuple):
    """A slot that a sentence has, or that a parse gives it."""

    name: str
    value: str
    tokens: tuple[int, int] | None = None
    """The first token and the end, where the corpus marks positions."""
    frame: str | None = None
    """Its frame, where the corpus does not mark positions."""


@dataclass(frozen=True)
class Example:
    """One labelled sentence."""

    place: str
    """Its file and line."""
    text: str
    frames: frozenset[str] | None
    """`None` if the corpus labels only slots."""
    labels: frozenset[Label]
    is_aligned: bool
    """Whether its labels have positions. If not, they are compared by frame, name and value."""
    record: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)
    """What a JSON line gives the parser: its `text`, `nbest`, `expect` and `now`."""
    written: Mapping[Label, Mapping[str, Any]] = field(
        default_factory=dict, compare=False, repr=False
    )
    """For a label with no position: the slot as the JSON line has it."""


_Pending = Callable[[], Example]
"""A sentence that has been found in its file, but not yet checked."""


def read_corpus(
    path: str | os.PathLike[str], on_fault: Callable[[str], None] | None = None
) -> list[Example]:
    """The sentences of a corpus. A malformed one raises `InputError`, naming its line.

    With `on_fault`, that message is passed to it instead, and the sentence is left out.
    """
    path = Path(path)
    if path.name in ("seq.in", "seq.out"):
        path = path.parent
    if os.path.isdir(path):  # noqa: PTH112  Path.is_dir raises on a name that is too long.
        pending = _read_folder(path)
    else:
        lines = read_lines(path)
        first = next((line for line in lines if line), "")
        is_json = path.suffix.lower() in (".jsonl", ".json") or first.startswith('{"')
        if is_json and first.startswith("["):
            raise InputError(f"{path}: this is a JSON array; put each object on a line of its own")
        pending = _read_json_lines(path, lines) if is_json else _read_columns(path, lines)
    examples = []
    for read in pending:
        try:
            examples.append(read())
        except InputError as fault:
            if on_fault is None:
                raise
            on_fault(str(fault))
    if not examples:
        raise InputError(f"{path}: no labelled sentences")
    return examples


def read_lines(path: Path) -> list[str]:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{path}: this file is not UTF-8; save it as UTF-8") from None
    except OSError as error:
        raise InputError(f"cannot read '{path}': {error.strerror}") from None
    return [line.strip() for line in text.rstrip().split("\n")]


def _tagged(place: str, tokens: list[str], tags: list[str], intent: str | None) -> Example:
    if len(tokens) != len(tags):
        raise InputError(f"{place}: {len(tokens)} words but {len(tags)} tags")
    for tag in tags:
        if not is_tag(tag):
            raise InputError(f"{place}: '{tag}' is not a tag like O, B-name or I-name")
    labels = frozenset(
        Label(name, " ".join(tokens[start:end]), (start, end))
        for name, start, end in chunks_of(tags)
    )
    frames = None if intent is None else frozenset(filter(None, map(str.strip, intent.split("#"))))
    return Example(place, " ".join(tokens), frames, labels, is_aligned=True)


def _read_folder(folder: Path) -> Iterator[_Pending]:
    sentences, tags = read_lines(folder / "seq.in"), read_lines(folder / "seq.out")
    columns = {"seq.out": tags}
    if (folder / "label").exists():
        columns["label"] = read_lines(folder / "label")
    for name, lines in columns.items():
        if len(lines) != len(sentences):
            raise InputError(
                f"{folder}: seq.in has {len(sentences)} lines but {name} has {len(lines)}"
            )
    for index, sentence in enumerate(sentences):
        if sentence or tags[index]:
            intent = columns["label"][index] if "label" in columns else None
            place = f"{folder / 'seq.in'}:{index + 1}"
            yield partial(_tagged, place, sentence.split(), tags[index].split(), intent)


def _read_columns(path: Path, lines: list[str]) -> Iterator[_Pending]:
    """The word is the first column and the tag the last. The intent is a comment or last line."""
    tokens: list[str] = []
    tags: list[str] = []
    intent = None
    first_line = 0
    for number, line in enumerate([*lines, ""], start=1):
        cells = [cell.strip() for cell in line.split("\t")] if "\t" in line else line.split()
        if not cells:
            if tokens:
                yield partial(_tagged, f"{path}:{first_line}", tokens, tags, intent)
            tokens, tags, intent = [], [], None
        elif (comment := _INTENT_COMMENT.match(line)) and not is_tag(cells[-1]):
            intent = comment[1]
        elif cells[0] == "-DOCSTART-":
            continue
        elif len(cells) > 1 and is_tag(cells[-1]) and not (cells[0] == "#" and len(cells) > 2):
            first_line = first_line if tokens else number
            is_numbered = len(cells) > 2 and cells[0] == str(len(tokens) + 1)
            tokens.append(cells[1] if is_numbered else cells[0])
            tags.append(cells[-1])
        elif (
            len(cells) == 1
            and tokens
            and intent is None
            and not "".join(lines[number : number + 1])
        ):
            intent = line
        elif not line.startswith("#"):
            raise InputError(
                f"{path}:{number}: expected a word, white space, and a tag like O or B-name"
            )


def json_records(path: Path, lines: list[str]) -> Iterator[tuple[str, Any]]:
    """The place and the content of each line."""
    return ((place, _decoded(place, line)) for place, line in _placed(path, lines))


def _placed(path: Path, lines: list[str]) -> Iterator[tuple[str, str]]:
    return ((f"{path}:{number}", line) for number, line in enumerate(lines, start=1) if line)


def _decoded(place: str, line: str) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        raise InputError(f"{place}: not JSON; each line must hold one whole object") from None


def _read_json_lines(path: Path, lines: list[str]) -> Iterator[_Pending]:
    def read(place: str, line: str) -> Example:
        return example_of(place, _decoded(place, line))

    return (partial(read, place, line) for place, line in _placed(path, lines))


def example_of(place: str, record: Any) -> Example:
    example = _from_record(place, record)
    given = {key: record[key] for key in _PARSER_KEYS if key in record}
    return replace(example, record=given) if given.keys() != {"text"} else example


def _from_record(place: str, record: Any) -> Example:
    if isinstance(record, dict) and "nbest" in record and not {"text", "tags"} & record.keys():
        return _unaligned(place, record)
    if not isinstance(record, dict) or not isinstance(record.get("text"), str):
        raise InputError(f"{place}: expected an object with a 'text'")
    if "tags" not in record:
        return _unaligned(place, record)
    tags, intent = record["tags"], record.get("intent")
    tags = tags.split() if isinstance(tags, str) else tags
    if not isinstance(tags, list) or not all(isinstance(tag, str) for tag in tags):
        raise InputError(f"{place}: 'tags' must be a list of tags")
    if not isinstance(intent, str | None):
        raise InputError(f"{place}: 'intent' must be text, with several joined by #")
    return _tagged(place, record["text"].split(), tags, intent)


def _unaligned(place: str, record: dict[str, Any]) -> Example:
    try:
        frames = frozenset(str(frame["name"]) for frame in record["frames"])
        written: dict[Label, Mapping[str, Any]] = {}
        for frame in record["frames"]:
            slots = frame.get("slots", [])
            pairs = [(slot["name"], slot["value"]) for slot in slots]
            labels = unaligned_labels(str(frame["name"]), pairs)
            written.update(zip(labels, slots or [{}], strict=True))
    except (KeyError, TypeError, AttributeError):
        raise InputError(
            f"{place}: expected 'tags', or 'frames' with names, whose slots have a name and a value"
        ) from None
    return Example(place, record.get("text", ""), frames, frozenset(written), False, {}, written)


def unaligned_labels(frame: str, slots: list[tuple[str, object]]) -> list[Label]:
    """Labels with no positions, whose values have no case. A frame with no slots is one itself."""
    labels = [
        Label(str(name), shown(plain(value)).casefold(), frame=frame) for name, value in slots
    ]
    return labels or [Label("", "", frame=frame)]
