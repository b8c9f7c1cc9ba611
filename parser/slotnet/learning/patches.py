"""New texts for some files: shown as a unified diff, or written."""

from __future__ import annotations

import difflib
import io
import os
from collections.abc import Mapping
from pathlib import Path

from slotnet.errors import InputError
from slotnet.support.writing import check_writable, in_style_of, write_new

_NO_FILE = "/dev/null"
"""The format of a diff has this name on every system."""


class Patch:
    def __init__(self, texts: Mapping[Path, str]) -> None:
        self._old = {path: _content(path) for path in texts}
        self._new = {path: in_style_of(self._old[path] or b"", texts[path]) for path in texts}

    @property
    def files(self) -> list[Path]:
        return list(self._new)

    def diff(self) -> str:
        """For `git apply` or `patch -p1`, in the current folder."""
        lines = []
        for path, new in self._new.items():
            name, old = _from_here(path), self._old[path]
            names = _NO_FILE if old is None else f"a/{name}", f"b/{name}"
            before, after = (
                list(io.StringIO(one.decode(), newline="\n")) for one in (old or b"", new)
            )
            for line in difflib.unified_diff(before, after, *names):
                lines.append(
                    line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
                )
        return "".join(lines)

    def apply(self) -> None:
        for path, old in self._old.items():
            check_writable(path, overwrite=True)
            if _content(path) != old:
                raise InputError(f"'{path}' has changed since the additions were proposed")
        for path, new in self._new.items():
            write_new(path, new, overwrite=True)


def _from_here(path: Path) -> str:
    try:
        return Path(os.path.relpath(path)).as_posix()
    except ValueError:  # On Windows, no relative path leads to another drive.
        return path.as_posix()


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None
