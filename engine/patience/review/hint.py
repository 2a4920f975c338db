"""A hint: the next gesture of the fair player's plan, with its reason."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..player.hints import plan_in_force
from ..player.plan import Plan
from ..player.seen import Seen
from ..rules.naming import move_advised
from ..rules.table import STOCK, Move, Position, Table
from ..searching import Search
from ..words import reasons as say
from ..words.phrase import Words, joined
from .facts import Fact
from .plans import steps_along, written
from .reasons import against, goal, purposes, rivals


class Hint(NamedTuple):
    moves: list[str]  # a move, or the single moves that shift a run through spaces
    reason: Words
    gesture: list[Move]


def hint(table: Table, positions: Sequence[Position], moves: Sequence[Move]) -> Search[Hint | None]:
    """The hint after these moves; `positions` has the opening and the position after each."""
    view, plan = yield from plan_in_force(table, positions, moves)
    if not plan:
        return None
    why = [fact.words() for fact in explain(table, view, plan)]
    return Hint(written(plan[:1]), joined(move_advised(table, view, plan[0]), *why), list(plan[0]))


def explain(table: Table, view: Seen, plan: Plan) -> list[Fact]:
    """Why a plan begins as it does."""
    steps = steps_along(table, view, plan)
    purpose = next(purposes(table, steps), None)
    warning = next(
        filter(None, (against(table, view, rival, steps) for rival in rivals(table, view, steps[0]))), None
    )
    why = [warning or purpose] if steps[0].source == STOCK else [purpose, warning or goal(table, steps)]
    return [fact for fact in why if fact] or [Fact(say.NO_BETTER_MOVE)]


def line_reason(table: Table, position: Position, gestures: Plan) -> Words:
    """What the first gesture of a winning line is, and what it is for."""
    purpose = next(purposes(table, steps_along(table, position, gestures)), None)
    return joined(move_advised(table, position, gestures[0]), purpose.words() if purpose else "")
