"""An n-best list as plain data."""

from collections.abc import Iterator, Mapping
from typing import Any

from slotnet.nbest import NBest


def ranked(nbest: Any) -> list[tuple[str, float]]:
    """The text and score of each hypothesis, best first. What the parser refuses is refused."""
    given = list(nbest) if isinstance(nbest, Iterator) else nbest
    NBest(given)
    pairs = [(one["text"], one["score"]) if isinstance(one, Mapping) else one for one in given]
    return sorted([(text, float(score)) for text, score in pairs], key=lambda pair: -pair[1])
