"""Draw from a word graph the paths that the grammar is likely to read.

The grammar *guides* the draw: a word costs something unless a net can read it after the word
before. One pass from the end sums the guided probability of all paths, merging those whose next
words the nets cannot tell apart. Paths are then drawn in proportion to it, so the share of them
that has a word is that word's guided posterior, however many word strings are likelier.
"""

from __future__ import annotations

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import accumulate
from math import exp
from random import Random
from typing import Any, NamedTuple

from slotnet.choosing.graphs import Link, WordGraph, log_sum, text_of
from slotnet.lattice.layout import IS_FOREIGN, IS_NOISE, IS_OWN
from slotnet.words.text import loose_key

FOREIGN_COST, UNPAIRED_COST, OWN_BONUS = 4.0, 1.0, 2.0
"""All three are natural logs. A general recogniser finds the domain's own words too rare."""
MOST_DRAWS, FEWEST_DRAWS = 500, 4
DRAWN_LINKS = 200_000
"""The longer the paths, the fewer are drawn, so that all together have about this many links."""
MOST_CLASSES = 16
"""A node keeps the likeliest classes of its next word."""
ANY = -1

Describe = Callable[[str], tuple[int, int, int]]
"""It gives a word's traits, and bits for the pairs in which it can be the first and the second."""


class Path(NamedTuple):
    text: str
    weight: float
    """Its share of the draws."""
    likelihood: float
    """Its probability by the recogniser, as a share of the best path's."""
    uncovered: list[tuple[int, int, float]]
    """The start, end and `coverage` of each word whose coverage is less than 1."""


def drawn_paths(
    graph: WordGraph,
    describe: Describe,
    lists: Iterable[Any],
    has_wildcards: bool,
    settings: dict[str, Any],
) -> list[Path]:
    """The recogniser's best path comes first, and then the others by their weight."""
    guide = _Guide(describe, [_words_of(one) for one in lists], has_wildcards, settings["guide"])
    walk = _Walk(graph, guide, settings["scale"])
    best, surest = graph.best_path(), walk.path(None)
    count = max(FEWEST_DRAWS, min(MOST_DRAWS, DRAWN_LINKS // (1 + max(len(best), len(surest)))))
    drawn = [walk.path((number + 0.5) / count) for number in range(count)]
    texts = list(map(text_of, drawn))
    counts = Counter(texts)
    paths = dict(zip(texts, drawn, strict=True)) | {text_of(surest): surest, text_of(best): best}
    top = _score(best)
    return [
        Path(
            text,
            counts[text] / count,
            exp(min(0.0, _score(paths[text]) - top)),
            _uncovered(paths[text]),
        )
        for text in dict.fromkeys([text_of(best), text_of(surest), *dict(counts.most_common())])
    ]


def _score(path: list[Link]) -> float:
    return sum([link.score for link in path])


def _uncovered(path: list[Link]) -> list[tuple[int, int, float]]:
    words, start = [], 0
    for link in path:
        if link.word and link.coverage < 1:
            words.append((start, start + len(link.word), link.coverage))
        start += len(link.word) + (link.word != "")
    return words


@lru_cache(maxsize=8)
def _words_of(live_list: Any) -> set[str]:
    return {word for spelling in live_list.spellings() for word in spelling.split()}


class _Guide:
    """What the domain makes of each word."""

    def __init__(
        self, describe: Describe, lists: list[set[str]], has_wildcards: bool, strength: float
    ) -> None:
        self._describe, self._lists = describe, lists
        self._foreign_cost = strength * (UNPAIRED_COST if has_wildcards else FOREIGN_COST)
        self._own_bonus = strength * OWN_BONUS
        self.unpaired_cost = strength * UNPAIRED_COST
        self.of_word = cache(self._of_word)

    def _of_word(self, word: str) -> tuple[float, int, int] | None:
        """Its cost, and its bits as first and second; or `None` if nets pass over it."""
        if not word:
            return None
        if any(loose_key(word.lower()) in words for words in self._lists):
            return -self._own_bonus, ANY, ANY
        traits, first, second = self._describe(word)
        if traits & IS_NOISE:
            return None
        if traits & IS_OWN:
            return -self._own_bonus, first, second
        return self._foreign_cost if traits & IS_FOREIGN else 0.0, first, second


class _Choice:
    """Options, each with a log weight."""

    def __init__(self, options: list[Any], logs: list[float]) -> None:
        self.options, self.logs, self.total = options, logs, log_sum(logs)
        self._bounds: list[float] = []

    def pick(self, point: float | None) -> tuple[Any, float | None]:
        """The option whose share of the range from 0 to 1 has the point, and where in it that is.

        With no point, it is the heaviest.
        """
        if len(self.logs) == 1:
            return self.options[0], point
        if point is None:
            return self.options[self.logs.index(max(self.logs))], None
        if not self._bounds:
            self._bounds = list(accumulate([exp(one - self.total) for one in self.logs], initial=0))
        point *= self._bounds[-1] * (1 - 1e-12)
        index = bisect(self._bounds, point)
        low, high = self._bounds[index - 1 : index + 1]
        return self.options[index - 1], (point - low) / (high - low)


class _Walk:
    """The guided weights of all the ways from each node to the end."""

    def __init__(self, graph: WordGraph, guide: _Guide, scale: float) -> None:
        self._guide, self._scale, self._end = guide, scale, len(graph.links) - 1
        self._ways: dict[int, dict[int, _Choice]] = {self._end: {ANY: _Choice([None], [0.0])}}
        """By node, and by the class of the next word, which is its bits as a second: the links."""
        self._classes: dict[tuple[int, int], _Choice] = {}
        self._random = Random(0)
        for node in range(self._end - 1, -1, -1):
            self._ways[node] = self._ways_on(graph.links[node])

    def _ways_on(self, links: list[Link]) -> dict[int, _Choice]:
        ways: dict[int, tuple[list[Link], list[float]]] = {}
        for link in links:
            word = self._guide.of_word(link.word)
            if word is None:
                rests = [(second, way.total) for second, way in self._ways[link.end].items()]
            else:
                rests = [(word[2], self._after(word[1], link.end).total - word[0])]
            for second, rest in rests:
                options, logs = ways.get(second) or ways.setdefault(second, ([], []))
                options.append(link)
                logs.append(self._scale * link.score + rest)
        choices = [(second, _Choice(*way)) for second, way in ways.items()]
        choices.sort(key=lambda pair: -pair[1].total)
        return dict(choices[:MOST_CLASSES])

    def _after(self, first: int, node: int) -> _Choice:
        """Of the class of the next word, where a word with these bits has led to the node."""
        choice = self._classes.get((first, node))
        if choice is None:
            ways, cost = self._ways[node], self._guide.unpaired_cost
            logs = [way.total - (0 if first & second else cost) for second, way in ways.items()]
            choice = self._classes[first, node] = _Choice(list(ways), logs)
        return choice

    def path(self, point: float | None) -> list[Link]:
        """The path at this point of the range from 0 to 1, or with none a likeliest one.

        Evenly spaced points give truer shares than random ones.
        """
        links: list[Link] = []
        node, (second, point) = 0, self._after(ANY, 0).pick(point)
        while node != self._end:
            link, point = self._ways[node][second].pick(point)
            links.append(link)
            node, word = link.end, self._guide.of_word(link.word)
            if word is not None:
                second, point = self._after(word[1], node).pick(point)
            if point is not None:  # Each choice uses up some of its digits.
                point = (point + 1e-9 * self._random.random()) % 1
        return links
