"""Add to the files of a domain, in the style that each already has. Nothing is written here."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Sequence
from pathlib import Path

import yaml

from slotnet.bundled import FRAMES, GRAMMARS, path_within
from slotnet.errors import InputError, Source
from slotnet.grammar.rules import Rule, WordList
from slotnet.grammar.word_lists import SYNONYM_HEADING, VALUE_HEADINGS, find_header
from slotnet.grammar.yaml_nodes import Item, read_yaml
from slotnet.learning.factoring import WIDTH
from slotnet.learning.overlay import Overlay
from slotnet.workbench.suite_files import node_end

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
            self.texts[self.frames_file] = f"extends: {frames_file.stem}\n"

    def _text(self, path: Path) -> str:
        text = Overlay(self.texts).read(path).text if path in self.texts or path.exists() else ""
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
            self.texts[path] = f"{self._text(path)}%extend {name}: {alternative}\n"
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
            self.texts[path] = f"{text[:at]}%import {module} ({name})\n{text[at:]}"

    def add_entry(self, entries: WordList, value: str, synonym: str | None) -> None:
        path = Path(entries.place.source.name)
        if is_bundled(path) or path.suffix.lower() in (".yaml", ".yml"):
            entry = _scalar(value) + (f": [{_scalar(synonym)}]" if synonym else "")
            target = self.frames_file if is_bundled(path) else path
            self._add_to_yaml(target, ["lists", str(entries.name)], entry)
        elif path.suffix.lower() in (".csv", ".tsv"):
            self.texts[path] = _with_row(self._text(path), entries, value, synonym)
        else:
            self.texts[path] = _with_line(self._text(path), value, synonym)

    def add_cue(self, frame: str, phrase: str) -> None:
        self._add_to_yaml(self.frames_file, ["frames", frame, "evoked_by"], _scalar(phrase))

    def _add_to_yaml(self, path: Path, keys: list[str], member: str) -> None:
        self.texts[path] = _with_member(
            read_yaml(Source(str(path), self._text(path))), keys, member
        )


def _scalar(text: str) -> str:
    return text if re.fullmatch(r"\w[\w .'-]*", text) else json.dumps(text, ensure_ascii=False)


def _with_alternative(text: str, name: str, alternative: str) -> str:
    heads = list(
        re.finditer(rf"(?m)^([ \t]*(?:%\w+ +)?[?!]*{name}\b[^:\n]*):(?:.*\\ *\n)*.*\n", text)
    )
    if not heads:
        return f"{text}%extend {name}: {alternative}\n"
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
    values = [line.partition("|")[0].strip().casefold() for line in lines]
    if synonym and value.casefold() in values:
        lines[values.index(value.casefold())] += f" | {synonym}"
    else:
        entries = [(one, at) for at, one in enumerate(values) if one[:2] not in ("", "#", "# ")]
        later = [at for one, at in entries if one > value.casefold()]
        at = later[0] if later and entries == sorted(entries) else len(lines)
        lines.insert(at, f"{value} | {synonym}" if synonym else value)
    return "".join(f"{line}\n" for line in lines)


def _with_row(text: str, entries: WordList, value: str, synonym: str | None) -> str:
    headings = (*VALUE_HEADINGS, str(entries.name).strip("_").lower())
    number, delimiter = find_header(entries.place.source, headings)
    header = list(csv.reader(io.StringIO(text), delimiter=delimiter))[number]
    header = [cell.strip().lower() for cell in header]
    row = [(synonym or "") if cell.startswith(SYNONYM_HEADING) else "" for cell in header]
    row[next(header.index(one) for one in headings if one in header)] = value
    written = io.StringIO()
    csv.writer(written, delimiter=delimiter, lineterminator="\n").writerow(row)
    return text + written.getvalue()


def _with_member(item: Item, keys: list[str], member: str) -> str:
    """The YAML text with one more member in the list under these keys. They may be new."""
    text, node = item.source.text, item.node
    if keys and not item.is_empty:
        for key, value in item.pairs():
            if key.text == keys[0]:
                return _with_member(value, keys[1:], member)
    elif item.is_mapping:
        member = member if member.endswith("]") else f"{member}: []"
    elif not item.is_empty and member in [one.text for one in item.items() if one.is_text]:
        return text
    if keys or item.is_empty:
        member = f"[{member}]"
        for name in reversed(keys[1:]):
            member = f"{{{_scalar(name)}: {member}}}"
        member = f"{_scalar(keys[0])}: {member}" if keys else member
    start, end = node.start_mark.index, node.end_mark.index
    if isinstance(node, yaml.ScalarNode):
        new = (
            f"{{{member}}}"
            if keys
            else member
            if item.is_empty
            else f"[{text[start:end]}, {member}]"
        )
        return f"{text[:start]}{' ' * (start == end)}{new}{text[end:]}"
    if getattr(node, "flow_style", False):
        at = (
            node_end(item.source, node.value[-1][1] if item.is_mapping else node.value[-1])
            if node.value
            else end - 1
        )
        return f"{text[:at]}{', ' * bool(node.value)}{member}{text[at:]}"
    at = text.index("\n", node_end(item.source, node)) + 1
    line = " " * node.start_mark.column + ("" if item.is_mapping else "- ") + member
    return f"{text[:at]}{line}\n{text[at:]}"
