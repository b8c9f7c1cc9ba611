"""Turn recursion into loops, since a recogniser compiles a grammar to a finite automaton.

Left and right recursion keep their sentences. Centre recursion is loosened as by Mohri and Nederhof
(2001): what stands before the inner use of a rule need no longer balance what stands after it.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

import networkx as nx

from slotnet.formats.standards.expansions import (
    NULL,
    VOID,
    Alternatives,
    Expansion,
    Repeat,
    RuleRef,
    Rules,
    Sequence,
    alternatives,
    leaves,
    names_in,
    repeat,
    sequence,
    substituted,
)

_MOST_SOLVED_TOGETHER = 4
"""Each rule of a cycle is copied into the next, so the text grows quickly with their number."""


class Finite(NamedTuple):
    rules: Rules
    """Each comes after those that it uses. Only their own bodies are ever `VOID` or `NULL`."""
    looped: list[str]
    """These were recursive, and have the same sentences as before."""
    loosened: list[str]


class _Around(NamedTuple):
    """These are the stretches of an expansion that have no use of one rule."""

    whole: Expansion
    before_first: Expansion = VOID
    between: Expansion = VOID
    after_last: Expansion = VOID


def without_recursion(rules: Rules) -> Finite:
    finite = Finite({}, [], [])
    trivial: Rules = {}
    for group in _groups(rules):
        bodies = {name: substituted(rules[name], trivial) for name in group}
        if len(group) > _MOST_SOLVED_TOGETHER:
            bodies = _as_one_loop(bodies)
            finite.loosened.extend(group)
        elif len(group) > 1 or group[0] in names_in(bodies[group[0]]):
            bodies, is_exact = _solved(bodies)
            (finite.looped if is_exact else finite.loosened).extend(group)
        for name, body in bodies.items():
            finite.rules[name] = substituted(body, trivial) if len(group) > 1 else body
            if finite.rules[name] in (VOID, NULL):
                trivial[name] = finite.rules[name]
    return finite


def _groups(rules: Rules) -> Iterator[list[str]]:
    """The rules of a cycle come together, and after all others that they use."""
    graph = nx.DiGraph({name: names_in(body) for name, body in rules.items()})
    order = {name: number for number, name in enumerate(rules)}
    cycles = nx.condensation(graph)
    for node in reversed(list(nx.topological_sort(cycles))):
        yield sorted(cycles.nodes[node]["members"], key=order.__getitem__, reverse=True)


def _solved(bodies: Rules) -> tuple[Rules, bool]:
    """Each rule in turn is freed of itself and of those before it, as in Gaussian elimination."""
    solved: Rules = {}
    is_exact = True
    for name, body in bodies.items():
        for earlier, solution in solved.items():
            body = substituted(body, {earlier: solution})
        is_exact = is_exact and _is_at_edges(body, name)
        whole, before, between, after = _around(body, name)
        once = sequence([repeat(before, 0, None), whole, repeat(after, 0, None)])
        solved[name] = sequence([once, repeat(sequence([between, once]), 0, None)])
    return dict(reversed(solved.items())), is_exact


def _is_at_edges(body: Expansion, name: str) -> bool:
    """Whether each use of the rule in its own body comes first or last."""
    if type(body) is Alternatives:
        return all(_is_at_edges(item, name) for item in body.items)
    _, before, between, after = _around(body, name)
    if before in (NULL, VOID) and after in (NULL, VOID) and type(body) is Sequence:
        return names_in(body).count(name) <= 2
    return between == VOID and (before in (NULL, VOID) or after in (NULL, VOID))


def _around(expansion: Expansion, name: str) -> _Around:
    if name not in names_in(expansion):
        return _Around(expansion)
    match expansion:
        case Sequence(items):
            return reduce(_followed, [_around(item, name) for item in items])
        case Alternatives(items):
            columns = zip(*[_around(item, name) for item in items], strict=True)
            return _Around(*map(alternatives, columns))
        case Repeat(item, least, most):
            whole, before, between, after = _around(item, name)
            others = NULL if most == 1 else repeat(whole, 0, None)
            across = VOID if most == 1 else sequence([after, others, before])
            return _Around(
                repeat(whole, least, most),
                sequence([others, before]),
                alternatives([between, across]),
                sequence([after, others]),
            )
    return _Around(VOID, NULL, VOID, NULL)


def _followed(first: _Around, second: _Around) -> _Around:
    across = sequence([first.after_last, second.before_first])
    return _Around(
        sequence([first.whole, second.whole]),
        alternatives([first.before_first, sequence([first.whole, second.before_first])]),
        alternatives([first.between, second.between, across]),
        alternatives([second.after_last, sequence([first.after_last, second.whole])]),
    )


def _as_one_loop(bodies: Rules) -> Rules:
    """Every rule of a long cycle reads all that any of them reads, in any order."""
    own = set(map(RuleRef, bodies))
    read = alternatives(
        leaf for body in bodies.values() for leaf in leaves(body) if leaf not in own
    )
    first, *others = bodies
    return {first: repeat(read, 0, None), **dict.fromkeys(others, RuleRef(first))}
