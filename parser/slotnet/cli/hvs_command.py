"""`slotnet hvs`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from slotnet.cli.formats import json_lines
from slotnet.cli.learn_command import corpus_language_option, report_misfits, usable_examples
from slotnet.cli.lines import BadLine, batches_of, utterances_of
from slotnet.cli.options import input_option
from slotnet.cli.terminal import complain, write_output
from slotnet.cli.training import out_option, overwrite_option, shown_progress
from slotnet.errors import InputError

if TYPE_CHECKING:
    from slotnet.learning.hvs import Model


@click.group("hvs")
def hvs_command() -> None:
    """Train and use a statistical model of frames and slots.

    It is the Hidden Vector State model. FILE is anything that eval reads, and eval scores MODEL.
    """


@hvs_command.command("train")
@click.argument("file")
@out_option
@corpus_language_option
@overwrite_option
def train(file: str, out: str, language: str, overwrite: bool) -> None:
    """Train from frames and slot values. Word positions are not used."""
    from slotnet.learning import hvs
    from slotnet.writing import check_writable

    check_writable(Path(out), overwrite)
    with usable_examples(file) as examples:
        with shown_progress(file) as update:
            model = hvs.train(examples, language=language.lower(), on_progress=update)
        report_misfits(model.misfits)
        model.save(out, overwrite=overwrite)
        complain(f"wrote {out}")


@hvs_command.command("align")
@click.argument("file")
@corpus_language_option
def align(file: str, language: str) -> None:
    """Find the words that say each label, and print them as JSON lines."""
    from slotnet.learning import hvs

    with usable_examples(file) as examples:
        with shown_progress(file) as update:
            alignment = hvs.align(examples, language=language.lower(), on_progress=update)
        report_misfits(alignment.misfits)
        write_output(json_lines(reading.to_dict() for reading in alignment.readings))


@hvs_command.command("decode")
@click.argument("model")
@click.argument("text", nargs=-1)
@input_option
def decode(model: str, text: tuple[str, ...], input_path: str | None) -> None:
    """Print the frames of TEXT, or of each line of a file or of standard input, as JSON lines."""
    from slotnet.learning import hvs

    decoder = hvs.load(model)
    has_failed = False
    with batches_of(text, input_path) as batches:
        for batch in batches:
            records = [_decoded(decoder, line) for line in utterances_of(batch, is_json=False)]
            write_output(json_lines(records))
            for number, record in enumerate(records, start=batch.first_line):
                if "error" in record:
                    has_failed = True
                    complain(f"{input_path or '<input>'}:{number}: error: {record['error']}")
    sys.exit(1 if has_failed else 0)


def _decoded(model: Model, line: Any) -> dict[str, Any]:
    if isinstance(line, BadLine):
        return {"text": "", "frames": [], "error": line.error}
    try:
        return model.decode(line).to_dict()
    except InputError as error:
        return {"text": line, "frames": [], "error": str(error)}
