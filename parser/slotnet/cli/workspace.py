"""What a tool acts on, and how one definition becomes a command of the shell and of the REPL."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from slotnet.cli.formats import json_lines
from slotnet.cli.options import expect_option, frame_option, language_option, now_option
from slotnet.cli.terminal import write_output
from slotnet.errors import InputError
from slotnet.loading import in_language
from slotnet.words.text import phrase_keys

if TYPE_CHECKING:
    from slotnet.workbench import Bench

Decorator = Callable[[Any], Any]


class Workspace:
    def __init__(self, domain: str, options: dict[str, Any] | None = None) -> None:
        self.domain = domain
        self.options = options or {}
        """`frames`, `expect` and `now`."""
        self.last_text: str | None = None
        self._bench: Bench | None = None

    @property
    def bench(self) -> Bench:
        if self._bench is None:
            from slotnet.workbench import Bench

            self._bench = Bench(self.domain)
        return self._bench

    def knows(self, name: str) -> bool:
        """Whether it is the name of a frame or a rule, or a path that starts with one."""
        first = name.partition(".")[0]
        return first in self.bench.rules or first in self.bench.frames

    def has_said(self, phrase: str) -> bool:
        """Whether the last sentence has these words."""
        said, wanted = (" ".join(phrase_keys(one)) for one in (self.last_text or "", phrase))
        return bool(wanted) and f" {wanted} " in f" {said} "

    def text(self, words: tuple[str, ...]) -> str:
        """The words, or else the last sentence."""
        if words:
            return " ".join(words).encode(errors="replace").decode()
        if self.last_text is None:
            raise InputError("give a sentence")
        return self.last_text


class Result(NamedTuple):
    data: Any
    shown_by: str
    """The name of the function in `showing` that prints it for people."""
    has_failed: bool = False


class Tool(NamedTuple):
    shell: click.Command
    repl: click.Command


text_argument = click.argument("text", nargs=-1)
format_option = click.option(
    "--format",
    "-f",
    "output_format",
    type=click.Choice(["text", "json"], case_sensitive=False),
    default="text",
    show_default=True,
)


def tool(
    name: str, *parameters: Decorator, parses: bool = False, prints: bool = False
) -> Callable[[Any], Tool]:
    """Make a tool of a function of a `Workspace` and parameters. The shell puts DOMAIN first.

    One that `parses` takes the options of a parse there. One that `prints` does so by itself;
    the others return a `Result`.
    """
    own = [*parameters, *([] if prints else [format_option])]
    settings = [language_option, *([frame_option, expect_option, now_option] if parses else [])]

    def make(run: Callable[..., Result | None]) -> Tool:
        def in_repl(workspace: Workspace, /, **arguments: Any) -> bool:
            is_json = not prints and arguments.pop("output_format") == "json"
            result = run(workspace, **arguments)
            if result is not None:
                report(result, is_json)
            return result is not None and result.has_failed

        def in_shell(domain: str, language: str | None, **arguments: Any) -> None:
            options = {
                key: arguments.pop(key) or None for key in ("frames", "expect", "now") if parses
            }
            if in_repl(Workspace(in_language(domain, language), options), **arguments):
                raise SystemExit(1)

        shell = _command(name, run, in_shell, [click.argument("domain"), *own, *settings])
        return Tool(shell, _command(name, run, click.pass_obj(in_repl), own))

    return make


def _command(name: str, run: Any, callback: Any, parameters: list[Decorator]) -> click.Command:
    for decorate in reversed(parameters):
        callback = decorate(callback)
    return click.command(name, help=run.__doc__)(callback)


def report(result: Result, is_json: bool) -> None:
    from slotnet.workbench import as_plain

    if is_json:
        write_output(json_lines([as_plain(result.data)]))
    else:
        from slotnet.cli import showing

        getattr(showing, result.shown_by)(result.data)
