"""The dialogue, as a program uses it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import date, datetime
from typing import Any

from slotnet.dialogue import state
from slotnet.dialogue.items import Basket, Change, Place, Problem
from slotnet.dialogue.own_slots import OwnSlots
from slotnet.dialogue.request import OpenRequest, by_path
from slotnet.dialogue.turns import Turn, Utterance
from slotnet.errors import InputError
from slotnet.parser import Parser
from slotnet.results import Parse
from slotnet.routing import Router


class Dialogue:
    """The request that one speaker is making. It is for one thread at a time."""

    def __init__(
        self,
        parser: Parser,
        frame: str | None = None,
        *,
        required: Iterable[str] | None = None,
        now: datetime | date | None = None,
    ) -> None:
        """With `frame`, only that frame is carried, and it is open from the start.

        `required` takes the place of the frames file's required slots.
        """
        if not isinstance(parser, Parser):
            raise InputError("a dialogue needs a parser; call slotnet.load")
        if isinstance(parser, Router):
            raise InputError("a dialogue stays in one domain; give it one of parser.domains")
        parser.parse("", frames=frame and [frame], now=now)  # It refuses what is wrong with them.
        self._request = OpenRequest(parser, frame, now)
        if required is not None:
            self._request.required = self._request.schema.checked(required)
        self.last_options: dict[str, Any] = {}
        """The `expect` and `frames` with which the last turn was parsed."""
        self.changes: list[Change] = []
        """What the last turn did to the basket."""
        self.problems: list[Problem] = []
        """What to ask about the last turn, if it was for the basket."""

    @property
    def parser(self) -> Parser:
        """It may be changed between turns, as for one with other lists."""
        return self._request.parser

    @parser.setter
    def parser(self, parser: Parser) -> None:
        self._request.use(parser)

    @property
    def now(self) -> datetime | date | None:
        """The time from which dates count. With `None`, it is the clock's."""
        return self._request.now

    @now.setter
    def now(self, now: datetime | date | None) -> None:
        self._request.now = now

    @property
    def frame(self) -> str | None:
        """The name of the open frame."""
        return self._request.frame

    @frame.setter
    def frame(self, frame: str | None) -> None:
        self._request.frame = frame

    @property
    def slots(self) -> dict[str, list[Any]]:
        """The request's own `Slot` objects so far, under the names by which it lists them."""
        return {
            name: [one.slot or one for one in held]
            for name, held in self._request.own.filled.items()
        }

    @property
    def values(self) -> dict[str, Any]:
        """The last value of each path."""
        values = {one.name: one.value for one in self._request.own.held()}
        for item, place in self._request.places().items():
            prefix = "".join(f"{step}." for step in place if isinstance(step, str))
            values |= {prefix + path: value for path, value in by_path(item).items()}
        return values

    @property
    def nested(self) -> dict[str, Any]:
        """The whole request as plain data, in the form of `Frame.values`."""
        return self._request.as_item().plain(self._request.schema)

    @property
    def missing(self) -> list[str]:
        """The required slots that have no value yet, in order. Those of items come first."""
        return [f"{item.name}.{key}" if place else key for item, place, key in self._request.gaps()]

    @property
    def incomplete(self) -> list[Place]:
        """For each of `missing`, the place in `nested` of the frame that lacks it."""
        return [place for _, place, _ in self._request.gaps()]

    def hear(self, utterance: Utterance, *, expect: Iterable[str] | None = None) -> Parse:
        """Take in a turn: a text, or an n-best list. Returns its parse.

        `expect` names the slots just asked for. By default that is the first missing one.
        """
        named = self.missing[:1] if expect is None else self._request.schema.checked(expect)
        turn = Turn(self._request)
        parse = turn.hear(utterance, named)
        self.changes, self.problems = turn.changes, turn.problems
        self.last_options = turn.own.last_options
        return parse

    def forget(self, *slots: str) -> None:
        """Empty these slots, or remove all items of these frames; or with none, start afresh."""
        request = self._request
        names = request.schema.checked(slots)
        for name in names:
            request.own.filled.pop(name, None)
        for item in [request.basket.root, *request.basket.root.within()]:
            item.inner = [one for one in item.inner if one.name not in names]
            for key in [key for key in item.values if f"{item.name}.{key}" in names]:
                del item.values[key]
        request.basket.focus = [
            one for one in request.basket.root.within() if one in request.basket.focus
        ]
        if not slots:
            request.frame, request.own, request.basket = request.only_frame, OwnSlots(), Basket()

    def save(self) -> str:
        """All that it has heard, as JSON for `restore`."""
        request = self._request
        return state.saved(request.frame, request.own, request.basket, request.schema)

    def restore(self, saved: str | bytes) -> None:
        """Go on from a saved state. If that does not fit the domain, raise `InputError`."""
        request = self._request
        loader = state.Loader(request.parser, request.schema, request.only_frame)
        request.frame, request.own, request.basket = loader.restored(saved)
        self.changes, self.problems = [], []

    def fill(self, values: Mapping[str, Any]) -> None:
        """Give slots and items in advance, as in `nested` or in the words of an answer."""
        request = self._request
        loader = state.Loader(request.parser, request.schema, request.frame)
        filled, items, holder = loader.given(values, request.reader)
        request.own.filled = {
            k: v for k, v in request.own.filled.items() if k not in filled
        } | filled
        request.own.refusing -= filled.keys()
        if holder is not None:
            self.forget(*[name for name in values if name in request.schema.inner_frames])
            request.basket.root.inner += items
            request.open(holder)
