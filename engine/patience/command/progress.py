"""Progress on a terminal, for work that only knows how long it may take."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_TICK = 0.25


@contextmanager
def countdown(seconds: float) -> Iterator[None]:
    done = threading.Event()

    def tick() -> None:
        if done.wait(1):
            return
        from tqdm import tqdm

        shape = "Searching {bar} {n:.0f} of {total:.0f} s"
        with tqdm(total=seconds, initial=1, bar_format=shape, leave=False) as bar:
            while not done.wait(_TICK):
                bar.update(min(_TICK, seconds - bar.n))

    thread = threading.Thread(target=tick)
    if sys.stderr.isatty() and seconds > 1:
        thread.start()
    try:
        yield
    finally:
        done.set()
        if thread.is_alive():
            thread.join()
