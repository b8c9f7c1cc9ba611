"""`slotnet domains`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from slotnet.choosing.nbest import in_record
from slotnet.choosing.sources import chosen
from slotnet.cli.answering import answer_lines, lines_format_option
from slotnet.cli.formats import json_lines
from slotnet.cli.options import (
    input_format_option,
    input_option,
    language_option,
    use_option,
)
from slotnet.cli.terminal import complain, tracked, write_output
from slotnet.cli.training import (
    check_output,
    keep_old_name,
    learner_option,
    out_option,
    overwrite_option,
    shown_progress,
)
from slotnet.cli.workspace import format_option
from slotnet.corpora.entries import BadLine, Entry, Record
from slotnet.corpora.examples import label_key
from slotnet.errors import InputError

if TYPE_CHECKING:
    from slotnet.domains import Model
    from slotnet.domains.examples import Labelled

_METHODS = ["encoder", "ngrams", "knn-words", "knn-concepts", "tfidf", "majority"]
_concepts_option = click.option(
    "--concepts",
    metavar="SOURCE",
    help="Grammars, as in atis,restaurant, or a YAML file.  [default: those that the labels name]",
)


def _checked_threshold(_: click.Context, __: click.Parameter, value: float | None) -> float | None:
    from slotnet.domains.model import check_threshold

    check_threshold(value)  # A FloatRange would let NaN through.
    return value


_threshold_option = click.option(
    "--threshold",
    type=float,
    metavar="SCORE",
    callback=_checked_threshold,
    help="Reject below this top score, from 0 to 1.  [default: what training finds]",
)


@click.group("domains")
def domains_command() -> None:
    """Assign utterances to domains, or to none.

    FILE has JSON lines with 'text' and 'domain', or is a table with those headings. A sentence
    whose domain is null or empty is out of domain.
    """


def _best_method(examples: list[Labelled]) -> str:
    """The caller passes this choice on, so that a hub that is down is asked only once."""
    from slotnet.domains.methods import best_method

    method, obstacle = best_method(examples)
    if obstacle:
        complain(f"note: the learner encoder is left out: {obstacle}")
    return method


@domains_command.command("train")
@click.argument("file")
@out_option
@learner_option(
    "method",
    _METHODS,
    help="encoder downloads 23 MB, once.  [default: encoder where it can be used, else ngrams]",
)
@_concepts_option
@language_option
@_threshold_option
@overwrite_option
def train(
    file: str,
    out: str,
    method: str | None,
    concepts: str | None,
    language: str | None,
    threshold: float | None,
    overwrite: bool,
) -> None:
    """Train a model, and set its threshold by cross-validation.

    A k-NN model holds the words or concepts of every sentence. No other does.
    """
    from slotnet import domains

    check_output(out, overwrite, file)
    examples = domains.read_examples(file)
    if not (method or concepts):
        method = _best_method(examples)
    with shown_progress("training") as update:
        model = domains.train(
            examples,
            method,
            concepts=concepts or None,
            language=language,
            threshold=threshold,
            on_progress=update,
        )
    model.save(out, overwrite=overwrite)
    names = ", ".join(model.domains)
    complain(f"wrote {out}: {model.method} for {names}, with the threshold {model.threshold:.2f}")


@domains_command.command("eval")
@click.argument("file")
@click.option("--model", metavar="MODEL", help="Score this model, and compare no learners.")
@click.option("--train", "train_file", metavar="FILE", help="Train the learners on this file.")
@click.option(
    "--folds",
    metavar="N",
    type=click.IntRange(2, 100),
    help="With no --train, cross-validate in N folds.  [default: 5]",
)
@learner_option(
    "methods", [*_METHODS, "written"], multiple=True, help="May be repeated.  [default: all]"
)
@_concepts_option
@language_option
@_threshold_option
@format_option
def evaluate(
    file: str,
    model: str | None,
    train_file: str | None,
    folds: int | None,
    methods: tuple[str, ...],
    concepts: str | None,
    language: str | None,
    threshold: float | None,
    output_format: str,
) -> None:
    """Compare the learners on FILE, or score one model, with a confusion table."""
    from slotnet import domains
    from slotnet.domains.threshold import FOLDS

    if model and (train_file or folds or methods or concepts):
        raise click.UsageError("give either --model, or the options for comparing learners")
    if train_file and folds:
        raise click.UsageError("give either --train or --folds")
    examples = domains.read_examples(file)
    if model:
        scorer = domains.load(model, language=language)
        _note_strange_labels(scorer, examples)
        with tracked(file, examples) as shown:
            reports = {model: domains.evaluate(scorer, shown, threshold=threshold)}
    else:
        parts = (domains.read_examples(train_file), examples) if train_file else (examples, None)
        lacks_encoder = not methods and _best_method(parts[0]) != "encoder"
        with shown_progress("comparing") as update:
            reports = domains.compare(
                *parts,
                methods=methods or None,
                try_encoder=not lacks_encoder,
                concepts=concepts,
                language=language,
                fold_count=folds or FOLDS,
                threshold=threshold,
                on_progress=update,
            )
    if output_format == "json":
        write_output(json_lines({"method": name, **one.to_dict()} for name, one in reports.items()))
    else:
        from slotnet.cli.showing.domains import show_comparison

        show_comparison(reports)


def _note_strange_labels(model: Model, examples: list[Labelled]) -> None:
    known = {label_key(domain) for domain in model.domains}
    strange = {domain for _, domain in examples if domain and label_key(domain) not in known}
    if strange:
        complain(f"note: always wrong, since the model lacks them: {', '.join(sorted(strange))}")


@domains_command.command("apply")
@click.argument("model")
@click.argument("text", nargs=-1)
@input_option
@input_format_option
@use_option
@language_option
@_threshold_option
@lines_format_option
def apply(
    model: str,
    text: tuple[str, ...],
    input_path: str | None,
    input_format: str | None,
    use: str,
    language: str | None,
    threshold: float | None,
    output_format: str,
) -> None:
    """Give the domain of TEXT, or of each line of a file or of standard input.

    MODEL is a trained model, a written one, or a list of grammars such as atis,restaurant.
    """
    from slotnet import domains

    scorer = domains.load(model, language=language)

    def answer(lines: list[Entry]) -> list[Record]:
        return [_scored(scorer, line, use, threshold) for line in lines]

    def shown(record: Record) -> str:
        from slotnet.cli.showing.domains import score_lines  # It brings in rich.

        return score_lines(record)

    as_text = shown if output_format == "text" else None
    answer_lines(text, input_path, input_format, answer, as_text)


keep_old_name(domains_command, apply, "score")


def _scored(model: Model, line: Entry, use: str, threshold: float | None) -> dict[str, Any]:
    try:
        if isinstance(line, BadLine):
            raise InputError(line.error)
        record = {"text": line} if isinstance(line, str) else chosen(line, use)
        if record.get("text") is None:
            nbest = record.get("nbest") or in_record(record).ranked()
            return model.score_nbest(nbest, threshold=threshold).to_dict()
        return model.score(record["text"], threshold=threshold).to_dict()
    except InputError as error:
        return {"domain": None, "scores": dict.fromkeys(model.domains, 0.0), "error": str(error)}
