"""Score parses against labelled sentences."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import chain, filterfalse, islice, starmap
from operator import and_, attrgetter
from typing import Any, NamedTuple

from slotnet.choosing.sources import best_text, chosen
from slotnet.corpora.examples import Example, Label, aligned_labels, label_key, unaligned_labels
from slotnet.corpora.wanted import wanted_by
from slotnet.errors import InputError
from slotnet.evaluation.calibration import Calibrations
from slotnet.evaluation.reading import Decoder, ReadFrame
from slotnet.evaluation.whole_values import Part, ScoredKeys, unshared
from slotnet.formats.iob import chunks_over
from slotnet.parser import Parser
from slotnet.results import NEGATED_PREFIX, Frame, Parse

_BATCH_SIZE = 128
"""Each step is taken for a whole batch, so that its code stays in the processor's cache."""
_NAME, _IS_GOOD = attrgetter("name"), attrgetter("is_good")
_Frames = Sequence[Frame | ReadFrame]
_Renaming = Callable[[frozenset[str]], frozenset[str]]
_Outcome = tuple[str, _Frames, str | None]
"""An outcome has the text that was read, its frames, and why it was refused."""


def _share(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


@dataclass
class Counts:
    """How many things were expected, how many were found, and how many of those were right."""

    expected: int = 0
    found: int = 0
    correct: int = 0

    @property
    def precision(self) -> float:
        return _share(self.correct, self.found)

    @property
    def recall(self) -> float:
        return _share(self.correct, self.expected)

    @property
    def f1(self) -> float:
        return _share(2 * self.correct, self.expected + self.found)

    def add(self, is_expected: bool, is_found: bool, times: int = 1) -> None:
        self.expected += is_expected * times
        self.found += is_found * times
        self.correct += (is_expected and is_found) * times

    def to_dict(self) -> dict[str, float]:
        return {"precision": self.precision, "recall": self.recall, "f1": self.f1, **vars(self)}


@dataclass(frozen=True)
class Mistake:
    """A sentence whose parse is not what its labels say."""

    expected: Example
    actual: Example
    error: str | None = None
    """Why the sentence could not be parsed at all."""

    def to_dict(self) -> dict[str, Any]:
        def side(example: Example) -> dict[str, Any]:
            if example.values is not None:
                return {"frames": sorted(example.frames or ()), "values": example.values}
            slots = [label._asdict() for label in in_order(example.labels)]
            return {"frames": sorted(example.frames or ()), "slots": slots}

        mistake = {"place": self.expected.place, "text": self.expected.text}
        sides = {"expected": side(self.expected), "actual": side(self.actual)}
        return {**mistake, **sides, **({"error": self.error} if self.error else {})}


@dataclass
class Report:
    """The scores of a parser on a corpus. Rates are shares from 0 to 1."""

    sentences: int = 0
    slots: Counts = field(default_factory=Counts)
    good: Counts | None = None
    """Of the sentences: wholly right as `expected`, Good as `found`, and both as `correct`."""
    insertions: int = 0
    deletions: int = 0
    substitutions: int = 0
    sentences_with_frames: int = 0
    right_frames: int = 0
    per_slot: dict[str, Counts] = field(default_factory=lambda: defaultdict(Counts))
    per_frame: dict[str, Counts] = field(default_factory=lambda: defaultdict(Counts))
    mistakes: list[Mistake] = field(default_factory=list)
    calibration: Calibrations = field(default_factory=Calibrations)
    with_values: Report | None = None
    """If the corpus gives `values`: the scores on the sentences that have one or are given one."""

    @property
    def slot_error_rate(self) -> float:
        """Inserted, deleted and substituted slots, over the slots expected."""
        errors = self.insertions + self.deletions + self.substitutions
        return errors / max(self.slots.expected, 1)

    @property
    def frame_accuracy(self) -> float | None:
        """The share of sentences with the right set of frames, if frames are labelled."""
        return (
            self.right_frames / self.sentences_with_frames if self.sentences_with_frames else None
        )

    @property
    def slsa(self) -> float:
        """Sentence-level semantic accuracy: the share whose frames and slots are all right."""
        return _share(self.sentences - len(self.mistakes), self.sentences)

    def add(self, expected: Example, actual: Example, error: str | None = None) -> None:
        """Count one sentence."""
        self.sentences += 1
        for label in expected.labels | actual.labels:
            self._add_slot(label.name, label in expected.labels, label in actual.labels)
        missing, extra = expected.labels - actual.labels, actual.labels - expected.labels
        substituted = _count_substitutions(missing, extra)
        self.substitutions += substituted
        self.deletions += len(missing) - substituted
        self.insertions += len(extra) - substituted
        if not self._add_frames(expected, actual) or missing or extra or error:
            self.mistakes.append(Mistake(expected, actual, error))

    def add_values(self, expected: Example, actual: Example, error: str | None = None) -> bool:
        """Count one sentence by its values, each simple one as a slot. Returns if it is right."""
        self.sentences += 1
        wanted, found = expected.values or {}, actual.values or {}
        missing, extra = (
            sum(map(Part.keys, parts), Counter[str]()) for parts in unshared(wanted, found)
        )
        right = Part((), wanted).keys() - missing
        for key in right | missing | extra:
            self._add_slot(key, True, True, right[key])
            self._add_slot(key, True, False, missing[key])
            self._add_slot(key, False, True, extra[key])
        self.substitutions += (missing & extra).total()
        self.deletions += (missing - extra).total()
        self.insertions += (extra - missing).total()
        is_right = self._add_frames(expected, actual) and not (missing or extra or error)
        if not is_right:
            self.mistakes.append(Mistake(expected, actual, error))
        return is_right

    def _add_frames(self, expected: Example, actual: Example) -> bool:
        are_right = expected.frames in (None, actual.frames)
        if expected.frames is not None and actual.frames is not None:
            self.sentences_with_frames += 1
            self.right_frames += are_right
            for frame in expected.frames | actual.frames:
                self.per_frame[frame].add(frame in expected.frames, frame in actual.frames)
        return are_right

    def add_right(self, labels: list[frozenset[Label]], frames: list[frozenset[str]]) -> None:
        """Count many wholly right sentences at once. `frames` has those that are labelled."""
        self.sentences += len(labels)
        self.sentences_with_frames += len(frames)
        self.right_frames += len(frames)
        for name, times in Counter(map(_NAME, chain.from_iterable(labels))).items():
            self._add_slot(name, True, True, times)
        for name, times in Counter(chain.from_iterable(frames)).items():
            self.per_frame[name].add(True, True, times)

    def add_judged(self, are_good: list[bool], are_right: list[bool]) -> None:
        if are_good:  # A statistical model has no doubts.
            self.good = self.good or Counts()
            self.good.expected += sum(are_right)
            self.good.found += sum(are_good)
            self.good.correct += sum(map(and_, are_good, are_right))

    def _add_slot(self, name: str, is_expected: bool, is_found: bool, times: int = 1) -> None:
        self.slots.add(is_expected, is_found, times)
        if name:  # A label with none stands for a frame with no slots.
            self.per_slot[name].add(is_expected, is_found, times)

    def judgement(self) -> dict[str, float] | None:
        """The share of parses that are Good; of those that are right; and the reverse."""
        if self.good is None:
            return None
        return {
            "good": _share(self.good.found, self.sentences),
            "right_among_good": self.good.precision,
            "good_among_right": self.good.recall,
        }

    def _exact_match(self) -> dict[str, Any]:
        some = self.with_values
        if some is None:
            return {}
        figures = {"sentences": some.sentences, "exact_match": some.slsa}
        return {"exact_match": self.slsa, "with_values": figures | (some.judgement() or {})}

    def to_dict(self) -> dict[str, Any]:
        return {
            "sentences": self.sentences,
            "slot_precision": self.slots.precision,
            "slot_recall": self.slots.recall,
            "slot_f1": self.slots.f1,
            "slot_error_rate": self.slot_error_rate,
            "insertions": self.insertions,
            "deletions": self.deletions,
            "substitutions": self.substitutions,
            "frame_accuracy": self.frame_accuracy,
            "slsa": self.slsa,
            **(self.judgement() or {}),
            **self._exact_match(),
            "per_slot": {name: self.per_slot[name].to_dict() for name in sorted(self.per_slot)},
            "per_frame": {name: self.per_frame[name].to_dict() for name in sorted(self.per_frame)},
            **({"calibration": self.calibration.to_dict()} if self.calibration else {}),
            "mistakes": [mistake.to_dict() for mistake in self.mistakes],
        }


def evaluate(
    parser: Parser | Decoder,
    examples: Iterable[Example],
    *,
    use: str = "text",
    now: Any = None,
    method: str | None = None,
    keys: ScoredKeys | None = None,
) -> Report:
    """Parse each example, and score the parses.

    `use` is "text", "nbest" or "1best". Labels with positions are always for the text.
    A statistical model may stand in for the parser; of an n-best list it reads the best.
    `keys` are those of `values` to score, if the examples are only a part of their corpus.
    """
    report = Report()
    names = [prefix + name for prefix in (NEGATED_PREFIX, "") for name in parser.frame_names]
    known = {label_key(name): name for name in names} | {name: name for name in names}
    own_names = cache(partial(_in_domain_terms, known))
    valued: list[_Valued] = []
    waiting = iter(examples)
    while batch := list(islice(waiting, _BATCH_SIZE)):
        utterances = [_utterance(one, use) if one.record else one.text for one in batch]
        if isinstance(parser, Parser):
            parses = list(parser.parse_many(utterances, now=now, method=method))
            if any(map(_has_values, batch)):
                pairs = list(zip(batch, parses, strict=True))
                valued += [_valued(*pair, own_names) for pair in pairs if _has_values(pair[0])]
                parses = [parse for example, parse in pairs if not _has_values(example)]
                batch = list(filterfalse(_has_values, batch))
            outcomes: list[_Outcome] = [(one.text, one.frames, one.error) for one in parses]
            are_good = list(map(_IS_GOOD, parses))
            for parse, example in zip(parses, batch, strict=True):
                if example.record:  # Only an n-best list gives confidences.
                    report.calibration.add(parse, example)
        elif example_with_values := next(filter(_has_values, batch), None):
            fault = "a statistical model gives no nested values; score it on 'tags' or 'frames'"
            raise InputError(f"{example_with_values.place}: {fault}")
        else:
            outcomes = list(map(partial(_decoded, parser), batch, utterances))
            are_good = []
        are_right = _score(report, batch, outcomes, own_names)
        report.add_judged(are_good, are_right)
    if valued:
        _score_values(report, valued, keys or ScoredKeys(v.expected.values or {} for v in valued))
    return report


class _Valued(NamedTuple):
    """A sentence with `values` waits until all of the corpus's keys are known."""

    expected: Example
    actual: Example
    error: str | None
    is_good: bool


def _has_values(example: Example) -> bool:
    return example.values is not None


def _valued(example: Example, parse: Parse, own_names: _Renaming) -> _Valued:
    names = frozenset(map(_NAME, parse.frames))
    actual = Example(example.place, parse.text, names, values=wanted_by(parse))
    expected = replace(example, frames=example.frames and own_names(example.frames))
    return _Valued(expected, actual, parse.error, parse.is_good)


def _score_values(report: Report, sentences: list[_Valued], keys: ScoredKeys) -> None:
    report.with_values = Report()
    for sentence in sentences:
        expected, actual = (
            replace(one, values=keys.part_of(one.values or {})) for one in sentence[:2]
        )
        has_value = expected.values or actual.values
        for one in [report, report.with_values] if has_value else [report]:
            one.add_judged([sentence.is_good], [one.add_values(expected, actual, sentence.error)])


def _score(
    report: Report,
    examples: list[Example],
    outcomes: list[_Outcome],
    own_names: _Renaming,
) -> list[bool]:
    """Returns whether each is wholly right."""
    right_labels, right_frames, are_right = [], [], []
    for example, (text, frames, error) in zip(examples, outcomes, strict=True):
        wanted, names = example.frames, frozenset(map(_NAME, frames))
        if example.is_aligned:
            wanted = wanted and own_names(wanted)
            labels = _aligned(text, frames, example)
        else:
            labels = _unaligned(frames)
        is_same = labels is example.labels or labels == example.labels
        are_right.append(is_same and not error and wanted in (None, names))
        if not are_right[-1]:
            actual = Example(example.place, text, names, labels, example.is_aligned)
            report.add(replace(example, frames=wanted), actual, error)
        else:
            right_labels.append(labels)
            if wanted is not None:
                right_frames.append(names)
    report.add_right(right_labels, right_frames)
    return are_right


def _decoded(model: Decoder, example: Example, utterance: Any) -> _Outcome:
    text = example.text
    try:
        text = utterance if isinstance(utterance, str) else best_text(utterance)
        return text, list(starmap(ReadFrame, model.decode(text).frames.items())), None
    except InputError as error:
        return text, [], str(error)


def _utterance(example: Example, use: str) -> Mapping[str, Any]:
    if example.is_aligned:
        return {**example.record, "text": example.text}
    return chosen(example.record, use)


def in_order(labels: Iterable[Label]) -> list[Label]:
    """Labels as they come in the sentence, or by name if they have no positions."""
    return sorted(labels, key=lambda label: (label.tokens or (), label.frame or "", label[:2]))


def _in_domain_terms(known: Mapping[str, str], frames: frozenset[str]) -> frozenset[str]:
    """Spell frames as the domain does, without the corpus's prefix, as in `corpus_frame`."""

    def own(name: str) -> str:
        short = name.partition("_")[2]
        spellings = name, label_key(name), short, label_key(short)
        return next((known[one] for one in spellings if one in known), name)

    return frozenset(map(own, frames))


def _aligned(text: str, frames: _Frames, like: Example) -> frozenset[Label]:
    """Slots that lie just where the example's do have its labels, so none need be made."""
    slots = frames[0].slots if len(frames) == 1 else [s for one in frames for s in one.slots]
    chunks = chunks_over(text, slots)
    if set(chunks) == {(name, at[0], at[1]) for name, _, at, _ in like.labels if at}:
        return like.labels
    return aligned_labels(text.split(), chunks)


def _unaligned(frames: _Frames) -> frozenset[Label]:
    return frozenset(
        label
        for frame in frames
        for label in unaligned_labels(frame.name, [(slot.name, slot.value) for slot in frame.slots])
    )


def _count_substitutions(missing: frozenset[Label], extra: frozenset[Label]) -> int:
    """Pair each missing slot with an extra one over the same words, or else of the same name."""
    unpaired, spare = in_order(missing), in_order(extra)
    for is_pair in _overlap, _same_name:
        for label in list(unpaired):
            partner = next((other for other in spare if is_pair(label, other)), None)
            if partner is not None:
                unpaired.remove(label)
                spare.remove(partner)
    return len(missing) - len(unpaired)


def _overlap(a: Label, b: Label) -> bool:
    return bool(a.tokens and b.tokens and a.tokens[0] < b.tokens[1] and b.tokens[0] < a.tokens[1])


def _same_name(a: Label, b: Label) -> bool:
    return a.name == b.name
