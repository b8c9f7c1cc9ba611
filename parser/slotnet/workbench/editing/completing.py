"""Offer what may be written at the cursor.

A marker is written in place of the word being typed, and the text is read as usual. The role that
the marker gets says what to offer.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from slotnet.errors import Place, Source
from slotnet.grammar.formulas import BUILT_IN_NAMES
from slotnet.grammar.linker import import_folders
from slotnet.grammar.shapes import Data, Fields, Many, Role, Shape, Table, Text, lone_texts
from slotnet.grammar.tokens import DIRECTIVES
from slotnet.grammar.yaml_nodes import Item
from slotnet.support.bundled import domain_names
from slotnet.support.suffixes import YAML_SUFFIXES
from slotnet.values.functions import FUNCTIONS
from slotnet.workbench.editing.lark_mentions import lark_mentions
from slotnet.workbench.editing.mentions import Mention, Written
from slotnet.workbench.editing.project import FILE_ROLES, SHAPES, DomainFiles, Kind
from slotnet.workbench.editing.symbols import Symbol, Symbols
from slotnet.workbench.editing.yaml_mentions import mentions_at
from slotnet.workbench.editing.yaml_walking import Spot, open_brackets, options_of, readable, spots

_MARKER = "zz_cursor_zz"
_ENDINGS = ("", ": ", '"', "'")
"""One of these may be needed after the marker, to make YAML of what is before it."""
_CLOSERS = {"[": "]", "{": "}"}
_SUFFIXES: dict[Role | Written, tuple[str, ...]] = {
    Role.GRAMMAR_FILE: (".lark",),
    Role.FRAMES_FILE: YAML_SUFFIXES,
    Role.LANGUAGE_FILE: YAML_SUFFIXES,
}


class Offer(NamedTuple):
    name: str
    kind: str
    """That of a symbol; or "key", "word", "function", "module", "folder" or "file"."""
    detail: str = ""
    after: str = ""
    """What is written after the name."""


def complete(symbols: Symbols, path: Path, line: int, column: int) -> tuple[Place, list[Offer]]:
    """The word before the cursor, and what may replace it. The editor narrows them down."""
    source, kind = symbols.project.source(path), symbols.project.kind(path)
    lines = source.text.split("\n")
    before, after = lines[line - 1][: column - 1], lines[line - 1][column - 1 :]
    start = _start_of_last(r"\w", before)
    head, rest = "\n".join([*lines[: line - 1], before[:start]]), re.sub(r"^\w+", "", after)
    offers: Iterable[Offer] = ()
    if kind is Kind.GRAMMAR and before[:start].strip() == "%":
        offers = [Offer(name, "word", after=" ") for name in DIRECTIVES]
    elif kind is Kind.GRAMMAR:
        marked = lark_mentions(Source(source.name, head + _MARKER + rest)).all
        offers = _in_grammar(symbols, path, marked)
    elif kind and (spot := _marked_spot(Source(source.name, head), SHAPES[kind])):
        is_file = any(one.role in FILE_ROLES for one in lone_texts(spot.shape))
        start = _start_of_last(r"[\w.-]", before) if is_file else start
        offers = _in_yaml(symbols, path, spot, rest)
    distinct: dict[str, Offer] = {}
    for offer in offers:
        distinct.setdefault(offer.name, offer)
    return Place(source, line, start + 1, len(before) - start), list(distinct.values())


def _start_of_last(characters: str, text: str) -> int:
    return len(re.sub(f"^{characters}+", "", text[::-1]))


def _offers(symbols: Iterable[Symbol | None]) -> list[Offer]:
    return [Offer(one.name, one.kind, one.path.name) for one in symbols if one]


def _in_scope(symbols: Symbols, grammar: Path) -> list[Offer]:
    names = symbols.project.mentions(grammar, Kind.GRAMMAR).scope
    return _offers(symbols.rule(grammar, name) or Symbol(grammar, "rule", name) for name in names)


def _in_grammar(symbols: Symbols, path: Path, marked: list[Mention]) -> Iterator[Offer]:
    mention = next((one for one in marked if _MARKER in one.name), None)
    if mention is None:
        return
    project, own = symbols.project, symbols.project.mentions(path)
    if mention.role is Written.MODULE:
        yield from _modules(symbols, path, mention.name.partition(_MARKER)[0])
    elif mention.role is Written.IMPORT:
        source, line, column, _ = mention.place
        if source.text.split("\n")[line - 1][: column - 1].endswith("."):
            yield from _modules(symbols, path, f"{mention.owner}.")
        listed = {
            one.name for one in marked if one.role is Written.IMPORT and one.place.line == line
        }
        for module in project.modules(path, mention.owner):
            yield from (one for one in _in_scope(symbols, module) if one.name not in listed)
    elif mention.role is Written.DEFINITION:  # A new rule is most often one that is used already.
        used = own.having(Written.USE)
        yield from (
            Offer(one.name, "rule", "undefined") for one in used if one.name not in own.scope
        )
    elif mention.role in (Written.USE, Written.CHANGE):
        for one in marked:
            if one.role is Written.NEW_PARAMETER and one.owner == mention.owner:
                yield Offer(one.name, "parameter")
        yield from _in_scope(symbols, path)


def _modules(symbols: Symbols, path: Path, start: str) -> Iterator[Offer]:
    """The grammars and folders that may follow the start of a dotted name."""
    disk = symbols.project.disk
    for library in import_folders(path.parent, start.startswith(".")):
        listing = disk.listing(disk.real(library, start.strip(".").replace(".", "/")))
        grammars = [one for one in listing.files if one.suffix == ".lark" and one != path]
        yield from (
            Offer(one.stem, "module", one.name) for one in grammars if one.stem.isidentifier()
        )
        for folder in listing.folders:
            has_grammars = any(one.suffix == ".lark" for one in disk.sources_under(folder))
            if folder.name.isidentifier() and has_grammars:
                yield Offer(folder.name, "folder")


def _marked_spot(head: Source, shape: Shape) -> Spot | None:
    """Read the text up to the cursor, with its quotes and brackets closed there."""
    above, newline, last = head.text.rpartition("\n")
    for is_mended in False, True:
        above = readable(Source(head.name, above)).text if is_mended else above
        for ending in _ENDINGS:
            source = Source(head.name, _closed(above + newline + last + _MARKER + ending))
            _, top, broken_at = readable(source, most_faults=0)
            if top and not broken_at:
                found = spots(Item(source, top), shape)
                return next((one for one in found if _MARKER in one.item.node.value), None)
    return None


def _closed(text: str) -> str:
    return text + "".join(_CLOSERS[text[at]] for at in reversed(open_brackets(text)))


def _in_yaml(symbols: Symbols, path: Path, spot: Spot, rest: str) -> Iterator[Offer]:
    """A lone word where a mapping may stand is the start of its first key."""
    colon = "" if rest.lstrip().startswith(":") else ": "
    source, line, column, _ = spot.item.place
    is_after_key = source.text.split("\n")[line - 1][: column - 1].rstrip().endswith(":")
    shapes = options_of(spot.shape)
    if not spot.steps and not spot.key and isinstance(spot.shape, Many):
        return  # A suite starts with a dash.
    for shape in shapes:
        if isinstance(shape, Fields) and not is_after_key:
            keys = [(name, key) for name, key in shape.keys.items() if name not in spot.siblings]
            yield from (Offer(name, "key", key.description, colon) for name, key in keys)
        elif isinstance(shape, Table | Data) and not is_after_key:
            yield from _scalars(symbols, path, spot, shape.key, rest)
    for text in lone_texts(spot.shape):
        yield from _scalars(symbols, path, spot, text, rest)


def _scalars(symbols: Symbols, path: Path, spot: Spot, text: Text, rest: str) -> Iterator[Offer]:
    yield from (Offer(word, "word") for word in (*text.choices, *text.examples))
    typed = spot.item.node.value
    is_rule_in_phrase = text.role is Role.PHRASE and typed.startswith("<")
    own = spot._replace(shape=Text(Role.RULE) if is_rule_in_phrase else text)
    mention = next((one for one in mentions_at(own) if _MARKER in one.name), None)
    if mention and mention.role in FILE_ROLES:
        yield from _files(symbols, path, mention)
    elif mention:
        closer = ">" * (is_rule_in_phrase and not rest.startswith(">"))
        for domain in symbols.domains_for(path, mention):
            for offer in _names(symbols, domain, path, mention):
                yield offer._replace(after=closer) if closer else offer


def _files(symbols: Symbols, path: Path, mention: Mention) -> Iterator[Offer]:
    disk, folder = symbols.project.disk, mention.name.rpartition("/")[0]
    if mention.role is Role.FRAMES_FILE and not folder:
        yield from (Offer(name, "module", "bundled") for name in domain_names())
    listing, suffixes = disk.listing(disk.real(path.parent, folder)), _SUFFIXES.get(mention.role)
    for file in listing.files:
        if file != path and (suffixes is None or file.suffix.lower() in suffixes):
            yield Offer(file.name, "file")
    yield from (Offer(one.name, "folder", after="/") for one in listing.folders)


def _names(symbols: Symbols, domain: DomainFiles, path: Path, mention: Mention) -> Iterator[Offer]:
    role = mention.role
    if role is Role.PATH:
        reported = symbols.reported_names(domain)
        choices = symbols.on_path(domain, mention)[1]
        yield from _offers(one._replace(name=reported.get(one, one.name)) for one in choices)
    elif role is Role.FORMULA:
        yield from _offers(symbols.in_formula(domain, path, mention))
        yield from (Offer(name, "word") for name in BUILT_IN_NAMES)
        yield from (Offer(name, "function") for name in FUNCTIONS if name.isidentifier())
    if role in (Role.SLOT, Role.NEW_SET):
        yield from _offers(symbols.in_layers(domain, "set"))
    if role in (Role.RULE, Role.RULE_OR_ALIAS, Role.LIST, Role.SLOT):
        for grammar in symbols.first_grammars(domain, path):
            for offer in _in_scope(symbols, grammar):
                rule = symbols.rule(grammar, offer.name)
                if role is Role.RULE_OR_ALIAS or not (rule and symbols.is_template(rule)):
                    yield offer
    if role is Role.RULE_OR_ALIAS:
        yield from _offers(symbols.aliases(domain))
    if role in (Role.SLOT, Role.FRAME, Role.FRAME_PATH, Role.NEW_FRAME):
        frames = symbols.in_layers(domain, "frame")
        yield from _offers(one for one in frames if role is not Role.NEW_FRAME or one.path != path)
