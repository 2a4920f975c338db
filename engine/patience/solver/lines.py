"""Turning the positions that a search went through into moves that are worth watching."""

from __future__ import annotations

from collections.abc import Generator

from ..rules.table import STOCK, Move, Position, Table
from .steps import Steps


def gestures_along(
    steps: Steps, start: Position, keys: list[bytes], searched: int
) -> Generator[int, None, list[list[Move]]]:
    """The gestures that lead to the last of the keys, without detours. It yields `searched` unchanged."""
    table = steps.table
    place = {key: i for i, key in enumerate(keys)}
    position, line, reached = start, [], -1
    while reached < len(keys) - 1:
        routes = steps.routes(position)
        reached = max([place.get(key, -1) for key in routes])
        for move in routes[keys[reached]]:
            line.append(move)
            position = table.after(position, move)
        yield searched
    positions = _replay(table, start, line)
    shortened = True
    while shortened:
        shortened = False
        for i in reversed(range(len(line))):
            if i < len(line) and _join(table, line, positions, i):
                shortened = True
                yield searched
            elif not i % 16:
                yield searched
    return [steps.gesture(positions[i], move) for i, move in enumerate(line)]


def _join(table: Table, line: list[Move], positions: list[Position], first: int) -> bool:
    """Where the cards of one move are next moved again, make the two moves one, or none, if that is legal."""
    source, via, count = line[first]
    if source == STOCK:
        return False
    second = next((i for i in range(first + 1, len(line)) if via in line[i][:2]), None)
    if second is None or line[second][0] != via or line[second][2] != count:
        return False
    target = line[second][1]
    direct = [] if source == target else [(source, target, count)]
    between = line[first + 1 : second]
    for moves in (direct + between, between + direct):
        reached = _replay(table, positions[first], moves)
        if len(reached) > len(moves) and reached[-1] == positions[second + 1]:
            line[first : second + 1] = moves
            positions[first : second + 2] = reached
            return True
    return False


def _replay(table: Table, start: Position, line: list[Move]) -> list[Position]:
    """The positions along a line, as far as it is legal."""
    positions = [start]
    for move in line:
        if not table.can_carry(positions[-1], move):
            break
        positions.append(table.after(positions[-1], move))
    return positions
