"""Counting the work of many small searches as one, and remembering their results."""

from __future__ import annotations

from collections.abc import Generator, Hashable
from typing import Generic, TypeVar

from ..rules.table import STOCK, WASTE, Position, Table
from ..searching import after_count

Result = TypeVar("Result")
Search = Generator[int, None, Result]

KLONDIKE_STOCK = 24


def price_of_a_position(table: Table, view: Position) -> int:
    """How many times longer a search takes than usual. Where passes are unlimited, each step scans the stock."""
    if table.rules.passes:
        return 1
    return 4 * max(1, round(((len(view[WASTE]) + len(view[STOCK])) / KLONDIKE_STOCK) ** 2))


class Effort:
    def __init__(self) -> None:
        self.searched = 0

    def on(self, search: Search[Result]) -> Search[Result]:
        result, self.searched = yield from after_count(self.searched, search)
        yield self.searched  # or many searches too small to yield would hold up the page
        return result


class Memory(Generic[Result]):
    """The results of the latest searches. It only saves time."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._results: dict[Hashable, Result] = {}

    def recall(self, key: Hashable, search: Search[Result]) -> Search[Result]:
        if key not in self._results:
            result = yield from search
            if len(self._results) >= self.size:
                del self._results[next(iter(self._results))]
            self._results[key] = result
        return self._results[key]
