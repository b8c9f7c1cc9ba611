"""Write the rules of an imported grammar as a Lark file and a frames file."""

from __future__ import annotations

import json
from decimal import Decimal
from pathlib import Path
from typing import Any

from slotnet.formats.standards.documents import DTMF, GARBAGE
from slotnet.formats.standards.expansions import (
    Expansion,
    Repeat,
    RuleRef,
    Token,
    choices_of,
    items_of,
    reached,
)
from slotnet.formats.standards.linking import Grammar
from slotnet.formats.standards.meanings import Meanings
from slotnet.formats.standards.scripts import Constant
from slotnet.grammar import lark_writer as lark
from slotnet.grammar.yaml_writer import Commented, typed, yaml_file
from slotnet.limits import MAX_PRECISE_WORDS
from slotnet.words.text import has_words, phrase_keys

GRAMMAR_FILE, FRAMES_FILE = "grammar.lark", "frames.yaml"
_WILDCARD = "_any_words"
_NEVER = "_NEVER"
_EXACTLY = [
    "An utterance must be one sentence, word for word.",
    "For speech as it comes, remove ranking and input, and name a language.",
]


class DomainFiles:
    def __init__(self, grammar: Grammar, meanings: Meanings) -> None:
        self._grammar, self._meanings, self._rules = grammar, meanings, meanings.rules
        self._lark_names = lark.LarkNames([_WILDCARD])
        self._names: dict[str, str] = {}
        self._unwritten: list[str] = []
        self._declared: list[str] = []
        self._has_wildcard = False
        self._keys: dict[str, dict[str, Any]] = {"names": {}, "compose": {}, "attributes": {}}

    def texts(self) -> dict[str, str]:
        """The frames file is last, so that it never names a missing file."""
        starts = self._meanings.starts
        sentences = {frame: self._lark_names.new(f"{frame} sentence", "_") for frame in starts}
        rules = [self._sentence(sentences[frame], start) for frame, start in starts.items()]
        rules += [self._rule(name) for name in self._unwritten]  # It grows meanwhile.
        origin = f"Imported from {Path(self._grammar.main.source.name).name}."
        head = lark.import_lines("wildcards", [_WILDCARD] * self._has_wildcard)
        head += lark.declare_lines(dict.fromkeys(self._declared))
        keys = {
            "grammar": GRAMMAR_FILE,
            Commented("ranking", _EXACTLY): "hassil",
            "input": "exact",
            "language": "none",
            "frames": {name: self._frame(name, sentences[name]) for name in starts},
            **self._keys,
        }
        return {
            GRAMMAR_FILE: lark.file_text([lark.comment(origin), "\n".join(head), *rules]),
            FRAMES_FILE: yaml_file(keys, [origin]),
        }

    def _sentence(self, name: str, start: RuleRef) -> str:
        """It has one alternative, so that those of the grammar are tried in their own order."""
        text = self._item(start)
        if self._grammar.main.mode == DTMF:
            self._declared.append(_NEVER)
            alternative = lark.Alternative(
                f'({text} | {_NEVER} "*")', remark="So * is never skipped."
            )
            return lark.rule_text(name, [alternative])
        return lark.rule_text(name, [text])

    def _frame(self, frame: str, sentence: str) -> dict[str, Any]:
        start = self._meanings.starts[frame]
        used = {name: self._rules.roles[name] for name in reached(self._rules.bodies, [start.name])}
        slots = {self._name(name): one.key for name, one in used.items() if one.key}
        attributes = list(dict.fromkeys(key for role in used.values() for key in role.attributes))
        keys = {
            "sentences": f"<{sentence}>",
            "slots": list(slots),
            "repeatable": [name for name, key in slots.items() if key in self._meanings.lists],
            "from_context": attributes,
        }
        return {key: value for key, value in keys.items() if value}

    def _name(self, rule: str) -> str:
        if rule not in self._names:
            role = self._rules.roles[rule]
            self._names[rule] = self._lark_names.new(role.hint[:40], "" if role.key else "_")
            self._unwritten.append(rule)
        return self._names[rule]

    def _rule(self, rule: str) -> str:
        name, role = self._names[rule], self._rules.roles[rule]
        choices = choices_of(self._rules.bodies[rule])
        if role.key and role.key != name:
            self._keys["names"][name] = role.key
        if role.value:
            self._keys["compose"][name] = _formula(*role.value)
        if role.attributes:
            self._keys["attributes"][name] = typed(role.attributes)
        if role.key and (table := self._table(choices)):
            self._keys["compose"][name], choices = table, ()
        if not choices:
            self._declared.append(name)
            return ""
        return lark.rule_text(name, [self._run(one) for one in choices])

    def _table(self, choices: tuple[Expansion, ...]) -> dict[str, list[str]] | None:
        """A slot whose values have only plain phrases is a table, which stays quick when long."""
        values: dict[tuple[str, ...], tuple[str, str]] = {}
        for choice in choices:
            own, said = None, choice
            if type(choice) is RuleRef and (own := self._rules.roles[choice.name].value):
                said = self._rules.bodies[choice.name]
            for one in choices_of(said):
                words = [item.text if type(item) is Token else "" for item in items_of(one)]
                if not (words and all(map(has_words, words))):
                    return None
                phrase = " ".join(words)
                formula = _formula(own[0] if own else phrase)
                values.setdefault(tuple(phrase_keys(phrase)), (formula, phrase))
        table: dict[str, list[str]] = {}
        for formula, phrase in values.values():
            table.setdefault(formula, []).append(phrase)
        return table if any(type(one) is RuleRef for one in choices) else None

    def _run(self, expansion: Expansion) -> str:
        return lark.sequence(map(self._item, items_of(expansion))) or "()"

    def _item(self, expansion: Expansion) -> str:
        match expansion:
            case Token(text):
                return lark.quoted(text if phrase_keys(text) else "")
            case RuleRef(name):
                self._has_wildcard |= expansion == GARBAGE
                return f"{_WILDCARD}?" if expansion == GARBAGE else self._name(name)
            case Repeat(item, least, most):
                # No sentence is longer, so a higher count changes nothing but the size of the net.
                most = most if most is not None and most <= MAX_PRECISE_WORDS else None
                is_bare = type(item) is not Repeat and item != GARBAGE
                inner = self._item(item) if is_bare else f"({self._item(item)})"
                return lark.repeated(inner, min(least, MAX_PRECISE_WORDS + 1), most)
        return f"({' | '.join(map(self._run, choices_of(expansion)))})"


def _formula(value: Constant) -> str:
    if isinstance(value, float):
        return "0 - " * (value < 0) + f"{Decimal(str(abs(value))):f}"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)
