"""The command line. Only this package prints."""

from __future__ import annotations

import io
import os
import sys

import click

import slotnet
from slotnet.cli.parse_command import parse_command
from slotnet.cli.terminal import complain

_SECTIONS = {
    "Use a domain": ("parse", "translate", "repl"),
    "Understand a parse": ("why", "why-not", "chart", "trace", "try"),
    "Work on a grammar": ("check", "rule", "uses", "sample", "draw", "import", "learn", "suggest"),
    "Measure it": ("test", "eval", "diff", "coverage", "grade"),
    "Train and use models": ("domains", "fragments", "hvs"),
}


class _Commands(click.Group):
    """Imports the other commands only if `parse` is not the one, so that it starts quickly."""

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.commands:
            self._add_the_others()
        return super().get_command(ctx, cmd_name)

    def list_commands(self, ctx: click.Context) -> list[str]:
        self._add_the_others()
        return super().list_commands(ctx)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self._add_the_others()
        for heading, names in _SECTIONS.items():
            with formatter.section(heading):
                rows = [(f"{one:9}", self.commands[one].get_short_help_str(200)) for one in names]
                formatter.write_dl(rows)

    def _add_the_others(self) -> None:
        from slotnet.cli.diff_command import diff_command
        from slotnet.cli.domains_command import domains_command
        from slotnet.cli.eval_command import eval_command
        from slotnet.cli.fragments_command import fragments_command
        from slotnet.cli.grade_command import grade_command
        from slotnet.cli.hvs_command import hvs_command
        from slotnet.cli.import_command import import_command
        from slotnet.cli.learn_command import learn_command, suggest_command
        from slotnet.cli.repl import repl_command
        from slotnet.cli.tools import TOOLS
        from slotnet.cli.translate_command import translate_command

        others = [eval_command, import_command, fragments_command, repl_command, diff_command]
        others += [learn_command, suggest_command, hvs_command, translate_command, grade_command]
        for command in [*others, domains_command, *(tool.shell for tool in TOOLS)]:
            self.add_command(command)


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


commands.add_command(parse_command)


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
