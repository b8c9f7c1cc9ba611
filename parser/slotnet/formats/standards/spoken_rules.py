"""Turn the rules of a domain into expansions that have only words, and no templates."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache
from itertools import groupby, product
from operator import itemgetter

from slotnet.formats.standards import expansions
from slotnet.formats.standards.differences import Difference, Differences
from slotnet.formats.standards.expansions import (
    NULL,
    Expansion,
    RuleRef,
    Rules,
    alternatives,
    repeat,
    sequence,
)
from slotnet.formats.standards.spoken_words import SpokenWords, Words, one_of
from slotnet.grammar import rules
from slotnet.grammar.lark_writer import LarkNames
from slotnet.grammar.rules import Expression
from slotnet.grammar.terminals import terminal_alternatives
from slotnet.network.templates import Bindings, identity, substitute
from slotnet.support.bundled import FRAMES, GRAMMARS, path_within
from slotnet.words.text import has_words

_MOST_COUNTED = 50
_MOST_JOINED = 500
_DEEPEST_JOINED = 3
_JOIN = "\0"


class SpokenRules:
    def __init__(
        self, words: SpokenWords, entries: Mapping[str, list[str]], differences: Differences
    ) -> None:
        """`entries` has the phrases that are set at run time, by the name of their list."""
        self._words, self._entries, self._differences = words, entries, differences
        self._rules: Rules = {}
        self._names = LarkNames()
        self._references: dict[Hashable, RuleRef] = {}
        self._waiting: list[tuple[str, rules.Reference]] = []
        self._bindings: Bindings = {}
        self._name = ""
        """The name of the rule or frame at hand."""

    def new_name(self, text: str) -> str:
        return self._names.new(text)

    def define(self, name: str, body: Expansion) -> Expansion:
        name = self.new_name(name)
        self._rules[name] = body
        return RuleRef(name)

    def any_of(self, expressions: Iterable[Expression], owner: str) -> Expansion:
        self._name, self._bindings = owner, {}
        return alternatives(map(self._expansion, expressions))

    def free_words(self) -> Expansion:
        return one_of((word,) for word in self._words.free_words)

    def all_rules(self) -> Rules:
        """These are the rules that were defined, and all that they use."""
        for name, reference in self._waiting:  # It grows meanwhile.
            rule = reference.rule
            assert rule is not None
            self._name = rule.name
            self._bindings = dict(zip(rule.parameters, reference.arguments, strict=True))
            choices = terminal_alternatives(rule) if rule.is_terminal else rule.alternatives
            self._rules[name] = alternatives(map(self._expansion, choices))
            if all(map(self._is_empty_list, choices)):
                self._differences.note(Difference.EMPTY_LISTS, rule.name)
        return self._rules

    def _shared(self, name: str, body: Expansion) -> Expansion:
        if body not in self._references:
            self._references[body] = RuleRef(self.new_name(name))
            self._rules[self._references[body].name] = body
        return self._references[body]

    def _expansion(self, expression: Expression) -> Expansion:
        expression = substitute(expression, self._bindings)
        match expression:
            case rules.Phrase(text=text) if not has_words(text):
                self._differences.note(Difference.MARKS, self._name)
                return NULL
            case rules.Phrase(text=text):
                return one_of(self._words.ways(text, _is_bundled(expression)))
            case rules.Pattern(regex=regex):
                heard = self._words.pattern(regex, _is_bundled(expression))
                is_long = len(expansions.parts(heard)) > _MOST_COUNTED
                return self._shared("pattern", heard) if is_long else heard
            case rules.Reference():
                return self._reference(expression)
            case rules.Sequence(items=items):
                return self._sequence([substitute(item, self._bindings) for item in items])
            case rules.Choice(items=items):
                return alternatives(map(self._expansion, items))
            case rules.Repeat(item=item, least=least, most=most):
                if max(least, most or 0) > _MOST_COUNTED:
                    self._differences.note(Difference.LONG_REPEATS, self._name)
                    least, most = min(least, 1), None
                return repeat(self._expansion(item), least, most)
            case rules.Alias(item=item):
                return self._expansion(item)
            case rules.WordList():
                return one_of(self._listed(expression))

    def _reference(self, reference: rules.Reference) -> Expansion:
        rule = reference.rule
        assert rule is not None
        if rule.is_condition or rule.is_join:
            self._differences.note(
                Difference.JOINS if rule.is_join else Difference.CONDITIONS, self._name
            )
            return NULL
        if rule.is_primitive:
            self._differences.note(Difference.WILDCARDS, self._name)
            return repeat(self._shared("any word", self.free_words()), int(rule.is_wildcard), None)
        key = identity(reference)
        if key not in self._references:
            named = [one.name for one in reference.arguments if isinstance(one, rules.Reference)]
            self._references[key] = RuleRef(self.new_name(" ".join([rule.name, *named])))
            self._waiting.append((self._references[key].name, reference))
        return self._references[key]

    def _is_empty_list(self, one: Expression) -> bool:
        return type(one) is rules.WordList and not (
            one.phrases or self._entries.get(one.name or "")
        )

    def _listed(self, entries: rules.WordList) -> list[Words]:
        added = self._entries.get(entries.name or "", [])
        is_spare = _is_bundled(entries)
        found = [
            way for one in added if has_words(one) for way in self._words.ways(one, False, True)
        ]
        pairs = zip(entries.phrases, entries.values, strict=True)
        for _, alike in groupby(pairs, itemgetter(1)):
            phrases = [phrase for phrase, _ in alike if has_words(phrase)]
            # A range has each number in words already.
            spelt = [] if entries.name else [one for one in phrases if one[0].isalpha()]
            for phrase in spelt or phrases:
                found += self._words.ways(phrase, is_spare, entries.name is not None)
        return found

    def _sequence(self, items: list[Expression]) -> Expansion:
        """Neighbours that a join binds are spelt out as whole words, if those are few."""
        runs: list[list[Expression]] = []
        for item in items:
            if runs and (self._has_join_at(runs[-1][-1], -1) or self._has_join_at(item, 0)):
                runs[-1].append(item)
            else:
                runs.append([item])
        return sequence(map(self._joined, runs))

    def _joined(self, run: list[Expression]) -> Expansion:
        texts = self._texts(rules.Sequence(run[0].place, run), 0) if len(run) > 1 else None
        if texts is None or any(text.strip(" ").strip(_JOIN) != text.strip(" ") for text in texts):
            return sequence(map(self._expansion, run))
        found: list[Words] = []
        for text in texts:
            parts = [part.strip() for part in text.split(_JOIN)]
            found += self._words.joined_ways(parts, _is_bundled(run[0]))
        return one_of(found)

    def _has_join_at(self, expression: Expression, edge: int) -> bool:
        expression = substitute(expression, self._bindings)
        if isinstance(expression, rules.Reference):
            return bool(expression.rule and expression.rule.is_join)
        inner = rules.parts(expression)
        inner = [inner[edge]] if inner and isinstance(expression, rules.Sequence) else inner
        return any(self._has_join_at(one, edge) for one in inner)

    def _texts(self, expression: Expression, depth: int) -> list[str] | None:
        """These are all the texts that an expression reads, if they are few, with joins marked."""
        expression = substitute(expression, self._bindings)
        match expression:
            case rules.Phrase(text=text):
                return [text]
            case rules.WordList(phrases=phrases, name=name):
                return [*phrases, *self._entries.get(name or "", [])] or None
            case rules.Reference(rule=rule) if rule and rule.is_join:
                return [_JOIN]
            case rules.Reference(rule=rule, arguments=[]) if rule and depth < _DEEPEST_JOINED:
                if rule.is_condition or rule.is_primitive:
                    return None
                inner = terminal_alternatives(rule) if rule.is_terminal else rule.alternatives
                return self._texts(rules.Choice(rule.place, inner), depth + 1)
            case rules.Sequence() | rules.Choice() | rules.Alias() | rules.Repeat(most=1):
                is_sequence = isinstance(expression, rules.Sequence)
                is_optional = isinstance(expression, rules.Repeat) and not expression.least
                texts = [""] * (is_sequence or is_optional)
                for part in rules.parts(expression):
                    more = self._texts(part, depth)
                    if more is None:
                        return None
                    texts = (
                        list(map(" ".join, product(texts, more))) if is_sequence else texts + more
                    )
                    if len(texts) > _MOST_JOINED:
                        return None
                return texts
        return None


def _is_bundled(expression: Expression) -> bool:
    return _is_bundled_file(expression.place.source.name)


@lru_cache(maxsize=1024)
def _is_bundled_file(name: str) -> bool:
    return any(path_within(folder, name) for folder in (GRAMMARS, FRAMES))
