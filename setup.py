"""Compile every module that has a .pxd file. With no C compiler, they run as plain Python."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SOURCE_ROOT = Path("parser")
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # The .pxd files give the C types.
    "infer_types": True,
    "boundscheck": True,  # No input and no damaged table can index past an array.
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
}


def extension(declarations: Path) -> Extension:
    name = ".".join(declarations.relative_to(SOURCE_ROOT).with_suffix("").parts)
    return Extension(name, [declarations.with_suffix(".py").as_posix()])


extensions = cythonize(
    [extension(path) for path in sorted(SOURCE_ROOT.rglob("*.pxd"))],
    build_dir="build",
    compiler_directives=DIRECTIVES,
    include_path=[str(SOURCE_ROOT)],
)
for compiled in extensions:
    compiled.optional = True
    compiled.extra_compile_args = [] if os.name == "nt" else ["-g0", "-fno-plt"]

setup(ext_modules=extensions, options={"build_ext": {"parallel": os.cpu_count()}})
