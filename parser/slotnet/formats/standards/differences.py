"""Tell how an exported grammar differs from its domain."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from itertools import islice

from slotnet.errors import shortened

_MOST_NAMED = 8
_LONGEST_NAME = 40


class Difference(Enum):
    """Each value says what became of one kind of thing."""

    SLOTS = "frames with no sentences take their slots and common words in any order and number"
    INNER_FRAMES = "the slots of inner frames may come anywhere in their request"
    PROVISOS = "what frames require or exclude is not tested"
    CONDITIONS = "conditions are not tested, in"
    WILDCARDS = "wildcards and gaps read only common words and those of --words, in"
    PATTERNS = "patterns read only common words and those of --words"
    NUMBER_PATTERNS = "patterns of digits are heard as number words, which they do not read back"
    SILENT_PATTERNS = "patterns that fit no known word are left out"
    JOINS = "the parts of a word are words of their own where they are too many to join, in"
    LONG_REPEATS = "long counted repeats have no bounds, in"
    LOOPS = "left and right recursion became loops with the same sentences, in"
    CENTRE_RECURSION = "centre recursion became loops that need not balance, in"
    SIZE = "to stay within --size, the pieces of these rules may come in any order"
    EMPTY_LISTS = "lists with no entries until run time are left out, unless --list fills them"
    DIGITS = "digits and signs are written as they are said"
    UNSAYABLE = "phrases with digits or signs that the language cannot say are left out"
    MARKS = "punctuation is not heard, though the parser needs it, in"
    LEFT_OUT = "phrases with words that the dictionary lacks are left out"
    UNKNOWN = "the dictionary lacks these words; add them to it, or use --drop-unknown"
    SLOW_LATTICE = (
        "PocketSphinx's last pass can take minutes on so free a grammar; turn it off with"
    )


class Differences:
    def __init__(self) -> None:
        self._found: dict[Difference, dict[str, None]] = {kind: {} for kind in Difference}

    def note(self, kind: Difference, names: str | Iterable[str]) -> None:
        self._found[kind].update(dict.fromkeys([names] if isinstance(names, str) else names))

    def of(self, kind: Difference) -> list[str]:
        return list(self._found[kind])

    def lines(self, is_short: bool) -> list[str]:
        """There is a line for each kind. A short one names only the first few things."""
        lines = []
        for kind, found in self._found.items():
            first = (shortened(one, _LONGEST_NAME) for one in islice(found, _MOST_NAMED))
            named = list(first if is_short else found)
            more = f" and {len(found) - len(named):,} more" if len(found) > len(named) else ""
            lines += [f"{kind.value}: {', '.join(named)}{more}"] if found else []
        return lines
