"""Where the bundled grammars and frames files are."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from slotnet.errors import InputError, closest, did_you_mean
from slotnet.support.suffixes import is_yaml

PACKAGE = Path(__file__).parent.parent
# A wheel holds the data inside the package; a checkout holds it beside the source root.
IN_CHECKOUT = not (PACKAGE / "frames").is_dir()
_DATA = PACKAGE.parent.parent if IN_CHECKOUT else PACKAGE
GRAMMARS = _DATA / "grammars"
FRAMES = _DATA / "frames"
NO_LANGUAGE = "none"
LANGUAGE_FILE = "language.yaml"

DomainName = str | os.PathLike[str]


def path_within(folder: Path, file: str | Path) -> Path | None:
    """The file's path from the folder, if it lies in it.

    An installer may put a link in place of the folder, or in place of each of its files.
    """
    for plain in os.path.abspath, os.path.realpath:
        inner, outer = Path(plain(file)), plain(folder)
        if inner.is_relative_to(outer):
            return inner.relative_to(outer)
    return None


def language_code(text: str) -> str | None:
    """The text as a code such as de or pt-br, if it has the form of one."""
    code = text.lower().replace("_", "-")
    return code if re.fullmatch("[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}", code) else None


def domain_names() -> list[str]:
    """The names of the bundled domains."""
    return sorted(path.stem for path in FRAMES.glob("*.yaml") if "." not in path.stem)


def named_domains(given: object) -> dict[str, str]:
    """One domain, a list of them, or several with commas between, each under a short name."""
    if isinstance(given, str) and "," in given and not os.path.exists(given):  # noqa: PTH110
        given = [one.strip() for one in given.split(",") if one.strip()]
    every: Sequence[Any] = given if isinstance(given, list | tuple) else [given]
    if not all(isinstance(one, str | os.PathLike) for one in every):
        return {}
    paths = list(dict.fromkeys(map(os.fspath, every)))
    names = [_short_name(Path(path).absolute()) for path in paths]
    return {
        name if names.count(name) == 1 else path: path
        for name, path in zip(names, paths, strict=True)
    }


def _short_name(path: Path) -> str:
    return path.parent.name if path.name == "frames.yaml" else path.stem


def find_domain(domain: str, folder: Path = Path()) -> Path:
    """The frames file that a bundled name, or a path from `folder`, stands for."""
    names = domain_names()
    if domain in names:
        return FRAMES / f"{domain}.yaml"
    path = folder / domain
    if path.suffix == ".lark":
        raise InputError(f"'{domain}' is a grammar: give the frames file (YAML) that names it")
    try:
        if path.is_dir():
            path /= "frames.yaml"
        if path.is_file():
            return path
    except OSError as error:
        raise InputError(f"cannot read '{domain}': {error.strerror}") from None
    if "," in domain:
        raise InputError(f"'{domain}' names several domains; here only one can be used")
    bundled = did_you_mean(domain, names, f"the bundled domains are: {', '.join(names)}")
    hint = _file_meant(Path(domain), folder) or bundled
    raise InputError(f"no frames file or bundled domain named '{path}'; {hint}")


def _file_meant(given: Path, folder: Path) -> str:
    """Suggest a YAML file whose name was misspelt, or was given without its ending."""
    try:
        names = sorted(one.name for one in (folder / given.parent).iterdir())
    except (OSError, ValueError):
        return ""
    stem = given.stem if is_yaml(given) else given.name
    by_stem = {Path(name).stem: name for name in names if is_yaml(name) and name != given.name}
    meant = closest(stem, by_stem)
    return f"did you mean '{given.parent / by_stem[meant]}'?" if meant else ""
