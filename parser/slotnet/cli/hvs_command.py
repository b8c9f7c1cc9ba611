"""`slotnet hvs`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from slotnet.choosing.sources import best_text
from slotnet.cli.answering import answer_lines, lines_format_option
from slotnet.cli.formats import json_lines
from slotnet.cli.learn_command import report_misfits, usable_examples
from slotnet.cli.options import input_format_option, input_option
from slotnet.cli.terminal import complain, printable, write_output
from slotnet.cli.training import (
    check_output,
    corpus_language_option,
    keep_old_name,
    out_option,
    overwrite_option,
    shown_progress,
)
from slotnet.corpora.entries import BadLine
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

    check_output(out, overwrite, file)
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


@hvs_command.command("apply")
@click.argument("model")
@click.argument("text", nargs=-1)
@input_option
@input_format_option
@lines_format_option
def apply(
    model: str,
    text: tuple[str, ...],
    input_path: str | None,
    input_format: str | None,
    output_format: str,
) -> None:
    """Print the frames of TEXT, or of each line of a file or of standard input."""
    from slotnet.learning import hvs

    decoder = hvs.load(model)
    answer_lines(
        text,
        input_path,
        input_format,
        lambda lines: [_decoded(decoder, line) for line in lines],
        _summary if output_format == "text" else None,
    )


keep_old_name(hvs_command, apply, "decode")


def _summary(record: dict[str, Any]) -> str:
    def slots(frame: dict[str, Any]) -> str:
        return ", ".join(f"{slot['name']}={slot['value']}" for slot in frame["slots"])

    return printable(" ".join(f"{one['name']}({slots(one)})" for one in record["frames"])) + "\n"


def _decoded(model: Model, line: Any) -> dict[str, Any]:
    if isinstance(line, BadLine):
        return {"text": "", "frames": [], "error": line.error}
    try:
        line = line if isinstance(line, str) else best_text(line)
        return model.decode(line).to_dict()
    except InputError as error:
        return {"text": line if isinstance(line, str) else "", "frames": [], "error": str(error)}
