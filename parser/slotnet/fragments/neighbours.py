"""Find the nearest instances in a trie by branch and bound, and let them vote.

The trie has a root for whole words, a root for fragments, and a level for each feature. A node's
children lie side by side in the order of their places. Two places on a level are
`scale * min(|x - y|, cap)` apart, which covers numbers, overlap and MVDM alike.
"""

from __future__ import annotations

from typing import Any

import numpy as np

VOTES = ("equal", "inverse_distance", "inverse_linear")
WHOLE = 0
FRAGMENT = 1
FAR = 1e300
EPSILON = 2.0**-52
GLANCE = 4
"""How many whole words to look at for each distance wanted, to get a first bound."""


class Search:
    def __init__(
        self, places: Any, children: Any, counts: Any, scales: Any, caps: Any, tolerance: float
    ) -> None:
        """`children` has each inner node's first child, and `counts` the size of each leaf."""
        self._places = places
        self._children = children
        self._counts = counts
        self._scales = scales
        self._caps = caps
        self._tolerance = tolerance
        self._depth = len(scales)
        self._first_leaf = len(places) - len(counts)

    def classify(self, queries: Any, k: int, vote: str, breaks_to_fragment: bool) -> Any:
        self._queries = queries
        self._vote = VOTES.index(vote)
        self._distances: Any = np.zeros(k + 1)
        self._tallies: Any = np.zeros((k + 1, 2))
        labels = np.zeros(len(queries), np.uint8)
        for row in range(len(queries)):
            self._row = row
            lead = self._lead(k)
            if lead == 0:
                lead = self._lead(k + 1)  # As TiMBL does.
            labels[row] = lead > 0 or (lead == 0 and breaks_to_fragment)
        return labels

    def _lead(self, k: int) -> float:
        """Above 0 if fragments win the vote at the `k` nearest distances, and below if they lose.

        Fragments are rare, so a glance at a few whole words mostly shows that none is near enough
        to vote. Only where one is are the nearest whole words needed.
        """
        self._k = k
        self._size = 0
        self._bound = FAR
        self._has_fragment = False
        self._search(WHOLE, GLANCE * k)
        self._search(FRAGMENT, len(self._counts))
        if not self._has_fragment:
            return -1.0
        for rank in range(self._size):
            self._tallies[rank, WHOLE] = 0  # They are about to be met again.
        self._search(WHOLE, len(self._counts))
        if not self._has_fragment:
            return -1.0
        nearest = self._distances[0]
        furthest = self._distances[self._size - 1]
        lead = 0.0
        for rank in range(self._size):
            weight = 1.0
            if self._vote == 1:
                weight = 1 / (self._distances[rank] + EPSILON)
            elif self._vote == 2 and rank > 0:
                weight = (furthest - self._distances[rank]) / (furthest - nearest)
            lead += weight * (self._tallies[rank, FRAGMENT] - self._tallies[rank, WHOLE])
        return lead

    def _search(self, label: int, leaves: int) -> int:
        self._label = label
        self._leaves_left = leaves
        return self._visit(label, 0, 0.0)

    def _visit(self, node: int, level: int, distance: float) -> int:
        """Take the children nearest first, outwards from the query's own place."""
        if level == self._depth:
            return self._meet(distance, self._counts[node - self._first_leaf])
        place = self._queries[self._row, level]
        scale = self._scales[level]
        cap = self._caps[level]
        start = self._children[node]
        end = self._children[node + 1]
        above = start
        high = end
        while above < high:
            middle = (above + high) // 2
            if self._places[middle] < place:
                above = middle + 1
            else:
                high = middle
        below = above - 1
        while self._leaves_left > 0 and (below >= start or above < end):
            down = place - self._places[below] if below >= start else FAR
            up = self._places[above] - place if above < end else FAR
            further = distance + scale * min(down, up, cap)
            if further > self._bound:
                break
            if up <= down:
                self._visit(above, level + 1, further)
                above += 1
            else:
                self._visit(below, level + 1, further)
                below -= 1
        return 0

    def _meet(self, distance: float, count: float) -> int:
        self._leaves_left -= 1
        rank = 0
        while rank < self._size and self._distances[rank] < distance - self._tolerance:
            rank += 1
        if rank == self._k:
            return 0
        if rank == self._size or self._distances[rank] > distance + self._tolerance:
            self._insert(rank, distance)
        self._tallies[rank, self._label] += count
        if self._label == FRAGMENT:
            self._has_fragment = True
        elif self._has_fragment:
            for rank in range(self._size):
                if self._tallies[rank, FRAGMENT] > 0:
                    return 0
            # The last fragment has been pushed out, which settles the vote.
            self._has_fragment = False
            self._leaves_left = 0
        return 0

    def _insert(self, rank: int, distance: float) -> int:
        self._size = min(self._size + 1, self._k)
        for later in range(self._size - 1, rank, -1):
            self._distances[later] = self._distances[later - 1]
            self._tallies[later, WHOLE] = self._tallies[later - 1, WHOLE]
            self._tallies[later, FRAGMENT] = self._tallies[later - 1, FRAGMENT]
        self._distances[rank] = distance
        self._tallies[rank, WHOLE] = 0
        self._tallies[rank, FRAGMENT] = 0
        if self._size == self._k:
            self._bound = self._distances[self._k - 1] + self._tolerance
        return 0
