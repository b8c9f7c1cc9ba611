"""A user's regular expression, for all that runs one outside the look-up of words."""

from __future__ import annotations

import re
import warnings
from functools import cached_property
from re import _parser
from typing import Any

from slotnet.errors import LimitError
from slotnet.limits import MAX_CHARACTERS, MAX_PATTERN_WORD
from slotnet.words.matchers import Stopwatch, compile_timed, shown_pattern
from slotnet.words.pattern_risks import is_risky
from slotnet.words.pattern_trees import fault_of, tree_of


class BoundedPattern:
    """It runs on `re` where that is sure to be quick, and else against the stopwatch.

    Its methods raise LimitError when the time is used up.
    """

    def __init__(
        self,
        regex: str,
        flags: int = re.IGNORECASE,
        stopwatch: Stopwatch | None = None,
        longest: int = MAX_PATTERN_WORD,
    ) -> None:
        """`longest` is the length of the texts that are expected. Longer ones are always timed."""
        self._regex = regex
        self._flags = flags
        self._stopwatch = stopwatch or Stopwatch()
        self._shortest = tree_of(regex).getwidth()[0]
        self._longest_safe = -1 if is_risky(regex, longest) else longest

    @cached_property
    def _plain(self) -> re.Pattern[str]:
        return _compiled(self._regex, self._flags)

    @cached_property
    def _timed(self) -> Any:
        return compile_timed(self._regex, self._flags)

    def fullmatch(self, text: str) -> Any:
        if len(text) < self._shortest:
            return None
        if len(text) <= self._longest_safe:
            return self._plain.fullmatch(text)
        return self._stopwatch.timed(self._regex, self._timed.fullmatch, text)

    def sub(self, template: str, text: str) -> str:
        """The text with every match replaced. It may not grow longer than an utterance can be."""
        is_safe = len(text) <= self._longest_safe
        if len(text) < self._shortest or (is_safe and not self._plain.search(text)):
            return text
        room = MAX_CHARACTERS - len(text)

        def expand(found: Any) -> str:
            nonlocal room
            room -= len(template) + template.count("\\") * (
                max(map(len, found.groups("")), default=0)
            )
            room -= template.count("\\g<0>") * len(found[0])
            if room < 0:
                raise LimitError(
                    f"replacing {shown_pattern(self._regex)} makes a text"
                    f" of more than {MAX_CHARACTERS:,} characters"
                )
            return str(found.expand(template))

        if is_safe:
            return self._plain.sub(expand, text)
        return str(self._stopwatch.timed(self._regex, self._timed.sub, expand, text))


def fault_of_replacement(regex: str, template: str) -> str:
    """Why a pattern and what is to replace its matches cannot be used, or "". It is not run."""
    if fault := fault_of(regex, MAX_CHARACTERS):
        return fault
    try:
        with warnings.catch_warnings(action="ignore"):
            _parser.parse_template(template, _compiled(regex, 0))
    except (re.error, IndexError) as error:
        return str(error)
    return ""


def _compiled(regex: str, flags: int) -> re.Pattern[str]:
    with warnings.catch_warnings(action="ignore"):
        return re.compile(regex, flags)
