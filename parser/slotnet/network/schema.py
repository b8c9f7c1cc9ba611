"""What a domain's frames list, by the names under which slots are reported."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Any

from slotnet.errors import InputError, did_you_mean
from slotnet.network.forms import IS_PHRASE, IS_SHARED, STARTS, Form, forms_within
from slotnet.network.shapes import Shapes
from slotnet.network.tables import ACCEPT, BRANCH, CALL, EDITING, NONE, WORD, Tables
from slotnet.words.text import phrase_keys


class Schema:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self.roots: dict[str | None, dict[str, set[int]]] = {None: {}}
        """By frame and slot: its rules. Two frames may mean different rules by one name."""
        self.roots.update({frame: {} for frame in tables.frame_names})
        for root, name in enumerate(tables.root_name):
            for listing in range(tables.root_listings[root], tables.root_listings[root + 1]):
                frame = tables.frame_names[tables.listing_frame[listing]]
                self.roots[frame].setdefault(name, set()).add(root)
        self.names = set(tables.root_name)
        self.counting = {
            name for root, name in enumerate(tables.root_name) if tables.root_counts[root]
        }
        """Those that are more than a fallback."""
        self.open = {
            name for root, name in enumerate(tables.root_name) if tables.root_is_open[root]
        }
        """Those that may hold a wildcard."""
        self._sizes: dict[int, int] = {}
        self.columns = tables.columns
        self.negators = tables.scope_phrases.get("negators", [])
        self._forms = [Form(**fields) for fields in tables.forms]
        self._numbers = {form.name: number for number, form in enumerate(self._forms)}
        self.inner_frames = {self._forms[one].name for form in self._forms for one in form.inner}

    @cached_property
    def shapes(self) -> Shapes:
        return Shapes(self._tables, self._forms)

    def form(self, frame: str) -> Form:
        return self._forms[self._numbers[frame]] if frame else Form("")

    def keys(self, frame: str) -> dict[str, bool]:
        """Those of a frame's values, and whether each is a list."""
        return self.shapes.keys[self._numbers[frame]] if frame else {}

    def inner_names(self, frame: str) -> list[str]:
        return [self._forms[one].name for one in self.form(frame).inner]

    def within(self, frame: str) -> list[str]:
        """The frames inside it, at any depth."""
        inside = forms_within(self._forms, self._numbers[frame]) if frame else []
        return [self._forms[one].name for one in inside]

    def slots_of(self, frame: str, flag: int = 0) -> list[str]:
        """Those that it lists itself, with the flag."""
        slots = self.form(frame).slots.items()
        roots = [root for root, flags in slots if flags & (flag | IS_PHRASE) == flag]
        return [self._tables.root_name[root] for root in roots]

    def inner_slots(self, frame: str) -> list[str]:
        return list(
            dict.fromkeys(one for name in self.within(frame) for one in self.slots_of(name))
        )

    def frames_with(self, request: str, keys: set[str]) -> list[str]:
        """The frames inside a request that have all these keys."""
        return [name for name in self.within(request) if keys <= self.keys(name).keys()]

    def count_slot(self, frame: str) -> str | None:
        """The slot that starts an inner frame with a number, which is how many of it there are."""
        slots = self.form(frame).slots
        counts = [root for root in slots if slots[root] & (STARTS | IS_PHRASE) == STARTS]
        return next((self._tables.root_name[one] for one in counts if not self._size(one)), None)

    def _size(self, root: int) -> int:
        """Roughly how many things a slot can name. One with a formula names none."""
        if root not in self._sizes:
            tables, nets, size, values = self._tables, [self._tables.entry_net[root]], 0, []
            for net in nets:
                for arc in tables.arcs_of(net):
                    kind, label = tables.arc_kind[arc], tables.arc_label[arc]
                    size += tables.arc_target[arc] - label if kind == BRANCH else 1
                    nets += [label] * (kind == CALL and label not in nets)
                    values += [self._value_of(arc)] if kind == ACCEPT else []
            is_filled_later = any(values) and not any(isinstance(one, str) for one in values)
            size = len(tables.arc_kind) if is_filled_later else size
            self._sizes[root] = 0 if any(map(_is_formula, values)) else size
        return self._sizes[root]

    def _value_of(self, accepting_arc: int) -> Any:
        value = self._tables.arc_target[accepting_arc]
        return None if value == NONE else self._tables.values[value]

    def makes(self, frame: str, key: str) -> bool:
        """Whether a value of the key is an inner frame by itself, as "coke" is a drink.

        Only the slot with the most values can be, of those that the frame requires if any. It must
        come once, and in no other frame. A frame that a phrase names needs it to be required.
        """
        form, names = self.form(frame), self._tables.root_name
        others = [one for one in self._numbers if one != frame and key in self.keys(one)]
        if not frame or others or self.keys(frame)[key]:
            return False
        roots = [root for root, flags in form.slots.items() if not flags & IS_PHRASE]
        if len(roots) == len(form.slots):
            roots = [root for root in roots if names[root] in form.required] or roots
        elif key not in form.required:
            return False
        largest = max(roots, key=self._size, default=None)
        return largest is not None and names[largest] == key != self.count_slot(frame)

    def legs(self, request: str) -> list[str]:
        """Its inner frames whose slots it has too, so that it is itself the first of them."""
        own = set(self.slots_of(request)) - set(self.slots_of(request, IS_SHARED))
        slots = {name: self.slots_of(name) for name in self.inner_names(request)}
        return [name for name in slots if slots[name] and own.issuperset(slots[name])]

    def own_roots(self, frame: str) -> dict[str, set[int]]:
        """As in `roots`, without the rules that only its inner frames list."""
        inner = {root for name in self.within(frame) for root in self.form(name).slots}
        inner -= self.form(frame).slots.keys()
        return {name: roots - inner for name, roots in self.roots[frame or None].items()}

    def is_shared(self, key: str) -> bool:
        return key in self._shared_keys

    @cached_property
    def _shared_keys(self) -> set[str]:
        """Those that a request has only to hand them to its inner frames."""
        shared = set()
        for form in self._forms:
            if self.slots_of(form.name, IS_SHARED):
                inner = {key for name in self.within(form.name) for key in self.keys(name)}
                own = set(self.slots_of(form.name)) - set(self.slots_of(form.name, IS_SHARED))
                shared |= (self.keys(form.name).keys() & inner) - own
        return shared

    def rules_with(self, value: object) -> set[int]:
        """The labels of the lists and rules that have this canonical value."""
        return self._labels_by_value.get(value, set()) if isinstance(value, str) else set()

    @cached_property
    def _labels_by_value(self) -> dict[str, set[int]]:
        labels: dict[str, set[int]] = {}
        for arc, kind in enumerate(self._tables.arc_kind):
            if kind == ACCEPT and isinstance(value := self._value_of(arc), str):
                labels.setdefault(value, set()).add(self._tables.arc_label[arc])
        return labels

    @cached_property
    def reads_other_slots(self) -> bool:
        """Whether any formula asks for the value of a slot."""
        pending = list(filter(_is_formula, self._tables.values))
        for formula in pending:
            pending += [one for one in formula if isinstance(one, list | tuple) and one]
        return any(formula[0] == "slot" for formula in pending)

    def is_harmless(self, word: str) -> bool:
        tables = self._tables
        return all(key in tables.related_words + tables.common_words for key in phrase_keys(word))

    def editing_word(self) -> str | None:
        """A word that is a whole editing phrase, if the domain has one."""
        tables = self._tables
        if EDITING not in tables.root_role:
            return None
        start = tables.net_start[tables.entry_net[tables.root_role.index(EDITING)]]
        for symbol, state in self._word_arcs(start):
            kinds = tables.arc_kind[tables.state_arcs[state] : tables.state_arcs[state + 1]]
            if ACCEPT in kinds and tables.words[symbol]:
                return tables.words[symbol]
        return None

    def _word_arcs(self, state: int) -> Iterator[tuple[int, int]]:
        """Each symbol that the state reads, with the state that it leads to."""
        tables = self._tables
        for arc in range(tables.state_arcs[state], tables.state_arcs[state + 1]):
            label, target = tables.arc_label[arc], tables.arc_target[arc]
            if tables.arc_kind[arc] == WORD:
                yield label, target
            elif tables.arc_kind[arc] == BRANCH:
                for branch in range(label, target):
                    yield tables.branch_symbol[branch], tables.branch_target[branch]

    def required(self, frame: str | None, instead: list[str] | None) -> list[str]:
        """A name in `instead` counts in the frames that list the first rule of that name."""
        if frame is None:
            return []
        form, names = self.form(frame), self._tables.root_name
        if instead is None:
            return form.required
        own = [name.removeprefix(f"{frame}.") for name in instead]
        inner = self.inner_names(frame)
        return [n for n in own if n in inner or (n in names and names.index(n) in form.slots)]

    def checked(self, names: Iterable[str]) -> list[str]:
        """An inner frame is a slot too, and its own slots may be named as `pizza.size`."""
        known = [*self._tables.root_name, *self.inner_frames]
        paths = [f"{frame}.{one}" for frame in self.inner_frames for one in self.slots_of(frame)]
        listed = [names] if isinstance(names, str) or not isinstance(names, Iterable) else [*names]
        for name in listed:
            if name not in known and name not in paths:
                advice = f"the slots are: {', '.join(dict.fromkeys(known))}"
                raise InputError(
                    f"no slot named '{name}'; {did_you_mean(str(name), known, advice)}"
                )
        return listed


@lru_cache(maxsize=8)
def schema_of(tables: Tables) -> Schema:
    """Dialogues come and go, and what a schema has worked out should outlast them."""
    return Schema(tables)


def _is_formula(value: object) -> bool:
    return isinstance(value, list | tuple) and value[0] != "listed"
