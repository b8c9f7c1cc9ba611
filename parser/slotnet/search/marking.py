"""Note on a derivation what the search knew of its words, so that it can be judged later."""

from __future__ import annotations

from slotnet.chart.detours import Detours
from slotnet.derivation.derivation import Derivation
from slotnet.derivation.layout import IN_CUE, IN_EDIT, IN_EVOCATION, IN_STUMBLE, IS_TIED
from slotnet.lattice.layout import (
    CUED,
    DOUBTED,
    HAS_DETOUR,
    IN_NO_PHRASE,
    IS_CUT_OFF,
    IS_OWN,
    IS_SYLLABLE,
    OPEN,
)
from slotnet.network.tables import NONE, Tables
from slotnet.search.cues import Cues
from slotnet.search.hits import Hits
from slotnet.search.layout import LIVE, STUMBLE
from slotnet.search.search import Search
from slotnet.words.roles import (
    ENDS_VALUE,
    IN_SCOPE_PHRASE,
    IS_CUE,
    IS_NEGATION,
    IS_QUALIFIER,
    IS_VALUE,
)

TELLING = IS_NEGATION | IS_QUALIFIER | IS_VALUE | ENDS_VALUE | IN_SCOPE_PHRASE


class Marker:
    """It marks the derivation of the choices that the search has just made."""

    def __init__(self, tables: Tables, hits: Hits, search: Search, detours: Detours) -> None:
        self._hits = hits
        self._search = search
        self._detours = detours
        self._root_identity = tables.root_identity
        self._root_counts = tables.root_counts
        self._listing_frame = tables.listing_frame
        self._listing_rank = tables.listing_rank
        self._telling = TELLING | IS_OWN * tables.has_sentences
        self._default_frame = tables.default_frame
        self._frame_count = len(tables.frame_names)

    def mark_detours(self, derivation: Derivation, has_hits: bool) -> None:
        """Mark editing phrases, fillers, repeats and cut-offs."""
        lattice, edits = self._hits.lattice, self._detours.edits
        if lattice.traits & HAS_DETOUR:
            derivation.suspects = self._suspects(has_hits)
            for position in derivation.suspects or ():
                derivation.mark(position, position + 1, IN_STUMBLE)
            reach = 0
            for position in range(lattice.size):
                word = lattice.words[position]
                if word.skip_end > reach and not word.skip_flags & DOUBTED:
                    derivation.mark(max(position, reach), word.skip_end, IN_STUMBLE)
                    reach = word.skip_end
        reach = 0
        for position in edits or ():
            assert edits is not None
            derivation.mark(max(position, reach), edits[position], IN_EDIT)
            reach = max(reach, edits[position])

    def _suspects(self, has_hits: bool) -> list[int] | None:
        """The words that are cut-offs, unless the parse reads them. One that the grammar knows
        is, only if a match closes over it, or follows it and has no use for it as a word."""
        hits, lattice, chart = self._hits, self._hits.lattice, self._hits.chart
        found: set[int] = set()
        for number in range(self._search.choice_count):
            top = self._search.choices[number].match
            if top == NONE:
                continue
            match = chart.forest.matches[top]
            if match.flags & DOUBTED:
                found.update(range(match.start, match.end))
            before = lattice.words[max(0, match.start - 1)]
            is_slight = before.traits & IS_SYLLABLE or before.spelling >= IN_NO_PHRASE
            if is_slight or match.start - 1 in (chart.looked_past or ()):
                found.add(match.start - 1)
        for hit in range(hits.count if has_hits else 0):
            if hits.all[hit].fate == STUMBLE:
                found.add(hits.all[hit].start)
        suspects = []
        for position in range(lattice.size):
            word = lattice.words[position]
            if word.traits & IS_CUT_OFF or (word.skip_flags & DOUBTED and position in found):
                suspects.append(position)
        return suspects or None

    def mark_hits(self, derivation: Derivation) -> None:
        """Mark what could have been read as a value, and what evokes a frame."""
        hits, reach = self._hits, 0
        for number in range(hits.count):
            hit = hits.all[number]
            if hit.fate == LIVE and self._root_counts[hit.root] and not hit.flags & OPEN:
                derivation.note_hit(hit.start, hit.end)
        for number in range(hits.evocation_count):
            evocation = hits.evocations[number]
            derivation.mark(max(reach, evocation.start), evocation.end, IN_EVOCATION)
            reach = max(reach, evocation.end)
        if hits.cues is not None:
            self._mark_weighed(derivation, hits.cues)

    def _mark_weighed(self, derivation: Derivation, cues: Cues) -> None:
        """A cue that does not speak for the request leaves its negations unread."""
        for frame, start, end in cues.evoked:
            if cues.wins(frame):
                derivation.mark(start, end, IN_EVOCATION)
            else:
                derivation.note_hit(start, end)
        for cue, start, end in cues.cued:
            unread = 0 if cues.weight_for_winner(cue) else IS_NEGATION
            for position in range(start, end):
                if not derivation.word(position).traits & unread:
                    derivation.mark(position, position + 1, IN_EVOCATION)

    def mark_cues(self, derivation: Derivation) -> None:
        """Mark the words that the matches looked back for, if the judge may ask about any."""
        search, chart, forest = self._search, self._hits.chart, self._hits.chart.forest
        if not (chart.look_back_count and self._skips_telling_cue()):
            return
        by_run: dict[int, list[int]] = {}
        for number in range(chart.look_back_count):
            by_run.setdefault(chart.look_backs[number].run, []).append(number)
        tops = [search.choices[number].match for number in range(search.choice_count)]
        seen = {NONE}
        for top in tops:  # It grows by the cues, which may have cues of their own.
            is_cued = top not in seen and forest.matches[top].flags & CUED != 0
            seen.add(top)
            for match in forest.tree_of(top) if is_cued else []:
                for number in by_run.get(forest.matches[match].run, ()):
                    look = chart.look_backs[number]
                    is_within = look.position <= forest.matches[match].end
                    cue = chart.last_match(look.cue, look.position) if is_within else NONE
                    chart.budget.spend(8)
                    if cue != NONE:
                        derivation.mark(forest.matches[cue].start, forest.matches[cue].end, IN_CUE)
                        tops.append(cue)

    def _skips_telling_cue(self) -> bool:
        start = 0
        for number in range(self._search.choice_count):
            if self._search.choices[number].hit != NONE:
                hit = self._hits.all[self._search.choices[number].hit]
                for position in range(start, hit.start):
                    traits = self._hits.lattice.words[position].traits
                    if traits & (IS_CUE | ENDS_VALUE) and traits & self._telling:
                        return True
                start = hit.end
        return False

    def mark_ties(self, derivation: Derivation) -> None:
        """Mark the slots and frames that only the order of the frames file chose."""
        search, first = self._search, 0
        for end in range(1, search.choice_count + 1):
            if end == search.choice_count or search.choices[end].frame != NONE:
                self._mark_tied_slots(derivation, first, end)
                if self._frame_count > 1:
                    self._mark_tied_frame(derivation, first, end)
                first = end

    def _mark_tied_slots(self, derivation: Derivation, first: int, end: int) -> None:
        """A rival is none if other words have filled its slot beyond doubt."""
        search, hits, rivals = self._search, self._hits, None
        for choice in range(first, end):
            rival = self._rival(choice)
            if rival != NONE:
                rivals = rivals or {}
                rivals[choice] = self._root_identity[rival]
        if rivals is None:
            return
        settled = set()
        for choice in range(first, end):
            if search.choices[choice].hit != NONE and choice not in rivals:
                settled.add(self._root_identity[hits.all[search.choices[choice].hit].root])
        for choice in rivals:
            if rivals[choice] not in settled:
                hit = hits.all[search.choices[choice].hit]
                derivation.mark(hit.start, hit.end, IS_TIED)

    def _rival(self, number: int) -> int:
        """Another slot of the frame that reads the words of a choice as well, or `NONE`."""
        hits, choice = self._hits, self._search.choices[number]
        if choice.hit == NONE:
            return NONE
        own = hits.all[choice.hit]
        for index in range(hits.first_from[own.start], hits.first_from[own.start + 1]):
            other = hits.all[index]
            is_equal = other.end == own.end and other.cost == own.cost and other.fate == LIVE
            if is_equal and self._root_identity[other.root] != self._root_identity[own.root]:
                frame = self._listing_frame[choice.listing]
                listing = self._search.policy.listing_of(other.root, frame)
                rank = self._listing_rank[choice.listing]
                if listing != NONE and self._listing_rank[listing] == rank:
                    return other.root
        return NONE

    def _mark_tied_frame(self, derivation: Derivation, first: int, end: int) -> None:
        hits, opening = self._hits, self._search.choices[first]
        start, stop = opening.evoked_start, opening.evoked_end
        if start < stop:
            for number in range(self._first_evocation(start), hits.evocation_count):
                other = hits.evocations[number]
                if other.start > start:
                    break
                if other.end == stop and self._would_do(other.frame, first, end):
                    derivation.mark(start, stop, IS_TIED)
        elif opening.frame != self._default_frame and self._search.choices[end - 1].hit != NONE:
            for frame in range(self._frame_count):
                if hits.frame_is_active[frame] and self._would_do(frame, first, end):
                    hit = hits.all[self._search.choices[end - 1].hit]
                    derivation.mark(hit.start, hit.end, IS_TIED)

    def _first_evocation(self, start: int) -> int:
        low, high = 0, self._hits.evocation_count
        while low < high:
            middle = (low + high) >> 1
            if self._hits.evocations[middle].start < start:
                low = middle + 1
            else:
                high = middle
        return low

    def _would_do(self, frame: int, first: int, end: int) -> bool:
        """Whether it is another frame than that of the choices, and lists all their slots."""
        search = self._search
        if frame == search.choices[first].frame:
            return False
        for number in range(first, end):
            hit = search.choices[number].hit
            if hit != NONE and search.policy.listing_of(self._hits.all[hit].root, frame) == NONE:
                return False
        return True
