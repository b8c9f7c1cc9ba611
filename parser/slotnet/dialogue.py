"""Carry a frame across the turns of a dialogue."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from datetime import date, datetime
from typing import Any

from slotnet.errors import InputError, did_you_mean
from slotnet.parser import Parser
from slotnet.results import Frame, Parse, Slot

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
        parser.parse("", frames=frame and [frame], now=now)  # It refuses what is wrong with them.
        self.parser = parser
        """It may be changed between turns, for one with other lists."""
        self.now = now
        self.frame = frame
        self.last_options: dict[str, Any] = {}
        """The `expect` and `frames` with which the last turn was parsed."""
        self._only_frame = frame
        self._required = None if required is None else self._checked(required)
        self._filled: dict[str, list[Slot]] = {}
        """By the slot at the head of their paths, the latest last."""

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
        if self.frame is None:
            return []
        required = self.parser.tables.frame_required[self._index(self.frame)]
        if self._required is not None:
            required = [name for name in self._required if name in self._names(self.frame)]
        return [name for name in required if name not in self._filled]

    def hear(self, utterance: Utterance, *, expect: Iterable[str] | None = None) -> Parse:
        """Take in a turn: a text, or an n-best list. Returns its parse.

        `expect` names the slots just asked for. By default that is the first missing one.
        """
        asked = self.missing[:1] if expect is None else self._checked(expect)
        heard = list(utterance) if isinstance(utterance, Iterator) else utterance
        parse = self._parse(heard, asked)
        if self._filled and (parse.corrects or not (asked or self._says_something(parse))):
            # "no, denver" and "how about denver" are about what was said last.
            latest_first = [name for name in reversed(self._filled) if self._counts(name)]
            parse = self._parse(heard, latest_first + asked)
        for frame in parse.frames:
            if self._is_carried(frame):
                self._take(frame, asked, parse.text if parse.corrects else None)
        return parse

    def forget(self, *slots: str) -> None:
        """Empty these slots; or with none named, start afresh."""
        for name in self._checked(slots):
            self._filled.pop(name, None)
        if not slots:
            self.frame, self._filled = self._only_frame, {}

    def _parse(self, heard: Any, expect: list[str]) -> Parse:
        """Words that evoke no frame go to the open one, if they fit it."""
        read = self.parser.parse if isinstance(heard, str) else self.parser.parse_nbest
        parse = read(heard, expect=expect, now=self.now)
        self.last_options = {"expect": expect, "frames": None}
        strays = [one for one in parse.frames if one.slots and one.evoked_by is None]
        if self.frame is not None and any(one.name != self.frame for one in strays):
            others = [one.name for one in parse.frames if one not in strays]
            again = read(heard, frames=[self.frame, *others], expect=expect, now=self.now)
            if any(one.slots and one.name == self.frame for one in again.frames):
                self.last_options["frames"] = [self.frame, *others]
                return again
        return parse

    def _says_something(self, parse: Parse) -> bool:
        slots = self.parser.tables.root_name
        names = [tree.name for frame in parse.frames for tree in frame.trees]
        return any(name not in slots or self._counts(name) for name in names)

    def _counts(self, name: str) -> bool:
        """Whether a frame lists it, and not just as a fallback."""
        tables = self.parser.tables
        return name in tables.root_name and tables.root_counts[tables.root_name.index(name)] == 1

    def _is_carried(self, frame: Frame) -> bool:
        if self._only_frame is not None:
            return frame.name == self._only_frame
        return bool(self._names(frame.name))

    def _take(self, frame: Frame, asked: list[str], correction: str | None) -> None:
        if frame.name != self.frame:
            # A group's parts are not listed, so only what the old frame alone lists is dropped.
            dropped = set(self._names(self.frame)) - set(self._names(frame.name))
            self._filled = {name: old for name, old in self._filled.items() if name not in dropped}
            self.frame = frame.name
        said: dict[str, list[Slot]] = {}
        for slot in frame.slots:
            name = slot.tree.name
            if name in self.parser.tables.any_slot:
                name = asked[0] if asked else ""
            if name:
                said.setdefault(name, []).append(slot)
        for name, slots in said.items():
            old = self._filled.pop(name, [])
            if correction is not None and old:
                slots = self._corrected(name, old, correction) or slots
            if all(slot.error is None for slot in slots):
                self._filled[name] = slots

    def _corrected(self, name: str, old: list[Slot], correction: str) -> list[Slot]:
        """Parse the two as one, so that "no, the sixth" keeps the month of "june fifth"."""
        said = " ".join(dict.fromkeys(slot.tree.text for slot in old))
        expect = [name] if name in self.parser.tables.root_name else []
        parse = self.parser.parse(
            f"{said} {correction}", frames=[self.frame or ""], expect=expect, now=self.now
        )
        slots = [slot for frame in parse.frames for slot in frame.slots if slot.tree.name == name]
        return slots if any(slot.end > len(said) for slot in slots) else []

    def _index(self, frame: str) -> int:
        return self.parser.tables.frame_names.index(frame)

    def _names(self, frame: str | None) -> list[str]:
        return [] if frame is None else self.parser.tables.frame_slots[self._index(frame)]

    def _checked(self, names: Iterable[str]) -> list[str]:
        known = self.parser.tables.root_name
        listed = [names] if isinstance(names, str) or not isinstance(names, Iterable) else [*names]
        for name in listed:
            if name not in known:
                advice = f"the slots are: {', '.join(dict.fromkeys(known))}"
                raise InputError(
                    f"no slot named '{name}'; {did_you_mean(str(name), known, advice)}"
                )
        return listed
