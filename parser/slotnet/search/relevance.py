"""Judge whether an utterance is about the domain at all. docs/reference/doubts.md has the weights.

Each word speaks for the domain by what reads it, and a foreign word that nothing reads speaks
against it.
"""

from array import array

from slotnet.lattice.layout import OPEN
from slotnet.network.tables import FOREIGN, OWN, Tables
from slotnet.search.hits import Hits
from slotnet.search.layout import LIVE
from slotnet.support.records import POSITIONS, rows

# What reads a word, from the weakest to the strongest.
NOTHING, BY_WILDCARD, BY_FALLBACK, BY_SLOT, BY_SET_PHRASE, BY_EVOKING = range(6)
OWN_WEIGHTS = (4, 6, 6, 14, 14, 14)
OTHER_WEIGHTS = (0, 0, 1, 2, 8, 2)
"""Both by what reads the word. Of a run of the domain's own words, only the first is its own."""
ENOUGH_VALUES = 2
WORDS_A_WEIGHT = 100


class Relevance:
    def __init__(self, tables: Tables, hits: Hits) -> None:
        self._lattice = hits.lattice
        self._hits = hits
        # A small grammar lacks most words of its own domain too.
        self._foreign_weight = min(8, 3 + len(tables.words) // WORDS_A_WEIGHT)
        self._own_weights = array("i", OWN_WEIGHTS)
        self._other_weights = array("i", OTHER_WEIGHTS)
        self._reader = rows(int, POSITIONS)
        self._reach = rows(int, len(OWN_WEIGHTS))
        """By reader: the furthest end so far, which keeps overlapping matches linear."""

    def foreign_words(self) -> list[int] | None:
        """Their positions, if they outweigh the rest of the utterance."""
        hits = self._hits
        if hits.has_answer or not (hits.count or hits.evocation_count):
            return None
        self._find_readers()
        balance = values = 0
        foreign = []
        for position in range(self._lattice.size):
            reader, topic = self._reader[position], self._lattice.words[position].topic
            if topic == OWN and reader == BY_EVOKING:
                return None
            if topic == OWN and not self._goes_on(position):
                balance += self._own_weights[reader]
                values += reader == BY_SLOT
            elif topic == FOREIGN and reader == NOTHING:
                balance -= self._foreign_weight
                foreign.append(position)
            else:
                balance += self._other_weights[reader]
        return None if balance >= 0 or values >= ENOUGH_VALUES else foreign

    def _goes_on(self, position: int) -> bool:
        """Whether the word continues a name, as in "san francisco"."""
        return (
            position > 0
            and self._lattice.words[position - 1].topic == OWN
            and self._reader[position - 1] == self._reader[position]
        )

    def _find_readers(self) -> None:
        hits = self._hits
        for position in range(self._lattice.size):
            self._reader[position] = NOTHING
        for reader in range(len(self._reach)):
            self._reach[reader] = 0
        for number in range(hits.count):
            hit = hits.all[number]
            reader = BY_SLOT if hits.root_counts[hit.root] else BY_FALLBACK
            if hit.fate == LIVE:
                self._note(hit.start, hit.end, BY_WILDCARD if hit.flags & OPEN else reader)
        for one in range(hits.evocation_count):
            reader = BY_SET_PHRASE if hits.is_set_phrase(one) else BY_EVOKING
            self._note(hits.evocations[one].start, hits.evocations[one].end, reader)

    def _note(self, start: int, end: int, reader: int) -> None:
        for position in range(max(start, self._reach[reader]), end):
            self._reader[position] = max(self._reader[position], reader)
        self._reach[reader] = max(self._reach[reader], end)
