"""Find the rules that a frames file names."""

from __future__ import annotations

from itertools import chain

from slotnet.errors import did_you_mean
from slotnet.grammar.linker import Linker, Scope
from slotnet.grammar.rules import Alias, Expression, Phrase, Reference, Rule, stand_in
from slotnet.grammar.yaml_nodes import Item


class RuleFinder:
    """Looks first in `scopes`, and then in all that they import."""

    def __init__(self, linker: Linker) -> None:
        self._linker = linker
        self._faults = linker.files.faults
        self._budget = linker.files.budget
        self.scopes: list[Scope] = []
        """Of the grammars that the frames file being read names."""
        self._slot_sets: dict[str, list[Rule | str]] = {}
        """The members of each set: rules, and the names of other sets."""

    def rule(self, item: Item, name: str | None = None) -> Rule:
        name = name or item.text
        everywhere = self._linker.scopes.values()
        self._budget.spend(len(everywhere) // 32, item.place, "keep the rules in fewer files")
        found = [scope[name] for scope in self.scopes if name in scope][:1]
        found = found or list(dict.fromkeys(scope[name] for scope in everywhere if name in scope))
        if not found:
            known = chain(self._slot_sets, *everywhere) if self._faults.are_few else ()
            advice = "define it in the grammar, or for a word list %declare it there"
            hint = did_you_mean(name, known, advice)
            self._faults.note(item.error(f"no rule named '{name}'", hint))
            return stand_in(name, item.place)
        if len(found) > 1:
            message = f"'{name}' is defined at {found[0].place} and at {found[1].place}"
            advice = "%import the one you mean into a grammar that this file names"
            self._faults.note(item.error(message, advice))
        return found[0]

    def knows(self, name: str) -> bool:
        """Whether a rule or a set of slots has the name."""
        everywhere = self._linker.scopes.values()
        return name in self._slot_sets or any(name in one for one in chain(self.scopes, everywhere))

    def net(self, item: Item, name: str | None = None) -> Rule:
        """A rule that is no template."""
        rule = self.rule(item, name)
        if rule.parameters:
            self._faults.note(
                item.error(f"'{rule.name}' is a template", "name a rule that uses it")
            )
            return stand_in(rule.name, item.place)
        return rule

    def rules_and_aliases(self, name: Item) -> list[Rule | Alias]:
        aliases = self._linker.aliases.get(name.text, [])
        is_rule = not aliases or any(name.text in scope for scope in self.scopes)
        return [*aliases, self.rule(name)] if is_rule else [*aliases]

    def add_slot_set(self, name: Item, members: list[Item]) -> None:
        if any(name.text in scope for scope in self.scopes):
            raise name.error(f"'{name.text}' is the name of a rule", "give the set another name")
        added = self._members(members)
        self._slot_sets.setdefault(name.text, []).extend(added)

    def _members(self, items: list[Item]) -> list[Rule | str]:
        return [item.text if item.text in self._slot_sets else self.net(item) for item in items]

    def slots(self, items: list[Item]) -> list[Rule]:
        """The rules, with each set opened."""
        slots = []
        opened = set()
        pending = self._members(items)[::-1]
        while pending:
            member = pending.pop()
            if isinstance(member, Rule):
                slots.append(member)
            elif member not in opened:
                opened.add(member)
                pending += self._slot_sets[member][::-1]
                steps = 1 + len(self._slot_sets[member])
                self._budget.spend(steps, items[0].place, "give fewer frames such large sets")
        return slots

    def phrases(self, items: list[Item]) -> list[Expression]:
        """Literal phrases, and rules written as <name>."""
        phrases: list[Expression] = []
        for item in items:
            if item.text.startswith("<") and item.text.endswith(">"):
                name = item.text[1:-1]
                phrases.append(Reference(item.place, name, rule=self.net(item, name)))
                continue
            if "_" in item.text:
                advice = f"for a rule, write <{item.text}>"
                self._faults.note(item.error(f"'{item.text}' is no phrase", advice))
            phrases.append(Phrase(item.place, item.text))
        return phrases
