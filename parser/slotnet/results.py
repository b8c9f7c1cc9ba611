# cython: auto_pickle=True
"""What a parse gives back. Its frames are built when they are first read."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from slotnet import spans
from slotnet.derivation import reasons, skipping
from slotnet.derivation.derivation import Derivation
from slotnet.errors import InputError
from slotnet.judging import doubting, scopes, wholes
from slotnet.judging.scopes import Scopes
from slotnet.network.tables import NONE
from slotnet.search.engine import Engine
from slotnet.search.verdicts import Verdict
from slotnet.spans import Doubt, Node, Slot, Span
from slotnet.structure import filling, nested_values
from slotnet.structure.filling import Filled
from slotnet.words.roles import HINTS_AT_SCOPE

NEGATED_PREFIX = "not_"
_MOST_WORDS_NAMED = 8


class Frame(Filled):
    """One request in the utterance."""

    name: str
    """With "not_" before it if the request is negated or taken back."""
    confidence: float | None
    """From 0 to 1, in the parse of an n-best list."""

    def __init__(self) -> None:
        raise InputError(spans.NOT_MADE_BY_HAND)

    @property
    def values(self) -> dict[str, Any]:
        """Its slots and inner frames as plain nested data, with the defaults."""
        return nested_values.values_of(self)

    @property
    def replaced(self) -> list[Slot]:
        """Values that the speaker gave and then replaced."""
        return self._replaced or []

    @property
    def excluded(self) -> list[Slot]:
        """Values under a negation that no rule of the grammar reads."""
        return self._excluded or []

    @property
    def plain_name(self) -> str:
        """Its name in the frames file, whether it is negated or not."""
        return self._derivation.legend.frame_names[self._derivation.sheet.nodes[self._node].label]

    @property
    def evoked_by(self) -> Span | None:
        """The phrase that put the frame in play."""
        node = self._derivation.sheet.nodes[self._node]
        return (
            None if node.start == NONE else spans.new_span(self._derivation, node.start, node.end)
        )

    @property
    def trees(self) -> list[Node]:
        """The tree of each match and of each inner frame, with those of replaced values."""
        return nested_values.trees_of(self)

    def to_dict(self) -> dict[str, Any]:
        frame: dict[str, Any] = {"name": self.name, "slots": [s.to_dict() for s in self.slots]}
        if nested_values.is_structured(self):
            frame["values"] = nested_values.values_of(self)
        if self.confidence is not None:
            frame["confidence"] = self.confidence
        if self._replaced:
            frame["replaced"] = [slot.to_dict() for slot in self._replaced]
        if self._excluded:
            frame["excluded"] = [slot.to_dict() for slot in self._excluded]
        return frame

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Frame) and self.to_dict() == other.to_dict()

    def __repr__(self) -> str:
        return f"Frame(name={self.name!r}, slots={self.slots!r})"


class Rejection:
    """Why an utterance is out of domain, or its precise parse is Bad."""

    parse: Parse
    """What the parse would have been."""
    reason: str
    foreign: list[Span]
    """The words that are unknown to the domain, and not common in the language."""

    def __init__(self) -> None:
        raise InputError(spans.NOT_MADE_BY_HAND)

    def to_dict(self) -> dict[str, Any]:
        return {
            "reason": self.reason,
            "foreign": [span.to_dict() for span in self.foreign],
            "frames": [frame.to_dict() for frame in self.parse.frames],
        }

    def __repr__(self) -> str:
        return f"Rejection({self.reason!r})"


class Vote:
    """Where the vote among hypotheses went against the recogniser."""

    def __init__(self) -> None:
        self.passed_over: list[Span] = []
        """The words that a likelier hypothesis does not have."""
        self.amended: list[tuple[Span, str]] = []
        """The words of the winner that were read as others, each with those."""


class Parse:
    """The reading of one utterance."""

    text: str
    exact: bool
    """False if the search had to drop hypotheses, so that a better parse may exist."""
    error: str | None
    """Why `parse_many` could not parse the utterance. Such a parse has no frames."""
    hypothesis: int | None
    """In the parse of an n-best list: the index of the hypothesis whose text this is."""
    domain: str | None
    """From a parser of several domains: the one that gave the frames."""
    _rejection: Rejection | None
    _guess: Callable[[], Parse | None] | None
    """It looks for unknown names, when the rejection or the doubts are first read."""
    _scores: tuple[list[str], list[float]] | None
    _runners_up: list[Parse] | None
    _frames: list[Frame] | None
    _doubts: list[Doubt] | None
    _vote: Vote | None
    _scopes: Scopes | None
    """What its negations apply to. It is found with the frames."""
    _derivation: Derivation

    def __init__(self) -> None:
        raise InputError(spans.NOT_MADE_BY_HAND)

    @property
    def frames(self) -> list[Frame]:
        """The requests, in the order in which they were said."""
        return frames_of(self)

    @property
    def rejection(self) -> Rejection | None:
        """Set if the utterance is out of domain though something matched. It has no frames then."""
        if self._guess is not None:
            _find_unknown_names(self)
        return self._rejection

    @property
    def skipped(self) -> list[Span]:
        """Each word that neither a slot's match nor a frame's evoking phrase read."""
        return spans.skipped_spans(self._derivation)

    @property
    def fragments(self) -> list[Span]:
        """The words that were cut off, marked or not. They are among the skipped."""
        derivation = self._derivation
        return [
            spans.new_span(derivation, word, word + 1) for word in skipping.fragments(derivation)
        ]

    @property
    def correction(self) -> str | None:
        """What follows an editing phrase that comes before every slot, as in "no, denver"."""
        derivation = self._derivation
        starts = [tree.start for frame in self.frames for tree in frame.trees]
        first = min(starts, default=len(self.text))
        if derivation.edits is None or derivation.word_start(derivation.edits[0]) > first:
            return None
        return derivation.words(derivation.first_correction, derivation.word_count)

    @property
    def method(self) -> str:
        """Which parser gave it: "precise" or "robust"."""
        return "robust" if self._derivation.verdict is None else "precise"

    @property
    def penalty(self) -> float | None:
        """Of a precise parse: about 1 for each word that it skipped or substituted."""
        verdict = self._derivation.verdict
        return None if verdict is None else round(verdict.penalty, 3)

    @property
    def doubts(self) -> list[Doubt]:
        """The reasons not to act on it, in the order of their words."""
        if self._guess is not None:
            _find_unknown_names(self)
        if self._doubts is None:
            self._doubts = _doubts_of(self if self._rejection is None else self._rejection.parse)
        return self._doubts

    @property
    def is_good(self) -> bool:
        """Whether it has frames and no doubts."""
        return has_frames(self) and not self.doubts

    @property
    def substituted(self) -> list[tuple[Span, str]]:
        """The words that it took to be misheard, each with what it read in their place."""
        derivation = self._derivation
        meant = {} if derivation.verdict is None else derivation.verdict.substituted
        words = [(spans.new_span(derivation, one, one + 1), meant[one]) for one in sorted(meant)]
        return words if self._vote is None else sorted(words + self._vote.amended, key=_first_start)

    @property
    def scores(self) -> dict[str, float]:
        """From a parser of several domains: the score of each, from 0 to 1."""
        names, scores = self._scores or ([], [])
        return {name: round(score, 4) for name, score in zip(names, scores, strict=True)}

    @property
    def runners_up(self) -> list[Parse]:
        """The next best parses, best first, if they were asked for."""
        return self._runners_up or []

    def to_dict(self) -> dict[str, Any]:
        """The parse as plain data, ready for JSON."""
        parse: dict[str, Any] = {
            "text": self.text,
            "frames": [frame.to_dict() for frame in self.frames],
            "skipped": [span.to_dict() for span in spans.skipped_spans(self._derivation)],
        }
        if self.doubts:
            parse["doubts"] = [doubt.to_dict() for doubt in self.doubts]
        if self._derivation.verdict is not None:
            parse["method"], parse["penalty"] = self.method, self.penalty
        elif self._derivation.legend.has_sentences:
            parse["method"] = self.method
        if (self._derivation.verdict is not None or self._vote is not None) and self.substituted:
            parse["substituted"] = [a.to_dict() | {"read_as": b} for a, b in self.substituted]
        if self._scores is not None:
            parse["domain"], parse["scores"] = self.domain, self.scores
        if self._rejection is not None:  # Reading the doubts has settled it.
            parse["rejection"] = self._rejection.to_dict()
        if self._derivation.suspects is not None and self.fragments:
            parse["fragments"] = [span.to_dict() for span in self.fragments]
        if self.hypothesis is not None:
            parse["hypothesis"] = self.hypothesis
        if not self.exact:
            parse["exact"] = False
        if self.error is not None:
            parse["error"] = self.error
        if self._runners_up is not None:
            parse["runners_up"] = [runner_up.to_dict() for runner_up in self._runners_up]
        return parse

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Parse) and self.to_dict() == other.to_dict()

    def __repr__(self) -> str:
        return f"Parse(text={self.text!r}, frames={self.frames!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        # The doubts are found first, so that what only serves to find them need not travel.
        found = self.doubts, self._frames, self._rejection, self._runners_up
        chosen = self.hypothesis, self._vote, self.domain, self._scores
        return new_parse, (self._derivation, self.exact), (self.text, self.error, found, chosen)

    def __setstate__(self, pickled: tuple[Any, ...]) -> None:
        self.text, self.error, found, chosen = pickled
        self._doubts, self._frames, self._rejection, self._runners_up = found
        self.hypothesis, self._vote, self.domain, self._scores = chosen

    def _repr_html_(self) -> str:
        """How Jupyter shows it."""
        from slotnet.derivation.notebook import parse_html

        return parse_html(self)


def robust_parse(engine: Engine, runners_up: int) -> Parse:
    """Of the utterance that the engine has read, or else its rejection."""
    foreign = engine.foreign_words()
    parse = best_parse(engine, runners_up)
    return parse if foreign is None or not has_frames(parse) else rejected(parse, foreign, None)


def rejected(parse: Parse, foreign: list[int], reason: str | None) -> Parse:
    """A parse of the same words with no frames, that holds this one and the reason."""
    rejection = Rejection.__new__(Rejection)
    rejection.parse = parse
    rejection.foreign = [spans.new_span(parse._derivation, word, word + 1) for word in foreign]
    rejection.reason = reason or _outweighed_by(rejection.foreign)
    empty = new_parse(parse._derivation.without_frames(), parse.exact)
    empty.hypothesis, empty._rejection = parse.hypothesis, rejection
    empty._runners_up = None if parse._runners_up is None else []
    return empty


def set_guess(parse: Parse, guess: Callable[[], Parse | None]) -> None:
    parse._guess = guess


def _find_unknown_names(parse: Parse) -> None:
    guess = None if parse._guess is None else parse._guess()
    if guess is not None:
        doubts = []
        for frame in frames_of(guess):
            for slot in frame.slots:
                if slot.near:
                    doubts.append(spans.new_doubt(reasons.UNKNOWN_NAME, slot))
        reason = doubts[0].message if doubts else "a name is unknown"
        parse._rejection = rejected(guess, [], reason)._rejection
        parse._doubts = guess._doubts = doubts
    parse._guess = None


def _outweighed_by(foreign: list[Span]) -> str:
    words = list(dict.fromkeys([f'"{span.text}"' for span in foreign]))
    listed = ", ".join(words[:_MOST_WORDS_NAMED]) + ", ..." * (len(words) > _MOST_WORDS_NAMED)
    return f"too little matched to outweigh words that the domain does not know: {listed}"


def best_parse(engine: Engine, runners_up: int) -> Parse:
    """The robust parse of the utterance that the engine has read, whatever its topic."""
    count = engine.search_slots(1 + runners_up)
    exact = engine.search.is_exact
    parse = new_parse(engine.derive(0), exact)
    if runners_up:
        others = [new_parse(engine.derive(rank), exact) for rank in range(1, count)]
        parse._runners_up = _distinct(parse, others)
    return parse


def _distinct(best: Parse, others: list[Parse]) -> list[Parse]:
    """Drop parses that differ from a better one only in which phrase evokes a frame."""
    seen = [best.frames]
    distinct = []
    for other in others:
        if other.frames not in seen:
            seen.append(other.frames)
            distinct.append(other)
    return distinct


def convert_values(parse: Parse, convert: Callable[[Slot], Any]) -> None:
    for one in [parse, *parse.runners_up]:  # A rejected parse is of no concern to converters.
        for frame in one.frames:
            for slot in frame.slots:
                slot.value = convert(slot)


def new_parse(derivation: Derivation, exact: bool) -> Parse:
    parse = Parse.__new__(Parse)
    parse.text = derivation.text
    parse.exact = exact
    parse.error = None
    parse.hypothesis = None
    parse._rejection = parse._guess = parse.domain = parse._scores = None
    parse._runners_up = None
    parse._frames = parse._doubts = parse._vote = parse._scopes = None
    parse._derivation = derivation
    return parse


def has_frames(parse: Parse) -> bool:
    return parse._derivation.first_node < parse._derivation.nodes_end


def fills(parse: Parse, paths: list[str] | None) -> bool:
    """Whether it has a value of a slot with which one of the paths begins."""
    for path in paths or ():
        for frame in parse.frames:
            for slot in frame.slots:
                if slot.name.partition(".")[0] == path.partition(".")[0]:
                    return True
    return False


def set_verdict(parse: Parse, verdict: Verdict) -> None:
    parse._derivation.verdict = verdict


def objection_to(parse: Parse) -> str | None:
    return None if parse._derivation.verdict is None else parse._derivation.verdict.objection


def set_runners_up(precise: Parse, robust: Parse) -> None:
    """Those of a precise parse are the best robust ones."""
    others = [robust, *robust.runners_up] if robust.frames else []
    precise._runners_up = _distinct(precise, others)[: max(1, len(robust.runners_up))]
    robust._runners_up = None


def all_words(parse: Parse) -> Span:
    return spans.new_span(parse._derivation, 0, parse._derivation.word_count)


def set_passed_over(parse: Parse, words: list[Span]) -> None:
    parse._vote = parse._vote or Vote()
    parse._vote.passed_over, parse._doubts = words, None


def set_heard(
    parse: Parse, text: str, amendments: list[Any], starts: list[int], ends: list[int]
) -> None:
    """Move the parse of an amended text onto the text that was heard. Its values stay.

    `starts` and `ends` give each offset's place in that text.
    """
    derivation = parse._derivation
    moved: list[Span] = list(parse.doubts)
    for frame in frames_of(parse):
        moved += frame.slots + frame.replaced + frame.excluded
    for span in moved:
        span._utterance, span.start, span.end = text, starts[span.start], ends[span.end]
    for word in range(derivation.first_word, derivation.first_word + derivation.word_count):
        derivation.sheet.words[word].start = starts[derivation.sheet.words[word].start]
        derivation.sheet.words[word].end = ends[derivation.sheet.words[word].end]
    parse.text = derivation.text = text
    derivation.is_tidy = False
    parse._vote, misheard = parse._vote or Vote(), []
    for start, end, said in amendments:
        span = _stretch(text, start, end)
        parse._vote.amended.append((span, said))
        if start == end:  # A word is missing, so the doubt shows those on both sides.
            start = text.rfind(" ", 0, start) + 1
            end = f"{text} ".find(" ", min(end + 1, len(text)))
        misheard.append((start, end))
    doubt_as_misheard(parse, misheard)


def doubt_as_misheard(parse: Parse, places: list[tuple[int, int]]) -> None:
    doubts = list(parse.doubts)
    for start, end in places:
        doubts.append(spans.new_doubt(reasons.MISHEARD, _stretch(parse.text, start, end)))
    parse._doubts = sorted(dict.fromkeys(doubts), key=attrgetter("start"))


def _stretch(text: str, start: int, end: int) -> Span:
    span = Span.__new__(Span)
    span._utterance, span.start, span.end = text, start, end
    return span


def _first_start(pair: tuple[Span, str]) -> int:
    return pair[0].start


def set_domain(parse: Parse, domain: str | None, scores: tuple[list[str], list[float]]) -> None:
    parse.domain, parse._scores = domain, scores


def _doubts_of(parse: Parse) -> list[Doubt]:
    derivation, frames = parse._derivation, frames_of(parse)
    judge = doubting.new_judge(derivation, parse._scopes)
    for frame in frames:
        judge.see_frame(frame._node, frame.slots, frame._replaced)
        for reason, start, end in () if frame._instances is None else frame._instances.doubts:
            judge.doubt(reason, start, end)
    if parse._vote is not None:
        for words in parse._vote.passed_over:
            judge.doubts.append(spans.new_doubt(reasons.HYPOTHESIS, words))
    if frames and not parse.exact:
        judge.doubt(reasons.INEXACT, 0, derivation.word_count)
    doubts = judge.verdict()
    if frames and not doubts and objection_to(parse) is not None:
        judge.doubt(reasons.BAD_SENTENCE, 0, derivation.word_count)
    return doubts


def frames_of(parse: Parse) -> list[Frame]:
    if parse._frames is not None:
        return parse._frames
    derivation = parse._derivation
    if derivation.traits & HINTS_AT_SCOPE:
        parse._scopes = scopes.find_scopes(derivation)
    frames, ruling = [], parse._scopes
    node = derivation.first_node
    while node < derivation.nodes_end:
        frames.append(_frame(derivation, node, ruling))
        node = derivation.sheet.nodes[node].after
    if derivation.legend.has_formulas and _may_have_parts(derivation, frames):
        kept, replaced = [], []
        for frame in frames:
            kept += frame.slots
            replaced += frame._replaced or []
        wholes.refuse_parts(derivation, kept, replaced)
    for frame in frames if derivation.askers is not None else ():
        filling.read_other_slots(frame)
    parse._frames = frames
    return frames


def _may_have_parts(derivation: Derivation, frames: list[Frame]) -> bool:
    for frame in frames:
        for slot in frame.slots:
            if wholes.may_be_part(derivation, slot):
                return True
    return False


def _frame(derivation: Derivation, node: int, ruling: Scopes | None) -> Frame:
    frame, label = Frame.__new__(Frame), derivation.sheet.nodes[node].label
    frame.name = derivation.legend.frame_names[label]
    frame.confidence = None
    frame._derivation, frame._node = derivation, node
    filling.fill(frame, None if ruling is None else ruling.trees)
    if (ruling is not None and node in ruling.frames) or _is_negated_by_slot(frame, label):
        frame.name = NEGATED_PREFIX + frame.name
    return frame


def _is_negated_by_slot(frame: Frame, label: int) -> bool:
    names = frame._derivation.legend.frame_negated_by[label]
    if names:
        for slot in frame.slots:
            if slot.name.partition(".")[0] in names:
                return True
    return False
