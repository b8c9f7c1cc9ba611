"""DOMSCORE with no training: each domain's grammar is its document, and each word a concept.

A word weighs 1, or a quarter if it is common. The domains that know it share that out, as idf
would. A domain's score is its mean share over the words.
"""

from __future__ import annotations

from array import array

from slotnet.choosing.nbest import NBest
from slotnet.lattice.lexicon import Lexicon
from slotnet.network.tables import COMMON, OWN, Tables
from slotnet.words.text import phrase_keys

COMMON_WEIGHT = 0.25
MOST_CHARACTERS = 4000
"""The start of a longer utterance settles its domain."""
MOST_HYPOTHESES = 3
MOST_REMEMBERED = 50_000


class Shares:
    """What a chunk of text adds to each domain's sum, and to the count that divides them."""

    def __init__(self, domains: int) -> None:
        self.weight = 0.0
        self.by_domain = array("d", bytes(8 * domains))


class WordScores:
    """WordScores gives each domain a score from 0 to 1, for the router and `slotnet.domains`."""

    def __init__(self, domains: list[Tables]) -> None:
        self._lexicons = [Lexicon(tables) for tables in domains]
        self._remembered: dict[str, Shares] = {}

    def of_text(self, text: str) -> list[float]:
        chunks = text[:MOST_CHARACTERS].split()
        found = [self._shares_of(chunk) for chunk in chunks]
        weight = 0.0
        for shares in found:
            weight += shares.weight
        scores = []
        for domain in range(len(self._lexicons)):
            total = 0.0
            for shares in found:
                total += shares.by_domain[domain]
            scores.append(total / weight if weight else 0.0)
        return scores

    def of_nbest(self, nbest: NBest) -> list[float]:
        """The best few hypotheses count, each twice as much as the next."""
        scores = [0.0] * len(self._lexicons)
        count = min(len(nbest.texts), MOST_HYPOTHESES)
        for rank in range(count):
            own = self.of_text(nbest.texts[rank if nbest.order is None else nbest.order[rank]])
            for domain in range(len(scores)):
                scores[domain] += own[domain] * (1 << (count - 1 - rank)) / ((1 << count) - 1)
        return scores

    def is_common(self, word: str) -> bool:
        return self._shares_of(word).weight < 1

    def explained(self, text: str) -> list[tuple[str, float, list[float]]]:
        """Each chunk that counts, with its weight and each domain's share of that."""
        rows = []
        for chunk in text[:MOST_CHARACTERS].split():
            shares = self._shares_of(chunk)
            if shares.weight:
                rows.append((chunk, shares.weight, list(shares.by_domain)))
        return rows

    def _shares_of(self, chunk: str) -> Shares:
        shares = self._remembered.get(chunk)
        if shares is None:
            shares = Shares(len(self._lexicons))
            for key in phrase_keys(chunk):
                self._add_word(shares, key)
            if len(self._remembered) >= MOST_REMEMBERED:
                self._remembered = {}
            if len(chunk) < 64:
                self._remembered[chunk] = shares
        return shares

    def _add_word(self, shares: Shares, key: str) -> None:
        known, topics = [], []
        for domain in range(len(self._lexicons)):
            lexicon = self._lexicons[domain]
            known.append(lexicon.knows(key))
            topics.append(lexicon.topics.of_word(key, known[domain]))
        weights = [1.0 if topic == OWN else 0.0 for topic in topics]
        if COMMON in topics:
            weights = [COMMON_WEIGHT * is_known for is_known in known]
        most = max(weights)
        shares.weight += most if COMMON in topics else 1.0
        for domain in range(len(weights) if most else 0):
            shares.by_domain[domain] += most * weights[domain] / sum(weights)
