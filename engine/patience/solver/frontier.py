"""The positions that a search has met and not yet expanded, and what it needs to rank them."""

from __future__ import annotations

from collections.abc import Callable
from heapq import heappop, heappush
from typing import Any, Protocol

from ..rules.table import Position

Node = tuple[int, bytes, Any]  # cost, key, and the parent node or None
Place = tuple[int, bytes]  # in a queue: a cost, and what settles a tie
Placing = Callable[
    [bytes, Node, int], Place
]  # of a backlog, from its best node and the turns that it has had


class Evaluator(Protocol):
    """All that a search knows of how good a position is."""

    def cost(self, position: Position) -> int:
        """Lower is better."""


class Frontier:
    """Nodes queued by backlog. Backlogs take turns, or the rearrangements of one would crowd out the rest."""

    def __init__(self) -> None:
        self.queues: dict[bytes, list[Node]] = {}  # a heap for each backlog
        self.turns: dict[bytes, int] = {}  # that each has had; the search counts them
        self._order: list[tuple[Place, bytes]] = []  # a heap of backlogs, some in places that they have left
        self._places: dict[bytes, Place] = {}  # where each is now
        self._moved: set[bytes] = set()  # those whose place has to be worked out again

    def push(self, backlog: bytes, node: Node) -> None:
        queue = self.queues.setdefault(backlog, [])
        heappush(queue, node)
        if queue[0][1] == node[1]:
            self._moved.add(backlog)

    def pop(self, placing: Placing) -> tuple[bytes, Node]:
        """The backlog whose turn it is, and its best node."""
        while self._moved:
            backlog = self._moved.pop()
            place = placing(backlog, self.queues[backlog][0], self.turns.get(backlog, 0))
            self._places[backlog] = place
            heappush(self._order, (place, backlog))
        place, backlog = heappop(self._order)
        while self._places.get(backlog) != place:
            place, backlog = heappop(self._order)
        del self._places[backlog]
        queue = self.queues[backlog]
        node = heappop(queue)
        if queue:
            self._moved.add(backlog)
        else:
            del self.queues[backlog]
        return backlog, node

    def forget_order(self) -> None:
        """For when the placing is about to change."""
        self._order, self._places, self._moved = [], {}, set(self.queues)


def keys_to(node: Node) -> list[bytes]:
    """The keys that lead to a node, without the first position's."""
    keys = []
    while node[2]:
        keys.append(node[1])
        node = node[2]
    return keys[::-1]
