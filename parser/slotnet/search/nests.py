"""The ways to place a match among the inner frames of a request.

A *nest* is the chain of inner frames that are open, each with the slots that it has filled. The
nests of a domain, and the *moves* between them, make an automaton that is built as it is needed.
docs/reference/structure.md states its rules.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from slotnet.network.forms import (
    AFTER_EDIT,
    AFTER_SEPARATOR,
    COUNTS,
    REPEATS,
    STARTS,
    Form,
    Placement,
    own_evidence,
)
from slotnet.network.tables import NONE, Tables
from slotnet.search.layout import BY_REQUEST, FLAT
from slotnet.support.budget import Budget

MOST_KEPT = 50_000
STEPS_OF_A_LEVEL = 40


class Level(NamedTuple):
    form: int
    is_told: bool
    """Whether it has a match that no other frame could have had."""
    filled: frozenset[int]


Nest = tuple[Level, ...]
Move = tuple[int, int, int, int, int]
"""The nest that it leads to and its number; the slots that it gains, the frames that it opens, and
its cost. It gains `BY_REQUEST` where the request itself takes the match."""


class Nests:
    def __init__(self, tables: Tables, budget: Budget) -> None:
        self._forms = [Form(**fields) for fields in tables.forms]
        self._identity, self._budget = tables.root_identity, budget
        self._request_count = len(tables.frame_names)
        self._own: dict[int, tuple[set[int], set[int]]] = {}
        self._routes: dict[int, list[tuple[int, ...]]] = {}
        self.moves: dict[tuple[int, int, int], list[Move]] = {}
        """By nest, root, and what comes before the match."""
        self.chances: dict[tuple[int, int], int] = {}
        self.placements: list[Placement] = []
        """By the number of a move. Of two for one match, the lower is preferred."""
        self._nests: list[Nest] = []
        self._numbers: dict[Nest, int] = {}
        self.first: list[int] = []
        """By request."""
        self.begin()

    def begin(self) -> None:
        """Start afresh if much has been kept."""
        if not self._nests or len(self.placements) + len(self.chances) > MOST_KEPT:
            self._nests, self._numbers, self.placements = [()], {}, []
            self.moves.clear()
            self.chances.clear()
            self.first = [
                self._number((Level(number, True, frozenset()),)) if form.inner else FLAT
                for number, form in enumerate(self._forms[: self._request_count])
            ]

    def find_moves(self, number: int, root: int, before: int) -> list[Move]:
        nest, moves = self._nests[number], []
        for depth, route in self._placements(nest, root, before):
            self._budget.charge(STEPS_OF_A_LEVEL * (len(nest) + len(route)))
            after, gain = self._after(nest, (depth, route), root, before)
            is_marked = bool(route) and self._forms[route[-1]].slots[root] & STARTS > 0
            cost = bool(route) and not (is_marked or before & AFTER_SEPARATOR)
            moves.append((self._number(after), len(self.placements), gain, len(route), int(cost)))
            self.placements.append((depth, route))
        self.moves[number, root, before] = moves
        return moves

    def find_chances(self, first: int, second: int) -> int:
        """How many slots the second nest may still fill that the first cannot; or `NONE` if their
        futures differ in more than that."""
        a, b = self._nests[first], self._nests[second]
        self._budget.charge(STEPS_OF_A_LEVEL + len(a))
        found = NONE
        if len(a) == len(b) and [one[:2] for one in a] == [one[:2] for one in b]:
            found = sum(len(one.filled - other.filled) for one, other in zip(a, b, strict=True))
        self.chances[first, second] = found
        return found

    def _placements(self, nest: Nest, root: int, before: int) -> Iterator[Placement]:
        inside_out = range(len(nest) - 1, -1, -1)
        for depth in inside_out:
            flags = self._forms[nest[depth].form].slots.get(root)
            is_bare = not nest[depth].is_told and nest[depth].filled == {self._identity[root]}
            if flags is not None and (not flags & STARTS or before & AFTER_EDIT or is_bare):
                yield depth, ()
        for depth in reversed(inside_out) if before & AFTER_SEPARATOR else inside_out:
            closed = nest[depth + 1] if depth + 1 < len(nest) else None
            routes = self._routes_from(nest[depth].form)
            for route in sorted(routes, key=lambda one: closed is None or one[0] != closed.form):
                may_follow = closed is None or closed.is_told or closed.form == route[0]
                if may_follow and root in self._forms[route[-1]].slots:
                    yield depth, route

    def _routes_from(self, form: int) -> list[tuple[int, ...]]:
        """Through each of its inner frames, the shortest way to each frame at or below that."""
        if form not in self._routes:
            routes: list[tuple[int, ...]] = [(one,) for one in self._forms[form].inner]
            seen = {(route[0], route[-1]) for route in routes}
            for route in routes:
                self._budget.charge(STEPS_OF_A_LEVEL + len(route))
                for one in self._forms[route[-1]].inner:
                    if (route[0], one) not in seen:
                        seen.add((route[0], one))
                        routes.append((*route, one))
            self._routes[form] = routes
        return self._routes[form]

    def _after(self, nest: Nest, placement: Placement, root: int, before: int) -> tuple[Nest, int]:
        """The nest with the match in it, and the slots gained. A frame costs one until told."""
        depth, route = placement
        if not (depth or route):
            return nest, BY_REQUEST
        if nest[0].form not in self._own:
            self._own[nest[0].form] = own_evidence(self._forms, nest[0].form)
        own_roots, own_frames = self._own[nest[0].form]
        levels = list(nest[: depth + 1] if route else nest)
        levels += [Level(form, False, frozenset()) for form in route]
        gain, last = -len(route), depth + len(route)
        flags, slot = self._forms[levels[last].form].slots[root], self._identity[root]
        for place in range(depth, last + 1):
            form, was_told, filled = levels[place]
            if place < last:
                tells = levels[place + 1].form in own_frames
            else:
                tells = root in own_roots and flags & COUNTS > 0
                gain += flags & COUNTS > 0 and (slot not in filled or before & AFTER_EDIT > 0)
                filled |= {slot} if flags & (COUNTS | REPEATS) == COUNTS else set()
            gain += tells and not was_told
            levels[place] = Level(form, was_told or tells, filled)
        return tuple(levels), gain

    def _number(self, nest: Nest) -> int:
        if nest not in self._numbers:
            self._numbers[nest] = len(self._nests)
            self._nests.append(nest)
        return self._numbers[nest]
