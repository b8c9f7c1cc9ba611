"""Under hassil's order, find what an editing phrase takes back where the chart cannot.

The chart corrects a slot by its own kind. Here the *correction* may be any words, and stands for
the *reparandum*, the last words before the editing phrase. Nothing may be dropped unseen, so the
utterance must be a whole sentence with either of the two.
docs/reference/search.md states the rules.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple, Protocol

from slotnet.network.tables import NONE

MOST_EDITS = 2
MOST_WORDS = 24
"""Of a reparandum or a correction that is no whole sentence. A character may count as a word."""
MOST_CARRIERS = 4


class Edge(NamedTuple):
    start: int
    end: int
    is_skip: bool = True
    """If not, it is a correction edge, after which the chart replaces a slot."""


class Fit(NamedTuple):
    """A template that reads the whole utterance."""

    root: int
    frame: int
    sets: dict[str, Any]
    slots: list[tuple[int, str, int, int]]
    """The root, the name, the start and the end of each."""
    wildcards: list[tuple[int, int]]
    is_corrected: bool

    def has_free_text(self, start: int, end: int) -> bool:
        return any(first < end and last > start for first, last in self.wildcards)

    def names(self, start: int, end: int) -> set[str]:
        """Of the slots that have a word between two positions."""
        return {name for _, name, first, last in self.slots if first < end and last > start}

    def means_as(self, other: Fit) -> bool:
        """Whether the two are one command, but for their slots."""
        return (self.frame, self.sets) == (other.frame, other.sets)


class Trials(Protocol):
    def fit(self, edge: Edge) -> Fit | None: ...

    def carries(self, edge: Edge, root: int, slot: int, position: int) -> bool: ...


class Repairs:
    """Those of one utterance."""

    def __init__(self, trials: Trials, starts: list[int], keys: list[int], is_spaced: bool) -> None:
        """`starts` has the position before each word, and the last position. `keys` has the
        spelling at each position."""
        self._trials, self._starts, self._size = trials, starts, starts[-1]
        self._keys, self._is_spaced = keys, is_spaced
        self.has_tried = self.is_ambiguous = False

    def find(self, edits: list[tuple[int, int]], plain: Fit | None) -> Edge | None:
        """`edits` has the start and the end of each run of editing phrases, and `plain` is what
        fits the utterance with no further edge."""
        firsts = {end: start for start, end in reversed(edits)}
        for end in sorted(firsts, reverse=True)[:MOST_EDITS]:
            start = firsts[end]
            if plain is None or plain.has_free_text(start, end):
                if (edge := self._repair(start, end, plain is not None)) is not None:
                    return edge
            elif plain.is_corrected and not self._is_spaced:
                self._check_cut(plain, self._sentences(start, end)[1])
        return None

    def _repair(self, start: int, end: int, may_be_text: bool) -> Edge | None:
        """`may_be_text` says that a wildcard can read the editing phrase."""
        first, again = self._sentences(start, end)
        restart, frames = Edge(0, end), set()
        may_go_on = may_be_text and first is not None and first.has_free_text(start - 1, start)
        if first and again and (may_go_on or first.frame == again.frame) and self._is_retraced(end):
            return restart
        for edge, repaired, is_sound in self._rewordings(start, end):
            frames.add(repaired.frame)
            if is_sound:
                self._check_cut(repaired, again)
                return None if self.is_ambiguous else edge
        if first is None or may_go_on:
            return None
        if not may_be_text and (late := self._late_slot(start, end, first)) is not None:
            return late
        return restart if again and self._stands_alone(again, start, end, frames) else None

    def _stands_alone(self, again: Fit, start: int, end: int, frames: set[int]) -> bool:
        """Whether a correction that is a sentence cannot be meant as a part of the first. `frames`
        are those of the sentences that it makes with some of the first's words."""
        is_terse = len(self._between(end, self._size)) == 1 < len(self._between(0, start))
        rivals = frames if again.has_free_text(end, end + 1) else frames - {again.frame}
        return not (is_terse or rivals)

    def _sentences(self, start: int, end: int) -> tuple[Fit | None, Fit | None]:
        """That of the words before the editing phrase; and if there is one, that of the rest."""
        self.has_tried = True
        first = self._trials.fit(Edge(start, self._size))
        return first, first and self._trials.fit(Edge(0, end))

    def _is_retraced(self, end: int) -> bool:
        """Whether the correction starts with the first word. A lone character is too little."""
        length = self._starts[1] if self._is_spaced else 2
        return NONE not in self._keys[:length] and self._keys[:length] == self._keys[end:][:length]

    def _check_cut(self, corrected: Fit, again: Fit | None) -> None:
        """With no spaces, the words that a correction leaves may be only a piece of a word. Where
        that piece makes one command of another, neither is sure."""
        is_rival = again is not None and again.frame != corrected.frame and not again.wildcards
        self.is_ambiguous |= is_rival and not self._is_spaced

    def _rewordings(self, start: int, end: int) -> Iterator[tuple[Edge, Fit, bool]]:
        """For each reparandum without which a sentence is left, the shortest first: that sentence,
        and whether the correction can stand for the reparandum."""
        ends = sorted({*self._between(end + 1, self._size)[:MOST_WORDS], self._size})
        originals = None
        shortest_first = self._between(1, start)[::-1][:MOST_WORDS]
        for edge, repaired in self._fits([Edge(one, end) for one in shortest_first]):
            if originals is None:
                originals = list(self._fits([Edge(start, one) for one in ends]))
            yield edge, repaired, any(self._replaces(edge, repaired, *one) for one in originals)

    def _between(self, start: int, end: int) -> list[int]:
        """The starts of the words between two positions."""
        return [one for one in self._starts if start <= one < end]

    def _fits(self, edges: list[Edge]) -> Iterator[tuple[Edge, Fit]]:
        for edge in edges:
            if (fit := self._trials.fit(edge)) is not None:
                yield edge, fit

    def _replaces(self, back: Edge, repaired: Fit, ahead: Edge, original: Fit) -> bool:
        """Both edges skip the editing phrase: `back` with the reparandum, `ahead` with the
        correction."""
        old, new = (back.start, ahead.start), (back.end, ahead.end)
        if any(one.has_free_text(back.start - 1, ahead.end + 1) for one in (original, repaired)):
            return False  # Free text may have any of these words, or none.
        if original.names(0, back.start) != repaired.names(0, back.start):
            return False
        if original.names(ahead.end, self._size) != repaired.names(ahead.end, self._size):
            return False
        if original.names(*old) or repaired.names(*new):
            return original.names(*old) <= repaired.names(*new) and original.means_as(repaired)
        if original.means_as(repaired):
            return True
        # The command changes. That must be by what the correction says, and not by what it omits.
        bare = self._trials.fit(Edge(back.start, ahead.end))
        is_idle = bare is not None and bare.means_as(repaired)
        return not is_idle and len(self._between(*old)) <= len(self._between(*new))

    def _late_slot(self, start: int, end: int, first: Fit) -> Edge | None:
        """The correction is a slot with its carriers, and other words followed the old value."""
        late = [Edge(start, one, False) for one in self._between(end + 1, self._size)]
        for edge, repaired in self._fits(late[:MOST_CARRIERS]):
            for slot, name, position, _ in repaired.slots if repaired.means_as(first) else ():
                olds = [one[2] for one in first.slots if one[1] == name and position == edge.end]
                for old in olds:
                    for carrier in self._between(0, old + 1)[-1 - MOST_CARRIERS :]:
                        skip = Edge(carrier, end)
                        is_kept = not first.names(carrier, old)
                        if is_kept and self._trials.carries(skip, repaired.root, slot, position):
                            return edge
        return None
