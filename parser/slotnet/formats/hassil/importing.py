"""Convert hassil's files to a domain."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from slotnet.errors import InputError, did_you_mean
from slotnet.formats.hassil.domain_files import DomainFiles
from slotnet.formats.hassil.sources import Sources
from slotnet.support.extras import needing_extra
from slotnet.support.writing import write_new_files


def import_hassil(
    files: Sequence[str | os.PathLike[str]],
    out: str | os.PathLike[str],
    *,
    language: str | None = None,
    overwrite: bool = False,
) -> list[str]:
    """Write `frames.yaml` and its grammars into `out`. Returns the warnings.

    `language` puts that of the installed `home-assistant-intents` before the files. A later file
    has custom sentences, unless it has the folder and the suffix of the first.
    """
    paths = [*([] if language is None else [_installed(language)]), *map(Path, files)]
    if not paths:
        raise InputError("there is nothing to import; name a file, or a language")
    sources = Sources()
    for path in paths:
        is_alike = path.absolute().parent == paths[0].absolute().parent
        sources.read(path, not (is_alike and path.suffix == paths[0].suffix))
    if not sources.blocks:
        raise InputError(f"'{paths[-1]}' has no intents with sentences")
    try:
        texts = DomainFiles(sources).texts()
    except RecursionError:
        raise InputError("its rules or its data nest too deep") from None
    write_new_files(texts, Path(out), overwrite)
    return list(sources.warnings)


def _installed(language: str) -> Path:
    with needing_extra("hassil"):
        import home_assistant_intents

    known = {code.lower(): code for code in home_assistant_intents.get_languages()}
    code = known.get(language.lower().replace("_", "-"))
    if code is None:
        advice = did_you_mean(language, known.values(), f"it has: {', '.join(known.values())}")
        raise InputError(f"home-assistant-intents has no language '{language}'; {advice}")
    return Path(home_assistant_intents.__file__).parent / "data" / f"{code}.json"
