"""Trained models on disk: compressed JSON, so that loading one runs no code."""

from __future__ import annotations

import gzip
import json
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from slotnet.errors import InputError
from slotnet.support.writing import write_new

FORMAT_VERSION = 1
_MOST_BYTES = 1 << 29


def write_model(
    path: str | os.PathLike[str], kind: str, method: str, data: dict[str, Any], overwrite: bool
) -> None:
    """The same model always gives the same bytes."""
    model = {"slotnet": kind, "version": FORMAT_VERSION, "method": method, "data": data}
    text = json.dumps(model, separators=(",", ":"))
    write_new(Path(path), gzip.compress(text.encode(), mtime=0), overwrite)


def is_model_file(path: str) -> bool:
    """Whether it starts as one does. No frames file can."""
    try:
        with Path(path).open("rb") as file:
            return file.read(2) == b"\x1f\x8b"
    except (OSError, ValueError):
        return False


@contextmanager
def read_model(path: str | os.PathLike[str], kind: str) -> Iterator[tuple[str, Any]]:
    """Its method and its data. An error in taking the data apart is reported as damage."""
    try:
        with gzip.open(path) as file:
            model = json.loads(file.read(_MOST_BYTES))
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError):
        raise InputError(f"'{path}' is damaged, or is no slotnet model; train it again") from None
    except OSError as error:
        raise InputError(f"cannot read '{path}': {error.strerror}") from None
    if not isinstance(model, dict) or not isinstance(model.get("version"), int):
        raise InputError(f"'{path}' is no slotnet model")
    if model.get("slotnet") != kind:
        raise InputError(f"'{path}' is a model of {model.get('slotnet')}, not of {kind}")
    if model["version"] > FORMAT_VERSION:
        raise InputError(f"'{path}' is from a newer slotnet (format {model['version']}); upgrade")
    try:
        yield model["method"], model["data"]
    except (KeyError, TypeError, ValueError, AttributeError, IndexError, OverflowError):
        raise InputError(f"'{path}' is damaged; train it again") from None
