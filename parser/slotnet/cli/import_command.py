"""`slotnet import`."""

from __future__ import annotations

from pathlib import Path

import click

import slotnet
from slotnet.cli.terminal import complain
from slotnet.support.writing import keeping_inputs

_out_option = click.option("--out", "-o", metavar="OUT", required=True, help="The folder to write.")
_overwrite_option = click.option(
    "--overwrite", is_flag=True, help="Replace files of the same names in OUT."
)
_rule_option = click.option(
    "--rule",
    "rules",
    metavar="NAME",
    multiple=True,
    help="Make this rule a frame; may be repeated.  [default: the root, or else each public rule]",
)


@click.group("import")
def import_command() -> None:
    """Convert another parser's grammar to a domain."""


@import_command.command("phoenix")
@click.argument("folder", metavar="DIR")
@_out_option
@click.option(
    "--function-words", metavar="FILE", help="Words that do not count in a parse's score."
)
@_overwrite_option
def phoenix_command(folder: str, out: str, function_words: str | None, overwrite: bool) -> None:
    """Convert the Phoenix or Olympus grammar in DIR to OUT/frames.yaml and Lark files."""
    from slotnet.phoenix.importing import import_phoenix

    with keeping_inputs():
        warnings = import_phoenix(folder, out, function_words=function_words, overwrite=overwrite)
    _report(warnings, out)


@import_command.command("hassil")
@click.argument("files", metavar="FILE...", nargs=-1)
@_out_option
@click.option("--language", metavar="CODE", help="Start from the installed home-assistant-intents.")
@_overwrite_option
def hassil_command(files: tuple[str, ...], out: str, language: str | None, overwrite: bool) -> None:
    """Convert Home Assistant's sentences, in JSON or YAML, to OUT/frames.yaml and Lark files."""
    from slotnet.formats.hassil.importing import import_hassil

    with keeping_inputs():
        warnings = import_hassil(files, out, language=language, overwrite=overwrite)
    _report(warnings, out)


@import_command.command("srgs")
@click.argument("file")
@_out_option
@_rule_option
@_overwrite_option
def srgs_command(file: str, out: str, rules: tuple[str, ...], overwrite: bool) -> None:
    """Convert a W3C SRGS grammar, in XML or ABNF, to OUT/frames.yaml and a Lark file."""
    from slotnet.formats.standards.importing import import_srgs

    with keeping_inputs():
        warnings = import_srgs(file, out, rules=rules, overwrite=overwrite)
    _report(warnings, out)


@import_command.command("jsgf")
@click.argument("file")
@_out_option
@_rule_option
@_overwrite_option
def jsgf_command(file: str, out: str, rules: tuple[str, ...], overwrite: bool) -> None:
    """Convert a JSGF grammar to OUT/frames.yaml and a Lark file."""
    from slotnet.formats.standards.importing import import_jsgf

    with keeping_inputs():
        warnings = import_jsgf(file, out, rules=rules, overwrite=overwrite)
    _report(warnings, out)


def _report(warnings: list[str], out: str) -> None:
    for warning in warnings:
        complain(warning)
    frames_file = Path(out, "frames.yaml")
    frames = slotnet.load(frames_file).frame_names
    complain(f"wrote {frames_file}, with the frames {', '.join(frames)}")
