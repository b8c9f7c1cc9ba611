"""Names where they are written."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from slotnet.errors import Place
from slotnet.grammar.shapes import Role
from slotnet.grammar.word_lists import plain_name
from slotnet.results import NEGATED_PREFIX


class Written(Enum):
    """The roles of a mention besides those that the definition of a key gives."""

    DEFINITION = auto()
    CHANGE = auto()
    """The rule after %extend or %override."""
    USE = auto()
    NEW_PARAMETER = auto()
    PARAMETER = auto()
    ALIAS = auto()
    MODULE = auto()
    IMPORT = auto()
    """A rule under the name that it has in the file from which it is imported."""
    IMPORT_AS = auto()
    KEY = auto()
    HEADING = auto()
    """The heading of a CSV column that has the name of a rule."""


class Mention(NamedTuple):
    place: Place
    name: str
    role: Role | Written
    owner: str = ""
    """The rule whose statement or formula holds it, or the frame or set under which it stands.

    For an import it is the module, and for the name after `->` the name before.
    """
    key: str = ""
    """The nearest fixed key above it in YAML. For the name after `->`, the module."""
    above: tuple[str, ...] = ()
    """For a part of a path, the parts before it."""
    value: str = ""
    """For a key, its text or its description; for a part of a path, the rest of the path; for an
    import, its name in the importing file; and for a definition, its modifiers."""

    def holds(self, line: int, column: int) -> bool:
        """A cursor just after a name is on it too."""
        _, own_line, start, width = self.place
        return line == own_line and start <= column <= start + width


def stem_of(name: str) -> str:
    """What all the spellings of a name have in common."""
    return plain_name(name).removeprefix(NEGATED_PREFIX).strip("_")


@dataclass
class Mentions:
    """Those of one file, in its order."""

    all: list[Mention] = field(default_factory=list)
    broken_at: Place | None = None
    """The first place where text had to be passed over that may hold more."""

    def at(self, line: int, column: int) -> Mention | None:
        return next((one for one in reversed(self.all) if one.holds(line, column)), None)

    def having(self, *roles: Role | Written) -> list[Mention]:
        return [one for role in roles for one in self._by_role.get(role, ())]

    def keys_under(self, key: str) -> list[str]:
        """The known keys under a fixed key, or under "" those at the top."""
        return [one.name for one in self.having(Written.KEY) if one.key == key]

    def like(self, name: str) -> list[Mention]:
        """Those that may be spellings of the name."""
        return self._by_stem.get(stem_of(name), [])

    def within(self, owner: str) -> list[Mention]:
        return self._by_owner.get(owner, [])

    @cached_property
    def scope(self) -> dict[str, Mention]:
        """Of a grammar: the mention that gives it each name of a rule."""
        imported = {one.value: one for one in self.having(Written.IMPORT)}
        own = self.having(Written.DEFINITION, Written.IMPORT_AS)
        return imported | {one.name: one for one in reversed(own)}

    @cached_property
    def _by_role(self) -> dict[Role | Written, list[Mention]]:
        groups = defaultdict(list)
        for one in self.all:
            groups[one.role].append(one)
        return groups

    @cached_property
    def _by_stem(self) -> dict[str, list[Mention]]:
        groups = defaultdict(list)
        for one in self.all:
            groups[stem_of(one.name)].append(one)
        return groups

    @cached_property
    def _by_owner(self) -> dict[str, list[Mention]]:
        groups = defaultdict(list)
        for one in self.all:
            groups[one.owner].append(one)
        return groups
