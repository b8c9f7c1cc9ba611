"""Find the rules of a domain that an addition could go into, and make each candidate."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from slotnet.grammar.domain import Domain
from slotnet.grammar.lark_writer import quoted, written
from slotnet.grammar.rules import (
    Expression,
    Pattern,
    Phrase,
    Reference,
    Rule,
    Sequence,
    WordList,
    is_condition,
    is_optional,
    parts,
)
from slotnet.learning.edits import Edits, home_of
from slotnet.learning.nested.aligning import are_alike
from slotnet.support.bundled import GRAMMARS, path_within
from slotnet.words.text import phrase_keys

ENTRY, SYNONYM, CARRIER, CUE = "entry", "synonym", "carrier", "evoking phrase"
_MOST_TARGETS = 3


class Change(NamedTuple):
    kind: str
    phrase: str
    target: str
    """The list, rule or frame that it goes into."""
    make: Callable[[Edits], None]
    value: str | None = None
    """The value that the phrase is to give, if that is not the phrase itself."""

    def __str__(self) -> str:
        if self.kind == SYNONYM:
            return f'synonym "{self.phrase}" for "{self.value}" in {self.target}'
        said = f', said as "{self.phrase}",' if self.value else ""
        return f'{self.kind} "{self.value or self.phrase}"{said} in {self.target}'


def _inside(
    expressions: Iterable[Expression], conditions: Iterable[str] = ()
) -> Iterator[Expression]:
    """These and all within them. Of conditions, only those that are named are looked into."""
    for one in expressions:
        yield one
        if not is_condition(one) or getattr(one, "name", "") in conditions:
            yield from _inside(parts(one), conditions)


def _used(expressions: Iterable[Expression], conditions: Iterable[str] = ()) -> list[Rule]:
    rules = (one.rule for one in _inside(expressions, conditions) if isinstance(one, Reference))
    return list(dict.fromkeys(rule for rule in rules if rule and not rule.is_condition))


def _reach(rules: Iterable[Rule]) -> list[Rule]:
    """These, and those that they read words with, the nearest first. Common rules are left out."""
    reached = list(rules)
    for rule in reached:
        reached += [
            one for one in _used(rule.alternatives) if one not in reached and _is_open_to_edits(one)
        ]
    return reached


def _is_open_to_edits(rule: Rule) -> bool:
    is_common = path_within(GRAMMARS / "common", home_of(rule)[0]) is not None
    return not (is_common or rule.is_primitive or rule.parameters)


def _has_phrases(rule: Rule) -> bool:
    """Whether some alternative is only words, so that one more would be at home."""
    return _is_open_to_edits(rule) and any(
        not any(isinstance(part, Reference | Pattern | WordList) for part in _inside([one]))
        for one in rule.alternatives
    )


def _alternative(kind: str, rule: Rule, phrase: str) -> Change:
    make = partial(Edits.add_alternative, rule=rule, alternative=quoted(phrase))
    return Change(kind, phrase, rule.name, make)


def _entry(rule: Rule, entries: WordList | None, value: str, said: str) -> Change:
    synonym = said if phrase_keys(value) != phrase_keys(said) else None
    if entries is not None:
        make = partial(Edits.add_entry, entries=entries, value=value, synonym=synonym)
        return Change(ENTRY, said, str(entries.name), make, synonym and value)
    if synonym is None:
        return _alternative(ENTRY, rule, said)
    make = partial(Edits.add_listed, rule=rule, value=value, synonym=synonym)
    return Change(ENTRY, said, rule.name, make, value)


def _values_in(rule: Rule) -> Iterator[str]:
    """Each value that the rule's own lists and phrases give."""
    for one in rule.alternatives:
        if isinstance(one, WordList):
            yield from (value for value in one.values if isinstance(value, str))
        elif isinstance(one, Phrase):
            yield one.text


def _says(value: str, known: str, is_canonical: bool) -> bool:
    ours, theirs = phrase_keys(value), phrase_keys(known)
    if is_canonical or len(ours) != len(theirs):
        return value.casefold() == known.casefold()
    return bool(ours) and all(map(are_alike, ours, theirs))


def words_of(domain: Domain) -> set[str]:
    """The words that the domain's rules and frames spell out, without those of its lists."""
    frames = [*domain.frames.values(), *domain.nested.values()]
    slots = _reach(dict.fromkeys(slot for frame in frames for slot in frame.slots))
    expressions = [one for rule in slots for one in rule.alternatives]
    expressions += [one for frame in frames for one in frame.evoked_by]
    phrases = (one.text for one in _inside(expressions) if isinstance(one, Phrase))
    return {word for phrase in phrases for word in phrase_keys(phrase)}


class Targets:
    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        frames = domain.frames.values()
        self._slots = list(
            dict.fromkeys(one for frame in frames for one in frame.slots + frame.fallback)
        )
        self._added: dict[str, list[str]] = defaultdict(list)
        """By list or rule: the values of the entries that were accepted so far."""

    def note(self, changes: Iterable[Change]) -> None:
        """Later phrases may be synonyms for the values of these."""
        for change in changes:
            if change.kind == ENTRY:
                self._added[change.target].append(change.value or change.phrase)

    def _holders(self, label: str) -> list[tuple[Rule, Rule]]:
        """Each slot that can give the label, with the rule that holds its value there."""
        name_of = self._domain.reported_name
        while "." in label and label.partition(".")[0] in self._domain.nested:
            label = label.partition(".")[2]
        first, last = label.partition(".")[0], label.rpartition(".")[2]
        named = [one for one in self._slots if name_of(one) in (first, label)]
        nameless = [one for one in self._slots if one.is_spliced or "?" in one.modifiers]
        groups = [
            one for one in nameless if any(name_of(r) in (first, label) for r in _reach([one]))
        ]
        return [
            (slot, rule)
            for slot in named + groups
            for rule in _reach([slot])
            if name_of(rule) in (last, label)
        ]

    def _below(self, label: str) -> list[Rule]:
        return _reach(dict.fromkeys(holder for _, holder in self._holders(label)))

    def knows(self, label: str, said: str) -> bool:
        """Whether a list or a phrase below the label has these words already."""
        keys = phrase_keys(said)
        for one in _inside(one for rule in self._below(label) for one in rule.alternatives):
            phrases = (
                one.phrases
                if isinstance(one, WordList)
                else [one.text]
                if isinstance(one, Phrase)
                else []
            )
            if any(phrase_keys(phrase) == keys for phrase in phrases):
                return True
        return False

    def entries(self, label: str, value: str, said: str, is_canonical: bool) -> list[Change]:
        """`value` is empty for a slot that has none. Unless it `is_canonical`, it is only the words
        of a label, and those may be another form of a value that the domain has."""
        below, values = self._below(label), self._domain.values
        changes = [
            _alternative(ENTRY, rule, said)._replace(kind=SYNONYM, value=values[rule])
            for rule in below
            if rule in values and _says(value, values[rule], is_canonical)
        ]
        new = []
        for rule in below:
            lists = (one for one in rule.alternatives if isinstance(one, WordList) and one.name)
            entries = next(lists, None)
            if entries is None and (rule in values or not _has_phrases(rule)):
                continue
            own = [*_values_in(rule), *self._added[str(entries.name) if entries else rule.name]]
            known = next((one for one in own if _says(value, one, is_canonical)), None)
            change = _entry(rule, entries, known or value or said, said)
            if known and change.value:
                changes.append(change._replace(kind=SYNONYM))
            else:
                new.append((entries is None, change))
        # Synonyms of known values come first, and then word lists before rules.
        new.sort(key=lambda one: one[0])
        return [*changes, *(change for _, change in new)][:_MOST_TARGETS]

    def carriers(self, label: str, phrase: str) -> list[Change]:
        """For words that come before the value: in a rule for such words, or in the slot's own."""
        in_helpers: dict[Rule, Change] = {}
        in_slots: dict[tuple[Rule, str], Change] = {}
        for slot, holder in self._holders(label):
            for before, (item, *after) in self._ways(slot, holder):
                for rule in filter(_has_phrases, _used(before, ["preceded_by"])):
                    if rule.is_spliced:
                        in_helpers[rule] = _alternative(CARRIER, rule, phrase)
                if is_optional(item):  # The carrier would lead up to nothing.
                    continue
                words = quoted(phrase)
                if slot is holder and not any(isinstance(one, Phrase) for one in _inside(before)):
                    words = f"preceded_by{{{words}}}"
                text = " ".join([words, *map(written, [item, *after])])
                make = partial(
                    Edits.add_alternative, rule=slot, alternative=text, uses=_used([item, *after])
                )
                in_slots.setdefault((slot, text), Change(CARRIER, phrase, slot.name, make))
        return [*list(in_helpers.values())[:_MOST_TARGETS], *list(in_slots.values())[:2]]

    def _ways(
        self, slot: Rule, holder: Rule, depth: int = 0
    ) -> Iterator[tuple[list[Expression], list[Expression]]]:
        """Each alternative is split before the value's item, and loses its later conditions."""
        for alternative in slot.alternatives:
            items: list[Expression] = [alternative]
            if isinstance(alternative, Sequence):
                items = alternative.items
            for at, item in enumerate(items):
                below = _reach(_used([item]))
                if holder in below or (slot is holder and any(map(self._is_value, below))):
                    yield items[:at], [one for one in items[at:] if not is_condition(one)]
                    if len(items) == 1 and below[0].is_spliced and depth < 2:
                        yield from (
                            (before, [item])
                            for before, _ in self._ways(below[0], holder, depth + 1)
                        )
                    break

    def _is_value(self, rule: Rule) -> bool:
        has_list = any(isinstance(one, WordList) for one in rule.alternatives)
        return has_list or rule.is_wildcard or not rule.is_spliced or rule in self._domain.values

    def cues(self, frame: str, phrase: str) -> list[Change]:
        if frame not in self._domain.frames or self._domain.ranking == "words":
            return []
        rules = filter(_has_phrases, _reach(_used(self._domain.frames[frame].evoked_by))[:6])
        listed = Change(CUE, phrase, frame, partial(Edits.add_cue, frame=frame, phrase=phrase))
        return [*[_alternative(CUE, rule, phrase) for rule in rules][:2], listed]
