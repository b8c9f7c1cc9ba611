"""Compile a domain whose files are, in part or in all, not yet on disk."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path

from slotnet.errors import Place, Source
from slotnet.grammar.domain import Domain
from slotnet.grammar.files import Files, source_of
from slotnet.loading import read_domain
from slotnet.network.compiler import compile_domain
from slotnet.parser import Parser
from slotnet.support.collecting import no_collection


class Overlay(Files):
    """These texts stand in the place of the files at their paths."""

    def __init__(self, texts: Mapping[Path, str]) -> None:
        super().__init__()
        self._texts = {os.path.realpath(path): text for path, text in texts.items()}

    def exists(self, path: Path) -> bool:
        return os.path.realpath(path) in self._texts or super().exists(path)

    def read(self, path: Path, named_at: Place | None = None) -> Source:
        text = self._texts.get(os.path.realpath(path))
        return super().read(path, named_at) if text is None else source_of(str(path), text)


def domain_of(frames_file: Path, texts: Mapping[Path, str]) -> Domain:
    files = Overlay(texts)
    return read_domain(files.read(frames_file), frames_file, files)


def parser_of(frames_file: Path, texts: Mapping[Path, str]) -> Parser:
    with no_collection():
        return Parser(compile_domain(domain_of(frames_file, texts)))
