"""Every match in an utterance, chosen or not."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from slotnet.workbench.bench import Bench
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
    hits = inspector.hits()
    longest = {(hit.root, hit.start): hit for hit in sorted(hits, key=lambda hit: hit.end)}
    for hit in hits:  # Of a wildcard's many ends, the chosen and the last say enough.
        if not hit.is_open or hit in taken or hit == longest[hit.root, hit.start]:
            rows.append((names[hit.root], "slot", hit.start, hit.end, hit in taken))
    rows += [("", "separator", start, start + 1, False) for start in inspector.separators()]
    rows += [("", "editing", start, start + 1, False) for start in inspector.edits()]
    rows += [("", "filler", start, end, False) for start, end in inspector.fillers()]
    bars: dict[tuple[str, str, int, int], Bar] = {}
    for name, kind, start, end, is_chosen in sorted(rows, key=lambda r: (r[2], -r[3], not r[4])):
        words = sentence.between(start, end).text
        bars.setdefault((name, kind, start, end), Bar(name, kind, start, end, words, is_chosen))
    each_word = [sentence.between(index, index + 1) for index in range(len(sentence.words))]
    return Chart(each_word, list(bars.values()))
