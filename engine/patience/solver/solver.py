"""Whether a position can be won, with every card known."""

from __future__ import annotations

from itertools import chain, cycle
from typing import Any, Literal, NamedTuple

from ..rules.choices import Stock
from ..rules.house import standard
from ..rules.notation import write_move
from ..rules.table import REDEALS, WASTE, Move, Position, Table, table_of
from ..score.tuned import solver_scores
from ..searching import Search, Task
from .beam import Beam
from .deep import DepthFirst, suits_depth_first
from .digging import Digging, suits_digging
from .easier import proved_hopeless
from .greedy import greedy_of, suits_greedy
from .steps import steps_of
from .tidy import TidyLine, gestures_along

FIRST_TRY = 3_000  # positions of the greedy search, where it suits, before the beam begins
HEAD_START = 20  # slices of the beam before the second opinion begins
FEW_PASSES = 3


class Solution(NamedTuple):
    verdict: Literal["won", "lost", "unknown"]
    moves: list[str]  # with "won", legal moves that finish the game
    gestures: list[list[Move]]  # the same line; a run carried through cells and spaces is one gesture
    searched: int = 0  # positions


def winning(gestures: list[list[Move]]) -> Solution:
    return Solution("won", [write_move(move) for gesture in gestures for move in gesture], gestures)


def solve(table: Table, position: Position) -> Search[Solution]:
    """Search until the position is decided, or memory allows no wider search. "lost" is a proof."""
    first = Task(_greedily(table, position, hopeful=True))
    if suits_greedy(table) and (solution := (yield from first.until(FIRST_TRY))):
        return solution._replace(searched=first.searched)
    beam, second = Task(_by_beam(table, position)), Task(_second_opinion(table, position))
    # With only the easier game to play, which seldom decides, the second opinion gets few turns.
    has_a_search = suits_depth_first(table) or suits_greedy(table) or _has_extra_passes(table)
    rota: list[Task[Any]] = [beam, second, second] if has_a_search else [beam, second, beam, beam]
    turns = chain(rota[:1] * HEAD_START, cycle(rota))
    while not (solution := beam.result or second.result):
        if not (task := next(turns)).done:
            yield task.step()
    return solution._replace(searched=first.searched + beam.searched + second.searched)


def _by_beam(table: Table, position: Position) -> Search[Solution]:
    beam = Beam(steps_of(table), position, solver_scores(table, position))
    if position[WASTE] and suits_digging(table, position):  # from an opening, it costs more than it saves
        beam.ruled_out = Digging(table).lost
    keys = yield from beam.run()
    if keys is None:
        return Solution("lost" if beam.proved_lost else "unknown", [], [])
    return winning((yield from gestures_along(beam.steps, position, keys)))


def _greedily(table: Table, position: Position, hopeful: bool) -> Search[Solution | None]:
    moves = yield from greedy_of(table).win(position, hopeful)
    if moves is None:
        return None
    line = TidyLine(steps_of(table), position, moves)
    yield from line.tidy()
    return winning(line.gestures())


def _second_opinion(table: Table, position: Position) -> Search[Solution | None]:
    """The easier game, and then any other search that suits the rules. None if they decide nothing."""
    if (yield from proved_hopeless(table, position, strict=True)):
        return Solution("lost", [], [])
    if _has_extra_passes(table):
        # A win in a few passes is a win, and the beam is at its best counting down the draws.
        limited = table_of(table.rules._replace(stock=Stock(table.rules.draw, FEW_PASSES)), table.base)
        solution = yield from _by_beam(limited, (*position[:REDEALS], bytes(FEW_PASSES - 1)))
        if solution.verdict == "won":
            return solution
    elif suits_greedy(table):
        return (yield from _greedily(table, position, hopeful=False))
    elif suits_depth_first(table):
        deep = DepthFirst(table, position)
        keys = yield from deep.run()
        if keys is not None:
            return winning((yield from gestures_along(deep.steps, position, keys)))
        if deep.proved_lost:
            return Solution("lost", [], [])
    return None


def _has_extra_passes(table: Table) -> bool:
    """Whether only a house rule makes the passes unlimited."""
    return table.rules.passes is None and standard(table.rules).passes is not None
