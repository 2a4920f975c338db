"""A hint: the next gesture of the fair player's plan, with its reason."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import NamedTuple

from ..player.hints import plan_in_force
from ..rules.notation import pile_name, write_move
from ..rules.table import DRAW, Move, Position, Table
from ..words.phrase import Words, joined
from ..words.table import with_route
from .facts import Fact
from .reasons import explain, explain_line


class Hint(NamedTuple):
    moves: list[str]  # a move, or the single moves that shift a run through spaces
    reason: Words
    gesture: list[Move]


def hint(
    table: Table, positions: Sequence[Position], moves: Sequence[Move]
) -> Generator[int, None, Hint | None]:
    """The hint after these moves; `positions` has the opening and the position after each."""
    view, plan = yield from plan_in_force(table, positions, moves)
    if not plan:
        return None
    return Hint(
        list(map(write_move, plan[0])), _said(table, plan[0], explain(table, view, plan)), list(plan[0])
    )


def line_reason(table: Table, position: Position, gestures: list[list[Move]]) -> Words:
    """What the first gesture of a winning line is, and what it is for."""
    return _said(table, gestures[0], explain_line(table, position, gestures))


def _said(table: Table, gesture: list[Move], facts: list[Fact]) -> Words:
    action, *why = (fact.words() for fact in facts)
    if gesture != [DRAW]:
        action = with_route(action, table.rules.shape, pile_name(gesture[0][0]), pile_name(gesture[-1][1]))
    return joined(action, *why)
