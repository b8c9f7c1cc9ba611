"""Divide a frame's sentences among roots, each with its provisos."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from slotnet.grammar.domain import FrameDefinition
from slotnet.grammar.rules import Alias, Expression, Reference, WordList
from slotnet.network.silent_ways import reads_and_edges, reversed_edges, spread
from slotnet.network.tables import BLOCK, NONE, SENTENCE, Tables


def proviso_number(provisos: dict[str, Any], tables: Tables) -> int:
    if provisos and provisos not in tables.provisos[-1:]:
        tables.provisos.append(provisos)
    return len(tables.provisos) - 1 if provisos else NONE


def sentence_roots(
    frame: FrameDefinition, tables: Tables
) -> Iterator[tuple[int, list[Expression]]]:
    """Hassil's order compares templates, so there each alternative of a `_rule` is a root."""

    def number(sentence: Expression) -> int:
        return proviso_number(frame.sentence_provisos.get(sentence, frame.provisos), tables)

    for proviso, alike in groupby(frame.sentences, number):
        if tables.is_one_sentence:
            yield from ((proviso, [one]) for each in alike for one in _templates(each, frame))
        else:
            yield proviso, list(alike)


def _templates(sentence: Expression, frame: FrameDefinition) -> list[Expression]:
    rule = sentence.rule if isinstance(sentence, Reference) else None
    if rule is None or not rule.is_spliced or rule.is_terminal or rule in frame.slots:
        return [sentence]
    is_plain = not any(isinstance(one, Alias | WordList) for one in rule.alternatives)
    return rule.alternatives if is_plain and not rule.is_primitive else [sentence]


def pack_last_words(tables: Tables) -> None:
    """Note for each symbol the templates that can end with it. Many start alike, but few end so."""
    reads, onward = reads_and_edges(tables)
    ending = defaultdict[int, int](int)
    for root, role in enumerate(tables.root_role):
        ending[~tables.entry_net[root]] |= (role == SENTENCE) << root
    spread(ending, reversed_edges(onward))
    by_symbol = [0] * len(tables.words)
    for _, symbol, target in reads:
        by_symbol[symbol] |= ending.get(target, 0)
    places: dict[int, int] = {}
    blocks = -(-len(tables.root_role) // BLOCK)
    tables.symbol_ending.extend(places.setdefault(one, len(places) * blocks) for one in by_symbol)
    for roots in places:
        tables.ending_roots.extend(
            roots >> BLOCK * block & (1 << BLOCK) - 1 for block in range(blocks)
        )
