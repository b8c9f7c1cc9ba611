"""The folders and open files of an editor, and the thread that reviews them as they change."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from pathlib import Path

from slotnet.support.collecting import no_collection
from slotnet.workbench.editing.disk import Disk
from slotnet.workbench.editing.project import Project, Readings
from slotnet.workbench.editing.reviewing import Findings, Reviewer
from slotnet.workbench.editing.symbols import Symbols

_PAUSE = 0.1
"""The seconds without a keystroke after which a review starts."""
_PATIENCE = 0.25
"""A review that ends within these seconds is reported once, and a longer one after each step."""
_POLL = 1.0
"""The seconds between two looks for files that another program has changed."""


class Workspace:
    """Questions are answered from the texts at once, and never wait for a review."""

    def __init__(
        self, report: Callable[[Project, Findings], None], complain: Callable[[Exception], None]
    ) -> None:
        """Both functions are called from the reviewing thread."""
        self._report, self._complain = report, complain
        self._disk = Disk()
        self._readings: Readings = {}
        self._lock = threading.Lock()
        self._changed = threading.Event()
        self._symbols = Symbols(Project([], {}, self._disk, self._readings))
        self._reviewed: Project | None = None
        self._is_closed = False
        self.reviewer = Reviewer()
        threading.Thread(target=self._run, name="review", daemon=True).start()

    @property
    def project(self) -> Project:
        return self._symbols.project

    def awaits_first_review(self, path: Path) -> bool:
        reviews = self.reviewer.reviews.values()
        is_known = any(path in one.paths.values() or path in one.tests for one in reviews)
        return not is_known and self._reviewed is not self.project

    def symbols(self) -> Symbols:
        """The names in the files as they are now, also on disk."""
        with self._lock:
            if self._disk.refresh():
                self._renew(self.project.folders, dict(self.project.unsaved))
            return self._symbols

    def set_folders(self, folders: list[Path]) -> None:
        with self._lock:
            self._renew(folders, dict(self.project.unsaved))

    def set_text(self, path: Path, text: str | None) -> None:
        """Give the text of an open file, or `None` for one that has been closed."""
        with self._lock:
            texts = {other: own for other, own in self.project.unsaved.items() if other != path}
            self._renew(self.project.folders, texts if text is None else texts | {path: text})

    def close(self) -> None:
        self._is_closed = True
        self._changed.set()

    def _renew(self, folders: list[Path], unsaved: dict[Path, str]) -> None:
        self._symbols = Symbols(Project(folders, unsaved, self._disk, self._readings))
        self._changed.set()

    def _run(self) -> None:
        while not self._is_closed:
            self._changed.wait(_POLL)
            while self._changed.is_set():
                self._changed.clear()
                time.sleep(_PAUSE)
            project = self.symbols().project
            if project is not self._reviewed and not self._is_closed:
                try:
                    with no_collection():
                        self._review(project)
                except Exception as error:  # The next edit must still be reviewed.
                    self._complain(error)
                self._reviewed = project

    def _review(self, project: Project) -> None:
        def is_wanted() -> bool:
            return project is self.project and not self._is_closed

        start = time.monotonic()
        findings: Findings = {}
        for findings in self.reviewer.steps(project, is_wanted):
            if not is_wanted():
                return
            if time.monotonic() - start > _PATIENCE:
                self._report(project, findings)
        self._report(project, findings)
        for path in project.files:  # The first search for references need not read them then.
            project.mentions(path).like("")
