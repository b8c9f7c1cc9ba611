"""Judge whether an utterance is about the domain at all. docs/routing.md states the weights.

Each word speaks for the domain by what reads it, and a foreign word that nothing reads speaks
against it.
"""

from array import array

from slotnet.network.tables import FOREIGN, OWN, Tables
from slotnet.search.columns import column
from slotnet.search.lattice import Lattice
from slotnet.search.survey import Survey

# What reads a word, from the weakest to the strongest.
NOTHING, WILDCARD, FALLBACK, SLOT, SET_PHRASE, EVOKING = range(6)
OWN_WEIGHTS = (4, 6, 6, 14, 14, 14)
OTHER_WEIGHTS = (0, 0, 1, 2, 8, 2)
"""Both by what reads the word. Of a run of the domain's own words, only the first is its own."""
ENOUGH_VALUES = 2
WORDS_A_WEIGHT = 100


class Relevance:
    def __init__(self, tables: Tables, lattice: Lattice, survey: Survey) -> None:
        self._lattice = lattice
        self._survey = survey
        self._root_counts = tables.root_counts
        # A small grammar lacks most words of its own domain too.
        self._foreign_weight = min(8, 3 + len(tables.words) // WORDS_A_WEIGHT)
        self._own_weights = array("i", OWN_WEIGHTS)
        self._other_weights = array("i", OTHER_WEIGHTS)
        self._reader = column()
        self._reach = column(len(OWN_WEIGHTS))
        """By reader: the furthest end so far, which keeps overlapping matches linear."""

    def foreign_words(self) -> list[int] | None:
        """Their positions, if they outweigh the rest of the surveyed utterance."""
        survey, topic = self._survey, self._lattice.topic
        if survey.has_answer or not (survey.hit_count or survey.evocation_count):
            return None
        self._find_readers()
        balance = values = 0
        for position in range(self._lattice.size):
            reader = self._reader[position]
            if topic[position] == OWN and reader == EVOKING:
                return None
            if topic[position] == OWN and not self._goes_on(position):
                balance += self._own_weights[reader]
                values += reader == SLOT
            elif topic[position] == FOREIGN and reader == NOTHING:
                balance -= self._foreign_weight
            else:
                balance += self._other_weights[reader]
        if balance >= 0 or values >= ENOUGH_VALUES:
            return None
        foreign = []
        for position in range(self._lattice.size):
            if topic[position] == FOREIGN and self._reader[position] == NOTHING:
                foreign.append(position)
        return foreign

    def _goes_on(self, position: int) -> bool:
        """Whether the word continues a name, as in "san francisco"."""
        return (
            position > 0
            and self._lattice.topic[position - 1] == OWN
            and self._reader[position - 1] == self._reader[position]
        )

    def _find_readers(self) -> None:
        survey = self._survey
        if self._lattice.size > len(self._reader):
            self._reader = column(2 * self._lattice.size)
        for position in range(self._lattice.size):
            self._reader[position] = NOTHING
        for reader in range(len(self._reach)):
            self._reach[reader] = 0
        for hit in range(survey.hit_count):
            reader = SLOT if self._root_counts[survey.hit_root[hit]] else FALLBACK
            reader = WILDCARD if survey.hit_is_open[hit] else reader
            self._note(survey.hit_start[hit], survey.hit_end[hit], reader)
        for one in range(survey.evocation_count):
            reader = SET_PHRASE if survey.is_set_phrase(one) else EVOKING
            self._note(survey.evocation_start[one], survey.evocation_end[one], reader)

    def _note(self, start: int, end: int, reader: int) -> None:
        for position in range(max(start, self._reach[reader]), end):
            self._reader[position] = max(self._reader[position], reader)
        self._reach[reader] = max(self._reach[reader], end)
