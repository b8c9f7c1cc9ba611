"""Find what a negator or a retraction that the grammar does not read applies to.

A *negator* reaches through scope words to a request or a value. A *retraction* takes back the
request before it. An *idiom* only sounds like either.
"""

from __future__ import annotations

from typing import Any

from slotnet.derivation import reasons
from slotnet.derivation.derivation import Derivation
from slotnet.derivation.layout import IN_EDIT, IN_EVOCATION
from slotnet.judging import usage
from slotnet.judging.usage import Usage
from slotnet.network.tables import NONE, WILD
from slotnet.words.roles import IN_SCOPE_PHRASE, IS_SCOPE_PHRASE

LONGEST_SCOPE = 8


def find_scopes(derivation: Derivation) -> Scopes | None:
    """`None` if the utterance has no such phrase, as most have not."""
    scopes, position = None, 0
    while position < derivation.word_count:
        traits = derivation.word(position).traits
        is_last = position + 1 == derivation.word_count
        goes_on = not is_last and traits & derivation.word(position + 1).traits & IN_SCOPE_PHRASE
        if traits & IS_SCOPE_PHRASE or goes_on:
            scopes = scopes or Scopes(derivation)
            position = scopes.take_phrase(position)
        else:
            position += 1
    return scopes


class Scopes:
    def __init__(self, derivation: Derivation) -> None:
        self._derivation = derivation
        self._usage: Usage = usage.usage_of(derivation)
        self._phrasebook: Any = self._derivation.legend.phrasebook
        self._evoked: dict[int, int] | None = None
        self._last_frame = self._derivation.first_node
        self.frames: set[int] = set()
        self.trees: set[int] = set()
        """The nodes of the frames and matches that are ruled out."""
        self.settled: set[int] = set()
        """The positions of the words that need no other doubt."""
        self.doubts: list[tuple[str, int, int]] = []

    def take_phrase(self, start: int) -> int:
        """Apply the phrase that starts here, if any. Returns where to go on from."""
        usage = self._usage
        if usage.is_read(start) and not self._is_in_wildcard(start):
            return start + 1
        kind, end = self._phrase_at(start)
        is_free = usage.is_free(start) and usage.is_free(end - 1)
        if kind == "idioms":
            self.settled.update(range(start, end))
        elif kind == "retractions" and (is_free or self._ends_wildcard(start, end)):
            self._retract(start, end)
            if is_free and self._negates_request(end - 1):  # "Wait, don't book it."
                self._negate(end - 1, end)
        elif kind == "negators" and is_free and not self._may_be_edit(start, end):
            return self._negate(start, end)
        return end

    def _negates_request(self, position: int) -> bool:
        is_negator = self._phrase_at(position)[0] == "negators"
        return is_negator and self._frame_evoked_at(self._reach(position)[0]) != NONE

    def _phrase_at(self, start: int) -> tuple[str, int]:
        """The kind and the end of the longest."""
        usage, trie = self._usage, self._phrasebook.scope_phrases
        kind, end = "", start + 1
        for position in range(start, usage.size):
            trie = trie.get(usage.key(position))
            if trie is None or (position > start and usage.pause(position - 1, position)):
                break
            if "" in trie and trie[""] == "negators" and usage.is_read(position) and kind:
                break
            if "" in trie:
                kind, end = trie[""], position + 1
        return kind, end

    def _is_in_wildcard(self, position: int) -> bool:
        if not (self._derivation.legend.has_wildcards and self._usage.is_in_tree(position)):
            return False
        nodes, top = self._derivation.sheet.nodes, self._usage.tree(position)
        for number in range(top, min(nodes[top].after, top + 8 * LONGEST_SCOPE)):
            if nodes[number].style & WILD and nodes[number].start < position < nodes[number].end:
                return True
        return False

    def _ends_wildcard(self, start: int, end: int) -> bool:
        """Whether a retraction closes the utterance, set off from the free text before it."""
        usage, before = self._usage, self._usage.neighbour(start, -1)
        if before == NONE or usage.neighbour(end - 1, 1) != NONE:
            return False
        if usage.pause(before, start) or self._derivation.word(before).marks & IN_EDIT:
            return True
        self.doubts.append((reasons.WITHDRAWN, start, end))  # It may be what is to be said.
        return False

    def _may_be_edit(self, start: int, end: int) -> bool:
        """The "no" of "no denver" and of "boston no denver" may be, and so may that of "from no to
        denver"; but not that of "with no ham"."""
        if not self._derivation.word(end - 1).marks & IN_EDIT:
            return False
        before, target = self._usage.neighbour(start, -1), self._reach(end - 1)[0]
        if before != NONE and self._derivation.word(before).marks & IN_EDIT:
            return self._usage.pause(before, start) == ""
        if self._frame_evoked_at(target) != NONE and not self._usage.is_in_tree(target):
            return False  # Either reading is in doubt, and that of a negation does no harm.
        if before == NONE or self._usage.is_in_tree(before):
            return True
        after = self._usage.neighbour(end - 1, 1)
        return after != NONE and self._usage.key(after) in self._phrasebook.scope_words

    def _negate(self, start: int, end: int) -> int:
        usage = self._usage
        for position in range(start, end):
            if usage.is_heeded(position):
                self.settled.update(range(start, end))
                return end
        target, is_request = self._reach(end - 1)
        if target == NONE:
            return end
        frame = self._frame_evoked_at(target)
        if frame != NONE and not (usage.is_in_tree(target) and self._has_tree_before(frame, start)):
            self.frames.add(frame)
            last = max(target, self._derivation.sheet.nodes[frame].end - 1)
        elif usage.is_in_tree(target):
            last = self._rule_out(target, is_request)
        elif self._phrase_at(target)[0] == "retractions":  # "Book it, no never mind."
            return end
        else:  # A second negator may undo the first, or may stress it. Both stay in doubt.
            return self._phrase_at(target)[1]
        self.settled.update(range(start, end))
        self.doubts.append((reasons.NEGATED, start, last + 1))
        return end

    def _reach(self, last: int) -> tuple[int, bool]:
        """Past the scope words after a word: the start of a match, of a frame's evoking phrase or
        of another negator. And whether the way there leads through a request."""
        usage, is_request = self._usage, False
        for _ in range(LONGEST_SCOPE):
            position = usage.neighbour(last, 1)
            if position == NONE or usage.pause(last, position):
                break
            if usage.is_in_tree(position) or self._frame_evoked_at(position) != NONE:
                return position, is_request
            if usage.traits(position) & IN_SCOPE_PHRASE and self._phrase_at(position)[0]:
                return position, is_request
            if usage.key(position) not in self._phrasebook.scope_words:
                if not self._derivation.word(position).marks & IN_EVOCATION:
                    break
                is_request = True
            last = position
        return NONE, False

    def _rule_out(self, position: int, is_request: bool) -> int:
        """The match here, and those that "or" joins to it; of a request, all that follow closely.

        Returns their last word.
        """
        usage, last = self._usage, position
        while position != NONE and usage.is_in_tree(position):
            self.trees.add(usage.tree(position))
            last = self._derivation.sheet.nodes[usage.tree(position)].end - 1
            joiner = usage.neighbour(last, 1)
            if joiner != NONE and usage.key(joiner) in self._phrasebook.scope_joiners:
                self.settled.add(joiner)
                position = self._reach(joiner)[0]
            else:
                position = self._reach(last)[0] if is_request else NONE
        return last

    def _frame_evoked_at(self, position: int) -> int:
        if self._evoked is None:
            nodes = self._derivation.sheet.nodes
            self._evoked = {}
            for frame in self._derivation.frames():
                if nodes[frame].start < nodes[frame].end:
                    self._evoked[nodes[frame].start] = frame
        return self._evoked.get(position, NONE)

    def _has_tree_before(self, frame: int, position: int) -> bool:
        nodes = self._derivation.sheet.nodes
        return frame + 1 < nodes[frame].after and nodes[frame + 1].start < position

    def _is_an_edit(self, frame: int) -> bool:
        """Whether only an editing phrase evokes it. The "no" of "no, never mind" leads up to the
        retraction, and is not what that takes back."""
        node = self._derivation.sheet.nodes[frame]
        for position in range(node.start, node.end):
            if not self._derivation.word(position).marks & IN_EDIT:
                return False
        return node.start < node.end

    def _retract(self, start: int, end: int) -> None:
        """Of the frames so far, the last that has a value is taken back, or else the very last."""
        nodes, chosen = self._derivation.sheet.nodes, NONE
        frame = self._last_frame
        while frame < self._derivation.nodes_end:
            if self._has_tree_before(frame, start):
                chosen = frame
            elif not 0 <= nodes[frame].start < start:
                break
            elif not self._is_an_edit(frame) and (
                chosen == NONE or not self._has_tree_before(chosen, start)
            ):
                chosen = frame
            frame = nodes[frame].after
        if chosen != NONE:
            if nodes[nodes[chosen].after - 1].start >= end:  # The request goes on.
                if not self._derivation.word(start).marks & IN_EDIT:
                    self.doubts.append((reasons.WITHDRAWN, start, end))
                return
            self._last_frame = nodes[chosen].after
            self.frames.add(chosen)
        self.settled.update(range(start, end))
        self.doubts.append((reasons.WITHDRAWN, start, end))
