"""The best structure by brute force: every placing that docs/reference/structure.md allows.

It is for one request with no evoking phrases. The flat oracle says which matches there are.
"""

from collections import Counter
from dataclasses import dataclass, field

from oracle import DomainSpec, FrameSpec, Oracle, selections

EDITING = "rather"


@dataclass
class NestedSpec:
    name: str
    slots: list
    inner: list = field(default_factory=list)
    starters: list = field(default_factory=list)
    repeatable: list = field(default_factory=list)


class Structures:
    """A *use* of a frame is its path from the request: the name and a number for each step."""

    def __init__(self, phrases, frames, request, words):
        self.frames, self.words = {frame.name: frame for frame in frames}, words
        self.request = request
        within = [request, *(self.frames[route[-1]] for route in self.routes(request))]
        within = list({id(frame): frame for frame in within}.values())
        self.listings = Counter(name for frame in within for name in frame.slots + frame.inner)
        self.slots = list(
            dict.fromkeys(slot for frame in self.by_distance() for slot in frame.slots)
        )
        flat = FrameSpec("request", self.slots)
        self.flat = Oracle(DomainSpec(phrases, [flat]), words)
        self.hits = self.flat.hits["request"]
        self.usable = self.flat.usable(flat, {"request": self.hits})

    def by_distance(self):
        found = [self.request]
        for frame in found:
            found += [self.frames[name] for name in frame.inner if self.frames[name] not in found]
        return found

    def routes(self, frame):
        routes = [(name,) for name in frame.inner]
        for route in routes:
            ends = {other[-1] for other in routes if other[0] == route[0]}
            routes += [(*route, name) for name in self.frames[route[-1]].inner if name not in ends]
        return routes

    def is_after(self, match, positions):
        last = max((hit.start for hit in self.hits if hit.start < match.start), default=-1)
        return any(last < position < match.start for position in positions)

    def is_after_edit(self, match):
        return self.is_after(match, [i for i, word in enumerate(self.words) if word == EDITING])

    def frame_of(self, use):
        return self.frames[use[-1][0]] if use else self.request

    def is_told(self, use, placed):
        """The request always is."""
        own = [match.name for match, owner in placed if owner == use]
        own += [o[len(use)][0] for _, o in placed if o[: len(use)] == use and o != use]
        return not use or any(self.listings[name] == 1 for name in own)

    def uses_for(self, match, chain, placed):
        """Each use that may take the match, in the order of step 11, with the chain after it."""
        depths = range(len(chain), -1, -1)
        for use in (chain[:depth] for depth in depths):
            frame = self.frame_of(use)
            once = {m.name for m, o in placed if o == use and m.name not in frame.repeatable}
            is_bare = not self.is_told(use, placed) and once == {match.name}
            may_join = match.name not in frame.starters or self.is_after_edit(match) or is_bare
            if match.name in frame.slots and may_join:
                yield use, chain
        for depth in reversed(depths) if self.is_after(match, self.flat.separators()) else depths:
            closed = chain[: depth + 1]
            routes = self.routes(self.frame_of(chain[:depth]))
            again = [one for one in routes if depth < len(chain) and one[0] == closed[-1][0]]
            for route in dict.fromkeys(again + routes):
                is_held = depth < len(chain) and not self.is_told(closed, placed)
                if is_held and closed[-1][0] != route[0]:
                    continue
                if match.name in self.frames[route[-1]].slots:
                    use = (*chain[:depth], *((name, len(placed)) for name in route))
                    yield use, use

    def placings(self, matches, chain=(), placed=(), order=()):
        if not matches:
            yield placed, order
            return
        match, *rest = matches
        for rank, (use, after) in enumerate(self.uses_for(match, chain, placed)):
            step = match.start, -match.end, self.slots.index(match.name), rank
            yield from self.placings(rest, after, (*placed, (match, use)), (*order, step))

    def rank(self, placed, order):
        uses = {owner[:depth] for _, owner in placed for depth in range(1, len(owner) + 1)}
        slots = -sum(not self.is_told(use, placed) for use in uses)
        words = sum(self.usable[match] for match, _ in placed)
        for index, (match, use) in enumerate(placed):
            frame = self.frame_of(use)
            is_new = all((m.name, o) != (match.name, use) for m, o in placed[:index])
            counts_again = match.name in frame.repeatable or self.is_after_edit(match)
            slots += is_new or (bool(use) and counts_again)
            is_marked = match.name in frame.starters or self.is_after(match, self.flat.separators())
            words -= bool(use) and use[-1][1] == index and not is_marked
        return -slots, len(uses), -words, len(placed), order

    def best_of_sentence(self, matches):
        """The same for the slots of a sentence, which are all taken. `None` if they cannot be."""
        self.usable = {match: self.usable.get(match, 0) for match in matches}
        best = min(self.placings(matches), key=lambda one: self.rank(*one), default=None)
        return best and list(best[0])

    def best(self):
        """Each match, with its use. A use is numbered by its first match."""
        chosen = filter(None, selections(self.usable, 0, len(self.words)))
        every = [one for matches in chosen for one in self.placings(matches)]
        return list(min(every, key=lambda one: self.rank(*one), default=((), ()))[0])
