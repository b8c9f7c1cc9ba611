"""Why each match went to its inner frame, and not to another.

Every other way to place a match is followed by the best way to place the later ones, and is then
set against the winner. The steps are those of "The best structure" in docs/reference/structure.md.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from slotnet.network.forms import AFTER_EDIT, AFTER_SEPARATOR, COUNTS, STARTS, Form, Placement
from slotnet.search.layout import BY_REQUEST
from slotnet.search.nests import Move, Nests
from slotnet.support.budget import Budget
from slotnet.workbench.bench import Bench
from slotnet.workbench.inspection import Placing, Ranked
from slotnet.workbench.spans import Sentence, Stretch

_MOST_MATCHES = 60
"""Of a longer request, no other ways are tried."""
_BEAM = 96
UNMARKED_START = "starts an inner frame with no starter or separator"


@dataclass
class Way:
    frame: str
    """The path of the inner frame that has the match, or the name of the request."""
    starts: bool
    """Whether the match starts that frame, rather than joins it."""


@dataclass
class LostWay(Way):
    step: int
    reason: str

    def __str__(self) -> str:
        return f"{'starting a new' if self.starts else 'joining'} {self.frame} {self.reason}"


@dataclass
class Placed(Way):
    slot: str
    words: Stretch
    sign: str | None
    """What marks the start of the frame: "starter", "separator" or "editing phrase"."""
    others: list[LostWay] = field(default_factory=list)
    """The best first."""


class _Score(NamedTuple):
    """More is better in each."""

    slots: int = 0
    starts: int = 0
    words: int = 0


_State = tuple[int, frozenset[int]]
"""A nest, and the slots that the request itself has filled."""


def placed(bench: Bench, best: Ranked, sentence: Sentence) -> list[Placed]:
    """The matches of each request that has inner frames."""
    return [one for request in best.placings for one in _Request(bench, request).placed(sentence)]


class _Request:
    def __init__(self, bench: Bench, placings: list[Placing]) -> None:
        self._bench, self._placings = bench, placings
        self._forms = [Form(**fields) for fields in bench.tables.forms]
        self._nests = Nests(bench.tables, Budget())

    def placed(self, sentence: Sentence) -> list[Placed]:
        request = self._placings[0].request
        state: _State = self._nests.first[request], frozenset()
        score, chain, found = _Score(), [request], []
        finals = []
        for index, placing in enumerate(self._placings):
            moves = {self._nests.placements[one[1]]: one for one in self._moves(state, placing)}
            chosen, hit = moves.pop(placing.placement), placing.hit
            others = moves if len(self._placings) <= _MOST_MATCHES else {}
            finals.append(
                [
                    (self._final(index + 1, *self._after(state, score, move, placing)), way)
                    for placement, move in others.items()
                    for way in [self._way(chain, placement)]
                ]
            )
            way, (depth, route) = self._way(chain, placing.placement), placing.placement
            name, words = self._bench.root_names[hit.root], sentence.between(hit.start, hit.end)
            found.append(Placed(way.frame, way.starts, name, words, self._sign(placing)))
            state, score = self._after(state, score, chosen, placing)
            chain = [*chain[: depth + 1], *route] if route else chain
        for one, rivals in zip(found, finals, strict=True):
            rivals.sort(key=lambda rival: (rival[0] is not None, rival[0]), reverse=True)
            one.others = [LostWay(way.frame, way.starts, *_loss(score, s)) for s, way in rivals]
        return found

    def _way(self, chain: list[int], placement: Placement) -> Way:
        depth, route = placement
        names = [self._forms[one].name for one in [*chain[: depth + 1], *route]]
        return Way(".".join(names[1:] or names), bool(route))

    def _sign(self, placing: Placing) -> str | None:
        route = placing.placement[1]
        if route and self._forms[route[-1]].slots[placing.hit.root] & STARTS:
            return "starter"
        signs = {AFTER_SEPARATOR: "separator", AFTER_EDIT: "editing phrase"}
        return next((signs[mark] for mark in signs if route and placing.before & mark), None)

    def _moves(self, state: _State, placing: Placing) -> list[Move]:
        key = state[0], placing.hit.root, placing.before
        return self._nests.moves[key] if key in self._nests.moves else self._nests.find_moves(*key)

    def _after(
        self, state: _State, score: _Score, move: Move, placing: Placing
    ) -> tuple[_State, _Score]:
        (nest, _, gain, opened, cost), filled, root = move, state[1], placing.hit.root
        if gain == BY_REQUEST:
            counts = self._forms[placing.request].slots[root] & COUNTS
            filled |= {self._bench.tables.root_identity[root]} if counts else set()
            gain = len(filled) - len(state[1])
        return (nest, filled), _Score(score.slots + gain, score.starts - opened, score.words - cost)

    def _final(self, index: int, state: _State, score: _Score) -> _Score | None:
        """The best score once the matches from this one on are placed too, if they can be."""
        live = {state: score}
        for placing in self._placings[index:]:
            reached: dict[_State, _Score] = {}
            for before, total in sorted(live.items(), key=lambda one: one[1])[-_BEAM:]:
                for move in self._moves(before, placing):
                    after, new = self._after(before, total, move, placing)
                    reached[after] = max(new, reached.get(after, new))
            live = reached
        return max(live.values(), default=None)


def _loss(won: _Score, lost: _Score | None) -> tuple[int, str]:
    if lost is None:
        return 5, "leaves a later match with no frame to go to"
    if lost.slots != won.slots:
        return 6, f"fills fewer slots: {lost.slots} against {won.slots}"
    if lost.starts != won.starts:
        return 7, f"starts more inner frames: {-lost.starts} against {-won.starts}"
    if lost.words != won.words:
        return 9, UNMARKED_START
    return 11, "ties, and comes later in the order"
