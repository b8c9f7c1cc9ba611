"""Read compiled nets, and lead from them back to the rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property

from slotnet.grammar.domain import Domain
from slotnet.grammar.faults import Faults
from slotnet.grammar.lark_writer import written_pattern
from slotnet.grammar.rules import Reference, Rule
from slotnet.network.compiler import compile_domain
from slotnet.network.nets import NetBuilder
from slotnet.network.tables import BRANCH, EVOKING, SENTENCE, SEPARATOR, SLOT, WORD
from slotnet.parser import Parser
from slotnet.support.collecting import no_collection
from slotnet.workbench.written_frames import phrase_names

Arc = tuple[int, int, int]
"""Kind, label and target, as in the tables; but each branch is a `WORD` of its own."""


class Nets:
    """No rule is inlined in them, and each alternative has its own label."""

    def __init__(
        self, domain: Domain, more: Iterable[Rule] = (), faults: Faults | None = None
    ) -> None:
        """`more` are rules to build even if no frame reaches them."""
        self.builder = NetBuilder(domain, faults or Faults())
        for rule in more:
            self.builder.net_of(Reference(rule.place, rule.name, rule=rule))
        with no_collection():
            self.tables = compile_domain(domain, self.builder)
        self.by_rule = {rule: net for net, rule in reversed(list(enumerate(self.builder.rules)))}
        roots = list(zip(self.tables.entry_net, self.tables.root_role, strict=False))
        self.slot_nets = [net for net, role in roots if role == SLOT]
        self.evoking_nets = {
            self.tables.frame_names[self.tables.root_frame[root]]: net
            for root, (net, role) in enumerate(roots)
            if role == EVOKING
        }
        self.sentence_nets: dict[str, list[int]] = {}
        for root, (net, role) in enumerate(roots):
            if role == SENTENCE:
                frame = self.tables.frame_names[self.tables.root_frame[root]]
                self.sentence_nets.setdefault(frame, []).append(net)
        self.separator_net = next((net for net, role in roots if role == SEPARATOR), None)
        self._phrase_names = {"_": "a phrase", **phrase_names(domain)}
        self.root_names = [self._phrase_names.get(name, name) for name in self.tables.root_name]
        """What to call each slot."""
        self.live_symbols = set(self.tables.list_symbols.values())
        self.regexes = {symbol: regex for regex, symbol in self.tables.patterns.items()}

    @cached_property
    def parser(self) -> Parser:
        return Parser(self.tables)

    def arcs(self, state: int) -> Iterator[Arc]:
        tables = self.tables
        for arc in range(tables.state_arcs[state], tables.state_arcs[state + 1]):
            kind, label, target = (
                tables.arc_kind[arc],
                tables.arc_label[arc],
                tables.arc_target[arc],
            )
            if kind == BRANCH:
                for branch in range(label, target):
                    yield WORD, tables.branch_symbol[branch], tables.branch_target[branch]
            else:
                yield kind, label, target

    def states(self, net: int) -> range:
        return range(self.tables.net_states[net], self.tables.net_states[net + 1])

    def name(self, net: int) -> str:
        """That of its rule. The phrases of a frames file have none."""
        name = self.builder.rules[net].name
        return self._phrase_names.get(name, name)

    def word(self, symbol: int) -> str:
        """A word or a pattern as it is written; or "" for an entry that is set at run time."""
        if symbol in self.regexes:
            return written_pattern(self.regexes[symbol])
        return self.tables.words[symbol]
