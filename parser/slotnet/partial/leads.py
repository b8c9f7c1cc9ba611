"""The nets that are looked for in partial input, and what their matches gain.

A match *gains* a little for each letter that it reads, and a sentence gains more than a slot. The
ways to go on are ranked by their gain, so a value that is half said outranks the start of another.
"""

from __future__ import annotations

from functools import cached_property

from slotnet.network.tables import (
    CONDITION,
    CUE,
    EVOKING,
    LAST_CUE,
    NONE,
    PRECEDED_BY,
    SENTENCE,
    SEPARATOR,
    SLOT,
    Tables,
)
from slotnet.partial.open_chart import Lead
from slotnet.partial.value_nets import arcs_under
from slotnet.search.options import name_at_head

SLOT_RATE, ANSWER_RATE, SENTENCE_RATE = 10, 13, 15


class Leads:
    """Those of some frames, or of all, and of the slots that are expected."""

    def __init__(
        self, tables: Tables, frames: frozenset[str] | None, expect: frozenset[str]
    ) -> None:
        self.all: list[Lead] = []
        self.roles: list[int] = []
        self.slot_names: list[str] = []
        """Each is empty unless its lead is a slot."""
        self.are_offered: list[bool] = []
        """Whether the first words of each may start a request. Those of a separator may not."""
        names = enumerate(tables.frame_names)
        active = {frame for frame, name in names if frames is None or name in frames}
        roles = list(enumerate(tables.root_role))
        without_sentences = active - {
            tables.root_frame[root] for root, role in roles if role == SENTENCE
        }
        asked = {name_at_head(path, tables.root_name) for path in expect}
        for root, role in roles:
            listings = slice(tables.root_listings[root], tables.root_listings[root + 1])
            owners = {tables.root_frame[root]} if role in (EVOKING, SENTENCE) else set()
            owners.update(tables.listing_frame[listings])
            name = tables.root_name[root] if role == SLOT else ""
            if name and name in asked:
                self._add((tables.root_answer[root], NONE, ANSWER_RATE), role, name, True)
            if owners & active or role not in (SLOT, EVOKING, SENTENCE):
                rate = SENTENCE_RATE if role == SENTENCE else SLOT_RATE
                weighs_frames = role == CUE and frames is None and bool(without_sentences)
                is_offered = role == SENTENCE or weighs_frames or bool(owners & without_sentences)
                self._add((tables.entry_net[root], root, rate), role, name, is_offered)
        self._tables, self._has_cues = tables, bool(without_sentences)
        has_many = len(tables.forms) > 1 or EVOKING in self.roles or SENTENCE in self.roles
        pairs = zip(self.all, self.roles, strict=True)
        self.separators = [lead for lead, role in pairs if role == SEPARATOR and has_many]
        """There are none if an utterance can have only one frame."""

    def _add(self, lead: Lead, role: int, slot_name: str, is_offered: bool) -> None:
        self.all.append(lead)
        self.roles.append(role)
        self.slot_names.append(slot_name)
        self.are_offered.append(is_offered)

    def has_values(self, lead: int) -> bool:
        return self.roles[lead] in (SLOT, SENTENCE)

    @cached_property
    def cues(self) -> list[Lead]:
        """The phrases that their conditions look back for. They gain nothing, but are said too."""
        tables = self._tables
        arcs = arcs_under(tables, [net for net, _, _ in self.all if self._has_cues])
        conditions = [tables.arc_label[arc] for arc in arcs if tables.arc_kind[arc] == CONDITION]
        cues = [
            tables.condition_cue[condition]
            for condition in conditions
            if tables.condition_kind[condition] in (PRECEDED_BY, LAST_CUE)
            and not tables.condition_negated[condition]
        ]
        return [(tables.entry_net[cue], cue, SLOT_RATE) for cue in dict.fromkeys(cues)]
