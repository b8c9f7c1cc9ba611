"""Gather the values of slots into word classes, which slots with like values share."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

import networkx as nx

from slotnet.learning.common_rules import NO_LANGUAGE, Probe
from slotnet.learning.forms import Form, Forms
from slotnet.learning.sentences import Sentence, Value, Words, known_phrases
from slotnet.words.text import phrase_keys

_CODE = re.compile(r"[A-Z\d]+|\w*_\w*")
_OPEN_FROM = 0.08
"""The share of values seen only once, from which a class is tried with a wildcard."""
_CLOSED_UP_TO = 0.25
"""And that up to which other rules may count on its list."""


SlotKey = tuple[str, bool]
"""A slot's name, and whether it takes a value."""


class Path(NamedTuple):
    """The name of a label, taken apart. For `origin.city` the slot is `origin`."""

    slot: str
    leaf: str
    """Empty if the slot itself holds the value."""
    has_value: bool

    @staticmethod
    def of(value: Value) -> Path:
        slot, _, leaf = value.name.partition(".")
        return Path(*((slot, leaf) if slot and leaf else (value.name, "")), bool(value.value))

    @property
    def key(self) -> SlotKey:
        return self.slot, self.has_value

    @property
    def kind(self) -> tuple[str, bool]:
        return self.leaf or self.slot, self.has_value


class Member(NamedTuple):
    """An entry or a form of a class."""

    items: tuple[str, ...]
    is_form: bool = False


@dataclass(eq=False)
class WordClass:
    paths: list[Path]
    counts: Counter[Words] = field(default_factory=Counter)
    """How often each entry is a value. Those that a form reads are no entries."""
    values: dict[Words, tuple[str, str]] = field(default_factory=dict)
    """The canonical value and the spelling of each."""
    forms: list[Form] = field(default_factory=list)
    keeps_text: bool = False
    """Whether the labels want what a form reads as it was said, and not as a typed value."""
    word_like: set[Member] = field(default_factory=set)
    """Members that are as often something else, and so need a carrier."""
    unsaid: list[str] = field(default_factory=list)
    """Values that are never said as they are spelt, and are codes or are of other classes too."""
    novelty: float = 0
    """The chance that the next value is a new one, after Good and Turing."""
    is_literal: bool = True
    """Whether values are mostly the words that say them."""

    @property
    def is_open(self) -> bool:
        return self.is_literal and self.novelty >= _OPEN_FROM

    @property
    def is_closed(self) -> bool:
        return bool(self.forms or self.counts) and self.novelty <= _CLOSED_UP_TO

    def members(self, are_word_like: bool) -> list[Member]:
        members = [*(Member(form, True) for form in self.forms), *map(Member, self.counts)]
        return [one for one in members if (one in self.word_like) == are_word_like]


class Mention(NamedTuple):
    """Words that a class reads."""

    start: int
    end: int
    word_class: WordClass
    member: Member

    @property
    def is_word_like(self) -> bool:
        return self.member in self.word_class.word_like

    @property
    def is_fair(self) -> bool:
        """Whether it would be one, had a sentence with this value not been seen."""
        return self.member.is_form or self.word_class.counts[self.member.items] > 1


def find_classes(sentences: Sequence[Sentence], language: str) -> list[WordClass]:
    said: dict[tuple[str, bool], list[tuple[Words, str, Value]]] = defaultdict(list)
    for sentence in sentences:
        for start, end, value in sentence.placed():
            one = sentence.words[start:end], sentence.said(start, end), value
            said[Path.of(value).kind].append(one)
    forms = Forms(language, {words: text for them in said.values() for words, text, _ in them})
    counts = {kind: Counter(words for words, _, _ in them) for kind, them in said.items()}
    alike: nx.Graph[tuple[str, bool]] = nx.Graph()
    alike.add_nodes_from(said)
    alike.add_edges_from(
        (a, b)
        for a, b in combinations(said, 2)
        if a[1] and b[1] and _overlap(counts[a], counts[b]) and _agree(said[a], said[b])
    )
    groups = sorted(map(sorted, nx.connected_components(alike)))
    classes = [
        _word_class([one for kind in kinds for one in said[kind]], forms) for kinds in groups
    ]
    known = known_phrases(sentences)
    for word_class in classes:
        names = [".".join(filter(None, path[:2])) for path in word_class.paths]
        _add_known(word_class, dict(pair for name in names for pair in known.get(name, {}).items()))
    _mark_unsaid(classes)
    # Any number may be a carrier, though it fills no slot.
    return classes + [WordClass([], forms=[("number",)])] * (language != NO_LANGUAGE)


def _add_known(word_class: WordClass, known: dict[Words, tuple[str, str]]) -> None:
    """A value that the corpus lists would be known without its sentence, so it is not new."""
    once = [words for words, count in word_class.counts.items() if count == 1]
    word_class.novelty *= sum(words not in known for words in once) / max(1, len(once))
    word_class.counts.update(known.keys())
    word_class.values = known | word_class.values


def _mark_unsaid(classes: list[WordClass]) -> None:
    values = [dict.fromkeys(value for value, _ in one.values.values()) for one in classes]
    owners = Counter(value for own in values for value in own)
    for one, own in zip(classes, values, strict=True):
        ids = (value for value in own if owners[value] > 1 or _CODE.fullmatch(value))
        one.unsaid = [value for value in ids if tuple(phrase_keys(value)) not in one.counts]


def _overlap(a: Counter[Words], b: Counter[Words]) -> bool:
    shared = a.keys() & b.keys()
    sizes = a.total(), b.total()
    return (
        len(shared) > 1 and sum(min(a[one] / sizes[0], b[one] / sizes[1]) for one in shared) > 0.3
    )


def _agree(a: list[tuple[Words, str, Value]], b: list[tuple[Words, str, Value]]) -> bool:
    """Whether the same words have the same value in both."""
    values = {words: value.meaning[1] for words, _, value in a}
    return all(values.get(words, value.meaning[1]) == value.meaning[1] for words, _, value in b)


def _word_class(said: list[tuple[Words, str, Value]], forms: Forms) -> WordClass:
    paths = Counter(Path.of(value) for _, _, value in said)
    found = WordClass([path for path, _ in paths.most_common()])
    counts = Counter(words for words, _, _ in said)
    literal = [words for words, text, value in said if value.meaning[1] == text.casefold()]
    computed = [(words, value.rules_at_span) for words, _, value in said if value.rules_at_span]
    found.is_literal = len(literal) >= 0.8 * len(said)
    if 2 * len(computed) > len(said):
        found.forms, read = forms.computing(dict(computed))
    else:
        found.forms, read = forms.choose(Counter(literal)) if found.is_literal else ([], set())
        found.keeps_text = any(value.frame for _, _, value in said)
    spellings = Counter((words, " ".join(value.value.split()), text) for words, text, value in said)
    for (words, value, text), _ in spellings.most_common():
        if words not in read and words not in found.values:
            found.counts[words] = counts[words]
            found.values[words] = value or text, text
    found.novelty = sum(count == 1 for count in found.counts.values()) / len(said)
    return found


def find_mentions(
    sentences: Sequence[Sentence], classes: Sequence[WordClass], language: str
) -> list[list[Mention]]:
    owners: dict[Words, list[WordClass]] = defaultdict(list)
    for one in classes:
        for words in one.counts:
            owners[words].append(one)
    beginnings = {words[:size] for words in owners for size in range(1, len(words) + 1)}

    def entries_in(words: Words) -> Iterator[Mention]:
        for start in range(len(words)):
            end = start + 1
            while end <= len(words) and (entry := words[start:end]) in beginnings:
                yield from (
                    Mention(start, end, one, Member(entry)) for one in owners.get(entry, ())
                )
                end += 1

    mentions = [list(entries_in(sentence.words)) for sentence in sentences]
    forms = {form: None for one in classes for form in one.forms}
    names = {form: f"form_{number}" for number, form in enumerate(forms)}
    probe = Probe(language, {name: " ".join(form) for form, name in names.items()})
    for form, name in names.items():
        users = [one for one in classes if form in one.forms]
        matches = probe.matches(name, [sentence.text for sentence in sentences])
        for sentence, found, slots in zip(sentences, mentions, matches, strict=True):
            for span in filter(None, (sentence.span_of(slot.start, slot.end) for slot in slots)):
                found += [Mention(*span, one, Member(form, True)) for one in users]
    return mentions


def mark_word_like(
    sentences: Sequence[Sentence],
    mentions: Sequence[list[Mention]],
    slots_of: Sequence[frozenset[SlotKey]],
) -> None:
    """`slots_of` has for each sentence the slots of its frames. Twin mentions are then dropped."""
    margins: dict[WordClass, Counter[Member]] = defaultdict(Counter)
    for sentence, found, slots in zip(sentences, mentions, slots_of, strict=True):
        paths = {(start, end): Path.of(value) for start, end, value in sentence.placed()}
        listed = [one[:2] for one in found if one[:2] in paths and one.word_class.is_closed]
        earlier = set()
        for start, end, word_class, member in found:
            is_inner = any(a <= start and end <= b and b - a > end - start for a, b in listed)
            is_in_play = any(path.key in slots for path in word_class.paths)
            # A form is judged by what those before it leave.
            if is_in_play and not is_inner and (start, end, word_class) not in earlier:
                earlier.add((start, end, word_class))
                margins[word_class][member] += (
                    1 if paths.get((start, end)) in word_class.paths else -1
                )
    for word_class, own in margins.items():
        word_class.word_like = {member for member, margin in own.items() if margin <= 0}
        if not word_class.members(are_word_like=False):
            word_class.word_like = set()
    for found in mentions:
        found[:] = {
            one[:3]: one for one in sorted(found, key=lambda one: not one.is_word_like)
        }.values()
