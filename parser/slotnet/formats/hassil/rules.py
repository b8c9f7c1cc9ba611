"""Write templates, expansion rules and lists as Lark rules."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

from slotnet.errors import did_you_mean
from slotnet.formats.hassil import lists, templates
from slotnet.formats.hassil.sources import Sources
from slotnet.formats.hassil.templates import Group, Node, Seams, Use, is_elided
from slotnet.grammar.lark_writer import LarkNames, group, quoted, rule_text, sequence
from slotnet.grammar.yaml_writer import Quoted
from slotnet.limits import MAX_NESTING
from slotnet.words.text import has_words

JOIN, WILDCARD, LATER = "_join", "_any_words", "later"
ORDERS = {count: f"_any_order{count}" for count in range(2, 7)}
USUAL_RUN_TIME_LISTS = ("name", "area", "floor")
_INLINE_RANGE = re.compile(r"(\d+)..(\d+)(?:,(\d+))?")
_ONE_ITEM = re.compile(r'"(?:\\.|[^"\\])*"|\w+')


@dataclass
class Shared:
    """What the files of all intents draw on."""

    sources: Sources
    names: LarkNames = field(
        default_factory=lambda: LarkNames([JOIN, WILDCARD, LATER, "start", *ORDERS.values()])
    )
    slots: dict[str, str] = field(default_factory=dict)
    rules: dict[str, str] = field(default_factory=dict)
    """Both have the text of each rule, by its name."""
    declared: list[str] = field(default_factory=list)
    reported: dict[str, str] = field(default_factory=dict)
    """The slot that each rule of `slots` fills."""
    uses: dict[str, set[str]] = field(default_factory=dict)
    """The rules that each names."""
    tables: dict[str, Any] = field(default_factory=dict)
    ranges: dict[str, Any] = field(default_factory=dict)
    attributes: dict[str, Any] = field(default_factory=dict)
    pieces: dict[str, str] = field(default_factory=dict)
    """The rule for each piece of a permutation, by its text."""

    def terminal(self, name: str) -> str:
        self.declared.append(self.names.new(name, "_LIST_").upper().replace("_LIST", "", 1))
        return self.declared[-1]

    def define(self, name: str, alternatives: list[str], is_slot: bool = False) -> str:
        (self.slots if is_slot else self.rules)[name] = rule_text(name, alternatives)
        self.uses[name] = names_in(" ".join(alternatives))
        return name


def names_in(text: str) -> set[str]:
    return {one for one in _ONE_ITEM.findall(text) if one[0] != '"'}


class Scope:
    """The rules and lists that templates can use: those of the files, or with those of a block."""

    def __init__(
        self, shared: Shared, rules: dict[str, str], own_lists: dict[str, Any], outer: Scope | None
    ) -> None:
        self._shared, self._sources, self._outer = shared, shared.sources, outer
        self._own = {*(("rule", one) for one in rules), *(("list", one) for one in own_lists)}
        self._rules: dict[str, str] = (outer._rules if outer else {}) | rules
        self._lists: dict[str, Any] = (outer._lists if outer else {}) | own_lists
        self._bodies: dict[str, Node] = {}
        self._written: dict[tuple[str, ...], str] = {}
        self._seams = Seams(self._resolve)
        self._depth = 0

    def alternatives(self, template: str) -> list[str]:
        return self._alternatives(templates.parsed(template, self._sources))

    def _alternatives(self, node: Node) -> list[str]:
        options = node.items if isinstance(node, Group) and node.kind == "choice" else [node]
        return list(dict.fromkeys(sequence(self._items(one, False)) for one in options))

    def _resolve(self, use: Use) -> Node | bool:
        if use.slot is not None:
            return lists.is_wildcard(self._lists.get(use.name, {}))
        if use.name not in self._rules:
            advice = did_you_mean(use.name, self._rules, "add it under expansion_rules")
            offset = max(0, use.template.find(f"<{use.name}>"))
            raise self._sources.fault(use.template, f"no rule named '{use.name}'", advice, offset)
        if use.name not in self._bodies:
            self._bodies[use.name] = templates.parsed(self._rules[use.name], self._sources)
        return self._bodies[use.name]

    def _items(self, node: Node, is_open: bool) -> list[str]:
        if isinstance(node, Group) and node.kind == "sequence":
            items = []
            for part in node.items:
                items += self._items(part, is_open)
                is_open = self._seams.of(part, is_open).leaves_open
            return items
        if isinstance(node, Group):
            return self._choice(node, is_open) if node.kind == "choice" else self._orders(node)
        join = [JOIN] if self._seams.of(node, is_open).joins else []
        if isinstance(node, str):
            words = [word for word in node.split() if has_words(word)]
            said = [item for word in words for item in [quoted(word)] + [JOIN] * is_elided(word)]
            return join + said if said else []
        return [*join, self._rule(node) if node.slot is None else self._slot(node)]

    def _choice(self, choice: Group, is_open: bool) -> list[str]:
        ways = list(dict.fromkeys(tuple(self._items(one, is_open)) for one in choice.items))
        said = [way for way in ways if way]
        if len(ways) == 1 or not said:
            return list(ways[0])
        join = [JOIN] if len(said) > 1 and all(way[0] == JOIN for way in said) else []
        texts = [sequence(way[len(join) :]) for way in said]
        is_item = len(texts) > 1 or _ONE_ITEM.fullmatch(texts[0]) or _is_one_group(said[0])
        items = [*join, group(texts) if is_item else f"({texts[0]})"]
        if len(said) == len(ways):
            return items
        return [f"({' '.join(items)})?" if join else items[0].removesuffix("?") + "?"]

    def _orders(self, orders: Group) -> list[str]:
        pieces = [text for one in orders.items if (text := sequence(self._items(one, False)))]
        if len(pieces) < 2:
            return pieces
        if len(pieces) not in ORDERS:
            message = f"a permutation has more than {max(ORDERS)} parts"
            raise self._sources.fault(";", message, "split the template")
        arguments = [one if _ONE_ITEM.fullmatch(one) else self._piece(one) for one in pieces]
        return [f"{ORDERS[len(pieces)]}{{{', '.join(arguments)}}}"]

    def _piece(self, text: str) -> str:
        shared = self._shared
        if text not in shared.pieces:
            words = [one for one in _ONE_ITEM.findall(text) if one != JOIN]
            shared.pieces[text] = shared.define(shared.names.new(f"{words[0]} piece", "_"), [text])
        return shared.pieces[text]

    def _is_own(self, node: Node, seen: set[str]) -> bool:
        """Whether it reaches a rule or a list of this scope's own."""
        if isinstance(node, Group):
            return any(self._is_own(item, seen) for item in node.items)
        if (
            isinstance(node, str)
            or ("rule" if node.slot is None else "list", node.name) in self._own
        ):
            return not isinstance(node, str)
        if node.slot is not None or node.name in seen:
            return False
        seen.add(node.name)
        body = self._resolve(node)
        return not isinstance(body, bool) and self._is_own(body, seen)

    def _rule(self, use: Use) -> str:
        if self._outer is not None and not self._is_own(use, set()):
            return self._outer._rule(use)
        key, body = ("rule", use.name), self._resolve(use)
        if key not in self._written and not isinstance(body, bool):
            self._written[key] = self._shared.names.new(use.name, "_")
            self._depth += 1
            if self._depth > MAX_NESTING // 2:
                raise self._sources.fault(use.template, "rules nest too deep", "join some of them")
            self._shared.define(
                self._written[key], [one or "()" for one in self._alternatives(body)]
            )
            self._depth -= 1
        return self._written[key]

    def _slot(self, use: Use) -> str:
        """A capture fills no slot, so its rule is not reported."""
        if self._outer is not None and ("list", use.name) not in self._own:
            return self._outer._slot(use)
        shared, slot = self._shared, use.slot or ""
        key = "slot", use.name, slot
        if key not in self._written:
            read = self._list(use)
            name = shared.names.new(
                f"{slot} from {use.name}" if slot in shared.reported.values() else slot or use.name,
                "" if slot else "_",
            )
            shared.define(name, [read if read == WILDCARD else f"{read} {JOIN}"], is_slot=True)
            shared.reported |= {name: slot} if slot else {}
            self._written[key] = name
        return self._written[key]

    def _list(self, use: Use) -> str:
        key, keys = ("list", use.name), self._lists.get(use.name)
        if key not in self._written:
            if keys is None and (bounds := _INLINE_RANGE.fullmatch(use.name)):
                keys = {"range": {"from": bounds[1], "to": bounds[2], "step": bounds[3] or 1}}
            if keys is None and use.name not in USUAL_RUN_TIME_LISTS:
                message = f"no list named '{use.name}'; it must be set with with_lists"
                self._sources.warn(use.template, message, max(0, use.template.find(use.name)))
            self._written[key] = self.list_rule(use.name, keys)
        return self._written[key]

    def list_rule(self, name: str, keys: dict[str, Any] | None) -> str:
        shared, sources = self._shared, self._sources
        if keys is None:
            return self._written.setdefault(("list", name), shared.terminal(name))
        if lists.is_wildcard(keys):
            return WILDCARD
        if "values" not in keys:
            terminal = shared.terminal(name)
            shared.ranges[terminal] = lists.range_keys(name, keys, sources)
            return terminal
        table, others = lists.sorted_values(name, keys, sources)
        choices = [shared.terminal(name)] if table or not others else []
        shared.tables |= {choices[0]: {_spelt(one): table[one] for one in table}} if table else {}
        for value in others:
            rule = shared.names.new(f"{name} {value.formula}", "_")
            choices.append(shared.define(rule, self._alternatives(value.said)))
            shared.tables[rule] = _spelt(value.formula)
            shared.attributes |= {rule: value.context} if value.context else {}
        return group(choices)


def _spelt(formula: str) -> str:
    return Quoted(formula) if formula.startswith("'") else formula


def _is_one_group(items: tuple[str, ...]) -> bool:
    return len(items) == 1 and items[0].startswith("(")
