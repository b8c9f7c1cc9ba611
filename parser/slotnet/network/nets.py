"""Compile each rule to a net, straight from its EBNF.

An expression is compiled knowing the state that follows it, so the automaton grows in step with
the rule, however many optionals it has. Nets are not made deterministic: the order of a state's
arcs is the order of the alternatives. Neighbouring alternatives share their leading words.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, NamedTuple

from slotnet.errors import GrammarError, LimitError, Place
from slotnet.grammar.budget import Budget, BudgetError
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
from slotnet.limits import MAX_TEMPLATE_USES
from slotnet.network import tables
from slotnet.network.inlining import Inliner
from slotnet.network.tables import ACCEPT, BRANCH, CALL, CONDITION, NONE, WILDCARD, WORD
from slotnet.network.templates import Bindings, identity, substitute
from slotnet.support.bundled import GRAMMARS, path_within
from slotnet.words import phoenix_text, text
from slotnet.words.numerals import Numerals
from slotnet.words.respelling import respellings

JUMP = 6
"""An arc that reads nothing. Packing removes them."""

Arc = tuple[int, Any, Any]
"""Kind, label and target. A target is a state; a branch's label maps symbols to states."""
State = list[Arc]

_USE_LOOPS = "use + or * for long repeats"
_USE_FEWER_COPIES = "each use of a template, and each import under a new name, is a copy"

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


class _PaidNumerals(Numerals):
    """Their work is taken from the budget, and a refusal points at the phrase."""

    def __init__(
        self, spellings: dict[str, str], patterns: dict[str, list[str]], budget: Budget
    ) -> None:
        super().__init__(spellings, patterns)
        self._budget = budget

    def variants_at(self, keys: list[str], place: Place) -> list[list[str]]:
        self._place = place
        try:
            return self.variants(keys)
        except LimitError as error:
            raise BudgetError(place, str(error), "write it more simply under numerals") from None

    def spend(self, steps: int) -> None:
        self._budget.spend(steps, self._place, "let the patterns under numerals give fewer words")


class NetBuilder:
    """Builds the nets that are asked for, and all that they call."""

    def __init__(self, domain: Domain, faults: Faults | None = None) -> None:
        """With `faults`, the nets are for the workbench: no rule is inlined, each alternative has
        a label of its own, and a rule that cannot be built reads its name."""
        self.domain = domain
        self.budget = domain.budget.copy()
        self._faults = faults
        is_phoenix = domain.input == "phoenix"
        self.phrase_keys = phoenix_text.phrase_keys if is_phoenix else text.phrase_keys
        self.rules: list[Rule] = []
        """The rule of each net."""
        self.starts: list[State] = []
        self.symbols: dict[str, int] = {}
        self.patterns: dict[str, int] = {}
        self.symbol_count = tables.UNKNOWN + 1
        self.rule_symbols: dict[int, None] = {}
        """Those that are written in a rule, as opposed to a word list."""
        self.whole_phrases: set[str] = set()
        """The keys that are, somewhere, a phrase or an entry all by themselves."""
        self.value_phrases: list[list[str]] = []
        """The keys of each entry of a list, and of each phrase of a named rule."""
        self.library_keys: set[str] = set()
        self.table_keys: set[str] = set()
        """The words in the tables of the common rules; and in all other tables and lists."""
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
        numerals = {} if is_phoenix else domain.numerals
        self._numerals = _PaidNumerals(domain.spellings(), numerals, self.budget)
        self._has_priorities = any(rule.priority for rule in domain.all_rules)
        self._reserve = self.budget.steps_left * 2 // 3
        self._template_uses = 0
        self._unpaid = 0
        """The steps taken since the budget was last told."""
        self._plain_phrases: dict[str, list[int]] = {}
        """The symbols of each phrase so far that has just one spelling."""
        self._variants: dict[str, list[list[str]]] = {}
        self._calls: dict[Rule | None, int] = {}
        """The net of each plain rule so far that is called, and not inlined."""
        self._sizes: dict[Expression, int] = {}
        self._priorities: dict[Expression, int] = {}
        self._formulas: dict[int, int] = {}
        """The index of each formula by its id, since a long one is slow to hash."""

    def net_of(self, expression: Expression) -> int:
        """The net that matches an expression. `build` gives it its states."""
        key = identity(expression)
        if type(key) is tuple:
            self._unpaid += len(key)
        if key not in self._nets:
            self._nets[key] = len(self.rules)
            rule = None
            bindings = {}
            if isinstance(expression, Reference) and expression.rule:
                check_arguments(expression, expression.rule)
                if not expression.rule.is_condition:
                    rule = expression.rule
                    if rule.parameters and not rule.is_stand_in:
                        bindings = dict(zip(rule.parameters, expression.arguments, strict=True))
            self._template_uses += bool(bindings)
            if self._template_uses > MAX_TEMPLATE_USES:
                raise GrammarError(
                    expression.place,
                    f"templates are used in more than {MAX_TEMPLATE_USES:,} ways",
                    "look for a template that uses itself",
                )
            self.rules.append(rule or Rule(expression.place, "_", [expression]))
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
            self._pay(rule.place, _USE_FEWER_COPIES)
            style = 0

    def _pay(self, place: Place, advice: str) -> None:
        self.budget.spend(self._unpaid, place, advice)
        self._unpaid = 0

    def _rule(self, rule: Rule, style: int) -> State:
        style |= tables.LEAF if "!" in rule.modifiers else 0
        style |= tables.KEPT if rule.is_in_formula else 0
        style |= tables.WILD if rule.is_wildcard else 0
        style |= tables.FILLER | tables.GAP if rule.is_gap else 0
        own_style = style | (tables.COLLAPSING if "?" in rule.modifiers else 0)
        names = (rule.name,) if rule.is_in_formula else ()
        own_style |= tables.SPLICED if rule.is_spliced else 0
        label = self.label(rule, own_style, names)
        own_value = self.domain.values.get(rule, rule.formula)
        accept = self._accept(label, own_value)
        if rule.is_wildcard:
            return [(WILDCARD, 0, accept)]
        if rule.is_gap:
            return [(JUMP, 0, accept), (WILDCARD, 1, accept)]
        start: State = []
        alternatives = rule.alternatives
        if rule.is_terminal:
            alternatives = terminal_alternatives(rule, self.budget)
        for alternative in self._by_priority(alternatives):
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
                if type(alternative) is Phrase and (own_value is not None or not rule.is_spliced):
                    self.value_phrases.append(self.phrase_keys(alternative.text))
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
        return [(ACCEPT, label, NONE if value is None else self.value_index(value))]

    def value_index(self, value: str | Formula) -> int:
        if type(value) is str or value[0] == "listed":
            return self.values.setdefault(value, len(self.values))
        if id(value) not in self._formulas:
            self._formulas[id(value)] = self.values.setdefault(value, len(self.values))
        return self._formulas[id(value)]

    def _add_word_list(self, state: State, entries: WordList, label: int) -> None:
        steps = len(entries.phrases) + sum(map(len, entries.phrases)) // 4
        advice = "let other rules use the list by its own name"
        self.budget.spend_on_reuse(entries, steps, entries.place, advice)
        first_symbol = self.symbol_count
        respelt = []
        is_common = path_within(GRAMMARS / "common", entries.place.source.name) is not None
        all_keys = self.library_keys if is_common else self.table_keys
        is_of_names = entries.name is not None and self.domain.input != "phoenix"
        for phrase, value in zip(entries.phrases, entries.values, strict=True):
            keys = self.phrase_keys(phrase)
            all_keys.update(keys)
            if len(keys) == 1:
                self.whole_phrases.add(keys[0])
            if keys and entries.name is not None:
                self.value_phrases.append(keys)
            if keys:
                accept = ACCEPT, label, self.value_index(value)
                self._add_entry(state, keys, accept)
                others = respellings(phrase) if is_of_names else []
                variants = others + self._numerals.variants_at(keys, entries.place)
                for other in others:
                    variants += self._numerals.variants_at(other, entries.place)
                if variants:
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
        self._unpaid += 1
        if self._bindings:
            self._unpaid += len(parts(expression)) if type(expression) is Reference else 0
            expression = substitute(expression, self._bindings)
        if type(expression) is Sequence:
            self._add_sequence(state, expression.items, then)
        elif type(expression) is Reference:
            self._add_reference(state, expression, then)
        elif type(expression) is Phrase:
            self._add_phrase(state, expression, then)
        elif type(expression) is Repeat:
            self._add_repeat(state, expression, then)
        elif type(expression) is Choice:
            for alternative in self._by_priority(expression.items):
                self._add(state, alternative, then)
        elif type(expression) is Pattern:
            state.append((WORD, self._pattern_symbol(expression), then))

    def _state(self, expression: Expression, then: State) -> State:
        """A state that reads only the expression. Its words need no branch to share with others."""
        self._unpaid += 1
        if type(expression) is Phrase:
            symbols = self._symbols(expression)
            if len(symbols) == 1:
                return [(WORD, symbols[0], then)]
        elif type(expression) is Reference:
            if expression.rule in self._calls and not expression.arguments:
                return [(CALL, self._calls[expression.rule], then)]
        elif type(expression) is Repeat and expression.most == 1 and expression.least == 0:
            return [*self._state(expression.item, then), (JUMP, 0, then)]
        self._unpaid -= 1
        state: State = []
        self._add(state, expression, then)
        return state

    def _add_phrase(self, state: State, phrase: Phrase, then: State) -> None:
        if symbols := self._symbols(phrase):
            self._read_phrase(state, symbols, phrase).append((JUMP, 0, then))
            return
        spellings = self._variants[phrase.text]
        self._pay_for_words(sum(map(len, spellings)), phrase)
        for keys in spellings:
            end = state
            for symbol in self._rule_symbols(keys):
                end = self._read_symbol(end, symbol)
            end.append((JUMP, 0, then))

    def _read_phrase(self, state: State, symbols: list[int], phrase: Phrase) -> State:
        if len(symbols) > 1:
            self._pay_for_words(len(symbols), phrase)
        for symbol in symbols:
            state = self._read_symbol(state, symbol)
        return state

    def _pay_for_words(self, count: int, phrase: Phrase) -> None:
        """The phrases that one alternative of a terminal spells out all have its place."""
        advice = "give the phrase a rule of its own, and write a terminal as a rule"
        self.budget.spend_on_reuse(id(phrase.place), count, phrase.place, advice)

    def _add_sequence(self, state: State, items: list[Expression], then: State) -> None:
        for index in range(1, len(items)):
            if type(items[index]) is Reference and type(items[index - 1]) is Phrase:
                items = _with_elision(items, index)
        first = 0
        for item in items:
            if type(item) is not Phrase or not (symbols := self._symbols(item)):
                break
            state = self._read_phrase(state, symbols, item)
            first += 1
        self._unpaid += first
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
        rest = then
        if repeat.most is None:
            again: State = []
            body = self._state(repeat.item, again)
            again += [(JUMP, 0, body), (JUMP, 0, then)]
            rest = body if repeat.least else again
        else:
            if self._size(repeat) > self.budget.steps_left:  # This spares the wait.
                self.budget.spend(self._size(repeat), repeat.place, _USE_LOOPS)
            for copy in reversed(range(repeat.most)):
                rest = self._state(repeat.item, rest)
                if copy >= repeat.least:
                    rest.append((JUMP, 0, then))
                self._pay(repeat.place, _USE_LOOPS)
        state.append((JUMP, 0, rest))

    def _add_reference(self, state: State, reference: Reference, then: State) -> None:
        rule = reference.rule
        if reference.arguments:
            state.append(self._reference(reference, then))
        elif rule is not None and rule.is_join:
            key = text.ELISION if reference.name == text.ELISION else text.JOINT
            state += [(WORD, self._rule_symbols([key])[0], then), (JUMP, 0, then)]
        elif rule in self._calls:
            state.append((CALL, self._calls[rule], then))
        elif self._may_inline() and (body := self._inliner.body(rule)):
            self._add(state, body, then)
        else:
            state.append(self._reference(reference, then))
            if state[-1][0] == CALL:
                self._calls[rule] = state[-1][1]

    def _may_inline(self) -> bool:
        """Inlining only saves steps of the chart, so it stops at a third of the budget."""
        return not self._faults and self.budget.steps_left - self._unpaid > self._reserve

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

    def _symbols(self, phrase: Phrase) -> list[int]:
        """The symbols of its words; or none, if it has several spellings, which are then noted."""
        text = phrase.text
        if text in self._plain_phrases:
            return self._plain_phrases[text]
        if text in self._variants:
            return []
        keys = self.phrase_keys(text)
        if not keys:
            raise GrammarError(
                phrase.place, "white space is no word", "leave it out: words are always apart"
            )
        if len(keys) == 1:
            self.whole_phrases.add(keys[0])
        variants = self._numerals.variants_at(keys, phrase.place)
        if variants:
            self._variants[text] = [keys, *variants]
            return []
        self._plain_phrases[text] = self._rule_symbols(keys)
        return self._plain_phrases[text]

    def symbol_of(self, key: str) -> int:
        symbol = self.symbols.get(key)
        if symbol is None:
            symbol = self.symbols[key] = self._new_symbol()
        return symbol

    def _rule_symbols(self, keys: list[str]) -> list[int]:
        symbols = list(map(self.symbol_of, keys))
        self.rule_symbols.update(dict.fromkeys(symbols))
        return symbols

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

    def _size(self, expression: Expression) -> int:
        """At least so many steps are needed to build it."""
        if expression not in self._sizes:
            inner = 0 if type(expression) is Reference else sum(map(self._size, parts(expression)))
            copies = expression.most if type(expression) is Repeat else None
            self._sizes[expression] = 1 + inner * (1 if copies is None else copies)
        return self._sizes[expression]

    def _priority(self, expression: Expression) -> int:
        if isinstance(expression, Phrase):
            return 0
        if isinstance(expression, Reference):
            return expression.rule.priority if expression.rule else 0
        if expression not in self._priorities:
            self._priorities[expression] = sum(map(self._priority, parts(expression)))
        return self._priorities[expression]

    def _by_priority(self, alternatives: list[Expression]) -> list[Expression]:
        if not self._has_priorities or len(alternatives) < 2:
            return alternatives
        return sorted(alternatives, key=self._priority, reverse=True)


def _with_elision(items: list[Expression], index: int) -> list[Expression]:
    """A join just after a phrase such as "l'" needs the apostrophe, so "lamp" has no article."""
    before, join = items[index - 1 : index + 1]
    assert isinstance(before, Phrase) and isinstance(join, Reference)
    if not (join.rule and join.rule.is_join and before.text[-1:] in tuple(text.APOSTROPHES)):
        return items
    return [
        *items[:index],
        Reference(join.place, text.ELISION, rule=join.rule),
        *items[index + 1 :],
    ]
