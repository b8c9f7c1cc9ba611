"""Every way that docs/reference/speech.md lets a slot read disfluent words, by brute force."""

from itertools import product
from typing import NamedTuple

from oracle import SEPARATOR, WORD, Match

FILLER, EDITING, ARTICLE = "uh", "no", "the"
KINDS = ["filler", "repeat", "marked cut-off", "unknown cut-off", "known cut-off", "correction"]
MOST_WORDS_COUNTED, BY_ANOTHER_PART, IN_PLACE = 5, 7, 8
"""What step 9 takes off for a correction."""


class Skip(NamedTuple):
    kind: str
    start: int
    end: int


class Value(NamedTuple):
    rule: str
    start: int
    end: int
    text: str
    item: int
    """Its place in the pattern of its slot."""


class Reading(NamedTuple):
    """A way to read the words from `start` to `end` as a slot, or as the beginning of one."""

    start: int
    end: int
    cost: int = 0
    skips: tuple = ()
    values: tuple = ()
    replaced: tuple = ()
    places_back: tuple = ()
    """For each correction in place: how many parts come after the one that it replaces."""

    def past(self, skip):
        cost = self.cost + WORD * (skip.end - skip.start)
        return self._replace(end=skip.end, cost=cost, skips=(*self.skips, skip))

    def skips_any(self, *kinds):
        return any(skip.kind in kinds for skip in self.skips)


class Hearings:
    """The readings of some words. It takes disfluencies of the kind `deaf_to` for plain words."""

    def __init__(self, spec, words, deaf_to=None):
        self.spec, self.words = spec, words
        phrases = [phrase for own in spec.phrases.values() for phrase in own]
        phrases += [item for items in spec.patterns.values() for item in items if type(item) is str]
        phrases += [phrase for frame in spec.frames for phrase in frame.evoked_by]
        self.known = {FILLER, EDITING, ARTICLE, SEPARATOR, *" ".join(phrases).split()}
        self.edits = [i for i, w in enumerate(words) if w == EDITING and deaf_to != "correction"]
        self.interrupted = {}
        """The readings that have come to an editing phrase, by all but their values and skips."""
        self.skips = {}
        for start in reversed(range(len(words))):
            skip = self.noise(start) or self.repeat(start)
            if skip and skip.kind != deaf_to:
                self.skips[start] = skip

    # Skips

    def noise(self, start):
        word, following = [*self.words, ""][start : start + 2]
        if word == FILLER:
            return Skip("filler", start, start + 1)
        if word.endswith("-"):
            return Skip("marked cut-off", start, start + 1)
        if following.startswith(word) and following != word and not following.endswith("-"):
            kind = "known cut-off" if word in self.known else "unknown cut-off"
            return Skip(kind, start, start + 1)
        return None

    def repeat(self, start):
        for length in 1, 2, 3:
            copies, copy = 0, start
            while (copy := self.next_copy(copy, length)) is not None:
                copies += 1
            if copies:
                return Skip("repeat", start, start + length) if copies <= 3 else None
        return None

    def next_copy(self, start, length):
        first = self.words[start : start + length]
        for second in range(start + length, len(self.words))[:4]:
            if self.words[second : second + length] == first and self.known.issuperset(first):
                return second
            if not self.noise(second):
                break
        return None

    def after_skips(self, reading):
        """The reading as it is, and after each skip of the run that follows it."""
        yield reading
        if reading.end > reading.start and reading.end in self.skips:
            yield from self.after_skips(reading.past(self.skips[reading.end]))

    # Words and parts

    def read_words(self, reading, words):
        """Read them from right here, with any skips between them."""
        if self.words[reading.end : reading.end + 1] == words[:1]:
            reading = reading._replace(end=reading.end + 1)
            if len(words) == 1:
                yield reading
            for later in self.after_skips(reading) if words[1:] else ():
                yield from self.read_words(later, words[1:])

    def read_part(self, reading, rule, item):
        for phrase in self.spec.phrases[rule]:
            for read in self.read_words(reading, phrase.split()):
                value = Value(rule, reading.end, read.end, phrase, item)
                yield read._replace(values=(*read.values, value))

    def read_items(self, reading, items, done):
        """Every reading of the whole slot that goes on from one of its first `done` items."""
        if any(self.after_editing(reading)):
            key = tuple(items), done, reading.start, reading.end, reading.cost
            self.interrupted.setdefault(key, set()).add(reading)
        for rest, item in self.going_back(reading, items):
            yield from self.read_items(rest, items, item + 1)
        if done == len(items):
            yield from self.corrected_in_place(reading)
            return
        for here in self.after_skips(reading):
            if type(items[done]) is str:
                reads = self.read_words(here, [items[done]])
            else:
                reads = (read for rule in items[done] for read in self.read_part(here, rule, done))
            for read in reads:
                yield from self.read_items(read, items, done + 1)

    # Corrections

    def after_editing(self, reading):
        """The reading after editing phrases, with the fillers and stumbles around them."""
        start = end = reading.end
        while end in self.skips and self.skips[end].kind not in ("repeat", "known cut-off"):
            end += 1
        if end in self.edits and sum(0 < reading.start - edit <= 12 for edit in self.edits) < 4:
            while end in self.edits or end in self.skips:
                end = self.skips[end].end if end in self.skips else end + 1
                if end not in self.edits:
                    yield reading.past(Skip("correction", start, end))

    def lead_ins(self, reading, before):
        """The reading as it is, after an article, and after the last words of `before` again."""
        yield reading
        for words in [ARTICLE], before[-1:], before[-2:], before[-3:]:
            if words and self.words[reading.end : reading.end + len(words)] == words:
                yield reading._replace(end=reading.end + len(words))

    def going_back(self, reading, items):
        for edited, (index, old) in product(self.after_editing(reading), enumerate(reading.values)):
            shorter = edited._replace(
                values=reading.values[:index], replaced=reading.replaced + reading.values[index:]
            )
            before = self.words[reading.start : old.start]
            for here, rule in product(set(self.lead_ins(shorter, before)), items[old.item]):
                words_back = min(reading.end - old.start, MOST_WORDS_COUNTED)
                cost = here.cost + (words_back if rule == old.rule else BY_ANOTHER_PART)
                for read in self.read_part(here._replace(cost=cost), rule, old.item):
                    yield read, old.item

    def corrected_in_place(self, reading):
        """The reading of a whole slot, and each that goes on to correct single parts of it."""
        yield reading
        for edited, (index, old) in product(self.after_editing(reading), enumerate(reading.values)):
            before, after = reading.values[:index], reading.values[index + 1 :]
            emptied = edited._replace(
                cost=edited.cost + IN_PLACE,
                values=before,
                replaced=(*reading.replaced, old),
                places_back=(*reading.places_back, len(after)),
            )
            for here in self.lead_ins(emptied, []):
                reads = list(self.read_part(here, old.rule, old.item))
                for read in (one for one in reads if one.end == max(r.end for r in reads)):
                    yield from self.corrected_in_place(read._replace(values=read.values + after))

    # Matches

    def readings(self, slot):
        for start in range(len(self.words)):
            if slot in self.spec.patterns:
                yield from self.read_items(Reading(start, start), self.spec.patterns[slot], 0)
            else:
                yield from self.read_part(Reading(start, start), slot, 0)

    def best_readings(self):
        """For each match of each slot, the readings that tie for the best."""

        def rank(reading):
            return reading.cost, reading.places_back

        found = {}
        for slot in sorted({s for frame in self.spec.frames for s in frame.slots + frame.fallback}):
            for reading in self.readings(slot):
                found.setdefault(Match(slot, reading.start, reading.end), set()).add(reading)
        return {
            match: [one for one in readings if rank(one) == min(map(rank, readings))]
            for match, readings in found.items()
        }
