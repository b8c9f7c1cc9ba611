"""Judge a precise parse Good or Bad."""

from __future__ import annotations

from typing import NamedTuple

from slotnet.network.tables import Tables
from slotnet.words.text import loose_key


class Verdict(NamedTuple):
    penalty: float
    unread: list[int] | None
    """The positions of the words that were skipped, fillers too; `None` if no sentence was read."""
    substituted: dict[int, str]
    """By position: the word that was read in the place of the one heard."""
    objection: str | None
    """Why it is Bad."""


EXACT = Verdict(0.0, [], {}, None)


class Limits:
    """What a domain allows a Good parse."""

    def __init__(self, tables: Tables) -> None:
        self._penalty, self._per_word = tables.precise["penalty"], tables.precise["per_word"]
        self._negations = set(tables.negations)
        self._number_words = set(tables.number_words)
        self._spellings = tables.spellings

    def most_penalty(self, size: int) -> float:
        return min(self._penalty, self._per_word * size, 2 * size)

    def objection_to_penalty(self, penalty: float, size: int) -> str | None:
        most = self.most_penalty(size)
        if penalty <= most:
            return None
        return f"its penalty is {penalty:.2f}, and {size} words allow {most:.2f}"

    def objection_to_skip(self, key: str) -> str | None:
        return None if self._negations else f'it leaves out "{key}", and knows no negations'

    def objection_to_word(self, key: str, is_matched: int) -> str | None:
        """To leaving a word unread. `is_matched` says whether the robust parser reads it."""
        if loose_key(key) in self._negations:
            return f'it leaves out the negation "{key}"'
        if loose_key(key) in self._number_words or any(
            map(str.isdigit, self._spellings.get(key, key))
        ):
            return f'it leaves out the number "{key}"'
        return f'it leaves out "{key}", which means something here' if is_matched else None
