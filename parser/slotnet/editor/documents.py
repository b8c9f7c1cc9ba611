"""The editor's names for files, and its units for places in them."""

from __future__ import annotations

import os
from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path
from pygls.workspace import PositionCodec

from slotnet.editor.positions import Lines, as_opened
from slotnet.errors import Place
from slotnet.workbench.editing.project import Project


def path_of(uri: str) -> Path | None:
    """The real path. A buffer that was never saved, or an old version of a file, has none."""
    path = to_fs_path(uri) if uri.startswith("file:") else None
    return Path(os.path.realpath(path)) if path and "\0" not in path else None


class Documents:
    def __init__(self) -> None:
        self.codec = PositionCodec()
        self.open: dict[Path, types.VersionedTextDocumentIdentifier] = {}
        self.folders: dict[Path, str] = {}
        """The URI of each folder of the workspace, which may lead to it through a link."""
        self._lines: dict[Path, tuple[str, Lines]] = {}

    def uri(self, path: Path) -> str:
        if path in self.open:
            return self.open[path].uri
        for folder, uri in self.folders.items():
            if path.is_relative_to(folder):
                return Path(to_fs_path(uri) or folder, path.relative_to(folder)).as_uri()
        return path.as_uri()

    def version(self, path: Path) -> int | None:
        return self.open[path].version if path in self.open else None

    def lines(self, project: Project, path: Path) -> Lines:
        text = project.text(path) if path in project.unsaved else as_opened(project.text(path))
        if path not in self._lines or self._lines[path][0] != text:
            self._lines[path] = text, Lines(text, self.codec)
        return self._lines[path][1]

    def location(self, project: Project, place: Place) -> types.Location:
        path = Path(place.source.name)
        return types.Location(self.uri(path), self.lines(project, path).range(place))
