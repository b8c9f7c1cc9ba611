"""Score parses against labelled sentences."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from slotnet.corpora.examples import Example, Label, label_key, unaligned_labels
from slotnet.errors import InputError
from slotnet.evaluation.calibration import Calibrations
from slotnet.evaluation.reading import Decoder, ReadSlot
from slotnet.iob import chunks_of, tags_over
from slotnet.parser import Parser
from slotnet.records import best_text, chosen
from slotnet.spans import Slot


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

    def add(self, is_expected: bool, is_found: bool) -> None:
        self.expected += is_expected
        self.found += is_found
        self.correct += is_expected and is_found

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
    insertions: int = 0
    deletions: int = 0
    substitutions: int = 0
    sentences_with_frames: int = 0
    right_frames: int = 0
    per_slot: dict[str, Counts] = field(default_factory=lambda: defaultdict(Counts))
    per_frame: dict[str, Counts] = field(default_factory=lambda: defaultdict(Counts))
    mistakes: list[Mistake] = field(default_factory=list)
    calibration: Calibrations = field(default_factory=Calibrations)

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
            for counts in [self.slots, self.per_slot[label.name]] if label.name else [self.slots]:
                counts.add(label in expected.labels, label in actual.labels)
        missing, extra = expected.labels - actual.labels, actual.labels - expected.labels
        substituted = _count_substitutions(missing, extra)
        self.substitutions += substituted
        self.deletions += len(missing) - substituted
        self.insertions += len(extra) - substituted
        frames_are_right = expected.frames in (None, actual.frames)
        if expected.frames is not None and actual.frames is not None:
            self.sentences_with_frames += 1
            self.right_frames += frames_are_right
            for frame in expected.frames | actual.frames:
                self.per_frame[frame].add(frame in expected.frames, frame in actual.frames)
        if missing or extra or error or not frames_are_right:
            self.mistakes.append(Mistake(expected, actual, error))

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
) -> Report:
    """Parse each example, and score the parses.

    `use` is "text", "nbest" or "1best". Labels with positions are always for the text.
    A statistical model may stand in for the parser; of an n-best list it reads the best.
    """
    report = Report()
    known = {label_key(name): name for name in parser.frame_names}
    known |= {name: name for name in parser.frame_names}
    for example in examples:
        utterance = _utterance(example, use)
        if isinstance(parser, Parser):
            actual, error = _parsed(
                parser, {"now": now, "method": method}, report, example, utterance
            )
        else:
            actual, error = _decoded(parser, example, utterance)
        report.add(_in_domain_terms(example, known), actual, error)
    return report


_Outcome = tuple[Example, str | None]


def _parsed(
    parser: Parser, options: Any, report: Report, like: Example, utterance: Any
) -> _Outcome:
    (parse,) = parser.parse_many([utterance], **options)
    report.calibration.add(parse, like)
    frames = [(frame.name, frame.slots) for frame in parse.frames]
    return _as_example(parse.text, frames, like), parse.error


def _decoded(model: Decoder, like: Example, utterance: Any) -> _Outcome:
    text = like.text
    try:
        text = utterance if isinstance(utterance, str) else best_text(utterance)
        return _as_example(text, list(model.decode(text).frames.items()), like), None
    except InputError as error:
        return _as_example(text, [], like), str(error)


def _utterance(example: Example, use: str) -> str | Mapping[str, Any]:
    if not example.record:
        return example.text
    if example.is_aligned:
        return {**example.record, "text": example.text}
    return chosen(example.record, use)


def in_order(labels: Iterable[Label]) -> list[Label]:
    """Labels as they come in the sentence, or by name if they have no positions."""
    return sorted(labels, key=lambda label: (label.tokens or (), label.frame or "", label[:2]))


def _in_domain_terms(example: Example, known: Mapping[str, str]) -> Example:
    """Spell its frames as the domain does, without the corpus's prefix, as in `corpus_frame`."""
    if example.frames is None or not example.is_aligned:
        return example

    def own(name: str) -> str:
        short = name.partition("_")[2]
        spellings = name, label_key(name), short, label_key(short)
        return next((known[one] for one in spellings if one in known), name)

    frames = frozenset(map(own, example.frames))
    return Example(example.place, example.text, frames, example.labels, example.is_aligned)


def _as_example(
    text: str, frames: Sequence[tuple[str, Sequence[Slot | ReadSlot]]], like: Example
) -> Example:
    if like.is_aligned:
        tokens = text.split()
        spans = [(slot.name, slot.start, slot.end) for _, slots in frames for slot in slots]
        labels = [
            Label(name, " ".join(tokens[start:end]), (start, end))
            for name, start, end in chunks_of(tags_over(text, spans))
        ]
    else:
        labels = [
            label
            for frame, slots in frames
            for label in unaligned_labels(frame, [(slot.name, slot.value) for slot in slots])
        ]
    names = frozenset(name for name, _ in frames)
    return Example(like.place, text, names, frozenset(labels), like.is_aligned)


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
