"""Measures that need no grader, only reference translations."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from slotnet.corpora.examples import Example
from slotnet.errors import InputError
from slotnet.evaluation.metrics import Counts
from slotnet.parser import Parser
from slotnet.results import Parse
from slotnet.support.extras import needing_extra
from slotnet.translation.samples import METHODS, translated
from slotnet.translation.translator import Translator
from slotnet.values.forms import shown


class Measures(NamedTuple):
    """In percent, over the utterances that have a reference."""

    method: str
    utterances: int
    translated: float
    same_frames: float
    """The source and its reference have the same frames, and at least one."""
    same_slots: float
    """And the same slots and values in each."""
    slot_f1: float
    chrf: float


def measure(translator: Translator, target: Parser, samples: Iterable[Example]) -> list[Measures]:
    """`target` parses the references, always by its default method."""
    with needing_extra("grade"):
        from sacrebleu.metrics.chrf import CHRF

    paired = [sample for sample in samples if sample.reference]
    if not paired:
        raise InputError(f"no utterance has a 'reference' or an '{translator.target}' to go by")
    references = [str(sample.reference) for sample in paired]
    expected = [_content(parse) for parse in target.parse_many(references)]
    rows = []
    for method in METHODS:
        results = [translated(translator, sample, method) for sample in paired]
        slots, same_frames, same_slots = Counts(), 0, 0
        for result, (wanted_frames, wanted) in zip(results, expected, strict=True):
            frames, found = _content(result.parse)
            same_frames += bool(frames) and frames == wanted_frames
            same_slots += bool(frames) and frames == wanted_frames and found == wanted
            slots.expected += wanted.total()
            slots.found += found.total()
            slots.correct += (wanted & found).total()
        texts = [result.text or "" for result in results]
        counts = sum(map(bool, texts)), same_frames, same_slots
        shares = [100 * count / len(paired) for count in counts]
        chrf = CHRF().corpus_score(texts, [references]).score
        rows.append(Measures._make([method, len(paired), *shares, 100 * slots.f1, chrf]))
    return rows


def _content(parse: Parse) -> tuple[list[str], Counter[tuple[int, str, str]]]:
    slots = Counter(
        (index, slot.name, shown(slot.value))
        for index, frame in enumerate(parse.frames)
        for slot in frame.slots
    )
    return [frame.name for frame in parse.frames], slots
