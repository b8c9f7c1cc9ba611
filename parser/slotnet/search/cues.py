"""Choose the one request of an utterance by the weights of its cues."""

from __future__ import annotations

from slotnet.network.tables import Tables

Found = tuple[int, int, int]
"""A cue or a frame, with a start and an end."""


class Cues:
    """A cue counts once however often it is said. So do all the evoking phrases of a frame."""

    def __init__(self, tables: Tables) -> None:
        self._weights = dict(tables.cue_weights)
        self._has_slots = tables.frame_has_slots
        self.heeded: list[Found] = []
        """Of the last utterance: its cues, and the evoking phrases of its request."""
        self.outweighed: list[Found] = []
        """And the evoking phrases of the other requests."""

    def evocations(
        self, evoked: list[Found], cued: list[Found], active: list[int] | None
    ) -> list[Found]:
        """The set phrases; and the heaviest cue of the frames with the highest total above 0."""
        requests = [one for one in evoked if self._has_slots[one[0]]]
        totals = {frame: 1.0 for frame, _, _ in requests}
        for cue in {cue: None for cue, _, _ in cued}:
            for frame, weight in self._weights[cue]:
                totals[frame] = totals.get(frame, 0) + weight
        totals = {one: round(totals[one], 6) for one in totals if active is None or one in active}
        highest = max(totals.values(), default=0)
        winners = [frame for frame in sorted(totals) if totals[frame] == highest > 0]
        weighed = [(1.0, one) for one in requests if one[0] in winners]
        for cue, start, end in cued:
            own = [(weight, frame) for frame, weight in self._weights[cue] if frame in winners]
            weighed += [(weight, (frame, start, end)) for weight, frame in own if weight > 0]
        self.heeded = cued + [one for one in requests if one[0] in winners]
        self.outweighed = [one for one in requests if one[0] not in winners]
        found = [one for one in evoked if not self._has_slots[one[0]]]
        if weighed:
            _, start, end = max(weighed, key=lambda one: (one[0], -one[1][1], one[1][2]))[1]
            found += [(frame, start, end) for frame in winners]
        return sorted(found, key=lambda one: one[1])
