"""Ask an application's lemmatiser which words a word is a form of."""

from collections.abc import Callable, Iterable

from slotnet.errors import InputError
from slotnet.limits import MAX_PATTERN_WORD
from slotnet.words.text import key_of

Lemmatiser = Callable[[str], Iterable[str] | str | None]
MOST_CACHED_WORDS = 32768
MOST_LEMMAS = 32


class Lemmas:
    """It asks once for each word."""

    def __init__(self, lemmatiser: Lemmatiser) -> None:
        if not callable(lemmatiser):
            raise InputError("with_lemmas takes a function from a word to its lemmas")
        self._lemmatiser = lemmatiser
        self._known: dict[str, tuple[str, ...]] = {}

    def of(self, word: str) -> tuple[str, ...]:
        """Their keys, without the word's own."""
        key = key_of(word)
        if not key[:1].isalpha() or len(key) > MAX_PATTERN_WORD:
            return ()
        lemmas = self._known.get(key)
        if lemmas is None:
            if len(self._known) >= MOST_CACHED_WORDS:
                self._known.clear()
            lemmas = self._known[key] = self._ask(key)
        return lemmas

    def _ask(self, key: str) -> tuple[str, ...]:
        answer = self._lemmatiser(key) or ()
        lemmas = [answer] if isinstance(answer, str) or not isinstance(answer, Iterable) else answer
        keys: dict[str, None] = {}
        for lemma in lemmas:
            if not isinstance(lemma, str):
                raise InputError(f"a lemma of '{key}' must be text, not {lemma!r}")
            keys[key_of(lemma)] = None
        return tuple(one for one in keys if one and one != key)[:MOST_LEMMAS]
