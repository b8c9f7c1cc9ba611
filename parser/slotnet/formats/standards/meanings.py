"""Turn the tags of a grammar into slots, by following each value back from the start rule.

A *want* says where a part of a rule's value must end up. A rule is written once for each set of
wants, so that in `from $city {out.origin = rules.city}` the cities fill the slot `origin`.
A constant is the value of a slot over the words before its tag. Where those belong to another slot,
or there are none, or a later tag may set the key again, it is an attribute instead.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from slotnet.errors import GrammarError, Place, shortened
from slotnet.formats.standards.documents import GARBAGE, JSGF
from slotnet.formats.standards.expansions import (
    NULL,
    VOID,
    Alternatives,
    Expansion,
    Repeat,
    RuleRef,
    Sequence,
    Tag,
    alternatives,
    choices_of,
    items_of,
    leaves,
    may_be_empty,
    repeat,
    rewritten,
    sequence,
)
from slotnet.formats.standards.hosting import host_attributes
from slotnet.formats.standards.linking import Grammar, LinkedRule
from slotnet.formats.standards.overwrites import ATTRIBUTE, RULE, SLOT, keys_set_twice
from slotnet.formats.standards.scripts import CURRENT, LATEST, Assignment, Lookup, Path, read_tag
from slotnet.formats.standards.slot_rules import RuleRole, Settings, SlotRules
from slotnet.limits import LOAD_STEPS

_LONGEST_PATH = 6
_STEPS_PER_LEAF = 20


class _Want(NamedTuple):
    source: Path | None
    """It leads to a part of the rule's value. For the rule's words it is `None`."""
    target: Path
    name: str
    """It names a value whose target is the frame itself. If it is empty, the rule's name does."""

    def key(self, rule: LinkedRule) -> str:
        return ".".join(self.target) or self.name or rule.name


_OPEN = _Want((), (), "")
"""Nothing has named the value yet, so each rule gives its own under its own name."""
_Wants = tuple[_Want, ...]
_Waiting = dict[tuple[str, _Want], None]
"""Each want waits for the nearest earlier use of the rule of that name."""


def meanings_of(grammar: Grammar) -> Meanings:
    """A slot that is filled twice raises a doubt, whereas the last attribute simply wins."""
    unslotted: set[str] = set()
    while not (meanings := Meanings(grammar, unslotted)).overwritten <= unslotted:
        unslotted = unslotted | meanings.overwritten
    host_attributes(meanings.rules)
    return meanings


class Meanings:
    def __init__(self, grammar: Grammar, unslotted: set[str]) -> None:
        self.warnings: dict[tuple[Place, str], None] = {}
        self.rules = SlotRules(unslotted)
        self._grammar = grammar
        self._uses: dict[tuple[str, _Wants], RuleRef] = {}
        self._unwritten: list[tuple[RuleRef, LinkedRule, _Wants]] = []
        self._optional = _optional_rules(grammar)
        size = sum(1 for rule in grammar.rules.values() for _ in leaves(rule.body))
        self._steps_left = LOAD_STEPS + _STEPS_PER_LEAF * size
        self.starts = {grammar.rules[key].name: self.use(key, (_OPEN,)) for key in grammar.starts}
        for use, rule, wants in self._unwritten:  # It grows meanwhile.
            self.rules.bodies[use.name] = _RuleWriter(self, rule, wants).body()
        self._sort_keys()

    def _sort_keys(self) -> None:
        """A key is a list if its rule is used twice. In JSGF, every tag of a rule counts too."""
        twice = keys_set_twice(self.rules, [start.name for start in self.starts.values()])
        self.lists = set(twice[RULE, RULE])
        if self._grammar.main.form == JSGF:
            own = {role.hint for role in self.rules.roles.values() if role.is_own_key}
            self.lists |= own.intersection(chain(*twice.values()))
        self.overwritten = (twice[SLOT, SLOT] | twice[SLOT, ATTRIBUTE]) - self.lists
        unlisted = self.lists & (twice[ATTRIBUTE, SLOT] | twice[ATTRIBUTE, ATTRIBUTE])
        for key in sorted(twice[SLOT, ATTRIBUTE] | unlisted):
            message = f"a value of '{key}' is lost where its tag has no words of its own"
            self.warn(self._grammar.rules[self._grammar.starts[0]].place, message)

    def name_of(self, key: str) -> str:
        return self._grammar.rules[key].name

    def use(self, key: str, wants: _Wants) -> RuleRef:
        if (key, wants) not in self._uses:
            rule = self._grammar.rules[key]
            role = RuleRole(rule.name, bool(wants), is_own_key=_OPEN in wants)
            self._uses[key, wants] = self.rules.new(role, key in self._optional)
            self._unwritten.append((self._uses[key, wants], rule, wants))
        return self._uses[key, wants]

    def warn(self, place: Place, message: str) -> None:
        self.warnings[place, message] = None

    def spend(self, rule: LinkedRule) -> None:
        self._steps_left -= 1
        if self._steps_left < 0:
            message = "the tags use the values of rules in too many ways"
            raise GrammarError(
                rule.place, message, "put each tag just after the rule that it reads"
            )


class _RuleWriter:
    def __init__(self, meanings: Meanings, rule: LinkedRule, wants: _Wants) -> None:
        self._meanings, self._rules, self._rule = meanings, meanings.rules, rule
        self._wants = wants
        self._of_every_rule: _Wants = ()
        """These wants go to each rule that is used, whether or not a tag reads it."""
        self._spoilt: set[Path] = set()
        self._settled: set[str] = set()
        """A later tag is sure to give these keys a constant, so what comes before it is dropped."""

    def body(self) -> Expansion:
        body, rule = self._rule.body, self._rule
        is_assigned = any(self._assignments.values())
        if all(want.source is None for want in self._wants) or (self._spoilt and not is_assigned):
            return self._as_words(_without_tags(body, NULL), self._wants)
        for want in self._wants:
            if want.source is None:
                self._warn_of_words(rule.place, want.key(rule))
        self._wants = tuple(want for want in self._wants if want.source is not None)
        body = rewritten(body, lambda one: NULL if self._assignments.get(one) == [] else one)
        return self._rules.choice(map(self._alternative, _by_weight(body)))

    @cached_property
    def _assignments(self) -> dict[Expansion, list[Assignment]]:
        """A value that unread script may change is not assigned at all, since it would be wrong."""
        tags = [leaf for leaf in leaves(self._rule.body) if type(leaf) is Tag]
        scripts = {tag: read_tag(tag.text, self._rule.document) for tag in tags}
        for tag, script in scripts.items():
            self._spoilt.update(script.spoilt)
            for statement in script.unread:
                self._meanings.warn(_place_in(tag, statement), f"not run: {_short(statement)}")
        return {
            tag: [one for one in script.assignments if not self._is_spoilt(one.path)]
            for tag, script in scripts.items()
        }

    def _is_spoilt(self, path: Path) -> bool:
        return any(path[:length] in self._spoilt for length in range(len(path) + 1))

    @cached_property
    def _has_properties(self) -> bool:
        return any(one.path for own in self._assignments.values() for one in own)

    def _alternative(self, expansion: Expansion) -> Expansion:
        untagged = _without_tags(expansion, VOID)
        if not any(type(leaf) is Tag for leaf in leaves(expansion)):
            return self._untagged(expansion)
        takes_all = self._rule.document.form == JSGF and _OPEN in self._wants
        self._of_every_rule = (_OPEN,) * takes_all
        tagged = self._sequence(items_of(expansion), {}, is_whole=True)[0]
        if untagged == VOID or self._has_properties or (takes_all and _has_rules(untagged)):
            return tagged
        return alternatives([self._untagged(untagged), tagged])

    def _untagged(self, expansion: Expansion) -> Expansion:
        """As in SISR, its value is that of the last rule that it uses, or else its words."""
        if _OPEN in self._wants and _has_rules(expansion):
            self._of_every_rule = (_OPEN,)
            return self._walk(expansion, {})[0]
        self._of_every_rule = ()
        words = rewritten(expansion, lambda leaf: VOID if _has_rules(leaf) else leaf)
        choices = [self._as_words(words, self._wants)]
        if _has_rules(expansion):
            choices.append(self._walk(expansion, {(LATEST, one): None for one in self._wants})[0])
        return alternatives(choices)

    def _as_words(self, expansion: Expansion, wants: _Wants) -> Expansion:
        words = self._walk(expansion, {})[0]
        keys = [want.key(self._rule) for want in wants if not want.source]
        for key in keys[1:]:
            self._warn_of_words(self._rule.place, key)
        return self._rules.slot(keys[0], words) if keys else words

    def _warn_of_words(self, place: Place, key: str) -> None:
        self._meanings.warn(place, f"'{key}' is not given, since its words fill another slot")

    def _walk(self, expansion: Expansion, waiting: _Waiting) -> tuple[Expansion, _Waiting]:
        """It goes from the end to the start, and also returns what still waits there."""
        self._meanings.spend(self._rule)
        match expansion:
            case Sequence() | Tag():
                return self._sequence(items_of(expansion), waiting)
            case Alternatives():
                walked = [self._walk(one, waiting) for one in _by_weight(expansion)]
                left = {want: None for _, own in walked for want in own}
                return self._rules.choice(one for one, _ in walked), left
            case Repeat(item, least, most):
                written, left = self._walk(item, waiting)
                return repeat(written, least, most), left if least else left | waiting
            case RuleRef(key) if expansion != GARBAGE:
                names = LATEST, self._meanings.name_of(key)
                wants = dict.fromkeys(want for name, want in waiting if name in names)
                use = self._meanings.use(key, tuple(wants) or self._of_every_rule)
                return use, {pair: None for pair in waiting if pair[0] not in names}
        return expansion, waiting

    def _sequence(
        self, items: tuple[Expansion, ...], waiting: _Waiting, is_whole: bool = False
    ) -> tuple[Expansion, _Waiting]:
        written: list[Expansion | Settings] = []
        settled = set(self._settled)
        for index in reversed(range(len(items))):
            item = items[index]
            if type(item) is Tag:
                settings, waiting = self._read(item, waiting)
                written.append(settings)
                continue
            one, left = self._walk(item, waiting)
            if index and not left.keys() <= waiting.keys() and (branches := _branches(item)):
                # A tag in a branch reads an earlier rule, so each branch gets its own copy of that.
                whole = alternatives(sequence([*items[:index], branch]) for branch in branches)
                one, waiting = self._walk(whole, waiting)
                written.append(one)
                break
            written.append(one)
            waiting = left
        self._settled = settled
        placed, unplaced = self._rules.with_settings(written[::-1], is_whole)
        for key in unplaced:
            self._warn_of_words(self._rule.place, key)
        return placed, waiting

    def _read(self, tag: Tag, waiting: _Waiting) -> tuple[Settings, _Waiting]:
        settings, waiting = Settings({}, []), dict(waiting)
        for assignment in self._assignments[tag]:
            value = assignment.value
            for want in self._passed_on(assignment.path):
                source, key = want.source or (), want.key(self._rule)
                if key in self._settled:
                    continue
                if len(source + want.target) > _LONGEST_PATH:
                    self._meanings.warn(tag.place, "the values that nest deepest are left out")
                elif not isinstance(value, Lookup):
                    settings.constants.update({} if source else {key: value})
                elif value.path is not None:
                    waiting[value.rule, want._replace(source=value.path + source)] = None
                elif value.rule == CURRENT:
                    settings.of_words.extend([] if source else [key])
                elif not source:
                    waiting[value.rule, want._replace(source=None)] = None
        self._settled.update(() if self._of_every_rule else settings.constants)
        return settings, waiting

    def _passed_on(self, path: Path) -> Iterator[_Want]:
        """These are the wants for a value that is assigned to this part of the rule's own."""
        for source, target, name in self._wants:
            assert source is not None
            shared = min(len(source), len(path))
            if source[:shared] == path[:shared]:
                yield _Want(source[shared:], target + path[shared:], name or self._rule.name)


def _optional_rules(grammar: Grammar) -> set[str]:
    """These rules may match no words."""
    optional, count = {GARBAGE.name}, 0
    while len(optional) > count:
        count = len(optional)
        for key, rule in reversed(grammar.rules.items()):
            optional.update([key] * may_be_empty(rule.body, optional))
    return optional


def _by_weight(expansion: Expansion) -> Iterable[Expansion]:
    """The heaviest comes first, since the earlier alternative wins."""
    if type(expansion) is not Alternatives or not expansion.weights:
        return choices_of(expansion)
    pairs = zip(expansion.weights, expansion.items, strict=True)
    return [item for _, item in sorted(pairs, key=lambda pair: -pair[0])]


def _branches(item: Expansion) -> list[Expansion]:
    if type(item) is Repeat:
        return [item.item, NULL] if item.most == 1 else []
    return list(_by_weight(item))


def _without_tags(expansion: Expansion, instead: Expansion) -> Expansion:
    return rewritten(expansion, lambda leaf: instead if type(leaf) is Tag else leaf)


def _has_rules(expansion: Expansion) -> bool:
    return any(type(leaf) is RuleRef and leaf != GARBAGE for leaf in leaves(expansion))


def _place_in(tag: Tag, statement: str) -> Place:
    lines = tag.text.count("\n", 0, max(0, tag.text.find(statement.partition("\n")[0])))
    return Place(tag.place.source, tag.place.line + lines, 1) if lines else tag.place


def _short(statement: str) -> str:
    return shortened(" ".join(statement.split()))
