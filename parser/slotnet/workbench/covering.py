"""What a domain leaves unread in a corpus, and what of it the corpus leaves unused."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from slotnet.corpora.examples import Example, Utterance, to_parse
from slotnet.errors import InputError, Place
from slotnet.evaluation import evaluate
from slotnet.evaluation.whole_values import ScoredKeys
from slotnet.grammar.lark_writer import written
from slotnet.grammar.rules import Expression, Rule, WordList
from slotnet.words.text import joined, key_of
from slotnet.workbench.bench import FIXED_NOW, Bench
from slotnet.workbench.inspection import Inspector, Word
from slotnet.workbench.prospects import Company, Labels, Prospect, Token
from slotnet.workbench.runs import Log
from slotnet.workbench.sources import identity, own_rules, reachable

_SHOWN_NEIGHBOURS = 3
_LONGEST_CARRIER = 2
_LEAST_SHARE = 0.045
"""Words that would fill a slot in a smaller share of their uses do so by chance."""

_Neighbours = tuple[str | None, str | None]


@dataclass
class Gap:
    """A word or a phrase that parses skip."""

    text: str
    count: int
    after: dict[str, int]
    before: dict[str, int]
    """The slots that it most often comes directly after, and directly before."""
    example: str
    fills: float = 0.0
    """How many of its uses would help to fill a slot. Without labels, it is an estimate."""
    slot: str | None = None
    """The path that it would most often fill."""


@dataclass
class Unused:
    rule: str
    place: Place
    alternative: str | None
    """`None` if the whole rule was never used."""


@dataclass
class Coverage:
    sentences: int = 0
    without_frames: int = 0
    refused: int = 0
    words: int = 0
    """Not counting fillers."""
    covered: int = 0
    share: float = 0.0
    labelled: int = 0
    """The number of sentences whose labels say what is missing."""
    unknown_words: list[Gap] = field(default_factory=list)
    skipped_phrases: list[Gap] = field(default_factory=list)
    """Both have first what would fill most slots, and then what is most frequent."""
    unused: list[Unused] = field(default_factory=list)


class _Tally:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._sides: dict[str, list[Counter[str]]] = defaultdict(lambda: [Counter(), Counter()])
        self._fills: dict[str, dict[str | None, float]] = defaultdict(lambda: defaultdict(float))
        self._examples: dict[str, tuple[bool, int, str]] = {}

    def add(self, text: str, neighbours: _Neighbours, sentence: str, prospect: Prospect) -> None:
        self._counts[text] += 1
        self._fills[text][prospect.slot] += prospect.chance
        for side, slot in zip(self._sides[text], neighbours, strict=True):
            if slot:
                side[slot] += 1
        example = prospect.chance < 1, len(sentence), sentence
        self._examples[text] = min(self._examples.get(text, example), example)

    def most_useful(self, top: int) -> list[Gap]:
        fills = {text: sum(slots.values()) for text, slots in self._fills.items()}
        likely = {text for text in fills if fills[text] >= _LEAST_SHARE * self._counts[text]}
        fills = {text: fills[text] if text in likely else 0.0 for text in fills}
        gaps = []
        for text in sorted(fills, key=lambda one: (-fills[one], -self._counts[one]))[:top]:
            after, before = (dict(s.most_common(_SHOWN_NEIGHBOURS)) for s in self._sides[text])
            slots = self._fills[text]
            slot = max(slots, key=slots.__getitem__) if text in likely else None
            count, example = self._counts[text], self._examples[text][2]
            gaps.append(Gap(text, count, after, before, example, round(fills[text], 2), slot))
        return gaps


class _Reading(NamedTuple):
    """One sentence, as the domain reads it."""

    utterance: Utterance
    text: str
    tokens: list[Token]
    matches: list[str | None]
    """For each token, the slot whose match holds it."""


def coverage(bench: Bench, utterances: Iterable[Utterance], *, top: int = 20) -> Coverage:
    """`top` is how many unknown words and skipped phrases to give."""
    reader, unknown, skipped = _Reader(bench), _Tally(), _Tally()
    readings = list(filter(None, map(reader.read, utterances)))
    examples = [one.utterance for one in readings if isinstance(one.utterance, Example)]
    keys = ScoredKeys(one.values or {} for one in examples)
    company, result = Company(), reader.result
    for reading in readings:
        company.add(reading.tokens)
    # Labels that only name frames say nothing of slots.
    has_slots = any(one.values or any(label.name for label in one.labels) for one in examples)
    labels, lacks = Labels(), {}
    for number, (example, text, tokens, _) in enumerate(readings):
        if has_slots and isinstance(example, Example) and example.is_labelled:
            mistakes = evaluate(bench.parser, [example], now=FIXED_NOW, keys=keys).mistakes
            lacks[number] = labels.add(tokens, text, next(iter(mistakes), None))
    result.labelled = len(lacks)
    for number, reading in enumerate(readings):
        if number in lacks:
            prospects = labels.prospects(reading.tokens, lacks[number])
        else:
            prospects = company.prospects(reading.tokens)
        _count_gaps(reading, prospects, unknown, skipped)
    result.share = result.covered / result.words if result.words else 0.0
    result.unknown_words = unknown.most_useful(top)
    result.skipped_phrases = skipped.most_useful(top)
    result.unused = _unused(bench, reader.labels)
    return result


def _count_gaps(
    reading: _Reading, prospects: dict[int, Prospect], unknown: _Tally, skipped: _Tally
) -> None:
    tokens, matches = reading.tokens, [None, *reading.matches, None]
    for is_skipped, indexes in groupby(range(len(tokens)), key=lambda at: tokens[at].is_skipped):
        if is_skipped:
            own = {at: prospects.get(at, Prospect(None, 0.0)) for at in indexes}
            neighbours = matches[min(own)], matches[max(own) + 2]
            best = max(own.values(), key=lambda one: one.chance)
            skipped.add(joined([tokens[at].key for at in own]), neighbours, reading.text, best)
            for at, prospect in own.items():
                if not tokens[at].is_known:
                    unknown.add(tokens[at].key, neighbours, reading.text, prospect)


class _Reader:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._inspector = Inspector(bench.nets.parser)
        self.result = Coverage()
        self.labels: set[int] = set()
        self._awaiting: dict[tuple[str, ...], str | None] = {}
        """By skipped words: the slot that reads them, and then needs more."""

    def read(self, utterance: Utterance) -> _Reading | None:
        self.result.sentences += 1
        given = to_parse(utterance)
        record = {"text": given} if isinstance(given, str) else given
        text, expect = record.get("text"), record.get("expect")
        if not isinstance(text, str):
            text = next(self._bench.parser.parse_many([record])).text
        try:
            self._inspector.read(text, expect=expect)
        except InputError:
            self.result.refused += 1
            return None
        self.labels |= self._inspector.labels_used()
        self.result.without_frames += not self._bench.parser.parse(text, expect=expect).frames
        best, words = self._inspector.ranked[0], self._inspector.words()
        names = self._bench.nets.root_names
        edges = [(words[h.start].start, words[h.end - 1].end, names[h.root]) for _, h in best.taken]
        tokens = self._tokens(words)
        self.result.words += len(tokens)
        self.result.covered += sum(not one.is_skipped for one in tokens)
        return _Reading(utterance, text, tokens, [_slot_at(edges, one.start) for one in tokens])

    def _tokens(self, words: list[Word]) -> list[Token]:
        inspector, parse = self._inspector, self._inspector.ranked[0].parse
        fillers = {at for start, end in inspector.fillers() for at in range(start, end)}
        cued = {at for _, start, end in inspector.cues()[1] for at in range(start, end)}
        unread = {span.start: span for span in parse.skipped}
        slots = sorted((s.start, s.end, s.name) for frame in parse.frames for s in frame.slots)
        tokens: dict[int, Token] = {}
        skipped_up_to = 0
        for at, word in enumerate(words):
            span = None if at in cued else unread.get(word.start)
            if span is not None:
                skipped_up_to = span.end
                if at not in fillers:
                    is_known = bool(word.symbols) and not word.is_foreign
                    tokens[at] = Token(
                        key_of(span.text), word.start, True, is_known, word.is_foreign, None
                    )
            elif word.text[:1].isalnum() and word.start >= skipped_up_to:
                slot = _slot_at(slots, word.start)
                tokens[at] = Token(key_of(word.text), word.start, False, True, False, slot)
        return [
            one._replace(awaited_by=self._awaited_by(tokens, at)) if one.is_new else one
            for at, one in tokens.items()
        ]

    def _awaited_by(self, tokens: dict[int, Token], position: int) -> str | None:
        start = position
        while (before := tokens.get(start - 1)) and before.is_skipped and before.is_known:
            start -= 1
        starts = range(max(start, position - _LONGEST_CARRIER), position)
        carrier = tuple(tokens[at].key for at in starts)
        if carrier and carrier not in self._awaiting:
            nets = self._bench.nets
            waiting = (
                name
                for at in starts
                for net, name in zip(nets.slot_nets, nets.root_names, strict=False)
                if name in self._bench.slot_names
                and Log(nets, self._inspector, net, at).top.reach == position
            )
            self._awaiting[carrier] = next(waiting, None)
        return self._awaiting.get(carrier)


def _slot_at(edges: list[tuple[int, int, str]], offset: int) -> str | None:
    index = bisect_left(edges, (offset + 1,)) - 1
    return edges[index][2] if index >= 0 and offset < edges[index][1] else None


def _unused(bench: Bench, used_labels: set[int]) -> list[Unused]:
    labels = list(bench.nets.builder.labels)
    built = {label.alternative.place for label in labels if label.alternative}
    used = {one.place for index in used_labels if (one := labels[index].alternative)}
    reached = reachable(bench.domain)
    unused = []
    for rule in own_rules(bench.domain):
        alternatives = [one for one in rule.alternatives if one.place in built and _has_words(one)]
        idle = [one for one in alternatives if one.place not in used]
        if identity(rule) not in reached or (idle and not _is_used(rule, used)):
            unused.append(Unused(rule.name, rule.place, None))
        else:
            unused += [Unused(rule.name, one.place, written(one)) for one in idle]
    return unused


def _is_used(rule: Rule, used: set[Place]) -> bool:
    return any(one.place in used for one in rule.alternatives)


def _has_words(alternative: Expression) -> bool:
    """An empty match leaves no trace, so it cannot be told whether it was used."""
    if isinstance(alternative, WordList):
        return bool(alternative.phrases)
    return written(alternative) != ""
