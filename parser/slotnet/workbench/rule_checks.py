"""The checks that need only the rules as they are written."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Hashable, Iterator

from slotnet.grammar.domain import Domain
from slotnet.grammar.lark_writer import written
from slotnet.grammar.rules import (
    Alias,
    Choice,
    Expression,
    Pattern,
    Phrase,
    Reference,
    Repeat,
    Rule,
    WordList,
    parts,
    walk,
)
from slotnet.grammar.terminals import is_white_space
from slotnet.words import phoenix_text, text
from slotnet.workbench.findings import Finding, warning
from slotnet.workbench.pattern_examples import fits_no_word
from slotnet.workbench.sources import entry_place, identity, reachable, used_by
from slotnet.workbench.written_frames import phrases_of, written_frames


def unused_rules(domain: Domain, rules: list[Rule]) -> Iterator[Finding]:
    reached = reachable(domain)
    users: dict[int, str] = {}
    for rule in domain.all_rules:
        for used in used_by(rule.alternatives):
            if identity(used) != identity(rule):
                users.setdefault(identity(used), rule.name)
    for rule in rules:
        if identity(rule) in reached:
            continue
        if identity(rule) in users:
            message = f"'{rule.name}' is unreachable: no frame leads to it"
            advice = f"'{users[identity(rule)]}' uses it, but is not reached either"
            yield warning(rule.place, "unreachable", message, advice)
        else:
            advice = "list it under a frame's slots, use it in a rule, or remove it"
            yield warning(rule.place, "unused", f"'{rule.name}' is unused", advice)


def idle_frames(domain: Domain) -> Iterator[Finding]:
    for frame in domain.frames.values():
        if not (frame.slots or frame.fallback or any(phrases_of(frame).values())):
            message = f"the frame '{frame.name}' can never be found"
            yield warning(frame.place, "no-match", message, "give it slots or evoked_by")


def _keys_for(domain: Domain) -> Callable[[str], list[str]]:
    return phoenix_text.phrase_keys if domain.input == "phoenix" else text.phrase_keys


def duplicates(domain: Domain, rules: list[Rule]) -> Iterator[Finding]:
    keys_of = _keys_for(domain)
    for rule in rules:
        choices = [one.items for one, _ in walk(rule.alternatives) if isinstance(one, Choice)]
        for alternatives in rule.alternatives, *choices:
            first: dict[Hashable, Expression] = {}
            for one in alternatives:
                shape = written(one) if rule.is_terminal and parts(one) else _shape(one, keys_of)
                earlier = first.setdefault(shape, one)
                if earlier is not one:
                    said = written(one) or "the empty alternative"
                    message = f"duplicate alternative in '{rule.name}': {said}"
                    advice = f"it repeats the one at {earlier.place.line}:{earlier.place.column}"
                    yield warning(one.place, "duplicate", message, advice)
        yield from _clashing_entries(rule, keys_of)


def _shape(expression: Expression, keys_of: Callable[[str], list[str]]) -> Hashable:
    """Equal for two that differ only in spelling, in where phrases are split, or in alias."""
    match expression:
        case Phrase(text=words):
            return tuple(keys_of(words))
        case Pattern(regex=regex):
            return (("pattern", regex),)
        case WordList():
            return (id(expression),)
        case Alias(item=item):
            return _shape(item, keys_of)
    inner = tuple(_shape(part, keys_of) for part in parts(expression))
    if isinstance(expression, Reference):
        return (("rule", expression.name, inner),)
    if isinstance(expression, Repeat):
        return (("repeat", expression.least, expression.most, inner),)
    if isinstance(expression, Choice) and len(inner) > 1:
        return (("choice", inner),)
    return tuple(one for shape in inner if isinstance(shape, tuple) for one in shape)


def _clashing_entries(rule: Rule, keys_of: Callable[[str], list[str]]) -> Iterator[Finding]:
    values: dict[tuple[str, ...], object] = {}
    for entries in rule.alternatives:
        if isinstance(entries, WordList):
            for phrase, value in zip(entries.phrases, entries.values, strict=True):
                earlier = values.setdefault(tuple(keys_of(phrase)), value)
                if earlier != value and isinstance(value, str):
                    message = f"duplicate entry in '{rule.name}': \"{phrase}\""
                    advice = f"it always gives '{earlier}', never '{value}'"
                    yield warning(entry_place(entries, phrase), "duplicate", message, advice)


def impossible_literals(domain: Domain, rules: list[Rule]) -> Iterator[Finding]:
    owners = [rule.alternatives for rule in rules if not rule.is_terminal]
    owners += [
        own for frame in written_frames(domain).values() for own in phrases_of(frame).values()
    ]
    literals = [one for expressions in owners for one, _ in walk(expressions)]
    # The pieces of a terminal are joined, so only its whole alternatives are literals.
    literals += [one for rule in rules if rule.is_terminal for one in rule.alternatives]
    for one in literals:
        if isinstance(one, Phrase | Pattern) and not is_white_space(one):
            cause = _why_unsaid(one, domain) if isinstance(one, Phrase) else _why_unfit(one)
            if cause:
                yield warning(one.place, "impossible", f"no input can match {written(one)}", cause)


def _why_unsaid(phrase: Phrase, domain: Domain) -> str:
    keys = _keys_for(domain)(phrase.text)
    if domain.input == "phoenix":
        marks = phoenix_text.START, phoenix_text.END
        read = [key for key in keys if key in marks or phoenix_text.is_speech(key)]
        is_whole = all(len(phoenix_text.pieces(key)) == 1 for key in read if key not in marks)
        return "" if read == keys and is_whole else "Phoenix drops or splits such a word"
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in "".join(keys)):
        return "it holds a control character"
    if any("_" in key for key in keys):
        return "nobody says an underscore: put a space, or for a rule leave out the quotes"
    return ""


def _why_unfit(pattern: Pattern) -> str:
    return "no single word fits this pattern" if fits_no_word(pattern.regex) else ""
