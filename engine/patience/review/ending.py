"""The ending: once every card has been seen, the solver knows no more than the player."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..player.seen import Seen
from ..rules.table import Table
from ..solver.solver import Solution, solve
from .calibration import calibration
from .effort import Effort, Memory, Search

# Positions that the solver may search for one verdict.
BRIEF = 3_000
THOROUGH = 40_000
DEEP_TRIES = 2  # views, besides the last, that may get more than a brief search

_solutions: Memory[Solution] = Memory(200)


class Ending(NamedTuple):
    """Of some views, one after another, the first `won` can be won, and from `lost` on they cannot."""

    won: int
    lost: int


def solution(table: Table, view: Seen, budget: int) -> Search[Solution]:
    """What the solver finds within a budget."""
    brief = yield from _solutions.recall((table, view, BRIEF), _solve(table, view, BRIEF))
    if budget == BRIEF or brief.verdict != "unknown":
        return brief
    return (yield from _solutions.recall((table, view, budget), _solve(table, view, budget, BRIEF)))


def _solve(table: Table, view: Seen, budget: int, counted: int = 0) -> Search[Solution]:
    search = solve(table, view)
    try:
        while (searched := next(search)) < budget:
            yield max(searched, counted)
    except StopIteration as end:
        found: Solution = end.value
        return found
    return Solution("unknown", [], [])


def chance_in_ending(table: Table, verdict: str) -> float:
    return calibration(table.rules)["undecided"] if verdict == "unknown" else float(verdict == "won")


def narrow_down(table: Table, views: Sequence[Seen], budget: int) -> Search[Ending]:
    """Find where a win was given up. Only the last view, and the first not known to be won, get the budget."""
    effort, count = Effort(), len(views)
    last = (yield from effort.on(solution(table, views[-1], budget))).verdict
    if last == "won":
        return Ending(count, count)
    won, lost, doubtful = 0, count - (last == "lost"), count - 1
    for tries in reversed(range(DEEP_TRIES + 1)):
        while won < doubtful:
            middle = (won + doubtful) // 2
            verdict = (yield from effort.on(solution(table, views[middle], BRIEF))).verdict
            if verdict == "won":
                won = middle + 1
            else:
                doubtful, lost = middle, middle if verdict == "lost" else lost
        if won == lost or not tries:
            break
        verdict = (yield from effort.on(solution(table, views[won], budget))).verdict
        if verdict != "won":
            return Ending(won, won if verdict == "lost" else lost)
        won, doubtful = won + 1, min(lost, count - 1)
    return Ending(won, lost)
