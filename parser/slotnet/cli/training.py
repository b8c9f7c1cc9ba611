"""What the commands that train models share."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from slotnet.cli.terminal import progress
from slotnet.support.writing import check_writable, keeping_inputs

_STEPS = 1000

out_option = click.option("--out", "-o", metavar="MODEL", required=True, help="The file to write.")
corpus_language_option = click.option(
    "--language",
    "-l",
    metavar="CODE",
    default="en",
    show_default=True,
    help="The language of FILE, for its fillers, numbers and dates.",
)
overwrite_option = click.option("--overwrite", is_flag=True, help="Replace MODEL if it exists.")


def check_output(out: str, overwrite: bool, file: str) -> None:
    """Refuse `out` before long work. From here on, no file that is read can be replaced."""
    click.get_current_context().with_resource(keeping_inputs(file))
    check_writable(Path(out), overwrite)


@contextmanager
def shown_progress(description: str) -> Iterator[Callable[[int, int], None]]:
    """A function to call with the work done and the work in all."""
    shown = 0

    def update(done: int, total: int) -> None:
        nonlocal shown
        advance(_STEPS * done // total - shown)
        shown = _STEPS * done // total

    with progress(description, _STEPS, True) as advance:
        yield update
