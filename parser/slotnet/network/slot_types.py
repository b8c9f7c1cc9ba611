"""Work out from the nets what each slot can give: the types of its value, or its named parts.

This follows, for all paths at once, what `derivation/` does for the tree of one.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple

from slotnet.network.forms import IS_PHRASE, IS_SHARED, Form
from slotnet.network.rule_phrases import forms_of
from slotnet.network.shapes import Shapes
from slotnet.network.tables import COLLAPSING, FILLER, KEPT, LEAF, NONE, SPLICED, Tables
from slotnet.network.tallies import (
    CANONICAL,
    ONLY_UNSAID,
    Ending,
    Net,
    Solver,
    Tallies,
    Tally,
    either,
    merged,
    tallies_of,
)
from slotnet.values import value_types
from slotnet.values.value_types import ANY, NULL, TEXT, UNSAID, Type, Types

Endings = frozenset[Ending]
_Names = frozenset[tuple[str, str]]

# The keys of a tally of what a match holds. Any other is a name.
_WORDS = 0  # Words that no canonical value stands for.
_BESIDE = 1  # Words outside every part that has a value.
_PART = 2  # Named parts.
_CANONICAL = 3
_VALUE = 4
_FORMULA = 5

_ONE, _SEVERAL = frozenset({Type("one")}), frozenset({Type("several")})
_FAILED = frozenset({Type("failed")})
"""The value of a part whose formula can only fail."""
_NOTHING_HELD = tallies_of({})
_A_WORD = tallies_of({_WORDS: _SEVERAL, _BESIDE: _SEVERAL})


class Holding(NamedTuple):
    """What a key may hold: a value, or else a dict of parts."""

    types: Types
    parts: dict[str, Endings]
    required: list[str]
    """The parts that every such dict has."""


class SlotTypes:
    """It looks only at the nets that it is asked about. `spend` is told of each step."""

    def __init__(self, tables: Tables, spend: Callable[[int], None] = lambda steps: None) -> None:
        self.tables = tables
        self.forms = [Form(**fields) for fields in tables.forms]
        self.shapes = Shapes(tables, self.forms)
        self.collapsed: set[str] = set()
        """The names so far that may stand in the place of a `?rule`."""
        self._spend = spend
        self._nets: dict[int, Net] = {}
        self._texts: dict[Ending, Types] = {}
        self._solver = Solver()

    def keys(self, form: Form, only_shared: bool = False) -> dict[str, Endings]:
        """Each key that the frame's own slots can give it."""
        keys: dict[str, Endings] = {}
        for root, flags in form.slots.items():
            if not flags & IS_PHRASE and (flags & IS_SHARED or not only_shared):
                for net in self.tables.entry_net[root], self.tables.root_answer[root]:
                    for name, endings in _named(self._ask(self._named_parts, net, True)).items():
                        keys[name] = keys.get(name, frozenset()) | endings
        return keys

    def holding(self, endings: Endings) -> Holding:
        types: set[Type] = set()
        dicts = []
        for ending in sorted(endings):
            parts = self._parts_of(ending)
            if parts is None or UNSAID in parts.get(_PART, ONLY_UNSAID):
                types |= self._slot_value(ending)
            gives_way = self.tables.label_style[ending.label] & SPLICED
            if parts and not gives_way:
                dicts.append(parts)
        found = merged(dicts) if dicts else {}
        required = [key for key in found if type(key) is str and UNSAID not in found[key]]
        return Holding(frozenset(types), _named({None: found}), required)

    def _ask(self, *task: Any) -> Tallies:
        return self._solver.results([task])[0]

    def _net(self, number: int) -> Net:
        if number not in self._nets:
            self._nets[number] = Net(self.tables, number)
        return self._nets[number]

    def _follow(
        self, number: int, task: Callable[[int], tuple[Any, ...]], *how: Any
    ) -> dict[Ending, Tallies]:
        """`task` is that which tells what a callee adds. A match of no words adds nothing."""
        net = self._net(number)
        empty = self._solver.results([(self._empty, callee) for callee in net.callees])
        added = list(map(either, self._solver.results(list(map(task, net.callees))), empty))
        self._spend(net.size * max(map(len, added), default=1))
        return net.follow(dict(zip(net.callees, added, strict=True)), *how)

    def _empty(self, number: int) -> Tallies:
        """It has a tally if the net may match no words."""
        net = self._net(number)
        added = self._solver.results([(self._empty, callee) for callee in net.callees])
        found = net.follow(dict(zip(net.callees, added, strict=True)), _several, {})
        return _NOTHING_HELD if any(found.values()) else {}

    def _is_node(self, ending: Ending, is_in_formula: bool) -> bool:
        style = self.tables.label_style[ending.label]
        is_kept = style & (LEAF | KEPT if is_in_formula else LEAF)
        return bool(ending.value != NONE or is_kept or not style & SPLICED)

    # Named parts

    def _inner_parts(self, net: int) -> dict[Ending, Tallies]:
        def task(callee: int) -> tuple[Any, ...]:
            return self._named_parts, callee, False

        styles = self.tables.label_style
        ends = {
            one: one.value != NONE or styles[one.label] & LEAF for one in self._net(net).endings
        }
        found = {} if all(ends.values()) else self._follow(net, task, _all_parts)
        return {one: _NOTHING_HELD if ends[one] else found.get(one, {}) for one in ends}

    def _parts_of(self, ending: Ending) -> Tally | None:
        found = self._inner_parts(ending.net)[ending]
        return merged(found.values()) if found else None

    def _named_parts(self, net: int, is_slot: bool) -> Tallies:
        """What a match of the net adds to the parts around it: the endings under each name."""
        found: list[Tally] = []
        for ending, inner in self._inner_parts(net).items():
            style = self.tables.label_style[ending.label]
            itself: Tally = {self.tables.label_name[ending.label]: frozenset({ending}), _PART: _ONE}
            for parts in [merged(inner.values())] if inner else []:
                counts = parts.get(_PART, ONLY_UNSAID)
                if style & SPLICED:
                    found += [parts, itself] if is_slot and UNSAID in counts else [parts]
                elif style & COLLAPSING and counts >= _ONE:
                    self.collapsed.update(_named(inner))
                    found += [parts | {_PART: _ONE}] + [itself] * (counts != _ONE)
                else:
                    found.append(itself)
        return {None: merged(found)} if found else {}

    # Values

    def _slot_value(self, ending: Ending) -> Types:
        """Any value that a formula had a hand in may be refused, and so be null."""
        if ending.value != NONE:
            types = self._value(ending) | ({NULL} if self._holds_formula(ending) else set())
            return value_types.resolved_types(TEXT if one == UNSAID else one for one in types)
        found: set[Type] = set()
        is_leaf = self.tables.label_style[ending.label] & LEAF != 0
        for held in self._contents(ending.net, False).get(ending, {}).values():
            if is_leaf or UNSAID in held.get(_PART, ONLY_UNSAID):
                if _FORMULA in held:
                    found |= _value_or_text(held, is_leaf) | {NULL}
                if UNSAID in held.get(_FORMULA, ONLY_UNSAID):
                    found |= _text(held, is_leaf)
        return value_types.resolved_types(found)

    def _holds_formula(self, ending: Ending) -> bool:
        tasks = [(self._formulas, callee) for callee in self._net(ending.net).callees]
        return ending.value >= 0 or any(self._solver.results(tasks))

    def _formulas(self, net: int) -> Tallies:
        """It has a tally if a match of the net may hold a formula."""
        return _NOTHING_HELD if any(map(self._holds_formula, self._net(net).endings)) else {}

    def _value(self, ending: Ending) -> Types:
        """That of an ending with a formula or canonical values."""
        if ending.value == CANONICAL:
            return frozenset(self._net(ending.net).endings[ending])
        if not value_types.names_in(self.tables.values[ending.value]):
            return self._formula_types(ending, {})
        return _all_under(_VALUE, self._ask(self._worked_out, ending))

    def _worked_out(self, ending: Ending) -> Tallies:
        formula = self.tables.values[ending.value]
        names = frozenset(value_types.names_in(formula))
        slots: Tally = {
            (kind, path): _all_under(_VALUE, self._ask(self._other_slot, path))
            for kind, path in names
            if kind == "slot"
        }
        types: set[Type] = set()
        for parts in self._inner_values(ending.net, names).get(ending, {}).values():
            types |= self._formula_types(ending, parts | slots)
        return {None: {_VALUE: frozenset(types)}} if types else {}

    def _formula_types(self, ending: Ending, known: Tally) -> Types:
        def look_up(kind: str, name: str) -> Types:
            if kind == "forms" and ending not in self._texts:
                forms = forms_of(self.tables, ending) or []
                self._texts[ending] = frozenset(Type("text", one) for one in forms) or ONLY_UNSAID
            return self._texts[ending] if kind == "forms" else known.get((kind, name), ONLY_UNSAID)

        return value_types.formula_types(self.tables.values[ending.value], look_up, self._spend)

    def _other_slot(self, path: str) -> Tallies:
        """A value in the context is taken to have the type of the slot of its name."""
        first, *rest = path.split(".")
        is_slot = any(first in keys for keys in self.shapes.keys)
        if not is_slot or not {*self.tables.label_name}.issuperset(rest):
            return {None: {_VALUE: frozenset({ANY, UNSAID})}}
        endings = _all_of(self.keys(form).get(first, frozenset()) for form in self.forms)
        for name in rest:
            inner = [_named(self._inner_parts(one.net)[one]) for one in endings]
            endings = _all_of(one.get(name, frozenset()) for one in inner)
        return {None: {_VALUE: self.holding(endings).types - {NULL} | ONLY_UNSAID}}

    def _contents(self, net: int, is_in_formula: bool) -> dict[Ending, Tallies]:
        def task(callee: int) -> tuple[Any, ...]:
            return self._added_contents, callee, is_in_formula

        is_valued = all(one.value != NONE for one in self._net(net).endings)
        return {} if is_valued else self._follow(net, task, _several, _A_WORD)

    def _added_contents(self, net: int, is_in_formula: bool) -> Tallies:
        """What a match of the net adds to the words and the values of the match around it."""
        found: list[Tally] = []
        inner = self._contents(net, is_in_formula)
        for ending in self._net(net).endings:
            style = self.tables.label_style[ending.label]
            part: Tally = {} if style & SPLICED else {_PART: _ONE}
            if style & FILLER:
                found.append({})
            elif ending.value == CANONICAL:
                values = self._value(ending)
                part |= {_FORMULA: _SEVERAL | ONLY_UNSAID} if self._holds_formula(ending) else {}
                found.append(part | {_CANONICAL: values, _VALUE: values})
            elif ending.value != NONE:
                found += _as_node(
                    part | {_CANONICAL: _SEVERAL, _FORMULA: _SEVERAL}, self._value(ending)
                )
            elif not self._is_node(ending, is_in_formula):
                found += inner.get(ending, {}).values()
            else:
                for held in inner.get(ending, {}).values():
                    kept = {key: held[key] for key in (_WORDS, _CANONICAL, _FORMULA) if key in held}
                    found += _as_node(part | kept, _inherited(held, style & LEAF != 0))
        return tallies_of(*found)

    # The parts that a formula names

    def _inner_values(self, net: int, names: _Names) -> dict[Ending, Tallies]:
        callees = self._net(net).callees
        known = self._solver.results([(self._rule_names, callee) for callee in callees])
        shown = {callee: _named(one) for callee, one in zip(callees, known, strict=True)}

        def task(callee: int) -> tuple[Any, ...]:
            wanted = [one for one in names if one[0] != "slot" and one[1] in shown[callee]]
            return self._added_values, callee, frozenset(wanted)

        return self._follow(net, task, _first_or_sum)

    def _rule_names(self, net: int) -> Tallies:
        """The keys are those by which a formula may know a match of the net, or a part of one."""
        endings = self._net(net).endings
        names: set[Hashable] = {
            name for one in endings for name in self.tables.label_rules[one.label]
        }
        names |= {"" for one in endings if one.value != NONE}
        if any(one.value == NONE for one in endings):
            tasks = [(self._rule_names, callee) for callee in self._net(net).callees]
            names.update(*map(_named, self._solver.results(tasks)))
        return {None: dict.fromkeys(names, ONLY_UNSAID)}

    def _added_values(self, net: int, names: _Names) -> Tallies:
        """The types that a match of the net gives each of the names."""
        if not names:
            return _NOTHING_HELD
        endings = self._net(net).endings
        inner = self._inner_values(net, names) if any(e.value == NONE for e in endings) else {}
        found: Tallies = {}
        for ending in endings:
            own = self._own_values(ending, names)
            within = inner.get(ending, {}) if ending.value == NONE else _NOTHING_HELD
            if self.tables.label_style[ending.label] & FILLER:
                own, within = {}, _NOTHING_HELD
            if all(own.values()):
                found = either(found, tallies_of(*[one | own for one in within.values()]))
        return found

    def _own_values(self, ending: Ending, names: _Names) -> Tally:
        rules = self.tables.label_rules[ending.label] if self._is_node(ending, True) else []
        own: Tally = {
            one: self._value(ending) for one in names if not one[1] and ending.value != NONE
        }
        named = [one for one in names if one[1] in rules]
        if not named:
            return own
        if ending.value != NONE:
            types = frozenset(TEXT if one == UNSAID else one for one in self._value(ending))
        else:
            is_leaf = self.tables.label_style[ending.label] & LEAF != 0
            contents = self._contents(ending.net, True).get(ending, {}).values()
            types = _all_of(_value_or_text(held, is_leaf) for held in contents)
        return own | dict.fromkeys(named, types)


def _all_of(sets: Iterable[frozenset[Any]]) -> frozenset[Any]:
    return frozenset().union(*sets)


def _all_under(key: Hashable, found: Tallies) -> Types:
    return _all_of(tally[key] for tally in found.values())


def _named(found: Tallies) -> dict[str, Endings]:
    tally = merged(found.values()) if found else {}
    return {key: tally[key] - ONLY_UNSAID for key in tally if type(key) is str}


def _all_parts(key: Hashable, first: Endings, second: Endings) -> frozenset[Any]:
    return _SEVERAL if key == _PART else first | second


def _several(key: Hashable, first: Types, second: Types) -> Types:
    return _SEVERAL


def _first_or_sum(key: tuple[str, str], first: Types, second: Types) -> Types:
    return value_types.call_types("+", first, second) if key[0] == "sum" else first


def _as_node(held: Tally, value: Types) -> list[Tally]:
    """The tallies of a part that has this value. Where it has none, any words of it are beside."""
    value = value or _FAILED
    found = [held | {_VALUE: value - ONLY_UNSAID}] if value - ONLY_UNSAID else []
    return found + [held | {_BESIDE: _SEVERAL | ONLY_UNSAID}] * (UNSAID in value)


def _inherited(held: Tally, is_leaf: bool) -> Types:
    """The value of the only part that has one. In a leaf, that must have all the words."""
    values = held.get(_VALUE, ONLY_UNSAID)
    values = values - _SEVERAL | ONLY_UNSAID if values >= _SEVERAL else values
    hindrance = held.get(_BESIDE if is_leaf else _PART, ONLY_UNSAID)
    if hindrance == _SEVERAL:
        return ONLY_UNSAID
    return values | ONLY_UNSAID if hindrance >= _SEVERAL else values


def _text(held: Tally, is_leaf: bool) -> Types:
    values = held.get(_CANONICAL, ONLY_UNSAID)
    is_open = values & (_SEVERAL | ONLY_UNSAID) or (is_leaf and _WORDS in held)
    return values - _SEVERAL - ONLY_UNSAID | {TEXT} if is_open else values


def _value_or_text(held: Tally, is_leaf: bool) -> Types:
    values = _inherited(held, is_leaf) - _FAILED
    return values - ONLY_UNSAID | _text(held, is_leaf) if UNSAID in values else values
