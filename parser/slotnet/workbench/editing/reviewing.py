"""Keep the findings of the open files and of their domains up to date, the quickest first."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from slotnet.errors import GrammarError, InputError, Place, Source
from slotnet.grammar.files import Files
from slotnet.grammar.rules import Rule
from slotnet.network.compiler import compile_domain
from slotnet.parser import Parser
from slotnet.workbench.bench import with_one_slot
from slotnet.workbench.checking import NO_FRAMES_FILE, Check
from slotnet.workbench.editing.project import Kind, Project
from slotnet.workbench.editing.symbols import Symbol
from slotnet.workbench.findings import Finding, finding_of
from slotnet.workbench.nets import Nets
from slotnet.workbench.sampling import PhraseWalker
from slotnet.workbench.suite_files import cases_of
from slotnet.workbench.suites import Outcome, run_case

Findings = dict[Path, list[Finding] | None]
"""By file. `None` is for one whose turn has not come yet."""
_PHRASES = 8
_FEW_RULES = 200
"""The nets of a domain with no more rules are built too soon for anyone to wait for them."""
_OF_ONE_DOMAIN = ("unused", "unreachable")
"""These kinds are no faults of a file if another domain uses the rule."""


@dataclass
class Review:
    """All that is known about one domain, or one grammar with no frames file."""

    check: Check
    paths: dict[str, Path]
    """The real path of each file that it has read or looked for."""
    walker: PhraseWalker | None
    earlier_ties: list[Finding] | None
    """They stand until the slow search for ties has ended, so that they do not flicker."""
    parser: Parser | None = None
    tests: dict[Path, tuple[str, list[Finding]]] = field(default_factory=dict)
    """For each suite that was run, its text and findings."""

    def phrases(self, symbol: Symbol) -> list[str]:
        domain, walker = self.check.domain, self.walker
        rule = self._rule(symbol.path, symbol.name)
        if not (domain and walker and rule) or rule.parameters or rule.is_condition:
            return []
        if rule not in walker.nets.by_rule:  # It is a terminal, or a library's rule that is unused.
            try:
                alone = with_one_slot(domain, rule)
                walker = PhraseWalker(alone, Nets(alone, [rule]))
            except GrammarError:
                return []
        return walker.phrases(walker.nets.by_rule[rule], _PHRASES)

    def _rule(self, grammar: Path, name: str) -> Rule | None:
        """A rule that `%override` has replaced has its place in another file."""
        has_read = grammar in self.paths.values()
        every = self.check.domain.all_rules if self.check.domain and has_read else []
        rules = [rule for rule in every if rule.name == name and not rule.is_stand_in]
        names = {name for name, path in self.paths.items() if path == grammar}
        return min(rules, key=lambda rule: rule.place.source.name not in names, default=None)

    def covers(self, path: Path) -> bool:
        return path in self.paths.values() or path in self.tests

    def is_current(self, project: Project) -> bool:
        files = Files(unsaved=project.unsaved)
        for name, path in self.paths.items():
            project.disk.watch(path)
            files.exists(Path(name))
        return files.fingerprints == self.check.files.fingerprints


class Reviewer:
    def __init__(self) -> None:
        self.reviews: dict[Path, Review] = {}
        """The latest of each domain, which may be out of date."""
        self._with_nets: dict[Path, Review] = {}
        """The latest that can give phrases, so that they outlast a broken frames file."""

    def knows(self, path: Path) -> bool:
        return any(one.covers(path) for one in self.reviews.values())

    def phrases(self, path: Path, rule: Symbol) -> list[str]:
        """Some phrases of a rule, at best as it is in a domain of the file that mentions it."""
        nearest = sorted(self._with_nets.values(), key=lambda one: not one.covers(path))
        return next(filter(None, (one.phrases(rule) for one in nearest)), [])

    def steps(self, project: Project, is_wanted: Callable[[], bool]) -> Iterator[Findings | None]:
        """After each step, all that is known, or `None` if nothing is new. The last is whole."""
        opened = list(project.unsaved)[::-1]  # The one edited last comes first.
        domains = list(dict.fromkeys(d for path in opened for d in project.domains_of(path)))
        tops = {one.layers[0]: one for one in domains}
        suites = {
            path: domain.layers[0] if domain else None
            for path, domain in project.suites.items()
            if domain in domains or path in opened
        }
        current: dict[Path, Review] = {}
        tested: dict[Path, list[Finding]] = {}

        def known() -> Findings:
            waiting = [path for top in tops.keys() - current for path in tops[top].files]
            unknown: Findings = dict.fromkeys([*waiting, *suites, *filter(project.kind, opened)])
            return unknown | _merged(project, list(current.values())) | tested

        for top in tops:
            current[top] = yield from self._review(project, top, known)
            yield known()
        for path in opened:
            grammar = project.grammar_beside(path) if project.kind(path) is Kind.FORMULAS else path
            is_read = any(grammar in one.paths.values() for one in current.values())
            if project.kind(grammar) is Kind.GRAMMAR and not is_read:
                current[grammar] = yield from self._review(project, grammar, known)
                yield known()
        self.reviews = current.copy()
        self._with_nets = {top: one for top, one in self._with_nets.items() if top in current}
        for path, frames_file in suites.items():
            review = current.get(frames_file) if frames_file else None
            tested[path] = _test(project.source(path), review, is_wanted)
            yield known()
        for review in current.values():
            if review.earlier_ties is not None and review.check.check_ties(is_wanted):
                review.earlier_ties = None
                yield known()
        yield {path: found or [] for path, found in known().items()}

    def _review(
        self, project: Project, top: Path, known: Callable[[], Findings]
    ) -> Generator[Findings | None, None, Review]:
        old = self.reviews.get(top)
        if old and old.is_current(project):
            return old
        check = Check(top, project.unsaved)
        paths = {name: project.disk.real(Path(), name) for name in check.files.fingerprints}
        earlier = [*old.check.findings(), *(old.earlier_ties or ())] if old else []
        if not check.loads and check.domain and len(check.domain.all_rules) > _FEW_RULES:
            # The faults that reading meets need not wait for the nets. Old warnings stand by them.
            kept = [_moved(one, project) for one in earlier if one.severity == "warning"]
            early = _merged(project, [Review(check, paths, None, list(filter(None, kept)))])
            yield known() | {path: found for path, found in early.items() if found}
        else:
            yield None
        check.check_rules()
        for path in paths.values():
            project.disk.watch(path)
        walker = PhraseWalker(check.domain, check.nets) if check.domain and check.nets else None
        ties = [_moved(one, project) for one in earlier if one.kind == "tie"]
        review = Review(check, paths, walker, list(filter(None, ties)))
        # Another thread reads these, so they are replaced and never changed.
        self._with_nets = self._with_nets | ({top: review} if walker else {})
        self.reviews = self.reviews | {top: review}
        return review


def _path_of(place: Place, project: Project) -> Path:
    return project.disk.real(Path(), place.source.name)


def _moved(finding: Finding, project: Project) -> Finding | None:
    """The finding where its line is now, unless that line has changed."""
    place = finding.place
    line = place.source.text.split("\n")[place.line - 1]
    source = Source(place.source.name, project.source(_path_of(place, project)).text)
    lines = source.text.split("\n")
    if line not in lines:
        return None
    return replace(finding, place=place._replace(source=source, line=lines.index(line) + 1))


def _merged(project: Project, reviews: list[Review]) -> dict[Path, list[Finding]]:
    """Each finding once, though several domains may read its file."""
    by_file: dict[Path, list[dict[object, Finding]]] = {}
    for review in reviews:
        own: dict[Path, dict[object, Finding]] = {path: {} for path in review.paths.values()}
        for one in [*review.check.findings(), *(review.earlier_ties or ())]:
            if one.place.source.name == NO_FRAMES_FILE:
                continue
            is_of_use = one.kind in _OF_ONE_DOMAIN
            key = one.place[1:3], "" if is_of_use else one.message
            own.setdefault(_path_of(one.place, project), {})[key] = one
        for path, found in own.items():
            by_file.setdefault(path, []).append(found)
    return {
        path: [
            one
            for key, one in {key: one for own in every for key, one in own.items()}.items()
            if one.kind not in _OF_ONE_DOMAIN or all(key in own for own in every)
        ]
        for path, every in by_file.items()
    }


def _test(source: Source, review: Review | None, is_wanted: Callable[[], bool]) -> list[Finding]:
    path = Path(source.name)
    if review and path in review.tests and review.tests[path][0] == source.text:
        return review.tests[path][1]
    try:
        cases = cases_of(source)
    except GrammarError as fault:
        return [finding_of(fault)]
    if not cases:
        return []
    start = _line_of(cases[0].item.place)
    if review is None:
        advice = "name the suite after its frames file, as cafe.tests.yaml for cafe.yaml"
        return [Finding(start, "note", "not-run", "no domain was found for these tests", advice)]
    try:
        if review.check.domain is None or not review.check.loads:
            raise InputError("their domain has errors")
        review.parser = review.parser or Parser(compile_domain(review.check.domain))
    except (GrammarError, InputError) as error:
        return [Finding(start, "note", "not-run", f"these tests were not run: {error}")]
    outcomes = [run_case(review.parser, case) for case in cases if is_wanted()]
    found = [_finding(one) for one in outcomes if one.status != "passed"]
    if len(outcomes) == len(cases):
        review.tests[path] = source.text, found
    return found


def _line_of(place: Place) -> Place:
    line = place.source.text.split("\n")[place.line - 1]
    return place._replace(width=len(line.rstrip()) - place.column + 1)


def _finding(outcome: Outcome) -> Finding:
    place, found = _line_of(outcome.place), ", ".join(outcome.unexpected)
    if outcome.status == "error":
        return Finding(place, "error", "test", f"this test cannot be run: {found}")
    if outcome.status == "new":
        message = f"this new test gives {found or 'no frames'}"
        return Finding(place, "warning", "new-test", message, "if that is right, run test --accept")
    sides = ("expected", ", ".join(outcome.missing)), ("found", found)
    differences = "; ".join(f"{side} {lines}" for side, lines in sides if lines)
    return Finding(place, "error", "test", f"this test fails: {differences}")
