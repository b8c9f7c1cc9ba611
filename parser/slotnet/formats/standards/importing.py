"""Convert a grammar of SRGS or JSGF to a domain."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from slotnet.errors import InputError, Source
from slotnet.formats.standards.documents import Document
from slotnet.formats.standards.domain_files import DomainFiles
from slotnet.formats.standards.jsgf_reader import read_jsgf
from slotnet.formats.standards.linking import Linker, read_srgs
from slotnet.formats.standards.meanings import meanings_of
from slotnet.search.options import listed
from slotnet.support.writing import write_new_files

FileName = str | os.PathLike[str]


def import_srgs(
    file: FileName, out: FileName, *, rules: Iterable[str] = (), overwrite: bool = False
) -> list[str]:
    """Write `frames.yaml` and its grammar into `out`, from XML or ABNF. Returns the warnings.

    Each of `rules` becomes a frame. By default that is the root, or with none each public rule.
    """
    return _imported(read_srgs, file, out, rules, overwrite)


def import_jsgf(
    file: FileName, out: FileName, *, rules: Iterable[str] = (), overwrite: bool = False
) -> list[str]:
    """Write `frames.yaml` and its grammar into `out`. Returns the warnings.

    Each of `rules` becomes a frame. By default each public rule does.
    """
    return _imported(read_jsgf, file, out, rules, overwrite)


def _imported(
    read: Callable[[Source], Document],
    file: FileName,
    out: FileName,
    rules: Iterable[str],
    overwrite: bool,
) -> list[str]:
    try:
        grammar = Linker(read).grammar(Path(file), listed(rules))
        meanings = meanings_of(grammar)
        texts = DomainFiles(grammar, meanings).texts()
    except RecursionError:
        raise InputError(f"the rules or the imports of '{file}' nest too deep") from None
    write_new_files(texts, Path(out), overwrite)
    found = [*grammar.warnings, *meanings.warnings]
    found.sort(key=lambda one: (one[0].source.name, one[0].line, one[0].column))
    return [f"{place}: warning: {message}" for place, message in found]
