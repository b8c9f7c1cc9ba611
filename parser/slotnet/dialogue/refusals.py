"""Find the values that a turn gives under a negation, even if its grammar reads none."""

from __future__ import annotations

from collections.abc import Callable

from slotnet.results import Frame, Parse
from slotnet.spans import Slot
from slotnet.words.text import loose_key, phrase_keys


class Refusals:
    def __init__(self, negations: list[str]) -> None:
        self._negations = set(map(_spaced, negations))

    def among(self, parse: Parse, is_carried: Callable[[Frame], bool]) -> list[Slot]:
        """`is_carried` tells the frames of the request from asides."""
        if not self._has_negation(parse.text):
            return []
        refusals, start = [], 0
        for frame in parse.frames:
            parts = [*frame.trees, *filter(None, [frame.evoked_by])]
            end = max((part.end for part in parts), default=start)
            # The "no" of "no, is it cheap?" is another frame's.
            is_denial = frame.name != frame.plain_name or (
                not is_carried(frame) and self._has_negation(parse.text[start:end])
            )
            refusals += [one for one in frame.slots if is_denial or self._is_negated(one, frame)]
            refusals += frame.excluded
            start = start if is_denial and frame.slots else end
        return refusals

    def _is_negated(self, slot: Slot, frame: Frame) -> bool:
        """Only carriers count: not the "no" of "no stops", or of "to reno no fargo"."""
        tree = slot.tree
        parts = [*tree.children, slot, *(one for one in frame.replaced if one.tree == tree)]
        start = min(part.start for part in parts) - tree.start
        end = max(part.end for part in parts) - tree.start
        return self._has_negation(f"{tree.text[:start]} {tree.text[end:]}")

    def _has_negation(self, text: str) -> bool:
        words = _spaced(text)
        return any(negation in words for negation in self._negations)


def _spaced(text: str) -> str:
    """The keys of its words, each between spaces, so that `in` finds whole phrases."""
    return f" {' '.join(map(loose_key, phrase_keys(text)))} "
