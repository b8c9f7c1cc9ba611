"""Keep compiled tables on disk, valid for as long as every file behind them has the same content.

An entry is a line of JSON with the fingerprint of each file, then the tables. Nothing that goes
wrong here is an error: it costs a recompile.
"""

import contextlib
import hashlib
import json
import os
from pathlib import Path

from slotnet.grammar.files import Files, fingerprint
from slotnet.network.tables import Tables
from slotnet.support.bundled import PACKAGE
from slotnet.support.writing import atomic_file

_MOST_ENTRIES = 64
_SUFFIX = ".tables"
_COMPILER = (
    "grammar/*.py",
    "grammar/*.lark",
    "network/*.py",
    "values/*.py",
    "words/*.py",
)


def _entry(frames_file: Path) -> Path:
    folder = os.environ.get("SLOTNET_CACHE")
    if not folder:
        from platformdirs import user_cache_dir

        folder = user_cache_dir("slotnet")
    name = hashlib.sha256(os.fsencode(f"{PACKAGE}\0{frames_file.absolute()}")).hexdigest()[:32]
    return Path(folder, name + _SUFFIX)


def read_cached(frames_file: Path) -> Tables | None:
    """The tables last stored for a frames file, if they are whole and current."""
    try:
        with _entry(frames_file).open("rb") as entry:
            fingerprints = json.loads(entry.readline())
            is_current = str(frames_file.absolute()) in fingerprints and all(
                fingerprint(Path(path)) == stored for path, stored in fingerprints.items()
            )
            return Tables.from_bytes(entry.read()) if is_current else None
    except (OSError, ValueError, TypeError, AttributeError, RecursionError):
        return None


def write_cached(frames_file: Path, files: Files, tables: Tables) -> None:
    """Store the tables that were compiled from `files`, and drop the oldest entries."""
    compiler = {str(path): fingerprint(path) for glob in _COMPILER for path in PACKAGE.glob(glob)}
    entry = _entry(frames_file)
    with contextlib.suppress(OSError):
        entry.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        with atomic_file(entry) as file:
            file.write(json.dumps(files.fingerprints | compiler).encode() + b"\n")
            file.write(tables.to_bytes())
        entries = sorted(entry.parent.glob("?" * 32 + _SUFFIX), key=os.path.getmtime)
        for old in entries[:-_MOST_ENTRIES]:
            old.unlink()
