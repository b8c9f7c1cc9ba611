"""Read the chart's log of one net at one position."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field

from slotnet.chart.layout import CALLED, VISITED
from slotnet.network.tables import WILDCARD, WORD
from slotnet.words.text import ELISION, JOINT
from slotnet.workbench.inspection import Inspector
from slotnet.workbench.nets import Nets


@dataclass(eq=False)
class Run:
    net: int
    start: int
    depth: int
    caller: Run | None
    reach: int
    """The furthest position of it, or of any run that it started."""
    states: dict[int, list[int]] = field(default_factory=lambda: defaultdict(list))
    """By position."""


class Log:
    def __init__(
        self,
        nets: Nets,
        inspector: Inspector,
        net: int,
        start: int,
        waived: tuple[int, int] | None = None,
    ) -> None:
        self._nets = nets
        (first, *self.entries), ends = inspector.trace(net, start, waived)
        self.ends = sorted(end for end in ends if end > start)
        self.top = Run(net, start, 0, None, start)
        self.runs = {first[-1]: self.top}
        for kind, number, position, *rest in self.entries:
            run = self.runs[number]
            run.reach = max(run.reach, position)
            if kind == CALLED:
                self.runs.setdefault(rest[1], Run(rest[0], position, run.depth + 1, run, position))
            elif kind == VISITED:
                run.states[position].append(rest[0])
        for run in reversed(self.runs.values()):
            if run.caller:
                run.caller.reach = max(run.caller.reach, run.reach)

    def symbols(self, run: Run, position: int) -> list[int]:
        """Those that the run itself could read there."""
        arcs = (arc for state in run.states.get(position, []) for arc in self._nets.arcs(state))
        return list(dict.fromkeys(label for kind, label, _ in arcs if kind == WORD))

    def expected_words(self, run: Run, position: int) -> list[str]:
        arcs = (arc for state in run.states.get(position, []) for arc in self._nets.arcs(state))
        wild = ["(any word)"] if any(kind == WILDCARD for kind, _, _ in arcs) else []
        symbols = self.symbols(run, position)
        words = {*map(self._nets.word, symbols)} - {"", JOINT, ELISION}
        is_listed = not self._nets.live_symbols.isdisjoint(symbols)
        return wild + (sorted(words) or ["(an entry that is set at run time)"] * is_listed)
