"""From the model's beliefs to one stretch of words for each label."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import product
from statistics import fmean

from networkx.utils import UnionFind

from slotnet.learning.hvs.training import Trainer, resembles
from slotnet.learning.phrases import Array
from slotnet.learning.sentences import Misfit, Sentence, Span, Value, Words

_LONGEST = 7
_LEAST_PRECISION = 0.4
"""A phrase says a value only if this share of the sentences that have it have that label."""
_OWN_WORD = 0.65
_Meaning = tuple[str, str]


def place_values(trainer: Trainer, sentences: Sequence[Sentence], misfits: list[Misfit]) -> None:
    """Give a span to each value that has none, or report it."""
    guesses: dict[int, Span] = {}
    for sentence, beliefs in trainer.beliefs():
        _place_spelt_values(sentence, beliefs)
        for value, belief in zip(sentence.values, beliefs, strict=True):
            if not value.span and (span := _likeliest_run(belief, _taken(sentence))):
                guesses[id(value)] = span
    _Wordings(sentences, guesses).settle()
    misfits += _misfits(sentences)


def _taken(sentence: Sentence) -> set[int]:
    return {at for start, end, _ in sentence.placed() for at in range(start, end)}


def _place_spelt_values(sentence: Sentence, beliefs: Array) -> None:
    offers = [
        (len(value.options) > 1, start - end, -belief[start:end].min(), index, (start, end))
        for index, (value, belief) in enumerate(zip(sentence.values, beliefs, strict=True))
        for start, end in value.options
    ]
    for *_, index, span in sorted(offers):
        if not sentence.values[index].span and _taken(sentence).isdisjoint(range(*span)):
            sentence.values[index].span = span


def _likeliest_run(belief: Array, taken: set[int]) -> Span | None:
    chances = [0 if at in taken else chance for at, chance in enumerate(belief.tolist())]
    peak = max(chances)
    start = end = chances.index(peak)
    while start and chances[start - 1] > peak / 2:
        start -= 1
    while end < len(chances) and chances[end] > peak / 2:
        end += 1
    return (start, end) if peak else None


class _Wordings:
    """Settles on a few phrases for each value, near the words that the model gave it.

    The model has no reason to stop at "phone number" in "the phone number please". The phrase to
    keep is the one that best tells the sentences with that label from those without.
    """

    def __init__(self, sentences: Sequence[Sentence], guesses: dict[int, Span]) -> None:
        self._guesses = guesses
        self._kin = _kindred_slots(sentences)
        self._pending: dict[_Meaning, list[tuple[Sentence, Value]]] = defaultdict(list)
        self._near: dict[_Meaning, set[Words]] = defaultdict(set)
        for sentence in sentences:
            for value in sentence.values:
                if id(value) in guesses:
                    first, last = guesses[id(value)]
                    self._pending[self._meaning(value)].append((sentence, value))
                    self._near[self._meaning(value)].update(
                        sentence.words[start:end]
                        for start, end in _free_spans(sentence)
                        if start < last and first < end
                    )
        wanted = set().union(*self._near.values())
        self._users: Counter[tuple[Words, _Meaning | None]] = Counter()
        """How many sentences have a phrase and a label, or with `None` the phrase at all."""
        for sentence in sentences if wanted else ():
            meanings = [None, *{self._meaning(value) for value in sentence.values}]
            phrases = {sentence.words[start:end] for start, end in _outer_spans(sentence)}
            usable = (one for one in phrases if one in wanted or len(one) == 1)
            self._users.update(product(usable, meanings))

    def _meaning(self, value: Value) -> _Meaning:
        return self._kin.get(value.name, value.name) if value.value else value.name, value.meaning[
            1
        ]

    def _precision(self, phrase: Words, meaning: _Meaning) -> float:
        return self._users[phrase, meaning] / max(self._users[phrase, None], 1)

    def settle(self) -> None:
        for meaning, pending in sorted(self._pending.items(), key=lambda one: len(one[1])):
            self._choose_phrases(meaning, pending)
            for sentence, value in pending:
                self._complete(sentence, value)

    def _choose_phrases(self, meaning: _Meaning, pending: list[tuple[Sentence, Value]]) -> None:
        places: dict[Words, list[tuple[Value, Span]]] = defaultdict(list)
        for sentence, value in pending:
            for span in _free_spans(sentence):
                if (phrase := sentence.words[slice(*span)]) in self._near[meaning]:
                    places[phrase].append((value, span))

        # A guess that takes the whole sentence says nothing.
        sure = {id(one) for each, one in pending if self._guesses[id(one)] != (0, len(each.words))}

        def merit(phrase: Words) -> tuple[float, int, int]:
            """Lower is better. It only gets worse as values are placed."""
            count = sum(not value.span for value, _ in places[phrase])
            is_hinted = all(resembles(word, meaning[1] or meaning[0]) for word in phrase)
            agreed = fmean(
                id(one) in sure and self._guesses[id(one)] == span for one, span in places[phrase]
            )
            worth = count * self._precision(phrase, meaning) ** 2
            is_tiny = len("".join(phrase)) <= 2 and phrase[0].isalpha()  # Such as an article.
            bonus = 0.05 * agreed + 0.1 * is_hinted - 0.06 * is_tiny
            return -worth * (1 + bonus), len(phrase), -len(phrase[0])

        telling = [one for one in places if self._precision(one, meaning) >= _LEAST_PRECISION]
        queue = sorted((merit(phrase), phrase) for phrase in telling)
        while queue:
            old, phrase = heappop(queue)
            if (new := merit(phrase)) == old:
                for value, span in places[phrase]:
                    value.span = value.span or span
            elif new[0]:
                heappush(queue, (new, phrase))

    def _complete(self, sentence: Sentence, value: Value) -> None:
        """Take in the words beside it that belong to the label too: "post" before "code"."""
        if not value.span:
            return
        taken = _taken(sentence)

        def belongs(at: int) -> bool:
            if at in taken or not 0 <= at < len(sentence.words):
                return False
            word = sentence.words[at : at + 1]
            is_usual = self._users[word, self._meaning(value)] > 2
            is_own = is_usual and self._precision(word, self._meaning(value)) >= _OWN_WORD
            return is_own or resembles(word[0], value.value or value.name)

        start, end = value.span
        value.span = start - belongs(start - 1), end + belongs(end)


def _kindred_slots(sentences: Sequence[Sentence]) -> dict[str, str]:
    """One name for slots that have a spelt value in common, and so word their values alike."""
    kin: UnionFind[str] = UnionFind()
    first: dict[str, str] = {}
    for value in (value for sentence in sentences for value in sentence.values if value.span):
        kin.union(value.name, first.setdefault(value.meaning[1], value.name))
    return {name: min(names) for names in kin.to_sets() for name in names}


def _free_spans(sentence: Sentence) -> list[Span]:
    taken = _taken(sentence)
    return [span for span in _spans(len(sentence.words)) if taken.isdisjoint(range(*span))]


def _outer_spans(sentence: Sentence) -> list[Span]:
    """All but those that are only part of a value."""
    values = [(start, end) for start, end, _ in sentence.placed()]
    return [
        (start, end)
        for start, end in _spans(len(sentence.words))
        if not any(a <= start and end <= b and end - start < b - a for a, b in values)
    ]


def _spans(size: int) -> Iterator[Span]:
    for start in range(size):
        for end in range(start + 1, min(start + _LONGEST, size) + 1):
            yield start, end


def _misfits(sentences: Iterable[Sentence]) -> Iterator[Misfit]:
    labels = [(one, value) for one in sentences for value in one.values]
    wordings = Counter((v.meaning[1], one.words[slice(*v.span)]) for one, v in labels if v.span)
    spelt = Counter(value.name for _, value in labels if value.options)
    spelt_values = {value.meaning[1] for _, value in labels if value.options}
    totals = Counter(value.name for _, value in labels if value.value)
    for sentence, value in labels:
        place = sentence.example.place
        label = f"{value.name} = '{value.value}'" if value.value else value.name
        if not value.span:
            yield Misfit(place, f"no words of the sentence say {label}")
        elif value.value and not value.options and 2 * spelt[value.name] >= totals[value.name]:
            words = sentence.words[slice(*value.span)]
            is_alike = any(resembles(word, value.value) for word in words)
            if wordings[value.meaning[1], words] == 1 and not is_alike:
                value.is_doubtful = value.meaning[1] in spelt_values
                guess = sentence.said(*value.span)
                yield Misfit(place, f"{label} is not in the sentence; is it '{guess}'?")
