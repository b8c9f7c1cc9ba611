"""Write YAML in which every scalar is text, as `yaml_nodes` reads it: `no` needs no quotes.

A mapping has a line for each key, and a list is written in brackets unless it is `Rows`.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable, Mapping
from typing import Any, Self

import yaml

from slotnet.grammar.lark_writer import UNWRITABLE, WIDTH, comment, file_text
from slotnet.grammar.yaml_nodes import MERGE_KEY


class Rows(list[Any]):
    """This list is written with a line for each member."""


class Commented(str):
    """This key, or member of `Rows`, has comments on the lines above it."""

    comments: list[str]

    def __new__(cls, text: str, comments: Iterable[str]) -> Self:
        commented = super().__new__(cls, text)
        commented.comments = list(comments)
        return commented


class _Dumper(yaml.SafeDumper):
    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        return super().resolve(kind, value, (False, False))  # No scalar is a number or a truth.

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, Mapping):
            return self.represent_mapping(self.DEFAULT_MAPPING_TAG, data)
        if isinstance(data, list | tuple):
            is_inline = not isinstance(data, Rows)
            return self.represent_sequence(self.DEFAULT_SEQUENCE_TAG, data, is_inline)
        text = data if isinstance(data, str) else str(data)
        # Only double quotes have escapes, and the other styles fold line breaks.
        style = '"' if text == MERGE_KEY or UNWRITABLE.search(text) else None
        return self.represent_scalar(self.DEFAULT_SCALAR_TAG, text, style)

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def process_scalar(self) -> None:
        """A line is broken only between scalars, so that a search finds each phrase."""
        width, self.best_width = self.best_width, sys.maxsize
        super().process_scalar()
        self.best_width = width

    def expect_block_sequence_item(self, first: bool = False) -> None:
        self._write_comments()
        super().expect_block_sequence_item(first)

    def expect_block_mapping_key(self, first: bool = False) -> None:
        self._write_comments()
        super().expect_block_mapping_key(first)

    def _write_comments(self) -> None:
        for text in getattr(getattr(self.event, "value", None), "comments", ()):
            self.write_indent()
            self.write_indicator(comment(text, "#"), need_whitespace=True)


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
