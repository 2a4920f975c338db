"""The chance that following the hints wins, judged on seen cards alone."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from ..cards import DOWN, UNSEEN
from ..player.guesses import filled, free_to_see, guess
from ..player.look import Look
from ..player.plan import player_of
from ..player.seen import Seen, as_seen, count_unseen, views_of
from ..rules.table import DRAW, Move, Position, Table
from ..solver.steps import unpack
from .calibration import PER_LOGIT, calibrated, chance_of
from .effort import Effort, Memory, Search, price_of_a_position
from .ending import BRIEF, THOROUGH, Ending, chance_in_ending, narrow_down, solution

__all__ = ["calibrated", "chance", "chances"]

WIDTH = 60  # positions expanded to find the best way on
PATIENCE = 150  # and while no way to see a card is known
STOCKS = 12  # guesses at a stock that is free to see, less as their price rises
BLOCKED = 2 * PER_LOGIT  # added to the cost of a guess on which no card can be turned over
SPARE_WHEN_OPEN = 3  # a game that is all ending needs no play-outs, so the solver gets their time

_estimates: Memory[float] = Memory(2_000)


class Outlook(NamedTuple):
    cost: float  # of the best way to see another card or, with none in sight, of the best position met
    in_sight: bool


class Course:
    """A game as its player saw it."""

    def __init__(self, table: Table, positions: Sequence[Position], moves: Sequence[Move]) -> None:
        self.table, self.positions, self.moves = table, positions, moves
        self.views = views_of(table, positions[: len(moves) + 1])
        # The count of moves after which every card had been seen, or one past the last.
        self.all_seen = bisect_left(self.views, True, key=lambda view: not count_unseen(view))

    def settled(self, played: int) -> int:
        """The count of moves up to the last that could not be taken back by a move. Later ones change no chance."""
        while played and reversible(
            self.table, self.views[played - 1], self.moves[played - 1], self.views[played]
        ):
            played -= 1
        return played

    def turning_points(self) -> list[int]:
        """Every count of moves at which the chance may change."""
        steps = zip(self.views, self.moves, self.views[1:], strict=False)
        return [0, *(i for i, step in enumerate(steps, 1) if not reversible(self.table, *step))]


def reversible(table: Table, before: Seen, move: Move, after: Seen) -> bool:
    """Whether the rules let the player get back to where they were."""
    if move == DRAW:
        steps = player_of(table).steps
        return table.rules.passes is None and steps.key(before) == steps.key(after)
    back = move[1], move[0], move[2]
    return table.is_legal(after, back) and table.after(after, back) == before


def chance(table: Table, positions: Sequence[Position], moves: Sequence[Move]) -> Search[float]:
    """The chance after these moves; `positions` has the opening and the position after each."""
    course = Course(table, positions, moves)
    view = course.views[course.settled(len(moves))]
    if count_unseen(view):
        return (yield from estimate(table, view))
    return chance_in_ending(table, (yield from solution(table, view, THOROUGH)).verdict)


def chances(table: Table, positions: Sequence[Position], moves: Sequence[Move]) -> Search[list[float]]:
    """The chance at the opening and after each move, with only a brief search of the ending."""
    return (yield from graph(Course(table, positions, moves), BRIEF))[0]


def graph(course: Course, budget: int) -> Search[tuple[list[float], Ending]]:
    """The chances, and the ending in counts of moves."""
    table, effort, end = course.table, Effort(), len(course.views)
    points = course.turning_points()
    late = [point for point in points if point >= course.all_seen]
    values = []
    for point in points[: len(points) - len(late)]:
        values.append((yield from effort.on(estimate(table, course.views[point]))))
    ending = Ending(0, 0)
    if late:
        spare = 1 if course.all_seen else SPARE_WHEN_OPEN
        ending = yield from effort.on(
            narrow_down(table, [course.views[point] for point in late], budget, spare)
        )
    for i in range(len(late)):
        verdict = "won" if i < ending.won else "unknown" if i < ending.lost else "lost"
        # A brief search that fails says too little to move the chance.
        stays = verdict == "unknown" and budget == BRIEF and values and not ending.won
        values.append(values[-1] if stays else chance_in_ending(table, verdict))
    spans = zip(values, points, [*points[1:], end], strict=True)
    late.append(end)
    return [value for value, start, stop in spans for _ in range(start, stop)], Ending(
        *(late[i] for i in ending)
    )


def estimate(table: Table, view: Seen) -> Search[float]:
    """The chance while some card is still unseen."""
    return _estimates.recall((table, view), estimate_afresh(table, view))


def estimate_afresh(table: Table, view: Seen) -> Search[float]:
    found = yield from outlook(table, view)
    return chance_of(table, view, *found) if found else 0.0


def outlook(table: Table, view: Seen) -> Search[Outlook | None]:
    """None if there is no way to see another card."""
    player, price, effort = player_of(table), price_of_a_position(table, view), Effort()
    if free_to_see(table, view):
        return Outlook((yield from _cost_over_stocks(table, view, price)), True)
    look = Look(player.steps, player.score_for(view), player.style)
    for hopeful in (True, False):
        yield from effort.on(look.around(view, min(WIDTH, 4 * WIDTH // price), PATIENCE, hopeful))
        if look.reveals:
            return Outlook(player.cost(view, as_seen(unpack(min(look.reveals)[1]), stock_seen=True)), True)
        if len(look.expanded) >= PATIENCE:
            return Outlook(min(look.expanded)[0], False)
    return None


def _cost_over_stocks(table: Table, view: Seen, price: int) -> Search[float]:
    player, effort, costs = player_of(table), Effort(), []
    for number in range(max(1, STOCKS // price)):
        guessed = filled(table, view, guess(table, view, number))
        best = yield from effort.on(player.glance(guessed, WIDTH // price + 1, 4 * WIDTH // price))
        blocked = any(UNSEEN + DOWN in pile for pile in view)
        costs.append(best.cost if best else player.cost(guessed, guessed) + BLOCKED * blocked)
    return sum(costs) / len(costs)
