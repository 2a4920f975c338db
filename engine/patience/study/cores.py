"""One job for each deal, on every core."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any, TypeVar

from tqdm import tqdm

Result = TypeVar("Result")

# A forked worker inherits its job, which may then be any function, even a lambda or one from a notebook.
CAN_FORK = sys.platform == "linux"
_QUEUED = 1000  # deals handed out ahead of the one that is awaited

_job: Callable[[int], Any]  # in a worker


def on_every_core(job: Callable[[int], Result], deals: Sequence[int], label: str | None) -> Iterator[Result]:
    """The job's result for each deal, in order, with a progress bar if it has a label."""
    return with_progress(_in_workers(job, deals), len(deals), label)


def with_progress(results: Iterable[Result], count: int, label: str | None) -> Iterator[Result]:
    return iter(tqdm(results, label, count, leave=False, unit="deal", disable=not label))


def _in_workers(job: Callable[[int], Result], deals: Sequence[int]) -> Iterator[Result]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    context = multiprocessing.get_context("fork" if CAN_FORK else None)
    workers = ProcessPoolExecutor(max(1, min(cores, len(deals))), context, _start_worker, (job,))
    queue: deque[Future[Result]] = deque()
    try:
        for deal in deals:
            queue.append(workers.submit(_work, deal))
            if len(queue) > _QUEUED:
                yield queue.popleft().result()
        while queue:
            yield queue.popleft().result()
    finally:
        workers.shutdown(cancel_futures=True)


def _start_worker(job: Callable[[int], Any]) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends a worker with no traceback


def _work(deal: int) -> Any:
    return _job(deal)
