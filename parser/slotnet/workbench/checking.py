"""Find all the faults of a domain in one run."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from slotnet.errors import GrammarError
from slotnet.grammar.domain import Domain
from slotnet.grammar.faults import Faults
from slotnet.grammar.files import Files
from slotnet.loading import read_domain
from slotnet.support.bundled import find_domain
from slotnet.workbench import frame_checks, net_checks, rule_checks
from slotnet.workbench.findings import Finding
from slotnet.workbench.nets import Nets
from slotnet.workbench.sources import own_rules


def check(domain: str | os.PathLike[str]) -> list[Finding]:
    """The faults, in file order. Raises `InputError` only if the frames file cannot be opened."""
    return _findings(find_domain(os.fspath(domain)), _analyse)


def errors_of(frames_file: Path) -> list[Finding]:
    """Only those that keep the domain from loading, which is quicker."""

    def build(domain: Domain, faults: Faults) -> list[Finding]:
        Nets(domain, faults=faults)
        return []

    return _findings(frames_file, build)


def _findings(path: Path, analyse: Callable[[Domain, Faults], Iterable[Finding]]) -> list[Finding]:
    faults = Faults(reads_on=True)
    files = Files(faults)
    found: list[Finding] = []
    try:
        found.extend(analyse(read_domain(files.read(path), path, files), faults))
    except GrammarError as last:
        faults.found.append(last)
    broken = {fault.place for fault in faults.found}
    found = [one for one in found if one.place not in broken]
    for fault in faults.found:
        kind = "undefined" if "no rule named" in fault.message else "invalid"
        found.append(Finding(fault.place, "error", kind, fault.message, fault.suggestion))
    return sorted(dict.fromkeys(found), key=lambda one: (one.place.source.name, *one.place[1:3]))


def _analyse(domain: Domain, faults: Faults) -> Iterator[Finding]:
    rules = own_rules(domain)
    if not faults.has_lost_rules:
        yield from rule_checks.unused_rules(domain, rules)
        yield from rule_checks.idle_frames(domain)
        yield from frame_checks.hidden_frames(domain)
    yield from rule_checks.duplicates(domain, rules)
    yield from rule_checks.impossible_literals(domain, rules)
    whole = [rule for rule in rules if not (rule.parameters or rule.is_terminal)]
    nets = Nets(domain, whole, faults)
    yield from net_checks.endless_and_empty(nets)
    if not faults.found:
        yield from frame_checks.never_told(domain, nets.tables)
    yield from net_checks.ties(nets)
