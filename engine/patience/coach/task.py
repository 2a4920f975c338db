"""A search that is run a step at a time."""

from collections.abc import Generator
from typing import Generic, TypeVar

T = TypeVar("T")


class Task(Generic[T]):
    def __init__(self, search: Generator[int, None, T]) -> None:
        self._search = search
        self.searched = 0
        self.done = False
        self.result: T | None = None

    def step(self) -> None:
        try:
            self.searched = next(self._search)
        except StopIteration as end:
            self.done, self.result = True, end.value
