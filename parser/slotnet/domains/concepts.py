"""A lexicon and an ontology together: from words to their most coherent concepts."""

from __future__ import annotations

from collections import Counter
from typing import Any, NamedTuple

from slotnet.domains.lexicon import Lexicon, Sense, Words, words_of
from slotnet.domains.ontology import Ontology
from slotnet.domains.readings import Readings, Senses, best_readings
from slotnet.errors import InputError

_MOST_REMEMBERED = 20_000


class Reading(NamedTuple):
    """One sense for each phrase that the lexicon has."""

    senses: tuple[Sense, ...]
    coherence: float
    """Its ONTOSCORE."""
    other_words: int
    """How many words are not in the lexicon."""
    is_exact: bool = True
    """False if a limit cut the search short, so that a more coherent one may exist."""


class Concepts:
    def __init__(self, lexicon: Lexicon, ontology: Ontology | None = None) -> None:
        """With no ontology, no concept is related to another."""
        used = [concept for entry in lexicon.entries.values() for concept in entry.concepts]
        self.lexicon, self.ontology = lexicon, ontology or Ontology(used)
        if unknown := [concept for concept in used if concept not in self.ontology.graph]:
            raise InputError(f"unknown concept '{unknown[0]}'; add it to the ontology")
        self._found: dict[tuple[Senses, ...], Readings] = {}

    def read(self, text: str) -> Reading:
        """The most coherent reading."""
        return self.readings(words_of(text))[0]

    def readings(self, words: Words) -> list[Reading]:
        """Those that tie for the most coherent."""
        entries, others = self.lexicon.look_up(words)
        senses = tuple([entry.concepts for entry in entries])
        best = self._found.get(senses)
        if best is None:
            if len(self._found) >= _MOST_REMEMBERED:
                self._found.clear()
            best = self._found[senses] = best_readings(Counter(senses), self.ontology)
        return [
            Reading(
                tuple([Sense(text, choice[concepts]) for text, concepts in entries]),
                best.coherence,
                others,
                best.is_exact,
            )
            for choice in best.choices
        ]

    def to_data(self) -> dict[str, Any]:
        return {
            "lexicon": [[words, entry.concepts] for words, entry in self.lexicon.entries.items()],
            "concepts": list(self.ontology.graph),
            "relations": self.ontology.relations,
        }

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Concepts:
        lexicon = Lexicon()
        for words, concepts in data["lexicon"]:
            lexicon.add(tuple(words), concepts)
        try:
            return cls(lexicon, Ontology(map(str, data["concepts"]), data["relations"]))
        except InputError as error:
            raise ValueError(error) from None
