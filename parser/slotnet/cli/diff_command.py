"""`slotnet diff`. The REPL's `diff` has other arguments, since it knows both versions."""

import click

import slotnet
from slotnet.cli.options import language_option, now_option
from slotnet.cli.tools import compared
from slotnet.cli.workspace import format_option, report


@click.command("diff")
@click.argument("old")
@click.argument("new")
@click.argument("file")
@language_option
@now_option
@format_option
def diff_command(
    old: str, new: str, file: str, language: str | None, now: str | None, output_format: str
) -> None:
    """Show what two versions of a domain parse differently.

    FILE has a sentence a line, or is anything that `eval` reads. With labels, each change is
    judged better or worse.
    """
    before, after = (slotnet.load(domain, language=language) for domain in (old, new))
    report(compared(before, after, file, now), output_format == "json")
