"""Other ways to write the name in an entry of a list: "Wi-Fi Plug" is also "wifi plug"."""

import re

from slotnet.words.text import phrase_keys

_HYPHEN = "[-\u2010\u2011]"
_LETTER = r"[^\W\d_]"
_INNER_HYPHEN = re.compile(rf"(?<={_LETTER}){_HYPHEN}(?=\w)|(?<=\d){_HYPHEN}(?={_LETTER})")
_SEAM = re.compile(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[a-z])(?=[A-Z][a-z])|(?<=[A-Za-z]{2})(?=\d)")
_NUMBER_SIGN = re.compile(r"#(?= ?\d)")
_IRREGULAR = re.compile(r"[^A-Za-z ]|[a-z][A-Z]")
_DIGRAPHS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "æ": "ae", "ø": "oe", "å": "aa"})


def respellings(phrase: str) -> list[list[str]]:
    """The keys of each other spelling: with its parts joined, or apart; and with digraphs."""
    if not _IRREGULAR.search(phrase):
        return []
    unsigned = _NUMBER_SIGN.sub(" ", phrase)
    texts = [phrase, unsigned, _INNER_HYPHEN.sub("", unsigned), _SEAM.sub(" ", unsigned)]
    spellings = [tuple(phrase_keys(text)) for text in dict.fromkeys(texts)]
    if not phrase.isascii():
        spellings += [tuple(key.translate(_DIGRAPHS) for key in keys) for keys in spellings]
    return [list(keys) for keys in dict.fromkeys(spellings)][1:]
