"""Read the keys of one frame."""

from __future__ import annotations

from collections.abc import Collection

from slotnet.grammar.domain import Domain, FrameDefinition
from slotnet.grammar.faults import Faults
from slotnet.grammar.keys import ANSWER, COUNT, SENTENCE_GROUP, WEIGHT
from slotnet.grammar.naming import RuleFinder
from slotnet.grammar.provisos import read_provisos
from slotnet.grammar.rules import Rule
from slotnet.grammar.yaml_nodes import Item


class FrameReader:
    """A name stands for a frame only if no rule or set of slots has it."""

    def __init__(
        self, domain: Domain, find: RuleFinder, faults: Faults, frame_names: Collection[str]
    ) -> None:
        self._domain, self._find, self._faults = domain, find, faults
        self._frame_names = frame_names

    def read(self, name: Item, keys: dict[str, Item]) -> None:
        find = self._find
        frame = self._domain.frames.setdefault(name.text, FrameDefinition(name.place, name.text))

        def items(key: str) -> list[Item]:
            return keys[key].items() if key in keys else []

        def pairs(key: str) -> list[tuple[Item, Item]]:
            return keys[key].pairs() if key in keys else []

        frame.inner |= {one.text: one.place for one in items("slots") if self._is_frame(one)}
        frame.slots += find.slots([one for one in items("slots") if not self._is_frame(one)])
        frame.shared += find.slots(items("shared"))
        frame.slots += find.slots(items("shared"))
        frame.fallback += find.slots(items("fallback"))
        for key in "evoked_by", "sentences", "cues":
            if key in keys and not keys[key].is_empty and self._domain.ranking == "words":
                self._faults.has_lost_rules = True
                raise name.error(f"ranking: words has no use for {key}", "remove one of the two")
        frame.evoked_by += find.phrases(items("evoked_by"))
        frame.provisos = read_provisos(keys, frame.provisos)
        is_lone = "sentences" in keys and keys["sentences"].is_mapping
        for item in [keys["sentences"]] if is_lone else items("sentences"):
            self._read_sentences(item, frame)
        frame.started_by += find.phrases(items("started_by"))
        frame.cues += [(find.phrases([cue])[0], _weight(weight)) for cue, weight in pairs("cues")]
        self.read_repeatable(keys.get("repeatable"), frame, [frame])
        frame.required += self.own_slots(items("required"), [frame])
        frame.negated_by += self.own_slots(items("negated_by"), [frame])
        for slot, count in pairs("at_most"):
            if not COUNT.fits(count):
                raise count.error("at_most takes a number from 1 to 9999", "write it like leg: 6")
            frame.at_most |= dict.fromkeys(self.own_slots([slot], [frame]), int(count.text))
        for slot, value in pairs("defaults"):
            if self._is_frame(slot):
                raise slot.error(f"'{slot.text}' is a frame", "give its slots defaults there")
            for rule in self.own_slots([slot], [frame]):
                frame.defaults[rule] = value

    def _read_sentences(self, item: Item, frame: FrameDefinition) -> None:
        """A mapping gives sentences under `say`, with provisos of their own."""
        if not item.is_mapping:
            frame.sentences += self._find.phrases([item])
            return
        keys = item.fields(SENTENCE_GROUP.keys)
        if "say" not in keys:
            raise item.error("these provisos have no sentences", "add a key like say: <_rule>")
        provisos = read_provisos(keys, frame.provisos)
        if "preferred" in keys and keys["preferred"].one_of(ANSWER.choices, "answer") == "yes":
            if self._domain.ranking != "hassil":
                raise keys["preferred"].error("preferred needs ranking: hassil", "remove it")
            provisos["preferred"] = True
        for sentence in self._find.phrases(keys["say"].items()):
            frame.sentences.append(sentence)
            frame.sentence_provisos[sentence] = provisos

    def read_repeatable(
        self, item: Item | None, owner: Domain | FrameDefinition, frames: list[FrameDefinition]
    ) -> None:
        if item is not None and item.node.value == "all":
            owner.all_repeatable = True
        elif item is not None:
            owner.repeatable += self.own_slots(item.items(), frames)

    def own_slots(self, members: list[Item], frames: list[FrameDefinition]) -> list[Rule | str]:
        """An inner frame is given as its name."""
        own: list[Rule | str] = []
        if not members:
            return own
        slots = [slot for frame in frames for slot in frame.slots + frame.fallback]
        names = {self._domain.reported_name(slot) for slot in slots}
        has_groups = any(slot.is_spliced for slot in slots)  # Their parts are slots too.
        for member in members:
            if self._is_frame(member):
                own.append(member.text)
                is_slot = any(member.text in frame.inner for frame in frames)
            else:
                rules = self._find.slots([member])
                own += rules
                is_slot = has_groups or not names.isdisjoint(map(self._domain.reported_name, rules))
            if not is_slot:
                fault = member.error(f"'{member.text}' is not a slot", "list it under slots too")
                self._faults.note(fault)
        return own

    def _is_frame(self, item: Item) -> bool:
        return item.text in self._frame_names and not self._find.knows(item.text)


def _weight(item: Item) -> float:
    if not WEIGHT.fits(item):
        raise item.error(f"'{item.text}' is no weight", "write a number, like 2 or -0.5")
    return float(item.text)
