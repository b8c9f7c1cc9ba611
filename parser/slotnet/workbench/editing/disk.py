"""Remember what was read from disk, until it changes."""

from __future__ import annotations

import os
import stat
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from slotnet.limits import MAX_FILE_BYTES
from slotnet.support.suffixes import YAML_SUFFIXES

MOST_FOLDERS = 2000
"""Of one workspace. The nearest are searched."""
INSTALLED = ("site-packages", "dist-packages", "node_modules")
_PASSED_OVER = (*INSTALLED, "__pycache__")
_NOT_SOURCES = ("pyvenv.cfg", "conda-meta", "CACHEDIR.TAG")
"""A folder that holds one of these is an environment or a cache."""


class _Stamp(NamedTuple):
    mode: int
    size: int
    changed: int
    inode: int


class Listing(NamedTuple):
    folders: list[Path]
    files: list[Path]
    sources: list[Path]
    """The real paths of its Lark and YAML files."""


def _stamp(path: Path) -> _Stamp | None:
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    return _Stamp(found.st_mode, found.st_size, found.st_mtime_ns, found.st_ino)


class Disk:
    def __init__(self) -> None:
        self._stamps: dict[Path, _Stamp | None] = {}
        self._texts: dict[Path, str | None] = {}
        self._listings: dict[Path, Listing] = {}
        self._real: dict[tuple[Path, str], Path] = {}
        self._paths: dict[Path, Path] = {}
        """One object for each path, since two equal ones are slow to compare."""

    def refresh(self) -> bool:
        """Forget what has changed, and say whether anything has."""
        changed = [path for path, old in self._stamps.items() if _stamp(path) != old]
        if changed:
            self._real = {}
        has_changed = False
        for path in changed:
            del self._stamps[path]
            self._texts.pop(path, None)
            old = self._listings.pop(path, None)
            has_changed |= old is None or old != self.listing(path)  # Not for a hidden swap file.
        return has_changed

    def watch(self, path: Path) -> _Stamp | None:
        """From now on, `refresh` notices a change to the path."""
        if path not in self._stamps:
            self._stamps[path] = _stamp(path)
        return self._stamps[path]

    def real(self, folder: Path, name: str) -> Path:
        """The one path of a file, however it is named."""
        found = self._real.get((folder, name))
        if found is None:
            found = Path(os.path.realpath(folder / name.replace("\0", "")))
            found = self._real[folder, name] = self._paths.setdefault(found, found)
        return found

    def is_file(self, path: Path) -> bool:
        found = self.watch(path)
        return found is not None and stat.S_ISREG(found.mode)

    def text(self, path: Path) -> str | None:
        """Nothing, unless it is a file that a domain could read."""
        if path not in self._texts:
            found, text = self.watch(path), None
            if found and self.is_file(path) and found.size <= MAX_FILE_BYTES:
                try:
                    text = path.read_bytes().decode(errors="replace")
                except OSError:
                    text = None
            self._texts[path] = text
        return self._texts[path]

    def listing(self, folder: Path) -> Listing:
        listing = self._listings.get(folder)
        if listing is None:
            self.watch(folder)
            listing = self._listings[folder] = self._list(folder)
        return listing

    def _list(self, folder: Path) -> Listing:
        try:
            with os.scandir(folder) as found:
                entries = sorted((one.name, one.is_dir()) for one in found if one.name[0] != ".")
        except (OSError, ValueError):
            entries = []
        if any(name in _NOT_SOURCES for name, _ in entries):
            entries = []
        folders = [folder / name for name, is_folder in entries if is_folder]
        files = [folder / name for name, is_folder in entries if not is_folder]
        sources = [one for one in files if one.suffix.lower() in (".lark", *YAML_SUFFIXES)]
        return Listing(folders, files, [self.real(folder, one.name) for one in sources])

    def sources_under(self, top: Path) -> Iterator[Path]:
        """The Lark and YAML files, outside hidden folders, environments and links to folders."""
        pending = deque([top])
        for _ in range(MOST_FOLDERS):
            if not pending:
                break
            folder = pending.popleft()
            listing = self.listing(folder)
            yield from listing.sources
            pending += [
                one
                for one in listing.folders
                if one.name not in _PASSED_OVER and self.real(folder, one.name) == one
            ]
