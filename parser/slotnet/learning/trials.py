"""Try additions to a domain.

Each candidate is really made, in memory, and the domain is compiled with it. The candidates for one
gap are compared on the sentences that have their words. The best is then judged on every sentence,
and on the domain's own test suite.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, product
from pathlib import Path
from typing import Any, NamedTuple

from slotnet.choosing.sources import best_text
from slotnet.errors import GrammarError
from slotnet.evaluation import Example, Mistake, evaluate
from slotnet.evaluation.whole_values import ScoredKeys, unshared
from slotnet.learning.edits import Edits
from slotnet.learning.nested.aligning import are_alike
from slotnet.learning.overlay import parser_of
from slotnet.learning.sentences import Sentence, Span, Value, Words, simple_value, simple_values
from slotnet.learning.targets import SYNONYM, Change, Targets
from slotnet.parser import Parser
from slotnet.words.text import phrase_keys
from slotnet.workbench.bench import FIXED_NOW, Bench
from slotnet.workbench.suite_files import Case, read_suite
from slotnet.workbench.suites import default_suite, run_case

_SHORT_WORD = 3
_MOST_GUESSES = 4
_LONGEST_GUESS = 3


@dataclass(frozen=True)
class Addition:
    changes: tuple[Change, ...]
    """An entry, a carrier or an evoking phrase; or an entry and the carrier that it needs."""
    fixes: list[Example]
    breaks: list[Example]
    """The sentences that it makes wholly right, and the sentences and tests that it makes wrong."""
    improves: list[Example]
    worsens: list[Example]
    """The sentences that are wrong either way, but have fewer errors with it, or more."""
    fails_a_test: bool
    """Whether a test of the domain's suite is among those that it breaks."""

    @property
    def pays(self) -> bool:
        """Whether it does more good than harm, fails no test, and leaves no fewer right."""
        gain = len(self.fixes) - len(self.breaks)
        is_safe = not self.fails_a_test and (gain > 0 or not self.breaks)
        return is_safe and self.helped > self.harmed

    @property
    def helped(self) -> int:
        return len(self.fixes) + len(self.improves)

    @property
    def harmed(self) -> int:
        return len(self.breaks) + len(self.worsens)

    def effects(self) -> dict[str, list[Example]]:
        """The sentences of each kind, under the name of its field."""
        return {name: getattr(self, name) for name in ("fixes", "breaks", "improves", "worsens")}

    def __str__(self) -> str:
        return " and ".join(map(str, self.changes))

    def to_dict(self) -> dict[str, Any]:
        changes = [
            {"kind": one.kind, "phrase": one.phrase, "target": one.target, "value": one.value}
            for one in self.changes
        ]
        effects = {
            name: [{"place": one.place, "text": one.text} for one in examples]
            for name, examples in self.effects().items()
        }
        return {"changes": changes, "pays": self.pays, **effects}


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


class Trials:
    def __init__(
        self, bench: Bench, examples: Sequence[Example], sentences: Sequence[Sentence]
    ) -> None:
        """`sentences` are those of the examples that can be learnt from. All the examples count."""
        self._frames_file, self._parser = bench.path, bench.parser
        self._targets = Targets(bench.domain)
        self._articles, self._common = bench.domain.articles, set(bench.tables.common_words)
        self._examples, self._sentences = examples, sentences
        self._accepted: list[Change] = []
        self._keys = ScoredKeys(one.values or {} for one in examples)
        self._with_word: dict[str, list[Sentence]] = defaultdict(list)
        for sentence in sentences:
            for word in set(sentence.words):
                self._with_word[word].append(sentence)
        suite = default_suite(bench.path)
        cases = read_suite(suite)[1] if suite.is_file() else []
        self._tests = [one for one in cases if one.expected is not None]
        self._errors = self._errors_in(examples, self._parser)
        """With the additions that were accepted so far."""

    def count_wrong(self, changes: Iterable[Change] | None = None) -> int:
        """Of the examples: with just these changes, or else with those accepted so far."""
        if changes is None:
            return len(self._errors)
        return len(self._errors_in(self._examples, self._parser_with(changes)))

    def mistakes(self) -> list[tuple[Sentence, Mistake]]:
        wrong = (one for one in self._sentences if id(one.example) in self._errors)
        found = ((one, self._mistake(one.example, self._parser)) for one in wrong)
        return [(sentence, mistake) for sentence, mistake in found if mistake]

    def gaps(self) -> list[Gap]:
        gaps = [gap for sentence, mistake in self.mistakes() for gap in _gaps_in(sentence, mistake)]
        keys = [self._topic(gap) for gap in gaps]
        counts = Counter(keys)
        firsts = dict(reversed(list(zip(keys, gaps, strict=True))))
        return [firsts[key] for key, _ in counts.most_common()]

    def _topic(self, gap: Gap) -> tuple[str, Words]:
        """The same for gaps that one addition is likely to fill."""
        if gap.value is None:
            return gap.frame, next(iter(self._cues_for(gap)), ())
        if gap.value.span is None:
            return gap.value.name, (gap.value.value, *self._guesses(gap.sentence))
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
        likeliest, parser = max(tried, key=lambda one: _merit(one[0]))
        if likeliest.changes[0].kind == SYNONYM:
            # Of "lots of" and "of", the longer reads fewer sentences by chance.
            rivals = [one for one in tried if _merit(one[0]) == _merit(likeliest)]
            likeliest, parser = max(rivals, key=lambda one: len(one[0].changes[0].phrase))
            phrase = f" {likeliest.changes[0].phrase} "
            if any(f" {one.changes[0].phrase} " not in phrase for one, _ in rivals):
                return None  # Nothing tells which of the words says the value.
        errors = self._errors_in(self._examples, parser)
        best = self._judged(likeliest.changes, parser, self._examples, errors, self._tests)
        if best.pays:
            self._accepted += best.changes
            self._targets.note(best.changes)
            self._parser, self._errors = parser, errors
        # One that does much more harm than good is not worth anyone's thought.
        return best if best.harmed <= 2 * best.helped else None

    def _candidates(self, gap: Gap) -> list[list[tuple[Change, ...]]]:
        """In groups. A later group is tried only if nothing in the earlier ones pays."""
        sentence, value, targets = gap.sentence, gap.value, self._targets
        if value is None:
            phrases = map(" ".join, self._cues_for(gap))
            return [[(one,) for one in targets.cues(gap.frame, phrase)] for phrase in phrases]
        is_canonical = not sentence.example.is_aligned
        guessed: list[tuple[Change, ...]] = [
            (one,)
            for word in (self._guesses(sentence) if is_canonical and not value.options else ())
            for one in targets.entries(value.name, value.value, word, is_canonical)
            if one.kind == SYNONYM
        ]
        if value.span is None or (
            guessed and self._is_partly_read(sentence, value.value, value.span)
        ):
            return [guessed]
        said = " ".join(sentence.said(*value.span).split())
        entries = (
            []
            if targets.knows(value.name, said)
            else targets.entries(value.name, value.value, said, is_canonical)
        )
        carriers = [
            targets.carriers(value.name, one) for one in self._carriers_for(sentence, value.span[0])
        ]
        groups: list[list[tuple[Change, ...]]] = [
            [(one,) for one in them] for them in (entries, *carriers)
        ]
        return groups + [list(product(entries[:1], them)) for them in carriers[:1]] + [guessed]

    def _skipped(self, sentence: Sentence) -> set[int]:
        starts = {span.start for span in self._parser.parse(sentence.text).skipped}
        return {at for at, (start, _) in enumerate(sentence.offsets) if start in starts}

    def _is_partly_read(self, sentence: Sentence, value: str, span: Span) -> bool:
        """Whether the words that were aligned with a value hold one that has another use."""
        read = set(range(*span)) - self._skipped(sentence)
        own = phrase_keys(value)
        return any(not any(are_alike(sentence.words[at], one) for one in own) for at in read)

    def _guesses(self, sentence: Sentence) -> list[str]:
        """The skipped words that may be a synonym of a value that is not spelt out. A common word
        may be so only beside a value that is."""
        spelt = (range(start, end) for start, end, one in sentence.placed() if one.options)
        taken = set(chain.from_iterable(spelt))
        words, free = sentence.words, self._skipped(sentence) - taken
        guessed = [
            at
            for at in sorted(free)
            if words[at] not in self._articles
            and (words[at] not in self._common or not taken.isdisjoint((at - 1, at + 1)))
        ]
        if len(guessed) > _MOST_GUESSES:
            guessed = [at for at in guessed if not taken.isdisjoint((at - 1, at + 1))]
        # A common word may be just the end of a phrase that leads up to a value.
        phrases = [
            " ".join(words[start : at + 1])
            for at in guessed
            if words[at] in self._common and at + 1 in taken
            for start in range(at - 1, at - _LONGEST_GUESS, -1)
            if free.issuperset(range(start, at)) and words[start] not in self._common
        ]
        return [words[at] for at in guessed][:_MOST_GUESSES] + phrases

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
            users = [one for one in self._with_word[phrase[0]] if one.frames and one.find(phrase)]
            right = sum(any(name.endswith(gap.frame) for name in one.frames) for one in users)
            return -right / (len(users) + 1), len(phrase), -len(phrase[0])

        return sorted(
            dict.fromkeys(words[a:b] for a, b in spans if taken.isdisjoint(range(a, b))), key=merit
        )[:2]

    def _try(self, changes: tuple[Change, ...], wanted: Example) -> list[tuple[Addition, Parser]]:
        """Nothing, unless it does something for the sentence that it was made for."""
        try:
            parser = self._parser_with([*self._accepted, *changes])
        except GrammarError:  # As for a rule that the file does not import.
            return []
        if sum(self._errors_in([wanted], parser).values()) >= self._errors[id(wanted)]:
            return []
        words = {word for one in changes for word in phrase_keys(one.phrase)[:1]}
        near = {
            id(one.example): one.example for word in sorted(words) for one in self._with_word[word]
        }
        examples = list(near.values())
        tests = [one for one in self._tests if not words.isdisjoint(phrase_keys(_text_of(one)))]
        errors = self._errors_in(examples, parser)
        return [(self._judged(changes, parser, examples, errors, tests), parser)]

    def _parser_with(self, changes: Iterable[Change]) -> Parser:
        edits = edited(self._frames_file, changes)
        return parser_of(edits.frames_file, edits.texts)

    def _judged(
        self,
        changes: tuple[Change, ...],
        parser: Parser,
        examples: Sequence[Example],
        errors: dict[int, int],
        tests: list[Case],
    ) -> Addition:
        """`parser` has the changes, and makes these `errors` in the examples."""
        failed = [
            Example(str(one.item.place), _text_of(one))
            for one in tests
            if not _passes(one, parser) and _passes(one, self._parser)
        ]
        addition = Addition(changes, [], failed, [], [], bool(failed))
        for example in examples:
            before, after = self._errors.get(id(example), 0), errors.get(id(example), 0)
            if before != after:
                better = addition.improves if after else addition.fixes
                worse = addition.worsens if before else addition.breaks
                shown = replace(example, text=example.text or best_text(example.record))
                (better if after < before else worse).append(shown)
        return addition

    def _mistake(self, example: Example, parser: Parser) -> Mistake | None:
        report = evaluate(parser, [example], now=FIXED_NOW, keys=self._keys)
        return next(iter(report.mistakes), None)

    def _errors_in(self, examples: Sequence[Example], parser: Parser) -> dict[int, int]:
        """For each example that is not wholly right, by its `id`: how many errors it has."""
        # A mistake holds a copy of its example, so the place must tell which that was.
        marked = [replace(one, place=str(id(one))) for one in examples]
        mistakes = evaluate(parser, marked, now=FIXED_NOW, keys=self._keys).mistakes
        return {int(one.expected.place): _count_errors(one) for one in mistakes}


def _merit(addition: Addition) -> tuple[bool, int, float]:
    gain = len(addition.fixes) - len(addition.breaks)
    return addition.pays, gain, addition.helped - 1.01 * addition.harmed


def _count_errors(mistake: Mistake) -> int:
    expected, actual = mistake.expected, mistake.actual
    parts = chain(*unshared(expected.values or {}, actual.values or {}))
    wrong = len(expected.labels ^ actual.labels) + sum(one.keys().total() for one in parts)
    return max(1, wrong + (expected.frames not in (None, actual.frames)))


def _text_of(case: Case) -> str:
    return str(case.record.get("text", ""))


def _passes(case: Case, parser: Parser) -> bool:
    return run_case(parser, case).status == "passed"


def _gaps_in(sentence: Sentence, mistake: Mistake) -> list[Gap]:
    missing = mistake.expected.labels - mistake.actual.labels
    names = {label.name for label in missing}
    found = {(label.name, label.value.casefold()) for label in mistake.actual.labels}
    labelled = [one for _, _, one in sentence.placed()]
    labelled += [one for one in sentence.values if one.span is None and one.value[:1].isalpha()]
    values = [one for one in labelled if one.name in names and one.meaning not in found]
    if mistake.expected.values is not None:
        given = (simple_value(sentence, *one) for one in simple_values(mistake.actual.values))
        lacking = Counter(one.meaning for one in sentence.values)
        lacking.subtract(one.meaning for one in given)
        values = [one for one in labelled if lacking[one.meaning] > 0]
    frames = sorted(
        (mistake.expected.frames or frozenset()) - (mistake.actual.frames or frozenset())
    )
    return [
        *(Gap(sentence, one) for one in values),
        *(Gap(sentence, None, one) for one in frames),
    ]
