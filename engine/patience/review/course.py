"""A game as its player saw it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from ..player.seen import Seen, views_of
from ..rules.table import DRAW, Move, Position, Table, count_unseen
from ..solver.steps import steps_of
from .judge import judge_of


class Turn(NamedTuple):
    """The moves from one sight of a new card to the next, or to the last move played."""

    start: int
    end: int


class Course:
    """A point in a game is given as the count of moves played by then."""

    def __init__(self, table: Table, positions: Sequence[Position], moves: Sequence[Move]) -> None:
        self.table, self.positions, self.moves = table, positions, moves
        self.judge = judge_of(table)
        self.views = views_of(table, positions[: len(moves) + 1])
        # Where every card had been seen, or one past the last move.
        self.all_seen = bisect_left(self.views, True, key=lambda view: not count_unseen(view))

    @cached_property
    def turns(self) -> list[Turn]:
        """Those begun while a card was unseen. The last may have no moves yet."""
        unseen = [count_unseen(view) for view in self.views[: self.all_seen]]
        starts = [at for at in range(len(unseen)) if not at or unseen[at] < unseen[at - 1]]
        return [Turn(*span) for span in pairwise([*starts, min(self.all_seen, len(self.moves))])]

    def commits(self, at: int) -> bool:
        """Whether the move made at this point cannot be taken back by another."""
        return not reversible(self.table, self.views[at], self.moves[at], self.views[at + 1])

    def last_commitment(self) -> int:
        """The point after the last such move. The moves since then change no chance."""
        return next((at + 1 for at in reversed(range(len(self.moves))) if self.commits(at)), 0)

    def turning_points(self) -> list[int]:
        """The opening, and the point after each such move."""
        return [0, *(at + 1 for at in range(len(self.moves)) if self.commits(at))]


def reversible(table: Table, before: Seen, move: Move, after: Seen) -> bool:
    """Whether the rules let the player get back to where they were."""
    if move == DRAW:
        key = steps_of(table).key
        return table.rules.passes is None and key(before) == key(after)
    back = move[1], move[0], move[2]
    return table.is_legal(after, back) and table.after(after, back) == before
