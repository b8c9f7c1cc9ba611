"""The cues that chose the one request of an utterance."""

from __future__ import annotations

from dataclasses import dataclass, field

from slotnet.network.tables import NONE, Tables
from slotnet.workbench.inspection import Inspector
from slotnet.workbench.spans import Sentence, Stretch


@dataclass
class Cue:
    words: Stretch
    weight: float
    first_word: int = field(repr=False)
    end_word: int = field(repr=False)


@dataclass
class Weighed:
    frame: str
    total: float
    cues: list[Cue]
    """The heaviest first. One that is said twice counts once, as do all the evoking phrases."""


def weighed(tables: Tables, inspector: Inspector, sentence: Sentence) -> list[Weighed]:
    """Each request that has a cue in the utterance, the heaviest first."""
    if not tables.has_one_request:
        return []
    weights, (evoked, cued) = dict(tables.cue_weights), inspector.cues()
    found: dict[int, dict[int, Cue]] = {}
    said = [(NONE, [(one.frame, 1.0)], one.start, one.end) for one in evoked]
    said += [(cue, weights[cue], start, end) for cue, start, end in cued]
    for cue, by_frame, start, end in said:
        for frame, weight in by_frame:
            first = Cue(sentence.between(start, end), weight, start, end)
            found.setdefault(frame, {}).setdefault(cue, first)
    frames = [
        Weighed(
            tables.frame_names[frame],
            round(sum(one.weight for one in cues.values()), 6),
            sorted(cues.values(), key=lambda one: -one.weight),
        )
        for frame, cues in sorted(found.items())
    ]
    return sorted(frames, key=lambda one: -one.total)
