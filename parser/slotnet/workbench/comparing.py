"""Which sentences parse differently under two versions of a domain."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from slotnet.corpora.examples import Utterance, to_parse
from slotnet.corpora.wanted import Values
from slotnet.evaluation import Example, evaluate
from slotnet.evaluation.whole_values import ScoredKeys
from slotnet.parser import Parser
from slotnet.results import Parse
from slotnet.workbench.outlines import differences, flat_outline, needs_nesting, nested_outline


@dataclass
class Change:
    number: int
    """Of the sentence in the corpus, from 1."""
    text: str
    verdict: str
    """By the count of its errors: "better", "worse" or "same". With no labels: "changed"."""
    removed: list[str]
    added: list[str]
    old: Parse
    new: Parse


@dataclass
class Diff:
    sentences: int = 0
    counts: dict[str, int] = field(default_factory=Counter)
    changes: list[Change] = field(default_factory=list)


def diff(old: Parser, new: Parser, utterances: Iterable[Utterance], *, now: Any = None) -> Diff:
    now = now or datetime.now()
    result = Diff()
    labelled: list[tuple[Change, Example]] = []
    corpus: list[Values] = []
    for utterance in utterances:
        result.sentences += 1
        (before,), (after,) = (one.parse_many([to_parse(utterance)], now=now) for one in (old, new))
        removed, added = _differences(before, after)
        if isinstance(utterance, Example) and utterance.values:
            corpus.append(utterance.values)
        if removed or added:
            text = after.text or before.text
            change = Change(result.sentences, text, "changed", removed, added, before, after)
            result.changes.append(change)
            if isinstance(utterance, Example) and utterance.is_labelled:
                labelled.append((change, utterance))
    keys = ScoredKeys(corpus)
    for change, example in labelled:
        gain = _errors(old, example, now, keys) - _errors(new, example, now, keys)
        change.verdict = "better" if gain > 0 else "worse" if gain else "same"
    result.counts = Counter(change.verdict for change in result.changes)
    return result


def _differences(before: Parse, after: Parse) -> tuple[list[str], list[str]]:
    is_nested = any(map(needs_nesting, before.frames + after.frames))
    form = nested_outline if is_nested else flat_outline
    removed, added = differences(form(before), form(after))
    if not (removed or added) and _spans(before) != _spans(after):
        return differences(flat_outline(before, True), flat_outline(after, True))
    return removed, added


def _spans(parse: Parse) -> list[tuple[int, int]]:
    return [(slot.start, slot.end) for frame in parse.frames for slot in frame.slots]


def _errors(parser: Parser, example: Example, now: Any, keys: ScoredKeys) -> int:
    report = evaluate(parser, [example], now=now, keys=keys)
    wrong_frames = report.sentences_with_frames - report.right_frames
    return report.insertions + report.deletions + report.substitutions + wrong_frames
