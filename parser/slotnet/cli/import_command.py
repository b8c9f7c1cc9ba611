"""`slotnet import`."""

from __future__ import annotations

from pathlib import Path

import click

import slotnet
from slotnet.cli.terminal import complain
from slotnet.support.writing import keeping_inputs


@click.group("import")
def import_command() -> None:
    """Convert another parser's grammar to a domain."""


@import_command.command("phoenix")
@click.argument("folder", metavar="DIR")
@click.option("--out", "-o", metavar="OUT", required=True, help="The folder to write.")
@click.option(
    "--function-words", metavar="FILE", help="Words that do not count in a parse's score."
)
@click.option("--overwrite", is_flag=True, help="Replace files of the same names in OUT.")
def phoenix_command(folder: str, out: str, function_words: str | None, overwrite: bool) -> None:
    """Convert the Phoenix or Olympus grammar in DIR to OUT/frames.yaml and Lark files."""
    from slotnet.phoenix.importing import import_phoenix

    with keeping_inputs():
        warnings = import_phoenix(folder, out, function_words=function_words, overwrite=overwrite)
    _report(warnings, out)


@import_command.command("hassil")
@click.argument("files", metavar="FILE...", nargs=-1)
@click.option("--out", "-o", metavar="OUT", required=True, help="The folder to write.")
@click.option("--language", metavar="CODE", help="Start from the installed home-assistant-intents.")
@click.option("--overwrite", is_flag=True, help="Replace files of the same names in OUT.")
def hassil_command(files: tuple[str, ...], out: str, language: str | None, overwrite: bool) -> None:
    """Convert Home Assistant's sentences, in JSON or YAML, to OUT/frames.yaml and Lark files."""
    from slotnet.formats.hassil.importing import import_hassil

    with keeping_inputs():
        warnings = import_hassil(files, out, language=language, overwrite=overwrite)
    _report(warnings, out)


def _report(warnings: list[str], out: str) -> None:
    for warning in warnings:
        complain(warning)
    frames_file = Path(out, "frames.yaml")
    frames = slotnet.load(frames_file).frame_names
    complain(f"wrote {frames_file}, with the frames {', '.join(frames)}")
