"""Whether a position can be won, with every card known."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from itertools import chain, cycle, islice
from typing import Literal, NamedTuple

from ..rules.notation import write_move
from ..rules.table import Move, Position, Table
from ..score.tuned import tuned
from .beam import Beam
from .deep import DepthFirst, Outcome
from .easier import hopeless
from .lines import gestures_along
from .steps import Steps

HEAD_START = 20  # slices of the beam before the other searches begin


class Solution(NamedTuple):
    verdict: Literal["won", "lost", "unknown"]
    moves: list[str]  # with "won", legal moves that finish the game
    gestures: list[list[Move]]  # the same line; a run shifted through spaces is one gesture


def solve(table: Table, position: Position) -> Generator[int, None, Solution]:
    """Search until the position is decided, or memory allows no wider search. "lost" is a proof.

    The beam takes turns with a second search: first the easier game, and then, where it suits, the depth-first.
    """
    beam, deep = Beam(table, position, tuned(table.rules)["solver"]), DepthFirst(table, position)
    first, second = beam.run(), _second_search(deep)
    # How many slices the second search gets, after each of the beam's in turn.
    shares = chain([0] * HEAD_START, cycle([2] if deep.suits else [1, 0, 0]))
    try:
        for share in shares:
            yield next(first) + deep.searched
            for ended in islice(second, share):
                if ended is not None:
                    return (yield from _verdict(beam.steps, position, ended, beam.searched + deep.searched))
                yield beam.searched + deep.searched
    except StopIteration as end:
        outcome: Outcome = end.value if end.value is not None else "lost" if beam.proved_lost else "unknown"
    return (yield from _verdict(beam.steps, position, outcome, beam.searched + deep.searched))


def _second_search(deep: DepthFirst) -> Iterator[Outcome | None]:
    """Yields None after each slice of work, and at last the outcome, if it finds one."""
    for lost in hopeless(deep.steps.table, deep.start):
        yield "lost" if lost else None
    if deep.suits:
        yield from deep.run()


def _verdict(
    steps: Steps, position: Position, outcome: Outcome, searched: int
) -> Generator[int, None, Solution]:
    if isinstance(outcome, str):
        return Solution(outcome, [], [])
    return winning((yield from gestures_along(steps, position, outcome, searched)))


def winning(gestures: list[list[Move]]) -> Solution:
    return Solution("won", [write_move(move) for gesture in gestures for move in gesture], gestures)
