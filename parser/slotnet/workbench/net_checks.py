"""The checks that need the nets: what can match at all, and what matches alike."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from itertools import combinations, islice
from typing import NamedTuple

import networkx as nx

from slotnet.errors import LimitError
from slotnet.grammar.rules import Rule
from slotnet.network.forms import COUNTS, Form
from slotnet.network.tables import CALL
from slotnet.workbench.findings import Finding, warning
from slotnet.workbench.inspection import Inspector
from slotnet.workbench.nets import Nets
from slotnet.workbench.pattern_examples import pattern_examples
from slotnet.workbench.walks import Shortest, spelt, spoken

_MOST_EXAMPLES = 2000
"""For each slot."""


def endless_and_empty(nets: Nets) -> Iterator[Finding]:
    shortest, as_written = Shortest(nets, nets.live_symbols), Shortest(nets)
    rules = nets.builder.rules
    stuck: nx.DiGraph[int] = nx.DiGraph()
    stuck.add_nodes_from(net for net in range(len(rules)) if shortest.of_net(net) is None)
    for net in list(stuck):
        arcs = (arc for state in nets.states(net) for arc in nets.arcs(state))
        stuck.add_edges_from((net, one) for kind, one, _ in arcs if kind == CALL and one in stuck)
    endless = {
        net
        for group in nx.strongly_connected_components(stuck)
        for net in group
        if len(group) > 1 or net in stuck[net]
    }
    for net in sorted(endless):
        message = f"'{rules[net].name}' never ends: each of its ways leads back into recursion"
        advice = "add an alternative that ends it"
        yield Finding(rules[net].place, "error", "never-ending", message, advice)
    for net in nets.slot_nets:
        rule, length = rules[net], as_written.of_net(net)
        nothing = f"the slot '{nets.name(net)}' matches nothing"
        if net in stuck and net not in endless:
            causes = sorted({rules[one].name for one in nx.descendants(stuck, net) & endless})
            cause = f"it needs {', '.join(causes)}, which never ends"
            yield Finding(rule.place, "error", "no-match", nothing, cause)
        elif length is None and net not in stuck and not nets.tables.is_one_sentence:
            advice = "it needs a list that is empty; fill it under lists, or at run time"
            yield warning(rule.place, "no-match", nothing, advice)
        elif length == 0:
            message = f"the slot '{nets.name(net)}' matches the empty string"
            advice = "such a match is never reported; make one of its parts required"
            yield warning(rule.place, "empty-match", message, advice)


class Tie(NamedTuple):
    """Two slots of one frame that match the same words equally well."""

    frames: list[str]
    example: str
    first: str
    second: str
    """Their reported names, in the order of the first frame."""
    loser: Rule


def ties(nets: Nets, is_wanted: Callable[[], bool]) -> Iterator[Finding]:
    """Where only whole sentences are read, their words tell the slots apart."""
    reported = set()
    found = () if nets.tables.is_one_sentence else tied_slots(nets, is_wanted)
    for frames, example, first, second, loser in found:
        if frozenset((first, second)) not in reported:
            reported.add(frozenset((first, second)))
            message = f"in '{frames[0]}', the slots '{first}' and '{second}' tie on \"{example}\""
            advice = f"'{first}' wins by file order; give one of them a word of its own"
            yield warning(loser.place, "tie", message, advice)


def _in_order(form: Form) -> list[int]:
    return sorted(form.roots, key=lambda root: not form.slots[root] & COUNTS)


def _spelt(nets: Nets, symbol: int) -> str:
    regex = nets.regexes.get(symbol)
    return spelt(nets, symbol, random.Random(0)) if regex is None else _example_of(regex)


@lru_cache(maxsize=1024)
def _example_of(regex: str) -> str:
    """It is slow to find, and an editor checks the same patterns again and again."""
    return next(pattern_examples(regex, random.Random(0)), "")


def tied_slots(nets: Nets, is_wanted: Callable[[], bool] = lambda: True) -> Iterator[Tie]:
    """Parse a short phrase for each word of each slot, and see what else matches all of it.

    The search ends as soon as its result is no longer wanted.
    """
    tables, rules = nets.tables, nets.builder.rules
    shortest, inspector = Shortest(nets), Inspector(nets.parser)
    spell = cache(partial(_spelt, nets))
    forms = [Form(**fields) for fields in tables.forms]
    frames_of = [
        {number for number, form in enumerate(forms) if form.slots.get(root, 0) & COUNTS}
        for root in range(len(nets.slot_nets))
    ]
    tried = set()
    for net in nets.slot_nets:
        for symbols in islice(shortest.one_for_each_word(net), _MOST_EXAMPLES):
            if not is_wanted():
                return
            try:
                example = spoken(list(map(spell, symbols)))
                if example in tried:
                    continue
                tried.add(example)
                inspector.read(example)
            except LimitError:  # A slow pattern would take its full time on every example.
                return
            count = inspector.engine.lattice.size
            whole = [hit for hit in inspector.hits() if (hit.start, hit.end) == (0, count)]
            for one, other in combinations(whole, 2):
                names = nets.root_names[one.root], nets.root_names[other.root]
                shared = frames_of[one.root] & frames_of[other.root]
                ranks = {(hit.cost, tables.root_priority[hit.root]) for hit in (one, other)}
                if shared and len(ranks) == 1 and names[0] != names[1]:
                    listed = [nets.root_names[root] for root in _in_order(forms[min(shared)])]
                    first, second = sorted(names, key=listed.index)
                    loser = rules[nets.slot_nets[(one if names[0] == second else other).root]]
                    frames = [forms[frame].name for frame in sorted(shared)]
                    yield Tie(frames, example, first, second, loser)
