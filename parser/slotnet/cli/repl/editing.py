"""Open a file at a line in the user's editor."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath

from slotnet.errors import InputError, Place

_USUAL_ARGUMENTS = ("+{line}", "{file}")
_ARGUMENTS = {
    **dict.fromkeys(("code", "codium", "cursor"), ("--goto", "{file}:{line}")),
    **dict.fromkeys(("subl", "sublime_text", "zed", "hx"), ("{file}:{line}",)),
    **dict.fromkeys(("notepad", "wordpad"), ("{file}",)),
    "notepad++": ("-n{line}", "{file}"),
}


def open_in_editor(place: Place) -> None:
    editor = _words_of(os.environ.get("VISUAL") or os.environ.get("EDITOR") or "")
    if not editor:
        raise InputError(f"set $EDITOR to open {place.source.name}:{place.line}")
    program, *options = editor
    templates = _ARGUMENTS.get(PureWindowsPath(program).stem.lower(), _USUAL_ARGUMENTS)
    file = Path(place.source.name).absolute()
    arguments = [one.format(file=file, line=place.line) for one in templates]
    try:  # Windows itself would not find code.cmd by the name code.
        subprocess.run([shutil.which(program) or program, *options, *arguments], check=False)
    except OSError as error:
        raise InputError(f"cannot run the editor '{program}': {error.strerror}") from None


def _words_of(command: str) -> list[str]:
    """A program's path needs no quotes if it stands alone. In Windows paths, `\\` is no escape."""
    if shutil.which(command):
        return [command]
    splitter = shlex.shlex(command, posix=True)
    splitter.whitespace_split, splitter.commenters = True, ""
    if sys.platform == "win32" or PureWindowsPath(command.lstrip('"')).drive:
        splitter.escape, splitter.quotes = "", '"'
    try:
        return list(splitter)
    except ValueError as error:
        raise InputError(f"cannot read the editor's command '{command}': {error}") from None
