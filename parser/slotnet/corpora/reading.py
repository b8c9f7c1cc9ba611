"""Read a corpus, in any format, into examples."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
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
_LINES_A_REPORT = 500


def read_corpus(path: FileName, on_fault: OnFault | None = None) -> list[Example]:
    """Sentences with frames or slots. A malformed one raises `InputError`, naming its line.

    With `on_fault`, that message is passed to it instead, and the sentence is left out.
    """
    return list(Corpus(path).examples(on_fault))


def read_utterances(path: FileName) -> list[Example]:
    """Sentences that may have frames or slots, and may have none."""
    return list(Corpus(path, labels.with_any_slots, PLAIN).examples())


def read_domains(path: FileName) -> list[Example]:
    """Sentences that each have a `domain`, or are marked as being in none."""
    return list(Corpus(path, labels.with_domain, TABLE).examples())


def read_translations(path: FileName, source: str, target: str) -> list[Example]:
    """Sentences in the language `source`, which may have a `reference` in `target`."""
    return list(Corpus(path, partial(labels.with_reference, source, target), PLAIN).examples())


class Corpus:
    """A corpus holds the lines of its file, and makes each example when it is asked for."""

    def __init__(
        self,
        path: FileName,
        example_of: Callable[[str, Record], Example] = labels.with_slots,
        otherwise: Format = COLUMNS,
    ) -> None:
        """A file that fits no format is read as `otherwise`, whose errors say what is needed."""
        self._path = file = Path(path)
        self._example_of, self._is_labelled = example_of, otherwise is not PLAIN
        if file.name in (folders.TEXTS, folders.TAGS) and (
            self._is_labelled or file.with_name(folders.TAGS).exists()
        ):
            file = file.parent
        is_folder = os.path.isdir(file)  # noqa: PTH112  Path.is_dir raises on too long a name.
        self._file = str(file / folders.TEXTS if is_folder else file)
        lines = read_lines(Path(self._file))
        self.line_count = len(lines)
        self._entries: Callable[[], Entries] = (
            partial(folders.entries, file)
            if is_folder
            else partial(format_of_file(file.suffix, lines, otherwise).entries, lines)
        )

    def examples(
        self, on_fault: OnFault | None = None, on_read: Callable[[int], None] | None = None
    ) -> Iterator[Example]:
        """`on_read` is told now and then how many more lines have been read."""
        is_empty, reported = True, 0
        for number, entry in self._entries():
            place = f"{self._file}:{number}"
            if on_read and number - reported >= _LINES_A_REPORT:
                on_read(number - reported)
                reported = number
            try:
                if isinstance(entry, BadLine):
                    raise InputError(entry.error)
                record = {"text": entry} if isinstance(entry, str) else entry
                example = self._example_of(place, record)
            except InputError as fault:
                if on_fault is None:
                    raise InputError(f"{place}: {fault}") from None
                on_fault(f"{place}: {fault}")
            else:
                is_empty = False
                yield example
        if is_empty:
            wanted = "labelled sentences" if self._is_labelled else "utterances"
            raise InputError(f"{self._path}: no {wanted}")
