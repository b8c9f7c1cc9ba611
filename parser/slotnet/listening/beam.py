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

from slotnet.listening.comparing import Word, stretches, words_of
from slotnet.listening.steering import Guide, Tokens, letters_in
from slotnet.listening.whisper import Scores, Start, TokenTree, Whisper

WORTH_OF_GAIN = 0.08
"""In nats. A letter in a slot gains 10, and so outweighs odds of about two to one."""
COST_OF_DISTANCE = 0.5
"""In nats, for each letter by which a hypothesis sounds unlike the free reading."""
MOST_RANKED = 12
SHARE_PARDONED = 0.7
STEERED_WIDTH, FREE_WIDTH = 5, 2
MOST_BEHIND, FREE_MOST_BEHIND = 10.0, 4.0
"""A hypothesis is dropped if it is so many nats behind the best."""
MOST_DEFICIT = 18.0
"""No steered hypothesis is kept that is so much less likely than the free one."""
MOST_TOKENS_TRIED = 192
LEAST_LIKELY_TOKEN = -18.0
LEAST_LIKELY_END = -3.0
"""A text that stops early has fewer tokens to pay for, and would beat one that goes on."""
_WORDS_OF_A_REPEAT = 3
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
    pardon: float = 0
    """A share of what even the likeliest token would have cost at each step."""
    merit: float = 0
    """It is set when the search is over."""

    @property
    def free_score(self) -> float:
        """By `score` alone, a name that Whisper cannot spell would be better left out."""
        return self.score + self.pardon

    @property
    def repeats(self) -> bool:
        """Whether a few words come twice, as they do when Whisper has lost its place."""
        words = _bare(self.text).split()
        size = max(1, min(_WORDS_OF_A_REPEAT, len(words) // 2))
        runs = [tuple(words[start : start + size]) for start in range(len(words) - size + 1)]
        return len(set(runs)) < len(runs)

    def words(self, spellings: list[bytes], scores: list[float] | None = None) -> list[Word]:
        return words_of([spellings[token] for token in self.tokens], scores or self.scores)


def free_reading(hypotheses: list[Hypothesis]) -> Hypothesis:
    return max(hypotheses, key=attrgetter("free_score"))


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
        return self._ranked()

    def add(self, start: Start, texts: list[str]) -> list[Hypothesis]:
        """Score whole texts that the search did not find. Returns all, as `search` does."""
        spelt = [f" {text}" for text in texts]
        tokens = [tuple(self._whisper.tokens_of(one)) for one in spelt]
        scored = self._tree.copy().scores_of(start, tokens) if texts else []
        for text, own, (*scores, last) in zip(map(str.encode, spelt), tokens, scored, strict=True):
            letters = sum(letters_in(self._whisper.spellings[token]) for token in own)
            whole = Hypothesis(text, own, tuple(scores), sum(scores), 0, letters, start.node)
            self._end(whole, last, is_forced=False)
        return self._ranked()

    def _ranked(self) -> list[Hypothesis]:
        """Whisper favours a frequent word over a rare one that sounds more like what it heard."""
        ended, spellings = list(self._ended.values()), self._whisper.spellings
        if not ended:
            return []
        likeliest = free_reading(ended)
        self._free_letters, free = likeliest.letters, likeliest.words(spellings)
        ranked = []
        for one in {*sorted(ended, key=self._merit)[-MOST_RANKED:], likeliest}:
            parts = stretches(one.words(spellings), free)
            cost = COST_OF_DISTANCE * sum(part.distance for part in parts if part.differs)
            ranked.append(one._replace(merit=self._merit(one) - cost))
        return sorted(ranked, key=attrgetter("merit", "text"), reverse=True)

    def _merit(self, hypothesis: Hypothesis) -> float:
        excess = max(0, hypothesis.letters - self._free_letters)
        return hypothesis.score + WORTH_OF_GAIN * (hypothesis.gain - self._guide.rate * excess)

    def _end(self, hypothesis: Hypothesis, last: float, is_forced: bool) -> None:
        """Whether there is any speech is judged apart, so no hypothesis ends before a word."""
        words, score = _bare(hypothesis.text), hypothesis.score + last
        rival = self._ended.get(words)
        is_likely = words and (last > LEAST_LIKELY_END or is_forced)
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
        pardon = hypothesis.pardon - SHARE_PARDONED * float(row.max())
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
                    pardon,
                )
            )
        return longer

    def _likeliest_tokens(self, row: Scores) -> Tokens:
        is_likely = row[: self._whisper.end] > LEAST_LIKELY_TOKEN
        tokens: Tokens = np.flatnonzero(is_likely & self._whisper.is_speech)
        if len(tokens) > MOST_TOKENS_TRIED:
            tokens = tokens[np.argpartition(-row[tokens], MOST_TOKENS_TRIED)[:MOST_TOKENS_TRIED]]
        return tokens

    def _survivors(self, longer: list[Hypothesis]) -> list[Hypothesis]:
        live, ended = self._distinct(longer), list(self._ended.values())
        if not live:
            return []
        likeliest = free_reading(live + ended)
        if likeliest in ended:
            self._free_letters, free = likeliest.letters, []
        else:
            free = sorted(live, key=attrgetter("free_score"))[-FREE_WIDTH:]
            free = [one for one in free if one.free_score > likeliest.free_score - FREE_MOST_BEHIND]
        steered = [one for one in live if one.score > likeliest.score - MOST_DEFICIT]
        steered = sorted(steered, key=self._merit)[-STEERED_WIDTH:]
        least = max(map(self._merit, steered[-1:] + ended), default=0) - MOST_BEHIND
        return list(dict.fromkeys([one for one in steered if self._merit(one) > least] + free))

    def _distinct(self, longer: list[Hypothesis]) -> list[Hypothesis]:
        """The likeliest first."""
        distinct = []
        for one in sorted(longer, key=attrgetter("score"), reverse=True):
            key = _bare(one.text), _WORD.match(one.text[-1:]) is None
            if self._best_scores.get(key, -inf) < one.score:
                self._best_scores[key] = one.score
                distinct.append(one)
        return distinct


def _bare(text: bytes) -> bytes:
    return b" ".join(_WORD.findall(text.lower()))
