"""The one account of a game, from which its graph and its words are both taken.

Each new card sets the chance afresh, and that is luck. Until the next one it only falls, by what a decision cost.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..player.guesses import free_to_see
from ..rules.table import Move, Position, Table
from ..searching import Search
from .course import Course, Turn
from .ending import Ending, narrow_down, win_given_up
from .falls import Fall, falls_in
from .rollouts import rolled_out
from .ways import hinted_way

SURPRISE = 0.3  # before a card is said to be worth more, the estimates on both sides of it are made again


class Account(NamedTuple):
    chances: list[float]  # at the opening and after each move
    falls: list[Fall]  # in order
    ending: Ending

    @property
    def costs(self) -> list[float]:
        """What each move gave up."""
        costs = {fall.at: fall.cost for fall in self.falls}
        return [costs.get(at, 0.0) for at in range(len(self.chances) - 1)]


def chance(table: Table, positions: Sequence[Position], moves: Sequence[Move]) -> Search[float]:
    """The chance after these moves; `positions` has the opening and the position after each."""
    course = Course(table, positions, moves)
    judge = course.judge
    if course.all_seen <= len(moves):
        found = yield from judge.solution(course.views[course.last_commitment()], judge.budget.thorough)
        return judge.chance_by(found.verdict)
    start = yield from chance_at_start(course, course.turns[-1])
    falls = yield from falls_in(course, course.turns[-1], start)
    return falls[-1].after if falls else start


def chances(table: Table, positions: Sequence[Position], moves: Sequence[Move]) -> Search[list[float]]:
    """A quick draft of the graph: the chance at each new card, with no decision judged yet."""
    course = Course(table, positions, moves)
    levels = {}
    for turn in course.turns:
        levels[turn.start] = yield from chance_at_start(course, turn)
    if course.all_seen <= len(moves):
        won, lost = yield from narrow_down(course, thorough=False)
        if won > course.all_seen or not levels:
            levels |= {course.all_seen: 1.0, won: course.judge.chance_by("unknown")}
        levels[lost] = 0.0
    return _line(course, levels)


def chance_at_start(course: Course, turn: Turn) -> Search[float]:
    view = course.views[turn.start]
    return course.judge.recall(view, course.judge.estimate(view))


def account(course: Course, progress: Callable[[float], None]) -> Search[Account]:
    """`progress` is told the share of the work that is done."""
    levels: dict[int, float] = {}  # the chance at each new card
    falls: dict[int, list[Fall]] = {}  # in the turn that it began
    for done, turn in enumerate(course.turns):
        levels[turn.start] = yield from chance_at_start(course, turn)
        falls[turn.start] = yield from falls_in(course, turn, levels[turn.start])
        progress(0.7 * done / len(course.turns))
    ending = Ending(len(course.views), len(course.views))
    if course.all_seen <= len(course.moves):
        ending = yield from narrow_down(course, thorough=True)
        verdict = (
            "won"
            if ending.won > len(course.moves)
            else "lost"
            if ending.lost <= len(course.moves)
            else "unknown"
        )
        left = course.judge.chance_by(verdict)
        fatal = yield from win_given_up(course, ending, left)
        levels[course.all_seen], falls[course.all_seen] = (1.0, [fatal]) if fatal else (left, [])
    progress(0.85)
    yield from _look_again(course, levels, falls)
    in_order = [fall for start in falls for fall in falls[start]]
    # A card sets the chance afresh even if the move that turned it up was a fall.
    return Account(_line(course, {fall.at + 1: fall.after for fall in in_order} | levels), in_order, ending)


def _look_again(course: Course, levels: dict[int, float], falls: dict[int, list[Fall]]) -> Search[None]:
    """Replace the estimates around the largest jumps, which are often a line that the small search missed."""

    def jump(turn: Turn) -> float:
        left = falls[turn.start][-1].after if falls[turn.start] else levels[turn.start]
        return abs(levels[turn.end] - left) if turn.start < turn.end and turn.end in levels else 0.0

    judge, unchecked = course.judge, {turn.start: turn for turn in course.turns}
    for _ in range(judge.budget.second_looks):
        surprises = sorted((turn for turn in course.turns if jump(turn) > SURPRISE), key=jump, reverse=True)
        at = next((at for turn in surprises for at in turn if at in unchecked), None)
        if at is None:
            return
        turn, view = unchecked.pop(at), course.views[at]
        way = yield from hinted_way(course, at)
        if not way.blocked and not free_to_see(course.table, view):
            (mean,) = yield from rolled_out(judge, view, (way.end,), judge.budget.second_look)
            levels[at] = round(mean, 4)
            falls[at] = yield from falls_in(course, turn, levels[at])


def _line(course: Course, levels: dict[int, float]) -> list[float]:
    """The chance at every point, from the points at which it changes."""
    line = [levels[0]]
    for at in range(1, len(course.views)):
        line.append(levels.get(at, line[-1]))
    return line
