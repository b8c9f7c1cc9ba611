"""The REPL's own commands, and what to do with a line."""

from __future__ import annotations

import math
import re
import shlex
from typing import Any

import click

import slotnet
from slotnet.choosing.nbest import NBest
from slotnet.cli import tools
from slotnet.cli.repl.editing import open_in_editor
from slotnet.cli.repl.session import Session
from slotnet.cli.repl.translating import translate_in_repl
from slotnet.cli.showing.dialogues import show_dialogue
from slotnet.cli.showing.page import columns, say, text
from slotnet.cli.showing.values import show_values
from slotnet.cli.terminal import complain
from slotnet.cli.workspace import format_option, report
from slotnet.errors import GrammarError, InputError, Place, SlotnetError, Source, did_you_mean
from slotnet.search.options import METHODS, reference_time
from slotnet.support.bundled import domain_names
from slotnet.workbench import save_test
from slotnet.workbench.suites import default_suite

Words = tuple[str, ...]
COMMANDS = click.Group(commands=[*(one.repl for one in tools.TOOLS), translate_in_repl])
TAKE_A_NAME = ("why-not", "trace", "try", "rule", "edit", "sample", "expect", "frames")
_ENDINGS = ("quit", "exit", "q")
_ABOUT_WORDS = re.compile(r"^(?:(?:is|was|are|were)\s+(?=.*\bskipped\W*$))|\bskipped\b\??")
"""What surrounds the words in `why was bacon skipped?` and `why skipped bacon`."""
_VERBATIM = ("say", "nbest", "list")
_GROUPS = {
    "Understand": ("values", "why", "why-not", "chart", "trace", "try", "translate"),
    "The grammar": ("rule", "uses", "edit", "check", "sample", "draw"),
    "The context": ("expect", "frames", "list", "now", "method", "dialogue", "nbest", "say"),
    "Tests and corpora": ("save", "test", "diff", "coverage"),
}


@COMMANDS.command("say")
@click.argument("text", nargs=-1)
@click.pass_obj
def say_command(session: Session, text: Words) -> None:
    """Parse a sentence that looks like a command."""
    session.hear(" ".join(text))


@COMMANDS.command("values")
@click.argument("text", nargs=-1)
@click.pass_obj
def values_command(session: Session, text: Words) -> None:
    """Show the nested values that an application gets."""
    parse = session.last_parse
    if text or parse is None:
        parse = session.parser.parse(session.text(text), method=session.method, **session.settings)
    show_values(parse)


@COMMANDS.command("nbest")
@click.argument("hypotheses", metavar="A @ -1 | B", nargs=-1, required=True)
@click.pass_obj
def nbest_command(session: Session, hypotheses: Words) -> None:
    """Parse hypotheses, with or without scores.

    A score is a log probability, or a probability such as 95%. One with no score gets 0, -1, -2
    and so on by its place.
    """
    nbest = []
    for rank, hypothesis in enumerate(" ".join(hypotheses).split("|")):
        words, mark, score = hypothesis.rpartition("@")
        try:
            nbest.append(
                (words.strip(), _log_score(score)) if mark else (score.strip(), float(-rank))
            )
        except ValueError:
            nbest.append((hypothesis.strip(), math.nan))
    session.hear(nbest)


def _log_score(typed: str) -> float:
    if typed.rstrip().endswith("%"):
        probability = float(typed.rstrip()[:-1]) / 100
        return NBest([{"text": "", "probability": probability}]).ranked()[0][1]
    if float(typed) > 0:
        raise InputError("a score above 0 is no log probability; write a probability like 95%")
    return float(typed)


@COMMANDS.command("frames")
@click.argument("frame", nargs=-1)
@click.pass_obj
def frames_command(session: Session, frame: Words) -> None:
    """Look only for these frames; with none, for all."""
    session.set("frames", list(frame) or None)
    say(f"Looking for {', '.join(frame or session.parser.frame_names)}.")


@COMMANDS.command("expect")
@click.argument("slot", nargs=-1)
@click.pass_obj
def expect_command(session: Session, slot: Words) -> None:
    """Read bare answers as these slots; with none, stop."""
    session.set("expect", list(slot) or None)
    say(f"Expecting {', '.join(slot) or 'nothing'}.")


@COMMANDS.command("list")
@click.argument("words", metavar="NAME [A | B]", nargs=-1, required=True)
@click.pass_obj
def list_command(session: Session, words: Words) -> None:
    """Give a word list these entries; with none, drop them."""
    name, _, rest = " ".join(words).partition(" ")
    entries = [entry.strip() for entry in rest.split("|") if entry.strip()]
    session.set_list(name, entries)
    say(f"Besides those in its files, {name} has {', '.join(entries) or 'no entries'}.")


@COMMANDS.command("now")
@click.argument("time", required=False)
@click.pass_obj
def now_command(session: Session, time: str | None) -> None:
    """Count dates from this time; with none, the clock."""
    session.set("now", time)
    say(f"Dates count from {reference_time(time) if time else 'the clock'}.")


@COMMANDS.command("method")
@click.argument("name", metavar="[METHOD]", required=False)
@click.pass_obj
def method_command(session: Session, name: str | None) -> None:
    """Parse by precise or robust alone; with none, combined."""
    session.bench.parser.parse("", method=name)
    session.method = name
    say(f"Parsing by the method {name or 'combined'}.")


@COMMANDS.command("dialogue")
@click.argument("frame", metavar="[FRAME|off]", required=False)
@click.pass_obj
def dialogue_command(session: Session, frame: str | None) -> None:
    """Start afresh to carry a frame across turns, or stop."""
    if frame == "off":
        session.dialogue = None
        say("Each sentence stands alone.")
    else:
        session.dialogue = slotnet.Dialogue(session.bench.parser, frame)
        show_dialogue(session.dialogue)


@COMMANDS.command("save")
@click.argument("suite", required=False)
@click.pass_obj
def save_command(session: Session, suite: str | None) -> None:
    """Save the last parse as a test."""
    said = {"nbest": session.last_nbest} if session.last_nbest else {"text": session.text(())}
    options = {
        "only" if key == "frames" else key: one for key, one in session.options.items() if one
    }
    options |= {"lists": session.lists()} if session.lists() else {}
    if suite is None and session.domain in domain_names():
        raise InputError(f"{session.domain} is bundled, so name a suite: save my.tests.yaml")
    path = suite or default_suite(session.path)
    say(f"Saved at {save_test(session.bench.parser, path, said | options).place}.")


@COMMANDS.command("diff")
@click.argument("file")
@click.argument("old", required=False)
@format_option
@click.pass_obj
def diff_command(session: Session, file: str, old: str | None, output_format: str) -> None:
    """Show what the last save changed in a corpus.

    With OLD, compare with that domain instead.
    """
    before = slotnet.load(old) if old else session.previous
    if before is None:
        raise InputError("nothing has been edited yet; to compare with a domain, add its name")
    result = tools.compared(before, session.bench.parser, file, session.settings.get("now"))
    report(result, output_format == "json")


@COMMANDS.command("edit")
@click.argument("name", metavar="[RULE]", required=False)
@click.pass_obj
def edit_command(session: Session, name: str | None) -> None:
    """Open a rule, a frame or the last error in $EDITOR."""
    if name is None:
        top = Place(Source(str(session.path), ""), 1, 1)
        open_in_editor(session.fault.place if isinstance(session.fault, GrammarError) else top)
    elif name in session.bench.rules:
        open_in_editor(session.bench.rules[name][0].place)
    elif name in session.bench.frames:
        open_in_editor(session.bench.frames[name].place)
    else:
        session.bench.rule(name)
    refresh(session)


@COMMANDS.command("help")
@click.argument("command", required=False)
def help_command(command: str | None) -> None:
    """List the commands, or explain one."""
    if command is not None:
        found = _command(command.lstrip(":"))
        click.echo(found.get_help(click.Context(found, info_name=f":{found.name}")))
        return
    say("Type a sentence to parse it. With no TEXT, a command uses the last one.")
    rows = []
    for heading, names in _GROUPS.items():
        rows.append([text((heading, "bold")), text()])
        rows += [
            [text(f"  :{_usage(name)}"), text(_command(name).get_short_help_str(200))]
            for name in names
        ]
    columns(rows)
    say(":help COMMAND explains one. Tab completes, Ctrl-C cancels, and Ctrl-D ends.")


def _usage(name: str) -> str:
    arguments = [one for one in _command(name).params if isinstance(one, click.Argument)]
    context = click.Context(_command(name))
    shown = [one.make_metavar(context).replace("...", "") for one in arguments]
    return " ".join([name.replace("-", " "), *shown[: 1 if name == "draw" else None]])


def _command(name: str) -> click.Command:
    if name not in COMMANDS.commands:
        hint = did_you_mean(name, COMMANDS.commands, ":help lists them")
        raise InputError(f"no command named '{name}'; {hint}")
    return COMMANDS.commands[name]


def refresh(session: Session) -> None:
    """If a file was saved, reload, and parse the last sentence again."""
    if session.has_changed() and session.reload():
        session.show_again()


def run_line(session: Session, line: str) -> bool:
    """Returns False if the line ends the session. No line raises."""
    try:
        if session.has_changed():
            session.reload()
        command = _as_command(session, line.strip())
        if command is None:
            if line.strip():
                session.hear(line.strip())
        elif command[0] in _ENDINGS:
            return False
        else:
            _invoke(session, *command)
    except click.ClickException as error:
        complain(f"error: {error.format_message()}")
    except (KeyboardInterrupt, click.Abort):
        complain("cancelled")
    except BrokenPipeError:
        raise
    except (SlotnetError, OSError, ValueError) as error:
        complain(str(error) if isinstance(error, GrammarError) else f"error: {error}")
    return True


def _as_command(session: Session, line: str) -> tuple[str, str] | None:
    """Its name and the rest. The colon may be left out where the line can be no sentence."""
    bare = re.sub(r"^why\s+not\b", "why-not", line.removeprefix(":").lstrip())
    name, rest = [*bare.split(maxsplit=1), "", ""][:2]
    if line.startswith(":") or line == "?":
        return name.strip("?") or "help", rest
    if name not in COMMANDS.commands and name not in _ENDINGS[:2]:
        return None
    asked = _ABOUT_WORDS.sub("", rest).strip()
    if name in ("why", "why-not") and session.has_said(asked):
        return "why-not", asked
    words = rest.split()
    if name == "list":  # Many a sentence starts so.
        return None
    if not words or (len(words) == 1 and name in ("why-not", "uses")):
        return name, rest
    names: Any = {"help": COMMANDS.commands, "draw": ("net", "rules", "parse"), "dialogue": ["off"]}
    names["method"] = METHODS
    is_known = words[0] in names.get(name, ()) or words[0].startswith("-") or "." in words[0][1:-1]
    if name in (*TAKE_A_NAME, "dialogue") and session.has_grammar:
        is_known |= words[0] in session.bench.rules or words[0] in session.bench.frames
    return (name, rest) if is_known or name == "nbest" else None


def _invoke(session: Session, name: str, rest: str) -> None:
    command = _command(name)
    arguments = ["--", rest] if name in _VERBATIM and rest else _split(rest)
    try:
        with command.make_context(f":{name}", arguments, obj=session) as context:
            command.invoke(context)
    except click.exceptions.Exit:
        pass  # --help has been shown.


def _split(arguments: str) -> list[str]:
    """Only double quotes group, since sentences have apostrophes."""
    splitter = shlex.shlex(arguments, posix=True)
    splitter.whitespace_split, splitter.quotes, splitter.escape, splitter.commenters = (
        True,
        '"',
        "",
        "",
    )
    try:
        return list(splitter)
    except ValueError:
        return arguments.split()
