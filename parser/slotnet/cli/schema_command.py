"""`slotnet schema`."""

from __future__ import annotations

import json

import click

import slotnet
from slotnet.cli.options import language_option
from slotnet.cli.terminal import write_output


@click.command("schema")
@click.argument("domain", required=False)
@click.argument("frame", required=False)
@language_option
@click.option(
    "--frames-file", is_flag=True, help="Print the schema of frames files instead, for an editor."
)
def schema_command(
    domain: str | None, frame: str | None, language: str | None, frames_file: bool
) -> None:
    """Print the JSON Schema of a request's values, or of frames files.

    With no FRAME, print an object that has the schema of each request under its name.
    """
    if frames_file:
        if domain or language:
            raise click.UsageError(
                "--frames-file takes no DOMAIN: all frames files have one schema"
            )
        from slotnet.grammar.keys import frames_file_schema  # A cached load needs no yaml.

        schema = frames_file_schema()
    elif domain is None:
        raise click.UsageError("Missing argument 'DOMAIN'.")
    else:
        schema = slotnet.load(domain, language=language).json_schema(frame)
    write_output(json.dumps(schema, indent=2, ensure_ascii=False).encode() + b"\n")
