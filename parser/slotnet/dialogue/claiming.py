"""Tell the commands that are for the basket from words that only look like one."""

from __future__ import annotations

from copy import copy

from slotnet.dialogue.commands import MARKS, Phrase
from slotnet.dialogue.editing import Editor
from slotnet.dialogue.items import Basket
from slotnet.dialogue.reading import Reader, blanked, is_own, overlap, slots_in, unrejected
from slotnet.dialogue.references import References
from slotnet.results import Parse
from slotnet.words.text import is_mark


class Claims:
    def __init__(
        self, parse: Parse, basket: Basket, reader: Reader, references: References, editor: Editor
    ) -> None:
        self._whole, self._basket, self._reader = unrejected(parse), basket, reader
        self._schema, self._references, self._editor = reader.schema, references, editor
        self._is_adding = False

    def among(self, commands: list[Phrase]) -> list[Phrase]:
        taken: list[Phrase] = []
        self._is_adding = any(command.name == "more" for command in commands)
        for command in map(self._as_meant, commands):
            before = self._whole.text[taken[-1].node.end if taken else 0 : command.node.start]
            if self._is_for_the_basket(command, before):
                taken.append(command)
        return taken

    def _as_meant(self, command: Phrase) -> Phrase:
        """Some changes have the shape of another command, and only the domain can tell."""
        if command.name == "again" and command.has("details") and self._whole.correction:
            return _renamed(command, "change")  # "No, a small one" is no second item.
        if command.name != "mention":
            return command
        if command.has("every", "pair") and self._references.is_detail(command):
            return _split(command, "change", command.all("about", "having"))  # "Both large".
        if command.has("position", "from_end") and command.has("having"):
            return _split(command, "extend", command.all("having"))  # "The first one with ham".
        if command.has("definite") and not self._references.names_an_item(command):
            change = _split(command, "change", command.all("about")[1:])  # "The sprite small".
            if change.has("new") and self._references.names_an_item(change.targets[0]):
                return change
        return command

    def _is_for_the_basket(self, command: Phrase, before: str) -> bool:
        """If not, its words are the domain's, as in "a pizza with ham on it"."""
        if command.name == "more":
            return False
        if command.name == "done":  # The domain may take "everything" for a value.
            slots = slots_in(self._whole)
            return any(overlap(slot, command.node) for slot in slots)
        targets = [command] if command.name == "mention" else command.targets
        targets = [*targets, *command.all("source")]
        has_position = any(one.has("position", "from_end", "other") for one in targets)
        if command.name in MARKS and self._has_another_request():
            return False
        if command.name == "question":
            return self._reader.has_items(self._whole)
        if command.name == "remark":
            after = [slot for slot in slots_in(self._whole) if slot.end > command.node.end]
            return self._reader.has_items(self._whole) and not any(map(is_own, after[:1]))
        if self._is_the_requests(command, targets) or any(map(self._is_a_value, targets)):
            return False
        if command.has("wanting") and not all(map(self._references.is_held, targets)):
            return False  # "I want the large ham pizza" is a new one.
        if command.name == "extend" and self._gives_an_item(command):
            return False
        if command.name == "refuse" and (
            self._is_a_correction(command) or self._describes(command)
        ):
            return False
        if not has_position and not any(map(self._references.names_an_item, targets)):
            just_said = self._reader.items(self._reader.fragment(before))
            if any(map(self._reader.is_announced, just_said)):
                return False
            if not self._references.earlier:
                return self._would_take_away(command, targets)
        if command.name == "mention":
            if has_position:
                return True
            is_noun = command.has("definite", "near") and command.has("kind", "about")
            is_new = self._is_adding and self._reader.has_items(self._whole)
            return is_noun and not is_new and self._references.is_in_the_basket(command)
        if command.name == "verb":
            return any(overlap(command.node, word) for word in self._whole.skipped)
        if command.name == "swap" and not any(map(self._references.names_an_item, targets)):
            new = self._reader.pieces(command.words("new"))[0]
            return not (
                all(map(self._references.is_detail, targets)) and any(one.is_named for one in new)
            )
        return True

    def _is_a_value(self, target: Phrase) -> bool:
        """Whether the domain reads its bare ordinal as a value, as in "to rome on the 9th"."""
        if target.has("kind", "about", "one", "ones", "few"):
            return False
        slots = slots_in(self._whole)
        counts = set(map(self._schema.count_slot, self._schema.inner_frames))
        values = [slot for slot in slots if slot.tree.name not in counts]
        return any(overlap(slot, one.node) for slot in values for one in target.all("position"))

    def _has_another_request(self) -> bool:
        others = [one for one in self._whole.frames if one.plain_name != self._reader.frame]
        return any(one.evoked_by and self._schema.roots[one.plain_name] for one in others)

    def _gives_an_item(self, command: Phrase) -> bool:
        """Whether it is like "add a coke to that", where no item can hold a drink."""
        new, items = self._reader.pieces(command.words("details"))[0][:1], self._references.items()
        alone = [said for said in new if self._reader.stands_alone(said)]
        return any(not any(self._editor.can_hold(one, said) for one in items) for said in alone)

    def _is_a_correction(self, command: Phrase) -> bool:
        """Whether its "no" is that of "no, sprite", or of "no large" where nothing is large."""
        target = command.targets[0]
        lead = self._whole.text[command.node.start : target.node.start].strip()
        if is_mark(lead[-1:]):
            return True
        return self._references.is_single_valued(target) and not self._references.fitting(target)

    def _describes(self, command: Phrase) -> bool:
        """Whether its negation is about a new item of the turn, as in "a no cheese pizza"."""
        if command.has("source") or command.has("target"):
            return False
        named = self._reader.pieces(command.targets[0].words("about"))[0]
        if any(map(self._reader.stands_alone, named)):
            return False
        return any(map(self._reader.is_announced, self._reader.items(self._whole)))

    def _would_take_away(self, command: Phrase, targets: list[Phrase]) -> bool:
        """Said to an empty basket, it must not put in what it was to take out."""
        takes_away = command.name in ("remove", "refuse", "swap")
        if not (takes_away and self._reader.has_items(self._whole)):
            return False
        rest = self._reader.items(self._reader.fragment(blanked(self._whole.text, [command.node])))
        return bool(targets) and not rest and not command.has("article")

    def _is_the_requests(self, command: Phrase, targets: list[Phrase]) -> bool:
        """Whether it is about the request, or its own slots, as "make it friday" may be."""
        if any(one.has("kind") for one in targets):
            return False
        own = [slot for frame in self._whole.frames for slot in frame.slots + frame.excluded]
        own = [one for one in own if is_own(one) and not self._schema.is_shared(one.tree.name)]
        own = [one for one in own if overlap(one, command.node)]
        places = [part.node for one in targets for part in one.all("position", "from_end")]
        if any(overlap(slot, place) for slot in own for place in places):
            return True
        if places or any(map(self._references.names_an_item, targets)):
            return False
        if command.name in ("remove", "swap") and any(
            map(self._references.is_in_the_basket, targets)
        ):
            return False  # "Skip rome" is for the leg that goes there.
        evoking = [
            frame.evoked_by for frame in self._whole.frames if frame.name != self._reader.frame
        ]
        if any(one is not None and overlap(one, command.node) for one in evoking):
            return not (self._basket.focus and command.has("new", "details"))
        keys = {slot.tree.name for slot in own}
        takers = [one for one in self._basket.focus if keys <= self._schema.keys(one.name).keys()]
        return bool(keys) and not takers


def _renamed(phrase: Phrase, name: str) -> Phrase:
    renamed = copy(phrase)
    renamed.name = name
    return renamed


def _split(mention: Phrase, name: str, new: list[Phrase]) -> Phrase:
    """The command in which these parts of the mention are new values, and the others the target."""
    command, target = _renamed(mention, name), _renamed(mention, "target")
    target.parts = [part for part in mention.parts if part not in new]
    command.parts = [target, *(_renamed(part, "new") for part in new)]
    return command
