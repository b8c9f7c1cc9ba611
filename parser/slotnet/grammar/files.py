"""Read the files of a domain, and remember each, so that the cache knows what it depends on."""

import hashlib
from pathlib import Path

from slotnet.errors import GrammarError, InputError, Place, Source, did_you_mean
from slotnet.grammar.faults import Faults
from slotnet.writing import note_input

ABSENT = ""


def fingerprint(path: Path) -> str:
    """A hash of the file's content, or `ABSENT`."""
    note_input(path)
    try:
        return _digest(path.read_bytes())
    except (OSError, ValueError):
        return ABSENT


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def source_of(name: str, text: str) -> Source:
    """Text as a source, whatever its line ends."""
    return Source(name, text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))


class Files:
    """The files read so far, and those looked for in vain: creating one changes the domain too."""

    def __init__(self, faults: Faults | None = None) -> None:
        self.faults = faults or Faults()
        self.fingerprints: dict[str, str] = {}

    def exists(self, path: Path) -> bool:
        return self.fingerprints.setdefault(str(path.absolute()), fingerprint(path)) != ABSENT

    def read(self, path: Path, named_at: Place | None = None) -> Source:
        """The file's text. A failure is reported at the place that names the file."""
        note_input(path)
        try:
            content = path.read_bytes()
        except (OSError, ValueError) as error:
            self.fingerprints[str(path.absolute())] = ABSENT
            message = f"cannot read '{path}': {getattr(error, 'strerror', error)}"
            if named_at is None:
                raise InputError(message) from None
            raise GrammarError(named_at, message, suggest_file(path)) from None
        self.fingerprints[str(path.absolute())] = _digest(content)
        try:
            return source_of(str(path), content.decode())
        except UnicodeDecodeError as error:
            before = content[: error.start].decode()
            source = source_of(str(path), content.decode(errors="replace"))
            place = Place(source, before.count("\n") + 1, len(before) - before.rfind("\n"))
            raise GrammarError(place, "this file is not UTF-8", "save it as UTF-8") from None


def suggest_file(missing: Path) -> str:
    """Name a file beside the missing one that may have been meant."""
    try:
        neighbours = [path.name for path in missing.parent.iterdir() if path != missing]
        kinds = {".lark": ".yaml", ".yaml": ".lark"}  # A frames file is often named as its grammar.
        neighbours = [name for name in neighbours if Path(name).suffix != kinds.get(missing.suffix)]
    except (OSError, ValueError):
        neighbours = []
    return did_you_mean(missing.name, neighbours, "a path starts from the file that holds it")
