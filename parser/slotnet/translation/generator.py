"""Say a meaning in one language. Each phrasing is compiled once, into a function of a `Scope`."""

from __future__ import annotations

import re
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from slotnet.translation.meanings import MOST_REMEMBERED, Meaning, Parts, Unreadable, taken_apart
from slotnet.translation.phrasings import Phrasings
from slotnet.translation.scopes import (
    Choice,
    Sayer,
    Scope,
    claiming,
    first_that_fits,
    in_turn,
    testing,
)
from slotnet.translation.templates import Call, Claim, Insert, Option, Piece, Template, Test
from slotnet.values.forms import shown
from slotnet.values.kinds import OpenTime
from slotnet.words.bounded_pattern import BoundedPattern
from slotnet.words.matchers import Stopwatch

# Free text stands between two of these until the sentence is finished, so that nothing respells it.
_FENCE = "\ue000"
_SPACE_BEFORE_MARK = re.compile(r" +(?= |[,.?!](?!\d))")
_FIRST_LETTER = re.compile(r"\w")
# The parts of these overlap, as hour and hour12 do, so no phrase says them all.
_KINDS_SAID_IN_PART = ("$time", "$date")


class Sentence(NamedTuple):
    text: str
    """Empty if no phrasing fits."""
    unsaid: list[int]
    """The positions of the slots that it leaves out."""
    free_texts: list[str]


class Generator:
    def __init__(self, phrasings: Phrasings) -> None:
        self._phrasings = phrasings
        self._comma, self._and = phrasings.signs["comma"], phrasings.signs["and"]
        self._stopwatch = Stopwatch()
        self._spelling = [
            (BoundedPattern(regex, 0, self._stopwatch), new) for regex, new in phrasings.spelling
        ]
        # The lists come first, since a phrase may call one that is compiled after it.
        self._phrases: dict[str, list[Choice]] = {name: [] for name in phrasings.phrases}
        for name, templates in phrasings.phrases.items():
            self._phrases[name] += map(self._choice, templates)
        self._frames = {
            name: [self._compiled(template) for template in templates]
            for name, templates in phrasings.frames.items()
        }
        self._say = lru_cache(MOST_REMEMBERED, typed=True)(self._say_value)

    def sentence(self, meaning: Meaning) -> Sentence:
        """By the first phrasing that says every slot, or else by the one that says most."""
        scope = Scope(meaning.slots, meaning.slots, meaning.frame, "")
        everything = (1 << len(meaning.slots)) - 1
        best, best_said = None, 0
        for phrasing in self._frames[meaning.frame]:
            scope.said, scope.previous = 0, ""
            text = phrasing(scope)
            if text is not None and scope.said == everything:
                return self._finished(text, [])
            if text is not None and (
                best is None or scope.said.bit_count() > best_said.bit_count()
            ):
                best, best_said = text, scope.said
        unsaid = [index for index in range(len(meaning.slots)) if not best_said >> index & 1]
        return self._finished(best or "", unsaid)

    def has_phrasing(self, frame: str) -> bool:
        return frame in self._frames

    def notice_of_loss(self, words: str) -> str:
        """What tells the reader that these words were not translated."""
        return self._notice("$lost", words) or f"[{words}]"

    def notice_of_doubt(self, words: str) -> str:
        """What tells the reader that these words may have been misunderstood."""
        return self._notice("$doubt", words) or f"[{words}?]"

    def _notice(self, phrase: str, words: str) -> str:
        text = self._say(phrase, words, "", "") if phrase in self._phrases else None
        return (text or "").replace(_FENCE, "")

    def _finished(self, text: str, unsaid: list[int]) -> Sentence:
        self._stopwatch.reset()
        stretches = text.strip().split(_FENCE)
        for index in range(0, len(stretches), 2):
            stretch = _SPACE_BEFORE_MARK.sub("", stretches[index])
            for pattern, replacement in self._spelling:
                stretch = pattern.sub(replacement, stretch)
            stretches[index] = stretch
        if first := _FIRST_LETTER.search(start := stretches[0]):
            stretches[0] = start[: first.start()] + first[0].upper() + start[first.end() :]
        return Sentence("".join(stretches), unsaid, stretches[1::2])

    def _say_value(self, phrase: str | None, value: Any, frame: str, before: str) -> str | None:
        """A value is said whole or not at all, since half of a date is a wrong date."""
        if value is Unreadable:
            return None
        kind, parts = taken_apart(value)
        phrase = phrase or kind
        if phrase in self._phrases:
            scope = Scope(parts, value, frame, before)
            everything = (1 << len(parts)) - 1
            needs_all = isinstance(value, Parts) or (
                phrase == kind and kind not in _KINDS_SAID_IN_PART
            )
            for _, phrasing in self._phrases[phrase]:
                scope.said, scope.previous = 0, ""
                text = phrasing(scope)
                if text is not None and (scope.said == everything or not needs_all):
                    return text
            return None
        if isinstance(value, Parts):  # With no phrase of its own, it is its parts in turn.
            texts = [self._say(self._phrase_for(name), one, frame, before) for name, one in value]
            return None if None in texts else " ".join(map(str, texts))
        if phrase in self._phrasings.words:
            text = self._phrasings.words[phrase].get(shown(value))
            return (
                self._say(None, value, frame, before) if text is None and kind == "$text" else text
            )
        return self._without_words(phrase, value)

    def _without_words(self, phrase: str, value: Any) -> str | None:
        if phrase == "$verbatim":
            return _FENCE + shown(value).replace(_FENCE, "") + _FENCE
        if phrase == "$text":
            return f'"{self._without_words("$verbatim", value)}"'
        if isinstance(value, Decimal):
            return f"{value:f}".replace(".", self._phrasings.signs["point"])
        if phrase and isinstance(value, OpenTime):  # Its own "?" would read as a question.
            return f"{value.hour}:{value.minute:02}"
        return shown(value) if phrase else None

    def _phrase_for(self, slot: str) -> str | None:
        return slot if slot in self._phrasings.phrases or slot in self._phrasings.words else None

    def _compiled(self, template: Template) -> Sayer:
        return in_turn([one if isinstance(one, str) else self._piece(one) for one in template])

    def _choice(self, template: Template) -> Choice:
        names = [one.name for one in template if isinstance(one, Claim | Insert)]
        names += [one.path[0] for one in template if isinstance(one, Test) and one.expected]
        slots = (name for name in names if name[0] != "$" and name not in self._phrasings.groups)
        return next(slots, None), self._compiled(template)

    def _piece(self, piece: Piece) -> Sayer:
        if isinstance(piece, Option):
            return first_that_fits(list(map(self._choice, piece.choices)), "")
        if isinstance(piece, Test):
            return testing(piece)
        if isinstance(piece, Claim):
            return claiming(piece)
        if isinstance(piece, Call) and piece.phrase in self._phrasings.phrases:
            return first_that_fits(self._phrases[piece.phrase], None)
        if isinstance(piece, Call):
            return self._context("$value", piece.phrase)
        assert isinstance(piece, Insert)
        if piece.name.startswith("$"):
            return self._context(piece.name, piece.phrase)
        if piece.name in self._phrasings.groups:
            return self._group(self._phrasings.groups[piece.name])
        return self._slot(
            piece.name, piece.phrase or self._phrase_for(piece.name), piece.only_first
        )

    def _context(self, name: str, phrase: str | None) -> Sayer:
        def say(scope: Scope) -> str | None:
            text = self._say(phrase, scope.context(name), scope.frame, scope.before)
            if name == "$value":
                scope.said = (1 << len(scope.parts)) - 1
            return text

        return say

    def _slot(self, name: str, phrase: str | None, only_first: bool) -> Sayer:
        def say(scope: Scope) -> str | None:
            texts = []
            for position in scope.positions.get(name, ()):
                text = self._say_part(scope, position, phrase)
                if text is not None:
                    texts.append(text)
                    if only_first:
                        break
            if len(texts) < 2:
                return texts[0] if texts else None
            return self._comma.join(texts[:-1]) + self._and + texts[-1]

        return say

    def _group(self, members: dict[str, Insert]) -> Sayer:
        phrases = {name: one.phrase or self._phrase_for(name) for name, one in members.items()}

        def say(scope: Scope) -> str | None:
            sentence, last = "", None
            for position, (name, _) in enumerate(scope.parts):
                if name in phrases:
                    text = self._say_part(scope, position, phrases[name])
                    if text is not None:
                        sentence += (
                            "" if not last else self._comma if name == last else " "
                        ) + text
                        last = name
            return None if last is None else sentence

        return say

    def _say_part(self, scope: Scope, position: int, phrase: str | None) -> str | None:
        if scope.said >> position & 1:
            return None
        name, value = scope.parts[position]
        text = self._say(phrase, value, scope.frame, scope.previous)
        if text is not None:
            scope.said |= 1 << position
            scope.previous = name
        return text
