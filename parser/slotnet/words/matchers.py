"""Run a user's regular expression: on `re` if it is safe, and else on `regex` against the clock."""

from __future__ import annotations

import re
import warnings
from collections.abc import Callable
from functools import partial
from time import thread_time
from typing import Any

from slotnet.errors import LimitError, shortened
from slotnet.limits import MAX_PATTERN_SECONDS

Matcher = Callable[[str], Any]
"""A matcher gives the match of a whole text, or None."""

_SHOWN = 80
_TOKEN = r"(?s)\\N\{[^}]*\}|\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\{(?!\d*,?\d*\})"
_WORD_CHARACTERS = r"\p{L}\p{N}_"
_WORD = f"(?-i:[{_WORD_CHARACTERS}])"
_WORD_ESCAPES = {  # Unlike `re`, `regex` takes combining marks for letters.
    r"\w": _WORD,
    r"\W": f"(?-i:[^{_WORD_CHARACTERS}])",
    r"\b": f"(?(?<={_WORD})(?!{_WORD})|(?={_WORD}))",
    r"\B": f"(?(?<={_WORD})(?={_WORD})|(?!{_WORD}))",
}


def plain_matcher(regex: str, flags: int = re.IGNORECASE) -> Matcher:
    """The matcher of a pattern that cannot take long."""
    with warnings.catch_warnings(action="ignore"):
        return re.compile(regex, flags).fullmatch


class Stopwatch:
    """The processor time that some risky patterns share."""

    def __init__(self) -> None:
        self._seconds_left = MAX_PATTERN_SECONDS

    def reset(self) -> None:
        self._seconds_left = MAX_PATTERN_SECONDS

    def matcher(self, regex: str, flags: int = re.IGNORECASE) -> Matcher:
        """The matcher raises LimitError when the time is used up."""
        return partial(self.timed, regex, compile_timed(regex, flags).fullmatch)

    def timed(self, regex: str, method: Callable[..., Any], *arguments: Any) -> Any:
        """Call a method of what `compile_timed` made of the pattern."""
        start = thread_time()
        try:
            if self._seconds_left > 0:
                return method(*arguments, timeout=self._seconds_left)
        except (TimeoutError, MemoryError):
            pass
        finally:
            self._seconds_left -= thread_time() - start
        raise LimitError(
            f"the pattern {shown_pattern(regex)} takes too long:"
            f" the limit for all patterns is {MAX_PATTERN_SECONDS:g} s"
        )


def shown_pattern(regex: str) -> str:
    """The pattern as a message shows it."""
    return f"/{shortened(regex, _SHOWN)}/"


def compile_timed(regex: str, flags: int = re.IGNORECASE) -> Any:
    """The pattern as `regex` compiles it, respelt where that would read it otherwise than `re`."""
    import regex as library  # Most domains have no risky pattern, and need not wait for it.

    is_unicode = not re.search(r"\(\?[a-z]*a[a-z-]*[:)]", regex)

    def respelt(found: re.Match[str]) -> str:
        token = found[0]
        if token == "{":  # It could start a fuzzy match.
            return r"\{"
        if token[0] == "[":  # It could hold a POSIX class.
            return "[" + re.sub(r"(?s)\\.|\[", in_class, token[1:])
        return _WORD_ESCAPES.get(token, token) if is_unicode else token

    def in_class(found: re.Match[str]) -> str:
        if found[0] == r"\w" and is_unicode:
            return _WORD_CHARACTERS
        return r"\[" if found[0] == "[" else found[0]

    return library.compile(re.sub(_TOKEN, respelt, regex), int(flags) | library.VERSION0)
