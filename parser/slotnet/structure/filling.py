# cython: auto_pickle=True
"""Give a request its slots: those that are kept, those replaced, and those ruled out."""

from __future__ import annotations

from operator import attrgetter
from typing import Any

from slotnet import spans
from slotnet.derivation import replacing
from slotnet.derivation.derivation import Derivation
from slotnet.network.forms import IS_PHRASE, IS_SHARED
from slotnet.network.tables import SPLICED
from slotnet.spans import Slot
from slotnet.structure.instances import (
    EXCLUDED,
    KEPT,
    REPLACED,
    Instance,
    Instances,
    Taken,
    marks_before,
)
from slotnet.structure.sharing import Held, Sharing
from slotnet.words.roles import IS_NEGATION


class Filled:
    """The slots of one request, which a `Frame` shows."""

    slots: list[Slot]
    """Its values, in the order in which they were said."""
    _replaced: list[Slot] | None
    _excluded: list[Slot] | None
    _instances: Any
    """Its `Instances`, if it may have inner frames."""
    _derivation: Derivation
    _node: int


def fill(frame: Filled, ruled_out: set[int] | None) -> None:
    derivation, node = frame._derivation, frame._node
    frame.slots = []
    frame._replaced = frame._excluded = frame._instances = None
    if derivation.placements is not None and _is_nested(derivation, node):
        _fill_nested(frame, ruled_out or set())
        return
    top, replaced = node + 1, None
    if derivation.legend.replaces:
        replaced = replacing.replaced_nodes(derivation, node, ruled_out, None)
    while top < derivation.sheet.nodes[node].after:
        if ruled_out is not None and top in ruled_out:
            _add_slots(frame, top, EXCLUDED, None)
        else:
            _add_match(frame, top, replaced, None)
        top = derivation.sheet.nodes[top].after
    if frame._replaced is not None:  # A correction may stand in its tree before earlier words.
        frame.slots.sort(key=attrgetter("start"))


def _is_nested(derivation: Derivation, frame: int) -> bool:
    """Whether a match of the request is in an inner frame, or is meant for one."""
    assert derivation.placements is not None
    flags = derivation.legend.forms[derivation.sheet.nodes[frame].label].slots
    top = frame + 1
    while top < derivation.sheet.nodes[frame].after and top in derivation.placements:
        root, (depth, route) = derivation.placements[top]
        if depth or route or flags[root] & (IS_SHARED | IS_PHRASE):
            return True
        top = derivation.sheet.nodes[top].after
    return False


def _add_match(frame: Filled, top: int, replaced: set[int] | None, owner: Any) -> None:
    derivation = frame._derivation
    if replaced is None or not replaced:
        _add_slots(frame, top, KEPT, owner)
    else:
        for part in derivation.named_parts(top) if derivation.is_group(top) else [top]:
            _add_slots(frame, part, REPLACED if part in replaced else KEPT, owner)


def _add_slots(frame: Filled, top: int, fate: int, owner: Any) -> None:
    """Add a slot for each node under `top` at which a path stops."""
    derivation = frame._derivation
    node, end = top, derivation.sheet.nodes[top].after
    replaced_until = top
    while node < end:
        is_spliced = derivation.sheet.nodes[node].style & SPLICED != 0
        if is_spliced and derivation.is_replaced_group(node):
            replaced_until = max(replaced_until, derivation.sheet.nodes[node].after)
            node += 1
        elif is_spliced and node != top:
            node = derivation.sheet.nodes[node].after
        elif derivation.sheet.nodes[node].parts:
            node += 1
        else:
            slot = spans.new_slot(derivation, node)
            if owner is not None:
                slot.name, slot._owner = owner.prefix + slot.name, owner
            if node < replaced_until or fate == REPLACED:
                frame._replaced = frame._replaced or []
                frame._replaced.append(slot)
            elif fate == KEPT:
                frame.slots.append(slot)
            else:
                frame._excluded = frame._excluded or []
                frame._excluded.append(slot)
            node = derivation.sheet.nodes[node].after


def _fill_nested(frame: Filled, ruled_out: set[int]) -> None:
    derivation, legend = frame._derivation, frame._derivation.legend
    request = derivation.sheet.nodes[frame._node].label
    matches, own_roots = _matches(derivation, frame._node, ruled_out), legend.own_roots(request)
    instances = frame._instances = Instances(legend.forms, request, own_roots, matches)
    owners, left_out = instances.owners, set(ruled_out)
    for match in matches:
        if _negates(derivation, match.node, owners[match.node]):
            instances.exclude(owners[match.node])
    for match in matches:
        owner = owners[match.node]
        if owner.fate or owner.form.slots[match.root] & IS_PHRASE:
            left_out.add(match.node)
    replaced = replacing.replaced_nodes(derivation, frame._node, left_out, owners)
    held: dict[Instance, list[Held]] = {}
    for match in matches:
        owner, count = owners[match.node], len(frame.slots)
        if match.node not in left_out:
            _add_match(frame, match.node, replaced, owner)
        elif not owner.form.slots[match.root] & IS_PHRASE:
            _add_slots(frame, match.node, owner.fate or EXCLUDED, owner)
        for slot in frame.slots[count:]:
            key = derivation.name(derivation.steps(slot._node)[0])
            held.setdefault(owner, []).append(Held(key, slot, match.root, match.start, match.end))
    _share(frame, Sharing(instances, held, legend.shapes().keys), own_roots)


def _matches(derivation: Derivation, frame: int, ruled_out: set[int]) -> list[Taken]:
    assert derivation.placements is not None
    matches, last_end = [], 0
    for top in derivation.children(frame):
        node = derivation.sheet.nodes[top]
        edit = replacing.last_within(derivation.edits or [], last_end, node.start)
        separator = replacing.last_within(derivation.separators or [], last_end, node.start)
        root, placement = derivation.placements[top]
        before, last_end = marks_before(edit, separator), node.end
        is_denied = node.start > 0 and derivation.word(node.start - 1).traits & IS_NEGATION != 0
        span = node.start, node.end
        matches.append(Taken(top, root, *span, placement, before, top in ruled_out, is_denied))
    return matches


def _negates(derivation: Derivation, top: int, owner: Any) -> bool:
    return owner.parent is not None and derivation.name(top) in owner.form.negated_by


def _share(frame: Filled, sharing: Any, own_roots: set[int]) -> None:
    sharing.share(own_roots)
    gone = {id(one) for one in sharing.handed_down}
    if gone:
        frame.slots = [slot for slot in frame.slots if id(slot) not in gone]
    for slot, owner in sharing.copies:
        copy = spans.new_slot(frame._derivation, slot._node)
        copy.name, copy._owner = owner.prefix + copy.name, owner
        frame.slots.append(copy)
    frame.slots.sort(key=attrgetter("start"))


def read_other_slots(frame: Filled) -> None:
    """Work out again, in their order, the values whose formulas ask for another slot."""
    derivation = frame._derivation
    assert derivation.askers is not None
    askers: list[Slot] = []
    known: dict[Any, dict[str, Any]] = {}
    for slot in frame.slots:
        if slot._node in derivation.askers:
            askers.append(slot)
        else:
            _note(slot, known)
    for slot in askers:
        derivation.others, owner = dict(derivation.context or {}), slot._owner
        chain = [owner]
        while owner is not None and owner.parent is not None:
            owner = owner.parent
            chain.append(owner)
        for owner in reversed(chain):
            derivation.others.update(known.get(owner, {}))
        spans.work_out(slot)
        _note(slot, known)
    derivation.others = None


def _note(slot: Slot, known: dict[Any, dict[str, Any]]) -> None:
    path = slot._derivation.path(slot._node)
    known.setdefault(slot._owner, {})[path] = slot.value
