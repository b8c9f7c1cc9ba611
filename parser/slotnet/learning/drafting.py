"""Learn a domain from labelled sentences, from the first step to the last."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from slotnet.choosing.sources import HEARD_KEYS
from slotnet.errors import InputError
from slotnet.evaluation import Example, Report, evaluate
from slotnet.learning.common_rules import pauses
from slotnet.learning.cues import learn_cues
from slotnet.learning.gathering import gathered_slots
from slotnet.learning.hvs import align_sentences
from slotnet.learning.hvs.training import Progress
from slotnet.learning.layout import FRAMES_FILE, lay_out
from slotnet.learning.nested import draft_files, needs_structure
from slotnet.learning.overlay import domain_of, parser_of
from slotnet.learning.sentences import Misfit, Sentence, read_sentences
from slotnet.learning.slots import SlotLearner
from slotnet.learning.tidying import merge_lists, settle_ties
from slotnet.learning.word_classes import SlotKey
from slotnet.parser import Parser
from slotnet.support.writing import write_files
from slotnet.workbench.bench import FIXED_NOW
from slotnet.workbench.outlines import outline
from slotnet.workbench.suite_files import new_case
from slotnet.workbench.suites import default_suite

_CAUTIONS = (2, 1, 0.7)
"""What a wrong match weighs against a right one, in each round. Sure patterns are found first."""
_TESTS_OF_EACH = 2
_STEPS = len(_CAUTIONS) + 3
_SAMPLE = 1000
_MOST_REJECTED = 0.01
_NO_REJECTION = """
# The draft knows too few words to tell its own sentences from others. Drop this once it has grown.
rejection: none
"""
_SUITE_HEADING = "# Examples that the draft gets right: some for each frame and each slot.\n"


@dataclass(frozen=True)
class Draft:
    files: dict[str, str]
    """The text of each, by its path in the domain's folder."""
    parser: Parser
    report: Report
    """Its scores on the examples that it was learnt from. Those on new sentences are lower."""
    misfits: list[Misfit]

    def save(self, folder: str | os.PathLike[str], *, overwrite: bool = False) -> Path:
        """Returns the frames file. With `overwrite`, only files of the same names are replaced."""
        check_folder(Path(folder), overwrite)
        try:
            write_files(self.files, Path(folder))
        except OSError as error:
            raise InputError(f"cannot write in '{folder}': {error.strerror}") from None
        return Path(folder, FRAMES_FILE)


def check_folder(folder: Path, overwrite: bool) -> None:
    """For refusing before long work, not after it."""
    try:
        if os.path.lexists(folder) and not folder.is_dir():
            raise InputError(f"'{folder}' exists and is no folder; choose another name")
        if folder.is_dir() and any(folder.iterdir()) and not overwrite:
            raise InputError(f"'{folder}' exists already; choose another, or add --overwrite")
    except OSError as error:
        raise InputError(f"cannot write in '{folder}': {error.strerror}") from None


def learn(
    examples: Iterable[Example], *, language: str = "en", on_progress: Progress | None = None
) -> Draft:
    """A first domain for these sentences. The same examples always give the same files."""
    progress = on_progress or (lambda done, total: None)
    misfits: list[Misfit] = []
    sentences = read_sentences(examples, pauses(language), misfits)
    if needs_structure(sentences):
        sentences = _with_values(sentences, misfits)
        progress(1, _STEPS)
        files = draft_files(sentences, language, misfits, partial(_count_wrong, sentences))
    else:
        files = _flat_files(sentences, language, misfits, progress)
    parser = _parser_for(files)
    if _turns_away_its_own(parser, sentences):
        files[FRAMES_FILE] += _NO_REJECTION
        parser = _parser_for(files)
    report = evaluate(parser, (one.example for one in sentences), now=FIXED_NOW)
    files = {default_suite(Path(FRAMES_FILE)).name: _suite(parser, sentences, report), **files}
    progress(_STEPS, _STEPS)
    return Draft(files, parser, report, misfits)


def _with_values(sentences: Sequence[Sentence], misfits: list[Misfit]) -> list[Sentence]:
    message = "left out, since other lines have nested values and it has none"
    examples = (one.example for one in sentences)
    misfits += [Misfit(one.place, message) for one in examples if one.values is None]
    return [one for one in sentences if one.example.values is not None]


def _count_wrong(sentences: Sequence[Sentence], files: Mapping[str, str]) -> int:
    examples = (one.example for one in _sample(sentences))
    return len(evaluate(_parser_for(files), examples, now=FIXED_NOW).mistakes)


def _sample(sentences: Sequence[Sentence]) -> Sequence[Sentence]:
    return sentences[:: 1 + len(sentences) // _SAMPLE]


def _flat_files(
    sentences: Sequence[Sentence], language: str, misfits: list[Misfit], progress: Progress
) -> dict[str, str]:
    if unaligned := [one for one in sentences if not one.example.is_aligned]:
        align_sentences(unaligned, language, misfits, None)
    for value in (value for one in unaligned for value in one.values if value.is_doubtful):
        value.span = None
    learner = SlotLearner(sentences, language)
    for done, caution in enumerate(_CAUTIONS):
        progress(done + 1, _STEPS)
        if done:
            learner.correct(_slots_found(_as_if_unseen(learner, language), learner))
        learner.learn(caution, is_last=done == len(_CAUTIONS) - 1)
    learner.fence_wildcards()
    progress(_STEPS - 2, _STEPS)
    unevoked = partial(_frames_without_cues, learner, language)
    cues = learn_cues(sentences, learner.phrases, learner.frames, unevoked, language)
    progress(_STEPS - 1, _STEPS)
    merge_lists(learner, cues)
    settle_ties(learner, domain_of(*_in_memory(lay_out(learner, cues, language))))
    return lay_out(learner, cues, language, gathered=gathered_slots(learner, language))


def _in_memory(files: Mapping[str, str]) -> tuple[Path, dict[Path, str]]:
    folder = Path("<draft>")
    return folder / FRAMES_FILE, {folder / name: text for name, text in files.items()}


def _parser_for(files: Mapping[str, str]) -> Parser:
    return parser_of(*_in_memory(files))


def _turns_away_its_own(parser: Parser, sentences: Sequence[Sentence]) -> bool:
    """Each sentence is tried as if it were new: the words that only it has are made unknown.

    Rejection stays if the examples have more sentences with no frame than it would lose.
    """
    counts = Counter(word for one in sentences for word in set(one.words))
    texts = [
        " ".join(word + "qx" * (counts[word] == 1 and word.isalpha()) for word in one.words)
        for one in _sample(sentences)
        if one.frames
    ]
    rejected = sum(parse.rejection is not None for parse in parser.parse_many(texts))
    return rejected > max(_MOST_REJECTED * len(texts), len(_sample(sentences)) - len(texts))


def _suite(parser: Parser, sentences: Sequence[Sentence], report: Report) -> str:
    wrong = {mistake.expected.place for mistake in report.mistakes}
    right = {one.text: one for one in sentences if one.example.place not in wrong}
    tested: Counter[object] = Counter()
    cases = []
    for sentence in sorted(right.values(), key=lambda one: abs(len(one.words) - 7)):
        topics = {sentence.frames, *((one.name, bool(one.value)) for one in sentence.values)}
        if any(tested[topic] < _TESTS_OF_EACH for topic in topics) and sentence.text.isprintable():
            tested.update(topics)
            given = _record(sentence).items()
            record = {key: one for key, one in given if one and key not in HEARD_KEYS}
            (parse,) = parser.parse_many([record], now=FIXED_NOW)
            cases.append((sentence.frames, new_case(record, outline(parse))))
    return "\n".join([_SUITE_HEADING, *(case for _, case in sorted(cases))])


def _as_if_unseen(learner: SlotLearner, language: str) -> Parser:
    """With no entry that was seen only once, each sentence is parsed much as a new one would be."""
    return _parser_for(lay_out(learner, {}, language, least_count=2))


def _frames_without_cues(learner: SlotLearner, language: str) -> list[set[str]]:
    parses = _as_if_unseen(learner, language).parse_many(map(_record, learner.sentences))
    return [{frame.name for frame in parse.frames} for parse in parses]


def _record(sentence: Sentence) -> dict[str, object]:
    return {**sentence.example.record, "text": sentence.text}


def _slots_found(parser: Parser, learner: SlotLearner) -> dict[SlotKey, list[tuple[int, int]]]:
    """The positions of each slot's values, when every sentence is given its right frames."""
    found = defaultdict(list)
    known = set(parser.frame_names)
    firsts = learner.phrases.first_position.tolist()
    for sentence, first in zip(learner.sentences, firsts, strict=False):
        frames = [frame for frame in sentence.frames if frame in known]
        (parse,) = parser.parse_many([sentence.text], frames=frames or None)
        for slot in (slot for frame in parse.frames for slot in frame.slots):
            if span := sentence.span_of(slot.start, slot.end):
                key = slot.name.partition(".")[0], slot.value is not None or bool(slot.error)
                found[key].append((first + span[0], first + span[1]))
    return found
