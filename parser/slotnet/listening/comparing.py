"""Set two readings of a recording against each other, stretch by stretch."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple

from slotnet.listening.sounds import distance, letters_of
from slotnet.words.text import is_mark, key_of, split_chunk

_DISTANCE_OF_A_NUMBER = 2.0


class Word(NamedTuple):
    text: str
    """With the space and the marks before it."""
    key: str
    score: float
    """That of the tokens which end in its text."""


class Stretch(NamedTuple):
    """Words in which the readings agree, or else in which they differ."""

    words: list[Word]
    rival: list[Word]
    differs: bool
    deficit: float
    """How much less likely the words are than the rival's, in nats. Those after them count too."""

    @property
    def distance(self) -> float:
        """In letters. How a number in digits sounds is not known."""
        own, rival = self._letters()
        is_number = own and rival and any(map(str.isdigit, own + rival))
        return _DISTANCE_OF_A_NUMBER if is_number and self.differs else distance(own, rival)

    @property
    def likeness(self) -> float:
        """From 0 to 1."""
        return max(0, 1 - self.distance / max(1, *map(len, self._letters())))

    def _letters(self) -> list[str]:
        return [letters_of(word.key for word in words) for words in (self.words, self.rival)]


def words_of(spellings: Sequence[bytes], scores: Sequence[float]) -> list[Word]:
    """From tokens and their scores. The last score and the last word stand for the end."""
    ends = list(accumulate(map(len, spellings)))
    pending = list(zip([*ends, ends[-1] + 1], scores, strict=True))
    text = b"".join(spellings).decode(errors="surrogateescape")
    words, last, chunk_start = [], 0, 0
    for chunk in text.split(" "):
        for start, end in split_chunk(chunk) if chunk else ():
            if not is_mark(chunk[start:end]):
                reach = len(text[: chunk_start + end].encode(errors="surrogateescape"))
                score = sum(score for one, score in pending if one <= reach)
                pending = [one for one in pending if one[0] > reach]
                words.append(Word(text[last : chunk_start + end], key_of(chunk[start:end]), score))
                last = chunk_start + end
        chunk_start += len(chunk) + 1
    return [*words, Word(text[last:], "", sum(score for _, score in pending))]


def text_of(words: list[Word]) -> str:
    """Without any part of a character that the tokens left unfinished."""
    return "".join(word.text for word in words).encode(errors="ignore").decode().strip()


def stretches(words: list[Word], rival: list[Word]) -> list[Stretch]:
    keys = [word.key for word in words], [word.key for word in rival]
    steps = SequenceMatcher(None, *keys, autojunk=False).get_opcodes()
    parts = [(words[a:b], rival[c:d], kind != "equal") for kind, a, b, c, d in steps]
    deficits = [_score(theirs) - _score(ours) for ours, theirs, _ in parts] + [0.0]
    return [
        Stretch(*part, (deficits[index] + deficits[index + 1]) * part[2])
        for index, part in enumerate(parts)
    ]


def _score(words: list[Word]) -> float:
    return sum(word.score for word in words)
