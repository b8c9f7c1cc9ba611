"""Show a rule, try it alone, and find the rules that use a word."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from slotnet.errors import InputError, Place
from slotnet.grammar.lark_writer import written
from slotnet.grammar.recovery import statement_lines
from slotnet.grammar.rules import Expression, Pattern, Phrase, Rule, WordList, walk
from slotnet.limits import MAX_PATTERN_WORD
from slotnet.results import Parse
from slotnet.words.bounded_pattern import BoundedPattern
from slotnet.words.matchers import Stopwatch
from slotnet.words.text import loose_key, phrase_keys
from slotnet.workbench.bench import Bench
from slotnet.workbench.sources import entry_place, identity, used_by
from slotnet.workbench.written_frames import phrases_of

_SHOWN_ENTRIES = 8
_MOST_LOCATED = 40


@dataclass
class Excerpt:
    place: Place
    text: str


@dataclass
class ShownRule:
    name: str
    excerpts: list[Excerpt]
    """Its definition, then what `%extend` and word lists add."""
    used_by: list[str]
    slot_of: list[str]


@dataclass
class Use:
    rule: str
    place: Place
    phrase: str


def show_rule(bench: Bench, name: str) -> list[ShownRule]:
    """Each rule of that name, or else the frame."""
    if name in bench.frames and name not in bench.rules:
        holders = [one.name for one in bench.frames.values() if name in one.inner]
        return [ShownRule(name, [yaml_entry(bench.frames[name].place)], [], holders)]
    if name not in bench.rules:
        bench.rule(name)
    distinct = {identity(rule): rule for rule in reversed(bench.rules[name])}
    return [_shown(bench, rule) for rule in reversed(distinct.values())]


def _shown(bench: Bench, rule: Rule) -> ShownRule:
    excerpts = [statement_at(rule.place)]
    for alternative in rule.alternatives:
        if not isinstance(alternative, WordList):
            excerpts.append(statement_at(alternative.place))
        elif alternative.phrases:
            more = len(alternative.phrases) - _SHOWN_ENTRIES
            entries = alternative.phrases[:_SHOWN_ENTRIES] + [f"and {more:,} more"] * (more > 0)
            excerpts.append(Excerpt(alternative.place, ", ".join(entries)))
    users = [
        other.name
        for other in bench.domain.all_rules
        if identity(rule) in map(identity, used_by(other.alternatives))
    ]
    users += [
        owner
        for owner, phrases in _frame_phrases(bench)
        if identity(rule) in map(identity, used_by(phrases))
    ]
    frames = [
        frame.name
        for frame in bench.frames.values()
        if identity(rule) in map(identity, frame.slots + frame.fallback)
    ]
    distinct = {one.place[:2]: one for one in excerpts}
    return ShownRule(rule.name, list(distinct.values()), list(dict.fromkeys(users)), frames)


def _frame_phrases(bench: Bench) -> list[tuple[str, list[Expression]]]:
    frames = bench.frames.values()
    return [(f"{key} of {one.name}", own) for one in frames for key, own in phrases_of(one).items()]


def yaml_entry(place: Place) -> Excerpt:
    """A key's line, and those that are indented under it."""
    first, *rest = place.source.text.split("\n")[place.line - 1 :]
    under = takewhile(lambda line: not line[: place.column].strip(), rest)
    return Excerpt(Place(place.source, place.line, 1), "\n".join([first, *under]).rstrip())


def statement_at(place: Place) -> Excerpt:
    """The statement of a grammar that holds a place, with the comment above it."""
    lines = place.source.text.split("\n")
    start, end = statement_lines(lines, place.line - 1)
    first = start
    while first and lines[first - 1].lstrip().startswith(("//", "#")):
        first -= 1
    while end > start + 1 and lines[end - 1].lstrip()[:1] in "/#":
        if not re.match(r"\s*($|//|#)", lines[end - 1]):
            break
        end -= 1
    return Excerpt(Place(place.source, start + 1, 1), "\n".join(lines[first:end]))


def try_rule(bench: Bench, name: str, text: str, *, now: Any = None) -> Parse:
    """The text parsed as if the rule were the only slot."""
    return bench.alone(bench.rule(name)).parse(text, now=now)


def uses(bench: Bench, words: str) -> list[Use]:
    """The phrases and list entries that hold the words, and the patterns that fit them."""
    spellings = bench.domain.spellings()

    def spelt(phrase: str) -> str:
        return f" {' '.join(spellings.get(key) or loose_key(key) for key in phrase_keys(phrase))} "

    wanted = spelt(words)
    if wanted.isspace():
        raise InputError("name a word to look for")
    domain = bench.domain
    owners: list[tuple[str, list[Expression]]] = [
        *{identity(rule): (rule.name, rule.alternatives) for rule in domain.all_rules}.values(),
        *_frame_phrases(bench),
        *((key, getattr(domain, key)) for key in ("fillers", "editing", "separators")),
    ]
    found = []
    stopwatch = Stopwatch()
    for owner, expressions in owners:
        for one, _ in walk(expressions):
            if isinstance(one, WordList):
                fitting = [phrase for phrase in one.phrases if wanted in spelt(phrase)]
                found += [Use(owner, entry_place(one, p), p) for p in fitting[:_MOST_LOCATED]]
                found += [Use(owner, one.place, p) for p in fitting[_MOST_LOCATED:]]
            elif (isinstance(one, Phrase) and wanted in spelt(one.text)) or (
                isinstance(one, Pattern)
                and len(words) <= MAX_PATTERN_WORD
                and BoundedPattern(one.regex, stopwatch=stopwatch).fullmatch(words)
            ):
                found.append(Use(owner, one.place, written(one)))
    return list({(use.rule, use.place[:2], use.phrase): use for use in found}.values())
