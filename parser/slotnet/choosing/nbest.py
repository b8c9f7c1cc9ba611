"""Check a recogniser's list of hypotheses."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import inf, isfinite, log
from numbers import Real
from sys import float_info
from typing import Any

from slotnet.errors import InputError, LimitError
from slotnet.limits import MAX_NBEST

_SHAPE = "each hypothesis needs a text and a score"
SCORE_KEYS = ("score", "probability", "log_score")


class NBest:
    """An n-best list that has been checked."""

    def __init__(self, nbest: Any) -> None:
        if type(nbest) is not list and (
            isinstance(nbest, str | bytes | Mapping) or not isinstance(nbest, Iterable)
        ):
            raise InputError(f"an n-best list must be a list, in which {_SHAPE}")
        self.texts: list[str] = []
        self.scores: list[float] = []
        """Natural logarithms, none of them above 0."""
        self.order: list[int] | None = None
        """Their indexes, best first, if they were not given so."""
        self.graph: Any = None
        """The `WordGraph` that it stands for. The list then has only that graph's best path."""
        is_sorted = True
        last = inf
        for hypothesis in nbest:
            score = self._add(hypothesis)
            is_sorted = is_sorted and last >= score
            last = score
        if not is_sorted:
            self.order = sorted(range(len(self.texts)), key=self.scores.__getitem__, reverse=True)
        if self.scores and (top := self.scores[0 if self.order is None else self.order[0]]) > 0:
            self.scores = [one - top for one in self.scores]

    def ranked(self) -> list[tuple[str, float]]:
        """The text and score of each hypothesis, best first."""
        return [(self.texts[at], self.scores[at]) for at in self.order or range(len(self.texts))]

    def _add(self, hypothesis: Any) -> float:
        number = len(self.texts) + 1
        if number > MAX_NBEST:
            raise LimitError(f"the n-best list has more than {MAX_NBEST:,} hypotheses")
        if type(hypothesis) is dict:
            keyed = hypothesis
            text, score = keyed.get("text"), keyed.get("score")
        elif isinstance(hypothesis, (tuple, list)) and len(hypothesis) == 2:
            text, score = hypothesis
        elif isinstance(hypothesis, Mapping):
            text, score = hypothesis.get("text"), hypothesis.get("score")
        else:
            text = score = None
        is_log_probability = score is not None
        if score is None and isinstance(hypothesis, Mapping):
            score = _other_score(hypothesis, number)
        if not isinstance(text, str) or score is None:
            raise InputError(f"hypothesis {number} is malformed: {_SHAPE}")
        checked = score if type(score) is float else _score(score, number)
        if checked - checked != 0:  # Infinite, or not a number.
            _score(score, number)
        if checked > 0 and is_log_probability:
            raise InputError(
                f"the score of hypothesis {number} is above 0, so it is no log probability;"
                ' say what it is, as in {"text": "yes", "probability": 0.9},'
                ' or for a natural log of any sign {"text": "yes", "log_score": 12}'
            )
        self.texts.append(text if type(text) is str else "".join(text))
        self.scores.append(score if type(score) is float else checked)
        return checked


def of_graph(graph: Any) -> NBest:
    """`graph` is a `WordGraph`, or a list of words with confidences."""
    from slotnet.choosing.graphs import WordGraph, graph_of_words, text_of  # Few starts need it.

    graph = graph if isinstance(graph, WordGraph) else graph_of_words(graph)
    nbest = NBest([(text_of(graph.best_path()), 0.0)])
    nbest.graph = graph
    return nbest


def in_record(record: Mapping[str, Any]) -> NBest:
    """What a recogniser heard. Its `graph` may be the text of an HTK file."""
    graph = record.get("graph")
    if record.get("nbest") is not None or (graph is None and record.get("words") is None):
        if "nbest" not in record:
            raise InputError("expected a 'text' or an 'nbest', a 'graph' or 'words'")
        return NBest(record["nbest"])
    if isinstance(graph, str):
        from slotnet.choosing.htk import graph_in_text

        graph = graph_in_text(graph, "graph")
    return of_graph(record["words"] if graph is None else graph)


def _other_score(hypothesis: Mapping[str, Any], number: int) -> Any:
    """The log score of a hypothesis whose key says that its number is no log probability."""
    if hypothesis.get("probability") is None:
        return hypothesis.get("log_score")
    probability = _score(hypothesis["probability"], number)
    if not 0 <= probability <= 1:
        raise InputError(f"the probability of hypothesis {number} is not from 0 to 1")
    return log(max(probability, float_info.min))


def _score(score: Any, number: int) -> float:
    try:
        if isinstance(score, Real) and not isinstance(score, bool) and isfinite(score):
            return float(score)
    except OverflowError:
        score = "too large"
    raise InputError(f"the score of hypothesis {number} is not a finite number: {score!r:.40}")
