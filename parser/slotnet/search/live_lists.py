"""Word lists that are looked up at run time: those that an application sets, and near matches.

Each list has a symbol that its net reads. An entry that is found becomes a reading of that symbol.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from slotnet.network.tables import Tables
from slotnet.numerals import Numerals
from slotnet.text import is_mark, key_of, loose_key, phrase_keys

if TYPE_CHECKING:
    from slotnet.search.near import NearIndex

Entries = list[tuple[str, str]]
"""Each phrase, with its value."""
Found = dict[tuple[int, int, int], tuple[str, int]]
"""By symbol, start and end: an entry's value, and the cost of reading it."""
NEAR_COST = 4


class LiveList:
    """The entries that an application gave for one list. It never changes."""

    def __init__(self, tables: Tables, entries: Entries) -> None:
        self.entries = entries
        self.by_spelling: dict[str, list[tuple[str, str]] | None] = {}
        """The exact keys and the value of each entry. A mere start of one has `None`."""
        numerals = Numerals(tables.spellings, tables.numerals)
        phrases = [(phrase_keys(phrase), value) for phrase, value in entries]
        phrases += [(other, value) for keys, value in phrases for other in numerals.variants(keys)]
        for keys, value in phrases:
            spelling = ""
            for key in keys:
                spelling += " " + _plainest(key, tables.spellings)
                self.by_spelling.setdefault(spelling, None)
            if keys:
                namesakes = self.by_spelling[spelling] = self.by_spelling[spelling] or []
                namesakes.append((" ".join(keys), value))


def _plainest(key: str, spellings: dict[str, str]) -> str:
    return spellings.get(key) or loose_key(key)


class LiveLists:
    """All such lists of one parser."""

    def __init__(
        self, tables: Tables, lists: dict[int, LiveList], near: dict[int, NearIndex]
    ) -> None:
        self.lists = lists
        self.near = near
        self._spellings = tables.spellings
        self._endings = tables.endings
        self._hesitations = {tables.words[symbol] for symbol in tables.hesitations}

    def find_exact(self, words: list[str]) -> Found:
        """`words` has the text of each word, or "" for a cut-off."""
        found: Found = {}
        keys = [key_of(word) if word else "" for word in words]
        spellings = [" " + _plainest(key, self._spellings) for key in keys]
        for symbol, live in self.lists.items():
            for start in range(len(keys)):
                if spellings[start] in live.by_spelling or not keys[start].isalnum():
                    self._find_from(start, keys, spellings, symbol, found)
        return found

    def _find_from(
        self, start: int, keys: list[str], spellings: list[str], symbol: int, found: Found
    ) -> None:
        by_spelling = self.lists[symbol].by_spelling
        spelling = ""
        said = []
        for position in range(start, len(keys)):
            key = keys[position]
            longer = spelling + spellings[position]
            for ending in self._endings if longer not in by_spelling else ():
                if key.endswith(ending):
                    key = key.removesuffix(ending)
                    longer = f"{spelling} {_plainest(key, self._spellings)}"
            if longer in by_spelling:
                spelling = longer
                said.append(key)
                if namesakes := by_spelling[spelling]:
                    exact = [one for one in namesakes if one[0] == " ".join(said)]
                    found[symbol, start, position + 1] = (
                        (exact or namesakes)[0][1],
                        0 if exact else 1,
                    )
            elif not said or not (key in self._hesitations or not key or is_mark(key)):
                return

    def find_near(self, words: list[str], is_free: bytearray, is_unknown: bytearray) -> Found:
        """Near matches among the free words. Each must have an unknown word."""
        found: Found = {}
        keys = [loose_key(key_of(word)) if word else "" for word in words]
        for position in range(len(keys)):
            if keys[position] in self._hesitations or not keys[position].isalnum():
                is_free[position] = 0
        for symbol, index in self.near.items():
            for start, end, value in index.find(keys, is_free, is_unknown):
                found[symbol, start, end] = value, NEAR_COST
        return found
