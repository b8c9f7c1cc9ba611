"""`slotnet translate`."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import Any

import click

from slotnet.cli.answering import lines_format_option
from slotnet.cli.formats import json_lines
from slotnet.cli.job import Job
from slotnet.cli.lines import batches_of
from slotnet.cli.options import (
    input_format_option,
    input_option,
    method_option,
    now_option,
    use_option,
)
from slotnet.cli.terminal import complain, write_output
from slotnet.support.collecting import collect_seldom
from slotnet.translation import Translation, Translator

source_option = click.option(
    "--from", "source", metavar="LANGUAGE", help="The language spoken.  [default: the domain's]"
)
target_option = click.option(
    "--to", "target", metavar="LANGUAGE", help="[default: the same, for a paraphrase]"
)


@click.command("translate")
@click.argument("domain")
@click.argument("text", nargs=-1)
@source_option
@target_option
@input_option
@input_format_option
@lines_format_option
@method_option
@use_option
@now_option
def translate_command(
    domain: str,
    text: tuple[str, ...],
    source: str | None,
    target: str | None,
    input_path: str | None,
    input_format: str | None,
    output_format: str,
    use: str,
    **options: Any,
) -> None:
    """Translate TEXT, or each line of input, through its frames.

    As text, a line that is left untranslated stays empty, and standard error says why.
    """
    translator = Translator(domain, source, target)
    translator.parser.parse("", **options)  # A wrong option is refused before any input is read.
    job = Job(translator.parser, input_path or "<input>", use, options, output_format)
    collect_seldom()
    has_failed = False
    with batches_of(text, input_path, input_format) as batches:
        for batch in batches:
            parses = job.parse(batch)
            translations = list(map(translator.render, parses))
            if output_format == "json":
                write_output(json_lines(map(Translation.to_dict, translations)))
            else:
                _print_lines(translations, job.source, batch.numbers)
            for complaint in job.complaints(parses, batch):
                complain(complaint)
                has_failed = True
    sys.exit(has_failed)


def _print_lines(translations: list[Translation], source: str, numbers: Sequence[int]) -> None:
    lines = [" ".join((one.text or "").splitlines()) + "\n" for one in translations]
    write_output("".join(lines).encode())
    for line, one in zip(numbers, translations, strict=True):
        if one.text is None and one.parse.error is None and one.parse.text.strip():
            complain(f"{source}:{line}: left untranslated: {one.reason}")
