"""Put together a grammar file and the values file that goes beside it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from slotnet.grammar import lark_writer as lark
from slotnet.grammar.yaml_writer import yaml_file
from slotnet.words.text import phrase_keys

JOIN = "_join"
SUM = "sum(parts)"


def joined(*items: str | None) -> str:
    """The items in a row, with or without spaces. Those that are `None` are left out."""
    return f" {JOIN} ".join(filter(None, items))


def then_maybe(item: str | None) -> str:
    """An optional item that may be joined to the one before it."""
    return f" ({JOIN} {item})?" if item else ""


def maybe_first(item: str | None) -> str:
    """An optional item that may be joined to the one after it."""
    return f"({item} {JOIN})? " if item else ""


def any_of(items: Iterable[str | None]) -> str | None:
    """The item that reads any one of these, or `None` if there are none."""
    distinct = list(dict.fromkeys(filter(None, items)))
    if len(distinct) == 1 and " " in distinct[0]:
        return f"({distinct[0]})"
    return lark.group(distinct) if distinct else None


def any_phrase(phrases: Iterable[str]) -> str | None:
    return any_of(map(lark.quoted, phrases))


class Module:
    """The rules of one file, such as numbers.lark. A rule with no alternatives is left out."""

    def __init__(self, heading: str) -> None:
        self._heading = heading
        self._imports: dict[str, set[str]] = {"parts": {JOIN}}
        self._declared: list[str] = []
        self._rules: list[str] = []
        self._compose: dict[str, Any] = {}
        self._names = lark.LarkNames()
        self._by_content: dict[str, str] = {}

    def use(self, module: str, *names: str) -> None:
        self._imports.setdefault(module, set()).update(names)

    def rule(self, name: str, alternatives: Iterable[str | None], formula: str = "") -> str | None:
        """A `_name` that is taken gets a number, unless its rule is just the same."""
        distinct = list(dict.fromkeys(filter(None, alternatives)))
        if not distinct:
            return None
        content = repr((distinct, formula, name.startswith("_") or name))
        if content not in self._by_content:
            name = self._by_content[content] = self._new_name(name)
            self._rules.append(lark.rule_text(name, distinct))
            if formula:
                self._compose[name] = formula
        return self._by_content[content]

    def public(self, name: str, alternatives: Iterable[str | None], formula: str = SUM) -> None:
        """Every language has this rule. With no data, it is declared and matches nothing."""
        if self.rule(name, alternatives, formula) is None:
            self._declared.append(name)

    def pattern(self, name: str, regex: str, formula: str = "number(text)") -> str:
        return str(self.rule(name, [lark.written_pattern(regex)], formula))

    def table(self, name: str, phrases: Mapping[Any, Sequence[str]]) -> str | None:
        """Phrases by the formulas that they stand for. One that stands for two is left out."""
        keyed = {
            str(value): {tuple(phrase_keys(one)): one for one in reversed(them)}
            for value, them in phrases.items()
        }
        uses = Counter(keys for them in keyed.values() for keys in them)
        entries = {
            value: [one for keys, one in reversed(them.items()) if keys and uses[keys] == 1]
            for value, them in keyed.items()
        }
        entries = {value: them for value, them in entries.items() if them}
        if not entries:
            return None
        content = repr(entries)
        if content not in self._by_content:
            name = self._by_content[content] = self._new_name(name).upper()
            self._declared.append(name)
            self._compose[name] = entries
        return self._by_content[content]

    def _new_name(self, name: str) -> str:
        return self._names.new(name, "_" * name.startswith("_"))

    def lark_text(self) -> str:
        imports = [line for one in self._imports.items() for line in lark.import_lines(*one)]
        head = [lark.comment(self._heading), "\n".join(imports)]
        return lark.file_text([*head, "\n".join(lark.declare_lines(self._declared)), *self._rules])

    def values_text(self) -> str:
        return yaml_file({"compose": self._compose}, [self._heading])
