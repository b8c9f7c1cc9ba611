"""He and Young's Hidden Vector State model: it learns from labels that have no positions."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from slotnet.corpora.examples import Example
from slotnet.evaluation.reading import Reading, ReadSlot
from slotnet.learning.common_rules import find_computed_values, pauses
from slotnet.learning.hvs.aligning import place_values
from slotnet.learning.hvs.model import Model, load, model_of
from slotnet.learning.hvs.training import Progress, Trainer
from slotnet.learning.sentences import Misfit, Sentence, read_sentences

__all__ = ["Alignment", "Model", "align", "load", "train"]


class Alignment(NamedTuple):
    readings: list[Reading]
    """For each sentence, its labels with their words."""
    misfits: list[Misfit]


def train(
    examples: Iterable[Example],
    *,
    language: str = "en",
    on_progress: Progress | None = None,
) -> Model:
    """Train on frames and slot values alone. Any positions in the examples are withheld."""
    misfits: list[Misfit] = []
    sentences = _without_positions(examples, language, misfits)
    align_sentences(sentences, language, misfits, on_progress)
    # Once the values have their words, the other concepts are estimated again without those.
    for sentence in sentences:
        sentence.values = [replace(one, options=[(a, b)]) for a, b, one in sentence.placed()]
    trainer = Trainer(sentences)
    trainer.train(on_progress)
    model = model_of(trainer, sentences, pauses(language))
    model.misfits = misfits
    return model


def align(
    examples: Iterable[Example], *, language: str = "en", on_progress: Progress | None = None
) -> Alignment:
    """Find the words that say each label, by training on these examples."""
    misfits: list[Misfit] = []
    sentences = _without_positions(examples, language, misfits)
    align_sentences(sentences, language, misfits, on_progress)
    return Alignment(list(map(_reading, sentences)), misfits)


def align_sentences(
    sentences: Sequence[Sentence],
    language: str,
    misfits: list[Misfit],
    on_progress: Progress | None,
) -> None:
    find_computed_values(sentences, language)
    trainer = Trainer(sentences)
    trainer.train(on_progress)
    place_values(trainer, sentences, misfits)


def _without_positions(
    examples: Iterable[Example], language: str, misfits: list[Misfit]
) -> list[Sentence]:
    sentences = read_sentences(examples, pauses(language), misfits)
    for sentence in sentences:
        for start, end, value in sentence.placed():
            value.span, value.options = None, sentence.find(sentence.words[start:end])
        # Their order would give the positions away.
        sentence.values.sort(key=lambda value: value.meaning)
    return sentences


def _reading(sentence: Sentence) -> Reading:
    frames: dict[str, list[ReadSlot]] = {frame: [] for frame in sentence.frames}
    for start, end, value in sentence.placed():
        slot = sentence.slot(value.name, value.value or None, start, end)
        frames[value.frame or sentence.frames[0]].append(slot)
    return Reading(sentence.text, frames)
