"""The request that a dialogue holds between turns, with the domain that it belongs to."""

from __future__ import annotations

from datetime import date, datetime
from typing import Any

from slotnet.dialogue.held import held_in, values_of
from slotnet.dialogue.items import Basket, Item, Place
from slotnet.dialogue.own_slots import OwnSlots
from slotnet.dialogue.reading import Reader
from slotnet.dialogue.refusals import Refusals
from slotnet.network.schema import schema_of
from slotnet.parser import Parser
from slotnet.results import Frame


class OpenRequest:
    def __init__(self, parser: Parser, only_frame: str | None, now: datetime | date | None) -> None:
        self.use(parser)
        self.now, self.only_frame, self.frame = now, only_frame, only_frame
        self.required: list[str] | None = None
        """Slots that take the place of the frames file's required ones."""
        self.own, self.basket = OwnSlots(), Basket()

    def use(self, parser: Parser) -> None:
        self.parser, self.schema = parser, schema_of(parser.tables)
        self.refusals = Refusals([*parser.tables.negations, *self.schema.negators])

    def reader(self, frame: str, items: list[Item] | None = None) -> Reader:
        return Reader(self.parser, self.schema, frame, self.now, self.context(items))

    def context(self, items: list[Item] | None = None) -> dict[str, Any] | None:
        """For formulas that read another slot. Those of the items, or the focus, hide others."""
        if not self.schema.reads_other_slots:
            return None
        context = {one.name: one.value for one in self.own.held()}
        for item in items or self.basket.focus[-1:]:
            context |= by_path(item)
        return context

    def as_item(self) -> Item:
        """The open frame, with its own values and the basket."""
        request = Item(self.frame or "", values_of(self.own.held(), self.schema))
        request.inner = self.basket.root.inner
        return request

    def places(self) -> dict[Item, Place]:
        return self.as_item().places(self.schema) if self.basket.root.inner else {}

    def gaps(self) -> list[tuple[Item, Place, str]]:
        request = Item(self.frame or "", dict(self.own.filled))
        request.inner = self.basket.root.inner
        gaps = []
        for item, place in [*self.places().items(), (request, ())]:
            given = {*item.values, *self.schema.form(item.name).defaults}
            given.update(one.name for one in item.inner)
            required = self.required_in(item.name or None)
            gaps += [(item, place, key) for key in required if key not in given]
        return gaps

    def leg_slots(self) -> set[str]:
        return {
            key for name in self.schema.legs(self.frame or "") for key in self.schema.keys(name)
        }

    def open(self, frame: str) -> None:
        """Items stay in the basket while a frame that does not list them is open."""
        before, after = self.schema.own_roots(self.frame or ""), self.schema.own_roots(frame)
        self.own.filled = {
            name: old
            for name, old in self.own.filled.items()
            if before.get(name, set()) <= after.get(name, set())
            and (name in after or name in self.schema.keys(frame))
        }
        self.frame = frame

    def required_in(self, frame: str | None) -> list[str]:
        return self.schema.required(frame, self.required)

    def is_carried(self, frame: Frame) -> bool:
        return frame.name == frame.plain_name and self.may_open(frame.name)

    def may_open(self, frame: str) -> bool:
        if self.only_frame is not None:
            return frame == self.only_frame
        is_under_way = self.required_in(self.frame) or self.places()
        is_aside = is_under_way and not (self.required_in(frame) or self.schema.within(frame))
        return bool(self.schema.roots[frame]) and not is_aside


def by_path(item: Item) -> dict[str, Any]:
    """The last value of each path within the item."""
    matches = [(key, value) for key, values in item.values.items() for value in values]
    return {one.name: one.value for key, value in matches for one in held_in(key, value, "")}
