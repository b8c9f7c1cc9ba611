"""`slotnet fragments`."""

from __future__ import annotations

from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from slotnet.choosing.sources import best_text
from slotnet.cli.answering import answer_lines, lines_format_option
from slotnet.cli.formats import json_lines
from slotnet.cli.options import input_format_option, input_option
from slotnet.cli.terminal import complain, write_output
from slotnet.cli.training import (
    check_output,
    corpus_language_option,
    learner_option,
    out_option,
    overwrite_option,
    shown_progress,
)
from slotnet.cli.workspace import format_option
from slotnet.corpora.entries import BadLine, Entry
from slotnet.errors import InputError

if TYPE_CHECKING:
    from slotnet.fragments import Model, Sentence

_METHODS = ["stacked", "linear", "ib1", "ripper", "lexicon", "one-letter"]
_BUNDLED = "bundled"
_model_option = click.option("--model", metavar="MODEL", help="[default: the bundled English one]")
_tune_option = click.option(
    "--tune", is_flag=True, help="Find the settings of ib1 or ripper by iterative deepening."
)


@click.group("fragments")
def fragments_command() -> None:
    """Find words that were cut off.

    FILE has JSON lines with 'tokens' and 'fragment', or is text in which fragments end in a hyphen.
    """


def _tuned(sentences: list[Sentence], method: str, language: str) -> Any:
    from slotnet import fragments

    with shown_progress(f"tuning {method}") as update:
        settings = fragments.tune(sentences, method, language=language, on_progress=update)
    complain(f"{method}: {', '.join(f'{key}={value}' for key, value in asdict(settings).items())}")
    return settings


@fragments_command.command("train")
@click.argument("file")
@out_option
@learner_option("method", _METHODS, default="stacked", show_default=True)
@_tune_option
@corpus_language_option
@overwrite_option
def train(file: str, out: str, method: str, tune: bool, language: str, overwrite: bool) -> None:
    """Train a detector. RIPPER's rules are printed."""
    from slotnet import fragments

    check_output(out, overwrite, file)
    sentences = fragments.read_transcripts(file)
    settings = _tuned(sentences, method, language) if tune else None
    model = fragments.train(sentences, method, settings=settings, language=language)
    model.save(out, overwrite=overwrite)
    if describe := getattr(model.detector, "describe", None):
        write_output("".join(f"{rule}\n" for rule in describe()).encode(errors="replace"))
    complain(f"wrote {out}")


@fragments_command.command("eval")
@click.argument("file")
@_model_option
@click.option(
    "--folds",
    metavar="N",
    type=click.IntRange(min=2),
    help="Score learners, not a model: cross-validate them in N folds, split by dialogue.",
)
@learner_option("methods", _METHODS, multiple=True, help="May be repeated.  [default: all]")
@_tune_option
@corpus_language_option
@format_option
def evaluate(
    file: str,
    model: str | None,
    folds: int | None,
    methods: tuple[str, ...],
    tune: bool,
    language: str,
    output_format: str,
) -> None:
    """Score a model, or compare learners by cross-validation."""
    from slotnet import fragments
    from slotnet.fragments.methods import TUNABLE

    is_comparison = bool(folds or methods or tune)
    if model and is_comparison:
        raise click.UsageError("give either --model, or --folds with learners to compare")
    sentences = fragments.read_transcripts(file)
    rows = {} if is_comparison else {model or _BUNDLED: _loaded(model).evaluate(sentences)}
    for method in (methods or fragments.METHODS) if is_comparison else ():
        runs = {method: None}
        if tune and method in TUNABLE:
            runs[f"{method}, tuned"] = _tuned(sentences, method, language)
        for name, settings in runs.items():
            with shown_progress(name) as update:
                rows[name] = fragments.cross_validate(
                    sentences,
                    method,
                    count=folds or 10,
                    settings=settings,
                    language=language,
                    on_progress=update,
                )
    if output_format == "json":
        write_output(json_lines({"method": name, **one.to_dict()} for name, one in rows.items()))
        return
    from slotnet.cli.showing.page import columns

    columns(
        (
            [name, *(f"{100 * x:.2f}" for x in (one.accuracy, one.precision, one.recall, one.f1))]
            for name, one in rows.items()
        ),
        ["", "accuracy", "precision", "recall", "F"],
    )


def _loaded(model: str | None) -> Model:
    from slotnet import fragments

    is_bundled = model == _BUNDLED and not Path(_BUNDLED).is_file()
    return fragments.load(None if is_bundled else model)


def _mark(
    model: str | None,
    text: tuple[str, ...],
    input_path: str | None,
    input_format: str | None,
    output_format: str,
) -> None:
    as_text = _marked if output_format == "text" else None
    answer_lines(text, input_path, input_format, partial(_tagged, _loaded(model)), as_text)


@fragments_command.command("apply")
@click.argument("model")
@click.argument("text", nargs=-1)
@input_option
@input_format_option
@lines_format_option
def apply(**arguments: Any) -> None:
    """Mark the fragments in TEXT, or in each line of a file or of standard input.

    MODEL is a trained model, or `bundled` for the English one. As text, each fragment ends in a
    hyphen.
    """
    _mark(**arguments)


@fragments_command.command("tag", hidden=True)
@click.argument("text", nargs=-1)
@input_option
@input_format_option
@_model_option
@lines_format_option
def tag(**arguments: Any) -> None:
    """Do as `apply` does, with the model as an option."""
    _mark(**arguments)


def _said(entry: Entry) -> str | BadLine:
    try:
        return best_text(entry) if isinstance(entry, dict) else entry
    except InputError as error:
        return BadLine("", str(error))


def _tagged(model: Model, entries: list[Entry]) -> list[dict[str, Any]]:
    lines = list(map(_said, entries))
    sentences = [line.split() if isinstance(line, str) else [] for line in lines]
    return [
        {
            "tokens": tokens,
            "fragment": marks,
            **({} if isinstance(line, str) else {"error": line.error}),
        }
        for line, tokens, marks in zip(lines, sentences, model.tag(sentences), strict=True)
    ]


def _marked(record: dict[str, Any]) -> str:
    pairs = zip(record["tokens"], record["fragment"], strict=True)
    return " ".join(token.rstrip("-") + "-" if mark else token for token, mark in pairs) + "\n"
