"""A beam search in layers, swept again and again, wider each time."""

from __future__ import annotations

from collections.abc import Callable, Generator
from heapq import heapify, heappop, heappush
from math import inf, isqrt
from typing import Any

from ..rules.table import Position, Table
from ..score.score import Score, Weights, waits
from .steps import steps_of, unpack

Node = tuple[int, bytes, Any]  # cost, key, and the parent node or None

FIRST_WIDTH = 12
GROWTH = 2.5
FIRST_KEPT_WIDTH = 8
KEPT_GROWTH = 1.3  # slower, as a sweep that keeps its layers repeats no work
WIDEST_HASTY = 10_000
MOST_HELD = 140_000  # open positions; with their ancestors and the caches, that stays under 200 MB
SLICE = 100  # positions between yields
CARD_HOME = 1 << 20  # in the last layer, a card home outweighs any score


class Layer:
    """The positions met so far that have the same amount left to do."""

    def __init__(self, number: int, score: Score) -> None:
        self.number = number
        self.score = score
        self.met: set[bytes] = set()
        self.queue: list[Node] = []  # a heap
        self.waiting: list[Node] = []  # put by until the others have had their turn


class Beam:
    """Searches one position. Each layer is searched best first, for a fixed number of positions."""

    def __init__(self, table: Table, position: Position, weights: list[Weights]) -> None:
        self.steps = steps_of(table)
        self.start = position
        wait = waits(table, position)
        self.scores = [Score(table, phase, wait) for phase in weights]
        self.searched = 0
        self._effort = 0  # since the last yield
        self._layers: dict[int, Layer] = {}
        self.narrow = False  # whether the last sweep left positions out for want of width
        self.full = False  # or for want of memory
        self.furthest: Node = (0, b"", None)  # the best position in the lowest layer yet reached
        self._lowest = self.steps.layer(position, self.steps.key(position))
        self.hasty = self.steps.may_hurry(self._lowest)  # whether sweeps skip the steps that seldom help
        # For tuning: told each layer and the nodes expanded in it.
        self.watcher: Callable[[int, list[Node]], None] | None = None

    @property
    def exhausted(self) -> bool:
        """Whether the last sweep saw every position, so that its failure is a proof."""
        return not (self.narrow or self.full or self.hasty)

    def persist(self) -> Generator[int, None, list[bytes] | None]:
        """As `run` with no limit, but each sweep goes on from the last for as long as memory allows."""
        width, total = float(FIRST_KEPT_WIDTH), 0
        while True:
            line = yield from self.sweep(int(width), keep=True)
            total += int(width)
            if line is None and self.narrow and not self.full:
                width *= KEPT_GROWTH
                continue
            while self._layers:
                yield from self._free(min(self._layers))
            if line is None and self.full:
                return (yield from self.run(width=2 * total))
            if line is not None or not self.hasty:
                return line
            self.hasty = False

    def run(self, widest: float = inf, width: int = FIRST_WIDTH) -> Generator[int, None, list[bytes] | None]:
        """The keys of a winning line. None once more width would not help, or is not allowed."""
        while True:
            line = yield from self.sweep(width)
            if line is not None:
                return line
            if self.narrow:
                width = int(width * GROWTH)
                self.hasty = self.hasty and width < WIDEST_HASTY
            elif self.hasty:
                self.hasty = False
            else:
                return None
            if width > widest:
                return None

    def sweep(self, width: int, keep: bool = False) -> Generator[int, None, list[bytes] | None]:
        """Search every layer once, highest first. The keys of a winning line, if one is met."""
        self.narrow = self.full = False
        if self.steps.table.won(self.start):
            return []
        if not self._layers:
            key = self.steps.key(self.start)
            first = self._layer(self.steps.layer(self.start, key))
            first.queue.append((0, key, None))
            first.met.add(key)
        won, number = None, max(self._layers)
        while number >= 0:
            if not won and not (keep and self.full):
                won = yield from self._search(self._layers[number], width if number else 4 * width + 100)
            if not keep:
                yield from self._free(number)
            number = max([lower for lower in self._layers if lower < number], default=-1)
        return line_to(won) if won else None

    def _search(self, layer: Layer, room: int) -> Generator[int, None, Node | None]:
        """Expand up to `room` of a layer's positions that offer a choice. Returns a win if it meets one."""
        queue = layer.queue
        while layer.waiting:
            heappush(queue, layer.waiting.pop())
        if layer.number < self._lowest:
            self._lowest, self.furthest = layer.number, queue[0]
        # Strands take turns, or the rearrangements of one position would crowd out the rest.
        quota = isqrt(room * 2 // 3) + 1
        turns: dict[bytes, int] = {}
        expanded: list[Node] = []
        hasty = self.hasty and self.steps.may_hurry(layer.number)
        won = None
        while room and not won and (queue or layer.waiting):
            if not queue:
                queue, layer.waiting, quota = layer.waiting, [], 2 * quota
                heapify(queue)
                layer.queue = queue
            node = heappop(queue)
            strand = self.steps.strand(node[1])
            taken = turns.get(strand, 0)
            self._effort += 1
            if taken >= quota:
                layer.waiting.append(node)
            else:
                children = self.steps.children(unpack(node[1]), hasty)
                if len(children) > 1:
                    room -= 1
                    turns[strand] = taken + 1
                if self.watcher:
                    expanded.append(node)
                won = self._add(layer, node, children)
                self.searched += len(children)
                self._effort += len(children)
            if self._effort >= SLICE:
                self._effort = 0
                yield self.searched
                if sum([len(held.met) for held in self._layers.values()]) > MOST_HELD:
                    self.full = True
                    break
        if not room and (queue or layer.waiting):
            self.narrow = True
        if self.watcher:
            self.watcher(layer.number, expanded)
        return won

    def _add(self, here: Layer, parent: Node, children: list[Position]) -> Node | None:
        steps = self.steps
        for child in children:
            key = steps.key(child)
            if key in here.met:
                continue
            number = steps.layer(child, key)
            layer = here if number == here.number else self._layer(number)
            if layer is here or key not in layer.met:
                layer.met.add(key)
                cost = layer.score.cost(child)
                if not number:
                    if steps.table.won(child):
                        return cost, key, parent
                    cost -= CARD_HOME * steps.cards_home(child)
                heappush(layer.queue, (cost, key, parent))
        return None

    def _layer(self, number: int) -> Layer:
        if number not in self._layers:
            self._layers[number] = Layer(number, self.scores[self.steps.phase(number)])
        return self._layers[number]

    def _free(self, number: int) -> Generator[int, None, None]:
        """Let go of a large layer a little at a time, as freeing it at once would hold up the page."""
        layer = self._layers.pop(number)
        for nodes in layer.queue, layer.waiting:
            while len(nodes) > 2_000:
                del nodes[-2_000:]
                yield self.searched
        while len(layer.met) > 5_000:
            for _ in range(4_000):
                layer.met.pop()
            yield self.searched


def line_to(node: Node) -> list[bytes]:
    """The keys that lead to a node, without the first position's."""
    line = []
    while node[2]:
        line.append(node[1])
        node = node[2]
    return line[::-1]
