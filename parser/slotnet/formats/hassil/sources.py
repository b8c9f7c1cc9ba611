"""Read hassil's files into one grammar, check its shape, and find the place of a fault."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from slotnet.errors import GrammarError, Place, Source
from slotnet.grammar.files import Files
from slotnet.grammar.yaml_nodes import read_yaml

_CUSTOM_MARK = "hass_custom_sentence"
_KINDS: dict[type, str] = {dict: "a mapping", list: "a list", str: "text"}


class Block(NamedTuple):
    """Templates of one intent, with what they require and set."""

    intent: str
    keys: dict[str, Any]
    is_custom: bool


class Sources:
    def __init__(self) -> None:
        self.language = ""
        self.blocks: list[Block] = []
        self.rules: dict[str, str] = {}
        self.lists: dict[str, dict[str, Any]] = {}
        self.skip_words: list[str] = []
        self.warnings: dict[str, None] = {}
        self._sources: list[Source] = []

    def read(self, path: Path, is_custom: bool) -> None:
        """It adds to the files before it, as hassil merges them."""
        files = Files()
        source = files.read(path)
        self._sources.insert(0, source)
        top = _data(source, files)
        if not isinstance(top, dict):
            raise GrammarError(Place(source, 1, 1), "this is no hassil file", "it needs intents")
        self.language = self.part(top, "language", str) or self.language
        self.skip_words += self.texts(top, "skip_words")
        self.rules |= self.rules_in(top)
        for name, own in self.lists_in(top).items():
            old = self.lists.get(name, {})
            values = self.part(old, "values", list) + self.part(own, "values", list)
            self.lists[name] = old | own | ({"values": values} if values else {})
        intents = self.part(top, "intents", dict)
        for intent in intents:
            for keys in self.part(self.part(intents, intent, dict), "data", list):
                if not isinstance(keys, dict) or "sentences" not in keys:
                    raise self.fault(intent, "some data has no sentences", "add that key")
                is_marked = bool(self.part(keys, "metadata", dict).get(_CUSTOM_MARK))
                self.blocks.append(Block(str(intent), keys, is_custom or is_marked))

    def part(self, holder: dict[Any, Any], key: Any, kind: type) -> Any:
        """What a mapping has under a key, or an empty one of that kind."""
        found = holder.get(key)
        if found is not None and not isinstance(found, kind):
            raise self.fault(key, f"'{key}' must be {_KINDS[kind]}", "see hassil's format")
        return kind() if found is None else found

    def texts(self, holder: dict[str, Any], key: str) -> list[str]:
        return self._all_text(self.part(holder, key, list), key)

    def _all_text(self, members: Iterable[Any], key: str) -> list[str]:
        for member in members:
            if not isinstance(member, str):
                raise self.fault(key, f"under '{key}', {member!r} is no text", "put it in quotes")
        return list(members)

    def rules_in(self, holder: dict[str, Any]) -> dict[str, str]:
        rules = self.part(holder, "expansion_rules", dict)
        bodies = self._all_text(rules.values(), "expansion_rules")
        return dict(zip(map(str, rules), bodies, strict=True))

    def lists_in(self, holder: dict[str, Any]) -> dict[str, dict[str, Any]]:
        lists = self.part(holder, "lists", dict)
        return {str(name): self.part(lists, name, dict) for name in lists}

    def place(self, text: object, offset: int = 0) -> Place:
        """Where a template or a key first stands in the last file that has it."""
        spelt = str(text)
        for source in self._sources:
            for form in spelt, json.dumps(spelt, ensure_ascii=False)[1:-1], json.dumps(spelt)[1:-1]:
                index = source.text.find(form)
                if index >= 0:
                    index += offset if form == spelt else 0
                    line_start = source.text.rfind("\n", 0, index) + 1
                    return Place(
                        source, source.text.count("\n", 0, index) + 1, index - line_start + 1
                    )
        return Place(self._sources[0], 1, 1)

    def fault(self, text: object, message: str, advice: str, offset: int = 0) -> GrammarError:
        return GrammarError(self.place(text, offset), message, advice)

    def warn(self, text: object, message: str, offset: int = 0) -> None:
        self.warnings[f"{self.place(text, offset)}: warning: {message}"] = None


def _data(source: Source, files: Files) -> Any:
    if source.name.lower().endswith(".json"):
        try:
            return json.loads(source.text)
        except json.JSONDecodeError as error:
            place = Place(source, error.lineno, error.colno)
            raise GrammarError(place, f"bad JSON: {error.msg}", "mend the file") from None
        except (RecursionError, ValueError):
            raise GrammarError(Place(source, 1, 1), "this JSON is too large", "split it") from None
    read_yaml(source, "the key intents", files.budget)  # It bounds aliases, and explains faults.
    try:
        return yaml.load(source.text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except (yaml.YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        place = Place(source, mark.line + 1, mark.column + 1) if mark else Place(source, 1, 1)
        problem = getattr(error, "problem", None) or error
        raise GrammarError(place, f"bad YAML: {problem}", "put that text in quotes") from None
