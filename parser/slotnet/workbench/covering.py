"""What a domain leaves unread in a corpus, and what of it the corpus leaves unused."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from slotnet.corpora.examples import Utterance, to_parse
from slotnet.errors import InputError, Place
from slotnet.grammar.lark_writer import written
from slotnet.grammar.rules import Expression, Rule, WordList
from slotnet.spans import Span
from slotnet.words.text import joined, key_of
from slotnet.workbench.bench import Bench
from slotnet.workbench.inspection import Inspector
from slotnet.workbench.sources import identity, own_rules, reachable

_SHOWN_NEIGHBOURS = 3


@dataclass
class Gap:
    """A word or a phrase that parses skip."""

    text: str
    count: int
    after: dict[str, int]
    before: dict[str, int]
    """The slots that it most often comes directly after, and directly before."""
    example: str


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
    unknown_words: list[Gap] = field(default_factory=list)
    skipped_phrases: list[Gap] = field(default_factory=list)
    unused: list[Unused] = field(default_factory=list)


class _Tally:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._sides: dict[str, list[Counter[str]]] = defaultdict(lambda: [Counter(), Counter()])
        self._examples: dict[str, str] = {}

    def add(self, text: str, neighbours: tuple[str | None, str | None], sentence: str) -> None:
        self._counts[text] += 1
        for side, slot in zip(self._sides[text], neighbours, strict=True):
            if slot:
                side[slot] += 1
        self._examples[text] = min(self._examples.get(text, sentence), sentence, key=len)

    def most_frequent(self, top: int) -> list[Gap]:
        gaps = []
        for text, count in self._counts.most_common(top):
            after, before = (dict(s.most_common(_SHOWN_NEIGHBOURS)) for s in self._sides[text])
            gaps.append(Gap(text, count, after, before, self._examples[text]))
        return gaps


def coverage(bench: Bench, utterances: Iterable[Utterance], *, top: int = 20) -> Coverage:
    """`top` is how many unknown words and skipped phrases to give."""
    survey = _Survey(bench)
    for utterance in utterances:
        survey.add(to_parse(utterance))
    result = survey.result
    result.share = result.covered / result.words if result.words else 0.0
    result.unknown_words = survey.unknown.most_frequent(top)
    result.skipped_phrases = survey.skipped.most_frequent(top)
    result.unused = _unused(bench, survey.labels)
    return result


class _Survey:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._inspector = Inspector(bench.nets.parser)
        self.result = Coverage()
        self.unknown, self.skipped = _Tally(), _Tally()
        self.labels: set[int] = set()

    def add(self, utterance: str | Mapping[str, Any]) -> None:
        self.result.sentences += 1
        record = {"text": utterance} if isinstance(utterance, str) else utterance
        text = record.get("text")
        if not isinstance(text, str):
            text = next(self._bench.parser.parse_many([record])).text
        try:
            self._inspector.read(text, expect=record.get("expect"))
        except InputError:
            self.result.refused += 1
            return
        self.labels |= self._inspector.labels_used()
        self._count_words(text, record.get("expect"))

    def _count_words(self, text: str, expect: Any) -> None:
        best, words = self._inspector.ranked[0], self._inspector.words()
        fillers = {
            words[i].start for start, end in self._inspector.fillers() for i in range(start, end)
        }
        known = {word.start for word in words if word.symbols}
        cued = {word.start for _, *at in self._inspector.cues()[1] for word in words[slice(*at)]}
        unread = [span for span in best.parse.skipped if span.start not in cued]
        skipped = [span for span in unread if span.start not in fillers]
        starts = {span.start for span in unread}
        covered = sum(1 for word in words if word.start not in starts and word.text[:1].isalnum())
        self.result.without_frames += not self._bench.parser.parse(text, expect=expect).frames
        self.result.covered += covered
        self.result.words += covered + len(skipped)
        names = self._bench.nets.root_names
        edges = [(words[h.start].start, words[h.end - 1].end, names[h.root]) for _, h in best.taken]
        read = [word.start for word in words if word.start not in starts]
        for count, run in groupby(skipped, key=lambda span: bisect_left(read, span.start)):
            spans: list[Span] = list(run)
            previous = read[count - 1] if count else -1
            following = read[count] if count < len(read) else -1
            neighbours = _slot_at(edges, previous), _slot_at(edges, following)
            self.skipped.add(joined([key_of(span.text) for span in spans]), neighbours, text)
            for span in spans:
                if span.start not in known:
                    self.unknown.add(key_of(span.text), neighbours, text)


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
