"""Progress on a terminal, for work that takes more than a second."""

import sys
import threading
from collections.abc import Callable, Iterator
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


@contextmanager
def share_done(label: str) -> Iterator[Callable[[float], None] | None]:
    """A function to tell how much of the work is done, if there is a terminal to show it."""
    if not sys.stderr.isatty():
        yield None
        return
    from tqdm import tqdm

    with tqdm(desc=label, total=1, delay=1, bar_format="{desc} {bar} {percentage:.0f}%", leave=False) as bar:

        def show(share: float) -> None:
            bar.update(share - bar.n)

        yield show
