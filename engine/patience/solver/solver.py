"""Whether a position can be won, with every card known."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from itertools import chain, cycle
from typing import Literal, NamedTuple

from ..rules.choices import Stock
from ..rules.house import standard
from ..rules.notation import write_move
from ..rules.table import REDEALS, Move, Position, Table, table_of
from ..score.tuned import tuned
from .beam import Beam
from .deep import DepthFirst, suits_depth_first
from .easier import hopeless
from .lines import gestures_along

HEAD_START = 20  # slices of the beam before the second opinion begins
FEW_PASSES = 3


class Solution(NamedTuple):
    verdict: Literal["won", "lost", "unknown"]
    moves: list[str]  # with "won", legal moves that finish the game
    gestures: list[list[Move]]  # the same line; a run carried through cells and spaces is one gesture


def winning(gestures: list[list[Move]]) -> Solution:
    return Solution("won", [write_move(move) for gesture in gestures for move in gesture], gestures)


def solve(table: Table, position: Position) -> Generator[int, None, Solution]:
    """Search until the position is decided, or memory allows no wider search. "lost" is a proof."""
    searches = [_by_beam(table, position), _second_opinion(table, position)]
    searched = [0, 0]
    # Whose turn it is. With only the easier game to play, which seldom decides, the second opinion gets few.
    rota = [0, 1, 1] if suits_depth_first(table) or _has_extra_passes(table) else [0, 1, 0, 0]
    turns: Iterator[int] = chain([0] * HEAD_START, cycle(rota))
    while True:
        turn = next(turns)
        try:
            searched[turn] = next(searches[turn])
        except StopIteration as end:
            solution: Solution = end.value
            if solution.verdict != "unknown" or turn == 0:
                return solution
            turns = cycle([0])
        yield sum(searched)


def _by_beam(table: Table, position: Position) -> Generator[int, None, Solution]:
    beam = Beam(table, position, tuned(table.rules)["solver"])
    keys = yield from beam.run()
    if keys is None:
        return Solution("lost" if beam.proved_lost else "unknown", [], [])
    return winning((yield from gestures_along(beam.steps, position, keys, beam.searched)))


def _second_opinion(table: Table, position: Position) -> Generator[int, None, Solution]:
    """The easier game, and then any other search that suits the rules."""
    for lost in hopeless(table, position):
        if lost:
            return Solution("lost", [], [])
        yield 0
    if _has_extra_passes(table):
        # A win in a few passes is a win, and the beam is at its best counting down the draws.
        limited = table_of(table.rules._replace(stock=Stock(table.rules.draw, FEW_PASSES)), table.base)
        solution = yield from _by_beam(limited, (*position[:REDEALS], bytes(FEW_PASSES - 1)))
        if solution.verdict == "won":
            return solution
    elif suits_depth_first(table):
        deep = DepthFirst(table, position)
        keys = yield from deep.run()
        if keys is not None:
            return winning((yield from gestures_along(deep.steps, position, keys, deep.searched)))
        if deep.proved_lost:
            return Solution("lost", [], [])
    return Solution("unknown", [], [])


def _has_extra_passes(table: Table) -> bool:
    """Whether only a house rule makes the passes unlimited."""
    return table.rules.passes is None and standard(table.rules).passes is not None
