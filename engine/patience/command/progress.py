"""Progress on a terminal, for a search that takes more than a second."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf


@contextmanager
def searching(seconds: float | None) -> Iterator[None]:
    """Count the seconds that a search has taken, out of those that it is allowed."""
    done = threading.Event()

    def tick() -> None:
        if done.wait(1.5) or not sys.stderr.isatty():
            return
        from tqdm import tqdm

        shape = "Searching {bar} {n:.0f} of {total:.0f} s" if seconds else "Searching, {n:.0f} s"
        with tqdm(total=seconds, initial=1.5, bar_format=shape, leave=False) as bar:
            while not done.wait(0.25):
                bar.update(min(0.25, (seconds or inf) - bar.n))

    thread = threading.Thread(target=tick)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
