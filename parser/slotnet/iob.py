"""IOB tags: one for each token of a text split at white space."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence

from slotnet.results import Parse

OUTSIDE = "O"
_TOKEN = re.compile(r"\S+")


def tags_of(parse: Parse) -> list[str]:
    """The tag of each token. A token that holds two slots gets the first."""
    slots = [(slot.name, slot.start, slot.end) for frame in parse.frames for slot in frame.slots]
    return tags_over(parse.text, slots)


def tags_over(text: str, slots: Iterable[tuple[str, int, int]]) -> list[str]:
    """The same, from the name, start and end of each slot."""
    starts = [token.start() for token in _TOKEN.finditer(text)]
    tags = [OUTSIDE] * len(starts)
    for name, start, end in slots:
        prefix = "B-"
        for token in range(bisect_right(starts, start) - 1, bisect_left(starts, end)):
            if tags[token] == OUTSIDE:
                tags[token] = prefix + name
                prefix = "I-"
    return tags


def is_tag(text: str) -> bool:
    """Whether the text is a tag of IOB or IOBES."""
    return text.upper() == OUTSIDE or (
        len(text) > 2 and text[:2].upper() in ("B-", "I-", "E-", "S-")
    )


def chunks_of(tags: Sequence[str]) -> list[tuple[str, int, int]]:
    """The name, first token and end of each chunk. As in conlleval, a stray I- starts one."""
    chunks: list[tuple[str, int, int]] = []
    is_open = False
    for index, tag in enumerate(tags):
        prefix, name = tag[0].upper(), tag[2:]
        if is_open and prefix in "IE" and chunks[-1][0] == name:
            chunks[-1] = name, chunks[-1][1], index + 1
        elif prefix != OUTSIDE:
            chunks.append((name, index, index + 1))
        is_open = prefix in "BI"
    return chunks
