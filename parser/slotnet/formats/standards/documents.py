"""What a file of SRGS or JSGF holds, whichever form it is written in."""

from __future__ import annotations

import codecs
import re
from dataclasses import dataclass, field
from pathlib import Path

from slotnet.errors import GrammarError, InputError, Place, Source
from slotnet.formats.standards.expansions import NULL, VOID, Expansion, RuleRef, Rules
from slotnet.grammar.files import source_of, suggest_file
from slotnet.limits import MAX_GRAMMAR_CHARACTERS
from slotnet.support.writing import note_input

GARBAGE = RuleRef("<garbage>")
"""It matches any words, or none."""
SPECIAL_RULES: Rules = {"NULL": NULL, "VOID": VOID, "GARBAGE": GARBAGE}
VOICE, DTMF = "voice", "dtmf"
SRGS_XML, SRGS_ABNF, JSGF = "application/srgs+xml", "application/srgs", "JSGF"
Warnings = list[tuple[Place, str]]

_DECLARED_ENCODING = re.compile(
    rb"""\s*(?:<\?xml[^>]*?encoding\s*=\s*["']|#(?:ABNF|JSGF)[ \t]+[^\s;]+[ \t]+)([\w.:-]+)"""
)
_WIDE_STARTS = {
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    **{mark.encode(order): order for mark in "<#" for order in ("utf-16-le", "utf-16-be")},
}


@dataclass
class Definition:
    place: Place
    body: Expansion
    is_public: bool


@dataclass
class Link:
    """A link is a reference to a rule of another file of SRGS."""

    uri: str
    media_type: str | None


@dataclass
class Document:
    source: Source
    form: str
    name: str = ""
    """A grammar of JSGF has a name, with those of its packages before it."""
    mode: str = VOICE
    root: RuleRef | None = None
    tag_format: str = ""
    base: str = ""
    rules: dict[str, Definition] = field(default_factory=dict)
    links: dict[str, Link] = field(default_factory=dict)
    """They are kept by the names that stand for them in the expansions."""
    imports: list[RuleRef] = field(default_factory=list)
    warnings: Warnings = field(default_factory=list)

    @property
    def start(self) -> Place:
        return Place(self.source, 1, 1)

    def define(self, name: str, definition: Definition) -> None:
        if name in SPECIAL_RULES and not (self.form == JSGF and name == "GARBAGE"):
            raise GrammarError(definition.place, f"'{name}' is a special rule", "use another name")
        if name in self.rules:
            advice = f"join it with the one on line {self.rules[name].place.line}"
            raise GrammarError(definition.place, f"the rule '{name}' is defined twice", advice)
        self.rules[name] = definition

    def link(self, uri: str, media_type: str | None, place: Place) -> RuleRef:
        if uri.startswith("#"):
            return RuleRef(uri[1:], place)
        name = f"<{uri}>~<{media_type or ''}>"
        self.links[name] = Link(uri, media_type)
        return RuleRef(name, place)


def read_source(path: Path, named_at: Place | None, warnings: Warnings) -> Source:
    """The byte order mark or the header gives the encoding. Else it is UTF-8, or Latin-1."""
    content = _content(path, named_at)
    declared = _DECLARED_ENCODING.match(content)
    encoding = _WIDE_STARTS.get(content[:2]) or (declared[1].decode() if declared else "utf-8")
    if declared and re.match("(?i)utf-?(16|32)", encoding):  # It was saved again as UTF-8.
        encoding = "utf-8"
    try:
        return source_of(str(path), content.decode(encoding))
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        if not declared and encoding == "utf-8" and not content.startswith(codecs.BOM_UTF8):
            source = source_of(str(path), content.decode("latin-1"))
            warnings.append((Place(source, line, 1), "this is not UTF-8, and is read as Latin-1"))
            return source
        message, advice = f"this file is not {encoding.upper()}", "name its encoding in its header"
    except LookupError:
        line, message, advice = 1, f"no encoding named '{encoding}'", "save the file as UTF-8"
    source = source_of(str(path), content.decode(errors="replace"))
    raise GrammarError(Place(source, line, 1), message, advice)


def _content(path: Path, named_at: Place | None) -> bytes:
    note_input(path)
    try:
        with path.open("rb") as file:
            content = file.read(MAX_GRAMMAR_CHARACTERS + 1)
        if len(content) <= MAX_GRAMMAR_CHARACTERS:
            return content
        message = f"'{path}' has more than {MAX_GRAMMAR_CHARACTERS:,} bytes"
    except (OSError, ValueError) as error:
        message = f"cannot read '{path}': {getattr(error, 'strerror', error)}"
    raise GrammarError(named_at, message, suggest_file(path)) if named_at else InputError(message)
