"""Propose additions to a domain, from labelled sentences that it gets wrong."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from slotnet.evaluation import Example
from slotnet.learning.common_rules import NO_LANGUAGE
from slotnet.learning.hvs import align_sentences
from slotnet.learning.hvs.training import Progress
from slotnet.learning.nested import align_values
from slotnet.learning.patches import Patch
from slotnet.learning.sentences import Misfit, read_sentences
from slotnet.learning.targets import words_of
from slotnet.learning.trials import Addition, Trials, edited
from slotnet.workbench.bench import Bench

_GAPS_FOR_EACH_ADDITION = 2


@dataclass
class Suggestions:
    frames_file: Path
    additions: list[Addition] = field(default_factory=list)
    """Each was tried on top of those before it that pay."""
    wrong_before: int = 0
    wrong_after: int = 0
    """How many of the sentences are wrong: now, and with all the additions that pay."""
    misfits: list[Misfit] = field(default_factory=list)
    _trials: Trials | None = field(default=None, repr=False, compare=False)

    def wrong_with(self, additions: Iterable[Addition]) -> int:
        """How many of the sentences are wrong with just these additions."""
        changes = [change for one in additions for change in one.changes]
        return self._trials.count_wrong(changes) if self._trials and changes else self.wrong_before

    def patch(self, additions: Iterable[Addition] | None = None) -> Patch:
        """Of these additions; by default, of those that pay."""
        chosen = [one for one in self.additions if one.pays] if additions is None else additions
        changes = [change for one in chosen for change in one.changes]
        return Patch(edited(self.frames_file, changes).texts if changes else {})


def suggest(
    domain: str | os.PathLike[str],
    examples: Iterable[Example],
    *,
    most: int = 30,
    on_progress: Progress | None = None,
) -> Suggestions:
    """Up to `most` additions, for the commonest mistakes first. No file is changed."""
    bench, examples = Bench(domain), list(examples)
    result = Suggestions(bench.path)
    sentences = read_sentences(examples, bench.domain.hesitations, result.misfits)
    if valued := [one for one in sentences if one.example.values is not None]:
        align_values(valued, bench.domain.language, result.misfits, words_of(bench.domain))
    others = (one for one in sentences if one.example.values is None)
    if unaligned := [one for one in others if not one.example.is_aligned]:
        align_sentences(unaligned, NO_LANGUAGE, result.misfits, None)
    trials = result._trials = Trials(bench, examples, sentences)
    result.wrong_before = trials.count_wrong()
    gaps = trials.gaps()[: _GAPS_FOR_EACH_ADDITION * most + 20]
    for done, gap in enumerate(gaps, start=1):
        if len(result.additions) < most and (addition := trials.best_for(gap)):
            result.additions.append(addition)
        if on_progress:
            on_progress(done, len(gaps))
    result.wrong_after = trials.count_wrong()
    return result
