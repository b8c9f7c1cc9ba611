"""The words that the states of a domain's nets can read."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, compress
from math import sqrt
from typing import NamedTuple

from slotnet.lattice.live_lists import LiveLists
from slotnet.network.tables import BRANCH, WILDCARD, WORD, Tables
from slotnet.partial.open_chart import OpenChart
from slotnet.partial.value_nets import ValueNets
from slotnet.words.phoenix_text import END, START
from slotnet.words.roles import IS_VALUE
from slotnet.words.text import ELISION, JOINT, is_mark, loose_key

_RANK_OF_ZERO = 100
_LONGEST_CODE = 3


class Choices(NamedTuple):
    """What one state reads, or what follows the start of an entry."""

    words: tuple[str, ...]
    has_pattern: bool = False
    has_wildcard: bool = False


Source = int | tuple[int, str]
"""A state; or the symbol of a run-time list, and the spelling with which an entry starts."""
Spellings = dict[tuple[int, int], Source]
"""By the symbol of a run-time list and a position: the start of an entry that was said there."""


class Wordbook:
    def __init__(self, tables: Tables, lists: LiveLists | None) -> None:
        self._tables = tables
        self.values = ValueNets(tables)
        self._patterns = set(tables.patterns.values())
        self._common, self._related = set(tables.common_words), set(tables.related_words)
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

    def entry_starts(self, chart: OpenChart) -> Iterator[tuple[int, int, str]]:
        """The symbol, position and spelling of each entry that the last words may begin."""
        spelling = ""
        for start, key in chart.last_keys(self._longest_entry - 1):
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

    def shares(self, sources: Sequence[Source]) -> dict[str, float]:
        """A word that the grammar has in many places is said often; one of a long list is not."""
        weights: dict[str, float] = {}
        for words in self._longest_first(sources):
            for word in words:
                weights[word] = self._uses.get(word, 1) / sqrt(len(words))
        total = sqrt(sum(weights.values()))
        return {word: weight / total for word, weight in weights.items()}

    def shares_in_value(self, sources: Sequence[Source], has_begun: bool) -> dict[str, float]:
        """The same, where a value is due or has begun."""
        words = chain.from_iterable(self._longest_first(sources))
        return {word: self._share_in_value(word, has_begun) for word in words}

    def _share_in_value(self, word: str, has_begun: bool) -> float:
        """Small numbers come first, and common words last, since they are mostly links."""
        digits = self._tables.spellings.get(word, "")
        if digits.isdecimal() and digits != word:
            return 2 + 1 / (int(digits) or _RANK_OF_ZERO)
        if loose_key(word) in self._common or (has_begun and word in self._related):
            return 0
        # A word that is a value by itself owes its uses to that, and not to a value that has begun.
        fits = (word in self._whole_values) != has_begun
        return (2 if fits else 1) - 1 / (1 + self._uses.get(word, 1))

    def _longest_first(self, sources: Sequence[Source]) -> list[tuple[str, ...]]:
        return sorted((self.choices(one).words for one in sources), key=len, reverse=True)

    @cached_property
    def _whole_values(self) -> set[str]:
        """Short codes are left out, since few people say them."""
        roles = zip(self._tables.words, self._tables.symbol_roles, strict=False)
        words = {word for word, role in roles if role & IS_VALUE and len(word) > _LONGEST_CODE}
        return words | {
            word for key in self._list_symbols for word in self._following.get((key, ""), ())
        }

    @cached_property
    def _uses(self) -> dict[str, int]:
        tables = self._tables
        counts = Counter(compress(tables.arc_label, map(WORD.__eq__, tables.arc_kind)))
        counts.update(tables.branch_symbol)
        return {tables.words[symbol]: count for symbol, count in counts.items()}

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
            is_said = key not in ("", JOINT, ELISION, START, END) and not is_mark(key)
            words += [key] if is_said else self._following.get((symbol, ""), ())
        return Choices(tuple(words), not self._patterns.isdisjoint(symbols), has_wildcard)
