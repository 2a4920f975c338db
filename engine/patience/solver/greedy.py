"""A best-first search for games like FreeCell, with a rough score that is quick to work out. It proves nothing.

Positions that differ only in the suits of the cards in their runs count as one, which leaves few enough to find
a win that looks bad for most of the way.
"""

from __future__ import annotations

from functools import cache
from heapq import heappop, heappush
from typing import Any

from ..caching import Memo
from ..cards import DOWN
from ..rules.shortcuts import shortcuts_for
from ..rules.table import WASTE, Move, Position, Table
from ..searching import SLICE, Search
from .steps import Steps

MOST_HELD = 250_000
# Costs, fitted to FreeCell deals 101 to 140.
STEP, SPACE, CARD = 3, -16, 6
BOTTOM = 19  # a pile's bottom card, less its height
LOOSE = 9  # a card on one that does not take it
BLOCKS_BUILT, BLOCKS_LOOSE = 2, 13  # in place of that, if it lies over a lower card; more, the lower that is
CELLS_IN_USE = (0, 8, 20, 34, 52, 72, 96, 122, 152)

# Cost, the order of meeting (latest first), steps taken, the position, the moves that led to it, and its parent.
Branch = tuple[int, int, int, Position, list[Move], Any]


def suits_greedy(table: Table) -> bool:
    return bool(table.cells) and not table.rules.stock and shortcuts_for(table.rules).long_steps


class Greedy(Steps):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._costs, self._likenesses = Memo(self._cost), Memo(self._likeness)

    def win(self, start: Position, hopeful: bool) -> Search[list[Move] | None]:
        """The moves of a win, with a carry as one. None if it runs out of positions or of memory."""
        table, width = self.table, self.table.width
        cost_of, likeness_of = self._costs.__getitem__, self._likenesses.__getitem__
        heap: list[Branch] = [(0, 0, 0, start, [], None)]
        met: set[bytes] = set()
        searched = reported = 0
        while heap and len(heap) + len(met) < MOST_HELD:
            node = _, _, depth, position, _, _ = heappop(heap)
            likeness = self.key((*map(likeness_of, position[:width]), *position[width:]))
            if likeness in met:
                continue
            met.add(likeness)
            if table.won(position):
                yield searched - reported
                return _moves_to(node)
            moves, plays = self._steps(position, hopeful)
            for before, ready, move in [([], position, move) for move in moves] + plays:
                child = table.after(ready, move)
                in_use = len(table.cells) - child[width:WASTE].count(b"")
                cost = sum(map(cost_of, child[:width])) + CELLS_IN_USE[in_use] + STEP * depth
                searched += 1
                heappush(heap, (cost, -searched, depth + 1, child, [*before, move], node))
            if searched - reported >= SLICE:
                yield searched - reported
                reported = searched
        return None

    def _cost(self, pile: bytes) -> int:
        if not pile:
            return SPACE
        *beneath, height = [self.table.height[card % DOWN] for card in pile]
        if not beneath:
            return BOTTOM - height
        cost, lowest = self._costs[pile[:-1]] + CARD, min(beneath)
        built = pile[-2] in self.table.hosts[pile[-1]]
        if lowest < height:
            return cost + (BLOCKS_BUILT if built else BLOCKS_LOOSE) + 7 * (13 - lowest) // 4
        return cost if built else cost + LOOSE

    def _likeness(self, pile: bytes) -> bytes:
        """The pile with each card of its top run as the first card that takes what it takes."""
        under = len(pile) - self.table.run_length(pile)
        guests = self.table.guests
        return pile[:under] + bytes(
            [guests.index(guests[card]) if guests[card] else card for card in pile[under:]]
        )


greedy_of = cache(Greedy)


def _moves_to(node: Branch) -> list[Move]:
    moves: list[Move] = []
    while node:
        moves[:0], node = node[4], node[5]
    return moves
