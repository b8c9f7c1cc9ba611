"""`slotnet listen`."""

from __future__ import annotations

import os
import sys
from typing import Any

import click

import slotnet
from slotnet.cli.formats import RECORDS, csv_header, format_csv, json_lines
from slotnet.cli.options import (
    expect_option,
    frame_option,
    language_option,
    now_option,
    router_option,
)
from slotnet.cli.terminal import complain, printable, progress, write_output
from slotnet.results import Parse
from slotnet.support.spreadsheets import inert_cell


@click.command("listen")
@click.argument("domain")
@click.argument("recordings", metavar="AUDIO...", nargs=-1, required=True)
@click.option(
    "--model",
    metavar="MODEL",
    default="small",
    show_default=True,
    help="A size of Whisper, such as tiny or base, its name on the Hugging Face hub, or a folder.",
)
@click.option(
    "--prompt",
    metavar="TEXT",
    help="What Whisper is told was said before.  [default: phrases of the grammar]",
)
@language_option
@router_option
@click.option(
    "--format",
    "-f",
    "output_format",
    type=click.Choice(["tree", *RECORDS, "csv"], case_sensitive=False),
    help="[default: tree on a terminal, else json]",
)
@frame_option
@expect_option
@now_option
def listen_command(
    domain: str,
    recordings: tuple[str, ...],
    model: str,
    prompt: str | None,
    language: str | None,
    router: str | None,
    output_format: str | None,
    frames: tuple[str, ...],
    expect: tuple[str, ...],
    now: str | None,
) -> None:
    """Recognise and parse each AUDIO file, with the grammar steering the recogniser.

    A file holds one request, of up to 30 seconds, in any common format. - is standard input.

    A bad file is reported in its place and the rest are still heard; the exit status is then 1.
    """
    from slotnet.listening import Listener

    output_format = output_format or ("tree" if sys.stdout.isatty() else "json")
    parser = slotnet.load(domain, language=language, router=router)
    options: dict[str, Any] = {"frames": list(frames) or None, "expect": list(expect), "now": now}
    parser.parse("", **options)  # A wrong option is refused before the model is loaded.
    listener = Listener(parser, model, prompt=prompt, on_download=_announce)
    if output_format == "csv":
        write_output(csv_header(isinstance(parser, slotnet.Router), "audio"))
    has_failed = False
    for done, path in enumerate(recordings):
        name = _readable(path)
        try:
            with progress(name, len(recordings), True) as advance:
                advance(done)
                parse = listener.listen(sys.stdin.buffer if path == "-" else path, **options)
        except slotnet.InputError as error:
            parse, has_failed = parser.refusal("", _readable(str(error))), True
            complain(f"slotnet: error: {error}")
        _write(name, parse, parser, output_format)
    sys.exit(1 if has_failed else 0)


def _readable(text: str) -> str:
    """The name of a file need not be valid in any encoding."""
    return os.fsencode(text).decode(errors="replace")


def _announce(model: str) -> None:
    complain(f"Downloading the model {model} from the Hugging Face hub. This happens once.")


def _write(name: str, parse: Parse, parser: slotnet.Parser, output_format: str) -> None:
    if output_format == "csv":
        write_output(format_csv([parse], [inert_cell(name)]))
    elif output_format in RECORDS:
        write_output(json_lines([{"audio": name, **RECORDS[output_format](parse)}]))
    elif parse.error is None:
        from slotnet.cli.drawing import draw_parses

        print(f"{printable(name)}:")
        draw_parses([parse], parser)
