"""What the commands that train models share."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from typing import Any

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


class _LearnerOption(click.Option):
    """It also answers to `--method`, which help keeps for the choice of a parser."""

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        shown = copy(self)
        shown.opts = ["--learner"]
        return click.Option.get_help_record(shown, ctx)


def learner_option(name: str, learners: list[str], **settings: Any) -> Callable[[Any], Any]:
    """`name` is that of the command's parameter."""
    choice = click.Choice(learners, case_sensitive=False)
    return click.option("--learner", "--method", name, cls=_LearnerOption, type=choice, **settings)


def keep_old_name(group: click.Group, command: click.Command, name: str) -> None:
    """The command also runs under this name, which help does not list."""
    alias = copy(command)
    alias.name, alias.hidden = name, True
    group.add_command(alias)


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
