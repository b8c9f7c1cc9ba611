"""Rasa's training data, as in nlu.yml: the examples of each intent, synonyms and lookup tables."""

from __future__ import annotations

from collections.abc import Iterable

from slotnet.corpora.entries import Entries
from slotnet.support.suffixes import YAML_SUFFIXES


def fits(suffix: str, head: list[str]) -> bool:
    return suffix in YAML_SUFFIXES or ("nlu:" in head and any(map(_starts_intent, head)))


def _starts_intent(line: str) -> bool:
    return line.startswith("- intent:")


def entries(lines: Iterable[str]) -> Entries:
    from slotnet.corpora.rasa_file import RasaFile  # Only these files need YAML.

    return RasaFile("\n".join(lines)).entries()
