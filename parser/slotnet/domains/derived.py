"""Make a lexicon, an ontology and a domain model from grammars.

A rule is a concept, and the phrases that it holds are its words. A rule that is a whole alternative
of another is one of its kind; any other that it calls is a part of it, as a slot is of a frame.
"""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, product
from math import prod
from pathlib import Path
from typing import NamedTuple

import networkx as nx

from slotnet.domains.lexicon import Lexicon, Words, words_of
from slotnet.domains.ontology import IS_A, Relation
from slotnet.errors import InputError
from slotnet.grammar import rules
from slotnet.grammar.domain import Domain
from slotnet.grammar.files import Files
from slotnet.grammar.rules import Expression, Rule
from slotnet.grammar.terminals import terminal_alternatives
from slotnet.loading import in_language, read_domain
from slotnet.support.bundled import find_domain

HAS_PART, PART_OF = "has_part", "part_of"
MOST_SENSES = 4
"""A phrase that more rules of a domain hold, as they do a preposition, tells nothing."""
_MOST_PHRASES = 64

Key = tuple[str, str]
"""The file of a rule or the domain of a frame, and its name."""


class Derived(NamedTuple):
    lexicon: Lexicon
    relations: list[Relation]
    members: dict[str, list[str]]
    """The concepts of each domain."""


def derive(domains: Sequence[str], folder: Path, language: str | None) -> Derived:
    """From bundled domains or frames files. A rule that several use is one concept."""
    grammars: dict[str, _Grammar] = {}
    for domain in domains:
        path, files = find_domain(domain, folder), Files()
        name = path.resolve().parent.name if path.stem == "frames" else path.stem
        if name in grammars:
            raise InputError(f"two domains are named '{name}'; give each once, or rename a file")
        path = Path(in_language(str(path), language))
        grammars[name] = _Grammar(name, read_domain(files.read(path), path, files))
    names = _concept_names(grammars)
    lexicon = Lexicon()
    for grammar in grammars.values():
        for words, keys in grammar.senses.items():
            if len(keys) <= MOST_SENSES:
                lexicon.add(words, [names[key] for key in keys])
    calls = [
        (names[caller], names[called], is_whole)
        for grammar in grammars.values()
        for caller, called, is_whole in grammar.calls
    ]
    members = {name: [names[key] for key in one.concepts] for name, one in grammars.items()}
    return Derived(lexicon, list(_relations(calls)), members)


def _concept_names(grammars: dict[str, _Grammar]) -> dict[Key, str]:
    """A rule's name after that of its domain, or of its file if domains share it."""
    users = Counter(key for grammar in grammars.values() for key in grammar.concepts)
    names: dict[Key, str] = {}
    taken: Counter[str] = Counter()
    for domain, grammar in grammars.items():
        for key in grammar.concepts:
            if key not in names:
                file, own = key
                name = f"{domain if users[key] == 1 else Path(file).stem}.{own}"
                taken[name] += 1
                names[key] = name if taken[name] == 1 else f"{name}.{taken[name]}"
    return names


def _relations(calls: list[tuple[str, str, bool]]) -> Iterator[Relation]:
    kinds = nx.DiGraph([(called, caller) for caller, called, is_whole in calls if is_whole])
    loop_of = nx.condensation(kinds).graph["mapping"]
    for caller, called, is_whole in dict.fromkeys(calls):
        if is_whole and loop_of[caller] != loop_of[called]:  # Recursion must make no is-a cycle.
            yield called, IS_A, caller
        elif caller != called:
            yield caller, HAS_PART, called
            yield called, PART_OF, caller


class _Grammar:
    """The frames of one domain, and the rules that they reach other than through conditions."""

    def __init__(self, name: str, domain: Domain) -> None:
        self.concepts: dict[Key, None] = {}
        self.senses: dict[Words, dict[Key, None]] = {}
        self.calls: list[tuple[Key, Key, bool]] = []
        self._waiting: list[tuple[Key, Rule]] = []
        self._paths: dict[str, str] = {}
        for frame in domain.frames.values():
            key = name, frame.name
            self.concepts[key] = None
            for slot in frame.slots + frame.fallback:
                self._call(key, slot, is_whole=False)
            for phrase in frame.evoked_by or frame.sentences:
                self._read(key, phrase, is_whole=False)
        for key, rule in self._waiting:  # It grows on the way.
            for one in terminal_alternatives(rule) if rule.is_terminal else rule.alternatives:
                self._read(key, one, is_whole=True)
        common = {word for text in domain.articles + domain.common_words for word in words_of(text)}
        self.senses = {one: keys for one, keys in self.senses.items() if not common.issuperset(one)}
        self.senses |= {(word,): {} for word in sorted(common)}
        self._add_other_spellings(domain.same_words)

    def _call(self, caller: Key, rule: Rule, is_whole: bool) -> None:
        file = rule.place.source.name
        if file not in self._paths:
            self._paths[file] = os.path.realpath(file)
        key = self._paths[file], rule.name
        self.calls.append((caller, key, is_whole))
        if key not in self.concepts:
            self.concepts[key] = None
            self._waiting.append((key, rule))

    def _read(self, key: Key, expression: Expression, is_whole: bool) -> None:
        """`is_whole` if the expression can be all that the rule reads."""
        if isinstance(expression, rules.WordList):
            self._hold(key, expression.phrases)
        elif (phrases := _phrases(expression)) is not None:
            self._hold(key, phrases)
        elif isinstance(expression, rules.Sequence):
            self._read_sequence(key, expression.items, is_whole)
        else:
            if isinstance(expression, rules.Reference) and expression.rule:
                self._call(key, expression.rule, is_whole and not expression.arguments)
            for part in rules.parts(expression):
                self._read(key, part, is_whole)

    def _read_sequence(self, key: Key, items: list[Expression], is_whole: bool) -> None:
        """Literal words that stand together are one phrase."""
        items = [item for item in items if not rules.is_condition(item)]
        for is_literal, group in groupby(items, lambda item: _phrases(item) is not None):
            run = list(group)
            if is_literal and (phrases := _in_a_row(run)) is not None:
                self._hold(key, phrases)
            else:
                for item in run:
                    self._read(key, item, is_whole and len(items) == 1)

    def _hold(self, key: Key, phrases: list[str]) -> None:
        for words in map(words_of, phrases):
            self.senses.setdefault(words, {})[key] = None

    def _add_other_spellings(self, same_words: list[list[str]]) -> None:
        for group in same_words:
            spellings = [words_of(word) for word in group]
            keys = {key: None for words in spellings for key in self.senses.get(words, ())}
            if keys:
                self.senses.update(dict.fromkeys(spellings, keys))


def _phrases(expression: Expression) -> list[str] | None:
    """All that an expression of literal words can say, with repeats said once."""
    if isinstance(expression, rules.Phrase):
        return [expression.text]
    if rules.is_condition(expression):
        return [""]
    if isinstance(expression, rules.Sequence):
        return _in_a_row(expression.items)
    if not isinstance(expression, rules.Choice | rules.Repeat | rules.Alias):
        return None
    phrases = [""] if isinstance(expression, rules.Repeat) and not expression.least else []
    for part in rules.parts(expression):
        if (more := _phrases(part)) is None:
            return None
        phrases += more
    return phrases


def _in_a_row(items: list[Expression]) -> list[str] | None:
    choices = []
    for item in items:
        if (phrases := _phrases(item)) is None:
            return None
        choices.append(phrases)
    if prod(map(len, choices)) > _MOST_PHRASES:
        return None
    return [" ".join(words) for words in product(*choices)]
