"""The REPL on a terminal: history, completion, and watching the files while it waits."""

from __future__ import annotations

import asyncio
import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_state_dir
from prompt_toolkit import PromptSession
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.shortcuts import CompleteStyle

from slotnet.cli.repl.commands import refresh, run_line
from slotnet.cli.repl.completion import SessionCompleter
from slotnet.cli.repl.session import Session
from slotnet.cli.showing.page import counted, say
from slotnet.cli.terminal import complain, printable
from slotnet.errors import SlotnetError

_SECONDS_BETWEEN_LOOKS = 0.2


def converse(session: Session) -> None:
    if session.reload():
        frames = counted(len(session.parser.frame_names), "frame")
        say((session.title, "bold"), f": {frames}. Type a sentence, or :help.")
    else:
        say("Mend it and save, or type :edit.")
    prompt: PromptSession[str] = PromptSession(
        lambda: _prompt_text(session),
        history=_history(),
        completer=SessionCompleter(session),
        complete_style=CompleteStyle.MULTI_COLUMN,
        complete_while_typing=False,
        reserve_space_for_menu=4,
    )

    def watch() -> None:
        prompt.app.create_background_task(_watch(session))

    while True:
        try:
            typed = prompt.prompt(pre_run=watch)
            if not all(run_line(session, line) for line in typed.split("\n")):
                return
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def _prompt_text(session: Session) -> str:
    """It shows all that makes a sentence parse otherwise than by default."""
    notes = [
        f"{key} {value if isinstance(value, str) else ','.join(value)}"
        for key, value in session.settings.items()
        if value
    ]
    notes += [session.method] if session.method else []
    notes += ["dialogue"] * (session.dialogue is not None)
    notes += ["error"] * (session.fault is not None)
    return printable(f"({'; '.join(notes)}) > " if notes else "> ")


def _history() -> History:
    """People's sentences may be private, so only its owner can read the file."""
    path = Path(os.environ.get("SLOTNET_HISTORY") or Path(user_state_dir("slotnet"), "history"))
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
        return FileHistory(path)
    return InMemoryHistory()


async def _watch(session: Session) -> None:
    def show() -> None:
        try:
            refresh(session)
        except SlotnetError as error:
            complain(f"error: {error}")

    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        if session.has_changed():
            await run_in_terminal(show)
