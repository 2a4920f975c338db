"""The solver and the hint player. Every search is a generator that yields the positions searched so far."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")


def finish(search: Generator[int, None, Result]) -> Result:
    """Run a search to its end."""
    try:
        while True:
            next(search)
    except StopIteration as end:
        result: Result = end.value
        return result


def after_count(count: int, search: Generator[int, None, Result]) -> Generator[int, None, tuple[Result, int]]:
    """Run one search as part of another, which has searched `count` positions. Also gives the new count."""
    searched = 0
    try:
        while True:
            searched = next(search)
            yield count + searched
    except StopIteration as end:
        return end.value, count + searched
