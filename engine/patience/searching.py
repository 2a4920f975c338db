"""Long work, done a slice at a time.

A search is a generator. After each slice of work it yields how many positions that slice took, and at the end it
returns its result. So one search runs another with `yield from`, and whoever drives them can stop at any yield.
"""

from collections.abc import Generator
from math import inf
from time import perf_counter
from typing import Generic, TypeAlias, TypeVar, cast

Result = TypeVar("Result")
Search: TypeAlias = Generator[int, None, Result]

SLICE = 100  # about this many positions between yields


class Task(Generic[Result]):
    """A search that is under way. Its result is None until it is done."""

    def __init__(self, search: Search[Result]) -> None:
        self._search = search
        self.searched = 0
        self.done = False
        self.result: Result | None = None

    def step(self) -> int:
        """Do one slice, and say how many positions it took."""
        try:
            positions = next(self._search)
        except StopIteration as end:
            if not self.done:
                self.done, self.result = True, end.value
            return 0
        self.searched += positions
        return positions

    def until(self, positions: float = inf) -> Search[Result | None]:
        """Go on, as part of another search, until done or until this many positions have been searched in all."""
        while not self.done and self.searched < positions:
            yield self.step()
        return self.result

    def run(self, positions: float = inf, seconds: float = inf) -> Result | None:
        """Go on until done, or past either limit. At least one slice is done, however short the time."""
        deadline = perf_counter() + seconds
        for _ in self.until(positions):
            if perf_counter() > deadline:
                break
        return self.result


def finish(search: Search[Result]) -> Result:
    """Run a search to its end."""
    return cast(Result, Task(search).run())
