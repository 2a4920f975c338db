"""The mark: how well a game's decisions were made, whatever the cards.

It is measured in the score's log-odds and not in the chance, so an error counts as much in a hopeless game as in
an open one.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from math import exp, log
from typing import NamedTuple

from ..habits.habits import telling
from ..player.guesses import free_to_see
from ..player.seen import Seen
from ..rules.table import Move, Position, Table
from ..searching import Search
from .calibration import FAINTEST, PER_LOGIT
from .course import Course
from .falls import doubtful
from .judge import Judge
from .rollouts import rolled_out
from .ways import Way, hinted_way, way_after

CAP = 5  # the most that one turn can fall short, in the units of the score
MOST_WAYS = 40  # a turn with more ways on is no harder
LEAST_TO_DECIDE = 15  # in the sum of log(ways on) over the turns: about ten real choices
SEVERITY = 4  # so that plain habits get about half marks


class Mark(NamedTuple):
    accuracy: int | None  # from 0 to 100; None if there was too little to decide
    turns: int  # those that counted, and had more than one way on
    habits: dict[str, float]  # the marks lost to each rule of thumb, by its id, the most first
    lapses: dict[str, int]  # how many turns broke each


def mark(
    table: Table, positions: Sequence[Position], moves: Sequence[Move], helped: Collection[int] = ()
) -> Search[Mark]:
    """`helped` has the index of each move that was made after a hint. Their turns do not count."""
    course = Course(table, positions, moves)
    turns, to_decide, total = 0, 0.0, 0.0
    by_habit, lapses = defaultdict[str, float](float), Counter[str]()
    for turn in course.turns:
        start = course.views[turn.start]
        if turn.start == turn.end or any(at in helped for at in range(*turn)) or free_to_see(table, start):
            continue
        ways = len((yield from course.judge.look_around(start)).reveals)
        best, own = (yield from hinted_way(course, turn.start)), (yield from way_after(course, turn.end))
        short = yield from _shortfall(course.judge, start, best, own)
        turns += ways > 1
        to_decide += log(min(max(ways, 1), MOST_WAYS))
        total += short
        if short and (habit := telling(table, start, best.end, own.end)):
            by_habit[habit.id] += short
            lapses[habit.id] += 1
    if to_decide < LEAST_TO_DECIDE:
        return Mark(None, turns, {}, {})
    accuracy = 100 * exp(-SEVERITY * total / to_decide)
    costliest = sorted(by_habit, key=by_habit.__getitem__, reverse=True)
    habits = {name: round((100 - accuracy) * by_habit[name] / total, 1) for name in costliest}
    return Mark(round(accuracy), turns, habits, dict(lapses))


def _shortfall(judge: Judge, start: Seen, best: Way, own: Way) -> Search[float]:
    """From 0 to 1. It must show both at once and after the next card, since some moves can as well wait for it."""
    if not doubtful(judge, start, best, own):
        return 0.0
    if own.blocked:
        return 1.0
    at_once = judge.player.cost(start, own.end) - judge.player.cost(start, best.end)
    high, low = yield from rolled_out(judge, start, (best.end, own.end), judge.budget.glimpse)
    later = PER_LOGIT * (_log_odds(high) - _log_odds(low))
    return max(0.0, min(at_once, later, CAP)) / CAP


def _log_odds(chance: float) -> float:
    return log(max(chance, FAINTEST) / max(1 - chance, FAINTEST))
