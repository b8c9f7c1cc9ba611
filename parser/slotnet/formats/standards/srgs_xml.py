"""Read the XML form of SRGS 1.0. Expat opens nothing by itself, so no DTD or entity is fetched."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from xml.parsers import expat

from slotnet.errors import GrammarError, Place, Source, did_you_mean
from slotnet.formats.standards import srgs_checks
from slotnet.formats.standards.documents import SPECIAL_RULES, SRGS_XML, VOICE, Definition, Document
from slotnet.formats.standards.expansions import (
    Alternatives,
    Expansion,
    Repeat,
    RuleRef,
    Sequence,
    Tag,
)
from slotnet.formats.standards.scanning import MOST_BRACKETS, NUMBER, too_deep
from slotnet.limits import MAX_GRAMMAR_CHARACTERS

_SRGS = "http://www.w3.org/2001/06/grammar"
_XML = "http://www.w3.org/XML/1998/namespace"
_TOKEN = re.compile(r'"([^"]*)"|([^\s"]+)|"')
_IN_GRAMMAR = ("rule", "meta", "metadata", "lexicon", "tag")
_IN_RULE = ("item", "one-of", "ruleref", "token", "tag", "example")


@dataclass
class _Element:
    namespace: str
    name: str
    attributes: dict[str, str]
    place: Place
    children: list[_Element | str] = field(default_factory=list)

    @property
    def text(self) -> str:
        if inner := next((one for one in self.children if isinstance(one, _Element)), None):
            raise inner.error(f"<{self.name}> holds only text", "move this out of it")
        return "".join(map(str, self.children))

    def error(self, message: str, advice: str) -> GrammarError:
        return GrammarError(self.place, message, advice)

    def elements(self, allowed: tuple[str, ...]) -> list[_Element]:
        """These are its children that SRGS defines. It may have no words of its own."""
        if any(isinstance(one, str) and one.strip() for one in self.children):
            raise self.error(f"<{self.name}> has words of its own", f"put them in <{allowed[0]}>")
        inner = [one for one in self.children if isinstance(one, _Element)]
        return [one.checked(allowed) for one in inner if one.namespace == _SRGS]

    def checked(self, allowed: tuple[str, ...]) -> _Element:
        if self.name not in allowed:
            advice = did_you_mean(self.name, allowed, f"use one of: {', '.join(allowed)}")
            raise self.error(f"<{self.name}> cannot stand here", advice)
        return self


def read_xml(source: Source) -> Document:
    return _Reader(Document(source, SRGS_XML)).read(_TreeBuilder(source).top())


class _TreeBuilder:
    """ElementTree would lose the line of each element."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._parser = parser = expat.ParserCreate(namespace_separator=" ")
        self._open = [_Element("", "", {}, Place(source, 1, 1))]
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._add_text
        parser.ExternalEntityRefHandler = parser.SkippedEntityHandler = self._refuse_entity
        self._pieces: list[str] = []
        self._room = min(MAX_GRAMMAR_CHARACTERS, 10 * len(source.text) + 100_000)
        """Entities may make the text only so much longer than the file."""

    def top(self) -> _Element:
        try:
            self._parser.Parse(self._source.text, True)
        except expat.ExpatError as error:
            place = Place(self._source, error.lineno, error.offset + 1)
            raise GrammarError(place, f"bad XML: {expat.ErrorString(error.code)}") from None
        return next(one for one in self._open[0].children if isinstance(one, _Element))

    def _place(self) -> Place:
        parser = self._parser
        return Place(self._source, parser.CurrentLineNumber, parser.CurrentColumnNumber + 1)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._spend(1)
        if len(self._open) > MOST_BRACKETS:
            raise too_deep(self._place())
        self._end_text()
        namespace, _, local = name.rpartition(" ")
        element = _Element(namespace, local, attributes, self._place())
        self._open[-1].children.append(element)
        self._open.append(element)

    def _end(self, name: str) -> None:
        self._end_text()
        self._open.pop()

    def _add_text(self, text: str) -> None:
        self._spend(len(text))
        self._pieces.append(text)

    def _end_text(self) -> None:
        self._open[-1].children.append("".join(self._pieces))
        self._pieces.clear()

    def _spend(self, characters: int) -> None:
        self._room -= characters
        if self._room < 0:
            raise GrammarError(
                self._place(), "the entities make too much text", "use rules instead"
            )

    def _refuse_entity(self, *details: object) -> int:
        message = "this entity is defined in another file, which is never opened"
        raise GrammarError(self._place(), message, "write its text here")


class _Reader:
    def __init__(self, document: Document) -> None:
        self._document = document

    def read(self, top: _Element) -> Document:
        document, attributes = self._document, top.attributes
        if (top.namespace, top.name) != (_SRGS, "grammar"):
            raise top.error("this is no grammar of SRGS", f'start with <grammar xmlns="{_SRGS}"')
        if attributes.get("version") != "1.0":
            raise top.error("the grammar must give its version as 1.0", 'write version="1.0"')
        srgs_checks.set_mode(document, attributes.get("mode", VOICE), top.place)
        language = attributes.get(f"{_XML} lang")
        srgs_checks.check_language(document, language, 'xml:lang="en-US"', top.place)
        document.root = RuleRef(attributes["root"], top.place) if "root" in attributes else None
        document.tag_format = attributes.get("tag-format", "")
        document.base = attributes.get(f"{_XML} base", "")
        for element in top.elements(_IN_GRAMMAR):
            if element.name == "rule":
                self._rule(element)
            elif element.name == "meta" and element.attributes.get("name") == "base":
                document.base = document.base or element.attributes.get("content", "")
            elif element.name == "tag":
                document.warnings.append((element.place, "the script of the header is not run"))
        return document

    def _rule(self, element: _Element) -> None:
        name, scope = element.attributes.get("id"), element.attributes.get("scope", "private")
        if not name:
            raise element.error("this rule has no name", 'add one like id="main"')
        if scope not in ("public", "private"):
            raise element.error(f"unknown scope '{scope}'", "use public or private")
        body = self._content(element)
        if not body.items:
            raise element.error(f"the rule '{name}' is empty", "to match no words, write <item/>")
        self._document.define(name, Definition(element.place, body, scope == "public"))

    def _content(self, element: _Element) -> Sequence:
        items: list[Expansion] = []
        for child in element.children:
            if isinstance(child, str):
                items += self._tokens(child, element)
            elif child.namespace != _SRGS:
                message = f"<{child.name}> is not SRGS; what it holds may be said or left out"
                self._document.warnings.append((child.place, message))
                items.append(Repeat(self._content(child), 0, 1))
            elif child.checked(_IN_RULE).name != "example":
                items.append(self._expansion(child))
        return Sequence(tuple(items))

    def _tokens(self, text: str, element: _Element) -> list[Expansion]:
        found = list(_TOKEN.finditer(text))
        if any(one[0] == '"' for one in found):
            raise element.error("a quoted token in here never ends", 'add a "')
        return [srgs_checks.token(one[2] or one[1], self._document, element.place) for one in found]

    def _expansion(self, element: _Element) -> Expansion:
        match element.name:
            case "token":
                return srgs_checks.token(element.text, self._document, element.place)
            case "tag":
                return Tag(element.text, element.place)
            case "ruleref":
                return self._reference(element)
            case "one-of":
                items = element.elements(("item",))
                if not items:
                    raise element.error("<one-of> has no alternatives", "add an <item>")
                return Alternatives(tuple(map(self._expansion, items)), tuple(map(_weight, items)))
        count = element.attributes.get("repeat", "1")
        return srgs_checks.repeated(self._content(element), count, element.place)

    def _reference(self, element: _Element) -> Expansion:
        uri, special = element.attributes.get("uri"), element.attributes.get("special")
        if (uri is None) == (special is None):
            raise element.error("<ruleref> needs either uri or special", 'write uri="#name"')
        if uri is not None:
            return self._document.link(uri.strip(), element.attributes.get("type"), element.place)
        if special not in SPECIAL_RULES:
            advice = f"use one of: {', '.join(SPECIAL_RULES)}"
            raise element.error(f"no special rule named '{special}'", advice)
        return SPECIAL_RULES[special]


def _weight(item: _Element) -> float:
    weight = item.attributes.get("weight", "1")
    if not re.fullmatch(NUMBER, weight.strip()):
        raise item.error(f"'{weight}' is no weight", "write a number, like 2 or 0.5")
    return float(weight)
