"""Read JSGF 1.0."""

from __future__ import annotations

import re

from slotnet.errors import GrammarError, Place, Source
from slotnet.formats.standards.documents import JSGF, Definition, Document
from slotnet.formats.standards.expansions import (
    NULL,
    VOID,
    Expansion,
    Repeat,
    RuleRef,
    Rules,
    Tag,
    Token,
)
from slotnet.formats.standards.scanning import Scanner

_HEADER = re.compile(r"#JSGF(?:[ \t]+[^\s;]+){0,3}", re.IGNORECASE)
_NAME = re.compile(r"<\s*([^\s<>]+)\s*>")
_TAG = re.compile(r"\{((?:\\[\s\S]|[^\\}])*)\}")
_TOKEN = re.compile(r'"((?:\\.|[^"\\])*)"|((?:[^\s;=|*+<>()\[\]{}/"]|(?<=\w)/(?=\w))+)')
_ESCAPE = re.compile(r'\\([\\"{}])')
_SPECIAL_RULES: Rules = {"NULL": NULL, "VOID": VOID}


def read_jsgf(source: Source) -> Document:
    if source.text.lstrip().startswith(("#ABNF", "<?xml", "<grammar ")):
        raise GrammarError(Place(source, 1, 1), "this is SRGS", "use slotnet import srgs")
    return _Reader(Document(source, JSGF)).read()


class _Reader(Scanner):
    def read(self) -> Document:
        document = self.document
        self.need(_HEADER, "the header of JSGF", "start with #JSGF V1.0;")
        self.end_statement()
        self.need(r"grammar\b", "the grammar's name", "write it like grammar orders;")
        document.name = self.need(r"[^\s;<>]+", "the grammar's name")[0]
        self.end_statement()
        while not self.sees(r"\Z"):
            if self.take(r"import\b"):
                name = self.need(_NAME, "a rule's name", "write it like import <numbers.*>;")[1]
                document.imports.append(RuleRef(name, self.place()))
            else:
                self._rule()
            self.end_statement()
        return document

    def _rule(self) -> None:
        """rule: "public"? "<" name ">" "=" alternatives"""
        is_public = bool(self.take(r"public\b"))
        name = self.need(_NAME, "a rule", "write it like <answer> = yes | no;")[1]
        place = self.place()
        self.need("=", "'='")
        self.document.define(name, Definition(place, self.alternatives(), is_public))

    def choice(self, items: list[Expansion], weights: list[float]) -> Expansion:
        """An alternative whose weight is zero can never be said."""
        possible = [item if weight else VOID for item, weight in zip(items, weights, strict=True)]
        return super().choice(possible, weights)

    def atom(self) -> Expansion:
        if found := self.take(_TOKEN):
            return Token(found[2] or _ESCAPE.sub(r"\1", found[1]))
        if found := self.take(_NAME):
            return _SPECIAL_RULES.get(found[1], RuleRef(found[1], self.place()))
        if found := self.take(_TAG):
            return Tag(_ESCAPE.sub(r"\1", found[1]), self.place())
        raise self.unexpected("a word or a rule", "is a ';' or a closing mark missing before it?")

    def with_operator(self, item: Expansion) -> Expansion | None:
        found = self.take("[*+]")
        return Repeat(item, int(found[0] == "+"), None) if found else None
