"""Read YAML as nodes that know their place, and in which every scalar is text.

Nodes are composed and never constructed, so `no`, `007` and `12:30` stay as they were typed.
"""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass

import yaml

from slotnet.errors import GrammarError, Place, Source, did_you_mean
from slotnet.grammar.budget import Budget
from slotnet.grammar.yaml_composer import compose

MERGE_KEY = "<<"
HALF_CHARACTER = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Item:
    """A scalar, list or mapping in a YAML file."""

    source: Source
    node: yaml.Node

    @property
    def place(self) -> Place:
        start, end = self.node.start_mark, self.node.end_mark
        width = end.column - start.column if end.line == start.line else 1
        return Place(self.source, start.line + 1, start.column + 1, width)

    @property
    def is_text(self) -> bool:
        return isinstance(self.node, yaml.ScalarNode)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.node, yaml.MappingNode)

    @property
    def is_empty(self) -> bool:
        return not self.node.value

    @property
    def text(self) -> str:
        if not self.is_text or self.is_empty:
            raise self.error("expected a word or a name here", "quote text that holds : or [ or {")
        if HALF_CHARACTER.search(self.node.value):
            raise self.error("this escape is not a whole character", "type the character itself")
        return str(self.node.value)

    def error(self, message: str, suggestion: str) -> GrammarError:
        return GrammarError(self.place, message, suggestion)

    def one_of(self, choices: Collection[str], kind: str) -> str:
        """The text, which must be one of the choices."""
        if self.text not in choices:
            suggestion = did_you_mean(self.text, choices, f"use one of: {', '.join(choices)}")
            raise self.error(f"unknown {kind} '{self.text}'", suggestion)
        return self.text

    def items(self) -> list[Item]:
        """The members of a list. A lone scalar is a list of one."""
        if self.is_empty:
            return []
        if self.is_mapping:
            raise self.error("expected a list here", "write it like [one, another]")
        if isinstance(self.node, yaml.ScalarNode) and not self.node.style and ", " in self.text:
            raise self.error("a list needs brackets", f"write [{self.text}], or quote one phrase")
        return [self] if self.is_text else [Item(self.source, node) for node in self.node.value]

    def pairs(self) -> list[tuple[Item, Item]]:
        """The keys and values of a mapping, in file order."""
        if self.is_empty:
            return []
        if not self.is_mapping:
            raise self.error("expected keys and values here", "write it like key: value")
        pairs: dict[str, tuple[Item, Item]] = {}
        for key_node, value_node in self.node.value:
            key = Item(self.source, key_node)
            if key.text == MERGE_KEY and not key_node.style:
                raise key.error("YAML's merge key is not read", "share slots through slot_sets")
            if key.text in pairs:
                raise key.error(
                    f"the key '{key.text}' is given twice",
                    f"join it with the one on line {pairs[key.text][0].place.line}",
                )
            pairs[key.text] = key, Item(self.source, value_node)
        return list(pairs.values())

    def fields(self, allowed: Collection[str]) -> dict[str, Item]:
        """A mapping whose keys must be among those allowed."""
        return {key.one_of(allowed, "key"): value for key, value in self.pairs()}


def read_yaml(
    source: Source, first_keys: str = "the keys grammar and frames", budget: Budget | None = None
) -> Item:
    """The top node of a YAML document. Its aliases are paid for as if they were written out."""
    start = Place(source, 1, 1)
    budget = budget or Budget()
    budget.count_text(start)
    try:
        node = compose(source, budget)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        if error.context_mark and mark and mark.index >= len(source.text.rstrip()):
            mark = error.context_mark
        place = Place(source, mark.line + 1, mark.column + 1) if mark else start
        raise GrammarError(place, f"bad YAML: {error.problem}", _advice(source, error)) from None
    except yaml.YAMLError as error:
        raise GrammarError(
            start, "this file holds control characters", "save it as UTF-8"
        ) from error
    if node is None:
        raise GrammarError(start, "this file is empty", f"start with {first_keys}")
    return Item(source, node)


def node_end(source: Source, node: yaml.Node) -> int:
    """A node ends with its last character, while YAML's own mark runs on over comments."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return len(source.text[: node.end_mark.index].rstrip(" \t\n"))


def _advice(source: Source, error: yaml.MarkedYAMLError) -> str:
    if "\\t" in str(error.problem):
        return "indent with spaces, not tabs"
    if "\u00a0" in source.text:
        return "this file has no-break spaces; retype them as plain ones"
    return "check indents, brackets and quotes"
