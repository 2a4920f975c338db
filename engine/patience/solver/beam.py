"""A beam search in layers, swept again and again, wider each time."""

from __future__ import annotations

from collections.abc import Callable
from heapq import heapify, heappop, heappush
from math import inf
from typing import Any, Literal

from ..rules.table import HOME, Position, Table
from ..score.features import Weights
from ..score.score import Score, waits
from ..searching import SLICE, Search
from .layers import DRAWING
from .shortcuts import hopes_pay
from .steps import Steps, steps_of, unpack

Node = tuple[int, bytes, Any]  # cost, key, and the parent node or None
Failure = Literal["too narrow", "out of memory", "no positions left"]

FIRST_WIDTH = 8
GROWTH = 1.125  # while each sweep goes on from the last
FRESH_GROWTH = 2.5  # once each has to start afresh
MOST_HELD = 140_000  # open positions; with their ancestors and the caches, that stays under 200 MB
CARD_HOME = 1 << 20  # in the last layer, a card home outweighs any score
# In the units of the score:
PRICE = 3  # of a move; this much costs no wins
VARIETY = 70  # added to a backlog's cost each time that its count of turns doubles
BLAME = 85  # added to each card that a sweep ends up stuck with; a third of it fades with every sweep


class Layer:
    """The positions met so far that have the same amount left to do."""

    def __init__(self, number: int, score: Score) -> None:
        self.number = number
        self.score = score
        self.met: dict[bytes, int] = {}  # the moves that led to each
        self.queues: dict[bytes, list[Node]] = {}  # for each backlog, a heap of positions yet to be expanded
        self.turns: dict[bytes, int] = {}  # for each backlog, the positions expanded that offered a choice

    def due(self, backlog: bytes, blame: bytes) -> tuple[int, bytes]:
        """A backlog's place in the order of the search. `blame` has a byte for each card."""
        surcharge = VARIETY * self.turns.get(backlog, 0).bit_length() + sum(backlog.translate(blame))
        return self.queues[backlog][0][0] + surcharge, backlog


class Beam:
    """Searches one position. A sweep expands the best positions of each layer, up to its width.

    Backlogs take turns, or the rearrangements of one would crowd out the rest. And the cards that one sweep ends
    up stuck with are blamed, so that the next tries harder to keep them out of the backlog.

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
        self.failure: Failure = "too narrow"  # of the last sweep
        self.furthest: Node = (0, b"", None)  # the best position in the lowest layer yet reached
        # For tuning: told each layer and the nodes expanded in it.
        self.watcher: Callable[[int, list[Node]], None] | None = None
        self._layers: dict[int, Layer] = {}
        self._lowest = self.steps.layer(position, self.steps.key(position))
        self._hopeful = hopes_pay(table.rules, drawing=self._lowest >= DRAWING)
        self._keeps = True  # whether layers are kept for the next sweep
        self._won: Node | None = None
        self._blame = bytes(256)
        self._stuck_with = b""  # the best backlog of the last layer searched
        self._held = 0  # positions, in all layers
        self._searched = 0  # positions since the last yield
        self._effort = 0  # and all the work since then

    @property
    def proved_lost(self) -> bool:
        return self.failure == "no positions left" and not self._hopeful

    def run(self, widest: float = inf, width: int = FIRST_WIDTH) -> Search[list[bytes] | None]:
        """The keys of a winning line. None once more width would not help, or the sweeps add up to `widest`."""
        swept = 0
        while (line := (yield from self.sweep(width))) is None:
            swept += width
            if self.failure == "too narrow":
                width = int(width * (GROWTH if self._keeps else FRESH_GROWTH))
            elif self.failure == "out of memory" and self._keeps:
                self._keeps, width = False, 2 * swept
            elif self._hopeful:
                self._hopeful, self._keeps, width, swept = False, True, FIRST_WIDTH, 0
            else:
                break
            if swept + width > max(widest, FIRST_WIDTH):
                break
        yield self._end_slice()
        yield from self._free_all()
        return line

    def sweep(self, width: int) -> Search[list[bytes] | None]:
        """Search every layer once, highest first. The keys of a winning line, or else see `failure`."""
        if self.steps.table.won(self.start):
            return []
        if self.failure != "too narrow" or not self._layers:
            yield from self._start_afresh()
        self.failure, some_left = "too narrow", False
        number = max(self._layers)
        while number >= 0:
            layer = self._layers[number]
            if won := (yield from self._search(layer, width if number else 4 * width + 100)):
                return line_to(won)
            if self._is_full():
                self.failure = "out of memory"
                return None
            some_left = some_left or bool(layer.queues)
            if not self._keeps:
                yield from self._free(number)
            number = max([lower for lower in self._layers if lower < number], default=-1)
        if not some_left:
            self.failure = "no positions left"
        self._blame = bytes(
            [old * 2 // 3 + BLAME * (card in self._stuck_with) for card, old in enumerate(self._blame)]
        )
        return None

    def _start_afresh(self) -> Search[None]:
        yield from self._free_all()
        key = self.steps.key(self.start)
        first = self._new_layer(self.steps.layer(self.start, key))
        first.queues[self.steps.backlog(self.start, key)] = [(0, key, None)]
        first.met[key] = 0
        self._held = 1

    def _search(self, layer: Layer, width: int) -> Search[Node | None]:
        """Expand a layer's best positions, until `width` have offered a choice. Returns a win if it meets one."""
        steps, queues, blame = self.steps, layer.queues, self._blame
        if not queues:
            return None
        order = [layer.due(backlog, blame) for backlog in queues]
        heapify(order)
        self._effort += len(order) // 10
        self._stuck_with = order[0][1]
        if layer.number < self._lowest:
            self._lowest, self.furthest = layer.number, queues[self._stuck_with][0]
        hopeful = self._hopeful and hopes_pay(steps.table.rules, drawing=layer.number >= DRAWING)
        expanded: list[Node] = []
        while width and queues and not self._won:
            place = heappop(order)
            backlog = place[1]
            if backlog not in queues or place != layer.due(backlog, blame):
                continue  # it has been given another place since
            node = heappop(queues[backlog])
            position = unpack(node[1])
            children = steps.priced_children(position, hopeful)
            if len(children) > 1:
                width -= 1
                layer.turns[backlog] = layer.turns.get(backlog, 0) + 1
            if self.watcher:
                expanded.append(node)
            for changed in self._add(layer, node, position, children):
                if changed != backlog:
                    heappush(order, layer.due(changed, blame))
            if queues[backlog]:
                heappush(order, layer.due(backlog, blame))
            else:
                del queues[backlog]
            self._searched += len(children)
            self._effort += len(children) + 1
            if self._effort >= SLICE:
                yield self._end_slice()
                if self._is_full():
                    break
        if self.watcher:
            self.watcher(layer.number, expanded)
        return self._won

    def _add(
        self, here: Layer, parent: Node, position: Position, children: list[tuple[Position, int]]
    ) -> list[bytes]:
        """Queue the children of a node, whose position is given. Returns this layer's backlogs with a new best."""
        steps, price, so_far = self.steps, self.price, here.met[parent[1]]
        key_of, layer_of, backlog_of, cards_home = (
            steps.key,
            steps.layer,
            steps.backlog,
            steps.table.cards_home,
        )
        parent_home = cards_home(position)
        improved = []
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
                    cost -= CARD_HOME * home
                    if steps.table.won(child):
                        self._won = cost, key, parent
                backlog = backlog_of(child, key)
                queue = layer.queues.setdefault(backlog, [])
                heappush(queue, (cost, key, parent))
                if layer is here and queue[0][1] == key:
                    improved.append(backlog)
        return improved

    def _end_slice(self) -> int:
        searched, self._searched, self._effort = self._searched, 0, 0
        return searched

    def _is_full(self) -> bool:
        return self._held > MOST_HELD

    def _new_layer(self, number: int) -> Layer:
        layer = self._layers[number] = Layer(number, self.scores[self.steps.phase(number)])
        return layer

    def _free_all(self) -> Search[None]:
        while self._layers:
            yield from self._free(min(self._layers))

    def _free(self, number: int) -> Search[None]:
        """Let go of a large layer a little at a time, as freeing it at once would hold up the page."""
        layer = self._layers.pop(number)
        self._held -= len(layer.met)
        freed = 0
        while layer.queues:
            nodes = layer.queues.popitem()[1]
            while nodes:
                freed += min(len(nodes), 500)
                del nodes[-500:]
                if freed > 2_000:
                    freed = 0
                    yield 0
        while len(layer.met) > 5_000:
            for _ in range(4_000):
                layer.met.popitem()
            yield 0


def line_to(node: Node) -> list[bytes]:
    """The keys that lead to a node, without the first position's."""
    line = []
    while node[2]:
        line.append(node[1])
        node = node[2]
    return line[::-1]
