"""Make the files of common/<code> for a language that has none. They are never on disk."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from slotnet.errors import GrammarError, InputError, Place, did_you_mean
from slotnet.grammar.files import Files
from slotnet.support.bundled import GRAMMARS, LANGUAGE_FILE

if TYPE_CHECKING:
    from slotnet.languages.cldr import Language

MODULES = "numbers", "dates", "times"
_LIBRARIES = "unicode-rbnf", "babel", "dateparser"
_INSTALL = "pip install 'slotnet[languages]'"


def supply_derived(code: str, name: str, files: Files, place: Place) -> Path:
    """Let `files` read language.yaml or a grammar of a language, and return its path."""
    try:
        language = _language(code)
        if name != LANGUAGE_FILE and Path(name).stem not in MODULES:
            raise InputError(f"common.{code} has no {name}; it has only: {', '.join(MODULES)}")
        texts = _texts(language, name)
    except InputError as error:
        message, _, advice = str(error).partition("; ")
        raise GrammarError(place, message, advice) from None
    folder = GRAMMARS / "common" / code.replace("-", "_")
    for file, text in texts.items():
        files.supply(folder / file, text)
    for source in _sources():
        files.exists(source)
    return folder / name


def _language(code: str) -> Language:
    try:
        import dateparser  # noqa: F401

        from slotnet.languages.cldr import find_language
        from slotnet.languages.spelling import supported_codes
    except ImportError as error:
        raise InputError(
            f"languages other than en and es need {error.name}, from an extra; {_INSTALL}"
        ) from None
    if language := find_language(code):
        return language
    advice = "use a code such as en, de or pt-BR, the path of a language file, or none"
    raise InputError(
        f"CLDR has no numbers for the language '{code}'; "
        + did_you_mean(code, supported_codes(), advice)
    )


@cache
def _texts(language: Language, name: str) -> dict[str, str]:
    from slotnet.languages import dates, language_file, numbers, times
    from slotnet.languages.module import Module

    heading = f"Derived from Unicode's CLDR, for the locale {language.locale}."
    if name == LANGUAGE_FILE:
        return {name: language_file.language_text(language, heading)}
    writers = numbers.write_numbers, dates.write_dates, times.write_times
    module, stem = Module(heading), Path(name).stem
    writers[MODULES.index(stem)](language, module)
    return {name: module.lark_text(), f"{stem}.values.yaml": module.values_text()}


@cache
def _sources() -> list[Path]:
    """The cache watches this code, and the file in which each library states its version."""
    from importlib.metadata import distribution

    listed = [file for library in _LIBRARIES for file in distribution(library).files or []]
    versions = [Path(file.locate()) for file in listed if file.name in ("METADATA", "PKG-INFO")]
    return [*sorted(Path(__file__).parent.glob("*.py")), *versions]
