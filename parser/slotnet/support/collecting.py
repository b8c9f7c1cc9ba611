"""Spare the garbage collector work that would find little."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_BETWEEN_COLLECTIONS = 20_000


@contextmanager
def no_collection() -> Iterator[None]:
    """Compiling makes many objects and frees few, so collections would double its time."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


def collect_seldom() -> None:
    """For a command that goes through many lines. Few make a cycle, but those must be freed."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 1, 1)
