"""Find the values of a frame that later ones replace."""

from bisect import bisect_left

from slotnet.derivation.derivation import Derivation
from slotnet.network.tables import NONE


def replaced_nodes(
    derivation: Derivation, frame: int, ruled_out: set[int] | None
) -> set[int] | None:
    """Those of the frame with this node. A match that is ruled out replaces nothing."""
    legend = derivation.legend
    if not _may_replace(derivation, frame):
        return None
    repeatable = legend.frame_repeatable[derivation.sheet.nodes[frame].label]
    replaced = set()
    latest: dict[str, list[int]] = {}
    edit = NONE
    gap_start = 0
    for top in derivation.children(frame):
        if ruled_out is not None and top in ruled_out:
            continue
        edit = _edit_in_force(derivation, gap_start, derivation.sheet.nodes[top].start, edit)
        gap_start = derivation.sheet.nodes[top].end
        corrected = False
        for name, nodes in _fills(derivation, top).items():
            earlier = latest.get(name)
            if earlier is not None:
                is_edited = derivation.sheet.nodes[earlier[0]].start < edit
                corrected = corrected or is_edited
                if is_edited or not (
                    legend.listing_repeats[derivation.sheet.nodes[top].listing]
                    or name in repeatable
                ):
                    replaced.update(earlier)
            latest[name] = nodes
        if not corrected:
            edit = NONE
    return replaced


def _may_replace(derivation: Derivation, frame: int) -> bool:
    """Whether it has several matches, and an editing phrase or a slot that is not repeatable."""
    top, end = frame + 1, derivation.sheet.nodes[frame].after
    if top == end or derivation.sheet.nodes[top].after == end:
        return False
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
    edit = max(edit, _last_within(derivation.edits, gap_start, gap_end))
    return NONE if _last_within(derivation.separators, gap_start, gap_end) > edit else edit


def _last_within(positions: list[int], start: int, end: int) -> int:
    index = bisect_left(positions, end) - 1
    return positions[index] if index >= 0 and positions[index] >= start else NONE
