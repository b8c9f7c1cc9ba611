"""Sort words by what they tell of the topic of an utterance."""

from slotnet.network.tables import COMMON, FOREIGN, OWN, Tables
from slotnet.support.bundled import NO_LANGUAGE
from slotnet.words.text import loose_key

LONGEST_COMMON_BY_GUESS = 3
"""With no language to list the common words, an unknown word is one if it is this short.

A language that lists no negations, as a derived one, is taken to lack those too.
"""


class WordTopics:
    def __init__(self, tables: Tables) -> None:
        self._common = set(tables.common_words)
        self._related = set(tables.related_words)
        self._endings = ["", *tables.endings]
        is_sketchy = tables.language == NO_LANGUAGE or not tables.negations
        self._longest_unknown = LONGEST_COMMON_BY_GUESS if is_sketchy else 0

    def is_related(self, key: str) -> bool:
        return key in self._related

    def of_word(self, key: str, is_known: bool) -> int:
        """`is_known` says whether it is in a phrase or a list of the grammar."""
        stems = [loose_key(key.removesuffix(ending)) for ending in self._endings]
        if not self._related.isdisjoint(stems):
            return OWN
        if not self._common.isdisjoint(stems) or (len(key) == 1 and key.isascii()):
            return COMMON
        if is_known and any(map(str.isalpha, key)):
            return OWN
        return FOREIGN if stems[0].isalpha() and len(key) > self._longest_unknown else COMMON
