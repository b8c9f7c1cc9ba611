"""Work out which words can stand side by side in one match."""

from __future__ import annotations

from collections import defaultdict

from slotnet.network.openings import Openings
from slotnet.network.tables import BRANCH, CALL, WILDCARD, WORD, Tables


def followers(tables: Tables, openings: Openings, groups: list[list[int]], count: int) -> list[int]:
    """For each of `count` classes of words: the set of classes that can come right after it.

    A group of nets must come after those that it uses.
    """
    anything = (1 << count) - 1
    last_words: dict[int, int] = {}
    """By net: those with which a match can end. In a recursive call they may be any."""
    after: dict[int, int] = defaultdict(int)
    """By a set of classes: those that can come after any of them."""
    for net in (net for group in groups for net in group):
        last = 0
        first_state, end_state = tables.net_states[net : net + 2]
        for arc in range(tables.state_arcs[first_state], tables.state_arcs[end_state]):
            kind, label, target = (
                tables.arc_kind[arc],
                tables.arc_label[arc],
                tables.arc_target[arc],
            )
            ways = []
            if kind == WORD:
                ways = [(1 << tables.symbol_class[label], target)]
            elif kind == BRANCH:
                words = [
                    1 << tables.symbol_class[one] for one in tables.branch_symbol[label:target]
                ]
                ways = list(zip(words, tables.branch_target[label:target], strict=True))
            elif kind == CALL:
                ways = [(last_words.get(label, anything), target)]
            elif kind == WILDCARD:
                return [anything] * count
            for words_before, state in ways:
                may_end, _, first, _ = openings.of_state(state)
                after[words_before] |= first
                last |= words_before if may_end else 0
        last_words[net] = last
    following = [0] * count
    for words_before, first in after.items():
        while words_before and first:
            word = words_before.bit_length() - 1
            following[word] |= first
            words_before ^= 1 << word
    return following
