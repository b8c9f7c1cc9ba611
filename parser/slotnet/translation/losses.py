"""Find what a parse left unread and a reader must hear of: numbers, dates, times, negations,
words in doubt, and whole stretches of words."""

from __future__ import annotations

from slotnet.derivation import reasons
from slotnet.results import Parse
from slotnet.spans import Span
from slotnet.words.text import key_of, loose_key, phrase_keys

_LONG_STRETCH = 4
"""So many unread words in a row are more than a slot's carriers: they may be a sentence."""


class Watch:
    """Knows which words of the source language must not go missing."""

    def __init__(self, vital: set[str], negations: list[str]) -> None:
        self._negations = set(negations)
        self._vital = vital | self._negations

    def unread(self, parse: Parse) -> list[Span]:
        skipped = parse.skipped
        if not skipped:
            return skipped
        excused = {word.start for word in parse.fragments} | self._in_corrections(parse, skipped)
        doubted: set[int] = set()
        for doubt in parse.doubts:
            # A frame's name or its excluded values carry such words, though no rule read them.
            is_applied = doubt.reason in (reasons.NEGATED, reasons.WITHDRAWN)
            (excused if is_applied else doubted).update(range(doubt.start, doubt.end))
        words = [one for one in skipped if one.start not in excused and not _is_repeat(parse, one)]
        # Where most words are unread, even a short stretch is more than carriers.
        is_mostly_unread = len(words) > 1 and 2 * len(words) > len(phrase_keys(parse.text))
        return [
            word
            for stretch in _stretches(parse.text, words)
            for word in stretch
            if is_mostly_unread
            or len(stretch) >= _LONG_STRETCH
            or word.start in doubted
            or self._is_vital(word.text)
        ]

    def negates(self, span: Span) -> bool:
        return not self._negations.isdisjoint(map(loose_key, phrase_keys(span.text)))

    def _is_vital(self, word: str) -> bool:
        return loose_key(key_of(word)) in self._vital or any(map(str.isdigit, word))

    def _in_corrections(self, parse: Parse, skipped: list[Span]) -> set[int]:
        """The starts of the words that the speaker took back, or took something back with.

        They are all up to a negation inside a value, and a negation between a replaced value and
        the last that is kept. Further off than the next word, that must have raised no doubt.
        """
        negations = {word.start for word in skipped if self.negates(word)}
        doubted = {place for doubt in parse.doubts for place in range(doubt.start, doubt.end)}
        excused: set[int] = set()
        for frame in parse.frames if negations else []:
            for slot in frame.slots:
                last = max(negations.intersection(range(slot.start, slot.end)), default=-1)
                excused.update(range(slot.start, last + 1))
            latest = {slot.name: slot.start for slot in frame.slots}
            for slot in frame.replaced:
                is_given_anew = latest.get(slot.name, -1) > slot.start
                is_whole_match = not any(one.tree == slot.tree for one in frame.slots)
                if is_given_anew or is_whole_match:
                    ends = slot.end, slot.tree.end
                    excused |= negations.intersection([_next_word(parse.text, end) for end in ends])
                    later = range(slot.end, max(latest.values(), default=0))
                    excused |= (negations - doubted).intersection(later)
        return excused


def _stretches(text: str, words: list[Span]) -> list[list[Span]]:
    stretches: list[list[Span]] = []
    for word in words:
        if stretches and _next_word(text, stretches[-1][-1].end) >= word.start:
            stretches[-1].append(word)
        else:
            stretches.append([word])
    return stretches


def _next_word(text: str, index: int) -> int:
    while index < len(text) and not text[index].isalnum():
        index += 1
    return index


def _is_repeat(parse: Parse, word: Span) -> bool:
    """Whether it is said again at once. Digits may be meant twice, as in "at 6, 6:15"."""
    if word.text.isdigit():
        return False
    start = _next_word(parse.text, word.end)
    after = parse.text[start : start + len(word.text) + 1].lower()
    return after.startswith(word.text.lower()) and not after[len(word.text) :].isalnum()
