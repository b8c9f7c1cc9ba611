"""Convert a folder of Phoenix files to a domain."""

from __future__ import annotations

import os
from pathlib import Path

from slotnet.errors import InputError
from slotnet.formats.phoenix.frames import frames_file
from slotnet.formats.phoenix.lark_files import LarkFiles
from slotnet.formats.phoenix.sources import Sources
from slotnet.support.writing import write_new_files


def import_phoenix(
    folder: str | os.PathLike[str],
    out: str | os.PathLike[str],
    *,
    function_words: str | os.PathLike[str] | None = None,
    overwrite: bool = False,
) -> list[str]:
    """Write `frames.yaml` and its grammars into `out`. Returns the warnings.

    Nothing is written if a source file has a fault, or if a file is in the way and `overwrite` is
    not set.
    """
    folder, out = Path(folder), Path(out)
    try:
        if not folder.is_dir():
            raise InputError(f"'{folder}' is not a folder")
        sources = Sources(folder)
        sources.read()
        lark = LarkFiles(sources)
        texts = lark.texts()
        words = None if function_words is None else Path(function_words)
        texts["frames.yaml"] = frames_file(sources, lark, list(texts), words)
        write_new_files(texts, out, overwrite)  # The frames file is last.
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None
    return [f"{place}: warning: {message}" for place, message in sources.warnings]
