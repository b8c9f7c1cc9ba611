"""Read the ABNF form of SRGS 1.0."""

from __future__ import annotations

import re

from slotnet.errors import GrammarError, Source
from slotnet.formats.standards import srgs_checks
from slotnet.formats.standards.documents import SPECIAL_RULES, SRGS_ABNF, Definition, Document
from slotnet.formats.standards.expansions import Expansion, RuleRef, Tag
from slotnet.formats.standards.scanning import NUMBER, Scanner

_HEADER = re.compile(r"#ABNF 1\.0(?: [\w.:-]+)?;[ \t]*(?:\n|\Z)")
_DECLARATION = re.compile(r"(language|mode|root|tag-format|base|lexicon|meta|http-equiv)\b")
_MAY_REPEAT = ("lexicon", "meta", "http-equiv")
_RULE_NAME = re.compile(r"\$(\w+)")
_URI = re.compile(r"<([^<>\n]*)>(?:\s*~\s*<([^<>\n]*)>)?")
_STRING = re.compile(r""""([^"]*)"|'([^']*)'""")
_LANGUAGE = re.compile(r"[A-Za-z]+(?:-[A-Za-z0-9]+)*")
_TAG = re.compile(r"\{!\{([\s\S]*?)\}!\}|\{(?!!\{)([^}]*)\}")
_TOKEN = re.compile(r'"([^"]*)"|([^\s;=|*+?<>()\[\]{}/"$!]+)')
_REPEAT = re.compile(rf"<([^<>/\n]*)(?:/\s*{NUMBER}\s*/\s*)?>")
_RESERVED = re.compile(r"[*+?]")


def read_abnf(source: Source) -> Document:
    return _Reader(Document(source, SRGS_ABNF)).read()


class _Reader(Scanner):
    def read(self) -> Document:
        document = self.document
        if not _HEADER.match(document.source.text):
            advice = "it must be #ABNF 1.0; or #ABNF 1.0 UTF-8; on a line of its own"
            raise GrammarError(document.start, "this is no header of SRGS", advice)
        self.take(_HEADER)
        declared: dict[str, str] = {}
        while self._declaration(declared):
            self.end_statement()
        srgs_checks.check_language(
            document, declared.get("language"), "language en-US;", document.start
        )
        while not self.sees(r"\Z"):
            self._rule()
        return document

    def _declaration(self, declared: dict[str, str]) -> bool:
        if self.take(_TAG):
            self.document.warnings.append((self.place(), "the script of the header is not run"))
            return True
        keyword = self.take(_DECLARATION)
        if keyword:
            if keyword[0] in declared and keyword[0] not in _MAY_REPEAT:
                raise GrammarError(self.place(), f"'{keyword[0]}' is declared twice", "keep one")
            declared[keyword[0]] = self._declared(keyword[0])
        return bool(keyword)

    def _declared(self, keyword: str) -> str:
        document = self.document
        if keyword in ("meta", "http-equiv"):
            name = self.need(_STRING, "a name in quotes")[0][1:-1]
            self.need(r"is\b", "'is'")
            value = self.need(_STRING, "a value in quotes")[0][1:-1]
            if (keyword, name) == ("meta", "base"):
                document.base = document.base or value
        elif keyword == "root":
            value = self.need(_RULE_NAME, "a rule's name", "write it like $main")[1]
            document.root = RuleRef(value, self.place())
        elif keyword in ("language", "mode"):
            value = self.need(_LANGUAGE, f"a {keyword}")[0]
            if keyword == "mode":
                srgs_checks.set_mode(document, value, self.place())
        else:
            value = self.need(_URI, "a name between < and >")[1].strip()
            document.base = value if keyword == "base" else document.base
            document.tag_format = value if keyword == "tag-format" else document.tag_format
        return value

    def _rule(self) -> None:
        """rule: ("public" | "private")? "$" name "=" alternatives ";" """
        scope = self.take(r"(public|private)\b")
        advice = "declarations come first, and then rules like $answer = yes | no;"
        name, place = self.need(_RULE_NAME, "a rule", advice)[1], self.place()
        self.need("=", "'='", "a rule's name has only letters, digits and _")
        body = self.alternatives()
        self.end_statement()
        self.document.define(name, Definition(place, body, bool(scope and scope[0] == "public")))

    def atom(self) -> Expansion:
        if found := self.take(_TOKEN):
            return srgs_checks.token(found[2] or found[1], self.document, self.place())
        if found := self.take(_RULE_NAME):
            return SPECIAL_RULES.get(found[1], RuleRef(found[1], self.place()))
        if found := self.take(rf"\${_URI.pattern}"):
            return self.document.link(found[1].strip(), found[2], self.place())
        if found := self.take(_TAG):
            return Tag(found[1] or found[2] or "", self.place())
        advice = "to repeat, write <0-1>, <0-> or <1->; as a word, put it in double quotes"
        advice = advice if self.sees(_RESERVED) else "is a ';' or a closing mark missing before it?"
        raise self.unexpected("a word, a rule or a tag", advice)

    def with_operator(self, item: Expansion) -> Expansion | None:
        if self.take("!"):
            self.need(_LANGUAGE, "a language", "write it like oui!fr")
            return item
        found = self.take(_REPEAT)
        return srgs_checks.repeated(item, found[1], self.place()) if found else None
