"""Which sentences parse differently under two versions of a domain."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from slotnet.corpora.examples import Utterance, to_parse
from slotnet.evaluation import Example, evaluate
from slotnet.parser import Parser
from slotnet.results import Parse
from slotnet.workbench.outlines import differences, outline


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
    for utterance in utterances:
        result.sentences += 1
        (before,), (after,) = (one.parse_many([to_parse(utterance)], now=now) for one in (old, new))
        removed, added = differences(outline(before), outline(after))
        if not (removed or added) and _spans(before) != _spans(after):
            removed, added = differences(outline(before, True), outline(after, True))
        if removed or added:
            verdict = "changed"
            if isinstance(utterance, Example) and utterance.is_labelled:
                gain = _errors(old, utterance, now) - _errors(new, utterance, now)
                verdict = "better" if gain > 0 else "worse" if gain else "same"
            result.counts[verdict] += 1
            text = after.text or before.text
            change = Change(result.sentences, text, verdict, removed, added, before, after)
            result.changes.append(change)
    return result


def _spans(parse: Parse) -> list[tuple[int, int]]:
    return [(slot.start, slot.end) for frame in parse.frames for slot in frame.slots]


def _errors(parser: Parser, example: Example, now: Any) -> int:
    report = evaluate(parser, [example], now=now)
    wrong_frames = report.sentences_with_frames - report.right_frames
    return report.insertions + report.deletions + report.substitutions + wrong_frames
