"""Get the tables of a domain: from the cache if it has them, else by compiling."""

from pathlib import Path
from typing import TYPE_CHECKING

from slotnet.errors import InputError, Source
from slotnet.grammar.files import Files, source_of
from slotnet.network.cache import read_cached, write_cached
from slotnet.network.tables import Tables
from slotnet.support.bundled import find_domain
from slotnet.support.collecting import no_collection

if TYPE_CHECKING:
    from slotnet.grammar.domain import Domain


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
    if not isinstance(language, str) or not language.replace("-", "").replace("_", "").isalnum():
        raise InputError(f"a language is a code such as en or es, not '{language}'")
    path, language = find_domain(domain), language.lower().replace("_", "-")
    variant = path.with_suffix(f".{language}{path.suffix}")
    for one in variant, *sorted(path.parent.glob(f"*{path.suffix}")):
        written = one.name.removeprefix(f"{path.stem}.").removesuffix(path.suffix)
        is_variant = one.name == f"{path.stem}.{written}{path.suffix}"
        if is_variant and written.lower().replace("_", "-") == language and one.is_file():
            return str(one)
    own = tables_from_file(domain, cache).language
    if own not in (language, language.partition("-")[0]):
        raise InputError(
            f"'{domain}' has the language {own}; for {language} it needs a file {variant.name}"
        )
    return domain


def tables_from_text(frames: str, grammar: str | None) -> Tables:
    """The tables of files given as text. Their paths start from the current folder."""
    lark = None if grammar is None else source_of("<grammar>", grammar)
    return _compile(source_of("<frames>", frames), Path("<frames>"), Files(), lark)


def read_domain(
    frames: Source, path: Path, files: Files, grammar: Source | None = None
) -> "Domain":
    """Read a frames file as if it stood at `path`. `grammar` is one more grammar for it."""
    from slotnet.grammar.frames_file import read_frames_file  # A cached load needs no yaml.
    from slotnet.languages.deriving import supply_derived

    return read_frames_file(frames, path, files, grammar, supply_derived)


def _compile(frames: Source, path: Path, files: Files, grammar: Source | None) -> Tables:
    from slotnet.network.compiler import compile_domain  # A cached load must not wait for it.

    with no_collection():
        return compile_domain(read_domain(frames, path, files, grammar))
