"""IOB tags: one for each token of a text split at white space."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Protocol

from slotnet.results import Parse

OUTSIDE = "O"
_WHITE = re.compile(r"\s+")
_START = attrgetter("start")

Chunk = tuple[str, int, int]
"""A chunk has a name, a first token and an end."""


class Located(Protocol):
    """A slot of a parse, or of a statistical model, lies between two offsets of a text."""

    @property
    def name(self) -> str: ...
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


def tags_of(parse: Parse) -> list[str]:
    """The tag of each token. A token that holds two slots gets the first."""
    tags = [OUTSIDE] * len(parse.text.split())
    slots = [slot for frame in parse.frames for slot in frame.slots]
    for name, first, end in chunks_over(parse.text, slots):
        tags[first:end] = ["B-" + name] + ["I-" + name] * (end - first - 1)
    return tags


def chunks_over(text: str, slots: Iterable[Located]) -> list[Chunk]:
    """Each slot has the tokens that it touches, but for one that an earlier slot has."""
    gaps = text  # It has a space just before each token but the first, and no other.
    if not text.isprintable() or "  " in text or text.startswith(" "):
        gaps = _WHITE.sub(lambda gap: (" " if gap.start() else "").rjust(len(gap[0]), "_"), text)
    chunks = []
    offset = token = taken = 0
    for slot in sorted(slots, key=_START):
        start = slot.start
        token += gaps.count(" ", offset, start)
        offset, end = start, token + gaps.count(" ", start, slot.end) + 1
        if taken < end and start < slot.end:
            chunks.append((slot.name, token if token > taken else taken, end))
            taken = end
    return chunks


def is_tag(text: str) -> bool:
    """Whether the text is a tag of IOB or IOBES."""
    return text.upper() == OUTSIDE or (
        len(text) > 2 and text[:2].upper() in ("B-", "I-", "E-", "S-")
    )


def chunks_of(tags: Sequence[str]) -> list[Chunk]:
    """As in conlleval, a stray I- starts a chunk. What is no tag raises `ValueError`."""
    chunks: list[Chunk] = []
    open_until = -1
    for index, tag in enumerate(tags):
        if tag == OUTSIDE:
            continue
        name, may_continue, stays_open = _meaning(tag)
        if may_continue and index == open_until and chunks[-1][0] == name:
            chunks[-1] = name, chunks[-1][1], index + 1
        elif name:
            chunks.append((name, index, index + 1))
        if stays_open:
            open_until = index + 1
    return chunks


@lru_cache(maxsize=4096)
def _meaning(tag: str) -> tuple[str, bool, bool]:
    """A tag has a name, may continue the chunk before it, and may be continued."""
    if not is_tag(tag):
        raise ValueError(f"'{tag}' is not a tag like O, B-name or I-name")
    return tag[2:], tag[0].upper() in "IE", tag[0].upper() in "BI"
