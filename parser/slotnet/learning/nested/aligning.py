"""Find the words that say each simple value, by competitive linking.

Values take the words that spell them first. Those that are left take the free phrase that best
tells their sentences from the others. A value that is still unsaid may be its key's default.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from difflib import SequenceMatcher
from itertools import combinations, takewhile
from typing import NamedTuple

from slotnet.learning.common_rules import language_words
from slotnet.learning.nested.shapes import Key, Meaning, Node, Shapes
from slotnet.learning.sentences import Sentence, Span, Words
from slotnet.words.text import phrase_keys

_LONGEST = 3
"""Of a phrase that says a value in other words."""
_BARS = (0.9, 0.8, 0.7, 0.6, 0.6, 0.5, 0.5, 0.45, 0.45, 0.45)
"""The merit that a phrase needs in each round. Sure ones take their words first."""
_BAR_FOR_DEFAULTS = 0.6
_MOST_SWAPPED = 60


class Offer(NamedTuple):
    """These words may say this meaning."""

    meaning: Meaning
    top: Node
    span: Span

    def words(self, more: int = 0) -> Words:
        return self.top.sentence.words[self.span[0] : self.span[1] + more]


def spelling(node: Node) -> Words:
    """A flag that is set is spelt by its key."""
    text = node.key.name if node.data is True else node.label.value
    return () if node.data is False else _words_of(text)


def _words_of(name: str) -> Words:
    return tuple(phrase_keys(name.replace("_", " ")))


def are_alike(first: str, second: str) -> bool:
    """Whether two words differ at most as forms of one word do, in their endings."""
    stem = sum(takewhile(bool, map(str.__eq__, first, second)))
    shorter, longer = sorted([len(first) - stem, len(second) - stem])
    is_form = shorter <= (stem > 4) and longer <= 2 + shorter and (first + second).isalpha()
    return first == second or (stem >= 3 and is_form)


def free_positions(sentence: Sentence) -> set[int]:
    taken = {at for start, end, _ in sentence.placed() for at in range(start, end)}
    return set(range(len(sentence.words))) - taken


class Aligner:
    def __init__(self, shapes: Shapes, plain: Collection[str], language: str) -> None:
        """`plain` has the words that are unlikely to say a value."""
        self._shapes, self._plain = shapes, plain
        self._articles = language_words(language, "articles")
        self._separators = language_words(language, "separators")
        self._negators = sorted(map(_words_of, language_words(language, "negators")))
        self._free = {top: free_positions(top.sentence) for top in shapes.tops}
        self._waiting: dict[Meaning, dict[Node, list[Node]]] = defaultdict(dict)
        """The nodes that have no words yet, by their meaning and the top of their sentence."""
        for top in shapes.tops:
            for node in top.walk():
                if not node.key.is_dict:
                    self._waiting[node.meaning].setdefault(top, []).append(node)

    def align(self) -> None:
        self._take([offer for meaning in self._waiting for offer in self._spelt(meaning)])
        self._take([offer for meaning in self._waiting for offer in self._denied(meaning)])
        usual = {key: node for key in self._shapes.simple if (node := self._usually_unsaid(key))}
        may_be_unsaid = {node.meaning for node in usual.values()}
        for bar in _BARS:
            counts = Counter(words for top in self._free for words, _ in self._free_phrases(top))
            best = [self._best(one, counts, one in may_be_unsaid) for one in self._waiting]
            for merit, offers in sorted(best, key=lambda one: -one[0]):
                if merit >= bar:
                    self._take(offers)
                    self._take(list(self._other_forms(offers[0])))
        for key, node in usual.items():
            unsaid = [one for one in key.uses if one.meaning == node.meaning and not one.extent]
            if len(unsaid) > 1 or _is_one(node):
                key.default = node
        self._widen()
        for top in self._shapes.tops:
            _gather(top)
            self._put_articles_first(top)

    def _spelt(self, meaning: Meaning) -> Iterator[Offer]:
        for top, (node, *_) in self._waiting[meaning].items():
            if node.key.is_said_in_numbers or type(node.data) not in (int, float):
                spans = dict.fromkeys([*node.label.options, *_like(spelling(node), top.sentence)])
                yield from (Offer(meaning, top, span) for span in spans)

    def _denied(self, meaning: Meaning) -> Iterator[Offer]:
        """A flag that is not set may be said by a negator and its key: "not toasted"."""
        for top, (node, *_) in self._waiting[meaning].items():
            if node.data is False:
                negators = [span for one in self._negators for span in top.sentence.find(one)]
                for at, end in _like(_words_of(node.key.name), top.sentence):
                    starts = (start for start, stop in negators if 0 <= at - stop <= _LONGEST)
                    yield from (Offer(meaning, top, (start, end)) for start in starts)

    def _other_forms(self, taken: Offer) -> Iterator[Offer]:
        for top in self._waiting[taken.meaning]:
            yield from (
                Offer(taken.meaning, top, one) for one in _like(taken.words(), top.sentence)
            )

    def _take(self, offers: list[Offer]) -> None:
        """Long phrases go first, and then those that most surely say the value in their place."""
        offered = Counter((one.meaning, one.words(n)) for one in offers for n in (0, 1))
        wanted = {words for _, words in offered}
        sizes = {len(words) for words in wanted}
        everywhere = Counter(
            phrase
            for top in self._free
            for at in self._free[top]
            for phrase in {top.sentence.words[at : at + size] for size in sizes} & wanted
        )
        rivals = Counter((one.meaning, one.top) for one in offers)
        sure: dict[tuple[Meaning, Words], float] = defaultdict(float)
        for one in offers:
            share = len(self._waiting[one.meaning].get(one.top, ())) / rivals[one.meaning, one.top]
            for words in {one.words(), one.words(1)}:
                sure[one.meaning, words] += min(share, 1) / (everywhere[words] + 0.5)

        def order(one: Offer) -> tuple[int, float, int]:
            chance = sure[one.meaning, one.words()] + sure[one.meaning, one.words(1)]
            return -len(one.words()), -chance, one.span[0]

        for meaning, top, span in sorted(offers, key=order):
            nodes = self._waiting[meaning].get(top)
            if nodes and self._free[top].issuperset(range(*span)):
                nodes.pop().label.span = span
                self._free[top].difference_update(range(*span))
                if not nodes:
                    del self._waiting[meaning][top]

    def _usually_unsaid(self, key: Key) -> Node | None:
        """A key that is always given may have a default: the value that is least often spelt."""
        unsaid = [node for node in key.uses if not node.extent]
        counts = Counter(node.meaning for node in unsaid)
        node = max(unsaid, key=lambda one: counts[one.meaning], default=None)
        is_usual = node and (counts[node.meaning] > max(1, 0.05 * len(key.uses)) or _is_one(node))
        return node if is_usual and self._shapes.is_always_given(key) else None

    def _free_phrases(self, top: Node) -> Iterator[tuple[Words, Span]]:
        free = self._free[top]
        for start in sorted(free):
            for end in range(start + 1, start + _LONGEST + 1):
                if end - 1 not in free:
                    break
                yield top.sentence.words[start:end], (start, end)

    def _best(
        self, meaning: Meaning, counts: Counter[Words], may_be_unsaid: bool
    ) -> tuple[float, list[Offer]]:
        """The merit of the likeliest other way to say it, and the places of that."""
        waiting = self._waiting[meaning]
        offers: dict[Words, list[Offer]] = defaultdict(list)
        for top in waiting:
            for words, span in self._free_phrases(top):
                if self._separators.isdisjoint((words[0], words[-1])):
                    offers[words].append(Offer(meaning, top, span))
        # A default comes with every word that its dict does, and none of those says it.
        hosts = {id(node.sentence) for node in meaning[0].uses} if may_be_unsaid else self._free
        by_chance = (len(waiting) - 1) / len(hosts)

        def merit(words: Words) -> float:
            tops = Counter(one.top for one in offers[words])
            hits = sum(min(count, len(waiting[top])) for top, count in tops.items())
            first = offers[words][0]
            node = waiting[first.top][0]
            if _is_one(node) and len(words) == 1 and words[0] in self._articles:
                return 2 * hits / counts[words] + hits / len(waiting) - 0.7
            plain_ends = sum(word in self._plain for word in (words[0], words[-1]))
            # Words that come only with the value, and in half of its sentences, are no chance.
            is_own = hits == counts[words] >= max(2, len(waiting) / 2) and not plain_ends
            precision = hits / (counts[words] + (2 if may_be_unsaid and not is_own else 0.5))
            lift = (precision - by_chance) / (1 - by_chance)
            is_weak = lift < _BAR_FOR_DEFAULTS or (plain_ends and 2 * hits < len(waiting))
            if may_be_unsaid and (is_weak or _is_one(node)):
                return 0
            likeness = SequenceMatcher(None, " ".join(words), " ".join(spelling(node))).ratio()
            # A longer phrase is better only if its words have little other use.
            whole = sum(0.3 * hits / counts[(word,)] - 0.2 for word in words) * (len(words) > 1)
            plain = 0.4 * all(word in self._plain for word in words) + 0.15 * plain_ends
            near = _is_near(node, first.span)
            return lift + whole + max(likeness - 0.35, 0) + (0.2 * near - plain) / hits

        merits = {words: merit(words) for words in offers}
        best = max(merits, key=merits.__getitem__, default=())
        return merits.get(best, 0), offers[best]

    def _put_articles_first(self, top: Node) -> None:
        """An article that counts a thing stands before all else that is said of it."""
        words = top.sentence.words
        for node in filter(_is_one, top.walk()):
            span, extent = node.label.span, node.parent and node.parent.extent
            if span and extent and words[span[0]] in self._articles and span[0] > extent[0]:
                free, word = free_positions(top.sentence), words[span[0]]
                places = takewhile(free.__contains__, range(extent[0] - 1, -1, -1))
                places = takewhile(lambda at: words[at] not in self._separators, places)
                spans = ((at, at + 1) for at in places if words[at] == word)
                node.label.span = next(spans, None if node.key.default else span)

    def _widen(self) -> None:
        """A value takes a free word beside it that has no other use, or that is of its own kind."""
        nodes = [
            (top, node)
            for top in self._free
            for node in top.walk()
            if isinstance(node.data, str) and node.label.span
        ]
        entries = {(node.key.kind, spelling(node)) for _, node in nodes}
        counts = Counter(top.sentence.words[at] for top in self._free for at in self._free[top])
        beside = [
            (top, node, at, top.sentence.words[at])
            for top, node in nodes
            if (span := node.label.span)
            for at in (span[0] - 1, span[1])
            if at in self._free[top]
        ]
        together = Counter((node.meaning, word) for _, node, _, word in beside)
        for top, node, at, word in beside:
            is_own = together[node.meaning, word] == counts[word] > 1
            is_of_kind = (node.key.kind, (word,)) in entries
            span = node.label.span
            if span and (is_own or is_of_kind) and word not in self._plain:
                if at in self._free[top]:
                    node.label.span = min(span[0], at), max(span[1], at + 1)
                self._free[top].discard(at)


def _like(wanted: Words, sentence: Sentence) -> Iterator[Span]:
    """Where the sentence has these words, perhaps with other endings or other spaces."""
    words = sentence.words
    for at in range(len(words) if wanted else 0):
        for end in range(at + 1, min(at + len(wanted) + 1, len(words)) + 1):
            said = words[at:end]
            is_alike = len(said) == len(wanted) and all(map(are_alike, said, wanted))
            if is_alike or "".join(said) == "".join(wanted):
                yield at, end


def _is_one(node: Node) -> bool:
    """An article may say it."""
    return type(node.data) is int and node.data == 1 and node.key.is_said_in_numbers


def _is_near(node: Node, span: Span) -> bool:
    """Whether the words touch those of the dict around the node."""
    while node.parent:
        node = node.parent
        if extent := node.extent:
            return extent[0] <= span[1] and span[0] <= extent[1] + 1
    return False


def _gather(top: Node) -> None:
    """Nodes of one meaning swap their words while that brings the parts of each dict closer."""
    dicts = [node for node in top.walk() if node.key.is_dict]
    simple = [node for node in top.walk() if not node.key.is_dict][:_MOST_SWAPPED]
    pairs = [(a.label, b.label) for a, b in combinations(simple, 2) if a.meaning == b.meaning]

    parts = [[one.label for one in node.walk() if not one.key.is_dict] for node in dicts[1:]]

    def spread() -> float:
        starts = ([one.span[0] for one in labels if one.span] for labels in parts)
        return sum(
            sum((a - b) ** 2 for a, b in combinations(own, 2)) / len(own) for own in starts if own
        )

    least = spread()
    for first, second in pairs * 3:
        first.span, second.span = second.span, first.span
        if (now := spread()) <= least:
            least = now
        else:
            first.span, second.span = second.span, first.span
