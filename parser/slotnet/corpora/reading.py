"""Read a whole corpus, in any format, into examples."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from slotnet.corpora import folders, labels
from slotnet.corpora.entries import BadLine, Entries, Record
from slotnet.corpora.examples import Example
from slotnet.corpora.formats import COLUMNS, PLAIN, TABLE, Format, format_of_file
from slotnet.corpora.lines import read_lines
from slotnet.errors import InputError

FileName = str | os.PathLike[str]
OnFault = Callable[[str], None]


def read_corpus(path: FileName, on_fault: OnFault | None = None) -> list[Example]:
    """Sentences with frames or slots. A malformed one raises `InputError`, naming its line.

    With `on_fault`, that message is passed to it instead, and the sentence is left out.
    """
    return _read(Path(path), labels.with_slots, COLUMNS, on_fault)


def read_utterances(path: FileName) -> list[Example]:
    """Sentences that may have frames or slots, and may have none."""
    return _read(Path(path), labels.with_any_slots, PLAIN)


def read_domains(path: FileName) -> list[Example]:
    """Sentences that each have a `domain`, or are marked as being in none."""
    return _read(Path(path), labels.with_domain, TABLE)


def read_translations(path: FileName, source: str, target: str) -> list[Example]:
    """Sentences in the language `source`, which may have a `reference` in `target`."""
    return _read(Path(path), partial(labels.with_reference, source, target), PLAIN)


def _read(
    path: Path,
    example_of: Callable[[str, Record], Example],
    otherwise: Format,
    on_fault: OnFault | None = None,
) -> list[Example]:
    """A file that fits no format is read as `otherwise`, whose errors say what the caller needs."""
    file, entries = _entries(path, otherwise)
    examples = []
    for number, entry in entries:
        place = f"{file}:{number}"
        try:
            if isinstance(entry, BadLine):
                raise InputError(entry.error)
            examples.append(example_of(place, {"text": entry} if isinstance(entry, str) else entry))
        except InputError as fault:
            if on_fault is None:
                raise InputError(f"{place}: {fault}") from None
            on_fault(f"{place}: {fault}")
    if not examples:
        raise InputError(
            f"{path}: no {'utterances' if otherwise is PLAIN else 'labelled sentences'}"
        )
    return examples


def _entries(path: Path, otherwise: Format) -> tuple[Path, Entries]:
    """The entries, and the file whose lines they are numbered by."""
    if path.name in (folders.TEXTS, folders.TAGS) and (
        otherwise is not PLAIN or path.with_name(folders.TAGS).exists()
    ):
        path = path.parent
    if os.path.isdir(path):  # noqa: PTH112  Path.is_dir raises on a name that is too long.
        return path / folders.TEXTS, folders.entries(path)
    lines = read_lines(path)
    return path, format_of_file(path.suffix, lines, otherwise).entries(lines)
