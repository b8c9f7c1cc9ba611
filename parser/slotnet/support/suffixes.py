"""The endings that tell the kinds of files which several readers know."""

import os

YAML_SUFFIXES = (".yaml", ".yml")
TABLE_SUFFIXES = (".csv", ".tsv")


def is_yaml(path: str | os.PathLike[str]) -> bool:
    """Whether the name ends as that of a YAML file does, in any letter case."""
    return os.fspath(path).lower().endswith(YAML_SUFFIXES)
