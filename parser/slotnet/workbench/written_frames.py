"""The frames of a domain as they were written, before each request took in the slots inside it."""

from __future__ import annotations

from slotnet.grammar.domain import Domain, FrameDefinition
from slotnet.grammar.rules import Expression, Rule

_VERBS = {"evoked_by": "evokes", "started_by": "starts"}


def written_frames(domain: Domain) -> dict[str, FrameDefinition]:
    """The requests, and then the inner frames."""
    requests = {name: frame.own or frame for name, frame in domain.frames.items()}
    return requests | {name: one for name, one in domain.nested.items() if name not in requests}


def written_slots(frame: FrameDefinition) -> list[Rule]:
    return [slot for slot in frame.slots + frame.fallback if slot not in frame.phrase_slots]


def phrases_of(frame: FrameDefinition) -> dict[str, list[Expression]]:
    """By their keys in the frames file."""
    evoked_by = [slot.alternatives for slot in frame.phrase_slots if _key(slot) == "evoked_by"]
    return {
        "evoked_by": evoked_by[0] if evoked_by else frame.evoked_by,
        "started_by": frame.started_by,
        "sentences": frame.sentences,
        "cues": [cue for cue, _ in frame.cues],
    }


def phrase_slots(domain: Domain) -> dict[Rule, tuple[str, str]]:
    """Each slot that stands for phrases of an inner frame: "evokes" or "starts", and that frame."""
    frames = domain.nested.values()
    return {slot: (_VERBS[_key(slot)], one.name) for one in frames for slot in one.phrase_slots}


def phrase_names(domain: Domain) -> dict[str, str]:
    """What to call each of those slots, by the name that it has in the tables."""
    frames = domain.nested.values()
    return {slot.name: f"{_key(slot)} of {one.name}" for one in frames for slot in one.phrase_slots}


def _key(slot: Rule) -> str:
    return next(key for key in _VERBS if slot.name.startswith(f"_{key}"))
