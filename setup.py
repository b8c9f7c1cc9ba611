"""Compile every module that has a .pxd file. With no C compiler, they run as plain Python."""

import ast
import os
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SOURCE_ROOT = Path("parser")
INCLUDE = Path("build/include")
"""Holds the declarations of records, which have no compiled module."""
SHARED_MODULE = "slotnet.support._cython"
# The checks of bounds make small methods look too large to inline, unless gcc is told otherwise.
C_FLAGS = ["-g0", "-O2", "-fno-plt", "-fno-tree-vectorize", "-Wno-sign-compare"]
C_FLAGS += ["--param=max-inline-insns-single=2000", "--param=inline-unit-growth=400"]
C_FLAGS += ["--param=large-function-growth=2000", "--param=large-function-insns=40000"]
OPTIONS = {
    "build_dir": "build",
    "include_path": [str(SOURCE_ROOT), str(INCLUDE)],
    "shared_utility_qualified_name": SHARED_MODULE,
    "compiler_directives": {
        "language_level": 3,
        "annotation_typing": False,  # The .pxd files give the C types.
        "infer_types": True,
        "boundscheck": True,  # No input and no damaged table can index past an array.
        "wraparound": False,
        "initializedcheck": False,
        "cdivision": True,
        "auto_pickle": False,
        "binding": False,
    },
}
FIELD_TYPES = "ctypedef long long Long\nctypedef unsigned long long Bits\n"
"""The C types for the names that `support/records.py` has in Python."""


@cache
def statements(path: Path) -> list[ast.stmt]:
    return ast.parse(path.read_text(encoding="utf-8")).body


@cache
def numbers_in(path: Path) -> dict[str, int]:
    """The whole numbers that a module names, as far as they need nothing from another."""
    names: dict[str, object] = {}
    for statement in statements(path):
        if isinstance(statement, ast.Assign):
            with suppress(NameError):
                exec(ast.unparse(statement), names)
    return {name: value for name, value in names.items() if name.isupper() and type(value) is int}


def imported_numbers(source: Path) -> dict[Path, dict[str, int]]:
    """By file: those that a module imports. Cython puts each in the place of its name."""
    found = {}
    for statement in statements(source):
        if isinstance(statement, ast.ImportFrom):
            path = SOURCE_ROOT.joinpath(*statement.module.split(".")).with_suffix(".py")
            numbers = numbers_in(path) if path.is_file() else {}
            own = {one.name: numbers[one.name] for one in statement.names if one.name in numbers}
            found |= {path: own} if own else {}
    return found


def structs_in(layout: Path) -> str:
    """Each class of the module is a record."""
    lines = ["from slotnet.support.records cimport Bits, Long"]
    for record in statements(layout):
        if isinstance(record, ast.ClassDef):
            fields = [one for one in record.body if isinstance(one, ast.AnnAssign)]
            lines.append(f"cdef struct {record.name}:")
            lines += [f"    {one.annotation.id} {one.target.id}" for one in fields]
    return "\n".join(lines) + "\n"


def declare_records() -> None:
    texts = {layout: structs_in(layout) for layout in SOURCE_ROOT.glob("slotnet/*/layout.py")}
    texts[SOURCE_ROOT / "slotnet/support/records.py"] = FIELD_TYPES
    for source, text in texts.items():
        path = INCLUDE / source.relative_to(SOURCE_ROOT).with_suffix(".pxd")
        if not path.exists() or path.read_text() != text:  # A newer file would force a rebuild.
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)


def translated(pool: ProcessPoolExecutor, source: Path):
    name = ".".join(source.relative_to(SOURCE_ROOT).with_suffix("").parts)
    imported = imported_numbers(source)
    numbers = {name: value for own in imported.values() for name, value in own.items()}
    extension = Extension(name, [source.as_posix()], depends=[one.as_posix() for one in imported])
    c_file = Path("build", source).with_suffix(".c")
    is_stale = c_file.exists() and any(o.stat().st_mtime > c_file.stat().st_mtime for o in imported)
    return pool.submit(cythonize, [extension], compile_time_env=numbers, force=is_stale, **OPTIONS)


def extensions() -> list[Extension]:
    sources = [path.with_suffix(".py") for path in SOURCE_ROOT.rglob("*.pxd")]
    sources.sort(key=lambda path: -path.stat().st_size)  # So that the cores finish together.
    declare_records()
    with ProcessPoolExecutor() as pool:
        shared = Extension(SHARED_MODULE, ["build/_cython.c"])
        jobs = [pool.submit(cythonize, [shared], **OPTIONS)]
        jobs += [translated(pool, source) for source in sources]
        made = [extension for job in jobs for extension in job.result()]
    for compiled in made:
        compiled.optional = True
        compiled.extra_compile_args = [] if os.name == "nt" else C_FLAGS
    return made


if __name__ == "__main__":
    setup(
        ext_modules=[] if os.environ.get("SLOTNET_PLAIN") == "1" else extensions(),
        options={"build_ext": {"parallel": os.cpu_count()}},
    )
