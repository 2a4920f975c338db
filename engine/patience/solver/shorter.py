"""Shortening a win, by winning again from points along it with a higher and higher price on each move."""

from __future__ import annotations

from functools import reduce
from math import inf

from ..rules.shift import carried
from ..rules.table import Move, Position, Table
from ..score.tuned import solver_scores
from ..searching import Search, Task
from .beam import Beam
from .solver import Solution, winning
from .steps import steps_of
from .tidy import TidyLine

# Each try: the share of the line that is kept, in percent, and the price of a move.
TRIES = ((0, 30), (35, 60), (60, 60), (0, 70), (20, 100))
WIDTHS = (16, 50, 150)  # a round of tries for each


class Shortener:
    """Holds the shortest win yet found, so that `run` may be stopped at any yield."""

    def __init__(self, table: Table, position: Position, gestures: list[list[Move]]) -> None:
        self._steps = steps_of(table, counts_draws=True)
        self._line = TidyLine(self._steps, position, _as_carries(table, position, gestures))
        self._searched = 0

    @property
    def solution(self) -> Solution:
        return winning(self._line.gestures())

    def run(self, budget: float = inf) -> Search[Solution]:
        """Search about this many positions, or until the tries run out."""
        for width in WIDTHS:
            for share, price in TRIES:
                if self._searched < budget:
                    yield from self._try(len(self._line.moves) * share // 100, price, width, budget)
        return self.solution

    def _try(self, kept: int, price: int, width: int, budget: float) -> Search[None]:
        steps, best = self._steps, self._line
        start = best.positions[kept]
        beam = Beam(steps, start, solver_scores(steps.table, start), price)
        task = Task(beam.run(width, width))
        keys = yield from task.until(budget - self._searched)
        self._searched += task.searched
        if keys:
            line = TidyLine(steps, best.positions[0], best.moves[:kept])
            yield from line.follow(keys)
            yield from line.tidy()
            if line.length < best.length:
                self._line = line


def _as_carries(table: Table, position: Position, gestures: list[list[Move]]) -> list[Move]:
    moves = []
    for gesture in gestures:
        moves.append(carried(table, position, gesture))
        position = reduce(table.after, gesture, position)
    return moves
