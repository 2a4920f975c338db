"""The mark: how well a game's decisions were made, whatever the cards.

It is measured in the score's log-odds and not in the chance, so an error counts as much in a hopeless game as in
an open one.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..habits.habits import telling
from ..player.guesses import free_to_see
from ..rules.table import Move, Position, Table
from ..searching import Search
from .course import Course
from .ways import hinted_way, way_after

CAP = 15  # the most that one turn can fall short, in the units of the score
SEVERITY = 2  # so that plain habits get about half marks
LEAST_TURNS = 8


class Mark(NamedTuple):
    accuracy: int | None  # from 0 to 100; None if there was too little to decide
    turns: int  # those that counted
    habits: dict[str, float]  # the marks lost to each rule of thumb, by its id, the most first
    lapses: dict[str, int]  # how many turns broke each


def mark(
    table: Table, positions: Sequence[Position], moves: Sequence[Move], helped: Collection[int] = ()
) -> Search[Mark]:
    """`helped` has the index of each move that was made after a hint. Their turns do not count."""
    course, shortfalls, by_habit = Course(table, positions, moves), [], Counter[str]()
    cost, lapses = course.judge.player.cost, Counter[str]()
    for turn in course.turns:
        start = course.views[turn.start]
        if turn.start == turn.end or any(at in helped for at in range(*turn)) or free_to_see(table, start):
            continue
        best, own = (yield from hinted_way(course, turn.start)), (yield from way_after(course, turn.end))
        yield table.width
        if best.blocked:
            continue
        short = CAP if own.blocked else min(CAP, max(0, cost(start, own.end) - cost(start, best.end)))
        shortfalls.append(short)
        if short and (habit := telling(table, start, best.end, own.end)):
            by_habit[habit.id] += short
            lapses[habit.id] += 1
    if len(shortfalls) < LEAST_TURNS:
        return Mark(None, len(shortfalls), {}, {})
    lost = min(100, 100 * SEVERITY * sum(shortfalls) / CAP / len(shortfalls))
    habits = {name: round(lost * short / sum(shortfalls), 1) for name, short in by_habit.most_common()}
    return Mark(round(100 - lost), len(shortfalls), habits, dict(lapses))
