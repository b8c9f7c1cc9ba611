"""Hold matches to the provisos of their frames and sentences, and give what those set.

An *attribute* comes from the caller's context, from an entry of a run-time list, or from a rule.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from slotnet.chart.forest import Forest
from slotnet.derivation.derivation import Derivation
from slotnet.network.tables import NONE, Tables
from slotnet.support.records import rows


class Proviso:
    def __init__(self, fields: dict[str, Any]) -> None:
        self.requires: dict[str, list[Any]] = fields.get("requires", {})
        self.excludes: dict[str, list[Any]] = fields.get("excludes", {})
        self.sets: dict[str, Any] = fields.get("sets", {})
        self.from_context: dict[str, str] = fields.get("from_context", {})
        self.is_preferred = "preferred" in fields
        self.has_tests = bool(self.requires or self.excludes)

    def admits(self, attributes: dict[str, Any]) -> bool:
        """Whether none of them is against it."""
        for key, allowed in self.requires.items():
            if allowed and key in attributes and _plain(attributes[key]) not in allowed:
                return False
        for key, refused in self.excludes.items():
            if key in attributes and _plain(attributes[key]) in refused:
                return False
        return True

    def is_complete(self, attributes: dict[str, Any]) -> bool:
        for key in self.requires:  # noqa: SIM110
            if attributes.get(key) is None:
                return False
        return True


def _plain(attribute: Any) -> Any:
    """Home Assistant gives an attribute as a mapping with its `value` and its `text`."""
    is_mapping = type(attribute) is not str and isinstance(attribute, Mapping)
    return attribute.get("value") if is_mapping else attribute


class Provisos:
    """Those of a domain, for the utterance whose entries and context it was last given."""

    def __init__(self, tables: Tables, forest: Forest) -> None:
        self._forest = forest
        self._all = [Proviso(fields) for fields in tables.provisos]
        self.of_root, self.of_frame = tables.root_proviso, tables.frame_proviso
        self._value_list = rows(int, len(tables.values))
        """By value: the symbol of the run-time list whose entry it stands for, or 0."""
        for index, value in enumerate(tables.values):
            is_listed = type(value) is not str and value[0] == "listed"
            self._value_list[index] = value[1] if is_listed else 0
        self._arc_attributes: dict[int, dict[str, Any]] = {}
        for net, attributes in tables.net_attributes:
            for arc in tables.arcs_of(net):
                self._arc_attributes[arc] = attributes
        self.entries: dict[tuple[int, int, int], Any] | None = None
        self.context: dict[str, Any] | None = None
        self.has_guess = False
        """Whether the last match had words that were only taken for an entry."""

    def is_preferred(self, number: int) -> bool:
        return number != NONE and self._proviso(number).is_preferred

    def _proviso(self, number: int) -> Proviso:
        return self._all[number]

    def _from_caller(self) -> dict[str, Any]:
        return {} if self.context is None else self.context.copy()

    def admits(self, number: int, top: int, is_whole: bool) -> bool:
        """A whole sentence must also have each attribute that is required."""
        if number == NONE or not self._proviso(number).has_tests:
            return True
        proviso, attributes = self._proviso(number), self._from_caller()
        self.has_guess = False
        if not (proviso.admits(attributes) and self._gather(proviso, top, attributes, None)):
            return False
        return not is_whole or self.has_guess or proviso.is_complete(attributes)

    def grant(
        self, number: int, tops: list[int], sentence: int, derivation: Derivation, frame: int
    ) -> None:
        """Give the frame's node its unsaid values, and each name the entry that fits."""
        if number == NONE:
            return
        proviso, attributes = self._proviso(number), self._from_caller()
        for top in tops if proviso.has_tests or proviso.from_context else []:
            self._gather(proviso, top, attributes, derivation)
        given = proviso.sets.copy() if proviso.from_context else proviso.sets
        for slot, key in proviso.from_context.items():
            if key not in attributes and sentence != NONE and self._arc_attributes:
                attributes, sentence = self._of_rules(sentence) | attributes, NONE
            if attributes.get(key) is not None:
                given[slot] = _plain(attributes[key])
        if given:
            derivation.given = derivation.given or {}
            derivation.given[frame] = given

    def _of_rules(self, top: int) -> dict[str, Any]:
        """The attributes of all a sentence's rules, slots or not. A later or inner match wins."""
        forest, found = self._forest, []
        for index in range(forest.unfold(top, False)):
            match = forest.matches[forest.unfolded[index]]
            if match.run != NONE and match.arc in self._arc_attributes:
                found.append((match.start, index, match.arc))
        attributes: dict[str, Any] = {}
        for one in sorted(found):
            attributes.update(self._arc_attributes[one[2]])
        return attributes

    def _gather(
        self, proviso: Proviso, top: int, attributes: dict[str, Any], derivation: Derivation | None
    ) -> bool:
        """Add the attributes of a match's tree. Returns whether the proviso admits them all."""
        if self.entries is None and not self._arc_attributes:
            return True
        forest = self._forest
        for index in range(forest.unfold(top, False)):
            match = forest.matches[forest.unfolded[index]]
            if match.run == NONE:
                continue
            value = forest.arc_value[match.arc]
            own = self._arc_attributes.get(match.arc) if self._arc_attributes else None
            if value != NONE and self._value_list[value]:
                where = self._value_list[value], match.start, match.end
                entry = self._fitting_entry(proviso, where, derivation)
                if entry is None:
                    return False
                attributes.update(entry)
            if own is not None:
                if not proviso.admits(own):
                    return False
                attributes.update(own)
        return True

    def _fitting_entry(
        self, proviso: Proviso, where: tuple[int, int, int], derivation: Derivation | None
    ) -> dict[str, Any] | None:
        """The attributes of the first entry of that name which the proviso admits."""
        assert self.entries is not None
        first, cost, namesakes = self.entries[where]
        if not namesakes:
            self.has_guess = True
            return {}
        for _, value, attributes in namesakes:
            if attributes is None or proviso.admits(attributes):
                if derivation is not None and value != first:
                    derivation.entries = dict(derivation.entries or ())
                    derivation.entries[where] = value, cost, namesakes
                return attributes or {}
        return None
