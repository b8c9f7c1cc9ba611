"""Decide which of the steered words the audio bears out.

Whisper's scores mix what it hears with what it expects. A recording of no speech shows what it
expects, so a rare name is held to less than a word that the prompt has put in its mouth.
"""

from __future__ import annotations

from collections.abc import Callable, Container
from operator import attrgetter
from typing import NamedTuple

from slotnet.listening.beam import Hypothesis
from slotnet.listening.comparing import Stretch, Word, stretches, words_of

# All in nats.
MOST_BORNE_OUT = 4.5
"""The deficit up to which steered words take the place of free ones."""
MOST_TO_DROP_A_NEGATION = 0.5
MOST_PLAUSIBLE = 10.0
"""Up to this deficit, steered words that are turned down still raise a doubt."""
SHARE_OF_EXPECTATION, MOST_EXPECTATION = 0.5, 8.0
CLOSE_MERIT = 0.5
LEAST_FOR_SPEECH, LEAST_FOR_CLEAR_SPEECH = 8.0, 13.0
WEIGHT_OF_NO_SPEECH = 5.0
MOST_RIVALS = 4

Scorer = Callable[[list[tuple[int, ...]]], list[list[float]]]


class Verdict(NamedTuple):
    words: list[Word]
    """None at all if there is no speech."""
    rivals: list[list[Word]]
    """Readings that cannot be ruled out."""
    is_faint: bool
    """Whether there may be no speech."""


class Judge(NamedTuple):
    spellings: list[bytes]
    scores_without_speech: Scorer
    negations: Container[str]

    def verdict(self, ended: list[Hypothesis], no_speech: float) -> Verdict:
        """`ended` has the most merit first. `no_speech` is Whisper's log probability of none."""
        free = max(ended, key=attrgetter("score"))
        steered = next(one for one in ended if self._is_plausible(one, free))
        expected = self.scores_without_speech(list({steered.tokens: 0, free.tokens: 0}))
        heard = stretches(self._words(steered), self._words(free))
        unheard = stretches(self._words(steered, expected[0]), self._words(free, expected[-1]))
        words: list[Word] = []
        wanted: list[Word] = []
        evidence = -WEIGHT_OF_NO_SPEECH * no_speech
        for stretch, prior in zip(heard, unheard, strict=True):
            is_kept = self._is_borne_out(stretch, prior.deficit)
            words += stretch.words if is_kept else stretch.rival
            wanted += (
                stretch.words if is_kept or stretch.deficit < MOST_PLAUSIBLE else stretch.rival
            )
            pairs = (stretch.words, prior.words) if is_kept else (stretch.rival, prior.rival)
            evidence += sum(a.score - b.score for a, b in zip(*pairs, strict=True))
        if evidence < LEAST_FOR_SPEECH:
            return Verdict([], [], True)
        close = [one for one in ended if 0 < steered.merit - one.merit < CLOSE_MERIT]
        close = [one for one in close[:MOST_RIVALS] if self._is_plausible(one, free)]
        return Verdict(words, [wanted, *map(self._words, close)], evidence < LEAST_FOR_CLEAR_SPEECH)

    def _words(self, hypothesis: Hypothesis, scores: list[float] | None = None) -> list[Word]:
        spellings = [self.spellings[token] for token in hypothesis.tokens]
        return words_of(spellings, scores or hypothesis.scores)

    def _is_plausible(self, steered: Hypothesis, free: Hypothesis) -> bool:
        """Once steering has led Whisper off the audio, it writes a sentence at little cost."""
        if free.score - steered.score < MOST_BORNE_OUT:
            return True
        parts = stretches(self._words(steered), self._words(free))
        return sum(len(one.rival) * (-1 if one.differs else 1) for one in parts) > 0

    def _is_borne_out(self, stretch: Stretch, expectation: float) -> bool:
        is_negation = any(word.key in self.negations for word in stretch.rival)
        if is_negation and not stretch.words:
            return stretch.deficit < MOST_TO_DROP_A_NEGATION
        expectation = max(-MOST_EXPECTATION, min(expectation, MOST_EXPECTATION))
        return stretch.deficit - SHARE_OF_EXPECTATION * expectation < MOST_BORNE_OUT
