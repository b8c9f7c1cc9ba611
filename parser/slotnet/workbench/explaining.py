"""Why a parse won. The steps are those of docs/reference/search.md."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from slotnet.network.tables import NONE
from slotnet.results import Parse
from slotnet.search import ranking
from slotnet.spans import Slot
from slotnet.workbench.bench import Bench
from slotnet.workbench.dropping import Drops
from slotnet.workbench.inspection import Inspector, Ranked
from slotnet.workbench.placing import UNMARKED_START, Placed, placed
from slotnet.workbench.spans import Sentence, Stretch
from slotnet.workbench.weighing import Weighed, weighed

_RUNNERS_UP = 3


class Reason(NamedTuple):
    step: int | None
    text: str


@dataclass
class Rival:
    frame: str | None
    """The frame that it is the best parse for, or `None` for a runner-up."""
    parse: Parse
    step: int | None
    reason: str


@dataclass
class Dropped:
    slot: str
    words: Stretch
    reason: str


@dataclass
class Why:
    parse: Parse
    basis: str
    """What put the winner's frames in play."""
    rivals: list[Rival]
    unmatched: list[str]
    """The frames that nothing evokes, and none of whose slots matches."""
    rejection: str | None
    """Why the utterance is out of domain, so that the winner is not returned."""
    precise: Parse | None
    """In a domain with sentences: the precise parse, which is returned instead if it is Good."""
    dropped: list[Dropped]
    """The matches of slots that count which the search was not given."""
    placed: list[Placed]
    """Where each of the winner's matches went, in a request with inner frames."""
    weighed: list[Weighed]
    """With `requests: one`: the cues of each frame."""


def why(bench: Bench, text: str, **options: Any) -> Why:
    """The best parse, beside its runners-up and the best parse for each other frame."""
    inspector = bench.inspect(text, 1 + _RUNNERS_UP, **options)
    best, *others = inspector.ranked
    rivals, unmatched = [], []
    for name in bench.tables.frame_names:
        if all(frame.plain_name != name for frame in best.parse.frames):
            rival = frame_rival(bench, inspector, name, options)
            if rival is None:
                unmatched.append(name)
            else:
                rivals.append(rival)
    runners_up = []
    shown = [_reported(best.parse), *(_reported(rival.parse) for rival in rivals)]
    for other in others:
        if _reported(other.parse) not in shown:
            shown.append(_reported(other.parse))
            runners_up.append(Rival(None, other.parse, *criterion(bench, best, other)))
    rivals.sort(key=lambda rival: -(rival.step or 0))
    rejected = bench.parser.parse(text, **options).rejection
    rejection = None if rejected is None else rejected.reason
    is_tried = bench.tables.has_sentences
    precise = bench.parser.parse(text, method="precise", **options) if is_tried else None
    sentence = Sentence(text, inspector.words())
    weights = weighed(bench.tables, inspector, sentence)
    return Why(
        best.parse,
        _basis(bench, best.parse, weights),
        runners_up + rivals,
        unmatched,
        rejection,
        precise,
        _dropped(bench, inspector, sentence),
        placed(bench, best, sentence),
        weights,
    )


def _dropped(bench: Bench, inspector: Inspector, sentence: Sentence) -> list[Dropped]:
    """Of those of one slot from one word, the longest stands for all."""
    drops, dropped = Drops(bench, inspector, sentence), {}
    for hit in sorted(inspector.all_hits(), key=lambda one: (one.start, one.end)):
        if bench.tables.root_counts[hit.root] and (reason := drops.reason(hit)):
            name, words = bench.root_names[hit.root], sentence.between(hit.start, hit.end)
            dropped[name, hit.start] = Dropped(name, words, reason)
    return list(dropped.values())


def _reported(parse: Parse) -> list[tuple[str, list[Slot], dict[str, Any]]]:
    return [(frame.name, frame.slots, frame.values) for frame in parse.frames]


def _basis(bench: Bench, parse: Parse, weights: list[Weighed]) -> str:
    if not parse.frames and bench.tables.needs_evoking:
        return "no frame is evoked, and the domain has no default"
    if not parse.frames:
        return "no slot matches, and no frame is evoked"
    if bench.tables.ranks_by_words:
        return "any frame may start at any match"
    totals = {one.frame: one.total for one in weights}
    evoked = [
        f"the cues of {one.name} weigh {totals[one.plain_name]:g}"
        if one.plain_name in totals
        else f'"{one.evoked_by.text}" evokes {one.name}'
        for one in parse.frames
        if one.evoked_by
    ]
    for frame in parse.frames:
        if frame.evoked_by is None:
            is_default = frame.plain_name == bench.domain.default_frame
            standing = "is the default frame" if is_default else "has a match"
            evoked.append(f"nothing evokes a request, and {frame.name} {standing}")
    return "; ".join(evoked)


def frame_rival(
    bench: Bench, inspector: Inspector, name: str, options: dict[str, Any]
) -> Rival | None:
    """The frame's own best parse, and why that lost. `None` if it has none."""
    best = inspector.ranked[0]
    alone: dict[str, Any] = {**options, "frames": [name]}
    own = bench.inspect(best.parse.text, **alone).ranked[0]
    if not own.parse.frames:
        alone["expect"] = None
        plain = bench.parser.parse(best.parse.text, method="robust", **alone)
        return (
            Rival(name, plain, None, "its words went to the expected slot")
            if plain.frames
            else None
        )
    active = options.get("frames")
    if active is not None and name not in active:
        return Rival(name, own.parse, None, "it is not among the active frames")
    reason = _out_of_play(bench, inspector, own) or criterion(bench, best, own)
    return Rival(name, own.parse, *reason)


def _out_of_play(bench: Bench, inspector: Inspector, own: Ranked) -> Reason | None:
    tables, frame = bench.tables, own.parse.frames[0]
    evocations = inspector.evocations()
    if tables.ranks_by_words or frame.plain_name in [
        tables.frame_names[e.frame] for e in evocations
    ]:
        return None
    sentence = Sentence(own.parse.text, inspector.words())
    totals = {one.frame: one.total for one in weighed(tables, inspector, sentence)}
    for winner in [tables.frame_names[one.frame] for one in evocations]:
        if winner in totals and tables.frame_has_slots[tables.frame_names.index(frame.plain_name)]:
            weight = totals.get(frame.plain_name, 0)
            return Reason(2, f"its cues weigh {weight:g}, and those of {winner} {totals[winner]:g}")
    for mine in own.evocations:
        for other in evocations:
            if other.start <= mine.start and mine.end <= other.end and frame.evoked_by:
                outer = sentence.between(other.start, other.end)
                owner = tables.frame_names[other.frame]
                return Reason(
                    1,
                    f'"{frame.evoked_by.text}" lies inside {outer}, which evokes {owner}',
                )
    for one in evocations:
        if tables.frame_has_slots[one.frame]:
            phrase, owner = sentence.between(one.start, one.end), tables.frame_names[one.frame]
            return Reason(2, f"nothing evokes it, and {phrase} evokes {owner}")
    if tables.needs_evoking:
        return Reason(3, "nothing evokes it, and the domain has no default")
    winners = [frame for frame, _ in inspector.ranked[0].taken]
    if tables.default_frame != NONE and tables.default_frame in winners:
        default = tables.frame_names[tables.default_frame]
        return Reason(3, f"nothing evokes it, and the default frame, {default}, has a match")
    if not winners:
        return Reason(1, "its matches lie inside a set phrase")
    return None


def criterion(bench: Bench, winner: Ranked, loser: Ranked) -> Reason:
    """The first step of the order at which the two differ."""
    order = ranking.MOST_WORDS if bench.tables.ranks_by_words else ranking.MOST_SLOTS
    won, lost = dict(winner.totals), dict(loser.totals)
    step = ranking.deciding(order, {total: won[total] - lost[total] for total in won})
    if step == 0:
        return Reason(order[-1].step + 1, _tie(bench, winner, loser))
    if step > 0 and won[ranking.SLOTS] == lost[ranking.SLOTS] and loser.placings:
        ours, theirs = _inner_frames(winner), _inner_frames(loser)
        if theirs > ours and lost[ranking.FRAMES] > won[ranking.FRAMES]:
            return Reason(step, f"it starts more inner frames: {theirs} against {ours}")
        if (ours, winner.taken, winner.evocations) == (theirs, loser.taken, loser.evocations):
            return Reason(step, f"it {UNMARKED_START}")
    if step < 0:  # Only a parse that the search could not choose scores more.
        return Reason(4, "it runs past a separator or a phrase at which another frame starts")
    (total, loss), *_ = [(one.total, one.loss) for one in order if one.step == step]
    won[ranking.FRAMES], lost[ranking.FRAMES] = len(winner.parse.frames), len(loser.parse.frames)
    if total == ranking.FRAMES and lost[total] <= won[total]:
        loss = "it leaves out a set phrase, whose frame counts in favour"
    return Reason(step, loss.format(won=round(won[total], 2), lost=round(lost[total], 2)))


def _inner_frames(ranked: Ranked) -> int:
    return sum(len(one.placement[1]) for request in ranked.placings for one in request)


def _tie(bench: Bench, winner: Ranked, loser: Ranked) -> str:
    names = [[frame.name for frame in one.parse.frames] for one in (winner, loser)]
    for won, lost in zip(*names, strict=False):
        if won != lost:
            return f"it ties, and {won} comes before {lost} in the frames file"
    for (_, first), (_, second) in zip(winner.taken, loser.taken, strict=False):
        ours, theirs = bench.root_names[first.root], bench.root_names[second.root]
        if first.start != second.start:
            return f"it ties, and the winner's {ours} starts before its {theirs}"
        if first.end != second.end:
            return f"it ties, and the winner's {ours} is longer than its {theirs}"
        higher, lower = bench.slots[first.root].priority, bench.slots[second.root].priority
        if higher > lower:
            return f"it ties, and {ours} has the priority {higher}, where {theirs} has {lower}"
        if first.root != second.root:
            return f"it ties, and {ours} is listed before {theirs}"
    if winner.placings != loser.placings and winner.evocations == loser.evocations:
        return "it ties, and its way to place a match comes later in the order"
    return "it ties, and starts a frame sooner"
