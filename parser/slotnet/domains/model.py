"""A model of any method: from an utterance or an n-best list to a domain."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from math import exp
from typing import Any, NamedTuple

from slotnet.choosing.nbest import NBest
from slotnet.domains.lexicon import Sense, words_of
from slotnet.domains.scorer import Evidence, Scorer
from slotnet.errors import InputError
from slotnet.support.model_files import write_model

KIND = "domains"
_BEAM = 0.01
"""A hypothesis that is less likely than this, beside the best that counts, is left out."""


class Score(NamedTuple):
    domain: str | None
    """`None` if the utterance is out of domain."""
    scores: dict[str, float]
    """From 0 to 1, for every domain."""
    concepts: tuple[Sense, ...] = ()
    """Those behind the scores, if the method uses concepts."""
    coherence: float | None = None
    """Their ONTOSCORE."""
    reason: str | None = None
    """Why it is out of domain."""

    @property
    def best(self) -> str:
        """The top domain, even if it was rejected. Of several, the model's first."""
        return max(self.scores, key=self.scores.__getitem__)

    def to_dict(self) -> dict[str, Any]:
        scores = {domain: round(score, 4) for domain, score in self.scores.items()}
        record: dict[str, Any] = {"domain": self.domain, "scores": scores}
        if self.coherence is not None:
            record["concepts"] = [sense._asdict() for sense in self.concepts]
            record["coherence"] = round(self.coherence, 4)
        return record if self.reason is None else record | {"reason": self.reason}


def check_threshold(threshold: object) -> None:
    if threshold is not None and not (isinstance(threshold, int | float) and 0 <= threshold <= 1):
        raise InputError(f"a threshold is a number from 0 to 1, not {threshold!r}")


@dataclass(frozen=True, repr=False)
class Model:
    method: str
    domains: tuple[str, ...]
    scorer: Scorer
    threshold: float = 0.0
    """An utterance whose top score is lower is out of domain."""

    def __repr__(self) -> str:
        return f"<Model {self.method}: {', '.join(self.domains)}>"

    def score(self, text: str, *, threshold: float | None = None) -> Score:
        """A `threshold` takes the place of the model's own."""
        return self._decide(self.scorer.judge(words_of(text)), threshold)

    def score_nbest(self, nbest: Iterable[Any], *, threshold: float | None = None) -> Score:
        """The mean over the hypotheses that are not dropped, each weighed by its probability."""
        voters: list[tuple[float, Evidence]] = []
        first, top = None, 0.0
        for text, log_score in NBest(nbest).ranked():
            weight = exp(log_score - top) if voters else 1.0
            if weight < _BEAM:
                break
            evidence = self.scorer.judge(words_of(text))
            first = first or evidence
            if evidence.objection is None:
                top = top if voters else log_score
                voters.append((weight, evidence))
        if not voters:
            return self._decide(first or self.scorer.judge(()), threshold)
        total = sum(weight for weight, _ in voters)
        scores = [
            sum(weight * evidence.scores[domain] for weight, evidence in voters) / total
            for domain in range(len(self.domains))
        ]
        winner = scores.index(max(scores))
        _, keenest = max(voters, key=lambda voter: voter[0] * voter[1].scores[winner])
        return self._decide(keenest._replace(scores=scores), threshold)

    def _decide(self, evidence: Evidence, threshold: float | None) -> Score:
        check_threshold(threshold)
        threshold = self.threshold if threshold is None else threshold
        top, reason = max(evidence.scores), evidence.objection
        if reason is None and top <= 0:
            reason = "nothing in it speaks for a domain"
        elif reason is None and top < threshold:
            reason = f"the top score is below the threshold of {threshold:.2f}"
        domain = None if reason else self.domains[evidence.scores.index(top)]
        scores = dict(zip(self.domains, evidence.scores, strict=True))
        return Score(domain, scores, evidence.senses, evidence.coherence, reason)

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        data = {"domains": self.domains, "threshold": self.threshold, **self.scorer.to_data()}
        write_model(path, KIND, self.method, data, overwrite)
