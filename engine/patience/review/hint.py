"""A hint: the next gesture of the fair player's plan, with its reason."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import NamedTuple

from ..player.hints import plan_in_force
from ..rules.notation import write_move
from ..rules.table import Move, Position, Table
from .reasons import explain


class Hint(NamedTuple):
    moves: list[str]  # a move, or the single moves that shift a run through spaces
    reason: str
    gesture: list[Move]


def hint(
    table: Table, positions: Sequence[Position], moves: Sequence[Move]
) -> Generator[int, None, Hint | None]:
    """The hint after these moves; `positions` has the opening and the position after each."""
    view, plan = yield from plan_in_force(table, positions, moves)
    if not plan:
        return None
    return Hint(list(map(write_move, plan[0])), explain(table, view, plan), list(plan[0]))
