"""Send the words of one turn to the basket, or to the slots of the request itself."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from slotnet.dialogue.acting import Question
from slotnet.dialogue.basket_turn import BasketTurn
from slotnet.dialogue.commands import opening
from slotnet.dialogue.items import UNCLEAR, Change, Problem
from slotnet.dialogue.own_slots import words_of
from slotnet.dialogue.own_turn import OwnTurn
from slotnet.dialogue.reading import blanked, is_own, slots_in, unrejected
from slotnet.dialogue.references import Unresolved
from slotnet.dialogue.request import OpenRequest
from slotnet.results import Parse

Utterance = str | Iterable[Mapping[str, Any] | tuple[str, float]]


class Turn:
    def __init__(self, request: OpenRequest) -> None:
        self._request, self._schema = request, request.schema
        self.own = OwnTurn(request)
        self.changes: list[Change] = []
        self.problems: list[Problem] = []

    def hear(self, utterance: Utterance, named: list[str]) -> Parse:
        """`named` are the slots that were asked for."""
        asked = [self._without_frame(name) for name in named]
        asked = [name for name in asked if name in self._schema.names]
        heard = list(utterance) if isinstance(utterance, Iterator) else utterance
        parse = self.own.parse(heard, asked)
        try:
            changes = self.own.changes_in(parse)
            if not changes:
                return self._take(heard, parse, named, asked)
            options = self.own.last_options
            rest = blanked(parse.text, [one.command for one in changes])
            if rest.strip():
                self._take(rest, self.own.parse(rest, asked), named, asked)
        except Unresolved as fault:
            self.problems = [Problem(fault.reason, fault.text)]
            return parse
        for change in changes if self.changes or not self.problems else ():
            self.own.change(change)
        self.own.last_options = options
        return parse

    def _take(self, heard: Any, parse: Parse, named: list[str], asked: list[str]) -> Parse:
        """Give the basket its part of a turn, and the request's own slots the rest."""
        request = self._request
        sequel = self._as_a_sequel(parse)
        holder = self._holder(sequel or parse)
        if holder is None:
            return self.own.fill(heard, parse, asked)
        request.basket.root.name = holder
        own = request.own.filled.keys() - asked
        turn = BasketTurn(request.basket, request.reader(holder), self._asked_of_item(named), own)
        turn.hear(sequel or parse, is_sequel=sequel is not None)
        request.basket, self.changes, self.problems = turn.basket, turn.changes, turn.problems
        if turn.changes:
            request.open(holder)
        if turn.rest is None or sequel is not None:
            return parse
        if not turn.changes:
            return self.own.fill(heard, parse, asked)
        options = self.own.last_options
        rest = parse if turn.rest == parse.text else self.own.parse(turn.rest, asked)
        self.own.fill(rest.text, rest, asked, is_beside_items=True)
        self.own.last_options = options
        return parse

    def _without_frame(self, name: str) -> str:
        frame, _, slot = name.partition(".")
        return slot if slot and frame in self._schema.inner_frames else name

    def _asked_of_item(self, named: list[str]) -> Question | None:
        """The slot of an item that was asked for, with the first item that lacks it."""
        request = self._request
        if not named or not request.basket.root.inner:
            return None
        key = self._without_frame(named[0])
        is_the_requests = key == named[0] and key in self._schema.keys(request.frame or "")
        if is_the_requests and not self._schema.is_shared(key):
            return None
        lacking = [
            item
            for item in request.places()
            if named[0] in (key, f"{item.name}.{key}")
            and key in self._schema.keys(item.name)
            and key not in item.values
        ]
        return (lacking[0] if lacking else None), key

    def _as_a_sequel(self, parse: Parse) -> Parse | None:
        """The turn joined to the earlier words, if only they make an item of "and then to reno"."""
        request = self._request
        if (
            request.frame is None
            or not self._schema.within(request.frame)
            or not request.own.filled
        ):
            return None
        reader = request.reader(request.frame)
        more = None if reader.has_items(parse) else opening(parse.text, reader)
        if more is None:
            return None
        # Dates and numbers come as context, so that "two days later" counts from the last item.
        earlier = words_of([one for one in request.own.held() if isinstance(one.value, str)])
        reader = request.reader(request.frame, list(request.places()))
        joined = reader.parse(f"{earlier} {parse.text}")
        new = [slot for slot in slots_in(joined) if slot.start > len(earlier)]
        is_apart = [slot for slot in slots_in(joined) if not is_own(slot)] == new
        if new and is_apart:
            return joined
        said = {slot.tree.name for slot in slots_in(parse)}
        if more.has("onward") and said & request.own.filled.keys() & request.leg_slots():
            raise Unresolved(UNCLEAR, parse.text)  # It is no change to the first leg.
        return None

    def _holder(self, parse: Parse) -> str | None:
        """The request whose basket the turn may be for."""
        request = self._request
        if not self._schema.inner_frames:
            return None
        frames = [one for one in unrejected(parse).frames if self._schema.roots[one.plain_name]]
        for frame in frames:
            has_items = any(tree.name in self._schema.inner_frames for tree in frame.trees)
            if has_items and request.may_open(frame.plain_name):
                return frame.plain_name
        return request.frame if request.places() else None
