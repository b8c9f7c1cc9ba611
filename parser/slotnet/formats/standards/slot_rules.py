"""The rules of an imported domain, before they have names: plain ones, slots and values."""

from __future__ import annotations

from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from slotnet.formats.standards.documents import GARBAGE
from slotnet.formats.standards.expansions import (
    NULL,
    VOID,
    Expansion,
    RuleRef,
    Rules,
    alternatives,
    choices_of,
    may_be_empty,
    names_in,
    sequence,
)
from slotnet.formats.standards.scripts import Constant


class Settings(NamedTuple):
    """They are the keys that a tag sets by itself."""

    constants: dict[str, Constant]
    of_words: list[str]
    """These get all the words of the rule so far."""


@dataclass
class RuleRole:
    hint: str
    """The rule's name is made from it."""
    has_slots: bool = False
    key: str | None = None
    """A slot is reported under it."""
    value: tuple[Constant] | None = None
    attributes: dict[str, Constant] = field(default_factory=dict)
    is_own_key: bool = False
    """Its value is reported under its hint, since no tag gives it another name."""


class SlotRules:
    def __init__(self, unslotted: Container[str]) -> None:
        """The constants of the keys in `unslotted` are always attributes."""
        self._unslotted = unslotted
        self.bodies: Rules = {GARBAGE.name: NULL}
        self.roles = {GARBAGE.name: RuleRole("")}
        self._optional = {GARBAGE.name}
        """These rules may match no words."""

    def new(self, role: RuleRole, is_optional: bool) -> RuleRef:
        """The caller puts the rule's body in `bodies`."""
        use = self.add(VOID, role)
        self._optional.update([use.name] * is_optional)
        return use

    def slot(self, key: str, words: Expansion) -> Expansion:
        if words in (VOID, NULL):
            return words
        return self.add(words, RuleRole(key, True, key))

    def choice(self, items: Iterable[Expansion]) -> Expansion:
        """Neighbouring alternatives that fill the same key become one slot."""
        merged = []
        for key, alike in groupby(choices_of(alternatives(items)), self._key_of):
            if key is None:
                merged += list(alike)
            else:
                bodies = (self.bodies[name] for one in alike for name in names_in(one))
                merged.append(self.slot(key, alternatives(bodies)))
        return alternatives(merged)

    def with_settings(
        self, items: list[Expansion | Settings], is_whole: bool
    ) -> tuple[Expansion, list[str]]:
        """The sequence is given with the keys that could not have their words.

        `is_whole` says that it starts where its rule does.
        """
        placed: list[Expansion] = []
        unplaced: list[str] = []
        free = 0  # No slot has the items from here on.
        for item in self._with_leading_tag_last(items):
            if not isinstance(item, Settings):
                placed.append(item)
                free = free if self._is_free(item) else len(placed)
                continue
            constants, of_words = dict(item.constants), list(item.of_words)
            words = sequence(placed[free:])
            keys = [key for key in constants if key not in self._unslotted]
            if of_words and is_whole and not free:
                placed[free:] = [self.slot(of_words.pop(), words)]
            elif keys and not may_be_empty(words, self._optional):
                value = constants.pop(keys[0])
                valued = self.add(words, RuleRole(f"{keys[0]} {value}", value=(value,)))
                placed[free:] = [self.slot(keys[0], valued)]
            if constants:
                placed.append(self.add(NULL, RuleRole("", True, attributes=constants)))
            free = len(placed) if item.constants or item.of_words else free
            unplaced += of_words
        return sequence(placed), unplaced

    def add(self, body: Expansion, role: RuleRole) -> RuleRef:
        name = str(len(self.bodies))
        self.bodies[name], self.roles[name] = body, role
        return RuleRef(name)

    def _key_of(self, item: Expansion) -> str | None:
        return self.roles[item.name].key if type(item) is RuleRef else None

    def _is_free(self, item: Expansion) -> bool:
        return not any(self.roles[name].has_slots for name in names_in(item))

    def _with_leading_tag_last(
        self, items: list[Expansion | Settings]
    ) -> list[Expansion | Settings]:
        """In `{tag} some words` the tag can have those words, if nothing else is set among them."""
        is_plain = all(not isinstance(one, Settings) and self._is_free(one) for one in items[1:])
        has_lead = bool(items) and isinstance(items[0], Settings) and not items[0].of_words
        return [*items[1:], items[0]] if has_lead and is_plain else items
