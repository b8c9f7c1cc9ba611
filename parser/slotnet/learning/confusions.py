"""Draw weighted confusions from what a recogniser heard, and transcripts of what was said.

The parse of the transcript is taken to be right, so no labels are needed. Phrases that come often
enough are candidates, and the vote reports how each bears on each claim. Their weights are those of
a logistic regression of whether the claims are right, with a penalty that leaves most of them out.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import product
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit, logit

from slotnet.choosing.amending import differing_runs
from slotnet.choosing.nbest import in_record
from slotnet.choosing.sources import HEARD_KEYS
from slotnet.choosing.voting import Voting
from slotnet.corpora.examples import Example
from slotnet.errors import InputError
from slotnet.parser import Parser
from slotnet.routing import Router
from slotnet.words.confusions import END, START, Confusion, without_ends
from slotnet.words.text import phrase_keys

FEWEST_TURNS = 3
"""A phrase that fewer utterances have is no candidate, so no one sentence can be read back."""
LEAST_PRECISION = 0.2
"""Of the utterances in which a phrase is heard, the share in which other words must fit better."""
ALIGNED_HYPOTHESES = 3
LONGEST_HEARD, LONGEST_SAID = 2, 3
"""In words, without those around them."""
LONGEST_UTTERANCE = 100
SPARSENESS, SHRINKING = 0.5, 0.8
"""The penalties on the size of a log weight, and on half its square."""
REACH_OF_SAID = 2.0
"""What no hypothesis has starts with very low odds, so its weights may be this much larger."""
LEAST_LOG_WEIGHT, LEAST_LOG_WEIGHT_OF_SAID = 0.15, 1.0
MOST_OVERLAP_OF_SAID = 0.7

Phrase = tuple[str, ...]
Candidate = tuple[Phrase, str]


class _Turn:
    """One utterance, as it was said and as it was heard."""

    def __init__(self, parser: Parser, bare: Voting, record: Mapping[str, Any]) -> None:
        self._parser, self._bare, self.record = parser, bare, record
        self.said = phrase_keys(record["text"])
        self.heard = [phrase_keys(text) for text, _ in in_record(record).ranked()]
        self.right = self.claims(record["text"])

    def claims(self, text: str) -> set[Any]:
        return set(self._parser._evidence({**self.record, "nbest": [(text, 0.0)]}, self._bare))

    def phrases(self, longest: int, hypotheses: int | None) -> set[Phrase]:
        return {
            words[start : start + length]
            for words in [(START, *one, END) for one in self.heard[:hypotheses]]
            for length in range(1, longest + 1)
            for start in range(len(words) - length + 1)
        }

    def mendings(self) -> set[Candidate]:
        """Words of the transcript that give a hypothesis right claims that it lacks."""
        found: set[Candidate] = set()
        for words in self.heard[:ALIGNED_HYPOTHESES]:
            own = self.claims(" ".join(words))
            if self.right <= own or max(len(words), len(self.said)) > LONGEST_UTTERANCE:
                continue
            for start, end, said in _replacements(words, self.said):
                mended = self.claims(" ".join([*words[:start], *said, *words[end:]]))
                if mended - own and mended - own <= self.right and own & self.right <= mended:
                    found.update(_in_context((START, *words, END), start + 1, end + 1, said))
        return found


def _replacements(heard: list[str], said: list[str]) -> set[tuple[int, int, Phrase]]:
    """Of each run in which they differ: starts and ends of what was heard, with what was said."""
    found = set()
    for start, end, said_start, said_end in differing_runs(heard, said):
        lengths = range(min(LONGEST_HEARD, end - start) + 1)
        for length, count in product(lengths, range(min(LONGEST_SAID, said_end - said_start) + 1)):
            found.add((start, start + length, tuple(said[said_start : said_start + count])))
            found.add((end - length, end, tuple(said[said_end - count : said_end])))
    return found


def _in_context(words: Phrase, start: int, end: int, said: Phrase) -> Iterator[Candidate]:
    for before, after in product((0, 1), repeat=2):
        heard = words[start - before : end + after]
        if without_ends(heard):
            yield heard, without_ends([*heard[:before], *said, *words[end : end + after]])


def learn_confusions(
    parser: Parser,
    examples: Iterable[Example | Mapping[str, Any]],
    *,
    on_progress: Callable[[int, int], None] | None = None,
) -> list[Confusion]:
    """The confusions that best fit the domain's vote to a recogniser, in alphabetical order.

    Each example has a transcript as its `text`, and an `nbest`, `graph` or `words`. The result is
    to take the place of any confusions that the domain has.
    """
    if isinstance(parser, Router):
        raise InputError("confusions are learnt for one domain at a time")
    settings = parser.tables.nbest
    bare = Voting(parser.tables, settings | {"confusions": []})
    turns = [_turn(parser, bare, one, number) for number, one in enumerate(examples, start=1)]
    report = on_progress or (lambda done, total: None)
    candidates = _candidates(turns, report)
    neutral = [Confusion(heard, said, 1.0) for heard, said in candidates]
    voting = Voting(parser.tables, settings | {"confusions": neutral})
    confidences: list[float] = []
    are_right: list[bool] = []
    entries: list[tuple[float, int, int]] = []
    turn_counts: Counter[int] = Counter()
    for done, turn in enumerate(turns, start=1):
        first = len(entries)
        for key, (confidence, amounts) in parser._evidence(turn.record, voting).items():
            entries += [(amount, len(confidences), number) for number, amount in amounts]
            confidences.append(confidence)
            are_right.append(key in turn.right)
        turn_counts.update({entry[2] for entry in entries[first:]})
        report(len(turns) + done, 2 * len(turns))
    entries = [entry for entry in entries if turn_counts[entry[2]] >= FEWEST_TURNS]
    if not entries:
        return []
    amounts, rows, columns = zip(*entries, strict=True)
    matrix = csr_matrix((amounts, (rows, columns)), shape=(len(confidences), len(candidates)))
    are_other = np.array([said != without_ends(heard) for heard, said in candidates])
    matrix = matrix.multiply(_are_distinct(matrix, candidates, are_other)).tocsr()
    outcomes = np.array(confidences), np.array(are_right)
    logs = _fitted(matrix, *outcomes, are_other)
    # Each confusion with other words costs a parse, so the weak ones leave their work to the rest.
    are_kept = logs >= np.where(are_other, LEAST_LOG_WEIGHT_OF_SAID, -np.inf)
    logs = _fitted(matrix.multiply(are_kept).tocsr(), *outcomes, are_other)
    return [
        Confusion(heard, said, float(f"{np.exp(min(log, 9)):.2g}"))
        for (heard, said), log in zip(candidates, logs, strict=True)
        if abs(log) >= LEAST_LOG_WEIGHT
    ]


def _turn(parser: Parser, bare: Voting, example: Example | Mapping[str, Any], number: int) -> _Turn:
    record = example.record if isinstance(example, Example) else example
    try:
        has_text = isinstance(record, Mapping) and isinstance(record.get("text"), str)
        if not has_text or record.keys().isdisjoint(HEARD_KEYS):
            raise InputError("expected a transcript as 'text', and what was heard as 'nbest'")
        return _Turn(parser, bare, record)
    except InputError as fault:
        place = example.place if isinstance(example, Example) else f"example {number}"
        raise InputError(f"{place}: {fault}") from None


def _candidates(turns: list[_Turn], report: Callable[[int, int], None]) -> list[Candidate]:
    short: Counter[Phrase] = Counter()
    mendings: Counter[Candidate] = Counter()
    for done, turn in enumerate(turns, start=1):
        short.update(turn.phrases(LONGEST_HEARD, None))
        mendings.update(turn.mendings())
        report(done, 2 * len(turns))
    frequent = [one for one, count in mendings.items() if count >= FEWEST_TURNS]
    phrases = {heard for heard, _ in frequent}
    heard_in = Counter(
        one
        for turn in turns
        for one in turn.phrases(LONGEST_HEARD + 2, ALIGNED_HYPOTHESES) & phrases
    )
    candidates = {one for one in frequent if mendings[one] >= LEAST_PRECISION * heard_in[one[0]]}
    candidates |= {
        (heard, without_ends(heard))
        for heard, count in short.items()
        if count >= FEWEST_TURNS and without_ends(heard)
    }
    return sorted(candidates, key=lambda one: (without_ends(one[0]), one))


def _are_distinct(matrix: Any, candidates: list[Candidate], are_other: Any) -> Any:
    """Of those that speak for much the same claims, only the most frequent and shortest stays."""
    columns = (matrix > 0).tocsc()
    claims = [set(one) for one in np.split(columns.indices, columns.indptr[1:-1])]

    def merit(number: int) -> tuple[int, ...]:
        heard, said = candidates[number]
        return -len(claims[number]), len(heard), len(said.split())

    are_kept = np.zeros(len(candidates), bool)
    kept_for: dict[tuple[bool, int], list[int]] = {}
    for number in sorted(range(len(candidates)), key=merit):
        keys = [(are_other[number], claim) for claim in claims[number]]
        shared = Counter(other for key in keys for other in kept_for.get(key, ()))
        most = MOST_OVERLAP_OF_SAID if are_other[number] else 1.0
        are_kept[number] = all(
            count < most * len(claims[number if are_other[number] else other])
            for other, count in shared.items()
        )
        for key in keys if are_kept[number] else ():
            kept_for.setdefault(key, []).append(number)
    return are_kept


def _fitted(matrix: Any, confidences: Any, are_right: Any, are_other: Any) -> Any:
    """The log weights. Each is a gain less a loss, so that the penalty on its size is smooth."""
    offsets = logit(confidences.clip(1e-6, 1 - 1e-6))
    reach, count = np.where(are_other, REACH_OF_SAID, 1.0), matrix.shape[1]

    def cost(parts: Any) -> tuple[float, Any]:
        weights = parts[:count] - parts[count:]
        odds = offsets + matrix @ (reach * weights)
        misfit = np.logaddexp(0, np.where(are_right, -odds, odds)).sum()
        slope = reach * (matrix.T @ (expit(odds) - are_right)) + SHRINKING * weights
        penalty = SPARSENESS * parts.sum() + SHRINKING * weights @ weights / 2
        return misfit + penalty, np.concatenate([slope, -slope]) + SPARSENESS

    # Other words that were said can only speak for themselves.
    bounds = [(0, None)] * count + [(0, 0 if is_other else None) for is_other in are_other]
    parts = minimize(cost, np.zeros(2 * count), jac=True, method="L-BFGS-B", bounds=bounds).x
    return reach * (parts[:count] - parts[count:])
