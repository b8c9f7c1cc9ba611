"""Read a pronouncing dictionary, to see which words a recogniser knows and how it spells them."""

from __future__ import annotations

import re
from importlib.util import find_spec
from pathlib import Path

from slotnet.errors import InputError
from slotnet.grammar.files import Files
from slotnet.words.text import is_plain, loose_key, phrase_keys

_ENTRY = re.compile(r"^[ \t]*(?!;;|##)(\S+?)(?:\(\d+\))?(?!\S)", re.MULTILINE)
_SPHINX_LANGUAGE = "en"
_SPHINX_DICTIONARY = "model/en-us/cmudict-en-us.dict"


class Dictionary:
    """Each line of the file starts with a word, as in the dictionaries of Sphinx and Kaldi."""

    def __init__(self, path: Path) -> None:
        self.name = path.name
        words = _ENTRY.findall(Files().read(path).text)
        if not words:
            raise InputError(f"the dictionary '{path}' has no words")
        self._spellings = {word: word for word in words}
        for word in words:
            keys = [word.lower()] if is_plain(word) else phrase_keys(word)
            if len(keys) == 1:
                self._spellings.setdefault(keys[0], word)

    def spelling(self, key: str) -> str | None:
        """The parser reads this spelling as the key: "d.c." as "dc", or "zurich" as "zürich"."""
        return self._spellings.get(key) or self._spellings.get(loose_key(key))


def installed_dictionary(language: str) -> Dictionary | None:
    """It is the one that comes with PocketSphinx, if that is installed and has the language."""
    sphinx = find_spec("pocketsphinx") if language.partition("-")[0] == _SPHINX_LANGUAGE else None
    path = Path(sphinx.origin).parent / _SPHINX_DICTIONARY if sphinx and sphinx.origin else None
    return Dictionary(path) if path and path.is_file() else None
