"""The tables of what is viable, with more rows for words that have several readings."""

from slotnet.network.tables import NONE, Tables
from slotnet.search.columns import bits

MOST_ROWS = 1024
MOST_BLOCKS = 1 << 19
FEWEST_PATTERNS = 40
"""With fewer, so few words have several readings that the copy would not pay."""


class Planes:
    """A row is complete before its number is given out, so threads can share them."""

    def __init__(self, tables: Tables) -> None:
        self._blocks = tables.block_count
        self._symbol_class = tables.symbol_class
        has_room = len(tables.patterns) >= FEWEST_PATTERNS
        rows = min(MOST_ROWS, MOST_BLOCKS // self._blocks) if has_room else 0
        room = rows * self._blocks
        self.enough = tables.viable_enough + bits(room) if room else tables.viable_enough
        self.first = tables.viable_first + bits(room) if room else tables.viable_first
        self.second = tables.viable_second + bits(room) if room else tables.viable_second
        self._free_rows = [len(tables.viable_first) + row * self._blocks for row in range(rows)]
        self.has_room = has_room
        self._rows: dict[frozenset[int], int] = {}

    def row_for(self, symbols: list[int]) -> int:
        """Where the row starts that stands for all these symbols; `NONE` if there is no room."""
        classes = frozenset([self._symbol_class[symbol] for symbol in symbols])
        row = self._rows.get(classes, NONE)
        if row == NONE and self._free_rows:
            try:
                row = self._free_rows.pop()
            except IndexError:  # Another thread took the last.
                return NONE
            for one in classes:
                self._add(one * self._blocks, row)
            self._rows[classes] = row
        return row

    def _add(self, source: int, row: int) -> None:
        for block in range(self._blocks):
            self.enough[row + block] |= self.enough[source + block]
            self.first[row + block] |= self.first[source + block]
            self.second[row + block] |= self.second[source + block]
