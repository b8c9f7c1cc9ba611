"""Put the next words in order. A grammar has no frequencies, so its shape stands in for them.

Words that read more of what was said come first, and then those that go on with a value or give an
expected one. Among equals, each phrase shares one vote between its next words.
"""

from __future__ import annotations

from typing import NamedTuple


class Prospect(NamedTuple):
    """The next words of one phrase."""

    advantage: int
    """How much more it reads than the finished matches do. It is 0 if they read the same words."""
    is_urgent: bool
    """Whether the words go on with a value, or start one that is expected."""
    weight: float
    words: tuple[str, ...]


class Forecast(NamedTuple):
    """How an utterance may go on in one domain."""

    unread: int
    """How many telling words the best way to go on leaves out."""
    gain: int
    must_go_on: bool
    """Whether the last phrase has to be finished before another starts."""
    prospects: list[Prospect]


def share_a_word(some: list[Prospect], others: list[Prospect]) -> bool:
    words = {word for prospect in some for word in prospect.words}
    return any(not words.isdisjoint(prospect.words) for prospect in others)


def ranked_words(forecasts: list[Forecast]) -> list[str]:
    """The words of the domains that leave the fewest words out, the likelier first."""
    fewest = min((one.unread for one in forecasts), default=0)
    rivals = [one for one in forecasts if one.unread == fewest]
    least = max((one.gain for one in rivals if one.must_go_on), default=None)
    votes: dict[tuple[int, bool], dict[str, float]] = {}
    for forecast in rivals:
        is_behind = least is not None and forecast.gain < least
        for advantage, is_urgent, weight, words in () if is_behind else forecast.prospects:
            tally = votes.setdefault((advantage, is_urgent), {})
            for word in words:
                tally[word] = tally.get(word, 0.0) + weight / len(words)
    tallies = [votes[rank] for rank in sorted(votes, reverse=True)]
    ranked = (word for one in tallies for word in sorted(one, key=one.__getitem__, reverse=True))
    return list(dict.fromkeys(ranked))
