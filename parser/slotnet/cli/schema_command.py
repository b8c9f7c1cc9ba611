"""`slotnet schema`."""

from __future__ import annotations

import json

import click

import slotnet
from slotnet.cli.options import language_option
from slotnet.cli.terminal import write_output


@click.command("schema")
@click.argument("domain")
@click.argument("frame", required=False)
@language_option
def schema_command(domain: str, frame: str | None, language: str | None) -> None:
    """Print the JSON Schema of a request's values.

    With no FRAME, print an object that has the schema of each request under its name.
    """
    schema = slotnet.load(domain, language=language).json_schema(frame)
    write_output(json.dumps(schema, indent=2, ensure_ascii=False).encode() + b"\n")
