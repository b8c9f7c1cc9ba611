"""Find the values of a frame that later ones replace."""

from bisect import bisect_left

from slotnet.network.tables import NONE
from slotnet.search.derivation import Derivation
from slotnet.search.layout import CHOICE_SIZE, END, FRAME, LISTING, START, TOP


def replaced_nodes(derivation: Derivation, first: int, end: int) -> set[int] | None:
    """The replaced nodes of the frame whose choices run from `first` to `end`."""
    legend = derivation.legend
    if not legend.replaces or end - first <= 2 * CHOICE_SIZE:
        return None
    if derivation.edits is None and _all_repeat(derivation, first, end):
        return None
    repeatable = legend.frame_repeatable[derivation.field(first, FRAME)]
    replaced = set()
    latest: dict[str, list[int]] = {}
    edit = NONE
    gap_start = 0
    for choice in range(first + CHOICE_SIZE, end, CHOICE_SIZE):
        top = derivation.field(choice, TOP)
        edit = _edit_in_force(derivation, gap_start, derivation.field(top, START), edit)
        gap_start = derivation.field(top, END)
        corrected = False
        for name, nodes in _fills(derivation, top).items():
            earlier = latest.get(name)
            if earlier is not None:
                is_edited = derivation.field(earlier[0], START) < edit
                corrected = corrected or is_edited
                if is_edited or not (
                    legend.listing_repeats[derivation.field(choice, LISTING)] or name in repeatable
                ):
                    replaced.update(earlier)
            latest[name] = nodes
        if not corrected:
            edit = NONE
    return replaced


def _all_repeat(derivation: Derivation, first: int, end: int) -> bool:
    for choice in range(first + CHOICE_SIZE, end, CHOICE_SIZE):
        if not derivation.legend.listing_repeats[derivation.field(choice, LISTING)]:
            return False
    return True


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
