"""A recogniser's word graph, and the making of one from words with confidences."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from math import exp, inf, log
from numbers import Real
from typing import Any, NamedTuple

from slotnet.errors import InputError, LimitError
from slotnet.limits import MAX_CHARACTERS, MAX_GRAPH_LINKS, MAX_WORDS

LEAST_PROBABILITY = 1e-40
"""Recognisers round small ones to 0."""
_NO_WORDS = {"!null", "!sent_start", "!sent_end", "!enter", "!exit", "*delete*", "sp", "sil"}
_NOISE = re.compile(r"<(?!unk>)[^<>\s]*>|\[(?!unk\])[^\[\]\s]*\]|\+\+\S*\+\+", re.IGNORECASE)
_VARIANT = re.compile(r"(?<=\S)\([0-9]{1,3}\)$")
_WORD_KEYS, _CONFIDENCE_KEYS = ("word", "text"), ("confidence", "conf", "probability")
_SHAPE = 'write it like ["boston", 0.9] or {"word": "boston", "confidence": 0.9}'


class Link(NamedTuple):
    """A way from one node of a word graph to another."""

    end: int
    word: str
    """It is empty for silence or noise."""
    score: float
    """A natural log. In a `WordGraph`, it is of the probability of this way on from its node."""
    coverage: float = 1.0
    """The probability that what was said here is among the words that the graph has here."""


class WordGraph:
    """Many hypotheses in one graph, for `Parser.parse_graph`. Get one from `slotnet.read_htk`."""

    def __init__(self, links: Mapping[int, Sequence[Link]], start: int, end: int) -> None:
        """`links` has those that leave each node. What lies on no whole path is dropped."""
        rest = {end: 0.0}
        order = _ends_first(links, start)
        for node in order:
            ways = [link.score + rest[link.end] for link in links.get(node, ()) if link.end in rest]
            if ways and node != end:
                rest[node] = log_sum(ways)
        if start not in rest:
            raise InputError(f"no path leads from the start to the end, which is node {end}")
        kept = [node for node in reversed(order) if node in rest]
        numbers = {node: number for number, node in enumerate(kept)}
        self.links = [
            [
                Link(numbers[to], word, score + rest[to] - rest[node], coverage)
                for to, word, score, coverage in links.get(node, ())
                if to in rest
            ]
            for node in kept
        ]
        """By node. The first is the start, the last the end, and each link leads to a later one."""
        self._check_length()

    def __repr__(self) -> str:
        return f"<WordGraph of {len(self.links)} nodes and {sum(map(len, self.links))} links>"

    def best_path(self) -> list[Link]:
        """The links of the path that the recogniser finds likeliest."""
        scores = [0.0] * len(self.links)
        choices: dict[int, Link] = {}
        for node in range(len(self.links) - 2, -1, -1):
            link = choices[node] = max(self.links[node], key=lambda way: way[2] + scores[way[0]])
            scores[node] = link.score + scores[link.end]
        path, node = [], 0
        while node in choices:
            path.append(choices[node])
            node = choices[node].end
        return path

    def _check_length(self) -> None:
        words, characters = [0] * len(self.links), [0] * len(self.links)
        for node in range(len(self.links) - 2, -1, -1):
            ways = self.links[node]
            words[node] = max([words[link.end] + (link.word != "") for link in ways])
            characters[node] = max([characters[link.end] + len(link.word) for link in ways])
        if words[0] > MAX_WORDS or characters[0] > MAX_CHARACTERS:
            most = f"{MAX_WORDS:,} words or {MAX_CHARACTERS:,} characters"
            raise LimitError(f"a path through the graph has more than {most}; split it")


def text_of(path: Iterable[Link]) -> str:
    return " ".join([link.word for link in path if link.word])


def spoken(word: str) -> str:
    """A recogniser's word without the number of its pronunciation; or "" for silence or noise."""
    word = _VARIANT.sub("", word.strip())
    return "" if word.lower() in _NO_WORDS or _NOISE.fullmatch(word) else word


def log_sum(logs: list[float]) -> float:
    """The log of the sum of the numbers that have these logs."""
    top = max(logs)
    return top if len(logs) == 1 else top + log(sum([exp(one - top) for one in logs]))


def check_size(links: int) -> None:
    if links > MAX_GRAPH_LINKS:
        raise LimitError(f"the graph has more than {MAX_GRAPH_LINKS:,} links; prune or split it")


def _ends_first(links: Mapping[int, Sequence[Link]], start: int) -> list[int]:
    """The nodes that the start leads to, each after all those that it leads to."""
    finished: dict[int, None] = {}
    open_nodes = {start}
    pending = [(start, iter(links.get(start, ())))]
    while pending:
        node, ways = pending[-1]
        for link in ways:
            if link.end in open_nodes:
                raise InputError(f"the link from node {node} to node {link.end} makes a cycle")
            if link.end not in finished:
                open_nodes.add(link.end)
                pending.append((link.end, iter(links.get(link.end, ()))))
                break
        else:
            finished[pending.pop()[0]] = None
            open_nodes.remove(node)
    return list(finished)


def graph_of_words(places: Any) -> WordGraph:
    """Of a list of places, each with one word and its confidence, or with several rivals."""
    if isinstance(places, str | bytes | Mapping) or not isinstance(places, Iterable):
        raise InputError("expected a word graph, or a list of words with confidences")
    links: dict[int, list[Link]] = {}
    count = 0
    for node, place in enumerate(places):
        rivals = _rivals(place)
        count += max(1, len(rivals))
        check_size(count)
        try:
            words = [_word_and_confidence(rival) for rival in rivals] or [("", 1.0)]
        except InputError as fault:
            raise InputError(f"at place {node + 1} of the words, {fault}") from None
        coverage = min(1.0, sum([confidence for _, confidence in words]))
        links[node] = [
            Link(node + 1, word, log(max(confidence, LEAST_PROBABILITY)), coverage)
            for word, confidence in words
        ]
    return WordGraph(links, 0, len(links))


def _rivals(place: Any) -> Sequence[Any]:
    if isinstance(place, Mapping):  # The rivals may be the words "word" and "text".
        is_one = any(isinstance(place.get(key), str) for key in _WORD_KEYS)
        return [place] if is_one else list(place.items())
    if isinstance(place, list | tuple) and not (place and isinstance(place[0], str | None)):
        return place
    return [place]


def _word_and_confidence(rival: Any) -> tuple[str, float]:
    word = confidence = None
    if isinstance(rival, Mapping):
        word = next((rival[key] or "" for key in _WORD_KEYS if key in rival), None)
        confidence = next((rival[key] for key in _CONFIDENCE_KEYS if key in rival), None)
    elif isinstance(rival, list | tuple) and len(rival) == 2:
        word, confidence = "" if rival[0] is None else rival[0], rival[1]
    if not isinstance(word, str) or confidence is None:
        raise InputError(f"expected a word with its confidence; {_SHAPE}")
    is_number = isinstance(confidence, Real) and not isinstance(confidence, bool)
    if not 0 <= (confidence if is_number else inf) <= 1.001:  # Recognisers round.
        raise InputError(f"the confidence of {word!r:.40} is not a number from 0 to 1")
    if not word.isascii() and word.encode(errors="ignore").decode() != word:
        raise InputError("a word holds half of a character")
    return spoken(word), float(confidence)
