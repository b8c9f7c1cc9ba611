"""Run test suites, accept their new results, and add to them."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from slotnet.errors import GrammarError, InputError, Place, Source
from slotnet.grammar.files import Files
from slotnet.parser import Parser
from slotnet.results import Parse
from slotnet.workbench.bench import FIXED_NOW
from slotnet.workbench.outlines import Outline, differences, outline
from slotnet.workbench.suite_files import Case, cases_of, new_case, read_suite, rewrite, with_frames

SUFFIX = ".tests.yaml"


@dataclass
class Outcome:
    place: Place
    text: str
    status: str
    """One of "passed", "failed", "new" for one with no frames yet, or "error"."""
    missing: list[str]
    unexpected: list[str]
    case: Case = field(repr=False)
    actual: Outline = field(repr=False)


@dataclass
class SuiteResult:
    file: str
    outcomes: list[Outcome]
    source: Source = field(repr=False)

    @property
    def failures(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.status != "passed"]


def default_suite(frames_file: Path) -> Path:
    return frames_file.with_suffix(SUFFIX)


def run_suite(parser: Parser, path: str | os.PathLike[str]) -> SuiteResult:
    source, cases = read_suite(Path(path))
    if not cases:
        raise InputError(f"'{path}' holds no tests; add one, such as - text: to reno")
    return SuiteResult(source.name, [run_case(parser, case) for case in cases], source)


def _parse(parser: Parser, record: dict[str, Any], only: list[str] | None) -> Parse:
    try:
        return next(parser.parse_many([record], frames=only, now=FIXED_NOW))
    except InputError as error:
        return parser.refusal(record.get("text", ""), str(error))


def run_case(parser: Parser, case: Case) -> Outcome:
    parse = _parse(parser, case.record, case.only)
    actual = outline(parse)
    missing, unexpected = differences(case.expected or [], actual)
    status = "new" if case.expected is None else "failed" if missing or unexpected else "passed"
    if parse.error:
        status, missing, unexpected = "error", [], [parse.error]
    return Outcome(case.item.place, parse.text, status, missing, unexpected, case, actual)


def accept(result: SuiteResult) -> int:
    """Write the actual frames into the tests that failed or are new. Returns how many."""
    changes = [(one.case, one.actual) for one in result.failures if one.status != "error"]
    if changes:
        path = Path(result.file)
        if Files().read(path).text != result.source.text:
            raise InputError(f"'{path}' has changed since it was run; run it again")
        wanted = [
            one.case.expected if one.status == "error" else one.actual for one in result.outcomes
        ]
        _write_checked(path, with_frames(result.source, changes), wanted)
    return len(changes)


def save_test(parser: Parser, path: str | os.PathLike[str], record: dict[str, Any]) -> Outcome:
    """Add a test with its present result, unless the suite has it already.

    `record` has a `text` or an `nbest` of pairs, and perhaps `expect`, `only` and `now`.
    """
    path = Path(path)
    source, cases = read_suite(path) if path.exists() else (Source(str(path), ""), [])
    given = {key: value for key, value in record.items() if key != "only"}
    parse = _parse(parser, given, record.get("only"))
    if parse.error:
        raise InputError(parse.error)
    for case in cases:
        if (case.record, case.only) == (given, record.get("only")):
            outcome = run_case(parser, case)
            if outcome.status != "passed":
                advice = "if the new result is right, run the tests with --accept"
                raise InputError(f"the test at {outcome.place} expects otherwise; {advice}")
            return outcome
    wanted = [*(case.expected for case in cases), outline(parse)]
    before = source.text if cases else re.sub(r"(?m)^\[ *\]", "", source.text)
    text = (before.rstrip("\n") + "\n\n").lstrip("\n") + new_case(record, outline(parse))
    return run_case(parser, _write_checked(path, text, wanted)[-1])


def _write_checked(path: Path, text: str, wanted: list[Outline | None]) -> list[Case]:
    """An unusual layout, such as one with YAML's aliases, may not take an edit."""
    try:
        cases = cases_of(Source(str(path), text))
    except GrammarError:
        cases = []
    if [case.expected for case in cases] != wanted:
        raise InputError(f"cannot edit '{path}' safely, so it is unchanged; edit it by hand")
    rewrite(path, text)
    return cases
