"""Add to the files of a domain, in the style that each already has. Nothing is written here."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from slotnet.errors import InputError, Source
from slotnet.grammar.files import Files
from slotnet.grammar.lark_writer import WIDTH, import_lines, rule_text
from slotnet.grammar.rules import Rule, WordList
from slotnet.grammar.word_lists import (
    SYNONYM_HEADING,
    VALUE_HEADINGS,
    escaped,
    find_header,
    split_phrases,
)
from slotnet.grammar.yaml_nodes import Item, node_end, read_yaml
from slotnet.grammar.yaml_writer import Rows, block, inline, yaml_file
from slotnet.support.bundled import FRAMES, GRAMMARS, path_within
from slotnet.support.suffixes import TABLE_SUFFIXES, is_yaml

_HEAD = re.compile(r"(?:%\w+ +)?[?!]*(\w+)[^:\"/]*:")
_CONTINUATION = re.compile(r"(?:(?:[ \t]*(?://.*)?\n)*[ \t]*\|(?:.*\\ *\n)*.*\n)*")


def is_bundled(path: Path) -> bool:
    return any(path_within(folder, path) for folder in (GRAMMARS, FRAMES))


def home_of(rule: Rule) -> tuple[Path, str]:
    """The file that defines the rule, and its name there."""
    written = [one.place for one in rule.alternatives if not isinstance(one, WordList)]
    place = written[-1] if written else rule.place
    lines = place.source.text.split("\n")[: place.line] if written else []
    heads = (head[1] for line in reversed(lines) if (head := _HEAD.match(line.lstrip())))
    return Path(place.source.name), next(heads, rule.name)


class Edits:
    """The new text of each file. Bundled files are never changed, but extended."""

    def __init__(self, frames_file: Path) -> None:
        self.frames_file = frames_file
        self.texts: dict[Path, str] = {}
        if is_bundled(frames_file):
            self.frames_file = Path(f"my_{frames_file.name}")
            if self.frames_file.exists():
                advice = f"name it in place of {frames_file.stem}, or move it"
                raise InputError(
                    f"additions would go to '{self.frames_file}', which exists; {advice}"
                )
            self.texts[self.frames_file] = yaml_file({"extends": frames_file.stem})

    def _text(self, path: Path) -> str:
        files = Files(unsaved=self.texts)
        text = files.read(path).text if path in self.texts or path.exists() else ""
        return text if text[-1:] in ("", "\n") else text + "\n"

    def add_alternative(self, rule: Rule, alternative: str, uses: Sequence[Rule] = ()) -> None:
        """`uses` are the rules that the alternative names."""
        path, name = home_of(rule)
        if is_bundled(path):
            path = self.frames_file.with_name(f"{self.frames_file.stem}_additions.lark")
            self._add_to_yaml(self.frames_file, ["grammar"], path.name)
            for one in rule, *uses:
                if file := path_within(GRAMMARS, home_of(one)[0]):
                    self._import(path, ".".join(file.with_suffix("").parts), one.name)
            self.texts[path] = _extended(self._text(path), name, alternative)
        else:
            self.texts[path] = _with_alternative(self._text(path), name, alternative)
        if alternative.startswith("preceded_by{"):
            self._import(path, "conditions", "preceded_by")

    def _import(self, path: Path, module: str, name: str) -> None:
        text = self._text(path)
        if re.search(rf"(?m)^%import .*\b{name}\b", text):
            return
        if same := re.search(rf"(?m)^%import {re.escape(module)} \(.{{,50}}(?=\)$)", text):
            self.texts[path] = f"{text[: same.end()]}, {name}{text[same.end() :]}"
        else:
            first = re.search(r"(?m)^(?!//|\n)", text)
            at = first.start() if first else 0
            self.texts[path] = text[:at] + "\n".join([*import_lines(module, [name]), text[at:]])

    def add_entry(self, entries: WordList, value: str, synonym: str | None) -> None:
        path = Path(entries.place.source.name)
        if is_bundled(path) or is_yaml(path):
            target = self.frames_file if is_bundled(path) else path
            self._add_to_yaml(target, ["lists", str(entries.name)], value, synonym)
        elif path.suffix.lower() in TABLE_SUFFIXES:
            self.texts[path] = _with_row(self._text(path), entries, value, synonym)
        else:
            self.texts[path] = _with_line(self._text(path), value, synonym)

    def add_listed(self, rule: Rule, value: str, synonym: str) -> None:
        """A rule that has no word list gets one, since an alternative cannot have a value."""
        self._add_to_yaml(self.frames_file, ["lists", rule.name], value, synonym)

    def add_cue(self, frame: str, phrase: str) -> None:
        self._add_to_yaml(self.frames_file, ["frames", frame, "evoked_by"], phrase)

    def _add_to_yaml(
        self, path: Path, keys: list[str], value: str, synonym: str | None = None
    ) -> None:
        top = read_yaml(Source(str(path), self._text(path)))
        self.texts[path] = _with_member(top, keys, value, synonym)


def _extended(text: str, name: str, alternative: str) -> str:
    return text + rule_text(f"%extend {name}", [alternative]) + "\n"


def _with_alternative(text: str, name: str, alternative: str) -> str:
    heads = list(
        re.finditer(rf"(?m)^([ \t]*(?:%\w+ +)?[?!]*{name}\b[^:\n]*):(?:.*\\ *\n)*.*\n", text)
    )
    if not heads:
        return _extended(text, name, alternative)
    more = _CONTINUATION.match(text, heads[-1].end())
    end = more.end() if more else heads[-1].end()
    last = text[: end - 1].rpartition("\n")[2]
    is_packed = " | " in last.strip() or not last.lstrip().startswith("|")
    if is_packed and "//" not in last and len(last) + len(alternative) + 3 <= WIDTH:
        return f"{text[: end - 1].rstrip(' ')} | {alternative}\n{text[end:]}"
    indent = re.match(r"\s*(?=\|)", last)
    margin = indent[0] if indent else " " * len(heads[-1][1])
    return f"{text[:end]}{margin}| {alternative}\n{text[end:]}"


def _with_line(text: str, value: str, synonym: str | None) -> str:
    """A synonym joins its value's line. A new line goes where it keeps a sorted list in order."""
    lines = text.split("\n")[:-1]
    values = [split_phrases(line)[0].strip().casefold() for line in lines]
    if synonym and value.casefold() in values:
        lines[values.index(value.casefold())] += f" | {escaped(synonym)}"
    else:
        entries = [(one, at) for at, one in enumerate(values) if one[:2] not in ("", "#", "# ")]
        later = [at for one, at in entries if one > value.casefold()]
        at = later[0] if later and entries == sorted(entries) else len(lines)
        lines.insert(at, " | ".join(map(escaped, [value, synonym] if synonym else [value])))
    return "".join(f"{line}\n" for line in lines)


def _with_row(text: str, entries: WordList, value: str, synonym: str | None) -> str:
    """A synonym joins its value's row, in a new column if need be. Other rows stay as they are."""
    headings = (*VALUE_HEADINGS, str(entries.name).strip("_").lower())
    number, delimiter = find_header(entries.place.source, headings)
    lines = list(io.StringIO(text))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows, ends = map(list, zip(*((row, reader.line_num) for row in reader), strict=True))
    header = [cell.strip().lower() for cell in rows[number]]
    value_column = next(header.index(one) for one in headings if one in header)
    changed: dict[int, list[str]] = {}
    if synonym and not any(cell.startswith(SYNONYM_HEADING) for cell in header):
        header.append(f"{SYNONYM_HEADING}s")
        changed[number] = [*rows[number], header[-1]]
    own = (
        at
        for at in range(number + 1, len(rows))
        if synonym and "".join(rows[at][value_column:][:1]).strip().casefold() == value.casefold()
    )
    at = next(own, len(rows))
    row = rows[at] if at < len(rows) else [""] * value_column + [value]
    changed[at] = row = row + [""] * (len(header) - len(row))
    if synonym:
        column = next(n for n, cell in enumerate(header) if cell.startswith(SYNONYM_HEADING))
        row[column] = "|".join(filter(None, [row[column].strip(), escaped(synonym)]))
    starts = [0, *ends, len(lines)]
    for at in sorted(changed, reverse=True):
        written = io.StringIO()
        csv.writer(written, delimiter=delimiter, lineterminator="\n").writerow(changed[at])
        lines[starts[at] : starts[at + 1]] = [written.getvalue()]
    return "".join(lines)


def _with_member(item: Item, keys: list[str], value: str, synonym: str | None) -> str:
    """The YAML text gets one more member in the list under these keys, which may be new."""
    if keys or item.is_mapping:
        for key, inner in item.pairs():
            if keys and key.text == keys[0]:
                return _with_member(inner, keys[1:], value, synonym)
            if not keys and key.text.casefold() == value.casefold():
                return _with_member(inner, [], synonym, None) if synonym else item.source.text
    elif not synonym and value in [one.node.value for one in item.items()]:
        return item.source.text
    elif synonym and (member := _member_for(item, value)):
        return _with_synonym(member, value, synonym, getattr(item.node, "flow_style", False))
    addition: Any = [{value: [synonym]} if synonym else value]
    for name in reversed(keys):
        addition = {name: addition}
    if item.is_mapping and not keys:
        addition = {value: [synonym] if synonym else []}
    return _with_addition(item, addition)


def _member_for(members: Item, value: str) -> Item | None:
    """The member of a word list that has this value, by itself or as a key."""
    for member in members.items():
        names = [key for key, _ in member.pairs()] if member.is_mapping else [member]
        if any(one.is_text and one.text.casefold() == value.casefold() for one in names):
            return member
    return None


def _with_synonym(member: Item, value: str, synonym: str, is_flow: bool) -> str:
    if member.is_mapping:
        return _with_member(member, [], value, synonym)
    text, start, end = member.source.text, member.node.start_mark.index, member.node.end_mark.index
    pair = f"{text[start:end]}: {inline([synonym])}"
    return text[:start] + (f"{{{pair}}}" if is_flow else pair) + text[end:]


def _with_addition(item: Item, addition: Any) -> str:
    """The addition is a list or a mapping of one member, which joins those of the item."""
    text, node = item.source.text, item.node
    start, end = node.start_mark.index, node.end_mark.index
    if item.is_empty:
        return f"{text[:start]}{' ' * (start == end)}{inline(addition)}{text[end:]}"
    if isinstance(node, yaml.ScalarNode):
        return text[:start] + inline([item.text, *addition]) + text[end:]
    if getattr(node, "flow_style", False):
        at = node_end(item.source, node.value[-1][1] if item.is_mapping else node.value[-1])
        return f"{text[:at]}, {inline(addition)[1:-1]}{text[at:]}"
    at, column = text.index("\n", node_end(item.source, node)) + 1, node.start_mark.column
    lines = block(addition if item.is_mapping else Rows(addition), column)
    return f"{text[:at]}{' ' * column}{lines}\n{text[at:]}"
