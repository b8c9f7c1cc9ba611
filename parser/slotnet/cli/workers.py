"""Run a job in several processes. Each prints its own batches, in turn, to keep their order."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator, Iterable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from ctypes import c_longlong
from multiprocessing.synchronize import Condition
from queue import Queue
from threading import Thread
from typing import NamedTuple

from slotnet.cli.job import Job, Outcome
from slotnet.cli.lines import Batch
from slotnet.cli.terminal import write_output
from slotnet.errors import SlotnetError
from slotnet.support.collecting import collect_seldom

_BATCHES_AHEAD = 4
"""For each worker. Reading waits beyond that, which keeps memory constant."""
_MOST_ON_WINDOWS = 61
"""A pool cannot wait on more processes there."""


class _Worker(NamedTuple):
    job: Job
    turn: c_longlong
    """The number of the batch to print next."""
    turn_changed: Condition


_worker: _Worker


def run_in_parallel(
    job: Job, batches: Iterable[Batch], jobs: int
) -> Generator[Outcome, None, None]:
    """Print each batch as soon as it is ready, and give its outcome with no output left in it."""
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_ON_WINDOWS)
    started: Queue[Future[Outcome] | Exception | None] = Queue(_BATCHES_AHEAD * jobs)
    worker = _Worker(job, multiprocessing.RawValue(c_longlong, 0), multiprocessing.Condition())
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(worker,))

    def hand_out() -> None:  # In a thread, since the next batch may be slow to come.
        try:
            for number, batch in enumerate(batches):
                started.put(pool.submit(_run, number, batch))
            started.put(None)
        except Exception as error:
            started.put(error)

    try:
        pool.submit(int).result()  # Workers must be forked before the reading thread runs.
        Thread(target=hand_out, daemon=True).start()
        while (next_in_order := started.get()) is not None:
            if isinstance(next_in_order, Exception):
                raise next_in_order
            yield next_in_order.result()
    except BrokenExecutor:
        raise SlotnetError("a worker process was killed, so the output is incomplete") from None
    except BaseException:  # Workers may be waiting for a turn that will not come.
        for process in multiprocessing.active_children():
            process.terminate()
        raise
    finally:
        pool.shutdown()


def _start_worker(worker: _Worker) -> None:
    global _worker
    _worker = worker
    collect_seldom()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(number: int, batch: Batch) -> Outcome:
    job, turn, turn_changed = _worker
    output, complaints = job.run(batch)
    with turn_changed:
        turn_changed.wait_for(lambda: turn.value == number)
        write_output(output)
        turn.value += 1
        turn_changed.notify_all()
    return Outcome(b"", complaints)
