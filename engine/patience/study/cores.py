"""One job for each deal, on every core."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from tqdm import tqdm

from ..searching import Result

# A forked worker inherits its job, which may then be any function, even a lambda or one from a notebook.
CAN_FORK = sys.platform == "linux"
_BATCH = 1000  # deals handed out at once, as each takes memory while it waits

_job: Callable[[int], Any]  # in a worker


def on_every_core(
    job: Callable[[int], Result], deals: Sequence[int], label: str | None, shared: bool = True
) -> Iterator[Result]:
    """The job's result for each deal, in order, with a progress bar if it has a label.

    A job that cannot be `shared` with other processes is done in this one.
    """
    results = _in_workers(job, deals) if shared else map(job, deals)
    return iter(tqdm(results, label, len(deals), leave=False, unit="deal", disable=not label))


def _in_workers(job: Callable[[int], Result], deals: Sequence[int]) -> Iterator[Result]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    context = multiprocessing.get_context("fork" if CAN_FORK else None)
    workers = ProcessPoolExecutor(max(1, min(cores, len(deals))), context, _start_worker, (job,))
    try:
        for start in range(0, len(deals), _BATCH):
            yield from workers.map(_work, deals[start : start + _BATCH])
    finally:
        workers.shutdown(cancel_futures=True)


def _start_worker(job: Callable[[int], Any]) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends a worker with no traceback


def _work(deal: int) -> Any:
    return _job(deal)
