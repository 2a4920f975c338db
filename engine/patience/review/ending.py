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
THOROUGH = 30_000
DEEP_TRIES = 3  # views, besides the last, that may get more than a brief search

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


def narrow_down(table: Table, views: Sequence[Seen], budget: int, spare: int = 1) -> Search[Ending]:
    """Find where a win was given up: by brief searches, and then a few with `spare` times the budget."""
    effort, won, lost = Effort(), 0, len(views)

    def verdict(i: int, budget: int) -> Search[str]:
        nonlocal won, lost
        found = (yield from effort.on(solution(table, views[i], budget))).verdict
        won, lost = max(won, i + 1) if found == "won" else won, min(lost, i) if found == "lost" else lost
        return found

    yield from verdict(len(views) - 1, budget)
    top = min(lost, len(views) - 1)  # no win is looked for from here up
    while won < top:
        middle = (won + top) // 2
        if (yield from verdict(middle, BRIEF)) != "won":
            top = middle
    if budget == BRIEF:
        return Ending(won, lost)
    bottom = won  # nor a loss below here
    while bottom < lost < len(views):
        middle = (bottom + lost) // 2
        if (yield from verdict(middle, BRIEF)) != "lost":
            bottom = middle + 1
    top = min(lost, len(views) - 1)
    for tried in range(DEEP_TRIES):
        if won < top:
            # A loss that is quick to prove has usually just happened.
            probe = top - 1 if top == lost and tried != 1 else (won + top) // 2 if won else 0
            if (yield from verdict(probe, spare * budget)) != "won":
                top = probe
    return Ending(won, lost)
