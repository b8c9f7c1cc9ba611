"""From a recording to a parse."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from slotnet.errors import InputError
from slotnet.listening.audio import RATE, Samples, samples_of
from slotnet.listening.beam import Beam, Hypothesis, free_reading
from slotnet.listening.comparing import text_of
from slotnet.listening.model_files import model_files
from slotnet.listening.parsing import parse_of
from slotnet.listening.prompting import prompt_for
from slotnet.listening.proposing import Proposer
from slotnet.listening.steering import Guide, TokenShapes, Vocabulary
from slotnet.listening.verdicts import Judge
from slotnet.listening.whisper import Start, TokenTree, Whisper
from slotnet.parser import Parser
from slotnet.partial.parsers import predictors_of
from slotnet.partial.predicting import Leads, Predictor
from slotnet.results import Parse
from slotnet.search.options import listed
from slotnet.support.bundled import NO_LANGUAGE

DEFAULT_MODEL = "small"
_FEWEST_TOKENS, _TOKENS_A_SECOND, _MOST_TOKENS = 12, 12, 220
_MOST_SETTINGS = 16
_MOST_REPAIRS = 4
_LEAST_LIKELY_START, _MOST_SKIPPED_LETTERS = -7.0, 6
_HISS_SECONDS, _HISS_LEVEL = 3, 0.03

_Names = tuple[str, ...] | None


class _Setting(NamedTuple):
    """All that depends on the frames and slots that are listened for, and not on the audio."""

    domains: list[tuple[Vocabulary, Leads]]
    opening: list[int]
    hiss: TokenTree
    """A recording of no speech, after the opening."""
    start_in_hiss: Start

    def scores_without_speech(self, texts: list[tuple[int, ...]]) -> list[list[float]]:
        return self.hiss.copy().scores_of(self.start_in_hiss, texts)


class Listener:
    """Recognises recordings of requests, steered by a parser's grammar. Threads may share it."""

    def __init__(
        self,
        parser: Parser,
        model: str | os.PathLike[str] = DEFAULT_MODEL,
        *,
        language: str | None = None,
        prompt: str | None = None,
        threads: int | None = None,
        on_download: Callable[[str], object] | None = None,
    ) -> None:
        """`model` is a size of Whisper, the name of one on the Hugging Face hub, or a folder.

        `language` is by default the domain's. `prompt` takes the place of the phrases that are
        drawn from the grammar. `on_download` gets the model's name before that is downloaded.
        """
        if not isinstance(parser, Parser):
            raise InputError("a listener needs a parser; to get one, call slotnet.load")
        if threads is not None and (not isinstance(threads, int) or threads < 1):
            raise InputError("threads must be a whole number from 1 up")
        self.parser, self._prompt = parser, prompt
        tables = [predictor.tables for predictor, _ in predictors_of(parser, {})]
        spoken = language or tables[0].language
        self._language = "en" if spoken == NO_LANGUAGE else spoken
        self._negations = {key for one in tables for key in one.negations}
        self._whisper, self._shapes = _loaded(tuple(model_files(model, on_download)), threads or 0)
        self._plain_opening = self._whisper.opening(self._language, "")
        self._vocabulary_of: Callable[[Predictor], Vocabulary] = lru_cache(None)(Vocabulary)
        self._setting_of = lru_cache(_MOST_SETTINGS)(self._setting)

    def listen(self, audio: Any, *, rate: int | None = None, **options: Any) -> Parse:
        """The parse of what is said in a file, in the bytes of one, or in an array at a `rate`.

        The options are those of `Parser.parse`. Raises `InputError` if the audio cannot be read.
        """
        options |= {key: _listed(options.get(key)) for key in ("frames", "expect")}
        nothing = self.parser.parse("", **options)
        samples = samples_of(audio, rate)
        setting = self._setting_of(options["frames"], options["expect"], True)
        tree, ended = self._heard(samples, lambda tree: self._steered(tree, setting, samples))
        if ended and setting.opening != self._plain_opening and self._skips(tree, ended[0]):
            plain = self._setting_of(options["frames"], options["expect"], False)
            again = self._steered(tree, plain, samples)
            if again and again[0].letters > ended[0].letters + _MOST_SKIPPED_LETTERS:
                ended, setting = again, plain
        if not ended:
            return nothing
        no_speech = tree.open(self._plain_opening[:1]).scores[self._whisper.no_speech]
        judge = Judge(self._whisper.spellings, setting.scores_without_speech, self._negations)
        verdict = judge.verdict(ended, float(no_speech))
        return parse_of(verdict, self.parser, setting.domains, options)

    def transcribe(self, audio: Any, *, rate: int | None = None) -> str:
        """What the model hears by itself, with no prompt and no steering."""
        samples = samples_of(audio, rate)

        def search(tree: TokenTree) -> list[Hypothesis]:
            beam = Beam(self._whisper, tree, Guide(self._shapes, []))
            return beam.search(tree.open(self._plain_opening), _most_tokens(samples))

        _, ended = self._heard(samples, search)
        return free_reading(ended).text.decode(errors="ignore").strip() if ended else ""

    def _setting(self, frames: _Names, expect: _Names, is_prompted: bool) -> _Setting:
        found = predictors_of(self.parser, {"frames": frames, "expect": expect})
        prompt = self._prompt if is_prompted else ""
        prompt = prompt_for(found) if prompt is None else prompt
        opening = self._whisper.opening(self._language, prompt)
        hiss = np.random.default_rng(0).normal(0, _HISS_LEVEL, _HISS_SECONDS * RATE)
        tree = self._whisper.hear(hiss.astype(np.float32))
        domains = [(self._vocabulary_of(predictor), leads) for predictor, leads in found]
        return _Setting(domains, opening, tree, tree.open(opening))

    def _heard(
        self, samples: Samples, search: Callable[[TokenTree], list[Hypothesis]]
    ) -> tuple[TokenTree, list[Hypothesis]]:
        """Only a thorough hearing can tell whether words were really said twice."""
        tree = self._whisper.hear(samples)
        ended = search(tree)
        if ended and (ended[0].repeats or free_reading(ended).repeats):
            tree = self._whisper.hear(samples, is_thorough=True)
            ended = search(tree)
        return tree, ended

    def _skips(self, tree: TokenTree, best: Hypothesis) -> bool:
        """Whisper may take the first words for the end of its prompt, and leave them out."""
        first = best.words(self._whisper.spellings)[0].text.strip()
        tokens = [self._whisper.tokens_of(f" {one}")[0] for one in (first.lower(), first.title())]
        return bool(tree.open(self._plain_opening).scores[tokens].max() < _LEAST_LIKELY_START)

    def _steered(self, tree: TokenTree, setting: _Setting, samples: Samples) -> list[Hypothesis]:
        """Those of the beam, and those with other words where the best of them is in doubt."""
        guide = Guide(self._shapes, setting.domains)
        beam, start = Beam(self._whisper, tree, guide), tree.open(setting.opening)
        ended = beam.search(start, _most_tokens(samples))
        proposer = Proposer([one for one, _ in setting.domains], guide, self._whisper.tokens_of)
        tried: set[str] = set()
        while ended and len(tried) < _MOST_REPAIRS:
            words = ended[0].words(self._whisper.spellings)
            runs = {text_of(words[one.start : one.stop]): one for one in proposer.doubtful(words)}
            heard = next((one for one in runs if one not in tried), None)
            if heard is None:
                break
            tried.add(heard)
            ended = beam.add(start, proposer.texts(words, runs[heard]))
        return ended


@lru_cache(1)
def _loaded(files: tuple[Path, ...], threads: int) -> tuple[Whisper, TokenShapes]:
    """The last model is kept, so that a listener for other lists is quick to make."""
    whisper = Whisper(files, threads)
    return whisper, TokenShapes(whisper.spellings)


def _most_tokens(samples: Samples) -> int:
    return min(_MOST_TOKENS, _FEWEST_TOKENS + _TOKENS_A_SECOND * len(samples) // RATE)


def _listed(names: Any) -> tuple[Any, ...] | None:
    return None if names is None else tuple(listed(names))
