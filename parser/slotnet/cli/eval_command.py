"""`slotnet eval`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

import slotnet
from slotnet.cli.formats import json_lines
from slotnet.cli.options import language_option, method_option, now_option, use_option
from slotnet.cli.terminal import MANY_ITEMS, complain, progress, write_output
from slotnet.support.collecting import collect_seldom
from slotnet.support.model_files import is_model_file

if TYPE_CHECKING:
    from slotnet.evaluation.reading import Decoder

_SHOWN_MISTAKES = 20


@click.command("eval")
@click.argument("domain")
@click.argument("file")
@click.option(
    "--format",
    "-f",
    "output_format",
    type=click.Choice(["table", "json"], case_sensitive=False),
    default="table",
    show_default=True,
)
@click.option(
    "--mistakes",
    metavar="N",
    type=click.IntRange(min=0),
    help=f"Show at most N wrong sentences.  [default: {_SHOWN_MISTAKES} in a table, all in JSON]",
)
@click.option(
    "--beside",
    metavar="OTHER",
    multiple=True,
    help="Compare the totals with those of another domain or model; may be repeated.",
)
@language_option
@use_option
@now_option
@method_option
def eval_command(
    domain: str,
    file: str,
    output_format: str,
    mistakes: int | None,
    beside: tuple[str, ...],
    language: str | None,
    use: str,
    now: str | None,
    method: str | None,
) -> None:
    """Score a domain against labelled sentences.

    FILE holds JSON lines, CoNLL columns or Rasa's nlu.yml, or is a folder with seq.in, seq.out and
    label. A model from `slotnet hvs train` may stand for a domain.
    """
    from slotnet.corpora.reading import Corpus
    from slotnet.evaluation import evaluate

    systems = {name: _load(name, language) for name in (domain, *beside)}
    corpus = Corpus(file)
    reports = {}
    collect_seldom()
    for name, system in systems.items():
        with progress(name, corpus.line_count, corpus.line_count > MANY_ITEMS) as advance:
            examples = corpus.examples(on_read=advance)
            reports[name] = evaluate(system, examples, use=use, now=now, method=method)
    refused = [one for report in reports.values() for one in report.mistakes if one.error]
    for mistake in refused:
        complain(f"{mistake.expected.place}: error: {mistake.error}")
    if output_format == "json":
        results = [
            ({"domain": name} if beside else {}) | reports[name].to_dict() for name in reports
        ]
        write_output(json_lines(one | {"mistakes": one["mistakes"][:mistakes]} for one in results))
    else:
        from slotnet.cli.report import draw_comparison, draw_report

        if beside:
            draw_comparison(reports)
        else:
            draw_report(reports[domain], _SHOWN_MISTAKES if mistakes is None else mistakes)
    if refused:
        raise SystemExit(1)


def _load(name: str, language: str | None) -> slotnet.Parser | Decoder:
    if is_model_file(name):
        from slotnet.learning import hvs

        return hvs.load(name)
    return slotnet.load(name, language=language)
