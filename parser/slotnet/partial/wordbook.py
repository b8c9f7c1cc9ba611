"""The words that the states of a domain's nets can read."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from slotnet.lattice.lattice import Lattice
from slotnet.lattice.live_lists import LiveLists
from slotnet.network.tables import BRANCH, WILDCARD, WORD, Tables
from slotnet.words.text import ELISION, JOINT, is_mark, loose_key


class Choices(NamedTuple):
    """What one state reads, or what follows the start of an entry."""

    words: tuple[str, ...]
    has_pattern: bool = False
    has_wildcard: bool = False


Source = int | tuple[int, str]
"""A state; or the symbol of a run-time list, and the spelling with which an entry starts."""


class Wordbook:
    def __init__(self, tables: Tables, lists: LiveLists | None) -> None:
        self._tables = tables
        self._patterns = set(tables.patterns.values())
        self._choices: dict[Source, Choices] = {}
        self._following: dict[tuple[int, str], dict[str, None]] = {}
        self._longest_entry = 0
        self._list_symbols = [] if lists is None else list(lists.lists)
        for symbol, live in () if lists is None else lists.lists.items():
            for spelling, namesakes in live.by_spelling.items():
                for phrase, _, _ in namesakes or ():
                    self._add_entry(symbol, spelling.split(" "), phrase.split(" "))

    def _add_entry(self, symbol: int, spelling: list[str], keys: list[str]) -> None:
        self._longest_entry = max(self._longest_entry, len(keys))
        for count, key in enumerate(keys):
            self._following.setdefault((symbol, " ".join(spelling[:count])), {})[key] = None

    def listed_words(self) -> set[str]:
        """Those of the run-time lists."""
        return {key for keys in self._following.values() for key in keys}

    def entry_starts(self, lattice: Lattice) -> Iterator[tuple[int, int, str]]:
        """The symbol, position and spelling of each entry that the last words may begin."""
        spelling = ""
        for start in range(lattice.size - 1, max(-1, lattice.size - self._longest_entry), -1):
            key = lattice.key(start)
            spelling = f"{self._tables.spellings.get(key) or loose_key(key)} {spelling}".rstrip()
            for symbol in self._list_symbols if spelling else ():
                if (symbol, spelling) in self._following:
                    yield symbol, start, spelling

    def choices(self, source: Source) -> Choices:
        known = self._choices.get(source)
        if known is None:
            if isinstance(source, int):
                known = self._of_state(source)
            else:
                known = Choices(tuple(self._following[source]))
            self._choices[source] = known
        return known

    def words(self, sources: list[Source]) -> tuple[str, ...]:
        """Those of the longest choice come first: it is a list of values, and no mere link."""
        choices = sorted((self.choices(one).words for one in sources), key=len, reverse=True)
        return tuple(dict.fromkeys(chain.from_iterable(choices)))

    def _of_state(self, state: int) -> Choices:
        tables = self._tables
        symbols: list[int] = []
        has_wildcard = False
        for arc in range(tables.state_arcs[state], tables.state_arcs[state + 1]):
            kind, label = tables.arc_kind[arc], tables.arc_label[arc]
            if kind == WORD:
                symbols.append(label)
            elif kind == BRANCH:
                symbols += tables.branch_symbol[label : tables.arc_target[arc]]
            has_wildcard |= kind == WILDCARD
        words: list[str] = []
        for symbol in symbols:
            key = tables.words[symbol]
            is_said = key not in ("", JOINT, ELISION) and not is_mark(key)
            words += [key] if is_said else self._following.get((symbol, ""), ())
        return Choices(tuple(words), not self._patterns.isdisjoint(symbols), has_wildcard)
