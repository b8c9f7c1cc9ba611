"""Compile each rule to a net, straight from its EBNF.

An expression is compiled knowing the state that follows it, so the automaton grows in step with
the rule, however many optionals it has. Nets are not made deterministic: the order of a state's
arcs is the order of the alternatives. Neighbouring alternatives share their leading words.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, NamedTuple

from slotnet import phoenix_text, text
from slotnet.errors import GrammarError, Place
from slotnet.grammar.domain import Domain
from slotnet.grammar.faults import Faults
from slotnet.grammar.linker import check_arguments
from slotnet.grammar.rules import (
    Alias,
    Choice,
    Expression,
    Formula,
    Pattern,
    Phrase,
    Reference,
    Repeat,
    Rule,
    Sequence,
    WordList,
    parts,
    stand_in,
)
from slotnet.grammar.terminals import check_pattern, terminal_alternatives
from slotnet.limits import MAX_ARCS, MAX_TEMPLATE_USES
from slotnet.network import tables
from slotnet.network.inlining import Inliner
from slotnet.network.tables import ACCEPT, BRANCH, CALL, CONDITION, NONE, WILDCARD, WORD
from slotnet.network.templates import Bindings, identity, substitute
from slotnet.numerals import Numerals

JUMP = 6
"""An arc that reads nothing. Packing removes them."""

Arc = tuple[int, Any, Any]
"""Kind, label and target. A target is a state; a branch's label maps symbols to states."""
State = list[Arc]

_CONDITION_KINDS = {
    "followed_by": tables.FOLLOWED_BY,
    "preceded_by": tables.PRECEDED_BY,
    "earlier": tables.LAST_CUE,
    "last_cue": tables.LAST_CUE,
    "later": tables.NEXT_CUE,
    "next_cue": tables.NEXT_CUE,
    "at_start": tables.AT_START,
    "at_end": tables.AT_END,
}


class Condition(NamedTuple):
    kind: int
    negated: bool
    nets: tuple[int, ...]
    """The cue and the rival, where it has them."""


class Label(NamedTuple):
    name: str
    style: int
    rules: tuple[str, ...] = ()
    alternative: Expression | None = None
    """Set for the workbench only."""


class NetBuilder:
    """Builds the nets that are asked for, and all that they call."""

    def __init__(self, domain: Domain, faults: Faults | None = None) -> None:
        """With `faults`, the nets are for the workbench: no rule is inlined, each alternative has
        a label of its own, and a rule that cannot be built reads its name."""
        self.domain = domain
        self._faults = faults
        is_phoenix = domain.input == "phoenix"
        self.phrase_keys = phoenix_text.phrase_keys if is_phoenix else text.phrase_keys
        self.rules: list[Rule] = []
        """The rule of each net."""
        self.starts: list[State] = []
        self.symbols: dict[str, int] = {}
        self.patterns: dict[str, int] = {}
        self.symbol_count = tables.CUT_OFF + 1
        self.rule_symbols: dict[int, None] = {}
        """Those that are written in a rule, as opposed to a word list."""
        self.whole_phrases: set[str] = set()
        """The keys that are, somewhere, a phrase or an entry all by themselves."""
        self.list_symbols: list[range] = []
        """For each word list, those that it was the first to use."""
        self.live_symbols: dict[str, int] = {}
        """By the name of a list: the symbol for its entries that are found at run time."""
        self.named_lists: dict[WordList, None] = {}
        self.conditions: dict[Condition, int] = {}
        self.condition_references: list[Reference] = []
        self.labels: dict[Label, int] = {}
        self.values: dict[str | Formula, int] = {}
        self._nets: dict[Hashable, int] = {}
        self._net_bindings: list[Bindings] = []
        self._bindings: Bindings = {}
        self._inliner = Inliner(domain)
        self._numerals = Numerals(domain.spellings(), {} if is_phoenix else domain.numerals)
        self._template_uses = 0
        self._size = 0

    def net_of(self, expression: Expression) -> int:
        """The net that matches an expression. `build` gives it its states."""
        key = identity(expression)
        if key not in self._nets:
            self._nets[key] = len(self.rules)
            rule = Rule(expression.place, "_", [expression])
            bindings = {}
            if isinstance(expression, Reference) and expression.rule:
                check_arguments(expression, expression.rule)
                if not expression.rule.is_condition:
                    rule = expression.rule
                    arguments = [] if rule.is_stand_in else expression.arguments
                    bindings = dict(zip(rule.parameters, arguments, strict=True))
            self._template_uses += bool(bindings)
            if self._template_uses > MAX_TEMPLATE_USES:
                raise GrammarError(
                    expression.place,
                    f"templates are used in more than {MAX_TEMPLATE_USES:,} ways",
                    "look for a template that uses itself",
                )
            self.rules.append(rule)
            self._net_bindings.append(bindings)
        return self._nets[key]

    def build(self, style: int = 0) -> None:
        """Build every net that is not built yet. The first of them gets `style` too."""
        while len(self.starts) < len(self.rules):
            self._bindings = self._net_bindings[len(self.starts)]
            rule = self.rules[len(self.starts)]
            try:
                self.starts.append(self._rule(rule, style))
            except GrammarError as fault:
                (self._faults or Faults()).note(fault)
                self.starts.append(self._rule(stand_in(rule.name, rule.place), style))
            style = 0

    def _rule(self, rule: Rule, style: int) -> State:
        style |= tables.LEAF if "!" in rule.modifiers else 0
        style |= tables.KEPT if rule.is_in_formula else 0
        style |= tables.WILD if rule.is_wildcard else 0
        own_style = style | (tables.COLLAPSING if "?" in rule.modifiers else 0)
        names = (rule.name,) if rule.is_in_formula else ()
        own_style |= tables.SPLICED if rule.is_spliced else 0
        label = self.label(rule, own_style, names)
        own_value = self.domain.values.get(rule, rule.formula)
        accept = self._accept(label, own_value)
        if rule.is_wildcard:
            return [(WILDCARD, 0, accept)]
        start: State = []
        alternatives = terminal_alternatives(rule) if rule.is_terminal else rule.alternatives
        for alternative in _by_priority(alternatives):
            source = alternative if self._faults else None
            if source is not None:
                label = self.label(rule, own_style, names, source)
                accept = self._accept(label, own_value)
            if isinstance(alternative, WordList):
                self._add_word_list(start, alternative, label)
            elif isinstance(alternative, Alias):
                name = alternative.name
                value = self.domain.values.get(name, alternative.formula or own_value)
                alias_style = style | (tables.SPLICED if name.startswith("_") else 0)
                alias_names = (*names, name) if alternative.is_in_formula else names
                alias_label = self.label(name, alias_style, alias_names, source)
                self._add(start, alternative.item, self._accept(alias_label, value))
            else:
                self._add(start, alternative, accept)
        return start

    def label(
        self,
        named: Rule | str,
        style: int,
        rules: tuple[str, ...] = (),
        source: Expression | None = None,
    ) -> int:
        label = Label(self.domain.reported_name(named), style, rules, source)
        return self.labels.setdefault(label, len(self.labels))

    def _accept(self, label: int, value: str | Formula | None) -> State:
        index = NONE if value is None else self.values.setdefault(value, len(self.values))
        return [(ACCEPT, label, index)]

    def _add_word_list(self, state: State, entries: WordList, label: int) -> None:
        first_symbol = self.symbol_count
        respelt = []
        for phrase, value in zip(entries.phrases, entries.values, strict=True):
            keys = self.phrase_keys(phrase)
            if len(keys) == 1:
                self.whole_phrases.add(keys[0])
            if keys:
                accept = ACCEPT, label, self.values.setdefault(value, len(self.values))
                self._add_entry(state, keys, accept)
                if variants := self._numerals.variants(keys):
                    respelt.append((variants, accept))
        for variants, accept in respelt:  # Last, so that an entry which is spelt so wins.
            for keys in variants:
                self._add_entry(state, keys, accept)
        self.list_symbols.append(range(first_symbol, self.symbol_count))
        if entries.name is not None:
            self.named_lists[entries] = None
            self._add_live_entries(state, entries.name, label)

    def _add_entry(self, state: State, keys: list[str], accept: Arc) -> None:
        for key in keys:
            state = self._read_symbol(state, self.symbol_of(key))
        state.append(accept)

    def _add_live_entries(self, state: State, name: str, label: int) -> None:
        if name not in self.live_symbols:
            self.live_symbols[name] = self._new_symbol()
        symbol = self.live_symbols[name]
        self.rule_symbols[symbol] = None
        self._read_symbol(state, symbol).extend(self._accept(label, ("listed", symbol)))

    def _add(self, state: State, expression: Expression, then: State) -> None:
        """Let `state` also read the expression, after all its arcs so far, and go to `then`."""
        self._size += 1
        expression = substitute(expression, self._bindings)
        if isinstance(expression, Phrase):
            keys = self._keys(expression)
            for spelling in keys, *self._numerals.variants(keys):
                self._read_words(state, spelling).append((JUMP, 0, then))
        elif isinstance(expression, Reference):
            self._add_reference(state, expression, then)
        elif isinstance(expression, Sequence):
            self._add_sequence(state, expression.items, then)
        elif isinstance(expression, Choice):
            for alternative in _by_priority(expression.items):
                self._add(state, alternative, then)
        elif isinstance(expression, Repeat):
            self._add_repeat(state, expression, then)
        elif isinstance(expression, Pattern):
            state.append((WORD, self._pattern_symbol(expression), then))

    def _state(self, expression: Expression, then: State) -> State:
        state: State = []
        self._add(state, expression, then)
        return state

    def _add_sequence(self, state: State, items: list[Expression], then: State) -> None:
        first = 0
        while first < len(items) and isinstance(phrase := items[first], Phrase):
            keys = self._keys(phrase)
            if self._numerals.variants(keys):
                break
            state = self._read_words(state, keys)
            first += 1
        if first == len(items):
            state.append((JUMP, 0, then))
            return
        for item in items[:first:-1]:
            then = self._state(item, then)
        self._add(state, items[first], then)

    def _add_repeat(self, state: State, repeat: Repeat, then: State) -> None:
        if repeat.most == 1:
            self._add(state, repeat.item, then)
            if repeat.least == 0:
                state.append((JUMP, 0, then))
            return
        if self._size + _size(repeat) > MAX_ARCS:
            raise too_large(repeat.place)
        rest = then
        if repeat.most is None:
            again: State = []
            body = self._state(repeat.item, again)
            again += [(JUMP, 0, body), (JUMP, 0, then)]
            rest = body if repeat.least else again
        else:
            for copy in reversed(range(repeat.most)):
                rest = self._state(repeat.item, rest)
                if copy >= repeat.least:
                    rest.append((JUMP, 0, then))
        state.append((JUMP, 0, rest))

    def _add_reference(self, state: State, reference: Reference, then: State) -> None:
        body = None if reference.arguments or self._faults else self._inliner.body(reference.rule)
        if body is None:
            state.append(self._reference(reference, then))
        else:
            self._add(state, body, then)

    def _reference(self, reference: Reference, then: State) -> Arc:
        rule = reference.rule
        if rule is None or not rule.is_condition:
            return CALL, self.net_of(reference), then
        check_arguments(reference, rule)
        condition = Condition(
            _CONDITION_KINDS[rule.name.removeprefix("not_")],
            rule.name.startswith("not_"),
            tuple([self.net_of(argument) for argument in reference.arguments]),
        )
        if condition not in self.conditions:
            self.conditions[condition] = len(self.conditions)
            self.condition_references.append(reference)
        return CONDITION, self.conditions[condition], then

    def _keys(self, phrase: Phrase) -> list[str]:
        keys = self.phrase_keys(phrase.text)
        if not keys:
            raise GrammarError(
                phrase.place, "white space is no word", "leave it out: words are always apart"
            )
        if len(keys) == 1:
            self.whole_phrases.add(keys[0])
        return keys

    def symbol_of(self, key: str) -> int:
        symbol = self.symbols.get(key)
        if symbol is None:
            symbol = self.symbols[key] = self._new_symbol()
        return symbol

    def _read_words(self, state: State, keys: list[str]) -> State:
        for key in keys:
            symbol = self.symbol_of(key)
            self.rule_symbols[symbol] = None
            state = self._read_symbol(state, symbol)
        return state

    def _read_symbol(self, state: State, symbol: int) -> State:
        """The state after the symbol. Only the last arc may be shared, to keep the order."""
        if state and state[-1][0] == BRANCH:
            branches: dict[int, State] = state[-1][1]
            if symbol in branches:
                return branches[symbol]
        else:
            branches = {}
            state.append((BRANCH, branches, None))
        following: State = []
        branches[symbol] = following
        return following

    def _pattern_symbol(self, pattern: Pattern) -> int:
        if pattern.regex not in self.patterns:
            check_pattern(pattern)
            self.patterns[pattern.regex] = self._new_symbol()
            self.rule_symbols[self.patterns[pattern.regex]] = None
        return self.patterns[pattern.regex]

    def _new_symbol(self) -> int:
        self.symbol_count += 1
        return self.symbol_count - 1


def too_large(place: Place) -> GrammarError:
    """The refusal of a grammar past the limit on arcs."""
    return GrammarError(
        place, f"the nets would have more than {MAX_ARCS:,} arcs", "use + or * for long repeats"
    )


def _size(expression: Expression) -> int:
    inner = sum([_size(part) for part in parts(expression)])
    return 1 + inner * (expression.most or 1) if isinstance(expression, Repeat) else 1 + inner


def _priority(expression: Expression) -> int:
    if isinstance(expression, Phrase):
        return 0
    if isinstance(expression, Reference):
        return expression.rule.priority if expression.rule else 0
    return sum([_priority(part) for part in parts(expression)])


def _by_priority(alternatives: list[Expression]) -> list[Expression]:
    return (
        sorted(alternatives, key=_priority, reverse=True) if len(alternatives) > 1 else alternatives
    )
