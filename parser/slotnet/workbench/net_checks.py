"""The checks that need the nets: what can match at all, and what matches alike."""

from __future__ import annotations

import random
from collections.abc import Iterator
from functools import cache
from itertools import combinations, islice

import networkx as nx

from slotnet.inspection import Inspector
from slotnet.network.tables import CALL
from slotnet.text import joined
from slotnet.workbench.findings import Finding, warning
from slotnet.workbench.nets import Nets
from slotnet.workbench.walks import Shortest, spelt

_MOST_EXAMPLES = 2000
"""For each slot."""


def endless_and_empty(nets: Nets) -> Iterator[Finding]:
    shortest, as_written = Shortest(nets, with_live_lists=True), Shortest(nets)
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
        nothing = f"the slot '{rule.name}' matches nothing"
        if net in stuck and net not in endless:
            causes = sorted({rules[one].name for one in nx.descendants(stuck, net) & endless})
            cause = f"it needs {', '.join(causes)}, which never ends"
            yield Finding(rule.place, "error", "no-match", nothing, cause)
        elif length is None and net not in stuck:
            advice = "it needs a list that is empty; fill it under lists, or at run time"
            yield warning(rule.place, "no-match", nothing, advice)
        elif length == 0:
            message = f"the slot '{rule.name}' matches the empty string"
            advice = "such a match is never reported; make one of its parts required"
            yield warning(rule.place, "empty-match", message, advice)


def ties(nets: Nets) -> Iterator[Finding]:
    """Parse a short phrase for each word of each slot, and see what else matches all of it."""
    tables, rules = nets.tables, nets.builder.rules
    shortest, inspector = Shortest(nets), Inspector(nets.parser)
    spell = cache(lambda symbol: spelt(nets, symbol, random.Random(0)))
    frames_of = [
        {
            tables.listing_frame[row]
            for row in range(*tables.root_listings[root : root + 2])
            if tables.listing_counts[row]
        }
        for root in range(len(nets.slot_nets))
    ]
    tried, reported = set(), set()
    for net in nets.slot_nets:
        for symbols in islice(shortest.one_for_each_word(net), _MOST_EXAMPLES):
            example = joined(list(map(spell, symbols)))
            if example in tried:
                continue
            tried.add(example)
            inspector.read(example)
            count = len(inspector.words())
            whole = [hit for hit in inspector.hits() if (hit.start, hit.end) == (0, count)]
            for one, other in combinations(whole, 2):
                names = tables.root_name[one.root], tables.root_name[other.root]
                shared = frames_of[one.root] & frames_of[other.root]
                pair = frozenset(names)
                ranks = {(hit.cost, tables.root_priority[hit.root]) for hit in (one, other)}
                if shared and len(ranks) == 1 and len(pair) == 2 and pair not in reported:
                    reported.add(pair)
                    frame = tables.frame_names[min(shared)]
                    first, second = sorted(names, key=tables.frame_slots[min(shared)].index)
                    loser = one if names[0] == second else other
                    message = (
                        f"in '{frame}', the slots '{first}' and '{second}' tie on \"{example}\""
                    )
                    advice = f"'{first}' wins by file order; give one of them a word of its own"
                    yield warning(rules[nets.slot_nets[loser.root]].place, "tie", message, advice)
