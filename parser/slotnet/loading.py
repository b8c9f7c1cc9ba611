"""Get the tables of a domain: from the cache if it has them, else by compiling."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from slotnet.errors import InputError, Source
from slotnet.grammar.files import Files, source_of
from slotnet.network.cache import read_cached, write_cached
from slotnet.network.tables import Tables
from slotnet.support.bundled import find_domain


def tables_from_file(domain: str, cache: bool) -> Tables:
    """The tables of a bundled domain or a frames file."""
    path = find_domain(domain)
    tables = read_cached(path) if cache else None
    if tables is None:
        files = Files()
        tables = _compile(files.read(path), path, files, None)
        if cache:
            write_cached(path, files, tables)
    return tables


def in_language(domain: str, language: str | None, cache: bool = True) -> str:
    """The frames file of a domain in a language: cafe.es.yaml beside cafe.yaml, or itself."""
    if language is None:
        return domain
    if not isinstance(language, str) or not language.replace("-", "").isalpha():
        raise InputError(f"a language is a code such as en or es, not '{language}'")
    path, language = find_domain(domain), language.lower()
    variant = path.with_suffix(f".{language}{path.suffix}")
    if variant.is_file():
        return str(variant)
    own = tables_from_file(domain, cache).language
    if own != language:
        raise InputError(
            f"'{domain}' has the language {own}; for {language} it needs a file {variant.name}"
        )
    return domain


def tables_from_text(frames: str, grammar: str | None) -> Tables:
    """The tables of files given as text. Their paths start from the current folder."""
    lark = None if grammar is None else source_of("<grammar>", grammar)
    return _compile(source_of("<frames>", frames), Path("<frames>"), Files(), lark)


def _compile(frames: Source, path: Path, files: Files, grammar: Source | None) -> Tables:
    # These bring in yaml and the compiler, which a cached load must not wait for.
    from slotnet.grammar.frames_file import read_domain
    from slotnet.network.compiler import compile_domain

    with no_collection():
        return compile_domain(read_domain(frames, path, files, grammar))


@contextmanager
def no_collection() -> Iterator[None]:
    """Compiling makes many objects and frees few, so collections would double its time."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()
