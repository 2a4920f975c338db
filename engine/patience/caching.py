"""Caches for the inner loops of a search, where a dictionary is faster than `lru_cache`."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")

MOST_CACHED = 8_000


def remember(known: dict[Key, Value], key: Key, value: Value, most: int = MOST_CACHED) -> Value:
    """Store a value and return it. A cache that is full starts again."""
    if len(known) > most:
        known.clear()
    known[key] = value
    return value


class Memo(dict[Key, Value]):
    """A function's results, worked out as they are looked up.

    Only for objects that last: one that holds a memo of its own method is a cycle, and the browser's Python
    collects none. The others call `remember`.
    """

    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Key) -> Value:
        return remember(self, key, self._work_out(key))
