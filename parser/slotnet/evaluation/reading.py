"""What a statistical model gives for a sentence, so that it can be scored like a parse."""

from __future__ import annotations

from typing import Any, NamedTuple, Protocol


class ReadSlot(NamedTuple):
    name: str
    value: str | None
    text: str
    start: int
    end: int


class ReadFrame(NamedTuple):
    name: str
    slots: list[ReadSlot]


class Reading(NamedTuple):
    text: str
    frames: dict[str, list[ReadSlot]]
    """The slots of each frame, by its name."""

    @property
    def slots(self) -> list[ReadSlot]:
        """Those of all frames, in the order in which they were said."""
        slots = (slot for own in self.frames.values() for slot in own)
        return sorted(slots, key=lambda slot: slot.start)

    def to_dict(self) -> dict[str, Any]:
        """With the keys of a parse."""
        frames = [
            {"name": name, "slots": [slot._asdict() for slot in slots]}
            for name, slots in self.frames.items()
        ]
        return {"text": self.text, "frames": frames}


class Decoder(Protocol):
    @property
    def frame_names(self) -> list[str]: ...

    def decode(self, text: str) -> Reading: ...
