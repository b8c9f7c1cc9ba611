"""Find the files of a Whisper model: in a folder, in the hub's cache, or else on the hub."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from pathlib import Path

from slotnet.errors import InputError
from slotnet.support.hub import DownloadError, HubFile, cached_path, download

SIZES = ("tiny", "base", "small", "medium", "large-v2", "large-v3", "large-v3-turbo")
NAMES = ("config.json", "generation_config.json", "vocab.json", "model.safetensors")
_REPOSITORY = re.compile(r"\w[\w.-]*/\w[\w.-]*")


def model_files(
    model: str | os.PathLike[str], on_download: Callable[[str], object] | None
) -> list[Path]:
    """The path of each of the `NAMES`. `on_download` is told of a download once, before it."""
    name = os.fspath(model)
    if name.removesuffix(".en") in SIZES and not Path(name, NAMES[0]).exists():
        name = f"openai/whisper-{name}"
    elif Path(name).is_dir():
        if missing := [one for one in NAMES if not Path(name, one).is_file()]:
            raise InputError(f"the folder '{name}' is no Whisper model: it lacks {missing[0]}")
        return [Path(name, one) for one in NAMES]
    if not _REPOSITORY.fullmatch(name):
        raise InputError(
            f"there is no model '{name}'; give a size ({', '.join(SIZES)}),"
            " a name on the Hugging Face hub, or a folder"
        )
    files = [HubFile(name, "main", one) for one in NAMES]
    if on_download is not None and not all(map(cached_path, files)):
        on_download(name)
    try:
        return [cached_path(one) or download(one) for one in files]
    except DownloadError as error:
        raise DownloadError(
            f"cannot download the model {name}: {error}."
            f" A folder with its {', '.join(NAMES)} will do too"
        ) from None
