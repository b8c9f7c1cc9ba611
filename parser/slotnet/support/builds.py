"""Choose between the compiled modules and their source, before any of them is imported.

The compiled modules share C structures, so either all of them run or none does.
"""

import os
import sys
import warnings
from collections.abc import Sequence
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path

from slotnet.support.bundled import IN_CHECKOUT, PACKAGE

_DECLARATIONS = [*PACKAGE.glob("*.pxd"), *PACKAGE.glob("*/*.pxd")]
_SHARED_MODULE = PACKAGE / "support/_cython"
_CONSTANTS = (
    "limits",
    "words/roles",
    "network/tables",
    "network/forms",
    "structure/instances",
    "search/ranking",
    "lattice/layout",
    "chart/layout",
    "search/layout",
    "derivation/layout",
)
"""The build copies numbers from these modules into the compiled ones."""


class _SourceFinder:
    """Imports a module from its .py file, though an extension module lies beside it."""

    def __init__(self) -> None:
        self.sources = {
            ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path.with_suffix(
                ".py"
            )
            for path in _DECLARATIONS
        }

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        source = self.sources.get(name)
        if source is None:
            return None
        return spec_from_file_location(name, source, loader=SourceFileLoader(name, str(source)))


def _extension(declaration: Path) -> Path:
    return declaration.with_suffix(EXTENSION_SUFFIXES[0])


def _is_stale() -> bool:
    built = [_extension(path).stat().st_mtime for path in _DECLARATIONS]
    for declaration, time in zip(_DECLARATIONS, built, strict=True):
        if max(declaration.stat().st_mtime, declaration.with_suffix(".py").stat().st_mtime) > time:
            return True
    return any((PACKAGE / f"{name}.py").stat().st_mtime > max(built) for name in _CONSTANTS)


def _build_is_usable() -> bool:
    if os.environ.get("SLOTNET_PLAIN") == "1":
        return False
    if not all(_extension(path).exists() for path in [*_DECLARATIONS, _SHARED_MODULE]):
        return False
    # An installer writes files in any order, so their times mean something only in a checkout.
    if IN_CHECKOUT and _is_stale():
        warnings.warn("slotnet runs uncompiled until you rebuild it with `make`", stacklevel=2)
        return False
    return True


COMPILED = _build_is_usable()
if not COMPILED:
    sys.meta_path.insert(0, _SourceFinder())
