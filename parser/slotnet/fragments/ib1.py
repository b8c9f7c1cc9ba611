"""The memory-based learner: a token is a fragment if most of its nearest neighbours are."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from slotnet.fragments.checks import feature_groups, list_of, one_of, whole_number
from slotnet.fragments.memory import Memory
from slotnet.fragments.neighbours import VOTES
from slotnet.fragments.transcripts import Sentence
from slotnet.fragments.weights import WEIGHTS
from slotnet.fragments.window import GROUPS, by_sentence, instances

METRICS = ("overlap", "mvdm")


@dataclass(frozen=True)
class IB1Settings:
    """The defaults are TiMBL's."""

    k: int = 1
    """How many distinct distances vote, with all the instances at each."""
    vote: str = "equal"
    weights: str = "gain_ratio"
    metric: str = "overlap"
    """For words and flags. Numbers always differ by |x - y| / range."""
    mvdm_threshold: int = 1
    """A value seen fewer times than this is compared by overlap."""
    groups: tuple[str, ...] = GROUPS

    def __post_init__(self) -> None:
        whole_number("k", self.k, 1, 1000)
        one_of("vote", self.vote, VOTES)
        one_of("weights", self.weights, WEIGHTS)
        one_of("metric", self.metric, METRICS)
        whole_number("mvdm_threshold", self.mvdm_threshold, 1)
        object.__setattr__(self, "groups", feature_groups(self.groups))


class IB1:
    def __init__(
        self, sentences: Sequence[Sentence], settings: IB1Settings, pauses: Collection[str]
    ) -> None:
        self.settings = settings
        self._sentences = list(sentences)
        self._window, codes, labels = instances(sentences, pauses)
        self._memory = Memory(codes, labels, settings)

    @classmethod
    def train(
        cls, sentences: Sequence[Sentence], settings: IB1Settings, pauses: Collection[str]
    ) -> IB1:
        return cls(sentences, settings, pauses)

    def tag(self, sentences: Sequence[list[str]]) -> list[list[int]]:
        return by_sentence(self._memory.predict(self._window.codes(sentences)), sentences)

    def to_data(self) -> dict[str, Any]:
        """The sentences themselves, which are far smaller than their features."""
        return {
            "settings": asdict(self.settings) | {"groups": list(self.settings.groups)},
            "pauses": sorted(self._window.pauses),
            "sentences": [list(one.tokens) for one in self._sentences],
            "fragments": [
                [at for at, mark in enumerate(one.fragment) if mark] for one in self._sentences
            ],
        }

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> IB1:
        sentences = []
        for tokens, fragments in zip(
            list_of("sentences", data["sentences"], list),
            list_of("fragments", data["fragments"], list),
            strict=True,
        ):
            marks = [0] * len(list_of("a sentence", tokens, str))
            for at in fragments:
                marks[whole_number("a fragment's place", at, 0, len(tokens) - 1)] = 1
            sentences.append(Sentence("", tokens, marks))
        pauses = list_of("pauses", data["pauses"], str)
        return cls(sentences, IB1Settings(**data["settings"]), pauses)
