"""The command line. Only this package prints."""

from __future__ import annotations

import io
import os
import sys
from importlib import import_module

import click

import slotnet
from slotnet.cli.terminal import complain
from slotnet.errors import did_you_mean

_SECTIONS = {
    "Use a domain": ("parse", "listen", "translate", "schema", "repl"),
    "Understand a parse": ("why", "why-not", "chart", "trace", "try"),
    "Work on a grammar": ("check", "rule", "uses", "sample", "draw", "learn", "suggest", "lsp"),
    "Convert a grammar": ("import", "export"),
    "Measure it": ("test", "eval", "diff", "coverage", "grade"),
    "Train and use models": ("domains", "fragments", "hvs"),
}
_TOOLS = ("why", "why-not", "chart", "trace", "try", "check", "rule", "uses", "sample", "draw")
_MODULES = {
    **dict.fromkeys((*_TOOLS, "test", "coverage"), "tools"),
    "repl": "repl",
    "suggest": "learn_command",
}
"""Any other command is in a module of its own name."""


class _Commands(click.Group):
    """Imports only the command that is asked for, so that each starts quickly."""

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        names = self.list_commands(ctx)
        if cmd_name not in names:
            hint = did_you_mean(cmd_name, names, "--help lists them")
            return None if ctx.resilient_parsing else ctx.fail(f"no command '{cmd_name}'; {hint}")
        module = import_module(f"{__name__}.{_MODULES.get(cmd_name, f'{cmd_name}_command')}")
        tools = {tool.shell.name: tool.shell for tool in getattr(module, "TOOLS", ())}
        command: click.Command = tools.get(cmd_name) or getattr(module, f"{cmd_name}_command")
        return command

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in _SECTIONS.values() for name in names]

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, names in _SECTIONS.items():
            found = filter(None, (self.get_command(ctx, name) for name in names))
            with formatter.section(heading):
                formatter.write_dl([(f"{c.name:9}", c.get_short_help_str(200)) for c in found])


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(
    slotnet.__version__,
    message=f"slotnet %(version)s ({'compiled' if slotnet.COMPILED else 'not compiled'})",
)
def commands() -> None:
    """Parse spoken requests into frames and slots, with a grammar.

    DOMAIN is the name of a bundled domain, such as atis, restaurant or scheduling, or the path of a
    frames file. `slotnet COMMAND --help` explains a command.
    """


def main() -> None:
    """Run the command, and turn a user's mistake into a message."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # For text that the locale cannot show.
    try:
        commands(prog_name="slotnet")
    except slotnet.GrammarError as error:
        complain(str(error))
        sys.exit(1)
    except slotnet.SlotnetError as error:
        complain(f"slotnet: error: {error}")
        sys.exit(1)
    except OSError as error:
        complain(f"slotnet: error: {error.filename or 'output'}: {error.strerror}")
        # What could not be written must not be tried again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
