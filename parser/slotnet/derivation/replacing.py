"""Find the values of a frame that later ones replace."""

from bisect import bisect_left
from typing import Any

from slotnet.derivation.derivation import Derivation
from slotnet.network.forms import IS_SHARED
from slotnet.network.tables import NONE


def replaced_nodes(
    derivation: Derivation, frame: int, left_out: set[int] | None, owners: dict[int, Any] | None
) -> set[int] | None:
    """Those of the request with this node. A match that is left out replaces nothing.

    `owners` has the instance of each match. A value replaces only one of its own instance.
    """
    legend = derivation.legend
    if owners is None and not (_may_replace(derivation, frame) or legend.has_limits):
        return None
    form = legend.forms[derivation.sheet.nodes[frame].label]
    replaced: set[int] = set()
    kept: dict[tuple[Any, str], list[list[int]]] = {}
    edit = NONE
    gap_start = 0
    for top in derivation.children(frame):
        if left_out is not None and top in left_out:
            continue
        edit = _edit_in_force(derivation, gap_start, derivation.sheet.nodes[top].start, edit)
        gap_start = derivation.sheet.nodes[top].end
        owner = None if owners is None else owners[top]
        form = form if owner is None else owner.form
        corrected = False
        for name, nodes in _fills(derivation, top).items():
            earlier = kept.setdefault((owner, name), [])
            if earlier:
                is_edited = derivation.sheet.nodes[earlier[len(earlier) - 1][0]].start < edit
                corrected = corrected or is_edited
                if is_edited or not _repeats(derivation, top, name, form):
                    replaced.update(earlier.pop())
            earlier.append(nodes)
        if not corrected:
            edit = NONE
    for (owner, name), earlier in kept.items() if legend.has_limits else ():
        most = (form if owner is None else owner.form).at_most.get(name)
        if most is not None:
            replaced.update([node for nodes in reversed(earlier) for node in nodes][most:])
    return replaced


def _repeats(derivation: Derivation, top: int, name: str, form: Any) -> bool:
    """A group that is repeatable makes its parts so."""
    if derivation.placements is None or top not in derivation.placements:
        listing = derivation.sheet.nodes[top].listing
        return derivation.legend.listing_repeats[listing] != 0 or name in form.repeatable
    is_shared = form.slots[derivation.placements[top][0]] & IS_SHARED > 0
    return bool(is_shared or form.repeats(name) or form.repeats(derivation.name(top)))


def _may_replace(derivation: Derivation, frame: int) -> bool:
    """Whether it has several matches, and an editing phrase or a slot that is not repeatable."""
    top, end = frame + 1, derivation.sheet.nodes[frame].after
    if top == end or derivation.sheet.nodes[top].after == end:
        return False
    if derivation.placements is not None:  # Its listings do not say what the request repeats.
        return True
    while top < end and derivation.legend.listing_repeats[derivation.sheet.nodes[top].listing]:
        top = derivation.sheet.nodes[top].after
    return top < end or derivation.edits is not None


def _fills(derivation: Derivation, top: int) -> dict[str, list[int]]:
    """The nodes of a match by the slot that they fill: a group fills those of its parts."""
    if not derivation.is_group(top):
        return {derivation.name(top): [top]}
    fills: dict[str, list[int]] = {}
    for part in derivation.named_parts(top):
        fills.setdefault(derivation.name(part), []).append(part)
    return fills


def _edit_in_force(derivation: Derivation, gap_start: int, gap_end: int, edit: int) -> int:
    """Where the editing phrase that governs the next match starts. A separator ends its force."""
    if derivation.edits is None or derivation.separators is None:
        return NONE
    edit = max(edit, last_within(derivation.edits, gap_start, gap_end))
    return NONE if last_within(derivation.separators, gap_start, gap_end) > edit else edit


def last_within(positions: list[int], start: int, end: int) -> int:
    index = bisect_left(positions, end) - 1
    return positions[index] if index >= 0 and positions[index] >= start else NONE
