"""Learn the patterns of every slot, one slot after another."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from slotnet.learning.frame_slots import slots_of_frames
from slotnet.learning.patterns import Candidates, Side, Test, learn_patterns
from slotnet.learning.phrases import Array, Phrases, Table, class_symbol, price_for, ranges
from slotnet.learning.readers import ANY, LISTED, WORD_LIKE, Reader, Source
from slotnet.learning.sentences import Sentence, words_in_values
from slotnet.learning.stakes import Truth
from slotnet.learning.word_classes import (
    Path,
    SlotKey,
    WordClass,
    find_classes,
    find_mentions,
    mark_word_like,
)

_LONGEST_OPEN_VALUE = 16
_COST_OF_EXCEPTIONS = 2
"""They are more often slips in the labels than carriers are."""
_WORTH_IF_SEEN_ONCE = 0.15
"""Of a value that is in its list only thanks to this very sentence."""
_FEW = 10
_WORTH_IF_READ = 0.1
"""To a wildcard, of a value that a list reads already."""


class SlotLearner:
    def __init__(self, sentences: Sequence[Sentence], language: str) -> None:
        self.sentences = sentences
        self.frames = slots_of_frames(sentences)
        self.classes = find_classes(sentences, language)
        self._mentions = find_mentions(sentences, self.classes, language)
        sets = {one: self._slots_in_play(one) for one in {each.frames for each in sentences}}
        self._in_play = [sets[sentence.frames] for sentence in sentences]
        mark_word_like(sentences, self._mentions, self._in_play)
        symbols = {one: class_symbol(n) for n, one in enumerate(self._telling_classes())}
        self.class_of_symbol = {symbol: one for one, symbol in symbols.items()}
        matches = [
            [
                (one.start, one.end, symbols[one.word_class])
                for one in found
                if one.word_class in symbols and not one.is_word_like
            ]
            for found in self._mentions
        ]
        self.phrases = Phrases(sentences, matches)
        self.counts = Counter(
            Path.of(value).key for one in sentences for _, _, value in one.placed()
        )
        self.slots = sorted(self.counts, key=lambda key: (self.counts[key], key))
        """In the order that settles ties: a rare slot that matches has the better reason to."""
        self._paths = {path: n for n, path in enumerate(p for c in self.classes for p in c.paths)}
        self._truth = self._find_truth()
        self._tables = self._make_tables()
        self.readers = list(self._readers())
        self.fallbacks: dict[str, set[str]] = defaultdict(set)
        """By frame, the names of the slots that only take what others leave."""

    def _telling_classes(self) -> list[WordClass]:
        """Those that other rules may name, since what they read is mostly what they are for."""
        read: Counter[WordClass] = Counter()
        right: Counter[WordClass] = Counter()
        for sentence, mentions in zip(self.sentences, self._mentions, strict=True):
            placed = {(start, end): Path.of(value) for start, end, value in sentence.placed()}
            for one in mentions:
                if not one.is_word_like:
                    read[one.word_class] += 1
                    right[one.word_class] += placed.get(one[:2]) in one.word_class.paths
        return [
            one
            for one in self.classes
            if one.is_closed and (not one.paths or right[one] >= 0.4 * read[one] > 0)
        ]

    def _slots_in_play(self, frames: Sequence[str]) -> frozenset[SlotKey]:
        return frozenset(key for frame in self._playing(frames) for key in self.frames[frame])

    def _playing(self, frames: Sequence[str]) -> list[str]:
        """Where no frame has slots, a match in any frame would be wrong."""
        return [frame for frame in frames if self.frames[frame]] or list(self.frames)

    def _find_truth(self) -> Truth:
        rows = [
            (first + start, first + end, self.slots.index(path.key), self._paths[path])
            for sentence, first in zip(self.sentences, self.phrases.first_position, strict=False)
            for start, end, value in sentence.placed()
            for path in [Path.of(value)]
        ]
        start, end, slot, path = np.array(rows, np.int64).reshape(-1, 4).T
        unset = np.zeros(len(rows), bool)
        return Truth(start, end, slot, path, unset, unset.copy(), self.phrases.sentence_at)

    def _make_tables(self) -> dict[Test, Table]:
        phrases = self.phrases
        numbers = {frame: number for number, frame in enumerate(self.frames)}
        cells = [
            (row, numbers[frame])
            for row, sentence in enumerate(self.sentences)
            for frame in self._playing(sentence.frames)
        ]
        rows, frames = np.array(cells, np.int64).reshape(-1, 2).T
        before = phrases.table(phrases.end, phrases.carrier_costs)
        after = phrases.table(phrases.start, phrases.carrier_costs)
        edges = np.where(phrases.is_single, 1.5 * phrases.costs, np.inf)
        first, last = phrases.table(phrases.start, edges), phrases.table(phrases.end, edges)
        # A word that only one value has says nothing of how the next will start or end.
        is_usual = phrases.is_plain & (np.bincount(phrases.phrase) > 1)
        wanted = {
            Side.BEFORE: before,
            Side.AFTER: after,
            Side.FIRST: phrases.table(phrases.start, np.where(is_usual, edges, np.inf)),
            Side.LAST: phrases.table(phrases.end, np.where(is_usual, edges, np.inf)),
            Side.EARLIER: phrases.distant(is_earlier=True),
            Side.LATER: phrases.distant(is_earlier=False),
        }
        unwanted = wanted | {Side.FIRST: first, Side.LAST: last}
        return {
            **{(side, True): table for side, table in wanted.items()},
            **{
                (side, False): table.dearer(_COST_OF_EXCEPTIONS) for side, table in unwanted.items()
            },
            (Side.FRAME, True): Table(
                rows, frames, len(self.sentences), np.full(len(numbers), 5.0)
            ),
        }

    def _readers(self) -> Iterator[Reader]:
        found: dict[SlotKey, list[tuple[int, int, int, bool]]] = defaultdict(list)
        sources: dict[SlotKey, dict[Source, int]] = defaultdict(dict)
        firsts = self.phrases.first_position.tolist()
        for mentions, slots, first in zip(self._mentions, self._in_play, firsts, strict=False):
            for one in mentions:
                for path in one.word_class.paths:
                    if (key := path.key) in slots:
                        source = Source(
                            path, one.word_class, WORD_LIKE if one.is_word_like else LISTED
                        )
                        number = sources[key].setdefault(source, len(sources[key]))
                        found[key].append((first + one.start, first + one.end, number, one.is_fair))
        for key in filter(found.__contains__, self.slots):
            start, end, numbers, are_fair = np.array(found[key], np.int64).T
            yield self._reader(list(sources[key]), start, end, numbers, are_fair > 0)
        for key in self.slots:
            for word_class in self.classes:
                for path in word_class.paths if word_class.is_open else ():
                    if path.key == key:
                        start, end = self._stretches(key)
                        source = Source(path, word_class, ANY)
                        yield self._reader([source], start, end, 0 * start, start >= 0)

    def _stretches(self, key: SlotKey) -> tuple[Array, Array]:
        """All that a wildcard of the slot could read."""
        phrases = self.phrases
        is_in_play = np.array([key in slots for slots in self._in_play])
        starts = np.flatnonzero(is_in_play[phrases.sentence_at])
        room = phrases.first_position[phrases.sentence_at[starts] + 1] - 1 - starts
        room = np.minimum(room, _LONGEST_OPEN_VALUE)
        return np.repeat(starts, room), ranges(starts + 1, room)

    def _reader(
        self, sources: list[Source], start: Array, end: Array, source: Array, is_fair: Array
    ) -> Reader:
        key, truth, is_open = sources[0].path.key, self._truth, sources[0].part == ANY
        paths = np.array([self._paths[one.path] for one in sources])
        index = truth.index_of(start, end)
        index[truth.path[index] != paths[source]] = -1
        if is_open:
            kept = (index >= 0) | (truth.harm(start, end, self.slots.index(key), True) > 0)
            start, end, source, index, is_fair = (
                one[kept] for one in (start, end, source, index, is_fair)
            )
        else:
            truth.is_listed[index[(index >= 0) & is_fair]] = True
        rows = {
            **dict.fromkeys([Side.BEFORE, Side.FIRST, Side.EARLIER], start),
            **dict.fromkeys([Side.AFTER, Side.LAST, Side.LATER], end),
            Side.FRAME: self.phrases.sentence_at[start],
        }
        tests = {test: (table, rows[test[0]]) for test, table in self._tables.items()}
        if not is_open:
            each = np.arange(len(sources))
            by_source = Table(each, each, len(each), np.full(len(each), 0.05))
            tests = {(Side.SOURCE, True): (by_source, source)} | tests
            del tests[Side.LAST, True], tests[Side.LAST, False]
        price = price_for(self.counts[key], 0.7)
        candidates = Candidates(len(start), tests, price)
        return Reader(key, sources, candidates, start, end, source, index, is_fair, np.zeros(0))

    def learn(self, caution: float, is_last: bool) -> None:
        """One round over all slots. `caution` weighs a wrong match against a right one."""
        truth = self._truth
        truth.is_read[:] = False
        for reader in self.readers:
            if not len(reader.harm):
                slot = self.slots.index(reader.slot)
                reader.harm = truth.harm(reader.start, reader.end, slot, reader.is_open)
            # Whoever gives few examples of a slot expects the draft to read each of them.
            seen_once = min(_FEW / self.counts[reader.slot], 1) if is_last else 0
            gains = np.where(reader.is_fair, 1, max(seen_once, _WORTH_IF_SEEN_ONCE))
            gains[truth.is_read[reader.truth]] = _WORTH_IF_READ
            worths = np.where(reader.truth >= 0, gains, -caution * reader.harm)
            reader.patterns = learn_patterns(reader.candidates, worths, reader.patterns)
            is_read = reader.candidates.matching(reader.patterns) & reader.is_fair
            truth.is_read[reader.truth[is_read & (reader.truth >= 0)]] = True

    def fence_wildcards(self) -> None:
        """Keep the wildcard of a rare slot off the words that only ever stand beside its values.

        So few examples cannot pay for such exceptions, and "call anna now" would name "anna now".
        """
        phrases, truth = self.phrases, self._truth
        inside = words_in_values(self.sentences)
        is_outside = np.array([one[0] not in inside for one in phrases.symbols])
        is_fence = is_outside & phrases.is_single & phrases.is_plain & np.isfinite(phrases.costs)
        for reader in self.readers:
            if not reader.is_open or self.counts[reader.slot] > _FEW:
                continue
            is_own = truth.slot == self.slots.index(reader.slot)
            before, after = phrases.beside(truth.start, truth.end, is_own)
            edges = (Side.BEFORE, Side.FIRST, before), (Side.AFTER, Side.LAST, after)
            for pattern, (outer, inner, words) in product(reader.patterns, edges):
                is_bounded = (outer, True) in pattern or (inner, True) in pattern
                if not is_bounded and (fences := words[is_fence[words]].tolist()):
                    pattern[inner, False] = sorted({*pattern.get((inner, False), ()), *fences})

    def correct(self, parsed: dict[SlotKey, list[tuple[int, int]]]) -> None:
        """Take in where the draft really put each slot, and so which wrong matches do harm."""
        size = len(self.phrases.sentence_at)
        for reader in self.readers:
            spans = [start * size + end for start, end in parsed.get(reader.slot, [])]
            has_won = np.isin(reader.start * size + reader.end, spans)
            has_lost = reader.candidates.matching(reader.patterns) & ~has_won
            reader.harm[has_lost] *= 0.5
            reader.harm[has_won] = np.maximum(reader.harm[has_won], 1)
