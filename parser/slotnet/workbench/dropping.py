"""Why a match never reached the search: step 1 of docs/reference/search.md."""

from __future__ import annotations

from slotnet.search.layout import GAVE_WAY, IN_SET_PHRASE, LIVE, MISHEARD
from slotnet.workbench.bench import Bench
from slotnet.workbench.inspection import Hit, Inspector
from slotnet.workbench.spans import Sentence


class Drops:
    """Explains the dropped hits of the utterance that an inspector holds."""

    def __init__(self, bench: Bench, inspector: Inspector, sentence: Sentence) -> None:
        self._tables, self._inspector, self._sentence = bench.tables, inspector, sentence
        self._names = bench.root_names
        self._by_word: dict[int, list[Hit]] = {}
        for hit in inspector.hits():
            for position in (
                range(hit.start, hit.end) if hit.was_offered and not hit.is_open else ()
            ):
                self._by_word.setdefault(position, []).append(hit)

    def reason(self, hit: Hit) -> str | None:
        """`None` if the search could choose it, or if none of its frames was in play."""
        if hit.fate == IN_SET_PHRASE:
            return self._in_set_phrase(hit)
        if hit.fate == MISHEARD:
            return "it skips or respells a word that another match reads as it was said"
        if hit.fate == GAVE_WAY:
            return "its words went to the expected slot"
        if hit.fate != LIVE:
            is_copy = self._inspector.is_repeated(hit.start)
            return "it is the first copy of a repeat" if is_copy else "it is taken for a cut-off"
        if hit.was_offered or self._tables.ranks_by_words:
            return None
        own = self.listings(hit.root)
        for outer in self._by_word.get(hit.start, []):
            is_around = hit.end <= outer.end and outer.end - outer.start > hit.end - hit.start
            counts = self.listings(outer.root)
            if is_around and any(counts.get(frame) in (True, own[frame]) for frame in own):
                name, words = self._names[outer.root], self._sentence.between(*outer[1:3])
                return f"it lies inside the longer match of {name} {words}"
        return None

    def listings(self, root: int) -> dict[int, bool]:
        """Whether a slot counts, in each frame that lists it."""
        rows = range(self._tables.root_listings[root], self._tables.root_listings[root + 1])
        return {self._tables.listing_frame[r]: self._tables.listing_counts[r] == 1 for r in rows}

    def _in_set_phrase(self, hit: Hit) -> str:
        phrase = next(
            one
            for one in self._inspector.evocations()
            if one.start <= hit.start
            and hit.end <= one.end
            and not self._tables.frame_has_slots[one.frame]
        )
        words, frame = self._sentence.between(phrase.start, phrase.end), phrase.frame
        return (
            f"it lies inside {words}, which is a set phrase for {self._tables.frame_names[frame]}"
        )
