"""Words and phrases, and the concepts that each may stand for."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from slotnet.errors import InputError, LimitError
from slotnet.limits import MAX_CHARACTERS, MAX_WORDS
from slotnet.words.text import is_mark, joined, loose_key, phrase_keys

Words = tuple[str, ...]


class Sense(NamedTuple):
    """A phrase of an utterance, and the concept that it is taken for."""

    text: str
    concept: str


class Entry(NamedTuple):
    text: str
    concepts: tuple[str, ...]


def words_of(text: str) -> Words:
    """The parser's words, without case, accents or punctuation."""
    if not isinstance(text, str):
        raise InputError(f"expected text, not {type(text).__name__}")
    if len(text) > MAX_CHARACTERS:
        raise LimitError(f"the text has more than {MAX_CHARACTERS:,} characters; split it")
    keys = phrase_keys(text)
    if len(keys) > MAX_WORDS:
        raise LimitError(f"the text has more than {MAX_WORDS:,} words; split it")
    if keys and is_mark(keys[0]):  # Marks are given only where there are no words.
        return ()
    return tuple(map(loose_key, keys))


class Lexicon:
    def __init__(self, senses: Mapping[str, Iterable[str]] | None = None) -> None:
        self.entries: dict[Words, Entry] = {}
        self._lengths: dict[str, list[int]] = {}
        """Of the phrases that begin with each word, longest first."""
        for phrase, concepts in (senses or {}).items():
            self.add(words_of(phrase), [concepts] if isinstance(concepts, str) else concepts)

    def add(self, words: Words, concepts: Iterable[str]) -> None:
        """A phrase keeps the senses that it has. One with none hides the words in it."""
        if not words:
            return
        known = self.entries[words].concepts if words in self.entries else ()
        self.entries[words] = Entry(joined(list(words)), tuple(dict.fromkeys([*known, *concepts])))
        lengths = self._lengths.setdefault(words[0], [])
        if len(words) not in lengths:
            lengths.append(len(words))
            lengths.sort(reverse=True)

    def look_up(self, words: Words) -> tuple[list[Entry], int]:
        """The longest phrases from left to right, and the number of words that are in none."""
        found = []
        start = others = 0
        while start < len(words):
            entry, step = None, 1
            for length in self._lengths.get(words[start], ()):
                phrase = words[start : start + length]
                if entry := self.entries.get(phrase):
                    step = len(phrase)
                    break
            if entry and entry.concepts:
                found.append(entry)
            elif entry is None:
                others += 1
            start += step
        return found, others
