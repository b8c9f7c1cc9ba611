"""`slotnet learn` and `slotnet suggest`."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from slotnet.cli.formats import json_lines
from slotnet.cli.options import language_option
from slotnet.cli.terminal import complain, printable, write_output
from slotnet.cli.training import corpus_language_option, shown_progress
from slotnet.cli.workspace import format_option
from slotnet.corpora.reading import read_corpus
from slotnet.loading import in_language
from slotnet.support.writing import keeping_inputs

if TYPE_CHECKING:
    from slotnet.corpora.examples import Example
    from slotnet.learning import Addition

_SHOWN_SENTENCES = 5


@contextmanager
def usable_examples(file: str) -> Iterator[list[Example]]:
    """Every bad line is reported and left out. The command then does its work, and fails."""
    faults = []

    def report(fault: str) -> None:
        faults.append(fault)
        place, _, message = fault.partition(": ")
        complain(f"{place}: error: {message}")

    yield read_corpus(file, report)
    if faults:
        complain(f"slotnet: error: bad lines were left out: {len(faults):,}")
        sys.exit(1)


def report_misfits(misfits: Sequence[object]) -> None:
    for misfit in misfits:
        complain(str(misfit))


@click.command("learn")
@click.argument("file")
@click.option("--out", "-o", metavar="OUT", required=True, help="The folder to write.")
@corpus_language_option
@click.option("--overwrite", is_flag=True, help="Replace files of the same names in OUT.")
def learn_command(file: str, out: str, language: str, overwrite: bool) -> None:
    """Write a first domain from labelled sentences.

    FILE is anything that eval reads. OUT gets frames.yaml, grammars, word lists and a test suite.
    """
    from slotnet.cli.showing.page import counted
    from slotnet.learning.drafting import check_folder, learn

    check_folder(Path(out), overwrite)
    with keeping_inputs(), usable_examples(file) as examples:
        with shown_progress(file) as update:
            draft = learn(examples, language=language.lower(), on_progress=update)
        report_misfits(draft.misfits)
        frames_file, report = draft.save(out, overwrite=overwrite), draft.report
        frames = counted(len(draft.parser.frame_names), "frame")
        right = report.sentences - len(report.mistakes)
        complain(f"wrote {frames_file}, with {frames}")
        complain(f"it gets {right:,} of the {counted(report.sentences, 'example')} wholly right")


def _numbers(context: click.Context, option: click.Parameter, given: str | None) -> list[int]:
    try:
        return sorted({int(one) for one in (given or "").replace(",", " ").split()})
    except ValueError:
        raise click.BadParameter("give the numbers of additions, such as 1,3") from None


@click.command("suggest")
@click.argument("domain")
@click.argument("file")
@click.option(
    "--most",
    metavar="N",
    type=click.IntRange(min=1),
    default=30,
    show_default=True,
    help="Propose at most N additions.",
)
@click.option(
    "--only",
    metavar="N,N",
    callback=_numbers,
    help="Take just these additions.  [default: all that do more good than harm]",
)
@click.option("--apply", "applies", is_flag=True, help="Make the changes in the diff.")
@click.option(
    "--confusions",
    metavar="OUT",
    help="In place of a diff, write a table of what the recogniser mishears. Each line of FILE"
    " needs a transcript as 'text', and an 'nbest'.",
)
@click.option("--overwrite", is_flag=True, help="Replace that table if it exists.")
@language_option
@format_option
def suggest_command(
    domain: str,
    file: str,
    most: int,
    only: list[int],
    applies: bool,
    confusions: str | None,
    overwrite: bool,
    language: str | None,
    output_format: str,
) -> None:
    """Propose additions to a domain, as a diff.

    FILE has labelled sentences, as for eval. Each addition is listed with those that it makes
    wholly right (fixes) or no longer so (breaks), and the wrong ones that it improves or worsens.
    Nothing is changed without --apply.
    """
    if confusions is not None:
        from slotnet.cli.confusions import write_confusions

        if only or applies:
            raise click.UsageError("--only and --apply are for a diff, not for --confusions")
        write_confusions(domain, language, file, confusions, overwrite)
        return
    from slotnet.learning import suggest

    with usable_examples(file) as examples:
        with shown_progress(file) as update:
            found = suggest(in_language(domain, language), examples, most=most, on_progress=update)
        report_misfits(found.misfits)
        numbered = dict(enumerate(found.additions, start=1))
        if unknown := set(only) - set(numbered):
            raise click.UsageError(f"there is no addition {min(unknown)}")
        taken = only or [number for number, one in numbered.items() if one.pays]
        chosen = [numbered[number] for number in taken]
        patch = found.patch(chosen)
        wrong_after = found.wrong_with(chosen) if only else found.wrong_after
        if output_format == "json":
            counts = {"wrong_before": found.wrong_before, "wrong_after": wrong_after}
            additions = [one.to_dict() for one in found.additions]
            write_output(json_lines([{**counts, "additions": additions, "diff": patch.diff()}]))
        else:
            notes = [line for n, one in numbered.items() for line in _notes(n, one, n in taken)]
            text = "".join(f"# {printable(' '.join(note.splitlines()))}\n" for note in notes)
            write_output((text + patch.diff()).encode(errors="replace"))
        after = f"; with the diff, {wrong_after:,}" if taken else ""
        complain(f"wrong sentences: {found.wrong_before:,}{after}")
        if any(one.is_aligned for one in examples) and _has_new_values(chosen):
            complain("note: tags give no values, so check whether a new entry is only a synonym")
        if len(numbered) == most:
            complain(f"stopped at {most:,} additions; --most sets how many")
        if applies and taken:
            patch.apply()
            complain(f"wrote {', '.join(map(str, patch.files))}")
        elif taken:
            complain("nothing was changed; to make these changes, add --apply")
        elif found.wrong_before:
            complain("no addition does more good than harm; the REPL's `why not` shows the causes")


def _has_new_values(additions: list[Addition]) -> bool:
    from slotnet.learning.targets import ENTRY

    return any(change.kind == ENTRY for one in additions for change in one.changes)


def _notes(number: int, addition: Addition, is_taken: bool) -> Iterator[str]:
    effects = addition.effects()
    shown = [verb for verb in effects if effects[verb] or verb in ("fixes", "breaks")]
    counts = ", ".join(f"{verb} {len(effects[verb]):,}" for verb in shown)
    yield f"{number}. {addition}: {counts}{'' if is_taken else ' (not in the diff)'}"
    for verb, examples in effects.items():
        for example in examples[:_SHOWN_SENTENCES]:
            yield f"   {verb} {example.place}: {example.text}"
        if len(examples) > _SHOWN_SENTENCES:
            yield f"   {verb} {len(examples) - _SHOWN_SENTENCES:,} more; --format json lists all"
