"""Run a job in several processes, keeping the order of its batches."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
from collections.abc import Generator, Iterable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from queue import Queue
from threading import Thread

from slotnet.cli.job import Job, Outcome
from slotnet.cli.lines import Batch
from slotnet.errors import SlotnetError

_BATCHES_AHEAD = 4
"""For each worker. Reading waits beyond that, which keeps memory constant."""

_job: Job


def run_in_parallel(
    job: Job, batches: Iterable[Batch], jobs: int
) -> Generator[Outcome, None, None]:
    """Each outcome as soon as it is ready, even while the next batch is slow to come."""
    started: Queue[Future[Outcome] | Exception | None] = Queue(_BATCHES_AHEAD * jobs)
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(job,))

    def hand_out() -> None:
        try:
            for batch in batches:
                started.put(pool.submit(_run, batch))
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
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(job: Job) -> None:
    global _job
    _job = job
    gc.disable()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(batch: Batch) -> Outcome:
    return _job.run(batch)
