"""Carry a frame across the turns of a dialogue."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date, datetime
from itertools import chain, groupby
from operator import attrgetter
from typing import Any

from slotnet.errors import InputError
from slotnet.network.schema import Schema
from slotnet.parser import Parser
from slotnet.results import Frame, Parse
from slotnet.routing import Router
from slotnet.spans import Node, Slot
from slotnet.words.text import loose_key, phrase_keys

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
        self._filled: dict[str, list[Slot]] = {}
        """By the slot at the head of their paths, the latest last."""
        self._refusing: set[str] = set()
        """The slots that hold what the speaker has ruled out."""

    @property
    def parser(self) -> Parser:
        """It may be changed between turns, as for one with other lists."""
        return self._parser

    @parser.setter
    def parser(self, parser: Parser) -> None:
        self._parser, self._schema = parser, Schema(parser.tables)
        negators = parser.tables.scope_phrases.get("negators", [])
        self._negations = set(map(_spaced, [*parser.tables.negations, *negators]))

    @property
    def slots(self) -> dict[str, list[Slot]]:
        """The values so far, under the names by which the frame lists its slots."""
        return {name: list(slots) for name, slots in self._filled.items()}

    @property
    def values(self) -> dict[str, Any]:
        """The last value of each path."""
        return {
            name if slot.name in self.parser.tables.any_slot else slot.name: slot.value
            for name, slots in self._filled.items()
            for slot in slots
        }

    @property
    def missing(self) -> list[str]:
        """The required slots that have no value yet, in order."""
        return [name for name in self._required_in(self.frame) if name not in self._filled]

    def hear(self, utterance: Utterance, *, expect: Iterable[str] | None = None) -> Parse:
        """Take in a turn: a text, or an n-best list. Returns its parse.

        `expect` names the slots just asked for. By default that is the first missing one.
        """
        asked = self.missing[:1] if expect is None else self._schema.checked(expect)
        heard = list(utterance) if isinstance(utterance, Iterator) else utterance
        parse = self._parse(heard, asked)
        correction = None if parse.correction is None else parse.text
        if self._filled and (correction or not (asked or self._says_something(parse))):
            parse = self._about_the_filled(heard, parse, asked)
        refusals = self._refusals(parse)
        taken_back = self._taken_back(refusals)
        if taken_back:
            # In "austin, not boston", Austin goes where Boston was.
            emptied = [slot.tree.name for slot in taken_back]
            asked = [name for name in dict.fromkeys(emptied) if name in self._schema.counting]
            parse, correction = self._parse(heard, asked), None
        # A required slot is asked for again. For any other, "not delta" must go on holding.
        required = self._required_in(self.frame)
        asked_again = [slot for slot in taken_back if slot.tree.name in required]
        spent = {slot.start for slot in refusals if _is_in(slot, asked_again)}
        for frame in filter(self._is_carried, parse.frames):
            self._open(frame.name)
            slots = [slot for slot in frame.slots if slot.start not in spent]
            self._take(slots, asked, correction, refusals)
        self._drop(taken_back)
        return parse

    def forget(self, *slots: str) -> None:
        """Empty these slots; or with none named, start afresh."""
        for name in self._schema.checked(slots):
            self._filled.pop(name, None)
        if not slots:
            self.frame, self._filled = self._only_frame, {}

    def _parse(self, heard: Any, expect: list[str]) -> Parse:
        """Words that evoke no frame go to the open one, if they fit it."""
        read = self.parser.parse if isinstance(heard, str) else self.parser.parse_nbest
        parse = read(heard, expect=expect, now=self.now)
        self.last_options = {"expect": expect, "frames": None}
        strays = [one for one in parse.frames if one.slots and one.evoked_by is None]
        if self.frame is not None and any(one.plain_name != self.frame for one in strays):
            others = [one.plain_name for one in parse.frames if one not in strays]
            again = read(heard, frames=[self.frame, *others], expect=expect, now=self.now)
            if any(one.slots and one.plain_name == self.frame for one in again.frames):
                self.last_options["frames"] = [self.frame, *others]
                return again
        return parse

    def _about_the_filled(self, heard: Any, first: Parse, asked: list[str]) -> Parse:
        """Read "no, denver" or "how about denver" as a change to what was said last."""
        latest_first = [name for name in reversed(self._filled) if name in self._schema.counting]
        if first.correction and self._schema.open.intersection(latest_first):
            heard = first.correction  # A wildcard would read the editing phrase too.
        options = self.last_options
        if first.correction is None:
            latest_first = [name for name in latest_first if name not in self._schema.open]
        closed = [name for name in asked if name not in self._schema.open]
        parse = self._parse(heard, latest_first + closed)
        if any(frame.slots and self._is_carried(frame) for frame in parse.frames):
            return parse
        self.last_options = options
        return first

    def _says_something(self, parse: Parse) -> bool:
        fallbacks = self._schema.names - self._schema.counting
        return any(tree.name not in fallbacks for frame in parse.frames for tree in frame.trees)

    def _required_in(self, frame: str | None) -> list[str]:
        return self._schema.required(frame, self._required)

    def _is_carried(self, frame: Frame) -> bool:
        if frame.name != frame.plain_name:
            return False
        if self._only_frame is not None:
            return frame.name == self._only_frame
        is_aside = self._required_in(self.frame) and not self._required_in(frame.name)
        return bool(self._schema.roots[frame.name]) and not is_aside

    def _refusals(self, parse: Parse) -> list[Slot]:
        """The values that the turn gives under a negation."""
        if not self._has_negation(parse.text):
            return []
        refusals, start = [], 0
        for frame in parse.frames:
            parts = [*frame.trees, *filter(None, [frame.evoked_by])]
            end = max((part.end for part in parts), default=start)
            # The "no" of "no, is it cheap?" is another frame's.
            is_denial = frame.name != frame.plain_name or (
                not self._is_carried(frame) and self._has_negation(parse.text[start:end])
            )
            refusals += [one for one in frame.slots if is_denial or self._is_negated(one, frame)]
            refusals += frame.excluded
            start = start if is_denial and frame.slots else end
        return refusals

    def _is_negated(self, slot: Slot, frame: Frame) -> bool:
        """Only carriers count: not the "no" of "no stops", or of "to reno no fargo"."""
        tree = slot.tree
        parts = [*tree.children, slot, *(one for one in frame.replaced if one.tree == tree)]
        start = min(part.start for part in parts) - tree.start
        end = max(part.end for part in parts) - tree.start
        return self._has_negation(f"{tree.text[:start]} {tree.text[end:]}")

    def _has_negation(self, text: str) -> bool:
        words = _spaced(text)
        return any(negation in words for negation in self._negations)

    def _taken_back(self, refusals: list[Slot]) -> list[Slot]:
        """The held values that are refused. "Not April 21" leaves April 20 standing."""
        held = self._held(self._filled.keys() - self._refusing)
        taken_back: list[Slot] = []
        for refused in _grouped(refusals, _whole_value):
            matches = [
                wanted
                for wanted in _grouped(held, attrgetter("tree"))
                if all(_is_in(one, wanted) for one in refused)
            ]
            role = _whole_value(refused[0]).name
            in_role = [wanted for wanted in matches if wanted[0].tree.name == role]
            taken_back += chain.from_iterable(in_role or matches)
        return taken_back

    def _held(self, names: set[str]) -> list[Slot]:
        return [slot for name, slots in self._filled.items() if name in names for slot in slots]

    def _drop(self, unwanted: list[Slot]) -> None:
        dropped = set(map(id, unwanted))
        kept = {
            name: [slot for slot in slots if id(slot) not in dropped]
            for name, slots in self._filled.items()
        }
        self._filled = {name: slots for name, slots in kept.items() if slots}

    def _open(self, frame: str) -> None:
        before, after = self._schema.roots[self.frame], self._schema.roots[frame]
        self._filled = {
            name: old
            for name, old in self._filled.items()
            if before.get(name, set()) <= after.get(name, set())
        }
        self.frame = frame

    def _take(
        self, slots: list[Slot], asked: list[str], correction: str | None, refusals: list[Slot]
    ) -> None:
        said: dict[str, list[Slot]] = {}
        for slot in slots:
            name = slot.tree.name
            if name in self.parser.tables.any_slot:
                name = asked[0] if asked else ""
            if name:
                said.setdefault(name, []).append(slot)
        for name, new in said.items():
            old = self._filled.pop(name, [])
            if new[0] in refusals:
                self._refusing.add(name)
                self._filled[name] = old + new
                continue
            merged = self._merged(name, old, new, correction)
            if all(slot.error is None for slot in merged):
                self._refusing.discard(name)
                self._filled[name] = merged
                self._lift_refusals(new)
                for other in self._filled.keys() - said.keys() - self._refusing:
                    if self._displaces(new, self._filled[other]):
                        del self._filled[other]

    def _displaces(self, new: list[Slot], old: list[Slot]) -> bool:
        """Whether the grammar lets one slot correct the other, as "economy" does "first class"."""
        editing, name = self._schema.editing_word(), old[0].tree.name
        if editing is None or self._schema.open.intersection([name, new[0].tree.name]):
            return False
        said = f"{old[-1].tree.text} {editing} {new[0].tree.text}"
        frames = self.parser.parse(said, frames=[self.frame or ""], now=self.now).frames
        kept = {slot.name for frame in frames for slot in frame.slots}
        replaced = {slot.name for frame in frames for slot in frame.replaced}
        return new[0].name in kept - replaced and old[-1].name in replaced - kept

    def _merged(
        self, name: str, old: list[Slot], new: list[Slot], correction: str | None
    ) -> list[Slot]:
        """What a slot holds once it has been said again."""
        if not old or name in self._schema.open:
            return new
        if correction is None and self._may_be_a_part(old, new):
            correction = f"{self._schema.editing_word()} {new[0].tree.text}"
        return new if correction is None else self._corrected(name, old, correction) or new

    def _may_be_a_part(self, old: list[Slot], new: list[Slot]) -> bool:
        """A lone number, date or time may change just a part, as in "how about the 21st"."""
        return (
            len(new) == 1
            and not isinstance(new[0].value, str)
            and len({slot.tree for slot in old}) == 1
            and self._schema.editing_word() is not None
        )

    def _lift_refusals(self, wanted: list[Slot]) -> None:
        """A value that is asked for after all is refused no more."""
        for refused in _grouped(self._held(self._refusing), _whole_value):
            if all(_is_in(slot, wanted) for slot in refused):
                self._drop(refused)

    def _corrected(self, name: str, old: list[Slot], correction: str) -> list[Slot]:
        """Parse the two as one, so that "no, the sixth" keeps the month of "june fifth"."""
        said = " ".join(dict.fromkeys(slot.tree.text for slot in old))
        expect = [name] if name in self._schema.names else []
        parse = self.parser.parse(
            f"{said} {correction}", frames=[self.frame or ""], expect=expect, now=self.now
        )
        slots = [slot for frame in parse.frames for slot in frame.slots if slot.tree.name == name]
        return slots if any(slot.end > len(said) for slot in slots) else []


def _spaced(text: str) -> str:
    """The keys of its words, each between spaces, so that `in` finds whole phrases."""
    return f" {' '.join(map(loose_key, phrase_keys(text)))} "


def _whole_value(slot: Slot) -> Node:
    """The part of its tree that holds the slot: each day of "not june fifth or friday"."""
    tree = slot.tree
    return next((part for part in tree.children if part.start <= slot.start < part.end), tree)


def _grouped(slots: list[Slot], key: Callable[[Slot], Node]) -> list[list[Slot]]:
    return [list(group) for _, group in groupby(slots, key)]


def _is_in(slot: Slot, others: list[Slot]) -> bool:
    return slot.value is not None and any(slot.value == other.value for other in others)
