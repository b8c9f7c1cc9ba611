"""Clocks, inputs and tables for the benchmarks."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import slotnet
from slotnet.phoenix.importing import import_phoenix

SLOTNET = str(Path(sys.executable).with_name("slotnet"))

# A child's peak memory starts from its parent's, so a small process starts the one measured.
_LAUNCHER = """
import os, sys, time
start = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, fd, os.devnull, os.O_WRONLY, 0) for fd in (1, 2)]
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, use = os.wait4(child, 0)
wall = time.perf_counter() - start
print(os.waitstatus_to_exitcode(status), use.ru_utime + use.ru_stime, wall, use.ru_maxrss)
"""


class Usage(NamedTuple):
    cpu: float
    wall: float
    peak_mib: float


@dataclass
class Setting:
    data: Path
    original: Path | None
    scratch: Path
    speedups: dict[str, float] = field(default_factory=dict)

    def records(self, name: str) -> list[dict]:
        lines = (self.data / name).read_text(encoding="utf-8").splitlines()
        return [json.loads(line) for line in lines]

    def atis_sentences(self) -> list[str]:
        return [record["text"] for record in self.records("data/atis/dev.jsonl")]

    def imported(self, name: str) -> Path:
        """The domain made from one of the Phoenix grammars."""
        out = self.scratch / "imported" / name
        if not out.exists():
            import_phoenix(self.data / "phoenix" / name, out)
            slotnet.load(out)
        return out

    def write(self, name: str, text: str) -> Path:
        (self.scratch / name).write_text(text, encoding="utf-8")
        return self.scratch / name

    def write_lines(self, lines: list[str], count: int, name: str = "input.txt") -> Path:
        """A file of `count` lines, going round the given ones."""
        with (self.scratch / name).open("w", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in islice(cycle(lines), count))
        return self.scratch / name


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def best_of(rounds: int, *timers: Callable[[], float]) -> list[float]:
    """The least time of each timer. They take turns, so that noise falls on all alike."""
    turns = [[timer() for timer in timers] for _ in range(rounds)]
    return [min(times) for times in zip(*turns, strict=True)]


def read_values(parser: slotnet.Parser, texts: Iterable[str]) -> None:
    """Parse each text, and read the names and values of its frames and slots."""
    for text in texts:
        for frame in parser.parse(text).frames:
            frame.name  # noqa: B018
            for slot in frame.slots:
                slot.name  # noqa: B018
                slot.value  # noqa: B018


def parsing(parser: slotnet.Parser, texts: list[str]) -> Callable[[], float]:
    """A timer for `read_values`, in seconds for each text."""
    return lambda: cpu_seconds(lambda: read_values(parser, texts)) / len(texts)


def run(command: list, stdin: Path | None = None, cwd: Path | None = None, ok=(0,)) -> Usage:
    """Run a program, and throw its output away."""
    with (stdin or Path("/dev/null")).open("rb") as source:
        launcher = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
        status, cpu, wall, peak_kib = subprocess.check_output(
            launcher, stdin=source, cwd=cwd
        ).split()
    if int(status) not in ok:
        raise SystemExit(f"{command} ended with status {int(status)}")
    return Usage(float(cpu), float(wall), int(peak_kib) / 1024)


def header(*headings: str) -> None:
    row(*headings)
    print("|---" * len(headings) + "|")


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def rate(seconds_each: float) -> str:
    return f"{float(f'{1 / seconds_each:.3g}'):,.0f}"
