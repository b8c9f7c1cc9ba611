"""`slotnet repl`."""

from __future__ import annotations

import sys

import click

from slotnet.cli.options import language_option


@click.command("repl")
@click.argument("domain")
@click.option("--new", is_flag=True, help="First write a small DOMAIN.yaml and its grammar.")
@language_option
def repl_command(domain: str, new: bool, language: str | None) -> None:
    """Try sentences, ask why, and see each saved edit at once.

    With several domains, as in atis,restaurant, commands act on that of the last sentence. It
    also takes sentences and commands from a pipe.
    """
    from slotnet.cli.repl.commands import run_line
    from slotnet.cli.repl.session import Session
    from slotnet.workbench.starting import start_domain

    if new and "," in domain:
        raise click.UsageError("--new starts one domain at a time")
    session = Session(str(start_domain(domain)) if new else domain, language)
    if sys.stdin is not None and sys.stdin.isatty():
        from slotnet.cli.repl.prompt import converse

        converse(session)
    elif not session.reload():
        sys.exit(1)
    elif sys.stdin is not None:
        with click.open_file("-", encoding="utf-8-sig", errors="replace") as lines:
            for line in lines:
                if not run_line(session, line):
                    break
