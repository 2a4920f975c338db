"""Hints: the next gesture of the fair player's plan, with its reason.

A hint is worked out from the moves alone, so it survives a reload. The plan in force is the one made when the
last card was seen, or made afresh wherever the player has left it since. Every plan ends in progress, so
following hints cannot go round in a circle.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Generator, Sequence

from ..rules.table import STOCK, Move, Position, Table
from ..searching import after_count
from .plan import Plan, player_of
from .seen import as_seen, count_unseen

MOST_DETOURS = 6  # departures from a plan that are traced one by one
MOST_PLANS = 64
_plans: dict[tuple[Table, Position], Plan] = {}  # only saves time


def plan_in_force(
    table: Table, positions: Sequence[Position], moves: Sequence[Move]
) -> Generator[int, None, tuple[Position, Plan]]:
    """What the player sees after these moves, and what is left of the plan. `positions` starts at the opening."""
    history = _History(table, positions, moves)
    view = history.view(len(moves))
    return view, [] if table.won(view) else (yield from history.ahead())


class _History:
    """A game as its player has seen it. Only `view` touches the true positions' cards."""

    def __init__(self, table: Table, positions: Sequence[Position], moves: Sequence[Move]) -> None:
        self.table, self.moves, self._positions = table, moves, positions
        self.now = len(moves)
        self.stock_seen = next((i for i in range(self.now + 1) if not positions[i][STOCK]), self.now + 1)
        self.searched = 0

    def view(self, index: int) -> Position:
        return as_seen(self._positions[index], index >= self.stock_seen)

    def ahead(self) -> Generator[int, None, Plan]:
        """What is left of the plan in force."""
        unseen = count_unseen(self.view(self.now))
        last_seen = bisect_left(range(self.now), -unseen, key=lambda i: -count_unseen(self.view(i)))
        start = last_seen
        for _ in range(MOST_DETOURS):
            start, ahead = yield from self._follow(start)
            if ahead is not None:
                return ahead
        # Tracing every departure of a long ramble would be slow. Instead, plans start at round numbers of
        # moves, and the rounder the number the longer its plan holds, so that one of them runs to its end.
        since = self.now - last_seen
        for bit in reversed(range(since.bit_length())):
            if since >> bit & 1:
                _, ahead = yield from self._follow(last_seen + (since >> bit << bit))
                if ahead is not None:
                    return _first_moves(ahead, (1 << bit) - since % (1 << bit))
        raise AssertionError("The last plan tried starts now, so it cannot have been left.")

    def _follow(self, index: int) -> Generator[int, None, tuple[int, Plan | None]]:
        """Trace plan after plan from here: to what is left of them now, or to just after a departure."""
        while True:
            gestures = yield from self._plan(self.view(index))
            if not gestures:
                return (index, []) if index == self.now else (index + 1, None)
            for i, gesture in enumerate(gestures):
                for done, move in enumerate(gesture):
                    if index == self.now:
                        # A shift that the player has begun by hand goes on a move at a time.
                        rest = [[single] for single in gesture[done:]] if done else [gesture]
                        return index, rest + gestures[i + 1 :]
                    index += 1
                    if self.moves[index - 1] != move:
                        return index, None

    def _plan(self, view: Position) -> Generator[int, None, Plan]:
        gestures = _plans.pop((self.table, view), None)
        if gestures is None:
            gestures, self.searched = yield from after_count(self.searched, player_of(self.table).plan(view))
            yield self.searched
        if len(_plans) >= MOST_PLANS:
            del _plans[next(iter(_plans))]
        _plans[self.table, view] = gestures
        return gestures


def _first_moves(gestures: Plan, count: int) -> Plan:
    """The gestures that fit in this many moves, or else the first move."""
    kept: Plan = []
    for gesture in gestures:
        count -= len(gesture)
        if count < 0:
            return kept or [gesture[:1]]
        kept.append(gesture)
    return kept
