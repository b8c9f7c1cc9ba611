"""The workbench's commands. They import it late, to keep `slotnet parse` quick to start."""

from __future__ import annotations

import sys
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from slotnet.cli.formats import format_iob, json_lines
from slotnet.cli.terminal import complain, tracked, write_output
from slotnet.cli.workspace import Result, Workspace, text_argument, tool
from slotnet.errors import InputError
from slotnet.formats.iob import tags_of
from slotnet.parser import Parser
from slotnet.support.writing import check_writable, keeping_inputs, write_new

if TYPE_CHECKING:
    from slotnet.results import Parse

Words = tuple[str, ...]
_SAMPLES_AT_ONCE = 1000


@tool("why", text_argument, parses=True)
def why(work: Workspace, text: Words) -> Result:
    """Say why the best parse beat each rival."""
    from slotnet.workbench import why, why_templates

    if work.bench.tables.is_one_sentence:
        return Result(why_templates(work.bench, None, work.text(text), **work.options), "templates")
    return Result(why(work.bench, work.text(text), **work.options), "why")


@tool("why-not", click.argument("name"), text_argument, parses=True)
def why_not(work: Workspace, name: str, text: Words) -> Result:
    """Say why a slot or frame is missing, or a word was skipped.

    NAME is a frame, a slot, a rule, or words of the sentence.
    """
    from slotnet.workbench import why_not, why_templates

    if text and work.has_said(phrase := " ".join([name, *text])) and not work.knows(name):
        name, text = phrase, ()
    if work.bench.tables.is_one_sentence and name in work.bench.frames:
        return Result(why_templates(work.bench, name, work.text(text), **work.options), "templates")
    return Result(why_not(work.bench, name, work.text(text), **work.options), "why_not")


@tool("chart", text_argument, parses=True)
def chart(work: Workspace, text: Words) -> Result:
    """Show every match as a bar under the words."""
    from slotnet.workbench import chart

    return Result(chart(work.bench, work.text(text), **work.options), "chart")


@tool(
    "trace",
    click.argument("rule"),
    text_argument,
    click.option("--word", type=click.IntRange(min=1), metavar="N", help="Start at the Nth word."),
    parses=True,
)
def trace(work: Workspace, rule: str, text: Words, word: int | None) -> Result:
    """Show a rule's steps through a sentence, one by one."""
    from slotnet.workbench import trace

    start = None if word is None else word - 1
    return Result(trace(work.bench, rule, work.text(text), start=start, **work.options), "trace")


@tool("try", click.argument("rule"), text_argument, parses=True)
def try_rule(work: Workspace, rule: str, text: Words) -> Result:
    """Parse with one rule alone."""
    from slotnet.workbench import try_rule, why_not

    parse = try_rule(work.bench, rule, work.text(text), now=work.options.get("now"))
    stuck = [] if parse.frames else why_not(work.bench, rule, parse.text)[-1].attempts
    return Result({"parse": parse, "attempts": stuck}, "tried")


@tool("rule", click.argument("name"))
def rule(work: Workspace, name: str) -> Result:
    """Show a rule or a frame, and what uses it."""
    from slotnet.workbench import show_rule

    return Result(show_rule(work.bench, name), "rules")


@tool("uses", click.argument("word", nargs=-1, required=True))
def uses(work: Workspace, word: Words) -> Result:
    """Find the rules that use a word."""
    from slotnet.workbench import uses

    return Result(uses(work.bench, work.text(word)), "uses")


@tool("check", click.option("--strict", is_flag=True, help="Exit with 1 after a warning too."))
def check(work: Workspace, strict: bool) -> Result:
    """Report every fault in a domain.

    Each is a line, file:line:column: message. The exit status is 1 if any is an error.
    """
    from slotnet.workbench import check

    findings = check(work.domain)
    return Result(findings, "findings", any(strict or one.severity == "error" for one in findings))


@tool(
    "test",
    click.argument("suites", metavar="[SUITE]...", nargs=-1),
    click.option("--accept", is_flag=True, help="Write the new results into the suites."),
    click.option(
        "--junit", metavar="FILE", help="Write a JUnit report, or replace an earlier one."
    ),
)
def test(work: Workspace, suites: Words, accept: bool, junit: str | None) -> Result:
    """Run test suites.

    The default for cafe.yaml is cafe.tests.yaml. The exit status is 1 if a test fails.
    """
    from slotnet import workbench
    from slotnet.workbench.junit import write_junit
    from slotnet.workbench.suites import default_suite

    default = default_suite(work.bench.path)
    if not suites and not default.exists():
        raise InputError(f"no suite at '{default}'; name one, or `save` a sentence in the REPL")
    results = [workbench.run_suite(work.bench.parser, path) for path in suites or (default,)]
    for result in results:
        if accept and result.failures:  # If one suite is refused, none is changed.
            check_writable(Path(result.file), overwrite=True)
    if junit:
        with keeping_inputs(*work.bench.paths, *(result.file for result in results)):
            write_junit(results, Path(junit))
    accepted = sum(map(workbench.accept, results)) if accept else 0
    failures = sum(len(result.failures) for result in results)
    return Result({"suites": results, "accepted": accepted}, "tests", failures > accepted)


def compared(old: Parser, new: Parser, file: str, now: object) -> Result:
    from slotnet.workbench import diff, read_utterances

    with tracked(file, read_utterances(file)) as utterances:
        return Result(diff(old, new, utterances, now=now), "diff")


@tool(
    "coverage",
    click.argument("file"),
    click.option(
        "--top",
        default=20,
        type=click.IntRange(min=0),
        metavar="N",
        show_default=True,
        help="Show N of each kind.",
    ),
)
def coverage(work: Workspace, file: str, top: int) -> Result:
    """Find what the grammar skips in a corpus, with first what would fill a slot.

    FILE has a sentence a line, or is anything that `eval` reads.
    """
    from slotnet.workbench import coverage, read_utterances

    with tracked(file, read_utterances(file)) as utterances:
        return Result(coverage(work.bench, utterances, top=top), "coverage")


@tool(
    "sample",
    click.argument("name", required=False),
    click.option(
        "--count", "-n", default=10, type=click.IntRange(min=0), metavar="N", show_default=True
    ),
    click.option("--seed", default=0, show_default=True),
    click.option(
        "--format",
        "-f",
        "form",
        type=click.Choice(["text", "json", "values", "tags", "iob"], case_sensitive=False),
        help="All but text are labelled for `eval`.  [default: text on a terminal, else json]",
    ),
    prints=True,
)
def sample(work: Workspace, name: str | None, count: int, seed: int, form: str | None) -> None:
    """Make random sentences from a frame or a rule."""
    from slotnet.workbench import sample

    form = form or ("text" if sys.stdout.isatty() else "json")
    parses = sample(work.bench, name, count, seed=seed)
    while batch := list(islice(parses, _SAMPLES_AT_ONCE)):
        if form == "text":
            write_output("".join(f"{parse.text}\n" for parse in batch).encode())
        elif form == "iob":
            write_output(format_iob(batch, ()))
        else:
            write_output(json_lines(_labelled(parse, form) for parse in batch))


def _labelled(parse: Parse, form: str) -> dict[str, object]:
    from slotnet.corpora.wanted import wanted_by
    from slotnet.workbench.bench import FIXED_NOW

    if form == "tags":
        intent = "#".join(frame.name for frame in parse.frames)
        return {"text": parse.text, "intent": intent, "tags": tags_of(parse)}
    labels = (
        {"values": wanted_by(parse)} if form == "values" else {"frames": parse.to_dict()["frames"]}
    )
    return {"text": parse.text, "now": FIXED_NOW.isoformat(), **labels}


@tool(
    "draw",
    click.argument("what", type=click.Choice(["net", "rules", "parse"], case_sensitive=False)),
    click.argument("words", metavar="[RULE or TEXT]", nargs=-1),
    click.option("--out", "-o", metavar="FILE", help="Write to this file."),
    click.option("--overwrite", is_flag=True, help="Replace FILE if it exists."),
    click.option(
        "--format",
        "-f",
        "form",
        type=click.Choice(["svg", "dot", "json"], case_sensitive=False),
        help="[default: by FILE's ending, else dot]",
    ),
    parses=True,
    prints=True,
)
def draw(
    work: Workspace, what: str, words: Words, out: str | None, overwrite: bool, form: str | None
) -> None:
    """Draw a rule's net, the rule graph, or a parse."""
    from slotnet import workbench

    if what == "parse":
        parse = work.bench.parser.parse(work.text(words), **work.options)
        dot = workbench.draw_parse(parse, work.bench)
    elif what == "rules":
        dot = workbench.draw_rules(work.bench, " ".join(words) or None)
    elif words:
        dot = workbench.draw_net(work.bench, " ".join(words))
    else:
        raise InputError("name the rule whose net to draw")
    ending = Path(out or "").suffix.lower()
    if form is None and ending not in ("", ".svg", ".dot", ".gv"):
        raise InputError(f"cannot draw a '{ending}' file; end its name in .svg or .dot")
    form = form or ("svg" if ending == ".svg" else "dot")
    picture = workbench.to_svg(dot) if form == "svg" else dot
    content = json_lines([{"dot": dot}]) if form == "json" else picture.encode()
    if out is None:
        write_output(content)
    else:
        with keeping_inputs(*work.bench.paths):
            write_new(Path(out), content, overwrite)
        complain(f"wrote {out}")


TOOLS = (why, why_not, chart, trace, try_rule, rule, uses, check, test, coverage, sample, draw)
