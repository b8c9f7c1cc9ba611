"""Parse in one language, and generate in another."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

import slotnet
from slotnet.errors import InputError, did_you_mean
from slotnet.parser import Parser
from slotnet.results import NEGATED_PREFIX, Frame, Parse
from slotnet.spans import Doubt, Slot, Span
from slotnet.support.bundled import find_domain
from slotnet.translation.generator import Generator
from slotnet.translation.losses import Watch
from slotnet.translation.meanings import EXCLUDED, Meaning, Parts, matches_of, part_of, parts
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
    """What was not carried over: slots, words that are vital or in doubt, and long stretches."""
    passed_through: list[Span]
    """Free text, which stands in the translation as it was said."""
    reason: str | None = None
    """Why it is left untranslated."""

    @property
    def frames(self) -> list[Frame]:
        return self.parse.frames

    @property
    def doubts(self) -> list[Doubt]:
        return self.parse.doubts

    @property
    def is_good(self) -> bool:
        """Whether it is whole, and of a Good parse. Any other has no text, or ends in a notice."""
        return self.text is not None and not self.lost and not self.doubts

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
        tables = self.parser.tables
        self._negated_by = dict(zip(tables.frame_names, tables.frame_negated_by, strict=True))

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
            return _untranslated(parse, [], _why_no_frames(parse))
        sentences = []
        lost = self._watch.unread(parse)
        passed: list[Span] = []
        denials: list[Span] = []
        for frame in parse.frames:
            matches, meaning = self._meaning(frame)
            phrased = self._as_phrased(meaning, frame.plain_name)
            if phrased is None:
                return _untranslated(parse, [], f"no phrasing of '{frame.name}' fits")
            text, unsaid, free_texts = self._generator.sentence(phrased)
            if not text:
                return _untranslated(parse, [], f"no phrasing of '{frame.name}' fits")
            sentences.append(text)
            for position in unsaid:
                name, tree = meaning.slots[position][0], matches[position][0].tree
                is_denial = name in self._negated_by[frame.plain_name]
                if is_denial and phrased.frame != frame.plain_name:
                    continue  # The phrasing is the negated frame's own.
                lost.append(tree)
                if is_denial or matches[position][0] in frame.excluded:
                    denials.append(tree)
            if free_texts:
                passed += [one for one in frame.slots + frame.excluded if one.value in free_texts]
        doubts = parse.doubts
        if not lost and not doubts:
            return Translation(" ".join(sentences), parse, sentences, lost, passed)
        lost.sort(key=attrgetter("start"))
        if negation := next(filter(self._watch.negates, lost), None):
            return _untranslated(parse, lost, f"the negation '{negation.text}' would be lost")
        if denials:
            return _untranslated(parse, lost, f"the negation of '{denials[0].text}' would be lost")
        text = " ".join([*sentences, self.notice(lost, doubts)])
        return Translation(text, parse, sentences, lost, passed)

    def notice(self, lost: Sequence[Span], doubts: Sequence[Doubt] = ()) -> str:
        """What ends a translation from which these words are missing, or that has these doubts."""
        unsure = [
            doubt.text
            for doubt in doubts
            if not any(one.start < doubt.end and doubt.start < one.end for one in lost)
        ]
        notices = []
        if lost:
            notices.append(self._generator.notice_of_loss(" ".join([one.text for one in lost])))
        if unsure:
            notices.append(self._generator.notice_of_doubt(" ".join(dict.fromkeys(unsure))))
        return " ".join(notices)

    def meanings(self, parse: Parse) -> list[Meaning]:
        """The interlingua: each frame's name and values, without words or places."""
        return [self._meaning(frame)[1] for frame in parse.frames]

    def generate(
        self, frame: str, slots: Mapping[str, Any] | Iterable[tuple[str, Any]] = ()
    ) -> str:
        """A sentence for a frame of your own making. A slot with parts is a mapping or a list."""
        plain = frame if frame in self._negated_by else frame.removeprefix(NEGATED_PREFIX)
        if plain not in self._negated_by:
            advice = did_you_mean(frame, self.parser.frame_names, "see parser.frame_names")
            raise InputError(f"no frame named '{frame}'; {advice}")
        given = parts(slots)
        denials = [(name, True) for name in self._negated_by[plain][:1]]
        meaning = self._as_phrased(Meaning(frame, given), plain)
        if meaning is None:
            meaning = self._as_phrased(Meaning(frame, Parts([*denials, *given])), plain)
        if meaning is None:
            raise InputError(f"'{frame}' has no phrasing; add it under frames")
        text, unsaid, _ = self._generator.sentence(meaning)
        if unsaid or not text:
            names = ", ".join([meaning.slots[position][0] for position in unsaid])
            raise InputError(f"no phrasing of '{frame}' can say {names or 'it with no slots'}")
        return text

    def _meaning(self, frame: Frame) -> tuple[list[list[Slot]], Meaning]:
        """With the slots from which each of its values comes."""
        matches = matches_of(frame.slots, self._heads)
        values = list(map(part_of, matches))
        for match in matches_of(frame.excluded, self._heads) if frame.excluded else ():
            matches.append(match)
            values.append((EXCLUDED, Parts([part_of(match)])))
        return matches, Meaning(frame.name, Parts(values))

    def _as_phrased(self, meaning: Meaning, plain: str) -> Meaning | None:
        """A negated frame with no phrasing of its own takes the plain frame's, but only with a
        slot that negates it: otherwise that would say the opposite."""
        if self._generator.has_phrasing(meaning.frame):
            return meaning
        if any(name in self._negated_by[plain] for name, _ in meaning.slots):
            return Meaning(plain, meaning.slots)
        return None

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.domain, self.source, self.target, self.parser)


def _unpickled(domain: str, source: str, target: str, parser: Parser) -> Translator:
    return Translator(domain, source, target, parser=parser)


def _untranslated(parse: Parse, lost: list[Span], reason: str) -> Translation:
    return Translation(None, parse, [], lost, [], reason)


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
