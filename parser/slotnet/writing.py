"""Write files so that nobody ever sees half of one."""

import codecs
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from slotnet.errors import InputError


@contextmanager
def atomic_file(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once the block has ended without an error."""
    draft = path.with_name(f".{path.name}.{os.urandom(6).hex()}")
    try:
        with draft.open("xb") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def check_writable(path: Path, overwrite: bool) -> None:
    """For refusing before long work, not after it."""
    try:
        if path.exists() and not overwrite:
            raise InputError(f"'{path}' exists already; to replace it, add --overwrite")
        if path.exists() and not path.is_file():
            raise InputError(f"cannot write '{path}': it is no ordinary file")
        if not path.parent.is_dir():
            raise InputError(f"cannot write '{path}': there is no such folder")
    except OSError as error:
        raise InputError(f"cannot write '{path}': {error.strerror}") from None


def write_new(path: Path, content: bytes, overwrite: bool = False) -> None:
    """Write a file for a user. One that is replaced keeps its permissions and the links to it."""
    check_writable(path, overwrite)
    try:
        with atomic_file(path.resolve()) as file:
            if path.exists():
                Path(file.name).chmod(path.stat().st_mode)
            file.write(content)
    except OSError as error:
        raise InputError(f"cannot write '{path}': {error.strerror}") from None


def write_files(texts: Mapping[str, str], folder: Path) -> None:
    """Write each text, in order, to its path in the folder."""
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with atomic_file(folder / name) as file:
            file.write(text.encode())


def in_style_of(old: bytes, text: str) -> bytes:
    """The text, with the line ends and the byte order mark of a file's old content."""
    content = text.replace("\n", "\r\n" if b"\r\n" in old else "\n").encode()
    return codecs.BOM_UTF8 * old.startswith(codecs.BOM_UTF8) + content
