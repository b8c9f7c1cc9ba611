"""Learn the phrases that evoke each frame.

If each example has one frame and no frame dominates, cues have weights, and the heaviest total
decides. Otherwise, frames that seldom share a sentence are *rivals*. Their cues have *ranks*: the
first cue of the best rank in a sentence decides, and a separator may join a second. Any other
frame, such as a greeting, is evoked by its own cues whatever else is said.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from slotnet.learning.common_rules import language_words
from slotnet.learning.cue_weights import weigh_cues
from slotnet.learning.phrases import END, START, Array, Phrases, Table, price_for
from slotnet.learning.ranking import RANKS, Ranking
from slotnet.learning.sentences import Sentence, Words
from slotnet.words.text import phrase_keys

_NEGATING = "negators", "negations"
_SELDOM = 0.1
_SLIPS = 0.001
"""This share of the examples, and one more, may have several frames by a slip."""
_DOMINANT = 0.6
"""Beside a frame with more than this share the others are exceptions, and ranks say so briefly."""
_COST_OF_NON_WORD = 1.4
"""As a weighted cue, a pair of words or a word class more often tells a frame only by chance."""


@dataclass
class Cues:
    """Those of one frame."""

    weighted: dict[Words, float] = field(default_factory=dict)
    ranked: list[list[Words]] = field(default_factory=lambda: [[] for _ in range(RANKS)])
    free: list[Words] = field(default_factory=list)
    joined: list[Words] = field(default_factory=list)
    """Each a separator and a cue, which add this frame to a rival."""


def rivals_among(
    sentences: Sequence[Sentence], slots: Mapping[str, Collection[object]]
) -> list[str]:
    sizes = Counter(frame for one in sentences for frame in one.frames)
    shared = Counter(frame for one in sentences if len(one.frames) > 1 for frame in one.frames)
    rivals = [frame for frame in slots if slots[frame] or shared[frame] < _SELDOM * sizes[frame]]
    crowded = sum(sum(frame in rivals for frame in one.frames) > 1 for one in sentences)
    return rivals if crowded < 2 * _SELDOM * len(sentences) else []


def learn_cues(
    sentences: Sequence[Sentence],
    phrases: Phrases,
    slots: Mapping[str, Collection[object]],
    unevoked: Callable[[], Sequence[Collection[str]]],
    language: str,
) -> dict[str, Cues]:
    """`unevoked` gives the frames that each sentence gets when there are no cues."""
    learner = _CueLearner(sentences, phrases, slots)
    if all(tuple(slots) == one.frames for one in sentences) and all(slots.values()):
        return learner.cues
    rivals = rivals_among(sentences, slots)
    several = sum(len(one.frames) > 1 for one in sentences)
    is_single = len(rivals) == len(slots) and several <= 1 + _SLIPS * len(sentences)
    negations = [tuple(phrase_keys(one)) for one in language_words(language, *_NEGATING)]
    commonest = max(Counter(one.frames for one in sentences).values())
    is_even = commonest <= _DOMINANT * len(sentences)
    if is_single and is_even and not _has_negative_frame(sentences, negations):
        learner.learn_weights(negations)
    elif rivals:
        separators = language_words(language, "separators")
        learner.learn_joins(rivals, learner.learn_ranks(rivals, unevoked()), separators)
    learner.learn_free([frame for frame in slots if frame not in rivals])
    return learner.cues


def _has_negative_frame(sentences: Sequence[Sentence], negations: list[Words]) -> bool:
    """Whether little but a negation, which no weighted cue may hold, tells some frame."""
    sizes = Counter(one.frames for one in sentences)
    everywhere = Counter(word for one in sentences for word in one.words)
    within = Counter((one.frames, word) for one in sentences for word in one.words)

    def needs_negation(sentence: Sentence) -> bool:
        spans = [span for phrase in negations for span in sentence.find(phrase)]
        others = set(sentence.words).difference(*(sentence.words[a:b] for a, b in spans))
        return bool(spans) and all(2 * within[sentence.frames, w] <= everywhere[w] for w in others)

    needing = Counter(one.frames for one in sentences if one.frames and needs_negation(one))
    return any(count > _SELDOM * sizes[frames] for frames, count in needing.items())


class _CueLearner:
    def __init__(
        self,
        sentences: Sequence[Sentence],
        phrases: Phrases,
        slots: Mapping[str, Collection[object]],
    ) -> None:
        self.cues = {frame: Cues() for frame in slots}
        self._sentences, self._phrases, self._slots = sentences, phrases, slots
        self._rows = np.arange(len(sentences))
        self._has = {frame: np.array([frame in one.frames for one in sentences]) for frame in slots}
        self._price = price_for(len(sentences), 0.21)
        self._costs = np.where(np.isfinite(phrases.carrier_costs), 1, 2) * phrases.costs
        self._costs[[set(one) <= {START, END} for one in phrases.symbols]] = np.inf

    def _table(self, usable: Array) -> Table:
        phrases, costs = self._phrases, np.where(usable, self._costs, np.inf)
        return Table(phrases.sentence_at[phrases.start], phrases.phrase, len(self._rows), costs)

    def _symbols(self, numbers: list[int]) -> list[Words]:
        return [self._phrases.symbols[number] for number in numbers]

    def learn_weights(self, negations: list[Words]) -> None:
        """A cue is a word, two words, or a word class."""
        phrases, frames = self._phrases, list(self._slots)
        is_short = [len(one) < 3 and {START, END}.isdisjoint(one) for one in phrases.symbols]
        is_words = phrases.is_plain & is_short
        # A cue that held a negation would use it up, and nothing would be excluded.
        is_words[phrases.containing(negations)] = False
        # A set phrase shuts out the slots inside it, so it should hold no values.
        usable = [is_words | (phrases.is_single & bool(self._slots[one])) for one in frames]
        is_word = phrases.is_plain & phrases.is_single
        costs = np.where(usable, phrases.costs * np.where(is_word, 1, _COST_OF_NON_WORD), np.inf)
        for frame, weights in weigh_cues(self._sentences, phrases, frames, costs).items():
            self.cues[frame].weighted = weights

    def learn_ranks(self, rivals: list[str], unevoked: Sequence[Collection[str]]) -> Array:
        """Returns the rival that each sentence then gets."""
        ranking = Ranking(self._sentences, self._phrases, rivals, unevoked)
        # A set phrase shuts out the slots inside it, so it should hold no values.
        has_slots = np.array([bool(self._slots[one]) for one in rivals])
        usable = has_slots[ranking.frame] | self._phrases.is_plain[ranking.phrase]
        ranking.learn(np.where(usable, self._price * self._costs[ranking.phrase], np.inf))
        for cue, rank in ranking.ranks.items():
            self.cues[rivals[ranking.frame[cue]]].ranked[rank] += self._symbols(
                [ranking.phrase[cue]]
            )
        return ranking.decisions()

    def learn_joins(self, rivals: list[str], decided: Array, separators: Collection[str]) -> None:
        """For the few sentences that do have two rivals, as with "flights and fares"."""
        is_crowded = np.array([len(one.frames) > 1 for one in self._sentences])
        for number, frame in enumerate(rivals):
            if (self._has[frame] & is_crowded).any():
                singles = {one for rank in self.cues[frame].ranked for one in rank if len(one) == 1}
                joins = {(separator, *one) for separator in separators for one in singles}
                table = self._table(np.array([one in joins for one in self._phrases.symbols]))
                worths = np.where(
                    decided == number, 0, np.where(self._has[frame], is_crowded, -1.0)
                )
                self.cues[frame].joined = self._symbols(
                    table.cover(self._rows, worths, self._price)[0]
                )

    def learn_free(self, frames: list[str]) -> None:
        for frame in [*frames, *frames]:  # The second time, each knows the cues of all the others.
            is_set_phrase = not self._slots[frame]
            usable = self._phrases.is_plain | (not is_set_phrase)
            # A phrase hides any cue inside it, which matters if the frames come together.
            for other in frames if is_set_phrase else ():
                if other != frame and (self._has[frame] & self._has[other]).any():
                    usable[self._phrases.containing(self.cues[other].free)] = False
            worths = np.where(self._has[frame], 1, -1.5)
            self.cues[frame].free = self._symbols(
                self._cover(self._table(usable), worths, is_set_phrase)
            )

    def _cover(self, table: Table, worths: Array, is_set_phrase: bool) -> list[int]:
        rows, price = self._rows, 1.5 * self._price

        def profit(cues: list[int]) -> float:
            return float(worths[table.having(cues)].sum() - price * table.costs[cues].sum())

        best = table.cover(rows, worths, price)[0]
        if is_set_phrase:
            # Greed would take "thank you" for a goodbye, so try the sure phrases first too.
            sure = table.cover(rows, np.where(worths < 0, 20 * worths, worths), price)[0]
            sure += table.cover(rows, worths * ~table.having(sure), price)[0]
            best = sure if profit(sure) > 1.02 * profit(best) else best
        return best or table.cover(rows, worths, 0.1)[0]
