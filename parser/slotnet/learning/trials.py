"""Try additions to a domain.

Each candidate is really made, in memory. The domain is compiled with it, and every sentence that
has its words is parsed again, those of the domain's own test suite too.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, product
from pathlib import Path
from typing import Any, NamedTuple

from slotnet.errors import GrammarError
from slotnet.evaluation import Example, Mistake, evaluate
from slotnet.evaluation.whole_values import ScoredKeys, unshared
from slotnet.learning.edits import Edits
from slotnet.learning.overlay import parser_of
from slotnet.learning.sentences import Sentence, Value, Words, simple_value, simple_values, split
from slotnet.learning.targets import Change, Targets
from slotnet.parser import Parser
from slotnet.words.text import phrase_keys
from slotnet.workbench.bench import FIXED_NOW, Bench
from slotnet.workbench.suite_files import Case, read_suite
from slotnet.workbench.suites import default_suite, run_case

_SHORT_WORD = 3


@dataclass(frozen=True)
class Addition:
    changes: tuple[Change, ...]
    """An entry, a carrier or an evoking phrase; or an entry and the carrier that it needs."""
    fixes: list[Example]
    breaks: list[Example]
    """The sentences that have fewer errors with it, and those that have more."""

    @property
    def pays(self) -> bool:
        return len(self.fixes) > len(self.breaks)

    def __str__(self) -> str:
        return " and ".join(f'{one.kind} "{one.phrase}" in {one.target}' for one in self.changes)

    def to_dict(self) -> dict[str, Any]:
        changes = [{"kind": c.kind, "phrase": c.phrase, "target": c.target} for c in self.changes]
        fixes, breaks = (
            [{"place": e.place, "text": e.text} for e in them] for them in (self.fixes, self.breaks)
        )
        return {"changes": changes, "pays": self.pays, "fixes": fixes, "breaks": breaks}


def edited(frames_file: Path, changes: Iterable[Change]) -> Edits:
    edits = Edits(frames_file)
    for change in changes:
        change.make(edits)
    return edits


class Gap(NamedTuple):
    """A value, or else a frame, that a sentence should have got."""

    sentence: Sentence
    value: Value | None
    frame: str = ""


class _Judge(NamedTuple):
    sentence: Sentence
    errors: Callable[[Parser], int]


class Trials:
    def __init__(self, bench: Bench, sentences: Sequence[Sentence]) -> None:
        self._frames_file, self._parser = bench.path, bench.parser
        self._targets = Targets(bench.domain)
        self._articles = bench.domain.articles
        self._sentences = sentences
        self._accepted: list[Change] = []
        self._judges: dict[str, list[_Judge]] = defaultdict(list)
        """By word, those of the sentences that have it."""
        self._keys = ScoredKeys(one.example.values or {} for one in sentences)
        judges = [_Judge(one, partial(self._errors, one.example)) for one in sentences]
        suite = default_suite(bench.path)
        for case in read_suite(suite)[1] if suite.is_file() else ():
            example = Example(str(case.item.place), case.record.get("text", ""))
            if case.expected is not None:
                judges.append(_Judge(split(example), partial(_fails, case)))
        for judge in judges:
            for word in set(judge.sentence.words):
                self._judges[word].append(judge)

    def mistakes(self) -> list[tuple[Sentence, Mistake]]:
        found = ((one, self._mistake(one.example, self._parser)) for one in self._sentences)
        return [(sentence, mistake) for sentence, mistake in found if mistake]

    def gaps(self) -> list[Gap]:
        gaps = [gap for sentence, mistake in self.mistakes() for gap in _gaps_in(sentence, mistake)]
        keys = [self._topic(gap) for gap in gaps]
        counts = Counter(keys)
        firsts = dict(reversed(list(zip(keys, gaps, strict=True))))
        return [firsts[key] for key, _ in counts.most_common()]

    def _topic(self, gap: Gap) -> tuple[str, Words]:
        """The same for gaps that one addition is likely to fill."""
        if not (gap.value and gap.value.span):
            return gap.frame, next(iter(self._cues_for(gap)), ())
        start, end = gap.value.span
        is_known = self._targets.knows(gap.value.name, gap.sentence.said(start, end))
        words = gap.sentence.words
        return gap.value.name, words[max(start - 2, 0) : start] if is_known else words[start:end]

    def best_for(self, gap: Gap) -> Addition | None:
        """If it pays, later trials build on it."""
        mistake = self._mistake(gap.sentence.example, self._parser)
        if not mistake or gap not in _gaps_in(gap.sentence, mistake):
            return None
        tried: list[tuple[Addition, Parser]] = []
        for candidates in self._candidates(gap):
            for changes in candidates if not any(one.pays for one, _ in tried) else ():
                tried += self._try(changes, gap.sentence.example)
        if not tried:
            return None
        best, parser = max(tried, key=lambda one: len(one[0].fixes) - 1.01 * len(one[0].breaks))
        if best.pays:
            self._accepted += best.changes
            self._parser = parser
        # One that does much more harm than good is not worth anyone's thought.
        return best if len(best.breaks) <= 2 * len(best.fixes) else None

    def _candidates(self, gap: Gap) -> list[list[tuple[Change, ...]]]:
        """In groups. A later group is tried only if nothing in the earlier ones pays."""
        sentence, value, targets = gap.sentence, gap.value, self._targets
        if not (value and value.span):
            phrases = map(" ".join, self._cues_for(gap))
            return [[(one,) for one in targets.cues(gap.frame, phrase)] for phrase in phrases]
        said = " ".join(sentence.said(*value.span).split())
        entries = (
            []
            if targets.knows(value.name, said)
            else targets.entries(value.name, value.value, said)
        )
        carriers = [
            targets.carriers(value.name, one) for one in self._carriers_for(sentence, value.span[0])
        ]
        groups: list[list[tuple[Change, ...]]] = [
            [(one,) for one in them] for them in (entries, *carriers)
        ]
        return groups + [list(product(entries[:1], them)) for them in carriers[:1]]

    def _carriers_for(self, sentence: Sentence, start: int) -> Iterator[str]:
        """The words before a value, the fewest first. A short word is tried last by itself."""
        first = max([start - 3, 0, *(end for _, end, _ in sentence.placed() if end <= start)])
        phrases = [sentence.words[at:start] for at in range(start - 1, first - 1, -1)]
        for phrase in sorted(phrases, key=lambda one: max(map(len, one)) <= _SHORT_WORD):
            if phrase[0] not in self._articles:
                yield " ".join(phrase)

    def _cues_for(self, gap: Gap) -> list[Words]:
        """The two phrases of the sentence that most surely go with the frame."""
        words = gap.sentence.words
        taken = {at for start, end, _ in gap.sentence.placed() for at in range(start, end)}
        spans = [(at, at + size) for size in (1, 2) for at in range(len(words) - size + 1)]

        def merit(phrase: Words) -> tuple[float, int, int]:
            users = [one for one, _ in self._judges[phrase[0]] if one.frames and one.find(phrase)]
            right = sum(any(name.endswith(gap.frame) for name in one.frames) for one in users)
            return -right / (len(users) + 1), len(phrase), -len(phrase[0])

        return sorted(
            dict.fromkeys(words[a:b] for a, b in spans if taken.isdisjoint(range(a, b))), key=merit
        )[:2]

    def _try(self, changes: tuple[Change, ...], wanted: Example) -> list[tuple[Addition, Parser]]:
        """Nothing, unless it does something for the sentence that it was made for."""
        try:
            edits = edited(self._frames_file, [*self._accepted, *changes])
            parser = parser_of(edits.frames_file, edits.texts)
        except GrammarError:  # As for a rule that the file does not import.
            return []
        if self._errors(wanted, parser) >= self._errors(wanted, self._parser):
            return []
        words = [word for one in changes for word in phrase_keys(one.phrase)[:1]]
        judges = {id(judge): judge for word in words for judge in self._judges[word]}
        fixes: list[Example] = []
        breaks: list[Example] = []
        for sentence, errors in judges.values():
            if gain := errors(self._parser) - errors(parser):
                (fixes if gain > 0 else breaks).append(
                    replace(sentence.example, text=sentence.text)
                )
        return [(Addition(changes, fixes, breaks), parser)]

    def _mistake(self, example: Example, parser: Parser) -> Mistake | None:
        report = evaluate(parser, [example], now=FIXED_NOW, keys=self._keys)
        return next(iter(report.mistakes), None)

    def _errors(self, example: Example, parser: Parser) -> int:
        if (mistake := self._mistake(example, parser)) is None:
            return 0
        expected, actual = mistake.expected, mistake.actual
        parts = chain(*unshared(expected.values or {}, actual.values or {}))
        wrong = len(expected.labels ^ actual.labels) + sum(one.keys().total() for one in parts)
        return wrong + (expected.frames not in (None, actual.frames))


def _fails(case: Case, parser: Parser) -> int:
    return run_case(parser, case).status != "passed"


def _gaps_in(sentence: Sentence, mistake: Mistake) -> list[Gap]:
    missing = mistake.expected.labels - mistake.actual.labels
    names = {label.name for label in missing}
    found = {(label.name, label.value.casefold()) for label in mistake.actual.labels}
    values = [
        one for _, _, one in sentence.placed() if one.name in names and one.meaning not in found
    ]
    if mistake.expected.values is not None:
        given = (simple_value(sentence, *one) for one in simple_values(mistake.actual.values))
        lacking = Counter(one.meaning for one in sentence.values)
        lacking.subtract(one.meaning for one in given)
        values = [one for _, _, one in sentence.placed() if lacking[one.meaning] > 0]
    frames = sorted(
        (mistake.expected.frames or frozenset()) - (mistake.actual.frames or frozenset())
    )
    return [
        *(Gap(sentence, one) for one in values),
        *(Gap(sentence, None, one) for one in frames),
    ]
