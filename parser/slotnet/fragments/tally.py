"""RIPPER's inner loop. With numpy it would copy the rows twice before it counted them."""

from __future__ import annotations

from typing import Any


def tally(cells: Any, rows: Any, counts: Any) -> None:
    """Add 1 to `counts` at each number in the given rows of `cells`."""
    for index in range(len(rows)):
        row = rows[index]
        for column in range(cells.shape[1]):
            counts[cells[row, column]] += 1
