"""How far a net got that did not match."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from slotnet.chart.layout import TESTED
from slotnet.errors import Place
from slotnet.grammar.lark_writer import written, written_pattern
from slotnet.grammar.rules import Pattern, Phrase, Rule, WordList, walk
from slotnet.support.bundled import GRAMMARS, path_within
from slotnet.workbench.inspection import Inspector
from slotnet.workbench.nets import Nets
from slotnet.workbench.runs import Log, Run
from slotnet.workbench.spans import Sentence, Stretch
from slotnet.workbench.tracing import MOST_STARTS

_MOST_WAIVERS = 300
_MOST_WORDS_BEFORE = 8
_MOST_EXPECTED_WORDS = 50


@dataclass
class Expected:
    rule: str
    place: Place
    words: list[str]
    """The first fifty."""
    count: int


@dataclass
class Obstacle:
    """A condition without which the net would match."""

    words: Stretch
    condition: str
    rule: str
    place: Place


@dataclass
class Attempt:
    rule: str
    place: Place
    matches: list[Stretch]
    """Its longest match from each word. The rest is about the furthest try, if there are none."""
    read: Stretch | None = None
    stopped_at: Stretch | None = None
    """`None` at the end of the sentence, and if it read nothing."""
    is_unknown: bool = False
    """Whether no rule that a frame reaches has the word that stopped it."""
    expected: list[Expected] | None = None
    obstacles: list[Obstacle] | None = None


def attempt(nets: Nets, net: int, text: str, options: dict[str, Any]) -> Attempt:
    inspector = Inspector(nets.parser)
    inspector.read(text, **options)
    sentence = Sentence(text, inspector.words())
    count = len(sentence.words)
    logs = [Log(nets, inspector, net, start) for start in range(min(count, MOST_STARTS) or 1)]
    matches = [sentence.between(log.top.start, log.ends[-1]) for log in logs if log.ends]
    result = Attempt(nets.name(net), nets.builder.rules[net].place, matches)
    if matches:
        return result

    # Of tries that get as far, the likeliest stops at a word that nothing explains.
    taken = {word for _, hit in inspector.ranked[0].taken for word in range(hit.start, hit.end)}
    best = max(
        logs,
        key=lambda log: (
            log.top.reach - log.top.start,
            _stops_at_unknown(log, sentence),
            log.top.reach not in taken,
        ),
    )
    stopped(result, nets, sentence, best)
    result.obstacles = _obstacles(nets, inspector, sentence, logs)
    if result.is_unknown and result.read:  # Then what happened elsewhere is beside the point.
        read = result.read
        result.obstacles = [
            one
            for one in result.obstacles
            if one.words.start < read.end and read.start < one.words.end
        ]
    return result


def attempt_at(
    nets: Nets, inspector: Inspector, sentence: Sentence, net: int, position: int
) -> Attempt | None:
    """The longest try that came to this word and failed, or that a condition kept from it."""
    starts = range(max(0, position - _MOST_WORDS_BEFORE), position + 1)
    logs = [Log(nets, inspector, net, start) for start in starts]
    logs = [log for log in logs if log.top.reach >= position]
    word = sentence.whole_word(position)
    result = Attempt(nets.name(net), nets.builder.rules[net].place, [])
    obstacles = _obstacles(nets, inspector, sentence, logs)
    result.obstacles = [one for one in obstacles if one.words.start <= word.start < one.words.end]
    # A net that has matched up to the word did not need it.
    failed = [
        log
        for log in logs
        if log.top.reach > log.top.start and max(log.ends, default=-1) < position
    ]
    if failed:
        stopped(result, nets, sentence, max(failed, key=lambda log: log.top.reach - log.top.start))
    return result if result.expected or result.obstacles else None


def stopped(result: Attempt, nets: Nets, sentence: Sentence, log: Log) -> None:
    """Fill in how far a try got, and what could have come there."""
    start, reach = log.top.start, log.top.reach
    if reach > start:
        result.read = sentence.between(start, reach)
        is_at_end = reach == len(sentence.words)
        result.stopped_at = None if is_at_end else sentence.whole_word(reach)
        result.is_unknown = _stops_at_unknown(log, sentence)
    result.expected = _expected(nets, log)


def _stops_at_unknown(log: Log, sentence: Sentence) -> bool:
    reach = log.top.reach
    return log.top.start < reach < len(sentence.words) and not sentence.words[reach].symbols


def _expected(nets: Nets, log: Log) -> list[Expected]:
    """By rule: the domain's own first, then those under way, then those with the most words."""
    position = log.top.reach
    by_rule: dict[Rule, tuple[bool, set[str]]] = {}
    for run in log.runs.values():
        words = log.expected_words(run, position)
        if words:
            owner = _outermost_common(nets, run)
            by_rule.setdefault(nets.builder.rules[owner.net], (run.start == position, set()))[
                1
            ].update(words)
    ordered = sorted(
        by_rule.items(), key=lambda one: (_is_common(one[0]), one[1][0], -len(one[1][1]))
    )
    return [
        Expected(
            nets.name(nets.by_rule[rule]),
            _place_of(nets, rule, min(words)),
            sorted(words)[:_MOST_EXPECTED_WORDS],
            len(words),
        )
        for rule, (_, words) in ordered
    ]


def _is_common(rule: Rule) -> bool:
    return path_within(GRAMMARS / "common", rule.place.source.name) is not None


def _outermost_common(nets: Nets, run: Run) -> Run:
    """A linguist who imports `number` has no use for the names of its insides."""
    while run.caller and _is_common(nets.builder.rules[run.caller.net]):
        run = run.caller
    return run


def _place_of(nets: Nets, rule: Rule, word: str) -> Place:
    """Where the rule has the word."""
    for one, _ in walk(rule.alternatives):
        if isinstance(one, Phrase) and word in nets.builder.phrase_keys(one.text):
            return one.place
        if isinstance(one, Pattern) and written_pattern(one.regex) == word:
            return one.place
    lists = [one for one in rule.alternatives if isinstance(one, WordList) and one.phrases]
    return lists[0].place if lists else rule.place


def _obstacles(
    nets: Nets, inspector: Inspector, sentence: Sentence, logs: list[Log]
) -> list[Obstacle]:
    """Try again with each failed condition waived. The longest matches come first."""
    failures = {
        (log.top.start, rest[0], position): log.runs[run].net
        for log in logs
        for kind, run, position, *rest in log.entries
        if kind == TESTED and not rest[1]
    }
    obstacles = []
    for (start, condition, position), owner in list(failures.items())[:_MOST_WAIVERS]:
        _, ends = inspector.trace(logs[0].top.net, start, (condition, position))
        if max(ends, default=start) > start:
            text = written(nets.builder.condition_references[condition])
            rule = nets.builder.rules[owner]
            places = (one.place for one, _ in walk(rule.alternatives) if written(one) == text)
            words = sentence.between(start, max(ends))
            obstacles.append(Obstacle(words, text, rule.name, next(places, rule.place)))
    obstacles.sort(key=lambda one: one.words.start - one.words.end)
    return [
        one
        for index, one in enumerate(obstacles)
        if not any(
            other.place == one.place and other.words.start <= one.words.start < other.words.end
            for other in obstacles[:index]
        )
    ]
