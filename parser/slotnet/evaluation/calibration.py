"""Set confidences beside how often they were right."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from slotnet.corpora.examples import Example, unaligned_labels
from slotnet.results import Parse

BANDS = 10


@dataclass
class Band:
    """The results whose confidence fell in one tenth of the range."""

    count: int = 0
    total_confidence: float = 0.0
    right: int = 0


@dataclass
class Calibration:
    bands: list[Band] = field(default_factory=lambda: [Band() for _ in range(BANDS)])

    @property
    def error(self) -> float:
        """The expected calibration error: the mean gap between confidence and accuracy."""
        gaps = sum(abs(band.total_confidence - band.right) for band in self.bands)
        return gaps / max(1, sum(band.count for band in self.bands))

    def add(self, confidence: float, is_right: bool) -> None:
        band = self.bands[min(BANDS - 1, int(confidence * BANDS))]
        band.count += 1
        band.total_confidence += confidence
        band.right += is_right

    def to_dict(self) -> dict[str, Any]:
        bands = [
            {
                "from": index / BANDS,
                "count": band.count,
                "confidence": band.total_confidence / band.count,
                "accuracy": band.right / band.count,
            }
            for index, band in enumerate(self.bands)
            if band.count
        ]
        return {"error": self.error, "bands": bands}


@dataclass
class Calibrations:
    """Of the frames and of the slots. It is false until a parse with confidences is added."""

    frames: Calibration = field(default_factory=Calibration)
    slots: Calibration = field(default_factory=Calibration)

    def add(self, parse: Parse, expected: Example) -> None:
        for frame in parse.frames:
            if frame.confidence is not None:
                self.frames.add(frame.confidence, frame.name in (expected.frames or ()))
                for slot in frame.slots:
                    (label,) = unaligned_labels(frame.name, [(slot.name, slot.value)])
                    self.slots.add(slot.confidence or 0.0, label in expected.labels)

    def __bool__(self) -> bool:
        return any(band.count for band in self.frames.bands)

    def to_dict(self) -> dict[str, Any]:
        return {"frames": self.frames.to_dict(), "slots": self.slots.to_dict()}
