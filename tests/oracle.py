"""The best parse by brute force: sort all the parses that docs/reference/search.md allows."""

from dataclasses import dataclass, field
from itertools import pairwise, product
from typing import NamedTuple

SEPARATOR = "and"
WORD = 16
"""What a word counts for in step 9, where "a little" is 1."""


@dataclass
class FrameSpec:
    name: str
    slots: list
    fallback: list = field(default_factory=list)
    evoked_by: list = field(default_factory=list)


@dataclass
class DomainSpec:
    phrases: dict
    """The phrases of each rule that has no parts."""
    frames: list
    default: str | None = None
    ranking: str = "slots"
    repeatable: bool = True
    """Whether all slots are repeatable, or none is."""
    patterns: dict = field(default_factory=dict)
    """The items of each slot with parts: a carrier word, or a tuple of the parts that may come."""


class Match(NamedTuple):
    name: str
    start: int
    end: int


class Segment(NamedTuple):
    frame: FrameSpec
    evoked_at: int
    gain: int
    matches: tuple
    words: int = 0
    """What the matches count for in step 9."""


def occurrences(name, phrases, words):
    spans = product(range(len(words)), range(len(words) + 1))
    return [Match(name, i, j) for i, j in spans if i < j and " ".join(words[i:j]) in phrases]


def inside(a, b):
    return b.start <= a.start and a.end <= b.end and a.end - a.start < b.end - b.start


def overlap(a, b):
    return a.start < b.end and b.start < a.end


def cross(a, b):
    return a.start < b.start < a.end < b.end or b.start < a.start < b.end < a.end


def selections(matches, start, end):
    """Every run of matches that do not overlap, between two positions."""
    yield ()
    for match in matches:
        if start <= match.start and match.end <= end:
            for rest in selections(matches, match.end, end):
                yield (match, *rest)


class Oracle:
    """It takes each word as it was said. A subclass may hear the words in other ways."""

    def __init__(self, spec, words):
        self.spec, self.words = spec, words
        self.frames = {frame.name: frame for frame in spec.frames}
        self.hits = {
            frame.name: [m for slot in frame.slots + frame.fallback for m in self.matches(slot)]
            for frame in spec.frames
        }
        found = [m for f in spec.frames for m in occurrences(f.name, f.evoked_by, words)]
        found = [m for m in found if not self.is_said_again(m)]
        self.evocations = [m for m in found if not any(inside(m, other) for other in found)]
        self.covering = self.evocations + [m for hits in self.hits.values() for m in hits]
        set_phrases = [e for e in self.evocations if not self.has_slots(e.name)]
        for hits in self.hits.values():
            hits[:] = [
                m
                for m in hits
                if not self.is_misheard(m)
                and not any(e.start <= m.start and m.end <= e.end for e in set_phrases)
            ]
        if self.evocations:
            self.evocations += self.evocations_of_first_request()

    def evocations_of_first_request(self):
        """For one that has no evoking phrase of its own, by step 3."""
        requests = [e for e in self.evocations if self.has_slots(e.name)]
        first = min(requests, key=lambda e: e.start, default=None)
        end = len(self.words)
        if first:
            end = max((i for i in self.separators() if i < first.start), default=0)
            if not self.has_value(0, end) or self.has_value(end, first.start):
                return []
        starts = {name: [m.start for m in own if m.start < end] for name, own in self.hits.items()}
        default = self.spec.default
        frames = [default] if default and starts[default] else [f for f in starts if starts[f]]
        if any(e.start == first.start and e.name in frames for e in requests):
            return []
        start = min((start for name in frames for start in starts[name]), default=0)
        return [Match(name, start, start) for name in frames]

    def has_value(self, start, end):
        counting = {slot for frame in self.spec.frames for slot in frame.slots}
        return any(
            m.name in counting and start <= m.start and m.end <= end
            for hits in self.hits.values()
            for m in hits
        )

    def matches(self, slot):
        return occurrences(slot, self.spec.phrases[slot], self.words)

    def is_misheard(self, match):
        return False

    def is_said_again(self, match):
        return False

    def reads_negation(self, match):
        return False

    def holds_others(self, match):
        return True

    def cost(self, match):
        """What step 9 takes off the words that the match spans."""
        return 0

    def separators(self):
        return [
            i
            for i, word in enumerate(self.words)
            if word == SEPARATOR and not any(m.start <= i < m.end for m in self.covering)
        ]

    def has_slots(self, name):
        return bool(self.frames[name].slots + self.frames[name].fallback)

    def ranked(self):
        """Every parse, best first, as a list of (frame, matches)."""
        if self.spec.ranking == "words":
            parses = sorted(filter(None, self.any_frames(0, None)), key=self.rank_by_words)
        else:
            parses = sorted(self.evoked() if self.evocations else self.unevoked(), key=self.rank)
        return [[(s.frame.name, list(s.matches)) for s in parse] for parse in parses]

    def around(self, match, frame, hits):
        """The matches that would drop this one in step 1."""
        return [
            outer
            for outer in hits
            if inside(match, outer) and (outer.name in frame.slots or match.name in frame.fallback)
        ]

    def whole(self, frame, hits):
        holders = list(filter(self.holds_others, hits))
        return [m for m in hits if m.name in frame.slots and not self.around(m, frame, holders)]

    def usable(self, frame, clause):
        """What each match that step 1 leaves counts for, given the clause's matches by frame."""
        rivals = [
            (name, match)
            for name, hits in clause.items()
            for match in self.whole(self.frames[name], hits)
        ]

        def crossing(outer):
            return [
                rival
                for name, rival in rivals
                if cross(rival, outer)
                and not (self.reads_negation(rival) or self.reads_negation(outer))
                and (self.spec.repeatable or (name, rival.name) != (frame.name, outer.name))
            ]

        usable = {}
        for match in clause[frame.name]:
            around = self.around(match, frame, clause[frame.name])
            if all(any(not overlap(match, r) for r in crossing(outer)) for outer in around):
                own = [o for o in around if (o.name, o.start) == (match.name, match.start)]
                end = min((max(r.start for r in crossing(o)) for o in own), default=match.end)
                is_late = any(outer.start < match.start for outer in around)
                usable[match] = WORD * (end - match.start) - self.cost(match) - is_late
        return usable

    def unevoked_frames(self):
        default = self.spec.default
        return [self.frames[default]] if default and self.hits[default] else self.spec.frames

    def unevoked(self):
        for frame in self.unevoked_frames():
            usable = self.usable(frame, {frame.name: self.hits[frame.name]})
            for matches in filter(None, selections(usable, 0, len(self.words))):
                yield [Segment(frame, 0, 0, matches, sum(map(usable.get, matches)))]

    def cuts(self):
        free = self.separators()
        starts = sorted({e.start for e in self.evocations if self.has_slots(e.name)})
        between = ([i for i in free if a < i < b] for a, b in pairwise(starts))
        return [candidates[-1] for candidates in between if candidates]

    def evoked(self):
        edges = [0, *self.cuts(), len(self.words)]
        clauses = [list(self.clause(a, b)) for a, b in pairwise(edges)]
        for parts in product(*clauses):
            yield [segment for part in parts for segment in part]

    def clause(self, start, end):
        hits = {
            e.name: [m for m in self.hits[e.name] if start <= m.start and m.end <= end]
            for e in self.evocations
            if start <= e.start < end
        }
        usable = {name: self.usable(self.frames[name], hits) for name in hits}
        return self.segments(start, end, None, usable)

    def segments(self, start, end, previous, usable):
        ahead = [e for e in self.evocations if start <= e.start < end]
        for frame in self.spec.frames:
            evoked_at = min((e.start for e in ahead if e.name == frame.name), default=None)
            if evoked_at is None:
                continue
            gain = 0
            if previous:
                if frame is previous or evoked_at != min(e.start for e in ahead):
                    continue
                gain = -1 if all(f.slots + f.fallback for f in (frame, previous)) else 1
            for stop in range(evoked_at + 1, end + 1):
                rests = [[]] if stop == end else list(self.segments(stop, end, frame, usable))
                for matches, rest in product(selections(usable[frame.name], start, stop), rests):
                    words = sum(map(usable[frame.name].get, matches))
                    yield [Segment(frame, evoked_at, gain, matches, words), *rest]

    def any_frames(self, start, previous):
        yield []
        for frame in self.spec.frames:
            if frame is not previous:
                for matches in filter(
                    None, selections(self.hits[frame.name], start, len(self.words))
                ):
                    for rest in self.any_frames(matches[-1].end, frame):
                        yield [Segment(frame, 0, -1, matches), *rest]

    def file_order(self, parse):
        order = []
        for frame, _, _, matches, _ in parse:
            order.append((1, self.spec.frames.index(frame)))
            order += [
                (0, m.start, -m.end, (frame.slots + frame.fallback).index(m.name)) for m in matches
            ]
        return order

    def rank(self, parse):
        matches = [match for segment in parse for match in segment.matches]
        return (
            -sum(len({m.name for m in s.matches if m.name in s.frame.slots}) for s in parse),
            -sum(segment.gain for segment in parse),
            sum(segment.evoked_at for segment in parse),
            -sum(segment.words for segment in parse),
            len(matches),
            self.file_order(parse),
        )

    def rank_by_words(self, parse):
        matches = [match for segment in parse for match in segment.matches]
        words = sum(match.end - match.start for match in matches)
        return -words, len(matches), len(parse), matches[-1].end, self.file_order(parse)
