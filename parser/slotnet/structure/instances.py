"""Turn the placements of a request's matches into its inner frames, as the speaker meant them."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from slotnet.derivation import reasons
from slotnet.network.forms import (
    AFTER_EDIT,
    AFTER_SEPARATOR,
    COUNTS,
    IS_PHRASE,
    REPEATS,
    STARTS,
    Form,
    Placement,
)

KEPT, REPLACED, EXCLUDED = range(3)


class Taken(NamedTuple):
    """A match of the request."""

    node: int
    root: int
    start: int
    end: int
    placement: Placement
    before: int
    """`AFTER_SEPARATOR` and `AFTER_EDIT`, for the words since the match before it."""
    is_ruled_out: bool
    follows_negation: bool


class Instance:
    """One use of a frame: the request itself, or an inner frame."""

    def __init__(self, number: int, form: Form, parent: Instance | None) -> None:
        self.number, self.form, self.parent = number, form, parent
        self.prefix: str = "" if parent is None else f"{parent.prefix}{form.name}."
        self.matches: list[Taken] = []
        self.first_starts: dict[int, int] = {}
        """By root: where its first match starts."""
        self.inner: list[Instance] = []
        self.latest: dict[int, Instance] = {}
        """By form: the last of its inner frames."""
        self.fate = KEPT
        self.start = self.end = 0
        """Of all the matches within it."""
        self.is_told = False

    def is_still_corrected_by(self, match: Taken) -> bool:
        """Whether the match says again a slot that a correction under way has not reached yet.

        In "a red rose, no, a yellow orchid", only the colour follows the editing phrase.
        """
        if match.before or self.form.slots.get(match.root, 0) & STARTS:
            return False
        for latest in reversed(self.matches):
            if latest.root == match.root or latest.before & AFTER_SEPARATOR:
                break
            if latest.before & AFTER_EDIT:
                firsts = (self.first_starts.get(one.root, one.start) for one in (latest, match))
                return max(firsts) < latest.start
        return False


class Instances:
    """Those of one request."""

    def __init__(
        self, forms: list[Form], request: int, own_roots: set[int], matches: list[Taken]
    ) -> None:
        self._forms, self._own_roots = forms, own_roots
        self.request = Instance(request, forms[request], None)
        self.all = [self.request]
        """Each comes after the one that holds it."""
        self.owners: dict[int, Instance] = {}
        """By the node of a match."""
        self.doubts: list[tuple[str, int, int]] = []
        self._last: Taken | None = None
        chain = [self.request]
        for match in matches:
            depth, route = match.placement
            if route:
                closed = chain[depth + 1] if depth + 1 < len(chain) else None
                del chain[depth + 1 :]
                for number in route:
                    chain.append(self._open(chain[-1], number, match, closed))
                    closed = None
            self._add(chain[depth + len(route)], match)
        for instance in self.all:
            self._settle(instance)

    def _open(
        self, parent: Instance, number: int, first: Taken, closed: Instance | None
    ) -> Instance:
        """One that corrects the last of its kind, or may come only once, is that one again."""
        form, earlier, last = self._forms[number], parent.latest.get(number), self._last
        is_next = closed is not None and last is not None and closed.end == last.end
        corrects = is_next and first.before & AFTER_EDIT > 0 and not first.is_ruled_out
        goes_on = is_next and closed is not None and closed.is_still_corrected_by(first)
        is_corrected = earlier is closed and (corrects or goes_on)
        is_again = is_corrected or not parent.form.repeats(form.name)
        if earlier and is_again and not (first.is_ruled_out or earlier.fate):
            return earlier
        instance = parent.latest[number] = Instance(number, form, parent)
        instance.start = first.start
        if closed is not None and corrects and self._leads_up_to(first, form):
            closed.fate = REPLACED
            self.doubts.append((reasons.WITHDRAWN, closed.start, first.start))
        elif corrects and first.follows_negation:  # As in "a pizza, no coke".
            instance.fate = EXCLUDED
        elif last is not None and is_next and self._could_have(form, last, first):
            self.doubts.append((reasons.TIE, last.start, last.end))
        if first.is_ruled_out and self._leads_up_to(first, form):
            instance.fate = EXCLUDED
            parent.latest[number] = earlier or instance
        parent.inner.append(instance)
        self.all.append(instance)
        return instance

    def _leads_up_to(self, match: Taken, form: Form) -> bool:
        """Whether it is about the frame as a whole, as a count is; and not one of its details."""
        flags = form.slots.get(match.root, 0)
        return flags & (STARTS | IS_PHRASE) > 0 or match.root not in self._own_roots

    def _could_have(self, form: Form, last: Taken, first: Taken) -> bool:
        """Whether nothing shows on which side of the start of a frame the match before it lies."""
        flags = form.slots.get(last.root, 0)
        is_marked = first.before or form.slots.get(first.root, 0) & STARTS
        is_free = flags & (COUNTS | REPEATS | IS_PHRASE) == COUNTS and last.root != first.root
        return is_free and not (is_marked or last.placement[1] or last.root in self._own_roots)

    def _add(self, instance: Instance, match: Taken) -> None:
        instance.matches.append(match)
        instance.first_starts.setdefault(match.root, match.start)
        self.owners[match.node], self._last = instance, match
        tells = match.root in self._own_roots and not match.is_ruled_out
        holder: Instance | None = instance
        while holder is not None:
            holder.end, holder.is_told = match.end, holder.is_told or tells
            holder = holder.parent

    def _settle(self, instance: Instance) -> None:
        """Its own fate is known by now, and so it decides those of its inner frames."""
        room = dict(instance.form.at_most)
        for earlier, inner in pairwise(instance.inner):
            if (
                inner.number == earlier.number
                and not inner.fate
                and self._may_go_on(earlier, inner)
            ):
                self.doubts.append((reasons.TIE, inner.start, inner.end))
        for inner in reversed(instance.inner):
            name = inner.form.name
            if not inner.is_told and any(one.is_ruled_out for one in inner.matches):
                inner.fate = inner.fate or EXCLUDED
            inner.fate = instance.fate or inner.fate
            if name in room and not inner.fate:
                room[name] -= 1
                if room[name] < 0:
                    inner.fate = REPLACED
                    self.doubts.append((reasons.REPLACED, inner.start, inner.end))

    def _may_go_on(self, earlier: Instance, later: Instance) -> bool:
        """Whether the later may only say more of the earlier: it has no starter and no name; or
        just one of those, after a frame with no details, as in "two pizzas, one with ham"."""
        flags = later.form.slots
        possible = {flag & STARTS or flag & IS_PHRASE for flag in flags.values()} - {0}
        said = {flags[one.root] & STARTS or flags[one.root] & IS_PHRASE for one in later.matches}
        has_details = bool(earlier.inner) or any(
            one.root in self._own_roots and not flags[one.root] & IS_PHRASE
            for one in earlier.matches
        )
        is_bare = earlier.is_told and not has_details
        return not possible <= said if is_bare else bool(possible) and possible.isdisjoint(said)

    def exclude(self, instance: Instance) -> None:
        pending = [instance]
        for one in pending:
            one.fate = one.fate or EXCLUDED
            pending += one.inner


def marks_before(edit: int, separator: int) -> int:
    """From where the last of each starts, or -1. A separator ends the force of an edit."""
    return AFTER_EDIT if edit > separator else AFTER_SEPARATOR * (separator >= 0)
