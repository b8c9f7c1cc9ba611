"""The JSON Schema of the values of each request."""

from __future__ import annotations

import json
import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from copy import deepcopy
from functools import cache, partial
from typing import Any

from slotnet.errors import InputError, did_you_mean
from slotnet.lattice.live_lists import LiveLists
from slotnet.network.forms import excluded_key, forms_within
from slotnet.network.rule_phrases import phrases_of
from slotnet.network.slot_types import Endings, Holding, SlotTypes
from slotnet.network.tables import NONE, Tables
from slotnet.structure.value_schemas import Schema, object_schema, one_of, value_choices
from slotnet.values.value_types import LISTED, TEXT, Type, Types, is_unfilled

DIALECT = "https://json-schema.org/draft/2020-12/schema"
_MOST_EXAMPLES = 12
_LONGEST_REPEATED = 100
"""In characters of JSON. A longer schema that is used twice goes under `$defs`."""


def json_schema(domains: list[tuple[Tables, LiveLists | None]], frame: str | None) -> Schema:
    """That of one request's values, or with no `frame` those of all, by name."""
    names = list(dict.fromkeys(name for tables, _ in domains for name in tables.frame_names))
    if frame is not None:
        frame = _plain_name(frame, names)
        domains = [one for one in domains if frame in one[0].frame_names]
    typed = [_Slots(tables, lists) for tables, lists in domains]
    return (
        {name: _document(typed, name) for name in names}
        if frame is None
        else _document(typed, frame)
    )


def _plain_name(frame: object, names: list[str]) -> str:
    """A negated request has the values of the plain one."""
    for name in frame, str(frame).removeprefix("not_"):
        if isinstance(frame, str) and name in names:
            return str(name)
    hint = did_you_mean(str(frame), names, f"the requests are: {', '.join(names)}")
    raise InputError(f"no request named '{frame}'; {hint}")


def _document(domains: list[_Slots], name: str) -> Schema:
    definitions = _Definitions()
    choices = [
        _Writer(slots, definitions).request(slots.tables.frame_names.index(name))
        for slots in domains
        if name in slots.tables.frame_names
    ]
    body = choices[0] if len(choices) == 1 else {"type": "object", "anyOf": choices}
    return definitions.finished({"$schema": DIALECT, "title": name, **body})


class _Definitions:
    """The schemas that others refer to. Each is written in its turn, so that nothing recurses."""

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}
        self._names: list[str] = []
        self._is_kept: list[bool] = []
        self._unwritten: deque[Callable[[], Schema]] = deque()

    def reference(
        self, key: Hashable, name: str, write: Callable[[], Schema], is_kept: bool = False
    ) -> Schema:
        """Until the end it holds a number. One that is not kept may then be put in its place."""
        if key not in self._numbers:
            self._numbers[key] = len(self._names)
            self._names.append(name)
            self._is_kept.append(is_kept)
            self._unwritten.append(write)
        return {"$ref": self._numbers[key]}

    def finished(self, document: Schema) -> Schema:
        bodies: list[Schema] = []
        while self._unwritten:
            bodies.append(self._unwritten.popleft()())
        references = list(_references([document, *bodies]))
        uses = Counter(one["$ref"] for one in references)
        is_small = [
            len(text := json.dumps(one)) <= _LONGEST_REPEATED and "$ref" not in text
            for one in bodies
        ]
        names: dict[int, str] = {}
        counts: Counter[str] = Counter()
        for number, name in enumerate(self._names):
            if self._is_kept[number] or (uses[number] > 1 and not is_small[number]):
                name = re.sub(r"[^\w.]", "_", name, flags=re.ASCII)
                counts[name] += 1
                names[number] = name if counts[name] == 1 else f"{name}-{counts[name]}"
        for reference in reversed(references):
            number, beside = reference.pop("$ref"), dict(reference)
            body = deepcopy(bodies[number]) if is_small[number] else bodies[number]
            reference.clear()
            reference |= (
                {"$ref": f"#/$defs/{names[number]}"} if number in names else body
            ) | beside
        defined = {name: bodies[number] for number, name in names.items()}
        return document | {"$defs": defined} if defined else document


def _references(schemas: list[Schema]) -> Iterator[Schema]:
    for schema in schemas:
        pending = [schema]
        for one in pending:
            if "$ref" in one:
                yield one
            pending += [*one.get("properties", {}).values(), *one.get("anyOf", ())]
            pending += [one["items"]] if "items" in one else []


class _Slots:
    """What the slots of one domain hold. Its requests share most of them."""

    def __init__(self, tables: Tables, lists: LiveLists | None) -> None:
        self.tables, self.types = tables, SlotTypes(tables)
        self.keys, self.holding = cache(self.types.keys), cache(self.types.holding)
        self.values = cache(self._values)
        self._lists = {} if lists is None else lists.lists
        self._default_texts = _texts_by_key([form.defaults for form in self.types.forms])

    def _values(self, name: str, endings: Endings) -> str:
        """The choices for its value, as JSON."""
        types = self.holding(endings).types
        choices = value_choices(self._with_entries(name, types))
        return json.dumps([choices[0] | self._examples(endings)] if types == {TEXT} else choices)

    def _with_entries(self, name: str, types: Types) -> Types:
        """A list that has no entries yet may give any text."""
        lists = [self._lists.get(one.constant) for one in types if one.kind == LISTED]
        texts = {value for live in lists if live is not None for _, value, _ in live.entries}
        if is_unfilled(types):
            if not texts:
                return types | {TEXT}
            texts |= self._default_texts[name]
        return types | {Type(TEXT.kind, text) for text in texts}

    def _examples(self, endings: Endings) -> Schema:
        """Words of a rule are given as they were said, in any case, and so make no enum."""
        found = [
            phrases_of(self.tables, one) if one.value == NONE else None for one in sorted(endings)
        ]
        phrases = list(dict.fromkeys(phrase for some in found for phrase in some or () if phrase))
        return (
            {"examples": phrases}
            if None not in found and 0 < len(phrases) <= _MOST_EXAMPLES
            else {}
        )


class _Writer:
    """Writes what `nested_values.Builder` can build, for one request of one domain."""

    def __init__(self, slots: _Slots, definitions: _Definitions) -> None:
        self._slots, self._tables = slots, slots.tables
        self._types, self._forms = slots.types, slots.types.forms
        self._definitions = definitions
        self._shared: dict[int, dict[str, Endings]] = defaultdict(dict)
        """By form: what the frames around it may hand down."""
        self._has_negation = any([self._tables.negations, *self._tables.scope_phrases.values()])

    def request(self, number: int) -> Schema:
        reached = dict.fromkeys([number, *forms_within(self._forms, number)])
        for form in map(self._forms.__getitem__, reached):
            for name, endings in self._slots.keys(form, only_shared=True).items():
                for inner in form.inner:
                    if name in self._types.shapes.keys[inner]:
                        self._shared[inner][name] = self._shared[inner].get(name, endings) | endings
        return self._frame(number)

    def _keys(self, number: int) -> dict[str, Endings]:
        keys = dict(self._slots.keys(self._forms[number]))
        for name, endings in self._shared[number].items():
            keys[name] = keys.get(name, endings) | endings
        return keys

    def _frame(self, number: int) -> Schema:
        form, are_lists = self._forms[number], self._types.shapes.keys[number]
        properties = self._properties(self._keys(number), are_lists.get, form.inner, self._inner)
        for name, most in form.at_most.items() if not self._tables.ranks_by_words else ():
            is_counted = name not in self._shared[number] and name not in self._types.collapsed
            if is_counted and properties.get(name, {}).get("type") == "array":
                properties[name]["maxItems"] = most
        for name, values in form.defaults.items():
            properties[name]["default"] = deepcopy(values if are_lists.get(name) else values[0])
        for name, choices in self._unsaid(number).items():
            known = [properties[name]] if name in properties else []
            properties[name] = {} if {} in choices else {"anyOf": known + choices}
        is_negatable = any(self._forms[one].negated_by for one in form.inner)
        if properties and (self._has_negation or is_negatable):
            properties[excluded_key(are_lists)] = self._excluded(number)
        return object_schema(properties, list(form.defaults))

    def _unsaid(self, number: int) -> dict[str, list[Schema]]:
        """The choices for each value that provisos give. One from the context may be anything."""
        tables, found = self._tables, defaultdict[str, list[Schema]](list)
        own = [
            b for a, b in zip(tables.root_frame, tables.root_proviso, strict=True) if a == number
        ]
        for one in sorted({*own, *tables.frame_proviso[number : number + 1]} - {NONE}):
            for name, value in tables.provisos[one].get("sets", {}).items():
                found[name] += [{"const": value}] * ({"const": value} not in found[name])
            for name in tables.provisos[one].get("from_context", ()):
                found[name].append({})
        return found

    def _inner(self, number: int) -> Schema:
        write = partial(self._frame, number)
        return self._definitions.reference((self, number), self._forms[number].name, write, True)

    def _excluded(self, number: int) -> Schema:
        """A frame that is ruled out as a whole has this shape too."""
        form = self._forms[number]

        def write() -> Schema:
            keys = self._properties(self._keys(number), lambda _: True, form.inner, self._excluded)
            return object_schema(keys, [], "What the speaker ruled out")

        return self._definitions.reference((self, "not", number), f"{form.name}.excluded", write)

    def _properties(
        self,
        keys: dict[str, Endings],
        is_list: Callable[[str], object],
        inner: list[int],
        inner_schema: Callable[[int], Schema],
    ) -> Schema:
        choices = defaultdict(list)
        for name, endings in keys.items():
            choices[name].append(self._slot(name, endings))
        for number in inner:
            choices[self._forms[number].name].append(inner_schema(number))
        properties = {name: one_of(some) for name, some in choices.items()}
        for name in filter(is_list, choices):
            properties[name] = {"type": "array", "items": properties[name], "minItems": 1}
        for heading, cells in self._columns(keys).items():
            said = [properties[heading]] if heading in properties else []
            if cells:
                properties[heading] = one_of([*said, self._value(heading, value_choices(cells))])
        return properties

    def _columns(self, keys: dict[str, Endings]) -> dict[str, Types]:
        cells = defaultdict(set)
        for name in keys:
            for row in self._tables.columns.get(name, {}).values():
                for heading, cell in row.items():
                    cells[heading].add(Type(TEXT.kind, cell))
        return {heading: frozenset(texts) for heading, texts in cells.items()}

    def _slot(self, name: str, endings: Endings) -> Schema:
        holding, choices = (
            self._slots.holding(endings),
            json.loads(self._slots.values(name, endings)),
        )
        if not holding.parts:
            return self._value(name, choices)
        write = partial(self._parts, name, holding, choices)
        return self._definitions.reference((self, name, endings), name, write)

    def _value(self, name: str, choices: list[Schema]) -> Schema:
        schema = one_of(choices)
        return self._definitions.reference(json.dumps(schema), name, lambda: schema)

    def _parts(self, name: str, holding: Holding, values: list[Schema]) -> Schema:
        lists = self._types.shapes.part_lists.get(name, [])
        properties = self._properties(holding.parts, lists.__contains__, [], self._inner)
        return one_of([object_schema(properties, holding.required), *values])


def _texts_by_key(defaults: list[dict[str, Any]]) -> dict[str, set[str]]:
    texts = defaultdict(set)
    for mapping in defaults:
        for key, values in mapping.items():
            for value in values if isinstance(values, list) else [values]:
                if isinstance(value, dict):
                    defaults.append(value)
                elif isinstance(value, str):
                    texts[key].add(value)
    return texts
