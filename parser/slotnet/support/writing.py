"""Write files so that nobody ever sees half of one, and no input or read-only file is lost."""

import codecs
import os
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import BinaryIO

from slotnet.errors import InputError

_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_inputs: ContextVar[set[Path] | None] = ContextVar("inputs", default=None)


@contextmanager
def keeping_inputs(*paths: str | os.PathLike[str]) -> Iterator[None]:
    """Within the block, these files and all that slotnet reads cannot be replaced."""
    token = _inputs.set(set(map(Path, paths)))
    try:
        yield
    finally:
        _inputs.reset(token)


def note_input(path: Path) -> None:
    """Each reader of a user's files calls this, for `keeping_inputs`."""
    inputs = _inputs.get()
    if inputs is not None:
        inputs.add(path)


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
        if path.exists():
            _check_replaceable(path)
            if not overwrite:
                raise InputError(f"'{path}' exists already; to replace it, add --overwrite")
        if not path.parent.is_dir():
            raise InputError(f"cannot write '{path}': there is no such folder")
    except OSError as error:
        raise InputError(f"cannot write '{path}': {error.strerror}") from None


def _check_replaceable(path: Path) -> None:
    if not path.is_file():
        raise InputError(f"cannot write '{path}': it is no ordinary file")
    for one in _inputs.get() or ():
        if os.path.exists(one) and path.samefile(one):  # noqa: PTH110  It never raises.
            raise InputError(f"cannot write '{path}': it is the input '{one}'; choose another name")
    # A rename asks only the folder's permission, and the superuser has access to any file.
    if not (path.stat().st_mode & _WRITABLE and os.access(path, os.W_OK)):
        raise InputError(f"cannot write '{path}': it is read-only")


def write_new(path: Path, content: bytes, overwrite: bool = False) -> None:
    """Write a file for a user. One that is replaced keeps its permissions and the links to it."""
    check_writable(path, overwrite)
    try:
        with atomic_file(Path(os.path.realpath(path))) as file:
            if path.exists():
                Path(file.name).chmod(path.stat().st_mode)
            file.write(content)
    except OSError as error:
        raise InputError(f"cannot write '{path}': {error.strerror}") from None


def write_files(texts: Mapping[str, str], folder: Path) -> None:
    """Write each text, in order, to its path in the folder. If one is refused, none is written."""
    for name in texts:
        if (folder / name).exists():
            _check_replaceable(folder / name)
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with atomic_file(folder / name) as file:
            file.write(text.encode())


def in_style_of(old: bytes, text: str) -> bytes:
    """The text, with the line ends and the byte order mark of a file's old content."""
    content = text.replace("\n", "\r\n" if b"\r\n" in old else "\n").encode()
    return codecs.BOM_UTF8 * old.startswith(codecs.BOM_UTF8) + content


def write_new_files(texts: dict[str, str], folder: Path, overwrite: bool) -> None:
    """Nothing is written if a file is in the way and `overwrite` is not set."""
    in_the_way = [name for name in texts if os.path.lexists(folder / name)]
    if in_the_way and not overwrite:
        name = folder / in_the_way[-1]
        raise InputError(f"'{name}' exists; choose another folder, or overwrite it")
    write_files(texts, folder)
