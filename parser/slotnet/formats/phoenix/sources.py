"""Read Phoenix grammar files into nets. Column 0 decides what a line is."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from slotnet.errors import GrammarError, InputError, Place
from slotnet.grammar.files import Files
from slotnet.limits import MAX_NESTING

_INCLUDE = re.compile(r"#include\s+[\"<]?([^\s\">]+)")
_NET = re.compile(r"\[([^\s\[\]]+)\]")
_RULE_AFTER_HEADING = re.compile(r"(\[\S+\]|[A-Z]\S*)\s*\(")
_WEIGHT = re.compile(r"%%[\d.eE+-]*%%")
_TOKEN = re.compile(r"([*+]*)(\S*)")


class Token(NamedTuple):
    place: Place
    kind: Literal["word", "macro", "net", "class"]
    text: str
    is_optional: bool
    repeats: bool


@dataclass
class Alternative:
    """One of Phoenix's rules: a line in brackets."""

    tokens: list[Token]
    comments: list[str]
    """Those on the lines above it."""
    remark: str
    """What follows it on its line."""


@dataclass(eq=False)
class Block:
    """The rules under one heading: a net's own, or one definition of a macro."""

    place: Place
    name: str
    comments: list[str]
    alternatives: list[Alternative] = field(default_factory=list)


@dataclass(eq=False)
class Net:
    file: Path
    blocks: list[Block]
    """Its own rules, then its macros."""

    @property
    def name(self) -> str:
        return self.blocks[0].name

    def tokens(self) -> Iterator[Token]:
        for block in self.blocks:
            for alternative in block.alternatives:
                yield from alternative.tokens


class _Line(NamedTuple):
    file: Path
    place: Place
    text: str


@dataclass
class Sources:
    """All the nets in a folder."""

    folder: Path
    files: Files = field(default_factory=Files)
    nets: dict[str, Net] = field(default_factory=dict)
    last_comments: dict[Path, list[str]] = field(default_factory=dict)
    """Those after the last net of each file."""
    warnings: list[tuple[Place, str]] = field(default_factory=list)

    def find(self, *patterns: str) -> list[Path]:
        """The files in or below the folder whose names, in lower case, fit a pattern."""
        paths = (path for path in self.folder.rglob("*") if path.is_file())
        fitting = (p for p in paths if any(Path(p.name.lower()).match(x) for x in patterns))
        visible = (path for path in fitting if not path.name.startswith("."))
        return sorted(visible, key=lambda path: (len(path.parts), path))

    def read(self) -> None:
        paths = self.find("*.gra")
        if not paths:
            raise InputError(f"no Phoenix grammar (.gra) in '{self.folder}'")
        # Phoenix's own build leaves all the files joined in one, which must not win over them.
        paths.sort(key=lambda path: path.with_suffix(".net").exists())
        streams = {path: list(self._lines(path, None, [])) for path in paths}
        included = {
            line.file.resolve()
            for path, lines in streams.items()
            for line in lines
            if line.file != path
        }
        for path, lines in streams.items():
            if path.resolve() not in included:
                self._read_nets(path, lines)
        if not self.nets:
            raise InputError(f"no net is defined in '{paths[0]}'")
        for net in list(self.nets.values()):
            for token in net.tokens():
                if token.kind == "class" and token.text not in self.nets:
                    self._read_class(token)

    def _lines(self, path: Path, named_at: Place | None, within: list[Path]) -> Iterator[_Line]:
        if named_at and (path.resolve() in within or len(within) > MAX_NESTING):
            raise GrammarError(named_at, f"'{path.name}' includes itself", "remove this #include")
        source = self.files.read(path, named_at)
        for number, text in enumerate(source.text.split("\n"), start=1):
            place = Place(source, number, 1, len(text.rstrip()))
            if include := _INCLUDE.match(text):
                beside = path.parent / include[1]
                included = beside if self.files.exists(beside) else self.folder / include[1]
                yield from self._lines(included, place, [*within, path.resolve()])
            elif text.strip():
                yield _Line(path, place, text.rstrip())

    def _read_nets(self, path: Path, lines: list[_Line]) -> None:
        nets: list[Net] = []
        is_open = False
        comments: list[str] = []
        for file, place, text in lines:
            if text.lstrip().startswith("#"):
                comments.append(comment_text(text.lstrip()))
            elif not text[0].isspace() and _RULE_AFTER_HEADING.match(text):
                raise GrammarError(
                    place, "a rule on the line of its heading", "indent it on the next line"
                )
            elif text.strip() == ";" or text.startswith(";"):
                is_open = False
            elif heading := _NET.match(text):
                nets.append(Net(file, [_block(place, heading[1], comments, text[heading.end() :])]))
                is_open, comments = True, []
            elif not (text[0].isspace() or text[0].isupper()):
                raise GrammarError(
                    place,
                    "a line that starts in column 0 must be a [net], a MACRO, ; or #",
                    "indent a rule, and put it in brackets",
                )
            elif not is_open:
                raise GrammarError(
                    place, "this line is in no net", "start one above it with [name]"
                )
            elif text[0].isupper():
                name = text.split()[0]
                nets[-1].blocks.append(_block(place, name, comments, text[len(name) :]))
                comments = []
            else:
                self._add_rule(nets[-1].blocks[-1], place, text, comments)
                comments = []
        self.last_comments[path] = comments
        for net in nets:
            self._add_net(net)

    def _add_net(self, net: Net) -> None:
        first = self.nets.setdefault(net.name, net)
        if _content(first) != _content(net):
            raise GrammarError(
                net.blocks[0].place,
                f"[{net.name}] is also defined, differently, at {first.blocks[0].place}",
                "remove or rename one of them",
            )

    def _add_rule(self, block: Block, place: Place, text: str, comments: list[str]) -> None:
        start, end = text.find("("), text.find(")")
        if not 0 <= start < end:
            raise GrammarError(place, "a rule must stand in brackets", "write it like (some words)")
        tokens = []
        for token in _TOKEN.finditer(text, start + 1, end):
            if token[2] and not _WEIGHT.fullmatch(token[2]):
                tokens.append(_token(place._replace(column=token.start(2) + 1), token[1], token[2]))
        remark = " ".join([*_WEIGHT.findall(text, start, end), text[end + 1 :].lstrip("; \t#")])
        if tokens:
            block.alternatives.append(Alternative(tokens, comments, remark.strip()))
        else:
            block.comments += comments
            self.warnings.append((place, "an empty rule matches nothing, and is left out"))

    def _read_class(self, token: Token) -> None:
        paths = [path for path in self.find("*.class") if path.stem == token.text]
        path = paths[0] if paths else self.folder / f"{token.text}.class"
        block = Block(token.place, token.text, [])
        comments: list[str] = []
        for _, place, text in self._lines(path, token.place, []):
            if text.lstrip().startswith("#"):
                comments.append(comment_text(text.lstrip()))
                continue
            words, _, remark = text.partition("#")
            # A class has no macros, so a capital letter is only spelling.
            rule = text if "(" in words else f"({words}) {remark}"
            self._add_rule(block, place, rule, comments)
            comments = []
        for alternative in block.alternatives:
            alternative.tokens = [
                word._replace(kind="word") if word.kind == "macro" else word
                for word in alternative.tokens
            ]
        self.nets[token.text] = Net(path, [block])
        self.last_comments[path] = comments


def _block(place: Place, name: str, comments: list[str], rest_of_line: str) -> Block:
    remark = rest_of_line.strip()
    return Block(place, name, [*comments, remark.lstrip("# ")] if remark else comments)


def _token(place: Place, prefix: str, text: str) -> Token:
    place = place._replace(width=len(text))
    flags = "*" in prefix, "+" in prefix
    if call := _NET.fullmatch(text.removeprefix("%").removesuffix("%")):
        return Token(place, "class" if text.startswith("%") else "net", call[1], *flags)
    if text.startswith(("[", "%[")) or "(" in text:
        raise GrammarError(
            place, f"cannot read '{text}'", "call a net like [name]; brackets do not nest"
        )
    return Token(place, "macro" if text[0].isupper() else "word", text, *flags)


def _content(net: Net) -> list[object]:
    return [
        (block.name, [[token[1:] for token in rule.tokens] for rule in block.alternatives])
        for block in net.blocks
    ]


def comment_text(comment: str) -> str:
    """The text of a comment starts after its mark and one space."""
    return comment.removeprefix("#").removeprefix(" ")
