"""Take a token of a transcript apart into its word and the punctuation round it."""

import re
import unicodedata

from slotnet.words.text import is_plain, key_of

_LETTERS = re.compile(r"\w(?:.*\w)?", re.DOTALL)
_ONE_HYPHEN = re.compile(r"[-\u2010\u2011][^-]*")
_JOINERS = "\u200c\u200d"


def _word_span(token: str) -> tuple[int, int]:
    """A word ends after the accents and vowel signs of its last letter, which `\\w` leaves out."""
    letters = _LETTERS.search(token)
    if letters is None:
        return 0, 0
    start, end = letters.span()
    while end < len(token) and (
        unicodedata.category(token[end]).startswith("M") or token[end] in _JOINERS
    ):
        end += 1
    return start, end


def word_of(token: str) -> str:
    """The word is in lower case, and has no punctuation that would give a fragment away."""
    if is_plain(token):
        return token.lower()
    start, end = _word_span(token)
    return key_of(token[start:end])


def is_marked_as_cut_off(token: str) -> bool:
    """One hyphen after the word is the mark. Two are a dash."""
    _, end = _word_span(token)
    return end > 0 and _ONE_HYPHEN.fullmatch(token, end) is not None
