"""Every match in an utterance, chosen or not."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from slotnet.results import Parse
from slotnet.workbench.bench import Bench
from slotnet.workbench.dropping import Drops
from slotnet.workbench.placing import placed
from slotnet.workbench.spans import Sentence, Stretch
from slotnet.workbench.templates import why_templates
from slotnet.workbench.weighing import weighed
from slotnet.workbench.written_frames import phrase_slots


@dataclass
class Bar:
    name: str
    kind: str
    """One of "slot", "sentence", "evokes", "starts", "cue", "separator", "editing", "filler",
    "repeat" or "cut-off"."""
    first_word: int
    end_word: int
    text: str
    is_chosen: bool
    dropped: str | None = None
    """Why the search was not given it."""
    frame: str | None = None
    """The path of the inner frame that has it in the parse."""
    starts_frame: bool = False


@dataclass
class Chart:
    words: list[Stretch]
    bars: list[Bar]


def chart(bench: Bench, text: str, **options: Any) -> Chart:
    inspector = bench.inspect(text, **options)
    sentence, best = Sentence(text, inspector.words()), inspector.ranked[0]
    bars: dict[tuple[str, str, int, int], Bar] = {}

    def add(name: str, kind: str, start: int, end: int, is_chosen: bool = False) -> Bar:
        words = sentence.between(start, end).text
        bar = bars.setdefault((name, kind, start, end), Bar(name, kind, start, end, words, False))
        bar.is_chosen |= is_chosen
        return bar

    requests = {frame.plain_name for frame in best.parse.frames}
    for frame in weighed(bench.tables, inspector, sentence):
        for cue in frame.cues:
            name = f"{frame.frame} {cue.weight:+g}"
            add(name, "cue", cue.first_word, cue.end_word, frame.frame in requests)
    for one in inspector.evocations():
        if not (bench.tables.has_one_request and bench.tables.frame_has_slots[one.frame]):
            name = bench.tables.frame_names[one.frame]
            add(name, "evokes", one.start, one.end, one in best.evocations)
    hits, drops = inspector.all_hits(), Drops(bench, inspector, sentence)
    taken, offered = {hit for _, hit in best.taken}, set()
    nested = [one.hit for request in best.placings for one in request]
    places = dict(zip(nested, placed(bench, best, sentence), strict=True))
    phrases = {slot.name: role for slot, role in phrase_slots(bench.domain).items()}
    longest = {(hit.root, hit.start): hit for hit in sorted(hits, key=lambda hit: hit.end)}
    for hit in hits:  # Of a wildcard's many ends, the chosen and the last say enough.
        if not hit.is_open or hit in taken or hit == longest[hit.root, hit.start]:
            name = bench.tables.root_name[hit.root]
            kind, name = phrases.get(name, ("slot", name))
            bar = add(name, kind, hit.start, hit.end, hit in taken)
            bar.dropped = None if id(bar) in offered else drops.reason(hit)
            offered |= set() if bar.dropped else {id(bar)}
            if hit in places and places[hit].frame.partition(".")[0] in bench.domain.nested:
                bar.frame, bar.starts_frame = places[hit].frame, places[hit].starts
    for start in inspector.separators():
        add("", "separator", start, start + 1)
    for start, end in inspector.edits().items():
        add("", "editing", start, end)
    for start, end in inspector.fillers():
        add("", inspector.kind_of_skip(start), start, end)
    if bench.tables.has_sentences:
        parse = bench.parser.parse(text, **options)
        if bench.tables.is_one_sentence or (parse.method == "precise" and parse.frames):
            _choose_as(parse, bars.values(), sentence)
        for name, start, end, is_chosen in _sentences(bench, parse, sentence, options):
            add(name, "sentence", start, end, is_chosen)
    ordered = sorted(
        bars.values(), key=lambda bar: (bar.first_word, -bar.end_word, not bar.is_chosen)
    )
    each_word = [sentence.between(index, index + 1) for index in range(len(sentence.words))]
    return Chart(each_word, ordered)


def _choose_as(parse: Parse, bars: Iterable[Bar], sentence: Sentence) -> None:
    """The parse is one of whole sentences, and need not have what the search for slots chose."""
    pending = [tree for frame in parse.frames for tree in frame.trees]
    for node in pending:
        pending += [] if node.holds_value else node.children
    chosen = {(node.name, *sentence.positions(node.start, node.end)) for node in pending}
    for bar in bars:
        if bar.kind == "slot":
            bar.is_chosen = (bar.name, bar.first_word, bar.end_word) in chosen
            bar.dropped = None if bar.is_chosen else bar.dropped


def _sentences(
    bench: Bench, parse: Parse, sentence: Sentence, options: dict[str, Any]
) -> Iterator[tuple[str, int, int, bool]]:
    """Each has its frame, its start and end, and whether it is in the parse."""
    is_precise = parse.method == "precise"
    precise = parse if is_precise else bench.parser.parse(parse.text, method="precise", **options)
    for frame in precise.frames:
        if (words := frame.evoked_by) is not None:
            yield frame.plain_name, *sentence.positions(words.start, words.end), is_precise
    if bench.tables.is_one_sentence:
        for fit in why_templates(bench, None, parse.text, **options).fits:
            if fit.loss is not None:
                yield fit.frame, 0, len(sentence.words), False
