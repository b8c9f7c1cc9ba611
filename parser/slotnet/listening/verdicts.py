"""Decide which of the steered words the audio bears out.

Where the steered reading differs from the free one, its *deficit* is how much less likely it is.
Whisper's scores mix what it hears with what it expects, and a recording of no speech shows what it
expects. So a rare name may have a greater deficit than a word that the prompt has put in its mouth.
"""

from __future__ import annotations

from collections.abc import Callable, Container
from typing import NamedTuple

from slotnet.listening.beam import Hypothesis, free_reading
from slotnet.listening.comparing import Stretch, Word, stretches

# All but the shares are in nats.
LEAST_ALLOWED, ALLOWED_IF_ALIKE, SHARE_OF_RARITY, MOST_RARITY = 0.5, 2.0, 0.08, 20.0
"""These make up the deficit that the audio bears out."""
MOST_IN_DOUBT, LEAST_LIKENESS_IN_DOUBT = 2.5, 0.55
"""Up to so much more, steered words that sound alike are kept, with a doubt."""
MOST_PLAUSIBLE = 4.5
"""Up to so much more, steered words that are turned down still raise a doubt."""
MOST_TO_DROP_A_NEGATION = 0.5
MOST_TO_DIFFER_WHOLLY = 4.5
CLOSE_MERIT, MOST_RIVALS = 1.2, 4
LEAST_FOR_SPEECH, LEAST_FOR_CLEAR_SPEECH = 8.0, 13.0
WEIGHT_OF_NO_SPEECH = 5.0

Scorer = Callable[[list[tuple[int, ...]]], list[list[float]]]


class Verdict(NamedTuple):
    words: list[Word]
    """None at all if there is no speech."""
    rivals: list[list[Word]]
    """The same words, but for those of which the judge is not sure."""
    runners_up: list[list[Word]]
    """Other readings that have nearly as much merit."""
    is_faint: bool
    """Whether there may be no speech."""


class Judge(NamedTuple):
    spellings: list[bytes]
    scores_without_speech: Scorer
    negations: Container[str]

    def verdict(self, ended: list[Hypothesis], no_speech: float) -> Verdict:
        """`ended` has the most merit first. `no_speech` is Whisper's log probability of none."""
        free = free_reading(ended)
        steered = next(one for one in ended if self._is_plausible(one, free))
        expected = self.scores_without_speech(list({steered.tokens: 0, free.tokens: 0}))
        heard = stretches(self._words(steered), self._words(free))
        unheard = stretches(self._words(steered, expected[0]), self._words(free, expected[-1]))
        words: list[Word] = []
        sure: list[Word] = []
        wanted: list[Word] = []
        evidence = -WEIGHT_OF_NO_SPEECH * no_speech
        for stretch, prior in zip(heard, unheard, strict=True):
            margin = self._margin(stretch, prior)
            is_kept = margin > -MOST_IN_DOUBT * (stretch.likeness > LEAST_LIKENESS_IN_DOUBT)
            sure += stretch.words if margin > 0 else stretch.rival
            words += stretch.words if is_kept else stretch.rival
            wanted += stretch.words if margin > -MOST_PLAUSIBLE else stretch.rival
            pairs = (stretch.words, prior.words) if is_kept else (stretch.rival, prior.rival)
            evidence += sum(a.score - b.score for a, b in zip(*pairs, strict=True))
        if evidence < LEAST_FOR_SPEECH:
            return Verdict([], [], [], True)
        close = [one for one in ended if 0 < steered.merit - one.merit < CLOSE_MERIT]
        others = [self._words(one) for one in close[:MOST_RIVALS] if self._is_plausible(one, free)]
        return Verdict(words, [sure, wanted], others, evidence < LEAST_FOR_CLEAR_SPEECH)

    def _words(self, hypothesis: Hypothesis, scores: list[float] | None = None) -> list[Word]:
        return hypothesis.words(self.spellings, scores)

    def _is_plausible(self, steered: Hypothesis, free: Hypothesis) -> bool:
        """Once steering has led Whisper off the audio, it writes a sentence at little cost."""
        if free.score - steered.score < MOST_TO_DIFFER_WHOLLY:
            return True
        parts = stretches(self._words(steered), self._words(free))
        return sum(len(one.rival) * (-1 if one.differs else 1) for one in parts) > 0

    def _margin(self, stretch: Stretch, prior: Stretch) -> float:
        """By how much the deficit is under what the audio bears out."""
        is_negation = any(word.key in self.negations for word in stretch.rival)
        if is_negation and not stretch.words:
            return MOST_TO_DROP_A_NEGATION - stretch.deficit
        rarity = min(-sum(word.score for word in prior.words), MOST_RARITY)
        allowed = LEAST_ALLOWED + ALLOWED_IF_ALIKE * stretch.likeness + SHARE_OF_RARITY * rarity
        return allowed - stretch.deficit
