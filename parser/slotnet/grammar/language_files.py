"""Find the files that the key `language` stands for: bundled, derived, or a linguist's own."""

from pathlib import Path

from slotnet.grammar.files import Derive, Files
from slotnet.grammar.yaml_nodes import Item, read_yaml
from slotnet.support.bundled import GRAMMARS, LANGUAGE_FILE, NO_LANGUAGE, language_code
from slotnet.support.suffixes import is_yaml

_DEFAULT = "en"
_USAGE = "use a code such as en, de or pt-BR, the path of a .yaml file, or none"

Found = tuple[str, list[tuple[Path, Item]]]
"""The name of a language, and its files with what they hold. Each adds to those before it."""


def find_language(item: Item | None, folder: Path, files: Files, derive: Derive) -> Found:
    """An own file may add to a code's. If it does not, the language is named after the file."""
    if item is None or not is_yaml(item.text):
        return _by_code(item, files, derive)
    path = folder / item.text
    top = read_yaml(files.read(path, item.place), "keys such as fillers", files.budget)
    for key, base in top.pairs():
        if key.text == "language" and base.text != NO_LANGUAGE:
            if language_code(base.text) is None:
                raise base.error(
                    "a language file can add only to a code", "write it like language: de"
                )
            name, found = _by_code(base, files, derive)
            return name, [*found, (path, top)]
    name = path.absolute().parent.name if path.name == LANGUAGE_FILE else path.stem
    return language_code(name) or path.name, [(path, top)]


def _by_code(item: Item | None, files: Files, derive: Derive) -> Found:
    code = _DEFAULT
    if item is not None:
        if item.text.lower() == NO_LANGUAGE:
            return NO_LANGUAGE, []
        code = language_code(item.text) or ""
        if not code:
            raise item.error(f"unknown language '{item.text}'", _USAGE)
    base = code.partition("-")[0]
    path = GRAMMARS / "common" / base / LANGUAGE_FILE
    if item is None or path.is_file():  # A written file knows far more than a derived one.
        code = base
    else:
        path = derive(code, LANGUAGE_FILE, files, item.place)
    return code, [(path, read_yaml(files.read(path), budget=files.budget))]
