"""In a domain that ranks as hassil does: the templates that fit an utterance, or nearly do."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from slotnet.errors import Place
from slotnet.grammar.lark_writer import written
from slotnet.network.sentence_roots import sentence_roots
from slotnet.network.tables import NONE, SENTENCE, Tables
from slotnet.results import Parse
from slotnet.workbench.attempts import Attempt, stopped
from slotnet.workbench.bench import Bench
from slotnet.workbench.inspection import Inspector
from slotnet.workbench.runs import Log
from slotnet.workbench.spans import Sentence

_MOST_SHOWN = 3


class Template(NamedTuple):
    frame: str
    text: str
    place: Place
    net: int
    provisos: dict[str, Any]


@dataclass
class Fit:
    """A template that reads all the words."""

    frame: str
    template: str
    place: Place
    loss: str | None
    """Why its frame is not the result, if it is not."""


@dataclass
class WhyTemplates:
    parse: Parse
    fits: list[Fit]
    nearest: list[Attempt]
    """If none of them gave the result: the templates that got furthest."""


def templates_of(bench: Bench, tables: Tables) -> list[Template]:
    """`tables` are those of some `Nets` of the domain."""
    numbering = Tables(is_one_sentence=True)
    written_ones = [
        (name, sentences[0])
        for name, frame in bench.domain.frames.items()
        for _, sentences in sentence_roots(frame, numbering)
    ]
    roots = [root for root, role in enumerate(tables.root_role) if role == SENTENCE]
    provisos = [{} if one == NONE else tables.provisos[one] for one in tables.root_proviso]
    return [
        Template(name, written(one), one.place, tables.entry_net[root], provisos[root])
        for (name, one), root in zip(written_ones, roots, strict=True)
    ]


def why_templates(bench: Bench, frame: str | None, text: str, **options: Any) -> WhyTemplates:
    """Of one frame, or with `None` of all."""
    nets, parse = bench.nets, bench.parser.parse(text, **options)
    inspector = Inspector(nets.parser)
    inspector.read(text, **options)
    sentence = Sentence(text, inspector.words())
    skips = dict(inspector.fillers())
    fits, tries = [], []
    for template in templates_of(bench, nets.tables):
        if frame in (None, template.frame):
            logs = [Log(nets, inspector, template.net, start) for start in _past(0, skips)]
            if any(len(sentence.words) in _past(end, skips) for log in logs for end in log.ends):
                loss = _loss(bench, template, parse, options)
                fits.append(Fit(template.frame, template.text, template.place, loss))
            else:
                tries.append(max(((_progress(bench, log), template, log) for log in logs), key=_by))
    fits.sort(key=lambda one: one.loss is not None)
    is_settled = any(frame in (None, one.name) for one in parse.frames)
    nearest = []
    for progress, template, log in sorted(tries, key=_by, reverse=True)[:_MOST_SHOWN]:
        if progress and not is_settled:
            name = template.text if frame else f"{template.frame}: {template.text}"
            nearest.append(Attempt(name, template.place, []))
            stopped(nearest[-1], nets, sentence, log)
    return WhyTemplates(parse, fits, nearest)


def _by(tried: tuple[int, Template, Log]) -> int:
    return tried[0]


def _past(position: int, skips: dict[int, int]) -> list[int]:
    """The position, and those that skips lead on to."""
    positions = [position]
    while positions[-1] in skips:
        positions.append(skips[positions[-1]])
    return positions


def _progress(bench: Bench, log: Log) -> int:
    """A wildcard gets anywhere, so only the words before one count."""
    rules = bench.nets.builder.rules
    wild = [run.start for run in log.runs.values() if rules[run.net].is_wildcard]
    return min([log.top.reach, *wild]) if log.top.reach > log.top.start else 0


def _loss(bench: Bench, template: Template, parse: Parse, options: dict[str, Any]) -> str | None:
    if parse.frames and parse.frames[0].name == template.frame:
        return None
    alone = bench.parser.parse(parse.text, **{**options, "frames": [template.frame]})
    if alone.frames and parse.frames:
        return f"{parse.frames[0].name} comes first in hassil's order"
    terms = [
        f"{key} {name}{': ' * bool(values)}{', '.join(map(str, values))}"
        for key in ("requires", "excludes")
        for name, values in template.provisos.get(key, {}).items()
    ]
    if not terms:
        return "its frame is not active, or it reads the words only with a doubtful repair"
    return f"it {' and '.join(terms)}; the names and the context do not give that"
