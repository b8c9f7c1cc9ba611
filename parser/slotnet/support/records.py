"""Arrays of records, which compiled code reads as C structs and plain Python reads by name.

A record that is put in a variable is a copy in compiled code, and a view in plain Python. So write
to a record only through its array, and do not keep it in a variable while its row is overwritten.
A record is made through its module and with all its fields, as in `layout.Link(match, trail, arc)`.
"""

from __future__ import annotations

import ctypes
import mmap
import sys
from array import array
from typing import Any, Literal, Protocol, TypeVar, overload

from slotnet.errors import LimitError
from slotnet.limits import MAX_PARSE_BYTES, MAX_WORDS

Long = int
"""A signed field of 64 bits. A plain `int` field has 32."""
Bits = int
"""An unsigned field of 64 bits."""
Record = ctypes.Structure

FIRST_ROOM = 64
POSITIONS = MAX_WORDS + 2
"""An array by position has this room from the start, and so never grows."""
LEAST_MAPPED_BYTES = 1 << 17
_C_TYPES = {"int": ctypes.c_int, "Long": ctypes.c_longlong, "Bits": ctypes.c_ulonglong}
_Kind = TypeVar("_Kind", bound=type[Record])
_Row = TypeVar("_Row")
_Number = Literal["Long", "Bits"]


class Rows(Protocol[_Row]):
    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> _Row: ...
    def __setitem__(self, index: int, row: _Row, /) -> None: ...


def record(kind: _Kind) -> _Kind:
    """Give a record the fields that it annotates. The build makes a C struct of them too."""
    types = vars(sys.modules[kind.__module__]) | _C_TYPES
    kind._fields_ = [(name, types[one]) for name, one in kind.__annotations__.items()]
    return kind


@overload
def rows(kind: type[_Row], count: int, start: Any = b"") -> Rows[_Row]: ...
@overload
def rows(kind: _Number, count: int, start: Any = b"") -> Rows[int]: ...
def rows(kind: Any, count: int, start: Any = b"") -> Any:
    """An array of records or of numbers, which begins with the bytes of `start`.

    A large one takes memory only for the pages that are written to.
    """
    whole = (_C_TYPES["int"] if kind is int else _C_TYPES.get(kind, kind)) * max(count, 1)
    size, given = ctypes.sizeof(whole), memoryview(start).cast("B")
    is_small = size < LEAST_MAPPED_BYTES
    made = whole() if is_small else whole.from_buffer(mmap.mmap(-1, size, access=mmap.ACCESS_COPY))
    memoryview(made).cast("B")[: len(given)] = given
    return made


def interleaved(kind: type[_Row], *columns: array[int]) -> Rows[_Row]:
    """Records that have one field from each column. A short column ends in zeros."""
    count = max(map(len, columns))
    numbers = array("i", [0]) * (len(columns) * count)
    for index, column in enumerate(columns):
        numbers[index : len(columns) * len(column) : len(columns)] = column
    return rows(kind, count, numbers)


class Store:
    """Owns the arrays that grow with an utterance, and holds them to the limit on memory."""

    def __init__(self) -> None:
        self.arrays: dict[str, Any] = {}
        self.size = 0
        """In bytes, beyond what the arrays had when they were new."""

    @overload
    def new(self, name: str, kind: type[_Row], count: int = ...) -> Rows[_Row]: ...
    @overload
    def new(self, name: str, kind: _Number, count: int = ...) -> Rows[int]: ...
    def new(self, name: str, kind: Any, count: int = FIRST_ROOM) -> Any:
        self.arrays[name] = rows(kind, count)
        return self.arrays[name]

    def grown(self, name: str, at_least: int = 0) -> Any:
        """The array with its content, and twice its room or more."""
        old = self.arrays[name]
        count = 2 * len(old)
        while count < at_least:
            count *= 2
        self.size += (count - len(old)) * ctypes.sizeof(old._type_)
        if self.size > MAX_PARSE_BYTES:
            raise LimitError(
                f"parsing the utterance takes more than {MAX_PARSE_BYTES >> 20} MB; "
                "split it, or bound the rule that repeats"
            )
        self.arrays[name] = rows(old._type_, count, old)
        return self.arrays[name]

    def let_signals_in(self) -> None:
        """Compiled code calls this now and then, since only plain Python notices Ctrl-C."""
