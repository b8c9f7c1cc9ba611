"""The dialogue: what each turn expects, and which of its words go where."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from datetime import date, datetime
from typing import Any

from slotnet.dialogue import state
from slotnet.dialogue.acting import Question
from slotnet.dialogue.basket_turn import BasketTurn
from slotnet.dialogue.commands import opening
from slotnet.dialogue.held import held_in, values_of
from slotnet.dialogue.items import UNCLEAR, Basket, Change, Item, Place, Problem
from slotnet.dialogue.own_changes import OwnChange, own_changes
from slotnet.dialogue.own_slots import OwnSlots, is_in, words_of
from slotnet.dialogue.reading import Reader, blanked, is_own, slots_in, unrejected
from slotnet.dialogue.references import Unresolved
from slotnet.dialogue.refusals import Refusals
from slotnet.errors import InputError
from slotnet.network.schema import schema_of
from slotnet.parser import Parser
from slotnet.results import Frame, Parse
from slotnet.routing import Router
from slotnet.spans import Slot

Utterance = str | Iterable[Mapping[str, Any] | tuple[str, float]]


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
        self.parser = parser
        self.now = now
        self.frame = frame
        self.last_options: dict[str, Any] = {}
        """The `expect` and `frames` with which the last turn was parsed."""
        self._only_frame = frame
        self._required = None if required is None else self._schema.checked(required)
        self._own, self._basket = OwnSlots(), Basket()
        self.changes: list[Change] = []
        """What the last turn did to the basket."""
        self.problems: list[Problem] = []
        """What to ask about the last turn, if it was for the basket."""

    @property
    def parser(self) -> Parser:
        """It may be changed between turns, as for one with other lists."""
        return self._parser

    @parser.setter
    def parser(self, parser: Parser) -> None:
        self._parser, self._schema = parser, schema_of(parser.tables)
        self._refusals = Refusals([*parser.tables.negations, *self._schema.negators])

    @property
    def slots(self) -> dict[str, list[Any]]:
        """The request's own `Slot` objects so far, under the names by which it lists them."""
        return {name: [one.slot or one for one in held] for name, held in self._own.filled.items()}

    @property
    def values(self) -> dict[str, Any]:
        """The last value of each path."""
        values = {one.name: one.value for one in self._own.held()}
        for item, place in self._places().items():
            prefix = "".join(f"{step}." for step in place if isinstance(step, str))
            values |= {prefix + path: value for path, value in _by_path(item).items()}
        return values

    @property
    def nested(self) -> dict[str, Any]:
        """The whole request as plain data, in the form of `Frame.values`."""
        return self._request().plain(self._schema)

    @property
    def missing(self) -> list[str]:
        """The required slots that have no value yet, in order. Those of items come first."""
        return [f"{item.name}.{key}" if place else key for item, place, key in self._gaps()]

    @property
    def incomplete(self) -> list[Place]:
        """For each of `missing`, the place in `nested` of the frame that lacks it."""
        return [place for _, place, _ in self._gaps()]

    def hear(self, utterance: Utterance, *, expect: Iterable[str] | None = None) -> Parse:
        """Take in a turn: a text, or an n-best list. Returns its parse.

        `expect` names the slots just asked for. By default that is the first missing one.
        """
        named = self.missing[:1] if expect is None else self._schema.checked(expect)
        asked = [self._without_frame(name) for name in named]
        asked = [name for name in asked if name in self._schema.names]
        heard = list(utterance) if isinstance(utterance, Iterator) else utterance
        parse = self._parse(heard, asked)
        self.changes, self.problems = [], []
        try:
            changes = self._own_changes(parse)
            if not changes:
                return self._take(heard, parse, named, asked)
            options, rest = self.last_options, blanked(parse.text, [one.command for one in changes])
            if rest.strip():
                self._take(rest, self._parse(rest, asked), named, asked)
        except Unresolved as fault:
            self.problems = [Problem(fault.reason, fault.text)]
            return parse
        for change in changes if self.changes or not self.problems else ():
            self._change_own(change)
        self.last_options = options
        return parse

    def forget(self, *slots: str) -> None:
        """Empty these slots, or remove all items of these frames; or with none, start afresh."""
        names = self._schema.checked(slots)
        for name in names:
            self._own.filled.pop(name, None)
        for item in [self._basket.root, *self._basket.root.within()]:
            item.inner = [one for one in item.inner if one.name not in names]
            for key in [key for key in item.values if f"{item.name}.{key}" in names]:
                del item.values[key]
        self._basket.focus = [
            one for one in self._basket.root.within() if one in self._basket.focus
        ]
        if not slots:
            self.frame, self._own, self._basket = self._only_frame, OwnSlots(), Basket()

    def save(self) -> str:
        """All that it has heard, as JSON for `restore`."""
        return state.saved(self.frame, self._own, self._basket, self._schema)

    def restore(self, saved: str | bytes) -> None:
        """Go on from a saved state. If that does not fit the domain, raise `InputError`."""
        loader = state.Loader(self.parser, self._schema, self._only_frame)
        self.frame, self._own, self._basket = loader.restored(saved)
        self.changes, self.problems = [], []

    def fill(self, values: Mapping[str, Any]) -> None:
        """Give slots and items in advance, as in `nested` or in the words of an answer."""
        loader = state.Loader(self.parser, self._schema, self.frame)
        filled, items, holder = loader.given(values, self._reader)
        self._own.filled = {k: v for k, v in self._own.filled.items() if k not in filled} | filled
        self._own.refusing -= filled.keys()
        if holder is not None:
            self.forget(*[name for name in values if name in self._schema.inner_frames])
            self._basket.root.inner += items
            self._open(holder)

    def _take(self, heard: Any, parse: Parse, named: list[str], asked: list[str]) -> Parse:
        """Give the basket its part of a turn, and the request's own slots the rest."""
        sequel = self._as_a_sequel(parse)
        holder = self._holder(sequel or parse)
        if holder is None:
            return self._fill_own(heard, parse, asked)
        self._basket.root.name = holder
        own = self._own.filled.keys() - asked
        turn = BasketTurn(self._basket, self._reader(holder), self._asked_of_item(named), own)
        turn.hear(sequel or parse, is_sequel=sequel is not None)
        self._basket, self.changes, self.problems = turn.basket, turn.changes, turn.problems
        if turn.changes:
            self._open(holder)
        if turn.rest is None or sequel is not None:
            return parse
        if not turn.changes:
            return self._fill_own(heard, parse, asked)
        options = self.last_options
        rest = parse if turn.rest == parse.text else self._parse(turn.rest, asked)
        self._fill_own(rest.text, rest, asked, is_beside_items=True)
        self.last_options = options
        return parse

    def _own_changes(self, parse: Parse) -> list[OwnChange]:
        if self.frame is None or not self._own.filled:
            return []
        if not self._places() and self._refusals.among(parse, self._is_carried):
            return []  # `_fill_own` takes "austin, not denver", and keeps the refusal.
        return own_changes(parse, self._own, list(self._places()), self._reader(self.frame))

    def _change_own(self, change: OwnChange) -> None:
        self._basket.focus = []  # The formulas of the new value must not count from an item.
        new = self._parse(change.words, change.slots)
        new = self._for_a_later_slot(change.words, new, change.slots)
        self._fill_own(change.words, new, change.slots)

    def _reader(self, frame: str, items: list[Item] | None = None) -> Reader:
        return Reader(self.parser, self._schema, frame, self.now, self._context(items))

    def _context(self, items: list[Item] | None = None) -> dict[str, Any] | None:
        """For formulas that read another slot. Those of the items, or the focus, hide others."""
        if not self._schema.reads_other_slots:
            return None
        context = {one.name: one.value for one in self._own.held()}
        for item in items or self._basket.focus[-1:]:
            context |= _by_path(item)
        return context

    def _request(self) -> Item:
        """The open frame, with its own values and the basket."""
        request = Item(self.frame or "", values_of(self._own.held(), self._schema))
        request.inner = self._basket.root.inner
        return request

    def _places(self) -> dict[Item, Place]:
        return self._request().places(self._schema) if self._basket.root.inner else {}

    def _gaps(self) -> list[tuple[Item, Place, str]]:
        request = Item(self.frame or "", dict(self._own.filled))
        request.inner = self._basket.root.inner
        gaps = []
        for item, place in [*self._places().items(), (request, ())]:
            given = {*item.values, *self._schema.form(item.name).defaults}
            given.update(one.name for one in item.inner)
            required = self._required_in(item.name or None)
            gaps += [(item, place, key) for key in required if key not in given]
        return gaps

    def _without_frame(self, name: str) -> str:
        frame, _, slot = name.partition(".")
        return slot if slot and frame in self._schema.inner_frames else name

    def _asked_of_item(self, named: list[str]) -> Question | None:
        """The slot of an item that was asked for, with the first item that lacks it."""
        if not named or not self._basket.root.inner:
            return None
        key = self._without_frame(named[0])
        is_the_requests = key == named[0] and key in self._schema.keys(self.frame or "")
        if is_the_requests and not self._schema.is_shared(key):
            return None
        lacking = [
            item
            for item in self._places()
            if named[0] in (key, f"{item.name}.{key}")
            and key in self._schema.keys(item.name)
            and key not in item.values
        ]
        return (lacking[0] if lacking else None), key

    def _as_a_sequel(self, parse: Parse) -> Parse | None:
        """The turn joined to the earlier words, if only they make an item of "and then to reno"."""
        if self.frame is None or not self._schema.within(self.frame) or not self._own.filled:
            return None
        reader = self._reader(self.frame)
        more = None if reader.has_items(parse) else opening(parse.text, reader)
        if more is None:
            return None
        # Dates and numbers come as context, so that "two days later" counts from the last item.
        earlier = words_of([one for one in self._own.held() if isinstance(one.value, str)])
        reader = self._reader(self.frame, list(self._places()))
        joined = reader.parse(f"{earlier} {parse.text}")
        new = [slot for slot in slots_in(joined) if slot.start > len(earlier)]
        is_apart = [slot for slot in slots_in(joined) if not is_own(slot)] == new
        if new and is_apart:
            return joined
        said = {slot.tree.name for slot in slots_in(parse)}
        if more.has("onward") and said & self._own.filled.keys() & self._leg_slots():
            raise Unresolved(UNCLEAR, parse.text)  # It is no change to the first leg.
        return None

    def _leg_slots(self) -> set[str]:
        return {
            key for name in self._schema.legs(self.frame or "") for key in self._schema.keys(name)
        }

    def _holder(self, parse: Parse) -> str | None:
        """The request whose basket the turn may be for."""
        if not self._schema.inner_frames:
            return None
        frames = [one for one in unrejected(parse).frames if self._schema.roots[one.plain_name]]
        for frame in frames:
            has_items = any(tree.name in self._schema.inner_frames for tree in frame.trees)
            if has_items and self._may_open(frame.plain_name):
                return frame.plain_name
        return self.frame if self._places() else None

    def _fill_own(
        self, heard: Any, parse: Parse, asked: list[str], *, is_beside_items: bool = False
    ) -> Parse:
        """Give the request's own slots what the turn has for them."""
        correction = None if parse.correction is None or is_beside_items else parse.text
        is_bare = not (asked or is_beside_items or self._says_something(parse))
        if self._own.filled and (correction or is_bare):
            parse = self._about_the_filled(heard, parse, asked)
        refusals = list(filter(self._is_own, self._refusals.among(parse, self._is_carried)))
        taken_back = self._own.taken_back(refusals)
        if taken_back:
            # In "austin, not boston", Austin goes where Boston was.
            emptied = [one.key for one in taken_back]
            asked = [name for name in dict.fromkeys(emptied) if name in self._schema.counting]
            parse, correction = self._parse(heard, asked), None
        # A required slot is asked for again. For any other, "not delta" must go on holding.
        required = self._required_in(self.frame)
        asked_again = [one for one in taken_back if one.key in required]
        spent = {slot.start for slot in refusals if is_in(slot, asked_again)}
        for frame in filter(self._is_carried, parse.frames):
            self._open(frame.name)
            slots = [slot for slot in frame.slots if slot.start not in spent and self._is_own(slot)]
            self._own.take(slots, asked, correction, refusals, self._reader(frame.name))
            legs = self._leg_slots()  # "Economy" leaves the last leg in focus.
            if not is_beside_items and any(not legs or one.tree.name in legs for one in slots):
                self._basket.focus = []
        self._own.drop(taken_back)
        return parse

    def _is_own(self, slot: Slot) -> bool:
        if not self._schema.inner_frames:
            return True
        return is_own(slot) and not self._schema.is_shared(slot.tree.name)

    def _open(self, frame: str) -> None:
        """Items stay in the basket while a frame that does not list them is open."""
        before, after = self._schema.own_roots(self.frame or ""), self._schema.own_roots(frame)
        self._own.filled = {
            name: old
            for name, old in self._own.filled.items()
            if before.get(name, set()) <= after.get(name, set())
            and (name in after or name in self._schema.keys(frame))
        }
        self.frame = frame

    def _parse(self, heard: Any, expect: list[str]) -> Parse:
        """Words that evoke no frame go to the open one, if they fit it."""
        read = self.parser.parse if isinstance(heard, str) else self.parser.parse_nbest
        context = self._context()
        parse = read(heard, expect=expect, now=self.now, context=context)
        self.last_options = {"expect": expect, "frames": None}
        if context:
            self.last_options["context"] = context
        strays = [one for one in parse.frames if one.slots and one.evoked_by is None]
        if self.frame is not None and any(one.plain_name != self.frame for one in strays):
            frames = [self.frame, *(one.plain_name for one in parse.frames if one not in strays)]
            again = read(heard, frames=frames, expect=expect, now=self.now, context=context)
            if any(one.slots and one.plain_name == self.frame for one in again.frames):
                self.last_options["frames"] = frames
                return again
        return parse

    def _about_the_filled(self, heard: Any, first: Parse, asked: list[str]) -> Parse:
        """Read "no, denver" or "how about denver" as a change to what was said last."""
        latest_first = [
            name for name in reversed(self._own.filled) if name in self._schema.counting
        ]
        if first.correction and self._schema.open.intersection(latest_first):
            heard = first.correction  # A wildcard would read the editing phrase too.
        options = self.last_options
        if first.correction is None:
            latest_first = [name for name in latest_first if name not in self._schema.open]
        closed = [name for name in asked if name not in self._schema.open]
        parse = self._parse(heard, latest_first + closed)
        parse = self._for_a_later_slot(heard, parse, latest_first)
        if any(frame.slots and self._is_carried(frame) for frame in parse.frames):
            return parse
        self.last_options = options
        return first

    def _for_a_later_slot(self, heard: Any, parse: Parse, latest_first: list[str]) -> Parse:
        """A slot that reads a bare value unasked loses it to any other that is expected."""
        slots, options = slots_in(parse), self.last_options
        names = {slot.tree.name for slot in slots}
        if len(names) == 1 and names <= set(latest_first):
            for name in latest_first[: latest_first.index(slots[0].tree.name)]:
                again = self._parse(heard, [name])
                read = [(one.tree.name, one.text) for one in slots_in(again)]
                if read == [(name, slot.text) for slot in slots]:
                    return again
        self.last_options = options
        return parse

    def _says_something(self, parse: Parse) -> bool:
        fallbacks = self._schema.names - self._schema.counting
        return any(tree.name not in fallbacks for frame in parse.frames for tree in frame.trees)

    def _required_in(self, frame: str | None) -> list[str]:
        return self._schema.required(frame, self._required)

    def _is_carried(self, frame: Frame) -> bool:
        return frame.name == frame.plain_name and self._may_open(frame.name)

    def _may_open(self, frame: str) -> bool:
        if self._only_frame is not None:
            return frame == self._only_frame
        is_under_way = self._required_in(self.frame) or self._places()
        is_aside = is_under_way and not (self._required_in(frame) or self._schema.within(frame))
        return bool(self._schema.roots[frame]) and not is_aside


def _by_path(item: Item) -> dict[str, Any]:
    matches = [(key, value) for key, values in item.values.items() for value in values]
    return {one.name: one.value for key, value in matches for one in held_in(key, value, "")}
