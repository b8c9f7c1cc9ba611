"""The checks of frames within frames."""

from __future__ import annotations

from collections.abc import Iterator

from slotnet.grammar.domain import Domain, FrameDefinition
from slotnet.grammar.rules import Phrase
from slotnet.network.forms import COUNTS, Form, forms_within, own_evidence
from slotnet.network.tables import Tables
from slotnet.workbench.findings import Finding, warning
from slotnet.workbench.written_frames import written_frames, written_slots


def never_told(domain: Domain, tables: Tables) -> Iterator[Finding]:
    forms = [Form(**fields) for fields in tables.forms]
    for request, name in enumerate(tables.frame_names):
        own_roots, own_frames = own_evidence(forms, request)
        for number in forms_within(forms, request):
            telling = (
                flags & COUNTS and root in own_roots
                for one in [number, *forms_within(forms, number)]
                for root, flags in forms[one].slots.items()
            )
            if own_frames.isdisjoint(forms[number].inner) and not any(telling):
                frame = domain.nested[forms[number].name]
                message = f"nothing tells '{frame.name}' from the other frames in '{name}'"
                advice = "give it evoked_by, or a slot that no other of them lists"
                yield warning(frame.place, "never-told", message, advice)


def bare_starters(domain: Domain) -> Iterator[Finding]:
    """Find the starters that name a slot of their frame, but lack the angle brackets."""
    for frame in written_frames(domain).values():
        slots = {slot.name for slot in written_slots(frame)}
        for one in frame.started_by:
            if isinstance(one, Phrase) and one.text in slots:
                message = f"'{one.text}' is read here as a word, and not as the slot"
                yield warning(one.place, "bare-name", message, f"write <{one.text}>")


def hidden_frames(domain: Domain) -> Iterator[Finding]:
    frames = written_frames(domain)
    for holder in frames.values():
        for rule in holder.slots:
            frame = frames.get(rule.name)
            if frame is not None and _is_meant_as_inner(frame, holder, frames):
                message = f"the rule '{rule.name}' hides the frame of that name"
                advice = f"'{holder.name}' gets the rule as its slot; rename it, as to _{rule.name}"
                yield warning(rule.place, "hidden", message, advice)


def _is_meant_as_inner(
    frame: FrameDefinition, holder: FrameDefinition, frames: dict[str, FrameDefinition]
) -> bool:
    """A request may well be named after a slot, as one that asks for it is."""
    names = {slot.name for slot in frame.slots + frame.fallback}
    if frame.name in names or not (names or frame.inner) or frame.sentences or frame.cues:
        return False
    lists_only_frames = all(slot.name in frames for slot in holder.slots)
    return bool(holder.inner) or lists_only_frames
