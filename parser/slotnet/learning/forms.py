"""Describe a slot's values with the common rules: `number "dollars"` for "300 dollars".

A *form* is a sequence of words, patterns and common rules.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import groupby

from slotnet.grammar.lark_writer import quoted, written_pattern
from slotnet.learning.common_rules import Probe
from slotnet.learning.sentences import Words

Form = tuple[str, ...]
"""Each item as Lark spells it."""

_LEAST_VALUES = 3
_LEAST_SHARE = 0.3
"""Of a slot's examples that forms must read, or its numbers are just parts of names."""
_MOST_ITEMS = 5
_NARROWER = {"time": "clock_time"}


class Forms:
    def __init__(self, language: str, phrases: Mapping[Words, str]) -> None:
        """`phrases` has a spelling of each value of every slot."""
        probe = Probe(language)
        self._order = {rule: index for index, rule in enumerate(probe.names)}
        self._matches: dict[Words, list[tuple[int, int, str]]] = defaultdict(list)
        for rule in probe.names:
            texts = [" ".join(words) for words in phrases]
            for words, text, slots in zip(phrases, texts, probe.matches(rule, texts), strict=True):
                self._matches[words] += [
                    (text.count(" ", 0, slot.start), text.count(" ", 0, slot.end) + 1, rule)
                    for slot in slots
                    if slot.error is None
                ]

    def choose(self, counts: Counter[Words]) -> tuple[list[Form], set[Words]]:
        """Few forms that read many of these values, and the values that they read."""
        readers: dict[Form, set[Words]] = defaultdict(set)
        for words in counts if self._order else ():
            for form in self._forms_of(words, 0):
                if any(item[0] != '"' for item in form):
                    readers[form].add(words)
        chosen, read = self._cover(readers, _LEAST_VALUES)
        # `clock_time` is kept beside `time`, since it needs no carrier.
        for form in [form for form in chosen if len(form) == 1 and form[0] in _NARROWER]:
            narrower = (_NARROWER[form[0]],)
            if narrower not in chosen and 2 * len(readers[narrower]) > len(readers[form]):
                chosen.insert(chosen.index(form), narrower)
        is_typical = sum(counts[words] for words in read) >= _LEAST_SHARE * counts.total()
        return (chosen, read) if is_typical else ([], set())

    def computing(self, rules: Mapping[Words, list[str]]) -> tuple[list[Form], set[Words]]:
        """The same, for values that these rules are known to compute."""
        readers: dict[Form, set[Words]] = defaultdict(set)
        for words, names in rules.items():
            for name in names:
                readers[name,].add(words)
        return self._cover(readers, 1)

    def _cover(self, readers: dict[Form, set[Words]], least: int) -> tuple[list[Form], set[Words]]:
        ranked = sorted(readers, key=lambda form: (len(form), [self._rank(one) for one in form]))
        chosen: list[Form] = []
        read: set[Words] = set()
        while ranked := [form for form in ranked if len(readers[form] - read) >= least]:
            chosen.append(max(ranked, key=lambda form: len(readers[form] - read)))
            read |= readers[chosen[-1]]
        return chosen, read

    def _rank(self, item: str) -> tuple[int, str]:
        return self._order.get(item, len(self._order)), item

    def _forms_of(self, words: Words, start: int, room: int = _MOST_ITEMS) -> list[Form]:
        """A word stands for itself only where no rule reads it."""
        if start == len(words) or not room:
            return [()] if start == len(words) else []
        steps = [(rule, end) for at, end, rule in self._matches[words] if at == start]
        steps = steps or [(_shape(words[start]), start + 1)]
        return [(one, *rest) for one, end in steps for rest in self._forms_of(words, end, room - 1)]


@cache
def _shape(word: str) -> str:
    """A pattern for a code such as "dc10", or else the word."""
    if not re.fullmatch(r"[a-z:]*[0-9][a-z0-9:]*", word):
        return quoted(word)
    kinds = (r"\d+" if one.isdigit() else "[a-z]+" if one.isalpha() else one for one in word)
    return written_pattern("".join(kind for kind, _ in groupby(kinds)))
