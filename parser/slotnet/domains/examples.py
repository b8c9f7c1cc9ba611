"""What the methods learn from: pairs of a text and its domain."""

from __future__ import annotations

import os

from slotnet.corpora.examples import label_key
from slotnet.corpora.reading import read_domains
from slotnet.errors import InputError

Labelled = tuple[str, str | None]
"""The domain is `None` if the text is out of domain."""


def checked(example: Labelled) -> Labelled:
    if not isinstance(example, tuple | list) or len(example) != 2:
        raise InputError("an example is a pair of a text and a domain")
    text, domain = example
    if domain is not None and not (domain and isinstance(domain, str)):
        raise InputError("a domain is a name, or None for a sentence that is in no domain")
    return text, domain


def read_examples(path: str | os.PathLike[str]) -> list[Labelled]:
    """Domains that differ only in letter case are one, spelt as the first is."""
    spellings: dict[str, str | None] = {"": None, "null": None}
    return [
        (example.text, spellings.setdefault(label_key(example.domain or ""), example.domain))
        for example in read_domains(path)
    ]
