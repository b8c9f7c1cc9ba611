"""Run test suites, accept their new results, and add to them."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from slotnet.corpora.wanted import wanted_by
from slotnet.errors import GrammarError, InputError, Place, Source
from slotnet.grammar.files import Files
from slotnet.parser import Parser
from slotnet.results import Parse
from slotnet.workbench.bench import FIXED_NOW
from slotnet.workbench.outlines import Outline, Texts, as_texts, differences, outline
from slotnet.workbench.suite_files import (
    Case,
    cases_of,
    new_case,
    read_suite,
    rewrite,
    with_results,
)

SUFFIX = ".tests.yaml"
_Results = tuple[Outline | None, Texts | None]


@dataclass
class Outcome:
    place: Place
    text: str
    status: str
    """One of "passed", "failed", "new" for one with no frames yet, or "error"."""
    missing: list[str]
    unexpected: list[str]
    case: Case = field(repr=False)
    accepted: Case = field(repr=False)
    """The test as `accept` would leave it."""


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
    said = {key: value for key, value in record.items() if key != "lists"}
    try:
        filled = parser.with_lists(record["lists"]) if "lists" in record else parser
        return next(filled.parse_many([said], frames=only, now=FIXED_NOW))
    except InputError as error:
        return parser.refusal(record.get("text", ""), str(error))


def run_case(parser: Parser, case: Case) -> Outcome:
    parse = _parse(parser, case.record, case.only)
    if parse.error:
        return Outcome(case.item.place, parse.text, "error", [], [parse.error], case, case)
    is_new, accepted = case.expected is None and case.values is None, case
    missing: list[str] = []
    unexpected: list[str] = []
    if is_new or case.expected is not None:
        missing, unexpected = differences(case.expected or [], outline(parse, case.expected))
        if is_new or missing or unexpected:
            accepted = replace(case, expected=outline(parse))
    if case.values is not None:
        values = as_texts(wanted_by(parse))
        accepted = replace(accepted, values=values)
        lacking, extra = differences([("", case.values)], [("", values)])
        missing += [line for line in lacking if line not in missing]
        unexpected += [line for line in extra if line not in unexpected]
    status = "new" if is_new else "failed" if missing or unexpected else "passed"
    return Outcome(case.item.place, parse.text, status, missing, unexpected, case, accepted)


def accept(result: SuiteResult) -> int:
    """Write the actual results into the tests that failed or are new. Returns how many."""
    changes = [(one.case, one.accepted) for one in result.failures if one.status != "error"]
    if changes:
        path = Path(result.file)
        if Files().read(path).text != result.source.text:
            raise InputError(f"'{path}' has changed since it was run; run it again")
        wanted = [_results(one.accepted) for one in result.outcomes]
        _write_checked(path, with_results(result.source, changes), wanted)
    return len(changes)


def save_test(parser: Parser, path: str | os.PathLike[str], record: dict[str, Any]) -> Outcome:
    """Add a test with its present result, unless the suite has it already.

    `record` has a `text` or an `nbest` of pairs, and perhaps `expect`, `only`, `now` and `lists`.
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
    wanted = [*map(_results, cases), (outline(parse), None)]
    before = source.text if cases else re.sub(r"(?m)^\[ *\]", "", source.text)
    text = (before.rstrip("\n") + "\n\n").lstrip("\n") + new_case(record, outline(parse))
    return run_case(parser, _write_checked(path, text, wanted)[-1])


def _results(case: Case) -> _Results:
    return case.expected, case.values


def _write_checked(path: Path, text: str, wanted: list[_Results]) -> list[Case]:
    """An unusual layout, such as one with YAML's aliases, may not take an edit."""
    try:
        cases = cases_of(Source(str(path), text))
    except GrammarError:
        cases = []
    if list(map(_results, cases)) != wanted:
        raise InputError(f"cannot edit '{path}' safely, so it is unchanged; edit it by hand")
    rewrite(path, text)
    return cases
