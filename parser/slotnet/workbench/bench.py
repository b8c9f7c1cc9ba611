"""A domain together with its sources, which a cached parser has left behind."""

from __future__ import annotations

import os
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from slotnet.errors import InputError, did_you_mean
from slotnet.grammar.domain import Domain, FrameDefinition
from slotnet.grammar.files import Files
from slotnet.grammar.rules import Alias, Rule
from slotnet.loading import read_domain
from slotnet.network.compiler import compile_domain
from slotnet.parser import Parser
from slotnet.support.bundled import find_domain
from slotnet.support.collecting import no_collection
from slotnet.workbench.inspection import Inspector
from slotnet.workbench.nets import Nets
from slotnet.workbench.sources import identity, reachable
from slotnet.workbench.written_frames import phrase_names, written_frames

FIXED_NOW = datetime(2030, 1, 1, 9)
"""The reference time of tests and samples that give none, so that they never go stale."""


class Bench:
    """What the tools work on. It reads the files once: make another to see an edit."""

    def __init__(self, domain: str | os.PathLike[str], files: Files | None = None) -> None:
        """`files` collects the files that are read, even if one of them has a fault."""
        self.path: Path = find_domain(os.fspath(domain))
        files = files or Files()
        with no_collection():
            self.domain = read_domain(files.read(self.path), self.path, files)
            self.parser = Parser(compile_domain(self.domain))
        self.tables = self.parser.tables
        self.paths = list(files.fingerprints)
        """The files that the domain was read from."""
        self.frames = written_frames(self.domain)
        hidden = phrase_names(self.domain)
        self.root_names = [hidden.get(name, name) for name in self.tables.root_name]
        """What to call each slot, also one that stands for the phrases of an inner frame."""
        self.slot_names = [one for one in dict.fromkeys(self.tables.root_name) if one not in hidden]
        self._alone: dict[Rule, Parser] = {}

    @cached_property
    def nets(self) -> Nets:
        """The same nets, built to be looked at."""
        return Nets(self.domain)

    @cached_property
    def rules(self) -> dict[str, list[Rule]]:
        """By their own names, those under which they are reported, and their aliases."""
        rules: dict[str, list[Rule]] = {}
        for name_of in (lambda rule: rule.name), self.domain.reported_name:
            for rule in self.domain.all_rules:
                namesakes = rules.setdefault(name_of(rule), [])
                if rule not in namesakes:
                    namesakes.append(rule)
        for rule in self.domain.all_rules:
            for alias in [one.name for one in rule.alternatives if isinstance(one, Alias)]:
                for name in alias, self.domain.reported_name(alias):
                    rules.setdefault(name, [rule])
        return rules

    @cached_property
    def slots(self) -> list[Rule]:
        """The rule of each root that is a slot."""
        return [self.nets.builder.rules[net] for net in self.nets.slot_nets]

    def rule(self, name: str) -> Rule:
        """The first of that name, which must be one that can match by itself."""
        if name not in self.rules:
            advice = did_you_mean(name, self.rules, "`uses WORD` finds rules by their words")
            advice = "it is a frame; name one of its slots" if name in self.frames else advice
            raise InputError(f"no rule named '{name}'; {advice}")
        rule = self.rules[name][0]
        if rule.parameters or rule.is_condition:
            raise InputError(f"'{name}' is a template or a condition; name a rule that uses it")
        return rule

    def nets_with(self, rule: Rule) -> Nets:
        """Nets that include the rule's, even if no frame reaches it."""
        return self.nets if rule in self.nets.by_rule else Nets(self.domain, [rule])

    def alone(self, rule: Rule) -> Parser:
        """A parser whose one frame has just this slot."""
        if rule not in self._alone:
            self._alone[rule] = Parser(compile_domain(with_one_slot(self.domain, rule)))
        return self._alone[rule]

    def inspect(self, text: str, wanted: int = 1, **options: Any) -> Inspector:
        """`options` are those of `Parser.parse`: `frames`, `expect` and `now`."""
        inspector = Inspector(self.parser)
        inspector.read(text, wanted=wanted, **options)
        return inspector


def with_one_slot(domain: Domain, rule: Rule) -> Domain:
    """The domain with one frame, which has just this slot."""
    alone = replace(
        domain,
        frames={rule.name: FrameDefinition(rule.place, rule.name, [rule], all_repeatable=True)},
        nested={},
        has_one_request=False,
        default_frame=None,
        needs_evoking=False,
    )
    reached = reachable(alone)
    alone.columns = {one: own for one, own in domain.columns.items() if identity(one) in reached}
    return alone
