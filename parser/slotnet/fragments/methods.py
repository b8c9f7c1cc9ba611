"""Train a detector by any method, and keep it in a file."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from slotnet.errors import InputError
from slotnet.fragments.baselines import LexiconBaseline, OneLetterBaseline
from slotnet.fragments.scores import Detector, Scores, folds
from slotnet.fragments.transcripts import Sentence
from slotnet.grammar.files import Files
from slotnet.support.bundled import GRAMMARS
from slotnet.support.extras import needing_extra
from slotnet.support.model_files import read_model, write_model
from slotnet.words.fragment_model import KIND
from slotnet.words.tokens import word_of

BUNDLED = GRAMMARS / "common" / "en" / "fragments.model"
BEST = "stacked"
TUNABLE = ("ib1", "ripper")
_CLASSES = {
    "lexicon": "fragments.baselines.LexiconBaseline",
    "one-letter": "fragments.baselines.OneLetterBaseline",
    "ib1": "fragments.ib1.IB1",
    "ripper": "fragments.ripper.Ripper",
    "linear": "words.fragment_model.LinearDetector",
    "stacked": "fragments.stacked.StackedDetector",
}
METHODS = tuple(_CLASSES)
Progress = Callable[[int, int], None]


class Model(NamedTuple):
    method: str
    detector: Detector

    def tag(self, sentences: Sequence[Sequence[str]]) -> list[list[int]]:
        """1 for each fragment among the tokens of each sentence. Their punctuation is ignored."""
        if any(isinstance(tokens, str) for tokens in sentences):
            raise InputError("tag takes a list of tokens for each sentence: [text.split()]")
        return self.detector.tag([list(map(word_of, tokens)) for tokens in sentences])

    def evaluate(self, sentences: Sequence[Sentence]) -> Scores:
        return Scores().count(self.detector, sentences)

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        write_model(path, KIND, self.method, self.detector.to_data(), overwrite)


def _class_of(method: str) -> Any:
    module, _, name = _CLASSES[method].rpartition(".")
    with needing_extra("train"):
        return getattr(import_module(f"slotnet.{module}"), name)


def load(path: str | os.PathLike[str] | None = None) -> Model:
    """A model from a file; by default the English one that is bundled."""
    with read_model(BUNDLED if path is None else path, KIND) as (method, data):
        return Model(method, _class_of(method).from_data(data))


def pauses_of(language: str) -> list[str]:
    """The hesitations of a bundled language, which two methods have a feature for."""
    from slotnet.grammar.yaml_nodes import read_yaml

    paths = {path.parent.name: path for path in GRAMMARS.glob("common/*/language.yaml")}
    if language not in paths:
        raise InputError(f"no language named '{language}'; use one of: {', '.join(sorted(paths))}")
    keys = {key.text: value for key, value in read_yaml(Files().read(paths[language])).pairs()}
    return [item.text for key in ("hesitations", "fillers") for item in keys[key].items()]


def tune(
    sentences: Sequence[Sentence],
    method: str,
    *,
    language: str = "en",
    on_progress: Progress | None = None,
) -> Any:
    """The settings that iterative deepening finds, to give to `train`."""
    if method not in TUNABLE:
        raise InputError(f"only {' and '.join(TUNABLE)} have settings to tune")
    with needing_extra("train"):
        from slotnet.fragments.deepening import deepen
    return deepen(method, sentences, pauses_of(language), on_progress or (lambda done, total: None))


def train(
    sentences: Sequence[Sentence], method: str = BEST, *, settings: Any = None, language: str = "en"
) -> Model:
    if method not in METHODS:
        raise InputError(f"no method named '{method}'; use one of: {', '.join(METHODS)}")
    if not any(1 in sentence.fragment for sentence in sentences):
        raise InputError("the sentences have no fragments to learn from")
    if method == "one-letter":
        return Model(method, OneLetterBaseline())
    if method == "lexicon":
        return Model(method, LexiconBaseline.train(sentences))
    with needing_extra("train"):
        if method == "linear":
            from slotnet.fragments.linear import train_linear

            return Model(method, train_linear(sentences))
        if method == BEST:
            return Model(method, _class_of(method).train(sentences))
        from slotnet.fragments.induction import RipperSettings
        from slotnet.fragments.memory import IB1Settings
    settings = settings or (IB1Settings() if method == "ib1" else RipperSettings())
    return Model(method, _class_of(method).train(sentences, settings, pauses_of(language)))


def cross_validate(
    sentences: Sequence[Sentence],
    method: str,
    *,
    count: int = 10,
    settings: Any = None,
    language: str = "en",
    on_progress: Progress | None = None,
) -> Scores:
    """The scores over all folds. No dialogue is in both the training and the test part of one."""
    count = min(count, len({sentence.dialogue for sentence in sentences}))
    if count < 2:
        raise InputError("cross-validation needs at least two dialogues, or 51 lines of text")
    scores = Scores()
    for done, (training, test) in enumerate(folds(sentences, count), start=1):
        scores.count(train(training, method, settings=settings, language=language).detector, test)
        if on_progress:
            on_progress(done, count)
    return scores
