"""The hypotheses that could still lead to one of the best parses.

A slot counts once, so a hypothesis that is behind may still win by filling what the leader has
filled already. It is dropped only when another is ahead even after losing a slot for each such
chance: that one *dominates* it.
"""

from slotnet.limits import MAX_HYPOTHESES, MAX_RUNNERS_UP
from slotnet.network.tables import NONE, Tables
from slotnet.search import hypotheses
from slotnet.search.clause import Clause
from slotnet.search.hypotheses import Hypothesis, Pool


class Beam:
    """Holds the live hypotheses of each frame in play."""

    def __init__(self, tables: Tables, clause: Clause, pool: Pool) -> None:
        self._clause = clause
        self._pool = pool
        self._by_words = tables.ranks_by_words
        self.live: list[Hypothesis | None] = [None] * len(tables.frame_names)
        """By frame: a chain."""
        self.wanted = 1
        self.is_exact = True
        self.open_bits = 0
        """Those of the slots that still have a candidate to come."""
        self.leaders = [self._pool.root] * (MAX_RUNNERS_UP + 2)
        self.leader_count = 0

    def begin(self, wanted: int) -> None:
        self.wanted = wanted
        self.is_exact = True
        self.leaders[0] = self._pool.root
        self.leader_count = 1

    def clear(self) -> None:
        for index in range(self._clause.frame_count):
            self.live[self._clause.frames[index]] = None

    def admit(self, new: Hypothesis, position: int) -> None:
        """Make it live, unless as many as are wanted dominate it. Drop those that it so beats."""
        rival = self.live[new.frame]
        while rival is not None:
            if self._dominates(rival, new, position):
                new.beaten += 1
                if new.beaten == self.wanted:
                    self._pool.give_back(new)
                    return
            rival = rival.next
        count = 1
        last, rival = new, self.live[new.frame]
        while rival is not None:
            rival.beaten += self._dominates(new, rival, position)
            if rival.beaten < self.wanted:
                last.next = rival
                last = rival
                count += 1
            rival = rival.next
        last.next = None
        self.live[new.frame] = new
        if count > MAX_HYPOTHESES + self.wanted:
            self._drop_worst(new)

    def _dominates(self, a: Hypothesis, b: Hypothesis, position: int) -> bool:
        if a.evoked_at >= position and a.evoked_at > b.evoked_at:
            return False  # `b` may end its frame sooner.
        if not hypotheses.outranks(a, b, self._by_words, 0):
            return False
        if self._by_words:  # If neither goes on, the earlier end settles a tie.
            return b.hit == NONE or a.end <= b.end or hypotheses.lead(a, b, True, 0) > 0
        if a.filled is b.filled:
            return True
        chances = (a.filled & self.open_bits & ~b.filled).bit_count()
        return hypotheses.outranks(a, b, False, chances)

    def _drop_worst(self, first: Hypothesis) -> None:
        self.is_exact = False
        worst = last = first
        before_worst = None
        while last.next is not None:
            if hypotheses.outranks(worst, last.next, self._by_words, 0):
                before_worst, worst = last, last.next
            last = last.next
        if before_worst is None:
            self.live[first.frame] = worst.next
        else:
            before_worst.next = worst.next

    def find_leaders(self, by_end: bool) -> None:
        """Rank the live hypotheses whose current frame is evoked or has a hit."""
        self.leader_count = 0
        for index in range(self._clause.frame_count):
            hypothesis = self.live[self._clause.frames[index]]
            while hypothesis is not None:
                if hypothesis.hit != NONE or hypothesis.evocation != NONE:
                    self._rank(hypothesis, by_end)
                hypothesis = hypothesis.next

    def _rank(self, hypothesis: Hypothesis, by_end: bool) -> None:
        place = self.leader_count
        while place and self._comes_before(hypothesis, self.leaders[place - 1], by_end):
            self.leaders[place] = self.leaders[place - 1]
            place -= 1
        self.leaders[place] = hypothesis
        self.leader_count = min(self.leader_count + 1, self.wanted)

    def _comes_before(self, a: Hypothesis, b: Hypothesis, by_end: bool) -> bool:
        if by_end and a.end != b.end and not hypotheses.lead(a, b, True, 0):
            return a.end < b.end
        return hypotheses.outranks(a, b, self._by_words, 0)
