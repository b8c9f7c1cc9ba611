"""Follow an utterance through a recogniser's partial results.

Later words can change the parse of any earlier one, so each update parses again. To keep that from
growing with the utterance, a long one is cut into *parts*, and only the last is parsed again.
Where a part ends depends on the text alone, and not on the updates that led to it.
"""

from __future__ import annotations

from functools import cached_property
from typing import Any, NamedTuple

from slotnet.partial.parsers import checked_text, predictors_of
from slotnet.partial.phrases import Ending
from slotnet.results import Frame, Parse
from slotnet.words.text import has_words

LONGEST_PART = 400
"""In characters, which bound the work in a script with no spaces too."""
SHORTEST_PART, SHORTEST_REST = 50, 50
CHARACTERS_UNDER_WAY = 60
"""A slot that is not in the parse yet is looked for among so many of the last characters."""


class _Settled(NamedTuple):
    """The parts before the last, as a chain that updates share."""

    earlier: _Settled | None
    parse: Parse
    end: int
    basis_end: int
    """The text up to here decided where the part ends."""


class Progress:
    """What a stream makes of the text so far. Get one from `Stream.update`. It never changes."""

    def __init__(self, stream: Stream, text: str, settled: _Settled | None) -> None:
        self.text = text
        self._stream, self._settled = stream, settled
        self.last_part = stream._parse(text if settled is None else text[settled.end :])
        """The parse of the end of the text; of all of it, unless it is very long."""

    @cached_property
    def parse(self) -> Parse:
        """What `Parser.parse` gives. If there are several parts, reading it parses all the text."""
        return self.last_part if self._settled is None else self._stream._parse(self.text)

    @property
    def parts(self) -> list[Parse]:
        """The parse of each part, in order. Their texts add up to the whole."""
        parts, settled = [self.last_part], self._settled
        while settled is not None:
            parts.append(settled.parse)
            settled = settled.earlier
        return parts[::-1]

    @property
    def frames(self) -> list[Frame]:
        """Those of all the parts."""
        return [frame for part in self.parts for frame in part.frames]

    @property
    def needs_more(self) -> bool:
        """Whether it stops where its last phrase cannot end, as in "from boston to"."""
        return self._ending.needs_more

    @property
    def is_inside_value(self) -> bool:
        """Whether its last value is unfinished, as "san" is, or may go on, as "twenty" may."""
        has_begun = self._ending.is_inside_phrase or bool(self.last_part.frames)
        return has_begun and self._ending.may_extend_value

    @property
    def is_complete(self) -> bool:
        """Whether it is Good, and its last word ends a phrase whose value cannot go on."""
        parse = self.last_part
        if not parse.is_good or any(self._ending):
            return False
        return all(has_words(parse.text[word.end :]) for word in parse.skipped[-1:])

    @cached_property
    def _ending(self) -> Ending:
        """With no domain to go by, a phrase of any domain counts."""
        parse = self.last_part
        endings = [
            one.ending(parse.text, leads, 0 if one.tables.has_sentences else _last_slots(parse))
            for one, leads in predictors_of(
                self._stream._parser, self._stream._options, parse.domain
            )
        ]
        return max(endings, default=Ending())

    def __repr__(self) -> str:
        flags = ("is_complete", "is_inside_value", "needs_more")
        shown = ", ".join(f"{name}={getattr(self, name)!r}" for name in ("text", *flags))
        return f"Progress({shown})"


class Stream:
    """Follows one utterance at a time, for one thread. Get one from `Parser.stream`."""

    def __init__(self, parser: Any, options: dict[str, Any]) -> None:
        self._parser, self._options = parser, options
        self._last: Progress | None = None

    def update(self, text: str) -> Progress:
        """Take all the text so far, which may revise any of the last. An error changes nothing."""
        text, last = checked_text(text), self._last
        if last is not None and text == last.text:
            return last
        settled = None if last is None else _unrevised(last._settled, last.text, text)
        while len(text) - (start := 0 if settled is None else settled.end) > LONGEST_PART:
            basis_end = start + LONGEST_PART
            end = start + _place_to_cut(self._parse(text[start:basis_end]))
            settled = _Settled(settled, self._parse(text[start:end]), end, basis_end)
        self._last = Progress(self, text, settled)
        return self._last

    def finish(self, text: str | None = None) -> Parse:
        """What `Parser.parse` gives for the final text, or else the last. The next may follow."""
        parse = (self._last or self.update("")).parse if text is None else self._parse(text)
        self._last = None
        return parse

    def _parse(self, text: str) -> Parse:
        parse: Parse = self._parser.parse(text, **self._options)
        return parse


def _unrevised(settled: _Settled | None, old: str, new: str) -> _Settled | None:
    """The parts that the new text leaves as they are."""
    while settled is not None and not (
        len(new) > settled.basis_end and new.startswith(old[: settled.basis_end])
    ):
        settled = settled.earlier
    return settled


def _place_to_cut(parse: Parse) -> int:
    """As late as may be: where a request starts; or else a slot; or else a word."""
    requests, slots = [], []
    for frame in parse.frames:
        starts = [tree.start for tree in frame.trees]
        slots += starts
        starts += [] if frame.evoked_by is None else [frame.evoked_by.start]
        requests += sorted(starts)[:1]
    last = len(parse.text) - SHORTEST_REST
    for places in requests, slots, [parse.text.rfind(" ", 0, last) + 1]:
        if fitting := [place for place in places if SHORTEST_PART <= place <= last]:
            return max(fitting)
    return last


def _last_slots(parse: Parse) -> int:
    """Where the matches start that reach into the last words."""
    since = len(parse.text) - CHARACTERS_UNDER_WAY
    if since <= 0:
        return 0
    slots = [slot for frame in parse.frames for slot in frame.slots if slot.end > since]
    return min([since, *(slot.tree.start for slot in slots[:1])])
