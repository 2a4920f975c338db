"""Shortening a win, by winning again from points along it with a higher and higher price on each move."""

from __future__ import annotations

from collections.abc import Generator
from functools import reduce
from math import inf

from ..rules.table import Move, Position, Table
from ..score.tuned import tuned
from .beam import Beam
from .lines import Line
from .solver import Solution, winning
from .steps import steps_of

# Each try: the share of the line that is kept, in percent, and the price of a move.
TRIES = ((0, 30), (35, 60), (60, 60), (0, 70), (20, 100))
WIDTHS = (16, 50, 150)  # a round of tries for each


class Shortener:
    """Holds the shortest win yet found, so that `run` may be stopped at any yield."""

    def __init__(self, table: Table, position: Position, gestures: list[list[Move]]) -> None:
        self._steps = steps_of(table, counts_draws=True)
        self._line = Line(self._steps, position, _as_carries(table, position, gestures))
        self.searched = 0

    @property
    def solution(self) -> Solution:
        return winning(self._line.gestures())

    def run(self, budget: float = inf) -> Generator[int, None, Solution]:
        """Search about this many positions, or until the tries run out."""
        for width in WIDTHS:
            for share, price in TRIES:
                if self.searched < budget:
                    yield from self._try(len(self._line.moves) * share // 100, price, width, budget)
        return self.solution

    def _try(self, kept: int, price: int, width: int, budget: float) -> Generator[int, None, None]:
        steps, best, before = self._steps, self._line, self.searched
        beam = Beam(steps.table, best.positions[kept], tuned(steps.table.rules)["solver"], price, steps)
        search = beam.run(width, width)
        try:
            while self.searched < budget:
                self.searched = before + next(search)
                yield self.searched
        except StopIteration as end:
            if end.value:
                line = Line(steps, best.positions[0], best.moves[:kept])
                yield from line.follow(end.value, self.searched)
                yield from line.tidy(self.searched)
                if line.length < best.length:
                    self._line = line


def _as_carries(table: Table, position: Position, gestures: list[list[Move]]) -> list[Move]:
    """Each gesture as the one move that it amounts to."""
    moves = []
    for gesture in gestures:
        after, source, target = reduce(table.after, gesture, position), gesture[0][0], gesture[-1][1]
        moves.append(
            (source, target, len(after[target]) - len(position[target])) if gesture[1:] else gesture[0]
        )
        position = after
    return moves
