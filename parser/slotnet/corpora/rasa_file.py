"""Read a file of Rasa's training data into records.

An intent is a frame and an entity a slot. If any entity has a group, the records have nested
`values` instead of slots, since only those can say which entities belong together.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from slotnet.corpora.entries import BadLine, Entries, Record, not_text
from slotnet.corpora.examples import KNOWN_PHRASES, KnownPhrases
from slotnet.corpora.rasa_marks import Entity, without_marks
from slotnet.errors import GrammarError, InputError
from slotnet.grammar.files import source_of
from slotnet.grammar.yaml_nodes import Item, read_yaml

GROUP = "group"
_KINDS = ("intent", "synonym", "lookup", "regex")


class _Marked(NamedTuple):
    line: int
    intent: str
    text: str
    entities: list[Entity]


class RasaFile:
    def __init__(self, text: str) -> None:
        self._examples: list[_Marked] = []
        self._faults: list[tuple[int, BadLine]] = []
        self._synonyms: dict[str, tuple[str, str]] = {}
        """Each phrase is here by its key, with its spelling and its value."""
        self._tables: dict[str, list[str]] = defaultdict(list)
        try:
            top = read_yaml(source_of("", text), "the key nlu")
            blocks = next((value for key, value in top.pairs() if key.text == "nlu"), None)
            if blocks is None:
                raise top.error("this is YAML, but has no key nlu", "give Rasa's nlu.yml")
            for block in blocks.items():
                self._read_block(block)
        except GrammarError as fault:
            self._note(fault)

    def entries(self) -> Entries:
        entities = [one for example in self._examples for one in example.entities]
        for one in entities:  # As in Rasa, a value that is given once holds for those words.
            if one.value:
                self._synonyms.setdefault(_key(one.text), (one.text, one.value))
        has_groups = any(one.group for one in entities)
        known, lists = self._known_phrases(entities), self._paths_given_twice()
        records: list[tuple[int, Record | BadLine]] = list(self._faults)
        for example in self._examples:
            labels = self._nested(example, lists) if has_groups else self._flat(example)
            records.append((example.line, {"text": example.text, KNOWN_PHRASES: known, **labels}))
        return iter(sorted(records, key=lambda record: record[0]))

    def _note(self, fault: GrammarError) -> None:
        self._faults.append((fault.line, BadLine("", f"{fault.message}; {fault.suggestion}")))

    def _read_block(self, block: Item) -> None:
        try:
            keys = {key.text: value for key, value in block.pairs()}
            kind = next(filter(keys.__contains__, _KINDS), None)
            if kind is None or "examples" not in keys:
                advice = f"give it examples and one of: {', '.join(_KINDS)}"
                raise block.error("this item of nlu cannot be read", advice)
            name = keys[kind].text.strip()
            for line, text in self._texts(keys["examples"]) if kind != "regex" else ():
                if kind == "intent":
                    self._add_example(line, name, text)
                elif kind == "synonym":
                    self._synonyms.setdefault(_key(text), (text, name))
                else:
                    self._tables[name].append(text)
        except GrammarError as fault:
            self._note(fault)

    def _texts(self, examples: Item) -> Iterator[tuple[int, str]]:
        """The examples are the lines of one text, or a list whose members may have metadata."""
        if examples.is_empty:
            return
        if not examples.is_text:
            for member in examples.items():
                texts = (
                    [one for key, one in member.pairs() if key.text == "text"]
                    if member.is_mapping
                    else [member]
                )
                if not texts:
                    raise member.error("this example has no text", "write examples: | above it")
                yield texts[0].place.line + _is_block(texts[0]), " ".join(texts[0].text.split())
            return
        if getattr(examples.node, "style", None) == ">":
            raise examples.error("> joins these examples into one line", "write examples: |")
        for offset, line in enumerate(map(str.strip, examples.text.split("\n"))):
            number = examples.place.line + (1 + offset) * _is_block(examples)
            if line.startswith("-"):
                yield from [(number, line[1:].strip())] if line[1:] else []
            elif line and not line.startswith("#"):
                self._faults.append((number, BadLine(line, "an example must start with '- '")))

    def _add_example(self, line: int, intent: str, example: str) -> None:
        try:
            text, entities = without_marks(example)
        except InputError as fault:
            self._faults.append((line, BadLine(example, str(fault))))
            return
        if bad := not_text("".join([text, *(str(field) for one in entities for field in one)])):
            self._faults.append((line, bad))
        else:
            self._examples.append(_Marked(line, intent, text, entities))

    def _value(self, text: str, given: str = "") -> str:
        return given or self._synonyms.get(_key(text), ("", " ".join(text.split())))[1]

    def _flat(self, example: _Marked) -> Record:
        """Of several intents, as in greet+order, the last has the entities."""
        slots = [
            {
                "name": one.path,
                "value": self._value(one.text, one.value),
                "text": one.text,
                "marked": (one.start, one.start + len(one.text)),
            }
            for one in example.entities
        ]
        *others, last = _intents(example)
        return {"frames": [*({"name": name} for name in others), {"name": last, "slots": slots}]}

    def _nested(self, example: _Marked, lists: set[str]) -> Record:
        groups: dict[str, dict[str, Any]] = defaultdict(dict)
        for one in example.entities:
            holder, value = groups[one.group], self._value(one.text, one.value)
            key, data = (one.role, {one.name: value}) if one.role else (one.name, value)
            if _grouped(one, key) in lists:
                holder.setdefault(key, []).append(data)
            else:
                holder[key] = data
        values = groups.pop("", {})
        values |= {GROUP: list(groups.values())} if groups else {}
        return {"intent": "#".join(_intents(example)), "values": values}

    def _paths_given_twice(self) -> set[str]:
        twice = set()
        for example in self._examples:
            seen = set()
            for one in example.entities:
                key = one.group, one.role or one.name
                twice |= {_grouped(one, key[1])} if key in seen else set()
                seen.add(key)
        return twice

    def _known_phrases(self, entities: list[Entity]) -> KnownPhrases:
        """A table is for the entity of its name, or else for the one that shares most with it."""
        said: dict[str, set[str]] = defaultdict(set)
        for one in entities:
            said[one.name] |= {_key(one.text), _key(self._value(one.text, one.value))}
        phrases: dict[str, dict[str, str]] = {name: {} for name in said}
        for table, texts in self._tables.items():
            keys = set(map(_key, texts))
            scores = {name: (_key(name) == _key(table), len(keys & said[name])) for name in said}
            best = max(scores, key=scores.__getitem__, default=None)
            if best is not None and any(scores[best]):
                phrases[best] |= {text: self._value(text) for text in texts}
        for name, own in phrases.items():
            values = said[name] | set(map(_key, [*own, *own.values()]))
            values |= {_key(value) for key, (_, value) in self._synonyms.items() if key in values}
            for text, value in self._synonyms.values():
                own |= {text: value} if _key(value) in values else {}
        return KnownPhrases({_grouped(one, one.path): phrases[one.name] for one in entities})


def _grouped(entity: Entity, path: str) -> str:
    return f"{GROUP}.{path}" if entity.group else path


def _intents(example: _Marked) -> list[str]:
    return [name.strip() for name in example.intent.split("+") if name.strip()] or [example.intent]


def _is_block(text: Item) -> bool:
    return getattr(text.node, "style", None) in ("|", ">")


def _key(phrase: str) -> str:
    return " ".join(phrase.casefold().split())
