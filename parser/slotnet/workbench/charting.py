"""Every match in an utterance, chosen or not."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from slotnet.workbench.bench import Bench
from slotnet.workbench.dropping import Drops
from slotnet.workbench.spans import Sentence, Stretch


@dataclass
class Bar:
    name: str
    kind: str
    """One of "slot", "evokes", "separator", "editing" or "filler"."""
    first_word: int
    end_word: int
    text: str
    is_chosen: bool
    dropped: str | None = None
    """Why the search was not given it."""


@dataclass
class Chart:
    words: list[Stretch]
    bars: list[Bar]


def chart(bench: Bench, text: str, **options: Any) -> Chart:
    inspector = bench.inspect(text, **options)
    sentence, best = Sentence(text, inspector.words()), inspector.ranked[0]
    names, taken = bench.tables.root_name, {hit for _, hit in best.taken}
    rows = [
        (bench.tables.frame_names[one.frame], "evokes", one.start, one.end, one in best.evocations)
        for one in inspector.evocations()
    ]
    hits, drops = inspector.all_hits(), Drops(bench.tables, inspector, sentence)
    dropped: dict[tuple[str, int, int], str | None] = {}
    longest = {(hit.root, hit.start): hit for hit in sorted(hits, key=lambda hit: hit.end)}
    for hit in hits:  # Of a wildcard's many ends, the chosen and the last say enough.
        if not hit.is_open or hit in taken or hit == longest[hit.root, hit.start]:
            rows.append((names[hit.root], "slot", hit.start, hit.end, hit in taken))
            if dropped.get((names[hit.root], hit.start, hit.end), True):
                dropped[names[hit.root], hit.start, hit.end] = drops.reason(hit)
    rows += [("", "separator", start, start + 1, False) for start in inspector.separators()]
    rows += [("", "editing", start, start + 1, False) for start in inspector.edits()]
    rows += [("", "filler", start, end, False) for start, end in inspector.fillers()]
    bars: dict[tuple[str, str, int, int], Bar] = {}
    for name, kind, start, end, is_chosen in sorted(rows, key=lambda r: (r[2], -r[3], not r[4])):
        words = sentence.between(start, end).text
        reason = dropped.get((name, start, end)) if kind == "slot" else None
        bar = Bar(name, kind, start, end, words, is_chosen, reason)
        bars.setdefault((name, kind, start, end), bar)
    each_word = [sentence.between(index, index + 1) for index in range(len(sentence.words))]
    return Chart(each_word, list(bars.values()))
