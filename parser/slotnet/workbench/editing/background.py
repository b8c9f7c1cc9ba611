"""Review in a process of its own, so that no question of the editor waits for a check.

In a thread, a check would take half the time of each question, and its garbage would stop both.
"""

from __future__ import annotations

import multiprocessing
import signal
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from slotnet.support.collecting import collect_seldom, no_collection
from slotnet.workbench.editing.project import Project
from slotnet.workbench.editing.reviewing import Findings, Reviewer
from slotnet.workbench.editing.symbols import Symbol
from slotnet.workbench.editing.workspace import Workspace

_PAUSE = 0.08
"""The seconds without a keystroke after which a review starts."""
_PATIENCE = 0.1
"""A review that ends within these seconds is reported once, and a longer one after each step."""
_POLL = 1.0
"""The seconds between two looks for files that another program has changed."""


class _State(NamedTuple):
    number: int
    folders: list[Path]
    unsaved: dict[Path, str]


class _Question(NamedTuple):
    path: Path
    symbol: Symbol


class Report(NamedTuple):
    number: int
    """That of the state which was reviewed."""
    findings: Findings
    failure: str = ""
    """What went wrong in slotnet itself."""


class Background:
    """The editor's end. `report` is called from another thread."""

    def __init__(self, report: Callable[[Report], None]) -> None:
        self._report = report
        self.number = 0
        """That of the latest state. A report with another number is out of date."""
        self._start()

    def review(self, project: Project) -> None:
        """If the process has ended, as one that is short of memory may, another takes over."""
        if not self._process.is_alive():
            self._start()
        self.number += 1
        self._send(_State(self.number, project.folders, project.unsaved))

    def phrases(self, path: Path, symbol: Symbol) -> Future[list[str] | None]:
        """Phrases of a rule that a file mentions, or `None` until that file has been reviewed."""
        answer: Future[list[str] | None] = Future()
        answer.set_running_or_notify_cancel()
        self._awaited.append(answer)
        if not self._send(_Question(path, symbol)):
            self._awaited.pop().set_result([])
        return answer

    def close(self) -> None:
        self._report = lambda _: None
        self._process.kill()
        self._process.join()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, other_end = context.Pipe()
        self._awaited: deque[Future[list[str] | None]] = deque()
        self._process = context.Process(target=_work, args=(other_end,), daemon=True)
        self._process.start()
        other_end.close()
        arguments = self._connection, self._awaited
        threading.Thread(target=self._listen, args=arguments, daemon=True).start()

    def _send(self, message: _State | _Question) -> bool:
        with suppress(OSError):
            self._connection.send(message)
            return True
        return False

    def _listen(self, connection: Connection, awaited: deque[Future[list[str] | None]]) -> None:
        with suppress(EOFError, OSError):
            while True:
                message = connection.recv()
                if isinstance(message, Report):
                    self._report(message)
                else:
                    awaited.popleft().set_result(message)
        self._report(Report(self.number, {}, "the checks have stopped until the next edit"))


def _work(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # It ends when the server does.
    collect_seldom()
    with suppress(EOFError, OSError):
        _Worker(connection).listen()


class _Worker:
    """The other end. One thread listens and answers, while another reviews."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._sending = threading.Lock()
        self._reviewer = Reviewer()
        self._state = self._reviewed = _State(0, [], {})
        self._changed = threading.Event()
        threading.Thread(target=self._keep_reviewing, daemon=True).start()

    def listen(self) -> None:
        while True:
            message = self._connection.recv()
            if isinstance(message, _State):
                self._state = message
                self._changed.set()
            elif self._reviewer.knows(message.path) or self._reviewed is self._state:
                self._send(self._reviewer.phrases(*message))
            else:
                self._send(None)

    def _send(self, message: Report | list[str] | None) -> None:
        with self._sending, suppress(OSError):
            self._connection.send(message)

    def _keep_reviewing(self) -> None:
        workspace = Workspace()
        while True:
            self._changed.wait(_POLL)
            while self._changed.is_set():
                self._changed.clear()
                time.sleep(_PAUSE)
            state, reviewed = self._state, workspace.project
            if state is not self._reviewed:
                workspace.set(state.folders, state.unsaved)
            if workspace.refresh().project is not reviewed:
                try:
                    with no_collection():
                        self._review(state, workspace.project)
                except Exception:  # The next edit must still be reviewed.
                    self._send(Report(state.number, {}, traceback.format_exc()))
            self._reviewed = state

    def _review(self, state: _State, project: Project) -> None:
        due = time.monotonic() + _PATIENCE
        unsent: Findings | None = None

        def is_wanted() -> bool:
            """A long step asks this often, so findings need not wait for its end."""
            nonlocal unsent
            if unsent is not None and time.monotonic() > due:
                self._send(Report(state.number, unsent))
                unsent = None
            return state is self._state

        for known in self._reviewer.steps(project, is_wanted):
            unsent = unsent if known is None else known
            if not is_wanted():
                return
        if unsent is not None:
            self._send(Report(state.number, unsent))
