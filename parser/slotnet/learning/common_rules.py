"""Where the bundled rules for numbers, dates and times read a corpus's words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import slotnet
from slotnet.corpora.examples import unaligned_labels
from slotnet.errors import InputError
from slotnet.grammar.files import Files
from slotnet.grammar.lark_writer import import_lines, rule_text
from slotnet.grammar.yaml_nodes import read_yaml
from slotnet.grammar.yaml_writer import yaml_file
from slotnet.learning.overlay import domain_of
from slotnet.learning.sentences import Sentence
from slotnet.parser import Parser
from slotnet.support.bundled import GRAMMARS
from slotnet.values.forms import with_currency
from slotnet.workbench.bench import FIXED_NOW

NO_LANGUAGE = "none"
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
FILE_OF = {
    "weekday": "dates",
    "month": "dates",
    "relative_day": "dates",
    "ordinal_day": "dates",
    "year": "dates",
    "number": "numbers",
    "ordinal": "numbers",
    "clock_time": "times",
    "date": "dates",
    "duration": "durations",
    "relative_time": "durations",
    "money": "money",
    "time": "times",
}
"""Of rules that read as much of a slot's values, the first is taken."""


@cache
def language_words(language: str, *keys: str) -> frozenset[str]:
    """What the language's file lists under these keys."""
    paths = {path.parent.name: path for path in GRAMMARS.glob("common/*/language.yaml")}
    if language == NO_LANGUAGE:
        return frozenset()
    if language not in paths:
        known = ", ".join([*sorted(paths), NO_LANGUAGE])
        raise InputError(f"no language named '{language}'; use one of: {known}")
    pairs = read_yaml(Files().read(paths[language])).pairs()
    return frozenset(one.text for key, item in pairs if key.text in keys for one in item.items())


def pauses(language: str) -> frozenset[str]:
    return language_words(language, "hesitations")


def imports(language: str, names: Mapping[str, str]) -> list[str]:
    """The statements that bring in these rules, each under the name given for it."""
    files = {FILE_OF[rule]: f"common.{language}.{FILE_OF[rule]}" for rule in sorted(names)}
    own = {files[file]: [rule for rule in names if FILE_OF[rule] == file] for file in files}
    return [line for module in own for line in import_lines(module, own[module], names)]


def bundled_names(language: str, rules: Iterable[str]) -> set[str]:
    """The names of the rules that come with these common ones. No inner frame can have one."""
    grammar = [*imports(language, {rule: rule for rule in rules}), "%import conditions (at_end)"]
    frames_file = Path("<names>", "frames.yaml")
    keys = {"grammar": "all.lark", "language": language, "frames": {"a": {"evoked_by": "a"}}}
    texts = {frames_file: yaml_file(keys), frames_file.with_name("all.lark"): "\n".join(grammar)}
    return {rule.name for rule in domain_of(frames_file, texts).all_rules}


class Probe:
    """Finds the matches of one rule at a time."""

    def __init__(self, language: str, rules: Mapping[str, str] | None = None) -> None:
        """`rules` has the body of each rule to look for. By default they are the common ones."""
        self.names = [] if language == NO_LANGUAGE else list(FILE_OF if rules is None else rules)
        if self.names:
            own = [rule_text(f"!{name}", [body]) for name, body in (rules or {}).items()]
            self._parser = _parser(language, "\n".join(own), tuple(self.names))

    def matches(self, name: str, texts: Iterable[Any]) -> Iterator[list[slotnet.Slot]]:
        for parse in self._parser.parse_many(texts, frames=[name], now=FIXED_NOW):
            yield [slot for frame in parse.frames for slot in frame.slots]


@cache
def _parser(language: str, bodies: str, names: tuple[str, ...]) -> Parser:
    grammar = "\n".join([*imports(language, {rule: rule for rule in FILE_OF}), bodies])
    frames = {name: {"slots": [name]} for name in names}
    keys = {"language": language, "fragments": "none", "repeatable": "all", "frames": frames}
    return slotnet.load(grammar=grammar, frames=yaml_file(keys))


def find_computed_values(sentences: Iterable[Sentence], language: str) -> None:
    """Give a value such as 17:30 the places where a common rule reads it."""
    lacking = [
        (sentence, value)
        for sentence in sentences
        for value in sentence.values
        if not value.span and any(map(str.isdigit, value.value))
    ]
    probe = Probe(language, None if lacking else {})
    records = [{"text": one.text, "now": one.example.record.get("now")} for one, _ in lacking]
    for rule in probe.names:
        for (sentence, value), slots in zip(lacking, probe.matches(rule, records), strict=True):
            for slot in slots:
                # In whole values money has its currency, so it is no plain number.
                given = slot.value if sentence.example.values is None else with_currency(slot.value)
                (label,) = unaligned_labels("", [(rule, given)])
                span = sentence.span_of(slot.start, slot.end)
                # With no reference time, nobody can say which date "tomorrow" was.
                is_undated = rule == "date" and "now" not in sentence.example.record
                is_some_date = is_undated and _DATE.fullmatch(value.value)
                is_allowed = span in value.options or not value.is_marked
                if span and is_allowed and (is_some_date or label.value == value.value.casefold()):
                    value.computed_by.setdefault(rule, []).append(span)
                    value.options += [] if span in value.options else [span]
