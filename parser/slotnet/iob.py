"""IOB tags: one for each token of a text split at white space."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from slotnet.results import Parse

OUTSIDE = "O"
_TOKEN = re.compile(r"\S+")


def tags_of(parse: Parse) -> list[str]:
    """The tag of each token. A token that holds two slots gets the first."""
    starts = [token.start() for token in _TOKEN.finditer(parse.text)]
    tags = [OUTSIDE] * len(starts)
    for frame in parse.frames:
        for slot in frame.slots:
            prefix = "B-"
            for token in range(bisect_right(starts, slot.start) - 1, bisect_left(starts, slot.end)):
                if tags[token] == OUTSIDE:
                    tags[token] = prefix + slot.name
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
