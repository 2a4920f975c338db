"""A beam search in layers, swept again and again, wider each time."""

from __future__ import annotations

from collections.abc import Callable, Generator
from heapq import heapify, heappop, heappush
from math import inf, isqrt
from typing import Any, Literal

from ..rules.table import HOME, Position, Table
from ..score.features import Weights
from ..score.score import Score, waits
from .layers import DRAWING
from .shortcuts import hopes_pay
from .steps import Steps, steps_of, unpack

Node = tuple[int, bytes, Any]  # cost, key, and the parent node or None
Failure = Literal["too narrow", "out of memory", "no positions left"]

FIRST_WIDTH = 8
GROWTH = 1.4  # while each sweep goes on from the last
FRESH_GROWTH = 2.5  # once each has to start afresh
MOST_HELD = 140_000  # open positions; with their ancestors and the caches, that stays under 200 MB
SLICE = 100  # positions between yields
CARD_HOME = 1 << 20  # in the last layer, a card home outweighs any score
PRICE = 5  # of a move, in the units of the score; this much costs no wins


class Layer:
    """The positions met so far that have the same amount left to do."""

    def __init__(self, number: int, score: Score) -> None:
        self.number = number
        self.score = score
        self.met: dict[bytes, int] = {}  # the moves that led to each
        self.queue: list[Node] = []  # a heap
        self.waiting: list[Node] = []  # put by until the others have had their turn
        self.choices = 0  # the positions expanded that offered a choice


class Beam:
    """Searches one position. Each layer is searched best first, until it has had the width of the sweep.

    `price` is added to a position's cost for each move that led to it, other than those that sent cards home.
    """

    def __init__(
        self,
        table: Table,
        position: Position,
        weights: list[Weights],
        price: int = PRICE,
        steps: Steps | None = None,
    ) -> None:
        self.steps = steps or steps_of(table)
        self.start = position
        self.price = price
        wait = waits(table, position)
        self.scores = [Score(table, phase, wait) for phase in weights]
        self.searched = 0
        self.failure: Failure = "too narrow"  # of the last sweep
        self.furthest: Node = (0, b"", None)  # the best position in the lowest layer yet reached
        # For tuning: told each layer and the nodes expanded in it.
        self.watcher: Callable[[int, list[Node]], None] | None = None
        self._layers: dict[int, Layer] = {}
        self._lowest = self.steps.layer(position, self.steps.key(position))
        self._hopeful = hopes_pay(table.rules, drawing=self._lowest >= DRAWING)
        self._keeps = True  # whether layers are kept for the next sweep
        self._held = 0  # positions, in all layers
        self._effort = 0  # since the last yield

    @property
    def proved_lost(self) -> bool:
        return self.failure == "no positions left" and not self._hopeful

    def run(self, widest: float = inf, width: int = FIRST_WIDTH) -> Generator[int, None, list[bytes] | None]:
        """The keys of a winning line. None once more width would not help, or is not allowed."""
        while (line := (yield from self.sweep(width))) is None:
            if self.failure == "too narrow":
                width = int(width * (GROWTH if self._keeps else FRESH_GROWTH))
            elif self.failure == "out of memory" and self._keeps:
                self._keeps, width = False, 2 * width
            elif self._hopeful:
                self._hopeful, self._keeps, width = False, True, FIRST_WIDTH
            else:
                break
            if width > max(widest, FIRST_WIDTH):
                break
        yield from self._free_all()
        return line

    def sweep(self, width: int) -> Generator[int, None, list[bytes] | None]:
        """Search every layer once, highest first. The keys of a winning line, or else see `failure`."""
        if self.steps.table.won(self.start):
            return []
        if self.failure != "too narrow" or not self._layers:
            yield from self._free_all()
            key = self.steps.key(self.start)
            first = self._new_layer(self.steps.layer(self.start, key))
            first.queue.append((0, key, None))
            first.met[key] = 0
            self._held = 1
        self.failure, some_left = "too narrow", False
        number = max(self._layers)
        while number >= 0:
            layer = self._layers[number]
            if won := (yield from self._search(layer, width if number else 4 * width + 100)):
                return line_to(won)
            if self._is_full():
                self.failure = "out of memory"
                return None
            some_left = some_left or bool(layer.queue or layer.waiting)
            if not self._keeps:
                yield from self._free(number)
            number = max([lower for lower in self._layers if lower < number], default=-1)
        if not some_left:
            self.failure = "no positions left"
        return None

    def _search(self, layer: Layer, width: int) -> Generator[int, None, Node | None]:
        """Expand a layer's best positions, up to the width. Returns a win if it meets one."""
        steps, queue = self.steps, layer.queue
        while layer.waiting:
            heappush(queue, layer.waiting.pop())
        if layer.number < self._lowest:
            self._lowest, self.furthest = layer.number, queue[0]
        # Positions with the same backlog share a quota, or the rearrangements of one would crowd out the rest.
        quota = isqrt((width - layer.choices) * 2 // 3) + 1
        turns: dict[bytes, int] = {}
        expanded: list[Node] = []
        hopeful = self._hopeful and hopes_pay(steps.table.rules, drawing=layer.number >= DRAWING)
        won = None
        while layer.choices < width and not won and (queue or layer.waiting):
            if not queue:
                queue, layer.waiting, quota = layer.waiting, [], 2 * quota
                heapify(queue)
                layer.queue = queue
            node = heappop(queue)
            position = unpack(node[1])
            backlog = steps.layers.backlog(position)
            taken = turns.get(backlog, 0)
            self._effort += 1
            if taken >= quota:
                layer.waiting.append(node)
            else:
                children = steps.priced_children(position, hopeful)
                if len(children) > 1:
                    layer.choices += 1
                    turns[backlog] = taken + 1
                if self.watcher:
                    expanded.append(node)
                won = self._add(layer, node, position, children)
                self.searched += len(children)
                self._effort += len(children)
            if self._effort >= SLICE:
                self._effort = 0
                yield self.searched
                if self._is_full():
                    break
        if self.watcher:
            self.watcher(layer.number, expanded)
        return won

    def _add(
        self, here: Layer, parent: Node, position: Position, children: list[tuple[Position, int]]
    ) -> Node | None:
        """Queue the children of a node, whose position is given. Returns the first that is a win, if any."""
        steps, price, so_far = self.steps, self.price, here.met[parent[1]]
        key_of, layer_of, cards_home = steps.key, steps.layer, steps.table.cards_home
        parent_home = cards_home(position)
        for child, moves in children:
            key = key_of(child)
            if key in here.met:
                continue
            number = layer_of(child, key)
            layer = here if number == here.number else self._layers.get(number) or self._new_layer(number)
            if layer is here or key not in layer.met:
                layer.met[key] = moves = so_far + moves
                self._held += 1
                home = parent_home if child[HOME] is position[HOME] else cards_home(child)
                cost = layer.score.cost(child) + price * (moves - home)
                if not number:
                    if steps.table.won(child):
                        return cost, key, parent
                    cost -= CARD_HOME * home
                heappush(layer.queue, (cost, key, parent))
        return None

    def _is_full(self) -> bool:
        return self._held > MOST_HELD

    def _new_layer(self, number: int) -> Layer:
        layer = self._layers[number] = Layer(number, self.scores[self.steps.phase(number)])
        return layer

    def _free_all(self) -> Generator[int, None, None]:
        while self._layers:
            yield from self._free(min(self._layers))

    def _free(self, number: int) -> Generator[int, None, None]:
        """Let go of a large layer a little at a time, as freeing it at once would hold up the page."""
        layer = self._layers.pop(number)
        self._held -= len(layer.met)
        for nodes in layer.queue, layer.waiting:
            while len(nodes) > 2_000:
                del nodes[-2_000:]
                yield self.searched
        while len(layer.met) > 5_000:
            for _ in range(4_000):
                layer.met.popitem()
            yield self.searched


def line_to(node: Node) -> list[bytes]:
    """The keys that lead to a node, without the first position's."""
    line = []
    while node[2]:
        line.append(node[1])
        node = node[2]
    return line[::-1]
