"""Choose the one request of an utterance by the weights of its cues."""

from __future__ import annotations

from slotnet.network.tables import NONE, Tables
from slotnet.support.records import Rows, rows

Found = tuple[int, int, int]
"""A cue or a frame, with a start and an end."""
UNIT = 1_000_000
"""Weights are added up in millionths, so that equal totals are equal."""


class Cues:
    """A cue counts once however often it is said. So do all the evoking phrases of a frame."""

    def __init__(self, tables: Tables) -> None:
        self._weights = {
            cue: [(frame, round(weight * UNIT)) for frame, weight in weights]
            for cue, weights in tables.cue_weights
        }
        self._totals = rows("Long", len(tables.frame_names))
        self.evoked: list[Found] = []
        """The evoking phrases of requests in this utterance."""
        self.cued: list[Found] = []
        self._highest = self._heaviest = 0
        self.start = self.end = NONE
        """Those of the heaviest cue of the frames that win, after `weigh`."""

    def begin(self) -> None:
        self.evoked, self.cued = [], []

    def weigh(self, frame_is_active: Rows[int]) -> None:
        for frame in range(len(self._totals)):
            self._totals[frame] = 0
        for frame, _, _ in self.evoked:
            self._totals[frame] = UNIT
        counted = set()
        for cue, _, _ in self.cued:
            for frame, weight in self._weights[cue] if cue not in counted else ():
                self._totals[frame] += weight * frame_is_active[frame]
            counted.add(cue)
        self._highest = self._heaviest = 0
        for frame in range(len(self._totals)):
            self._highest = max(self._highest, self._totals[frame])
        for frame, start, end in self.evoked:
            self._consider(UNIT * self.wins(frame), start, end)
        for cue, start, end in self.cued:
            self._consider(self.weight_for_winner(cue), start, end)

    def wins(self, frame: int) -> bool:
        """Whether the frame has the highest total, and that is above 0."""
        return self._totals[frame] == self._highest > 0

    def weight_for_winner(self, cue: int) -> int:
        most = 0
        for frame, weight in self._weights[cue]:
            most = max(most, weight * self.wins(frame))
        return most

    def _consider(self, weight: int, start: int, end: int) -> None:
        """Of equal cues, the first evokes the request, and of those the longest."""
        comes_first = start < self.start or (start == self.start and end > self.end)
        if weight > self._heaviest or (weight == self._heaviest and comes_first):
            self._heaviest, self.start, self.end = weight, start, end
