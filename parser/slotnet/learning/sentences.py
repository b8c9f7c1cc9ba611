"""Labelled sentences as the learners see them: the parser's words, and values among them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from slotnet.choosing.sources import best_text
from slotnet.corpora.examples import Example, Label
from slotnet.errors import InputError
from slotnet.evaluation.metrics import in_order
from slotnet.evaluation.reading import ReadSlot
from slotnet.grammar.yaml_nodes import HALF_CHARACTER
from slotnet.values.forms import plain, shown
from slotnet.words.text import has_words, is_mark, key_of, phrase_keys, split_chunk

Words = tuple[str, ...]
Span = tuple[int, int]

UNNAMED_FRAME = "main"
MOST_WORDS = 200
"""In a sentence to learn from, since every stretch of it is weighed as a value."""


class Misfit(NamedTuple):
    """A label that does not fit its sentence."""

    place: str
    message: str

    def __str__(self) -> str:
        return f"{self.place}: warning: {self.message}"


@dataclass
class Value:
    """What one label says."""

    name: str
    value: str
    """As the corpus spells it. It is empty for a slot that is only named, as in a question."""
    frame: str | None = None
    span: Span | None = None
    """Its first word and its end, once they are known."""
    options: list[Span] = field(default_factory=list)
    """Where the sentence has the value itself, or words that a common rule gives it for."""
    is_marked: bool = False
    """Whether the corpus says where it is, so that no other words can be an option."""
    computed_by: dict[str, list[Span]] = field(default_factory=dict)
    """The common rules that give it, as `number` gives 2 for "two", each with its places."""
    is_doubtful: bool = False
    """Whether its words are a lone guess, though other sentences have the value as it is spelt."""

    @property
    def meaning(self) -> tuple[str, str]:
        return self.name, self.value.casefold()

    @property
    def rules_at_span(self) -> list[str]:
        """Both `number` and `money` give 50 in "50 dollars", but they read different words."""
        return [rule for rule, places in self.computed_by.items() if self.span in places]


@dataclass
class Sentence:
    example: Example
    text: str
    words: Words
    """Their keys, without punctuation and hesitations."""
    offsets: list[Span]
    frames: tuple[str, ...] = ()
    values: list[Value] = field(default_factory=list)

    def said(self, start: int, end: int) -> str:
        return self.text[self.offsets[start][0] : self.offsets[end - 1][1]]

    def slot(self, name: str, value: str | None, start: int, end: int) -> ReadSlot:
        first, last = self.offsets[start][0], self.offsets[end - 1][1]
        return ReadSlot(name, value, self.text[first:last], first, last)

    def span_of(self, start: int, end: int) -> Span | None:
        """The words between two offsets into the text."""
        inside = [index for index, (at, _) in enumerate(self.offsets) if start <= at < end]
        return (inside[0], inside[-1] + 1) if inside else None

    def find(self, phrase: Words) -> list[Span]:
        size = len(phrase)
        starts = range(len(self.words) - size + 1) if phrase else ()
        return [(at, at + size) for at in starts if self.words[at : at + size] == phrase]

    def placed(self) -> list[tuple[int, int, Value]]:
        """The values whose words are known, in order."""
        placed = [(*value.span, value) for value in self.values if value.span]
        return sorted(placed, key=lambda one: one[:2])


def split(example: Example, pauses: Collection[str] = ()) -> Sentence:
    """The sentence without its labels. Of an n-best list with no text, the best is taken."""
    text = example.text or best_text(example.record)
    words, offsets = [], []
    for chunk in re.finditer(r"\S+", text):
        for start, end in split_chunk(chunk[0]):
            piece = chunk[0][start:end]
            if not is_mark(piece) and (key := key_of(piece)) not in pauses:
                words.append(key)
                offsets.append((chunk.start() + start, chunk.start() + end))
    return Sentence(example, text, tuple(words), offsets)


def read_sentences(
    examples: Iterable[Example], pauses: Collection[str], misfits: list[Misfit]
) -> list[Sentence]:
    sentences = []
    for example in examples:
        try:
            sentence = split(example, pauses)
        except InputError as error:
            misfits.append(Misfit(example.place, f"left out, since {error}"))
            continue
        if cause := _why_unusable(sentence):
            misfits.append(Misfit(example.place, f"left out, since {cause}"))
            continue
        # A slot needs a frame, even where the corpus names none.
        unnamed = [UNNAMED_FRAME] if example.labels or example.values is not None else []
        sentence.frames = tuple(sorted(example.frames or unnamed))
        for label in in_order(example.labels):
            if label.name and (value := _value(sentence, label)):
                sentence.values.append(value)
            elif label.name:
                message = f"{label.name} = '{label.value}' has no word that a rule could read"
                misfits.append(Misfit(example.place, message))
        sentence.values += [simple_value(sentence, *one) for one in simple_values(example.values)]
        if sentence.words:
            sentences.append(sentence)
    if not any(sentence.values or sentence.example.frames for sentence in sentences):
        raise InputError("no sentence has a slot or a frame to learn from")
    misfits += _odd_names(sentences)
    return sentences


def _odd_names(sentences: Sequence[Sentence]) -> Iterator[Misfit]:
    """Names that differ from a commoner one only as a slip of typing would. They stay apart."""
    frames = [(name, one) for one in sentences for name in one.frames]
    slots = [(value.name, one) for one in sentences for value in one.values]
    for kind, uses in ("frame", frames), ("slot", slots):
        first_use = dict(reversed(uses))
        usual: dict[str, str] = {}
        for name, _ in Counter(name for name, _ in uses).most_common():
            other = usual.setdefault(" ".join(phrase_keys(name)), name)
            if other != name:
                message = f"the {kind} '{name}' is kept apart from '{other}'; is it the same?"
                yield Misfit(first_use[name].example.place, message)


def _why_unusable(sentence: Sentence) -> str | None:
    example = sentence.example
    names = [*(example.frames or ()), *(label.name for label in example.labels if label.name)]
    given = list(simple_values(example.values))
    names += _keys_in(example.values)
    values = [*(one.value for one in example.labels), *(str(data) for _, data in given)]
    if len(sentence.words) > MOST_WORDS:
        return f"it has more than {MOST_WORDS} words"
    if not all(name.strip() and name.isprintable() for name in names):
        return "a frame or a slot has no name that could be written in a frames file"
    if "<<" in (*names, *values):
        return "YAML keeps << for itself"
    if HALF_CHARACTER.search("".join([sentence.text, *values])):
        return "it has an escape that is not a whole character"
    return None


def _value(sentence: Sentence, label: Label) -> Value | None:
    if label.tokens:
        tokens = list(re.finditer(r"\S+", sentence.text))[slice(*label.tokens)]
        span = sentence.span_of(tokens[0].start(), tokens[-1].end())
        return Value(label.name, sentence.said(*span), None, span, [span]) if span else None
    written = sentence.example.written.get(label, {})
    value = Value(label.name, shown(plain(written.get("value", label.value))), label.frame)
    if isinstance(marked := written.get("marked"), tuple):  # Rasa's data says where.
        value.options = list(filter(None, [sentence.span_of(*marked)]))
        value.is_marked = bool(value.options)
    for phrase in value.value, written.get("text"):
        if isinstance(phrase, str) and not value.options:
            value.options = sentence.find(tuple(phrase_keys(phrase)))
    return value if sentence.words else None


def members(given: Any) -> list[Any]:
    """The dicts and simple values that a key has. Null and blank ones say nothing."""
    if isinstance(given, list):
        return [member for one in given for member in members(one)]
    return [] if given is None or (isinstance(given, str) and not given.strip()) else [given]


def simple_values(values: Mapping[str, Any] | None, path: str = "") -> Iterator[tuple[str, Any]]:
    """Each comes with its keys, joined by dots."""
    for key, given in (values or {}).items():
        for one in members(given):
            is_dict = isinstance(one, dict)
            yield from simple_values(one, f"{path}{key}.") if is_dict else [(path + key, one)]


def _keys_in(values: Mapping[str, Any] | None) -> Iterator[str]:
    for key, given in (values or {}).items():
        yield key
        for one in members(given):
            yield from _keys_in(one) if isinstance(one, dict) else ()


def simple_value(sentence: Sentence, path: str, data: Any) -> Value:
    value = Value(path, shown(plain(data)))
    value.options = sentence.find(tuple(phrase_keys(value.value)))
    return value


def known_phrases(sentences: Iterable[Sentence]) -> dict[str, dict[Words, tuple[str, str]]]:
    """What the corpora list besides their sentences, by slot: each value with its spelling."""
    lists = {id(one.example.known_phrases): one.example.known_phrases for one in sentences}
    known: dict[str, dict[Words, tuple[str, str]]] = {}
    for name, own in (pair for one in lists.values() for pair in (one or {}).items()):
        for text, value in own.items():
            if has_words(text) and (text + value).isprintable():
                known.setdefault(name, {}).setdefault(tuple(phrase_keys(text)), (value, text))
    return known


def words_in_values(sentences: Iterable[Sentence]) -> Counter[str]:
    placed = ((one, start, end) for one in sentences for start, end, _ in one.placed())
    return Counter(word for one, start, end in placed for word in one.words[start:end])


def value_words(sentences: Sequence[Sentence], share: float) -> set[str]:
    """The words that are part of a value in more than this share of their uses."""
    everywhere = Counter(word for sentence in sentences for word in sentence.words)
    inside = words_in_values(sentences)
    return {word for word, count in inside.items() if count > share * everywhere[word]}
