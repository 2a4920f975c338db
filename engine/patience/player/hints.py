"""The plan in force, whose next gesture is the hint.

A hint is worked out from the moves alone, so it survives a reload. The plan in force is the one made when the
last card was seen, or made afresh wherever the player has left it since. Using an equal space, cell or
foundation is not leaving it. Every plan ends in progress, so following hints cannot go round in a circle.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from math import log2

from ..rules.table import Move, Position, Table, count_unseen, kind_of
from ..searching import Search
from .plan import Plan, player_of
from .seen import Seen, as_seen, stock_seen_from

MOST_DETOURS = 6  # departures from a plan that are traced one by one
MOST_PLANS = 64
_plans: dict[tuple[Table, Seen], Plan] = {}  # only saves time


def plan_in_force(
    table: Table, positions: Sequence[Position], moves: Sequence[Move]
) -> Search[tuple[Seen, Plan]]:
    """What the player sees after these moves, and what is left of the plan. `positions` starts at the opening."""
    history = _History(table, positions, moves)
    view = history.view(len(moves))
    return view, [] if table.won(view) else (yield from history.ahead())


def plan_from(table: Table, view: Seen) -> Search[Plan]:
    """The plan that is made afresh in this view."""
    gestures = _plans.pop((table, view), None)
    if gestures is None:
        gestures = yield from player_of(table).plan(view)
        yield 0
    if len(_plans) >= MOST_PLANS:
        del _plans[next(iter(_plans))]
    _plans[table, view] = gestures
    return gestures


class _History:
    """A game as its player has seen it. Only `view` touches the true positions' cards."""

    def __init__(self, table: Table, positions: Sequence[Position], moves: Sequence[Move]) -> None:
        self.table, self.moves, self._positions = table, moves, positions
        self.now = len(moves)
        self.stock_seen = stock_seen_from(table, positions)

    def view(self, index: int) -> Seen:
        return as_seen(self._positions[index], index >= self.stock_seen)

    def ahead(self) -> Search[Plan]:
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
        for start, end in _round_spans(self.now - last_seen):
            _, ahead = yield from self._follow(last_seen + start)
            if ahead is not None:
                return _first_moves(ahead, last_seen + end - self.now)
        raise AssertionError("The last plan tried starts now, so it cannot have been left.")

    def _follow(self, index: int) -> Search[tuple[int, Plan | None]]:
        """Trace plan after plan from here: to what is left of them now, or to just after a departure."""
        while True:
            gestures = yield from plan_from(self.table, self.view(index))
            if not gestures:
                return (index, []) if index == self.now else (index + 1, None)
            for i in range(len(gestures)):
                for done in range(len(gestures[i])):
                    if index == self.now:
                        # A shift that the player has begun by hand goes on a move at a time.
                        rest = [[single] for single in gestures[i][done:]] if done else [gestures[i]]
                        return index, rest + gestures[i + 1 :]
                    played = self.moves[index]
                    if played != gestures[i][done]:
                        gestures = _with_equal_places(
                            self.table, self.view(index), gestures, (i, done), played
                        )
                        if played != gestures[i][done]:
                            return index + 1, None
                    index += 1


def _round_spans(count: int) -> Iterator[tuple[int, int]]:
    """The spans that hold a count and are as long as their start is round. For 13: 8 to 16, 12 to 16, 13 to 14."""
    start = 0
    while start < count:
        length = 2 ** int(log2(count - start))
        start += length
        yield start, start + length


def _with_equal_places(table: Table, view: Seen, plan: Plan, at: tuple[int, int], played: Move) -> Plan:
    """The plan, made to use the player's piles where they are just like those of the move that is due."""
    gesture, done = at
    for end in 0, 1:
        planned, used = plan[gesture][done][end], played[end]
        if planned != used and _alike(table, view, planned, used):
            swap = {planned: used, used: planned}
            plan = [[(swap.get(a, a), swap.get(b, b), count) for a, b, count in moves] for moves in plan]
    return plan


def _alike(table: Table, view: Seen, one: int, other: int) -> bool:
    return kind_of(one) == kind_of(other) and table.cards(view, one) == table.cards(view, other)


def _first_moves(gestures: Plan, count: int) -> Plan:
    """The gestures that fit in this many moves, or else the first move."""
    kept: Plan = []
    for gesture in gestures:
        count -= len(gesture)
        if count < 0:
            return kept or [gesture[:1]]
        kept.append(gesture)
    return kept
