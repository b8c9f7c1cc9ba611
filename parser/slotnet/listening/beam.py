"""One beam search that finds both the free reading of a recording and the steered one.

The free reading is the likeliest text. The steered one has the most *merit*: its log probability,
and what the grammar gains by reading it. Once the speech has ended a recogniser will go on with
anything, so letters past the length of the free reading gain nothing.
"""

from __future__ import annotations

import re
from math import inf
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from slotnet.listening.steering import Guide, Tokens, letters_in
from slotnet.listening.whisper import Scores, Start, TokenTree, Whisper

WORTH_OF_GAIN = 0.08
"""In nats. A letter in a slot gains 10, and so outweighs odds of about two to one."""
STEERED_WIDTH, FREE_WIDTH = 5, 2
MOST_BEHIND, FREE_MOST_BEHIND = 10.0, 4.0
"""A hypothesis is dropped if it is so many nats behind the best."""
MOST_DEFICIT = 18.0
"""No steered hypothesis is kept that is so much less likely than the free one."""
MOST_TOKENS_TRIED = 192
LEAST_LIKELY_TOKEN = -18.0
_WORD = re.compile(rb"[\w'\x80-\xff]+")


class Hypothesis(NamedTuple):
    text: bytes
    tokens: tuple[int, ...]
    scores: tuple[float, ...]
    """The log probability of each token, and if it has ended, of the end."""
    score: float
    gain: float
    letters: int
    node: int
    """In the tree: that of its last token, or until that is added, of the one before."""
    merit: float = 0
    """It is set when the search is over."""


class Beam:
    def __init__(self, whisper: Whisper, tree: TokenTree, guide: Guide) -> None:
        self._whisper, self._tree, self._guide = whisper, tree, guide
        self._ended: dict[bytes, Hypothesis] = {}
        self._best_scores: dict[tuple[bytes, bool], float] = {}
        """Hypotheses that differ only in case, punctuation or tokens would crowd out the others."""
        self._free_letters = inf

    def search(self, start: Start, most_tokens: int) -> list[Hypothesis]:
        """All that came to an end, the most merit first."""
        root = Hypothesis(b"", (), (), 0, 0, 0, start.node)
        live, rows = [root], start.scores[None]
        for left in range(most_tokens, -1, -1):
            longer = []
            for hypothesis, row in zip(live, rows, strict=True):
                self._end(hypothesis, float(row[self._whisper.end]), is_forced=not left)
                longer += self._extensions(hypothesis, row) if left else []
            live = self._survivors(longer)
            if not live:
                break
            branches = [(one.node, one.tokens[-1]) for one in live]
            first, rows = self._tree.grow(branches, range(len(live)))
            live = [one._replace(node=first + index) for index, one in enumerate(live)]
        self._free_letters = max(
            self._ended.values(), key=attrgetter("score"), default=root
        ).letters
        ended = [one._replace(merit=self._merit(one)) for one in self._ended.values()]
        return sorted(ended, key=attrgetter("merit"), reverse=True)

    def _merit(self, hypothesis: Hypothesis) -> float:
        excess = max(0, hypothesis.letters - self._free_letters)
        return hypothesis.score + WORTH_OF_GAIN * (hypothesis.gain - self._guide.rate * excess)

    def _end(self, hypothesis: Hypothesis, last: float, is_forced: bool) -> None:
        """Whether there is any speech is judged apart, so no hypothesis ends before a word."""
        words, score = _words_of(hypothesis.text), hypothesis.score + last
        rival = self._ended.get(words)
        is_likely = words and (last > LEAST_LIKELY_TOKEN or is_forced)
        if is_likely and (rival is None or rival.score < score):
            self._ended[words] = hypothesis._replace(
                scores=(*hypothesis.scores, last),
                score=score,
                gain=self._guide.final_gain(hypothesis.text),
            )

    def _extensions(self, hypothesis: Hypothesis, row: Scores) -> list[Hypothesis]:
        tokens = self._likeliest_tokens(row)
        text, scores, spellings = hypothesis.text, row[tokens], self._whisper.spellings
        gains = self._guide.gains_with(text, tokens)
        likeliest = np.argsort(-scores)[:FREE_WIDTH].tolist()
        for index in likeliest:  # The grammar may read it by a pattern, or in another spelling.
            if gains[index] < gains.max() and scores[index] > -FREE_MOST_BEHIND:
                gains[index] = max(gains[index], self._guide.gain(text + spellings[tokens[index]]))
        best = np.argsort(-scores - WORTH_OF_GAIN * gains)[: STEERED_WIDTH + 1].tolist()
        longer = []
        for index in {*likeliest, *best}:
            token, score = int(tokens[index]), float(scores[index])
            longer.append(
                Hypothesis(
                    text + spellings[token],
                    (*hypothesis.tokens, token),
                    (*hypothesis.scores, score),
                    hypothesis.score + score,
                    float(gains[index]),
                    hypothesis.letters + letters_in(spellings[token]),
                    hypothesis.node,
                )
            )
        return longer

    def _likeliest_tokens(self, row: Scores) -> Tokens:
        tokens: Tokens = np.flatnonzero(row[: self._whisper.end] > LEAST_LIKELY_TOKEN)
        tokens = tokens[self._whisper.is_speech[tokens]]
        if len(tokens) > MOST_TOKENS_TRIED:
            return tokens[np.argpartition(-row[tokens], MOST_TOKENS_TRIED)[:MOST_TOKENS_TRIED]]
        return tokens

    def _survivors(self, longer: list[Hypothesis]) -> list[Hypothesis]:
        live, ended = self._distinct(longer), list(self._ended.values())
        likeliest = max(live[:1] + ended, key=attrgetter("score"), default=None)
        if likeliest is None:
            return []
        if likeliest in ended:
            self._free_letters, free = likeliest.letters, []
        else:
            least = likeliest.score - FREE_MOST_BEHIND
            free = [one for one in live[:FREE_WIDTH] if one.score > least]
        steered = [one for one in live if one.score > likeliest.score - MOST_DEFICIT]
        steered = sorted(steered, key=self._merit)[-STEERED_WIDTH:]
        least = max(map(self._merit, steered[-1:] + ended)) - MOST_BEHIND
        return list(dict.fromkeys([one for one in steered if self._merit(one) > least] + free))

    def _distinct(self, longer: list[Hypothesis]) -> list[Hypothesis]:
        """The likeliest first."""
        distinct = []
        for one in sorted(longer, key=attrgetter("score"), reverse=True):
            key = _words_of(one.text), _WORD.match(one.text[-1:]) is None
            if self._best_scores.get(key, -inf) < one.score:
                self._best_scores[key] = one.score
                distinct.append(one)
        return distinct


def _words_of(text: bytes) -> bytes:
    return b" ".join(_WORD.findall(text.lower()))
