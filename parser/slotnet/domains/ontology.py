"""Concepts, their relations, and ONTOSCORE (Gurevych and others, 2003)."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import combinations

import networkx as nx

from slotnet.errors import InputError, did_you_mean

IS_A = "is_a"
NEAREST = 1
FARTHEST = 10
_UP, _DOWN = "up", "down"
_MOST_REMEMBERED = 2048

Relation = tuple[str, str, str]
"""A concept, the relation's name, and the concept that it leads to."""


class Ontology:
    def __init__(self, concepts: Iterable[str] = (), relations: Iterable[Relation] = ()) -> None:
        self.graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
        """The key of an edge is the name of its relation."""
        self.graph.add_nodes_from(concepts)
        for concept, name, other in relations:
            self.graph.add_edge(concept, other, name)
        nx.freeze(self.graph)
        if cycle := is_a_cycle(self.relations):
            raise InputError(f"is_a goes round in a cycle: {' > '.join([*cycle, cycle[0]])}")
        self._moves = self._allowed_moves()
        self._reached: dict[str, dict[str, int]] = {}

    @property
    def relations(self) -> list[Relation]:
        return [(concept, name, other) for concept, other, name in self.graph.edges(keys=True)]

    def _allowed_moves(self) -> nx.DiGraph[tuple[str, str]]:
        """Its paths from `_UP` to `_DOWN` are those of the form (up* relation down*)+.

        Free moves along is-a would join nearly everything.
        """
        moves: nx.DiGraph[tuple[str, str]] = nx.DiGraph()
        moves.add_edges_from((((one, _DOWN), (one, _UP)) for one in self.graph), weight=0)
        for concept, name, other in self.relations:
            if name == IS_A:
                moves.add_edge((concept, _UP), (other, _UP), weight=0)
                moves.add_edge((other, _DOWN), (concept, _DOWN), weight=0)
            else:
                moves.add_edge((concept, _UP), (other, _DOWN), weight=1)
        return moves

    def _reached_from(self, concept: str) -> dict[str, int]:
        reached = self._reached.get(concept)
        if reached is None:
            if concept not in self.graph:
                advice = did_you_mean(concept, self.graph, "add it to the ontology")
                raise InputError(f"unknown concept '{concept}'; {advice}")
            costs = nx.single_source_dijkstra_path_length(self._moves, (concept, _UP), FARTHEST)
            reached = {other: int(cost) for (other, way), cost in costs.items() if way == _DOWN}
            reached[concept] = NEAREST
            if len(self._reached) >= _MOST_REMEMBERED:
                self._reached.clear()
            self._reached[concept] = reached
        return reached

    def distance(self, concept: str, other: str) -> int:
        """The fewest relations, other than is-a, on a path in either direction: from 1 to 10."""
        return min(
            self._reached_from(concept).get(other, FARTHEST),
            self._reached_from(other).get(concept, FARTHEST),
        )

    def score(self, concepts: Sequence[str]) -> float:
        """ONTOSCORE: how well the concepts go together, from 0 to 1."""
        total = sum(self.distance(*pair) for pair in combinations(concepts, 2))
        return coherence(total, len(concepts))


def coherence(total_distance: int, concept_count: int) -> float:
    if concept_count < 2:
        return float(concept_count)
    mean = total_distance / (concept_count * (concept_count - 1) / 2)
    return (FARTHEST - mean) / (FARTHEST - NEAREST)


def is_a_cycle(relations: Iterable[Relation]) -> list[str]:
    """The concepts of one cycle in order, if there is any."""
    graph = nx.DiGraph([(concept, other) for concept, name, other in relations if name == IS_A])
    if nx.is_directed_acyclic_graph(graph):
        return []
    return [edge[0] for edge in nx.find_cycle(graph)]
