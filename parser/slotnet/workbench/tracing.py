"""A net's steps through an utterance, one by one."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from slotnet.chart.layout import CALLED, MATCHED, TESTED
from slotnet.errors import InputError, LimitError
from slotnet.grammar.lark_writer import written
from slotnet.workbench.bench import Bench
from slotnet.workbench.inspection import Inspector
from slotnet.workbench.nets import Nets
from slotnet.workbench.runs import Log, Run
from slotnet.workbench.spans import Sentence

MOST_STARTS = 200
MOST_STEPS = 2000
_SHOWN_WORDS = 6


@dataclass(frozen=True)
class Step:
    depth: int
    rule: str
    action: str
    """One of "enters", "reads", "skips", "holds", "fails", "matches", "recalls" or "stops"."""
    word: int
    """The index of the word that it is at."""
    detail: str


def trace(
    bench: Bench, name: str, text: str, *, start: int | None = None, **options: Any
) -> list[Step]:
    """From the word with the index `start`, or from each at which the rule reads something.

    A call that reads nothing is not shown, except among what was expected.
    """
    rule = bench.rule(name)
    nets = bench.nets_with(rule)
    inspector = Inspector(nets.parser)
    inspector.read(text, **options)
    sentence = Sentence(text, inspector.words())
    count = len(sentence.words)
    if start is not None and not 0 <= start < count:
        raise InputError(f"the sentence has {count} words")
    steps = []
    for position in range(min(count, MOST_STARTS)) if start is None else [start]:
        log = Log(nets, inspector, nets.by_rule[rule], position)
        if start is not None or log.top.reach > position:
            steps += _Teller(nets, sentence, log, dict(inspector.fillers())).steps()
        if len(steps) > MOST_STEPS:
            advice = "say less, or start at one word"
            raise LimitError(f"the trace has more than {MOST_STEPS:,} steps to show; {advice}")
    return steps


class _Teller:
    def __init__(self, nets: Nets, sentence: Sentence, log: Log, fillers: dict[int, int]) -> None:
        self._nets = nets
        self._sentence = sentence
        self._log = log
        self._fillers = fillers
        self._steps: dict[tuple[int, Step], None] = {}
        self._open: list[Run] = []
        self._ends: dict[int, set[int]] = {id(run): set() for run in log.runs.values()}
        self._idle_calls: dict[tuple[int, int], list[str]] = {}

    def steps(self) -> list[Step]:
        self._enter(self._log.top)
        for kind, number, position, *rest in self._log.entries:
            run = self._log.runs[number]
            if run.reach > run.start or run is self._log.top:
                while len(self._open) > 1 and self._open[-1].depth > run.depth:
                    self._leave()
                self._tell(kind, run, position, rest)
            elif kind == TESTED and not rest[1] and run.caller and run.caller in self._open:
                self._add(run.caller, "fails", position, self._condition(rest[0], position))
        while self._open:
            self._leave()
        return [step for _, step in self._steps]

    def _tell(self, kind: int, run: Run, position: int, rest: list[int]) -> None:
        if kind == CALLED:
            self._call(run, position, self._log.runs[rest[1]])
        elif kind == MATCHED:
            self._ends[id(run)].add(position)
            if position > run.start:
                self._add(
                    run, "matches", position, str(self._sentence.between(run.start, position))
                )
        elif kind == TESTED:
            action = "holds" if rest[1] else "fails"
            self._add(run, action, position, self._condition(rest[0], position))
        elif position < len(self._sentence.words):
            symbols = {label for _, label, _ in self._nets.arcs(rest[0])}
            if (
                self._sentence.words[position].symbols
                & symbols
                & set(self._log.symbols(run, position))
            ):
                self._add(run, "reads", position, self._sentence.at(position))
            elif position > run.start and position in self._fillers:
                skipped = self._sentence.between(position, self._fillers[position])
                self._add(run, "skips", position, str(skipped))

    def _call(self, run: Run, position: int, callee: Run) -> None:
        name = self._nets.name(callee.net)
        if callee.reach == callee.start:
            self._idle_calls.setdefault((id(run), position), []).append(name)
        elif callee.caller is run and not self._ends[id(callee)] and callee not in self._open:
            self._enter(callee)
        else:
            ends = sorted(end for end in self._ends[id(callee)] if end > position)
            found = ", ".join(str(self._sentence.between(position, end)) for end in ends)
            self._add(run, "recalls", position, f"{name}: {found or 'no match so far'}")

    def _enter(self, run: Run) -> None:
        self._open.append(run)
        self._add(run, "enters", run.start, f"at {self._sentence.at(run.start)}")

    def _leave(self) -> None:
        run = self._open.pop()
        position = max(run.states, default=run.start)
        expected = [
            *dict.fromkeys(self._idle_calls.get((id(run), position), [])),
            *(f'"{word}"' for word in self._log.expected_words(run, position)),
        ]
        if expected and run.reach == position and position not in self._ends[id(run)]:
            more = [f"{len(expected) - _SHOWN_WORDS:,} more"] * (len(expected) > _SHOWN_WORDS)
            wanted = ", ".join(expected[:_SHOWN_WORDS] + more)
            self._add(
                run, "stops", position, f"at {self._sentence.at(position)}, expecting {wanted}"
            )

    def _condition(self, condition: int, position: int) -> str:
        reference = self._nets.builder.condition_references[condition]
        return f"{written(reference)} at {self._sentence.at(position)}"

    def _add(self, run: Run, action: str, position: int, detail: str) -> None:
        self._steps[
            id(run), Step(run.depth, self._nets.name(run.net), action, position, detail)
        ] = None
