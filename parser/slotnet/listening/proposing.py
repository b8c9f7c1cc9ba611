"""Propose words of the grammar that sound like those which Whisper was unsure of.

The beam tries only likely tokens, and so never reaches a rare name that Whisper spells in its own
way. Here the search starts from the letters that were heard, and Whisper then scores its results.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from slotnet.listening.beam import WORTH_OF_GAIN
from slotnet.listening.comparing import Word, text_of
from slotnet.listening.sounds import letters_of
from slotnet.listening.steering import Guide, Vocabulary
from slotnet.words.text import joined

UNSURE = -1.0
"""A word with a lower score is in doubt, as is one that the grammar lacks."""
MOST_WORDS_IN_DOUBT = 3
COST_OF_A_LETTER, COST_OF_A_WORD = 1.5, 1.0
"""In nats: a guess at what Whisper will make of each edit."""
MOST_BEHIND = 5.0
WIDTH, MOST_PROPOSALS = 4, 6
_LONGEST_CODE = 3


class _Step(NamedTuple):
    """A word in the place of those from some position up to `end`."""

    key: str
    end: int
    cost: float


class _Path(NamedTuple):
    merit: float
    cost: float
    keys: tuple[str, ...]


class Proposer:
    def __init__(
        self, vocabularies: list[Vocabulary], guide: Guide, tokens_of: Callable[[str], list[int]]
    ) -> None:
        self._vocabularies, self._guide, self._tokens_of = vocabularies, guide, tokens_of

    def doubtful(self, words: list[Word]) -> list[range]:
        """Runs of words in doubt."""
        runs: list[range] = []
        for index, word in enumerate(words[:-1]):
            is_known = any(one.has(word.key) for one in self._vocabularies)
            if word.key[:1].isdigit() or (is_known and word.score > UNSURE):
                continue
            goes_on = runs and runs[-1].stop == index and len(runs[-1]) < MOST_WORDS_IN_DOUBT
            runs.append(range(runs.pop().start if goes_on else index, index + 1))
        return runs

    def texts(self, words: list[Word], run: range) -> list[str]:
        """Whole texts that gain more than the words do. They differ in the run, or beside it."""
        start, stop = max(0, run.start - 1), min(len(words) - 1, run.stop + 1)
        before, heard, after = words[:start], words[start:stop], words[stop:]
        own = self._guide.final_gain(text_of(words).encode())
        merits = {}
        for path in self._paths(text_of(before), heard, range(run.start - start, run.stop - start)):
            texts = [text_of([*before, *one, *after]) for one in self._spelt(path.keys, heard)]
            if not before and text_of(heard)[:1].isupper():
                texts = [one[0].upper() + one[1:] for one in texts]
            gain = self._guide.final_gain(texts[0].encode()) - own
            if gain > 0 and WORTH_OF_GAIN * gain - path.cost > -MOST_BEHIND:
                merits[tuple(texts)] = WORTH_OF_GAIN * gain - path.cost
        best = sorted(merits, key=merits.__getitem__, reverse=True)[:MOST_PROPOSALS]
        return list(dict.fromkeys(text for texts in best for text in texts))

    def _paths(self, before: str, heard: list[Word], run: range) -> list[_Path]:
        paths: list[list[_Path]] = [[_Path(0, 0, ())], *([] for _ in heard)]
        for start, word in enumerate(heard):
            steps = [_Step(word.key, start + 1, 0)]
            ends = range(max(start, run.start) + 1, len(heard) + 1) if start < run.stop else ()
            for end in ends[:MOST_WORDS_IN_DOUBT]:
                steps += self._steps(letters_of(one.key for one in heard[start:end]), end)
            for path in _best(paths[start], WIDTH):
                text = joined([before, *path.keys]).encode()
                gains = self._guide.gains_with_words(text, [one.key for one in steps])
                for (key, end, cost), gain in zip(steps, gains, strict=True):
                    cost += path.cost
                    paths[end].append(_Path(WORTH_OF_GAIN * gain - cost, cost, (*path.keys, key)))
        return _best(paths[-1], 2 * MOST_PROPOSALS)

    def _steps(self, letters: str, end: int) -> Iterator[_Step]:
        """A word gains nothing by being longer than what was heard."""
        for vocabulary in self._vocabularies:
            for key, distance in vocabulary.sounds.like(letters):
                excess = WORTH_OF_GAIN * self._guide.rate * max(0, len(key) - len(letters))
                yield _Step(key, end, COST_OF_A_WORD + COST_OF_A_LETTER * distance + excess)

    def _spelt(self, keys: tuple[str, ...], heard: list[Word]) -> Iterator[list[Word]]:
        """As is usual; and in lower case too, since Whisper may be following a prompt."""
        written = {word.key: word for word in heard}
        has_capitals = any(word.text != word.text.lower() for word in heard)
        for is_lower in (False,) if has_capitals else (False, True):
            texts = [key if is_lower else self._as_usual(key) for key in keys]
            yield [
                written.get(key) or Word(joined([text, text]).removeprefix(text), key, 0)
                for key, text in zip(keys, texts, strict=True)
            ]

    def _as_usual(self, key: str) -> str:
        """Frequent spellings have fewer tokens, and earlier ones. A rare word is mostly a name."""
        tokens = {one: self._tokens_of(f" {one}") for one in (key, key.capitalize(), key.upper())}
        usual = min(tokens, key=lambda one: (len(tokens[one]), tokens[one]))
        if len(tokens[usual]) == 1:
            return usual
        return key.upper() if len(key) <= _LONGEST_CODE else key.capitalize()


def _best(paths: list[_Path], count: int) -> list[_Path]:
    distinct = {path.keys: path for path in sorted(paths)}
    best = sorted(distinct.values(), reverse=True)[:count]
    return [path for path in best if path.merit > best[0].merit - MOST_BEHIND]
