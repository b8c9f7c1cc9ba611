"""Read one turn for the slots of the request itself, which no item holds."""

from __future__ import annotations

from typing import Any

from slotnet.dialogue.own_changes import OwnChange, own_changes
from slotnet.dialogue.own_slots import is_in
from slotnet.dialogue.reading import is_own, slots_in
from slotnet.dialogue.request import OpenRequest
from slotnet.results import Parse
from slotnet.spans import Slot


class OwnTurn:
    def __init__(self, request: OpenRequest) -> None:
        self._request, self._schema = request, request.schema
        self.last_options: dict[str, Any] = {}
        """The `expect`, `frames` and `context` with which the turn was parsed."""

    def parse(self, heard: Any, expect: list[str]) -> Parse:
        """Words that evoke no frame go to the open one, if they fit it."""
        request = self._request
        read = request.parser.parse if isinstance(heard, str) else request.parser.parse_nbest
        context = request.context()
        parse = read(heard, expect=expect, now=request.now, context=context)
        self.last_options = {"expect": expect, "frames": None}
        if context:
            self.last_options["context"] = context
        strays = [one for one in parse.frames if one.slots and one.evoked_by is None]
        if request.frame is not None and any(one.plain_name != request.frame for one in strays):
            frames = [request.frame, *(one.plain_name for one in parse.frames if one not in strays)]
            again = read(heard, frames=frames, expect=expect, now=request.now, context=context)
            if any(one.slots and one.plain_name == request.frame for one in again.frames):
                self.last_options["frames"] = frames
                return again
        return parse

    def fill(
        self, heard: Any, parse: Parse, asked: list[str], *, is_beside_items: bool = False
    ) -> Parse:
        """Give the request's own slots what the turn has for them."""
        request = self._request
        correction = None if parse.correction is None or is_beside_items else parse.text
        is_bare = not (asked or is_beside_items or self._says_something(parse))
        if request.own.filled and (correction or is_bare):
            parse = self._about_the_filled(heard, parse, asked)
        refusals = list(filter(self._is_own, request.refusals.among(parse, request.is_carried)))
        taken_back = request.own.taken_back(refusals)
        if taken_back:
            # In "austin, not boston", Austin goes where Boston was.
            emptied = [one.key for one in taken_back]
            asked = [name for name in dict.fromkeys(emptied) if name in self._schema.counting]
            parse, correction = self.parse(heard, asked), None
        # A required slot is asked for again. For any other, "not delta" must go on holding.
        required = request.required_in(request.frame)
        asked_again = [one for one in taken_back if one.key in required]
        spent = {slot.start for slot in refusals if is_in(slot, asked_again)}
        for frame in filter(request.is_carried, parse.frames):
            request.open(frame.name)
            slots = [slot for slot in frame.slots if slot.start not in spent and self._is_own(slot)]
            request.own.take(slots, asked, correction, refusals, request.reader(frame.name))
            legs = request.leg_slots()  # "Economy" leaves the last leg in focus.
            if not is_beside_items and any(not legs or one.tree.name in legs for one in slots):
                request.basket.focus = []
        request.own.drop(taken_back)
        return parse

    def changes_in(self, parse: Parse) -> list[OwnChange]:
        request = self._request
        if request.frame is None or not request.own.filled:
            return []
        if not request.places() and request.refusals.among(parse, request.is_carried):
            return []  # `fill` takes "austin, not denver", and keeps the refusal.
        return own_changes(
            parse, request.own, list(request.places()), request.reader(request.frame)
        )

    def change(self, change: OwnChange) -> None:
        # The formulas of the new value must not count from an item.
        self._request.basket.focus = []
        new = self.parse(change.words, change.slots)
        new = self._for_a_later_slot(change.words, new, change.slots)
        self.fill(change.words, new, change.slots)

    def _is_own(self, slot: Slot) -> bool:
        if not self._schema.inner_frames:
            return True
        return is_own(slot) and not self._schema.is_shared(slot.tree.name)

    def _about_the_filled(self, heard: Any, first: Parse, asked: list[str]) -> Parse:
        """Read "no, denver" or "how about denver" as a change to what was said last."""
        latest_first = [
            name for name in reversed(self._request.own.filled) if name in self._schema.counting
        ]
        if first.correction and self._schema.open.intersection(latest_first):
            heard = first.correction  # A wildcard would read the editing phrase too.
        options = self.last_options
        if first.correction is None:
            latest_first = [name for name in latest_first if name not in self._schema.open]
        closed = [name for name in asked if name not in self._schema.open]
        parse = self.parse(heard, latest_first + closed)
        parse = self._for_a_later_slot(heard, parse, latest_first)
        if any(frame.slots and self._request.is_carried(frame) for frame in parse.frames):
            return parse
        self.last_options = options
        return first

    def _for_a_later_slot(self, heard: Any, parse: Parse, latest_first: list[str]) -> Parse:
        """A slot that reads a bare value unasked loses it to any other that is expected."""
        slots, options = slots_in(parse), self.last_options
        names = {slot.tree.name for slot in slots}
        if len(names) == 1 and names <= set(latest_first):
            for name in latest_first[: latest_first.index(slots[0].tree.name)]:
                again = self.parse(heard, [name])
                read = [(one.tree.name, one.text) for one in slots_in(again)]
                if read == [(name, slot.text) for slot in slots]:
                    return again
        self.last_options = options
        return parse

    def _says_something(self, parse: Parse) -> bool:
        fallbacks = self._schema.names - self._schema.counting
        return any(tree.name not in fallbacks for frame in parse.frames for tree in frame.trees)
