"""Compile a domain whose files are, in part or in all, not yet on disk."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from slotnet.grammar.domain import Domain
from slotnet.grammar.files import Files
from slotnet.loading import read_domain
from slotnet.network.compiler import compile_domain
from slotnet.parser import Parser
from slotnet.support.collecting import no_collection


def domain_of(frames_file: Path, texts: Mapping[Path, str]) -> Domain:
    files = Files(unsaved=texts)
    return read_domain(files.read(frames_file), frames_file, files)


def parser_of(frames_file: Path, texts: Mapping[Path, str]) -> Parser:
    with no_collection():
        return Parser(compile_domain(domain_of(frames_file, texts)))
