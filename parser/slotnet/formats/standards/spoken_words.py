"""Spell the phrases and patterns of a domain as a recogniser hears them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property

from slotnet.formats.standards.dictionaries import Dictionary
from slotnet.formats.standards.differences import Difference, Differences
from slotnet.formats.standards.expansions import (
    VOID,
    Expansion,
    Token,
    alternatives,
    factored,
    repeat,
    sequence,
)
from slotnet.grammar.domain import Domain
from slotnet.grammar.lark_writer import written_pattern
from slotnet.words.bounded_pattern import BoundedPattern
from slotnet.words.numerals import Numerals
from slotnet.words.pattern_shapes import shape_of
from slotnet.words.respelling import respellings
from slotnet.words.text import phrase_keys

Words = tuple[str, ...]
_SHORT_NUMERALS = [str(number) for number in range(100)]
_LONG_NUMERALS = [("1" * length) for length in range(3, 20)] + ["100", "1000", "1999", "2000"]


class SpokenWords:
    """A word is *spare* if the user did not write it, so that the grammar can do without it."""

    def __init__(
        self,
        domain: Domain,
        dictionary: Dictionary | None,
        drops_unknown: bool,
        more_words: Iterable[str],
        differences: Differences,
    ) -> None:
        self._domain, self._dictionary, self._drops_unknown = domain, dictionary, drops_unknown
        self._more_words = [key for text in more_words for key in phrase_keys(text)]
        self._differences = differences
        self._numerals = Numerals(domain.spellings(), domain.numerals)
        self._names = {
            key: [name for name in group if _is_sayable(name)]
            for group in domain.same_words
            for key in group
            if not _is_sayable(key)
        }
        """They are the words for each digit and sign."""
        self._patterns: dict[tuple[str, bool], Expansion] = {}

    def ways(self, phrase: str, is_spare: bool, is_entry: bool = False) -> list[Words]:
        """These are the ways to say a phrase that the parser reads back as that phrase."""
        keys = phrase_keys(phrase)
        spellings = [keys, *(respellings(phrase) if is_entry else [])]
        said = [words for one in spellings for words in self._said(one)]
        if not all(map(_is_sayable, keys)):
            kind = Difference.DIGITS if said else Difference.UNSAYABLE
            if not said and not self._names:  # The language has no words for digits at all.
                said = [tuple(keys)]
            elif not is_spare:
                self._differences.note(kind, phrase)
        elif self._is_known(said[0]) or not self._dictionary:
            del said[1:]
        known = list(filter(self._is_known, said))
        if said and not known:
            lacking = [word for word in said[0] if not self._is_known([word])]
            if is_spare or self._drops_unknown:
                self._differences.note(Difference.LEFT_OUT, lacking)
                return []
            self._differences.note(Difference.UNKNOWN, lacking)
            known = said[:1]
        return [tuple(map(self._spelt, words)) for words in known]

    def joined_ways(self, parts: list[str], is_spare: bool) -> list[Words]:
        """The parts are one word, or stand apart where the dictionary knows them only so."""
        whole, apart = "".join(parts), " ".join(parts)
        are_words = self._dictionary is not None and self._is_known(phrase_keys(apart))
        ways = self.ways(apart, is_spare) if are_words else []
        if ways and not self._is_known(phrase_keys(whole)):
            return ways
        return ways + (self.ways(whole, is_spare) or self.ways(apart, is_spare))

    def pattern(self, regex: str, is_spare: bool) -> Expansion:
        if (regex, is_spare) not in self._patterns:
            self._patterns[regex, is_spare] = self._pattern(regex, is_spare)
        return self._patterns[regex, is_spare]

    @cached_property
    def free_words(self) -> list[str]:
        """These may be said where the domain takes any word."""
        domain = self._domain
        common = [*domain.common_words, *domain.related_words, *domain.negations, *domain.articles]
        usual = [self._spelt(key) for key in common if _is_sayable(key) and self._is_known([key])]
        more = [word for key in self._more_words for way in self.ways(key, False) for word in way]
        return list(dict.fromkeys(more + usual))

    def _pattern(self, regex: str, is_spare: bool) -> Expansion:
        """The bundled grammars have number words beside their patterns of digits."""
        listed = shape_of(regex).words
        if listed is not None:
            words = [word for word in listed if _is_sayable(word) or not is_spare]
            if not is_spare and self._names and any(map(str.isdigit, words)):
                self._differences.note(Difference.NUMBER_PATTERNS, written_pattern(regex))
            return one_of(way for word in words if word for way in self.ways(word, is_spare))
        fits = BoundedPattern(regex).fullmatch
        free = one_of((word,) for word in self.free_words if fits(word))
        numbers = VOID if is_spare else one_of(self._numbers(filter(fits, _SHORT_NUMERALS)))
        if not is_spare and any(map(fits, _LONG_NUMERALS)):
            words = [
                word for way in self._numbers(_SHORT_NUMERALS + _LONG_NUMERALS) for word in way
            ]
            numbers = repeat(one_of((word,) for word in words), 1, None)
        kinds = [Difference.PATTERNS] * (free != VOID)
        kinds += [Difference.NUMBER_PATTERNS] * (numbers != VOID)
        for kind in kinds or [Difference.SILENT_PATTERNS] * (not is_spare):
            self._differences.note(kind, written_pattern(regex))
        return alternatives([free, numbers])

    def _numbers(self, numerals: Iterable[str]) -> list[Words]:
        return [way for numeral in numerals for way in self.ways(numeral, True)]

    def _said(self, keys: list[str]) -> Iterator[Words]:
        if all(map(_is_sayable, keys)):
            yield tuple(keys)
            return
        for variant in keys, *self._numerals.variants(keys):
            words = tuple((self._names.get(key) or [key])[0] for key in variant)
            if all(map(_is_sayable, words)):
                yield words

    def _is_known(self, words: Iterable[str]) -> bool:
        return self._dictionary is None or all(map(self._dictionary.spelling, words))

    def _spelt(self, key: str) -> str:
        return (self._dictionary.spelling(key) if self._dictionary else None) or key


def _is_sayable(key: str) -> bool:
    return key[:1].isalpha() and not any(map(str.isdigit, key))


def one_of(phrases: Iterable[Words]) -> Expansion:
    return factored(sequence(map(Token, words)) for words in phrases)
