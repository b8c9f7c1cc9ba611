"""The folders and the open files of an editor, as they change."""

from __future__ import annotations

from pathlib import Path

from slotnet.support.collecting import collect_seldom, no_collection
from slotnet.workbench.editing.disk import Disk
from slotnet.workbench.editing.project import Project, Readings
from slotnet.workbench.editing.symbols import Symbols


class Workspace:
    def __init__(self) -> None:
        self._disk = Disk()
        self._readings: Readings = {}
        self.set([], {})

    @property
    def project(self) -> Project:
        return self.symbols.project

    def set(self, folders: list[Path], unsaved: dict[Path, str]) -> None:
        self.symbols = Symbols(Project(folders, unsaved, self._disk, self._readings))

    def set_folders(self, folders: list[Path]) -> None:
        self.set(folders, self.project.unsaved)

    def set_text(self, path: Path, text: str | None) -> None:
        """Give the text of an open file, or `None` for one that has been closed."""
        texts = {other: own for other, own in self.project.unsaved.items() if other != path}
        self.set(self.project.folders, texts if text is None else texts | {path: text})

    def refresh(self) -> Symbols:
        """Take in what other programs have changed on disk."""
        if self._disk.refresh():
            self.set(self.project.folders, self.project.unsaved)
        return self.symbols

    def read_ahead(self) -> None:
        """Read every file now, so that the first search for references need not."""
        known = len(self._readings)
        with no_collection():
            for path in self.project.files:
                self.project.mentions(path).like("")
        if len(self._readings) > known + 1:  # Collections that went through them all would be felt.
            collect_seldom()
