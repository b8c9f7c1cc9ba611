"""Open a file at a line in the user's editor."""

import os
import shlex
import subprocess
from pathlib import Path

from slotnet.errors import InputError, Place

_TAKE_GOTO = ("code", "codium", "cursor")
_TAKE_COLON = ("subl", "zed", "hx")


def open_in_editor(place: Place) -> None:
    editor = shlex.split(os.environ.get("VISUAL") or os.environ.get("EDITOR") or "")
    if not editor:
        raise InputError(f"set $EDITOR to open {place.source.name}:{place.line}")
    file, program = str(Path(place.source.name).absolute()), Path(editor[0]).stem
    if program in _TAKE_GOTO + _TAKE_COLON:
        arguments = ["--goto"] * (program in _TAKE_GOTO) + [f"{file}:{place.line}"]
    else:
        arguments = [f"+{place.line}", file]
    try:
        subprocess.run([*editor, *arguments], check=False)
    except OSError as error:
        raise InputError(f"cannot run the editor '{editor[0]}': {error.strerror}") from None
