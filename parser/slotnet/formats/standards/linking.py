"""Follow the references of a grammar through local files. No address is ever opened."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import SplitResult, unquote, urlsplit
from urllib.request import url2pathname

from slotnet.errors import GrammarError, InputError, Place, Source, did_you_mean
from slotnet.formats.standards.documents import GARBAGE, JSGF, Document, Link, Warnings, read_source
from slotnet.formats.standards.expansions import Expansion, RuleRef, rewritten
from slotnet.formats.standards.srgs_abnf import read_abnf
from slotnet.formats.standards.srgs_xml import read_xml

_JSGF_SUFFIXES = (".gram", ".jsgf", ".jsg", ".jgram")
_SHARES = ("//", "\\\\", "/\\", "\\/")
"""On Windows, a path that starts so is on another machine."""


class LinkedRule(NamedTuple):
    name: str
    """It is the name that its own file gives it."""
    body: Expansion
    document: Document

    @property
    def place(self) -> Place:
        return self.document.rules[self.name].place


@dataclass
class Grammar:
    """The references of these rules are keys of `rules`, or `GARBAGE`."""

    main: Document
    starts: list[str] = field(default_factory=list)
    rules: dict[str, LinkedRule] = field(default_factory=dict)
    warnings: Warnings = field(default_factory=list)


def read_srgs(source: Source) -> Document:
    if source.text.lstrip().startswith("#JSGF"):
        raise GrammarError(Place(source, 1, 1), "this is JSGF", "use slotnet import jsgf")
    return (read_xml if source.text.lstrip().startswith("<") else read_abnf)(source)


class Linker:
    def __init__(self, read: Callable[[Source], Document]) -> None:
        self._read = read
        self._warnings: Warnings = []
        self._documents: dict[str, Document] = {}
        self._keys: dict[tuple[int, str], str] = {}
        self._wanted: list[tuple[Document, str]] = []

    def grammar(self, path: Path, starts: Iterable[str]) -> Grammar:
        """With no `starts`, it starts from its root, or if it has none from every public rule."""
        main = self._open(path, None)
        grammar = Grammar(main, warnings=self._warnings)
        names = list(dict.fromkeys(starts)) or _usual_starts(main)
        for name in names:
            if name not in main.rules:
                advice = did_you_mean(name, main.rules, f"it has: {', '.join(main.rules)}")
                raise InputError(f"'{path}' has no rule named '{name}'; {advice}")
        grammar.starts = [self._key(main, name) for name in names]
        for name in main.rules:  # A fault is one even in a rule that is never used.
            self._key(main, name)
        for document, name in self._wanted:  # It grows meanwhile.
            body = rewritten(document.rules[name].body, partial(self._resolved, document))
            grammar.rules[self._key(document, name)] = LinkedRule(name, body, document)
        grammar.warnings += [one for each in self._documents.values() for one in each.warnings]
        return grammar

    def _open(self, path: Path, named_at: Place | None) -> Document:
        if named_at and os.path.exists(path) and not path.is_file():  # noqa: PTH110  It never raises.
            raise GrammarError(named_at, f"'{path}' is no ordinary file", "name a grammar")
        real = os.path.realpath(path) if "\0" not in str(path) else ""
        if real not in self._documents:
            document = self._documents[real] = self._read(
                read_source(path, named_at, self._warnings)
            )
            if document.root:
                _own_rule(document, document.root)
            for imported in document.imports:
                owner, _, name = imported.name.rpartition(".")
                other = self._named_grammar(document, owner, imported)
                if name != "*":
                    _public_rule(other, RuleRef(name, imported.place))
        return self._documents[real]

    def _key(self, document: Document, name: str) -> str:
        if (id(document), name) not in self._keys:
            self._keys[id(document), name] = str(len(self._keys))
            self._wanted.append((document, name))
        return self._keys[id(document), name]

    def _resolved(self, document: Document, leaf: Expansion) -> Expansion:
        if type(leaf) is not RuleRef or leaf == GARBAGE:
            return leaf
        if leaf.name in document.links:
            owner, name = self._linked(document, document.links[leaf.name], leaf)
        elif document.form == JSGF and leaf.name not in document.rules:
            owner, name = self._imported(document, leaf)
        else:
            owner, name = document, _own_rule(document, leaf)
        return RuleRef(self._key(owner, name), leaf.place)

    def _linked(self, document: Document, link: Link, use: RuleRef) -> tuple[Document, str]:
        address = _local(link.uri, use)
        path = Path(document.source.name)
        is_absolute = address.path.startswith("/")
        if document.base and not is_absolute:
            # The last part of a base names a file, and is dropped as that of the grammar is.
            path = path.parent / f"{url2pathname(_local(document.base, use).path)}_"
        other = self._open(path.parent / url2pathname(address.path), use.place)
        if link.media_type and link.media_type.partition(";")[0].strip().lower() != other.form:
            raise _error(use, f"'{link.uri}' is not {link.media_type}", f"it is {other.form}")
        if other.mode != document.mode:
            raise _error(
                use, f"'{link.uri}' is for {other.mode}", f"this one is for {document.mode}"
            )
        if address.fragment:
            return other, _public_rule(other, RuleRef(unquote(address.fragment), use.place))
        if other.root is None:
            raise _error(use, f"'{link.uri}' has no root", "name one of its rules after a #")
        return other, other.root.name

    def _imported(self, document: Document, use: RuleRef) -> tuple[Document, str]:
        """A name of JSGF may have that of its grammar before it, with or without the package."""
        qualifier, _, name = use.name.rpartition(".")
        if qualifier in (document.name, document.name.rpartition(".")[2]):
            return document, _own_rule(document, RuleRef(name, use.place))
        owners = {}
        for imported in document.imports:
            owner, _, offered = imported.name.rpartition(".")
            if offered in (name, "*") and qualifier in ("", owner, owner.rpartition(".")[2]):
                other = self._named_grammar(document, owner, imported)
                if name in other.rules and other.rules[name].is_public:
                    owners[owner] = other
        if len(owners) > 1:
            choices = " or ".join(f"<{owner}.{name}>" for owner in owners)
            raise _error(use, f"several grammars have a rule '{name}'", f"write {choices}")
        if not owners and not qualifier:
            return document, _own_rule(document, use)
        other = owners.popitem()[1] if owners else self._named_grammar(document, qualifier, use)
        return other, _public_rule(other, RuleRef(name, use.place))

    def _named_grammar(self, document: Document, name: str, use: RuleRef) -> Document:
        """The grammar a.b is the file a/b.gram, below this file or the top of its package."""
        here, packages = Path(document.source.name), name.split(".")
        top = here.parent.joinpath(*[".."] * document.name.count("."))
        stems = [here.parent.joinpath(*packages), top.joinpath(*packages)]
        stems += [here.parent / name, here.parent / packages[-1]]
        is_name = all(packages) and not {"/", "\\"} & set(name)
        for stem in stems if is_name else ():
            for suffix in here.suffix, *_JSGF_SUFFIXES:
                if os.path.isfile(f"{stem}{suffix}"):  # noqa: PTH113  It never raises.
                    return self._open(Path(f"{stem}{suffix}"), use.place)
        raise _error(use, f"no grammar named '{name}'", f"put {packages[-1]}.gram beside this file")


def _usual_starts(main: Document) -> list[str]:
    public = [name for name, rule in main.rules.items() if rule.is_public]
    if main.root is None and not public:
        raise GrammarError(main.start, "no rule is public or the root", "make one public")
    return [main.root.name] if main.root else public


def _local(uri: str, use: RuleRef) -> SplitResult:
    try:
        address = urlsplit(uri.replace("\\", "/"))
    except ValueError:
        raise _error(use, f"'{uri}' is no path", "name a file beside this one") from None
    if address.scheme == "builtin":
        raise _error(use, f"'{uri}' is built into another platform", "write a rule in its place")
    if address.scheme not in ("", "file") or address.netloc or unquote(address.path)[:2] in _SHARES:
        advice = "save that grammar beside this one, and name the file"
        raise _error(use, f"'{uri}' is an address, and none is ever opened", advice)
    return address


def _own_rule(document: Document, use: RuleRef) -> str:
    if use.name not in document.rules:
        advice = did_you_mean(use.name, document.rules, f"define it in {document.source.name}")
        raise _error(use, f"no rule named '{use.name}'", advice)
    return use.name


def _public_rule(document: Document, use: RuleRef) -> str:
    if not document.rules[_own_rule(document, use)].is_public:
        raise _error(use, f"the rule '{use.name}' is private", "make it public in its own file")
    return use.name


def _error(use: RuleRef, message: str, advice: str) -> GrammarError:
    assert use.place is not None
    return GrammarError(use.place, message, advice)
