"""Put users' text on a terminal as text."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

Item = TypeVar("Item")
MANY_ITEMS = 20_000

# Control characters, the marks that reorder text, and what stands for an undecodable byte.
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text, of the same length, with nothing in it that a terminal would obey."""
    return text if text.isprintable() else _UNPRINTABLE.sub("\ufffd", text)


def complain(message: str) -> None:
    print(printable(message), file=sys.stderr)


def write_output(utf8: bytes) -> None:
    """Write to standard output at once, whatever the locale."""
    if sys.stdout.isatty():
        utf8 = printable(utf8.decode().replace("\r\n", "\n")).encode()
    sys.stdout.flush()
    sys.stdout.buffer.write(utf8)
    sys.stdout.buffer.flush()


@contextmanager
def progress(description: str, total: int, wanted: bool) -> Iterator[Callable[[int], None]]:
    """A function to report work done. It draws a bar, if wanted and if anyone can see it."""
    if not (wanted and sys.stderr.isatty()):
        yield lambda amount: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(escape(printable(description)), total=total)
        yield lambda amount: bar.advance(task, amount)


@contextmanager
def tracked(description: str, items: Sequence[Item]) -> Iterator[Iterator[Item]]:
    """The items one by one, with a bar if they are many."""

    def counted(advance: Callable[[int], None]) -> Iterator[Item]:
        for item in items:
            yield item
            advance(1)

    with progress(description, len(items), len(items) > MANY_ITEMS) as advance:
        yield counted(advance)
