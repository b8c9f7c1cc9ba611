"""Set the inner frames of a domain apart from its requests.

A request then lists every slot that lies anywhere inside it, so that all which comes before the
search sees a flat frame. `Domain.nested` keeps what each frame lists itself.
"""

from __future__ import annotations

from dataclasses import replace

from slotnet.errors import GrammarError
from slotnet.grammar.domain import Domain, FrameDefinition
from slotnet.grammar.rules import Expression, Phrase, Reference, Rule


def nest_frames(domain: Domain) -> None:
    frames = domain.frames
    reach = {name: _reached(domain, frame) for name, frame in frames.items() if frame.inner}
    requests = _requests(frames, reach)
    inner = {name for reached in reach.values() for name in reached}
    for name, frame in frames.items():
        _check(domain, frame, reach.get(name, []), name in requests, name in inner)
    domain.nested = _as_inner([frames[name] for name in frames if name in inner])
    domain.frames = {name: frames[name] for name in frames if name in requests}
    for name in domain.frames.keys() & reach.keys():
        frame, within = frames[name], [domain.nested[other] for other in reach[name]]
        slots = dict.fromkeys(slot for one in [frame, *within] for slot in one.slots)
        fallback = [slot for one in [frame, *within] for slot in one.fallback if slot not in slots]
        domain.frames[name] = replace(frame, slots=list(slots), fallback=fallback, own=frame)
    if domain.default_frame not in (None, *domain.frames):
        place = frames[str(domain.default_frame)].place
        raise GrammarError(place, "an inner frame cannot be the default", "name one that holds it")


def _reached(domain: Domain, frame: FrameDefinition) -> list[str]:
    """The frames inside it, at any depth, the nearest first."""
    reached, seen = list(frame.inner), set(frame.inner)
    for name in reached:
        added = [one for one in domain.frames[name].inner if one not in seen]
        steps = 1 + len(domain.frames[name].inner) + len(domain.frames[name].slots)
        domain.budget.spend(steps, frame.place, "let fewer frames hold so many others")
        reached += added
        seen.update(added)
    return reached


def _requests(frames: dict[str, FrameDefinition], reach: dict[str, list[str]]) -> set[str]:
    """Those that no frame holds; and the first of each cycle that no other frame holds."""
    requests = set(frames)
    for name in reach:
        requests -= set(reach[name]) - {name} if name in requests else set()
    return requests


def _check(
    domain: Domain, frame: FrameDefinition, reached: list[str], is_request: bool, is_inner: bool
) -> None:
    def refuse(message: str, advice: str) -> None:
        raise GrammarError(next(iter(frame.inner.values()), frame.place), message, advice)

    within = [frame, *(domain.frames[name] for name in reached)]
    if is_inner and not any(one.slots or one.evoked_by or one.started_by for one in within):
        cycle = ", ".join(f"'{name}'" for name in reached)
        message = f"the frames {cycle} hold only each other" if frame.name in reached else ""
        refuse(message or f"the inner frame '{frame.name}' reads nothing", "give one of them slots")
    if frame.inner and domain.ranking == "words":
        refuse("ranking: words has no inner frames", "remove one of the two")
    if frame.sentences and not is_request:
        advice = "list them under the request that holds it: its sentences may call these slots"
        message = f"the inner frame '{frame.name}' cannot have sentences"
        raise GrammarError(frame.sentences[0].place, message, advice)
    if frame.sentences and frame.inner and domain.ranking == "hassil":
        refuse("under ranking: hassil, sentences have no inner frames", "remove the ranking")
    if frame.started_by and not is_inner:
        place = frame.started_by[0].place
        raise GrammarError(place, "only an inner frame has started_by", "write evoked_by")
    if frame.shared and not frame.inner:
        refuse(f"'{frame.name}' has no inner frames to share with", "list it under slots")
    if frame.cues and not (is_request and domain.has_one_request):
        advice = "add requests: one" if is_request else "write evoked_by"
        raise GrammarError(frame.cues[0][0].place, "cues choose the one request", advice)


def _as_inner(frames: list[FrameDefinition]) -> dict[str, FrameDefinition]:
    """Their evoking and starting phrases become slots that are not reported.

    A starting phrase of several frames is one slot of them all, so that it tells none apart.
    """
    nested = {
        one.name: replace(one, slots=list(one.slots), evoked_by=[], sentences=[]) for one in frames
    }
    started: dict[object, tuple[Expression, dict[str, None]]] = {}
    for frame in frames:
        inner = nested[frame.name]
        if frame.evoked_by:
            _add_phrases("evoked_by", frame.evoked_by, [inner])
        for one in frame.started_by:
            rule = one.rule if isinstance(one, Reference) else None
            if rule is not None and rule in frame.slots:
                inner.starters = [*inner.starters, rule]
            else:
                key = one.text.casefold() if isinstance(one, Phrase) else rule or id(one)
                started.setdefault(key, (one, {}))[1][frame.name] = None
    by_frames: dict[tuple[str, ...], list[Expression]] = {}
    for phrase, names in started.values():
        by_frames.setdefault(tuple(names), []).append(phrase)
    for owners, phrases in by_frames.items():
        rule = _add_phrases("started_by", phrases, [nested[name] for name in owners])
        for name in owners:
            nested[name].starters = [*nested[name].starters, rule]
    return nested


def _add_phrases(role: str, phrases: list[Expression], frames: list[FrameDefinition]) -> Rule:
    name = f"_{role}_of_{'_and_'.join(one.name for one in frames)}"
    rule = Rule(phrases[0].place, name, phrases, (), "!")
    for frame in frames:
        frame.slots.append(rule)
        frame.phrase_slots = [*frame.phrase_slots, rule]
    return rule
