"""Tell a word that was said twice on purpose from a stumble that would fill a slot twice.

Inside a match, the chart skips the first copy if that helps. This is about copies at its edge.
"""

from slotnet.search.lexicon import WORD_WORTH
from slotnet.search.survey import Survey


def doubtful_repeats(survey: Survey, stumbles: list[tuple[int, int]]) -> dict[int, bool]:
    """The first copies that end a match, where no match reads both.

    Each is surely a stumble if just one copy is part of a longer match, as in "to reno reno".
    """
    ends, long_ends, long_starts = set(), set(), set()
    for hit in range(survey.hit_count):
        start, end = survey.hit_start[hit], survey.hit_end[hit]
        ends.add(end)
        if end - start > 1:
            long_starts.add(start)
            long_ends.add(end)
    repeats = {}
    for start, end in stumbles:
        if end - start == 1 and end in ends:
            repeats[start] = (end in long_ends) != (end in long_starts)
    for hit in range(survey.hit_count if repeats else 0):
        if survey.hit_cost[hit] < WORD_WORTH:  # It skips nothing.
            for start in range(survey.hit_start[hit], survey.hit_end[hit] - 1):
                repeats.pop(start, None)
    return repeats
