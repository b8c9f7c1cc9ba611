"""The model that grammars give with no training has the scores of their router."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from slotnet.choosing.nbest import NBest
from slotnet.choosing.word_scores import MOST_HYPOTHESES
from slotnet.domains.concepts import Concepts
from slotnet.domains.domscore import objection_to
from slotnet.domains.lexicon import Words, words_of
from slotnet.domains.model import Model, Score
from slotnet.domains.scorer import Evidence
from slotnet.loading import in_language, tables_from_file
from slotnet.parser import Parser
from slotnet.routing import Router
from slotnet.support.bundled import domain_names


class Grammars(NamedTuple):
    """The concepts of grammars explain an utterance and may reject it, but give no scores."""

    concepts: Concepts
    sources: list[str]
    """Each is the name of a bundled domain, or an absolute path."""
    language: str | None

    def judge(self, words: Words) -> Evidence:
        reading = self.concepts.readings(words)[0]
        objection = objection_to(reading) if reading.senses else "it has no concepts"
        return Evidence((), reading.senses, reading.coherence, objection)

    def to_data(self) -> dict[str, Any]:
        """Only a compiled grammar can say which words it knows, so a file names the grammars."""
        return {"grammars": self.sources, "language": self.language}


@dataclass(frozen=True, repr=False, kw_only=True)
class UntrainedModel(Model):
    router: Router

    def score(self, text: str, *, threshold: float | None = None) -> Score:
        evidence = self.scorer.judge(words_of(text))
        scores = self.router.word_scores.of_text("".join(text))
        return self._decide(evidence._replace(scores=scores), threshold)

    def score_nbest(self, nbest: Iterable[Any], *, threshold: float | None = None) -> Score:
        """A list is rejected if each of the hypotheses that count is."""
        checked = NBest(nbest)
        texts = [text for text, _ in checked.ranked()[:MOST_HYPOTHESES]] or [""]
        judged = [self.scorer.judge(words_of(text)) for text in texts]
        evidence = min(judged, key=lambda one: one.objection is not None)
        scores = self.router.word_scores.of_nbest(checked)
        return self._decide(evidence._replace(scores=scores), threshold)


def untrained_model(
    method: str, sources: dict[str, str], concepts: Concepts, language: str | None
) -> Model:
    """`sources` has the bundled name or the path of each domain."""
    paths = [
        one if one in domain_names() else str(Path(one).absolute()) for one in sources.values()
    ]
    parsers = [Parser(tables_from_file(in_language(path, language), True)) for path in paths]
    router = Router(dict(zip(sources, parsers, strict=True)))
    return UntrainedModel(
        method, tuple(sources), Grammars(concepts, paths, language), router=router
    )
