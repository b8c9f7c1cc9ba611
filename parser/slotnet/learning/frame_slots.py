"""Decide which slots each frame lists."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from slotnet.learning.sentences import Sentence
from slotnet.learning.word_classes import (
    Path,
    SlotKey,
)


def slots_of_frames(sentences: Sequence[Sentence]) -> dict[str, list[SlotKey]]:
    """A rare frame that is much like a commoner one gets the slots that it may lack by chance."""
    sizes = Counter(frame for sentence in sentences for frame in sentence.frames)
    counts: dict[str, Counter[SlotKey]] = {frame: Counter() for frame, _ in sizes.most_common()}
    alone = {sentence.frames[0] for sentence in sentences if len(sentence.frames) == 1}
    for sentence in sorted(sentences, key=lambda sentence: len(sentence.frames)):
        for value in sentence.values:
            key = Path.of(value).key
            frames = sentence.frames if value.frame is None else (value.frame,)
            owners = [frame for frame in frames if key in counts[frame] or frame not in alone]
            for frame in owners or [one for one in frames if counts[one]] or frames:
                counts[frame][key] += 1
    slots = {frame: list(own) for frame, own in counts.items()}
    for frame, own in counts.items():
        for model, theirs in counts.items():
            shared = sum(count for key, count in own.items() if key in theirs)
            # The lack of a slot that would have been seen five times is no chance.
            shunned = sum(
                count
                for key, count in theirs.items()
                if key not in own and count * sizes[frame] > 5 * sizes[model]
            )
            is_alike = shared >= 0.8 * own.total() > 0 and shunned < 0.2 * theirs.total()
            if sizes[model] > 2 * sizes[frame] and is_alike:
                slots[frame] += [key for key in slots[model] if key not in own]
                break
    return slots
