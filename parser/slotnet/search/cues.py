"""Choose the one request of an utterance by the weights of its cues."""

from __future__ import annotations

from slotnet.network.tables import Tables

Found = tuple[int, int, int]
"""A cue or a frame, with a start and an end."""


class Cues:
    """A cue counts once however often it is said. So do all the evoking phrases of a frame."""

    def __init__(self, tables: Tables) -> None:
        self._weights = dict(tables.cue_weights)

    def evocations(
        self, evoked: list[Found], cued: list[Found], active: list[int] | None
    ) -> list[Found]:
        """The phrases that speak for the frames with the highest total, if that is above 0."""
        totals = {frame: 1.0 for frame, _, _ in evoked}
        for cue in {cue: None for cue, _, _ in cued}:
            for frame, weight in self._weights[cue]:
                totals[frame] = totals.get(frame, 0) + weight
        totals = {one: round(totals[one], 6) for one in totals if active is None or one in active}
        highest = max(totals.values(), default=0)
        winners = {frame for frame, total in totals.items() if total == highest > 0}
        found = [one for one in evoked if one[0] in winners]
        for cue, start, end in cued:
            weights = self._weights[cue]
            found += [(one, start, end) for one, weight in weights if weight > 0 and one in winners]
        return sorted(found, key=lambda one: (one[1], -one[2], one[0]))
