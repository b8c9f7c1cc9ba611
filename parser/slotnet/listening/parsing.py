"""Parse the words that were heard, and mark those on which the audio leaves a doubt."""

from __future__ import annotations

from operator import attrgetter
from typing import Any

from slotnet.derivation.reasons import UNCLEAR
from slotnet.listening.comparing import Word, stretches, text_of
from slotnet.listening.respelling import respelt
from slotnet.listening.steering import Vocabulary
from slotnet.listening.verdicts import Verdict
from slotnet.parser import Parser
from slotnet.partial.predicting import Leads
from slotnet.results import Parse
from slotnet.spans import doubt_in


def parse_of(
    verdict: Verdict,
    parser: Parser,
    domains: list[tuple[Vocabulary, Leads]],
    options: dict[str, Any],
) -> Parse:
    """With a doubt wherever a rival reading has other words, if it has other values."""
    words = respelt(verdict.words, domains)
    parse = parser.parse(text_of(words), **options)
    unclear = [(0, len(parse.text))] if verdict.is_faint else []
    for rival in [] if unclear else verdict.rivals + verdict.runners_up:
        spelt = words if rival == verdict.words else respelt(rival, domains)
        other = parser.parse(text_of(spelt), **options)
        if _meaning(other) != _meaning(parse) and (other.is_good or rival in verdict.rivals):
            unclear = _differences(words, spelt)
            break
    if parse.frames and unclear:
        parse.doubts.extend(doubt_in(parse.text, *span, UNCLEAR) for span in unclear)
        parse.doubts.sort(key=attrgetter("start"))
    return parse


def _meaning(parse: Parse) -> list[tuple[str, str]]:
    """A wildcard's words may differ in case alone."""
    return [(frame.name, repr(sorted(frame.values.items())).casefold()) for frame in parse.frames]


def _differences(words: list[Word], rival: list[Word]) -> list[tuple[int, int]]:
    """In characters. Where the rival has more words, they are given by the word beside them."""
    spans, count = [], 0
    for stretch in stretches(words, rival):
        first, count = count, count + len(stretch.words)
        if stretch.differs:
            first, last = (first, count) if stretch.words else (max(0, first - 1), max(1, first))
            said = text_of(words[first:last]).lstrip(" ,.-?!")
            end = len(text_of(words[:last]))
            spans.append((end - len(said), end))
    return spans or [(0, len(text_of(words)))]
