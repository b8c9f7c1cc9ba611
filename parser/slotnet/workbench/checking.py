"""Find all the faults of a domain in one run."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from slotnet.errors import GrammarError, Source
from slotnet.grammar.domain import Domain
from slotnet.grammar.faults import Faults
from slotnet.grammar.files import Files
from slotnet.loading import read_domain
from slotnet.support.bundled import find_domain
from slotnet.support.collecting import no_collection
from slotnet.workbench import frame_checks, net_checks, rule_checks
from slotnet.workbench.findings import Finding, finding_of
from slotnet.workbench.nets import Nets
from slotnet.workbench.sources import own_rules

NO_FRAMES_FILE = "<no frames file>"


def check(domain: str | os.PathLike[str]) -> list[Finding]:
    """The faults, in file order. Raises `InputError` only if the frames file cannot be opened."""
    run = Check(find_domain(os.fspath(domain)))
    run.check_rules()
    run.check_ties()
    return run.findings()


def errors_of(frames_file: Path) -> list[Finding]:
    """Only those that keep the domain from loading, which is quicker."""
    run = Check(frames_file)
    run.build()
    return run.findings()


class Check:
    """One run of the checks, in steps, so that an editor can show what the quick ones find."""

    def __init__(self, path: Path, unsaved: Mapping[Path, str] | None = None) -> None:
        """Read a frames file; or a .lark file alone, whose rules then need not be used."""
        self._faults = Faults(reads_on=True)
        self._found: list[Finding] = []
        self._has_frames = path.suffix.lower() != ".lark"
        self.files = Files(self._faults, unsaved)
        self.domain: Domain | None = None
        self.nets: Nets | None = None
        """Each is `None` until it has been made, which a fault may prevent."""
        with self._step():
            frames = self.files.read(path) if self._has_frames else _frames_for(path)
            self.domain = read_domain(frames, path, self.files)

    @property
    def loads(self) -> bool:
        """Whether nothing has been found that keeps the domain from loading."""
        return not self._faults.found

    def findings(self) -> list[Finding]:
        """What the steps so far have found, in file order."""
        broken = {fault.place for fault in self._faults.found}
        found = [one for one in self._found if one.place not in broken]
        found += map(finding_of, self._faults.found)
        return sorted(
            dict.fromkeys(found), key=lambda one: (one.place.source.name, *one.place[1:3])
        )

    def build(self) -> None:
        """Look only for the faults that compiling meets."""
        if self.domain is not None:
            with self._step():
                self.nets = Nets(self.domain, faults=self._faults)

    def check_rules(self) -> None:
        """Run every check but that for ties."""
        if self.domain is not None:
            with self._step():
                self._found.extend(self._analyse(self.domain))

    def check_ties(self, is_wanted: Callable[[], bool] = lambda: True) -> bool:
        """This step takes longest, so it is given up once it is not wanted. Says if it was done."""
        ties: list[Finding] = []
        if self.nets is not None:
            with self._step():
                ties.extend(net_checks.ties(self.nets, is_wanted))
        is_done = is_wanted()
        self._found += ties if is_done else []
        return is_done

    @contextmanager
    def _step(self) -> Iterator[None]:
        try:
            with no_collection():
                yield
        except GrammarError as last:
            self._faults.found.append(last)

    def _analyse(self, domain: Domain) -> Iterator[Finding]:
        rules = own_rules(domain)
        if self._has_frames and not self._faults.has_lost_rules:
            yield from rule_checks.unused_rules(domain, rules)
            yield from rule_checks.idle_frames(domain)
            yield from frame_checks.hidden_frames(domain)
            yield from frame_checks.bare_starters(domain)
        yield from rule_checks.duplicates(domain, rules)
        yield from rule_checks.impossible_literals(domain, rules)
        whole = [rule for rule in rules if not (rule.parameters or rule.is_terminal)]
        self.nets = Nets(domain, whole, self._faults)
        yield from net_checks.endless_and_empty(self.nets)
        if self.loads:
            yield from frame_checks.never_told(domain, self.nets.tables)


def _frames_for(grammar: Path) -> Source:
    name = json.dumps(grammar.name, ensure_ascii=False)
    return Source(NO_FRAMES_FILE, f"{{grammar: {name}, frames: {{none: {{}}}}}}")
