"""Carrying a run through cells and spaces, in the games where only single cards move."""

from __future__ import annotations

from functools import cache, reduce
from itertools import takewhile

from .table import Move, Position, Table, kind_of


def carry(table: Table, position: Position, move: Move) -> list[Move]:
    """The legal moves that make up one that `table.can_carry`."""
    source, target, count = move
    if count < 2 or table.runs:
        return [move]
    cells = [cell for cell in table.cells if not position[cell]]
    spaces = [i for i in range(table.width) if not position[i] and i != target]
    return shift(source, target, count, spaces[: table.room(position, target)[1]], cells)


def carried(table: Table, position: Position, gesture: list[Move]) -> Move:
    """A run's way through cells and spaces as the one move that it amounts to; any other gesture's first move."""
    moves = list(takewhile(lambda move: {*map(kind_of, move[:2])} <= {"tableau", "cell"}, gesture))
    if len(moves) > 1:
        source, target = moves[0][0], moves[-1][1]
        after = reduce(table.after, moves, position)
        whole = source, target, len(after[target]) - len(position[target])
        if whole[2] > 1 and table.can_carry(position, whole) and table.after(position, whole) == after:
            return whole
    return gesture[0]


def shift(source: int, target: int, count: int, spaces: list[int], cells: list[int]) -> list[Move]:
    """The fewest single moves that carry a run, of at most (len(cells) + 1) * 2 ** len(spaces) cards."""
    upper = _best_split(count, len(cells), len(spaces))[1]
    if not upper:
        parked = (cells + spaces)[: count - 1]
        return [
            *[(source, place, 1) for place in parked],
            (source, target, 1),
            *[(place, target, 1) for place in reversed(parked)],
        ]
    via, *others = spaces
    return [
        *shift(source, via, upper, others, cells),
        *shift(source, target, count - upper, others, cells),
        *shift(via, target, upper, others, cells),
    ]


def moves_to_shift(count: int, cells: int, spaces: int) -> int:
    """How many single moves `shift` takes."""
    return _best_split(count, cells, spaces)[0]


@cache
def _best_split(count: int, cells: int, spaces: int) -> tuple[int, int]:
    """The fewest moves, and how many cards first go to a space as a run: none if each has a place of its own."""
    if count <= cells + spaces + 1:
        return 2 * count - 1, 0
    most = (cells + 1) << (spaces - 1)
    return min(
        (
            2 * moves_to_shift(upper, cells, spaces - 1) + moves_to_shift(count - upper, cells, spaces - 1),
            upper,
        )
        for upper in range(max(1, count - most), min(most, count - 1) + 1)
    )
