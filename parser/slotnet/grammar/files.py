"""Read the files of a domain, and remember each, so that the cache knows what it depends on."""

import hashlib
import os
from collections.abc import Callable, Mapping
from pathlib import Path

from slotnet.errors import GrammarError, InputError, Place, Source, did_you_mean
from slotnet.grammar.budget import Budget, BudgetError
from slotnet.grammar.faults import Faults
from slotnet.limits import MAX_FILE_BYTES, MAX_FILE_LINES
from slotnet.support.writing import note_input

ABSENT = ""


def fingerprint(path: Path) -> str:
    """A hash of the file's content, or `ABSENT`."""
    note_input(path)
    try:
        return _digest(_content(path))
    except (OSError, ValueError):
        return ABSENT


def _content(path: Path) -> bytes:
    """No more than it takes to see that the file is too large, since a device may never end."""
    with path.open("rb") as file:
        return file.read(MAX_FILE_BYTES + 1)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def source_of(name: str, text: str) -> Source:
    """Text as a source, whatever its line ends."""
    return Source(name, text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))


class Files:
    """The files read so far, and those looked for in vain: creating one changes the domain too."""

    def __init__(
        self, faults: Faults | None = None, unsaved: Mapping[Path, str] | None = None
    ) -> None:
        """The `unsaved` texts are read in place of the files at their paths."""
        self._unsaved = {os.path.realpath(path): text for path, text in (unsaved or {}).items()}
        self.faults = faults or Faults()
        self.budget = Budget()
        self.fingerprints: dict[str, str] = {}
        self._bytes = self._lines = 0
        self._supplied: dict[Path, str] = {}

    def supply(self, path: Path, text: str) -> None:
        """Let a text that was derived stand at a path where there is no file."""
        self._supplied[path] = text

    def exists(self, path: Path) -> bool:
        name = str(path.absolute())
        if name not in self.fingerprints:
            unsaved = self._unsaved_content(path)
            self.fingerprints[name] = fingerprint(path) if unsaved is None else _digest(unsaved)
        return self.fingerprints[name] != ABSENT or path in self._supplied

    def read(self, path: Path, named_at: Place | None = None) -> Source:
        """The file's text. A failure is reported at the place that names the file."""
        if path in self._supplied:
            return Source(str(path), self._supplied[path])
        note_input(path)
        try:
            unsaved = self._unsaved_content(path)
            content = _content(path) if unsaved is None else unsaved
        except (OSError, ValueError) as error:
            self.fingerprints[str(path.absolute())] = ABSENT
            message = f"cannot read '{path}': {getattr(error, 'strerror', error)}"
            if named_at is None:
                raise InputError(message) from None
            raise GrammarError(named_at, message, suggest_file(path)) from None
        digest = self.fingerprints[str(path.absolute())] = _digest(content)
        self._count(content, digest, named_at or Place(Source(str(path), ""), 1, 1))
        try:
            return source_of(str(path), content.decode())
        except UnicodeDecodeError as error:
            before = content[: error.start].decode()
            source = source_of(str(path), content.decode(errors="replace"))
            place = Place(source, before.count("\n") + 1, len(before) - before.rfind("\n"))
            raise GrammarError(place, "this file is not UTF-8", "save it as UTF-8") from None

    def _unsaved_content(self, path: Path) -> bytes | None:
        if not self._unsaved or "\0" in str(path):
            return None
        text = self._unsaved.get(os.path.realpath(path))
        return None if text is None else text.encode(errors="surrogatepass")

    def _count(self, content: bytes, digest: str, place: Place) -> None:
        lines = max(content.count(b"\n"), content.count(b"\r"))
        self._bytes += len(content)
        self._lines += lines
        if self._bytes > MAX_FILE_BYTES or self._lines > MAX_FILE_LINES:
            raise BudgetError(
                place,
                f"the files have more than {MAX_FILE_BYTES:,} bytes or {MAX_FILE_LINES:,} lines",
                "leave out the entries and columns that nobody says",
            )
        advice = "name the file once, and let other rules use that one"
        self.budget.spend_on_reuse(digest, 2 * lines + len(content) // 16, place, advice)


Derive = Callable[[str, str, Files, Place], Path]
"""It supplies the file of that name for the language of that code, and returns its path."""


def suggest_file(missing: Path) -> str:
    """Name a file beside the missing one that may have been meant."""
    try:
        neighbours = [path.name for path in missing.parent.iterdir() if path != missing]
        kinds = {".lark": ".yaml", ".yaml": ".lark"}  # A frames file is often named as its grammar.
        neighbours = [name for name in neighbours if Path(name).suffix != kinds.get(missing.suffix)]
    except (OSError, ValueError):
        neighbours = []
    return did_you_mean(missing.name, neighbours, "a path starts from the file that holds it")
