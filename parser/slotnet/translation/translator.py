"""Parse in one language, and generate in another."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from operator import attrgetter
from typing import Any, NamedTuple

import slotnet
from slotnet.errors import InputError, did_you_mean
from slotnet.parser import Parser
from slotnet.results import Frame, Parse
from slotnet.spans import Span
from slotnet.support.bundled import find_domain
from slotnet.translation.generator import Generator
from slotnet.translation.losses import Watch
from slotnet.translation.meanings import Meaning, Parts, matches_of, part_of, parts
from slotnet.translation.phrasings import check_names, read_phrasings

_OUT_OF_DOMAIN = "it is out of domain"


class Translation(NamedTuple):
    """What became of one utterance."""

    text: str | None
    """`None` if it is left untranslated."""
    parse: Parse
    sentences: list[str]
    """One for each frame."""
    lost: list[Span]
    """What was not carried over: slots, vital words, and long stretches of any words."""
    passed_through: list[Span]
    """Free text, which stands in the translation as it was said."""
    reason: str | None = None
    """Why it is left untranslated."""

    @property
    def frames(self) -> list[Frame]:
        return self.parse.frames

    @property
    def method(self) -> str:
        """The parser that read it: precise or robust."""
        return self.parse.method

    def to_dict(self) -> dict[str, Any]:
        """The parse's JSON form, and the translation's keys."""
        result: dict[str, Any] = {
            "text": self.parse.text,
            "translation": self.text,
            "method": self.method,
        }
        result.update(self.parse.to_dict())
        for key, spans in ("lost", self.lost), ("passed_through", self.passed_through):
            if spans:
                result[key] = [Span.to_dict(span) for span in spans]
        if self.reason is not None:
            result["reason"] = self.reason
        return result


class Translator:
    """Translates the utterances of one domain. It can be shared between threads and pickled.

    With `source` and `target` the same, it paraphrases. `source` is by default the language of the
    frames file, and `target` is by default `source`. A `parser` for the source is used in place
    of loading one, so that it may have word lists of its own.
    """

    def __init__(
        self,
        domain: str | os.PathLike[str],
        source: str | None = None,
        target: str | None = None,
        *,
        parser: Parser | None = None,
    ) -> None:
        self.domain = os.fspath(domain)
        self.parser = parser or slotnet.load(domain, language=source)
        self.source = _code(source or self.parser.tables.language)
        self.target = _code(target or self.source)
        path = find_domain(self.domain)
        phrasings = read_phrasings(path, self.target)
        check_names(phrasings, self.parser.frame_names, self.parser.tables.label_name)
        self._generator = Generator(phrasings)
        if self.source != self.target:
            phrasings = read_phrasings(path, self.source, required=False)
        self._watch = Watch(phrasings.vital, self.parser.tables.negations)
        self._heads = phrasings.heads

    def translate(self, text: str, **options: Any) -> Translation:
        """The options are those of `Parser.parse`, such as `method`."""
        return self.render(self.parser.parse(text, **options))

    def translate_nbest(self, nbest: Iterable[Any], **options: Any) -> Translation:
        return self.render(self.parser.parse_nbest(nbest, **options))

    def translate_many(self, texts: Iterable[Any], **options: Any) -> Iterator[Translation]:
        """Takes what `Parser.parse_many` takes."""
        return map(self.render, self.parser.parse_many(texts, **options))

    def render(self, parse: Parse) -> Translation:
        """The translation of a parse that has been made already."""
        if not parse.frames:
            return Translation(None, parse, [], [], [], _why_no_frames(parse))
        sentences = []
        lost = self._watch.unread(parse)
        passed: list[Span] = []
        for frame in parse.frames:
            matches = matches_of(frame, self._heads)
            meaning = Meaning(frame.name, Parts(map(part_of, matches)))
            text, unsaid, free_texts = self._generator.sentence(meaning)
            if not text:
                return Translation(None, parse, [], [], [], f"no phrasing of '{frame.name}' fits")
            sentences.append(text)
            for position in unsaid:
                lost.append(matches[position][0].tree)
            if free_texts:
                passed += [slot for slot in frame.slots if slot.value in free_texts]
        if not lost:
            return Translation(" ".join(sentences), parse, sentences, lost, passed)
        lost.sort(key=attrgetter("start"))
        if negation := next(filter(self._watch.negates, lost), None):
            reason = f"the negation '{negation.text}' would be lost"
            return Translation(None, parse, [], lost, [], reason)
        return Translation(
            " ".join([*sentences, self.notice(lost)]), parse, sentences, lost, passed
        )

    def notice(self, lost: list[Span]) -> str:
        """What ends a translation from which these words are missing."""
        return self._generator.notice(" ".join([span.text for span in lost]))

    def meanings(self, parse: Parse) -> list[Meaning]:
        """The interlingua: each frame's name and values, without words or places."""
        return [
            Meaning(frame.name, Parts(map(part_of, matches_of(frame, self._heads))))
            for frame in parse.frames
        ]

    def generate(
        self, frame: str, slots: Mapping[str, Any] | Iterable[tuple[str, Any]] = ()
    ) -> str:
        """A sentence for a frame of your own making. A slot with parts is a mapping or a list."""
        if frame not in self.parser.frame_names:
            advice = did_you_mean(frame, self.parser.frame_names, "see parser.frame_names")
            raise InputError(f"no frame named '{frame}'; {advice}")
        meaning = Meaning(frame, parts(slots))
        text, unsaid, _ = self._generator.sentence(meaning)
        if unsaid or not text:
            names = ", ".join([meaning.slots[position][0] for position in unsaid])
            raise InputError(f"no phrasing of '{frame}' can say {names or 'it with no slots'}")
        return text

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.domain, self.source, self.target, self.parser)


def _unpickled(domain: str, source: str, target: str, parser: Parser) -> Translator:
    return Translator(domain, source, target, parser=parser)


def _code(language: object) -> str:
    if not isinstance(language, str) or not language.replace("-", "").isalpha():
        raise InputError(f"a language is a code such as en or es, not '{language}'")
    return language.lower()


def _why_no_frames(parse: Parse) -> str:
    if parse.error is not None:
        return parse.error
    if parse.rejection is not None:
        return f"{_OUT_OF_DOMAIN}: {parse.rejection.reason}"
    return _OUT_OF_DOMAIN
