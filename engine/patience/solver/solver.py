"""Whether a position can be won, with every card known."""

from __future__ import annotations

from collections.abc import Generator
from itertools import count
from typing import Literal, NamedTuple

from ..rules.notation import write_move
from ..rules.table import Move, Position, Table
from ..score.tuned import tuned
from .beam import Beam
from .easier import hopeless
from .lines import gestures_along

HEAD_START = 20  # slices of the real search before the easier game is tried
SHARE = 3  # after that, one slice in this many is followed by one of the easier game


class Solution(NamedTuple):
    verdict: Literal["won", "lost", "unknown"]
    moves: list[str]  # with "won", legal moves that finish the game
    gestures: list[list[Move]]  # the same line; a run shifted through spaces is one gesture


def solve(table: Table, position: Position) -> Generator[int, None, Solution]:
    """Search until the position is decided, or memory allows no wider search. "lost" is a proof."""
    beam = Beam(table, position, tuned(table.rules)["solver"])
    search, easier = beam.run(), hopeless(table, position)
    try:
        for turn in count(-HEAD_START):
            yield next(search)
            if turn >= 0 and not turn % SHARE and next(easier, False):
                return Solution("lost", [], [])
    except StopIteration as end:
        keys = end.value
    if keys is None:
        return Solution("lost" if beam.proved_lost else "unknown", [], [])
    gestures = yield from gestures_along(beam.steps, position, keys, beam.searched)
    return winning(gestures)


def winning(gestures: list[list[Move]]) -> Solution:
    return Solution("won", [write_move(move) for gesture in gestures for move in gesture], gestures)
