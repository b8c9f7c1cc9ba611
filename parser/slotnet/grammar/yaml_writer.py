"""Write YAML in which every scalar is text, as `yaml_nodes` reads it: `no` needs no quotes.

A mapping has a line for each key, and a list is written in brackets unless it is `Rows`.
"""

import sys
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Self

import yaml

from slotnet.grammar.lark_writer import UNWRITABLE, WIDTH, comment, file_text
from slotnet.grammar.provisos import plain_scalar
from slotnet.grammar.yaml_nodes import MERGE_KEY


class Rows(list[Any]):
    """This list is written with a line for each member."""


class Inline(dict[str, Any]):
    """This mapping is written in braces."""


class Quoted(str):
    """This text is written in quotes, so that it is not read as a number or a truth value."""


class Commented(str):
    """This key, or member of `Rows`, has comments on the lines above it."""

    comments: list[str]

    def __new__(cls, text: str, comments: Iterable[str]) -> Self:
        commented = super().__new__(cls, text)
        commented.comments = list(comments)
        return commented


class _Dumper(yaml.SafeDumper):
    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, Mapping):
            return self.represent_mapping(
                self.DEFAULT_MAPPING_TAG, data, type(data) is Inline or None
            )
        if isinstance(data, list | tuple):
            return self.represent_sequence(self.DEFAULT_SEQUENCE_TAG, data, type(data) is not Rows)
        text = data if isinstance(data, str) else str(data)
        # Only double quotes have escapes, and the other styles fold line breaks.
        style = (
            '"' if type(text) is Quoted or text == MERGE_KEY or UNWRITABLE.search(text) else None
        )
        return self.represent_scalar(self.DEFAULT_SCALAR_TAG, text, style)

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def process_scalar(self) -> None:
        """A line is broken only between scalars, so that a search finds each phrase."""
        width, self.best_width = self.best_width, sys.maxsize
        super().process_scalar()
        self.best_width = width

    def write_indent(self) -> None:
        for text in getattr(getattr(self.event, "value", None), "comments", ()):
            super().write_indent()
            self.write_indicator(comment(text, "#"), need_whitespace=True)
        super().write_indent()


def typed(value: Any) -> Any:
    """The value is written so that `provisos.data_of` reads it back with its type."""
    if isinstance(value, dict):
        return Inline({str(key): typed(one) for key, one in value.items()})
    if isinstance(value, list):
        return list(map(typed, value))
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, int | float):
        return value
    return value if value and plain_scalar(str(value)) == value else Quoted(value)


def block(data: Mapping[str, Any] | Rows, column: int = 0) -> str:
    """The text starts at this column, so each line but the first is indented to it."""
    return _dumped(data, False, WIDTH - 20).replace("\n", "\n" + " " * column)


def inline(data: Any) -> str:
    """The text is one line, which may stand inside brackets or outside them."""
    return _dumped([data], True, sys.maxsize)[1:-1]


def _dumped(data: Any, is_inline: bool, width: int) -> str:
    options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "width": width}
    return str(yaml.dump(data, Dumper=_Dumper, default_flow_style=is_inline, **options))[:-1]


def yaml_file(keys: Mapping[str, Any], above: Iterable[str] = (), below: Iterable[str] = ()) -> str:
    """Each key that has a value is a paragraph. `above` and `below` are comments."""
    first, last = ("\n".join(comment(text, "#") for text in texts) for texts in (above, below))
    return file_text([first, *(block({key: value}) for key, value in keys.items() if value), last])
