"""Write graphs in Graphviz's DOT language, and lay them out."""

from __future__ import annotations

import re
from collections.abc import Hashable

from slotnet.errors import LimitError, SlotnetError

_CONTROL = re.compile("[\0-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FONT = 'fontname="Helvetica,Arial,sans-serif", fontsize=11'
_LONGEST_LINE = 60
MOST_EDGES = 2000


class Graph:
    def __init__(self, direction: str) -> None:
        self._numbers: dict[Hashable, int] = {}
        self._lines = [
            f'graph [rankdir={direction}, bgcolor="white", nodesep=0.2, ranksep=0.4];',
            f"node [{_FONT}, height=0.3];",
            f"edge [{_FONT}, arrowsize=0.7];",
        ]

    def __contains__(self, key: Hashable) -> bool:
        return key in self._numbers

    def _name(self, key: Hashable) -> str:
        return f"n{self._numbers.setdefault(key, len(self._numbers))}"

    def node(self, key: Hashable, label: str, **style: str) -> None:
        self._lines.append(f"{self._name(key)} [{_attributes(label=label, **style)}];")

    def edge(self, tail: Hashable, head: Hashable, **style: str) -> None:
        self._lines.append(f"{self._name(tail)} -> {self._name(head)} [{_attributes(**style)}];")

    def row(self, keys: list[Hashable]) -> None:
        """Put nodes side by side, in order."""
        if keys:
            chain = " -> ".join(map(self._name, keys))
            self._lines.append(f"{{rank=same; edge [style=invis]; {chain};}}")

    def __str__(self) -> str:
        return "digraph {\n" + "".join(f"  {line}\n" for line in self._lines) + "}\n"


def _attributes(**attributes: str) -> str:
    return ", ".join(f'{name}="{_quoted(value)}"' for name, value in attributes.items())


def _quoted(text: str) -> str:
    """Graphviz obeys backslashes and HTML entities inside quotes."""
    lines = [
        line if len(line) <= _LONGEST_LINE else line[: _LONGEST_LINE - 1] + "\u2026"
        for line in _CONTROL.sub("\ufffd", text).split("\n")
    ]
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
    return "\\n".join(line.translate(escapes) for line in lines)


def to_svg(dot: str) -> str:
    try:
        from pygraphviz import AGraph
    except ImportError:
        raise SlotnetError("SVG needs an extra: pip install 'slotnet[draw]'") from None
    if dot.count(" -> ") > MOST_EDGES:
        raise LimitError(
            f"the picture has more than {MOST_EDGES:,} edges; draw a part, or write DOT"
        )
    return str(AGraph(string=dot).draw(format="svg", prog="dot").decode())
