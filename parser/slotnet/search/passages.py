"""Cut a long utterance into the passages that need a second look."""

MARGIN = 16
LONGEST_MIDDLE = 64
LONGEST_PASSAGE = LONGEST_MIDDLE + 2 * MARGIN


def passages_around(places: list[int], size: int) -> list[tuple[int, range, int]]:
    """The start, the middle and the end of each. Every place is in just one middle."""
    middles: list[range] = []
    for place in sorted(set(places)):
        last = middles[-1] if middles else range(0)
        if last and place < min(last.stop + 2 * MARGIN, last.start + LONGEST_MIDDLE):
            middles[-1] = range(last.start, place + 1)
        else:
            middles.append(range(place, place + 1))
    return [(max(0, one.start - MARGIN), one, min(size, one.stop + MARGIN)) for one in middles]
