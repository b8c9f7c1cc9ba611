"""The rule learner: a token is a fragment if it meets all the conditions of some rule."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from slotnet.fragments.checks import list_of, one_of, whole_number
from slotnet.fragments.conditions import Condition, covered, matches
from slotnet.fragments.induction import RipperSettings, induce
from slotnet.fragments.transcripts import Sentence
from slotnet.fragments.window import BOUNDARY, FEATURES, Window, by_sentence, instances

_FEATURE_NAMED = {feature.name: index for index, feature in enumerate(FEATURES)}
_BOUNDS = {"<=": "at most", ">=": "at least"}
_RELATIONS = {"word": ["=", "!="], "flag": ["="], "number": list(_BOUNDS)}


class _Test(NamedTuple):
    """A condition as it is stored: with a word, or None for a boundary, in place of a code."""

    feature: str
    relation: str
    value: Any

    def __str__(self) -> str:
        feature = FEATURES[_FEATURE_NAMED[self.feature]]
        if feature.kind == "flag":
            return feature.wording.format("is" if self.value else "is not")
        if feature.kind == "number":
            return feature.wording.format(f"{_BOUNDS[self.relation]} {self.value}")
        word = "outside the sentence" if self.value is None else f'"{self.value}"'
        return feature.wording.format(word if self.relation == "=" else f"not {word}")


class _CountedRule(NamedTuple):
    tests: list[_Test]
    fragments: int
    others: int


class Ripper:
    def __init__(
        self, rules: list[_CountedRule], settings: RipperSettings, pauses: Collection[str]
    ) -> None:
        self.settings = settings
        self._counted = rules
        values = (test.value for rule in rules for test in rule.tests)
        self._window = Window((value for value in values if isinstance(value, str)), pauses)
        self._rules = [tuple(map(self._condition, rule.tests)) for rule in rules]

    @classmethod
    def train(
        cls, sentences: Sequence[Sentence], settings: RipperSettings, pauses: Collection[str]
    ) -> Ripper:
        window, codes, labels = instances(sentences, pauses)
        rules = []
        for rule in induce(codes, labels, settings):
            marks = labels[covered(rule, codes)]
            tests = [_test(condition, window) for condition in rule]
            rules.append(_CountedRule(tests, int(marks.sum()), int((~marks).sum())))
        return cls(sorted(rules, key=lambda rule: -rule.fragments), settings, pauses)

    def tag(self, sentences: Sequence[list[str]]) -> list[list[int]]:
        return by_sentence(matches(self._rules, self._window.codes(sentences)), sentences)

    def describe(self) -> list[str]:
        """The widest rule first. Each counts all the training tokens it covers, so they overlap."""
        return [
            f"A fragment if {' and '.join(map(str, tests))} "
            f"(fragments: {fragments:,}; other words: {others:,})"
            for tests, fragments, others in self._counted
        ]

    def to_data(self) -> dict[str, Any]:
        return {
            "settings": asdict(self.settings) | {"groups": list(self.settings.groups)},
            "pauses": sorted(self._window.pauses),
            "rules": [
                {"if": list(map(list, tests)), "fragments": fragments, "others": others}
                for tests, fragments, others in self._counted
            ],
        }

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Ripper:
        rules = [_read_rule(rule) for rule in list_of("rules", data["rules"], dict)]
        pauses = list_of("pauses", data["pauses"], str)
        return cls(rules, RipperSettings(**data["settings"]), pauses)

    def _condition(self, test: _Test) -> Condition:
        feature, value = _FEATURE_NAMED[test.feature], test.value
        if FEATURES[feature].kind == "word":
            value = BOUNDARY if value is None else self._window.code_of[value]
        return Condition(feature, test.relation, value)


def _test(condition: Condition, window: Window) -> _Test:
    feature, relation, value = FEATURES[condition.feature], condition.relation, condition.value
    if feature.kind == "word":
        return _Test(feature.name, relation, None if value == BOUNDARY else window.words[value - 1])
    return _Test(feature.name, relation, value)


def _read_rule(data: dict[str, Any]) -> _CountedRule:
    tests = [_Test(*test) for test in list_of("a rule's conditions", data["if"], list)]
    if not tests:
        raise ValueError("a rule has no conditions")
    for name, relation, value in tests:
        one_of("a feature", name, _FEATURE_NAMED)
        kind = FEATURES[_FEATURE_NAMED[name]].kind
        one_of(f"the relation for {name}", relation, _RELATIONS[kind])
        if kind == "number":
            whole_number(name, value, 0)
        elif kind == "flag":
            whole_number(name, value, 0, 1)
        elif not isinstance(value, str | None):
            raise TypeError(f"{name} must be a word")
    return _CountedRule(
        tests, *(whole_number(key, data[key], 0) for key in ("fragments", "others"))
    )
