"""Find the numbers, dates, times and negations that a parse left unread."""

from __future__ import annotations

from slotnet.results import Parse
from slotnet.spans import Span
from slotnet.text import key_of, loose_key, phrase_keys


class Watch:
    """Knows which words of the source language must not go missing."""

    def __init__(self, vital: set[str], negations: list[str]) -> None:
        self._negations = set(negations)
        self._vital = vital | self._negations

    def unread(self, parse: Parse) -> list[Span]:
        vital = [word for word in parse.skipped if self._is_vital(word.text)]
        if not vital:
            return vital
        excused = {word.start for word in parse.fragments} | self._in_corrections(parse, vital)
        return [word for word in vital if word.start not in excused and not _is_repeat(parse, word)]

    def negates(self, span: Span) -> bool:
        return not self._negations.isdisjoint(map(loose_key, phrase_keys(span.text)))

    def _is_vital(self, word: str) -> bool:
        return loose_key(key_of(word)) in self._vital or any(map(str.isdigit, word))

    def _in_corrections(self, parse: Parse, words: list[Span]) -> set[int]:
        """The starts of those that the speaker took back, or took something back with.

        That is a negation just after a replaced value, and all up to a negation inside a match.
        """
        negations = {word.start for word in words if self.negates(word)}
        excused = set()
        skipped = {word.start for word in parse.skipped}
        for frame in parse.frames:
            for slot in frame.replaced:
                excused.add(_next_word(parse.text, slot.end))
                excused.add(_next_word(parse.text, slot.tree.end))
        excused &= negations
        for frame in parse.frames:
            for tree in frame.trees:
                inside = negations.intersection(range(tree.start, tree.end))
                excused |= skipped.intersection(range(tree.start, max(inside, default=-1) + 1))
        return excused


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
